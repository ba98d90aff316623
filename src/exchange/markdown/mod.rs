//! Writes blocks as Markdown, with tables and struck text as GitHub has them. Text never becomes
//! markup.

mod inline;
#[cfg(test)]
mod tests;

use self::inline::{LineContext, address, escape_line_start, escaped, fence, line, linked};
use crate::model::{
    Block, ContainerKind, Content, Image, Link, Marker, Role, Span, Table, unstyled,
};

pub fn write(blocks: &[Block]) -> String {
    nested(blocks, 0).join("\n\n")
}

fn nested(blocks: &[Block], depth: usize) -> Vec<String> {
    let belong_together = |a: &Block, b: &Block| match b.within.get(depth) {
        Some(container) => a.within.get(depth) == Some(container),
        None => b.continues,
    };
    let parts = blocks.chunk_by(belong_together).map(|group| {
        let Some(container) = group[0].within.get(depth) else { return pieces(group) };
        let parts = nested(group, depth + 1);
        let is_tight = container.kind == ContainerKind::List
            && !parts.iter().any(|part| part.contains("\n\n"));
        let inner = parts.join(if is_tight { "\n" } else { "\n\n" });
        match container.kind {
            ContainerKind::Quote => indented(&inner, "> ", "> "),
            ContainerKind::Item(marker) => {
                let label = if let Marker::Number(number @ 0..) = marker {
                    format!("{number}. ")
                } else {
                    "- ".into()
                };
                indented(&inner, &label, &" ".repeat(label.len()))
            }
            _ => inner,
        }
    });
    parts.filter(|part| !part.is_empty()).collect()
}

fn indented(text: &str, first: &str, others: &str) -> String {
    let lines = text.lines().enumerate().map(|(at, line)| {
        let margin = if at == 0 { first } else { others };
        if line.is_empty() { margin.trim_end().to_owned() } else { format!("{margin}{line}") }
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// Writes one block together with the blocks that continue it.
fn pieces(blocks: &[Block]) -> String {
    let spans = blocks.iter().flat_map(|block| {
        if let Content::Text(_, spans) = &block.content { &spans[..] } else { &[] }
    });
    let mut spans: Vec<Span> = spans.cloned().collect();
    match &blocks[0].content {
        Content::Text(Role::Code, _) => {
            let code = unstyled(&spans);
            let fence = fence(&code, 3);
            format!("{fence}\n{}\n{fence}", code.trim_end_matches('\n'))
        }
        Content::Text(Role::Heading(level), _) => {
            let mut words = line(&spans, LineContext::Heading).trim().to_owned();
            // A number sign at the end would be taken for the heading's closing sign.
            if words.ends_with('#') {
                words.insert(words.len() - 1, '\\');
            }
            format!("{} {words}", "#".repeat((*level).into()))
        }
        Content::Text(role, _) => {
            for span in &mut spans {
                span.style.bold |= matches!(role, Role::Term | Role::Summary);
            }
            let text = line(&spans, LineContext::Paragraph);
            text.trim().lines().map(escape_line_start).collect::<Vec<_>>().join("\\\n")
        }
        Content::Image(image) => match &image.link {
            Some(Link::Away(url)) => linked(url, &picture(image)),
            Some(Link::Anchor(_)) | None => picture(image),
        },
        Content::Embed(embed) => {
            let label = if embed.title.is_empty() { embed.url.as_str() } else { &embed.title };
            format!("[{}]({})", escaped(label), address(&embed.url))
        }
        Content::Table(_) => table(blocks.iter().filter_map(|block| {
            if let Content::Table(table) = &block.content { Some(table) } else { None }
        })),
        Content::Rule => "---".into(),
    }
}

fn picture(Image { url, alt, title, .. }: &Image) -> String {
    let title = if title.is_empty() {
        String::new()
    } else {
        format!(" \"{}\"", escaped(title).replace('"', "\\\""))
    };
    format!("![{}]({}{title})", escaped(alt), address(url)).replace('\n', " ")
}

fn table<'a>(pieces: impl Iterator<Item = &'a Table>) -> String {
    let mut lines = Vec::new();
    for table in pieces {
        for row in &table.rows {
            let cells = row.iter().map(|cell| {
                format!(" {} {}", line(&cell.spans, LineContext::Cell), "|".repeat(cell.columns))
            });
            lines.push(format!("|{}", cells.collect::<Vec<_>>().concat()));
            if lines.len() == 1 {
                lines.push(format!("|{}", "---|".repeat(table.columns.len())));
            }
        }
    }
    lines.join("\n")
}
