//! Describes the profile as the fronts show it.

use std::{collections::HashMap, sync::Arc};

use url::Url;

use crate::{
    engine::{farms::FarmStatus, runtime::SchedulingContext, sync::AccountStatus},
    fetch::service_of,
    model::{
        AccountId, Decision, Failure, Feed, FeedId, FeedWarning, Folder, FolderItem, HostStatus,
        ImageUse, Reason, SearchId, Settings, SidebarOrder, Tag, Time, items_in,
    },
    store::{RestoreToken, UnreadTwins},
};

/// From this many feeds on, the sidebar has one line a feed unless the user has chosen otherwise.
const COMPACT_FROM: usize = 20;

#[derive(Debug, Clone)]
pub struct FeedStatus {
    pub feed: Feed,
    /// The feed's folder, inside its account's section if it has one.
    pub sidebar_path: Folder,
    pub decision: Decision,
    pub unread: u32,
    /// While a round has queued the feed, this says whether its request has started.
    pub(super) has_started: Option<bool>,
}

impl FeedStatus {
    /// Returns whether a request for the feed is under way.
    pub fn is_checking(&self) -> bool {
        self.has_started == Some(true)
    }

    /// Returns the feed's warning if the user has not been told of it yet.
    pub fn unseen_warning(&self) -> Option<&FeedWarning> {
        let told = self.feed.acknowledged_warning.as_deref();
        self.decision.warning.as_ref().filter(|warning| told != Some(warning.code()))
    }
}

/// A snapshot of the whole profile except its articles.
#[derive(Debug, Clone, Default)]
pub struct Overview {
    pub settings: Settings,
    /// The feeds, sorted by id.
    pub feeds: Vec<FeedStatus>,
    pub order: SidebarOrder,
    /// The ids of `feeds`, in the sidebar's order.
    pub(super) ordered_ids: Vec<FeedId>,
    pub farms: Vec<FarmStatus>,
    pub accounts: Vec<AccountStatus>,
    pub searches: Vec<(SearchId, String)>,
    pub unread_today: u32,
    pub starred: u32,
    pub highlights: u32,
    pub hidden: u32,
    pub tags: Vec<(Tag, u32)>,
    pub twins: UnreadTwins,
    /// The start of today, which is local midnight.
    pub today: Time,
    pub offline: bool,
    /// The proxy's failure or the login page that keeps the computer offline, if one does.
    pub offline_cause: Option<Failure>,
    /// The status, by name, of every host of which anything is known.
    pub(super) hosts: HashMap<String, HostStatus>,
    /// The token under which this overview was read. Its ids mean nothing once that has changed.
    pub restore_token: RestoreToken,
    pub removed_titles: HashMap<FeedId, String>,
    /// The unread articles that a star or a tag has kept after their feeds were removed.
    pub(super) unread_of_removed: HashMap<FeedId, u32>,
    /// The decisions rest on this context. It is `None` until the profile has been read.
    pub(super) context: Option<Arc<SchedulingContext>>,
}

impl Overview {
    pub fn may_fetch_images(&self, purpose: ImageUse) -> bool {
        self.settings.may_fetch_images(purpose, self.offline)
    }

    pub fn feed(&self, id: FeedId) -> Option<&FeedStatus> {
        self.index_of(id).ok().map(|index| &self.feeds[index])
    }

    /// Returns every feed in the order in which the sidebar lists them.
    pub fn feeds_in_order(&self) -> impl DoubleEndedIterator<Item = &FeedStatus> + Clone {
        self.ordered_ids.iter().filter_map(|id| self.feed(*id))
    }

    /// Returns what a place in the sidebar holds directly, in the sidebar's order.
    pub fn items_in(&self, folder: &Folder) -> Vec<FolderItem> {
        items_in(folder, self.feeds_in_order().map(|status| (status.feed.id, &status.sidebar_path)))
    }

    pub fn has_compact_sidebar(&self) -> bool {
        self.settings.compact_sidebar.unwrap_or(self.feeds.len() >= COMPACT_FROM)
    }

    /// Returns where the feed is in `feeds`, or else where it belongs.
    pub(super) fn index_of(&self, id: FeedId) -> Result<usize, usize> {
        self.feeds.binary_search_by_key(&id, |status| status.feed.id)
    }

    /// Returns the feeds that need the user's attention. Every count of warnings is a count of
    /// these.
    pub fn warnings(&self) -> impl Iterator<Item = (&FeedStatus, &FeedWarning)> {
        self.feeds.iter().filter_map(|status| Some((status, status.decision.warning.as_ref()?)))
    }

    /// Returns whether any check waits for the user's return, or would wait if they left.
    pub fn depends_on_reader(&self) -> bool {
        self.feeds.iter().any(|FeedStatus { decision, .. }| {
            matches!(decision.reason, Reason::Away(_)) || decision.next_check_if_away().is_some()
        })
    }

    pub fn account(&self, id: AccountId) -> Option<&AccountStatus> {
        self.accounts.iter().find(|status| status.account.id == id)
    }

    /// Splits a place in the sidebar into the account whose section it is in and the folder within
    /// that section.
    pub fn split_sidebar_path(&self, sidebar_path: &Folder) -> (Option<AccountId>, Folder) {
        let inside = self.accounts.iter().find_map(|status| {
            Some((Some(status.account.id), status.account.folder_at(sidebar_path)?))
        });
        inside.unwrap_or_else(|| (None, sidebar_path.clone()))
    }

    pub fn is_section(&self, sidebar_path: &Folder) -> bool {
        matches!(self.split_sidebar_path(sidebar_path), (Some(_), folder) if folder.is_top())
    }

    /// Returns the feeds whose articles come from this account, whether or not they have been
    /// merged.
    pub fn feeds_synced_by(&self, id: AccountId) -> impl Iterator<Item = &Feed> {
        self.feeds
            .iter()
            .map(|status| &status.feed)
            .filter(move |feed| feed.sync_account() == Some(id))
    }

    /// Returns the local feeds that the account has too, and that wait to be merged with its
    /// copies.
    pub fn duplicates_in(&self, id: AccountId) -> Vec<FeedId> {
        self.feeds_synced_by(id)
            .filter(|feed| feed.account().is_none())
            .map(|feed| feed.id)
            .collect()
    }

    /// Returns the feeds that are polled from here and could move to an account.
    pub fn movable_feeds(&self) -> Vec<FeedId> {
        self.feeds
            .iter()
            .map(|status| &status.feed)
            .filter(|feed| feed.sync_account().is_none() && feed.login.is_none() && !feed.is_page())
            .map(|feed| feed.id)
            .collect()
    }

    pub fn host(&self, url: &Url) -> Option<&HostStatus> {
        self.hosts
            .get(url.host_str()?)
            .or_else(|| self.hosts.get(&format!("*.{}", service_of(url))))
    }

    /// Returns a feed's title, even if the feed has been removed, because its starred articles
    /// stay.
    pub fn title(&self, id: FeedId) -> &str {
        let title = self.feed(id).map(|status| &status.feed.title);
        title.or_else(|| self.removed_titles.get(&id)).map_or("", String::as_str)
    }
}
