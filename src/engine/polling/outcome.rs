//! What a round of checks reports.

use std::collections::BTreeMap;

use crate::model::{Failure, FeedId, HeldBy, Step};

#[derive(Debug, Clone, Default)]
pub struct Round {
    pub checked: Vec<Checked>,
    pub held: Vec<Held>,
    /// The feeds that got new articles from an account.
    pub delivered: Vec<Checked>,
    /// No host answered, and the failures count against no feed.
    pub offline: bool,
    /// The proxy or the login page that is the cause, if one is.
    pub offline_cause: Option<Failure>,
}

#[derive(Debug, Clone)]
pub struct Checked {
    pub id: FeedId,
    pub title: String,
    pub new: u32,
    /// New unread articles, if the user wants to be notified of this feed's.
    pub to_announce: u32,
    pub failure: Option<Failure>,
}

#[derive(Debug, Clone)]
pub struct Held {
    pub id: FeedId,
    pub title: String,
    pub step: Step,
}

pub(super) enum Attempt {
    Checked(Checked),
    Held(Held),
    /// The feed was removed or changed meanwhile.
    Dropped,
}

impl Round {
    pub(super) fn add(&mut self, attempt: Attempt) {
        match attempt {
            Attempt::Checked(checked) => self.checked.push(checked),
            Attempt::Held(held) => self.held.push(held),
            Attempt::Dropped => {}
        }
    }

    /// How many feeds were left alone for each kind of reason.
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
