//! This module finds the matches of a search in an article.

use crate::{
    model::{Block, Content, MatchFinder, Span, TextRole},
    parse::maths,
};

/// Returns the index of the block of each match, in order. These must be the same matches that the
/// paragraphs highlight.
pub fn matches(blocks: &[Block], finder: &MatchFinder) -> Vec<usize> {
    let in_text = |text: &str| text.lines().map(|line| finder.find(line).len()).sum();
    let in_spans = |spans: &[Span]| {
        let drawn = |span: &Span| {
            span.style
                .script
                .and_then(|script| maths::script(&span.text, script))
                .unwrap_or_else(|| span.text.clone())
        };
        in_text(&spans.iter().map(drawn).collect::<String>())
    };
    let count = |block: &Block| match &block.content {
        Content::Text(TextRole::Summary, _) | Content::Embed(_) | Content::Rule => 0,
        Content::Text(_, spans) => in_spans(spans),
        Content::Image(image) => in_text(&image.title),
        Content::Table(table) => {
            table.rows.iter().flatten().map(|cell| in_spans(&cell.spans)).sum()
        }
    };
    blocks
        .iter()
        .enumerate()
        .flat_map(|(index, block)| std::iter::repeat_n(index, count(block)))
        .collect()
}
