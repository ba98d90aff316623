//! From a document's entries to what must be stored: which are new, and how they arrive.

use crate::{
    engine::error::Result,
    model::{Entry, FeedId, RuleAction, RuleSet, Time},
    parse::{Fingerprint, Known, Match, html_to_text, match_entries},
    store::{Arrival, Arrivals, Db, Identity, Marks, Packed},
};

/// A first fetch leaves only this many articles unread.
const FIRST_UNREAD: usize = 10;

/// What is stored about a feed's articles.
pub struct Stored {
    identities: Vec<Identity>,
    pub known: Vec<Known>,
}

impl Stored {
    pub fn load(db: Db<'_>, feed: FeedId) -> Result<Self> {
        let identities = db.identities(feed)?;
        let known = identities.iter().map(|identity| Known {
            fingerprint: Fingerprint::from_bytes(&identity.fingerprint).unwrap_or_default(),
            listed: identity.listed,
        });
        Ok(Self { known: known.collect(), identities })
    }
}

/// An article's place in lists: a missing or future date becomes the time of arrival.
pub fn list_date(entry: &Entry, now: Time) -> Time {
    entry.published.map_or(now, |published| published.min(now))
}

pub fn plan(
    db: Db<'_>,
    feed: FeedId,
    entries: Vec<Entry>,
    is_first: bool,
    now: Time,
) -> Result<Arrivals> {
    let stored = Stored::load(db, feed)?;
    let rules = RuleSet::new(db.rules()?.into_iter().map(|(_, rule)| rule));
    let texts: Vec<String> = entries.iter().map(|entry| html_to_text(&entry.body.html)).collect();
    let prints: Vec<_> =
        entries.iter().zip(&texts).map(|(e, text)| Fingerprint::of(e, text)).collect();
    let matches = match_entries(&stored.known, &prints);
    // An empty document is more often an accident than the end of every article in it.
    let still_listed = |identity: &Identity| identity.listed && entries.is_empty();
    let mut identities: Vec<Identity> = (stored.identities.iter())
        .map(|identity| Identity { listed: still_listed(identity), ..identity.clone() })
        .collect();

    let mut arrivals = Arrivals::default();
    // Feeds list their newest first, and the stable sort below keeps that order among equal dates.
    for (((entry, text), print), matched) in
        entries.into_iter().zip(texts).zip(prints).zip(matches).rev()
    {
        let fingerprint = print.to_bytes().to_vec();
        match matched {
            Match::Repeat => {}
            Match::New => arrivals.new.push(Arrival {
                date: list_date(&entry, now),
                marks: marks_by(&rules, feed, &entry, &text),
                fingerprint,
                packed: Packed::new(entry, &text)?,
            }),
            Match::Same(index) | Match::Edited(index) => {
                let article = identities[index].article;
                identities[index] = Identity { article, fingerprint, listed: true };
                if matches!(matched, Match::Edited(_)) {
                    arrivals.edited.push((article, Packed::new(entry, &text)?));
                }
            }
        }
    }
    arrivals.new.sort_by_key(|arrival| arrival.date);
    if is_first {
        let older = arrivals.new.iter_mut().rev().skip(FIRST_UNREAD);
        older.for_each(|arrival| arrival.marks.read = true);
    }
    let changed = identities.into_iter().zip(&stored.identities).filter(|(new, old)| new != *old);
    arrivals.identities = changed.map(|(new, _)| new).collect();
    Ok(arrivals)
}

fn marks_by(rules: &RuleSet, feed: FeedId, entry: &Entry, text: &str) -> Marks {
    let mut marks = Marks::default();
    for action in rules.actions(feed, &entry.title, entry.author.as_deref(), text) {
        match action {
            RuleAction::Read => marks.read = true,
            RuleAction::Star => marks.starred = true,
            RuleAction::Hide => (marks.hidden, marks.read) = (true, true),
        }
    }
    marks
}
