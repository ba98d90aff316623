//! The list of steps that the scheduling rules build up for one decision.

use crate::model::{DecisionStep, Reason, Time};

/// The rules that have applied so far, and which of them sets the time. The list is never empty.
pub struct StepList {
    steps: Vec<DecisionStep>,
    deciding: usize,
}

impl StepList {
    pub fn new(first: DecisionStep) -> Self {
        Self { steps: vec![first], deciding: 0 }
    }

    /// Returns the time of the next check, or `None` if a rule has stopped the checks.
    pub fn time(&self) -> Option<Time> {
        self.steps[self.deciding].until
    }

    /// Adds a rule that allows no check before `until`. It decides only if that is later than the
    /// time so far, but it is listed either way.
    pub fn postpone(&mut self, reason: Reason, until: Time) {
        if self.time().is_some_and(|time| until > time) {
            self.deciding = self.steps.len();
        }
        self.steps.push(DecisionStep { reason, until: Some(until) });
    }

    /// Adds a rule that decides the time, whatever the earlier rules asked for.
    pub fn overrule(&mut self, reason: Reason, until: Time) {
        self.deciding = self.steps.len();
        self.steps.push(DecisionStep { reason, until: Some(until) });
    }

    /// Adds a rule that stops the checks.
    pub fn stop(&mut self, reason: Reason) {
        self.deciding = self.steps.len();
        self.steps.push(DecisionStep { reason, until: None });
    }

    /// Returns the one reason that sums up the decision. A failing feed shows its error, unless the
    /// deciding step tells the user more.
    pub fn reason_to_show(&self) -> Reason {
        let deciding = &self.steps[self.deciding];
        let says_more = deciding.until.is_none()
            || matches!(
                deciding.reason,
                Reason::RetryAfter(_) | Reason::Password(_) | Reason::Offline(Some(_))
            );
        if says_more {
            return deciding.reason.clone();
        }
        let error = self.steps.iter().find(|step| matches!(step.reason, Reason::Error { .. }));
        error.unwrap_or(deciding).reason.clone()
    }

    pub fn deciding_index(&self) -> usize {
        self.deciding
    }

    pub fn into_deciding_step(mut self) -> DecisionStep {
        self.steps.swap_remove(self.deciding)
    }

    pub fn into_steps(mut self) -> Vec<DecisionStep> {
        // The window keeps a decision for each of thousands of feeds.
        self.steps.shrink_to_fit();
        self.steps
    }
}
