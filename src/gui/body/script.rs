//! iced cannot move a baseline, so raised and lowered text uses the characters made for it.

use crate::model::Script;

const RAISED: [&str; 2] = [
    "0123456789+-−=()[] ,*abcdefghijklmnoprstuvwxyz",
    "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾⁽⁾ ˒*ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ",
];
const LOWERED: [&str; 2] =
    ["0123456789+-−=() ,aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ ,ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ"];
/// Longer text is small print, which is easier to read small than raised.
const MAX_BYTES: usize = 12;

/// `None` unless every character has such a form.
pub fn shifted(text: &str, script: Script) -> Option<String> {
    let [plain, shifted] = if script == Script::Super { RAISED } else { LOWERED };
    let shift = |c| shifted.chars().nth(plain.chars().position(|plain| plain == c)?);
    (text.len() <= MAX_BYTES).then(|| text.chars().map(shift).collect())?
}
