//! The sidebar's rows: views, then folders and feeds in alphabetical order.

use std::collections::BTreeSet;

use crate::{
    engine::Overview,
    gui::source::Source,
    model::{FeedId, Folder, fold},
};

#[derive(Debug, Clone, PartialEq)]
pub enum Row {
    /// `count` is of unread articles or, for Schedule and Farms, of what needs attention.
    View {
        source: Source,
        count: u32,
    },
    Gap,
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

impl Row {
    pub fn source(&self) -> Option<Source> {
        match self {
            Self::View { source, .. } => Some(source.clone()),
            Self::Gap => None,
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

    pub fn height(&self) -> f32 {
        match self {
            Self::View { .. } | Self::Folder { .. } => 30.0,
            Self::Gap => 11.0,
            Self::Feed { .. } => 44.0,
        }
    }
}

/// Every feed in the sidebar's order: in each folder, its folders and then its feeds.
pub fn ordered(overview: &Overview) -> Vec<FeedId> {
    let mut feeds: Vec<_> = overview.feeds.iter().map(|status| &status.feed).collect();
    feeds.sort_by_cached_key(|feed| {
        let folders = feed.folder.names().iter().map(|name| (false, fold(name), name.as_str()));
        folders.chain([(true, fold(&feed.title), "")]).collect::<Vec<_>>()
    });
    feeds.into_iter().map(|feed| feed.id).collect()
}

pub fn rows(overview: &Overview, order: &[FeedId], collapsed: &BTreeSet<Folder>) -> Vec<Row> {
    let mut rows = views(overview);
    // The folders around the current feed, each with its row unless that is out of sight.
    let mut path: Vec<(Folder, Option<usize>)> = Vec::new();
    let in_sight = |path: &[(Folder, Option<usize>)]| {
        path.iter().all(|(folder, _)| !collapsed.contains(folder))
    };
    for status in order.iter().filter_map(|id| overview.feed(*id)) {
        let names = status.feed.folder.names();
        path.retain(|(folder, _)| folder.contains(&status.feed.folder));
        for depth in path.len()..names.len() {
            let folder = Folder::new(&names[..=depth]);
            let row = in_sight(&path).then_some(rows.len());
            rows.extend(row.map(|_| Row::Folder {
                is_open: !collapsed.contains(&folder),
                folder: folder.clone(),
                unread: 0,
            }));
            path.push((folder, row));
        }
        for row in path.iter().filter_map(|(_, row)| *row) {
            if let Row::Folder { unread, .. } = &mut rows[row] {
                *unread += status.unread;
            }
        }
        if in_sight(&path) {
            rows.push(Row::Feed { id: status.feed.id, depth: names.len() });
        }
    }
    rows
}

fn views(overview: &Overview) -> Vec<Row> {
    let view = |source, count| Row::View { source, count };
    let troubled = overview.feeds.iter().filter(|status| status.decision.attention.is_some());
    let to_review = overview.farms.iter().filter(|status| status.farm.review);
    let mut rows = vec![
        view(Source::Unread, overview.feeds.iter().map(|status| status.unread).sum()),
        view(Source::Today, overview.unread_today),
        view(Source::Starred, overview.starred),
        view(Source::All, 0),
    ];
    rows.extend((overview.hidden > 0).then(|| view(Source::Hidden, overview.hidden)));
    rows.extend(overview.searches.iter().map(|(_, text)| view(Source::Search(text.clone()), 0)));
    rows.extend([
        Row::Gap,
        view(Source::Schedule, troubled.count() as u32),
        view(Source::Farms, to_review.map(|status| status.undecided).sum()),
        Row::Gap,
    ]);
    rows
}
