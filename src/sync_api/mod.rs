//! Puts the APIs of sync servers behind one interface, so that the rest of the program need not
//! know their quirks.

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
    items::{IdList, IdListScope, ServerItem},
};
use self::{google_reader::GoogleReader, miniflux::Miniflux};
use crate::{
    exchange::ListEntry,
    fetch::{Fetcher, Login},
    model::{
        AccountApi, AccountFault, AccountKind, Folder, ListedFeed, Mark, ServerReport, Time,
        host_as_title, without_login,
    },
};

pub type Result<T> = std::result::Result<T, AccountFault>;

/// A request carries at most this many ids, because PHP silently drops a form's fields after the
/// thousandth.
pub const IDS_AT_ONCE: usize = 250;
/// These folders stand for the top level, which servers do not have.
const DEFAULT_FOLDERS: [&str; 2] = ["All", "Uncategorized"];

#[derive(Debug, Clone)]
pub struct ServerFeed {
    pub id: String,
    /// The feed's entry. Its address holds no login, and `private` says whether the server has one
    /// for the feed.
    pub listed: ListedFeed,
    pub report: Option<ServerReport>,
}

/// A page of the items that have arrived or been marked, the newest first.
pub struct ChangedItems {
    pub items: Vec<ServerItem>,
    /// The number of items that are left, including those of this page.
    pub remaining: u32,
    /// The id below which the next page starts, if there is one.
    pub next: Option<u64>,
    /// The time of the response, by the server's clock.
    pub at: Time,
}

/// The way in which a server tells what has changed.
pub enum ChangeSource<'a> {
    /// The server only gives whole lists of ids, which must be compared with ours.
    Lists(&'a mut GoogleReader),
    /// The server lists the items that have changed since a given time.
    Changes(&'a mut Miniflux),
}

/// A client for one account's server.
pub enum ApiClient {
    GoogleReader(GoogleReader),
    Miniflux(Miniflux),
}

impl ApiClient {
    /// Creates a client without making a request.
    pub fn new(fetcher: &Fetcher, base: &Url, api: AccountApi, login: Login) -> Self {
        match api {
            AccountApi::GoogleReader => Self::GoogleReader(GoogleReader::new(fetcher, base, login)),
            AccountApi::Miniflux | AccountApi::MinifluxKey => {
                Self::Miniflux(Miniflux::new(fetcher, base, login, api))
            }
        }
    }

    pub fn news(&mut self) -> ChangeSource<'_> {
        match self {
            Self::GoogleReader(server) => ChangeSource::Lists(server),
            Self::Miniflux(server) => ChangeSource::Changes(server),
        }
    }

    pub fn is_freshrss(&self) -> bool {
        matches!(self, Self::GoogleReader(server) if server.is_freshrss())
    }

    /// Returns the age at which the server, by default, purges an item even though it is unread.
    pub fn keeps_unread_for(&self) -> TimeDelta {
        TimeDelta::days(if self.is_freshrss() { 90 } else { 180 })
    }

    /// Returns the folder in which the server lists a feed that was filed under `folder`.
    pub fn folder_shown_for(&self, folder: &Folder) -> Folder {
        let defaults = match self {
            Self::GoogleReader(server) => server.default_folders(),
            Self::Miniflux(_) => &DEFAULT_FOLDERS,
        };
        folder_named(&folder.to_string(), defaults)
    }

    /// Says whether sending a mark twice may take it back.
    pub fn may_toggle(&self) -> bool {
        matches!(self, Self::GoogleReader(_))
    }

    pub async fn feeds(&mut self) -> Result<Vec<ServerFeed>> {
        match self {
            Self::GoogleReader(server) => server.feeds().await,
            Self::Miniflux(server) => server.feeds().await,
        }
    }

    /// Says whether the server still has a feed that is missing from [`Self::feeds`]. FreshRSS
    /// leaves a feed that is set to "Do not show" out of everything but its own stream.
    pub async fn is_hiding(&mut self, feed: &str) -> Result<bool> {
        match self {
            Self::GoogleReader(server) if server.is_freshrss() => server.has_items_in(feed).await,
            _ => Ok(false),
        }
    }

    /// Returns how many unread items each feed has, or `None` if the API does not say.
    pub async fn unread_counts(&mut self) -> Result<Option<HashMap<String, u32>>> {
        match self {
            Self::GoogleReader(server) => server.unread_counts().await,
            Self::Miniflux(server) => server.unread_counts().await.map(Some),
        }
    }

    /// Lists the unread items of at least these feeds.
    pub async fn unread_in(&mut self, feeds: HashSet<String>) -> Result<IdList> {
        match self {
            Self::GoogleReader(server) => server.unread_in(feeds).await,
            Self::Miniflux(server) => server.unread_in(feeds).await,
        }
    }

    /// Lists the starred items of at least this feed, even if the server hides it.
    pub async fn starred_in(&mut self, feed: &str) -> Result<IdList> {
        match self {
            Self::GoogleReader(server) => server.starred_in(feed).await,
            Self::Miniflux(server) => server.starred_ids().await,
        }
    }

    /// Subscribes to a feed, or to the feed of a page, and returns its id. The server fetches the
    /// feed before it answers.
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

    /// Moves the feed into a folder. Returns the folder's name on the server if it had to be made
    /// under another one.
    pub async fn file(&mut self, feed: &str, folder: &Folder) -> Result<Option<String>> {
        match self {
            Self::GoogleReader(server) => server.file(feed, folder).await,
            Self::Miniflux(server) => server.file(feed, folder).await.map(|()| None),
        }
    }

    /// Has the server fetch the feed now, where the API can.
    pub async fn check(&mut self, feed: &str) -> Result<()> {
        match self {
            Self::GoogleReader(_) => Ok(()),
            Self::Miniflux(server) => server.check(feed).await,
        }
    }

    /// Downloads items, leaving out those that the server no longer has.
    pub async fn items(&mut self, ids: &[String]) -> Result<Vec<ServerItem>> {
        match self {
            Self::GoogleReader(server) => server.items(ids).await,
            Self::Miniflux(server) => server.items(ids).await,
        }
    }

    /// Sends a mark. Call it only for items that have just been seen to lack the mark, since some
    /// servers toggle it. Success means that the request was accepted, and not yet that the marks
    /// are stored.
    pub async fn mark(&mut self, ids: &[String], mark: Mark) -> Result<()> {
        match self {
            Self::GoogleReader(server) => server.mark(ids, mark).await,
            Self::Miniflux(server) => server.mark(ids, mark).await,
        }
    }
}

impl ServerFeed {
    /// Returns `None` for a feed that has no id, or whose address is not on the web.
    fn new(id: String, entry: ListEntry, report: Option<ServerReport>) -> Option<Self> {
        if id.is_empty() {
            return None;
        }
        let is_untitled = is_named_by_address(&entry);
        let mut listed = entry.checked().ok()?;
        if is_untitled {
            listed.title = Some(host_as_title(&listed.url).to_owned());
        }
        listed.private |= Login::take_from(&mut listed.url).is_some();
        listed.site_url = listed.site_url.as_ref().map(without_login);
        Some(Self { id, listed, report })
    }
}

/// Says whether the title is only the feed's address. Servers name an untitled feed that way, with
/// any password or token in it.
fn is_named_by_address(entry: &ListEntry) -> bool {
    let title = freshrss::without_wide_forms(&entry.title);
    let address = entry.feed.split_once("://").map_or("", |(_, rest)| rest);
    [entry.feed.as_str(), address, address.trim_start_matches("www.")].contains(&title.as_str())
}

/// Says whether two titles are the same, apart from the full-width forms that FreshRSS gives back.
pub fn is_same_title(one: &str, other: &str) -> bool {
    freshrss::without_wide_forms(one) == freshrss::without_wide_forms(other)
}

/// Returns the number in a feed's id, if it has one. Servers count their feeds up.
pub fn feed_number(id: &str) -> Option<u64> {
    id.trim_start_matches("feed/").parse().ok()
}

/// Converts an item's id from the other kind of API to the spelling of this `kind`.
pub fn convert_item_id(id: &str, kind: AccountKind) -> String {
    match kind {
        AccountKind::GoogleReader => id.parse::<u64>().map(|number| format!("{number:016x}")),
        AccountKind::Miniflux => u64::from_str_radix(id, 16).map(|number| number.to_string()),
    }
    .unwrap_or_else(|_| id.to_owned())
}

/// Converts a feed's id from the other kind of API to the spelling of this `kind`.
pub fn convert_feed_id(id: &str, kind: AccountKind) -> String {
    match kind {
        AccountKind::GoogleReader => format!("feed/{id}"),
        AccountKind::Miniflux => id.trim_start_matches("feed/").to_owned(),
    }
}

/// Converts a server's folder name to a path. A server's folders are flat, so a slash in the name
/// carries our nesting. The names in `defaults` stand for the top level.
fn folder_named(name: &str, defaults: &[&str]) -> Folder {
    if defaults.contains(&name.trim()) { Folder::default() } else { Folder::from_typed(name) }
}

/// Finds the server's folder that matches ours. Case may differ, because Miniflux refuses a second
/// folder that differs only in case.
fn existing_folder<'a, T>(
    folder: &Folder,
    known: &'a [(String, T)],
    defaults: &[&str],
) -> Option<&'a (String, T)> {
    let spelled = |name: &str| folder_named(name, defaults).to_string();
    let wanted = spelled(&folder.to_string());
    let same = known.iter().find(|(name, _)| spelled(name) == wanted);
    same.or_else(|| {
        known.iter().find(|(name, _)| spelled(name).to_lowercase() == wanted.to_lowercase())
    })
}

fn new_folder_name(folder: &Folder) -> String {
    if folder.is_top() { DEFAULT_FOLDERS[0].to_owned() } else { folder.to_string() }
}
