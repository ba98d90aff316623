//! Decides when an account is synced, and describes the checks that its server makes.

use chrono::TimeDelta;

use super::{HOUR, MINUTE, after, away, backoff::back_off};
use crate::model::{
    Account, AccountFault, AccountLink, Decision, DecisionStep, FeedContext, FeedStanding,
    FeedWarning, LinkState, NextSync, Reason, ServerFeedState, ServerReason, ServerReport,
    SyncState, SyncWait, Time, Trigger,
};

/// An account is synced this often while the reader is present.
const SYNC_INTERVAL: TimeDelta = TimeDelta::minutes(15);
/// Unsent marks wait this long after the last sync, so that those of a person who is reading are
/// sent together.
const WAIT_AFTER_CHANGES: TimeDelta = TimeDelta::seconds(20);
/// Miniflux stops checking a feed after this many failures. That is its default, and its API does
/// not show the setting.
const SERVER_GIVES_UP_AFTER: u32 = 3;

/// Returns when the account is synced next, and why.
pub fn next_sync(
    state: &SyncState,
    has_unsent: bool,
    context: &FeedContext,
    now: Time,
) -> NextSync {
    // A last try that lies in the future shows that the clock was set back, so it is ignored.
    let last = state.last_try.filter(|last| *last <= now + MINUTE * 5);
    let (wait, length) = match &state.fault {
        _ if context.all_paused => (SyncWait::Paused, None),
        Some(fault) => (SyncWait::Trouble(fault.clone()), wait_after_fault(fault, state.failures)),
        None if state.is_unfinished || last.is_none() => {
            (SyncWait::Unfinished, Some(WAIT_AFTER_CHANGES))
        }
        None if has_unsent => (SyncWait::Unsent, Some(WAIT_AFTER_CHANGES)),
        None if context.reader_is_away => (SyncWait::Away, Some(away::LONGEST_WAIT)),
        None => (SyncWait::Interval, Some(SYNC_INTERVAL)),
    };
    let at = length.map(|length| last.map_or(now, |last| after(last, length)));
    match held_until(context, now) {
        Some(until) if at.is_some_and(|at| at <= until) => {
            NextSync { at: Some(until), wait: SyncWait::Held }
        }
        _ => NextSync { at, wait },
    }
}

/// Returns the wait after a failed sync, or `None` for a wrong login. Only the user can mend that,
/// and more tries might lock them out.
fn wait_after_fault(fault: &AccountFault, failures: u32) -> Option<TimeDelta> {
    match fault {
        AccountFault::WrongLogin(_) => None,
        _ if never_reached_server(fault) => Some(SYNC_INTERVAL),
        _ => Some(back_off(failures)),
    }
}

/// Says whether the sync failed before the server saw any request.
fn never_reached_server(fault: &AccountFault) -> bool {
    match fault {
        AccountFault::Request(failure) => failure.may_be_offline() || failure.is_proxy_or_portal(),
        AccountFault::Password(_) => true,
        _ => false,
    }
}

fn held_until(context: &FeedContext, now: Time) -> Option<Time> {
    context.host.hold.as_ref().map(|hold| hold.until).filter(|until| *until > now)
}

/// Says whether `trigger` may start a sync now. The error is what the account waits for.
pub fn may_sync(
    trigger: Trigger,
    state: &SyncState,
    has_unsent: bool,
    context: &FeedContext,
    now: Time,
) -> Result<(), NextSync> {
    if let Some(until) = held_until(context, now) {
        return Err(NextSync { at: Some(until), wait: SyncWait::Held });
    }
    let reader_is_away = context.reader_is_away && trigger == Trigger::Watching;
    let next =
        next_sync(state, has_unsent, &FeedContext { reader_is_away, ..context.clone() }, now);
    let has_rested = state.last_try.is_none_or(|last| (now - last).abs() >= MINUTE);
    let is_allowed = match (trigger, &next.wait) {
        (Trigger::Now, _) => true,
        _ if next.at.is_none() => false,
        (Trigger::All, _)
        | (Trigger::Due | Trigger::Return, SyncWait::Unfinished | SyncWait::Unsent) => true,
        (Trigger::Return, SyncWait::Interval) => has_rested,
        (Trigger::Return, SyncWait::Trouble(fault)) if never_reached_server(fault) => has_rested,
        _ => next.at <= Some(now),
    };
    if is_allowed { Ok(()) } else { Err(next) }
}

pub fn record_sync(state: &mut SyncState, fault: Option<AccountFault>, now: Time) {
    state.last_try = Some(now);
    state.is_unfinished = false;
    match &fault {
        None => {
            state.last_success = Some(now);
            state.failures = 0;
        }
        Some(_) => state.failures = state.failures.saturating_add(1),
    }
    state.fault = fault;
}

/// Says whether "Check now" may be passed on to the server. Miniflux would then ignore a
/// publisher's `Retry-After`, which shows here only as a failure with a long wait.
pub fn may_ask_server(report: &ServerReport, now: Time) -> bool {
    let has_stopped = report.failures >= SERVER_GIVES_UP_AFTER;
    let is_held = report.failures > 0 && report.next_check > Some(now + HOUR);
    let is_fresh = report.last_check.is_some_and(|last| (now - last).abs() < MINUTE);
    !is_held && (has_stopped || !is_fresh)
}

/// Builds the decision for a feed that `account` checks. It says what the server does, and then
/// when the next sync brings the result here.
pub fn decide_for_server_feed(
    link: &AccountLink,
    account: &Account,
    sync: NextSync,
    now: Time,
) -> Decision {
    let step = |state, until| DecisionStep {
        reason: Reason::Server(Box::new(ServerReason { account: account.name.clone(), state })),
        until,
    };
    let (state, next_check) = state_on_server(link, now);
    let (standing, warning) = match &state {
        ServerFeedState::Stopped { error, .. } => {
            (FeedStanding::Active, Some(FeedWarning::ServerStopped { error: error.clone() }))
        }
        ServerFeedState::Disabled => (FeedStanding::Paused, None),
        _ => (FeedStanding::Active, None),
    };
    let is_cut_off = matches!(sync.wait, SyncWait::Trouble(_) | SyncWait::Paused | SyncWait::Held);
    let mut steps = vec![step(state, next_check), step(ServerFeedState::Sync(sync.wait), sync.at)];
    let awaits_merge = link.state == LinkState::AwaitingMerge;
    if awaits_merge {
        steps.push(step(ServerFeedState::Duplicate, None));
    }
    // The steps are the server's check, the next sync and the offer to merge, in that order.
    let deciding = if is_cut_off {
        1
    } else if awaits_merge && warning.is_none() {
        2
    } else {
        0
    };
    Decision {
        next_check,
        reason: steps[deciding].reason.clone(),
        standing,
        steps,
        deciding,
        notes: Vec::new(),
        warning,
    }
}

fn state_on_server(link: &AccountLink, now: Time) -> (ServerFeedState, Option<Time>) {
    let Some(server_copy) = &link.server_copy else { return (ServerFeedState::Joining, None) };
    let Some(report) = server_copy.report.clone() else {
        return (
            if server_copy.hidden_at.is_some() {
                ServerFeedState::Hidden
            } else {
                ServerFeedState::NotReported
            },
            None,
        );
    };
    let ServerReport { last_check: last, next_check, failures, error, is_disabled } = report;
    match failures {
        _ if is_disabled => (ServerFeedState::Disabled, None),
        SERVER_GIVES_UP_AFTER.. => (ServerFeedState::Stopped { failures, error, last }, None),
        1.. => (ServerFeedState::Failing { failures, error, last }, next_check),
        0 if next_check > Some(now) => (ServerFeedState::Planned { last }, next_check),
        0 => (ServerFeedState::Queued { last }, next_check),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Failure, HostHold, LoginHint, Pace};

    const NOON: Time = Time::from_timestamp(1_800_000_000, 0).unwrap();

    fn after_sync(faults: &[Option<AccountFault>]) -> SyncState {
        let mut state = SyncState::default();
        for fault in faults {
            record_sync(&mut state, fault.clone(), NOON);
        }
        state
    }

    fn wait(state: &SyncState, has_unsent: bool, reader_is_away: bool) -> Option<i64> {
        let context = FeedContext { reader_is_away, ..FeedContext::at_pace(Pace::Balanced) };
        next_sync(state, has_unsent, &context, NOON).at.map(|at| (at - NOON).num_seconds())
    }

    #[test]
    fn a_sync_waits_for_the_reader_unless_there_is_something_to_send() {
        let state = after_sync(&[None]);
        assert_eq!(wait(&state, false, false), Some(900));
        assert_eq!(wait(&state, false, true), Some(3 * 86_400));
        assert_eq!(wait(&state, true, true), Some(20));
    }

    #[test]
    fn failures_back_off_even_with_marks_waiting_and_a_refused_login_stops() {
        let broken = Some(AccountFault::Request(Failure::Status { code: 502 }));
        let waits =
            [1, 2, 3, 9].map(|count| wait(&after_sync(&vec![broken.clone(); count]), true, false));
        assert_eq!(waits, [1, 2, 4, 24].map(|hours| Some(hours * 3600)));
        let offline = Some(AccountFault::Request(Failure::Unresolved { host: "a".into() }));
        assert_eq!(wait(&after_sync(&vec![offline; 9]), true, false), Some(900));
        assert_eq!(
            wait(&after_sync(&[Some(AccountFault::WrongLogin(LoginHint::Changed))]), true, false),
            None
        );
    }

    #[test]
    fn a_return_syncs_once_a_minute_and_nothing_passes_a_hold() {
        let (state, mut context) = (after_sync(&[None]), FeedContext::at_pace(Pace::Balanced));
        let returns = |seconds| {
            may_sync(Trigger::Return, &state, false, &context, NOON + TimeDelta::seconds(seconds))
                .is_ok()
        };
        assert_eq!([returns(59), returns(60)], [false, true]);
        context.host.hold = Some(HostHold { until: NOON + HOUR, header: None, capped: false });
        let held = NextSync { at: Some(NOON + HOUR), wait: SyncWait::Held };
        assert_eq!(may_sync(Trigger::Now, &state, true, &context, NOON), Err(held));
    }

    #[test]
    fn a_server_that_obeys_a_publishers_pause_is_not_asked_to_break_it() {
        let report = |failures, hours| ServerReport {
            failures,
            next_check: Some(NOON + HOUR * hours),
            ..ServerReport::default()
        };
        assert!(may_ask_server(&report(3, -2), NOON) && may_ask_server(&report(0, 3), NOON));
        assert!(!may_ask_server(&report(1, 6), NOON) && !may_ask_server(&report(3, 6), NOON));
    }
}
