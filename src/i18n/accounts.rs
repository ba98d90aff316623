//! Words the troubles and the next sync of accounts, and what their servers do with a feed.

use std::collections::BTreeSet;

use super::{Describe, format, t};
use crate::{
    engine::{
        AccountRemoval, AccountStatus, AccountSync, FeedChange, Overview, RejectedChange,
        SyncCounts, SyncOutcome,
    },
    model::{
        AccountFault, AccountKind, Decision, FeedId, LoginHint, NextSync, PasswordTrouble, Reason,
        ServerFeedState, ServerReason, SyncWait, Time,
    },
};

/// A report names at most this many feeds for one cause.
const FEEDS_NAMED: usize = 10;

impl Describe for AccountKind {
    fn describe(&self) -> String {
        match self {
            Self::GoogleReader => t!("account-kind-greader"),
            Self::Miniflux => t!("account-kind-miniflux"),
        }
    }
}

impl Describe for AccountFault {
    fn describe(&self) -> String {
        match self {
            Self::Request(failure) => failure.describe(),
            Self::NoApi => t!("account-fault-no-api"),
            Self::Redirected(to) => {
                t!("account-fault-redirected", address = to.origin().ascii_serialization())
            }
            Self::NoLongerAnswers(None) => t!("account-fault-displaced"),
            Self::NoLongerAnswers(Some(to)) => {
                t!("account-fault-now-redirected", address = to.origin().ascii_serialization())
            }
            Self::ApiOff => t!("account-fault-api-off"),
            Self::WrongLogin(LoginHint::Miniflux) => t!("account-fault-login-miniflux"),
            Self::WrongLogin(LoginHint::FreshRss) => t!("account-fault-login-freshrss"),
            Self::WrongLogin(LoginHint::Other) => t!("account-fault-login"),
            Self::WrongLogin(LoginHint::Changed) => t!("account-fault-login-changed"),
            Self::HeaderDropped => t!("account-fault-header"),
            Self::Intercepted { status } => t!("account-fault-intercepted", status = *status),
            Self::NotStored => t!("account-fault-change-not-stored"),
            Self::StarsOutOfReach => t!("account-fault-stars-out-of-reach"),
            Self::Password(PasswordTrouble::Locked) => t!("account-fault-keyring-locked"),
            Self::Password(PasswordTrouble::NoKeyring) => t!("account-fault-no-keyring"),
            Self::Password(PasswordTrouble::NotStored) => t!("account-fault-not-stored"),
            Self::Garbled => t!("account-fault-garbled"),
            Self::Refused { status, message } if message.is_empty() => {
                t!("account-fault-refused", status = *status)
            }
            Self::Refused { message, .. } => t!("account-fault-refused-saying", words = message),
        }
    }
}

impl Describe for SyncWait {
    fn describe(&self) -> String {
        match self {
            Self::Unfinished => t!("sync-wait-unfinished"),
            Self::Unsent => t!("sync-wait-unsent"),
            Self::Interval => t!("sync-wait-interval"),
            Self::Away => t!("sync-wait-away"),
            Self::Paused => t!("sync-wait-paused"),
            Self::Held => t!("sync-wait-held"),
            Self::Trouble(fault) => t!("sync-wait-trouble", cause = fault.describe()),
        }
    }
}

/// Says when an account is synced next, and why.
pub fn next_sync(NextSync { at, wait }: &NextSync, now: Time) -> String {
    let reason = wait.describe();
    match at {
        Some(at) if *at > now => {
            t!("sync-next", moment = format::moment(*at, now), reason = reason)
        }
        Some(_) => t!("sync-due", reason = reason),
        None => t!("sync-stopped", reason = reason),
    }
}

/// Says how many marks wait to be sent, if any do.
pub fn unsent(status: &AccountStatus) -> Option<String> {
    let unsent = t!("account-unsent", count = status.unsent);
    let sentence = match (status.unsent, status.refused) {
        (0, _) => return None,
        (_, 0) => unsent,
        (_, refused) => t!("account-unsent-refused", unsent = unsent, refused = refused),
    };
    Some(match in_hidden_feeds(status.in_hidden_feeds) {
        Some(detail) => t!("reason-detail", sentence = sentence, detail = detail),
        None => sentence,
    })
}

/// Says how many articles' marks wait for a hidden feed to be shown, if any do.
pub fn in_hidden_feeds(count: u32) -> Option<String> {
    (count > 0).then(|| t!("account-unsent-hidden", count = count))
}

impl Describe for RejectedChange {
    fn describe(&self) -> String {
        let title = self.title.as_str();
        let cause = self.fault.describe();
        let sentence = match self.change {
            FeedChange::Subscribe => t!("sync-not-subscribed", title = title, cause = cause),
            FeedChange::Unsubscribe => t!("sync-not-unsubscribed", title = title, cause = cause),
            FeedChange::Rename => t!("sync-not-renamed", title = title, cause = cause),
            FeedChange::File => t!("sync-not-filed", title = title, cause = cause),
        };
        if self.is_taken_back {
            t!("reason-detail", sentence = sentence, detail = t!("sync-taken-back"))
        } else {
            sentence
        }
    }
}

impl Describe for AccountSync {
    fn describe(&self) -> String {
        let SyncCounts { marks_sent: sent, marks_taken: taken, .. } = self.done;
        let new = self.done.new_articles();
        let sentence = match &self.outcome {
            SyncOutcome::InStep if self.done.has_open_matters() => {
                t!("sync-done-in-part", new = new, sent = sent, taken = taken)
            }
            SyncOutcome::InStep => t!("sync-done", new = new, sent = sent, taken = taken),
            SyncOutcome::Failed(fault) => fault.describe(),
            SyncOutcome::Waiting(next) => next_sync(next, crate::clock::now()),
        };
        t!("cli-about", name = &self.name, sentence = sentence)
    }
}

/// Returns a sentence for each unusual thing in a sync that the user should hear of.
pub fn sync_warnings(done: &SyncCounts) -> Vec<String> {
    let reinstalled = done.reinstalled.map(|lost| match lost {
        0 => t!("sync-reinstalled"),
        count => t!(
            "reason-detail",
            sentence = t!("sync-reinstalled"),
            detail = t!("sync-lost-feeds", count = count)
        ),
    });
    let question = done.has_new_question.then(|| stars_in_question(done.stars_in_question));
    let marks =
        (done.marks_refused > 0).then(|| t!("sync-marks-refused", count = done.marks_refused));
    let kept = named(&done.feeds_kept).map(|titles| t!("sync-feeds-kept", titles = titles));
    let removed =
        named(&done.feeds_removed).map(|titles| t!("sync-feeds-removed", titles = titles));
    let given_way = (done.marks_given_way > 0)
        .then(|| t!("sync-marks-given-way", count = done.marks_given_way));
    let rejections = done.rejections.iter().take(FEEDS_NAMED).map(RejectedChange::describe);
    let more = (done.rejections.len() > FEEDS_NAMED)
        .then(|| t!("sync-more-rejected", count = done.rejections.len() - FEEDS_NAMED));
    let folders = done.respelled_folders.iter().map(|(folder, name)| {
        t!("sync-folder-respelled", folder = folder.to_string(), name = name)
    });
    let losses = [reinstalled, question, kept, removed, marks, given_way];
    losses.into_iter().flatten().chain(rejections).chain(more).chain(folders).collect()
}

/// Lists the first few titles and counts the others. Returns `None` if there are none.
fn named(titles: &[String]) -> Option<String> {
    let (first, others) = titles.split_at(titles.len().min(FEEDS_NAMED));
    let first = first.join(", ");
    match (titles.len(), others.len()) {
        (0, _) => None,
        (_, 0) => Some(first),
        (_, count) => Some(format!("{first} {}", t!("stars-and-more", count = count))),
    }
}

pub fn stars_in_question(count: usize) -> String {
    t!("stars-in-question", count = count)
}

/// Says how many starred articles the server does not have, if there are any.
pub fn stars_only_here(count: u32) -> Option<String> {
    (count > 0).then(|| t!("stars-only-here", count = count))
}

/// Says what unsubscribing from these feeds does on their servers, if any of them is an account's.
pub fn unsubscribing_on_servers(overview: &Overview, feeds: &[FeedId]) -> Option<String> {
    let accounts: BTreeSet<&str> = feeds
        .iter()
        .filter_map(|id| overview.account(overview.feed(*id)?.feed.account()?))
        .map(|status| status.account.name.as_str())
        .collect();
    let names = Vec::from_iter(accounts).join(", ");
    (!names.is_empty()).then(|| t!("unsubscribing-on-server", account = names))
}

pub fn removal(
    name: &str,
    AccountRemoval { feeds, unsent }: AccountRemoval,
    has_kept_feeds: bool,
) -> String {
    let feeds = if has_kept_feeds {
        t!("account-feeds-kept", count = feeds)
    } else {
        t!("account-feeds-removed", count = feeds)
    };
    let unsent = (unsent > 0).then(|| t!("account-never-sent", count = unsent));
    [t!("account-removed", name = name), feeds]
        .into_iter()
        .chain(unsent)
        .collect::<Vec<_>>()
        .join(" ")
}

impl Describe for ServerReason {
    fn describe(&self) -> String {
        let account = self.account.as_str();
        let (sentence, last, error) = match &self.state {
            ServerFeedState::NotReported => (t!("server-untold", account = account), None, ""),
            ServerFeedState::Planned { last } => {
                (t!("server-planned", account = account), *last, "")
            }
            ServerFeedState::Queued { last } => (t!("server-queued", account = account), *last, ""),
            ServerFeedState::Failing { failures, error, last } => {
                (t!("server-failing", account = account, count = *failures), *last, error.as_str())
            }
            ServerFeedState::Stopped { failures, error, last } => {
                (t!("server-stopped", account = account, count = *failures), *last, error.as_str())
            }
            ServerFeedState::Disabled => (t!("server-disabled", account = account), None, ""),
            ServerFeedState::Joining => (t!("server-joining", account = account), None, ""),
            ServerFeedState::Hidden => (t!("server-hidden", account = account), None, ""),
            ServerFeedState::Duplicate => (t!("server-duplicate", account = account), None, ""),
            ServerFeedState::Sync(wait) => {
                (t!("server-sync", account = account, reason = wait.describe()), None, "")
            }
        };
        let last = last.map(|last| {
            t!("server-last-check", moment = format::moment(last, crate::clock::now()))
        });
        let error = (!error.is_empty()).then(|| t!("server-error", words = error));
        [sentence].into_iter().chain(last).chain(error).collect::<Vec<_>>().join(" ")
    }
}

pub(super) fn label(ServerReason { account, state }: &ServerReason) -> String {
    match state {
        ServerFeedState::NotReported | ServerFeedState::Planned { .. } => {
            t!("label-server", account = account)
        }
        ServerFeedState::Queued { .. } => t!("label-server-queued"),
        ServerFeedState::Failing { .. } => t!("label-server-failing"),
        ServerFeedState::Stopped { .. } => t!("label-server-stopped"),
        ServerFeedState::Disabled => t!("label-server-disabled"),
        ServerFeedState::Joining => t!("label-server-joining"),
        ServerFeedState::Hidden => t!("label-server-hidden"),
        ServerFeedState::Duplicate => t!("label-server-duplicate"),
        ServerFeedState::Sync(SyncWait::Paused) => t!("label-paused"),
        ServerFeedState::Sync(_) => t!("label-server-cut-off"),
    }
}

/// Says when and why a server checks a feed. The time is only the earliest, since a server's
/// scheduler wakes now and then.
pub(super) fn answer(decision: &Decision, now: Time) -> String {
    let first = Some(&decision.steps[0].reason).filter(|first| **first != decision.reason);
    let next = decision
        .next_check
        .filter(|next| *next > now)
        .map(|next| t!("server-next-check", moment = format::moment(next, now)));
    [&decision.reason]
        .into_iter()
        .chain(first)
        .map(Reason::describe)
        .chain(next)
        .collect::<Vec<_>>()
        .join(" ")
}
