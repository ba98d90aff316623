//! Browsing and following farms.

use std::sync::Arc;

use url::Url;

use super::{
    Engine, Error, FarmSync, ListPreview, Result, SyncResult,
    address::Typed,
    farm_sync::{record, resting_until, take_list},
    lists::{Found, Remote},
};
use crate::{
    exchange::{List, ListFault, ListFormat},
    model::{Farm, FarmId, Folder, ListedFeed},
    store::Db,
};

/// `farm.example/blogs` for `https://www.farm.example/blogs/index.php?export`.
fn name_of(url: &Url) -> String {
    let place = &url[url::Position::BeforeHost..url::Position::AfterPath];
    let place = place.strip_prefix("www.").unwrap_or(place);
    place.trim_end_matches("index.php").trim_end_matches('/').to_owned()
}

pub(super) fn existing(db: Db<'_>, id: FarmId) -> Result<Farm> {
    db.farm(id)?.ok_or(Error::NoSuchFarm)
}

fn stored_preview(db: Db<'_>, farm: &Farm, feeds: Vec<ListedFeed>) -> Result<ListPreview> {
    let Farm { db_transfer, media_transfer, .. } = *farm;
    let list = List {
        format: ListFormat::Xsaf3,
        feeds,
        rejected: Vec::new(),
        db_transfer,
        media_transfer,
    };
    let mut preview = ListPreview::new(db, list, Some(farm.url.clone()))?;
    preview.farm = Some(farm.id);
    Ok(preview)
}

impl Engine {
    /// The list of the farm at a typed address: its `?export`, its home page or a hosted file.
    /// A farm that is followed, or was asked within two hours, is answered from the stored list.
    pub async fn browse_farm(&self, address: &str) -> Result<Arc<ListPreview>> {
        let mut typed = Typed::parse(address)?;
        typed.login = None;
        for _page_then_list in 0..2 {
            let url = typed.url.clone();
            let known = self.survey(move |_, db, situation| {
                Ok(find(db, &url)?
                    .filter(|farm| farm.followed || resting_until(farm, situation.now).is_some()))
            });
            if let Some(farm) = known.await? {
                return self.farm_list(farm.id).await;
            }
            match self.fetch_list(typed).await? {
                Found::List(remote) => return self.remember_farm(*remote).await,
                Found::Page(export) => typed = export.into(),
            }
        }
        Err(ListFault::WebPage.into())
    }

    async fn remember_farm(
        &self,
        Remote { list, url, validators }: Remote,
    ) -> Result<Arc<ListPreview>> {
        self.write(move |db| {
            let mut farm = db.ensure_farm(&url, &name_of(&url))?;
            let rejected = ListPreview::new(db, list.clone(), Some(url))?.list.rejected;
            let outcome = take_list(db, &mut farm, list, validators)?;
            record(db, &mut farm, outcome)?;
            let mut preview = stored_preview(db, &farm, db.farm_entries(farm.id)?)?;
            preview.list.rejected = rejected;
            Ok(Arc::new(preview))
        })
        .await
    }

    /// The list that the farm sent last. Makes no request.
    pub async fn farm_list(&self, id: FarmId) -> Result<Arc<ListPreview>> {
        self.read(move |db| {
            stored_preview(db, &existing(db, id)?, db.farm_entries(id)?).map(Arc::new)
        })
        .await
    }

    /// The stored list at this address, to import, if it is a followed farm's that may not be asked.
    pub(super) async fn resting_farm_list(&self, url: Url) -> Result<Option<Arc<ListPreview>>> {
        self.survey(move |_, db, situation| {
            let rests = |farm: &Farm| farm.followed && resting_until(farm, situation.now).is_some();
            let Some(farm) = db.farm_at(&url)?.filter(rests) else { return Ok(None) };
            let mut preview = stored_preview(db, &farm, db.farm_entries(farm.id)?)?;
            preview.farm = None;
            Ok(Some(Arc::new(preview)))
        })
        .await
    }

    /// The entries that wait for the user's review.
    pub async fn farm_news(&self, id: FarmId) -> Result<Arc<ListPreview>> {
        self.read(move |db| {
            stored_preview(db, &existing(db, id)?, db.undecided_entries(id)?).map(Arc::new)
        })
        .await
    }

    /// Follows a farm that has been browsed. Unless `review`, its feeds are subscribed at once.
    pub async fn follow(&self, id: FarmId, review: bool) -> Result<FarmSync> {
        let engine = self.clone();
        self.reorganise(move |db| {
            let farm = existing(db, id)?;
            if farm.followed && farm.review == review {
                return Err(Error::AlreadyFollowed { name: farm.name });
            }
            let farm = Farm { followed: true, review, ..farm };
            db.update_farm(&farm)?;
            let added = engine.subscribe_news(db, &farm)?;
            Ok(FarmSync { name: farm.name, result: SyncResult::Synced { added } })
        })
        .await
    }

    /// Subscribes to the chosen entries of a farm's list, and declines the rest so that no sync
    /// brings them. `follow` also follows the farm, with or without review.
    pub async fn pick_from_farm(
        &self,
        preview: Arc<ListPreview>,
        chosen: Vec<usize>,
        follow: Option<bool>,
    ) -> Result<usize> {
        let engine = self.clone();
        self.reorganise(move |db| {
            let farm = existing(db, preview.farm.ok_or(Error::NoSuchFarm)?)?;
            let added = engine.add_listed(db, &preview, &chosen, &Folder::new([&farm.name]))?;
            if let Some(review) = follow {
                for entry in
                    preview.recommended(true).into_iter().map(|index| &preview.list.feeds[index])
                {
                    if db.feed_at(&entry.url)?.is_none() {
                        db.decline(&entry.url)?;
                    }
                }
                db.update_farm(&Farm { followed: true, review, ..farm })?;
            }
            Ok(added)
        })
        .await
    }

    /// By id, name, or the address of its list or home page.
    pub async fn find_farm(&self, text: &str) -> Result<Farm> {
        let text = text.trim().to_owned();
        self.read(move |db| {
            let by_address =
                Typed::parse(&text).ok().map(|typed| find(db, &typed.url)).transpose()?;
            let named = db
                .followed_farms()?
                .into_iter()
                .find(|farm| farm.id.to_string() == text || farm.name == text);
            named.or(by_address.flatten()).filter(|farm| farm.followed).ok_or(Error::NoSuchFarm)
        })
        .await
    }

    /// Its feeds stay subscribed.
    pub async fn unfollow(&self, id: FarmId) -> Result<()> {
        self.reorganise(move |db| {
            Ok(db.update_farm(&Farm { followed: false, ..existing(db, id)? })?)
        })
        .await
    }

    pub(super) fn subscribe_news(&self, db: Db<'_>, farm: &Farm) -> Result<usize> {
        if farm.review || !farm.followed {
            return Ok(0);
        }
        let news = stored_preview(db, farm, db.undecided_entries(farm.id)?)?;
        self.add_listed(db, &news, &news.recommended(false), &Folder::new([&farm.name]))
    }
}

/// The farm whose list is at `url`, or whose home page is.
fn find(db: Db<'_>, url: &Url) -> Result<Option<Farm>> {
    let mut export = url.clone();
    export.set_query(url.query().or(Some("export")));
    Ok(db.farm_at(url)?.or(db.farm_at(&export)?))
}
