//! Decides when a feed is checked next, and why.
//!
//! A decision is a [`StepList`], with a step for each rule that applies. The feed's pace proposes
//! a time, and each later rule can only postpone the check or stop it. [`apply_rules`] lists the
//! rules in order. A rule records its [`Reason`] together with its time, so the explanation that
//! the user reads cannot differ from what happens.
//!
//! [`decide`] plans the next check, and [`permit`] says whether a check may start now. Both are
//! pure and cheap, so the next check is never stored and a changed setting applies at once.

use chrono::TimeDelta;

use super::{
    HOUR, MINUTE, WEEK, after, away, backoff, hints,
    limits::MAX_WAIT_FOR_TURN,
    overflow, pace,
    record::is_dormant,
    refusals, retries, silence,
    skips::Skips,
    step_list::StepList,
    warnings::{warning, without_dismissed},
};
use crate::model::{
    Decision, DecisionStep, FeedContext, FeedStanding, HostHold, Note, Pace, PasswordTrouble,
    PollState, Reason, Time, Trigger,
};

/// A last check that lies further than this in the future shows that the clock was set back.
const CLOCK_TOLERANCE: TimeDelta = TimeDelta::minutes(5);
/// "Refresh all" skips a feed that was checked less than this long ago.
const REFRESH_ALL_COOLDOWN: TimeDelta = TimeDelta::minutes(10);
/// "Check now" skips a feed that was checked less than this long ago.
const CHECK_NOW_COOLDOWN: TimeDelta = MINUTE;
/// A host's hold is shown as the reason even if another rule waits up to this much longer. A hold
/// and a back-off that come from one response start moments apart, and the hold explains more.
const HOLD_TOLERANCE: TimeDelta = TimeDelta::seconds(5);

/// Plans the feed's next check, and gathers the reasons, notes and warning that are shown with it.
pub fn decide(state: &PollState, context: &FeedContext, now: Time) -> Decision {
    // A sync server checks this feed, so none of the rules here apply to it.
    if let Some(server_decision) = &context.server_decision {
        return without_dismissed(Decision::clone(server_decision), context);
    }

    let first = match starting_point(state, now) {
        StartingPoint::Given(step) => step,
        StartingPoint::LastCheck(last) => pace::first_step(state, context, last),
    };
    let mut steps = apply_rules(first, state, context, now);
    // These two rules only describe a wait, so `permit` leaves them out. The gate keeps its own
    // queue, and looking for a password again costs the publisher nothing.
    show_busy_host(&mut steps, context, now);
    wait_for_password(&mut steps, state, now);

    let notes = notes(state, context, steps.time(), now);
    let decision = Decision {
        next_check: steps.time(),
        reason: steps.reason_to_show(),
        standing: standing(state, context, now),
        warning: warning(state, context, &notes, now),
        notes,
        deciding: steps.deciding_index(),
        steps: steps.into_steps(),
    };
    without_dismissed(decision, context)
}

/// Says whether `trigger` may start a check now. The error is the step that holds the feed back.
pub fn permit(
    trigger: Trigger,
    state: &PollState,
    context: &FeedContext,
    now: Time,
) -> Result<(), DecisionStep> {
    if let Some(server_decision) = &context.server_decision {
        return Err(server_decision.steps[server_decision.deciding].clone());
    }

    let first = match starting_point(state, now) {
        StartingPoint::Given(step) => step,
        StartingPoint::LastCheck(last) => match trigger {
            Trigger::Due | Trigger::Watching => pace::first_step(state, context, last),
            Trigger::Return => pace::first_step_on_return(state, context, last),
            Trigger::All => cooldown(last, REFRESH_ALL_COOLDOWN),
            Trigger::Now => cooldown(last, CHECK_NOW_COOLDOWN),
        },
    };
    let context = context_for(trigger, context, now);
    let steps = if trigger == Trigger::Now {
        // "Check now" overrides every rule except the limits of the host.
        let mut steps = StepList::new(first);
        obey_host_limits(&mut steps, &context, now);
        steps
    } else {
        apply_rules(first, state, &context, now)
    };

    match steps.time() {
        Some(time) if time <= now => Ok(()),
        _ => Err(steps.into_deciding_step()),
    }
}

/// Applies the rules to the time that `first` proposes. Their order here is the order in which the
/// user sees them.
fn apply_rules(
    first: DecisionStep,
    state: &PollState,
    context: &FeedContext,
    now: Time,
) -> StepList {
    // A wait means nothing if it began before the clock was set back or the user woke the feed.
    let clock_was_set_back = first.reason == Reason::ClockSetBack;
    let last_check = if clock_was_set_back || state.woken { None } else { state.last_check };
    let mut steps = StepList::new(first);

    // The first rules can stop the checks altogether.
    slow_down_if_dormant(&mut steps, state, context, last_check, now);
    if state.gone {
        steps.stop(Reason::Gone);
    } else if state.finished {
        steps.stop(Reason::Finished);
    } else if let Some(last) = last_check {
        back_off_after_trouble(&mut steps, state, last);
    }
    if context.paused || context.all_paused {
        steps.stop(Reason::Paused { all: !context.paused });
    }
    let Some(planned) = steps.time() else { return steps };

    // The next rules wait until a check is of use, and can succeed.
    if context.reader_is_away
        && let Some(last) = last_check
        && let Some((reason, until)) = away::wait(state, context, last, now)
        && until > planned
    {
        steps.postpone(reason, until);
    }
    wait_out_outage(&mut steps, context, now);
    wait_for_this_computer(&mut steps, context, planned.max(now));

    // The last rules obey the publisher and the host. Skipped hours come at the very end, so that
    // no other rule can move the check into them.
    if !clock_was_set_back && !context.ignore_hints {
        for (reason, until) in hints::waits(state) {
            steps.postpone(reason, until);
        }
    }
    back_off_after_refusals(&mut steps, state, context, now);
    obey_host_limits(&mut steps, context, now);
    if !context.ignore_hints {
        avoid_skipped_hours(&mut steps, Skips::new(&state.hints), now);
    }
    steps
}

/// The point from which the wait for the next check is counted.
enum StartingPoint {
    /// The pace does not apply, and this step says why.
    Given(DecisionStep),
    LastCheck(Time),
}

fn starting_point(state: &PollState, now: Time) -> StartingPoint {
    let reason = match state.last_check {
        // A refused request is no check, but the feed has been asked for.
        None => state.refusals.map_or(Reason::New, |it| Reason::Refused { times: it.times }),
        Some(_) if last_check_is_in_future(state, now) => Reason::ClockSetBack,
        Some(_) if state.woken => Reason::Woken,
        Some(last) => {
            let retry = retries::retry(state, now);
            return retry.map_or(StartingPoint::LastCheck(last), StartingPoint::Given);
        }
    };
    StartingPoint::Given(DecisionStep { reason, until: Some(now) })
}

/// Returns the first step for a check that the user asks for. It takes the place of the pace.
fn cooldown(last_check: Time, wait: TimeDelta) -> DecisionStep {
    DecisionStep { reason: Reason::JustChecked { wait }, until: Some(after(last_check, wait)) }
}

/// Returns the context without the waits that do not hold back this trigger.
fn context_for(trigger: Trigger, context: &FeedContext, now: Time) -> FeedContext {
    let mut context = context.clone();
    if !trigger.is_automatic() {
        // A user who asks for a refresh may just have made room on the disk.
        context.storage_retry_at = None;
    }
    if trigger != Trigger::Watching {
        context.reader_is_away = false;
    }
    if context.host.rate_limit.is_some_and(|(_, turn)| turn - now <= MAX_WAIT_FOR_TURN) {
        // The host's next turn is so near that the request can wait for it at the gate.
        context.host.rate_limit = None;
    }
    context
}

/// Checks a dormant feed only once a week, or not at all at the frugal pace.
fn slow_down_if_dormant(
    steps: &mut StepList,
    state: &PollState,
    context: &FeedContext,
    last_check: Option<Time>,
    now: Time,
) {
    if !counts_as_dormant(state, context, now) {
        return;
    }
    if context.pace == Pace::Frugal {
        steps.stop(Reason::Dormant { still_checked: false });
    } else if let Some(last) = last_check {
        steps.postpone(Reason::Dormant { still_checked: true }, after(last, WEEK));
    }
}

/// Waits longer after a check that failed, or that was unusually slow or large.
fn back_off_after_trouble(steps: &mut StepList, state: &PollState, last_check: Time) {
    let Some((reason, wait)) = backoff::after_trouble(state, last_check) else { return };
    let until = after(last_check, wait);
    // When the pace asks for the same time, the trouble is the better explanation.
    if steps.time() == Some(until) {
        steps.overrule(reason, until);
    } else {
        steps.postpone(reason, until);
    }
}

/// Holds the feeds of a host that is down until the host is probed again.
fn wait_out_outage(steps: &mut StepList, context: &FeedContext, now: Time) {
    if let Some(outage) = &context.host.outage
        && let Some(time) = steps.time()
        && time <= outage.next_probe.max(now)
    {
        steps.overrule(Reason::HostDown(outage.failure.clone()), time.max(outage.next_probe));
    }
}

/// Waits while this computer is offline or cannot store a check, if that lasts beyond `due`.
fn wait_for_this_computer(steps: &mut StepList, context: &FeedContext, due: Time) {
    if let Some(next_probe) = context.offline_until
        && next_probe > due
    {
        steps.postpone(Reason::Offline(context.offline_cause.clone()), next_probe);
    }
    if let Some(next_try) = context.storage_retry_at
        && next_try > due
    {
        steps.postpone(Reason::Storage, next_try);
    }
}

/// Waits after the feed's own requests were refused, unless the host's hold lasts about as long.
fn back_off_after_refusals(
    steps: &mut StepList,
    state: &PollState,
    context: &FeedContext,
    now: Time,
) {
    let Some((reason, until)) = refusals::wait(state, now) else { return };
    let hold_covers_it = active_hold(context, now).is_some_and(|hold| until - hold.until < MINUTE);
    if !hold_covers_it {
        steps.postpone(reason, until);
    }
}

/// Obeys the host's rate limit, and any hold that it has asked for with a 429 or a 503.
fn obey_host_limits(steps: &mut StepList, context: &FeedContext, now: Time) {
    if let Some((rate_limit, next_turn)) = context.host.rate_limit
        && next_turn > now
    {
        steps.postpone(Reason::RateLimit(rate_limit), next_turn);
    }

    let Some(hold) = active_hold(context, now) else { return };
    let reason = Reason::RetryAfter(hold.clone());
    match steps.time() {
        Some(time) if time - hold.until < HOLD_TOLERANCE => {
            steps.overrule(reason, hold.until.max(time));
        }
        _ => steps.postpone(reason, hold.until),
    }
}

/// Moves the check out of the hours and days that the publisher asks readers to skip.
fn avoid_skipped_hours(steps: &mut StepList, skips: Skips, now: Time) {
    let Some(time) = steps.time() else { return };
    // An overdue check would be made now, so it must wait if the present hour is skipped.
    let is_overdue = skips.first_open(time) <= now;
    let start = if is_overdue && skips.covers(now) { now } else { time };
    for (reason, until) in skips.moves(start) {
        steps.postpone(reason, until);
    }
}

/// Shows that the check has begun and is queued behind other requests to the same host.
fn show_busy_host(steps: &mut StepList, context: &FeedContext, now: Time) {
    if context.host_busy && steps.time().is_some() && active_hold(context, now).is_none() {
        steps.overrule(Reason::HostBusy, now);
    }
}

/// Plans another look for a password that could not be read.
fn wait_for_password(steps: &mut StepList, state: &PollState, now: Time) {
    let Some((trouble, failed_at)) = state.password_trouble else { return };
    let Some(time) = steps.time() else { return };
    let wait = if trouble == PasswordTrouble::NotStored { HOUR } else { MINUTE };
    let next_try = after(failed_at.min(now), wait);
    steps.overrule(Reason::Password(trouble), time.max(next_try));
}

/// Gathers what the user should know beside the rules. No note changes the time.
fn notes(
    state: &PollState,
    context: &FeedContext,
    next_check: Option<Time>,
    now: Time,
) -> Vec<Note> {
    let mut notes = hints::notes(state, context, now);
    notes.extend(overflow::notes(state));
    if state.failures == 0 && (silence::is_quiet(state) || counts_as_dormant(state, context, now)) {
        notes.push(Note::Quiet { newest: state.newest_post });
    }
    if let Some(planned) = next_check
        && let Some(later) = next_check_if_away(state, context, planned, now)
    {
        notes.push(Note::IfAway(later));
    }
    notes
}

/// Returns when the check would be made if the reader left now, if that is later than `planned`.
fn next_check_if_away(
    state: &PollState,
    context: &FeedContext,
    planned: Time,
    now: Time,
) -> Option<Time> {
    if planned <= now || !context.waits_when_away || context.reader_is_away {
        return None;
    }
    let StartingPoint::LastCheck(last) = starting_point(state, now) else { return None };
    let context = FeedContext { reader_is_away: true, ..context.clone() };
    let first = pace::first_step(state, &context, last);
    let time = apply_rules(first, state, &context, now).time()?;
    (time > planned).then_some(time)
}

fn standing(state: &PollState, context: &FeedContext, now: Time) -> FeedStanding {
    if context.paused || context.all_paused {
        FeedStanding::Paused
    } else if state.gone || state.finished {
        FeedStanding::Gone
    } else if counts_as_dormant(state, context, now) {
        FeedStanding::Dormant
    } else {
        FeedStanding::Active
    }
}

fn active_hold(context: &FeedContext, now: Time) -> Option<&HostHold> {
    context.host.hold.as_ref().filter(|hold| hold.until > now)
}

/// Says whether the feed has been silent for long enough to be checked less. A fixed interval is
/// never slowed down, and a silence does not count if the clock that measured it was set back.
fn counts_as_dormant(state: &PollState, context: &FeedContext, now: Time) -> bool {
    let has_fixed_interval = matches!(context.pace, Pace::Every { .. });
    !has_fixed_interval && !last_check_is_in_future(state, now) && is_dormant(state)
}

fn last_check_is_in_future(state: &PollState, now: Time) -> bool {
    state.last_check.is_some_and(|last| last - now > CLOCK_TOLERANCE)
}
