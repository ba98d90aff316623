//! The APIs of sync servers, behind one interface. Their quirks end here.

mod address;
mod google_reader;
mod miniflux;
#[cfg(test)]
pub mod testing;
mod wire;

use std::collections::HashSet;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use url::Url;

pub use self::address::find;
use self::{google_reader::GoogleReader, miniflux::Miniflux};
use crate::{
    exchange::{Item, ListEntry},
    fetch::{Fetcher, Login},
    model::{
        AccountFault, AccountKind, Api, Folder, ListedFeed, Mark, ServerReport, Time, holds_secret,
        without_login,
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
    /// Its address holds no login.
    pub listed: ListedFeed,
    pub report: Option<ServerReport>,
}

/// An id that is missing from a list may still have the mark, since paging loses some.
#[derive(Debug, Default)]
pub struct IdLists {
    pub unread: HashSet<String>,
    pub starred: HashSet<String>,
    /// A list took more than one request.
    pub is_paged: bool,
}

/// A page of the items that have arrived or been marked, the newest first.
pub struct ChangedItems {
    pub items: Vec<Item>,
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

    /// Whether a feed that is missing from `feeds` may only be hidden.
    pub fn may_hide_feeds(&self) -> bool {
        matches!(self, Self::GoogleReader(_))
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
    pub async fn items(&mut self, ids: &[String]) -> Result<Vec<Item>> {
        match self {
            Self::GoogleReader(server) => server.items(ids).await,
            Self::Miniflux(server) => server.items(ids).await,
        }
    }

    /// Only for items that have just been seen to lack the mark: some servers toggle it.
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
        let mut listed = entry.checked().ok().filter(|_| !id.is_empty())?;
        listed.private |= Login::take_from(&mut listed.url).is_some() || holds_secret(&listed.url);
        listed.site_url = listed.site_url.as_ref().map(without_login);
        Some(Self { id, listed, report })
    }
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
fn folder_named(name: &str) -> Folder {
    if DEFAULT_FOLDERS.contains(&name) { Folder::default() } else { Folder::from_typed(name) }
}

/// Which of the server's folders is meant. Miniflux refuses a second one that differs only in case.
fn existing_folder<'a, T>(folder: &Folder, known: &'a [(String, T)]) -> Option<&'a (String, T)> {
    let wanted = folder.to_string();
    let spelled = |name: &str| folder_named(name).to_string();
    let same = known.iter().find(|(name, _)| spelled(name) == wanted);
    same.or_else(|| {
        known.iter().find(|(name, _)| spelled(name).to_lowercase() == wanted.to_lowercase())
    })
}

fn new_folder_name(folder: &Folder) -> String {
    if folder.is_top() { DEFAULT_FOLDERS[0].to_owned() } else { folder.to_string() }
}

/// Miniflux rewrites addresses to `/proxy/SIGNATURE/BASE64`, which would die with the account.
fn unproxy(item: &mut Item) {
    fn original(address: &str) -> Option<Url> {
        let (_signature, encoded) = address.rsplit_once("/proxy/")?.1.split_once('/')?;
        let bytes = URL_SAFE_NO_PAD.decode(encoded.trim_end_matches('=')).ok()?;
        crate::exchange::link(str::from_utf8(&bytes).ok()?)
    }
    let body = &mut item.entry.body;
    if body.html.contains("/proxy/") {
        let word = |word: &str| {
            let (address, end) = word.split_at(word.trim_end_matches(['"', ' ', ',']).len());
            original(address).map_or_else(
                || word.to_owned(),
                |url| htmlize::escape_attribute(url.as_str()).into_owned() + end,
            )
        };
        body.html = body.html.split_inclusive(['"', ' ', ',']).map(word).collect();
    }
    for file in &mut body.enclosures {
        file.url = original(file.url.as_str()).unwrap_or_else(|| file.url.clone());
    }
}
