//! Matches articles that have passed through a server or another reader with the stored ones. Such
//! programs lose the guid, clean the text, and make up a date where the feed gave none.

use std::cell::OnceCell;

use super::{ABSENT, Fingerprint};

type CopyKey = [u64; 4];

/// One way to recognise a copy.
struct MatchPass {
    /// Gives the parts that must be equal, or `None` if a needed part is absent.
    key: fn(&Fingerprint) -> Option<CopyKey>,
    requirement: Requirement,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Requirement {
    /// Nothing more is required. The match is beyond doubt, so the article may also be paired with
    /// another copy.
    Nothing,
    /// The article must not be paired with another copy.
    Unpaired,
    /// The article must be unpaired, and the only one with that key.
    Unique,
    /// As for `Unique`, and the article must be undated, or alone at its link with nothing against
    /// the match, since a recurring post repeats its link and title.
    UniqueAtItsLink,
    UniqueAndUndated,
}

/// The passes run from the surest to the loosest.
const PASSES: [MatchPass; 9] = [
    MatchPass { key: exact, requirement: Requirement::Unpaired },
    MatchPass { key: exact, requirement: Requirement::Nothing },
    MatchPass { key: |it| present([it.guid, it.title, 0, 0]), requirement: Requirement::Unique },
    MatchPass {
        key: |it| present([it.link, it.date, it.title, 0]),
        requirement: Requirement::Unpaired,
    },
    MatchPass { key: |it| present([it.title, it.date, 0, 0]), requirement: Requirement::Unique },
    MatchPass { key: |it| present([it.link, it.date, 0, 0]), requirement: Requirement::Unique },
    MatchPass { key: |it| present([it.text, it.date, 0, 0]), requirement: Requirement::Unique },
    MatchPass {
        key: |it| present([it.title, 1, it.link, 0]),
        requirement: Requirement::UniqueAtItsLink,
    },
    MatchPass {
        key: |it| present([it.text, 1, it.link, it.title]),
        requirement: Requirement::UniqueAndUndated,
    },
];

#[expect(clippy::unnecessary_wraps, reason = "it is the key of a pass")]
fn exact(it: &Fingerprint) -> Option<CopyKey> {
    Some([it.link, it.title, it.date, it.text])
}

fn link(it: &Fingerprint) -> Option<CopyKey> {
    present([it.link, 1, 0, 0])
}

/// Returns the key if its first two parts are present.
fn present(parts: CopyKey) -> Option<CopyKey> {
    (!parts[..2].contains(&ABSENT)).then_some(parts)
}

/// A feed's known articles, sorted once by each key, so that many batches of copies cost no more
/// than one large one.
pub struct CopyIndex {
    known: Vec<Fingerprint>,
    is_paired: Vec<bool>,
    by_pass: [OnceCell<Vec<usize>>; PASSES.len()],
    by_link: OnceCell<Vec<usize>>,
}

impl CopyIndex {
    /// Indexes `known`. Where several articles match a copy, the earliest in `known` wins.
    pub fn new(known: Vec<Fingerprint>) -> Self {
        Self {
            is_paired: vec![false; known.len()],
            known,
            by_pass: Default::default(),
            by_link: OnceCell::new(),
        }
    }

    /// Returns, for each of `incoming`, the index of the known article that it is a copy of. An
    /// article that `is_taken`, or that an earlier call has paired, is matched again only where the
    /// match is beyond doubt.
    pub fn match_copies(
        &mut self,
        mut is_taken: impl FnMut(usize) -> bool,
        incoming: &[Fingerprint],
    ) -> Vec<Option<usize>> {
        let mut matches = vec![None; incoming.len()];
        for (pass, sorted) in PASSES.iter().zip(&self.by_pass) {
            for (found, copy) in matches.iter_mut().zip(incoming) {
                if found.is_some() {
                    continue;
                }
                let with_same_key = self.with_same_key(sorted, pass.key, copy);
                if !self.meets(pass.requirement, with_same_key, copy) {
                    continue;
                }
                *found = with_same_key.iter().copied().find(|index| {
                    pass.requirement == Requirement::Nothing
                        || (!self.is_paired[*index] && !is_taken(*index))
                });
                if let Some(index) = *found {
                    self.is_paired[index] = true;
                }
            }
        }
        matches
    }

    fn meets(&self, requirement: Requirement, with_same_key: &[usize], copy: &Fingerprint) -> bool {
        match (requirement, with_same_key) {
            (Requirement::Nothing | Requirement::Unpaired, _) | (Requirement::Unique, [_]) => true,
            (Requirement::UniqueAndUndated, [only]) => self.known[*only].date == ABSENT,
            (Requirement::UniqueAtItsLink, [only]) => {
                let article = &self.known[*only];
                let has_unique_link = self.with_same_key(&self.by_link, link, article).len() == 1;
                let linked = self.by_link.get().map_or(0, Vec::len);
                let agrees = copy.date == ABSENT || copy.text == article.text;
                article.date == ABSENT || (has_unique_link && linked > 1 && agrees)
            }
            _ => false,
        }
    }

    /// Returns the known articles that have the same key as `copy`, in their order.
    fn with_same_key<'a>(
        &self,
        sorted: &'a OnceCell<Vec<usize>>,
        key: fn(&Fingerprint) -> Option<CopyKey>,
        copy: &Fingerprint,
    ) -> &'a [usize] {
        let key_at = |index: &usize| key(&self.known[*index]);
        let sorted = sorted.get_or_init(|| {
            let mut indexes: Vec<usize> =
                (0..self.known.len()).filter(|index| key_at(index).is_some()).collect();
            indexes.sort_by_cached_key(key_at);
            indexes
        });
        let wanted = key(copy);
        let start = sorted.partition_point(|index| key_at(index) < wanted);
        let end = sorted.partition_point(|index| key_at(index) <= wanted);
        &sorted[start..end]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn print([link, title, date, text]: CopyKey) -> Fingerprint {
        Fingerprint { link, title, date, text, ..Fingerprint::default() }
    }

    fn matched(known: &[CopyKey], taken: &[usize], copy: CopyKey) -> Option<usize> {
        let known: Vec<_> = known.iter().copied().map(print).collect();
        CopyIndex::new(known).match_copies(|index| taken.contains(&index), &[print(copy)])[0]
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
        let with_own_links = [[1, 10, 100, 7], [2, 20, 200, 8]];
        assert_eq!(matched(&with_own_links, &[], [1, 10, 300, 9]), None, "the next release notes");
        assert_eq!(matched(&[[1, 10, 100, 7]], &[0], [1, 10, 100, 7]), Some(0), "the very same");
    }
}
