//! Matches the articles of a followed page, which have no guid, and whose words change with every
//! counter and every redesign.

use std::collections::{HashMap, HashSet};

use super::{ABSENT, Fingerprint, KnownArticle, Match, match_after_move};

/// A date such as "2 days ago" may be read this many seconds differently at the next check.
const DATE_DRIFT: u64 = 2 * 24 * 3600;

/// Matches a page's entries by their links. An entry whose link has changed is still recognised by
/// its title, with its date or its text, or if most of the list has changed its links with it.
pub fn match_on_page(known: &[KnownArticle], incoming: &[Fingerprint]) -> Vec<Match> {
    let mut matches = by_link(known, incoming, Match::Same);
    let paired = paired(&matches);
    let mut vanished: HashMap<u64, Vec<usize>> = HashMap::new();
    let mut title_counts: HashMap<u64, usize> = HashMap::new();
    for (index, article) in known.iter().enumerate() {
        *title_counts.entry(article.fingerprint.title).or_default() += 1;
        if article.listed && !paired.contains(&index) {
            vanished.entry(article.fingerprint.title).or_default().push(index);
        }
    }
    // A title such as "Weekly notice" comes again with a new link, but alone among links that stay.
    let returned_titles: HashSet<u64> = (matches.iter().zip(incoming))
        .filter(|(found, new)| **found == Match::New && vanished.contains_key(&new.title))
        .map(|(_, new)| new.title)
        .collect();
    let has_list_moved = returned_titles.len() > paired.len().max(1);
    for (found, new) in matches.iter_mut().zip(incoming).filter(|(it, _)| **it == Match::New) {
        let is_same = |index: &mut usize| {
            let old = known[*index].fingerprint;
            let is_undated = old.date == ABSENT || new.date == ABSENT;
            let has_drifted = old.date.abs_diff(new.date) <= DATE_DRIFT && old.text != ABSENT;
            let has_own_words = old.text != ABSENT && title_counts[&old.title] == 1;
            let reads_alike = old.text == new.text && (is_undated || has_drifted);
            !is_undated && old.date == new.date || reads_alike && (has_own_words || has_list_moved)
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

    #[test]
    fn a_title_that_comes_again_is_news_unless_the_whole_list_has_new_links() {
        let known = [print(1, 10, ABSENT), print(2, 11, ABSENT), print(3, 12, ABSENT)]
            .map(|fingerprint| KnownArticle { fingerprint, listed: true });
        let again = [print(4, 12, ABSENT), print(1, 10, ABSENT), print(2, 11, ABSENT)];
        assert_eq!(match_on_page(&known, &again), [Match::New, Match::Same(0), Match::Same(1)]);
        let moved = [print(4, 10, ABSENT), print(5, 11, ABSENT), print(6, 13, ABSENT)];
        assert_eq!(match_on_page(&known, &moved), [Match::Same(0), Match::Same(1), Match::New]);

        let weekly = [print(1, 10, 20), print(2, 10, 20)]
            .map(|fingerprint| KnownArticle { fingerprint, listed: true });
        assert_eq!(match_on_page(&weekly, &[print(3, 10, 20), print(4, 10, 20)]), [Match::New; 2]);
    }
}
