//! Describes a server's items and its lists of their ids, whichever API they come through.

use std::collections::HashSet;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use chrono::DateTime;
use serde::Deserialize;
use serde_json::Value;
use url::Url;

use crate::{
    exchange::{ExternalItem, each, link, text},
    model::Time,
};

#[derive(Debug, Clone, Deserialize)]
#[serde(from = "Value")]
pub struct ServerItem {
    pub item: ExternalItem,
    /// Only Miniflux tells an item's history, which it does through either of its APIs.
    pub history: Option<ItemHistory>,
}

#[derive(Debug, Clone, Copy)]
pub struct ItemHistory {
    /// The item's id as a number. Miniflux counts them up as items arrive.
    pub number: u64,
    /// The time at which a mark last changed, or else at which the item arrived, by the server's
    /// clock.
    pub changed: Time,
    /// Someone has changed a mark since the item arrived, even if only to change it back.
    pub was_marked: bool,
}

impl From<Value> for ServerItem {
    fn from(value: Value) -> Self {
        let history = miniflux_history(&value).or_else(|| google_reader_history(&value));
        let mut item = ExternalItem::from(value);
        unproxy(&mut item);
        Self { item, history }
    }
}

impl ServerItem {
    pub fn changed(&self) -> Option<Time> {
        self.history.map(|history| history.changed)
    }

    /// Says whether the server shows that someone has changed the item's marks. Every item arrives
    /// with none.
    pub fn was_marked(&self) -> bool {
        self.item.read || self.item.starred || self.history.is_some_and(|it| it.was_marked)
    }
}

fn miniflux_history(entry: &Value) -> Option<ItemHistory> {
    let time = |name| Some(DateTime::parse_from_rfc3339(entry.get(name)?.as_str()?).ok()?.to_utc());
    let changed = time("changed_at")?;
    Some(ItemHistory {
        number: entry["id"].as_u64()?,
        changed,
        was_marked: changed > time("created_at")?,
    })
}

/// Reads an item's history if the server is Miniflux, which is the only one that numbers both its
/// feeds and its users. Other services mean an edit of the text by `updated`.
fn google_reader_history(item: &Value) -> Option<ItemHistory> {
    let is_numbered = |name: &Value, kind: &str| {
        let number = name.as_str().and_then(|name| name.strip_prefix(kind)?.split('/').next());
        number.is_some_and(|number| number.parse::<u64>().is_ok())
    };
    if !is_numbered(&item["origin"]["streamId"], "feed/")
        || !each(&item["categories"]).any(|category| is_numbered(category, "user/"))
    {
        return None;
    }
    let changed = item["updated"].as_i64()?;
    let arrived = text(&item["crawlTimeMsec"]).parse::<i64>().ok()? / 1_000;
    Some(ItemHistory {
        number: u64::from_str_radix(item["id"].as_str()?.rsplit('/').next()?, 16).ok()?,
        changed: Time::from_timestamp(changed, 0)?,
        was_marked: changed > arrived,
    })
}

/// The ids of the items that have a mark, as far as the server was asked.
#[derive(Debug, Default)]
pub struct IdList {
    pub ids: HashSet<String>,
    pub scope: IdListScope,
    /// The list took more than one request. Paging loses ids, so a missing item may still have the
    /// mark.
    pub is_paged: bool,
}

/// The items that a list would name if they had the mark.
#[derive(Debug, Default)]
pub enum IdListScope {
    #[default]
    Nothing,
    Everything,
    /// The list covers the items with this id or a higher one.
    From(String),
    /// The list covers the items of these feeds, which are named by the server's ids.
    Feeds(HashSet<String>),
}

impl IdList {
    pub(super) fn whole(ids: impl IntoIterator<Item = String>) -> Self {
        Self { ids: ids.into_iter().collect(), scope: IdListScope::Everything, is_paged: false }
    }

    /// Says whether this stands for a list that the server was not asked for.
    pub fn was_not_requested(&self) -> bool {
        matches!(self.scope, IdListScope::Nothing)
    }

    /// Says whether the list names the item, or returns `None` if the item is outside its scope.
    pub fn names(&self, id: &str, feed: &str) -> Option<bool> {
        let is_in_scope = match &self.scope {
            IdListScope::Nothing => false,
            IdListScope::Everything => true,
            IdListScope::From(lowest) => id >= lowest.as_str(),
            IdListScope::Feeds(feeds) => feeds.contains(feed),
        };
        let is_named = self.ids.contains(id);
        (is_named || is_in_scope).then_some(is_named)
    }
}

/// Restores the addresses that Miniflux rewrites to `/proxy/SIGNATURE/BASE64`, which would stop
/// working with the account.
fn unproxy(item: &mut ExternalItem) {
    fn original(address: &str) -> Option<Url> {
        let (_signature, encoded) = address.rsplit_once("/proxy/")?.1.split_once('/')?;
        let bytes = URL_SAFE_NO_PAD.decode(encoded.trim_end_matches('=')).ok()?;
        link(str::from_utf8(&bytes).ok()?)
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
