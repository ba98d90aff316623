//! Works out the unread counts of lists that mix feeds.

use super::Overview;
use crate::model::FeedId;

impl Overview {
    /// Returns how many articles are unread in the feeds that `is_inside` accepts, which is also asked
    /// about removed feeds with kept articles. Twins count once, as the list shows them.
    pub fn unread_in(&self, is_inside: impl Fn(FeedId) -> bool) -> u32 {
        let subscribed = self.feeds.iter().map(|status| (&status.feed.id, &status.unread));
        let counts = subscribed.chain(&self.unread_of_removed);
        let inside = counts.filter(|(id, unread)| **unread > 0 && is_inside(**id));
        let sum: u32 = inside.map(|(_, unread)| unread).sum();
        sum.saturating_sub(self.twins.surplus(&is_inside))
    }

    /// Returns the count of the Unread view, which leaves muted feeds out.
    pub fn unread(&self) -> u32 {
        self.unread_in(|id| self.feed(id).is_none_or(|status| !status.feed.options.muted))
    }
}
