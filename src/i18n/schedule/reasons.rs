//! Words why a feed is checked when it is, at lengths from a full answer to a label.

use chrono::{TimeDelta, Weekday};

use super::times::{self, Zone};
use crate::{
    i18n::{Describe, accounts, failures::failure_label, format, t},
    model::{
        AwayLimit, Decision, Failure, FeedStanding, FeedWarning, Pace, PasswordTrouble,
        PostingPattern, RateLimit, Reason, Rhythm, ServerFeedState, Time, WaitFactor,
    },
};

impl Describe for Reason {
    fn describe(&self) -> String {
        with_failure(consequence(self), self)
    }
}

/// States the reason and what follows from it.
fn consequence(reason: &Reason) -> String {
    let because = capitalised(&because(reason));
    let waiting = |wait| t!("reason-wait", because = because.as_str(), span = format::span(wait));
    match reason {
        // A long silence is not why the wait is as long as it is.
        Reason::Rhythm { rhythm, wait }
            if !matches!(rhythm.pattern, PostingPattern::Quiet { .. }) =>
        {
            t!("reason-wait-about", because = because, span = format::span(rounded(*wait)))
        }
        Reason::Unchanged { wait, .. } | Reason::Error { wait, .. } => waiting(*wait),
        Reason::Changed => waiting(TimeDelta::hours(1)),
        Reason::Slow { .. } | Reason::Swollen { .. } | Reason::Late(_) => {
            waiting(TimeDelta::days(1))
        }
        Reason::Dormant { still_checked: true } => t!("reason-dormant-weekly", because = because),
        Reason::Dormant { .. } | Reason::Gone | Reason::Finished => {
            t!("reason-stopped", because = because)
        }
        Reason::Password(_) => t!("reason-password", because = because),
        Reason::Server(on_server) => on_server.describe(),
        Reason::HostDown(_) => t!("reason-host-down", because = because),
        _ => t!("reason-plain", because = because),
    }
}

/// Words a rule for the list of rules. If `said` already gives its reason, the rule is only named.
pub fn rule(reason: &Reason, said: &str) -> String {
    if said.to_lowercase().contains(&because(reason).to_lowercase()) {
        capitalised(&label(reason))
    } else if matches!(reason, Reason::Error { .. }) {
        consequence(reason)
    } else {
        reason.describe()
    }
}

/// Gives the whole answer to "when, and why?".
pub fn answer(decision: &Decision, now: Time) -> String {
    let reason = &decision.steps[decision.deciding].reason;
    let sentence = timing(decision, now);
    if *reason == decision.reason || is_overdue(decision, now) {
        with_failure(sentence, &decision.reason)
    } else {
        let failed = t!("reason-plain", because = capitalised(&because(&decision.reason)));
        with_failure(t!("reason-detail", sentence = sentence, detail = failed), &decision.reason)
    }
}

fn is_overdue(decision: &Decision, now: Time) -> bool {
    let reason = &decision.steps[decision.deciding].reason;
    decision.next_check.is_some_and(|time| time <= now)
        && !matches!(reason, Reason::New | Reason::Woken | Reason::ClockSetBack)
}

/// Gives the answer to "when, and why?" without the details of any failure.
pub fn timing(decision: &Decision, now: Time) -> String {
    // A failing feed's time may have been set by another rule than `decision.reason`, so the
    // deciding step is used.
    let reason = &decision.steps[decision.deciding].reason;
    let is_failing = matches!(decision.reason, Reason::Error { .. });
    // A feed's silence is measured only up to its last successful check.
    let cause = || match reason {
        Reason::Rhythm { rhythm, .. }
            if is_failing && matches!(rhythm.pattern, PostingPattern::Quiet { .. }) =>
        {
            t!("because-was-quiet")
        }
        _ => because(reason),
    };
    match decision.next_check {
        _ if matches!(reason, Reason::Server(_)) => accounts::answer(decision, now),
        None => t!("answer-never", because = because(reason)),
        Some(time) if time > now && matches!(reason, Reason::Away(_)) => {
            t!("answer-away", moment = format::moment(time, now), because = because(reason))
        }
        Some(time) if decision.next_check_if_away().is_some() => {
            t!("answer-or-return", moment = format::moment(time, now), because = cause())
        }
        Some(time) if time > now => {
            t!("answer-next", moment = format::moment(time, now), because = cause())
        }
        Some(_) if is_overdue(decision, now) => {
            t!("answer-overdue", reason = consequence(&decision.reason))
        }
        Some(_) => t!("answer-now", because = because(reason)),
    }
}

/// Returns the short line that is shown under a feed's name.
pub fn brief(decision: &Decision, now: Time) -> String {
    if let Some(trouble) = trouble_label(decision) {
        return trouble;
    }
    let reason = &decision.reason;
    let when = match decision.next_check {
        Some(time) if time <= now && matches!(reason, Reason::Server(_)) => return label(reason),
        Some(_)
            if matches!(
                reason,
                Reason::Offline(_)
                    | Reason::Retry
                    | Reason::Away(_)
                    | Reason::HostBusy
                    | Reason::Password(_)
            ) =>
        {
            return label(reason);
        }
        None => return label(reason),
        Some(time) if time - now < TimeDelta::seconds(30) => None,
        Some(time) => Some(format::brief(time, now)),
    };
    let cause = match (reason, when.as_deref()) {
        (_, None) => return t!("line-due"),
        (
            Reason::Rhythm { .. }
            | Reason::UsualTime
            | Reason::Changed
            | Reason::Unchanged { .. }
            | Reason::Interval { .. },
            Some(when),
        ) => return t!("line-next", when = when),
        (Reason::Server(on_server), Some(when))
            if matches!(on_server.state, ServerFeedState::Planned { .. }) =>
        {
            return t!("line-next", when = when);
        }
        (Reason::SkipDays(days), _) => skipped_days(days).unwrap_or_else(|| label(reason)),
        _ => label(reason),
    };
    t!("line-with-cause", when = when.unwrap_or_else(|| t!("line-due")), cause = cause)
}

/// Names what is wrong with a feed in two or three words, which a row shows in place of the time.
pub fn trouble_label(decision: &Decision) -> Option<String> {
    let Some(warning) = &decision.warning else {
        let is_failing = matches!(decision.reason, Reason::Error { .. } | Reason::HostDown(_));
        return is_failing.then(|| label(&decision.reason));
    };
    Some(match warning {
        FeedWarning::Failing { failure, .. } | FeedWarning::NeverWorked { failure } => {
            failure_label(failure)
        }
        FeedWarning::Found { is_for_page: true, .. } => t!("label-page-has-feed"),
        FeedWarning::Found { .. } => t!("label-found"),
        FeedWarning::Gone => t!("label-gone"),
        FeedWarning::Finished => t!("label-finished"),
        FeedWarning::HostDown { .. } => t!("label-host-down"),
        FeedWarning::Refused { .. } => t!("label-forbidden"),
        FeedWarning::NoPassword => t!("label-password"),
        FeedWarning::ServerStopped { .. } => label(&decision.reason),
        FeedWarning::Stopped { .. } => t!("label-stopped"),
        FeedWarning::Missed { .. } => t!("label-missed"),
        FeedWarning::Moved { .. } => t!("label-moved"),
        FeedWarning::Contradicted(_) => t!("label-contradicted"),
    })
}

/// Returns a phrase such as "skips Fri" or "skips Mon–Fri", if the days are consecutive.
fn skipped_days(days: &[Weekday]) -> Option<String> {
    let (first, last) = times::consecutive_range(times::day_set(days))?;
    let days = if first == last {
        format::short_weekday(first)
    } else {
        t!(
            "line-day-range",
            first = format::short_weekday(first),
            last = format::short_weekday(last)
        )
    };
    Some(t!("line-skips", days = days))
}

pub fn label(reason: &Reason) -> String {
    match reason {
        Reason::New => t!("label-new"),
        Reason::Woken => t!("label-woken"),
        Reason::ClockSetBack => t!("label-clock"),
        Reason::Rhythm { .. } | Reason::UsualTime => t!("label-rhythm"),
        Reason::Changed => t!("label-changed"),
        Reason::Unchanged { .. } => t!("label-unchanged"),
        Reason::Interval { .. } => t!("label-interval"),
        Reason::Dormant { .. } => t!("label-dormant"),
        Reason::Error { failure, .. } => failure_label(failure),
        Reason::Finished | Reason::Complete => t!("label-finished"),
        Reason::HostDown(_) => t!("label-host-down"),
        Reason::RateLimit(_) => t!("label-rate-limit"),
        Reason::Gone => t!("label-gone"),
        Reason::Slow { .. } => t!("label-slow"),
        Reason::Swollen { .. } => t!("label-swollen"),
        Reason::Offline(Some(Failure::Proxy { .. } | Failure::ProxyVariable { .. })) => {
            t!("label-proxy")
        }
        Reason::Offline(_) => t!("label-offline"),
        Reason::Retry => t!("label-retry"),
        Reason::Away(_) => t!("label-away"),
        Reason::Storage => t!("label-storage"),
        Reason::Password(_) => t!("label-password"),
        Reason::Paused { .. } => t!("label-paused"),
        Reason::Cache { .. }
        | Reason::Ttl { .. }
        | Reason::Syndication(_)
        | Reason::Episodes { .. } => {
            t!("label-ttl")
        }
        Reason::Late(_) => t!("label-late"),
        Reason::RetryAfter(_) | Reason::Refused { .. } => t!("label-retry-after"),
        Reason::SkipHours(_) => t!("label-skip-hours"),
        Reason::SkipDays(_) => t!("label-skip-days"),
        Reason::HostBusy => t!("label-host-busy"),
        Reason::Server(on_server) => accounts::label(on_server),
        Reason::JustChecked { .. } => t!("label-just-checked"),
    }
}

fn because(reason: &Reason) -> String {
    match reason {
        Reason::New => t!("because-new"),
        Reason::Woken => t!("because-woken"),
        Reason::ClockSetBack => t!("because-clock"),
        Reason::Rhythm { rhythm, .. } => because_of_rhythm(*rhythm),
        Reason::UsualTime => t!("because-usual-time"),
        Reason::Changed => t!("because-changed"),
        Reason::Unchanged { checks, .. } => t!("because-unchanged", count = *checks),
        Reason::Interval { wait } => t!("because-interval", span = format::span(*wait)),
        Reason::Dormant { .. } => t!("because-dormant"),
        Reason::Error { failures, .. } => t!("because-error", count = *failures),
        Reason::Gone => t!("because-gone"),
        Reason::Slow { millis } => t!("because-slow", seconds = millis / 1000),
        Reason::Swollen { bytes } => t!("because-swollen", size = format::size(*bytes)),
        Reason::Offline(None) => t!("because-offline"),
        Reason::Offline(Some(Failure::Status { .. })) => t!("because-portal"),
        Reason::Offline(Some(_)) => t!("because-proxy"),
        Reason::Retry => t!("because-retry"),
        Reason::Finished => t!("because-finished"),
        Reason::HostDown(_) => t!("because-host-down"),
        Reason::RateLimit(RateLimit::Quota) => t!("because-quota"),
        Reason::RateLimit(RateLimit::Spacing(wait)) => {
            t!("because-spacing", span = times::short_span(*wait))
        }
        Reason::Refused { times } => t!("because-refused", count = *times),
        Reason::Away(AwayLimit::ThreeDays) => t!("because-away"),
        Reason::Away(AwayLimit::Overflow) => t!("because-away-overflow"),
        Reason::Away(AwayLimit::Skip) => t!("because-away-skip"),
        Reason::Away(AwayLimit::UsualTime) => t!("because-away-usual-time"),
        Reason::Storage => t!("because-storage"),
        Reason::Password(PasswordTrouble::Locked) => t!("because-password-locked"),
        Reason::Password(PasswordTrouble::NoKeyring) => t!("because-password-no-keyring"),
        Reason::Password(PasswordTrouble::NotStored) => t!("because-password-not-stored"),
        Reason::Paused { all: false } => t!("because-paused"),
        Reason::Paused { all: true } => t!("because-all-paused"),
        Reason::Cache { wait, .. } if wait.num_days() > 0 => t!("because-cache-day"),
        Reason::Cache { wait, .. } => {
            t!("because-cache", span = format::span(TimeDelta::minutes(1).max(*wait)))
        }
        Reason::Ttl { minutes } => t!("because-ttl", span = times::minutes(*minutes)),
        Reason::Syndication(hint) => {
            let often = times::times_per(hint.frequency, hint.period);
            if hint.base.is_some() {
                t!("because-syndication-slots", often = often)
            } else {
                t!("because-syndication", often = often)
            }
        }
        Reason::Late(_) => t!("because-late"),
        Reason::Episodes { days } => {
            t!("because-episodes", often = times::often(TimeDelta::days((*days).into())))
        }
        Reason::Complete => t!("because-complete"),
        Reason::RetryAfter(_) => t!("because-retry-after"),
        Reason::SkipHours(hours) => t!("because-skip-hours", hours = Zone::local().hours(hours)),
        Reason::SkipDays(days) => {
            let zone = if Zone::local() == Zone::GMT { "local" } else { "gmt" };
            t!("because-skip-days", days = times::days(times::day_set(days)), zone = zone)
        }
        Reason::HostBusy => t!("because-host-busy"),
        Reason::Server(on_server) => on_server.describe(),
        Reason::JustChecked { wait } => t!("because-just-checked", span = format::span(*wait)),
    }
}

fn because_of_rhythm(rhythm: Rhythm) -> String {
    if let PostingPattern::Quiet { days } = rhythm.pattern {
        return t!("because-rhythm-quiet", span = format::span(TimeDelta::days(days.into())));
    }
    let pattern = rhythm.pattern.describe();
    let has_habits = matches!(rhythm.pattern, PostingPattern::Posts { .. });
    match rhythm.wait_factor {
        WaitFactor::Overflow => t!("because-rhythm-overflow"),
        WaitFactor::Burst if has_habits => t!("because-rhythm-burst"),
        WaitFactor::Lull if has_habits => t!("because-rhythm-lull", pattern = pattern),
        _ => t!("because-rhythm", pattern = pattern),
    }
}

/// Rounds a wait to hide its jitter, which would make "2 hours" into "118 minutes".
fn rounded(wait: TimeDelta) -> TimeDelta {
    let unit = match wait.num_minutes() {
        ..60 => 5,
        60..110 => 15,
        _ => 60,
    };
    TimeDelta::minutes((wait.num_minutes() + unit / 2) / unit * unit)
}

fn with_failure(sentence: String, reason: &Reason) -> String {
    match reason {
        Reason::Error { failure, .. }
        | Reason::HostDown(failure)
        | Reason::Offline(Some(failure @ Failure::ProxyVariable { .. })) => {
            t!("reason-detail", sentence = sentence, detail = failure.describe())
        }
        _ => sentence,
    }
}

fn capitalised(clause: &str) -> String {
    let mut letters = clause.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

impl Describe for Pace {
    fn describe(&self) -> String {
        match *self {
            Self::Balanced => t!("pace-balanced"),
            Self::Frugal => t!("pace-frugal"),
            Self::Every { minutes: 60 } => t!("pace-hourly"),
            Self::Every { minutes: 1440 } => t!("pace-daily"),
            Self::Every { minutes } => t!("pace-every", span = times::minutes(minutes)),
        }
    }
}

impl Describe for FeedStanding {
    fn describe(&self) -> String {
        match self {
            Self::Active => t!("standing-active"),
            Self::Paused => t!("standing-paused"),
            Self::Dormant => t!("standing-dormant"),
            Self::Gone => t!("standing-gone"),
        }
    }
}
