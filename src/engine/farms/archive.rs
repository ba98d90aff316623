//! Fetches a feed's history from a farm that allows it.

use url::Url;

use super::Farms;
use crate::{
    engine::{
        error::{Error, Result},
        ingest::{self, ArchivedEntries},
        rows::subscribed_feed,
        runtime::Lock,
    },
    exchange,
    fetch::{HttpRequest, RequestKind, ResponseBody},
    model::{Failure, FeedId, address_key, normalized_title},
    parse::html_to_text,
    store::{Arrivals, Db, read_archive},
};

/// The addresses at which a farm offers a feed's archive and its media.
pub struct ArchiveOffer {
    farm: Url,
    name: String,
    archive: Url,
    media: Option<Url>,
}

/// Returns the offer of the first followed farm that lists the feed and allows the transfer.
pub fn offer(db: Db<'_>, feed: FeedId) -> Result<ArchiveOffer> {
    let feed = subscribed_feed(db, feed)?;
    // A farm goes on listing a feed at the address that it had when the farm took it in.
    let mut addresses = db.addresses_moved_from(feed.id)?;
    addresses.extend([&feed.url].into_iter().chain(&feed.sharing.former_urls).map(address_key));
    let mut refusal = Error::NoFarmListsFeed;
    for farm in db.followed_farms()? {
        let mut entries = db.farm_entries(farm.id)?.into_iter();
        let Some(entry) = entries.find(|entry| addresses.contains(&address_key(&entry.url))) else {
            continue;
        };
        let key = entry.key.unwrap_or_default();
        let list = farm.answered_at.as_ref().unwrap_or(&farm.url);
        if farm.db_transfer
            && let Some(archive) = exchange::archive_url(list, &key)
        {
            let media = if farm.media_transfer { exchange::media_url(list, &key) } else { None };
            return Ok(ArchiveOffer { farm: farm.url, name: farm.name, archive, media });
        }
        refusal = Error::FarmRefuses { name: farm.name };
    }
    Err(refusal)
}

impl Farms {
    /// Downloads and stores the feed's archive, and returns how many articles were new.
    /// `on_progress` takes the bytes received and expected.
    pub async fn fetch_archive(
        &self,
        feed: FeedId,
        on_progress: impl FnMut(u64, Option<u64>) + Send + 'static,
    ) -> Result<usize> {
        let offer = self.runtime.read(move |db| offer(db, feed)).await?;
        // The feed is locked, because a check in between would add articles that the comparison has
        // not seen.
        let _lock = self.runtime.profile().lock(Lock::Feed(feed)).await?;
        let request = HttpRequest {
            named_by: Some(offer.farm.clone()),
            on_progress: Some(Box::new(on_progress)),
            ..HttpRequest::new(offer.archive.clone(), RequestKind::Archive)
        };
        let response = self.runtime.fetcher().get(request).await.result;
        let content =
            response.and_then(|response| response.content.ok_or(Failure::Status { code: 304 }));
        let content = content.map_err(|failure| match failure {
            // An autoblog makes its database when somebody first visits it.
            Failure::Status { code: 404 } => Error::NoArchiveYet { name: offer.name.clone() },
            other => Error::requesting(&offer.archive)(other),
        })?;
        let own = self.clone();
        let now = self.runtime.now();
        let arrivals =
            self.runtime.compute(move |_| own.read_archived(feed, &offer, content)).await?;
        self.runtime
            .write(move |db| {
                subscribed_feed(db, feed)?;
                ingest::store_arrivals(db, &[(feed, &arrivals)], now)?;
                Ok(arrivals.new.len())
            })
            .await
    }

    fn read_archived(
        &self,
        feed: FeedId,
        offer: &ArchiveOffer,
        content: ResponseBody,
    ) -> Result<Arrivals> {
        let temp_folder = self.runtime.profile().temp_folder()?;
        let path = temp_folder.path().join("articles.db");
        let mut file = std::fs::File::create(&path).map_err(Error::writing(&path))?;
        content.write_to(&mut file).map_err(Error::requesting(&offer.archive))?;

        let mut archived = ArchivedEntries::default();
        read_archive(&path, |mut entry| {
            entry.title = normalized_title(&html_to_text(&entry.title)).unwrap_or_default();
            entry.body.html = exchange::archived_html(&entry.body.html, offer.media.as_ref());
            archived.push(entry, self.runtime.now())
        })?;
        self.runtime.store().read(|db| archived.into_arrivals(db, feed))
    }
}
