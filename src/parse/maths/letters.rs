//! Turns Unicode's italic and bold mathematical letters into ordinary ones with a face, because
//! text fonts lack them and nobody types them into a search. Script, Fraktur and double-struck
//! letters stay, since no face could tell them from the others.

use unicode_normalization::char::{decompose_compatible, is_combining_mark};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Face {
    pub italic: bool,
    pub bold: bool,
}

/// Normalising would merge these letters with their other forms, such as ϕ with φ.
const VARIANTS: [(&str, char); 6] =
    [("𝜖𝛜𝝐", 'ϵ'), ("𝜗𝛝𝝑", 'ϑ'), ("𝜘𝛞𝝒", 'ϰ'), ("𝜙𝛟𝝓", 'ϕ'), ("𝜚𝛠𝝔", 'ϱ'), ("𝜛𝛡𝝕", 'ϖ')];

fn ordinary(letter: char) -> (char, Face) {
    let upright = Face::default();
    let face = match letter {
        '𝜕' | '𝛻' | '\u{1d5a0}'..='\u{1d6a3}' | '\u{1d7e2}'..='\u{1d7ff}' => upright,
        'ℎ' | '\u{1d434}'..='\u{1d467}' | '\u{1d6e2}'..='\u{1d71b}' => {
            Face { italic: true, ..upright }
        }
        '\u{1d400}'..='\u{1d433}' | '\u{1d6a8}'..='\u{1d6e1}' | '\u{1d7ce}'..='\u{1d7d7}' => {
            Face { bold: true, ..upright }
        }
        '\u{1d468}'..='\u{1d49b}' | '\u{1d71c}'..='\u{1d755}' => Face { italic: true, bold: true },
        _ => return (letter, upright),
    };
    let mut base = letter;
    decompose_compatible(letter, |part| base = part);
    let variant = VARIANTS.iter().find(|(faces, _)| faces.contains(letter));
    (variant.map_or(base, |(_, variant)| *variant), face)
}

pub fn plain(line: &str) -> String {
    line.chars().map(|letter| ordinary(letter).0).collect()
}

/// Cuts a line into runs of one face. An accent stays with its letter.
pub fn runs(line: &str) -> Vec<(String, Face)> {
    let mut runs: Vec<(String, Face)> = Vec::new();
    for (letter, face) in line.chars().map(ordinary) {
        match runs.last_mut() {
            Some((text, last)) if *last == face || is_combining_mark(letter) => text.push(letter),
            _ => runs.push((letter.into(), face)),
        }
    }
    runs
}

/// Tells whether the character only chooses a glyph or joins its neighbours, and shows nothing.
pub fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{200b}' | '\u{2060}'..='\u{2064}' | '\u{fe00}'..='\u{fe0f}')
}
