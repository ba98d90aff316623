//! Compares text as people do, without regard to case or accents.

use unicode_normalization::{
    UnicodeNormalization,
    char::{decompose_canonical, is_combining_mark},
};

/// Returns the text in lower case, without accents and compatibility forms.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let mut folded = String::with_capacity(text.len());
    for letter in text.nfkc().flat_map(char::to_lowercase) {
        if letter.is_ascii() || is_unspaced(letter) {
            folded.push(letter);
        } else {
            decompose_canonical(letter, |part| push_plain(&mut folded, part));
        }
    }
    folded
}

/// Returns a key that sorts as a person would. Case and accents do not count, and "Part 2" comes
/// before "Part 10".
pub fn name_order(name: &str) -> String {
    const DIGITS: usize = 12;
    let folded = fold(name);
    let mut key = String::with_capacity(folded.len());
    for (at, letter) in folded.char_indices() {
        if letter.is_ascii_digit() && !key.ends_with(|before: char| before.is_ascii_digit()) {
            let digits = folded[at..].bytes().take_while(u8::is_ascii_digit).count();
            key.extend(std::iter::repeat_n('0', DIGITS.saturating_sub(digits)));
        }
        key.push(letter);
    }
    key
}

fn push_plain(folded: &mut String, letter: char) {
    match letter {
        // Accents, Hebrew and Arabic vowel points, and the soft hyphen are dropped.
        '\u{300}'..='\u{36f}' | '\u{5b0}'..='\u{5bd}' | '\u{64b}'..='\u{65f}' | '\u{ad}' => {}
        'ß' => folded.push_str("ss"),
        'æ' => folded.push_str("ae"),
        'œ' => folded.push_str("oe"),
        'ø' => folded.push('o'),
        'ł' => folded.push('l'),
        'đ' => folded.push('d'),
        'ı' => folded.push('i'),
        'ς' => folded.push('σ'),
        '’' => folded.push('\''),
        _ => folded.push(letter),
    }
}

#[inline]
pub fn is_in_word(letter: char) -> bool {
    if letter.is_ascii() {
        return letter.is_ascii_alphanumeric();
    }
    letter.is_alphanumeric() || is_combining_mark(letter) || is_unspaced(letter)
}

/// Returns the folded words of the text, with one space in place of whatever stands between them.
pub fn words_of(text: &str) -> String {
    let folded = fold(text);
    let words = folded.split(|letter| !is_in_word(letter)).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

/// Returns the text on one line with single spaces, or `None` if it is blank.
pub fn normalized_title(text: &str) -> Option<String> {
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    (!words.is_empty()).then(|| words.join(" "))
}

/// Says whether the letter belongs to a script that is searched without relying on spaces: Thai,
/// Lao, Japanese, Chinese or Korean.
#[inline]
pub fn is_unspaced(letter: char) -> bool {
    matches!(letter,
        '\u{e01}'..='\u{edf}' | '\u{3041}'..='\u{30fa}' | '\u{30fc}' | '\u{3005}' | '\u{3400}'..='\u{9fff}'
        | '\u{ac00}'..='\u{d7a3}' | '\u{20000}'..='\u{323af}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_in_names_sort_by_their_value() {
        let mut names = ["part 10", "Zebra", "Part 2", "100 Days", "Écho", "9to5", "Part"];
        names.sort_by_key(|name| name_order(name));
        assert_eq!(names, ["9to5", "100 Days", "Écho", "Part", "Part 2", "part 10", "Zebra"]);
    }

    #[test]
    fn case_and_accents_fold_away() {
        assert_eq!(fold("Ľúbostný CŒUR, Straße, Łódź"), "lubostny coeur, strasse, lodz");
        assert_eq!(fold("cafe\u{301} ＡＢＣ ﬁn"), "cafe abc fin");
        assert_eq!(fold("がっこう 한글"), "がっこう 한글");
    }
}
