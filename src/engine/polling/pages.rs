//! From a feed's answer to what must be stored, with its older pages if it has overflowed.

use url::Url;

use super::{
    Polling,
    document::{Document, Update},
};
use crate::{
    engine::{download::Download, error::Result},
    fetch::{Kind, Login, Request, Response, login_may_follow},
    model::{Failure, Feed, Fetched, Outcome},
};

const MOST_OLDER_PAGES: usize = 5;

fn parse(Response { url, cache, content, .. }: Response) -> std::result::Result<Document, Failure> {
    Document::parse(&Download::of(content)?, &url, cache)
}

impl Polling {
    pub(super) async fn read_document(
        &self,
        feed: &Feed,
        response: Response,
        login: Option<Login>,
    ) -> Result<(Outcome, Option<Update>)> {
        // A stored address receives the password.
        let moved_to = response
            .moved_to
            .clone()
            .filter(|to| feed.login.is_none() || login_may_follow(&feed.url, to));
        let own = feed.clone();
        let first_page = self.runtime.compute(move |runtime| {
            let document = match parse(response) {
                Ok(document) => document,
                Err(failure) => return Ok(Err(failure)),
            };
            // Comparing uses it up, and only an overflowing feed needs it again.
            let spare = document.may_have_overflowed(&own, runtime.now()).then(|| document.clone());
            let (fetched, update) =
                runtime.store().read(|db| document.compare(db, &own, runtime.now()))?;
            Result::Ok(Ok((spare.filter(|_| fetched.missed_until.is_some()), fetched, update)))
        });
        let (fetched, update) = match first_page.await? {
            Ok((Some(document), ..)) => self.fill_hole(feed, document, login).await?,
            Ok((None, fetched, update)) => (fetched, update),
            Err(failure) => return Ok((Outcome::Failed(failure), None)),
        };
        Ok((Outcome::Fetched(fetched), Some(Update { moved_to, ..update })))
    }

    /// A page that fails only leaves the hole as it is.
    async fn fill_hole(
        &self,
        feed: &Feed,
        mut document: Document,
        login: Option<Login>,
    ) -> Result<(Fetched, Update)> {
        let mut asked: Vec<Url> = vec![feed.url.clone()];
        while asked.len() <= MOST_OLDER_PAGES
            && let Some(url) = document.parsed.older.take().filter(|url| !asked.contains(url))
        {
            asked.push(url.clone());
            let request = Request {
                login: login.clone().filter(|_| login_may_follow(&feed.url, &url)),
                named_by: Some(feed.url.clone()),
                ..Request::new(url, Kind::Feed)
            };
            let answer = self.runtime.fetcher().get(request).await.result;
            if let Ok(page) = self.runtime.compute(|_| parse(answer?)).await {
                document.extend(page, &feed.polling);
            }
        }
        let feed = feed.clone();
        self.runtime
            .compute(move |own| own.store().read(|db| document.compare(db, &feed, own.now())))
            .await
    }
}
