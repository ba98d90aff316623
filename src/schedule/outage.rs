//! Tells a host's outage from the failures of its individual feeds.

use std::mem::discriminant;

use chrono::TimeDelta;

use super::{DAY, HOUR, MINUTE};
use crate::model::{Failure, FeedId, HostFailures, HostHealth, Outage, PollState, Time};

/// A host counts as down when this many healthy feeds fail there alike, with no success in between.
const FEEDS_FOR_OUTAGE: usize = 3;
/// For this long after an outage, a feed that has not succeeded since is blamed itself.
const RECOVERY_PERIOD: TimeDelta = TimeDelta::hours(6);

/// Who is to blame for a failed check.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum OutageVerdict {
    Feed,
    /// The host is to blame, for this failure and for the latest ones of the feeds in
    /// `and_earlier`.
    Host {
        and_earlier: Vec<FeedId>,
    },
}

/// Records a failed check at a host, and says who is to blame. `state` is the feed's state before
/// this check.
pub fn fail(
    health: &mut HostHealth,
    (feed, state): (FeedId, &PollState),
    failure: &Failure,
    now: Time,
) -> OutageVerdict {
    let was_down = is_down(health);
    let is_healthy = state.failures == 0
        && state.last_success.is_some_and(|success| {
            health.recovered.is_none_or(|end| success >= end || (now - end).abs() > RECOVERY_PERIOD)
        });
    if !may_be_host_failure(failure) || !(is_healthy || was_down) {
        // A probe that tells nothing about the host still counts as a probe, or every feed would be
        // tried in turn.
        if was_down && let Some(failures) = &mut health.failures {
            failures.latest_at = now;
        }
        return OutageVerdict::Feed;
    }
    let known = health.failures.take().filter(|it| was_down || are_alike(&it.latest, failure));
    let (since, mut feeds, reporting_feed) = known
        .map_or((now, Vec::new(), None), |it| (it.since.min(now), it.feeds, it.reporting_feed));
    feeds.retain(|other| *other != feed);
    let and_earlier = if was_down { Vec::new() } else { feeds.clone() };
    feeds.push(feed);
    let reporting_feed = reporting_feed.or((feeds.len() >= FEEDS_FOR_OUTAGE).then(|| feeds[0]));
    health.failures = Some(HostFailures {
        latest: failure.clone(),
        since,
        latest_at: now,
        feeds,
        reporting_feed,
    });
    if reporting_feed.is_some() { OutageVerdict::Host { and_earlier } } else { OutageVerdict::Feed }
}

/// Records a successful check at a host, which ends any outage.
pub fn succeed(health: &mut HostHealth, now: Time) {
    let recent = health.recovered.filter(|end| (now - *end).abs() <= RECOVERY_PERIOD);
    *health = HostHealth { failures: None, recovered: is_down(health).then_some(now).or(recent) };
}

fn is_down(health: &HostHealth) -> bool {
    health.failures.as_ref().is_some_and(|failures| failures.reporting_feed.is_some())
}

/// Returns the host's outage as `feed` sees it, or `None` if the host is not down. The longer the
/// outage has lasted, the more seldom the host is probed, from every 20 minutes to every 12 hours.
pub fn outage(failures: &HostFailures, feed: Option<FeedId>, now: Time) -> Option<Outage> {
    let lasted = failures.latest_at - failures.since;
    let between_probes = match lasted {
        _ if lasted < HOUR * 2 => MINUTE * 20,
        _ if lasted < DAY => MINUTE * 55,
        _ if lasted < DAY * 3 => HOUR * 3,
        _ => HOUR * 12,
    };
    let is_from_the_future = failures.latest_at > now + MINUTE * 5;
    Some(Outage {
        failure: failures.latest.clone(),
        lasted,
        next_probe: if is_from_the_future { now } else { failures.latest_at + between_probes },
        is_reporting_feed: Some(failures.reporting_feed?) == feed,
    })
}

/// Says whether a host's outage could cause the failure. It cannot if the failure is plainly about
/// one address, or about this computer.
fn may_be_host_failure(failure: &Failure) -> bool {
    match failure {
        Failure::Status { code } => matches!(code, 400 | 403 | 404 | 500..=510 | 512..),
        Failure::Unresolved { .. }
        | Failure::Unreachable { .. }
        | Failure::Tls { .. }
        | Failure::Certificate { .. }
        | Failure::NoTls { .. }
        | Failure::Timeout
        | Failure::Broken { .. }
        | Failure::Challenge { .. }
        | Failure::NotAFeed { .. } => true,
        _ => false,
    }
}

fn are_alike(one: &Failure, other: &Failure) -> bool {
    let class = |failure: &Failure| failure.status().map(|code| code.min(500));
    discriminant(one) == discriminant(other) && class(one) == class(other)
}
