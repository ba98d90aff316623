//! Makes one check: it reads the password, locks the feed, asks the schedule again, fetches, parses
//! and commits.

use std::panic::AssertUnwindSafe;

use chrono::TimeDelta;
use futures::FutureExt;
use url::Url;

use super::{
    Polling,
    activity::QueuedCheck,
    commit::FinishedCheck,
    offline::{NetworkEvidence, network_could_explain},
    outcome::{CheckResult, CheckedFeed, HeldFeed},
    pages::NoFeed,
    robots::robots_permission,
    round::RoundOptions,
};
use crate::{
    engine::{
        error::{Error, Result},
        ingest::FeedUpdate,
        runtime::{Lock, lock},
    },
    fetch::{ErrorPage, HttpRequest, Login, RequestKind},
    model::{
        Check, DecisionStep, Failure, Feed, FeedContext, FeedId, Fetched, Outcome, PasswordTrouble,
        Reason, Time, Trigger, Validators,
    },
    parse::page::{as_bot_check, error_page_message},
    schedule::{self, limits::Refusal},
};

/// A check that the user's absence has delayed by more than this is recorded as having waited.
const NOTABLE_WAIT: TimeDelta = TimeDelta::hours(1);

struct ReadyCheck {
    feed: Feed,
    request: HttpRequest,
    /// The validators as they are stored, including any that the request leaves out.
    validators: Validators,
    /// The time since which the check has waited for the user, if it has.
    waited_since: Option<Time>,
    reader_is_away: bool,
}

enum PreparedCheck {
    Ready(Box<ReadyCheck>),
    Not(CheckResult),
}

impl Polling {
    pub(super) async fn check(
        &self,
        queued: &QueuedCheck,
        options: RoundOptions,
    ) -> Result<CheckResult> {
        let id = queued.feed;
        let check = async {
            // The password is read before the slot and the lock are taken, because the keyring may
            // wait for the user.
            let login = if queued.has_login {
                match Box::pin(self.login(id, options.trigger)).await {
                    Err(Error::Password(trouble)) => {
                        return Box::pin(self.store_missing_password(id, trouble)).await;
                    }
                    login => login?,
                }
            } else {
                None
            };
            let _slot = self.state.check_slots.acquire().await;
            // The large future is boxed only now, so that a waiting queue takes little memory.
            Box::pin(self.fetch_and_store(id, login, options)).await
        };
        match AssertUnwindSafe(check).catch_unwind().await {
            Ok(attempt) => attempt,
            Err(_panic) => Box::pin(self.store_panic(id)).await,
        }
    }

    /// Returns the feed's login, with the address that the login is for.
    async fn login(&self, id: FeedId, trigger: Trigger) -> Result<Option<(Url, Login)>> {
        let Some(feed) = self.runtime.read(move |db| Ok(db.feed(id)?)).await? else {
            return Ok(None);
        };
        if trigger == Trigger::Now {
            self.state.secrets.allow_prompt();
        }
        Ok(self.state.secrets.login(&feed).await?.map(|login| (feed.url, login)))
    }

    /// Records that the feed's password cannot be read. No request is sent, because the server
    /// would only refuse it and get the blame.
    async fn store_missing_password(
        &self,
        id: FeedId,
        trouble: PasswordTrouble,
    ) -> Result<CheckResult> {
        let now = self.runtime.now();
        self.runtime
            .write(move |db| {
                let Some(mut feed) = db.feed(id)? else { return Ok(CheckResult::Dropped) };
                if feed.polling.password_trouble.replace((trouble, now)).is_none() {
                    tracing::warn!(feed = id.0, ?trouble, "the password cannot be read");
                }
                db.set_polling(id, &feed.polling)?;
                let step = DecisionStep { reason: Reason::Password(trouble), until: None };
                Ok(CheckResult::Held(HeldFeed { id, title: feed.title, step }))
            })
            .await
    }

    /// Stores a panic as a failure of that one feed, whose back-off keeps the panic from recurring
    /// at once.
    async fn store_panic(&self, id: FeedId) -> Result<CheckResult> {
        let guard = self.runtime.profile().lock(Lock::Feed(id)).await?;
        let Some(feed) = self.runtime.read(move |db| Ok(db.feed(id)?)).await? else {
            return Ok(CheckResult::Dropped);
        };
        let outcome = Outcome::Failed(Failure::Internal);
        let check = Check { at: self.runtime.now(), millis: 0, unconditional: false, outcome };
        let finished = FinishedCheck::new(&feed, check, None, NetworkEvidence::Unclear);
        let checked = summary(feed, &finished);
        self.state.commits.store(finished, guard).await.map(|()| CheckResult::Checked(checked))
    }

    async fn fetch_and_store(
        &self,
        id: FeedId,
        login: Option<(Url, Login)>,
        options: RoundOptions,
    ) -> Result<CheckResult> {
        let guard = self.runtime.profile().lock(Lock::Feed(id)).await?;
        // Another process may have made this check while it was queued.
        let ReadyCheck { feed, request, validators, waited_since, reader_is_away } =
            match self.prepare(id, login.clone(), options).await? {
                PreparedCheck::Ready(ready) => *ready,
                PreparedCheck::Not(attempt) => return Ok(attempt),
            };
        let unconditional = request.validators == Validators::default();
        let started = self.runtime.clock().exact();
        let sent_login = request.login.clone();
        let answer = self.runtime.fetcher().get(request).await;
        let mut error_page = answer.error_page;
        let mut site_search = None;
        let status = answer.result.as_ref().map_or_else(Failure::status, |got| Some(got.status));
        let (mut outcome, update) = match (answer.result, answer.refusal) {
            (Err(failure @ Failure::HostHeld { until, .. }), _) => {
                // The feed's own host may have been put on hold since the check was prepared, and
                // then no request was made.
                if let PreparedCheck::Not(attempt) = self.prepare(id, login, options).await? {
                    return Ok(attempt);
                }
                (Outcome::Refused { failure, until, after_success: false }, None)
            }
            (Err(failure), Some(Refusal { until, after_success })) => {
                (Outcome::Refused { failure, until, after_success }, None)
            }
            // A stuck server answers 304 even to the occasional request that has no validators.
            (Err(Failure::Status { code: 304 }), _) if feed.polling.last_success.is_some() => {
                (Outcome::NotModified { cache: feed.polling.cache.clone() }, None)
            }
            (Err(failure), _) => (Outcome::Failed(failure), None),
            (Ok(response), _) if response.content.is_none() => {
                let update = FeedUpdate::of_304(&feed, &response, &validators);
                (Outcome::NotModified { cache: response.cache }, update)
            }
            (Ok(response), _) => {
                let repeats_etag = !unconditional
                    && validators.etag.is_some()
                    && response.validators.etag == validators.etag
                    && response.validators.last_modified.is_some();
                let read = match &feed.options.page {
                    Some(followed) => {
                        let (read, search) = self.read_page(&feed, followed, response).await?;
                        site_search = Some(search);
                        read
                    }
                    None => self.read_document(&feed, response, sent_login).await?,
                };
                match read {
                    Ok((fetched, update)) => {
                        (Outcome::Fetched(Fetched { repeats_etag, ..fetched }), Some(update))
                    }
                    Err(NoFeed { failure, page }) => {
                        error_page = page;
                        (Outcome::Failed(failure), None)
                    }
                }
            }
        };
        let server_message = match error_page.zip(status) {
            Some((page, status)) => self.read_error_page(page, status, &mut outcome).await,
            None => None,
        };
        let network_evidence = self.network_evidence(outcome.failure(), answer.left_host, started);
        let may_retry = self.is_watched()
            && matches!(&outcome, Outcome::Failed(failure) if network_could_explain(failure, answer.left_host));
        let check = Check { at: self.runtime.now(), millis: answer.millis, unconditional, outcome };
        let finished = FinishedCheck {
            may_retry,
            waited_since,
            reader_is_away,
            server_message,
            site_search,
            ..FinishedCheck::new(&feed, check, update, network_evidence)
        };
        let checked = summary(feed, &finished);
        self.state.commits.store(finished, guard).await.map(|()| CheckResult::Checked(checked))
    }

    /// Returns the message on the page that came in place of the feed. If that page is a bot check,
    /// the outcome's failure becomes one.
    async fn read_error_page(
        &self,
        page: ErrorPage,
        status: u16,
        outcome: &mut Outcome,
    ) -> Option<String> {
        let (Outcome::Failed(failure) | Outcome::Refused { failure, .. }) = outcome else {
            return None;
        };
        let stated = failure.clone();
        let read = move |_: &_| {
            let charset = page.charset.as_deref();
            let check = as_bot_check(&stated, status, &page.bytes, charset);
            (check.unwrap_or(stated), error_page_message(&page.bytes, charset))
        };
        let (named, message) = self.runtime.compute(read).await;
        *failure = named;
        message
    }

    async fn prepare(
        &self,
        id: FeedId,
        login: Option<(Url, Login)>,
        options: RoundOptions,
    ) -> Result<PreparedCheck> {
        let _slot = self.state.read_slots.acquire().await;
        let own = self.clone();
        self.runtime
            .read(move |db| {
                let Some(feed) = db.feed(id)? else {
                    return Ok(PreparedCheck::Not(CheckResult::Dropped));
                };
                let context = own.runtime.scheduling_context_at(db, &feed.url)?;
                let offline_until = if options.is_probe { None } else { context.offline_until };
                let feed_context = FeedContext { offline_until, ..context.for_feed(&feed) };
                if let Err(step) =
                    schedule::permit(options.trigger, &feed.polling, &feed_context, context.now)
                {
                    return Ok(PreparedCheck::Not(CheckResult::Held(HeldFeed {
                        id,
                        title: feed.title,
                        step,
                    })));
                }
                let reader_is_away =
                    feed_context.reader_is_away && options.trigger == Trigger::Watching;
                let is_overdue = || {
                    let attended = FeedContext { reader_is_away: false, ..feed_context };
                    let due = schedule::decide(&feed.polling, &attended, context.now).next_check;
                    due.is_some_and(|due| context.now - due > NOTABLE_WAIT)
                };
                let waited_since = if let Some(since) = options.away_since
                    && let Some(last_check) = feed.polling.last_check
                    && is_overdue()
                {
                    Some(since.max(last_check))
                } else {
                    None
                };
                let mut request = HttpRequest::new(feed.url.clone(), RequestKind::Feed);
                request.login = login.filter(|(url, _)| *url == feed.url).map(|(_, login)| login);
                if request.login.is_some() != feed.login.is_some() {
                    return Ok(PreparedCheck::Not(CheckResult::Dropped));
                }
                let validators = db.validators(id)?;
                if schedule::wants_validators(&feed.polling, context.now) {
                    request.validators = validators.clone();
                    if feed.polling.ignores_etag && validators.last_modified.is_some() {
                        request.validators.etag = None;
                    }
                }
                request.blame = feed.polling.refusals.map(|refusals| refusals.blame);
                request.cache.clone_from(&feed.polling.cache);
                request.named_by.clone_from(&feed.listed_by);
                if feed.is_page() {
                    let named_by = feed.listed_by.as_ref().unwrap_or(&feed.url);
                    request.permission = Some(robots_permission(&own.runtime, named_by.clone()));
                }
                // Another process may have changed the proxy during a long round.
                own.runtime.fetcher().set_proxy(context.settings.proxy);
                request.on_start = Some(Box::new(move || {
                    lock(&own.state.activity)
                        .queued
                        .entry(id)
                        .and_modify(|started| *started = true);
                }));
                Ok(PreparedCheck::Ready(Box::new(ReadyCheck {
                    feed,
                    request,
                    validators,
                    waited_since,
                    reader_is_away,
                })))
            })
            .await
    }
}

fn summary(feed: Feed, finished: &FinishedCheck) -> CheckedFeed {
    let arrivals = finished.update.iter().flat_map(|update| &update.arrivals.new);
    let unread = arrivals.clone().filter(|new| !new.marks.read).count() as u32;
    let failure = finished.check.outcome.failure().cloned();
    if let Some(failure) = failure.as_ref().filter(|failure| !failure.may_be_offline()) {
        tracing::warn!(feed = feed.id.0, host = feed.url.host_str(), "check failed: {failure}");
    }
    CheckedFeed {
        id: feed.id,
        title: feed.title,
        new: arrivals.count() as u32,
        to_announce: if feed.options.notify { unread } else { 0 },
        failure,
    }
}
