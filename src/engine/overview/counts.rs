//! Works out the unread counts of lists that mix feeds.

use super::Overview;

impl Overview {
    /// Returns the count of the Unread view. That leaves muted feeds out, and has the articles that
    /// were kept from removed feeds. Twins count once, as the list shows them.
    pub fn unread(&self) -> u32 {
        let is_inside = |id| self.feed(id).is_none_or(|status| !status.feed.options.muted);
        let subscribed = self.feeds.iter().filter(|status| !status.feed.options.muted);
        let counts = subscribed.map(|status| &status.unread).chain(self.unread_of_removed.values());
        counts.sum::<u32>().saturating_sub(self.twins.surplus(is_inside))
    }
}
