//! Storing a batch of the server's items: new articles, edits, and its marks beside ours.

use std::collections::{HashMap, HashSet};

use super::{
    reconcile::{Verdict, reconcile},
    sync::{Going, Halt, Synced, Visit, change_state},
};
use crate::{
    engine::{
        error::Result,
        library::{Placed, place_copies},
        polling::{Checked, arrival},
        runtime::{Event, Runtime},
    },
    exchange::Item,
    model::{AccountId, Cursor, Feed, FeedId, Mark, RuleSet, Time},
    parse::Fingerprint,
    store::{Arrival, Arrivals, Db, Flag, StoredItem},
};

/// An item as the server has it now.
struct Heard {
    /// Without its entry.
    item: Item,
    digest: i64,
    /// `None` for a feed whose articles do not come from this account.
    copy: Option<(FeedId, Arrival)>,
}

impl Visit<'_> {
    /// What was `asked` for and has not come is gone. The `cursor` commits with the items.
    pub(super) async fn take_items(
        &mut self,
        items: Vec<Item>,
        asked: Vec<String>,
        cursor: Option<Cursor>,
    ) -> Going<()> {
        let (account, served, mut done) = (self.account.id, self.served.clone(), self.done.clone());
        let announces = self.account.state.cursor.complete_until.is_some();
        let store = move |runtime: &Runtime| {
            let (purged, items): (Vec<Item>, Vec<Item>) =
                items.into_iter().partition(|item| item.is_purged);
            let mut gone: HashSet<String> =
                asked.into_iter().chain(purged.into_iter().map(|item| item.id)).collect();
            gone.retain(|id| items.iter().all(|item| item.id != *id));
            let heard = prepare(runtime, items, &served)?;
            let taken = runtime.store().write(|db| {
                let mut intake = Intake {
                    db,
                    account,
                    now: runtime.now(),
                    announces,
                    feeds: HashMap::new(),
                    done: &mut done,
                };
                if !intake.take(heard)? {
                    return Result::Ok(false);
                }
                db.note_gone(account, &Vec::from_iter(gone))?;
                change_state(db, account, |state| state.cursor = cursor.unwrap_or(state.cursor))?;
                Ok(true)
            })?;
            runtime.emit(Event::Changed);
            Result::Ok(taken.then_some(done))
        };
        self.done = self.runtime.compute(store).await?.ok_or(Halt::Reinstalled)?;
        Ok(())
    }
}

/// The costly part, before the transaction.
fn prepare(
    runtime: &Runtime,
    items: Vec<Item>,
    served: &HashMap<String, FeedId>,
) -> Result<Vec<Heard>> {
    let rules = RuleSet::new(
        runtime.store().read(|db| Result::Ok(db.rules()?))?.into_iter().map(|(_, rule)| rule),
    );
    let mut seen = HashSet::new();
    let prepare = |mut item: Item| {
        let entry = std::mem::take(&mut item.entry);
        let Some(&feed) = served.get(&item.feed_id) else {
            return Ok(Heard { item, digest: 0, copy: None });
        };
        let mut arrival = arrival(&rules, feed, entry, runtime.now())?;
        arrival.marks.read |= item.read;
        arrival.marks.starred |= item.starred;
        let digest = Fingerprint::from_bytes(&arrival.fingerprint).unwrap_or_default().digest();
        Ok(Heard { item, digest, copy: Some((feed, arrival)) })
    };
    items.into_iter().filter(|item| seen.insert(item.id.clone())).map(prepare).collect()
}

struct Intake<'a> {
    db: Db<'a>,
    account: AccountId,
    now: Time,
    /// A first download is no news.
    announces: bool,
    /// `None` for one that the user has taken from the account since the sync began.
    feeds: HashMap<FeedId, Option<Feed>>,
    done: &'a mut Synced,
}

impl Intake<'_> {
    /// False, with nothing stored, where a known id names another item.
    fn take(&mut self, heard: Vec<Heard>) -> Result<bool> {
        let (db, account) = (self.db, self.account);
        let known = heard
            .iter()
            .map(|heard| db.item(account, &heard.item.id))
            .collect::<std::result::Result<Vec<_>, _>>()?;
        if known
            .iter()
            .zip(&heard)
            .any(|(known, heard)| known.as_ref().is_some_and(|known| !known.is(&heard.item)))
        {
            return Ok(false);
        }
        let (mut rows, mut copies, mut places, mut edits) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for (known, Heard { item, digest, copy }) in known.into_iter().zip(heard) {
            let copy = match copy {
                Some((feed, arrival)) if self.feed(feed)?.is_some() => Some((feed, arrival)),
                _ => None,
            };
            let is_new = known.is_none();
            let mut row = known.unwrap_or_else(|| StoredItem {
                id: item.id.clone(),
                server_feed: item.feed_id.clone(),
                arrived: item.arrived,
                is_ignored: copy.is_none(),
                ..StoredItem::default()
            });
            // A purged article comes back only for a star that it has been given since.
            let is_wanted = is_new || item.starred && !row.starred.there;
            match (copy.filter(|_| !row.is_ignored), row.article) {
                (Some((feed, arrival)), Some(article)) if row.digest != digest => {
                    edits.push((
                        feed,
                        Arrivals { edited: vec![(article, arrival.packed)], ..Arrivals::default() },
                    ));
                    row.digest = digest;
                }
                (Some(copy), None) if is_wanted => {
                    (row.digest, row.read.there, row.starred.there) = (digest, false, false);
                    places.push((rows.len(), copy.0, copy.1.date, copy.1.marks.read));
                    copies.push(copy);
                }
                _ => {}
            }
            rows.push((row, item));
        }
        db.store_arrivals(
            &edits.iter().map(|(feed, arrivals)| (*feed, arrivals)).collect::<Vec<_>>(),
            self.now,
        )?;
        let placed =
            place_copies(db, copies, |article| db.is_an_item(article) != Ok(false), self.now)?;
        for ((at, feed, date, is_read), placed) in places.into_iter().zip(placed) {
            rows[at].0.article = placed.article();
            if placed == Placed::Purged {
                rows[at].0.read.unsent = Some(true);
            }
            if matches!(placed, Placed::Added(_)) {
                self.count_arrival(feed, date, is_read)?;
            }
        }
        rows.into_iter().try_for_each(|(row, item)| self.settle(row, &item))?;
        Ok(true)
    }

    fn feed(&mut self, id: FeedId) -> Result<Option<&mut Feed>> {
        if !self.feeds.contains_key(&id) {
            self.feeds
                .insert(id, self.db.feed(id)?.filter(|feed| feed.keeper() == Some(self.account)));
        }
        Ok(self.feeds.get_mut(&id).and_then(Option::as_mut))
    }

    fn count_arrival(&mut self, id: FeedId, date: Time, is_read: bool) -> Result<()> {
        let Some(feed) = self.feeds.get_mut(&id).and_then(Option::as_mut) else { return Ok(()) };
        let news = self.done.news.entry(id).or_insert_with(|| Checked {
            id,
            title: feed.title.clone(),
            new: 0,
            to_announce: 0,
            failure: None,
        });
        news.new += 1;
        news.to_announce += u32::from(self.announces && feed.options.notify && !is_read);
        if feed.polling.newest_post < Some(date) {
            feed.polling.newest_post = Some(date);
            self.db.set_polling(id, &feed.polling)?;
        }
        Ok(())
    }

    fn settle(&mut self, mut row: StoredItem, item: &Item) -> Result<()> {
        let here = row.article.map(|id| self.db.marks_of(id)).transpose()?.flatten();
        row.read =
            self.settle_flag(&row, row.read, here.map(|(read, _)| read), item.read, Mark::Read)?;
        row.starred = self.settle_flag(
            &row,
            row.starred,
            here.map(|(_, starred)| starred),
            item.starred,
            Mark::Starred,
        )?;
        Ok(self.db.save_item(self.account, &row)?)
    }

    fn settle_flag(
        &mut self,
        row: &StoredItem,
        flag: Flag,
        here: Option<bool>,
        there: bool,
        mark: fn(bool) -> Mark,
    ) -> Result<Flag> {
        let here = here.or(flag.unsent).unwrap_or(there);
        let verdict = reconcile(&here, flag.unsent.is_none().then_some(&flag.there), &there);
        if verdict == Verdict::Take {
            let (own, mark) = (row.article.as_slice(), mark(there));
            let articles =
                if matches!(mark, Mark::Read(_)) { self.db.with_twins(own)? } else { own.to_vec() };
            self.db.set_marks(&articles, mark)?;
            self.done.marks_taken += 1;
        }
        Ok(Flag { there, unsent: (verdict == Verdict::Send).then_some(here) })
    }
}
