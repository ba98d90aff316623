//! Works out the unread counts of lists that mix feeds.

use super::Overview;
use crate::model::Feed;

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
}
