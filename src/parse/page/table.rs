//! Reads tables of data. A table that only lays a page out is read as ordinary blocks.

use std::sync::Arc;

use dom_query::NodeRef;

use super::{
    attribute,
    builder::{Inherited, Placement},
    media::{self, ICON_IN_TABLE_PIXELS},
    walk::{HtmlWalk, is_hidden},
};
use crate::model::{
    Block, Cell, ColumnMeasurements, Content, Embed, Image, Link, Marker, Span, Table, is_web,
    unstyled,
};

const MAX_COLUMNS: usize = 32;
/// A table with a cell longer than this is taken for layout, since such a cell is a column of text.
const MAX_CELL_BYTES: usize = 2000;
const CELLS_PER_BLOCK: usize = 120;

/// A cell's element and the number of columns that it spans. A gap has no element.
type GridCell<'a> = (Option<NodeRef<'a>>, usize);

pub fn read(walk: &mut HtmlWalk<'_>, table: &NodeRef<'_>, context: &Inherited) {
    let Some((grid, width)) = holds_data(table).then(|| grid(table)).flatten() else {
        return walk.children(table, context);
    };
    let mut rows = Vec::new();
    for slots in grid {
        let row: Vec<_> = slots.into_iter().map(|slot| cell(walk, slot, context)).collect();
        if row.iter().any(|cell| !cell.spans.is_empty()) {
            rows.push(row);
        }
    }
    let columns = measure(&rows, width);
    let spans = rows.iter().flatten().flat_map(|cell| &cell.spans);
    let right_to_left = walk.out.direction(context.right_to_left, spans);
    for (index, rows) in rows.chunks(CELLS_PER_BLOCK / width).enumerate() {
        let piece = Table { columns: columns.clone(), rows: rows.to_vec() };
        walk.out.place(Content::Table(piece), Placement { right_to_left, continues: index > 0 });
    }
    for caption in table.children_it(false).filter(|child| child.has_name("caption")) {
        walk.node(&caption, context, Marker::Bullet);
    }
}

fn holds_data(table: &NodeRef<'_>) -> bool {
    let has = |names: &[&str]| {
        table.descendants_it().any(|node| names.iter().any(|name| node.has_name(name)))
    };
    &*table.attr_or("role", "") != "presentation"
        && !has(&["table", "pre", "blockquote", "h1", "h2", "h3"])
        && (has(&["th"]) || !has(&["iframe", "video"]) && has_only_icons(table))
}

/// Tells whether the table's images, if any, only decorate its cells. An image of no stated size is
/// taken to do so in a table with a column of numbers.
fn has_only_icons(table: &NodeRef<'_>) -> bool {
    let named = |name| table.descendants().into_iter().filter(move |node| node.has_name(name));
    let sizes: Vec<_> = named("img").map(|image| media::is_icon(&image)).collect();
    if sizes.is_empty() {
        return true;
    }
    let rows = named("tr").count();
    let numbers = named("td").filter(|cell| is_number(&cell.text())).count();
    let has_figures = numbers >= 2 && numbers + 1 >= rows;
    rows > 1 && sizes.into_iter().all(|is_icon| is_icon.unwrap_or(has_figures))
}

/// Returns the rows, each filled out to the table's width, and that width.
fn grid<'a>(table: &NodeRef<'a>) -> Option<(Vec<Vec<GridCell<'a>>>, usize)> {
    let extent = |cell: &NodeRef<'_>, name| {
        attribute(cell, name).and_then(|value| value.parse().ok()).unwrap_or(1_usize).max(1)
    };
    // This holds, for each column, the first row that no cell from above reaches into.
    let mut free_from = [0; MAX_COLUMNS];
    let mut rows = Vec::new();
    let mut width = 0;
    let shown = table.descendants_it().filter(|node| node.has_name("tr") && !is_hidden(node, "tr"));
    for (index, row) in shown.enumerate() {
        let mut slots = Vec::new();
        let mut column = 0;
        for cell in row.children_it(false).filter(|n| n.has_name("td") || n.has_name("th")) {
            while *free_from.get(column)? > index {
                slots.push((None, 1));
                column += 1;
            }
            if cell.text().len() > MAX_CELL_BYTES {
                return None;
            }
            let span = extent(&cell, "colspan").min(MAX_COLUMNS - column);
            free_from[column..column + span].fill(index.saturating_add(extent(&cell, "rowspan")));
            slots.push((Some(cell), span));
            // `colspan="99"` means "to the end", and adds no columns.
            width = width.max(column + 1);
            column += span;
        }
        rows.push(slots);
    }
    for slots in &mut rows {
        let mut left = width;
        for (_, span) in slots.iter_mut() {
            *span = left.min(*span);
            left -= *span;
        }
        if left > 0 {
            slots.push((None, left));
        }
    }
    (width > 1).then_some((rows, width))
}

fn cell(walk: &mut HtmlWalk<'_>, (node, columns): GridCell<'_>, context: &Inherited) -> Cell {
    walk.out.start_cell();
    if let Some(node) = &node {
        if let Some(row) = node.parent() {
            walk.mark_anchors(&row);
        }
        walk.node(node, context, Marker::Bullet);
    }
    let mut blocks = walk.out.end_cell();
    if !blocks.iter().all(is_decoration) {
        blocks.retain(|block| !is_decoration(block));
    }
    let lines = blocks.into_iter().map(as_line).filter(|line| !line.is_empty());
    let spans = lines.collect::<Vec<_>>().join(&Span { text: "\n".to_owned(), ..Span::default() });
    Cell { spans, columns, is_header: node.is_some_and(|node| node.has_name("th")) }
}

/// Tells whether the block is an icon that says nothing and leads nowhere.
fn is_decoration(block: &Block) -> bool {
    let Content::Image(image) = &block.content else { return false };
    image.alt.is_empty()
        && image.link.is_none()
        && image.width.max(image.height).is_some_and(|side| side <= ICON_IN_TABLE_PIXELS)
}

/// Turns a block into a line of a cell. A cell holds only text, so an image becomes a link.
fn as_line(block: Block) -> Vec<Span> {
    let labelled = |label: String, link| {
        let text = if label.is_empty() { "↗".to_owned() } else { label };
        vec![Span { text, link, ..Span::default() }]
    };
    match block.content {
        Content::Text(_, spans) => spans,
        Content::Image(Image { alt, link: link @ Some(_), .. }) => labelled(alt, link),
        Content::Image(Image { url, alt: label, .. })
        | Content::Embed(Embed { url, title: label, .. }) => {
            labelled(label, is_web(&url).then(|| Link::Away(Arc::new(url))))
        }
        Content::Table(_) | Content::Rule => Vec::new(),
    }
}

fn measure(rows: &[Vec<Cell>], width: usize) -> Vec<ColumnMeasurements> {
    let is_wide = |c: char| c >= '\u{2e80}';
    let length = |text: &str| text.chars().map(|c| 1 + usize::from(is_wide(c))).sum::<usize>();
    let mut columns = vec![ColumnMeasurements::default(); width];
    // This counts, for each column, the cells that are numbers less those that are not.
    let mut numbers = vec![0_isize; width];
    for row in rows {
        let mut index = 0;
        for cell in row {
            if cell.columns == 1 && !cell.spans.is_empty() {
                let text = unstyled(&cell.spans);
                let words = text.split(|c| matches!(c, ' ' | '\n') || is_wide(c));
                let column = &mut columns[index];
                if cell.is_header {
                    column.widest_header_word =
                        words.clone().map(bold_length).fold(column.widest_header_word, usize::max);
                }
                column.longest_word = words.map(length).fold(column.longest_word, usize::max);
                column.longest_line =
                    text.lines().map(length).fold(column.longest_line, usize::max);
                if !cell.is_header {
                    numbers[index] += if is_number(&text) { 1 } else { -1 };
                }
            }
            index += cell.columns;
        }
    }
    for (column, numbers) in columns.iter_mut().zip(numbers).skip(1) {
        column.is_numeric = numbers > 0;
    }
    columns
}

/// Estimates the width of a word in bold type, counted in ordinary letters.
fn bold_length(word: &str) -> usize {
    let tenths = word.chars().map(|c| match c {
        'M' | 'W' | 'm' | 'w' | '%' | '@' | 'Ш' | 'Щ' | 'Ж' | 'Ю' | 'ш' | 'щ' | 'ж' | 'ю' => {
            18
        }
        'i' | 'j' | 'l' | 'I' | '.' | ',' | '\'' => 6,
        'f' | 'r' | 't' => 8,
        _ if c.is_uppercase() => 14,
        _ => 12,
    });
    tenths.sum::<usize>().div_ceil(10)
}

/// Tells whether `text` is digits with at most a sign, a currency or a short unit.
fn is_number(text: &str) -> bool {
    let figure = text.trim_start_matches(|c: char| !c.is_alphanumeric());
    figure.starts_with(|c: char| c.is_ascii_digit())
        && figure.chars().filter(|c| c.is_alphabetic()).count() <= 2
}
