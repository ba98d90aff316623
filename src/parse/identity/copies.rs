//! Matching articles that have passed through a server or another reader. Those lose their guid,
//! clean the text, and make up a date where the feed gave none.

use std::collections::HashMap;

use super::{ABSENT, Fingerprint};

type Key = [u64; 4];

/// For each of `incoming`, the known article that it is a copy of. One that `is_taken` is already
/// another copy's, and is matched again only beyond doubt. Earlier ones win a tie.
pub fn match_copies(
    known: &[Fingerprint],
    mut is_taken: impl FnMut(usize) -> bool,
    incoming: &[Fingerprint],
) -> Vec<Option<usize>> {
    let exact = |it: &Fingerprint| Some([it.link, it.title, it.date, it.text]);
    let present = |parts: Key| (!parts[..2].contains(&ABSENT)).then_some(parts);
    let links = holders(known, |it| present([it.link, 1, 0, 0]));
    let has_own_link =
        |it: &Fingerprint| links.get(&[it.link, 1, 0, 0]).is_some_and(|all| all.len() == 1);
    let same_place = |it: &Fingerprint| present([it.link, it.date, it.title, 0]);

    let (mut matches, mut paired) = (vec![None; incoming.len()], vec![false; known.len()]);
    let mut pair = |key: &dyn Fn(&Fingerprint) -> Option<Key>,
                    fits: &dyn Fn(&Fingerprint, usize) -> bool,
                    may_share: bool| {
        let holders = holders(known, key);
        for (found, copy) in matches.iter_mut().zip(incoming).filter(|(found, _)| found.is_none()) {
            let Some(all) = key(copy).and_then(|key| holders.get(&key)) else { continue };
            let mut fitting = all.iter().copied().filter(|index| fits(&known[*index], all.len()));
            *found = fitting.find(|index| may_share || !paired[*index] && !is_taken(*index));
            if let Some(index) = *found {
                paired[index] = true;
            }
        }
    };
    let (any, sole) = (|_: &Fingerprint, _| true, |_: &Fingerprint, count| count == 1);
    pair(&exact, &any, false);
    pair(&exact, &any, true);
    pair(&|it| present([it.guid, it.title, 0, 0]), &sole, false);
    pair(&same_place, &any, false);
    pair(&|it| present([it.title, it.date, 0, 0]), &sole, false);
    pair(&|it| present([it.link, it.date, 0, 0]), &sole, false);
    pair(&|it| present([it.text, it.date, 0, 0]), &sole, false);
    // A recurring post has the same link and title every day.
    let may_differ_in_date = |it: &Fingerprint, count| {
        count == 1 && (it.date == ABSENT || has_own_link(it) && links.len() > 1)
    };
    pair(&|it| present([it.title, 1, it.link, 0]), &may_differ_in_date, false);
    pair(
        &|it| present([it.text, 1, it.link, it.title]),
        &|it, count| count == 1 && it.date == ABSENT,
        false,
    );
    matches
}

fn holders(
    known: &[Fingerprint],
    key: impl Fn(&Fingerprint) -> Option<Key>,
) -> HashMap<Key, Vec<usize>> {
    let mut holders = HashMap::<_, Vec<_>>::new();
    for (index, key) in known.iter().enumerate().filter_map(|(index, it)| Some((index, key(it)?))) {
        holders.entry(key).or_default().push(index);
    }
    holders
}

#[cfg(test)]
mod tests {
    use super::*;

    fn print([link, title, date, text]: Key) -> Fingerprint {
        Fingerprint { link, title, date, text, ..Fingerprint::default() }
    }

    fn matched(known: &[Key], taken: &[usize], copy: Key) -> Option<usize> {
        let known: Vec<_> = known.iter().copied().map(print).collect();
        match_copies(&known, |index| taken.contains(&index), &[print(copy)])[0]
    }

    #[test]
    fn a_copy_is_found_though_its_text_and_one_more_part_have_changed() {
        let known = [[1, 10, 100, 7], [2, 20, 200, 8], [3, 30, ABSENT, 9]];
        let copies =
            [[2, 20, 200, 5], [9, 20, 200, 5], [2, 99, 200, 5], [3, 30, 555, 5], [9, 20, 999, 5]];
        assert_eq!(
            copies.map(|copy| matched(&known, &[], copy)),
            [Some(1), Some(1), Some(1), Some(2), None]
        );
    }

    #[test]
    fn a_like_article_is_not_taken_for_the_same() {
        assert_eq!(
            matched(&[[1, 10, 100, 7]], &[], [1, 10, 200, 8]),
            None,
            "tomorrow's open thread"
        );
        assert_eq!(
            matched(&[[1, 10, 100, 7]], &[0], [1, 10, 100, 8]),
            None,
            "a second change of one day"
        );
        assert_eq!(matched(&[[1, 10, 100, 7]], &[0], [1, 10, 100, 7]), Some(0), "the very same");
    }
}
