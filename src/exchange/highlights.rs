//! Writes highlights as quotations with their notes, for an article's file or for a file of their own.

use super::{
    article::{byline, line},
    markdown,
};
use crate::model::{Article, Block, Container, ContainerKind, Highlight, TextRole};

/// Returns a block for each run of lines that are not blank.
fn paragraphs(text: &str) -> Vec<Block> {
    let lines: Vec<&str> = text.lines().collect();
    let runs = lines.split(|words| words.trim().is_empty()).filter(|run| !run.is_empty());
    runs.map(|run| line(TextRole::Paragraph, &run.join("\n"), None)).collect()
}

/// Returns each highlight as a quotation, followed by its note.
fn quotations(highlights: &[Highlight]) -> Vec<Block> {
    let mut blocks = Vec::new();
    for (id, highlight) in highlights.iter().enumerate() {
        let within = vec![Container { id, kind: ContainerKind::Quote }];
        let quoted = paragraphs(highlight.text()).into_iter();
        blocks.extend(quoted.map(|block| Block { within: within.clone(), ..block }));
        blocks.extend(paragraphs(highlight.note.as_deref().unwrap_or_default()));
    }
    blocks
}

/// Returns the blocks that follow an article's text in its file, which are none without highlights.
pub fn highlights_section(heading: &str, highlights: &[Highlight]) -> Vec<Block> {
    if highlights.is_empty() {
        return Vec::new();
    }
    [vec![line(TextRole::Heading(2), heading, None)], quotations(highlights)].concat()
}

/// Writes Markdown with a section for each source, which is an article, the title of its feed and
/// its highlights.
pub fn write_highlights(heading: &str, sources: &[(Article, String, Vec<Highlight>)]) -> String {
    let mut blocks = vec![line(TextRole::Heading(1), heading, None)];
    for (article, feed, highlights) in sources {
        let title = &article.headline.title;
        blocks.push(line(TextRole::Heading(2), if title.is_empty() { feed } else { title }, None));
        blocks.extend(byline(article, feed));
        blocks.extend(quotations(highlights));
    }
    markdown::write(&blocks) + "\n"
}
