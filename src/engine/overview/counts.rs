//! Works out the unread counts of lists that mix feeds.

use super::Overview;
use crate::model::{Feed, Query};

impl Overview {
    /// Returns how many articles are unread in the feeds that `is_inside` accepts. Twins count
    /// once, as the list shows them.
    pub fn unread_in(&self, is_inside: impl Fn(&Feed) -> bool) -> u32 {
        let inside =
            self.feeds.iter().filter(|status| status.unread > 0 && is_inside(&status.feed));
        let surplus =
            self.twins.surplus(|id| self.feed(id).is_some_and(|status| is_inside(&status.feed)));
        inside.map(|status| status.unread).sum::<u32>().saturating_sub(surplus)
    }

    /// Returns the count of the Unread view, which leaves muted feeds out.
    pub fn unread(&self) -> u32 {
        self.unread_in(|feed| !feed.options.muted)
    }

    /// Clears the counts that marking the query's articles read is sure to clear.
    pub fn assume_read(&mut self, query: &Query) {
        let Query {
            feeds, without_feeds, starred, hidden, tag, recent, since, search, after, ..
        } = query;
        if *starred || *hidden || *recent || tag.is_some() || search.is_some() || after.is_some() {
            return;
        }
        if feeds.is_none() {
            self.unread_today = 0;
        }
        if since.is_some() {
            return;
        }
        for status in &mut self.feeds {
            let id = &status.feed.id;
            if feeds.as_ref().is_none_or(|feeds| feeds.contains(id)) && !without_feeds.contains(id)
            {
                status.unread = 0;
            }
        }
    }
}
