//! The chain of rules. The first sets a time; each later one can only push it later, or stop it.

use chrono::TimeDelta;

use super::{
    DAY, HOUR, MINUTE, WEEK, after,
    attention::{attention, without_dismissed},
    away, hints,
    limits::PATIENCE,
    overflow,
    record::is_dormant,
    refusals, silence,
    skips::Skips,
};
use crate::model::{
    Circumstances, Decision, Failure, Motive, Note, Pace, PasswordTrouble, PollState, Reason,
    Standing, Step, Strain, Time, Trigger,
};

const CLOCK_TOLERANCE: TimeDelta = TimeDelta::minutes(5);
/// With no reader to wait for, a check is put off for at most this long to follow the day's posts.
const LONGEST_SETTLING: TimeDelta = TimeDelta::hours(6);
const BETWEEN_REFRESHES: TimeDelta = TimeDelta::minutes(10);

pub fn decide(state: &PollState, circumstances: &Circumstances, now: Time) -> Decision {
    if let Some(served) = &circumstances.served {
        return without_dismissed(Decision::clone(served), circumstances);
    }
    let first = due_at_once(state, now).unwrap_or_else(|last| pace(state, circumstances, last));
    let mut chain = Chain::through_rules(first, state, circumstances, now);
    if circumstances.host_busy && chain.time().is_some() && hold(circumstances, now).is_none() {
        chain.overrule(Reason::HostBusy, Some(now));
    }
    // Not in `permit`: looking for the password again costs the publisher nothing.
    if let Some(((trouble, at), time)) = state.password_trouble.zip(chain.time()) {
        let retry = if trouble == PasswordTrouble::NotStored { HOUR } else { MINUTE };
        chain.overrule(Reason::Password(trouble), Some(time.max(after(at.min(now), retry))));
    }
    let mut notes = hints::notes(state, circumstances, now);
    notes.extend(overflow::notes(state));
    if state.failures == 0 && (silence::is_quiet(state) || sleeps(state, circumstances, now)) {
        notes.push(Note::Quiet { newest: state.newest_post });
    }
    notes.extend(if_away(state, circumstances, chain.time(), now).map(Note::IfAway));
    let decision = Decision {
        next_check: chain.time(),
        reason: chain.reason_to_show(),
        standing: standing(state, circumstances, now),
        attention: attention(state, circumstances, &notes, now),
        notes,
        deciding: chain.deciding,
        steps: chain.steps,
    };
    without_dismissed(decision, circumstances)
}

/// When the check that is planned for `time` would be made if the reader left, where that is later.
fn if_away(
    state: &PollState,
    circumstances: &Circumstances,
    time: Option<Time>,
    now: Time,
) -> Option<Time> {
    let time = time.filter(|time| *time > now)?;
    if !circumstances.waits_when_away || circumstances.reader_is_away {
        return None;
    }
    let away = Circumstances { reader_is_away: true, ..circumstances.clone() };
    let first = pace(state, &away, due_at_once(state, now).err()?);
    Chain::through_rules(first, state, &away, now).time().filter(|latest| *latest > time)
}

/// Whether the feed may be checked now; if not, the rule that holds it back.
pub fn permit(
    trigger: Trigger,
    state: &PollState,
    circumstances: &Circumstances,
    now: Time,
) -> Result<(), Step> {
    if let Some(served) = &circumstances.served {
        return Err(served.steps[served.deciding].clone());
    }
    let first = due_at_once(state, now).unwrap_or_else(|last| match trigger {
        Trigger::Due | Trigger::Watching => pace(state, circumstances, last),
        Trigger::Return => {
            let usual = pace(state, circumstances, last);
            let sooner =
                (circumstances.pace == Pace::Balanced).then(|| after(last, away::on_return(state)));
            Step { until: usual.until.into_iter().chain(sooner).min(), ..usual }
        }
        Trigger::All => just_checked(last, BETWEEN_REFRESHES),
        Trigger::Now => just_checked(last, MINUTE),
    });
    // Someone who asks for a refresh may just have made room on the disk.
    let resting_until = circumstances.resting_until.filter(|_| trigger.is_automatic());
    let reader_is_away = circumstances.reader_is_away && trigger == Trigger::Watching;
    let mut circumstances =
        Circumstances { resting_until, reader_is_away, ..circumstances.clone() };
    // The gate waits for a turn that is near.
    circumstances.host.ration.take_if(|(_, turn)| *turn - now <= PATIENCE);
    let circumstances = &circumstances;
    let mut chain = if trigger == Trigger::Now {
        let mut chain = Chain::new(first);
        chain.obey_host(circumstances, now);
        chain
    } else {
        Chain::through_rules(first, state, circumstances, now)
    };
    match chain.time() {
        Some(time) if time <= now => Ok(()),
        _ => Err(chain.steps.swap_remove(chain.deciding)),
    }
}

struct Chain {
    steps: Vec<Step>,
    deciding: usize,
}

impl Chain {
    fn new(first: Step) -> Self {
        Self { steps: vec![first], deciding: 0 }
    }

    fn through_rules(
        first: Step,
        state: &PollState,
        circumstances: &Circumstances,
        now: Time,
    ) -> Self {
        // Waits that were counted on another clock mean nothing.
        let same_clock = first.reason != Reason::ClockSetBack;
        let last_check = state.last_check.filter(|_| same_clock && !state.woken);
        let mut chain = Self::new(first);

        if sleeps(state, circumstances, now) {
            if circumstances.pace == Pace::Frugal {
                chain.overrule(Reason::Dormant { still_checked: false }, None);
            } else if let Some(last) = last_check {
                chain.push(Reason::Dormant { still_checked: true }, after(last, WEEK));
            }
        }
        if state.gone {
            chain.overrule(Reason::Gone, None);
        } else if state.finished {
            chain.overrule(Reason::Finished, None);
        } else if let Some(last) = last_check
            && let Some((reason, wait)) = trouble(state, last)
        {
            let until = after(last, wait);
            // Where the pace asks for the same time, the trouble is the better explanation.
            if chain.time() == Some(until) {
                chain.overrule(reason, Some(until));
            } else {
                chain.push(reason, until);
            }
        }
        if circumstances.paused || circumstances.all_paused {
            chain.overrule(Reason::Paused { all: !circumstances.paused }, None);
        }
        let Some(time) = chain.time() else { return chain };

        if let Some((reason, until)) = last_check
            .filter(|_| circumstances.reader_is_away)
            .and_then(|last| away::wait(state, circumstances, last, now))
            .filter(|(_, until)| *until > time)
        {
            chain.push(reason, until);
        }
        if let Some(outage) = &circumstances.host.outage
            && chain.time().is_some_and(|time| time <= outage.next_probe.max(now))
        {
            chain.overrule(
                Reason::HostDown(outage.failure.clone()),
                chain.time().max(Some(outage.next_probe)),
            );
        }
        if let Some(probe) = circumstances.offline_until.filter(|probe| *probe > time.max(now)) {
            chain.push(Reason::Offline(circumstances.offline_cause.clone()), probe);
        }
        if let Some(until) = circumstances.resting_until.filter(|until| *until > time.max(now)) {
            chain.push(Reason::Storage, until);
        }
        if same_clock && !circumstances.ignore_hints {
            hints::waits(state).for_each(|(reason, until)| chain.push(reason, until));
        }
        let is_held_as_long =
            |until: Time| hold(circumstances, now).is_some_and(|(_, end)| until - end < MINUTE);
        if let Some((reason, until)) =
            refusals::wait(state, now).filter(|(_, until)| !is_held_as_long(*until))
        {
            chain.push(reason, until);
        }
        chain.obey_host(circumstances, now);
        if !circumstances.ignore_hints {
            chain.obey_skips(Skips::new(&state.hints), now);
        }
        chain
    }

    fn time(&self) -> Option<Time> {
        self.steps[self.deciding].until
    }

    fn push(&mut self, reason: Reason, until: Time) {
        if self.time().is_some_and(|time| until > time) {
            self.deciding = self.steps.len();
        }
        self.steps.push(Step { reason, until: Some(until) });
    }

    fn overrule(&mut self, reason: Reason, until: Option<Time>) {
        self.deciding = self.steps.len();
        self.steps.push(Step { reason, until });
    }

    fn obey_host(&mut self, circumstances: &Circumstances, now: Time) {
        if let Some((ration, turn)) = circumstances.host.ration.filter(|(_, turn)| *turn > now) {
            self.push(Reason::RateLimit(ration), turn);
        }
        let Some((reason, until)) = hold(circumstances, now) else { return };
        match self.time() {
            // A hold and the back-off from the same answer start moments apart. The hold says more.
            Some(time) if time - until < TimeDelta::seconds(5) => {
                self.overrule(reason, Some(until.max(time)));
            }
            _ => self.push(reason, until),
        }
    }

    fn obey_skips(&mut self, skips: Skips, now: Time) {
        let Some(time) = self.time() else { return };
        let late = skips.first_open(time) <= now && skips.covers(now);
        for (reason, until) in skips.moves(if late { now } else { time }) {
            self.push(reason, until);
        }
    }

    fn reason_to_show(&self) -> Reason {
        let deciding = &self.steps[self.deciding];
        let error = self.steps.iter().find(|step| matches!(step.reason, Reason::Error { .. }));
        let says_more = deciding.until.is_none()
            || matches!(
                deciding.reason,
                Reason::RetryAfter(_) | Reason::Password(_) | Reason::Offline(Some(_))
            );
        error.filter(|_| !says_more).unwrap_or(deciding).reason.clone()
    }
}

/// The step for a feed that has no wait to sit out; else the time of its last check.
fn due_at_once(state: &PollState, now: Time) -> Result<Step, Time> {
    let reason = match state.last_check {
        None => Reason::New,
        Some(_) if is_from_the_future(state, now) => Reason::ClockSetBack,
        Some(_) if state.woken => Reason::Woken,
        Some(last) => return Err(last),
    };
    Ok(Step { reason, until: Some(now) })
}

fn pace(state: &PollState, circumstances: &Circumstances, last: Time) -> Step {
    let (reason, wait) = match (circumstances.pace, state.unchanged) {
        (Pace::Balanced, _) => {
            if !circumstances.waits_when_away
                && state.failures == 0
                && let Some((end, settled)) = hints::settled_check(state, circumstances)
                && settled > end
                && settled - end <= LONGEST_SETTLING
            {
                return Step { reason: Reason::UsualTime, until: Some(settled) };
            }
            // Only a hint or a flood of articles lets the learned wait fall below an hour.
            let mut shortest =
                if circumstances.ignore_hints { HOUR } else { hints::least_wait(&state.hints) };
            if state.rhythm.motive == Motive::Overflow {
                shortest = shortest.min(overflow::WAIT_IN_A_FLOOD);
            }
            // Until a check has succeeded there is nothing to learn from, and the back-off rules.
            let longest = if state.last_success.is_some() { DAY } else { HOUR };
            let wait = TimeDelta::seconds(state.rhythm.wait.into()).clamp(shortest, longest);
            (Reason::Rhythm { rhythm: state.rhythm, wait }, wait)
        }
        (Pace::Frugal, 0) => (Reason::Changed, HOUR),
        (Pace::Frugal, checks) => {
            let wait = if checks == 1 { DAY } else { WEEK };
            (Reason::Unchanged { checks, wait }, wait)
        }
        (Pace::Every { minutes }, _) => {
            let wait = TimeDelta::minutes(minutes.into());
            (Reason::Interval { wait }, wait)
        }
    };
    Step { reason, until: Some(after(last, wait)) }
}

fn just_checked(last: Time, wait: TimeDelta) -> Step {
    Step { reason: Reason::JustChecked { wait }, until: Some(after(last, wait)) }
}

fn trouble(state: &PollState, last: Time) -> Option<(Reason, TimeDelta)> {
    if let Some(failure) = state.last_failure.clone() {
        let mut wait = match state.failures {
            _ if failing_for(state) >= WEEK => WEEK,
            count => back_off(count),
        };
        // As format 1 stored it, for a redirect to a host that asked for a pause.
        if let Failure::HostHeld { until, .. } = failure {
            wait = (until - last).clamp(wait, WEEK);
        }
        return Some((Reason::Error { failure, failures: state.failures, wait }, wait));
    }
    let reason = match state.strain? {
        Strain::Slow => Reason::Slow { millis: *state.millis.last()? },
        Strain::Swollen => Reason::Swollen { bytes: state.delivery.bytes },
    };
    Some((reason, DAY))
}

pub(super) fn back_off(failures: u32) -> TimeDelta {
    (HOUR * (1 << (failures.clamp(1, 6) - 1))).min(DAY)
}

pub(super) fn failing_for(state: &PollState) -> TimeDelta {
    state
        .last_check
        .zip(state.failing_since)
        .map_or(TimeDelta::zero(), |(last, since)| last - since)
}

fn hold(circumstances: &Circumstances, now: Time) -> Option<(Reason, Time)> {
    let hold = circumstances.host.hold.as_ref().filter(|hold| hold.until > now)?;
    Some((Reason::RetryAfter(hold.clone()), hold.until))
}

/// What a clock that has been set back since took for months of silence does not count.
pub(super) fn sleeps(state: &PollState, circumstances: &Circumstances, now: Time) -> bool {
    !matches!(circumstances.pace, Pace::Every { .. })
        && !is_from_the_future(state, now)
        && is_dormant(state)
}

fn is_from_the_future(state: &PollState, now: Time) -> bool {
    state.last_check.is_some_and(|last| last - now > CLOCK_TOLERANCE)
}

fn standing(state: &PollState, circumstances: &Circumstances, now: Time) -> Standing {
    if circumstances.paused || circumstances.all_paused {
        Standing::Paused
    } else if state.gone || state.finished {
        Standing::Gone
    } else if sleeps(state, circumstances, now) {
        Standing::Dormant
    } else {
        Standing::Active
    }
}
