//! This module builds the sidebar's rows: the views, and then the folders and feeds in their order.

use std::collections::{BTreeSet, HashSet};

use super::Sidebar;

use crate::{
    engine::Overview,
    gui::source::Source,
    model::{FeedId, Folder},
};

#[derive(Debug, Clone, PartialEq)]
pub enum SidebarRow {
    /// The row is a view. `count` is the number of its unread articles or, for Schedule and Farms,
    /// of the things that need attention.
    View {
        source: Source,
        count: u32,
    },
    /// The line under the main views, which are pinned above it.
    Rule,
    /// A little room above the first row that scrolls, and between groups of rows.
    Margin,
    /// The room under the last of the user's own folders and feeds, and under each account.
    Gap,
    /// The row says that this many feeds are hidden because they have nothing unread.
    LeftOut(usize),
    Folder {
        folder: Folder,
        unread: u32,
        is_open: bool,
    },
    Feed {
        id: FeedId,
        depth: usize,
    },
}

impl SidebarRow {
    pub fn source(&self) -> Option<Source> {
        match self {
            Self::View { source, .. } => Some(source.clone()),
            Self::Rule | Self::Margin | Self::Gap | Self::LeftOut(_) => None,
            Self::Folder { folder, .. } => Some(Source::Folder(folder.clone())),
            Self::Feed { id, .. } => Some(Source::feed(*id)),
        }
    }

    pub fn is_in(&self, selection: &Source) -> bool {
        match (self, selection) {
            (Self::Feed { id, .. }, Source::Feeds(feeds)) => feeds.contains(id),
            (Self::Folder { folder, .. }, Source::Folder(selected)) => folder == selected,
            (Self::View { source, .. }, _) => source == selection,
            _ => false,
        }
    }

    pub fn height(&self, is_compact: bool) -> f32 {
        match self {
            Self::Rule | Self::Margin => 7.0,
            Self::Gap => 14.0,
            _ if is_compact => 26.0,
            Self::Feed { .. } => 44.0,
            _ => 30.0,
        }
    }
}

/// Returns the folder and those that contain it, starting with the outermost.
pub fn path_to(folder: &Folder) -> impl Iterator<Item = Folder> {
    (1..=folder.names().len()).map(|depth| Folder::new(&folder.names()[..depth]))
}

impl Sidebar {
    pub(super) fn arranged(&self, overview: &Overview) -> Vec<SidebarRow> {
        let mut rows = self.tree(overview);
        if overview.settings.hide_read_feeds {
            let mut feeds = HashSet::new();
            let mut folders = BTreeSet::new();
            for source in &self.visited {
                match source {
                    Source::Feeds(ids) => feeds.extend(ids),
                    Source::Folder(folder) => drop(folders.insert(folder)),
                    _ => {}
                }
            }
            for status in &overview.feeds {
                if status.unread > 0 || feeds.contains(&status.feed.id) {
                    feeds.insert(status.feed.id);
                    folders.insert(&status.sidebar_path);
                }
            }
            let folders: BTreeSet<_> = folders.into_iter().flat_map(path_to).collect();
            rows.retain(|row| match row {
                SidebarRow::Feed { id, .. } => feeds.contains(id),
                SidebarRow::Folder { folder, .. } => folders.contains(folder),
                _ => true,
            });
            let left_out =
                overview.feeds.iter().filter(|status| !feeds.contains(&status.feed.id)).count();
            if left_out > 0 {
                rows.push(SidebarRow::LeftOut(left_out));
            }
        }
        [main_views(overview), self.own_views(overview), rows].concat()
    }

    fn tree(&self, overview: &Overview) -> Vec<SidebarRow> {
        let mut rows = Vec::new();
        let collapsed = &self.collapsed;
        // `path` holds the folders around the current feed, each with the index of its row unless a
        // closed folder hides it.
        let mut path: Vec<(Folder, Option<usize>)> = Vec::new();
        let in_sight = |path: &[(Folder, Option<usize>)]| {
            path.iter().all(|(folder, _)| !collapsed.contains(folder))
        };
        for status in overview.feeds_in_order() {
            let names = status.sidebar_path.names();
            path.retain(|(folder, _)| folder.contains(&status.sidebar_path));
            for depth in path.len()..names.len() {
                let folder = Folder::new(&names[..=depth]);
                if depth == 0 && !rows.is_empty() && overview.is_section(&folder) {
                    rows.push(SidebarRow::Gap);
                }
                let row = in_sight(&path).then_some(rows.len());
                if row.is_some() {
                    let is_open = !collapsed.contains(&folder);
                    rows.push(SidebarRow::Folder { folder: folder.clone(), unread: 0, is_open });
                }
                path.push((folder, row));
            }
            for row in path.iter().filter_map(|(_, row)| *row) {
                if let SidebarRow::Folder { unread, .. } = &mut rows[row] {
                    *unread += status.unread;
                }
            }
            if in_sight(&path) {
                rows.push(SidebarRow::Feed { id: status.feed.id, depth: names.len() });
            }
        }
        for row in &mut rows {
            if let SidebarRow::Folder { folder, unread, .. } = row {
                let is_inside = |id| {
                    overview.feed(id).is_some_and(|status| folder.contains(&status.sidebar_path))
                };
                *unread = unread.saturating_sub(overview.twins.surplus(is_inside));
            }
        }
        rows.push(SidebarRow::Gap);
        rows
    }

    /// Returns the views that scroll with the feeds, because there may be any number of them.
    fn own_views(&self, overview: &Overview) -> Vec<SidebarRow> {
        let mut rows = vec![SidebarRow::Margin];
        if overview.hidden > 0 {
            rows.push(view(Source::Hidden, overview.hidden));
        }
        rows.extend(overview.searches.iter().map(|(_, text)| {
            view(
                Source::Search(text.clone()),
                self.unread_in_searches.get(text).copied().unwrap_or(0),
            )
        }));
        rows.extend(
            overview.tags.iter().map(|(tag, count)| view(Source::Tag(tag.clone()), *count)),
        );
        if rows.len() > 1 {
            rows.push(SidebarRow::Margin);
        }
        rows
    }
}

fn view(source: Source, count: u32) -> SidebarRow {
    SidebarRow::View { source, count }
}

fn main_views(overview: &Overview) -> Vec<SidebarRow> {
    let mut rows = vec![
        view(Source::Unread, overview.unread()),
        view(Source::Today, overview.unread_today),
        view(Source::Starred, overview.starred),
    ];
    if overview.highlights > 0 {
        rows.push(view(Source::Highlights, overview.highlights));
    }
    rows.extend([
        view(Source::All, 0),
        view(Source::Recent, 0),
        view(Source::Schedule, overview.warnings().count() as u32),
    ]);
    if !overview.farms.is_empty() || overview.settings.is_sharing() {
        let to_review = overview.farms.iter().filter(|status| status.farm.review);
        rows.push(view(Source::Farms, to_review.map(|status| status.undecided).sum()));
    }
    rows.push(SidebarRow::Rule);
    rows
}
