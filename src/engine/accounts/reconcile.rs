//! Which side is right about a mark, a title or a folder.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Agreed,
    /// The server's value is the newer one.
    Take,
    Send,
}

/// `agreed` is what both sides last had, and `None` where the user has touched it since: they may
/// have set it back on purpose, or an answer may have been lost. Where both have changed, ours wins.
pub fn reconcile<T: PartialEq>(here: &T, agreed: Option<&T>, there: &T) -> Verdict {
    if here == there {
        Verdict::Agreed
    } else if agreed == Some(here) {
        Verdict::Take
    } else {
        Verdict::Send
    }
}

#[cfg(test)]
mod tests {
    use super::{Verdict::*, *};

    #[test]
    fn only_an_untouched_value_gives_way() {
        assert_eq!(reconcile(&"a", Some(&"a"), &"b"), Take);
        assert_eq!(reconcile(&"b", Some(&"a"), &"a"), Send);
        assert_eq!(reconcile(&"b", Some(&"a"), &"c"), Send);
        assert_eq!(reconcile(&"b", Some(&"a"), &"b"), Agreed);
        assert_eq!(reconcile(&"a", None, &"b"), Send);
    }

    #[test]
    fn a_first_meeting_keeps_the_marks_of_both() {
        let met = |here, there| reconcile(&here, Some(&false), &there);
        assert_eq!([met(true, false), met(false, true), met(true, true)], [Send, Take, Agreed]);
    }

    /// Against a server that toggles, with answers that get lost and another device at work.
    #[test]
    fn the_users_last_word_always_arrives() {
        let mut random = fastrand::Rng::with_seed(16);
        for _ in 0..2_000 {
            let (mut here, mut agreed, mut there) = (false, Some(false), false);
            let mut last_word = None;
            for step in 0..=12 {
                match if step == 12 { 3 } else { random.u8(..4) } {
                    0 => (here, agreed, last_word) = (!here, None, Some(!here)),
                    1 => there = !there,
                    kind => {
                        let verdict = reconcile(&here, agreed.as_ref(), &there);
                        (here, there) =
                            (if verdict == Take { there } else { here }, there ^ (verdict == Send));
                        assert_eq!(here, there);
                        assert!(last_word.is_none_or(|word| word == there));
                        // Kind 2 loses the answer to what it sent.
                        if kind == 3 || verdict != Send {
                            (agreed, last_word) = (Some(there), None);
                        }
                    }
                }
            }
        }
    }
}
