//! This module decides whether the user is at the window. It goes by the wall clock, since timers
//! stop while the computer sleeps.

use chrono::TimeDelta;
use iced::Task;

use super::{App, Message};
use crate::{
    engine::Presence,
    gui::{commands::Command, panes::notices::Toast, screen::Opening},
    i18n::t,
    model::{Time, WhenAway},
};

/// The user counts as away after the window has been this long without both focus and input.
const WITHOUT_FOCUS: TimeDelta = TimeDelta::minutes(5);
/// The user counts as away after this long without input, even if the window has the focus.
const WITHOUT_INPUT: TimeDelta = TimeDelta::minutes(30);
/// Pointer events are listened to only after this long without input, since each one rebuilds the
/// view.
const POINTER_PAUSE: TimeDelta = TimeDelta::seconds(30);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sign {
    Input,
    Focus(bool),
    TimePassed,
}

pub struct Attendance {
    last_input: Time,
    unfocused_since: Option<Time>,
    is_away: bool,
}

impl Attendance {
    pub fn new(now: Time) -> Self {
        Self { last_input: now, unfocused_since: None, is_away: false }
    }

    pub fn wants_pointer(&self, now: Time) -> bool {
        self.is_away || (now - self.last_input).abs() >= POINTER_PAUSE
    }

    /// Records an activity. Returns `Some(true)` if the user has just left, `Some(false)` if they
    /// have just returned, and `None` if nothing has changed.
    fn take(&mut self, sign: Sign, now: Time) -> Option<bool> {
        let has_left = self.is_away
            || now - self.last_input >= WITHOUT_INPUT
            || self
                .unfocused_since
                .is_some_and(|since| now - since.max(self.last_input) >= WITHOUT_FOCUS);
        if let Sign::Focus(has_focus) = sign {
            self.unfocused_since = (!has_focus).then_some(now);
        }
        if matches!(sign, Sign::Input | Sign::Focus(true)) {
            (self.last_input, self.is_away) = (now, false);
            return has_left.then_some(false);
        }
        // A clock that was set back must not postpone the moment at which the user counts as away.
        self.last_input = self.last_input.min(now);
        (std::mem::replace(&mut self.is_away, has_left) != has_left).then_some(true)
    }
}

impl App {
    pub(super) fn notice_reader(&mut self, sign: Sign) {
        match self.attendance.take(sign, self.shared.now) {
            Some(true) => self.shared.engine.set_presence(Presence::Away),
            Some(false) => self.catch_up(),
            None => {}
        }
    }

    /// Makes checks go on while the user is away. The toast offers Settings, where that can be
    /// switched back.
    pub(super) fn keep_checking(&mut self) -> Task<Message> {
        let settings = Command::Open(Opening::Settings);
        self.toast = Some(Toast::new(t!("keep-checking-on")).offering(settings));
        self.attempt(async |engine| {
            engine.preferences().change(|now| now.when_away = WhenAway::Check).await.map(drop)
        })
    }

    /// Tells the engine that the user is back, so that it catches up. The feeds of the open view go
    /// first.
    pub(super) fn catch_up(&mut self) {
        let first = self.list.source().feeds(&self.shared.overview).unwrap_or_default();
        self.list.begin_catch_up();
        self.shared.engine.set_presence(Presence::Back { first });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Plays each activity at its minute, and returns the minutes at which the user left or came
    /// back.
    fn news(signs: &[(i64, Sign)]) -> Vec<(i64, bool)> {
        let at = |minute| Time::UNIX_EPOCH + TimeDelta::minutes(minute);
        let mut attendance = Attendance::new(at(0));
        signs
            .iter()
            .filter_map(|&(minute, sign)| Some((minute, attendance.take(sign, at(minute))?)))
            .collect()
    }

    #[test]
    fn five_minutes_without_focus_or_thirty_without_input_are_away() {
        use Sign::{Focus, Input, TimePassed};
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
            (0..100).map(|turn| (turn * 4, Sign::Focus(turn % 2 == 1))).collect();
        assert_eq!(news(&switching), []);
        assert_eq!(news(&[(600, Sign::Input)]), [(600, false)]);
    }
}
