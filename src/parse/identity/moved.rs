//! Matching across a change of address, with which guids, links and markup may all change at once.

use std::collections::{HashMap, HashSet};

use super::{ABSENT, Fingerprint, Known, Match, match_entries};

type Clue = fn(&Fingerprint) -> (u64, u64);

/// Like `match_entries`, and then one part that no other article shares is proof enough.
pub fn match_after_move(known: &[Known], incoming: &[Fingerprint]) -> Vec<Match> {
    let mut matches = match_entries(known, incoming);
    let paired = matches.iter().filter_map(|found| match found {
        Match::Same(index) | Match::Edited(index) => Some(*index),
        Match::New | Match::Repeat => None,
    });
    let mut paired: HashSet<usize> = paired.collect();
    let keys: [Clue; 4] =
        [|it| (it.title, it.date), |it| (it.link, 0), |it| (it.text, 0), |it| (it.title, 0)];
    for key in keys {
        let old = sole_holders(known.iter().map(|article| key(&article.fingerprint)));
        for (key, at) in sole_holders(incoming.iter().map(key)) {
            if let Some(index) = old.get(&key).copied()
                && matches[at] == Match::New
                && paired.insert(index)
            {
                matches[at] = Match::Edited(index);
            }
        }
    }
    matches
}

/// The place of each key that occurs once.
fn sole_holders(keys: impl Iterator<Item = (u64, u64)>) -> HashMap<(u64, u64), usize> {
    let mut places = HashMap::new();
    for (at, key) in keys.enumerate().filter(|(_, key)| key.0 != ABSENT) {
        places.entry(key).and_modify(|place| *place = None).or_insert(Some(at));
    }
    places.into_iter().filter_map(|(key, place)| Some((key, place?))).collect()
}
