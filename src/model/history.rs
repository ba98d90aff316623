//! Describes a check as the history keeps it.

use super::{Check, Failure, Outcome, Time};

#[derive(Debug, Clone, PartialEq)]
pub struct PastCheck {
    pub at: Time,
    /// The HTTP status, where there was an answer.
    pub status: Option<u16>,
    pub new: u32,
    pub bytes: u64,
    pub millis: u32,
    pub failure: Option<Failure>,
}

impl From<&Check> for PastCheck {
    fn from(check: &Check) -> Self {
        let (status, new, bytes, failure) = match &check.outcome {
            Outcome::Fetched(fetched) => (Some(200), fetched.new, fetched.bytes, None),
            Outcome::NotModified { .. } => (Some(304), 0, 0, None),
            Outcome::Failed(failure @ Failure::NotAFeed { .. }) => (Some(200), 0, 0, Some(failure)),
            Outcome::Failed(failure) if failure.is_unmatched_page() => {
                (Some(200), 0, 0, Some(failure))
            }
            Outcome::Failed(failure) | Outcome::Refused { failure, .. } => {
                (failure.status(), 0, 0, Some(failure))
            }
        };
        Self { at: check.at, status, new, bytes, millis: check.millis, failure: failure.cloned() }
    }
}
