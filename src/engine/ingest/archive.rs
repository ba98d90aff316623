//! Turns the entries of a farm's archive into the articles that a feed does not have yet.

use super::entries::{StoredIdentities, list_date};
use crate::{
    engine::error::Result,
    model::{Entry, FeedId, Time},
    parse::{Fingerprint, Match, html_to_text, match_entries},
    store::{Arrival, Arrivals, Db, InitialMarks, PreparedEntry},
};

/// The entries of an archive, each of which is compressed as soon as it has been read.
#[derive(Default)]
pub struct ArchivedEntries {
    fingerprints: Vec<Fingerprint>,
    arrivals: Vec<Arrival>,
}

impl ArchivedEntries {
    /// Adds an entry, which will arrive read and without the user's rules being applied.
    pub fn push(&mut self, entry: Entry, now: Time) -> Result<()> {
        let text = html_to_text(&entry.body.html);
        let fingerprint = Fingerprint::of(&entry, &text);
        self.arrivals.push(Arrival {
            date: list_date(&entry, now),
            marks: InitialMarks { read: true, archived: true, ..InitialMarks::default() },
            fingerprint: fingerprint.to_bytes().to_vec(),
            prepared: PreparedEntry::new(entry, &text)?,
        });
        self.fingerprints.push(fingerprint);
        Ok(())
    }

    /// Returns the entries that match none of the feed's stored articles, oldest first.
    pub fn into_arrivals(self, db: Db<'_>, feed: FeedId) -> Result<Arrivals> {
        let stored = StoredIdentities::load(db, feed)?;
        let matches = match_entries(&stored.known, &self.fingerprints);
        let mut new = Vec::new();
        for (arrival, matched) in self.arrivals.into_iter().zip(matches) {
            if matches!(matched, Match::New | Match::Doubtful(_)) {
                new.push(arrival);
            }
        }
        new.sort_by_key(|arrival| arrival.date);
        Ok(Arrivals { new, ..Arrivals::default() })
    }
}
