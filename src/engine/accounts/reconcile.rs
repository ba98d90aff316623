//! Which side is right about a mark, a title or a folder.

use crate::{
    model::{Mark, MarkOrigin},
    store::Flag,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    /// Both sides stay as they are.
    Leave,
    /// The server's value is the newer one.
    Take,
    Send,
    /// Only the user can know whether the star is still wanted.
    Ask,
}

/// Whether anyone has changed an item's marks on the server since we last saw it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ServerActivity {
    Changed,
    Unchanged,
    /// The server does not tell when marks change.
    Unknown,
}

/// For a title or a folder. `agreed` is what both sides last had. Where both have changed, ours wins.
pub fn reconcile<T: PartialEq>(here: &T, agreed: Option<&T>, there: &T) -> Verdict {
    if here == there {
        Verdict::Leave
    } else if agreed == Some(here) {
        Verdict::Take
    } else {
        Verdict::Send
    }
}

/// For a mark of a known item. Nothing is sent that is not in the outbox, and of that only the
/// user's own marks overrule another device.
pub fn reconcile_mark(here: Mark, known: Flag, there: bool, activity: ServerActivity) -> Verdict {
    let (Mark::Read(is_on) | Mark::Starred(is_on) | Mark::Hidden(is_on)) = here;
    if is_on == there {
        return Verdict::Leave;
    }
    if known.unsent.is_none() {
        return if there == known.there { Verdict::Leave } else { Verdict::Take };
    }
    match (known.origin, here, activity) {
        // An old unstarring is never replayed, since some servers' times are too coarse to show
        // that the star was given again.
        (MarkOrigin::Automatic, _, ServerActivity::Changed)
        | (MarkOrigin::Backup, Mark::Starred(false), _) => Verdict::Take,
        (MarkOrigin::User | MarkOrigin::Automatic, ..) | (_, _, ServerActivity::Unchanged) => {
            Verdict::Send
        }
        (MarkOrigin::Backup, Mark::Starred(true), _) => Verdict::Ask,
        (MarkOrigin::Backup, ..) => Verdict::Take,
    }
}

#[cfg(test)]
mod tests {
    use super::{ServerActivity::*, Verdict::*, *};

    #[test]
    fn only_an_untouched_value_gives_way() {
        assert_eq!(reconcile(&"a", Some(&"a"), &"b"), Take);
        assert_eq!(reconcile(&"b", Some(&"a"), &"a"), Send);
        assert_eq!(reconcile(&"b", Some(&"a"), &"c"), Send);
        assert_eq!(reconcile(&"b", Some(&"a"), &"b"), Leave);
        assert_eq!(reconcile(&"a", None, &"b"), Send);
    }

    #[test]
    fn only_the_users_marks_overrule_another_device() {
        let verdicts = |origin, mark: fn(bool) -> Mark, on: bool| {
            let known = Flag { there: !on, unsent: Some(on), origin };
            [Unchanged, Unknown, Changed].map(|it| reconcile_mark(mark(on), known, !on, it))
        };
        assert_eq!(verdicts(MarkOrigin::User, Mark::Starred, false), [Send, Send, Send]);
        assert_eq!(verdicts(MarkOrigin::Automatic, Mark::Read, true), [Send, Send, Take]);
        assert_eq!(verdicts(MarkOrigin::Backup, Mark::Read, true), [Send, Take, Take]);
        assert_eq!(verdicts(MarkOrigin::Backup, Mark::Starred, true), [Send, Ask, Ask]);
        assert_eq!(verdicts(MarkOrigin::Backup, Mark::Starred, false), [Take, Take, Take]);
        assert_eq!(reconcile_mark(Mark::Read(true), Flag::default(), false, Unknown), Leave);
    }

    /// Against a server that toggles, with answers that get lost and another device at work.
    #[test]
    fn the_users_last_word_always_arrives() {
        let mut random = fastrand::Rng::with_seed(16);
        for _ in 0..2_000 {
            let (mut here, mut known, mut there) = (false, Flag::default(), false);
            for step in 0..=12 {
                match if step == 12 { 3 } else { random.u8(..4) } {
                    0 => (here, known.unsent) = (!here, Some(!here)),
                    1 => there = !there,
                    kind => {
                        let verdict = reconcile_mark(Mark::Read(here), known, there, Unknown);
                        here = if verdict == Take { there } else { here };
                        there ^= verdict == Send;
                        assert_eq!(here, there);
                        assert!(known.unsent.is_none_or(|word| word == there));
                        // Kind 2 loses the answer to what it sent.
                        if kind == 3 || verdict != Send {
                            known = Flag { there, ..Flag::default() };
                        }
                    }
                }
            }
        }
    }
}
