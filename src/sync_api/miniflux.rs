//! Speaks Miniflux's own API.

use std::collections::{HashMap, HashSet};

use serde::Deserialize;
use serde_json::{Value, json};
use url::Url;

use super::{
    ChangedItems, DEFAULT_FOLDERS, IDS_AT_ONCE, IdList, IdListScope, Result, ServerFeed,
    ServerItem, existing_folder, folder_named, new_folder_name,
    wire::{self, ApiReply, cleaned_message},
};
use crate::{
    exchange::{ItemFormat, ListEntry, each, link, text, time},
    fetch::{ApiCall, Fetcher, Login, Method},
    model::{AccountApi, AccountFault, Folder, LoginHint, Mark, ServerReport, Time},
};

pub struct Miniflux {
    fetcher: Fetcher,
    base: Url,
    login: Login,
    /// The password is an API key.
    has_key: bool,
}

#[derive(Deserialize)]
struct Entries {
    total: u32,
    entries: Option<Vec<ServerItem>>,
}

#[derive(Deserialize)]
struct Counters {
    unreads: HashMap<String, u32>,
}

impl Miniflux {
    pub(super) fn new(fetcher: &Fetcher, base: &Url, login: Login, api: AccountApi) -> Self {
        let has_key = api == AccountApi::MinifluxKey;
        Self { fetcher: fetcher.clone(), base: base.clone(), login, has_key }
    }

    pub(super) async fn verify_login(&self) -> Result<()> {
        let answer: Value = self.get("version").await?.json().await?;
        answer.get("version").map(drop).ok_or(AccountFault::NoApi)
    }

    async fn call(&self, method: Method, path: &str, body: Option<Value>) -> Result<ApiReply> {
        let kind = body.iter().map(|_| ("Content-Type", "application/json".to_owned()));
        let key = self.has_key.then(|| ("X-Auth-Token", self.login.password.clone()));
        let call = ApiCall {
            method,
            headers: kind.chain(key).collect(),
            body: body.map(|body| body.to_string()).unwrap_or_default(),
        };
        let basic = (!self.has_key).then(|| self.login.clone());
        let reply =
            wire::call(&self.fetcher, &self.base, &format!("v1/{path}"), call, basic).await?;
        match reply.status {
            401 if reply.error_message().is_some() => {
                Err(AccountFault::WrongLogin(LoginHint::Miniflux))
            }
            // A 404 without Miniflux's message comes from a proxy, as while the server restarts
            // behind it.
            404 if reply.error_message().is_none() => Err(AccountFault::NoApi),
            _ => Ok(reply),
        }
    }

    async fn get(&self, path: &str) -> Result<ApiReply> {
        self.call(Method::GET, path, None).await
    }

    async fn put(&self, path: &str, body: Option<Value>) -> Result<()> {
        self.call(Method::PUT, path, body).await?.ok().map(drop)
    }

    async fn post(&self, path: &str, body: Value) -> Result<Value> {
        self.call(Method::POST, path, Some(body)).await?.json().await
    }

    /// Lists the feeds. The response also has each feed's password and cookie, which go no further
    /// than this function.
    pub(super) async fn feeds(&self) -> Result<Vec<ServerFeed>> {
        let reply = self.get("feeds").await?;
        let feed = |feed: &Value| {
            let entry = ListEntry {
                feed: text(&feed["feed_url"]),
                title: text(&feed["title"]),
                site: text(&feed["site_url"]),
                folder: folder_named(&text(&feed["category"]["title"]), &DEFAULT_FOLDERS),
                private: ["username", "password", "cookie"]
                    .iter()
                    .any(|secret| !text(&feed[secret]).is_empty()),
                ..ListEntry::default()
            };
            let report = ServerReport {
                last_check: time(&text(&feed["checked_at"])),
                next_check: time(&text(&feed["next_check_at"])),
                failures: text(&feed["parsing_error_count"]).parse().unwrap_or(0),
                error: without_logins(&cleaned_message(&text(&feed["parsing_error_message"]))),
                is_disabled: feed["disabled"] == true,
            };
            ServerFeed::new(number(&feed["id"]).ok()?.to_string(), entry, Some(report))
        };
        let feeds: Vec<_> = reply.json::<Vec<Value>>().await?.iter().filter_map(feed).collect();
        // Anything may answer `[]`, so an empty list counts only if the server has no entry either.
        if feeds.is_empty() && self.page("", None, 1).await?.remaining > 0 {
            return Err(AccountFault::Garbled);
        }
        Ok(feeds)
    }

    async fn category(&self, folder: &Folder) -> Result<u64> {
        let categories: Vec<Value> = self.get("categories").await?.json().await?;
        let known: Vec<_> = categories.iter().map(|it| (text(&it["title"]), &it["id"])).collect();
        match existing_folder(folder, &known, &DEFAULT_FOLDERS) {
            Some((_, id)) => number(id),
            None => number(
                &self.post("categories", json!({ "title": new_folder_name(folder) })).await?["id"],
            ),
        }
    }

    pub(super) async fn subscribe(&self, url: &Url) -> Result<String> {
        let category = self.category(&Folder::default()).await?;
        let add = async |url: &Url| {
            let added =
                self.post("feeds", json!({ "feed_url": url, "category_id": category })).await?;
            Result::Ok(number(&added["feed_id"])?.to_string())
        };
        let added = add(url).await;
        if matches!(added, Err(AccountFault::Refused { .. }))
            && let Ok(found) = self.post("discover", json!({ "url": url })).await
            && let Some(feed) = link(&text(&found[0]["url"])).filter(|feed| feed != url)
        {
            return add(&feed).await;
        }
        added
    }

    pub(super) async fn unsubscribe(&self, feed: &str) -> Result<()> {
        self.call(Method::DELETE, &format!("feeds/{feed}"), None).await?.ok().map(drop)
    }

    pub(super) async fn rename(&self, feed: &str, title: &str) -> Result<()> {
        self.put(&format!("feeds/{feed}"), Some(json!({ "title": title }))).await
    }

    pub(super) async fn file(&self, feed: &str, folder: &Folder) -> Result<()> {
        let category = self.category(folder).await?;
        self.put(&format!("feeds/{feed}"), Some(json!({ "category_id": category }))).await
    }

    pub(super) async fn check(&self, feed: &str) -> Result<()> {
        self.put(&format!("feeds/{feed}/refresh"), None).await
    }

    /// Returns a page of the items that have arrived or been marked since `since`, or of all items
    /// for `None`.
    pub async fn changes(
        &self,
        since: Option<Time>,
        below: Option<u64>,
        size: usize,
    ) -> Result<ChangedItems> {
        let since = since.map(|since| format!("&changed_after={}", since.timestamp()));
        self.page(&since.unwrap_or_default(), below, size).await
    }

    /// Returns the items with an id under `below`. Paging by id loses nothing, whatever is marked
    /// meanwhile.
    async fn page(&self, filter: &str, below: Option<u64>, size: usize) -> Result<ChangedItems> {
        let before = below.map(|id| format!("&before_entry_id={id}")).unwrap_or_default();
        let reply = self
            .get(&format!("entries?order=id&direction=desc&limit={size}{filter}{before}"))
            .await?;
        let at = reply.at;
        let (total, items) = entries_in(reply).await?;
        let lowest = items.iter().filter_map(|entry| entry.item.id.parse().ok()).min();
        if below.is_some() && lowest >= below {
            return Err(AccountFault::Garbled);
        }
        let next = if total as usize > items.len() { lowest } else { None };
        Ok(ChangedItems { items, remaining: total, next, at })
    }

    /// Returns how many items are starred, and the one of them whose marks changed last.
    pub async fn starred_summary(&self) -> Result<(u32, Option<ServerItem>)> {
        let path = "entries?starred=true&order=changed_at&direction=desc&limit=1";
        let (total, mut items) = entries_in(self.get(path).await?).await?;
        Ok((total, items.pop()))
    }

    pub(super) async fn unread_counts(&self) -> Result<HashMap<String, u32>> {
        Ok(self.get("feeds/counters").await?.json::<Counters>().await?.unreads)
    }

    pub async fn starred_ids(&self) -> Result<IdList> {
        let ids = match self.ids_in_one_request("starred=true").await? {
            Some(ids) => ids,
            None => self.ids_from_pages("&starred=true").await?,
        };
        Ok(IdList::whole(ids))
    }

    pub(super) async fn unread_in(&self, feeds: HashSet<String>) -> Result<IdList> {
        if let Some(ids) = self.ids_in_one_request("status=unread").await? {
            return Ok(IdList::whole(ids));
        }
        let mut ids = HashSet::new();
        for feed in &feeds {
            ids.extend(self.ids_from_pages(&format!("&status=unread&feed_id={feed}")).await?);
        }
        Ok(IdList { ids, scope: IdListScope::Feeds(feeds), is_paged: false })
    }

    /// Lists ids in one request. Returns `None` if the list is too long for one answer, and before
    /// version 2.3.2, which answers this path with an error or with some entry.
    async fn ids_in_one_request(&self, filter: &str) -> Result<Option<Vec<String>>> {
        let answer: Value = match self.get(&format!("entries/ids?{filter}")).await?.json().await {
            Err(fault) if fault.affects_one_request() => return Ok(None),
            answer => answer?,
        };
        let ids: Vec<String> = each(&answer["entry_ids"]).map(text).collect();
        Ok((answer["total"] == ids.len()).then_some(ids))
    }

    async fn ids_from_pages(&self, filter: &str) -> Result<Vec<String>> {
        let mut ids = Vec::new();
        let mut below = None;
        loop {
            let page = self.page(filter, below, IDS_AT_ONCE).await?;
            let kept = page.items.into_iter().filter(|entry| !entry.item.is_purged);
            ids.extend(kept.map(|entry| entry.item.id));
            below = page.next;
            if below.is_none() {
                return Ok(ids);
            }
        }
    }

    /// Downloads items, with a request for each one.
    pub(super) async fn items(&self, ids: &[String]) -> Result<Vec<ServerItem>> {
        let mut items = Vec::new();
        for id in numbers(ids) {
            let reply = self.get(&format!("entries/{id}")).await?;
            if reply.status != 404 {
                items.push(checked(reply.json().await?)?);
            }
        }
        Ok(items)
    }

    pub(super) async fn mark(&self, ids: &[String], mark: Mark) -> Result<()> {
        match mark {
            Mark::Read(on) => {
                let status = if on { "read" } else { "unread" };
                let body = json!({ "entry_ids": numbers(ids), "status": status });
                self.put("entries", Some(body)).await
            }
            Mark::Starred(on) => {
                let body = json!({ "entry_ids": numbers(ids), "starred": on });
                match self.put("entries", Some(body)).await {
                    Err(AccountFault::Refused { status: 400, .. }) => {
                        self.toggle_stars(ids, on).await
                    }
                    outcome => outcome,
                }
            }
            Mark::Hidden(_) => Ok(()),
        }
    }

    /// Sets stars by toggling them, which is all that versions before 2.3.2 offer. Each item is
    /// read just before, so that only a star that differs is toggled.
    async fn toggle_stars(&self, ids: &[String], on: bool) -> Result<()> {
        for id in ids.chunks(1) {
            if self.items(id).await?.iter().any(|entry| entry.item.starred != on) {
                self.put(&format!("entries/{}/bookmark", id[0]), None).await?;
            }
        }
        Ok(())
    }
}

/// Returns the number of entries that match, and the entries of this page.
async fn entries_in(reply: ApiReply) -> Result<(u32, Vec<ServerItem>)> {
    let Entries { total, entries } = reply.json().await?;
    Ok((total, entries.into_iter().flatten().map(checked).collect::<Result<_>>()?))
}

fn checked(entry: ServerItem) -> Result<ServerItem> {
    if entry.item.shape == ItemFormat::Miniflux { Ok(entry) } else { Err(AccountFault::Garbled) }
}

fn number(id: &Value) -> Result<u64> {
    id.as_u64().ok_or(AccountFault::Garbled)
}

fn numbers(ids: &[String]) -> Vec<u64> {
    ids.iter().filter_map(|id| id.parse().ok()).collect()
}

/// Removes the logins from any addresses in a server's message, which may quote a feed's address
/// whole.
fn without_logins(message: &str) -> String {
    let word = |word: &str| match word
        .split_once("://")
        .and_then(|(scheme, rest)| Some((scheme, rest.rsplit_once('@')?.1)))
    {
        Some((scheme, place)) => format!("{scheme}://{place}"),
        None => word.to_owned(),
    };
    message.split(' ').map(word).collect::<Vec<_>>().join(" ")
}
