//! Writes raised and lowered text, in the characters made for it or else behind `^` or `_`.

use crate::model::Script;

const RAISED: [&str; 2] = [
    "0123456789+-−=()[],abcdefghijklmnoprstuvwxyzABDEGHIJKLMNOPRTUW∘",
    "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾⁽⁾˒ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁᵂ°",
];
const LOWERED: [&str; 2] =
    ["0123456789+-−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ"];
/// These characters stand high by themselves, so they are kept as they are.
const MARKS: &str = "*∗†‡§®™©°′″↩\u{fe0e}";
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
    let mut moved = shifted(words, script);
    // The text that follows is not known here, and without brackets `k_BT` would hide where the
    // index ends.
    if is_open(&moved) {
        moved.insert(1, '(');
        moved.push(')');
    }
    Some(moved + after)
}

pub(super) fn shifted(text: &str, script: Script) -> String {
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

/// Tells whether `text` ends in a script whose end cannot be seen, as `x_b` does.
pub(super) fn is_open(text: &str) -> bool {
    matches!(text.chars().nth_back(1), Some('^' | '_'))
}
