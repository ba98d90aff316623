//! This module decides whether the user is at the window. It goes by the wall clock, since timers
//! stop while the computer sleeps.

use std::time::Duration;

use chrono::TimeDelta;
use iced::{Event, Subscription, event, mouse, time};

use super::Message;
use crate::model::Time;

/// The user counts as away after the window has been this long without both focus and input.
const WITHOUT_FOCUS: TimeDelta = TimeDelta::minutes(5);
/// The user counts as away after this long without input, even if the window has the focus.
const WITHOUT_INPUT: TimeDelta = TimeDelta::minutes(30);
/// The user counts as having just returned for this long.
const JUST_RETURNED: TimeDelta = TimeDelta::seconds(30);
/// Pointer events are listened to only after this long without input, since each one rebuilds the
/// view. The pause is short, because a computer that sleeps during it wakes deaf to the pointer.
const POINTER_PAUSE: Duration = Duration::from_secs(3);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum UserActivity {
    Input,
    Focus(bool),
    TimePassed,
}

pub struct PresenceTracker {
    last_input: Time,
    unfocused_since: Option<Time>,
    is_away: bool,
    /// The user last came back at this time to checks that had waited.
    ended_wait_at: Option<Time>,
}

impl PresenceTracker {
    pub fn new(now: Time) -> Self {
        Self { last_input: now, unfocused_since: None, is_away: false, ended_wait_at: None }
    }

    pub fn note_checks_waited(&mut self, now: Time) {
        self.ended_wait_at = Some(now);
    }

    /// Returns whether the user has only just come back to checks that had waited.
    pub fn has_just_ended_wait(&self, now: Time) -> bool {
        self.ended_wait_at.is_some_and(|time| (now - time).abs() < JUST_RETURNED)
    }

    /// Listens to the pointer while the user is away or has given no input for a while, and until
    /// then waits for that while to pass.
    pub fn subscription(&self, now: Time) -> Subscription<Message> {
        let idle = (now - self.last_input).to_std();
        if !self.is_away && idle.is_ok_and(|idle| idle < POINTER_PAUSE) {
            return time::every(POINTER_PAUSE)
                .map(|_| Message::UserActivity(UserActivity::TimePassed));
        }
        event::listen_with(|event, _, _| match event {
            Event::Mouse(mouse::Event::CursorLeft) => None,
            Event::Mouse(_) | Event::Touch(_) => Some(Message::UserActivity(UserActivity::Input)),
            _ => None,
        })
    }

    /// Records an activity. Returns `Some(true)` if the user has just left, `Some(false)` if they
    /// have just returned, and `None` if nothing has changed.
    pub fn record(&mut self, activity: UserActivity, now: Time) -> Option<bool> {
        let has_left = self.is_away
            || now - self.last_input >= WITHOUT_INPUT
            || self
                .unfocused_since
                .is_some_and(|since| now - since.max(self.last_input) >= WITHOUT_FOCUS);
        if let UserActivity::Focus(has_focus) = activity {
            self.unfocused_since = (!has_focus).then_some(now);
        }
        if matches!(activity, UserActivity::Input | UserActivity::Focus(true)) {
            self.last_input = now;
            self.is_away = false;
            return has_left.then_some(false);
        }
        // A clock that was set back must not postpone the moment at which the user counts as away.
        self.last_input = self.last_input.min(now);
        let has_just_left = has_left && !self.is_away;
        self.is_away = has_left;
        has_just_left.then_some(true)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Plays each activity at its minute, and returns the minutes at which the user left or came
    /// back.
    fn news(activities: &[(i64, UserActivity)]) -> Vec<(i64, bool)> {
        let at = |minute| Time::UNIX_EPOCH + TimeDelta::minutes(minute);
        let mut presence = PresenceTracker::new(at(0));
        activities
            .iter()
            .filter_map(|&(minute, activity)| {
                Some((minute, presence.record(activity, at(minute))?))
            })
            .collect()
    }

    #[test]
    fn five_minutes_without_focus_or_thirty_without_input_are_away() {
        use UserActivity::{Focus, Input, TimePassed};
        let unfocused = [
            (1, Focus(false)),
            (5, TimePassed),
            (6, TimePassed),
            (7, TimePassed),
            (9, Focus(true)),
        ];
        assert_eq!(news(&unfocused), [(6, true), (9, false)]);
        assert_eq!(
            news(&[(29, TimePassed), (30, TimePassed), (31, Input), (32, Input)]),
            [(30, true), (31, false)]
        );
        // Here the pointer moves over an unfocused window, as on a second screen.
        assert_eq!(
            news(&[(0, Focus(false)), (4, Input), (8, TimePassed), (9, TimePassed)]),
            [(9, true)]
        );
    }

    #[test]
    fn switching_windows_is_no_return_but_waking_the_computer_is() {
        let switching: Vec<_> =
            (0..100).map(|turn| (turn * 4, UserActivity::Focus(turn % 2 == 1))).collect();
        assert_eq!(news(&switching), []);
        assert_eq!(news(&[(600, UserActivity::Input)]), [(600, false)]);
    }
}
