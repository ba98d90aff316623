//! Brings our feeds in step with the server's list of them.

use std::collections::{HashMap, HashSet};

use chrono::TimeDelta;

use super::{
    reconcile::{Resolution, reconcile},
    replaced::{has_older_check, shows_replacement, start_over},
    report::{FeedChange, RejectedChange, SyncCounts},
    session::{SessionResult, SyncSession, change_state},
};
use crate::{
    engine::{error::Result, library::set_account_link, rows::subscribed_feed},
    model::{
        AccountFault, AccountId, AccountLink, DownloadCursor, Feed, FeedId, FeedNames, LinkState,
        ListedFeed, ServerCopy, Time, Trigger, address_key,
    },
    parse::shortened_title,
    store::{Db, FeedFacts, NewFeed},
    sync_api::{IDS_AT_ONCE, ServerFeed, is_same_title},
};

/// A feed that the server hides counts as hidden for this long before the server is asked about it
/// again, unless the user asks for the sync.
const HIDDEN_FOR: TimeDelta = TimeDelta::days(1);
/// This many known items are fetched, to learn whether the server's ids still mean the same items.
const SAMPLE_ITEMS: u32 = 5;

/// The facts that further requests reveal about a list that lacks feeds, or has them at other
/// addresses. Feeds are named by the server's ids.
#[derive(Default)]
struct ListEvidence {
    /// Whether the server was reinstalled or restored.
    is_replaced: bool,
    /// The feeds whose known items are still on the server.
    alive: HashSet<String>,
    /// The feeds that the server has and does not list, each with the time when it last said so.
    hidden: HashMap<String, Time>,
}

pub(super) fn server_copy_of(feed: &Feed) -> Option<&ServerCopy> {
    feed.account_link.as_ref()?.server_copy.as_ref()
}

/// Returns whether the listed feed has the address that we know for it. The id alone proves
/// nothing, since a reinstalled server starts again at 1.
fn is_same(server_copy: &ServerCopy, listed: &ServerFeed) -> bool {
    server_copy.url.as_ref().is_none_or(|url| address_key(url) == address_key(&listed.listed.url))
}

/// Has a feed that its server has lost polled from here, with all its articles.
pub(super) fn keep_here(db: Db<'_>, mut feed: Feed, done: &mut SyncCounts) -> Result<()> {
    let lost = |link| AccountLink {
        state: LinkState::LostByServer,
        server_copy: None,
        rejection: None,
        ..link
    };
    let link = feed.account_link.clone().map(lost);
    set_account_link(db, &mut feed, link)?;
    done.feeds_kept.push(feed.title);
    Ok(())
}

impl SyncSession<'_> {
    pub(super) async fn merge_feed_list(&mut self, is_replaced: bool) -> SessionResult<()> {
        let listed = self.server.feeds().await?;
        let id = self.account.id;
        let evidence =
            if is_replaced { ListEvidence::default() } else { self.investigate(&listed).await? };
        let is_replaced = is_replaced || evidence.is_replaced;
        let evidence = if is_replaced { ListEvidence::default() } else { evidence };
        self.hidden_feeds = evidence.hidden.keys().cloned().collect();
        let now = self.runtime.now();
        let mut done = self.done.clone();
        let taken = self.accounts.sharing.write(move |db| {
            if is_replaced {
                start_over(db, id, now)?;
            }
            let mut merge = FeedListMerge {
                db,
                account: id,
                now,
                done: &mut done,
                feeds_by_server_id: HashMap::new(),
                leaving: Vec::new(),
                has_gaps: false,
            };
            merge.take(&listed, &evidence)?;
            let FeedListMerge { feeds_by_server_id, leaving, has_gaps, .. } = merge;
            if is_replaced {
                let is_lost = |(feed, _): &&(Feed, bool)| {
                    feed.account_link
                        .as_ref()
                        .is_some_and(|link| link.state == LinkState::LostByServer)
                };
                done.reinstalled =
                    Some(db.feeds_of_account(id)?.iter().filter(is_lost).count() as u32);
            }
            let account = change_state(db, id, |state| {
                if has_gaps {
                    state.cursor = DownloadCursor::default();
                }
            })?;
            Ok((account, feeds_by_server_id, leaving, done))
        });
        (self.account, self.feeds_by_server_id, self.leaving_feeds, self.done) = taken.await?;
        Ok(())
    }

    /// Finds out why the server's list differs from what we know. It makes requests only where the
    /// list has a surprise.
    async fn investigate(&mut self, listed: &[ServerFeed]) -> SessionResult<ListEvidence> {
        let id = self.account.id;
        let now = self.runtime.now();
        let own = self.runtime.read(move |db| Ok(db.feeds_of_account(id)?)).await?;
        let by_id: HashMap<&str, &ServerFeed> =
            listed.iter().map(|feed| (feed.id.as_str(), feed)).collect();
        let mut evidence = ListEvidence::default();
        let mut survivors = Vec::new();
        let mut readdressed = Vec::new();
        let mut missing = 0;
        for (feed, is_removed) in &own {
            let Some(server_copy) = server_copy_of(feed) else { continue };
            match (by_id.get(server_copy.id.as_str()), server_copy.hidden_at) {
                (Some(listed), _) if is_same(server_copy, listed) => {
                    evidence.is_replaced |= has_older_check(server_copy, listed);
                    survivors.push(server_copy.id.clone());
                }
                (Some(_), _) => readdressed.push(server_copy.id.clone()),
                (None, Some(at))
                    if self.trigger != Trigger::Now && (now - at).abs() < HIDDEN_FOR =>
                {
                    evidence.hidden.insert(server_copy.id.clone(), at);
                }
                (None, _) if self.server.is_hiding(&server_copy.id).await? => {
                    evidence.hidden.insert(server_copy.id.clone(), now);
                }
                (None, _) => missing += usize::from(!is_removed),
            }
        }
        let sync_warnings = missing + readdressed.len();
        if sync_warnings == 0 || evidence.is_replaced {
            return Ok(evidence);
        }
        let is_emptied = survivors.is_empty() && evidence.hidden.is_empty() && sync_warnings > 1;
        // Miniflux's "Flush history" leaves only stars, but FreshRSS never purges a feed's newest items.
        let keeps_newest = self.server.is_freshrss() && sync_warnings > 1;
        let samples = self.runtime.read(move |db| {
            let survivors: Vec<&str> = survivors.iter().map(String::as_str).collect();
            let mut samples = db.items_likely_on_server(id, &survivors, SAMPLE_ITEMS)?;
            let should_exist = samples.iter().any(|item| item.starred.there || keeps_newest);
            for feed in &readdressed {
                samples.extend(db.items_likely_on_server(id, &[feed], 1)?);
            }
            Ok((samples, should_exist))
        });
        let (samples, should_exist) = samples.await?;
        for asked in samples.chunks(IDS_AT_ONCE) {
            let ids: Vec<String> = asked.iter().map(|item| item.id.clone()).collect();
            for given in self.server.items(&ids).await? {
                if let Some(known) = asked.iter().find(|known| known.id == given.item.id) {
                    evidence.is_replaced |= shows_replacement(&given, Some(known), None);
                    evidence.alive.insert(known.server_feed.clone());
                }
            }
        }
        evidence.is_replaced |= evidence.alive.is_empty() && (should_exist || is_emptied);
        Ok(evidence)
    }
}

/// The state of one merge of the server's list of feeds into ours.
struct FeedListMerge<'a> {
    db: Db<'a>,
    account: AccountId,
    now: Time,
    done: &'a mut SyncCounts,
    feeds_by_server_id: HashMap<String, FeedId>,
    /// The feeds that the server no longer has. The end of the sync decides what becomes of them.
    leaving: Vec<FeedId>,
    /// Whether items that earlier syncs passed over are wanted now, so that the download must start
    /// again.
    has_gaps: bool,
}

impl FeedListMerge<'_> {
    fn take(&mut self, listed: &[ServerFeed], evidence: &ListEvidence) -> Result<()> {
        let own = self.db.feeds_of_account(self.account)?.into_iter();
        let mut unseen: HashMap<String, (Feed, bool)> =
            own.filter_map(|own| Some((server_copy_of(&own.0)?.id.clone(), own))).collect();
        let mut unknown_feeds = Vec::new();
        let mut seen = HashSet::new();
        for theirs in listed {
            let is_known = |(feed, _): &(Feed, bool)| {
                evidence.alive.contains(&theirs.id)
                    || server_copy_of(feed).is_some_and(|server_copy| is_same(server_copy, theirs))
            };
            if unseen.get(&theirs.id).is_some_and(is_known)
                && let Some((feed, is_removed)) = unseen.remove(&theirs.id)
            {
                seen.insert(feed.id);
                if is_removed {
                    self.note_server_feed(&feed, is_removed)?;
                } else {
                    self.update_known_feed(feed, theirs)?;
                }
            } else {
                let here = self.db.feed_at(&theirs.listed.url)?;
                unknown_feeds.push((here.is_none_or(|feed| feed.url != theirs.listed.url), theirs));
            }
        }
        // The items of unlisted feeds are forgotten before new feeds are stored, because a new feed
        // may have one of their ids.
        for (id, (feed, _)) in &unseen {
            if evidence.hidden.contains_key(id) {
                seen.insert(feed.id);
            } else {
                self.db.forget_items(self.account, Some(id))?;
            }
        }
        // Where the server has two spellings of an address, our feed is paired with the one that is
        // spelled like ours.
        unknown_feeds.sort_by_key(|(is_spelled_otherwise, _)| *is_spelled_otherwise);
        for (_, theirs) in unknown_feeds {
            if let Some(feed) = self.pair_new_feed(theirs, &seen)? {
                seen.insert(feed.id);
                self.update_known_feed(feed, theirs)?;
            }
        }
        for (id, (feed, is_removed)) in unseen {
            let hidden_at = evidence.hidden.get(&id).copied();
            if hidden_at.is_some() || !seen.contains(&feed.id) {
                let is_id_taken = listed.iter().any(|theirs| theirs.id == id);
                self.handle_unlisted(feed, is_removed, hidden_at, is_id_taken)?;
            }
        }
        Ok(())
    }

    /// Handles a feed that the server's list no longer has. `is_id_taken` says that another feed
    /// has its id now, which no unsubscribing can cause.
    fn handle_unlisted(
        &mut self,
        mut feed: Feed,
        is_removed: bool,
        hidden_at: Option<Time>,
        is_id_taken: bool,
    ) -> Result<()> {
        let is_joined = !is_removed && feed.account().is_some();
        let mut link = feed.account_link.clone();
        match link.as_mut().and_then(|link| link.server_copy.as_mut()) {
            Some(server_copy) if hidden_at.is_some() => server_copy.hidden_at = hidden_at,
            // The server said that it had subscribed, and has never listed it.
            Some(ServerCopy { url: None, .. }) if is_joined => {
                self.done.rejections.push(RejectedChange {
                    title: feed.title.clone(),
                    change: FeedChange::Subscribe,
                    fault: AccountFault::NotStored,
                    is_taken_back: false,
                });
                let rejection = Some((AccountFault::NotStored, 1));
                link = Some(AccountLink {
                    rejection,
                    ..AccountLink::new(self.account, LinkState::PolledHere)
                });
            }
            _ if is_joined && is_id_taken => return keep_here(self.db, feed, self.done),
            _ if is_joined => {
                self.leaving.push(feed.id);
                return Ok(());
            }
            _ => link = None,
        }
        set_account_link(self.db, &mut feed, link)?;
        self.note_server_feed(&feed, is_removed)
    }

    /// Finds or adds the local feed for a feed that is new on the server. Returns `None` where the
    /// local feed belongs to another account.
    fn pair_new_feed(
        &mut self,
        theirs: &ServerFeed,
        seen: &HashSet<FeedId>,
    ) -> Result<Option<Feed>> {
        let (mut feed, state) = match self.db.feed_at(&theirs.listed.url)? {
            Some(feed) if feed.is_page() => return Ok(None),
            Some(feed)
                if feed.sync_account().is_some_and(|sync_account| sync_account != self.account) =>
            {
                return Ok(None);
            }
            Some(feed) if !seen.contains(&feed.id) => {
                let state =
                    match feed.account_link.as_ref().filter(|link| link.account == self.account) {
                        Some(AccountLink { state: LinkState::LostByServer, .. }) => {
                            LinkState::Synced
                        }
                        Some(AccountLink { state, rejection: None, .. }) => *state,
                        _ => LinkState::AwaitingMerge,
                    };
                self.done.duplicates += u32::from(state == LinkState::AwaitingMerge);
                (feed, state)
            }
            here => {
                // The server's `private` means that the feed has a login, which `set_account_link`
                // records. Here `private` is the user's choice, so it is not copied.
                let listed = &ListedFeed { private: false, ..theirs.listed.clone() };
                let now = self.now;
                let is_second = here.is_some()
                    || self
                        .db
                        .removed_feed_at(&listed.url)?
                        .is_some_and(|it| seen.contains(&it.id));
                let added = if is_second {
                    Some(self.db.add_second_spelling(listed, now)?)
                } else {
                    self.db.add_feed(&NewFeed { listed, listed_by: None, user: None }, now)?
                };
                let Some(id) = added else { return Ok(None) };
                self.done.feeds_added += 1;
                (subscribed_feed(self.db, id)?, LinkState::Synced)
            }
        };
        let server_copy = Some(ServerCopy::new(theirs.id.clone()));
        let link = AccountLink {
            server_copy,
            was_local: feed.was_local(),
            ..AccountLink::new(self.account, state)
        };
        set_account_link(self.db, &mut feed, Some(link))?;
        Ok(Some(feed))
    }

    /// Updates a local feed with the address, names and report that the server lists for it.
    fn update_known_feed(
        &mut self,
        mut feed: Feed,
        ServerFeed { id, listed, report }: &ServerFeed,
    ) -> Result<()> {
        let Some(mut link) = feed.account_link.clone() else { return Ok(()) };
        let known = link.server_copy.take().unwrap_or_else(|| ServerCopy::new(id.clone()));
        if known.url.as_ref() != Some(&listed.url) && link.supplies_articles() {
            if feed.url != listed.url && link.state == LinkState::Synced {
                self.db.move_feed(&feed, &listed.url)?;
            }
            let is_new = feed.polling.newest_post.is_none();
            self.db.set_facts(
                feed.id,
                &FeedFacts {
                    title: if is_new { listed.title.clone() } else { None },
                    site_url: listed.site_url.clone(),
                    ..FeedFacts::default()
                },
            )?;
        }
        let title = listed.title.as_deref().map_or_else(|| feed.title.clone(), shortened_title);
        // A title that FreshRSS gives back with other punctuation is still the one that it was sent.
        let ours = [
            Some(&feed.title),
            known.synced_names.as_ref().map(|synced_names| &synced_names.title),
        ];
        let same = ours.into_iter().flatten().find(|ours| is_same_title(ours, &title)).cloned();
        let title = same.unwrap_or(title);
        let there = FeedNames { title, folder: listed.folder.clone() };
        let synced_names = (link.state == LinkState::Synced)
            .then(|| self.merge_names(&feed, known.synced_names, there))
            .transpose()?;
        let last_check = report.as_ref().and_then(|report| report.last_check);
        if link.supplies_articles() && feed.polling.last_check != last_check {
            feed.polling.last_check = last_check;
            self.db.set_polling(feed.id, &feed.polling)?;
        }
        if feed.acknowledged_warning.is_some()
            && link.supplies_articles()
            && report.as_ref().is_some_and(|report| report.failures == 0)
        {
            self.db.set_acknowledged_warning(feed.id, None)?;
        }
        link.server_copy = Some(ServerCopy {
            id: id.clone(),
            url: Some(listed.url.clone()),
            synced_names,
            report: report.clone(),
            hidden_at: None,
            has_secret: listed.private,
            has_backlog: known.has_backlog,
        });
        set_account_link(self.db, &mut feed, Some(link))?;
        self.note_subscribed_server_feed(&feed)
    }

    /// Adopts the server's title and folder where they are newer, and returns the names that count
    /// as agreed from now on. Any local name that differs from them is sent later.
    fn merge_names(
        &self,
        feed: &Feed,
        synced_names: Option<FeedNames>,
        there: FeedNames,
    ) -> Result<FeedNames> {
        let here = feed.names();
        // When a feed is first paired, a title that the user gave stays, and so does a folder where
        // the server has none.
        let (title, folder) = match synced_names {
            Some(FeedNames { title, folder }) => (Some(title), Some(folder)),
            None => (
                self.db.custom_title(feed.id)?.is_none().then(|| here.title.clone()),
                (!there.folder.is_top()).then(|| here.folder.clone()),
            ),
        };
        if reconcile(&here.title, title.as_ref(), &there.title) == Resolution::Take {
            self.db.set_title(feed.id, Some(&there.title))?;
        }
        if reconcile(&here.folder, folder.as_ref(), &there.folder) == Resolution::Take {
            self.db.set_folder(feed.id, &there.folder)?;
        }
        Ok(there)
    }

    /// Records that the feed's articles come from the server, if they do. A removed feed counts
    /// while it waits to be unsubscribed there.
    fn note_server_feed(&mut self, feed: &Feed, is_removed: bool) -> Result<()> {
        if !is_removed {
            return self.note_subscribed_server_feed(feed);
        }
        if feed.account().is_some()
            && let Some(server_copy) = server_copy_of(feed)
        {
            self.feeds_by_server_id.insert(server_copy.id.clone(), feed.id);
        }
        Ok(())
    }

    fn note_subscribed_server_feed(&mut self, feed: &Feed) -> Result<()> {
        if feed.sync_account().is_some()
            && let Some(server_copy) = server_copy_of(feed)
        {
            self.has_gaps |= self.db.forget_ignored_items(self.account, &server_copy.id)?;
            self.feeds_by_server_id.insert(server_copy.id.clone(), feed.id);
        }
        Ok(())
    }
}
