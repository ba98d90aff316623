//! The Google Reader API, as FreshRSS, Miniflux and others speak it.

use std::collections::{HashMap, HashSet};

use serde::Deserialize;
use serde_json::Value;
use url::{Url, form_urlencoded};

use super::{
    IdLists, Result, ServerFeed,
    address::is_freshrss,
    existing_folder, folder_named, new_folder_name, unproxy,
    wire::{self, Reply, quoted},
};
use crate::{
    exchange::{Item, ListEntry, Shape, each, text},
    fetch::{Call, Fetcher, Login, Method},
    model::{AccountFault, Folder, LoginHint, Mark},
};

const EVERYTHING: &str = "user/-/state/com.google/reading-list";
const READ: &str = "user/-/state/com.google/read";
const STARRED: &str = "user/-/state/com.google/starred";
const ITEM: &str = "tag:google.com,2005:reader/item/";
/// Paging loses ids, so a page is as long as the server allows.
const IDS_A_PAGE: usize = 100_000;
const MOST_IDS: usize = 1_000_000;

type Form<'a> = [(&'a str, &'a str)];

pub struct GoogleReader {
    fetcher: Fetcher,
    base: Url,
    login: Login,
    /// Both are as secret as the password, and are never stored.
    auth: Option<String>,
    post_token: Option<String>,
    /// By feed, from the last list.
    folders: HashMap<String, String>,
}

#[derive(Deserialize)]
struct Contents {
    items: Option<Vec<Item>>,
}

impl GoogleReader {
    pub(super) fn new(fetcher: &Fetcher, base: &Url, login: Login) -> Self {
        Self {
            fetcher: fetcher.clone(),
            base: base.clone(),
            login,
            auth: None,
            post_token: None,
            folders: HashMap::new(),
        }
    }

    /// Shows that the login and the header both work.
    pub(super) async fn greet(&mut self) -> Result<()> {
        self.list("tag/list", &[], "tags").await.map(drop)
    }

    async fn log_in(&self) -> Result<String> {
        let form = encoded(&[("Email", &self.login.user), ("Passwd", &self.login.password)]);
        let reply =
            wire::call(&self.fetcher, &self.base, "accounts/ClientLogin", form_call(form), None)
                .await?;
        let is_freshrss = is_freshrss(&self.base);
        match reply.status {
            400 | 401 | 403 if is_freshrss => Err(AccountFault::WrongLogin(LoginHint::FreshRss)),
            401 if reply.error_message().is_some() => {
                Err(AccountFault::WrongLogin(LoginHint::Miniflux))
            }
            401 | 403 => Err(AccountFault::WrongLogin(LoginHint::Other)),
            503 if is_freshrss => Err(AccountFault::ApiOff),
            404 | 405 => Err(AccountFault::NoApi),
            _ => {
                let body = reply.ok()?.body;
                let auth = body.lines().find_map(|line| line.trim().strip_prefix("Auth="));
                auth.map(str::to_owned).ok_or(AccountFault::NoApi)
            }
        }
    }

    /// With `form` it is a POST. After a 401 it logs in again, once.
    async fn call(&mut self, path: &str, form: Option<&Form<'_>>) -> Result<Reply> {
        loop {
            let is_fresh = self.auth.is_none();
            if is_fresh {
                (self.auth, self.post_token) = (Some(self.log_in().await?), None);
            }
            let reply = self.authorised(path, form).await?;
            match reply.status {
                401 => self.auth = None,
                503 if is_freshrss(&self.base) => return Err(AccountFault::ApiOff),
                _ => return Ok(reply),
            }
            if is_fresh {
                return Err(AccountFault::HeaderDropped);
            }
        }
    }

    async fn authorised(&mut self, path: &str, form: Option<&Form<'_>>) -> Result<Reply> {
        let Some(form) = form else { return self.send(path, Call::default()).await };
        if self.post_token.is_none() {
            let reply = self.send("token", Call::default()).await?;
            if reply.status == 401 {
                return Ok(reply);
            }
            self.post_token = Some(reply.ok()?.body.trim().to_owned());
        }
        let token = [("T", self.post_token.as_deref().unwrap_or_default())];
        self.send(path, form_call(encoded(&[&token, form].concat()))).await
    }

    async fn send(&self, path: &str, mut call: Call) -> Result<Reply> {
        call.headers.extend(
            self.auth.iter().map(|auth| ("Authorization", format!("GoogleLogin auth={auth}"))),
        );
        wire::call(&self.fetcher, &self.base, &format!("reader/api/0/{path}"), call, None).await
    }

    /// Miniflux answers `[]` to what it does not know, which must never pass for an empty list.
    async fn list(&mut self, path: &str, query: &Form<'_>, member: &str) -> Result<Value> {
        let query = encoded(&[&[("output", "json")], query].concat());
        let answer: Value = self.call(&format!("{path}?{query}"), None).await?.json().await?;
        match answer.get(member) {
            Some(Value::Array(_) | Value::Null) => Ok(answer),
            _ => Err(AccountFault::Garbled),
        }
    }

    async fn write(&mut self, path: &str, form: &Form<'_>) -> Result<()> {
        let reply = self.call(path, Some(form)).await?.ok()?;
        if reply.body.trim() == "OK" { Ok(()) } else { Err(reply.refusal()) }
    }

    /// FreshRSS writes these three in their full-width forms. Others are real in Chinese titles.
    fn plain(&self, words: &str) -> String {
        if is_freshrss(&self.base) {
            words.replace('＆', "&").replace('＜', "<").replace('＞', ">")
        } else {
            words.to_owned()
        }
    }

    pub(super) async fn feeds(&mut self) -> Result<Vec<ServerFeed>> {
        let answer = self.list("subscription/list", &[], "subscriptions").await?;
        let mut feeds = Vec::new();
        self.folders.clear();
        for feed in each(&answer["subscriptions"]) {
            let (id, folder) = (text(&feed["id"]), label(&feed["categories"][0]));
            let entry = ListEntry {
                feed: feed["url"]
                    .as_str()
                    .or(id.strip_prefix("feed/"))
                    .unwrap_or_default()
                    .to_owned(),
                title: self.plain(&text(&feed["title"])),
                site: text(&feed["htmlUrl"]),
                folder: folder_named(&folder),
                ..ListEntry::default()
            };
            self.folders.insert(id.clone(), folder);
            feeds.extend(ServerFeed::new(id, entry, None));
        }
        Ok(feeds)
    }

    pub(super) async fn subscribe(&mut self, url: &Url) -> Result<String> {
        let reply = self.call("subscription/quickadd", Some(&[("quickadd", url.as_str())])).await?;
        let answer: Value = reply.json().await?;
        match text(&answer["streamId"]) {
            id if id.is_empty() || answer["numResults"] == 0 => Err(AccountFault::Refused {
                status: 200,
                words: quoted(&htmlize::unescape(text(&answer["error"]))),
            }),
            id => Ok(id),
        }
    }

    pub(super) async fn unsubscribe(&mut self, feed: &str) -> Result<()> {
        self.write("subscription/edit", &[("ac", "unsubscribe"), ("s", feed)]).await
    }

    pub(super) async fn rename(&mut self, feed: &str, title: &str) -> Result<()> {
        self.write("subscription/edit", &[("ac", "edit"), ("s", feed), ("t", title)]).await
    }

    pub(super) async fn file(&mut self, feed: &str, folder: &Folder) -> Result<()> {
        // FreshRSS's default folder may have any name, and Miniflux ignores a removal.
        let (verb, name) = if folder.is_top() && is_freshrss(&self.base) {
            ("r", self.folders.get(feed).cloned().unwrap_or_default())
        } else {
            let tags = self.list("tag/list", &[], "tags").await?;
            let folders = each(&tags["tags"]).filter(|tag| tag["type"] != "tag").map(label);
            let known: Vec<_> =
                folders.filter(|name| !name.is_empty()).map(|name| (name, ())).collect();
            (
                "a",
                existing_folder(folder, &known)
                    .map_or_else(|| new_folder_name(folder), |(name, ())| name.clone()),
            )
        };
        self.write(
            "subscription/edit",
            &[("ac", "edit"), ("s", feed), (verb, &format!("user/-/label/{name}"))],
        )
        .await
    }

    /// Gives the ids in the server's order, and whether they took several requests.
    async fn ids(&mut self, filter: &Form<'_>, most: usize) -> Result<(Vec<String>, bool)> {
        let (mut ids, mut passed) = (Vec::new(), HashSet::new());
        let (size, mut from) = (most.min(IDS_A_PAGE).to_string(), String::new());
        loop {
            let mut query = [filter, &[("n", &size)]].concat();
            query.extend((!from.is_empty()).then_some(("c", from.as_str())));
            let page = self.list("stream/items/ids", &query, "itemRefs").await?;
            let before = ids.len();
            ids.extend(each(&page["itemRefs"]).map(|item| listed_id(&text(&item["id"]))));
            from = text(&page["continuation"]);
            if from.is_empty() || ids.len() == before || ids.len() >= most {
                return Ok((ids, !passed.is_empty()));
            } else if !passed.insert(from.clone()) {
                return Err(AccountFault::Garbled);
            }
        }
    }

    /// No call lists changed marks, and a date would miss backdated articles.
    pub async fn marked_ids(&mut self) -> Result<IdLists> {
        let (unread, many_unread) = self.ids(&[("s", EVERYTHING), ("xt", READ)], MOST_IDS).await?;
        let (starred, many_starred) = self.ids(&[("s", STARRED)], MOST_IDS).await?;
        Ok(IdLists {
            unread: unread.into_iter().collect(),
            starred: starred.into_iter().collect(),
            is_paged: many_unread || many_starred,
        })
    }

    pub async fn latest_ids(&mut self, count: usize) -> Result<Vec<String>> {
        Ok(self.ids(&[("s", EVERYTHING)], count).await?.0)
    }

    /// What paging loses in one direction, it is unlikely to lose in the other.
    pub async fn all_ids(&mut self) -> Result<Vec<String>> {
        let (mut ids, is_paged) = self.ids(&[("s", EVERYTHING)], MOST_IDS).await?;
        if is_paged {
            ids.extend(self.ids(&[("s", EVERYTHING), ("r", "o")], MOST_IDS).await?.0);
        }
        Ok(ids)
    }

    pub(super) async fn items(&mut self, ids: &[String]) -> Result<Vec<Item>> {
        let long = long_ids(ids);
        let form: Vec<_> = [("output", "json")]
            .into_iter()
            .chain(long.iter().map(|id| ("i", id.as_str())))
            .collect();
        let reply = self.call("stream/items/contents?output=json", Some(&form)).await?;
        // How Miniflux 2.2 says that it has none of them.
        if reply.status == 400 && reply.error_message().is_some() {
            return Ok(Vec::new());
        } else if reply.status == 200 && reply.body.trim_start().starts_with('[') {
            return Err(AccountFault::Garbled);
        }
        let mut items = reply.json::<Contents>().await?.items.unwrap_or_default();
        if items.iter().any(|item| item.shape != Shape::GoogleReader) {
            return Err(AccountFault::Garbled);
        }
        for item in &mut items {
            let short =
                item.id.strip_prefix(ITEM).map(|hex| format!("{:0>16}", hex.to_ascii_lowercase()));
            item.id = short.unwrap_or_else(|| listed_id(&item.id));
            item.entry.title = self.plain(&item.entry.title);
            item.entry.author = item.entry.author.as_deref().map(|author| self.plain(author));
            unproxy(item);
        }
        Ok(items)
    }

    /// One tag to a request, and before the ids.
    pub(super) async fn mark(&mut self, ids: &[String], mark: Mark) -> Result<()> {
        let (tag, on) = match mark {
            Mark::Read(on) => (READ, on),
            Mark::Starred(on) => (STARRED, on),
            Mark::Hidden(_) => return Ok(()),
        };
        let long = long_ids(ids);
        let form = [(if on { "a" } else { "r" }, tag)]
            .into_iter()
            .chain(long.iter().map(|id| ("i", id.as_str())));
        self.write("edit-tag", &form.collect::<Vec<_>>()).await
    }
}

/// Empty for a tag that is no label.
fn label(tag: &Value) -> String {
    let id = text(&tag["id"]);
    tag["label"]
        .as_str()
        .or(id.split_once("/label/").map(|(_, name)| name))
        .unwrap_or_default()
        .to_owned()
}

/// Lists give in decimal what items give in hex. An id that is no 64-bit number stays as it is.
fn listed_id(id: &str) -> String {
    let number = id.parse::<i64>().map(i64::cast_unsigned).or_else(|_| id.parse::<u64>());
    number.map_or_else(
        |_| id.trim_start_matches(ITEM).to_ascii_lowercase(),
        |number| format!("{number:016x}"),
    )
}

/// Older Miniflux reads a short id as hex.
fn long_ids(ids: &[String]) -> Vec<String> {
    ids.iter().map(|id| format!("{ITEM}{id}")).collect()
}

fn encoded(form: &Form<'_>) -> String {
    form_urlencoded::Serializer::new(String::new()).extend_pairs(form).finish()
}

fn form_call(body: String) -> Call {
    Call {
        method: Method::POST,
        headers: vec![("Content-Type", "application/x-www-form-urlencoded".into())],
        body,
    }
}

#[cfg(test)]
mod tests {
    use super::listed_id;

    #[test]
    fn a_listed_id_becomes_the_hex_that_its_item_has() {
        let ids = ["16", "-2", "18446744073709551615", "5C1A7F00aa0b3c0001d2e3f4"].map(listed_id);
        assert_eq!(
            ids,
            [
                "0000000000000010",
                "fffffffffffffffe",
                "ffffffffffffffff",
                "5c1a7f00aa0b3c0001d2e3f4"
            ]
        );
    }
}
