//! Provides the wall clock as a value that tests can replace.

use std::sync::Arc;

use chrono::{SubsecRound, Utc};

use crate::model::Time;

#[derive(Clone)]
pub struct Clock(Arc<dyn Fn() -> Time + Send + Sync>);

impl Clock {
    pub fn system() -> Self {
        Self(Arc::new(Utc::now))
    }

    /// Returns the time in whole seconds, as times are stored.
    pub fn now(&self) -> Time {
        self.exact().trunc_subsecs(0)
    }

    pub fn exact(&self) -> Time {
        self.0()
    }
}

/// Returns the system's time, for putting other times into words.
pub fn now() -> Time {
    Utc::now().trunc_subsecs(0)
}

/// A clock that runs like the system's, and that a test can set forward and back.
#[cfg(test)]
#[derive(Clone, Default)]
pub struct MovableClock(Arc<std::sync::Mutex<chrono::TimeDelta>>);

#[cfg(test)]
impl MovableClock {
    pub fn advance(&self, by: chrono::TimeDelta) {
        *self.0.lock().unwrap() += by;
    }

    pub fn clock(&self) -> Clock {
        let offset = Arc::clone(&self.0);
        Clock(Arc::new(move || Utc::now() + *offset.lock().unwrap()))
    }
}
