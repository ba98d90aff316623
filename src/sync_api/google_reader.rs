//! Speaks the Google Reader API, as FreshRSS, Miniflux and others implement it.

use std::collections::{HashMap, HashSet};

use serde::Deserialize;
use serde_json::Value;
use url::{Url, form_urlencoded};

use super::{
    DEFAULT_FOLDERS, IdList, IdListScope, Result, ServerFeed, ServerItem,
    address::is_freshrss,
    existing_folder, folder_named, freshrss, new_folder_name,
    wire::{self, ApiReply, cleaned_message},
};
use crate::{
    exchange::{ItemFormat, ListEntry, each, text},
    fetch::{ApiCall, Fetcher, Login, Method},
    model::{AccountFault, Folder, LoginHint, Mark},
};

const EVERYTHING: &str = "user/-/state/com.google/reading-list";
const READ: &str = "user/-/state/com.google/read";
const STARRED: &str = "user/-/state/com.google/starred";
const ITEM: &str = "tag:google.com,2005:reader/item/";
/// A page of ids is requested with this size. Paging loses ids, so a page should be as long as the
/// server allows.
const IDS_A_PAGE: usize = 100_000;
/// A list of ids is not followed beyond this many.
const MOST_IDS: usize = 1_000_000;
/// With more feeds than this to ask about, one list of everything is the cheaper way.
const MOST_FEEDS_LISTED_APART: usize = 20;

type Form<'a> = [(&'a str, &'a str)];

pub struct GoogleReader {
    fetcher: Fetcher,
    base: Url,
    login: Login,
    /// This token and `post_token` are as secret as the password, and are never stored.
    auth: Option<String>,
    post_token: Option<String>,
    /// The folder of each feed in the server's last list, by the feed's id.
    folders: HashMap<String, String>,
    /// The feeds of the last list that FreshRSS keeps out of the reading list, so that only their
    /// own streams name their items.
    outside_reading_list: Vec<String>,
}

#[derive(Deserialize)]
struct Contents {
    items: Option<Vec<ServerItem>>,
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
            outside_reading_list: Vec::new(),
        }
    }

    pub fn is_freshrss(&self) -> bool {
        is_freshrss(&self.base)
    }

    /// Returns the names of the folders that stand for the top level on this server.
    pub(super) fn default_folders(&self) -> &'static [&'static str] {
        if self.is_freshrss() { &freshrss::DEFAULT_CATEGORIES } else { &DEFAULT_FOLDERS }
    }

    /// Fails unless both the login and the `Authorization` header work.
    pub(super) async fn verify_login(&mut self) -> Result<()> {
        self.list("tag/list", &[], "tags").await.map(drop)
    }

    async fn log_in(&self) -> Result<String> {
        let form = encoded(&[("Email", &self.login.user), ("Passwd", &self.login.password)]);
        let reply =
            wire::call(&self.fetcher, &self.base, "accounts/ClientLogin", form_call(form), None)
                .await?;
        // Only the API's own words prove that the password is wrong, which stops all syncs. A proxy
        // gives the same statuses for reasons of its own.
        let words = reply.body.trim();
        match reply.status {
            400 | 401 if matches!(words, "Bad Request!" | "Unauthorized!") => {
                Err(AccountFault::WrongLogin(LoginHint::FreshRss))
            }
            401 if reply.error_message().is_some() => {
                Err(AccountFault::WrongLogin(LoginHint::Miniflux))
            }
            401 | 403 if words.starts_with("Error=") => {
                Err(AccountFault::WrongLogin(LoginHint::Other))
            }
            _ if says_api_is_off(&reply) => Err(AccountFault::ApiOff),
            404 | 405 => Err(AccountFault::NoApi),
            _ => {
                let body = reply.ok()?.body;
                let auth = body.lines().find_map(|line| line.trim().strip_prefix("Auth="));
                auth.map(str::to_owned).ok_or(AccountFault::NoApi)
            }
        }
    }

    /// Calls the API, with a POST if there is a `form`. After a 401 it logs in again, once.
    async fn call(&mut self, path: &str, form: Option<&Form<'_>>) -> Result<ApiReply> {
        loop {
            let is_fresh = self.auth.is_none();
            if is_fresh {
                self.auth = Some(self.log_in().await?);
                self.post_token = None;
            }
            let reply = self.authorised(path, form).await?;
            match reply.status {
                401 => self.auth = None,
                _ if says_api_is_off(&reply) => return Err(AccountFault::ApiOff),
                _ => return Ok(reply),
            }
            if is_fresh {
                let is_from_api =
                    reply.body.starts_with("Unauthorized") || reply.error_message().is_some();
                return Err(if is_from_api {
                    AccountFault::HeaderDropped
                } else {
                    reply.interception()
                });
            }
        }
    }

    async fn authorised(&mut self, path: &str, form: Option<&Form<'_>>) -> Result<ApiReply> {
        let Some(form) = form else { return self.send(path, ApiCall::default()).await };
        if self.post_token.is_none() {
            let reply = self.send("token", ApiCall::default()).await?;
            if reply.status == 401 {
                return Ok(reply);
            }
            self.post_token = Some(reply.ok()?.body.trim().to_owned());
        }
        let token = [("T", self.post_token.as_deref().unwrap_or_default())];
        self.send(path, form_call(encoded(&[&token, form].concat()))).await
    }

    async fn send(&self, path: &str, mut call: ApiCall) -> Result<ApiReply> {
        call.headers.extend(
            self.auth.iter().map(|auth| ("Authorization", format!("GoogleLogin auth={auth}"))),
        );
        wire::call(&self.fetcher, &self.base, &format!("reader/api/0/{path}"), call, None).await
    }

    /// Requests a list, and fails unless the answer has `member`. Miniflux answers `[]` to a call
    /// that it does not know, which must never pass for an empty list.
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

    pub(super) async fn feeds(&mut self) -> Result<Vec<ServerFeed>> {
        let answer = self.list("subscription/list", &[], "subscriptions").await?;
        let mut feeds = Vec::new();
        self.folders.clear();
        self.outside_reading_list.clear();
        for feed in each(&answer["subscriptions"]) {
            let id = text(&feed["id"]);
            let folder = label(&feed["categories"][0]);
            let title = text(&feed["title"]);
            let entry = ListEntry {
                feed: feed["url"]
                    .as_str()
                    .or(id.strip_prefix("feed/"))
                    .unwrap_or_default()
                    .to_owned(),
                title: if self.is_freshrss() { freshrss::plain_name(&title) } else { title },
                site: text(&feed["htmlUrl"]),
                folder: folder_named(&folder, self.default_folders()),
                ..ListEntry::default()
            };
            if matches!(feed["frss:priority"].as_str(), Some("feed" | "hidden")) {
                self.outside_reading_list.push(id.clone());
            }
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
                message: cleaned_message(&htmlize::unescape(text(&answer["error"]))),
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

    pub(super) async fn file(&mut self, feed: &str, folder: &Folder) -> Result<Option<String>> {
        // A feed goes to the top level by losing its label on FreshRSS, whose default folder may
        // have any name. Miniflux ignores such a removal, and needs its default folder named.
        let is_top = folder_named(&folder.to_string(), self.default_folders()).is_top();
        let (verb, name) = if is_top && self.is_freshrss() {
            ("r", self.folders.get(feed).cloned().unwrap_or_default())
        } else {
            ("a", self.name_for(folder).await?)
        };
        let is_respelled = name.ends_with('/') && !self.folders.values().any(|it| *it == name);
        let label = format!("user/-/label/{name}");
        self.write("subscription/edit", &[("ac", "edit"), ("s", feed), (verb, &label)]).await?;
        self.folders.insert(feed.to_owned(), name.clone());
        Ok(is_respelled.then_some(name))
    }

    /// Returns the name under which the server has this folder, or will accept it.
    async fn name_for(&mut self, folder: &Folder) -> Result<String> {
        let tags = self.list("tag/list", &[], "tags").await?;
        let (labels, folders): (Vec<_>, Vec<_>) = each(&tags["tags"])
            .map(|tag| (label(tag), tag["type"] == "tag"))
            .filter(|(name, _)| !name.is_empty())
            .partition(|(_, is_label)| *is_label);
        if let Some((name, _)) = existing_folder(folder, &folders, self.default_folders()) {
            return Ok(name.clone());
        }
        // FreshRSS makes no folder with the name of a label, and still answers OK. A slash at the
        // end makes the name differ there, and means the same folder here.
        let mut name = new_folder_name(folder);
        while labels.iter().any(|(label, _)| label.to_lowercase() == name.to_lowercase()) {
            name.push('/');
        }
        Ok(name)
    }

    /// Returns the ids in the server's order, and whether they took several requests.
    async fn ids(&mut self, filter: &Form<'_>, most: usize) -> Result<(Vec<String>, bool)> {
        let size = most.min(IDS_A_PAGE).to_string();
        let mut ids = Vec::new();
        let mut passed = HashSet::new();
        let mut from = String::new();
        loop {
            let mut query = [filter, &[("n", &size)]].concat();
            if !from.is_empty() {
                query.push(("c", from.as_str()));
            }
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

    /// Returns the ids that match `filter` in each feed that the reading list lacks.
    async fn ids_outside_reading_list(
        &mut self,
        filter: &Form<'_>,
        most: usize,
    ) -> Result<Vec<String>> {
        let mut ids = Vec::new();
        for feed in self.outside_reading_list.clone() {
            ids.extend(self.ids(&[&[("s", feed.as_str())], filter].concat(), most).await?.0);
        }
        Ok(ids)
    }

    /// Lists all unread items. No call lists changed marks, and a limit by date would miss
    /// backdated articles.
    pub async fn unread_ids(&mut self) -> Result<IdList> {
        self.newest_unread_ids(MOST_IDS).await
    }

    /// Lists the newest unread items. A part of the list is of use only on FreshRSS, which sorts it
    /// by id.
    pub async fn newest_unread_ids(&mut self, most: usize) -> Result<IdList> {
        let (mut ids, is_paged) = self.ids(&[("s", EVERYTHING), ("xt", READ)], most).await?;
        let scope = match ids.last() {
            Some(lowest) if ids.len() >= most => IdListScope::From(lowest.clone()),
            _ => IdListScope::Everything,
        };
        ids.extend(self.ids_outside_reading_list(&[("xt", READ)], MOST_IDS).await?);
        Ok(IdList { ids: ids.into_iter().collect(), scope, is_paged })
    }

    pub(super) async fn unread_in(&mut self, feeds: HashSet<String>) -> Result<IdList> {
        if feeds.len() > MOST_FEEDS_LISTED_APART {
            return self.unread_ids().await;
        }
        let mut list = IdList::default();
        for feed in &feeds {
            let (ids, is_paged) = self.ids(&[("s", feed), ("xt", READ)], MOST_IDS).await?;
            list.ids.extend(ids);
            list.is_paged |= is_paged;
        }
        Ok(IdList { scope: IdListScope::Feeds(feeds), ..list })
    }

    pub(super) async fn unread_counts(&mut self) -> Result<Option<HashMap<String, u32>>> {
        let answer = match self.list("unread-count", &[], "unreadcounts").await {
            Err(fault) if fault.affects_one_request() => return Ok(None),
            answer => answer?,
        };
        let count =
            |stream: &Value| Some((text(&stream["id"]), text(&stream["count"]).parse().ok()?));
        Ok(Some(each(&answer["unreadcounts"]).filter_map(count).collect()))
    }

    pub async fn starred_ids(&mut self) -> Result<IdList> {
        let (mut ids, is_paged) = self.ids(&[("s", STARRED)], MOST_IDS).await?;
        ids.extend(self.ids_outside_reading_list(&[("it", STARRED)], MOST_IDS).await?);
        Ok(IdList { is_paged, ..IdList::whole(ids) })
    }

    /// Lists the feed's starred items. Miniflux ignores the `it` parameter, so there it lists those
    /// of all feeds.
    pub(super) async fn starred_in(&mut self, feed: &str) -> Result<IdList> {
        if !self.is_freshrss() {
            return self.starred_ids().await;
        }
        let (ids, is_paged) = self.ids(&[("s", feed), ("it", STARRED)], MOST_IDS).await?;
        let scope = IdListScope::Feeds([feed.to_owned()].into());
        Ok(IdList { ids: ids.into_iter().collect(), scope, is_paged })
    }

    pub(super) async fn has_items_in(&mut self, feed: &str) -> Result<bool> {
        Ok(!self.ids(&[("s", feed)], 1).await?.0.is_empty())
    }

    pub async fn latest_ids(&mut self, count: usize) -> Result<Vec<String>> {
        let mut ids = self.ids(&[("s", EVERYTHING)], count).await?.0;
        ids.extend(self.ids_outside_reading_list(&[], count).await?);
        Ok(ids)
    }

    /// Lists all items. A paged list is read in both directions, because what paging loses in one
    /// it is unlikely to lose in the other.
    pub async fn all_ids(&mut self) -> Result<Vec<String>> {
        let (mut ids, is_paged) = self.ids(&[("s", EVERYTHING)], MOST_IDS).await?;
        if is_paged {
            ids.extend(self.ids(&[("s", EVERYTHING), ("r", "o")], MOST_IDS).await?.0);
        }
        ids.extend(self.ids_outside_reading_list(&[], MOST_IDS).await?);
        Ok(ids)
    }

    pub(super) async fn items(&mut self, ids: &[String]) -> Result<Vec<ServerItem>> {
        let long = long_ids(ids);
        let form: Vec<_> = [("output", "json")]
            .into_iter()
            .chain(long.iter().map(|id| ("i", id.as_str())))
            .collect();
        let reply = self.call("stream/items/contents?output=json", Some(&form)).await?;
        // This is how Miniflux 2.2 says that it has none of the items.
        if reply.status == 400 && reply.error_message().is_some() {
            return Ok(Vec::new());
        } else if reply.status == 200 && reply.body.trim_start().starts_with('[') {
            return Err(AccountFault::Garbled);
        }
        let mut items = reply.json::<Contents>().await?.items.unwrap_or_default();
        if items.iter().any(|given| given.item.shape != ItemFormat::GoogleReader) {
            return Err(AccountFault::Garbled);
        }
        for ServerItem { item, .. } in &mut items {
            let short =
                item.id.strip_prefix(ITEM).map(|hex| format!("{:0>16}", hex.to_ascii_lowercase()));
            item.id = short.unwrap_or_else(|| listed_id(&item.id));
            if self.is_freshrss() {
                freshrss::restore_entry(&mut item.entry);
            }
        }
        Ok(items)
    }

    /// Sets or clears a mark. A request carries only one tag, which comes before the ids.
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

/// Recognises FreshRSS's own words for a disabled API. A proxy's 503 only says that the server is
/// down.
fn says_api_is_off(reply: &ApiReply) -> bool {
    reply.status == 503 && reply.body.trim() == "Service Unavailable!"
}

/// Returns a label's name, or an empty string for a tag that is not a label.
fn label(tag: &Value) -> String {
    let id = text(&tag["id"]);
    tag["label"]
        .as_str()
        .or(id.split_once("/label/").map(|(_, name)| name))
        .unwrap_or_default()
        .to_owned()
}

/// Converts an id from the decimal of lists to the hex of items. An id that is not a 64-bit number
/// is not converted.
fn listed_id(id: &str) -> String {
    let number = id.parse::<i64>().map(i64::cast_unsigned).or_else(|_| id.parse::<u64>());
    number.map_or_else(
        |_| id.trim_start_matches(ITEM).to_ascii_lowercase(),
        |number| format!("{number:016x}"),
    )
}

/// Returns the ids in their long form, because older Miniflux reads a short id as hex.
fn long_ids(ids: &[String]) -> Vec<String> {
    ids.iter().map(|id| format!("{ITEM}{id}")).collect()
}

fn encoded(form: &Form<'_>) -> String {
    form_urlencoded::Serializer::new(String::new()).extend_pairs(form).finish()
}

fn form_call(body: String) -> ApiCall {
    ApiCall {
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
