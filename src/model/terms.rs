//! Splits text into the terms that a search compares. The index, queries and highlights all use
//! this file, so that they agree. A change here needs a new `search::FORMAT`.

use std::ops::Range;

use super::{fold, is_in_word, is_unspaced};

/// Folds the text further than [`fold`], which cannot change because stored hashes are made of its
/// results.
pub fn fold_for_search(text: &str) -> String {
    if text.is_ascii() {
        return fold(text);
    }
    // Folding would spell these signs out, and so join them to the name before them.
    let folded = fold(&text.replace(['™', '℠'], " "));
    let plain = |letter| match letter {
        // Keyboards give either the Arabic or the Persian yeh and kaf.
        '\u{649}' | '\u{64a}' => Some('\u{6cc}'),
        '\u{643}' => Some('\u{6a9}'),
        // Hebrew and Arabic points, the stroke that stretches an Arabic word, and the choice of an
        // emoji's style are dropped.
        '\u{591}'..='\u{5af}'
        | '\u{5bf}'
        | '\u{5c1}'
        | '\u{5c2}'
        | '\u{5c4}'
        | '\u{5c5}'
        | '\u{5c7}'
        | '\u{640}'
        | '\u{670}'
        | '\u{fe0e}'
        | '\u{fe0f}' => None,
        other => Some(other),
    };
    folded.chars().filter_map(plain).collect()
}

/// Returns the folded text with one space in place of whatever stands between its terms.
pub fn search_words(text: &str) -> String {
    let folded = fold_for_search(text);
    let mut words = String::new();
    let mut end = 0;
    for term in Terms::of(&folded) {
        let is_pair = term.start < end;
        if is_pair {
            continue;
        }
        if term.start > end && !words.is_empty() {
            words.push(' ');
        }
        end = term.end;
        words.push_str(&folded[term]);
    }
    words
}

/// The byte ranges of the terms in a folded text.
///
/// In scripts without spaces, each letter and each pair of letters is a term. A pair comes between
/// its two letters, so that any run of letters can be found as a phrase.
pub struct Terms<'a> {
    text: &'a str,
    /// The next term is looked for from this offset on.
    at: usize,
    /// The start of the previous term, if that was a letter which may begin a pair.
    pair_start: Option<usize>,
}

impl<'a> Terms<'a> {
    pub fn of(folded: &'a str) -> Self {
        Self { text: folded, at: 0, pair_start: None }
    }
}

impl Iterator for Terms<'_> {
    type Item = Range<usize>;

    fn next(&mut self) -> Option<Range<usize>> {
        if let Some(start) = self.pair_start.take()
            && let Some(second) = self.text[self.at..].chars().next()
            && is_unspaced(second)
        {
            return Some(start..self.at + second.len_utf8());
        }
        let start =
            self.at + self.text[self.at..].find(|letter| is_in_word(letter) || is_emoji(letter))?;
        let rest = &self.text[start..];
        let first = rest.chars().next()?;
        if is_unspaced(first) {
            self.pair_start = Some(start);
            self.at = start + first.len_utf8();
        } else if !is_in_word(first) {
            self.at = start + first.len_utf8();
        } else {
            let length = rest.find(|letter| !is_in_spaced_word(letter)).unwrap_or(rest.len());
            let is_one_letter = length == 1 && first.is_ascii_alphabetic();
            let symbols = if is_one_letter { symbols_of_name(&rest[1..]) } else { "" };
            self.at = start + length + symbols.len();
        }
        Some(start..self.at)
    }
}

/// Says whether the letter is a pictograph, which is a term by itself. Skin tones are left out, so
/// that an emoji is found in any of them.
fn is_emoji(letter: char) -> bool {
    matches!(letter, '\u{2600}'..='\u{27bf}' | '\u{1f300}'..='\u{1f3fa}' | '\u{1f400}'..='\u{1faff}')
}

fn is_in_spaced_word(letter: char) -> bool {
    is_in_word(letter) && !is_unspaced(letter)
}

/// Returns the symbols that make a name such as C++ or F# of the letter before `rest`. A longer
/// word does not take them, so that "notepad" finds Notepad++.
fn symbols_of_name(rest: &str) -> &'static str {
    let is_anchor = |after: &str| after.starts_with(|next: char| next.is_ascii_alphabetic());
    match rest.strip_prefix('#') {
        Some(after) if !is_anchor(after) => "#",
        _ if rest.starts_with("++") => "++",
        _ => "",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn terms(text: &str) -> Vec<String> {
        let folded = fold_for_search(text);
        Terms::of(&folded).map(|term| folded[term].to_owned()).collect()
    }

    #[test]
    fn a_letter_keeps_the_symbols_that_make_it_a_name() {
        assert_eq!(terms("C++17, C#; C, Ｆ＃"), ["c++", "17", "c#", "c", "f#"]);
        assert_eq!(terms("Notepad++ a#top a+b 1#"), ["notepad", "a", "top", "a", "b", "1"]);
    }

    #[test]
    fn signs_and_points_do_not_hide_a_word_and_an_emoji_is_one() {
        assert_eq!(terms("Acme™ Bolt®"), ["acme", "bolt"]);
        assert_eq!(terms("ש\u{5c1}\u{5b8}לו\u{5b9}ם"), terms("שלום"));
        assert_eq!(terms("ال\u{640}\u{640}عربية"), terms("العربية"));
        assert_eq!(terms("yes🎉 ❤\u{fe0f} 👍\u{1f3fd}"), ["yes", "🎉", "❤", "👍"]);
    }

    #[test]
    fn unspaced_letters_are_terms_alone_and_in_pairs() {
        assert_eq!(terms("新港、口C#"), ["新", "新港", "港", "口", "c#"]);
    }

    #[test]
    fn the_words_of_a_query_have_the_terms_of_what_was_typed() {
        assert_eq!(search_words("  E-mail: 新港、口C++17!"), "e mail 新港 口c++17");
        assert_eq!(search_words("س\u{64a}ب \u{643}رج"), search_words("س\u{6cc}ب \u{6a9}رج"));
    }
}
