//! Telling the server about marks. A mark leaves the outbox only once the server shows it, and one
//! that the server refuses holds up no other.

use std::collections::BTreeSet;

use super::{
    batches::Batches,
    sync::{SessionResult, SyncSession},
};
use crate::{
    model::Mark,
    store::{Flag, StoredItem},
    sync_api::{IDS_AT_ONCE, News},
};

const MARKS: [Mark; 4] =
    [Mark::Starred(true), Mark::Starred(false), Mark::Read(true), Mark::Read(false)];

/// A mark, and the ids of the items that it is for.
type Sending = (Mark, Vec<String>);

/// The item's flag of that kind, and the value that `mark` gives it.
fn flag_for(item: &StoredItem, mark: Mark) -> (Flag, bool) {
    match mark {
        Mark::Starred(on) => (item.starred, on),
        Mark::Read(on) | Mark::Hidden(on) => (item.read, on),
    }
}

/// How marks stand after they were sent.
#[derive(Default)]
struct Receipts {
    shown: u32,
    /// The items that still lack a mark which is still wanted.
    lacking: BTreeSet<String>,
}

impl SyncSession<'_> {
    /// Comes straight after the server's marks have been looked at, since some servers toggle.
    pub(super) async fn send_marks(&mut self) -> SessionResult<()> {
        let (id, due, now) = (self.account.id, self.retries_due, self.runtime.now());
        let outbox = self.runtime.read(move |db| Ok(db.outbox(id, due)?)).await?;
        self.retries_due = due.min(now);
        if outbox.is_empty() {
            return Ok(());
        }
        let (mut tried, mut accepted) = (Vec::new(), Vec::new());
        for mark in MARKS {
            let (mut to_send, mut already_there) = (Vec::new(), Vec::new());
            for item in &outbox {
                let (flag, on) = flag_for(item, mark);
                if flag.unsent == Some(on) {
                    if flag.there == on { &mut already_there } else { &mut to_send }
                        .push(item.id.clone());
                }
            }
            if !already_there.is_empty() {
                self.runtime.write(move |db| Ok(db.note_shown(id, &already_there, mark)?)).await?;
            }
            accepted.push((mark, self.send(&to_send, mark).await?));
            tried.push((mark, to_send));
        }
        self.look_at_sent_marks(accepted).await?;
        let Receipts { shown, lacking } = self.receipts(tried).await?;
        self.done.marks_sent += shown;
        self.done.marks_refused += lacking.len() as u32;
        let refused = Vec::from_iter(lacking);
        Ok(self.runtime.write(move |db| Ok(db.note_refused(id, &refused, now)?)).await?)
    }

    /// Gives the ids of the requests that the server accepted.
    async fn send(&mut self, ids: &[String], mark: Mark) -> SessionResult<Vec<String>> {
        let (mut batches, mut accepted) = (Batches::new(ids), Vec::new());
        while let Some(batch) = batches.next() {
            match self.server.mark(&batch, mark).await {
                Ok(()) => accepted.extend(batch),
                Err(fault) if !fault.spares_others() => return Err(fault.into()),
                Err(_) if batch.len() > 1 && !self.server.may_toggle() => batches.refused(batch),
                // It may have been carried out all the same, or the items may be gone.
                Err(_) => {
                    if self.look_at(&batch).await? {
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

    /// An answer is no receipt: FreshRSS says OK when it cannot write to its database. So the items
    /// are read again, and intake clears the outbox for those that show their marks.
    async fn look_at_sent_marks(&mut self, sent: Vec<Sending>) -> SessionResult<()> {
        if sent.iter().all(|(_, ids)| ids.is_empty()) {
            return Ok(());
        }
        if let News::Changes(_) = self.server.news() {
            self.walk_changes().await?;
        } else {
            self.find_in_unread_list(&sent).await?;
        }
        let lacking = Vec::from_iter(self.receipts(sent).await?.lacking);
        // On Miniflux's own API each of these costs a request, and the walk has shown the rest.
        let most = if let News::Changes(_) = self.server.news() { 1 } else { usize::MAX };
        for batch in lacking.chunks(IDS_AT_ONCE).take(most) {
            self.look_at(batch).await?;
        }
        Ok(())
    }

    /// For many read marks, one list is a cheaper receipt than all their items. One batch is left
    /// to be fetched all the same, since its times will show whether the server gets restored.
    async fn find_in_unread_list(&mut self, sent: &[Sending]) -> SessionResult<()> {
        for (mark, ids) in sent {
            if let (Mark::Read(is_read), Some(ids @ [_, ..])) = (*mark, ids.get(IDS_AT_ONCE..))
                && let News::Lists(server) = self.server.news()
            {
                let unread = server.unread_ids().await?;
                // An id that is missing from a paged list proves nothing.
                let shows = |id: &&String| {
                    if unread.ids.contains(*id) { !is_read } else { is_read && !unread.is_paged }
                };
                let (account, mark) = (self.account.id, *mark);
                let shown: Vec<String> = ids.iter().filter(shows).cloned().collect();
                self.runtime.write(move |db| Ok(db.note_shown(account, &shown, mark)?)).await?;
            }
        }
        Ok(())
    }

    /// Takes these items as the server has them now. False where it will not say.
    async fn look_at(&mut self, ids: &[String]) -> SessionResult<bool> {
        let items = match self.server.items(ids).await {
            Err(fault) if fault.spares_others() => return Ok(false),
            items => items?,
        };
        let is_missing = |id: &&String| items.iter().all(|given| given.item.id != **id);
        let missing: Vec<String> = ids.iter().filter(is_missing).cloned().collect();
        self.take_items(items, None).await?;
        // FreshRSS also leaves items out when its database fails. The next sync's lists will tell.
        if !self.server.is_freshrss() {
            self.note_gone(missing).await?;
        }
        Ok(true)
    }

    async fn receipts(&self, sent: Vec<Sending>) -> SessionResult<Receipts> {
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
