//! Holds the rules that say when an item and a stored article are one article.

use std::collections::HashMap;

use super::KnownArticle;
use super::fingerprint::{ABSENT, Fingerprint};

pub type RuleKey = [u64; 5];

pub struct MatchRule {
    /// Gives the parts that must be equal, or absent from both.
    pub key: fn(&Fingerprint) -> RuleKey,
    pub accepts: fn(&CandidatePair) -> bool,
}

pub const RULES: &[MatchRule] = &[
    // Nothing changed.
    MatchRule { key: |f| [f.guid, f.link, f.title, f.date, f.text], accepts: |_| true },
    // Only the guid changed. This rule precedes the guid's own, since some guids are row numbers.
    MatchRule {
        key: |f| [f.link, f.title, f.date, f.text, 0],
        accepts: |p| {
            let is_recurrence = p.guids_differ() && (p.feed.keeps_guids || !p.listed);
            (p.has_date() || p.has_unique_link() || !is_recurrence) && !p.guid_is_elsewhere()
        },
    },
    // A guid is the identity, unless it has been handed on to an altogether different article.
    MatchRule {
        key: |f| [f.guid, 0, 0, 0, 0],
        accepts: |p| p.has_unique_guid() && !p.shares_nothing(),
    },
    // A reinstalled blog has used this guid and link before, and the listed article has them now.
    MatchRule {
        key: |f| [f.guid, f.link, 0, 0, 0],
        accepts: |p| {
            p.listed && p.new.link != ABSENT && p.is_unique(|f| f.guid, &p.feed.listed_guids)
        },
    },
    // The text was edited.
    MatchRule {
        key: |f| [f.link, f.title, f.date, 0, 0],
        accepts: |p| p.has_title() && p.has_date() && (p.has_unique_link() || p.is_likely()),
    },
    // The title was edited.
    MatchRule {
        key: |f| [f.link, f.date, f.text, 0, 0],
        accepts: |p| p.has_text() && (p.has_unique_link() || p.listed) && !p.stable_guids_differ(),
    },
    // The link changed.
    MatchRule {
        key: |f| [f.title, f.date, f.text, 0, 0],
        accepts: |p| {
            let is_certain = p.has_title() && p.has_date() && p.has_text();
            let is_described = p.has_text() || (p.has_title() && p.has_date());
            is_certain
                || (is_described && p.listed && !p.stable_guids_differ() && !p.feed.keeps_links)
        },
    },
    // The title was corrected, and with it the link and a guid that are made from it.
    MatchRule {
        key: |f| [f.date, f.text, 0, 0, 0],
        accepts: |p| p.listed && p.has_date() && p.is_unique(|f| f.text, &p.feed.texts),
    },
    // The date moved. Where the other dates stay put, a like item on a new date is a new one.
    MatchRule {
        key: |f| [f.link, f.title, f.text, 0, 0],
        accepts: |p| {
            let all_move = p.listed && !p.feed.keeps_dates;
            if p.guids_differ() {
                all_move && !p.feed.keeps_guids && p.feed.items > 1
            } else {
                all_move || p.has_unique_link()
            }
        },
    },
    // The guid's fragment changed, in a feed whose guids tell the stories apart without it.
    MatchRule {
        key: |f| [f.link, 0, 0, 0, 0],
        accepts: |p| {
            let is_unchanged = p.old.title == p.new.title && p.old.text == p.new.text;
            p.has_changeable_fragment()
                && p.new.link != ABSENT
                && (p.has_text()
                    || same(p.old.date, p.new.date)
                    || is_unchanged && p.feed.counts_from_zero)
                && (p.has_unique_link() || is_unchanged)
        },
    },
    // Several parts changed, but the link is this article's alone.
    MatchRule {
        key: |f| [f.link, 0, 0, 0, 0],
        accepts: |p| {
            let old = p.old;
            let new = p.new;
            let agrees =
                same(old.title, new.title) || same(old.date, new.date) || same(old.text, new.text);
            // A feed of one item may give the same "latest" page for every article.
            let unopposed = p.feed.items > 1 && (old.date == new.date || old.text == new.text);
            p.has_unique_link() && !p.trusted_guids_differ() && (agrees || unopposed)
        },
    },
    // The text of an undated item with no link of its own was edited.
    MatchRule {
        key: |f| [f.link, f.title, f.date, 0, 0],
        accepts: |p| p.is_likely() && p.feed.items > 1 && p.is_unique(|f| f.title, &p.feed.titles),
    },
    // The text of an item that has nothing else but a date was edited.
    MatchRule {
        key: |f| [f.link, f.title, f.date, 0, 0],
        accepts: |p| p.is_likely() && p.is_unique(|f| f.date, &p.feed.dates),
    },
    // The link and the text changed together, as a session's id and a counter do.
    MatchRule {
        key: |f| [f.title, f.date, 0, 0, 0],
        accepts: |p| p.listed && p.old.shares_only_title_and_date(&p.new),
    },
];

fn same(old: u64, new: u64) -> bool {
    old == new && old != ABSENT
}

/// Counts, for each value of a part, how many known articles and how many items have it.
type ValueCounts = HashMap<u64, [usize; 2]>;

/// What has been observed of how one feed treats its guids, links and dates.
#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "independent observations")]
pub struct FeedHabits {
    items: usize,
    guids: ValueCounts,
    /// This census leaves out the articles that the feed no longer lists.
    listed_guids: ValueCounts,
    links: ValueCounts,
    titles: ValueCounts,
    dates: ValueCounts,
    texts: ValueCounts,
    /// This census counts the items that share a guid up to its fragment.
    guid_stems: HashMap<u64, usize>,
    /// Whether some guid ends in `#0`, as a place in a list may and a reply's number does not.
    counts_from_zero: bool,
    /// Whether some article has kept its guid since the last fetch. The next two fields say the
    /// same of links and dates.
    keeps_guids: bool,
    keeps_links: bool,
    keeps_dates: bool,
    changes_guids: bool,
    /// Whether some article has a new date and the text that it had.
    moves_dates: bool,
}

impl FeedHabits {
    pub fn new<'a>(
        known: &[KnownArticle],
        incoming: impl Iterator<Item = &'a Fingerprint>,
    ) -> Self {
        let mut feed = Self::default();
        let known = known.iter().map(|article| (0, article.fingerprint, article.listed));
        for (side, print, is_listed) in known.chain(incoming.map(|item| (1, *item, true))) {
            feed.items += side;
            feed.listed_guids.entry(print.guid).or_default()[side] += usize::from(is_listed);
            feed.guids.entry(print.guid).or_default()[side] += 1;
            feed.links.entry(print.link).or_default()[side] += 1;
            feed.titles.entry(print.title).or_default()[side] += 1;
            feed.texts.entry(print.text).or_default()[side] += 1;
            feed.dates.entry(print.date).or_default()[side] += 1;
            if let Some(guid) = print.split_guid {
                *feed.guid_stems.entry(guid.stem).or_default() += side;
                feed.counts_from_zero |= guid.number == Some(0);
            }
        }
        feed
    }

    pub fn learn(&mut self, old: &Fingerprint, new: &Fingerprint) {
        self.keeps_guids |= same(old.guid, new.guid);
        self.keeps_links |= same(old.link, new.link);
        self.keeps_dates |= same(old.date, new.date);
        self.changes_guids |= old.guid != new.guid;
        self.moves_dates |= old.text == new.text && old.date != new.date;
    }

    pub fn lists_one_item(&self) -> bool {
        self.items == 1
    }

    pub fn moves_all_dates(&self) -> bool {
        self.moves_dates && !self.keeps_dates
    }
}

/// A stored article and an item that agree in a rule's key.
pub struct CandidatePair<'a> {
    pub old: Fingerprint,
    pub new: Fingerprint,
    pub listed: bool,
    pub feed: &'a FeedHabits,
}

impl CandidatePair<'_> {
    pub fn is_edit(&self) -> bool {
        let seen = |f: &Fingerprint| [f.link, f.title, f.text, f.details];
        seen(&self.old) != seen(&self.new)
    }

    pub fn is_doubtful(&self) -> bool {
        let old = self.old;
        let new = self.new;
        if old.shares_only_title_and_date(&new) {
            return true;
        }
        if same(old.date, new.date) || same(old.text, new.text) {
            return false;
        }
        // A forum keeps a topic's link and title, and gives each reply another fragment.
        if old.text != new.text && self.guids_differ() && self.has_changeable_fragment() {
            return true;
        }
        if same(old.title, new.title) {
            let has_same_place =
                old.link == new.link && (same(old.guid, new.guid) || self.has_unique_link());
            return !has_same_place && old.text != new.text || old.may_recur_as(&new);
        }
        let changes = [old.title != new.title, old.date != new.date, old.text != new.text];
        changes.into_iter().filter(|has_changed| *has_changed).count() > 1
    }

    fn has_title(&self) -> bool {
        self.new.title != ABSENT
    }

    fn has_date(&self) -> bool {
        self.new.date != ABSENT
    }

    fn has_text(&self) -> bool {
        self.new.text != ABSENT
    }

    /// Tells whether the pair has this part and no other article or item does.
    fn is_unique(&self, part: fn(&Fingerprint) -> u64, counts: &ValueCounts) -> bool {
        part(&self.new) != ABSENT && counts.get(&part(&self.new)) == Some(&[1, 1])
    }

    fn has_unique_guid(&self) -> bool {
        self.is_unique(|f| f.guid, &self.feed.guids)
    }

    fn has_unique_link(&self) -> bool {
        self.is_unique(|f| f.link, &self.feed.links)
    }

    /// Tells whether the fragment of the item's guid may have changed while the story stayed. A
    /// fragment that is no position and comes with another day's date, or with both another title
    /// and another time, marks a new issue instead.
    fn has_changeable_fragment(&self) -> bool {
        let stems = &self.feed.guid_stems;
        let is_same_issue = self.old.is_within_hours_of(&self.new)
            && (self.old.title == self.new.title || self.old.date == self.new.date);
        self.new.split_guid.is_some_and(|guid| {
            let may_be_position = guid.number.is_some() && guid.predecessor != Some(self.old.guid);
            stems.len() > 1
                && stems.get(&guid.stem) == Some(&1)
                && (may_be_position || is_same_issue)
        })
    }

    fn guids_differ(&self) -> bool {
        self.old.guid != self.new.guid && ![self.old.guid, self.new.guid].contains(&ABSENT)
    }

    /// Tells whether the item's guid names another stored article, in a feed that keeps its guids.
    fn guid_is_elsewhere(&self) -> bool {
        self.feed.keeps_guids && self.has_unique_guid()
    }

    /// Tells whether the guids differ, in a feed that is seen to keep them.
    fn stable_guids_differ(&self) -> bool {
        self.guids_differ() && self.feed.keeps_guids
    }

    /// Tells whether the guids differ, in a feed that is not seen to change them all.
    fn trusted_guids_differ(&self) -> bool {
        self.guids_differ() && (self.feed.keeps_guids || !self.feed.changes_guids)
    }

    /// Tells whether the article has just left the document, and no guid speaks against the match.
    fn is_likely(&self) -> bool {
        self.listed && !self.trusted_guids_differ()
    }

    fn shares_nothing(&self) -> bool {
        let old = self.old;
        let new = self.new;
        ![old.link, new.link].contains(&ABSENT)
            && old.link != new.link
            && old.title != new.title
            && !same(old.date, new.date)
            && !same(old.text, new.text)
    }
}
