//! The controls in Settings that choose the typeface of articles: a list of all, and a search.

use std::sync::Arc;

use iced::{
    Element, Fill,
    widget::{Id, button, column},
};

use super::{controls::SettingMessage, reading::Message};
use crate::{
    gui::{fonts, widgets},
    i18n::t,
    model::Settings,
};

pub const SEARCH: Id = Id::new("font-search");
/// A search shows at most this many fonts, so that the sample stays in sight.
const MOST_FOUND: usize = 4;

#[derive(Debug, Clone, PartialEq)]
pub enum Typeface {
    Sans,
    Serif,
    Family(String),
}

impl Typeface {
    fn of(settings: &Settings) -> Self {
        match &settings.font {
            Some(name) => Self::Family(fonts::find_family(name).unwrap_or(name).to_owned()),
            None if settings.serif => Self::Serif,
            None => Self::Sans,
        }
    }

    /// Returns the message that stores this choice.
    pub fn store(self) -> SettingMessage {
        SettingMessage::Change(Arc::new(move |settings| match &self {
            Self::Sans => settings.set_serif(false),
            Self::Serif => settings.set_serif(true),
            Self::Family(name) => settings.font = Some(name.clone()),
        }))
    }
}

pub fn choice<'a>(settings: &Settings) -> Element<'a, Message> {
    let missing = settings.font.as_ref().filter(|name| fonts::find_family(name).is_none());
    let usual = [(Typeface::Sans, t!("settings-sans")), (Typeface::Serif, t!("settings-serif"))];
    let families = missing.into_iter().chain(fonts::families());
    let families = families.map(|name| (Typeface::Family(name.clone()), name.clone()));
    let options = usual.into_iter().chain(families);
    let list = widgets::choice(options, &Typeface::of(settings), Message::Typeface, Fill);
    let note = missing.map(|name| widgets::small(t!("settings-font-missing", name = name)));
    column![list, note].spacing(4).into()
}

/// Makes the search field, with the fonts that it finds below it. Enter chooses the first.
pub fn search(typed: &str) -> Element<'_, Message> {
    let field = widgets::input(&t!("settings-font-search"), typed, Message::FontSearch).id(SEARCH);
    if typed.trim().is_empty() {
        return column![field].into();
    }
    let choose = |family: &str| Message::Typeface(Typeface::Family(family.to_owned()));
    let found = fonts::search_families(typed);
    let Some(first) = found.first() else {
        let nothing = widgets::announced(widgets::small(t!("settings-font-nothing")));
        return column![field, nothing].spacing(4).into();
    };
    let rows = found.iter().take(MOST_FOUND).map(|family| {
        let state = widgets::RowState { is_selected: family == first, ..Default::default() };
        let row = button(widgets::line(*family)).padding([4, 10]).style(widgets::row_style(state));
        widgets::pressable(row, Some(choose(family)))
    });
    let more = (found.len() > MOST_FOUND)
        .then(|| widgets::small(t!("settings-font-more", count = found.len() - MOST_FOUND)));
    column![field.on_submit(choose(first))].extend(rows).push(more).spacing(4).into()
}
