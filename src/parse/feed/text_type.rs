//! Says whether a feed's text is HTML, and turns a title of any type into plain text.

use crate::parse::text::{has_markup, html_to_text, with_breaks_as_spaces, without_cdata};
use crate::parse::xml::unescape;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TextType {
    Html,
    Plain,
    /// The text is HTML if it looks like it. RSS titles and extensions are written both ways.
    Either,
}

impl TextType {
    pub fn plain_text(self, text: &str) -> String {
        let bare = without_cdata(text);
        match self {
            Self::Html => html_to_text(text),
            Self::Either if has_markup(bare) => with_breaks_as_spaces(html_to_text(bare)),
            Self::Either => with_breaks_as_spaces(unescape(bare).into_owned()),
            Self::Plain => with_breaks_as_spaces(bare.to_owned()),
        }
    }
}
