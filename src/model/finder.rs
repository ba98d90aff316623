//! Finds where a search's words stand in a text, whatever their case and accents, for highlights
//! and snippets.

use std::ops::Range;

use super::{Search, SearchField, fold, is_in_word, is_unspaced};

/// A snippet starts about this many characters before its match.
const LEAD_IN: usize = 24;
/// A snippet is cut off after this many characters.
const SNIPPET: usize = 160;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct MatchFinder {
    /// The folded phrases to find, each with whether it may end inside a word.
    patterns: Vec<(String, bool)>,
    /// The phrases that count only in a title.
    title_patterns: Vec<(String, bool)>,
    /// Punctuation counts, and a match may start inside a word.
    is_literal: bool,
}

impl MatchFinder {
    pub fn of(search: &Search) -> Self {
        let patterns = |part: Option<SearchField>| {
            let patterns =
                search.positive_terms().into_iter().filter_map(
                    |positive_terms| match positive_terms {
                        Search::Phrase(phrase) if phrase.part == part => {
                            Some((phrase.words.clone(), phrase.is_prefix))
                        }
                        _ => None,
                    },
                );
            patterns.collect()
        };
        Self {
            patterns: patterns(None),
            title_patterns: patterns(Some(SearchField::Title)),
            is_literal: false,
        }
    }

    /// Returns a finder that also finds what was asked for with `title:`.
    pub fn for_titles(&self) -> Self {
        Self { patterns: [&self.patterns[..], &self.title_patterns].concat(), ..self.clone() }
    }

    pub fn literal(text: &str) -> Self {
        let mut finder = Self { is_literal: true, ..Self::default() };
        let (pattern, _) = finder.fold_with_offsets(text);
        if !pattern.trim().is_empty() {
            finder.patterns.push((pattern, true));
        }
        finder
    }

    pub fn is_empty(&self) -> bool {
        self.patterns.is_empty()
    }

    /// Returns the folded text, and for each of its bytes the offset in `text` that it came from.
    fn fold_with_offsets(&self, text: &str) -> (String, Vec<usize>) {
        let mut flat = String::with_capacity(text.len());
        let mut origins = Vec::with_capacity(text.len() + 1);
        for (at, letter) in text.char_indices() {
            let mut push = |letter: char| {
                let counts = is_in_word(letter) || self.is_literal && !letter.is_whitespace();
                if counts || !flat.ends_with(' ') {
                    flat.push(if counts { letter } else { ' ' });
                }
            };
            if letter.is_ascii() {
                push(letter.to_ascii_lowercase());
            } else {
                fold(letter.encode_utf8(&mut [0; 4])).chars().for_each(push);
            }
            origins.resize(flat.len(), at);
        }
        origins.push(text.len());
        (flat, origins)
    }

    /// Returns the byte ranges of the matches in `text`, in ascending order and without overlaps.
    pub fn find(&self, text: &str) -> Vec<Range<usize>> {
        if self.is_empty() {
            return Vec::new();
        }
        let (flat, origins) = self.fold_with_offsets(text);
        let is_edge = |at: usize| {
            let sides = [flat[..at].chars().next_back(), flat[at..].chars().next()];
            sides
                .into_iter()
                .any(|side| side.is_none_or(|letter| letter == ' ' || is_unspaced(letter)))
        };
        let mut found = Vec::new();
        for (pattern, may_go_on) in &self.patterns {
            let ranges = flat.match_indices(pattern).map(|(start, _)| start..start + pattern.len());
            let whole = ranges.filter(|range| {
                (self.is_literal || is_edge(range.start)) && (*may_go_on || is_edge(range.end))
            });
            // A letter such as ß folds to two, and is marked whole.
            let end_of =
                |end: usize| origins[end..].iter().copied().find(|next| *next > origins[end - 1]);
            found.extend(
                whole.map(|range| origins[range.start]..end_of(range.end).unwrap_or(text.len())),
            );
        }
        found.sort_by_key(|range| range.start);
        found.dedup_by(|next, kept| {
            let overlaps = next.start < kept.end;
            if overlaps {
                kept.end = kept.end.max(next.end);
            }
            overlaps
        });
        found
    }

    /// Returns the words around the first match.
    pub fn snippet(&self, text: &str) -> Option<String> {
        let (line, at) =
            text.lines().find_map(|line| Some((line, self.find(line).first()?.start)))?;
        let start = line[..at].char_indices().nth_back(LEAD_IN).map_or(0, |(start, _)| {
            line[start..at].find(' ').map_or(start, |space| start + space + 1)
        });
        let cut = (start > 0).then_some('…');
        let mut letters = line[start..].chars();
        let snippet: String = cut.into_iter().chain(letters.by_ref().take(SNIPPET)).collect();
        Some(if letters.next().is_some() { snippet + "…" } else { snippet })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn marked<'a>(finder: &MatchFinder, text: &'a str) -> Vec<&'a str> {
        finder.find(text).into_iter().map(|range| &text[range]).collect()
    }

    fn typed(query: &str) -> MatchFinder {
        MatchFinder::of(&Search::as_typed(query, chrono::NaiveDate::MIN))
    }

    #[test]
    fn a_word_sought_in_titles_is_marked_only_there() {
        let finder = typed("title:tide moon ");
        assert_eq!(marked(&finder, "Tide and moon"), ["moon"]);
        assert_eq!(marked(&finder.for_titles(), "Tide and moon"), ["Tide", "moon"]);
    }

    #[test]
    fn a_query_marks_its_words_and_phrases_but_not_what_it_excludes() {
        let text = "Marée, haute; la mare\u{301}e d’été. Straße 新港口";
        assert_eq!(marked(&typed("\"maree haute\" -ete mar "), text), ["Marée, haute"]);
        assert_eq!(
            marked(&typed("strasse 港口 maree"), text),
            ["Marée", "mare\u{301}e", "Straße", "港口"]
        );
        assert_eq!(marked(&typed("aute OR hau"), text), ["hau"]);
    }

    #[test]
    fn a_literal_text_is_found_inside_words_with_its_punctuation() {
        assert_eq!(
            marked(&MatchFinder::literal("E, h"), "Marée,\n haute; marée haute"),
            ["e,\n h"]
        );
        assert_eq!(marked(&MatchFinder::literal("s"), "Maß"), ["ß"]);
        assert!(MatchFinder::literal(" ").is_empty());
    }

    #[test]
    fn a_snippet_starts_a_few_words_before_the_match() {
        let text =
            "Nothing here.\nThe harbour office says that the new and much taller crane is up.";
        assert_eq!(typed("crane").snippet(text).unwrap(), "…the new and much taller crane is up.");
        assert_eq!(typed("ferry").snippet(text), None);
    }
}
