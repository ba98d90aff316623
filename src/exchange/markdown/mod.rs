//! Writes blocks as Markdown, with tables and struck text as GitHub has them. Text never becomes
//! markup.

mod inline;
#[cfg(test)]
mod tests;

use std::mem::{Discriminant, discriminant};

use self::inline::{LineContext, address, escape_line_start, escaped, fence, line, linked};
use crate::model::{
    Block, ContainerKind, Content, FormulaPlacement, Image, Link, Marker, Span, Table, TextRole,
    unstyled,
};

pub fn write(blocks: &[Block]) -> String {
    nested(blocks, 0).join("\n\n")
}

/// An empty comment ends a list, which would otherwise take in the one that follows it.
const LIST_END: &str = "<!-- -->";

/// Splits blocks into the containers and the whole paragraphs that they form at this depth.
fn groups(blocks: &[Block], depth: usize) -> impl Iterator<Item = &[Block]> {
    blocks.chunk_by(move |a, b| match b.within.get(depth) {
        Some(container) => a.within.get(depth) == Some(container),
        None => b.continues,
    })
}

fn nested(blocks: &[Block], depth: usize) -> Vec<String> {
    let mut parts = Vec::new();
    let mut open_list = None;
    for group in groups(blocks, depth) {
        let part = written(group, depth);
        if part.is_empty() {
            continue;
        }
        let is_item = marker_at(&group[0], depth).is_some();
        if !is_item && open_list.is_some() && open_list == list_kind(&group[0], depth) {
            parts.push(LIST_END.to_owned());
        }
        open_list = group.last().and_then(|last| list_kind(last, depth));
        parts.push(part);
    }
    parts
}

fn written(group: &[Block], depth: usize) -> String {
    let Some(container) = group[0].within.get(depth) else { return pieces(group) };
    if container.kind == ContainerKind::List && !counts_plainly(group, depth + 1) {
        return html_list(group, depth + 1);
    }
    let parts = nested(group, depth + 1);
    let is_tight =
        container.kind == ContainerKind::List && !parts.iter().any(|part| part.contains("\n\n"));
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
}

fn marker_at(block: &Block, depth: usize) -> Option<Marker> {
    if let ContainerKind::Item(marker) = block.within.get(depth)?.kind {
        Some(marker)
    } else {
        None
    }
}

/// Returns the kind of marker of the outermost list that the block is in from this depth on, unless
/// a quote encloses that list.
fn list_kind(block: &Block, depth: usize) -> Option<Discriminant<Marker>> {
    let mut unquoted =
        (depth..block.within.len()).take_while(|at| block.within[*at].kind != ContainerKind::Quote);
    unquoted.find_map(|at| marker_at(block, at)).map(|marker| discriminant(&marker))
}

/// Tells whether Markdown can number these items, which it does only upwards and one at a time.
fn counts_plainly(items: &[Block], depth: usize) -> bool {
    let mut markers = groups(items, depth).filter_map(|item| marker_at(&item[0], depth));
    let mut expected = None;
    markers.all(|marker| match marker {
        Marker::Bullet => true,
        Marker::Number(number @ 0..1_000_000_000) => {
            expected.replace(number + 1).is_none_or(|expected| expected == number)
        }
        Marker::Number(_) | Marker::Letter(_) | Marker::LowerRoman(_) | Marker::UpperRoman(_) => {
            false
        }
    })
}

/// Writes a list with HTML tags that state each item's number or letter, around Markdown.
fn html_list(items: &[Block], depth: usize) -> String {
    let mut start = "<ol>".to_owned();
    let mut parts = Vec::new();
    for item in groups(items, depth) {
        let Some((numbering, value)) = marker_at(&item[0], depth).and_then(Marker::numbering)
        else {
            parts.push(format!("\n{}\n", written(item, depth)));
            continue;
        };
        if numbering != '1' {
            start = format!("<ol type=\"{numbering}\">");
        }
        let inner = nested(item, depth + 1).join("\n\n");
        parts.push(format!("<li value=\"{value}\">\n\n{inner}\n\n</li>"));
    }
    format!("{start}\n{}\n</ol>", parts.join("\n"))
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
    if let Some(formula) = blocks[0].formula() {
        return inline::formula(formula, FormulaPlacement::Displayed);
    }
    let spans = blocks.iter().flat_map(|block| {
        if let Content::Text(_, spans) = &block.content { &spans[..] } else { &[] }
    });
    let mut spans: Vec<Span> = spans.cloned().collect();
    match &blocks[0].content {
        Content::Text(TextRole::Code, _) => {
            let code = unstyled(&spans);
            let fence = fence(&code, 3);
            format!("{fence}\n{}\n{fence}", code.trim_end_matches('\n'))
        }
        Content::Text(TextRole::Heading(level), _) => {
            let mut words = line(&spans, LineContext::Heading).trim().to_owned();
            // A number sign at the end would be taken for the heading's closing sign.
            if words.ends_with('#') {
                words.insert(words.len() - 1, '\\');
            }
            format!("{} {words}", "#".repeat((*level).into()))
        }
        Content::Text(role, _) => {
            for span in &mut spans {
                span.style.bold |= matches!(role, TextRole::Term | TextRole::Summary);
            }
            let text = line(&spans, LineContext::Paragraph);
            text.trim().lines().map(escape_line_start).collect::<Vec<_>>().join("\\\n")
        }
        Content::Image(image) => match &image.link {
            Some(Link::Away(url)) => linked(url, &picture(image)),
            Some(Link::Anchor(_) | Link::Moment(_)) | None => picture(image),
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
