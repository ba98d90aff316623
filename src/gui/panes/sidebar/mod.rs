//! The left pane: views, folders, and each feed with its next check.

mod tree;
mod view;

use std::collections::BTreeSet;

use iced::keyboard::Modifiers;

use crate::{
    engine::Overview,
    gui::{
        commands::Command,
        kit::{self, Scroll},
        layout::Layout,
        screen::{Action, Context, Request},
        source::Source,
    },
    model::{FeedId, Folder},
};
use tree::Row;

pub struct Sidebar {
    order: Vec<FeedId>,
    rows: Vec<Row>,
    tops: Vec<f32>,
    scroll: Scroll,
    collapsed: BTreeSet<Folder>,
    modifiers: Modifiers,
}

#[derive(Debug, Clone)]
pub enum Message {
    Scrolled(Scroll),
    Clicked(Source),
    RightClicked(Source),
    Toggled(Folder),
    ModifiersChanged(Modifiers),
    Asked(Command),
}

impl Sidebar {
    pub fn new(layout: &Layout) -> Self {
        Self {
            order: Vec::new(),
            rows: Vec::new(),
            tops: vec![0.0],
            scroll: Scroll { offset: layout.sidebar_offset, height: layout.height },
            collapsed: layout.collapsed.clone(),
            modifiers: Modifiers::empty(),
        }
    }

    pub fn save(&self, layout: &mut Layout) {
        (layout.collapsed, layout.sidebar_offset) = (self.collapsed.clone(), self.scroll.offset);
    }

    pub fn is_open(&self, folder: &Folder) -> bool {
        !self.collapsed.contains(folder)
    }

    /// Comes before `changed` when the feeds, their titles or their folders are no longer the same.
    pub fn sort(&mut self, overview: &Overview) {
        self.order = tree::ordered(overview);
    }

    pub fn changed(&mut self, overview: &Overview) {
        self.rows = tree::rows(overview, &self.order, &self.collapsed);
        self.tops = kit::tops(self.rows.iter().map(Row::height));
    }

    pub fn update(
        &mut self,
        message: Message,
        selection: &Source,
        context: Context<'_>,
    ) -> Action<Message> {
        let go = |source| Request::Perform(Command::Go(source));
        match message {
            Message::Scrolled(scroll) => self.scroll = scroll,
            Message::Clicked(source) => return go(self.extended(selection, source)).into(),
            Message::RightClicked(source) => {
                let is_selected = matches!((selection, &source), (Source::Feeds(all), Source::Feeds(one)) if all.contains(&one[0]));
                let source = if is_selected { selection.clone() } else { source };
                return Action::from(go(source)).and(Request::Perform(Command::SourceMenu));
            }
            Message::Toggled(folder) => {
                self.set_open(&folder, !self.is_open(&folder), context.overview);
            }
            Message::ModifiersChanged(held) => self.modifiers = held,
            Message::Asked(command) => return Request::Perform(command).into(),
        }
        Action::none()
    }

    /// With Ctrl a click adds a feed to the selection, and with Shift a range.
    fn extended(&self, selection: &Source, clicked: Source) -> Source {
        let (Source::Feeds(selected), Source::Feeds(one)) = (selection, &clicked) else {
            return clicked;
        };
        let feed = one[0];
        if self.modifiers.shift() {
            self.range(selected[0], feed)
        } else if !self.modifiers.command() || selected == one {
            clicked
        } else if selected.contains(&feed) {
            Source::Feeds(selected.iter().copied().filter(|other| *other != feed).collect())
        } else {
            Source::Feeds([selected.as_slice(), one].concat())
        }
    }

    /// The feeds in sight from `from` to `to`, in that order.
    fn range(&self, from: FeedId, to: FeedId) -> Source {
        let ids = self
            .rows
            .iter()
            .filter_map(|row| if let Row::Feed { id, .. } = row { Some(*id) } else { None });
        let mut ids: Vec<FeedId> = ids.collect();
        if ids.iter().position(|id| *id == from) > ids.iter().position(|id| *id == to) {
            ids.reverse();
        }
        let between = ids.into_iter().skip_while(|id| *id != from).take_while(|id| *id != to);
        Source::Feeds(between.chain([to]).collect())
    }

    pub fn set_open(&mut self, folder: &Folder, open: bool, overview: &Overview) {
        self.collapsed.retain(|closed| closed != folder);
        self.collapsed.extend((!open).then(|| folder.clone()));
        self.changed(overview);
    }

    /// Of several feeds, the one selected last.
    fn row_of(&self, selection: &Source) -> Option<usize> {
        let last = if let Source::Feeds(feeds) = selection {
            Source::feed(*feeds.last()?)
        } else {
            selection.clone()
        };
        self.rows.iter().position(|row| row.is_in(&last))
    }

    /// The row after or before the selection. With Shift held, a run of feeds grows instead.
    pub fn neighbour(&self, selection: &Source, forwards: bool, extend: bool) -> Option<Source> {
        let at = self.row_of(selection).unwrap_or(0);
        let wanted =
            |row: &Row| row.source().filter(|source| !extend || matches!(source, Source::Feeds(_)));
        let next = if forwards {
            self.rows.iter().skip(at + 1).find_map(wanted)
        } else {
            self.rows[..at].iter().rev().find_map(wanted)
        }?;
        Some(match (selection, &next) {
            (Source::Feeds(selected), Source::Feeds(one)) if extend => {
                self.range(selected[0], one[0])
            }
            _ => next,
        })
    }

    /// The first feed with unread articles after the selection, going round, and not in it.
    pub fn next_with_unread(&self, selection: &Source, overview: &Overview) -> Option<FeedId> {
        let selected = selection.feeds(overview).unwrap_or_default();
        let after = self.order.iter().rposition(|id| selected.contains(id)).map_or(0, |at| at + 1);
        let round = self.order[after..].iter().chain(&self.order[..after]);
        round.copied().find(|id| {
            overview.feed(*id).is_some_and(|status| status.unread > 0) && !selected.contains(id)
        })
    }

    /// Opens the folders around the selection, and scrolls to it.
    pub fn reveal(&mut self, selection: &Source, context: Context<'_>) {
        if self.row_of(selection).is_none() {
            let folder = match selection {
                Source::Feeds(feeds) => {
                    context.overview.feed(feeds[0]).map(|status| &status.feed.folder)
                }
                Source::Folder(folder) => Some(folder),
                _ => None,
            };
            self.collapsed.retain(|closed| folder.is_none_or(|folder| !closed.contains(folder)));
            self.changed(context.overview);
        }
        if let Some(at) = self.row_of(selection) {
            self.scroll.reveal(self.tops[at], self.tops[at + 1]);
        }
    }

    /// Where the selected row ends, from the top of the rows in sight.
    pub fn bottom_of(&self, selection: &Source) -> f32 {
        self.row_of(selection).map_or(0.0, |at| (self.tops[at + 1] - self.scroll.offset).max(0.0))
    }

    pub fn feeds_in_sight(&self) -> impl Iterator<Item = FeedId> {
        let rows = &self.rows[self.scroll.visible(self.rows.len(), |at| self.tops[at])];
        rows.iter().filter_map(|row| if let Row::Feed { id, .. } = row { Some(*id) } else { None })
    }
}
