//! Matches the articles of a followed page, which have no guid, and whose words change with every
//! counter and every redesign.

use std::collections::{HashMap, HashSet};

use super::{ABSENT, Fingerprint, KnownArticle, Match, match_after_move};

/// A date such as "2 days ago" may be read this many seconds differently at the next check.
const DATE_DRIFT: u64 = 2 * 24 * 3600;

/// Matches a page's entries by their links. An entry whose link has changed is still recognised by
/// its title, with its date or else its text. No entry is ever an edit.
pub fn match_on_page(known: &[KnownArticle], incoming: &[Fingerprint]) -> Vec<Match> {
    let mut matches = by_link(known, incoming, Match::Same);
    let paired = paired(&matches);
    let mut vanished: HashMap<u64, Vec<usize>> = HashMap::new();
    for (index, article) in known.iter().enumerate() {
        if article.listed && !paired.contains(&index) {
            vanished.entry(article.fingerprint.title).or_default().push(index);
        }
    }
    for (found, new) in matches.iter_mut().zip(incoming).filter(|(it, _)| **it == Match::New) {
        let is_same = |index: &mut usize| {
            let old = known[*index].fingerprint;
            let is_undated = old.date == ABSENT || new.date == ABSENT;
            let has_drifted = old.date.abs_diff(new.date) <= DATE_DRIFT && old.text != ABSENT;
            !is_undated && old.date == new.date
                || old.text == new.text && (is_undated || has_drifted)
        };
        if let Some(index) = vanished.get_mut(&new.title).and_then(|all| all.pop_if(is_same)) {
            *found = Match::Same(index);
        }
    }
    matches
}

/// Matches the first document of a feed or of another list that takes a followed page's place. Even
/// the links may have changed, so a title that only one article has is enough.
pub fn match_after_page(known: &[KnownArticle], incoming: &[Fingerprint]) -> Vec<Match> {
    let mut matches = by_link(known, incoming, Match::Edited);
    let paired = paired(&matches);
    for (found, loose) in matches.iter_mut().zip(match_after_move(known, incoming)) {
        match loose {
            _ if *found != Match::New => {}
            Match::Same(index) | Match::Edited(index) | Match::Doubtful(index) => {
                if !paired.contains(&index) {
                    *found = Match::Edited(index);
                }
            }
            Match::New | Match::Repeat => *found = loose,
        }
    }
    matches
}

fn by_link(
    known: &[KnownArticle],
    incoming: &[Fingerprint],
    kind: fn(usize) -> Match,
) -> Vec<Match> {
    let mut positions: HashMap<u64, usize> =
        known.iter().enumerate().map(|(index, it)| (it.fingerprint.link, index)).collect();
    positions.remove(&ABSENT);
    let mut seen = HashSet::new();
    let judge = |item: &Fingerprint| {
        let is_repeat = !seen.insert((item.link, item.guid)) && item.link != ABSENT;
        match positions.remove(&item.link) {
            Some(index) => kind(index),
            None if is_repeat => Match::Repeat,
            None => Match::New,
        }
    };
    incoming.iter().map(judge).collect()
}

fn paired(matches: &[Match]) -> HashSet<usize> {
    let index = |found: &Match| match found {
        Match::Same(index) | Match::Edited(index) | Match::Doubtful(index) => Some(*index),
        Match::New | Match::Repeat => None,
    };
    matches.iter().filter_map(index).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn print(link: u64, title: u64, text: u64) -> Fingerprint {
        Fingerprint { link, title, text, ..Fingerprint::default() }
    }

    #[test]
    fn a_new_link_is_news_unless_the_words_stay_or_the_list_was_chosen_anew() {
        let known = [print(1, 10, 20), print(2, 11, 21), print(3, 12, 22)]
            .map(|fingerprint| KnownArticle { fingerprint, listed: true });
        let incoming = [print(1, 19, 29), print(4, 11, 21), print(5, 12, 28), print(6, 13, 23)];
        assert_eq!(
            match_on_page(&known, &incoming),
            [Match::Same(0), Match::Same(1), Match::New, Match::New]
        );
        assert_eq!(
            match_after_page(&known, &incoming),
            [Match::Edited(0), Match::Edited(1), Match::Edited(2), Match::New]
        );
    }
}
