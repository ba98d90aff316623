//! Finds TeX in running text, and tells it from the other uses of `$`, `\(` and `\[`.

use std::cell::LazyCell;

use super::tex::LONGEST_SOURCE;
use crate::model::FormulaPlacement::{self, Displayed, Inline};

/// Each entry has what opens a formula, what closes it, and where the formula stands.
const DELIMITERS: [(&str, &str, FormulaPlacement); 6] = [
    ("\\(", "\\)", Inline),
    ("\\[", "\\]", Displayed),
    ("$latex ", "$", Inline),
    ("$latex\u{a0}", "$", Inline),
    ("$$", "$$", Displayed),
    ("$", "$", Inline),
];
/// These are common in regular expressions, and all but unknown in formulas.
const PATTERN_SIGNS: [&str; 12] =
    [".*", ".+", ".\\+", "[^", "[[:", "]*", "]\\+", "]\\{", "\\?", "a-z]", "A-Z]", "0-9]"];
/// A text that names one of these may write a group of a pattern as `\(a\)`.
const PATTERN_TOOLS: [&str; 8] =
    ["sed", "grep", "regex", "regexp", "regexes", "vim", "emacs", "bre"];
/// These may follow a formula without a space, as in `$n$th`.
const ENDINGS: [&str; 5] = ["th", "st", "nd", "rd", "s"];
/// The text on either side of a formula is looked at for this many characters.
const NEIGHBOURHOOD: usize = 40;

pub struct DelimitedFormula<'a> {
    pub source: &'a str,
    pub placement: FormulaPlacement,
    /// The text goes on at this byte.
    pub end: usize,
    /// This is a formula only in an article that has others.
    pub needs_context: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Likelihood {
    Maths,
    Doubtful,
    Prose,
}

pub struct Finder<'a> {
    text: &'a str,
    names_pattern_tool: LazyCell<bool, Box<dyn FnOnce() -> bool + 'a>>,
}

impl<'a> Finder<'a> {
    pub fn new(text: &'a str) -> Self {
        let is_tool = |word: &str| PATTERN_TOOLS.iter().any(|tool| word.eq_ignore_ascii_case(tool));
        Self { text, names_pattern_tool: LazyCell::new(Box::new(move || words(text).any(is_tool))) }
    }

    /// Returns the formula that starts at the byte `at`, if one does.
    pub fn formula_at(&self, at: usize) -> Option<DelimitedFormula<'a>> {
        let (before, text) = self.text.split_at(at);
        if before.ends_with('\\') {
            return None;
        }
        if let Some((source, placement)) = undelimited(text) {
            let needs_context = placement == Inline;
            return Some(DelimitedFormula {
                source,
                placement,
                end: at + source.len(),
                needs_context,
            });
        }
        let (open, close, placement) =
            DELIMITERS.into_iter().find(|(open, ..)| text.starts_with(open))?;
        let rest = within_reach(&text[open.len()..]);
        // The search ends at the next opening, so that a text full of openings takes linear time.
        let reach = unescaped(rest, open).map_or(rest.len(), |next| next + open.len());
        let source = &rest[..unescaped(&rest[..reach], close)?];
        let end = at + open.len() + source.len() + close.len();
        let candidate = Candidate { before, source, after: &self.text[end..] };
        let likelihood = match open {
            _ if source.trim().is_empty() => Likelihood::Prose,
            "\\(" => candidate.in_parentheses(|| *self.names_pattern_tool),
            "\\[" => candidate.in_brackets(),
            "$$" => candidate.in_double_dollars(),
            "$" => candidate.in_dollars(),
            _ => Likelihood::Maths,
        };
        // WordPress takes options for the picture after the formula, as in `$latex x&s=2$`.
        let options = ["&s=", "&bg=", "&fg="].iter().filter_map(|option| source.find(option));
        let source = &source[..options.min().filter(|_| open.len() > 2).unwrap_or(source.len())];
        let needs_context = likelihood == Likelihood::Doubtful;
        (likelihood != Likelihood::Prose).then_some(DelimitedFormula {
            source,
            placement,
            end,
            needs_context,
        })
    }
}

/// Returns the environment or the reference that `text` starts with, which need no delimiters.
fn undelimited(text: &str) -> Option<(&str, FormulaPlacement)> {
    let text = within_reach(text);
    let argument = |command| {
        let rest: &str = text.strip_prefix(command)?;
        let (end, _) = rest.char_indices().take(NEIGHBOURHOOD).find(|(_, sign)| *sign == '}')?;
        Some(&rest[..end])
    };
    if let Some(label) = argument("\\eqref{").or_else(|| argument("\\ref{")) {
        return Some((&text[..text.find('{')? + label.len() + 2], Inline));
    }
    let close = format!("\\end{{{}}}", argument("\\begin{")?);
    Some((&text[..text.find(&close)? + close.len()], Displayed))
}

fn within_reach(text: &str) -> &str {
    &text[..text.floor_char_boundary(LONGEST_SOURCE)]
}

/// Finds `sign` where no backslash changes its meaning, as it does in `\$` and `\\[2mm]`.
fn unescaped(text: &str, sign: &str) -> Option<usize> {
    let backslashes = |at: usize| at - text[..at].trim_end_matches('\\').len();
    text.match_indices(sign).map(|(at, _)| at).find(|at| backslashes(*at).is_multiple_of(2))
}

/// Removes the delimiters and the CDATA markers that some generators put inside an element for TeX.
pub fn without_delimiters(source: &str) -> &str {
    let source = source.trim();
    let pairs = DELIMITERS.iter().map(|(open, close, _)| (*open, *close));
    let mut pairs = pairs.chain([("% <![CDATA[", "%]]>")]);
    pairs.find_map(|(open, close)| source.strip_prefix(open)?.strip_suffix(close)).unwrap_or(source)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty())
}

/// What stands between two delimiters, with the text around them.
struct Candidate<'a> {
    before: &'a str,
    source: &'a str,
    after: &'a str,
}

impl Candidate<'_> {
    fn has_command(&self) -> bool {
        let is_name = |rest: &str| rest.bytes().take_while(u8::is_ascii_alphabetic).count() > 1;
        self.source.split('\\').skip(1).any(is_name)
    }

    fn has_signs(&self) -> bool {
        self.source.contains(['^', '_', '=', '<', '>', '+'])
    }

    fn longest_word(&self) -> usize {
        words(self.source).map(|word| word.chars().count()).max().unwrap_or(0)
    }

    /// Tells whether the source, which has no command, reads as words or as a cut-off expression.
    fn is_unlike_maths(&self) -> bool {
        let source = self.source.trim();
        let is_word = |word: &str| word.len() > 1 && word.chars().all(char::is_alphabetic);
        let pieces: Vec<_> = source.split_whitespace().collect();
        let has_phrase = pieces.windows(2).any(|pair| {
            pair.iter().all(|word| is_word(word)) && pair.iter().any(|word| word.len() > 2)
        });
        let ends_in_script = source.chars().nth_back(1).is_some_and(|sign| "^_".contains(sign));
        has_phrase
            || !source.contains(char::is_alphanumeric)
            || self.longest_word() > 3 && !source.contains(['=', '^', '{'])
            || source.ends_with(['\\', '/', ':', '-', '+', '*', '=', '(', '<', '>', '_'])
                && !ends_in_script
    }

    /// Tells whether `\|` parts the choices of a pattern, unlike that in `\|x\|` or `D(P\|Q)`.
    fn has_alternatives(&self) -> bool {
        let Some((first, _)) = self.source.split_once("\\|") else { return false };
        let is_in_call = first
            .rsplit_once('(')
            .is_some_and(|(name, inside)| !name.is_empty() && !inside.contains(')'));
        let has_script = self.source.contains("_{") || self.source.contains("^{");
        let is_unpaired = !self.source.matches("\\|").count().is_multiple_of(2);
        !is_in_call && !has_script && (is_unpaired || !first.is_empty() && self.longest_word() > 2)
    }

    fn is_pattern(&self) -> bool {
        let is_joined = |letter: &char| !letter.is_whitespace();
        let after: String = self.after.chars().take(NEIGHBOURHOOD).take_while(is_joined).collect();
        let refers_back = after
            .split('\\')
            .skip(1)
            .any(|rest| rest.starts_with(|next: char| next.is_ascii_digit()));
        PATTERN_SIGNS.iter().any(|sign| self.source.contains(sign))
            || self.has_alternatives()
            || refers_back
            || ["*", "\\{", "\\+", "\\?", "\\|", "$"].iter().any(|sign| after.starts_with(sign))
            || ["s/", "^", "\\|", ".*"].iter().any(|sign| self.before.ends_with(sign))
    }

    fn in_parentheses(&self, names_pattern_tool: impl Fn() -> bool) -> Likelihood {
        if self.has_command() {
            Likelihood::Maths
        } else if self.is_pattern()
            || !self.source.contains(['^', '_', '=']) && names_pattern_tool()
        {
            Likelihood::Prose
        } else if self.is_unlike_maths()
            || !self.has_signs() && self.longest_word() > 2 && !self.source.contains('(')
        {
            Likelihood::Doubtful
        } else {
            Likelihood::Maths
        }
    }

    fn in_brackets(&self) -> Likelihood {
        if self.has_command() {
            Likelihood::Maths
        } else if self.is_pattern() || self.is_unlike_maths() || self.source.starts_with('^') {
            Likelihood::Prose
        } else if self.has_signs() {
            Likelihood::Maths
        } else if self.source.contains('(') || self.source.starts_with(char::is_whitespace) {
            Likelihood::Doubtful
        } else {
            Likelihood::Prose
        }
    }

    fn in_double_dollars(&self) -> Likelihood {
        let is_padded = self.source.trim() != self.source;
        if self.before.ends_with('$') || self.source.starts_with('$') {
            Likelihood::Prose
        } else if self.has_command() {
            Likelihood::Maths
        } else if self.is_unlike_maths() || self.after.starts_with('$') {
            Likelihood::Prose
        } else if self.has_signs() || !is_padded && self.longest_word() <= 3 {
            Likelihood::Maths
        } else if self.longest_word() == 1 {
            Likelihood::Doubtful
        } else {
            Likelihood::Prose
        }
    }

    fn in_dollars(&self) -> Likelihood {
        let source = self.source;
        // A script or a sign may be joined to a word, as in `H$_2$O` and `3$\times$4`.
        let is_joinable =
            source.starts_with(['^', '_']) || source.starts_with('\\') && self.has_command();
        let ending = self.after.split(|letter: char| !letter.is_ascii_alphanumeric()).next();
        let is_joined = self.before.ends_with(|last: char| last.is_ascii_alphanumeric())
            || ending.is_some_and(|ending| !ending.is_empty() && !ENDINGS.contains(&ending));
        let is_price = source.starts_with(|first: char| first.is_ascii_digit())
            && !source.contains(['=', '^', '_'])
            && (source.ends_with(char::is_uppercase) && self.longest_word() > 1
                || source.contains(' ') && self.longest_word() > 1);
        let is_variable = self.after.starts_with(['{', '(']) && source.starts_with(['{', '(']);
        let is_apart = !self.before.ends_with(|last: char| last.is_alphanumeric() || last == '$');
        let is_letter = source.len() == 1 && self.longest_word() == 1;
        let is_sign = ["+", "-", "=", "<", ">", "*"].contains(&source);
        // A unit may follow a quantity, and a number a comparison, as in `$T=4$K` and `$>$5`.
        let has_unit = ending.is_some_and(|unit| unit.len() <= 3)
            && self.has_signs()
            && self.longest_word() < 3
            && !self.is_unlike_maths()
            && !is_joinable;
        let may_be_joined = is_letter || has_unit || ["<", ">"].contains(&source);
        if is_apart && (may_be_joined && is_joined || is_sign && !is_joined) {
            Likelihood::Doubtful
        } else if self.before.ends_with('$') || is_joined && !is_joinable || is_variable {
            Likelihood::Prose
        } else if self.has_command() {
            Likelihood::Maths
        } else if is_price || self.is_unlike_maths() || self.is_pattern() {
            Likelihood::Prose
        } else if source.trim() != source {
            let is_padded_evenly = source.starts_with(' ') && source.ends_with(' ');
            let is_formula = self.has_signs() && self.longest_word() < 3;
            if is_padded_evenly && is_formula { Likelihood::Doubtful } else { Likelihood::Prose }
        } else if self.has_signs() || self.longest_word() < 3 || source.contains('(') {
            Likelihood::Maths
        } else {
            Likelihood::Doubtful
        }
    }
}
