//! Telling the server what was changed here. A write that it refuses holds up no other.

use std::time::Duration;

use super::{
    download::Batches,
    sync::{Going, Visit},
};
use crate::{
    engine::library::set_remote,
    model::{AccountFault, Failure, Feed, FeedId, FeedNames, Mark, Remote, ServerCopy, Tie},
    store::{Db, StoredItem},
};

/// The server fetches each feed that it is given, and its site.
const BETWEEN_SUBSCRIPTIONS: Duration = Duration::from_secs(1);
/// A change to a feed is taken back after this many refusals.
const MOST_REBUFFS: u8 = 3;

/// One change to a feed.
#[derive(Clone)]
enum Errand {
    Subscribe,
    Unsubscribe,
    Rename,
    File,
}

impl Visit<'_> {
    /// Comes straight after the server's marks have been looked at, since some servers toggle.
    pub(super) async fn send_marks(&mut self) -> Going<()> {
        let (id, unmerged, due, now) =
            (self.account.id, self.unmerged.clone(), self.retries_due, self.runtime.now());
        let outbox = self.runtime.read(move |db| Ok(db.outbox(id, &unmerged, due)?)).await?;
        self.retries_due = due.min(now);
        let mut refused = Vec::new();
        for mark in [Mark::Starred(true), Mark::Starred(false), Mark::Read(true), Mark::Read(false)]
        {
            let flag = |item: &StoredItem| match mark {
                Mark::Starred(on) => (item.starred, on),
                Mark::Read(on) | Mark::Hidden(on) => (item.read, on),
            };
            let (mut to_send, mut already_there) = (Vec::new(), Vec::new());
            for (item, (flag, on)) in outbox
                .iter()
                .map(|item| (item, flag(item)))
                .filter(|(_, (flag, on))| flag.unsent == Some(*on))
            {
                if flag.there == on { &mut already_there } else { &mut to_send }
                    .push(item.id.clone());
            }
            if !already_there.is_empty() {
                self.runtime.write(move |db| Ok(db.note_sent(id, &already_there, mark)?)).await?;
            }
            refused.extend(self.send(&to_send, mark).await?);
        }
        if !refused.is_empty() {
            self.done.marks_refused += refused.len() as u32;
            self.runtime.write(move |db| Ok(db.note_refused(id, &refused, now)?)).await?;
        }
        Ok(())
    }

    /// Gives the ids that were refused.
    async fn send(&mut self, ids: &[String], mark: Mark) -> Going<Vec<String>> {
        let (id, mut batches) = (self.account.id, Batches::new(ids));
        while let Some(batch) = batches.next() {
            match self.server.mark(&batch, mark).await {
                Ok(()) => {
                    self.done.marks_sent += batch.len() as u32;
                    self.runtime.write(move |db| Ok(db.note_sent(id, &batch, mark)?)).await?;
                }
                Err(fault)
                    if fault.spares_others() && batch.len() > 1 && !self.server.may_toggle() =>
                {
                    batches.refused(batch)
                }
                Err(fault) if fault.spares_others() => {
                    // It may have been carried out all the same, or the items may be gone.
                    match self.still_lacking(&batch, mark).await? {
                        Some(lacking) if lacking.is_empty() => {}
                        Some(lacking) => batches.refused(lacking),
                        None => batches.failed.extend(batch),
                    }
                }
                Err(fault) => return Err(fault.into()),
            }
        }
        Ok(batches.failed)
    }

    /// `None` where the server will not say.
    async fn still_lacking(&mut self, ids: &[String], mark: Mark) -> Going<Option<Vec<String>>> {
        let items = match self.server.items(ids).await {
            Err(fault) if fault.spares_others() => return Ok(None),
            items => items?,
        };
        let lacking = items.iter().filter(|item| {
            !item.is_purged && ![Mark::Read(item.read), Mark::Starred(item.starred)].contains(&mark)
        });
        let lacking = lacking.map(|item| item.id.clone()).collect();
        self.take_items(items, ids.to_vec(), None).await?;
        Ok(Some(lacking))
    }

    /// Says whether the server has new feeds now.
    pub(super) async fn send_feed_changes(&mut self) -> Going<bool> {
        let id = self.account.id;
        let own = self.runtime.read(move |db| Ok(db.feeds_of_account(id)?)).await?;
        let is_tried =
            |feed: &Feed| self.done.rebuffs.iter().any(|(title, _)| *title == feed.title);
        let errands: Vec<_> = own
            .iter()
            .filter(|(feed, _)| !is_tried(feed))
            .flat_map(|(feed, is_removed)| {
                errands(feed, *is_removed).into_iter().map(move |errand| (feed, errand))
            })
            .collect();
        let mut subscriptions = 0;
        for (done, (feed, errand)) in errands.iter().enumerate() {
            self.show_progress(done, errands.len());
            let known = feed
                .remote
                .as_ref()
                .and_then(|remote| remote.copy.as_ref())
                .map_or("", |copy| &copy.id);
            let answer = match errand {
                Errand::Subscribe => {
                    tokio::time::sleep(BETWEEN_SUBSCRIPTIONS * subscriptions.min(1)).await;
                    subscriptions += 1;
                    self.server.subscribe(&feed.url).await
                }
                Errand::Unsubscribe => {
                    self.server.unsubscribe(known).await.map(|()| known.to_owned())
                }
                Errand::Rename => {
                    self.server.rename(known, &feed.title).await.map(|()| known.to_owned())
                }
                Errand::File => {
                    self.server.file(known, &feed.folder).await.map(|()| known.to_owned())
                }
            };
            match &answer {
                Err(fault)
                    if fault.spares_others()
                        || *fault == AccountFault::Request(Failure::Timeout) =>
                {
                    self.done.rebuffs.push((feed.title.clone(), fault.clone()));
                }
                Err(fault) => return Err(fault.clone().into()),
                Ok(_) => {}
            }
            let (feed, sent, errand) = (feed.id, feed.names(), errand.clone());
            self.accounts.sharing.write(move |db| record(db, feed, &errand, sent, answer)).await?;
        }
        Ok(subscriptions > 0)
    }
}

fn errands(feed: &Feed, is_removed: bool) -> Vec<Errand> {
    let Some(Remote { tie: Tie::Joined, copy, .. }) = &feed.remote else { return Vec::new() };
    match (copy, is_removed) {
        (None, false) => vec![Errand::Subscribe],
        (Some(_), true) => vec![Errand::Unsubscribe],
        (Some(ServerCopy { agreed: Some(agreed), hidden_at: None, .. }), false) => {
            let changes = [
                (agreed.title != feed.title, Errand::Rename),
                (agreed.folder != feed.folder, Errand::File),
            ];
            changes.into_iter().filter_map(|(differs, errand)| differs.then_some(errand)).collect()
        }
        _ => Vec::new(),
    }
}

/// The user may have changed the feed again meanwhile, so only what was sent counts as agreed.
fn record(
    db: Db<'_>,
    id: FeedId,
    errand: &Errand,
    sent: FeedNames,
    answer: Result<String, AccountFault>,
) -> crate::engine::Result<()> {
    let Some((mut feed, mut remote)) =
        db.source(id)?.and_then(|feed| Some((feed.clone(), feed.remote?)))
    else {
        return Ok(());
    };
    let times = remote.rebuff.take().map_or(0, |(_, times)| times) + 1;
    let agreed = remote.copy.as_mut().and_then(|copy| copy.agreed.as_mut());
    match (errand, answer, agreed) {
        (Errand::Subscribe, Ok(server_id), _) => remote.copy = Some(ServerCopy::new(server_id)),
        // It goes on being polled from here.
        (Errand::Subscribe, Err(fault), _) => {
            (remote.tie, remote.rebuff) = (Tie::Apart, Some((fault, times)));
        }
        (_, Err(fault), _) if times < MOST_REBUFFS => remote.rebuff = Some((fault, times)),
        // If the user undoes it, the feed is subscribed there afresh.
        (Errand::Unsubscribe, Ok(server_id), _) => {
            db.forget_items(remote.account, Some(&server_id))?;
            remote.copy = None;
        }
        (Errand::Unsubscribe, Err(_), _) => db.restore_feed(id)?,
        (Errand::Rename, Ok(_), Some(agreed)) => agreed.title = sent.title,
        (Errand::File, Ok(_), Some(agreed)) => agreed.folder = sent.folder,
        (Errand::Rename, Err(_), Some(agreed)) => db.set_title(id, Some(&agreed.title))?,
        (Errand::File, Err(_), Some(agreed)) => db.set_folder(id, &agreed.folder)?,
        (Errand::Rename | Errand::File, _, None) => {}
    }
    set_remote(db, &mut feed, Some(remote))
}
