//! Browses and follows farms.

use std::sync::Arc;

use url::Url;

use super::{
    Farms,
    sync::{FarmSync, FarmSyncResult, record, store_list, subscribe_new_entries},
};
use crate::{
    engine::{
        address::TypedAddress,
        error::{Error, Result},
        import::{
            ImportCounts, ListOrPage, ListPreview, RemoteList, fetch_list, storage_retry_at,
            stored_preview,
        },
        rows::known_farm,
    },
    exchange::{self, ListFault},
    model::{Farm, FarmId, Folder, address_key},
    store::Db,
};

/// Returns a farm's name, such as `farm.example/blogs` for
/// `https://www.farm.example/blogs/index.php?export`.
fn name_of(url: &Url) -> String {
    let host_and_path = &url[url::Position::BeforeHost..url::Position::AfterPath];
    let host_and_path = host_and_path.strip_prefix("www.").unwrap_or(host_and_path);
    host_and_path.trim_end_matches("index.php").trim_end_matches('/').to_owned()
}

/// What becomes of the feeds that a followed farm lists.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FollowMode {
    /// They are subscribed at once.
    SubscribeAll,
    /// They wait for the user to pick them.
    WithReview,
}

impl Farms {
    /// Returns the list of the farm at a typed address, which may be its `?export`, its home page
    /// or a hosted file. A farm that is followed, or was asked within two hours, is answered from
    /// the stored list.
    pub async fn browse(&self, address: &str) -> Result<Arc<ListPreview>> {
        let mut typed = TypedAddress::parse(address)?;
        typed.login = None;
        if let Some(list) = self.known_list(typed.url.clone()).await? {
            return Ok(list);
        }
        let guess = exchange::likely_export_url(&typed.url);
        if let Some(export) = &guess {
            let mut first = typed.clone();
            first.url = export.clone();
            match fetch_list(&self.runtime, first).await {
                Ok(ListOrPage::List(remote)) => return self.remember(*remote).await,
                // A farm that is down or busy is not asked for its costly home page as well.
                Err(Error::Request { failure, url })
                    if !matches!(failure.status(), Some(400..=428)) =>
                {
                    return Err(Error::Request { failure, url });
                }
                Ok(ListOrPage::Page(_)) | Err(_) => {}
            }
        }
        let export = match fetch_list(&self.runtime, typed).await? {
            ListOrPage::List(remote) => return self.remember(*remote).await,
            ListOrPage::Page(export) => export,
        };
        if let Some(list) = self.known_list(export.clone()).await? {
            return Ok(list);
        }
        if guess.is_none_or(|guess| address_key(&guess) != address_key(&export))
            && let ListOrPage::List(remote) = fetch_list(&self.runtime, export.into()).await?
        {
            return self.remember(*remote).await;
        }
        Err(ListFault::WebPage.into())
    }

    /// Returns the stored list of the farm at `url`, if that farm is followed or may not be asked
    /// yet.
    async fn known_list(&self, url: Url) -> Result<Option<Arc<ListPreview>>> {
        let known = self.runtime.read_with_context(move |db, context| {
            Ok(find(db, &url)?
                .filter(|farm| farm.followed || storage_retry_at(farm, context.now).is_some()))
        });
        match known.await? {
            Some(farm) => self.stored_list(farm.id).await.map(Some),
            None => Ok(None),
        }
    }

    async fn remember(&self, remote: RemoteList) -> Result<Arc<ListPreview>> {
        let RemoteList { list, url, answered_at, validators } = remote;
        let now = self.runtime.now();
        self.runtime
            .write(move |db| {
                let mut farm = db.ensure_farm(&url, &name_of(&url))?;
                farm.answered_at = Some(answered_at);
                let rejected = ListPreview::new(db, list.clone(), Some(url))?.list.rejected;
                let outcome = store_list(db, &mut farm, list, validators)?;
                record(db, &mut farm, outcome, now)?;
                let mut preview = stored_preview(db, &farm, db.farm_entries(farm.id)?)?;
                preview.list.rejected = rejected;
                Ok(Arc::new(preview))
            })
            .await
    }

    /// Returns the list that the farm sent last. This makes no request.
    pub async fn stored_list(&self, id: FarmId) -> Result<Arc<ListPreview>> {
        self.runtime
            .read(move |db| {
                stored_preview(db, &known_farm(db, id)?, db.farm_entries(id)?).map(Arc::new)
            })
            .await
    }

    /// Returns the farm's entries that wait for the user's review.
    pub async fn news(&self, id: FarmId) -> Result<Arc<ListPreview>> {
        self.runtime
            .read(move |db| {
                stored_preview(db, &known_farm(db, id)?, db.undecided_entries(id)?).map(Arc::new)
            })
            .await
    }

    /// Follows a farm that has been browsed.
    pub async fn follow(&self, id: FarmId, mode: FollowMode) -> Result<FarmSync> {
        let review = mode == FollowMode::WithReview;
        let now = self.runtime.now();
        self.sharing
            .write(move |db| {
                let farm = known_farm(db, id)?;
                if farm.followed && farm.review == review {
                    return Err(Error::AlreadyFollowed { name: farm.name });
                }
                let farm = Farm { followed: true, review, ..farm };
                db.update_farm(&farm)?;
                let added = subscribe_new_entries(db, &farm, now)?;
                Ok(FarmSync { name: farm.name, result: FarmSyncResult::Synced { added } })
            })
            .await
    }

    /// Subscribes to the chosen entries of a farm's list. If `follow` is set, it also follows the
    /// farm, with or without review, and declines the other entries so that no sync brings them.
    pub async fn pick(
        &self,
        preview: Arc<ListPreview>,
        chosen: Vec<usize>,
        follow: Option<bool>,
    ) -> Result<ImportCounts> {
        let now = self.runtime.now();
        self.sharing
            .write(move |db| {
                let farm = known_farm(db, preview.farm.ok_or(Error::NoSuchFarm)?)?;
                let added = preview.add(db, &chosen, &Folder::new([&farm.name]), now)?;
                if let Some(review) = follow {
                    for entry in
                        preview.subscribable().into_iter().map(|index| &preview.list.feeds[index])
                    {
                        if db.feed_at(&entry.url)?.is_none() {
                            db.decline(&entry.url)?;
                        }
                    }
                    db.update_farm(&Farm { followed: true, review, ..farm })?;
                }
                Ok(preview.count(added.into_iter().map(|(index, _)| index)))
            })
            .await
    }

    /// Finds a followed farm by its id, its name, or the address of its list or home page.
    pub async fn find(&self, text: &str) -> Result<Farm> {
        let text = text.trim().to_owned();
        self.runtime
            .read(move |db| {
                let by_address = TypedAddress::parse(&text)
                    .ok()
                    .map(|typed| find(db, &typed.url))
                    .transpose()?;
                let named = db
                    .followed_farms()?
                    .into_iter()
                    .find(|farm| farm.id.to_string() == text || farm.name == text);
                named.or(by_address.flatten()).filter(|farm| farm.followed).ok_or(Error::NoSuchFarm)
            })
            .await
    }

    /// Stops following the farm. Its feeds stay subscribed.
    pub async fn unfollow(&self, id: FarmId) -> Result<()> {
        self.sharing
            .write(move |db| Ok(db.update_farm(&Farm { followed: false, ..known_farm(db, id)? })?))
            .await
    }
}

/// Returns the farm whose list or home page is at `url`.
fn find(db: Db<'_>, url: &Url) -> Result<Option<Farm>> {
    let mut export = url.clone();
    export.set_query(url.query().or(Some("export")));
    // A web server adds the slash after a folder's name, so either spelling means the same farm.
    let mut respelled = export.clone();
    let path = export.path();
    respelled.set_path(&path.strip_suffix('/').map_or_else(|| format!("{path}/"), str::to_owned));
    Ok(db.farm_at(url)?.or(db.farm_at(&export)?).or(db.farm_at(&respelled)?))
}
