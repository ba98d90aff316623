//! The full-text index. Text is folded here, so SQLite only has to split it at ASCII separators.

use rusqlite::params;
use unicode_normalization::char::is_combining_mark;

use super::{Db, Result};
use crate::model::{ArticleId, Search, fold, is_unspaced};

/// A prefix shorter than this matches too much of the index to be quick or useful.
const SHORTEST_PREFIX: usize = 3;

/// Text as the index takes it.
pub(super) fn terms(parts: &[&str]) -> String {
    let text = parts.join(" ");
    if text.is_ascii() { text } else { spaced(&fold(&text)) }
}

/// Where spaces do not mark the words, each letter and each pair of letters is a term.
fn spaced(folded: &str) -> String {
    let mut terms = String::with_capacity(folded.len());
    let mut previous = None;
    for letter in folded.chars() {
        if is_unspaced(letter) {
            terms.extend([' ', letter, ' ']);
            terms.extend(previous.into_iter().flat_map(|previous| [previous, letter, ' ']));
            previous = Some(letter);
        } else {
            let in_word = letter.is_alphanumeric() || is_combining_mark(letter);
            terms.push(if in_word { letter } else { ' ' });
            previous = None;
        }
    }
    terms
}

/// Terms hold letters only and are quoted, so nothing that the user types is FTS5 syntax.
fn expression(search: &Search) -> Option<String> {
    let terms = spaced(&fold(&search.text));
    let last = terms.split_whitespace().next_back()?;
    let unfinished =
        search.as_typed && !terms.ends_with(' ') && last.chars().count() >= SHORTEST_PREFIX;
    let quoted: Vec<String> = terms.split_whitespace().map(|term| format!("\"{term}\"")).collect();
    Some(quoted.join(" ") + if unfinished { "*" } else { "" })
}

impl Db<'_> {
    /// Ascending.
    pub(super) fn matching(self, search: &Search) -> Result<Vec<ArticleId>> {
        let Some(expression) = expression(search) else { return Ok(Vec::new()) };
        self.all("SELECT rowid FROM words(?) ORDER BY rowid", [expression], |row| row.get(0))
    }

    pub(super) fn index(self, id: ArticleId, terms: &str) -> Result<()> {
        self.run("INSERT INTO words (rowid, text) VALUES (?, ?)", params![id, terms]).map(drop)
    }

    pub(super) fn unindex(self, id: ArticleId) -> Result<()> {
        self.run("DELETE FROM words WHERE rowid = ?", [id]).map(drop)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(text: &str) -> Option<String> {
        expression(&Search { text: text.into(), as_typed: true })
    }

    #[test]
    fn operators_are_only_words() {
        assert_eq!(typed("tide OR \"a:b\" -(x)").unwrap(), r#""tide" "or" "a" "b" "x""#);
        assert_eq!(typed("\"*^"), None);
    }

    #[test]
    fn only_an_unfinished_word_of_some_length_is_a_prefix() {
        assert_eq!(typed("Marée hau").unwrap(), r#""maree" "hau"*"#);
        assert_eq!(typed("hau ").unwrap(), r#""hau""#);
        assert_eq!(typed("ha").unwrap(), r#""ha""#);
    }

    #[test]
    fn chinese_is_cut_into_letters_and_pairs() {
        assert_eq!(typed("新港口").unwrap(), r#""新" "港" "新港" "口" "港口""#);
    }
}
