//! Builds the JSON that scripts rely on. Fields may be added, but never renamed or removed.

use chrono::SecondsFormat;
use serde_json::{Value, json};

use crate::{
    engine::{AccountStatus, Explanation, FarmStatus, FeedStatus, Overview},
    i18n::{Describe, farm_reason, schedule},
    model::{AccountKind, Article, Decision, PastCheck, Reason, Rule, RuleId, SharingReason, Time},
    parse::page,
};

fn time(time: Time) -> String {
    time.to_rfc3339_opts(SecondsFormat::Secs, true)
}

fn coded(code: &str, text: &str) -> Value {
    json!({ "code": code, "text": text })
}

pub fn feed(FeedStatus { feed, decision, unread, .. }: &FeedStatus) -> Value {
    let Decision { reason, warning, .. } = decision;
    let account =
        if let Reason::Server(on_server) = reason { Some(&on_server.account) } else { None };
    let report = account
        .and(feed.account_link.as_ref())
        .and_then(|link| link.server_copy.as_ref()?.report.as_ref());
    let servers_error =
        report.filter(|report| report.failures > 0).map(|report| report.error.clone());
    let sharing = feed.sharing_reason();
    json!({
        "id": feed.id,
        "title": feed.title,
        "feed_url": feed.url,
        "site_url": feed.site_url,
        "folder": (!feed.folder.is_top()).then(|| feed.folder.to_string()),
        "unread": unread,
        "state": decision.standing.code(),
        "failures": report.map_or(feed.polling.failures, |report| report.failures),
        "last_error": servers_error.or(feed.polling.last_failure.as_ref().map(Describe::describe)),
        "last_check": feed.polling.last_check.map(time),
        "newest_article": feed.polling.newest_article().map(time),
        "next_check": decision.next_check.map(time),
        "reason": coded(reason.code(), &reason.describe()),
        "attention": warning.as_ref().map(|trouble| coded(trouble.code(), &trouble.describe())),
        "pace": feed.options.pace,
        "ignore_hints": feed.options.ignore_hints,
        "private": matches!(
            feed.privacy_reason(),
            SharingReason::MarkedPrivate | SharingReason::PersonalKey
        ),
        "selector": feed.options.page.as_ref().map(|page| &page.selector),
        "shared": sharing.is_shared(),
        "sharing": coded(sharing.code(), &sharing.describe()),
        "full_text": feed.options.full_text,
        "notify": feed.options.notify,
        "muted": feed.options.muted,
        "expire_days": Some(feed.options.expire_days).filter(|days| *days > 0),
        "login": feed.login.is_some(),
        "account": account,
    })
}

pub fn why(Explanation { status, history, .. }: &Explanation, now: Time) -> Value {
    let decision = &status.decision;
    let steps = decision.steps.iter().enumerate().map(|(index, step)| {
        json!({
            "code": step.reason.code(),
            "until": step.until.map(time),
            "text": step.reason.describe(),
            "deciding": index == decision.deciding,
            "publishers_words": step.reason.publishers_words(),
        })
    });
    let notes = decision.notes.iter().map(|note| coded(note.code(), &note.describe()));
    let mut object = feed(status);
    object["answer"] = schedule::answer(decision, now).into();
    object["steps"] = steps.collect();
    object["notes"] = notes.collect();
    object["history"] = history.iter().map(check).collect();
    object
}

fn check(check: &PastCheck) -> Value {
    json!({
        "at": time(check.at),
        "status": check.status,
        "new": check.new,
        "bytes": check.bytes,
        "millis": check.millis,
        "error": check.failure.as_ref().map(Describe::describe),
    })
}

pub fn article(article: &Article, text: &str) -> Value {
    let Article { headline, body, .. } = article;
    json!({
        "id": headline.id,
        "feed_id": headline.feed_id,
        "title": headline.title,
        "url": article.url,
        "author": article.author,
        "published": article.published.map(time),
        "text": text,
        "enclosures": body.enclosures,
        "picture": page::lead_picture(body),
        "categories": body.details.categories,
        "comments": body.details.comments,
        "duration": body.details.seconds,
        "read": headline.read,
        "starred": headline.starred,
        "hidden": headline.hidden,
        "hidden_by": headline.hidden_by,
        "tags": headline.tags,
        "twins": headline.twins.iter().map(|(id, _)| id).collect::<Vec<_>>(),
        "full_text": article.is_full_text,
    })
}

pub fn account(status: &AccountStatus, overview: &Overview) -> Value {
    let AccountStatus { account, next, unsent, .. } = status;
    json!({
        "id": account.id,
        "name": account.name,
        "kind": if account.api.kind() == AccountKind::Miniflux { "miniflux" } else { "greader" },
        "url": account.url,
        "user": account.user,
        "feeds": overview.feeds_synced_by(account.id).count(),
        "duplicates": overview.duplicates_in(account.id),
        "unsent": unsent,
        "stars_in_question": status.stars_in_question,
        "stars_only_here": account.state.stars_only_here,
        "failures": account.state.failures,
        "last_error": account.state.fault.as_ref().map(Describe::describe),
        "last_sync": account.state.last_success.map(time),
        "next_sync": next.at.map(time),
        "reason": coded(next.wait.code(), &next.wait.describe()),
    })
}

pub fn farm(status: &FarmStatus) -> Value {
    let FarmStatus { farm, decision, undecided } = status;
    json!({
        "id": farm.id,
        "name": farm.name,
        "url": farm.url,
        "feeds": farm.listed,
        "waiting": undecided,
        "review": farm.review,
        "archives": farm.db_transfer,
        "failures": farm.polling.failures,
        "last_error": farm.polling.last_failure.as_ref().map(Describe::describe),
        "last_check": farm.polling.last_check.map(time),
        "next_check": decision.next_check.map(time),
        "reason": coded(decision.reason.code(), &farm_reason(status)),
    })
}

pub fn rule((id, rule): &(RuleId, Rule)) -> Value {
    json!({
        "id": id,
        "feed_id": rule.feed,
        "field": rule.field,
        "contains": rule.contains,
        "whole_word": rule.whole_word,
        "action": rule.action.code(),
        "tag": rule.action.tag(),
    })
}
