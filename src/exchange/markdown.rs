//! Blocks as Markdown, with tables and struck text as GitHub has them. Text never becomes markup.

use url::Url;

use super::entry::without_login;
use crate::{
    model::{
        Block, ContainerKind, Content, Image, Link, Marker, Role, Span, SpanStyle, Table, unstyled,
    },
    parse::maths,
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

/// One block, and those that continue it.
fn pieces(blocks: &[Block]) -> String {
    let spans = blocks.iter().flat_map(|block| {
        if let Content::Text(_, spans) = &block.content { &spans[..] } else { &[] }
    });
    let spans: Vec<Span> = spans.cloned().collect();
    match &blocks[0].content {
        Content::Text(Role::Code, _) => {
            let code = unstyled(&spans);
            let fence = fence(&code, 3);
            format!("{fence}\n{}\n{fence}", code.trim_end_matches('\n'))
        }
        Content::Text(Role::Heading(level), _) => {
            format!("{} {}", "#".repeat((*level).into()), line(&spans, " "))
        }
        Content::Text(Role::Term | Role::Summary, _) => {
            around(&escaped(&unstyled(&spans).replace('\n', " ")), "**", "**")
        }
        Content::Text(..) => {
            line(&spans, "\n").lines().map(plain_start).collect::<Vec<_>>().join("\\\n")
        }
        Content::Image(image) => linked(image.link.as_ref(), picture(image)),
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
            let cells = row
                .iter()
                .map(|cell| format!(" {} {}", line(&cell.spans, " "), "|".repeat(cell.columns)));
            lines.push(format!("|{}", cells.collect::<Vec<_>>().concat()));
            if lines.len() == 1 {
                lines.push(format!("|{}", "---|".repeat(table.columns.len())));
            }
        }
    }
    lines.join("\n")
}

fn line(spans: &[Span], line_break: &str) -> String {
    let styled = |span: &Span| {
        let SpanStyle { bold, italic, code, struck, script, .. } = span.style;
        let text = script
            .and_then(|script| maths::script(&span.text, script))
            .unwrap_or_else(|| span.text.clone());
        let mut text = if code {
            let (fence, gap) = (fence(&text, 1), if text.contains('`') { " " } else { "" });
            around(&text.replace('\n', " "), &format!("{fence}{gap}"), &format!("{gap}{fence}"))
        } else {
            escaped(&text).replace('\n', line_break)
        };
        for (sign, applies) in [("*", italic), ("**", bold), ("~~", struck)] {
            if applies {
                text = around(&text, sign, sign);
            }
        }
        text
    };
    let runs = spans.chunk_by(|a, b| a.link == b.link);
    runs.map(|run| linked(run[0].link.as_ref(), run.iter().map(styled).collect())).collect()
}

fn linked(target: Option<&Link>, text: String) -> String {
    match target {
        Some(Link::Away(url)) => around(&text, "[", &format!("]({})", address(url))),
        Some(Link::Anchor(_)) | None => text,
    }
}

/// Signs count only right beside the words.
fn around(text: &str, opening: &str, closing: &str) -> String {
    let (words, start) = (text.trim(), text.len() - text.trim_start().len());
    if words.is_empty() {
        return text.into();
    }
    format!("{}{opening}{words}{closing}{}", &text[..start], &text[start + words.len()..])
}

/// More backticks than the code has in a row.
fn fence(code: &str, least: usize) -> String {
    let longest = code.split(|letter| letter != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(least.max(longest + 1))
}

fn address(url: &Url) -> String {
    let signs =
        [("(", "%28"), (")", "%29"), (" ", "%20"), ("\\", "%5C"), ("<", "%3C"), ("|", "%7C")];
    signs
        .iter()
        .fold(without_login(url).to_string(), |address, (sign, code)| address.replace(sign, code))
}

fn escaped(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for (at, letter) in text.char_indices() {
        let opens_entity =
            letter == '&' && text[at + 1..].starts_with(|next: char| !next.is_whitespace());
        if "\\`*_[]<>|~".contains(letter) || opens_entity {
            escaped.push('\\');
        }
        escaped.push(letter);
    }
    escaped
}

/// A line that would start a heading, a list or a rule is escaped.
fn plain_start(line: &str) -> String {
    let line = line.trim_start();
    let (number, rest) =
        line.split_at(line.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(0));
    let is_markup = if number.is_empty() {
        rest.starts_with(['#', '-', '+', '='])
    } else {
        rest.starts_with(". ") || rest.starts_with(") ")
    };
    if is_markup { format!("{number}\\{rest}") } else { line.into() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{model::Body, parse::page::blocks};

    fn markdown(html: &str) -> String {
        write(&blocks(&Body { html: html.into(), ..Body::default() }))
    }

    #[test]
    fn structure_and_styles_are_kept() {
        let html = "<h2>Tides</h2><p><b>High </b>at <a href='https://a.example/a_(b)'>six</a>, 2<sup>3</sup>.</p>\
            <ol><li>One<li>Two</ol><blockquote><p>A</p><pre>x\n```\n  y</pre></blockquote>\
            <table><tr><th>Day<th>Height<tr><td>Mon<td>5</table><img src='https://a.example/c.png' alt=Chart title='Say \"hi\"'>";
        let expected = "## Tides\n\n**High** at [six](https://a.example/a_%28b%29), 2³.\n\n1. One\n2. Two\n\n\
            > A\n>\n> ````\n> x\n> ```\n>   y\n> ````\n\n| **Day** | **Height** |\n|---|---|\n| Mon | 5 |\n\n\
            ![Chart](https://a.example/c.png \"Say \\\"hi\\\"\")";
        assert_eq!(markdown(html), expected);
    }

    #[test]
    fn text_does_not_become_markup() {
        let html = "<p># &lt;script&gt; [a](b) *c*<br>1. no list &amp;amp; so on</p>";
        assert_eq!(
            markdown(html),
            "\\# \\<script\\> \\[a\\](b) \\*c\\*\\\n1\\. no list \\&amp; so on"
        );
    }
}
