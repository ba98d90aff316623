//! Reads a feed's response, and follows it to the new address that it announces, or to its older
//! pages if articles have been missed.

use url::Url;

use super::Polling;
use crate::{
    engine::{
        download::Download,
        error::Result,
        ingest::{Document, FeedUpdate, storable_move},
    },
    fetch::{ErrorPage, HttpRequest, Login, RequestKind, Response, login_may_follow},
    model::{AnnouncedMove, Failure, Feed, FeedFault, Fetched, address_key},
    schedule,
};

/// One check fetches at most this many older pages to fill a gap.
const MOST_OLDER_PAGES: usize = 5;

/// This many bytes of a page that came in a feed's place are kept, to quote from.
const QUOTED_BYTES: usize = 256 << 10;

/// An answer that could not be read as a feed.
pub(super) struct NoFeed {
    pub failure: Failure,
    /// The start of what came in the feed's place, if that may hold a message.
    pub page: Option<ErrorPage>,
}

impl From<Failure> for NoFeed {
    fn from(failure: Failure) -> Self {
        Self { failure, page: None }
    }
}

fn parse(Response { url, cache, content, .. }: Response) -> std::result::Result<Document, NoFeed> {
    let download = Download::of(content)?;
    Document::parse(&download, &url, cache).map_err(|failure| {
        let may_hold_message = matches!(
            failure,
            Failure::NotAFeed { fault: FeedFault::WebPage | FeedFault::UnknownFormat }
        );
        let page = may_hold_message.then(|| ErrorPage {
            bytes: download.bytes[..download.bytes.len().min(QUOTED_BYTES)].to_vec(),
            charset: download.charset.clone(),
        });
        NoFeed { failure, page }
    })
}

/// The changes that a document makes, or the reason why it is not a feed.
pub(super) type DocumentResult = std::result::Result<(Fetched, FeedUpdate), NoFeed>;

impl Polling {
    pub(super) async fn read_document(
        &self,
        feed: &Feed,
        response: Response,
        login: Option<Login>,
    ) -> Result<DocumentResult> {
        let mut moved_to = storable_move(feed, response.moved_to.clone());
        let own = feed.clone();
        let has_moved = moved_to.is_some();
        let first_page = self.runtime.compute(move |runtime| {
            let document = match parse(response) {
                Ok(document) if has_moved => document.at_new_address(),
                Ok(document) => document,
                Err(no_feed) => return Ok(Err(no_feed)),
            };
            let now = runtime.now();
            let may_move = schedule::may_try_move(&own.polling, now);
            let home = if may_move { document.announced_move(&own).cloned() } else { None };
            // Comparing consumes the document, so a copy is kept for a feed that may have a gap to
            // fill.
            let spare = document.may_have_overflowed(&own, now).then(|| document.clone());
            let (fetched, update) = runtime.store().read(|db| document.compare(db, &own, now))?;
            let overflowed = if fetched.missed_until.is_some() { spare } else { None };
            Result::Ok(Ok((home, overflowed, fetched, update)))
        });
        let (home, overflowed, mut fetched, mut update) = match first_page.await? {
            Ok(read) => read,
            Err(no_feed) => return Ok(Err(no_feed)),
        };
        let was_tried = home.is_some();
        if let Some((url, document)) = self.read_new_address(feed, home, login.as_ref()).await {
            (fetched, update) = self.compare(feed, document).await?;
            moved_to = Some(url);
        } else {
            if let Some(document) = overflowed {
                let document = self.fill_gap(feed, document, login.as_ref()).await;
                (fetched, update) = self.compare(feed, document).await?;
            }
            if was_tried {
                fetched.announced_move = Some(AnnouncedMove::Failed);
            }
        }
        Ok(Ok((fetched, FeedUpdate { moved_to, ..update })))
    }

    /// Fetches the new address that a feed announces. Returns `None` unless that proves to be a
    /// feed that does not lead back to the old address.
    async fn read_new_address(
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
        (!is_back).then_some((home, document.at_new_address()))
    }

    /// Requests an address that the feed names.
    async fn follow(
        &self,
        feed: &Feed,
        url: Url,
        login: Option<&Login>,
    ) -> std::result::Result<Response, Failure> {
        let may_follow = login_may_follow(&feed.url, &url);
        let request = HttpRequest {
            login: if may_follow { login.cloned() } else { None },
            named_by: Some(feed.url.clone()),
            ..HttpRequest::new(url, RequestKind::Feed)
        };
        self.runtime.fetcher().get(request).await.result
    }

    async fn compare(&self, feed: &Feed, document: Document) -> Result<(Fetched, FeedUpdate)> {
        let feed = feed.clone();
        self.runtime
            .compute(move |own| own.store().read(|db| document.compare(db, &feed, own.now())))
            .await
    }

    /// Adds older pages to the document until they reach the known articles. A page that fails is
    /// no error, and only leaves the gap as it is.
    async fn fill_gap(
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
