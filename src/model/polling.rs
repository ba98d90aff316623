//! What is remembered of a feed's checks.

use serde::{Deserialize, Serialize};
use url::Url;

use super::{CacheLifetime, Failure, Hints, Time};

/// Stored as JSON with the feed, so every field needs a default and a stable name.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PollState {
    pub last_check: Option<Time>,
    pub last_success: Option<Time>,
    /// When a check last brought a new article.
    pub last_new_article: Option<Time>,
    /// In a row.
    pub failures: u32,
    /// Set exactly while `failures` is not zero.
    pub last_failure: Option<Failure>,
    pub hints: Hints,
}

/// One request for a feed, and what came of it.
#[derive(Debug, Clone, PartialEq)]
pub struct Check {
    /// When it ended.
    pub at: Time,
    /// On the wire, without the wait at the gate.
    pub millis: u32,
    /// It carried no validators.
    pub unconditional: bool,
    pub outcome: Outcome,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Outcome {
    Fetched(Fetched),
    NotModified { cache: Option<CacheLifetime> },
    Failed(Failure),
}

/// A 200 that parsed as a feed.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Fetched {
    pub new: u32,
    pub edited: u32,
    /// How many articles the document lists.
    pub listed: u32,
    /// After decompression.
    pub bytes: u64,
    pub compressed: bool,
    pub has_validators: bool,
    pub hints: Hints,
    pub cache: Option<CacheLifetime>,
    /// The former address, when this check followed a permanent redirect.
    pub moved_from: Option<Url>,
}
