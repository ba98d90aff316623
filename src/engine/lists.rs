//! Importing and exporting subscription lists.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
    sync::Arc,
};

use url::Url;

use super::{
    Engine, Error, Login, Result, address::Typed, check::Download, looks_like_address,
    overview::subscription,
};
use crate::{
    exchange::{self, List, ListFault, Rejected, Rejection, Verdict},
    fetch::{Kind, is_private_literal},
    model::{FarmId, Feed, FeedId, Folder, ListedFeed, Validators},
    store::{Db, NewFeed},
};

/// A list that has been read, and what importing each entry would mean.
#[derive(Debug, Clone)]
pub struct ListPreview {
    /// Its addresses hold no logins.
    pub list: List,
    /// One for each of `list.feeds`.
    pub verdicts: Vec<Verdict>,
    /// Where a remote list came from.
    pub url: Option<Url>,
    /// Set when it is being browsed as a farm's.
    pub farm: Option<FarmId>,
    logins: Vec<Option<Login>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ExportFormat {
    Xsaf,
    Opml,
}

impl ExportFormat {
    pub fn of_file(path: &Path) -> Self {
        let is = |wanted| {
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
        };
        if is("opml") || is("xml") { Self::Opml } else { Self::Xsaf }
    }
}

#[derive(Debug, Clone)]
pub struct Export {
    pub text: String,
    pub feeds: usize,
    /// Private feeds and those behind a login, which XSAF never holds.
    pub left_out: usize,
}

impl Export {
    pub(super) fn of(feeds: &[Feed], format: ExportFormat) -> Self {
        let included =
            feeds.iter().filter(|feed| format == ExportFormat::Opml || feed.is_shareable());
        let listed: Vec<ListedFeed> = included.map(Feed::listed).collect();
        let text = match format {
            ExportFormat::Xsaf => exchange::write_xsaf(&listed),
            ExportFormat::Opml => exchange::write_opml(&listed),
        };
        Self { text, feeds: listed.len(), left_out: feeds.len() - listed.len() }
    }
}

impl ListPreview {
    pub(super) fn new(db: Db<'_>, mut list: List, url: Option<Url>) -> Result<Self> {
        if let Some(url) = &url {
            reject_private_addresses(&mut list, url);
        }
        let logins = list.feeds.iter_mut().map(take_login).collect();
        let mut verdicts = exchange::judge(&list, &db.feeds()?);
        for (feed, verdict) in list.feeds.iter().zip(&mut verdicts) {
            if db.feed_moved_from(&feed.url)?.is_some() {
                *verdict = Verdict::Subscribed;
            }
        }
        Ok(Self { verdicts, list, url, farm: None, logins })
    }

    /// The entries that an import takes unasked. With `all`, probable duplicates too.
    pub fn recommended(&self, all: bool) -> Vec<usize> {
        let wanted = |verdict: &Verdict| match verdict {
            Verdict::New => true,
            Verdict::ProbablyDuplicate { .. } => all,
            Verdict::Subscribed | Verdict::Repeated => false,
        };
        (0..self.verdicts.len()).filter(|index| wanted(&self.verdicts[*index])).collect()
    }
}

/// Leaves no password in the entry, whose site address may repeat it.
pub(super) fn take_login(feed: &mut ListedFeed) -> Option<Login> {
    feed.site_url.as_mut().map(Login::take_from);
    Login::take_from(&mut feed.url)
}

/// Host names that only resolve to such an address are caught when they are requested.
pub(super) fn reject_private_addresses(list: &mut List, origin: &Url) {
    if !is_private_literal(origin) {
        let private = list.feeds.extract_if(.., |feed| is_private_literal(&feed.url));
        list.rejected.extend(private.map(|feed| Rejected {
            label: feed.url.origin().ascii_serialization(),
            cause: Rejection::PrivateAddress,
        }));
    }
}

fn read_list_file(path: &Path) -> Result<List> {
    let mut bytes = Vec::new();
    let read = File::open(path)
        .and_then(|file| file.take(exchange::MAX_LIST_BYTES + 1).read_to_end(&mut bytes));
    read.map_err(Error::reading(path))?;
    Ok(exchange::read_list(&bytes, None)?)
}

/// A remote list, with the address that it proved to be at.
pub(super) struct Remote {
    pub list: List,
    pub url: Url,
    pub validators: Validators,
}

pub(super) enum Found {
    List(Box<Remote>),
    /// A web page, and where its list may be.
    Page(Url),
}

impl Engine {
    /// Reads a file, or fetches an address. Changes nothing.
    pub async fn preview_list(&self, source: &str) -> Result<Arc<ListPreview>> {
        let (list, url) = if looks_like_address(source) {
            let typed = Typed::parse(source)?;
            if let Some(preview) = self.resting_farm_list(typed.url.clone()).await? {
                return Ok(preview);
            }
            let remote = match self.fetch_list(typed).await? {
                Found::List(remote) => remote,
                Found::Page(_) => return Err(ListFault::WebPage.into()),
            };
            (remote.list, Some(remote.url))
        } else {
            let path = PathBuf::from(source);
            (self.blocking(move |_| read_list_file(&path)).await?, None)
        };
        self.read(|db| ListPreview::new(db, list, url).map(Arc::new)).await
    }

    pub(super) async fn fetch_list(&self, mut typed: Typed) -> Result<Found> {
        let (response, _) = self.get_typed(&mut typed, Kind::List, None).await?;
        self.computing(move |_| {
            let download = Download::of(response.content).map_err(Error::requesting(&typed.url))?;
            let Download { bytes, charset, validators, .. } = download;
            match exchange::read_list(&bytes, charset.as_deref()) {
                Ok(list) => Ok(Found::List(Box::new(Remote { list, url: typed.url, validators }))),
                Err(ListFault::WebPage) => {
                    let export = exchange::export_url(&bytes, charset.as_deref(), &response.url);
                    Ok(Found::Page(export.ok_or(ListFault::WebPage)?))
                }
                Err(fault) => Err(fault.into()),
            }
        })
        .await
    }

    /// Subscribes to the chosen entries, all or none, with no request. Returns how many were new.
    pub async fn import(&self, preview: Arc<ListPreview>, chosen: Vec<usize>) -> Result<usize> {
        let engine = self.clone();
        self.reorganise(move |db| engine.add_listed(db, &preview, &chosen, &Folder::default()))
            .await
    }

    /// The entries' own folders go inside `folder`.
    pub(super) fn add_listed(
        &self,
        db: Db<'_>,
        preview: &ListPreview,
        chosen: &[usize],
        folder: &Folder,
    ) -> Result<usize> {
        let mut added = 0;
        for &index in chosen {
            let mut listed = preview.list.feeds[index].clone();
            listed.folder = Folder::new(folder.names().iter().chain(listed.folder.names()));
            let new = NewFeed { listed: &listed, listed_by: preview.url.as_ref() };
            if self.add_with_login(db, &new, preview.logins[index].as_ref())?.is_some() {
                added += 1;
            }
        }
        Ok(added)
    }

    /// `only` narrows it to some feeds.
    pub async fn export(&self, format: ExportFormat, only: Option<Vec<FeedId>>) -> Result<Export> {
        self.read(move |db| {
            let feeds = match only {
                Some(ids) => {
                    ids.into_iter().map(|id| subscription(db, id)).collect::<Result<_>>()?
                }
                None => db.feeds()?,
            };
            Ok(Export::of(&feeds, format))
        })
        .await
    }

    /// Writes a file that the user asked for: whole or not at all, and never over the profile.
    pub async fn save_file(&self, path: PathBuf, text: String) -> Result<()> {
        self.blocking(move |engine| {
            engine.refuse_profile_file(&path)?;
            super::write_file(&path, text.as_bytes())
        })
        .await
    }
}
