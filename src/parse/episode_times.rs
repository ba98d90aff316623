//! Turns the times in an episode's notes, such as `12:30`, into links to those moments.

use std::ops::Range;

use crate::model::{Block, Content, Link, Span, TextRole};

/// A time that one of these words follows is a time of day.
const CLOCK_WORDS: [&str; 16] = [
    "am", "pm", "a.m", "p.m", "uhr", "hod", "utc", "gmt", "cet", "cest", "bst", "est", "edt",
    "pst", "pdt", "o'clock",
];

/// Numbers after one of these names are a chapter and a verse, which the notes of sermons are full of.
const BIBLE_BOOKS: &str = "Genesis Exodus Leviticus Numbers Deuteronomy Joshua Judges Ruth Samuel \
    Kings Chronicles Ezra Nehemiah Esther Job Psalm Psalms Proverbs Ecclesiastes Isaiah Jeremiah \
    Lamentations Ezekiel Daniel Hosea Joel Amos Obadiah Jonah Micah Nahum Habakkuk Zephaniah Haggai \
    Zechariah Malachi Matthew Mark Luke John Acts Romans Corinthians Galatians Ephesians Philippians \
    Colossians Thessalonians Timothy Titus Philemon Hebrews James Peter Jude Revelation";

/// Links each time that lies within `seconds`, or every time if the length is unknown.
pub fn link_times(blocks: &mut [Block], seconds: Option<u32>) {
    let link = |spans: &mut Vec<Span>| {
        *spans = std::mem::take(spans).into_iter().flat_map(|span| split(span, seconds)).collect();
    };
    for block in blocks {
        match &mut block.content {
            Content::Text(role, spans) if *role != TextRole::Code => link(spans),
            Content::Table(table) => {
                table.rows.iter_mut().flatten().for_each(|cell| link(&mut cell.spans));
            }
            _ => {}
        }
    }
}

fn split(span: Span, length: Option<u32>) -> Vec<Span> {
    if span.link.is_some() || span.formula.is_some() || span.style.code {
        return vec![span];
    }
    let piece =
        |text: &str, link| Span { text: text.to_owned(), link, style: span.style, formula: None };
    let mut pieces = Vec::new();
    let mut rest = 0;
    for (range, seconds) in times(&span.text) {
        if length.is_none_or(|length| seconds < length) {
            pieces.push(piece(&span.text[rest..range.start], None));
            pieces.push(piece(&span.text[range.clone()], Some(Link::Moment(seconds))));
            rest = range.end;
        }
    }
    pieces.push(piece(&span.text[rest..], None));
    pieces.retain(|piece| !piece.text.is_empty());
    pieces
}

/// Finds each time in the text, with its number of seconds.
fn times(text: &str) -> Vec<(Range<usize>, u32)> {
    let mut found = Vec::new();
    let mut end = 0;
    while let Some(skipped) = text[end..].find(|letter: char| letter.is_ascii_digit()) {
        let start = end + skipped;
        let run = text[start..].split(|letter: char| !letter.is_ascii_digit() && letter != ':');
        let digits = run.into_iter().next().unwrap_or_default().trim_end_matches(':');
        end = start + digits.len();
        let is_in_a_word = text[..start].ends_with(|letter: char| letter.is_ascii_alphabetic())
            || text[end..].starts_with(|letter: char| letter.is_ascii_alphabetic());
        if let Some(seconds) = seconds(digits)
            && !is_in_a_word
            && !starts_with_clock_word(&text[end..])
            && !is_verse(&text[..start], digits)
        {
            found.push((start..end, seconds));
        }
    }
    found
}

/// Reads `M:SS` or `H:MM:SS`.
fn seconds(digits: &str) -> Option<u32> {
    let sixtieths = |field: &str| field.parse().ok().filter(|n: &u32| field.len() == 2 && *n < 60);
    let leading = |field: &str| field.parse::<u32>().ok().filter(|_| field.len() <= 3);
    match digits.split(':').collect::<Vec<_>>()[..] {
        [minutes, seconds] => Some(leading(minutes)? * 60 + sixtieths(seconds)?),
        [hours, minutes, seconds] => {
            Some(leading(hours)? * 3600 + sixtieths(minutes)? * 60 + sixtieths(seconds)?)
        }
        _ => None,
    }
}

/// A verse has no leading zero, which tells it from a speaker's time in a transcript, "John 03:05".
fn is_verse(before: &str, digits: &str) -> bool {
    let Some(before) = before.strip_suffix([' ', '\u{a0}']) else { return false };
    let word = before.rsplit(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default();
    digits.matches(':').count() == 1
        && !digits.split(':').any(|number| number.starts_with('0'))
        && BIBLE_BOOKS.split(' ').any(|book| book == word)
}

/// A word with one capital is taken for the start of a chapter's title, as in "12:30 Am I late?".
fn starts_with_clock_word(text: &str) -> bool {
    let word =
        text.trim_start_matches([' ', '\u{a0}', '\u{202f}']).split(char::is_whitespace).next();
    let word = word.unwrap_or_default().trim_end_matches(|letter: char| !letter.is_alphabetic());
    !matches!(word, "Am" | "Est")
        && CLOCK_WORDS.iter().any(|known| known.eq_ignore_ascii_case(word))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        model::{Body, unstyled},
        parse::page::blocks,
    };

    fn moments(html: &str, length: Option<u32>) -> Vec<(String, u32)> {
        let mut blocks = blocks(&Body { html: html.into(), ..Body::default() });
        let text_of = |block: &Block| match &block.content {
            Content::Text(_, spans) => spans.clone(),
            _ => Vec::new(),
        };
        let before: Vec<_> = blocks.iter().flat_map(text_of).collect();
        link_times(&mut blocks, length);
        let spans: Vec<_> = blocks.iter().flat_map(text_of).collect();
        assert_eq!(unstyled(&spans), unstyled(&before));
        let moment = |span: Span| match span.link {
            Some(Link::Moment(seconds)) => Some((span.text, seconds)),
            _ => None,
        };
        spans.into_iter().filter_map(moment).collect()
    }

    #[test]
    fn times_within_the_episode_become_links() {
        let notes =
            "<p>0:00 Hello<br>(12:30) Tides, 14:00–15:10: Am I late? <b>1:02:03</b> 75:00 2:00:00";
        let found = moments(notes, Some(7200));
        let seconds: Vec<_> = found.iter().map(|(_, seconds)| *seconds).collect();
        assert_eq!(seconds, [0, 750, 840, 910, 3723, 4500]);
        assert_eq!(found[4].0, "1:02:03");
        assert_eq!(moments("3:00:00 Am Meer", None), [("3:00:00".to_owned(), 10_800)]);
    }

    #[test]
    fn a_verse_is_not_a_time() {
        let notes =
            "<p>On John 3:16 (and Psalm 23:14-16).<p>John 03:16<p>Mark: 4:15<p>Letters 5:10";
        let found: Vec<_> = moments(notes, None).into_iter().map(|(text, _)| text).collect();
        assert_eq!(found, ["03:16", "4:15", "5:10"]);
    }

    #[test]
    fn other_numbers_with_colons_stay_text() {
        let notes = "<p>At 9:30 pm, 9:30am or 18:00 Uhr; 16:9, 4:75, 1:2:3:4, 2020-01-01T10:30, \
            <code>1:30</code> <a href='https://example.org/'>2:30</a></p><pre>3:30</pre>";
        assert_eq!(moments(notes, None), []);
    }
}
