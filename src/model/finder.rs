//! Finds where a search's words stand in a text, whatever their case and accents, for highlights
//! and snippets.

use std::ops::Range;

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::{Search, SearchField, Terms, fold_for_search, is_unspaced};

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
        let pattern = FoldedText::new(text, &[]).text;
        if !pattern.trim().is_empty() {
            finder.patterns.push((pattern, true));
        }
        finder
    }

    pub fn is_empty(&self) -> bool {
        self.patterns.is_empty()
    }

    fn find_in(&self, folded: &FoldedText) -> Vec<Range<usize>> {
        let mut found = Vec::new();
        for (pattern, is_prefix) in &self.patterns {
            if self.is_literal {
                let starts = folded.text.match_indices(pattern).map(|(start, _)| start);
                found.extend(starts.map(|start| start..start + pattern.len()));
            } else {
                found.extend(folded.phrase_ranges(pattern, *is_prefix));
            }
        }
        found.into_iter().map(|range| folded.original_range(range)).collect()
    }

    /// Returns the byte ranges of the matches in `text`, in ascending order and without overlaps.
    pub fn find(&self, text: &str) -> Vec<Range<usize>> {
        if self.is_empty() {
            return Vec::new();
        }
        let mut found = self.find_in(&FoldedText::new(text, &[]));
        let readings = bracketed_readings(text);
        if !readings.is_empty() {
            found.extend(self.find_in(&FoldedText::new(text, &readings)));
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

/// A folded text with single spaces.
struct FoldedText {
    text: String,
    /// For each byte, and for the end, the offset in the original text that it came from.
    origins: Vec<usize>,
}

impl FoldedText {
    /// Folds `original` without the `skipped` ranges, which are in ascending order.
    fn new(original: &str, skipped: &[Range<usize>]) -> Self {
        let mut text = String::with_capacity(original.len());
        let mut origins = Vec::with_capacity(original.len() + 1);
        let mut skipped = skipped.iter().peekable();
        let mut letters = original.char_indices().peekable();
        while let Some((at, letter)) = letters.next() {
            skipped.next_if(|range| range.end <= at);
            if skipped.peek().is_some_and(|range| range.contains(&at)) {
                continue;
            }
            if letter.is_whitespace() {
                if !text.ends_with(' ') {
                    text.push(' ');
                }
            } else {
                while letters.next_if(|(_, next)| joins_previous(*next)).is_some() {}
                let cluster = &original[at..letters.peek().map_or(original.len(), |(end, _)| *end)];
                if cluster.is_ascii() {
                    text.push(letter.to_ascii_lowercase());
                } else {
                    text += &fold_for_search(cluster);
                }
            }
            origins.resize(text.len(), at);
        }
        origins.push(original.len());
        Self { text, origins }
    }

    /// Returns where the phrase stands, by the same terms that the index compares.
    fn phrase_ranges(&self, phrase: &str, is_prefix: bool) -> Vec<Range<usize>> {
        let wanted: Vec<&str> = Terms::of(phrase).map(|term| &phrase[term]).collect();
        let Some((last_wanted, others_wanted)) = wanted.split_last() else { return Vec::new() };
        if !self.text.contains(last_wanted) {
            return Vec::new();
        }
        let terms: Vec<Range<usize>> = Terms::of(&self.text).collect();
        let as_match = |run: &[Range<usize>]| {
            let (last, others) = run.split_last()?;
            let last_term = &self.text[last.clone()];
            let ends_well = if is_prefix {
                last_term.starts_with(last_wanted)
            } else {
                last_term == *last_wanted
            };
            let others = others.iter().map(|term| &self.text[term.clone()]);
            (ends_well && others.eq(others_wanted.iter().copied()))
                .then(|| run[0].start..last.start + last_wanted.len())
        };
        terms.windows(wanted.len()).filter_map(as_match).collect()
    }

    /// Maps a range back to the original text. A letter such as ß folds to two, and is taken whole.
    fn original_range(&self, range: Range<usize>) -> Range<usize> {
        let last = self.origins[range.end - 1];
        let end = self.origins[range.end..].iter().copied().find(|next| *next > last);
        self.origins[range.start]..end.unwrap_or(last)
    }
}

/// Tells whether folding may make one letter of this character and the one before it, as it does
/// with a kana's voicing mark and with the vowels and final consonants of Hangul.
fn joins_previous(letter: char) -> bool {
    let joins = |part| is_combining_mark(part) || matches!(part, '\u{1160}'..='\u{11ff}');
    !letter.is_ascii() && letter.nfkd().next().is_some_and(joins)
}

/// Returns the ranges of the furigana, which an article shows in brackets after their letters.
fn bracketed_readings(text: &str) -> Vec<Range<usize>> {
    let is_kana = |letter| matches!(letter, '\u{3041}'..='\u{30fc}');
    let reading_at = |(start, _)| {
        let after = text[start + 1..].trim_start_matches(is_kana).strip_prefix(')')?;
        text[..start].ends_with(is_unspaced).then_some(start..text.len() - after.len())
    };
    text.match_indices('(').filter_map(reading_at).collect()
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
    fn names_with_symbols_persian_letters_and_words_with_furigana_are_marked() {
        assert_eq!(marked(&typed("c++ "), "C, C# and C++17"), ["C++"]);
        assert_eq!(marked(&typed("c "), "C++, C# and (C)"), ["C"]);
        assert_eq!(marked(&typed("س\u{6cc}ب"), "س\u{64a}ب"), ["س\u{64a}ب"]);
        assert_eq!(marked(&typed("食べる"), "を食(た)べる。"), ["食(た)べる"]);
    }

    #[test]
    fn a_letter_that_is_written_in_pieces_is_marked() {
        assert_eq!(marked(&typed("ガス "), "ｶﾞｽ, カ\u{3099}ス, カス"), ["ｶﾞｽ", "カ\u{3099}ス"]);
        let jamo = "\u{1112}\u{1161}\u{11ab}";
        assert_eq!(marked(&typed("한 "), jamo), [jamo]);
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
