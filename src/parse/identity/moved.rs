//! Matches articles across a change of the feed's address, with which guids, links and markup may
//! all change at once.

use std::collections::{HashMap, HashSet};

use super::{ABSENT, Fingerprint, KnownArticle, Match, match_entries};

type PartPair = fn(&Fingerprint) -> (u64, u64);
type MatchKind = fn(usize) -> Match;

/// Runs `match_entries`, and then also pairs articles by any two parts that no other article
/// shares. A link or a title alone leaves the match in doubt, and a text alone is not used, since
/// it may be a stock phrase.
pub fn match_after_move(known: &[KnownArticle], incoming: &[Fingerprint]) -> Vec<Match> {
    let mut matches = match_entries(known, incoming);
    // A title and a date are proof enough after a move, so such pairs are made again below.
    for (found, item) in matches.iter_mut().zip(incoming) {
        if let Match::Doubtful(index) = *found
            && known[index].fingerprint.shares_only_title_and_date(item)
        {
            *found = Match::New;
        }
    }
    let paired = matches.iter().filter_map(|found| match found {
        Match::Same(index) | Match::Edited(index) | Match::Doubtful(index) => Some(*index),
        Match::New | Match::Repeat => None,
    });
    let mut paired: HashSet<usize> = paired.collect();
    let keys: [(PartPair, MatchKind); 9] = [
        (|it| (it.title, it.date), Match::Edited),
        (|it| (it.guid, it.date), Match::Edited),
        (|it| (it.link, it.date), Match::Edited),
        (|it| (it.link, it.text), Match::Edited),
        (|it| (it.title, it.text), Match::Edited),
        (|it| (it.text, it.date), Match::Edited),
        (|it| (it.link, it.title), Match::Edited),
        (|it| (it.link, it.link), Match::Doubtful),
        (|it| (it.title, it.title), Match::Doubtful),
    ];
    for (key, found) in keys {
        let old = unique_positions(known.iter().map(|article| key(&article.fingerprint)));
        for (key, at) in unique_positions(incoming.iter().map(key)) {
            if let Some(index) = old.get(&key).copied()
                && matches[at] == Match::New
                && paired.insert(index)
            {
                // A reinstalled blog gives last year's link and title to this year's post.
                let is_recurrence = known[index].fingerprint.may_recur_as(&incoming[at]);
                matches[at] = if is_recurrence { Match::Doubtful(index) } else { found(index) };
            }
        }
    }
    // Two unrelated blogs may both have a post 1 from the same day.
    for (found, item) in matches.iter_mut().zip(incoming) {
        if let Match::Edited(index) = *found
            && known[index].fingerprint.may_coincide_with(item)
        {
            *found = Match::Doubtful(index);
        }
    }
    matches
}

/// Maps each key that occurs only once to its position.
fn unique_positions(keys: impl Iterator<Item = (u64, u64)>) -> HashMap<(u64, u64), usize> {
    let mut places = HashMap::new();
    for (at, key) in keys.enumerate().filter(|(_, key)| key.0 != ABSENT && key.1 != ABSENT) {
        places.entry(key).and_modify(|place| *place = None).or_insert(Some(at));
    }
    places.into_iter().filter_map(|(key, place)| Some((key, place?))).collect()
}
