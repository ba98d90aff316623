//! Checks the query language, and the finding of a query's words in a text.

use chrono::NaiveDate;

use crate::model::{Filter, MatchFinder, QueryFault, Search, Tag, fold};

/// The input's first line is the query, and the rest is the text to search.
pub fn check(bytes: &[u8]) {
    let input = String::from_utf8_lossy(bytes);
    let (query, text) = input.split_once('\n').unwrap_or((&input, &input));
    let today = NaiveDate::from_ymd_opt(2026, 3, 2).expect("a date");

    let typed = Search::as_typed(query, today);
    assert!(count_terms(&typed) <= QueryFault::MOST_PARTS);
    check_finder(&MatchFinder::of(&typed).for_titles(), text);
    check_finder(&MatchFinder::literal(query), text);

    // Any text is found in itself.
    for finder in [MatchFinder::of(&Search::plain(query)), MatchFinder::literal(query)] {
        assert!(finder.is_empty() || !finder.find(query).is_empty(), "{finder:?}");
    }

    if let Ok(search) = Search::parse(query, today) {
        check_renaming(query, &search, today);
    }
}

/// Counts the phrases and filters, and checks each phrase on the way.
fn count_terms(search: &Search) -> usize {
    match search {
        Search::Phrase(phrase) => {
            assert!(phrase.words.split(' ').all(|word| !word.is_empty()), "{phrase:?}");
            // The words are put between quotation marks in the index's own query language.
            assert!(!phrase.words.contains(|c: char| c == '"' || c.is_control()), "{phrase:?}");
            1
        }
        Search::Filter(_) => 1,
        Search::Not(inner) => count_terms(inner),
        Search::All(parts) | Search::Any(parts) => parts.iter().map(count_terms).sum(),
    }
}

fn check_finder(finder: &MatchFinder, text: &str) {
    let ranges = finder.find(text);
    for range in &ranges {
        // A range off the characters' boundaries gives `None`.
        assert!(text.get(range.clone()).is_some_and(|found| !found.is_empty()), "{range:?}");
    }
    assert!(ranges.windows(2).all(|pair| pair[0].end <= pair[1].start), "{ranges:?}");
    if let Some(snippet) = finder.snippet(text) {
        assert!(!snippet.contains('\n') && text.contains(snippet.trim_matches('…')), "{snippet:?}");
    }
}

/// Checks that renaming a tag in a saved search changes nothing else that it asks for.
fn check_renaming(query: &str, search: &Search, today: NaiveDate) {
    let [from, to] = ["later", "read soon"].map(|name| Tag::new(name).expect("a tag"));
    let renamed = Search::rename_tag(query, &from, &to).unwrap_or_else(|| query.to_owned());
    assert_eq!(Search::parse(&renamed, today), Ok(with_tag_renamed(search, &from, &to)));
}

fn with_tag_renamed(search: &Search, from: &Tag, to: &Tag) -> Search {
    let renamed = |part: &Search| with_tag_renamed(part, from, to);
    match search {
        Search::Filter(Filter::Tag(name)) if fold(name) == from.name() => {
            Search::Filter(Filter::Tag(to.name().to_owned()))
        }
        Search::Not(inner) => Search::Not(Box::new(renamed(inner))),
        Search::All(parts) => Search::All(parts.iter().map(renamed).collect()),
        Search::Any(parts) => Search::Any(parts.iter().map(renamed).collect()),
        Search::Phrase(_) | Search::Filter(_) => search.clone(),
    }
}
