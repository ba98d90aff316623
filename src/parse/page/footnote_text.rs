//! Cuts a footnote out of its article, without its number and its links back to the text.

use std::ops::Range;

use super::footnotes::{FootnoteMark, after_label, bare_label, is_label};
use crate::model::{Block, ContainerKind, Content, Link, Span, Table, TextRole, unstyled};

const RETURN_ARROWS: [char; 6] = ['↩', '↵', '⤴', '⏎', '↑', '⮐'];
/// A note is cut off after this many blocks, since all of it is laid out at once.
const MOST_BLOCKS: usize = 60;

#[derive(Debug, Clone, PartialEq)]
pub struct Footnote {
    pub blocks: Vec<Block>,
    /// This holds, for each of `blocks`, the index of the article's block that it came from.
    pub origins: Vec<usize>,
}

/// Returns the note of one of the article's `marks`, unless it is empty.
pub fn footnote(blocks: &[Block], marks: &[FootnoteMark], mark: &FootnoteMark) -> Option<Footnote> {
    let target = mark.link.target;
    let extent = Extent::of(blocks, marks, target)?;
    let mut note = Footnote { blocks: Vec::new(), origins: Vec::new() };
    for (index, block) in blocks.iter().enumerate().take(extent.end).skip(target) {
        let mut block = block.clone();
        block.within.drain(..extent.depth.min(block.within.len()));
        block.within.retain(|around| around.kind != ContainerKind::Definition);
        let mut is_last = false;
        if index == target && !extent.is_list_item {
            match &mut block.content {
                Content::Text(_, spans) => {
                    let lines = own_lines(spans, marks, mark);
                    is_last = lines.end < unstyled(spans).len();
                    *spans = without_label(slice(spans, lines), &mark.label);
                }
                Content::Table(table) => {
                    is_last = true;
                    if let Some(spans) = own_row(table, &mark.label) {
                        block.content = Content::Text(TextRole::Paragraph, spans);
                    }
                }
                _ => {}
            }
        }
        let mut is_blank = false;
        if let Content::Text(role, spans) = &mut block.content
            && *role != TextRole::Code
        {
            *spans = without_ways_back(spans, marks, target);
            is_blank = unstyled(spans).chars().all(|c| c.is_whitespace() || "[](),.".contains(c));
        }
        if !is_blank {
            note.blocks.push(block);
            note.origins.push(index);
        }
        if is_last {
            break;
        }
    }
    (!note.blocks.is_empty()).then_some(note)
}

/// This says how far a note reaches.
struct Extent {
    end: usize,
    /// This many containers lie around the whole note.
    depth: usize,
    is_list_item: bool,
}

impl Extent {
    fn of(blocks: &[Block], marks: &[FootnoteMark], target: usize) -> Option<Self> {
        let opening = blocks.get(target)?;
        let shared = blocks[..target].last().map_or(0, |above| opening.depth_shared_with(above));
        let mut kinds = opening.within.iter().map(|around| around.kind).enumerate();
        let item = kinds
            .clone()
            .find(|(depth, kind)| *depth >= shared && matches!(kind, ContainerKind::Item(_)));
        let notes = kinds.rfind(|(_, kind)| *kind == ContainerKind::Footnotes);
        let depth = item.or(notes).map_or(opening.within.len(), |(depth, _)| depth + 1);
        let starts_something_else = |index: usize| match &blocks[index].content {
            _ if marks.iter().any(|mark| mark.link.target == index) => true,
            _ if ends_with_arrow(&blocks[index - 1]) => true,
            Content::Rule | Content::Text(TextRole::Heading(_), _) => true,
            // A note that nothing refers to is known only by its number.
            Content::Text(_, spans) => {
                let text = unstyled(spans);
                let label = text.strip_prefix('[').and_then(|rest| rest.split_once(']'));
                label.is_some_and(|(label, _)| is_label(label))
            }
            _ => false,
        };
        let limit = blocks.len().min(target + MOST_BLOCKS);
        let end = (target + 1..limit).find(|index| {
            blocks[*index].depth_shared_with(opening) < depth
                || item.is_none() && starts_something_else(*index)
        });
        Some(Self { end: end.unwrap_or(limit), depth, is_list_item: item.is_some() })
    }
}

fn is_arrow(span: &Span) -> bool {
    span.link.is_some() && span.text.trim_start().starts_with(RETURN_ARROWS)
}

fn ends_with_arrow(block: &Block) -> bool {
    matches!(&block.content, Content::Text(_, spans) if spans.len() > 1 && spans.last().is_some_and(is_arrow))
}

/// Returns the bytes of the mark's own note, in a paragraph that may have several, one to a line.
fn own_lines(spans: &[Span], marks: &[FootnoteMark], mark: &FootnoteMark) -> Range<usize> {
    let text = unstyled(spans);
    let mut starts = std::iter::once(0).chain(text.match_indices('\n').map(|(at, _)| at + 1));
    let has_label = |start: usize, label: &str| after_label(&text[start..], label).is_some();
    let Some(start) = starts.find(|start| has_label(*start, &mark.label)) else {
        return 0..text.len();
    };
    let neighbours = || marks.iter().filter(|other| other.link.target == mark.link.target);
    let end = starts.find(|start| neighbours().any(|other| has_label(*start, &other.label)));
    start..end.unwrap_or(text.len())
}

/// Returns the text of the row that starts with the label, in a table that has a row for each note.
fn own_row(table: &Table, label: &str) -> Option<Vec<Span>> {
    let mut rows = table.rows.iter().filter_map(|cells| cells.split_first());
    let (_, rest) = rows.find(|(first, _)| bare_label(&unstyled(&first.spans)) == label)?;
    Some(rest.iter().flat_map(|cell| cell.spans.clone()).collect())
}

fn without_label(spans: Vec<Span>, label: &str) -> Vec<Span> {
    let text = unstyled(&spans);
    // A raised number needs no space after it.
    let own_span = spans.first().filter(|first| bare_label(&first.text) == label);
    let start = after_label(&text, label).map(|rest| text.len() - rest.len());
    match start.or(own_span.map(|first| first.text.len())) {
        Some(start) => slice(&spans, start..text.len()),
        None => spans,
    }
}

fn without_ways_back(spans: &[Span], marks: &[FootnoteMark], target: usize) -> Vec<Span> {
    let leads_back = |span: &Span| {
        let Some(Link::Anchor(block)) = span.link else { return is_arrow(span) };
        let has_its_mark =
            marks.iter().any(|mark| mark.link.block == block && mark.link.target == target);
        let is_note = marks.iter().any(|mark| mark.link.target == block);
        has_its_mark || is_arrow(span) || !is_note && matches!(span.text.trim(), "^" | "back")
    };
    let kept: Vec<Span> = spans.iter().filter(|span| !leads_back(span)).cloned().collect();
    let text = unstyled(&kept);
    // MediaWiki starts a note with a caret that is no link when several marks lead to it.
    let rest = text.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, '^' | '↑'));
    let start = text.len() - rest.len();
    let rest = rest.trim_end();
    let rest = rest.strip_suffix("[]").or(rest.strip_suffix("()")).unwrap_or(rest).trim_end();
    slice(&kept, start..start + rest.len())
}

/// Returns the part of the spans that has these bytes of their text.
fn slice(spans: &[Span], bytes: Range<usize>) -> Vec<Span> {
    let mut start = 0;
    let mut kept = Vec::new();
    for span in spans {
        let end = start + span.text.len();
        let own = bytes.start.clamp(start, end) - start..bytes.end.clamp(start, end) - start;
        if !own.is_empty() {
            kept.push(Span { text: span.text[own].to_owned(), ..span.clone() });
        }
        start = end;
    }
    kept
}
