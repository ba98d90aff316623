//! This module draws code listings, which scroll sideways instead of wrapping and can be copied
//! whole.

use iced::{
    Element, Fill, padding,
    widget::{container, row},
};

use super::{Look, Message, figure::tinted, table::sideways};
use crate::{
    gui::widgets::{self, Icon, Weight},
    i18n::t,
};

/// Draws a listing with its Copy button. `first` is the index of the listing's first block.
pub fn view(lines: Element<'_, Message>, first: usize, look: Look) -> Element<'_, Message> {
    let copy =
        widgets::icon_button(Weight::Quiet, Icon::Copy, t!("body-copy-code"), Message::Copy(first));
    let lines =
        container(sideways(lines, look)).padding(padding::vertical(look.em(0.45))).width(Fill);
    tinted(row![lines, copy].spacing(4), look)
        .padding(padding::all(look.em(0.3)).left(look.em(0.95)))
        .into()
}
