//! Expands the macros that an article defines.
//!
//! The library's own macros cannot use each other, and nothing limits how far they grow.

use std::collections::HashMap;

use super::tex::LONGEST_SOURCE;

/// A formula that needs more expansions than this has a macro that uses itself.
const MAX_EXPANSIONS: usize = 500;
/// No command has a name of this many letters.
const LONGEST_NAME: usize = 64;
/// An article's macros may write this many bytes for each byte of its TeX.
const GROWTH: usize = 8;

struct Macro {
    arguments: usize,
    /// The first argument is optional, and this stands in for it.
    default: Option<String>,
    body: String,
}

#[derive(Default)]
pub struct Macros {
    defined: HashMap<String, Macro>,
    /// The article's own macros may still write this many bytes.
    allowance: usize,
}

impl Macros {
    /// Returns `source` without definitions, macros or comments, unless it is broken or too long.
    pub fn expand(&mut self, source: &str) -> Option<String> {
        self.allowance += GROWTH * source.len();
        let mut expanded = String::new();
        let mut pending = without_comments(source);
        let mut start = 0;
        let mut expansions = 0;
        while start < pending.len() {
            let mut rest = &pending[start..];
            let token = token(&mut rest)?;
            let name = token.strip_prefix('\\').unwrap_or_default();
            if is_definition(name) {
                self.define(name, &mut rest)?;
            } else if let Some(known) = self.defined.get(name) {
                // The definition is paid for first, since reading it takes time even if it writes nothing.
                self.allowance = self.allowance.checked_sub(known.body.len())?;
                let body =
                    filled(&known.body, known.arguments, known.default.as_deref(), &mut rest)?;
                let growth = body.len().saturating_sub(known.body.len());
                self.allowance = self.allowance.checked_sub(growth)?;
                pending = followed_by(body, rest);
                start = 0;
                expansions += 1;
                if expansions > MAX_EXPANSIONS || pending.len() > LONGEST_SOURCE {
                    return None;
                }
                continue;
            } else {
                // A macro's letters must not lengthen the name of the command before it.
                if start == 0
                    && token.starts_with(char::is_alphabetic)
                    && ends_in_command(&expanded)
                {
                    expanded.push(' ');
                }
                expanded += token;
            }
            start = pending.len() - rest.len();
        }
        (expanded.len() <= LONGEST_SOURCE).then_some(expanded)
    }

    fn define(&mut self, command: &str, rest: &mut &str) -> Option<()> {
        let is_starred = skip(rest, '*');
        let name = argument(rest)?.trim().strip_prefix('\\').filter(|name| !name.is_empty())?;
        let mut arguments = optional_argument(rest).map_or(Some(0), |count| count.parse().ok())?;
        let default = optional_argument(rest).map(str::to_owned);
        while command == "def" && skip(rest, '#') {
            arguments = token(rest)?.parse().ok()?;
        }
        let body = match (command, argument(rest)?) {
            ("DeclareMathOperator", word) if is_starred => format!(r"\operatorname*{{{word}}}"),
            ("DeclareMathOperator", word) => format!(r"\operatorname{{{word}}}"),
            (_, body) => body.to_owned(),
        };
        self.defined.insert(name.to_owned(), Macro { arguments, default, body });
        Some(())
    }
}

fn is_definition(command: &str) -> bool {
    ["newcommand", "renewcommand", "providecommand", "def", "DeclareMathOperator"]
        .contains(&command)
}

/// Returns `body` with the arguments that it takes from `rest` in place of `#1` to `#9`.
pub fn filled(body: &str, count: usize, default: Option<&str>, rest: &mut &str) -> Option<String> {
    let mut arguments = Vec::from_iter(default.map(|it| optional_argument(rest).unwrap_or(it)));
    while arguments.len() < count {
        arguments.push(argument(rest)?);
    }
    let mut filled = String::new();
    let mut body = body;
    while let Some(piece) = token(&mut body) {
        if piece == "#" {
            let number: usize = token(&mut body)?.parse().ok()?;
            filled = followed_by(filled, arguments.get(number.checked_sub(1)?)?);
        } else {
            filled = followed_by(filled, piece);
        }
        if filled.len() > LONGEST_SOURCE {
            return None;
        }
    }
    Some(filled)
}

/// Joins two pieces of TeX so that the letters of the second stay out of a command in the first.
pub fn followed_by(mut first: String, second: &str) -> String {
    if second.starts_with(char::is_alphabetic) && ends_in_command(&first) {
        first.push(' ');
    }
    first + second
}

fn ends_in_command(tex: &str) -> bool {
    let letters = tex.bytes().rev().take(LONGEST_NAME).take_while(u8::is_ascii_alphabetic).count();
    letters > 0 && tex[..tex.len() - letters].ends_with('\\')
}

/// Removes comments. HTML loses the ends of lines, so a `%` with none after it is a percent sign.
fn without_comments(mut source: &str) -> String {
    let mut kept = String::new();
    while let Some(piece) = token(&mut source) {
        match piece {
            "%" => match source.split_once('\n') {
                Some((_, next_line)) => source = next_line,
                None => kept += "\\%",
            },
            _ if piece.trim().is_empty() => kept.push(' '),
            _ if piece.trim_end() == "\\" => kept += "\\ ",
            _ => kept += piece,
        }
    }
    kept
}

/// Takes one command or character from `rest`.
pub fn token<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let length = match rest.strip_prefix('\\') {
        Some(name) => {
            let letters = name.bytes().take_while(u8::is_ascii_alphabetic).count();
            1 + letters.max(name.chars().next().map_or(0, char::len_utf8))
        }
        None => rest.chars().next()?.len_utf8(),
    };
    let (token, after) = rest.split_at(length);
    *rest = after;
    Some(token)
}

/// Takes one token from `rest`, or a group without its braces.
pub fn argument<'a>(rest: &mut &'a str) -> Option<&'a str> {
    if !skip(rest, '{') {
        *rest = rest.trim_start();
        return token(rest);
    }
    let inside = *rest;
    let mut depth = 1;
    while depth > 0 {
        match token(rest)? {
            "{" => depth += 1,
            "}" => depth -= 1,
            _ => {}
        }
    }
    Some(&inside[..inside.len() - rest.len() - 1])
}

pub fn optional_argument<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let (inside, after) = rest.trim_start().strip_prefix('[')?.split_once(']')?;
    *rest = after;
    Some(inside)
}

/// Moves past `sign` if it comes next, and tells whether it did.
pub fn skip(rest: &mut &str, sign: char) -> bool {
    let Some(after) = rest.trim_start().strip_prefix(sign) else { return false };
    *rest = after;
    true
}
