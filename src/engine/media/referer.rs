//! Asks once more, with a `Referer`, for a picture that its host refuses without one.

use url::Url;

use super::{
    Media,
    resources::{FetchedResource, download},
};
use crate::{
    engine::rows::stored_article,
    fetch::{HttpRequest, RequestKind, is_private_literal},
    model::{ArticleId, Failure, Feed, SharingReason},
};

const REFUSED: Failure = Failure::Status { code: 403 };

impl Media {
    /// Requests a picture of `article`, whose feed is at `source`.
    ///
    /// A record for the picture's host and the feed says what came of the last second try. After a
    /// success the `Referer` is sent at once, and after a refusal the second tries back off, so that
    /// neither kind of host gets every request twice.
    pub(super) async fn download_picture(
        &self,
        article: ArticleId,
        url: &Url,
        source: &Url,
        kind: RequestKind,
    ) -> Result<Option<FetchedResource>, Failure> {
        let plain = || HttpRequest {
            named_by: Some(source.clone()),
            ..HttpRequest::new(url.clone(), kind)
        };
        let referred =
            async || HttpRequest { referer: self.referer(article, url).await, ..plain() };
        let name = format!("referer for {} from {source}", url.origin().ascii_serialization());
        let host = self.tracked_resource(&name).await;
        if host.has_succeeded() {
            let result = download(&self.runtime, referred().await).await;
            if result.as_ref().err() == Some(&REFUSED) {
                host.forget().await;
            }
            return result;
        }
        let result = download(&self.runtime, plain()).await;
        if result.as_ref().err() != Some(&REFUSED) {
            return result;
        }
        // An article's pictures are refused together, and the first one finds out for them all.
        let turn = self.second_try.lock().await;
        let mut host = self.tracked_resource(&name).await;
        if host.has_succeeded() {
            drop(turn);
            return download(&self.runtime, referred().await).await;
        }
        if host.is_backing_off() {
            return result;
        }
        let result = download(&self.runtime, referred().await).await;
        match &result {
            Ok(_) => host.note_success(),
            Err(failure) if *failure == REFUSED => host.note_failure(failure),
            Err(_) => return result,
        }
        host.save().await;
        result
    }

    async fn referer(&self, article: ArticleId, picture: &Url) -> Option<Url> {
        let stored = self.runtime.read(move |db| {
            let article = stored_article(db, article)?;
            Ok((article.url, db.source(article.headline.feed_id)?))
        });
        let (link, feed) = stored.await.ok()?;
        let feed = feed.filter(|feed| may_be_named_to(feed, picture));
        let site = feed.and_then(|feed| link.or(feed.site_url));
        Some(site.unwrap_or_else(|| picture.clone()))
    }
}

/// Says whether the picture's host may learn the site of the feed's articles. If not, it is given
/// its own name, which tells it nothing.
fn may_be_named_to(feed: &Feed, picture: &Url) -> bool {
    match feed.sharing_reason() {
        SharingReason::InsideNetwork => {
            is_private_literal(picture) && feed.login.is_none() && feed.secret_keys().is_empty()
        }
        reason => reason.is_shared(),
    }
}
