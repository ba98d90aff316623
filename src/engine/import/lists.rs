//! Previews and imports a subscription list, with the articles that another reader has for it.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
    sync::Arc,
};

use url::Url;

use super::{
    ArticleCounts, ImportCounts, ImportedArticles, ListOrPage, ListPreview, fetch_list,
    file_order::keep_file_order, storage_retry_at, stored_preview,
};
use crate::{
    engine::{
        address::{TypedAddress, looks_like_address},
        error::{Error, Result},
        library::{Changes, store_passwords_first},
        runtime::{Profile, Runtime},
        settings::{Secrets, Sharing},
    },
    exchange::{self, FeedList, ListFault, ListFormat},
    model::{Farm, Folder, PollState, address_key, is_ordinary_address},
    store::StoreError,
};

fn read_list_file(path: &Path, profile: &Profile) -> Result<(FeedList, Option<ImportedArticles>)> {
    if let Some((articles, list)) = ImportedArticles::open(path, profile)? {
        return Ok((list, Some(articles)));
    }
    let mut bytes = Vec::new();
    let read = File::open(path)
        .and_then(|file| file.take(exchange::MAX_LIST_BYTES + 1).read_to_end(&mut bytes));
    read.map_err(Error::reading(path))?;
    Ok((exchange::read_list(&bytes, None)?, None))
}

/// What becomes of the articles that an import's feeds have published so far.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ImportMode {
    /// They arrive unread, unless the imported file has them as read.
    Plain,
    /// They all arrive read.
    AllRead,
}

#[derive(Clone)]
pub struct Imports {
    runtime: Runtime,
    secrets: Secrets,
    sharing: Sharing,
    changes: Changes,
}

impl Imports {
    pub(in crate::engine) fn new(
        runtime: &Runtime,
        secrets: &Secrets,
        sharing: &Sharing,
        changes: &Changes,
    ) -> Self {
        Self {
            runtime: runtime.clone(),
            secrets: secrets.clone(),
            sharing: sharing.clone(),
            changes: changes.clone(),
        }
    }

    /// Reads the list in a file or at an address, and compares it with the subscriptions. This
    /// changes nothing.
    pub async fn preview(&self, source: &str) -> Result<Arc<ListPreview>> {
        let mut is_public = false;
        let (mut list, articles, url) = if looks_like_address(source) {
            let typed = TypedAddress::parse(source)?;
            if let Some(preview) = self.resting_farm_list(typed.url.clone()).await? {
                return Ok(preview);
            }
            let has_login = typed.login.is_some();
            let remote = match fetch_list(&self.runtime, typed).await? {
                ListOrPage::List(remote) => remote,
                ListOrPage::Page(_) => return Err(ListFault::WebPage.into()),
            };
            // Only a farm's format counts as public, because an OPML file on the web may well be
            // the user's own backup.
            is_public = remote.list.format == ListFormat::Xsaf3
                && !has_login
                && is_ordinary_address(&remote.url)
                && is_ordinary_address(&remote.answered_at);
            (remote.list, None, Some(remote.url))
        } else {
            let path = PathBuf::from(source);
            let read = move |runtime: &Runtime| read_list_file(&path, runtime.profile());
            let (list, articles) = self.runtime.blocking(read).await?;
            (list, articles, None)
        };
        // Farms and other readers know a feed's articles by its address, so theirs stay as they are.
        if matches!(list.format, ListFormat::Xsaf1 | ListFormat::Opml) {
            list.use_platform_feeds();
        }
        let mut preview = self.runtime.read(|db| ListPreview::new(db, list, url)).await?;
        preview.is_public = is_public;
        preview.articles = articles.map(Arc::new);
        Ok(Arc::new(preview))
    }

    /// Returns the stored list at this address, if it belongs to a followed farm that may not be
    /// asked again yet.
    async fn resting_farm_list(&self, url: Url) -> Result<Option<Arc<ListPreview>>> {
        self.runtime
            .read_with_context(move |db, context| {
                let rests =
                    |farm: &Farm| farm.followed && storage_retry_at(farm, context.now).is_some();
                let Some(farm) = db.farm_at(&url)?.filter(rests) else { return Ok(None) };
                let mut preview = stored_preview(db, &farm, db.farm_entries(farm.id)?)?;
                preview.farm = None;
                Ok(Some(Arc::new(preview)))
            })
            .await
    }

    /// Subscribes to all of the chosen entries or to none, and makes no request.
    pub async fn import(
        &self,
        preview: Arc<ListPreview>,
        chosen: Vec<usize>,
        mode: ImportMode,
    ) -> Result<ImportCounts> {
        let all_read = mode == ImportMode::AllRead;
        let has_articles = preview.articles.is_some();
        match self.store(preview, chosen, all_read).await {
            // Articles are stored in batches, so unlike a list they may be there in part.
            Err(Error::Store(StoreError::DiskFull)) if has_articles => Err(Error::ImportFilledDisk),
            outcome => outcome,
        }
    }

    async fn store(
        &self,
        preview: Arc<ListPreview>,
        chosen: Vec<usize>,
        all_read: bool,
    ) -> Result<ImportCounts> {
        let urls: Vec<Url> =
            chosen.iter().map(|index| preview.list.feeds[*index].url.clone()).collect();
        let keys = urls.iter().map(address_key).collect();
        self.secrets.forget_removed(urls).await?;
        let unpacked = match preview.articles.clone() {
            Some(articles) => {
                self.runtime
                    .blocking(move |runtime| articles.store_articles(runtime, &keys, all_read))
                    .await?
            }
            None => ArticleCounts::default(),
        };
        let with_login =
            |&index: &usize| (preview.list.feeds[index].url.clone(), preview.logins[index].clone());
        let feeds = chosen.iter().map(with_login).collect();
        store_passwords_first(&self.runtime, &self.secrets, feeds).await?;
        let list = Arc::clone(&preview);
        let now = self.runtime.now();
        let added = self.sharing.write(move |db| {
            let mut added = list.add(db, &chosen, &Folder::default(), now)?;
            if list.list.format == ListFormat::Opml {
                added.sort_unstable();
                keep_file_order(db, &added.iter().map(|(_, id)| *id).collect::<Vec<_>>())?;
            }
            if !all_read && list.articles.is_none() {
                return Ok(added);
            }
            for (_, id) in &added {
                // The first check must match articles loosely, because another reader may have
                // changed guids, dates and markup all at once.
                let polling = PollState {
                    readdressed: list.articles.is_some(),
                    read_until: all_read.then_some(now),
                    ..PollState::default()
                };
                db.set_polling(*id, &polling)?;
            }
            Ok(added)
        });
        let added = added.await?;
        self.changes.note_subscribed(added.iter().map(|(_, id)| *id).collect());
        Ok(ImportCounts { unpacked, ..preview.count(added.iter().map(|(index, _)| *index)) })
    }
}
