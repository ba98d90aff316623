//! From a feed's answer to what must be stored, by way of the new address that it announces and
//! of its older pages if it has overflowed.

use url::Url;

use super::{
    Polling,
    document::{Document, Update, storable_move},
};
use crate::{
    engine::{download::Download, error::Result},
    fetch::{Kind, Login, Request, Response, login_may_follow},
    model::{AnnouncedMove, Failure, Feed, Fetched, address_key},
    schedule,
};

const MOST_OLDER_PAGES: usize = 5;

fn parse(Response { url, cache, content, .. }: Response) -> std::result::Result<Document, Failure> {
    Document::parse(&Download::of(content)?, &url, cache)
}

/// What a document changes, unless it is no feed.
type Reading = std::result::Result<(Fetched, Update), Failure>;

impl Polling {
    pub(super) async fn read_document(
        &self,
        feed: &Feed,
        response: Response,
        login: Option<Login>,
    ) -> Result<Reading> {
        let mut moved_to = storable_move(feed, response.moved_to.clone());
        let (own, has_moved) = (feed.clone(), moved_to.is_some());
        let first_page = self.runtime.compute(move |runtime| {
            let document = match parse(response) {
                Ok(document) => document.at_new_address(has_moved),
                Err(failure) => return Ok(Err(failure)),
            };
            let now = runtime.now();
            let home = document
                .announced_move(&own)
                .filter(|_| schedule::may_try_move(&own.polling, now))
                .cloned();
            // Comparing uses it up, and only an overflowing feed needs it again.
            let spare = document.may_have_overflowed(&own, now).then(|| document.clone());
            let (fetched, update) = runtime.store().read(|db| document.compare(db, &own, now))?;
            Result::Ok(Ok((
                home,
                spare.filter(|_| fetched.missed_until.is_some()),
                fetched,
                update,
            )))
        });
        let (home, overflowed, mut fetched, mut update) = match first_page.await? {
            Ok(read) => read,
            Err(failure) => return Ok(Err(failure)),
        };
        let was_tried = home.is_some();
        if let Some((url, document)) = self.read_new_home(feed, home, login.as_ref()).await {
            (fetched, update) = self.compare(feed, document).await?;
            moved_to = Some(url);
        } else {
            if let Some(document) = overflowed {
                (fetched, update) = self
                    .compare(feed, self.fill_hole(feed, document, login.as_ref()).await)
                    .await?;
            }
            if was_tried {
                fetched.announced_move = Some(AnnouncedMove::Failed);
            }
        }
        Ok(Ok((fetched, Update { moved_to, ..update })))
    }

    /// `None` unless it proves to be a feed that does not lead back.
    async fn read_new_home(
        &self,
        feed: &Feed,
        home: Option<Url>,
        login: Option<&Login>,
    ) -> Option<(Url, Document)> {
        let home = storable_move(feed, home)?;
        let response = self.follow(feed, home.clone(), login).await.ok()?;
        let leads_back = |url: &Url| address_key(url) == address_key(&feed.url);
        let home = storable_move(feed, response.moved_to.clone().or(Some(home)))?;
        let is_back = leads_back(&response.url);
        let document = self.runtime.compute(|_| parse(response)).await.ok()?;
        let is_back = is_back || document.parsed.moved_to.as_ref().is_some_and(leads_back);
        (!is_back).then_some((home, document.at_new_address(true)))
    }

    /// Requests an address that the feed names.
    async fn follow(
        &self,
        feed: &Feed,
        url: Url,
        login: Option<&Login>,
    ) -> std::result::Result<Response, Failure> {
        let request = Request {
            login: login.filter(|_| login_may_follow(&feed.url, &url)).cloned(),
            named_by: Some(feed.url.clone()),
            ..Request::new(url, Kind::Feed)
        };
        self.runtime.fetcher().get(request).await.result
    }

    async fn compare(&self, feed: &Feed, document: Document) -> Result<(Fetched, Update)> {
        let feed = feed.clone();
        self.runtime
            .compute(move |own| own.store().read(|db| document.compare(db, &feed, own.now())))
            .await
    }

    /// A page that fails only leaves the hole as it is.
    async fn fill_hole(
        &self,
        feed: &Feed,
        mut document: Document,
        login: Option<&Login>,
    ) -> Document {
        let mut asked: Vec<Url> = vec![feed.url.clone()];
        while asked.len() <= MOST_OLDER_PAGES
            && let Some(url) = document.parsed.older.take().filter(|url| !asked.contains(url))
        {
            asked.push(url.clone());
            let answer = self.follow(feed, url, login).await;
            if let Ok(page) = self.runtime.compute(|_| parse(answer?)).await {
                document.extend(page, &feed.polling);
            }
        }
        document
    }
}
