//! Writes an article as plain text, for the clipboard and the terminal.

use crate::model::{Block, ContainerKind, Content, EmbedSource, Image, Link, Script, Span};
use crate::parse::maths;

pub fn plain_text(blocks: &[Block]) -> String {
    written(blocks, LinkAddresses::Omitted)
}

/// Writes the blocks as plain text in which each link is followed by its address.
pub fn text_with_links(blocks: &[Block]) -> String {
    written(blocks, LinkAddresses::Shown)
}

#[derive(Clone, Copy, PartialEq)]
enum LinkAddresses {
    Shown,
    Omitted,
}

fn written(blocks: &[Block], addresses: LinkAddresses) -> String {
    let mut text = String::new();
    let mut previous: Option<&Block> = None;
    for block in blocks {
        let words = words(&block.content, addresses);
        if words.is_empty() {
            continue;
        }
        let shared = previous.map_or(0, |previous| block.depth_shared_with(previous));
        let in_list = block.within[..shared].iter().any(|one| one.kind == ContainerKind::List);
        if previous.is_some() && !block.continues {
            text.push('\n');
            if !in_list {
                text += margin(block, shared, shared).trim_end();
                text.push('\n');
            }
        } else if block.continues && matches!(block.content, Content::Table(_)) {
            text.push('\n');
        }
        for (index, line) in words.split_inclusive('\n').enumerate() {
            if text.is_empty() || text.ends_with('\n') {
                let depth = block.within.len();
                text += &margin(block, depth, if index == 0 { shared } else { depth });
            }
            text += line;
        }
        previous = Some(block);
    }
    text
}

fn line(spans: &[Span], addresses: LinkAddresses) -> String {
    let mut text = String::new();
    // Without marks, a wiki's deleted and inserted words would read as one sentence.
    let is_revision = spans.iter().any(|span| span.style.struck)
        && spans.iter().any(|span| span.style.underlined);
    let mut follows_mark = false;
    for run in spans.chunk_by(|a, b| a.link == b.link) {
        // Without a space, the marks of footnotes 2 and 3 would read as 23.
        let is_mark = run[0].link.is_some()
            && run.iter().all(|span| {
                span.style.script == Some(Script::Super)
                    && span.text.chars().all(char::is_alphanumeric)
            });
        if is_mark && follows_mark {
            text.push(' ');
        }
        follows_mark = is_mark;
        let start = text.len();
        for span in run {
            let shifted = span.style.script.and_then(|script| maths::script(&span.text, script));
            let [opening, closing] = match span.style {
                style if is_revision && style.struck => ["[-", "-]"],
                style if is_revision && style.underlined => ["{+", "+}"],
                _ => ["", ""],
            };
            text.extend([opening, shifted.as_ref().unwrap_or(&span.text), closing]);
        }
        if addresses == LinkAddresses::Shown
            && let Some(Link::Away(url)) = &run[0].link
        {
            let end = text.trim_end().len().max(start);
            if text[start..end].trim_end_matches('/') != url.as_str().trim_end_matches('/') {
                text.insert_str(end, &format!(" <{url}>"));
            }
        }
    }
    text
}

fn words(content: &Content, addresses: LinkAddresses) -> String {
    match content {
        Content::Text(_, spans) => line(spans, addresses),
        Content::Image(Image { alt, title, .. }) => {
            let alt = (!alt.is_empty() && alt != title).then(|| format!("[{alt}]"));
            let title = (!title.is_empty()).then(|| format!("[{title}]"));
            alt.into_iter().chain(title).collect::<Vec<_>>().join("\n")
        }
        // The terminal lists enclosures separately, below the text.
        Content::Embed(embed)
            if embed.source == EmbedSource::Enclosure && addresses == LinkAddresses::Omitted =>
        {
            if embed.title.is_empty() {
                String::new()
            } else {
                format!("[{}]", embed.title)
            }
        }
        Content::Embed(embed) => format!("{} <{}>", embed.title, embed.url).trim_start().to_owned(),
        Content::Table(table) => {
            let rows = table.rows.iter().map(|row| {
                let cells = row.iter().map(|cell| {
                    line(&cell.spans, addresses).replace('\n', " ") + &"\t".repeat(cell.columns)
                });
                cells.collect::<String>().trim_end_matches('\t').to_owned()
            });
            rows.collect::<Vec<_>>().join("\n")
        }
        Content::Rule => "* * *".to_owned(),
    }
}

/// Returns the margin that the first `depth` containers put before a line. The first `begun` of
/// them have already had their list markers.
fn margin(block: &Block, depth: usize, begun: usize) -> String {
    let margins = block.within[..depth].iter().enumerate().map(|(level, one)| match one.kind {
        ContainerKind::Quote => "> ".to_owned(),
        ContainerKind::Item(marker) if level >= begun => marker.label() + " ",
        ContainerKind::Item(marker) => " ".repeat(marker.label().chars().count() + 1),
        ContainerKind::Definition => "  ".to_owned(),
        ContainerKind::List | ContainerKind::Footnotes | ContainerKind::Details { .. } => {
            String::new()
        }
    });
    margins.collect()
}
