//! Applies to an overview the parts of the profile that have been read again.

use std::{collections::HashMap, sync::Arc};

use super::{FeedStatus, Overview};
use crate::{
    engine::{farms::FarmStatus, runtime::SchedulingContext, sync::AccountStatus},
    model::{Decision, FeedId, SearchId, SidebarOrder, Time},
    store::{RestoreToken, Totals, UnreadTwins},
};

/// The patches that bring an earlier overview up to date.
#[derive(Debug, Clone, Default)]
pub struct OverviewUpdate(pub(super) Vec<Patch>);

/// A new value for one part of an overview.
#[derive(Debug, Clone)]
pub(super) enum Patch {
    /// These feeds are new, or their rows have changed. They are sorted by id.
    Feeds(Vec<FeedStatus>),
    FeedRemoved(FeedId),
    Decision {
        feed: FeedId,
        decision: Box<Decision>,
        has_started: Option<bool>,
    },
    Unread(FeedId, u32),
    Today {
        start: Time,
        unread: u32,
    },
    Totals(Totals),
    Twins(UnreadTwins),
    Searches(Vec<(SearchId, String)>),
    Order(SidebarOrder),
    Farms(Vec<FarmStatus>),
    Accounts(Vec<AccountStatus>),
    Context(Arc<SchedulingContext>),
    RemovedTitles(HashMap<FeedId, String>),
    UnreadOfRemoved(HashMap<FeedId, u32>),
    RestoreToken(RestoreToken),
}

impl Overview {
    /// Applies an update, and sorts the feeds again if any has come, gone, moved or been renamed.
    pub fn apply(&mut self, OverviewUpdate(patches): OverviewUpdate) {
        let mut is_rearranged = false;
        for patch in patches {
            match patch {
                // The first feeds are taken as they are, since a copy of thousands would leave as
                // much unused memory behind.
                Patch::Feeds(feeds)
                    if self.feeds.is_empty() && self.unread_of_removed.is_empty() =>
                {
                    is_rearranged |= !feeds.is_empty();
                    self.feeds = feeds;
                }
                Patch::Feeds(feeds) => {
                    for status in feeds {
                        is_rearranged |= self.put_feed(status);
                    }
                }
                Patch::FeedRemoved(id) => {
                    if let Ok(index) = self.index_of(id) {
                        self.feeds.remove(index);
                        is_rearranged = true;
                    }
                }
                Patch::Decision { feed, decision, has_started } => {
                    if let Ok(index) = self.index_of(feed) {
                        self.feeds[index].decision = *decision;
                        self.feeds[index].has_started = has_started;
                    }
                }
                Patch::Unread(feed, unread) => match self.index_of(feed) {
                    Ok(index) => self.feeds[index].unread = unread,
                    Err(_) => drop(self.unread_of_removed.insert(feed, unread)),
                },
                Patch::Today { start, unread } => {
                    self.today = start;
                    self.unread_today = unread;
                }
                Patch::Totals(Totals { starred, highlights, hidden, tags }) => {
                    self.starred = starred;
                    self.highlights = highlights;
                    self.hidden = hidden;
                    self.tags = tags;
                }
                Patch::Twins(twins) => self.twins = twins,
                Patch::Searches(searches) => self.searches = searches,
                Patch::Order(order) => {
                    is_rearranged |= order != self.order;
                    self.order = order;
                }
                Patch::Farms(farms) => self.farms = farms,
                Patch::Accounts(accounts) => self.accounts = accounts,
                Patch::Context(context) => {
                    self.settings.clone_from(&context.settings);
                    self.offline = context.offline_until.is_some();
                    self.offline_cause.clone_from(&context.offline_cause);
                    self.hosts = context.hosts();
                    self.context = Some(context);
                }
                Patch::RemovedTitles(titles) => self.removed_titles = titles,
                Patch::UnreadOfRemoved(unread) => self.unread_of_removed = unread,
                Patch::RestoreToken(token) => self.restore_token = token,
            }
        }
        if is_rearranged {
            let mut feeds: Vec<_> = self.feeds.iter().collect();
            self.order.sort(&mut feeds, |status| (&status.feed, &status.sidebar_path));
            self.ordered_ids = feeds.into_iter().map(|status| status.feed.id).collect();
        }
    }

    /// Adds or replaces a feed, and returns whether that changes the order of the sidebar.
    fn put_feed(&mut self, status: FeedStatus) -> bool {
        match self.index_of(status.feed.id) {
            Ok(index) => {
                let old = &mut self.feeds[index];
                let has_moved =
                    old.feed.title != status.feed.title || old.sidebar_path != status.sidebar_path;
                *old = status;
                has_moved
            }
            Err(index) => {
                self.unread_of_removed.remove(&status.feed.id);
                self.feeds.insert(index, status);
                true
            }
        }
    }
}
