//! This module draws code listings, which scroll sideways instead of wrapping and can be copied
//! whole.

use iced::{
    Element, Fill, padding,
    widget::{container, row},
};

use super::{BodyStyle, Message, figure::tinted, table::sideways};
use crate::{
    gui::widgets::{self, ButtonKind, Icon},
    i18n::t,
};

/// Draws a listing with its Copy button. `first` is the index of the listing's first block.
pub fn view(
    lines: Element<'_, Message>,
    first: usize,
    body_style: BodyStyle,
) -> Element<'_, Message> {
    let copy = widgets::icon_button(
        ButtonKind::Quiet,
        Icon::Copy,
        t!("body-copy-code"),
        Message::Copy(first),
    );
    let lines = container(sideways(lines, body_style))
        .padding(padding::vertical(body_style.em(0.45)))
        .width(Fill);
    tinted(row![lines, copy].spacing(4), body_style)
        .padding(padding::all(body_style.em(0.3)).left(body_style.em(0.95)))
        .into()
}
