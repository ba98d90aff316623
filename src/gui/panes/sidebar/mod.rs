//! The sidebar is the left pane. It lists the views, the folders, and each feed with its next
//! check.

mod contents;
mod moving;
mod tree;
mod view;

use std::{
    collections::{BTreeSet, HashMap},
    time::Duration,
};

use iced::{Task, keyboard::Modifiers};

use crate::{
    engine::{Engine, Overview},
    gui::{
        commands::Command,
        layout::Layout,
        movement::{Direction, Movement},
        screen::{Action, Context, ReloadState, Request},
        source::Source,
        widgets::{self, Drag, Scroll},
    },
    i18n::format,
    model::{FeedId, Folder, Query},
};
use moving::DragState;
use tree::SidebarRow;

/// Counting the saved searches waits this long each time, because each count is a search of its
/// own.
const COUNTING_PAUSE: Duration = Duration::from_millis(300);

/// A character of a count is no wider than this.
const DIGIT_WIDTH: f32 = 7.5;

pub struct Sidebar {
    rows: Vec<SidebarRow>,
    tops: Vec<f32>,
    /// This many of the first rows stay in place while the rest scroll.
    pinned: usize,
    is_compact: bool,
    /// The column of the feeds' unread counts is this wide, so that their next checks line up.
    count_width: f32,
    /// The list scrolls along with this source while the keys move it up or down.
    kept_in_sight: Option<Source>,
    scroll: Scroll,
    collapsed: BTreeSet<Folder>,
    /// These sources have been selected since the user last chose a view. They stay listed when
    /// read feeds are hidden, so that no row vanishes while it is in use.
    visited: Vec<Source>,
    unread_in_searches: HashMap<String, u32>,
    counting: ReloadState,
    drag_state: DragState,
}

#[derive(Debug, Clone)]
pub enum Message {
    Scrolled(Scroll),
    Clicked(Source),
    RightClicked(Source),
    Toggled(Folder),
    Dragged(Drag),
    Counted(HashMap<String, u32>),
    Asked(Command),
}

impl Sidebar {
    pub fn new(layout: &Layout) -> Self {
        Self {
            rows: Vec::new(),
            tops: vec![0.0],
            pinned: 0,
            is_compact: false,
            count_width: 0.0,
            kept_in_sight: None,
            scroll: Scroll { offset: layout.sidebar_offset, height: layout.height },
            collapsed: layout.collapsed.clone(),
            visited: vec![layout.source.clone()],
            unread_in_searches: HashMap::new(),
            counting: ReloadState::Idle,
            drag_state: DragState::Nothing,
        }
    }

    pub fn save(&self, layout: &mut Layout) {
        layout.collapsed.clone_from(&self.collapsed);
        layout.sidebar_offset = self.scroll.offset;
    }

    pub fn is_open(&self, folder: &Folder) -> bool {
        !self.collapsed.contains(folder)
    }

    pub fn changed(&mut self, overview: &Overview) {
        let room = self.pinned_height() + self.scroll.height;
        self.is_compact = overview.has_compact_sidebar();
        self.rows = self.arranged(overview);
        self.tops = widgets::tops(self.rows.iter().map(|row| row.height(self.is_compact)));
        self.share_room(room);
        let most_unread = overview.feeds.iter().map(|status| status.unread).max().unwrap_or(0);
        self.count_width = format::count(most_unread).chars().count().max(3) as f32 * DIGIT_WIDTH;
        if let Some(source) = self.kept_in_sight.clone() {
            self.scroll_to(&source);
        }
    }

    /// Pins the main views, unless they would take more than half of the room for all rows.
    fn share_room(&mut self, room: f32) {
        let views =
            self.rows.iter().position(|row| *row == SidebarRow::Rule).map_or(0, |at| at + 1);
        self.pinned = if self.tops[views] <= room / 2.0 { views } else { 0 };
        self.scroll.height = room - self.pinned_height();
    }

    fn pinned_height(&self) -> f32 {
        self.tops[self.pinned]
    }

    /// Returns where a row starts, measured from the first row that scrolls.
    fn scrolled_top(&self, at: usize) -> f32 {
        self.tops[at] - self.pinned_height()
    }

    fn scroll_to(&mut self, source: &Source) {
        if let Some(at) = self.row_of(source).filter(|at| *at >= self.pinned) {
            self.scroll.reveal(self.scrolled_top(at), self.scrolled_top(at + 1));
        }
    }

    pub fn count_searches(&mut self, context: Context<'_>) -> Task<Message> {
        let overview = context.overview;
        if overview.searches.is_empty() || !self.counting.wanted() {
            return Task::none();
        }
        let texts: Vec<String> = overview.searches.iter().map(|(_, text)| text.clone()).collect();
        let unread =
            |text: &String| Query { unread: true, ..Source::Search(text.clone()).query(overview) };
        let queries = texts.iter().map(unread).collect();
        let count = async move |engine: Engine| {
            tokio::time::sleep(COUNTING_PAUSE).await;
            let counts = engine.articles().count(queries, None).await.unwrap_or_default();
            texts.into_iter().zip(counts.into_iter().map(|count| count as u32)).collect()
        };
        context.run(count, Message::Counted)
    }

    pub fn update(
        &mut self,
        message: Message,
        selection: &Source,
        context: Context<'_>,
    ) -> Action<Message> {
        let go = |source| Request::Perform(Command::Go(source));
        match message {
            Message::Scrolled(scroll) => {
                self.scroll = scroll;
                self.kept_in_sight = None;
                self.share_room(self.pinned_height() + scroll.height);
            }
            Message::Clicked(source) => {
                return go(self.extended(selection, source, context.modifiers)).into();
            }
            Message::RightClicked(source) => {
                let source = selection_containing(source, selection);
                // Choosing the open view again would take in new articles and lose the user's place.
                let chosen = if source == *selection { Action::none() } else { go(source).into() };
                return chosen.and(Request::Perform(Command::SourceMenu));
            }
            Message::Toggled(folder) => {
                self.kept_in_sight = None;
                if self.is_open(&folder) {
                    self.collapse(&folder, context.overview);
                } else {
                    self.expand(&folder, context.overview);
                }
            }
            Message::Dragged(drag) => return self.drag(drag, selection, context.overview),
            Message::Counted(counts) => {
                self.unread_in_searches = counts;
                self.changed(context.overview);
                if self.counting.ended() {
                    return self.count_searches(context).into();
                }
            }
            Message::Asked(command) => return Request::Perform(command).into(),
        }
        Action::none()
    }

    /// Returns the selection after a click. With Ctrl a click adds or removes a feed, and with
    /// Shift it selects a range.
    fn extended(&self, selection: &Source, clicked: Source, held: Modifiers) -> Source {
        let (Source::Feeds(selected), Source::Feeds(one)) = (selection, &clicked) else {
            return clicked;
        };
        let feed = one[0];
        if held.shift() {
            self.range(selected[0], feed)
        } else if !held.command() || selected == one {
            clicked
        } else if selected.contains(&feed) {
            Source::Feeds(selected.iter().copied().filter(|other| *other != feed).collect())
        } else {
            Source::Feeds([selected.as_slice(), one].concat())
        }
    }

    /// Returns the listed feeds from `from` to `to`, in that order.
    fn range(&self, from: FeedId, to: FeedId) -> Source {
        let ids = self
            .rows
            .iter()
            .filter_map(|row| if let SidebarRow::Feed { id, .. } = row { Some(*id) } else { None });
        let mut ids: Vec<FeedId> = ids.collect();
        if ids.iter().position(|id| *id == from) > ids.iter().position(|id| *id == to) {
            ids.reverse();
        }
        let between = ids.into_iter().skip_while(|id| *id != from).take_while(|id| *id != to);
        Source::Feeds(between.chain([to]).collect())
    }

    pub fn expand(&mut self, folder: &Folder, overview: &Overview) {
        self.collapsed.remove(folder);
        self.changed(overview);
    }

    pub fn collapse(&mut self, folder: &Folder, overview: &Overview) {
        self.collapsed.insert(folder.clone());
        self.changed(overview);
    }

    pub fn set_all_open(&mut self, open: bool, overview: &Overview) {
        let folders = overview.feeds.iter().flat_map(|status| tree::path_to(&status.sidebar_path));
        self.collapsed = if open { BTreeSet::new() } else { folders.collect() };
        self.changed(overview);
    }

    /// Returns the index of the selection's row. Of several feeds, it takes the one selected last.
    fn row_of(&self, selection: &Source) -> Option<usize> {
        let last = if let Source::Feeds(feeds) = selection {
            Source::feed(*feeds.last()?)
        } else {
            selection.clone()
        };
        self.rows.iter().position(|row| row.is_in(&last))
    }

    /// Returns the source of the row after or before the selection. `Movement::Extend` grows a
    /// range of feeds instead.
    pub fn neighbour(
        &self,
        selection: &Source,
        direction: Direction,
        movement: Movement,
    ) -> Option<Source> {
        let extend = movement == Movement::Extend;
        let at = self.row_of(selection).unwrap_or(0);
        let wanted = |row: &SidebarRow| {
            row.source().filter(|source| !extend || matches!(source, Source::Feeds(_)))
        };
        let next = if direction == Direction::Forwards {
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

    /// Returns the first unselected feed with unread articles after the selection, wrapping round
    /// at the end.
    pub fn next_with_unread(selection: &Source, overview: &Overview) -> Option<FeedId> {
        let selected = selection.feeds(overview).unwrap_or_default();
        let feeds: Vec<_> = overview.feeds_in_order().collect();
        let last_selected = feeds.iter().rposition(|status| selected.contains(&status.feed.id));
        let (above, below) = feeds.split_at(last_selected.map_or(0, |at| at + 1));
        let unread = below.iter().chain(above).filter(|status| status.unread > 0);
        let unmuted = unread.map(|status| &status.feed).filter(|feed| !feed.options.muted);
        unmuted.map(|feed| feed.id).find(|id| !selected.contains(id))
    }

    /// Opens the folders around the selection, and scrolls to it.
    pub fn reveal(&mut self, selection: &Source, context: Context<'_>) {
        self.kept_in_sight = None;
        if !matches!(selection, Source::Feeds(_) | Source::Folder(_)) {
            self.visited.clear();
        }
        if context.overview.settings.hide_read_feeds {
            if !self.visited.contains(selection) {
                self.visited.push(selection.clone());
            }
            self.changed(context.overview);
        } else {
            self.visited = vec![selection.clone()];
        }
        if self.row_of(selection).is_none() {
            let folder = match selection {
                Source::Feeds(feeds) => {
                    context.overview.feed(feeds[0]).map(|status| &status.sidebar_path)
                }
                Source::Folder(folder) => Some(folder),
                _ => None,
            };
            self.collapsed.retain(|closed| folder.is_none_or(|folder| !closed.contains(folder)));
            self.changed(context.overview);
        }
        self.scroll_to(selection);
    }

    /// Returns where the selected row ends, measured from the top of the rows in sight.
    pub fn bottom_of(&self, selection: &Source) -> f32 {
        match self.row_of(selection) {
            Some(at) if at < self.pinned => self.tops[at + 1],
            Some(at) => (self.tops[at + 1] - self.scroll.offset).max(self.pinned_height()),
            None => 0.0,
        }
    }

    #[cfg(test)]
    pub fn count_of(&self, view: &Source) -> Option<u32> {
        if let SidebarRow::View { count, .. } = self.rows[self.row_of(view)?] {
            Some(count)
        } else {
            None
        }
    }

    pub fn feeds_in_sight(&self) -> impl Iterator<Item = FeedId> {
        let scrolling = &self.rows[self.pinned..];
        let visible =
            self.scroll.visible(scrolling.len(), |at| self.scrolled_top(self.pinned + at));
        scrolling[visible]
            .iter()
            .filter_map(|row| if let SidebarRow::Feed { id, .. } = row { Some(*id) } else { None })
    }
}

/// Returns the whole selection if the row is one of several selected feeds, and otherwise the row
/// alone.
fn selection_containing(row: Source, selection: &Source) -> Source {
    match (&row, selection) {
        (Source::Feeds(one), Source::Feeds(all)) if all.contains(&one[0]) => selection.clone(),
        _ => row,
    }
}
