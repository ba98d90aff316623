//! One check: read the password, claim the feed, ask the schedule again, fetch, parse, commit.

use std::panic::AssertUnwindSafe;

use chrono::TimeDelta;
use futures::FutureExt;
use url::Url;

use super::{
    Polling,
    activity::Ticket,
    commit::Finished,
    document::Update,
    offline::Contact,
    outcome::{Attempt, Checked, Held},
    round::Occasion,
};
use crate::{
    engine::{
        error::{Error, Result},
        runtime::lock,
    },
    fetch::{Kind, Login, Request},
    model::{
        Check, Circumstances, Failure, Feed, FeedId, Fetched, Outcome, PasswordTrouble, Reason,
        Step, Time, Trigger, Validators,
    },
    parse::page::error_page_words,
    schedule::{self, limits::Refusal},
};

/// A check that comes later than this after its time has waited long enough to be told of.
const NOTABLE_WAIT: TimeDelta = TimeDelta::hours(1);

struct Ready {
    feed: Feed,
    request: Request,
    /// As stored, whatever the request leaves out.
    validators: Validators,
    /// Since when the check has waited for the reader, if it has.
    waited_since: Option<Time>,
    reader_is_away: bool,
}

enum Prepared {
    Ready(Box<Ready>),
    Not(Attempt),
}

impl Polling {
    pub(super) async fn check(&self, ticket: &Ticket, occasion: Occasion) -> Result<Attempt> {
        let id = ticket.feed;
        let check = async {
            // Before the slot and the claim, since the keyring may wait for the user.
            let login = match ticket.has_login.then(|| Box::pin(self.login(id, occasion.trigger))) {
                Some(reading) => match reading.await {
                    Err(Error::Password(trouble)) => {
                        return Box::pin(self.lack_password(id, trouble)).await;
                    }
                    login => login?,
                },
                None => None,
            };
            let _slot = self.state.check_slots.acquire().await;
            // Boxed late, so that a waiting queue takes little memory.
            Box::pin(self.fetch_and_store(id, login, occasion)).await
        };
        match AssertUnwindSafe(check).catch_unwind().await {
            Ok(attempt) => attempt,
            Err(_panic) => Box::pin(self.store_panic(id)).await,
        }
    }

    /// With the address that it is for.
    async fn login(&self, id: FeedId, trigger: Trigger) -> Result<Option<(Url, Login)>> {
        let Some(feed) = self.runtime.read(move |db| Ok(db.feed(id)?)).await? else {
            return Ok(None);
        };
        if trigger == Trigger::Now {
            self.state.secrets.allow_prompt();
        }
        Ok(self.state.secrets.login(&feed).await?.map(|login| (feed.url, login)))
    }

    /// Sends nothing, since the server would only refuse and get the blame.
    async fn lack_password(&self, id: FeedId, trouble: PasswordTrouble) -> Result<Attempt> {
        let now = self.runtime.now();
        self.runtime
            .write(move |db| {
                let Some(mut feed) = db.feed(id)? else { return Ok(Attempt::Dropped) };
                if feed.polling.password_trouble.replace((trouble, now)).is_none() {
                    tracing::warn!(feed = id.0, ?trouble, "the password cannot be read");
                }
                db.set_polling(id, &feed.polling)?;
                let step = Step { reason: Reason::Password(trouble), until: None };
                Ok(Attempt::Held(Held { id, title: feed.title, step }))
            })
            .await
    }

    /// As a failure of that one feed, whose back-off keeps the panic from recurring at once.
    async fn store_panic(&self, id: FeedId) -> Result<Attempt> {
        let claim = self.runtime.profile().claim(&format!("feed-{id}")).await?;
        let Some(feed) = self.runtime.read(move |db| Ok(db.feed(id)?)).await? else {
            return Ok(Attempt::Dropped);
        };
        let outcome = Outcome::Failed(Failure::Internal);
        let check = Check { at: self.runtime.now(), millis: 0, unconditional: false, outcome };
        let finished = Finished::new(&feed, check, None, Contact::Unclear);
        let checked = summary(feed, &finished);
        self.state.commits.store(finished, claim).await.map(|()| Attempt::Checked(checked))
    }

    async fn fetch_and_store(
        &self,
        id: FeedId,
        login: Option<(Url, Login)>,
        occasion: Occasion,
    ) -> Result<Attempt> {
        let claim = self.runtime.profile().claim(&format!("feed-{id}")).await?;
        // Another process may have made this check while it was queued.
        let Ready { feed, request, validators, waited_since, reader_is_away } =
            match self.prepare(id, login.clone(), occasion).await? {
                Prepared::Ready(ready) => *ready,
                Prepared::Not(attempt) => return Ok(attempt),
            };
        let unconditional = request.validators == Validators::default();
        let (started, sent_login) = (self.runtime.clock().exact(), request.login.clone());
        let answer = self.runtime.fetcher().get(request).await;
        let (outcome, update) = match (answer.result, answer.refusal) {
            (Err(failure @ Failure::HostHeld { until, .. }), _) => {
                // Its own host may have stopped it before any request, since it was prepared.
                if let Prepared::Not(attempt) = self.prepare(id, login, occasion).await? {
                    return Ok(attempt);
                }
                (Outcome::Refused { failure, until, after_success: false }, None)
            }
            (Err(failure), Some(Refusal { until, after_success })) => {
                (Outcome::Refused { failure, until, after_success }, None)
            }
            // A stuck server says so even to the one request that has no validators.
            (Err(Failure::Status { code: 304 }), _) if feed.polling.last_success.is_some() => {
                (Outcome::NotModified { cache: feed.polling.cache.clone() }, None)
            }
            (Err(failure), _) => (Outcome::Failed(failure), None),
            (Ok(response), _) if response.content.is_none() => {
                let update = Update::of_304(&feed, &response, &validators);
                (Outcome::NotModified { cache: response.cache }, update)
            }
            (Ok(response), _) => {
                let repeats_etag = !unconditional
                    && validators.etag.is_some()
                    && response.validators.etag == validators.etag
                    && response.validators.last_modified.is_some();
                match self.read_document(&feed, response, sent_login).await? {
                    Ok((fetched, update)) => {
                        (Outcome::Fetched(Fetched { repeats_etag, ..fetched }), Some(update))
                    }
                    Err(failure) => (Outcome::Failed(failure), None),
                }
            }
        };
        let contact = self.contact(outcome.failure(), answer.left_host, started);
        let servers_words = match answer.error_page {
            Some(page) => {
                let read = move |_: &_| error_page_words(&page.bytes, page.charset.as_deref());
                self.runtime.compute(read).await
            }
            None => None,
        };
        let check = Check { at: self.runtime.now(), millis: answer.millis, unconditional, outcome };
        let finished = Finished {
            waited_since,
            reader_is_away,
            servers_words,
            ..Finished::new(&feed, check, update, contact)
        };
        let checked = summary(feed, &finished);
        self.state.commits.store(finished, claim).await.map(|()| Attempt::Checked(checked))
    }

    async fn prepare(
        &self,
        id: FeedId,
        login: Option<(Url, Login)>,
        occasion: Occasion,
    ) -> Result<Prepared> {
        let (_slot, own) = (self.state.read_slots.acquire().await, self.clone());
        self.runtime
            .read(move |db| {
                let Some(feed) = db.feed(id)? else { return Ok(Prepared::Not(Attempt::Dropped)) };
                let situation = own.runtime.situation_at(db, &feed.url)?;
                let offline_until = situation.offline_until.filter(|_| !occasion.is_probe);
                let circumstances = Circumstances { offline_until, ..situation.of(&feed) };
                if let Err(step) =
                    schedule::permit(occasion.trigger, &feed.polling, &circumstances, situation.now)
                {
                    return Ok(Prepared::Not(Attempt::Held(Held { id, title: feed.title, step })));
                }
                let reader_is_away =
                    circumstances.reader_is_away && occasion.trigger == Trigger::Watching;
                let waited_since = occasion.away_since.zip(feed.polling.last_check).filter(|_| {
                    let attended = Circumstances { reader_is_away: false, ..circumstances };
                    let due = schedule::decide(&feed.polling, &attended, situation.now).next_check;
                    due.is_some_and(|due| situation.now - due > NOTABLE_WAIT)
                });
                let waited_since = waited_since.map(|(since, last)| since.max(last));
                let mut request = Request::new(feed.url.clone(), Kind::Feed);
                request.login = login.filter(|(url, _)| *url == feed.url).map(|(_, login)| login);
                if request.login.is_some() != feed.login.is_some() {
                    return Ok(Prepared::Not(Attempt::Dropped));
                }
                let validators = db.validators(id)?;
                if schedule::wants_validators(&feed.polling, situation.now) {
                    request.validators = validators.clone();
                    request.validators.etag.take_if(|_| {
                        feed.polling.ignores_etag && validators.last_modified.is_some()
                    });
                }
                request.blame = feed.polling.refusals.map(|refusals| refusals.blame);
                request.cache.clone_from(&feed.polling.cache);
                request.named_by.clone_from(&feed.listed_by);
                // Another process may have changed it during a long round.
                own.runtime.fetcher().set_proxy(situation.settings.proxy);
                request.on_start = Some(Box::new(move || {
                    lock(&own.state.activity)
                        .queued
                        .entry(id)
                        .and_modify(|started| *started = true);
                }));
                Ok(Prepared::Ready(Box::new(Ready {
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

fn summary(feed: Feed, finished: &Finished) -> Checked {
    let arrivals = finished.update.iter().flat_map(|update| &update.arrivals.new);
    let unread = arrivals.clone().filter(|new| !new.marks.read).count() as u32;
    let failure = finished.check.outcome.failure().cloned();
    if let Some(failure) = failure.as_ref().filter(|failure| !failure.may_be_offline()) {
        tracing::warn!(feed = feed.id.0, host = feed.url.host_str(), "check failed: {failure}");
    }
    Checked {
        id: feed.id,
        title: feed.title,
        new: arrivals.count() as u32,
        to_announce: if feed.options.notify { unread } else { 0 },
        failure,
    }
}
