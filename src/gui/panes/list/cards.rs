//! This module draws the list as a grid of cards, for feeds that are mostly pictures.

use iced::{
    Element, Fill, Size, padding,
    widget::{Row, button, column, container, mouse_area, row},
};

use super::{
    List, ListViewOptions, Message,
    article_row::{star, title_and_excerpt, unread_dot},
};
use crate::{
    gui::{screen::Context, widgets},
    model::Headline,
};

/// A card's picture is decoded at this size, and drawn in this shape.
pub const PICTURE: Size = Size::new(270.0, 180.0);
/// The grid has as many columns of at least this width as fit, but never fewer than two.
const NARROWEST: f32 = 200.0;
/// These margins lie left and right of the grid. The right one holds the scrollbar.
const MARGINS: [f32; 2] = [6.0, 12.0];
const PADDING: f32 = 6.0;
/// This height holds two lines of a card's title and the line under them.
const WORDS: f32 = 62.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Grid {
    pub columns: usize,
    picture: Size,
}

impl Grid {
    pub fn across(width: f32) -> Self {
        let room = width - MARGINS[0] - MARGINS[1];
        let columns = (room / NARROWEST).floor().max(2.0);
        let width = (room / columns - 2.0 * PADDING).floor().max(1.0);
        let picture = Size::new(width, (width * PICTURE.height / PICTURE.width).round());
        Self { columns: columns as usize, picture }
    }

    pub fn row_height(self) -> f32 {
        self.picture.height + WORDS + 2.0 * PADDING + 4.0
    }
}

impl List {
    pub(super) fn cards<'a>(
        &'a self,
        headlines: &'a [Headline],
        options: ListViewOptions<'a>,
        context: Context<'a>,
    ) -> Element<'a, Message> {
        let size = Grid::across(self.rows.width).picture;
        let cards = headlines.iter().map(|headline| {
            let (_, excerpt) = title_and_excerpt(headline);
            let picture = self.thumbnails.view(headline.id, size).unwrap_or_else(|| {
                let words = self
                    .thumbnails
                    .has_none(headline.id)
                    .then(|| widgets::line(excerpt).small().size(13.0).lines(7));
                container(words)
                    .padding(10)
                    .width(size.width)
                    .height(size.height)
                    .style(widgets::background(|c| c.sidebar))
                    .into()
            });
            let origin = row![
                self.origin(headline, None, size.width, options, context),
                star(headline),
                unread_dot(headline)
            ];
            let card = column![
                container(picture).padding(padding::bottom(4)),
                self.title(headline).lines(2),
                origin.spacing(4).align_y(iced::Alignment::Center),
            ];
            let pressed = button(card.spacing(1))
                .padding(PADDING)
                .width(size.width + 2.0 * PADDING)
                .height(Fill)
                .style(self.row_style(headline, options.has_focus));
            let pressed = self.item(pressed, headline, context);
            mouse_area(pressed).on_right_press(Message::RightClicked(headline.id)).into()
        });
        Row::with_children(cards).padding(padding::left(MARGINS[0]).bottom(2)).into()
    }
}
