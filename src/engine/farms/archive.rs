//! Bringing in a feed's history from a farm that allows it.

use url::Url;

use super::Farms;
use crate::{
    engine::{
        error::{Error, Result},
        polling::{Stored, list_date},
        rows::subscribed_feed,
    },
    exchange,
    fetch::{Content, Kind, Request},
    model::{Failure, FeedId, address_key, typed_title},
    parse::{Fingerprint, Match, html_to_text, match_entries},
    store::{Arrival, Arrivals, Db, Marks, Packed, read_archive},
};

pub struct Offer {
    farm: Url,
    name: String,
    archive: Url,
    media: Option<Url>,
}

/// The first followed farm that lists the feed and allows the transfer.
pub fn offer(db: Db<'_>, feed: FeedId) -> Result<Offer> {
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
        match exchange::archive_url(list, &key).filter(|_| farm.db_transfer) {
            Some(archive) => {
                let media = exchange::media_url(list, &key).filter(|_| farm.media_transfer);
                return Ok(Offer { farm: farm.url, name: farm.name, archive, media });
            }
            None => refusal = Error::FarmRefuses { name: farm.name },
        }
    }
    Err(refusal)
}

impl Farms {
    /// Returns how many articles were new. `on_progress` takes the bytes received and expected.
    pub async fn fetch_archive(
        &self,
        feed: FeedId,
        on_progress: impl FnMut(u64, Option<u64>) + Send + 'static,
    ) -> Result<usize> {
        let offer = self.runtime.read(move |db| offer(db, feed)).await?;
        // A check in between would add articles that the comparison has not seen.
        let _claim = self.runtime.profile().claim(&format!("feed-{feed}")).await?;
        let request = Request {
            named_by: Some(offer.farm.clone()),
            on_progress: Some(Box::new(on_progress)),
            ..Request::new(offer.archive.clone(), Kind::Archive)
        };
        let response = self.runtime.fetcher().get(request).await.result;
        let content =
            response.and_then(|response| response.content.ok_or(Failure::Status { code: 304 }));
        let content = content.map_err(|failure| match failure {
            // An autoblog makes its database when somebody first visits it.
            Failure::Status { code: 404 } => Error::NoArchiveYet { name: offer.name.clone() },
            other => Error::requesting(&offer.archive)(other),
        })?;
        let (own, now) = (self.clone(), self.runtime.now());
        let arrivals =
            self.runtime.compute(move |_| own.read_archived(feed, &offer, content)).await?;
        self.runtime
            .write(move |db| {
                subscribed_feed(db, feed)?;
                db.store_arrivals(&[(feed, &arrivals)], now)?;
                Ok(arrivals.new.len())
            })
            .await
    }

    fn read_archived(&self, feed: FeedId, offer: &Offer, content: Content) -> Result<Arrivals> {
        let scratch = self.runtime.profile().scratch()?;
        let path = scratch.path().join("articles.db");
        let mut file = std::fs::File::create(&path).map_err(Error::writing(&path))?;
        content.write_to(&mut file).map_err(Error::requesting(&offer.archive))?;

        let (mut prints, mut archived) = (Vec::new(), Vec::new());
        let marks = Marks { read: true, archived: true, ..Marks::default() };
        read_archive(&path, |mut entry| {
            entry.title = typed_title(&html_to_text(&entry.title)).unwrap_or_default();
            entry.body.html = exchange::archived_html(&entry.body.html, offer.media.as_ref());
            let text = html_to_text(&entry.body.html);
            let print = Fingerprint::of(&entry, &text);
            prints.push(print);
            let (date, fingerprint) =
                (list_date(&entry, self.runtime.now()), print.to_bytes().to_vec());
            let (packed, marks) = (Packed::new(entry, &text)?, marks.clone());
            archived.push(Arrival { packed, date, marks, fingerprint });
            Result::Ok(())
        })?;
        let stored = self.runtime.store().read(|db| Stored::load(db, feed))?;
        let matches = match_entries(&stored.known, &prints);
        let new = archived
            .into_iter()
            .zip(matches)
            .filter(|(_, matched)| matches!(matched, Match::New | Match::Doubtful(_)));
        let mut new: Vec<Arrival> = new.map(|(arrival, _)| arrival).collect();
        new.sort_by_key(|arrival| arrival.date);
        Ok(Arrivals { new, ..Arrivals::default() })
    }
}
