//! Writes raised and lowered text, in the characters made for it or else behind `^` or `_`.

use super::letters;
use crate::model::Script;

const RAISED: [&str; 2] = [
    "0123456789+-−=()[],abcdefghijklmnoprstuvwxyzABDEGHIJKLMNOPRTUW∘",
    "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾⁽⁾˒ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁᵂ°",
];
const LOWERED: [&str; 2] =
    ["0123456789+-−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ"];
/// These characters stand high by themselves, so they are kept as they are.
const MARKS: &str = "*∗†‡§®™©°′″‴↩\u{fe0e}";
/// A longer script is written behind `^` or `_`, since many tiny letters are hard to read.
const MOST_SHIFTED: usize = 12;
const LONGEST_SCRIPT: usize = 60;

/// Writes the text of a `<sup>` or `<sub>`. Returns `None` for small print, which is no power or
/// index.
pub fn script(text: &str, script: Script) -> Option<String> {
    let words = text.trim();
    let has_word = words.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().count() > 3);
    if words.len() > LONGEST_SCRIPT || has_word && words.contains(' ') {
        return None;
    }
    let after = if text.ends_with(' ') { " " } else { "" };
    // The text that follows is not known here, and without brackets `k_BT` would hide where the
    // index ends.
    Some(closed(&shifted(words, script)) + after)
}

/// Writes a formula's power or index.
pub(super) fn shifted_part(line: &str, script: Script) -> String {
    let text = letters::plain(line);
    let letters: Vec<char> = text.chars().collect();
    let parts_words = letters
        .windows(3)
        .any(|three| three[1] == ' ' && three[0].is_alphanumeric() && three[2].is_alphanumeric());
    let sign = if script == Script::Super { '^' } else { '_' };
    let moved = shifted(&text, script);
    let stands_high = script == Script::Sub && text.contains(|letter| MARKS.contains(letter));
    // Raised text has no spaces, and its square brackets would look like round ones.
    if parts_words {
        format!("{sign}({line})")
    } else if stands_high
        || text.contains('[')
        || text.contains('∘') && text != "∘"
        || moved.starts_with(sign)
    {
        let tight = line.replace(' ', "");
        if tight.chars().count() == 1 {
            format!("{sign}{tight}")
        } else {
            format!("{sign}({tight})")
        }
    } else {
        // The operator stands at the height of a minus, where it would read as "times".
        moved.replace('∗', "*")
    }
}

fn shifted(text: &str, script: Script) -> String {
    let ([plain, moved], sign) =
        if script == Script::Super { (RAISED, '^') } else { (LOWERED, '_') };
    let tight = text.replace(' ', "");
    let shift = |c| match plain.chars().position(|plain| plain == c) {
        Some(at) => moved.chars().nth(at),
        None => MARKS.contains(c).then_some(c),
    };
    match tight.chars().count() {
        ..=MOST_SHIFTED if tight.chars().all(|c| shift(c).is_some()) => {
            tight.chars().filter_map(shift).collect()
        }
        1 => format!("{sign}{tight}"),
        _ => format!("{sign}({tight})"),
    }
}

pub(super) fn is_shifted(c: char) -> bool {
    RAISED[1].contains(c) || LOWERED[1].contains(c)
}

/// Tells whether a script at the start of `next` would read as more of the one that ends `text`.
pub(super) fn runs_on(text: &str, next: &str) -> bool {
    [RAISED[1], LOWERED[1]].iter().any(|moved| {
        text.ends_with(|last| moved.contains(last))
            && next.starts_with(|first| moved.contains(first))
    })
}

/// Tells whether `text` ends in a script whose end cannot be seen, as `x_b` does.
pub(super) fn is_open(text: &str) -> bool {
    matches!(text.chars().nth_back(1), Some('^' | '_'))
}

/// Returns `text` with brackets around the script at its end, if that [is open](is_open).
pub(super) fn closed(text: &str) -> String {
    match text.char_indices().next_back() {
        Some((at, last)) if is_open(text) => format!("{}({last})", &text[..at]),
        _ => text.to_owned(),
    }
}

/// Tells whether a part of a formula ends in such a script, so that another would run into it.
pub(super) fn ends_in(text: &str, script: Script) -> bool {
    let (moved, sign) = if script == Script::Super { (RAISED[1], '^') } else { (LOWERED[1], '_') };
    let mut depth = 0;
    let has_sign_outside_brackets = text.chars().any(|letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        letter == sign && depth == 0
    });
    has_sign_outside_brackets || text.ends_with(|last| moved.contains(last))
}
