//! Turns a feed's entries into what must be stored: which are new or edited, and with which marks
//! they arrive.

use chrono::TimeDelta;

use crate::{
    engine::error::Result,
    model::{Article, ArticleId, Entry, Feed, FeedId, RuleInput, RuleSet, Time},
    parse::{
        BodyDigests, Fingerprint, KnownArticle, Match, NormalizedBody, Wording, html_to_text,
        match_after_move, match_after_page, match_entries, match_on_page, text_as_shown,
    },
    store::{Arrival, Arrivals, Db, Identity, InitialMarks, PreparedEntry},
};

/// Only this many articles of a first fetch, or of a republished archive, arrive unread.
const UNREAD_OF_AN_ARCHIVE: usize = 10;
/// An article that is dated this long before a check that did not see it counts as part of the
/// archive.
const ARCHIVE_AGE: TimeDelta = TimeDelta::weeks(1);

/// The identities of a feed's stored articles, against which new entries are matched.
pub struct StoredIdentities {
    identities: Vec<Identity>,
    pub known: Vec<KnownArticle>,
}

impl StoredIdentities {
    pub fn load(db: Db<'_>, feed: FeedId) -> Result<Self> {
        let identities = db.identities(feed)?;
        let known = identities.iter().map(|identity| KnownArticle {
            fingerprint: Fingerprint::from_bytes(&identity.fingerprint).unwrap_or_default(),
            listed: identity.listed,
        });
        Ok(Self { known: known.collect(), identities })
    }
}

/// Returns the date by which lists sort the entry. A missing or future date becomes the time of
/// arrival.
pub fn list_date(entry: &Entry, now: Time) -> Time {
    entry.published.map_or(now, |published| published.min(now))
}

/// Returns the list date of each entry. Undated entries that come with an archive are no news, so
/// each takes the date of its dated neighbour on the newer side.
fn list_dates(entries: &[Entry], matches: &[Match], is_first_fetch: bool, now: Time) -> Vec<Time> {
    let mut dates: Vec<Time> = entries.iter().map(|entry| list_date(entry, now)).collect();
    let is_new_and_undated =
        |at: &usize| entries[*at].published.is_none() && matches[*at] == Match::New;
    let mut newest_first: Vec<usize> = (0..entries.len()).collect();
    if !is_first_fetch
        && newest_first.iter().copied().filter(is_new_and_undated).count() <= UNREAD_OF_AN_ARCHIVE
    {
        return dates;
    }
    let stated: Vec<Time> = entries.iter().filter_map(|entry| entry.published).collect();
    let rises = stated.windows(2).filter(|pair| pair[0] < pair[1]).count();
    let falls = stated.windows(2).filter(|pair| pair[0] > pair[1]).count();
    if rises > falls {
        newest_first.reverse();
    }
    // What stands above a stored article has come since, and is news whatever its neighbours say.
    let is_stored = |at: &usize| !matches!(matches[*at], Match::New | Match::Repeat);
    let last_stored = newest_first.iter().rposition(is_stored).unwrap_or(0);
    let mut neighbour = now;
    for (place, at) in newest_first.into_iter().enumerate() {
        if entries[at].published.is_some() {
            neighbour = dates[at];
        } else if place > last_stored {
            dates[at] = neighbour;
        }
    }
    dates
}

/// Matches the entries against the feed's stored articles, applies the rules to the new ones, and
/// returns what must be stored.
pub fn plan(
    db: Db<'_>,
    feed: &Feed,
    entries: Vec<Entry>,
    has_moved: bool,
    now: Time,
) -> Result<Arrivals> {
    let stored = StoredIdentities::load(db, feed.id)?;
    let rules = RuleSet::new(db.rules()?.into_iter().map(|(_, rule)| rule));
    let texts: Vec<String> = entries.iter().map(|entry| html_to_text(&entry.body.html)).collect();
    let prints: Vec<_> =
        entries.iter().zip(&texts).map(|(e, text)| Fingerprint::of(e, text)).collect();
    let matches = if feed.polling.has_changed_list {
        match_after_page(&stored.known, &prints)
    } else if feed.is_page() {
        match_on_page(&stored.known, &prints)
    } else if has_moved {
        match_after_move(&stored.known, &prints)
    } else {
        match_entries(&stored.known, &prints)
    };
    // An empty document is more often an accident than the end of every article in it.
    let still_listed = |identity: &Identity| identity.listed && entries.is_empty();
    let mut identities: Vec<Identity> = (stored.identities.iter())
        .map(|identity| Identity { listed: still_listed(identity), ..identity.clone() })
        .collect();

    let dates = list_dates(&entries, &matches, stored.known.is_empty(), now);
    let mut arrivals = Arrivals::default();
    // Feeds list their newest first, and the stable sort below keeps that order among equal dates.
    for (at, (entry, text)) in entries.into_iter().zip(texts).enumerate().rev() {
        let print = prints[at];
        let BodyDigests { features, addresses } = BodyDigests::of(&entry.body);
        let fingerprint = [&print.to_bytes()[..], &features[..], &addresses[..]].concat();
        let matched = match matches[at] {
            // Only a page's link and headline are the article's own. What stands beside them changes
            // with every counter, and another list may word the headline in another way.
            Match::Same(index) | Match::Edited(index) if feed.is_page() => {
                let old = stored.known[index].fingerprint;
                let article = identities[index].article;
                identities[index].listed = true;
                if has_moved || !old.has_link_of(&print) || !old.has_title_of(&print) {
                    identities[index].fingerprint = fingerprint;
                }
                if !has_moved && !old.has_title_of(&print) && is_reworded(db, article, &entry)? {
                    arrivals.edited.push((article, PreparedEntry::new(entry, &text)?));
                } else if !old.has_link_of(&print) {
                    arrivals.renewed.push((article, PreparedEntry::new(entry, &text)?));
                }
                continue;
            }
            Match::Same(index) if has_other_features(&identities[index], features) => {
                Match::Edited(index)
            }
            Match::Doubtful(index) => {
                let is_soon = stored.known[index].fingerprint.is_soon_replaced_by(&print);
                if is_edit(db, identities[index].article, &entry, &text, is_soon)? {
                    Match::Edited(index)
                } else {
                    Match::New
                }
            }
            other => other,
        };
        match matched {
            Match::Repeat => {}
            Match::New | Match::Doubtful(_) => arrivals.new.push(Arrival {
                date: dates[at],
                marks: marks_by(&rules, feed.id, &entry, &text),
                fingerprint,
                prepared: PreparedEntry::new(entry, &text)?,
            }),
            Match::Same(index) | Match::Edited(index) => {
                let article = identities[index].article;
                let is_renewed = !identities[index].fingerprint.ends_with(&addresses);
                identities[index] = Identity { article, fingerprint, listed: true };
                if matches!(matched, Match::Edited(_)) {
                    arrivals.edited.push((article, PreparedEntry::new(entry, &text)?));
                } else if is_renewed {
                    arrivals.renewed.push((article, PreparedEntry::new(entry, &text)?));
                }
            }
        }
    }
    arrivals.new.sort_by_key(|arrival| arrival.date);
    let archive_ends =
        feed.polling.last_success.map_or(Time::MAX_UTC, |last| last.min(now) - ARCHIVE_AGE);
    let archive = arrivals.new.iter_mut().rev().filter(|arrival| arrival.date < archive_ends);
    // An undated entry's place is a guess, so it never costs a dated one its place among the unread.
    let mut newer_dated = 0;
    for (newer, arrival) in archive.enumerate() {
        let is_dated = arrival.prepared.is_dated();
        let place = if is_dated { newer_dated } else { newer };
        arrival.marks.read |= place >= UNREAD_OF_AN_ARCHIVE;
        newer_dated += usize::from(is_dated);
    }
    if let Some(until) = feed.polling.read_until {
        // An entry with no date of its own has been dated now, and counts as old too.
        let old =
            arrivals.new.iter_mut().filter(|arrival| arrival.date <= until || arrival.date == now);
        old.for_each(|arrival| arrival.marks.read = true);
    }
    let changed = identities.into_iter().zip(&stored.identities).filter(|(new, old)| new != *old);
    arrivals.identities = changed.map(|(new, _)| new).collect();
    Ok(arrivals)
}

/// Tells whether the entry's title has other letters than the article's. A number in a page's
/// headline is mostly a counter.
fn is_reworded(db: Db<'_>, id: ArticleId, entry: &Entry) -> Result<bool> {
    let letters = |title: &str| title.replace(|letter: char| !letter.is_alphabetic(), "");
    Ok(db.article(id)?.is_some_and(|old| letters(&old.headline.title) != letters(&entry.title)))
}

/// Tells whether the article's pictures, links or files have changed. Their digest follows the
/// stored fingerprint, except in an article that was imported or stored by version 0.1.
fn has_other_features(identity: &Identity, features: [u8; 8]) -> bool {
    let stored = identity.fingerprint.get(Fingerprint::BYTES..).unwrap_or_default();
    !stored.is_empty() && !stored.starts_with(&features)
}

/// Returns whether the entry reads like the article's shown or latest version. A purged article's
/// text is unknown, so the answer is then no: an entry shown twice is better than one never shown.
/// `is_soon` says that the entry has taken the article's guid and link within hours, as the next
/// headline of a live report does.
fn is_edit(db: Db<'_>, id: ArticleId, entry: &Entry, text: &str, is_soon: bool) -> Result<bool> {
    let new = Wording { title: &entry.title, text, published: entry.published };
    let versions = db.versions(id)?;
    let latest = versions.iter().rfind(|version| !version.is_full_text);
    for version in versions.iter().filter(|it| it.is_shown || Some(*it) == latest) {
        let Some(stored) = db.article_version(id, version.number)? else { continue };
        let text = html_to_text(&stored.body.html);
        let old = Wording { title: &version.title, text: &text, published: stored.published };
        if old.resembles(new)
            || (is_soon && old.shares_title_word(new))
            || (old.is_near_in_time(new) && is_only_redated(&stored, entry))
        {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Tells whether the entry is the article under a new date, with the same pictures or with a
/// paywall's notice in place of a far longer text.
fn is_only_redated(article: &Article, entry: &Entry) -> bool {
    let old = NormalizedBody::of(&article.body);
    let new = NormalizedBody::of(&entry.body);
    article.headline.title == entry.title
        && article.url == entry.url
        && (new.is_teaser_for(&old) || new.reads_like(&old))
}

/// Prepares one entry for storing, when it comes from a sync or an import and not from a check.
pub fn arrival(rules: &RuleSet, feed: FeedId, entry: Entry, now: Time) -> Result<Arrival> {
    let text = html_to_text(&entry.body.html);
    Ok(Arrival {
        date: list_date(&entry, now),
        marks: marks_by(rules, feed, &entry, &text),
        fingerprint: Fingerprint::of(&entry, &text).to_bytes().to_vec(),
        prepared: PreparedEntry::new(entry, &text)?,
    })
}

fn marks_by(rules: &RuleSet, feed: FeedId, entry: &Entry, text: &str) -> InitialMarks {
    InitialMarks::by_rules(&rules.matching(RuleInput {
        feed,
        title: &entry.title,
        author: entry.author.as_deref(),
        text: &text_as_shown(&entry.body.html, text),
        link: entry.url.as_ref(),
        categories: &entry.body.details.categories,
    }))
}

#[cfg(test)]
mod tests {
    use chrono::DateTime;

    use super::*;

    /// Returns the list dates, in seconds, of entries whose stated dates are given or 0. It is 100 now.
    fn dates_of(stated: &[i64], stored: &[usize]) -> Vec<i64> {
        let time = |seconds| DateTime::from_timestamp(seconds, 0).unwrap();
        let entry = |seconds: &i64| Entry {
            published: (*seconds > 0).then(|| time(*seconds)),
            ..Entry::default()
        };
        let entries: Vec<_> = stated.iter().map(entry).collect();
        let matched = |at| if stored.contains(&at) { Match::Same(at) } else { Match::New };
        let matches: Vec<_> = (0..stated.len()).map(matched).collect();
        let dates = list_dates(&entries, &matches, stored.is_empty(), time(100));
        dates.iter().map(DateTime::timestamp).collect()
    }

    #[test]
    fn undated_entries_of_a_first_fetch_keep_their_place_among_the_dated_ones() {
        assert_eq!(dates_of(&[0, 9, 0, 7, 0, 0], &[]), [100, 9, 9, 7, 7, 7]);
        assert_eq!(dates_of(&[0, 0, 7, 9, 0], &[]), [7, 7, 7, 9, 100]);
        assert_eq!(dates_of(&[0, 0], &[]), [100, 100]);
    }

    #[test]
    fn later_only_an_archive_below_the_stored_articles_is_dated_back() {
        assert_eq!(dates_of(&[9, 7, 0], &[0, 1]), [9, 7, 100]);
        let with_archive = [&[9, 0, 7][..], &[0; 11]].concat();
        assert_eq!(dates_of(&with_archive, &[0, 2]), [&[9, 100, 7][..], &[7; 11]].concat());
    }
}
