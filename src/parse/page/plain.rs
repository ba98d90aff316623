//! An article as plain text, for the clipboard and the terminal.

use crate::model::{Block, ContainerKind, Content, unstyled};

pub fn plain_text(blocks: &[Block]) -> String {
    let mut text = String::new();
    let mut previous: Option<&Block> = None;
    for block in blocks {
        let words = words(&block.content);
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

fn words(content: &Content) -> String {
    match content {
        Content::Text(_, spans) => unstyled(spans),
        Content::Image(image) if image.alt.is_empty() => String::new(),
        Content::Image(image) => format!("[{}]", image.alt),
        Content::Embed(embed) => format!("{} <{}>", embed.title, embed.url).trim_start().to_owned(),
        Content::Table(table) => {
            let rows = table.rows.iter().map(|row| {
                let cells = row.iter().map(|cell| {
                    unstyled(&cell.spans).replace('\n', " ") + &"\t".repeat(cell.columns)
                });
                cells.collect::<String>().trim_end_matches('\t').to_owned()
            });
            rows.collect::<Vec<_>>().join("\n")
        }
        Content::Rule => "* * *".to_owned(),
    }
}

/// What the first `depth` containers put before a line. The first `begun` have had their markers.
fn margin(block: &Block, depth: usize, begun: usize) -> String {
    let margins = block.within[..depth].iter().enumerate().map(|(level, one)| match one.kind {
        ContainerKind::Quote => "> ".to_owned(),
        ContainerKind::Item(marker) if level >= begun => marker.label() + " ",
        ContainerKind::Item(marker) => " ".repeat(marker.label().chars().count() + 1),
        ContainerKind::Definition => "  ".to_owned(),
        ContainerKind::List | ContainerKind::Footnotes => String::new(),
    });
    margins.collect()
}
