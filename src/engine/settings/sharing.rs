//! Writes what leaves the profile: exports, the share file and the automatic copies of the list.

use std::{
    collections::{HashMap, hash_map::Entry},
    fs,
    net::SocketAddr,
    path::{Path, PathBuf},
};

use super::{Export, ExportFormat, export::remember_published};
use crate::{
    engine::{
        error::{Error, Result},
        rows::subscribed_feed,
        runtime::{Lock, Profile, Runtime, write_file, write_private_file},
    },
    exchange,
    model::{Account, Article, Feed, FeedId, Folder, Query},
    store::{Db, Revision},
};

/// This many automatic copies of the subscription list are kept, and older ones are deleted.
const LIST_COPIES: usize = 7;

#[derive(Clone)]
pub struct Sharing {
    pub(super) runtime: Runtime,
}

impl Sharing {
    /// Creates the part, and rewrites an outdated share file. This function blocks, so call it off
    /// the async threads.
    pub(in crate::engine) fn new(runtime: &Runtime) -> Self {
        let sharing = Self { runtime: runtime.clone() };
        runtime.report_trouble(sharing.renew_after_upgrade());
        sharing
    }

    /// Runs a write that may change the subscriptions, and then brings the share file and the
    /// automatic copy up to date.
    pub(in crate::engine) async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(Db<'_>) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let own = self.clone();
        self.runtime
            .blocking(move |runtime| runtime.store().write(work).inspect(|_| own.list_changed()))
            .await
    }

    /// Wakes the background work and rewrites the lists. Call it after every change to the
    /// subscriptions, off the async threads because it blocks.
    pub(in crate::engine) fn list_changed(&self) {
        self.runtime.wake_all();
        self.runtime.report_trouble(self.write_lists());
    }

    /// Brings the share file and the automatic copy up to date. This function blocks, so call it
    /// off the async threads.
    pub fn write_lists(&self) -> Result<()> {
        // Writers take turns, because otherwise an older snapshot could be written last.
        let _turn = self.runtime.profile().lock_blocking(Lock::Lists)?;
        let (feeds, accounts, settings) = self.runtime.store().read(|db| {
            Result::Ok((in_sidebar_order(db, db.feeds()?)?, db.accounts()?, db.settings()?))
        })?;
        // Each file is written even if the other fails, because the share file may hold a feed that
        // has just become private.
        let shared = settings.share_file.map_or(Ok(()), |path| {
            let feeds = within(feeds.clone(), &accounts, settings.share_folder.as_ref());
            let export = self.write_share_file(&path, &feeds)?;
            if export.newly_published.is_empty() {
                return Ok(());
            }
            self.runtime.store().write(|db| remember_published(db, &export.newly_published))
        });
        let copied = if feeds.is_empty() { Ok(()) } else { self.copy_list(&feeds) };
        shared.and(copied)
    }

    /// Rewrites a share file that an earlier release wrote under a laxer rule. This function
    /// blocks, so call it off the async threads.
    fn renew_after_upgrade(&self) -> Result<()> {
        let store = self.runtime.store();
        if store.read(|db| Result::Ok(db.is_share_file_outdated()?))? {
            self.write_lists()?;
            store.write(|db| Result::Ok(db.note_share_file_renewed()?))?;
        }
        Ok(())
    }

    pub(super) fn write_share_file(&self, path: &Path, feeds: &[Feed]) -> Result<Export> {
        self.runtime.profile().refuse_own_file(path)?;
        let export = Export::of(feeds, ExportFormat::Xsaf);
        if !holds(path, &export.text) {
            write_file(path, export.text.as_bytes())?;
        }
        Ok(export)
    }

    /// Keeps one copy of the list for each of the last days on which the list changed.
    fn copy_list(&self, feeds: &[Feed]) -> Result<()> {
        let folder = self.runtime.profile().copies();
        let copies = list_copies(self.runtime.profile());
        let text = Export::of(feeds, ExportFormat::Opml).text;
        let today =
            folder.join(self.runtime.now().format("subscriptions-%Y-%m-%d.opml").to_string());
        if copies.iter().rfind(|copy| **copy <= today).is_some_and(|last| holds(last, &text)) {
            return Ok(());
        }
        fs::create_dir_all(&folder).map_err(Error::writing(&folder))?;
        write_private_file(&today, text.as_bytes())?;
        for old in copies.iter().rev().filter(|copy| **copy != today).skip(LIST_COPIES - 1) {
            fs::remove_file(old).map_err(Error::writing(old))?;
        }
        Ok(())
    }

    /// Tells the profile's other processes that the list is served at this address, for as long as
    /// the result is kept.
    pub fn mark_served_at(&self, address: SocketAddr) -> impl Send + use<> {
        let profile = self.runtime.profile();
        let serving = profile.lock_shared(Lock::Serving).ok();
        let on_port = profile.lock_shared(Lock::ServingPort(address.port())).ok();
        (serving, on_port)
    }

    pub fn is_served_at(&self, address: SocketAddr) -> bool {
        self.runtime.profile().is_locked(Lock::ServingPort(address.port()))
    }

    /// Returns a value that changes whenever anything stored may have changed, so that a caller can
    /// cache what it makes from the store.
    pub async fn revision(&self) -> Result<Revision> {
        Ok(self.runtime.blocking(|runtime| runtime.store().revision()).await?)
    }

    /// Returns the subscriptions as a list. `only` narrows the list to some feeds.
    pub async fn export(&self, format: ExportFormat, only: Option<Vec<FeedId>>) -> Result<Export> {
        self.runtime
            .read(move |db| {
                let feeds = match only {
                    Some(ids) => {
                        ids.into_iter().map(|id| subscribed_feed(db, id)).collect::<Result<_>>()?
                    }
                    None => db.feeds()?,
                };
                let feeds = match format {
                    ExportFormat::Opml => in_sidebar_order(db, feeds)?,
                    ExportFormat::Xsaf => feeds,
                };
                Ok(Export::of(&feeds, format))
            })
            .await
    }

    /// Returns the list that is served, which holds the feeds of `folder`, or else of the folder
    /// that the settings name.
    pub async fn shared_list(&self, folder: Option<Folder>) -> Result<Export> {
        self.runtime
            .read(move |db| {
                let folder = folder.or(db.settings()?.share_folder);
                Ok(Export::of(&feeds_to_share(db, folder.as_ref())?, ExportFormat::Xsaf))
            })
            .await
    }

    /// Records the addresses that an export has published. Call it once the export has left
    /// Betimes, so that later lists agree with it and no farm takes one feed for two. A failure is
    /// only logged, so that a profile that cannot be written to can still be exported.
    pub async fn note_published(&self, export: &Export) {
        let feeds = export.newly_published.clone();
        if !feeds.is_empty()
            && let Err(error) = self.runtime.write(move |db| remember_published(db, &feeds)).await
        {
            tracing::error!("cannot note what was published: {error}");
        }
    }

    /// Returns every starred article in Google Reader's JSON, and the number of those articles.
    pub async fn export_starred(&self) -> Result<(String, usize)> {
        self.runtime
            .read(|db| {
                let mut articles = Vec::new();
                let mut feeds = HashMap::new();
                for hidden in [false, true] {
                    for id in
                        db.article_ids(&Query { starred: true, hidden, ..Query::default() }, None)?
                    {
                        articles.extend(db.article(id)?);
                    }
                }
                for id in articles.iter().map(|article| article.headline.feed_id) {
                    if let Entry::Vacant(place) = feeds.entry(id) {
                        place.insert(db.source(id)?);
                    }
                }
                let with_feed = |article: Article| {
                    let feed = feeds.get(&article.headline.feed_id)?.as_ref()?;
                    Some((article, feed))
                };
                let articles: Vec<_> = articles.into_iter().filter_map(with_feed).collect();
                Ok((exchange::write_starred(&articles), articles.len()))
            })
            .await
    }

    /// Writes a file that the user asked for. It appears whole or not at all, and never replaces
    /// the profile's database.
    pub async fn save_file(&self, path: PathBuf, text: String) -> Result<()> {
        self.save_with(write_file, path, text).await
    }

    /// Does what `save_file` does, and lets only the user read the file.
    pub async fn save_private_file(&self, path: PathBuf, text: String) -> Result<()> {
        self.save_with(write_private_file, path, text).await
    }

    pub async fn save_export(&self, path: PathBuf, export: &Export) -> Result<()> {
        let write = if export.is_private { write_private_file } else { write_file };
        self.save_with(write, path, export.text.clone()).await
    }

    async fn save_with(
        &self,
        write: fn(&Path, &[u8]) -> Result<()>,
        path: PathBuf,
        text: String,
    ) -> Result<()> {
        self.runtime
            .blocking(move |runtime| {
                runtime.profile().refuse_own_file(&path)?;
                write(&path, text.as_bytes())
            })
            .await
    }
}

/// Returns the feeds in a place of the sidebar, or all of them. Each may still be left out of a
/// list for a reason of its own.
pub fn feeds_to_share(db: Db<'_>, folder: Option<&Folder>) -> Result<Vec<Feed>> {
    Ok(within(db.feeds()?, &db.accounts()?, folder))
}

fn within(mut feeds: Vec<Feed>, accounts: &[Account], folder: Option<&Folder>) -> Vec<Feed> {
    let Some(folder) = folder else { return feeds };
    feeds.retain(|feed| folder.contains(&feed.sidebar_path(accounts)));
    feeds
}

fn in_sidebar_order(db: Db<'_>, feeds: Vec<Feed>) -> Result<Vec<Feed>> {
    Ok(db.in_sidebar_order(feeds)?.into_iter().map(|(feed, _)| feed).collect())
}

/// Returns the automatic copies of the subscription list, oldest first.
pub fn list_copies(profile: &Profile) -> Vec<PathBuf> {
    let files = fs::read_dir(profile.copies()).into_iter().flatten().flatten();
    let is_list =
        |file: &fs::DirEntry| file.file_name().to_string_lossy().starts_with("subscriptions-");
    let mut copies: Vec<PathBuf> = files.filter(is_list).map(|file| file.path()).collect();
    copies.sort();
    copies
}

fn holds(path: &Path, text: &str) -> bool {
    fs::read(path).is_ok_and(|old| old == text.as_bytes())
}
