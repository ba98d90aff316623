//! Quotes a passage of an article's blocks, and finds a quote again in blocks that may have changed.

use std::{cell::OnceCell, cmp::Reverse, ops::Range};

use unicode_normalization::char::decompose_compatible;

use super::{maths, text::is_invisible};
use crate::model::{Block, Content, Script, Span, TextPoint, TextQuote, is_unspaced, unstyled};

/// A quote keeps this many characters from each side of its passage.
const SURROUNDING_LETTERS: usize = 48;
/// A passage with fewer bytes than this could stand anywhere by chance, so it is only found where
/// its surroundings agree too.
const DISTINCTIVE_BYTES: usize = 12;
/// The surroundings agree if they have at least this many bytes in common next to the passage.
const AGREEING_BYTES: usize = 4;
/// Surroundings with this many bytes in common tell a passage from its repeats, beside which a full
/// stop and a "The" may well stand too.
const IDENTIFYING_BYTES: usize = 16;

/// Returns the text of a block that can be quoted. One byte follows each cell of a table: a tab, or
/// a line feed at the end of a row.
pub fn block_text(block: &Block) -> String {
    match &block.content {
        Content::Text(_, spans) => unstyled(spans),
        Content::Table(table) => {
            let rows = table.rows.iter().filter(|cells| !cells.is_empty()).map(|cells| {
                let cells: Vec<String> = cells.iter().map(|cell| unstyled(&cell.spans)).collect();
                cells.join("\t") + "\n"
            });
            rows.collect()
        }
        _ => String::new(),
    }
}

/// Returns the raised and lowered parts of a block's text, which starts at the offset `start`.
fn scripts_of(block: &Block, start: usize) -> Vec<(Range<usize>, Script)> {
    let cells: Vec<&[Span]> = match &block.content {
        Content::Text(_, spans) => vec![spans],
        Content::Table(table) => table.rows.iter().flatten().map(|cell| &cell.spans[..]).collect(),
        _ => Vec::new(),
    };
    let mut scripts = Vec::new();
    let mut at = start;
    for spans in cells {
        for span in spans {
            scripts.extend(span.style.script.map(|script| (at..at + span.text.len(), script)));
            at += span.text.len();
        }
        at += 1;
    }
    scripts
}

/// Writes raised or lowered text in the characters made for it, which compare equal to the plain
/// ones. Where some are lacking, only the digits move, so that they do not join a number before them.
fn shifted(text: &str, script: Script) -> String {
    let words = text.trim();
    let Some(whole) = maths::script(words, script) else { return text.to_owned() };
    if ComparableText::new(&whole).text == ComparableText::new(words).text {
        return text.replacen(words, &whole, 1);
    }
    let shift_digit = |letter: char| {
        let plain = letter.to_string();
        maths::script(&plain, script).filter(|_| letter.is_ascii_digit()).unwrap_or(plain)
    };
    text.chars().map(shift_digit).collect()
}

/// Says whether one word or one number runs on from the end of `left` into `right`.
fn runs_on(left: &str, right: &str) -> bool {
    let is_letter = |letter: char| letter.is_alphabetic() && !is_unspaced(letter);
    left.ends_with(is_letter) && right.starts_with(is_letter)
        || left.ends_with(char::is_numeric) && right.starts_with(char::is_numeric)
}

/// The whole text of an article. Make it once to quote or locate several passages.
pub struct ArticleText {
    text: String,
    /// Each block's text takes this range of `text`.
    blocks: Vec<Range<usize>>,
    /// These ranges of `text` are raised or lowered.
    scripts: Vec<(Range<usize>, Script)>,
    comparable: OnceCell<ComparableText>,
}

impl ArticleText {
    pub fn new(blocks: &[Block]) -> Self {
        let mut text = String::new();
        let mut ranges = Vec::with_capacity(blocks.len());
        let mut scripts = Vec::new();
        for block in blocks {
            let words = block_text(block);
            if !words.is_empty() && !text.is_empty() && !block.continues {
                text += if text.ends_with('\n') { "\n" } else { "\n\n" };
            }
            ranges.push(text.len()..text.len() + words.len());
            scripts.extend(scripts_of(block, text.len()));
            text += &words;
        }
        Self { text, blocks: ranges, scripts, comparable: OnceCell::new() }
    }

    /// Returns the quote of a range without the white space at its ends, or `None` if the range has
    /// nothing to read. A point beyond the end of its block stands for that end.
    pub fn quote(&self, range: Range<TextPoint>) -> Option<TextQuote> {
        let from = self.offset(range.start);
        let passage = self.text.get(from..self.offset(range.end))?;
        let start = from + passage.len() - passage.trim_start().len();
        let passage = passage.trim();
        if ComparableText::new(passage).text.is_empty() {
            return None;
        }
        let before = &self.text[..start];
        let cut = before.char_indices().nth_back(SURROUNDING_LETTERS - 1).map_or(0, |(at, _)| at);
        Some(TextQuote {
            before: before[cut..].to_owned(),
            text: self.written(start..start + passage.len()),
            after: self.text[start + passage.len()..].chars().take(SURROUNDING_LETTERS).collect(),
        })
    }

    /// Returns where the quoted passage stands, whatever has become of its white space, case,
    /// quotation marks and dashes. Among repeats, the one whose surroundings agree best wins, then
    /// one that cuts no word, then one that is spelt exactly alike, and then the first.
    pub fn locate(&self, quote: &TextQuote) -> Option<Range<TextPoint>> {
        let is_distinctive = ComparableText::new(&quote.text).text.len() >= DISTINCTIVE_BYTES;
        self.best_match(quote, if is_distinctive { 0 } else { AGREEING_BYTES })
    }

    /// Works like [`Self::locate`], but finds the passage only beside the words that it stood beside.
    pub fn locate_in_surroundings(&self, quote: &TextQuote) -> Option<Range<TextPoint>> {
        self.best_match(quote, IDENTIFYING_BYTES)
    }

    /// Says whether the passage's words stand in more than one place.
    pub fn repeats(&self, quote: &TextQuote) -> bool {
        self.comparable().text.matches(&ComparableText::new(&quote.text).text).nth(1).is_some()
    }

    fn comparable(&self) -> &ComparableText {
        self.comparable.get_or_init(|| ComparableText::new(&self.text))
    }

    fn best_match(&self, quote: &TextQuote, agreeing_bytes: usize) -> Option<Range<TextPoint>> {
        let article = self.comparable();
        let wanted = ComparableText::new(&quote.text).text;
        let before = ComparableText::new(&quote.before).text;
        let after = ComparableText::new(&quote.after).text;
        if wanted.is_empty() {
            return None;
        }
        let candidates = article.text.match_indices(&wanted).map(|(start, _)| {
            let end = start + wanted.len();
            let ours_before = article.text[..start].trim_end().bytes().rev();
            let ours_after = article.text[end..].trim_start().bytes();
            let agreement = common_length(ours_before, before.bytes().rev())
                + common_length(ours_after, after.bytes());
            (agreement, article.original_range(start..end, &self.text))
        });
        let candidates = candidates.filter(|(_, found)| !self.has_grown(quote, found));
        let (agreement, found) = candidates.max_by_key(|(agreement, found)| {
            let is_exact = self.written(found.clone()) == quote.text.trim();
            (*agreement, !self.cuts_a_word(found), is_exact, Reverse(found.start))
        })?;
        (agreement >= agreeing_bytes.min(before.len() + after.len())).then(|| self.points(found))
    }

    /// Says whether a word or number at an end of the passage is only part of a longer one at
    /// `found`, as 15 is of 150. A quote without surroundings does not tell where its words end.
    fn has_grown(&self, quote: &TextQuote, found: &Range<usize>) -> bool {
        let TextQuote { before, text, after } = quote;
        let has_surroundings = !before.is_empty() || !after.is_empty();
        let at_start = runs_on(&self.text[..found.start], text) && !runs_on(before, text);
        let at_end = runs_on(text, &self.text[found.end..]) && !runs_on(text, after);
        has_surroundings && (at_start || at_end)
    }

    /// Returns a range of the text as it reads, in which 10² is not 102.
    fn written(&self, range: Range<usize>) -> String {
        let first = self.scripts.partition_point(|(part, _)| part.end <= range.start);
        let scripts = self.scripts[first..].iter().take_while(|(part, _)| part.start < range.end);
        let mut written = String::new();
        let mut at = range.start;
        for (part, script) in scripts {
            let part = part.start.max(range.start)..part.end.min(range.end);
            written += &self.text[at..part.start];
            at = part.end;
            written += &shifted(&self.text[part], *script);
        }
        written + &self.text[at..range.end]
    }

    fn cuts_a_word(&self, range: &Range<usize>) -> bool {
        self.text[..range.start].ends_with(char::is_alphanumeric)
            || self.text[range.end..].starts_with(char::is_alphanumeric)
    }

    fn offset(&self, point: TextPoint) -> usize {
        let Some(block) = self.blocks.get(point.block) else { return self.text.len() };
        self.text.floor_char_boundary(block.start + point.byte.min(block.len()))
    }

    /// Converts a range that starts and ends with a visible character.
    fn points(&self, range: Range<usize>) -> Range<TextPoint> {
        let first = self.blocks.partition_point(|block| block.end <= range.start);
        let last = self.blocks.partition_point(|block| block.end < range.end);
        let start = TextPoint { block: first, byte: range.start - self.blocks[first].start };
        start..TextPoint { block: last, byte: range.end - self.blocks[last].start }
    }
}

fn common_length(ours: impl Iterator<Item = u8>, theirs: impl Iterator<Item = u8>) -> usize {
    ours.zip(theirs).take_while(|(ours, theirs)| ours == theirs).count()
}

/// A text without the differences that typesetting and copying make. White space remains only where
/// it parts two words, as one space.
struct ComparableText {
    text: String,
    /// For each byte, this holds the offset of the original character that it came from.
    origins: Vec<usize>,
}

impl ComparableText {
    fn new(original: &str) -> Self {
        let is_word_letter = |letter: char| letter.is_alphabetic() && !is_unspaced(letter);
        let mut text = String::with_capacity(original.len());
        let mut origins = Vec::with_capacity(original.len());
        let mut follows_space = false;
        for (at, letter) in original.char_indices() {
            if letter.is_whitespace() {
                follows_space = true;
            } else if !is_invisible(letter) {
                // The word before may end with an accent, which decomposing has set apart.
                let unaccented =
                    || text.trim_end_matches(|last| ('\u{300}'..='\u{36f}').contains(&last));
                if follows_space && is_word_letter(letter) && unaccented().ends_with(is_word_letter)
                {
                    text.push(' ');
                }
                follows_space = false;
                decompose_compatible(letter, |part| push_plain(part, &mut text));
                origins.resize(text.len(), at);
            }
        }
        Self { text, origins }
    }

    fn original_range(&self, range: Range<usize>, original: &str) -> Range<usize> {
        self.origins[range.start]..original.ceil_char_boundary(self.origins[range.end - 1] + 1)
    }
}

fn push_plain(letter: char, text: &mut String) {
    match letter {
        '"' | '`' | '‘'..='‟' | '«' | '»' | '‹' | '›' | '′' | 'ʼ' => text.push('\''),
        // A dash is often typed as two or three hyphens.
        '-' | '‐'..='―' | '−' if text.ends_with('-') => {}
        '‐'..='―' | '−' => text.push('-'),
        // A spacing accent decomposes to a space and a mark.
        ' ' => {}
        _ => text.extend(letter.to_lowercase()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{model::Body, parse::page};

    fn text(html: &str) -> ArticleText {
        ArticleText::new(&page::blocks(&Body { html: html.into(), ..Body::default() }))
    }

    fn point(block: usize, byte: usize) -> TextPoint {
        TextPoint { block, byte }
    }

    /// Returns the article's own spelling of what was typed.
    fn found(html: &str, typed: &str) -> Option<String> {
        let text = text(html);
        Some(text.quote(text.locate(&TextQuote::bare(typed))?)?.text)
    }

    #[test]
    fn text_is_found_as_people_paste_it() {
        let html = "<p>“It’s late” — she said…<p>Café&nbsp;au <b>lait</b>, tide<sup>2</sup> <i>har&shy;bour</i>\
            <table><tr><td>Brest<td>high</table><p>港口。<p>新闻";
        for (typed, own) in [
            ("\"it's LATE\" -- she said...", "“It’s late” — she said…"),
            ("  said… cafe\u{301} au\r\n lait", "said…\n\nCafé\u{a0}au lait"),
            ("tide\u{202f}²\u{202f} har", "tide² har"),
            ("Brest high", "Brest\thigh"),
            ("港口。新闻", "港口。\n\n新闻"),
        ] {
            assert_eq!(found(html, typed).as_deref(), Some(own));
        }
        assert!(found(html, "harbour").is_some());
        for absent in ["shesaid", "he rs", "", " \u{200b}"] {
            assert_eq!(found(html, absent), None, "{absent:?}");
        }
    }

    #[test]
    fn a_whole_word_wins_over_a_part_of_one_and_the_exact_spelling_over_another() {
        let text = text("<p>Started. Art and art.");
        assert_eq!(text.locate(&TextQuote::bare("art")), Some(point(0, 17)..point(0, 20)));
    }

    #[test]
    fn the_surroundings_choose_among_repeats_after_an_edit() {
        let before = text("<p>At dawn the tide turns slowly.<p>At dusk the tide turns fast.");
        let quote = before.quote(point(1, 7)..point(1, 23)).unwrap();
        assert_eq!(quote.text, "the tide turns");
        let after = text(
            "<h2>Update</h2><p>At noon the tide turns twice.<p>At dawn the tide turns slowly. At dusk\
             <p>the tide<p>turns fast!",
        );
        assert_eq!(after.locate(&quote), Some(point(3, 0)..point(4, 5)));
    }

    #[test]
    fn a_short_word_does_not_move_to_another_sentence() {
        let before = text("<p>The old quay sank.<p>A new quay rose.");
        let quote = before.quote(point(0, 8)..point(0, 12)).unwrap();
        assert_eq!(text("<p>A new quay rose.").locate(&quote), None);
        assert!(text("<p>The old quay was lost.").locate(&quote).is_some());
    }

    #[test]
    fn raised_and_lowered_text_keeps_its_meaning_and_is_found_again() {
        for (html, written) in [
            ("<p>About 10<sup>2</sup> m of H<sub>2</sub>O", "About 10² m of H₂O"),
            ("<p>Built in 1999<sup>3,4</sup> on the 5<sup>th</sup>", "Built in 1999³,⁴ on the 5ᵗʰ"),
            (
                "<p>Sizes<table><tr><td>a<td>b<tr><td>c<td>2<sup>8</sup></table>",
                "Sizes\n\na\tb\nc\t2⁸",
            ),
            ("<p>Free <sub>for the first 30 days</sub>", "Free for the first 30 days"),
        ] {
            let text = text(html);
            let quote = text.quote(point(0, 0)..point(9, 0)).unwrap();
            assert_eq!(quote.text, written);
            assert_eq!(text.quote(text.locate(&quote).unwrap()), Some(quote));
        }
    }

    #[test]
    fn a_word_or_number_is_not_found_in_a_longer_one() {
        let before = text("<p>It cost 15 pounds and was legal then.");
        let after = text("<p>It cost 150 pounds and was illegal then.");
        for range in [point(0, 0)..point(0, 10), point(0, 26)..point(0, 37)] {
            assert_eq!(after.locate(&before.quote(range).unwrap()), None);
        }
        assert!(after.locate(&before.quote(point(0, 12)..point(0, 20)).unwrap()).is_some());
    }

    #[test]
    fn a_range_without_words_has_no_quote() {
        let text = text("<p>Tide<hr><p>Neap");
        assert_eq!(text.quote(point(0, 4)..point(2, 0)), None);
        assert_eq!(text.quote(point(2, 3)..point(0, 1)), None);
        assert_eq!(text.quote(point(0, 2)..point(9, 9)).unwrap().text, "de\n\nNeap");
    }
}
