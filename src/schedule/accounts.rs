//! When an account is synced, and what can be said of the checks that its server makes.

use chrono::TimeDelta;

use super::{HOUR, MINUTE, after, away, decide::back_off};
use crate::model::{
    Account, AccountFault, Attention, Circumstances, Decision, NextSync, OnServer, Reason, Remote,
    Served, ServerReport, Standing, Step, SyncState, SyncWait, Tie, Time, Trigger,
};

const WHILE_READING: TimeDelta = TimeDelta::minutes(15);
/// The marks of a person who is reading go together.
const AFTER_CHANGES: TimeDelta = TimeDelta::seconds(20);
/// Miniflux's default. Its API does not show the setting.
const SERVER_GIVES_UP_AFTER: u32 = 3;

pub fn next_sync(
    state: &SyncState,
    has_unsent: bool,
    circumstances: &Circumstances,
    now: Time,
) -> NextSync {
    // A time that the clock has been set back from counts for nothing.
    let last = state.last_try.filter(|last| *last <= now + MINUTE * 5);
    let (wait, length) = match &state.fault {
        _ if circumstances.all_paused => (SyncWait::Paused, None),
        Some(fault) => (SyncWait::Trouble(fault.clone()), rest_after(fault, state.failures)),
        None if state.is_unfinished || last.is_none() => {
            (SyncWait::Unfinished, Some(AFTER_CHANGES))
        }
        None if has_unsent => (SyncWait::Unsent, Some(AFTER_CHANGES)),
        None if circumstances.reader_is_away => (SyncWait::Away, Some(away::LONGEST_WAIT)),
        None => (SyncWait::Interval, Some(WHILE_READING)),
    };
    let at = length.map(|length| last.map_or(now, |last| after(last, length)));
    match held_until(circumstances, now) {
        Some(until) if at.is_some_and(|at| at <= until) => {
            NextSync { at: Some(until), wait: SyncWait::Held }
        }
        _ => NextSync { at, wait },
    }
}

/// `None` where only the user can mend it, and more tries might lock them out.
fn rest_after(fault: &AccountFault, failures: u32) -> Option<TimeDelta> {
    match fault {
        AccountFault::WrongLogin(_) => None,
        _ if costs_nothing(fault) => Some(WHILE_READING),
        _ => Some(back_off(failures)),
    }
}

/// Whether the server heard nothing of the try.
fn costs_nothing(fault: &AccountFault) -> bool {
    match fault {
        AccountFault::Request(failure) => failure.may_be_offline() || failure.is_own_side(),
        AccountFault::Password(_) => true,
        _ => false,
    }
}

fn held_until(circumstances: &Circumstances, now: Time) -> Option<Time> {
    circumstances.host.hold.as_ref().map(|hold| hold.until).filter(|until| *until > now)
}

/// Whether the account may be synced now; if not, what it waits for.
pub fn may_sync(
    trigger: Trigger,
    state: &SyncState,
    has_unsent: bool,
    circumstances: &Circumstances,
    now: Time,
) -> Result<(), NextSync> {
    if let Some(until) = held_until(circumstances, now) {
        return Err(NextSync { at: Some(until), wait: SyncWait::Held });
    }
    let reader_is_away = circumstances.reader_is_away && trigger == Trigger::Watching;
    let next = next_sync(
        state,
        has_unsent,
        &Circumstances { reader_is_away, ..circumstances.clone() },
        now,
    );
    let has_rested = state.last_try.is_none_or(|last| (now - last).abs() >= MINUTE);
    let is_allowed = match (trigger, &next.wait) {
        (Trigger::Now, _) => true,
        _ if next.at.is_none() => false,
        (Trigger::All, _)
        | (Trigger::Due | Trigger::Return, SyncWait::Unfinished | SyncWait::Unsent) => true,
        (Trigger::Return, SyncWait::Interval) => has_rested,
        (Trigger::Return, SyncWait::Trouble(fault)) if costs_nothing(fault) => has_rested,
        _ => next.at <= Some(now),
    };
    if is_allowed { Ok(()) } else { Err(next) }
}

pub fn record_sync(state: &mut SyncState, fault: Option<AccountFault>, now: Time) {
    (state.last_try, state.is_unfinished) = (Some(now), false);
    match &fault {
        None => (state.last_success, state.failures) = (Some(now), 0),
        Some(_) => state.failures = state.failures.saturating_add(1),
    }
    state.fault = fault;
}

/// Whether "Check now" may be passed on. Miniflux would then ignore a publisher's `Retry-After`,
/// which shows only as a failure with a long wait.
pub fn may_ask_server(report: &ServerReport, now: Time) -> bool {
    let has_stopped = report.failures >= SERVER_GIVES_UP_AFTER;
    let is_held = report.failures > 0 && report.next_check > Some(now + HOUR);
    let is_fresh = report.last_check.is_some_and(|last| (now - last).abs() < MINUTE);
    !is_held && (has_stopped || !is_fresh)
}

/// For a feed that `account` keeps: what the server does, and then when that gets here.
pub fn decide_served(remote: &Remote, account: &Account, sync: NextSync, now: Time) -> Decision {
    let step = |state, until| Step {
        reason: Reason::Server(Box::new(Served { account: account.name.clone(), state })),
        until,
    };
    let (state, next_check) = on_server(remote, now);
    let (standing, attention) = match &state {
        OnServer::Stopped { error, .. } => {
            (Standing::Active, Some(Attention::ServerStopped { error: error.clone() }))
        }
        OnServer::Disabled => (Standing::Paused, None),
        _ => (Standing::Active, None),
    };
    let is_cut_off = matches!(sync.wait, SyncWait::Trouble(_) | SyncWait::Paused | SyncWait::Held);
    let mut steps = vec![step(state, next_check), step(OnServer::Sync(sync.wait), sync.at)];
    let is_offered = remote.tie == Tie::Offered;
    steps.extend(is_offered.then(|| step(OnServer::Duplicate, None)));
    let deciding = match () {
        () if is_cut_off => 1,
        () if is_offered && attention.is_none() => 2,
        () => 0,
    };
    Decision {
        next_check,
        reason: steps[deciding].reason.clone(),
        standing,
        steps,
        deciding,
        notes: Vec::new(),
        attention,
    }
}

fn on_server(remote: &Remote, now: Time) -> (OnServer, Option<Time>) {
    let Some(copy) = &remote.copy else { return (OnServer::Joining, None) };
    let Some(report) = copy.report.clone() else {
        return (if copy.hidden_at.is_some() { OnServer::Hidden } else { OnServer::Untold }, None);
    };
    let ServerReport { last_check: last, next_check, failures, error, is_disabled } = report;
    match failures {
        _ if is_disabled => (OnServer::Disabled, None),
        SERVER_GIVES_UP_AFTER.. => (OnServer::Stopped { failures, error, last }, None),
        1.. => (OnServer::Failing { failures, error, last }, next_check),
        0 if next_check > Some(now) => (OnServer::Planned { last }, next_check),
        0 => (OnServer::Queued { last }, next_check),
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
        let circumstances =
            Circumstances { reader_is_away, ..Circumstances::at_pace(Pace::Balanced) };
        next_sync(state, has_unsent, &circumstances, NOON).at.map(|at| (at - NOON).num_seconds())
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
        let (state, mut circumstances) =
            (after_sync(&[None]), Circumstances::at_pace(Pace::Balanced));
        let returns = |seconds| {
            may_sync(
                Trigger::Return,
                &state,
                false,
                &circumstances,
                NOON + TimeDelta::seconds(seconds),
            )
            .is_ok()
        };
        assert_eq!([returns(59), returns(60)], [false, true]);
        circumstances.host.hold =
            Some(HostHold { until: NOON + HOUR, header: None, capped: false });
        let held = NextSync { at: Some(NOON + HOUR), wait: SyncWait::Held };
        assert_eq!(may_sync(Trigger::Now, &state, true, &circumstances, NOON), Err(held));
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
