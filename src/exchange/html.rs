//! Writes blocks as HTML. Only what blocks can hold gets through, which leaves nothing that runs.

use url::Url;

use super::entry::without_login;
use crate::model::{
    Block, Container, ContainerKind, Content, FormulaPlacement, Image, Link, Marker, Script, Span,
    Table, TextRole, with_whole_formulas,
};

/// Escapes text for XML or HTML, in an attribute or not. What XML cannot hold is left out.
pub fn escaped(text: &str) -> String {
    let is_illegal = |c: char| {
        c.is_control() && !matches!(c, '\t' | '\n') || matches!(c, '\u{fffe}' | '\u{ffff}')
    };
    htmlize::escape_attribute(text.replace(is_illegal, "")).into_owned()
}

pub fn link(url: &Url, html: &str) -> String {
    format!("<a href=\"{}\">{html}</a>", escaped(without_login(url).as_str()))
}

pub fn write(blocks: &[Block]) -> String {
    nested(blocks, 0)
}

fn nested(blocks: &[Block], depth: usize) -> String {
    let groups = blocks.chunk_by(|a, b| a.within.get(depth) == b.within.get(depth));
    let parts = groups.map(|group| match group[0].within.get(depth) {
        Some(container) => contained(*container, group, depth),
        None => group.iter().map(block).collect(),
    });
    parts.collect()
}

fn contained(container: Container, blocks: &[Block], depth: usize) -> String {
    let inner = nested(blocks, depth + 1);
    let first = blocks[0].within.get(depth + 1).map(|item| item.kind);
    match (container.kind, first) {
        (ContainerKind::Quote, _) => format!("<blockquote>{inner}</blockquote>"),
        (ContainerKind::List, Some(ContainerKind::Item(Marker::Number(_)))) => {
            format!("<ol>{inner}</ol>")
        }
        (ContainerKind::List, Some(ContainerKind::Item(marker)))
            if let Some((numbering, _)) = marker.numbering() =>
        {
            format!("<ol type=\"{numbering}\">{inner}</ol>")
        }
        (ContainerKind::List, _) => format!("<ul>{inner}</ul>"),
        (ContainerKind::Item(marker), _) if let Some((_, number)) = marker.numbering() => {
            format!("<li value=\"{number}\">{inner}</li>")
        }
        (ContainerKind::Item(_), _) => format!("<li>{inner}</li>"),
        (ContainerKind::Definition, _) => format!("<dl><dd>{inner}</dd></dl>"),
        (ContainerKind::Details { is_open: true }, _) => format!("<details open>{inner}</details>"),
        (ContainerKind::Details { .. }, _) => format!("<details>{inner}</details>"),
        (ContainerKind::Footnotes, _) => format!("<div class=\"footnotes\">{inner}</div>"),
    }
}

fn block(block: &Block) -> String {
    if let Some(formula) = block.formula() {
        return format!("<p>{}</p>", formula.element(FormulaPlacement::Displayed));
    }
    let (tag, inner) = match &block.content {
        Content::Text(TextRole::Code, text) => ("pre".into(), spans(text, "\n")),
        Content::Text(TextRole::Heading(level), text) => (format!("h{level}"), spans(text, "<br>")),
        Content::Text(TextRole::Term, text) => {
            ("p".into(), format!("<b>{}</b>", spans(text, "<br>")))
        }
        Content::Text(TextRole::Summary, text) => ("summary".into(), spans(text, "<br>")),
        Content::Text(_, text) => ("p".into(), spans(text, "<br>")),
        Content::Image(image) => ("p".into(), linked(image.link.as_ref(), picture(image))),
        Content::Embed(embed) => {
            let host = embed.url.host_str().unwrap_or_default();
            let label = if embed.title.is_empty() { host } else { &embed.title };
            let still = embed.picture.clone().map(|url| picture(&Image::at(url)) + "<br>");
            ("p".into(), link(&embed.url, &(still.unwrap_or_default() + &escaped(label))))
        }
        Content::Table(table) => ("table".into(), rows(table)),
        Content::Rule => return "<hr>".to_owned(),
    };
    let direction = if block.right_to_left { " dir=\"rtl\"" } else { "" };
    format!("<{tag}{direction}>{inner}</{tag}>")
}

fn picture(image: &Image) -> String {
    let source = escaped(without_login(&image.url).as_str());
    let alt = escaped(&image.alt);
    match escaped(&image.title).as_str() {
        "" => format!("<img src=\"{source}\" alt=\"{alt}\">"),
        title => format!("<img src=\"{source}\" alt=\"{alt}\" title=\"{title}\">"),
    }
}

fn rows(table: &Table) -> String {
    let rows = table.rows.iter().map(|row| {
        let cells = row.iter().map(|cell| {
            let tag = if cell.is_header { "th" } else { "td" };
            format!("<{tag} colspan=\"{}\">{}</{tag}>", cell.columns, spans(&cell.spans, "<br>"))
        });
        format!("<tr>{}</tr>", cells.collect::<Vec<_>>().concat())
    });
    rows.collect::<Vec<_>>().concat()
}

fn spans(spans: &[Span], line_break: &str) -> String {
    let styled = |span: &Span| {
        let tags = [
            ("code", span.style.code),
            ("em", span.style.italic),
            ("strong", span.style.bold),
            ("s", span.style.struck),
            ("u", span.style.underlined),
            ("sup", span.style.script == Some(Script::Super)),
            ("sub", span.style.script == Some(Script::Sub)),
        ];
        let text = match &span.formula {
            Some(formula) => formula.element(FormulaPlacement::Inline),
            None => escaped(&span.text).replace('\n', line_break),
        };
        let tags = tags.into_iter().filter(|(_, applies)| *applies);
        tags.fold(text, |html, (tag, _)| format!("<{tag}>{html}</{tag}>"))
    };
    let spans = with_whole_formulas(spans);
    let runs = spans.chunk_by(|a, b| a.link == b.link);
    runs.map(|run| linked(run[0].link.as_ref(), run.iter().map(styled).collect())).collect()
}

fn linked(target: Option<&Link>, html: String) -> String {
    match target {
        Some(Link::Away(url)) => link(url, &html),
        Some(Link::Anchor(_) | Link::Moment(_)) | None => html,
    }
}
