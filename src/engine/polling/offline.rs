//! Tells a failure of this computer's network from a failure of a feed.

use chrono::TimeDelta;

use super::Polling;
use crate::{
    engine::{
        error::Result,
        runtime::{SchedulingContext, lock},
    },
    model::{Failure, HostHealth, Time},
    store::{Db, ProfileKey},
};

/// The computer counts as offline when this many hosts that have worked before fail with no answer
/// in between.
pub(super) const HOSTS_FOR_OFFLINE: u32 = 3;
/// The computer also counts as offline when this many hosts of any kind fail. The number is higher
/// because an imported list often names a few sites that are dead.
const UNTRIED_HOSTS_FOR_OFFLINE: u32 = 10;
/// A host that answered this shortly before a failed request shows that the network was up.
const RECENT_ANSWER: TimeDelta = TimeDelta::seconds(10);
/// The network is first probed again after this long, because a laptop's network often comes up a
/// few seconds after its lid is opened.
pub const FIRST_PROBE: TimeDelta = TimeDelta::seconds(3);
/// The user's return brings no probe sooner than this after the last one.
const BETWEEN_PROBES_ON_RETURN: TimeDelta = TimeDelta::seconds(10);
/// The failure that is stored as the cause for any login page. A network uses status 511 to say
/// that it wants a login.
const LOGIN_PAGE: Failure = Failure::Status { code: 511 };

/// The evidence that one check gives about the network.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NetworkEvidence {
    Answered,
    MaybeOffline,
    /// The proxy or the network itself has said that there is no way out.
    Blocked,
    Unclear,
}

impl Polling {
    /// Returns what a check's result says about the network. `left_host` tells that the failure
    /// came from another host, to which a redirect led.
    pub(super) fn network_evidence(
        &self,
        failure: Option<&Failure>,
        left_host: bool,
        started: Time,
    ) -> NetworkEvidence {
        let now = self.runtime.clock().exact();
        let mut activity = lock(&self.state.activity);
        let is_quiet =
            activity.last_answer.is_none_or(|at| at + RECENT_ANSWER < started || at > now);
        match failure {
            // While other hosts answer, a 511 is the site's own mistake.
            Some(failure)
                if failure.is_proxy_or_portal() && (is_quiet || failure.status().is_none()) =>
            {
                NetworkEvidence::Blocked
            }
            Some(failure) if network_could_explain(failure, left_host) => {
                if is_quiet {
                    NetworkEvidence::MaybeOffline
                } else {
                    NetworkEvidence::Unclear
                }
            }
            Some(failure) if !is_answer(failure) => NetworkEvidence::Unclear,
            _ => {
                activity.last_answer = Some(now);
                NetworkEvidence::Answered
            }
        }
    }

    /// Notes that a farm has answered. Returns whether the computer had seemed to be offline.
    pub async fn note_answer(&self) -> Result<bool> {
        lock(&self.state.activity).last_answer = Some(self.runtime.clock().exact());
        let was_offline = self.is_offline().await?;
        self.runtime.write(|db| Ok(db.note_online()?)).await?;
        Ok(was_offline)
    }

    /// Counts it as a recent answer if the computer has come online since the last round, as it does
    /// when a page or a picture arrives. Dead hosts would otherwise put it offline again at once.
    pub(super) async fn note_answer_between_rounds(&self) -> Result<()> {
        let was_offline = lock(&self.state.activity).was_offline;
        if was_offline && !self.is_offline().await? {
            let mut activity = lock(&self.state.activity);
            activity.was_offline = false;
            activity.last_answer = Some(self.runtime.clock().exact());
        }
        Ok(())
    }

    /// While the computer is offline, brings the next probe forward, because the user may have come
    /// back to another network.
    pub(super) async fn probe_on_return(&self) -> Result<()> {
        let now = self.runtime.now();
        let last_probe = lock(&self.state.activity).last_probe.filter(|at| *at <= now);
        self.probe_by(last_probe.map_or(now, |at| now.max(at + BETWEEN_PROBES_ON_RETURN))).await
    }

    /// While the computer is offline, brings the next probe forward to `wait` from now.
    pub async fn probe_within(&self, wait: TimeDelta) -> Result<()> {
        self.probe_by(self.runtime.now() + wait).await
    }

    /// While the computer is offline, brings the next probe forward to `latest`.
    pub(super) async fn probe_by(&self, latest: Time) -> Result<()> {
        if !self.is_offline().await? {
            return Ok(());
        }
        let bring_forward = move |db: Db<'_>| match db.value::<Time>(ProfileKey::OfflineUntil)? {
            Some(planned) => Ok(db.set_value(ProfileKey::OfflineUntil, &planned.min(latest))?),
            None => Ok(()),
        };
        self.runtime.write(bring_forward).await
    }

    pub(super) async fn is_offline(&self) -> Result<bool> {
        self.runtime.read(|db| Ok(db.value::<Time>(ProfileKey::OfflineUntil)?.is_some())).await
    }
}

/// Returns whether a network that is down, or that shows its login page, would cause this failure.
pub(super) fn network_could_explain(failure: &Failure, left_host: bool) -> bool {
    failure.may_be_network_fault() || left_host && is_answer(failure)
}

/// Returns whether some server has answered, though not with a feed.
fn is_answer(failure: &Failure) -> bool {
    matches!(
        failure,
        Failure::Status { .. }
            | Failure::Challenge { .. }
            | Failure::TooLarge { .. }
            | Failure::NotAFeed { .. }
            | Failure::Page { .. }
    )
}

/// Goes offline, and takes the recent failures back, if they show that the computer has been
/// offline since `since`. A login page in place of feeds that have worked is believed at once.
pub fn judge_network(db: Db<'_>, since: Time, now: Time) -> Result<()> {
    let Some(unconfirmed) = db.unconfirmed_failures()? else { return Ok(()) };
    let already_offline = db.value::<Time>(ProfileKey::OfflineUntil)?.is_some();
    let are_enough = unconfirmed.proven_hosts >= HOSTS_FOR_OFFLINE
        || unconfirmed.hosts >= UNTRIED_HOSTS_FOR_OFFLINE
        || unconfirmed.hosts >= HOSTS_FOR_OFFLINE && !db.has_any_host_worked()?;
    let is_intercepted = (db.latest_unconfirmed_failure()?)
        .is_some_and(|failure| failure.may_be_a_login_page() || is_answer(&failure));
    let is_certain = is_intercepted && unconfirmed.proven_hosts >= HOSTS_FOR_OFFLINE;
    if already_offline || is_certain || (are_enough && unconfirmed.since <= since) {
        go_offline(db, is_intercepted.then_some(&LOGIN_PAGE), now)?;
    }
    Ok(())
}

/// Records that the computer is offline. It takes back the failures since the last answer, and the
/// outages of hosts that they seemed to show.
pub fn go_offline(db: Db<'_>, cause: Option<&Failure>, now: Time) -> Result<()> {
    let first = db.unconfirmed_failures()?.map_or(now, |unconfirmed| unconfirmed.since);
    for (host, health) in db.health_of_hosts()? {
        if health.failures.as_ref().is_some_and(|it| it.since >= first) {
            db.set_host_health(&host, &HostHealth { failures: None, ..health })?;
        }
    }
    match cause {
        Some(cause) => db.set_value(ProfileKey::OfflineCause, cause)?,
        None => db.clear_value(ProfileKey::OfflineCause)?,
    }
    Ok(db.note_offline(now + SchedulingContext::BETWEEN_PROBES)?)
}
