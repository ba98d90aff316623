//! Decides which item of a document is which stored article.
//!
//! The rules run from the surest to the loosest, and each pairs only what is still unpaired. So an
//! article that the document still lists unchanged is never taken for an edit of another.

mod by_link;
mod copies;
mod fingerprint;
mod moved;
mod rules;
mod story;
#[cfg(test)]
mod tests;
mod wording;

use std::collections::{HashMap, HashSet};

pub use by_link::{match_after_page, match_on_page};
pub use copies::CopyIndex;
use fingerprint::ABSENT;
pub use fingerprint::Fingerprint;
pub use moved::match_after_move;
use rules::{CandidatePair, FeedHabits, MatchRule, RULES};
pub use story::{is_tracking, story_key};
pub use wording::Wording;

/// A stored article of the feed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct KnownArticle {
    pub fingerprint: Fingerprint,
    /// Whether the article was in the feed's previous document.
    pub listed: bool,
}

/// How an item relates to the stored articles. Each index points into the known articles, and no
/// index is given twice.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Match {
    New,
    /// The item is that article. Its guid or date may have changed, but nothing that a reader would
    /// call an edit.
    Same(usize),
    Edited(usize),
    /// The item has too little of that article to be sure, and another text. Only their wording can
    /// tell an edit from a new article in the old one's place.
    Doubtful(usize),
    /// The document has already listed this item further up.
    Repeat,
}

/// Matches a document's items with the stored articles, and returns one answer for each of
/// `incoming`, in its order.
pub fn match_entries(known: &[KnownArticle], incoming: &[Fingerprint]) -> Vec<Match> {
    let mut matches = repeats(incoming);
    let distinct = incoming.iter().zip(&matches).filter(|(_, found)| **found == Match::New);
    let mut habits = FeedHabits::new(known, distinct.map(|(item, _)| item));
    // Listed articles come first, and so win a tie.
    let mut unpaired: Vec<usize> = (0..known.len()).collect();
    unpaired.sort_by_key(|&index| !known[index].listed);
    for rule in RULES {
        if unpaired.is_empty() {
            break;
        }
        let mut waiting = waiting_by_key(rule, incoming, &matches);
        let mut pairs = Vec::new();
        unpaired.retain(|&index| {
            let KnownArticle { fingerprint: old, listed } = known[index];
            let Some(items) = waiting.get_mut(&(rule.key)(&old)) else { return true };
            let pair = |at: usize| CandidatePair { old, new: incoming[at], listed, feed: &habits };
            let Some(at) = items.pop_if(|at| (rule.accepts)(&pair(*at))) else { return true };
            matches[at] = if pair(at).is_doubtful() {
                Match::Doubtful(index)
            } else if pair(at).is_edit() {
                Match::Edited(index)
            } else {
                Match::Same(index)
            };
            pairs.push((old, incoming[at]));
            false
        });
        for (old, new) in pairs {
            habits.learn(&old, &new);
        }
    }
    // A daily post keeps its link and title, so only its wording can tell it from an edit. Beside
    // other items, one that keeps its guid too is far more often a live report or has a counter.
    for (found, item) in matches.iter_mut().zip(incoming) {
        if let Match::Edited(index) = *found
            && !habits.moves_all_dates()
            && (habits.lists_one_item() || !known[index].fingerprint.has_guid_of(item))
            && known[index].fingerprint.may_be_followed_by(item)
        {
            *found = Match::Doubtful(index);
        }
    }
    matches
}

/// Groups the unpaired items by the rule's key. Each group is in reverse order, so that popping
/// gives the document's first item.
fn waiting_by_key(
    rule: &MatchRule,
    incoming: &[Fingerprint],
    matches: &[Match],
) -> HashMap<rules::RuleKey, Vec<usize>> {
    let mut waiting = HashMap::<_, Vec<_>>::new();
    for at in (0..incoming.len()).rev().filter(|&at| matches[at] == Match::New) {
        waiting.entry((rule.key)(&incoming[at])).or_default().push(at);
    }
    waiting
}

/// Returns `Repeat` for each item that the document has already listed, and `New` for the rest.
fn repeats(incoming: &[Fingerprint]) -> Vec<Match> {
    let links_differ = incoming.windows(2).any(|pair| pair[0].link != pair[1].link);
    let mut seen = HashSet::new();
    let mut stories = HashMap::new();
    let judge = |item: &Fingerprint| {
        let mut is_new = seen.insert(*item);
        // An item with the guid, link and title of an earlier one is a revision of it if the date
        // or the text agrees too.
        if links_differ && ![item.guid, item.link, item.title].contains(&ABSENT) {
            let blank = u64::MAX;
            is_new &= seen.insert(Fingerprint { date: blank, details: blank, ..*item });
            is_new &= seen.insert(Fingerprint { text: blank, details: blank, ..*item });
        }
        // A story that stands in two places of a front page has a fragment for each.
        if let Some(guid) = item.split_guid
            && links_differ
            && ![item.link, item.title, item.date].contains(&ABSENT)
        {
            let story = Fingerprint { guid: guid.stem, date: ABSENT, split_guid: None, ..*item };
            let earlier = stories.insert(story, *item);
            is_new &= !earlier.is_some_and(|earlier| {
                earlier.date == item.date || item.text != ABSENT && earlier.is_within_hours_of(item)
            });
        }
        if is_new { Match::New } else { Match::Repeat }
    };
    incoming.iter().map(judge).collect()
}
