//! Defines what a round of checks reports.

use std::collections::BTreeMap;

use crate::model::{DecisionStep, Failure, FeedId, HeldBy};

/// The results of one round of checks.
#[derive(Debug, Clone, Default)]
pub struct Round {
    pub checked: Vec<CheckedFeed>,
    pub held: Vec<HeldFeed>,
    /// The feeds that got new articles from an account.
    pub delivered: Vec<CheckedFeed>,
    /// Whether no host answered, in which case the failures count against no feed.
    pub offline: bool,
    /// The proxy's failure or the login page that keeps the computer offline, if one does.
    pub offline_cause: Option<Failure>,
}

/// The result of checking one feed.
#[derive(Debug, Clone)]
pub struct CheckedFeed {
    pub id: FeedId,
    pub title: String,
    pub new: u32,
    /// The number of new unread articles if the user wants to be notified of this feed's, and
    /// otherwise zero.
    pub to_announce: u32,
    pub failure: Option<Failure>,
}

/// A feed that a round left alone, with the rule that held it back.
#[derive(Debug, Clone)]
pub struct HeldFeed {
    pub id: FeedId,
    pub title: String,
    pub step: DecisionStep,
}

pub(super) enum CheckResult {
    Checked(CheckedFeed),
    Held(HeldFeed),
    /// The feed was removed or changed while its check was queued.
    Dropped,
}

impl Round {
    pub(super) fn add(&mut self, attempt: CheckResult) {
        match attempt {
            CheckResult::Checked(checked) => self.checked.push(checked),
            CheckResult::Held(held) => self.held.push(held),
            CheckResult::Dropped => {}
        }
    }

    /// Returns how many feeds were left alone for each kind of reason.
    pub fn held_by(&self) -> BTreeMap<HeldBy, usize> {
        let mut counts = BTreeMap::new();
        for held in &self.held {
            *counts.entry(held.step.reason.held_by()).or_default() += 1;
        }
        counts
    }

    pub fn failed(&self) -> usize {
        self.checked.iter().filter(|feed| feed.failure.is_some()).count()
    }

    pub fn new_articles(&self) -> u32 {
        self.checked.iter().chain(&self.delivered).map(|feed| feed.new).sum()
    }
}
