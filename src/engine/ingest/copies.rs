//! Stores articles that come from a sync server or another reader, without duplicating any that are
//! here.

use std::collections::{BTreeMap, HashMap, hash_map::Entry};

use super::store_arrivals;
use crate::{
    engine::error::Result,
    model::{ArticleId, FeedId, Time},
    parse::{CopyIndex, Fingerprint},
    store::{Arrival, Arrivals, Db},
};

/// The result of looking for a stored article that matches a copy, and adding one if there is none.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Placed {
    Found(ArticleId),
    Added(ArticleId),
    /// The article was once here and has been purged, and the copy has no star or tag that would
    /// bring it back.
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

/// Finds or adds an article for each copy, and returns the results in the same order. `is_taken`
/// says whether an article already belongs to another copy. The copies at the positions in
/// `wanted_back` are added even if their articles were purged.
pub fn place_copies(
    db: Db<'_>,
    copies: Vec<(FeedId, Arrival)>,
    is_taken: impl Fn(ArticleId) -> bool,
    wanted_back: Vec<usize>,
    now: Time,
) -> Result<Vec<Placed>> {
    CopyPlacer { wanted_back, ..CopyPlacer::default() }.place(db, copies, is_taken, now)
}

/// Places one batch of copies after another, and reads each feed's stored articles only once.
#[derive(Default)]
pub struct CopyPlacer {
    feeds: HashMap<FeedId, KnownArticles>,
    /// The articles that this placer has added, by which it recognises a copy that comes twice.
    added: HashMap<(FeedId, Fingerprint), ArticleId>,
    /// The profile's latest article after the last batch. A later one was added by something else,
    /// and makes `feeds` outdated.
    latest_arrival: Option<ArticleId>,
    /// The positions of the copies that are added even if their articles were purged.
    wanted_back: Vec<usize>,
}

struct KnownArticles {
    ids: Vec<ArticleId>,
    index: CopyIndex,
}

impl KnownArticles {
    fn load(db: Db<'_>, feed: FeedId) -> Result<Self> {
        // The newest come first, so that an article wins over the trace of its purged self.
        let identities = db.identities(feed)?.into_iter().rev();
        let (ids, prints) =
            identities.map(|known| (known.article, fingerprint(&known.fingerprint))).unzip();
        Ok(Self { ids, index: CopyIndex::new(prints) })
    }
}

fn fingerprint(bytes: &[u8]) -> Fingerprint {
    Fingerprint::from_bytes(bytes).unwrap_or_default()
}

impl CopyPlacer {
    /// Finds or adds an article for each copy, and returns the results in the same order.
    /// `is_taken` says whether an article already belongs to another copy.
    pub fn place(
        &mut self,
        db: Db<'_>,
        copies: Vec<(FeedId, Arrival)>,
        is_taken: impl Fn(ArticleId) -> bool,
        now: Time,
    ) -> Result<Vec<Placed>> {
        if self.latest_arrival != Some(db.latest_arrival()?) {
            self.feeds.clear();
        }
        let mut placed = vec![Placed::Purged; copies.len()];
        let mut by_feed = BTreeMap::<_, Vec<_>>::new();
        for (at, (feed, arrival)) in copies.into_iter().enumerate() {
            by_feed.entry(feed).or_default().push((at, arrival));
        }
        let mut batch = Vec::new();
        // This holds, for each article to add, its key and the positions of the copies that it
        // stands for.
        let mut pending = Vec::<((FeedId, Fingerprint), Vec<usize>)>::new();
        for (feed, mut copies) in by_feed {
            copies.sort_by_key(|(_, arrival)| arrival.date);
            let prints: Vec<_> =
                copies.iter().map(|(_, it)| fingerprint(&it.fingerprint)).collect();
            let matches = self.find(db, feed, &prints, &is_taken)?;
            let mut arrivals = Arrivals::default();
            for (((at, arrival), print), found) in copies.into_iter().zip(prints).zip(matches) {
                let is_kept = arrival.marks.starred || !arrival.marks.tags.is_empty();
                match found {
                    Some(id) if db.marks_of(id)?.is_some() => {
                        if is_kept {
                            db.keep_starred_copy(id, &arrival.prepared)?;
                        }
                        placed[at] = Placed::Found(id);
                    }
                    Some(_) if !is_kept && !self.wanted_back.contains(&at) => {}
                    _ => match pending.iter_mut().find(|(key, _)| *key == (feed, print)) {
                        Some((_, places)) => places.push(at),
                        None => {
                            pending.push(((feed, print), vec![at]));
                            arrivals.new.push(arrival);
                        }
                    },
                }
            }
            batch.push((feed, arrivals));
        }
        let batch: Vec<_> = batch.iter().map(|(feed, arrivals)| (*feed, arrivals)).collect();
        for ((key, places), id) in pending.into_iter().zip(store_arrivals(db, &batch, now)?) {
            self.added.insert(key, id);
            for (count, at) in places.into_iter().enumerate() {
                placed[at] = if count == 0 { Placed::Added(id) } else { Placed::Found(id) };
            }
        }
        self.latest_arrival = Some(db.latest_arrival()?);
        Ok(placed)
    }

    /// Returns, for each of `prints`, the feed's matching article, which may have been purged.
    fn find(
        &mut self,
        db: Db<'_>,
        feed: FeedId,
        prints: &[Fingerprint],
        is_taken: impl Fn(ArticleId) -> bool,
    ) -> Result<Vec<Option<ArticleId>>> {
        let KnownArticles { ids, index } = match self.feeds.entry(feed) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => place.insert(KnownArticles::load(db, feed)?),
        };
        let matches = index.match_copies(|at| is_taken(ids[at]), prints);
        let article = |(print, found): (&Fingerprint, Option<usize>)| {
            self.added.get(&(feed, *print)).copied().or(found.map(|at| ids[at]))
        };
        Ok(prints.iter().zip(matches).map(article).collect())
    }
}
