//! Holds the state of a list of feeds, of any length, that the user searches and ticks.

use std::sync::Arc;

use iced::{
    Task,
    keyboard::{Key, Modifiers, key::Named},
    widget::{Id, operation},
};

use crate::{
    engine::ListPreview,
    exchange::{DuplicateVerdict, MAX_LIST_ENTRIES},
    gui::widgets::{self, Scroll},
    model::{ListedFeed, fold},
};

pub(super) const SEARCH: Id = Id::new("picker-search");
pub(super) const ROW: f32 = 46.0;

#[derive(Debug, Clone)]
pub struct Picker {
    pub preview: Arc<ListPreview>,
    /// Each entry's words, folded for searching.
    words: Vec<String>,
    pub(super) ticked: Vec<bool>,
    pub(super) search: String,
    /// The indexes of the entries that the search finds.
    pub(super) shown: Vec<usize>,
    /// The position in `shown` that the keyboard is on.
    pub(super) cursor: Option<usize>,
    pub(super) scroll: Scroll,
    /// Whether the entries that cannot be used are shown in place of the others.
    pub(super) showing_rejected: bool,
}

#[derive(Debug, Clone)]
pub enum Pick {
    Search(String),
    /// The user typed this text while the search field did not have the focus.
    StartSearch(String),
    Step(isize),
    /// Ticks or unticks the entry at this position among those shown.
    Toggle(usize),
    TickShown(bool),
    ShowRejected(bool),
    Scrolled(Scroll),
}

impl Picker {
    /// Prepares the list for searching. With the longest lists this is slow, so call it off the
    /// window's thread.
    pub fn new(preview: Arc<ListPreview>) -> Self {
        let words = |feed: &ListedFeed| {
            let title = feed.title.as_deref().unwrap_or_default();
            let site = feed.site_url.as_ref().map_or("", url::Url::as_str);
            fold(&format!("{title} {} {site} {}", feed.url, feed.folder))
        };
        let count = preview.list.feeds.len();
        Self {
            words: preview.list.feeds.iter().map(words).collect(),
            ticked: vec![false; count],
            search: String::new(),
            shown: (0..count).collect(),
            cursor: None,
            scroll: Scroll::default(),
            showing_rejected: count == 0 && !preview.list.rejected.is_empty(),
            preview,
        }
    }

    pub fn tick_recommended(&mut self) {
        for index in self.preview.recommended() {
            self.ticked[index] = true;
        }
    }

    pub fn chosen(&self) -> Vec<usize> {
        (0..self.ticked.len()).filter(|index| self.ticked[*index]).collect()
    }

    pub fn count(&self) -> usize {
        self.ticked.iter().filter(|ticked| **ticked).count()
    }

    pub(super) fn can_tick(&self, index: usize) -> bool {
        matches!(
            self.preview.verdicts[index],
            DuplicateVerdict::New | DuplicateVerdict::ProbablyDuplicate { .. }
        )
    }

    fn search(&mut self, text: String) {
        let wanted = fold(&text);
        let is_found =
            |index: &usize| wanted.split_whitespace().all(|word| self.words[*index].contains(word));
        self.shown = (0..self.words.len()).filter(is_found).collect();
        self.search = text;
        self.cursor = None;
        self.showing_rejected = false;
        self.scroll.offset = 0.0;
    }

    fn step(&mut self, rows: isize) {
        if self.showing_rejected {
            self.scroll.offset = (self.scroll.offset + rows as f32 * ROW).max(0.0);
        } else if let Some(last) = self.shown.len().checked_sub(1) {
            let from = self.cursor.map_or(-1, |at| at as isize);
            let to = from.saturating_add(rows).clamp(0, last as isize) as usize;
            self.cursor = Some(to);
            self.scroll.reveal(to as f32 * ROW, (to + 1) as f32 * ROW);
        }
    }

    pub fn update<M: Send + 'static>(&mut self, pick: Pick) -> Task<M> {
        match pick {
            Pick::Search(text) => self.search(text),
            Pick::StartSearch(text) => {
                self.search(self.search.clone() + &text);
                return operation::focus(SEARCH);
            }
            Pick::Step(rows) => {
                self.step(rows);
                // The search field loses the focus, so that Space ticks an entry instead of typing.
                return widgets::unfocus();
            }
            Pick::Toggle(position) => {
                if let Some(&index) = self.shown.get(position) {
                    self.ticked[index] ^= self.can_tick(index);
                    self.cursor = Some(position);
                }
            }
            Pick::TickShown(on) => {
                for &index in &self.shown {
                    self.ticked[index] = on && self.can_tick(index);
                }
            }
            Pick::ShowRejected(on) => {
                self.showing_rejected = on;
                self.scroll.offset = 0.0;
            }
            Pick::Scrolled(scroll) => self.scroll = scroll,
        }
        Task::none()
    }

    pub fn key(&self, key: &Key, modifiers: Modifiers) -> Option<Pick> {
        let page = (self.scroll.height / ROW) as isize;
        let all = MAX_LIST_ENTRIES as isize;
        Some(match key.as_ref() {
            Key::Named(Named::ArrowUp) => Pick::Step(-1),
            Key::Named(Named::ArrowDown) => Pick::Step(1),
            Key::Named(Named::PageUp) => Pick::Step(-page),
            Key::Named(Named::PageDown) => Pick::Step(page),
            Key::Named(Named::Home) => Pick::Step(-all),
            Key::Named(Named::End) => Pick::Step(all),
            Key::Named(Named::Space) if !self.showing_rejected => Pick::Toggle(self.cursor?),
            Key::Character("a") if modifiers.command() => Pick::TickShown(!modifiers.shift()),
            _ if modifiers.command() || modifiers.alt() => return None,
            Key::Character("/") | Key::Named(Named::Backspace) => Pick::StartSearch(String::new()),
            Key::Character(letter) => Pick::StartSearch(letter.to_owned()),
            _ => return None,
        })
    }
}
