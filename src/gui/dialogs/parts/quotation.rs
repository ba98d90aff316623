//! Draws a highlighted passage outside its article.

use iced::{
    Element, Fill, Shrink, padding,
    widget::{column, container, row, space},
};

use crate::gui::widgets::{self, Icon};

/// Draws the passage beside a bar, with its note below it.
pub fn quotation<'a, M: 'a>(text: &str, note: Option<&str>) -> Element<'a, M> {
    let bar =
        container(space()).width(3).height(Fill).style(widgets::rounded_background(|c| c.success));
    let note = note.map(|note| {
        let symbol =
            widgets::icon(Icon::StickyNote).size(13).style(widgets::text_color(|c| c.muted));
        row![
            container(symbol).padding(padding::top(3)),
            widgets::muted(note.to_owned()).width(Fill)
        ]
        .spacing(6)
    });
    // A tab is drawn as nothing or as a box, depending on the font.
    let words = column![widgets::body(text.replace('\t', "    ")).width(Fill), note].spacing(6);
    row![bar, words].spacing(10).height(Shrink).into()
}
