//! This module draws tables, with columns as wide as their content needs and hairlines between the
//! rows.

use iced::{
    Element, Fill, Shrink, Size, Theme, border,
    widget::{
        Column, Row, container, responsive, scrollable,
        text::{Alignment, Wrapping},
    },
};

use super::{
    BodyStyle, Message,
    flow::{filled, mix},
    text::TextStyle,
    text_origin::TextOrigin,
};
use crate::model::{self, Cell, Table, TextPoint, TextRole};

/// Text in a table is this fraction of the body text's size.
const TEXT_SCALE: f32 = 0.9;
/// Column widths are estimated with this generous width for a letter, relative to the size of the
/// text.
const LETTER_WIDTH: f32 = 0.6;
/// A word with more letters than this, which is mostly an address, may be broken across lines.
const MAX_WORD: usize = 18;
/// A column of sentences is given at least this many letters.
const MIN_LINE: usize = 14;
const CELL_PADDING: f32 = 0.6;

/// Draws the table of the block with this index.
pub fn view(
    table: &Table,
    block: usize,
    right_to_left: bool,
    body_style: BodyStyle,
) -> Element<'_, Message> {
    let body_style = BodyStyle { size: body_style.em(TEXT_SCALE), ..body_style };
    let view = move |room: Size| {
        let widths = widths(&table.columns, room.width, body_style.size);
        let total: f32 = widths.iter().sum();
        let mut next_cell = TextPoint { block, byte: 0 };
        let rows = table.rows.iter().flat_map(|cells| {
            let is_header = cells.iter().all(|cell| cell.is_header || cell.spans.is_empty());
            let line =
                if is_header { mix(body_style.rule, body_style.muted) } else { body_style.rule };
            let row =
                row(cells, &mut next_cell, &table.columns, &widths, right_to_left, body_style);
            [row, filled(line, 0.0).width(Fill).height(1).into()]
        });
        let grid = Column::with_children(rows).width(total);
        if total > room.width + 1.0 { sideways(grid.into(), body_style) } else { grid.into() }
    };
    responsive(view).height(Shrink).into()
}

/// Returns column widths that fill `room`, or that exceed it if the columns would otherwise break
/// their words.
pub fn widths(columns: &[model::ColumnMeasurements], room: f32, size: f32) -> Vec<f32> {
    let pixels = |letters: usize| (letters as f32 * LETTER_WIDTH + 2.0 * CELL_PADDING + 0.5) * size;
    let least = |column: &model::ColumnMeasurements| {
        pixels(
            column
                .longest_word
                .clamp(MIN_LINE, MAX_WORD)
                .min(column.longest_line)
                .max(column.widest_header_word),
        )
    };
    let most = |column: &model::ColumnMeasurements| {
        pixels(column.longest_line.max(column.widest_header_word))
    };
    let all_least: f32 = columns.iter().map(least).sum();
    let all_most: f32 = columns.iter().map(most).sum();
    let width = |column| match room {
        _ if room >= all_most => most(column) * room / all_most,
        _ if room <= all_least => least(column),
        _ => {
            least(column)
                + (most(column) - least(column)) * (room - all_least) / (all_most - all_least)
        }
    };
    columns.iter().map(|column| width(column).floor()).collect()
}

/// Draws a row whose text starts at `next_cell`, and moves that past the row.
fn row<'a>(
    cells: &'a [Cell],
    next_cell: &mut TextPoint,
    columns: &[model::ColumnMeasurements],
    widths: &[f32],
    right_to_left: bool,
    body_style: BodyStyle,
) -> Element<'a, Message> {
    let mut drawn = Vec::new();
    let mut index = 0;
    for cell in cells {
        let mut setting = TextStyle::of(TextRole::Paragraph, right_to_left, body_style);
        let origin = TextOrigin::new(*next_cell, &cell.spans);
        // In a block's text, one byte follows each cell.
        next_cell.byte = origin.end().byte + 1;
        setting.origin = Some(origin);
        setting.leading -= 0.17;
        if cell.is_header && cell.columns == 1 {
            setting.wrapping = Wrapping::Word;
        }
        if cell.columns == 1 && columns.get(index).is_some_and(|column| column.is_numeric) {
            setting.align = Alignment::Right;
        }
        let width: f32 = widths.iter().skip(index).take(cell.columns).sum();
        let padding = [body_style.em(0.45), body_style.em(CELL_PADDING)];
        drawn.push(container(setting.set(&cell.spans)).width(width).padding(padding).into());
        index += cell.columns;
    }
    if right_to_left {
        drawn.reverse();
    }
    Row::from_vec(drawn).into()
}

pub fn sideways(grid: Element<'_, Message>, body_style: BodyStyle) -> Element<'_, Message> {
    let bar = scrollable::Scrollbar::new().width(6).scroller_width(6).spacing(body_style.em(0.4));
    let style = move |theme: &Theme, status| {
        let mut style = scrollable::default(theme, status);
        style.horizontal_rail.background = Some(body_style.tint.into());
        style.horizontal_rail.border = border::rounded(3);
        style.horizontal_rail.scroller.background = mix(body_style.rule, body_style.muted).into();
        style.horizontal_rail.scroller.border = border::rounded(3);
        style
    };
    scrollable(grid)
        .direction(scrollable::Direction::Horizontal(bar))
        .width(Fill)
        .style(style)
        .into()
}
