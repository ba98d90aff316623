//! This module holds the three panes, and knows which of them has the focus and how wide each is.

mod selection;
mod view;

use iced::{Size, Task};

use super::{Message, SharedState, highlights::OpenedHighlight, history::Place};
use crate::gui::{
    host::Hosted,
    layout::{Layout, Pane, Widths},
    panes::{icons::Icons, list::List, reader::Reader, sidebar::Sidebar},
};

pub struct Panes {
    pub sidebar: Sidebar,
    pub list: List,
    pub reader: Reader,
    /// A page, such as the Schedule, takes the room of both the list and the reader pane.
    pub page: Option<Box<dyn Hosted>>,
    pub icons: Icons,
    pub focus: Pane,
    /// The user has hidden the sidebar and the list, so that the article has the whole window.
    pub are_hidden: bool,
    pub opened_highlight: Option<OpenedHighlight>,
}

impl Panes {
    pub fn new(layout: &Layout) -> Self {
        Self {
            sidebar: Sidebar::new(layout),
            list: List::new(layout),
            reader: Reader::new(),
            page: None,
            icons: Icons::default(),
            are_hidden: false,
            opened_highlight: None,
            focus: if layout.article.is_some() { Pane::List } else { Pane::Sidebar },
        }
    }

    pub fn save(&self, layout: &mut Layout) {
        self.sidebar.save(layout);
        self.list.save(layout);
        self.reader.save(layout);
    }

    pub fn place(&self) -> Place {
        Place { source: self.list.source().clone(), article: self.reader.wanted() }
    }

    /// Returns whether the list's rows or the wanted article are still on their way.
    pub fn is_loading(&self) -> bool {
        let lacks_article =
            self.reader.wanted().is_some() && self.reader.loaded_article().is_none();
        self.page.is_none() && (self.list.query().is_none() || lacks_article)
    }

    pub fn toggle_hidden(&mut self) {
        self.are_hidden = !self.are_hidden;
        self.focus = if self.are_hidden { Pane::Reader } else { Pane::List };
    }

    /// Brings the hidden panes back once the focus goes to one of them, or no article is left.
    pub fn show_panes_if_needed(&mut self) {
        let has_article = self.reader.wanted().is_some() || self.list.is_about_to_open();
        self.are_hidden &= self.focus == Pane::Reader && has_article;
    }

    pub fn close_article(&mut self) {
        self.reader.close();
        self.focus = Pane::List;
    }

    /// Returns whether the profile is still empty, so that the welcome takes the list's place.
    fn shows_welcome(&self, shared: &SharedState) -> bool {
        let overview = &shared.overview;
        shared.is_ready
            && overview.feeds.is_empty()
            && overview.starred == 0
            && overview.highlights == 0
            && overview.tags.is_empty()
            && !self.list.source().is_page()
    }

    /// Returns the pane that counts as focused. That is always the welcome while it shows, because
    /// no control leads to it, and a narrow window would otherwise hide it.
    fn shown_focus(&self, shared: &SharedState) -> Pane {
        if self.shows_welcome(shared) { Pane::List } else { self.focus }
    }

    pub fn widths(&self, layout: &Layout, shared: &SharedState) -> Widths {
        let total = shared.size.width;
        if self.are_hidden {
            return Widths { sidebar: 0.0, list: 0.0, reader: total };
        }
        let has_article = self.reader.wanted().is_some();
        let widths = layout.widths(total, self.shown_focus(shared), has_article);
        let is_bare_grid = self.list.shows_cards() && !has_article;
        if self.list.source().is_page() || self.shows_welcome(shared) || is_bare_grid {
            Widths { list: total - widths.sidebar, reader: 0.0, ..widths }
        } else {
            widths
        }
    }

    pub fn page_room(&self, layout: &Layout, shared: &SharedState) -> Size {
        Size::new(self.widths(layout, shared).list, shared.size.height)
    }

    /// Starts loading the icons and thumbnails of the rows that are now in sight.
    pub fn load_decorations(&mut self, layout: &Layout, shared: &SharedState) -> Task<Message> {
        let context = shared.context();
        let widths = self.widths(layout, shared);
        let mut feeds = Vec::new();
        let mut thumbnails = Task::none();
        if widths.sidebar > 0.0 {
            feeds.extend(self.sidebar.feeds_in_sight());
        }
        if widths.list > 0.0 && !self.list.source().is_page() {
            feeds.extend(self.list.feeds_in_sight());
            thumbnails = self.list.load_thumbnails(context).map(Message::List);
        }
        let icons = self.icons.load(feeds.into_iter(), context).map(Message::IconLoaded);
        Task::batch([thumbnails, icons])
    }
}
