//! Works out how often a host may be asked, from its holds, its stated quota and the spacing that
//! its refusals have taught.

use chrono::TimeDelta;

use super::{DAY, HOUR, MINUTE, WEEK};
use crate::model::{Blame, HostHold, HostLimits, HostStatus, Quota, RateLimit, Spacing, Time};

/// A round waits this long for a host's next turn, and otherwise leaves its feeds for later.
pub const MAX_WAIT_FOR_TURN: TimeDelta = TimeDelta::seconds(10);
/// A host that asks for a longer pause is obeyed only for this long.
const LONGEST_PAUSE: TimeDelta = WEEK;
/// A stored time may lie this far in the future before it is put down to a wrong clock.
const CLOCK_SLACK: TimeDelta = TimeDelta::minutes(5);
/// Requests to any host are at least this far apart.
const LEAST_SPACING: TimeDelta = TimeDelta::seconds(1);
/// Refusals never widen the spacing beyond this.
const WIDEST_SPACING: TimeDelta = HOUR;
/// A learned spacing is multiplied by this factor for each day without a new refusal.
const NARROWING_PER_DAY: f64 = 0.9;
/// A host's limits are dropped when it has not answered for this long.
const FORGOTTEN_AFTER: TimeDelta = TimeDelta::days(90);

/// What one response says about its host's limits.
#[derive(Debug, Clone, Default)]
pub struct LimitSignals {
    pub status: u16,
    /// The wait that `Retry-After` asks for, and the header's value.
    pub retry_after: Option<(TimeDelta, String)>,
    /// The number of requests that are left in the quota, and the time until it resets.
    pub quota: Option<(u32, TimeDelta)>,
    /// The time since the previous request to the same service, or `None` for a request that is not
    /// spaced.
    pub gap: Option<TimeDelta>,
    /// Who is to blame for the feed's earlier refusals, if it has any. Another refusal then says
    /// little about its host.
    pub blame: Option<Blame>,
}

/// A host's refusal of one request, with the end of the pause that it asks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Refusal {
    pub until: Time,
    /// The host had no hold before this refusal.
    pub after_success: bool,
}

/// The limits of a host, and those of the hosting service that it belongs to.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct HostAndServiceLimits {
    pub host: HostLimits,
    pub service: HostLimits,
}

impl HostAndServiceLimits {
    /// Learns from a response of the host called `name`. Returns the refusal if it asks for a
    /// pause.
    pub fn hear(&mut self, name: &str, signals: &LimitSignals, now: Time) -> Option<Refusal> {
        let Self { host, service } = self;
        let after_success = host.hold.is_none();
        count_against_quota(host, signals.quota, now);
        let hold = requested_hold(host, signals, now);
        if let Some(hold) = &hold {
            let teaches = |limits: &HostLimits| {
                let is_news =
                    signals.status == 429 && signals.blame.is_none() && limits.hold.is_none();
                signals
                    .gap
                    .filter(|gap| is_news && signals.quota.is_none() && *gap < WIDEST_SPACING)
            };
            let pause = |limits: &mut HostLimits| {
                if let Some(gap) = teaches(limits) {
                    widen(limits, gap, now);
                }
                limits.hold = Some(hold.clone());
            };
            pause(host);
            // When two different hosts of a service refuse in a row, the whole service is paused.
            if signals.blame < Some(Blame::Undecided)
                && service.refusing.replace(name.to_owned()).is_some_and(|other| other != name)
            {
                pause(service);
            }
        } else if (200..400).contains(&signals.status) {
            host.hold = None;
            host.guesses = 0;
            service.hold = None;
            service.refusing = None;
        }
        for limits in [host, service] {
            if spacing(limits, now).is_none() {
                limits.spacing = None;
            }
            // Limits with nothing else to remember get no time either, so that they need no file.
            limits.last_answer = None;
            limits.last_answer = (*limits != HostLimits::default()).then_some(now);
        }
        hold.map(|hold| Refusal { until: hold.until, after_success })
    }

    pub fn status(&self, now: Time) -> HostStatus {
        let both = [&self.host, &self.service];
        let is_running = |end: Time| now < end && end <= now + LONGEST_PAUSE + CLOCK_SLACK;
        let holds = both.into_iter().filter_map(|limits| limits.hold.as_ref());
        let quota = self.host.quota;
        let used_up = quota.filter(|quota| quota.remaining == 0);
        let spaced = both.into_iter().filter_map(|limits| {
            let (spacing, last) = spacing(limits, now).zip(limits.last_answer)?;
            (last <= now + CLOCK_SLACK).then(|| (RateLimit::Spacing(spacing), last + spacing))
        });
        let rate_limits = spaced.chain(used_up.map(|quota| (RateLimit::Quota, quota.resets)));
        HostStatus {
            hold: holds
                .filter(|hold| is_running(hold.until))
                .max_by_key(|hold| hold.until)
                .cloned(),
            rate_limit: rate_limits
                .filter(|(_, turn)| is_running(*turn))
                .max_by_key(|(_, turn)| *turn),
            outage: None,
            spacing: both.into_iter().filter_map(|limits| spacing(limits, now)).max(),
            quota,
        }
    }
}

fn count_against_quota(limits: &mut HostLimits, stated: Option<(u32, TimeDelta)>, now: Time) {
    let known = limits.quota;
    limits.quota = match stated {
        Some((remaining, left)) => {
            let left = left.min(LONGEST_PAUSE);
            Some(Quota {
                remaining,
                // A second is added because servers round the time down.
                resets: now + left + TimeDelta::seconds(1),
                allowance: known.map_or(0, |it| it.allowance).max(remaining.saturating_add(1)),
                period: known.map_or(0, |it| it.period).max(left.num_seconds() as u32),
            })
        }
        None => known
            .filter(|quota| quota.resets > now)
            .map(|quota| Quota { remaining: quota.remaining.saturating_sub(1), ..quota }),
    };
}

/// Returns the pause that a response asks for. After a 429 that names no time, the pause is a guess
/// that starts at an hour and doubles until a request succeeds.
fn requested_hold(limits: &mut HostLimits, signals: &LimitSignals, now: Time) -> Option<HostHold> {
    let (wait, header) = match (signals.status, &signals.retry_after, limits.quota) {
        (429 | 503, Some((wait, header)), _) => (*wait, Some(header.clone())),
        (429, None, Some(quota)) if signals.quota.is_some_and(|(left, _)| left == 0) => {
            (quota.resets - now, None)
        }
        (429, None, _) => {
            limits.guesses = limits.guesses.saturating_add(1);
            (HOUR * (1 << (limits.guesses - 1).min(8)), None)
        }
        _ => return None,
    };
    let capped = header.is_some() && wait > LONGEST_PAUSE;
    Some(HostHold { until: now + wait.min(LONGEST_PAUSE), header, capped })
}

/// Widens the spacing after a refusal. The `gap` that proved too short counts only if a spacing is
/// known already, since a first refusal may have any cause. The spacing grows fourfold while it is
/// under a minute, and twofold from then on.
fn widen(limits: &mut HostLimits, gap: TimeDelta, now: Time) {
    let too_short = spacing(limits, now).map_or(LEAST_SPACING, |spacing| spacing.max(gap));
    let wider = too_short * if too_short < MINUTE { 4 } else { 2 };
    let seconds = wider.min(WIDEST_SPACING).num_seconds() as u32;
    limits.spacing = Some(Spacing { seconds, learned: now });
}

fn spacing(limits: &HostLimits, now: Time) -> Option<TimeDelta> {
    let Spacing { seconds, learned } = limits.spacing?;
    let days = ((now - learned).num_seconds() / DAY.num_seconds()).clamp(0, 365);
    let narrowed = f64::from(seconds) * NARROWING_PER_DAY.powi(days as i32);
    Some(TimeDelta::seconds(narrowed.round() as i64)).filter(|spacing| *spacing > LEAST_SPACING)
}

/// Returns how long `feeds` checks of one host take, from the start of the first to the start of
/// the last.
pub fn queue_length(host: &HostStatus, feeds: u32) -> TimeDelta {
    let waits = feeds.saturating_sub(1);
    let periods =
        |quota: Quota| i64::from(waits / quota.allowance.max(1)) * i64::from(quota.period);
    let spaced = host.spacing.unwrap_or(LEAST_SPACING) * waits as i32;
    spaced.max(TimeDelta::seconds(host.quota.map_or(0, periods)))
}

pub fn is_forgotten(limits: &HostLimits, now: Time) -> bool {
    let latest = limits.last_answer.or(limits.hold.as_ref().map(|hold| hold.until));
    latest.is_none_or(|latest| now - latest > FORGOTTEN_AFTER)
}
