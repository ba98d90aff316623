//! Decides which side is right about a mark, a title or a folder.

use crate::{
    model::{Mark, MarkOrigin},
    store::SyncedMark,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Resolution {
    /// Both sides stay as they are.
    Leave,
    /// The server's value is the newer one, so it is adopted here.
    Take,
    /// Our value is the newer one, so it is sent to the server.
    Send,
    /// Only the user can know whether the star is still wanted.
    Ask,
}

/// Says whether anyone has changed an item's marks on the server since we last saw it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ServerActivity {
    Changed,
    Unchanged,
    /// The server does not tell when marks change, or the change may be that of the other mark.
    Unknown,
}

/// Decides about a title or a folder. `last_synced` is what both sides last had. Where both have
/// changed, ours wins.
pub fn reconcile<T: PartialEq>(here: &T, last_synced: Option<&T>, there: &T) -> Resolution {
    if here == there {
        Resolution::Leave
    } else if last_synced == Some(here) {
        Resolution::Take
    } else {
        Resolution::Send
    }
}

/// Decides about a mark of a known item. Only marks in the outbox are sent, and of those only the
/// user's own overrule another device. A mark whose request may have arrived is not sent over a later
/// change, except a star, which is never given up on a guess.
pub fn reconcile_mark(
    here: Mark,
    known: SyncedMark,
    there: bool,
    activity: ServerActivity,
) -> Resolution {
    let (Mark::Read(is_on) | Mark::Starred(is_on) | Mark::Hidden(is_on)) = here;
    if is_on == there {
        return Resolution::Leave;
    }
    if known.unsent.is_none() {
        return if there == known.there { Resolution::Leave } else { Resolution::Take };
    }
    let may_be_undone = match activity {
        ServerActivity::Changed => here != Mark::Starred(true),
        ServerActivity::Unknown => here == Mark::Starred(false),
        ServerActivity::Unchanged => false,
    };
    if known.was_tried && may_be_undone && known.origin != MarkOrigin::Backup {
        return Resolution::Take;
    }
    match (known.origin, here, activity) {
        // An old unstarring is never replayed, since some servers' times are too coarse to show
        // that the star was given again.
        (MarkOrigin::Automatic, _, ServerActivity::Changed)
        | (MarkOrigin::Backup, Mark::Starred(false), _) => Resolution::Take,
        (MarkOrigin::User | MarkOrigin::Automatic, ..) | (_, _, ServerActivity::Unchanged) => {
            Resolution::Send
        }
        (MarkOrigin::Backup, Mark::Starred(true), _) => Resolution::Ask,
        (MarkOrigin::Backup, ..) => Resolution::Take,
    }
}

#[cfg(test)]
mod tests {
    use super::{Resolution::*, ServerActivity::*, *};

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
        let resolutions = |origin, mark: fn(bool) -> Mark, on: bool| {
            let known = SyncedMark { there: !on, unsent: Some(on), origin, was_tried: false };
            [Unchanged, Unknown, Changed].map(|it| reconcile_mark(mark(on), known, !on, it))
        };
        assert_eq!(resolutions(MarkOrigin::User, Mark::Starred, false), [Send, Send, Send]);
        assert_eq!(resolutions(MarkOrigin::Automatic, Mark::Read, true), [Send, Send, Take]);
        assert_eq!(resolutions(MarkOrigin::Backup, Mark::Read, true), [Send, Take, Take]);
        assert_eq!(resolutions(MarkOrigin::Backup, Mark::Starred, true), [Send, Ask, Ask]);
        assert_eq!(resolutions(MarkOrigin::Backup, Mark::Starred, false), [Take, Take, Take]);
        assert_eq!(reconcile_mark(Mark::Read(true), SyncedMark::default(), false, Unknown), Leave);
    }

    #[test]
    fn a_mark_that_may_have_arrived_is_not_replayed_over_a_later_change() {
        let resolutions = |mark: fn(bool) -> Mark, on: bool| {
            let known = SyncedMark {
                there: !on,
                unsent: Some(on),
                was_tried: true,
                ..SyncedMark::default()
            };
            [Unchanged, Unknown, Changed].map(|it| reconcile_mark(mark(on), known, !on, it))
        };
        assert_eq!(resolutions(Mark::Read, true), [Send, Send, Take]);
        assert_eq!(resolutions(Mark::Starred, true), [Send, Send, Send]);
        assert_eq!(resolutions(Mark::Starred, false), [Send, Take, Take]);
    }

    /// The server in this test toggles marks, some of its answers get lost, and another device is
    /// at work.
    #[test]
    fn the_users_last_word_always_arrives() {
        let mut random = fastrand::Rng::with_seed(16);
        for _ in 0..2_000 {
            let mut here = false;
            let mut known = SyncedMark::default();
            let mut there = false;
            for step in 0..=12 {
                match if step == 12 { 3 } else { random.u8(..4) } {
                    0 => (here, known.unsent) = (!here, Some(!here)),
                    1 => there = !there,
                    kind => {
                        let resolution = reconcile_mark(Mark::Read(here), known, there, Unknown);
                        here = if resolution == Take { there } else { here };
                        there ^= resolution == Send;
                        assert_eq!(here, there);
                        assert!(known.unsent.is_none_or(|word| word == there));
                        // Kind 2 loses the answer to what it sent.
                        if kind == 3 || resolution != Send {
                            known = SyncedMark { there, ..SyncedMark::default() };
                        }
                    }
                }
            }
        }
    }
}
