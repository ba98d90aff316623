//! Tells the server about subscriptions, titles and folders. A change counts as made once the
//! server's list shows it, and one that the server refuses holds up no other.

use std::{collections::HashSet, time::Duration};

use chrono::TimeDelta;

use super::{
    feed_list::server_copy_of,
    report::{FeedChange, RejectedChange},
    session::{Interruption, SessionResult, SyncSession},
};
use crate::{
    engine::{error::Result, library::set_account_link},
    model::{
        AccountFault, AccountLink, Failure, Feed, FeedId, FeedNames, Folder, LinkState, ServerCopy,
        Time, Trigger,
    },
    parse::shortened_title,
    store::Db,
    sync_api::{ServerFeed, is_same_title},
};

/// A sync waits this long between subscriptions, because the server fetches each feed that it is
/// given, and that feed's site.
const BETWEEN_SUBSCRIPTIONS: Duration = Duration::from_secs(1);
/// A change to a feed is taken back after this many refusals.
const MOST_REFUSALS: u8 = 3;
/// Unsubscribing cannot be undone on the server, so the window leaves this long to undo it here.
const TIME_TO_UNDO: TimeDelta = TimeDelta::minutes(1);

/// The server's id of the feed, or the reason why the server would not make the change.
type ChangeResult = std::result::Result<String, AccountFault>;

impl SyncSession<'_> {
    /// Sends the changes to feeds that the server has not heard of. Returns whether the server may
    /// have new feeds now.
    pub(super) async fn send_feed_changes(&mut self) -> SessionResult<bool> {
        let changes = self.unsent_feed_changes().await?;
        let mut has_subscribed = false;
        let mut accepted = Vec::new();
        for (done, (feed, change)) in changes.iter().enumerate() {
            self.show_progress(done, changes.len());
            if *change == FeedChange::Subscribe {
                if has_subscribed {
                    tokio::time::sleep(BETWEEN_SUBSCRIPTIONS).await;
                }
                has_subscribed = true;
            }
            match self.send_feed_change(feed, *change).await {
                Ok(id) if *change == FeedChange::Subscribe => {
                    self.record(feed, *change, Ok(id)).await?;
                }
                Ok(id) => accepted.push((feed, *change, id)),
                Err(Interruption::Server(fault))
                    if fault.affects_one_request()
                        || fault == AccountFault::Request(Failure::Timeout) =>
                {
                    self.record(feed, *change, Err(fault)).await?;
                }
                Err(other) => return Err(other),
            }
        }
        if !accepted.is_empty() {
            let listed = self.server.feeds().await?;
            for (feed, change, id) in accepted {
                let there = listed.iter().find(|there| there.id == id);
                let is_shown = self.shows(feed, change, &id, there).await?;
                let answer = if is_shown { Ok(id) } else { Err(AccountFault::NotStored) };
                self.record(feed, change, answer).await?;
            }
        }
        Ok(has_subscribed)
    }

    async fn unsent_feed_changes(&self) -> SessionResult<Vec<(Feed, FeedChange)>> {
        let id = self.account.id;
        let is_window = matches!(self.trigger, Trigger::Watching | Trigger::Return);
        let past_undo = if is_window { self.runtime.now() - TIME_TO_UNDO } else { Time::MAX_UTC };
        let found = self.runtime.read(move |db| {
            let removed = db.feeds_removed_before(past_undo)?.into_iter().map(|feed| feed.id);
            Ok((db.feeds_of_account(id)?, removed.collect::<HashSet<FeedId>>()))
        });
        let (own, past_undo) = found.await?;
        let mut changes = Vec::new();
        for (feed, is_removed) in own {
            let is_skipped =
                self.refused_feeds.contains(&feed.id) || self.leaving_feeds.contains(&feed.id);
            if !is_skipped && (!is_removed || past_undo.contains(&feed.id)) {
                let own = changes_to(&feed, is_removed);
                changes.extend(own.into_iter().map(|change| (feed.clone(), change)));
            }
        }
        Ok(changes)
    }

    /// Sends one change, and returns the server's id of the feed.
    async fn send_feed_change(&mut self, feed: &Feed, change: FeedChange) -> SessionResult<String> {
        let id = server_copy_of(feed).map_or("", |server_copy| &server_copy.id);
        match change {
            FeedChange::Subscribe => return Ok(self.server.subscribe(&feed.url).await?),
            FeedChange::Unsubscribe => {
                self.take_stars_of(id).await?;
                self.server.unsubscribe(id).await?;
            }
            FeedChange::Rename => self.server.rename(id, &feed.title).await?,
            FeedChange::File => {
                let other_name = self.server.file(id, &feed.folder).await?;
                self.done.respelled_folders.extend(other_name.map(|it| (feed.folder.clone(), it)));
            }
        }
        Ok(id.to_owned())
    }

    /// Returns whether the server's list shows the change. A server may shorten or respell a name,
    /// so any new name counts, and the next sync adopts it.
    async fn shows(
        &mut self,
        feed: &Feed,
        change: FeedChange,
        id: &str,
        there: Option<&ServerFeed>,
    ) -> SessionResult<bool> {
        let before = server_copy_of(feed).and_then(|server_copy| server_copy.synced_names.as_ref());
        Ok(match (change, there, before) {
            (FeedChange::Unsubscribe, None, _) => {
                !self.hidden_feeds.contains(id) || !self.server.is_hiding(id).await?
            }
            (FeedChange::Rename, Some(there), Some(before)) => {
                let title = shortened_title(there.listed.title.as_deref().unwrap_or_default());
                is_same_title(&title, &feed.title) || !is_same_title(&title, &before.title)
            }
            (FeedChange::File, Some(there), Some(before)) => {
                let folder = &there.listed.folder;
                let wanted = self.server.folder_shown_for(&feed.folder);
                let lower = |folder: &Folder| folder.to_string().to_lowercase();
                // FreshRSS falls back on its default category where it cannot make a folder.
                lower(folder) == lower(&wanted) || *folder != before.folder && !folder.is_top()
            }
            _ => false,
        })
    }

    async fn record(
        &mut self,
        feed: &Feed,
        change: FeedChange,
        answer: ChangeResult,
    ) -> SessionResult<()> {
        // The feed is as it was before this sync, so two refused changes to it count once.
        let before = feed.account_link.as_ref().and_then(|link| link.rejection.as_ref());
        let times = before.map_or(0, |(_, times)| *times) + 1;
        if let Err(fault) = &answer {
            self.done.rejections.push(RejectedChange {
                title: feed.title.clone(),
                change,
                fault: fault.clone(),
                is_taken_back: change != FeedChange::Subscribe && times >= MOST_REFUSALS,
            });
            self.refused_feeds.insert(feed.id);
        }
        let id = feed.id;
        let sent = feed.names();
        Ok(self
            .accounts
            .sharing
            .write(move |db| record(db, id, change, sent, answer, times))
            .await?)
    }
}

fn changes_to(feed: &Feed, is_removed: bool) -> Vec<FeedChange> {
    let Some(AccountLink { state: LinkState::Synced, server_copy, .. }) = &feed.account_link else {
        return Vec::new();
    };
    match (server_copy, is_removed) {
        (None, false) => vec![FeedChange::Subscribe],
        (Some(_), true) => vec![FeedChange::Unsubscribe],
        (Some(ServerCopy { synced_names: Some(synced_names), hidden_at: None, .. }), false) => {
            let mut changes = Vec::new();
            if synced_names.title != feed.title {
                changes.push(FeedChange::Rename);
            }
            if synced_names.folder != feed.folder {
                changes.push(FeedChange::File);
            }
            changes
        }
        _ => Vec::new(),
    }
}

/// Stores the server's answer to a change. The user may have changed the feed again meanwhile, so
/// only the names that were sent count as agreed. `times` counts the syncs that have tried it.
fn record(
    db: Db<'_>,
    id: FeedId,
    change: FeedChange,
    sent: FeedNames,
    answer: ChangeResult,
    times: u8,
) -> Result<()> {
    let Some((mut feed, mut link)) =
        db.source(id)?.and_then(|feed| Some((feed.clone(), feed.account_link?)))
    else {
        return Ok(());
    };
    link.rejection = None;
    let synced_names =
        link.server_copy.as_mut().and_then(|server_copy| server_copy.synced_names.as_mut());
    match (change, answer, synced_names) {
        (FeedChange::Subscribe, Ok(server_id), _) => {
            link.server_copy = Some(ServerCopy::new(server_id));
        }
        // A feed that the server refuses goes on being polled from here.
        (FeedChange::Subscribe, Err(fault), _) => {
            link.state = LinkState::PolledHere;
            link.rejection = Some((fault, times));
        }
        (_, Err(fault), _) if times < MOST_REFUSALS => link.rejection = Some((fault, times)),
        // The server's copy is forgotten, so that an undo subscribes to the feed there afresh.
        (FeedChange::Unsubscribe, Ok(server_id), _) => {
            db.forget_items(link.account, Some(&server_id))?;
            link.server_copy = None;
        }
        (FeedChange::Unsubscribe, Err(_), _) => db.restore_feed(id)?,
        (FeedChange::Rename, Ok(_), Some(synced_names)) => synced_names.title = sent.title,
        (FeedChange::File, Ok(_), Some(synced_names)) => synced_names.folder = sent.folder,
        (FeedChange::Rename, Err(_), Some(synced_names)) => {
            db.set_title(id, Some(&synced_names.title))?;
        }
        (FeedChange::File, Err(_), Some(synced_names)) => {
            db.set_folder(id, &synced_names.folder)?;
        }
        (FeedChange::Rename | FeedChange::File, _, None) => {}
    }
    set_account_link(db, &mut feed, Some(link))
}
