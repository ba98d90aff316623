//! Bringing our feeds in step with the server's list of them.

use std::collections::{HashMap, HashSet};

use chrono::TimeDelta;

use super::{
    reconcile::{Verdict, reconcile},
    sync::{Going, Synced, Visit, change_state},
};
use crate::{
    engine::{error::Result, library::set_remote, rows::subscribed_feed},
    model::{
        AccountId, Cursor, Feed, FeedId, FeedNames, FeedOptions, Remote, ServerCopy, Tie, Time,
        address_key,
    },
    parse::shortened_title,
    servers::{IDS_AT_ONCE, ServerFeed},
    store::{Db, FeedFacts, NewFeed},
};

const HIDDEN_FOR: TimeDelta = TimeDelta::days(1);
const WITNESSES: u32 = 5;

/// What its articles say about a list that lacks feeds, or has them at other addresses.
#[derive(Default)]
struct Evidence {
    is_reinstalled: bool,
    /// The server's ids of those feeds whose articles are still there.
    alive: HashSet<String>,
    /// Found hidden so lately that they were not looked into.
    spared: HashSet<String>,
}

pub(super) fn copy_of(feed: &Feed) -> Option<&ServerCopy> {
    feed.remote.as_ref()?.copy.as_ref()
}

/// A number alone proves nothing, since a reinstalled server starts again at 1.
fn is_same(copy: &ServerCopy, listed: &ServerFeed) -> bool {
    copy.url.as_ref().is_none_or(|url| address_key(url) == address_key(&listed.listed.url))
}

impl Visit<'_> {
    pub(super) async fn take_feed_list(&mut self, is_reinstalled: bool) -> Going<()> {
        let (listed, id) = (self.server.feeds().await?, self.account.id);
        let evidence = if is_reinstalled {
            Evidence { is_reinstalled, ..Evidence::default() }
        } else {
            self.look_into(&listed).await?
        };
        let (now, mut done) = (self.runtime.now(), self.done.clone());
        let taken = self.accounts.sharing.write(move |db| {
            if evidence.is_reinstalled {
                start_over(db, id, now)?;
            }
            let mut taking = Taking {
                db,
                account: id,
                now,
                done: &mut done,
                served: HashMap::new(),
                unmerged: Vec::new(),
                has_gaps: false,
            };
            taking.take(&listed, &evidence)?;
            let Taking { served, unmerged, has_gaps, .. } = taking;
            if evidence.is_reinstalled {
                let is_lost = |(feed, _): &&(Feed, bool)| {
                    feed.remote.as_ref().is_some_and(|remote| remote.tie == Tie::Lost)
                };
                done.reinstalled =
                    Some(db.feeds_of_account(id)?.iter().filter(is_lost).count() as u32);
            }
            let account = change_state(db, id, |state| {
                state.cursor = if has_gaps { Cursor::default() } else { state.cursor }
            })?;
            Ok((account, served, unmerged, done))
        });
        (self.account, self.served, self.unmerged, self.done) = taken.await?;
        Ok(())
    }

    /// Asks for a few known items, and only where the list has a surprise.
    async fn look_into(&mut self, listed: &[ServerFeed]) -> Going<Evidence> {
        let (id, now) = (self.account.id, self.runtime.now());
        let own = self.runtime.read(move |db| Ok(db.feeds_of_account(id)?)).await?;
        let by_id: HashMap<&str, &ServerFeed> =
            listed.iter().map(|feed| (feed.id.as_str(), feed)).collect();
        let (mut evidence, mut survivors, mut to_ask, mut surprises) =
            (Evidence::default(), Vec::new(), Vec::new(), 0);
        for copy in
            own.iter().filter(|(_, is_removed)| !is_removed).filter_map(|(feed, _)| copy_of(feed))
        {
            match by_id.get(copy.id.as_str()) {
                Some(listed) if is_same(copy, listed) => survivors.push(copy.id.clone()),
                None if copy.hidden_at.is_some_and(|at| (now - at).abs() < HIDDEN_FOR) => {
                    evidence.spared.insert(copy.id.clone());
                }
                found => {
                    surprises += 1;
                    to_ask.extend(
                        (found.is_some() || self.server.may_hide_feeds()).then(|| copy.id.clone()),
                    );
                }
            }
        }
        if surprises == 0 {
            return Ok(evidence);
        }
        let is_emptied = survivors.is_empty() && surprises > 1;
        let witnesses = self.runtime.read(move |db| {
            let mut witnesses = db.lasting_items(
                id,
                &survivors.iter().map(String::as_str).collect::<Vec<_>>(),
                WITNESSES,
            )?;
            // Servers purge what has no star, so that proves less.
            let should_exist = witnesses.iter().any(|item| item.starred.there || surprises > 1);
            for feed in &to_ask {
                witnesses.extend(db.lasting_items(id, &[feed], 1)?);
            }
            Ok((witnesses, should_exist))
        });
        let (witnesses, should_exist) = witnesses.await?;
        for asked in witnesses.chunks(IDS_AT_ONCE) {
            let ids: Vec<String> = asked.iter().map(|item| item.id.clone()).collect();
            for item in self.server.items(&ids).await? {
                match asked.iter().find(|known| known.id == item.id) {
                    Some(known) if known.is(&item) => {
                        evidence.alive.extend([known.server_feed.clone()]);
                    }
                    Some(_) => evidence.is_reinstalled = true,
                    None => {}
                }
            }
        }
        evidence.is_reinstalled |= evidence.alive.is_empty() && (should_exist || is_emptied);
        Ok(evidence)
    }
}

/// Forgets every id. Feeds and articles are then matched afresh, with the marks of both sides kept.
fn start_over(db: Db<'_>, account: AccountId, now: Time) -> Result<()> {
    tracing::warn!(account = account.0, "the server has started afresh");
    db.forget_items(account, None)?;
    for (mut feed, is_removed) in db.feeds_of_account(account)? {
        let tie = match &feed.remote {
            Some(Remote { tie: Tie::Joined, copy: Some(_), .. }) => Tie::Lost,
            Some(Remote { tie, .. }) => *tie,
            None => continue,
        };
        set_remote(
            db,
            &mut feed,
            (!is_removed && tie != Tie::Offered).then(|| Remote::new(account, tie)),
        )?;
    }
    change_state(db, account, |state| {
        (state.cursor, state.reinstalled) = (Cursor::default(), Some(now));
    })
    .map(drop)
}

struct Taking<'a> {
    db: Db<'a>,
    account: AccountId,
    now: Time,
    done: &'a mut Synced,
    served: HashMap<String, FeedId>,
    unmerged: Vec<String>,
    /// Items that were passed over are wanted now.
    has_gaps: bool,
}

impl Taking<'_> {
    fn take(&mut self, listed: &[ServerFeed], evidence: &Evidence) -> Result<()> {
        let own = self.db.feeds_of_account(self.account)?.into_iter();
        let mut unseen: HashMap<String, (Feed, bool)> =
            own.filter_map(|own| Some((copy_of(&own.0)?.id.clone(), own))).collect();
        let (mut strangers, mut seen) = (Vec::new(), HashSet::new());
        for theirs in listed {
            let is_known = |(feed, _): &(Feed, bool)| {
                evidence.alive.contains(&theirs.id)
                    || copy_of(feed).is_some_and(|copy| is_same(copy, theirs))
            };
            if unseen.get(&theirs.id).is_some_and(is_known)
                && let Some((feed, is_removed)) = unseen.remove(&theirs.id)
            {
                seen.insert(feed.id);
                if !is_removed {
                    self.follow(feed, theirs)?;
                }
            } else {
                strangers.push(theirs);
            }
        }
        let is_hidden = |id: &String| {
            !listed.iter().any(|theirs| theirs.id == *id)
                && (evidence.alive.contains(id) || evidence.spared.contains(id))
        };
        // Before strangers get their ids, which may be these.
        unseen
            .keys()
            .filter(|id| !is_hidden(id))
            .try_for_each(|id| self.db.forget_items(self.account, Some(id)))?;
        for theirs in strangers {
            if let Some(feed) = self.meet(theirs, &seen)? {
                seen.insert(feed.id);
                self.follow(feed, theirs)?;
            }
        }
        for (id, (mut feed, is_removed)) in
            unseen.into_iter().filter(|(_, (feed, _))| !seen.contains(&feed.id))
        {
            let mut remote = feed.remote.clone().filter(|_| is_hidden(&id));
            match remote.as_mut().and_then(|remote| remote.copy.as_mut()) {
                Some(copy) if !evidence.spared.contains(&id) => copy.hidden_at = Some(self.now),
                None if !is_removed && feed.account().is_some() => {
                    self.db.remove_feed(feed.id, self.now)?;
                    self.done.feeds_removed += 1;
                }
                _ => {}
            }
            set_remote(self.db, &mut feed, remote)?;
            self.note_served(&feed)?;
        }
        Ok(())
    }

    /// The feed here that a new one of the server's is. `None` where that already has a server's copy.
    fn meet(&mut self, theirs: &ServerFeed, seen: &HashSet<FeedId>) -> Result<Option<Feed>> {
        let (mut feed, tie) = match self.db.feed_at(&theirs.listed.url)? {
            Some(feed)
                if seen.contains(&feed.id)
                    || feed.keeper().is_some_and(|keeper| keeper != self.account) =>
            {
                return Ok(None);
            }
            Some(feed) => {
                let tie = match feed.remote.as_ref().filter(|remote| remote.account == self.account)
                {
                    Some(Remote { tie: Tie::Lost, .. }) => Tie::Joined,
                    Some(Remote { tie, rebuff: None, .. }) => *tie,
                    _ => Tie::Offered,
                };
                self.done.duplicates += u32::from(tie == Tie::Offered);
                (feed, tie)
            }
            None => {
                let Some(id) = self.db.add_feed(
                    &NewFeed { listed: &theirs.listed, listed_by: None, user: None },
                    self.now,
                )?
                else {
                    return Ok(None);
                };
                self.done.feeds_added += 1;
                (subscribed_feed(self.db, id)?, Tie::Joined)
            }
        };
        let copy = Some(ServerCopy::new(theirs.id.clone()));
        set_remote(self.db, &mut feed, Some(Remote { copy, ..Remote::new(self.account, tie) }))?;
        Ok(Some(feed))
    }

    fn follow(
        &mut self,
        mut feed: Feed,
        ServerFeed { id, listed, report }: &ServerFeed,
    ) -> Result<()> {
        let Some(mut remote) = feed.remote.clone() else { return Ok(()) };
        let known = remote.copy.take().unwrap_or_else(|| ServerCopy::new(id.clone()));
        if known.url.as_ref() != Some(&listed.url) && remote.serves() {
            if feed.url != listed.url && remote.tie == Tie::Joined {
                self.db.move_feed(&feed, &listed.url)?;
            }
            self.db.set_facts(
                feed.id,
                &FeedFacts {
                    title: listed.title.clone().filter(|_| feed.polling.newest_post.is_none()),
                    site_url: listed.site_url.clone(),
                    ..FeedFacts::default()
                },
            )?;
        }
        if listed.private && !known.has_secret {
            self.db.set_options(feed.id, &FeedOptions { private: true, ..feed.options.clone() })?;
        }
        let there = FeedNames {
            title: listed.title.as_deref().map_or_else(|| feed.title.clone(), shortened_title),
            folder: listed.folder.clone(),
        };
        let agreed = (remote.tie == Tie::Joined)
            .then(|| self.take_names(&feed, known.agreed, there))
            .transpose()?;
        let last_check = report.as_ref().and_then(|report| report.last_check);
        if remote.serves() && feed.polling.last_check != last_check {
            feed.polling.last_check = last_check;
            self.db.set_polling(feed.id, &feed.polling)?;
        }
        if feed.noticed.is_some()
            && remote.serves()
            && report.as_ref().is_some_and(|report| report.failures == 0)
        {
            self.db.set_noticed(feed.id, None)?;
        }
        remote.copy = Some(ServerCopy {
            id: id.clone(),
            url: Some(listed.url.clone()),
            agreed,
            report: report.clone(),
            hidden_at: None,
            has_secret: listed.private,
        });
        set_remote(self.db, &mut feed, Some(remote))?;
        self.note_served(&feed)
    }

    /// Gives what counts as agreed from now on. Whatever then differs from it is ours to send.
    fn take_names(
        &self,
        feed: &Feed,
        agreed: Option<FeedNames>,
        there: FeedNames,
    ) -> Result<FeedNames> {
        let here = feed.names();
        // At a first meeting, a title that the user gave stays, and so does a folder where the server has none.
        let (title, folder) = match agreed {
            Some(FeedNames { title, folder }) => (Some(title), Some(folder)),
            None => (
                self.db.custom_title(feed.id)?.is_none().then(|| here.title.clone()),
                (!there.folder.is_top()).then(|| here.folder.clone()),
            ),
        };
        if reconcile(&here.title, title.as_ref(), &there.title) == Verdict::Take {
            self.db.set_title(feed.id, Some(&there.title))?;
        }
        if reconcile(&here.folder, folder.as_ref(), &there.folder) == Verdict::Take {
            self.db.set_folder(feed.id, &there.folder)?;
        }
        Ok(there)
    }

    fn note_served(&mut self, feed: &Feed) -> Result<()> {
        if let Some(copy) = copy_of(feed).filter(|_| feed.keeper().is_some()) {
            self.has_gaps |= self.db.forget_ignored_items(self.account, &copy.id)?;
            self.served.insert(copy.id.clone(), feed.id);
            self.unmerged.extend(feed.account().is_none().then(|| copy.id.clone()));
        }
        Ok(())
    }
}
