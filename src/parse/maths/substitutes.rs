//! Replaces the common commands that `math-core` lacks with ones that it has.

use super::macros::{filled, followed_by, optional_argument, token};

/// Each entry has a command, the number of its arguments, and what the library is given instead.
/// None uses an argument twice, so that nested commands cannot multiply a formula's length.
const SUBSTITUTES: [(&str, usize, &str); 66] = [
    ("abs", 1, r"\left|#1\right|"),
    ("allowbreak", 0, ""),
    ("bbox", 1, "{#1}"),
    ("boxed", 1, "{#1}"),
    ("cancelto", 2, r"{\cancel{#2}}^{\to #1}"),
    ("cases", 1, r"\begin{cases}#1\end{cases}"),
    ("class", 2, "{#2}"),
    ("color", 1, ""),
    ("colorbox", 2, r"\text{#2}"),
    ("cr", 0, r"\\"),
    ("cssId", 2, "{#2}"),
    ("displaybreak", 0, ""),
    ("displaylines", 1, r"\begin{gathered}#1\end{gathered}"),
    ("dotsb", 0, r"\cdots"),
    ("dotsc", 0, r"\ldots"),
    ("dotsi", 0, r"\cdots"),
    ("dotsm", 0, r"\cdots"),
    ("dotso", 0, r"\ldots"),
    ("ensuremath", 1, "{#1}"),
    ("eqalign", 1, r"\begin{aligned}#1\end{aligned}"),
    ("fbox", 1, r"\text{#1}"),
    ("fcolorbox", 3, r"\text{#3}"),
    ("framebox", 1, r"\text{#1}"),
    ("hbox", 1, r"\text{#1}"),
    ("hfil", 0, ""),
    ("hfill", 0, ""),
    ("href", 2, "{#2}"),
    ("htmlClass", 2, "{#2}"),
    ("KaTeX", 0, r"\text{KaTeX}"),
    ("LaTeX", 0, r"\text{LaTeX}"),
    ("mathbbm", 1, r"\mathbb{#1}"),
    ("mathbfit", 1, r"\boldsymbol{#1}"),
    ("mathclap", 1, "{#1}"),
    ("mathds", 1, r"\mathbb{#1}"),
    ("mathllap", 1, "{#1}"),
    ("mathnormal", 1, "{#1}"),
    ("mathrlap", 1, "{#1}"),
    ("matrix", 1, r"\begin{matrix}#1\end{matrix}"),
    ("mbox", 1, r"\text{#1}"),
    ("nicefrac", 2, r"\tfrac{#1}{#2}"),
    ("nobreak", 0, ""),
    ("norm", 1, r"\left\|#1\right\|"),
    ("pmatrix", 1, r"\begin{pmatrix}#1\end{pmatrix}"),
    ("pmb", 1, r"\boldsymbol{#1}"),
    ("pod", 1, r"\;(#1)"),
    ("qedhere", 0, ""),
    ("raisebox", 2, r"\text{#2}"),
    ("relax", 0, ""),
    ("require", 1, ""),
    ("sfrac", 2, r"\tfrac{#1}{#2}"),
    ("shoveleft", 1, "{#1}"),
    ("shoveright", 1, "{#1}"),
    ("smallsetminus", 0, r"\setminus"),
    ("smash", 1, "{#1}"),
    ("sout", 1, r"\cancel{#1}"),
    ("strut", 0, ""),
    ("style", 2, "{#2}"),
    ("substack", 1, r"\begin{subarray}{c}#1\end{subarray}"),
    ("TeX", 0, r"\text{TeX}"),
    ("textcolor", 2, "{#2}"),
    ("textnormal", 1, r"\text{#1}"),
    ("textsl", 1, r"\textit{#1}"),
    ("textup", 1, r"\text{#1}"),
    ("vcenter", 1, "{#1}"),
    ("vspace", 1, ""),
    ("widetilde", 1, r"\tilde{#1}"),
];
/// These may have options in square brackets, which only change how they look.
const WITH_OPTIONS: [&str; 5] = ["bbox", "color", "colorbox", "smash", "textcolor"];
/// These commands are functions that are written by their names.
const FUNCTIONS: [&str; 13] = [
    "arccosh", "arccot", "arcsinh", "arctanh", "csch", "diag", "erf", "lcm", "rank", "sech", "sgn",
    "tr", "Tr",
];
/// These commands only change the size of letters, and are left out.
const SIZES: [&str; 10] = [
    "tiny",
    "scriptsize",
    "footnotesize",
    "small",
    "normalsize",
    "large",
    "Large",
    "LARGE",
    "huge",
    "Huge",
];

/// Returns `None` if a command lacks an argument.
pub fn substituted(tex: &str) -> Option<String> {
    let mut written = String::new();
    let mut pending = tex.to_owned();
    let mut start = 0;
    while start < pending.len() {
        let mut rest = &pending[start..];
        let token = token(&mut rest)?;
        let name = token.strip_prefix('\\').unwrap_or_default();
        if let Some((_, count, body)) = SUBSTITUTES.iter().find(|(known, ..)| *known == name) {
            if WITH_OPTIONS.contains(&name) {
                optional_argument(&mut rest);
            }
            pending = followed_by(filled(body, *count, None, &mut rest)?, rest);
            start = 0;
            continue;
        }
        if FUNCTIONS.contains(&name) {
            written.extend(["\\operatorname{", name, "}"]);
        } else if SIZES.contains(&name) {
            written.push(' ');
        } else if start == 0 {
            written = followed_by(written, token);
        } else {
            written += token;
        }
        start = pending.len() - rest.len();
    }
    Some(written)
}
