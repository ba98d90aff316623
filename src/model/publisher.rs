//! Describes the advice that the user can send to a feed's publisher.

use super::{Contradiction, HintKind, Hints};

/// Advice on what a publisher could do better.
#[derive(Debug, Clone, PartialEq)]
pub struct PublisherNote {
    /// The feed has been read at least once. Until then nothing can be said about it.
    pub fetched: bool,
    pub findings: Vec<Finding>,
    /// The hints that fit the feed's posts. They are empty when too few posts are known.
    pub suggested: Hints,
    /// The suggested hints as lines of XML for the feed's channel.
    pub xml: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Finding {
    NoValidators {
        bytes: u64,
    },
    /// The server sends validators, and then sends the whole unchanged feed in spite of them.
    ValidatorsIgnored {
        bytes: u64,
    },
    NoCompression {
        bytes: u64,
    },
    NoHints,
    Senseless(HintKind),
    Unreadable(HintKind),
    Contradicted(Contradiction),
}
