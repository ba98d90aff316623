//! The first step of a decision: the time that the feed's pace proposes before any rule applies.

use chrono::TimeDelta;

use super::{DAY, HOUR, WEEK, after, away, hints, overflow};
use crate::model::{DecisionStep, FeedContext, Pace, PollState, Reason, Time, WaitFactor};

/// When checks do not wait for a reader, one is put off by at most this much so that it comes just
/// after the feed's usual posts.
const LONGEST_SETTLING: TimeDelta = TimeDelta::hours(6);

/// Returns the step that the pace proposes for a feed that was checked at `last_check`.
pub fn first_step(state: &PollState, context: &FeedContext, last_check: Time) -> DecisionStep {
    let (reason, wait) = match (context.pace, state.unchanged) {
        (Pace::Balanced, _) => {
            if let Some(time) = after_usual_posts(state, context) {
                return DecisionStep { reason: Reason::UsualTime, until: Some(time) };
            }
            let wait = balanced_wait(state, context);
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
    DecisionStep { reason, until: Some(after(last_check, wait)) }
}

/// Returns the first step when the reader has just come back, which can bring a check at the
/// balanced pace forward.
pub fn first_step_on_return(
    state: &PollState,
    context: &FeedContext,
    last_check: Time,
) -> DecisionStep {
    let mut step = first_step(state, context, last_check);
    if context.pace == Pace::Balanced {
        let on_return = after(last_check, away::on_return(state));
        step.until = Some(step.until.map_or(on_return, |usual| usual.min(on_return)));
    }
    step
}

/// Returns the time just after the feed's usual posts, if its daily hint ends shortly before them.
fn after_usual_posts(state: &PollState, context: &FeedContext) -> Option<Time> {
    if context.waits_when_away || state.failures > 0 {
        return None;
    }
    let (hint_end, settled) = hints::settled_check(state, context)?;
    (settled > hint_end && settled - hint_end <= LONGEST_SETTLING).then_some(settled)
}

/// Returns the wait that was learned from the feed's posts, kept within polite limits.
fn balanced_wait(state: &PollState, context: &FeedContext) -> TimeDelta {
    // Only a hint or a flood of articles lets the learned wait fall below an hour.
    let mut shortest = if context.ignore_hints { HOUR } else { hints::least_wait(&state.hints) };
    if state.rhythm.wait_factor == WaitFactor::Overflow {
        shortest = shortest.min(overflow::WAIT_IN_A_FLOOD);
    }
    // Until a check has succeeded there is nothing to learn from, so the back-off sets the time.
    let longest = if state.last_success.is_some() { DAY } else { HOUR };
    TimeDelta::seconds(state.rhythm.wait.into()).clamp(shortest, longest)
}
