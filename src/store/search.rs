//! The full-text index. Text is folded here, so SQLite only has to split it at ASCII separators.

use rusqlite::params;
use unicode_normalization::char::is_combining_mark;

use super::{Db, Result};
use crate::{
    model::{Article, ArticleId, Search, fold, is_unspaced},
    parse::{html_to_text, picture_titles},
};

/// A prefix shorter than this matches too much of the index to be quick or useful.
const SHORTEST_PREFIX: usize = 3;

/// An article as the index takes it. `text` is that of `html`.
pub(super) fn terms(title: &str, author: Option<&str>, html: &str, text: &str) -> String {
    let text = [title, author.unwrap_or(""), text, &picture_titles(html)].join(" ");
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

/// A search as terms, all of which must be there.
pub(super) struct Wanted {
    whole: Vec<String>,
    /// The last word, while it is being typed.
    prefix: Option<String>,
}

impl Wanted {
    /// `None` for a search with no word in it, which finds nothing.
    pub fn of(search: &Search) -> Option<Self> {
        let terms = spaced(&fold(&search.text));
        let mut whole: Vec<String> = terms.split_whitespace().map(str::to_owned).collect();
        let is_long = whole.last()?.chars().count() >= SHORTEST_PREFIX;
        let prefix = whole.pop_if(|_| search.as_typed && is_long && !terms.ends_with(' '));
        Some(Self { whole, prefix })
    }

    /// Terms hold letters only and are quoted, so nothing that the user types is FTS5 syntax.
    fn expression(&self) -> String {
        let whole = self.whole.iter().map(|term| format!("\"{term}\""));
        let prefix = self.prefix.iter().map(|prefix| format!("\"{prefix}\"*"));
        whole.chain(prefix).collect::<Vec<_>>().join(" ")
    }

    /// What the index would answer, worked out from the article itself.
    pub fn is_in(&self, article: &Article) -> bool {
        let (author, html) = (article.author.as_deref(), &article.body.html);
        let mut terms = terms(&article.headline.title, author, html, &html_to_text(html));
        terms.make_ascii_lowercase();
        let terms = || terms.split(|letter: char| letter.is_ascii() && !letter.is_alphanumeric());
        self.whole.iter().all(|whole| terms().any(|term| term == whole))
            && self.prefix.iter().all(|prefix| terms().any(|term| term.starts_with(prefix)))
    }
}

impl Db<'_> {
    /// Those that arrived after `known`, ascending.
    pub(super) fn matching(self, wanted: &Wanted, known: ArticleId) -> Result<Vec<ArticleId>> {
        let sql = "SELECT rowid FROM words(?) WHERE rowid > ? ORDER BY rowid";
        self.all(sql, params![wanted.expression(), known], |row| row.get(0))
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
        Wanted::of(&Search { text: text.into(), as_typed: true }).map(|wanted| wanted.expression())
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
