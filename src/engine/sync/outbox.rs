//! Tells the server about marks. A mark leaves the outbox only once the server shows it, and one
//! that the server refuses holds up no other.

use std::collections::BTreeSet;

use super::{
    batches::Batches,
    session::{SessionResult, SyncSession},
};
use crate::{
    model::{AccountFault, Failure, Mark},
    store::{StoredItem, SyncedMark},
    sync_api::{ChangeSource, IDS_AT_ONCE},
};

/// The marks are sent in this order.
const MARKS: [Mark; 4] =
    [Mark::Starred(true), Mark::Starred(false), Mark::Read(true), Mark::Read(false)];

/// A mark, and the ids of the items that it is for.
type MarkBatch = (Mark, Vec<String>);

/// Returns the item's flag for that kind of mark, and the value that `mark` gives it.
fn flag_for(item: &StoredItem, mark: Mark) -> (SyncedMark, bool) {
    match mark {
        Mark::Starred(on) => (item.starred, on),
        Mark::Read(on) | Mark::Hidden(on) => (item.read, on),
    }
}

/// Says whether the fault shows that the request was not carried out.
fn is_clear_refusal(fault: &AccountFault) -> bool {
    match fault {
        AccountFault::WrongLogin(_)
        | AccountFault::HeaderDropped
        | AccountFault::ApiOff
        | AccountFault::Request(Failure::HostHeld { .. } | Failure::Challenge { .. }) => true,
        AccountFault::Intercepted { status }
        | AccountFault::Refused { status, .. }
        | AccountFault::Request(Failure::Status { code: status }) => {
            matches!(status, 401 | 403 | 429 | 503)
        }
        AccountFault::Request(failure) => failure.may_be_offline(),
        _ => false,
    }
}

/// The state of marks after they were sent.
#[derive(Default)]
struct Receipts {
    /// The number of marks that the server shows.
    shown: u32,
    /// The items that still lack a mark which is still wanted.
    lacking: BTreeSet<String>,
}

impl SyncSession<'_> {
    /// Sends the marks in the outbox. Call it straight after reading the server's marks, because
    /// some servers toggle a mark instead of setting it.
    pub(super) async fn send_marks(&mut self) -> SessionResult<()> {
        let id = self.account.id;
        let due = self.retries_due;
        let now = self.runtime.now();
        let outbox = self.runtime.read(move |db| Ok(db.outbox(id, due)?)).await?;
        self.retries_due = due.min(now);
        if outbox.is_empty() {
            return Ok(());
        }
        let mut tried = Vec::new();
        let mut accepted = Vec::new();
        for mark in MARKS {
            let mut to_send = Vec::new();
            let mut already_there = Vec::new();
            for item in &outbox {
                let (flag, on) = flag_for(item, mark);
                if flag.unsent != Some(on) {
                    continue;
                }
                if flag.there == on {
                    already_there.push(item.id.clone());
                } else {
                    to_send.push(item.id.clone());
                }
            }
            if !already_there.is_empty() {
                self.runtime
                    .write(move |db| Ok(db.note_confirmed(id, &already_there, mark)?))
                    .await?;
            }
            accepted.push((mark, self.send(&to_send, mark).await?));
            tried.push((mark, to_send));
        }
        self.confirm_sent_marks(accepted).await?;
        let Receipts { shown, lacking } = self.receipts(tried).await?;
        self.done.marks_sent += shown;
        self.done.marks_refused += lacking.len() as u32;
        let refused = Vec::from_iter(lacking);
        Ok(self.runtime.write(move |db| Ok(db.note_refused(id, &refused, now)?)).await?)
    }

    /// Sends one mark for these items, and returns the ids in the requests that the server
    /// accepted.
    async fn send(&mut self, ids: &[String], mark: Mark) -> SessionResult<Vec<String>> {
        let mut batches = Batches::new(ids);
        let mut accepted = Vec::new();
        while let Some(batch) = batches.next() {
            self.note_attempt(&batch, mark).await?;
            let outcome = self.server.mark(&batch, mark).await;
            if outcome.as_ref().is_err_and(is_clear_refusal) {
                self.forget_attempt(&batch, mark).await?;
            }
            match outcome {
                Ok(()) => accepted.extend(batch),
                Err(fault) if !fault.affects_one_request() => return Err(fault.into()),
                Err(_) if batch.len() > 1 && !self.server.may_toggle() => batches.refused(batch),
                // The request may have been carried out all the same, or the items may be gone, so
                // they are read again.
                Err(_) => {
                    if self.refetch(&batch).await? {
                        let lacking = self.receipts(vec![(mark, batch)]).await?.lacking;
                        if !lacking.is_empty() {
                            batches.refused(Vec::from_iter(lacking));
                        }
                    }
                }
            }
        }
        Ok(accepted)
    }

    /// Stores the attempt before its request leaves, so that a later sync knows of it even if this
    /// one is killed.
    async fn note_attempt(&mut self, ids: &[String], mark: Mark) -> SessionResult<()> {
        let account = self.account.id;
        let ids = ids.to_vec();
        self.has_sent_marks = true;
        Ok(self.runtime.write(move |db| Ok(db.note_attempt(account, &ids, mark)?)).await?)
    }

    async fn forget_attempt(&mut self, ids: &[String], mark: Mark) -> SessionResult<()> {
        let account = self.account.id;
        let ids = ids.to_vec();
        Ok(self.runtime.write(move |db| Ok(db.forget_attempt(account, &ids, mark)?)).await?)
    }

    /// Reads the items again after their marks were sent, which clears the outbox for those that
    /// show them. An OK proves nothing, because FreshRSS says OK when it cannot write to its
    /// database.
    async fn confirm_sent_marks(&mut self, sent: Vec<MarkBatch>) -> SessionResult<()> {
        if sent.iter().all(|(_, ids)| ids.is_empty()) {
            return Ok(());
        }
        if let ChangeSource::Changes(_) = self.server.news() {
            self.walk_changes().await?;
        } else {
            self.find_in_unread_list(&sent).await?;
        }
        let lacking = Vec::from_iter(self.receipts(sent).await?.lacking);
        // On Miniflux's own API each of these items costs a request, and the walk has shown the
        // rest.
        let most = if let ChangeSource::Changes(_) = self.server.news() { 1 } else { usize::MAX };
        for batch in lacking.chunks(IDS_AT_ONCE).take(most) {
            self.refetch(batch).await?;
        }
        Ok(())
    }

    /// Confirms many read marks with the unread list, which is cheaper than fetching all their
    /// items. One batch is left to be fetched all the same, since its times will show whether the
    /// server gets restored.
    async fn find_in_unread_list(&mut self, sent: &[MarkBatch]) -> SessionResult<()> {
        for (mark, ids) in sent {
            if let (Mark::Read(is_read), Some(ids @ [_, ..])) = (*mark, ids.get(IDS_AT_ONCE..))
                && let ChangeSource::Lists(server) = self.server.news()
            {
                let unread = server.unread_ids().await?;
                // An id that is missing from a paged list proves nothing.
                let shows = |id: &&String| {
                    if unread.ids.contains(*id) { !is_read } else { is_read && !unread.is_paged }
                };
                let account = self.account.id;
                let mark = *mark;
                let shown: Vec<String> = ids.iter().filter(shows).cloned().collect();
                self.runtime.write(move |db| Ok(db.note_confirmed(account, &shown, mark)?)).await?;
            }
        }
        Ok(())
    }

    /// Fetches and stores these items as the server has them now. Returns false where the server
    /// refuses to give them.
    async fn refetch(&mut self, ids: &[String]) -> SessionResult<bool> {
        let items = match self.server.items(ids).await {
            Err(fault) if fault.affects_one_request() => return Ok(false),
            items => items?,
        };
        let is_missing = |id: &&String| items.iter().all(|given| given.item.id != **id);
        let missing: Vec<String> = ids.iter().filter(is_missing).cloned().collect();
        self.store_items(items, None).await?;
        // FreshRSS also leaves items out when its database fails. The next sync's lists will tell.
        if !self.server.is_freshrss() {
            self.note_gone(missing).await?;
        }
        Ok(true)
    }

    async fn receipts(&self, sent: Vec<MarkBatch>) -> SessionResult<Receipts> {
        let account = self.account.id;
        let counted = self.runtime.read(move |db| {
            let mut receipts = Receipts::default();
            for (mark, ids) in sent {
                for id in ids {
                    let Some(item) = db.item(account, &id)? else { continue };
                    let (flag, on) = flag_for(&item, mark);
                    if flag.there == on {
                        receipts.shown += 1;
                    } else if flag.unsent.is_some() {
                        receipts.lacking.insert(id);
                    }
                }
            }
            Ok(receipts)
        });
        Ok(counted.await?)
    }
}
