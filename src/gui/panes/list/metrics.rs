//! This module says how tall each item of the list is. It lays out no text, because every loaded
//! article is measured whenever the list is arranged.

use std::collections::HashMap;

use iced::{Padding, Size};

use super::{
    cards::Grid,
    items::{ArticleRow, Item},
    title_and_excerpt,
};
use crate::{
    gui::widgets,
    model::{ArticleId, Headline, ListStyle},
};

/// These margins lie around each row. The right one holds the scrollbar.
pub const MARGIN: Padding = Padding { top: 0.0, right: 12.0, bottom: 0.0, left: 6.0 };
/// This padding lies inside a comfortable row.
pub const PADDING: Padding = Padding { top: 7.0, right: 8.0, bottom: 7.0, left: 0.0 };
/// A column of this width, left of a row's text, holds the unread dot and the star.
pub const GUTTER: f32 = 22.0;
/// A row inside an open fold is indented this far.
pub const INDENT: f32 = 16.0;
pub const THUMBNAIL: Size = Size::new(72.0, 54.0);
pub const TITLE_LINE: f32 = 19.0;
pub const EXCERPT_LINE: f32 = 18.0;
/// The line that names the feed and the time is this tall, with the gap above it.
pub const ORIGIN_LINE: f32 = 18.0;
const DENSE_ROW: f32 = 24.0;

#[derive(Clone, Copy)]
pub struct Metrics<'a> {
    pub style: ListStyle,
    pub width: f32,
    pub snippets: &'a HashMap<ArticleId, String>,
}

impl Metrics<'_> {
    pub fn height(self, item: &Item, headlines: &[Headline]) -> f32 {
        match (item, self.style) {
            (Item::Cards { .. }, _) => Grid::across(self.width).row_height(),
            (Item::Heading(_), ListStyle::Dense) => 28.0,
            (Item::Article(_), ListStyle::Dense) => DENSE_ROW,
            // A dense list has the fold's button in the row of its newest article.
            (Item::More(_), ListStyle::Dense) => 0.0,
            (Item::Heading(_), ListStyle::Comfortable) => 30.0,
            (Item::More(_), ListStyle::Comfortable) => 26.0,
            (Item::Article(row), ListStyle::Comfortable) => {
                self.text_height(*row, &headlines[row.index]) + ORIGIN_LINE + PADDING.y()
            }
        }
    }

    /// Returns the width of a comfortable row's text while the row has no thumbnail.
    pub fn text_width(self, row: ArticleRow) -> f32 {
        let indent = if row.is_inner { INDENT } else { 0.0 };
        self.width - MARGIN.x() - PADDING.x() - GUTTER - indent
    }

    /// Returns the height of a comfortable row's title and excerpt. It depends neither on the
    /// thumbnail nor on the marks, so that no row moves when those change.
    pub fn text_height(self, row: ArticleRow, headline: &Headline) -> f32 {
        let (title, excerpt) = title_and_excerpt(headline);
        let excerpt_lines = if self.snippets.contains_key(&headline.id) {
            2
        } else {
            u8::from(!excerpt.is_empty() || headline.hidden_by.is_some())
        };
        let most = if excerpt_lines == 0 { 3 } else { 2 };
        let title_lines = widgets::bold_lines(&title, self.text_width(row), most);
        f32::from(title_lines) * TITLE_LINE + f32::from(excerpt_lines) * EXCERPT_LINE
    }
}

#[cfg(test)]
mod tests {
    use super::{super::items::tests::headline, *};
    use crate::model::Time;

    #[test]
    fn a_comfortable_row_is_as_tall_as_its_text_and_a_dense_one_is_a_line() {
        let height = |style, title: &str, excerpt: &str| {
            let empty = headline(1, 1, Time::default());
            let headline = Headline { title: title.into(), excerpt: excerpt.into(), ..empty };
            let row = Item::Article(ArticleRow { index: 0, group: None, is_inner: false });
            Metrics { style, width: 400.0, snippets: &HashMap::new() }.height(&row, &[headline])
                as u32
        };
        let long = "The ferry sails at noon. ".repeat(9);
        let rows = [("Fog", ""), ("Fog", "At six."), (&long, "At six."), ("", &long)];
        let heights = |style| rows.map(|(title, excerpt)| height(style, title, excerpt));
        assert_eq!(heights(ListStyle::Comfortable), [51, 69, 88, 89]);
        assert_eq!(heights(ListStyle::Dense), [24; 4]);
    }
}
