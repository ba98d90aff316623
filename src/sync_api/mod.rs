//! The APIs of sync servers, behind one interface. Their quirks end here.

mod address;
mod freshrss;
mod google_reader;
mod items;
mod miniflux;
#[cfg(test)]
pub mod testing;
mod wire;

use std::collections::{HashMap, HashSet};

use chrono::TimeDelta;
use url::Url;

pub use self::{
    address::find,
    items::{IdList, Scope, ServerItem},
};
use self::{google_reader::GoogleReader, miniflux::Miniflux};
use crate::{
    exchange::ListEntry,
    fetch::{Fetcher, Login},
    model::{
        AccountFault, AccountKind, Api, Folder, ListedFeed, Mark, ServerReport, Time,
        host_as_title, without_login,
    },
};

pub type Result<T> = std::result::Result<T, AccountFault>;

/// PHP drops a form's fields after the thousandth, and says nothing.
pub const IDS_AT_ONCE: usize = 250;
/// Servers have no top level. These folders stand for it.
const DEFAULT_FOLDERS: [&str; 2] = ["All", "Uncategorized"];

#[derive(Debug, Clone)]
pub struct ServerFeed {
    pub id: String,
    /// Its address holds no login, and `private` says whether the server has one for it.
    pub listed: ListedFeed,
    pub report: Option<ServerReport>,
}

/// A page of the items that have arrived or been marked, the newest first.
pub struct ChangedItems {
    pub items: Vec<ServerItem>,
    /// With those of this page.
    pub remaining: u32,
    /// Where the next page starts, if there is one.
    pub next: Option<u64>,
    /// By the server's clock.
    pub at: Time,
}

/// How a server tells what has changed.
pub enum News<'a> {
    /// Only by whole lists of ids, to be compared with ours.
    Lists(&'a mut GoogleReader),
    Changes(&'a mut Miniflux),
}

pub enum Server {
    GoogleReader(GoogleReader),
    Miniflux(Miniflux),
}

impl Server {
    /// Makes no request.
    pub fn new(fetcher: &Fetcher, base: &Url, api: Api, login: Login) -> Self {
        match api {
            Api::GoogleReader => Self::GoogleReader(GoogleReader::new(fetcher, base, login)),
            Api::Miniflux | Api::MinifluxKey => {
                Self::Miniflux(Miniflux::new(fetcher, base, login, api == Api::MinifluxKey))
            }
        }
    }

    pub fn news(&mut self) -> News<'_> {
        match self {
            Self::GoogleReader(server) => News::Lists(server),
            Self::Miniflux(server) => News::Changes(server),
        }
    }

    pub fn is_freshrss(&self) -> bool {
        matches!(self, Self::GoogleReader(server) if server.is_freshrss())
    }

    /// The age at which the server, by default, purges an item even though it is unread.
    pub fn keeps_unread_for(&self) -> TimeDelta {
        TimeDelta::days(if self.is_freshrss() { 90 } else { 180 })
    }

    /// The folder in which the server lists a feed that was filed under `folder`.
    pub fn folder_shown_for(&self, folder: &Folder) -> Folder {
        folder_named(&folder.to_string(), self.is_freshrss())
    }

    /// Whether sending a mark twice may take it back.
    pub fn may_toggle(&self) -> bool {
        matches!(self, Self::GoogleReader(_))
    }

    pub async fn feeds(&mut self) -> Result<Vec<ServerFeed>> {
        match self {
            Self::GoogleReader(server) => server.feeds().await,
            Self::Miniflux(server) => server.feeds().await,
        }
    }

    /// Whether the server still has a feed that is missing from `feeds`. FreshRSS leaves a feed that
    /// is set to "Do not show" out of everything but its own stream.
    pub async fn is_hiding(&mut self, feed: &str) -> Result<bool> {
        match self {
            Self::GoogleReader(server) if server.is_freshrss() => server.has_items_in(feed).await,
            _ => Ok(false),
        }
    }

    /// How many unread items each feed has. `None` where the API does not say.
    pub async fn unread_counts(&mut self) -> Result<Option<HashMap<String, u32>>> {
        match self {
            Self::GoogleReader(server) => server.unread_counts().await,
            Self::Miniflux(server) => server.unread_counts().await.map(Some),
        }
    }

    /// The unread items of at least these feeds.
    pub async fn unread_in(&mut self, feeds: HashSet<String>) -> Result<IdList> {
        match self {
            Self::GoogleReader(server) => server.unread_in(feeds).await,
            Self::Miniflux(server) => server.unread_in(feeds).await,
        }
    }

    /// The starred items of at least this feed, even if the server hides it.
    pub async fn starred_in(&mut self, feed: &str) -> Result<IdList> {
        match self {
            Self::GoogleReader(server) => server.starred_in(feed).await,
            Self::Miniflux(server) => server.starred_ids().await,
        }
    }

    /// Takes a page's address too. The server fetches the feed before it gives its id.
    pub async fn subscribe(&mut self, url: &Url) -> Result<String> {
        match self {
            Self::GoogleReader(server) => server.subscribe(url).await,
            Self::Miniflux(server) => server.subscribe(url).await,
        }
    }

    pub async fn unsubscribe(&mut self, feed: &str) -> Result<()> {
        match self {
            Self::GoogleReader(server) => server.unsubscribe(feed).await,
            Self::Miniflux(server) => server.unsubscribe(feed).await,
        }
    }

    pub async fn rename(&mut self, feed: &str, title: &str) -> Result<()> {
        match self {
            Self::GoogleReader(server) => server.rename(feed, title).await,
            Self::Miniflux(server) => server.rename(feed, title).await,
        }
    }

    pub async fn file(&mut self, feed: &str, folder: &Folder) -> Result<()> {
        match self {
            Self::GoogleReader(server) => server.file(feed, folder).await,
            Self::Miniflux(server) => server.file(feed, folder).await,
        }
    }

    /// Has the server fetch the feed now, where the API can.
    pub async fn check(&mut self, feed: &str) -> Result<()> {
        match self {
            Self::GoogleReader(_) => Ok(()),
            Self::Miniflux(server) => server.check(feed).await,
        }
    }

    /// Those that the server no longer has are left out.
    pub async fn items(&mut self, ids: &[String]) -> Result<Vec<ServerItem>> {
        match self {
            Self::GoogleReader(server) => server.items(ids).await,
            Self::Miniflux(server) => server.items(ids).await,
        }
    }

    /// Only for items that have just been seen to lack the mark, since some servers toggle it.
    /// Success means that the request was accepted, and not yet that the marks are stored.
    pub async fn mark(&mut self, ids: &[String], mark: Mark) -> Result<()> {
        match self {
            Self::GoogleReader(server) => server.mark(ids, mark).await,
            Self::Miniflux(server) => server.mark(ids, mark).await,
        }
    }
}

impl ServerFeed {
    /// `None` for one whose address is not on the web.
    fn new(id: String, entry: ListEntry, report: Option<ServerReport>) -> Option<Self> {
        let is_untitled = is_named_by_address(&entry);
        let mut listed = entry.checked().ok().filter(|_| !id.is_empty())?;
        if is_untitled {
            listed.title = Some(host_as_title(&listed.url).to_owned());
        }
        listed.private |= Login::take_from(&mut listed.url).is_some();
        listed.site_url = listed.site_url.as_ref().map(without_login);
        Some(Self { id, listed, report })
    }
}

/// Servers name an untitled feed by its address, with any password or token in it.
fn is_named_by_address(entry: &ListEntry) -> bool {
    let title = freshrss::without_wide_forms(&entry.title);
    let address = entry.feed.split_once("://").map_or("", |(_, rest)| rest);
    [entry.feed.as_str(), address, address.trim_start_matches("www.")].contains(&title.as_str())
}

/// Whether two titles are the same, apart from the full-width forms that FreshRSS gives back.
pub fn is_same_title(one: &str, other: &str) -> bool {
    freshrss::without_wide_forms(one) == freshrss::without_wide_forms(other)
}

/// An id of the other kind of API, as this kind spells it.
pub fn respelled_item(id: &str, kind: AccountKind) -> String {
    match kind {
        AccountKind::GoogleReader => id.parse::<u64>().map(|number| format!("{number:016x}")),
        AccountKind::Miniflux => u64::from_str_radix(id, 16).map(|number| number.to_string()),
    }
    .unwrap_or_else(|_| id.to_owned())
}

pub fn respelled_feed(id: &str, kind: AccountKind) -> String {
    match kind {
        AccountKind::GoogleReader => format!("feed/{id}"),
        AccountKind::Miniflux => id.trim_start_matches("feed/").to_owned(),
    }
}

/// A server's folders are flat, and a slash in a name carries ours.
fn folder_named(name: &str, is_freshrss: bool) -> Folder {
    let defaults: &[&str] =
        if is_freshrss { &freshrss::DEFAULT_CATEGORIES } else { &DEFAULT_FOLDERS };
    if defaults.contains(&name.trim()) { Folder::default() } else { Folder::from_typed(name) }
}

/// Which of the server's folders is meant. Miniflux refuses a second one that differs only in case.
fn existing_folder<'a, T>(
    folder: &Folder,
    known: &'a [(String, T)],
    is_freshrss: bool,
) -> Option<&'a (String, T)> {
    let spelled = |name: &str| folder_named(name, is_freshrss).to_string();
    let wanted = spelled(&folder.to_string());
    let same = known.iter().find(|(name, _)| spelled(name) == wanted);
    same.or_else(|| {
        known.iter().find(|(name, _)| spelled(name).to_lowercase() == wanted.to_lowercase())
    })
}

fn new_folder_name(folder: &Folder) -> String {
    if folder.is_top() { DEFAULT_FOLDERS[0].to_owned() } else { folder.to_string() }
}
