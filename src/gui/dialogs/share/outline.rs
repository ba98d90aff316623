//! Arranges the review's rows into what is left out and what is shared, by account and folder.

use crate::{
    engine::FeedStatus,
    i18n::t,
    model::{Feed, FeedId, name_order},
};

#[derive(Debug, Clone, PartialEq)]
pub enum ShareRow {
    /// A section's heading, whose tick stands for `feeds`. It has no tick if there are none.
    Section {
        title: String,
        feeds: Vec<FeedId>,
    },
    /// A folder or an account, whose tick stands for the feeds below it in its section.
    Folder {
        name: String,
        depth: usize,
        feeds: Vec<FeedId>,
    },
    Feed {
        id: FeedId,
        depth: usize,
    },
}

impl ShareRow {
    /// Returns the feeds that the row's tick stands for.
    pub fn feeds(&self) -> &[FeedId] {
        match self {
            Self::Section { feeds, .. } | Self::Folder { feeds, .. } => feeds,
            Self::Feed { id, .. } => std::slice::from_ref(id),
        }
    }

    pub fn height(&self) -> f32 {
        match self {
            Self::Section { .. } => 38.0,
            Self::Folder { .. } => 32.0,
            Self::Feed { .. } => 46.0,
        }
    }
}

/// Tells whether the feed has been tried, here or by its account's server, and has given nothing
/// but failures.
pub fn has_never_worked(feed: &Feed) -> bool {
    let server_copy = feed.account_link.as_ref().and_then(|link| link.server_copy.as_ref());
    let on_server = server_copy
        .and_then(|server_copy| server_copy.report.as_ref())
        .map_or(0, |report| report.failures);
    feed.polling.last_success.is_none()
        && feed.polling.newest_article().is_none()
        && feed.polling.failures + on_server > 0
}

/// Arranges feeds into rows. The rows follow what is stored and not the ticks, so that none moves
/// from under the pointer when it is ticked.
pub fn rows(mut feeds: Vec<&FeedStatus>) -> Vec<ShareRow> {
    feeds.sort_by_cached_key(|status| {
        let names = status.sidebar_path.names().iter().map(|name| (name_order(name), name.clone()));
        (names.collect::<Vec<_>>(), name_order(&status.feed.title))
    });
    let (shared, left_out): (Vec<_>, Vec<_>) =
        feeds.into_iter().partition(|status| status.feed.is_shareable());
    // Feeds that seem private get no folder row, so that each needs a tick of its own to be shared.
    let (private, undecided): (Vec<_>, Vec<_>) = left_out
        .into_iter()
        .partition(|status| status.feed.inferred_sharing_reason().is_sign_of_privacy());
    let (broken, working): (Vec<_>, Vec<_>) =
        shared.into_iter().partition(|status| has_never_worked(&status.feed));

    let flat = |status: &&FeedStatus| ShareRow::Feed { id: status.feed.id, depth: 0 };
    let mut rows = Vec::new();
    if !private.is_empty() || !undecided.is_empty() {
        rows.push(ShareRow::Section { title: t!("share-section-left-out"), feeds: Vec::new() });
        rows.extend(private.iter().map(flat));
        push_by_folder(&mut rows, &undecided);
    }
    if !broken.is_empty() {
        rows.push(ShareRow::Section { title: t!("share-section-broken"), feeds: ids(&broken) });
        rows.extend(broken.iter().map(flat));
    }
    if !working.is_empty() {
        rows.push(ShareRow::Section { title: t!("share-section-shared"), feeds: ids(&working) });
        push_by_folder(&mut rows, &working);
    }
    rows
}

fn ids(feeds: &[&FeedStatus]) -> Vec<FeedId> {
    feeds.iter().map(|status| status.feed.id).collect()
}

/// Appends rows for feeds and their folders. `feeds` must be sorted by place, so that each folder's
/// feeds follow one another.
fn push_by_folder(rows: &mut Vec<ShareRow>, feeds: &[&FeedStatus]) {
    let mut open: &[String] = &[];
    for (index, status) in feeds.iter().enumerate() {
        let names = status.sidebar_path.names();
        let kept = open.iter().zip(names).take_while(|(open, name)| open == name).count();
        for depth in kept..names.len() {
            let is_inside =
                |other: &&&FeedStatus| other.sidebar_path.names().starts_with(&names[..=depth]);
            let inside = feeds[index..].iter().take_while(is_inside).map(|other| other.feed.id);
            rows.push(ShareRow::Folder {
                name: names[depth].clone(),
                depth,
                feeds: inside.collect(),
            });
        }
        rows.push(ShareRow::Feed { id: status.feed.id, depth: names.len() });
        open = names;
    }
}
