//! Taking in articles that come from a server or another reader, without doubling any.

use std::collections::BTreeMap;

use crate::{
    engine::error::Result,
    model::{ArticleId, FeedId, Time},
    parse::{Fingerprint, match_copies},
    store::{Arrival, Arrivals, Db},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Placed {
    Found(ArticleId),
    Added(ArticleId),
    /// It was here once, read, and has no star to come back for.
    Purged,
}

impl Placed {
    pub fn article(self) -> Option<ArticleId> {
        match self {
            Self::Found(id) | Self::Added(id) => Some(id),
            Self::Purged => None,
        }
    }
}

/// One answer for each copy, in order. `is_taken` says whether an article is another copy's.
pub fn place_copies(
    db: Db<'_>,
    copies: Vec<(FeedId, Arrival)>,
    is_taken: impl Fn(ArticleId) -> bool,
    now: Time,
) -> Result<Vec<Placed>> {
    let mut placed = vec![Placed::Purged; copies.len()];
    let mut by_feed = BTreeMap::<_, Vec<_>>::new();
    for (at, (feed, arrival)) in copies.into_iter().enumerate() {
        by_feed.entry(feed).or_default().push((at, arrival));
    }
    let print = |bytes: &[u8]| Fingerprint::from_bytes(bytes).unwrap_or_default();
    let (mut batch, mut places) = (Vec::new(), Vec::new());
    for (feed, mut copies) in by_feed {
        copies.sort_by_key(|(_, arrival)| arrival.date);
        // Newest first, so that an article wins over the trace of its purged self.
        let mut identities = db.identities(feed)?;
        identities.reverse();
        let known: Vec<_> =
            identities.iter().map(|identity| print(&identity.fingerprint)).collect();
        let incoming: Vec<_> =
            copies.iter().map(|(_, arrival)| print(&arrival.fingerprint)).collect();
        let matches = match_copies(&known, |index| is_taken(identities[index].article), &incoming);
        let mut arrivals = Arrivals::default();
        for ((at, arrival), found) in copies.into_iter().zip(matches) {
            match found.map(|index| identities[index].article) {
                Some(id) if db.marks_of(id)?.is_some() => placed[at] = Placed::Found(id),
                Some(_) if !arrival.marks.starred => {}
                _ => {
                    places.push(at);
                    arrivals.new.push(arrival);
                }
            }
        }
        batch.push((feed, arrivals));
    }
    let batch: Vec<_> = batch.iter().map(|(feed, arrivals)| (*feed, arrivals)).collect();
    for (at, id) in places.into_iter().zip(db.store_arrivals(&batch, now)?) {
        placed[at] = Placed::Added(id);
    }
    Ok(placed)
}
