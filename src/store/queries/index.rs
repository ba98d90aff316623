//! Maintains and queries the full-text index. Text is folded here, so SQLite only has to split it
//! at ASCII separators.

use rusqlite::params;

use crate::{
    model::{Article, ArticleId, Phrase, Search, SearchField, fold, is_in_word, is_unspaced},
    parse::{html_to_text, picture_titles},
    store::{Db, Result},
};

/// An article's text, title and author, in the form that the index takes.
pub struct IndexTerms {
    text: String,
    title: String,
    author: String,
}

impl IndexTerms {
    /// Prepares an article for the index. `text` is the plain text of `html`.
    pub fn new(title: &str, author: Option<&str>, html: &str, text: &str) -> Self {
        let terms = |text: String| if text.is_ascii() { text } else { spaced(&fold(&text)) };
        Self {
            text: terms([text, &picture_titles(html)].join(" ")),
            title: terms(title.into()),
            author: terms(author.unwrap_or_default().into()),
        }
    }

    pub fn of(Article { headline, author, body, .. }: &Article) -> Self {
        Self::new(&headline.title, author.as_deref(), &body.html, &html_to_text(&body.html))
    }

    /// Says whether these terms match the search, exactly as the index would.
    fn satisfy(&self, search: &Search) -> bool {
        match search {
            Search::Phrase(phrase) => match phrase.part {
                Some(SearchField::Title) => has_phrase(&self.title, phrase),
                Some(SearchField::Author) => has_phrase(&self.author, phrase),
                None => [&self.title, &self.author, &self.text]
                    .iter()
                    .any(|terms| has_phrase(terms, phrase)),
            },
            Search::Not(inner) => !self.satisfy(inner),
            Search::All(parts) => parts.iter().all(|part| self.satisfy(part)),
            Search::Any(parts) => parts.iter().any(|part| self.satisfy(part)),
            Search::Filter(_) => false,
        }
    }
}

fn has_phrase(terms: &str, phrase: &Phrase) -> bool {
    let wanted = spaced(&phrase.words);
    let wanted: Vec<&str> = wanted.split_whitespace().collect();
    let terms = terms.split(|letter: char| letter.is_ascii() && !letter.is_ascii_alphanumeric());
    let terms: Vec<&str> = terms.filter(|term| !term.is_empty()).collect();
    terms.windows(wanted.len()).any(|run| {
        run.iter().zip(&wanted).enumerate().all(|(at, (term, word))| {
            let may_go_on = phrase.is_prefix && at + 1 == wanted.len();
            let term = if may_go_on { term.get(..word.len()) } else { Some(*term) };
            term.is_some_and(|term| term.eq_ignore_ascii_case(word))
        })
    })
}

/// Splits folded text into terms. In scripts without spaces, each letter and each pair of letters
/// is a term. A pair stands between its two letters, so that any run of letters can be found as a
/// phrase.
fn spaced(folded: &str) -> String {
    let mut terms = String::with_capacity(folded.len());
    let mut previous = None;
    for letter in folded.chars() {
        if is_unspaced(letter) {
            terms.extend(previous.into_iter().flat_map(|previous| [previous, letter]));
            terms.extend([' ', letter, ' ']);
            previous = Some(letter);
        } else {
            terms.push(if is_in_word(letter) { letter } else { ' ' });
            previous = None;
        }
    }
    terms
}

/// A search that has only words and no filters, in the syntax of FTS5.
pub struct IndexQuery {
    search: Search,
    /// The FTS5 expression. Its terms hold only letters and are quoted, so nothing that the user
    /// types is taken as syntax.
    pub expression: String,
    /// The expression lists the articles that do not match, because FTS5 cannot express a bare
    /// negation.
    pub is_inverse: bool,
}

impl IndexQuery {
    /// Translates a search, or returns `None` if it has a filter or can find nothing.
    pub fn of(search: &Search) -> Option<Self> {
        let (expression, is_inverse) = expression(search)?;
        Some(Self { search: search.clone(), expression, is_inverse })
    }

    pub fn is_in(&self, article: &Article) -> bool {
        IndexTerms::of(article).satisfy(&self.search)
    }
}

/// Returns the FTS5 expression for a search, and whether that lists the articles that do not match.
fn expression(search: &Search) -> Option<(String, bool)> {
    let (parts, is_any) = match search {
        Search::Phrase(Phrase { words, part, is_prefix }) => {
            let column = match part {
                Some(SearchField::Title) => "title:",
                Some(SearchField::Author) => "author:",
                None => "",
            };
            let more = if *is_prefix { "*" } else { "" };
            return Some((format!("{column}\"{}\"{more}", spaced(words)), false));
        }
        Search::Filter(_) => return None,
        Search::Not(inner) => {
            return expression(inner).map(|(text, is_inverse)| (text, !is_inverse));
        }
        Search::All(parts) => (parts, false),
        Search::Any(parts) => (parts, true),
    };
    // "Any of them" is the opposite of "all of their opposites".
    let mut with = Vec::new();
    let mut without = Vec::new();
    for part in parts {
        let (text, is_inverse) = expression(part)?;
        if is_inverse == is_any {
            with.push(text);
        } else {
            without.push(text);
        }
    }
    match (with.join(" AND ").as_str(), without.join(" OR ").as_str()) {
        ("", "") => None,
        ("", without) => Some((format!("({without})"), !is_any)),
        (with, "") => Some((format!("({with})"), is_any)),
        (with, without) => Some((format!("(({with}) NOT ({without}))"), is_any)),
    }
}

/// The articles that the index has found for a query.
pub struct Matches {
    /// The ids that the index listed, in ascending order.
    pub listed: Vec<ArticleId>,
    pub is_inverse: bool,
}

impl Matches {
    pub fn contains(&self, id: ArticleId) -> bool {
        self.listed.binary_search(&id).is_ok() != self.is_inverse
    }
}

impl Db<'_> {
    /// Asks the index. The answer is valid only for the articles that arrived after `known`.
    pub(in crate::store) fn matching(
        self,
        wanted: &IndexQuery,
        known: ArticleId,
    ) -> Result<Matches> {
        let sql = "SELECT rowid FROM words(?) WHERE rowid > ? ORDER BY rowid";
        let listed = self.all(sql, params![wanted.expression, known], |row| row.get(0))?;
        Ok(Matches { listed, is_inverse: wanted.is_inverse })
    }

    pub(in crate::store) fn index(
        self,
        id: ArticleId,
        IndexTerms { text, title, author }: &IndexTerms,
    ) -> Result<()> {
        let sql = "INSERT INTO words (rowid, text, title, author) VALUES (?, ?, ?, ?)";
        self.run(sql, params![id, text, title, author]).map(drop)
    }

    pub(in crate::store) fn unindex(self, id: ArticleId) -> Result<()> {
        self.run("DELETE FROM words WHERE rowid = ?", [id]).map(drop)
    }
}
