//! Implements the Google Reader API for the test server.

use serde_json::{Value, json};

use super::{Form, Item, Product, USER, World, document, error, freshrss};
use crate::test_server::{ReceivedRequest, Reply};

const ITEM: &str = "tag:google.com,2005:reader/item/";

impl World {
    pub(super) fn google_reader(
        &mut self,
        request: &ReceivedRequest,
        path: &str,
        query: &str,
        authorization: Option<&str>,
    ) -> Reply {
        let is_freshrss = self.product == Product::FreshRss;
        let (query, form) = (
            Form::of(query, 1_000),
            Form::of(&request.body, if is_freshrss { 1_000 } else { usize::MAX }),
        );
        let (auth, token) =
            (format!("auth-secret-{}", self.session), format!("token-secret-{}", self.session));
        let refused = match path {
            _ if is_freshrss => Reply::status(401).body("Unauthorized!"),
            "/accounts/ClientLogin" => error(401, "access unauthorized"),
            _ => Reply::status(401).body("Unauthorized"),
        };
        if is_freshrss && !self.api_is_on {
            return Reply::status(503).body("Service Unavailable!");
        } else if path == "/accounts/ClientLogin" {
            let is_known = self.api_is_on
                && form.get("Email") == Some(USER)
                && form.get("Passwd") == Some(&self.api_password);
            return if is_known {
                Reply::ok(format!("SID=x\nLSID=x\nAuth={auth}\n"))
            } else {
                refused
            };
        }
        let (has_header, has_token) = (
            authorization == Some(&format!("GoogleLogin auth={auth}")),
            form.get("T") == Some(&token),
        );
        let is_post = request.method == "POST";
        if !if is_post { has_token && (has_header || !is_freshrss) } else { has_header } {
            return refused;
        }
        match (is_post, path.trim_start_matches("/reader/api/0/")) {
            (false, "token") => Reply::ok(if is_freshrss { token + "\n" } else { token }),
            (false, _) if query.get("output") != Some("json") => {
                Reply::status(if is_freshrss { 501 } else { 400 })
            }
            (false, "tag/list") => self.tags(),
            (false, "unread-count") if is_freshrss => {
                let counts = self.unread_counts().into_iter();
                let counts = counts
                    .filter(|(id, _)| !self.feeds[id].is_hidden)
                    .map(|(id, count)| json!({ "id": format!("feed/{id}"), "count": count }));
                document(&json!({ "unreadcounts": counts.collect::<Vec<_>>() }))
            }
            (true, "edit-tag" | "subscription/edit") if self.is_read_only => Reply::ok("OK"),
            (false, "subscription/list") => self.subscriptions(),
            (false, "stream/items/ids") => self.ids(&query),
            (true, "stream/items/contents") => self.contents(&form),
            (true, "edit-tag") => self.edit_tag(&form),
            (true, "subscription/quickadd") => match self.fetch(form.get("quickadd").unwrap()) {
                Ok(id) => document(&json!({ "numResults": 1, "streamId": format!("feed/{id}") })),
                Err(cause) if is_freshrss => document(&json!({ "numResults": 0, "error": cause })),
                Err(cause) => error(500, cause),
            },
            (true, "subscription/edit") => self.edit_feed(&form),
            _ if is_freshrss => Reply::status(400),
            _ => Reply::ok("[]"),
        }
    }

    fn user(&self) -> &'static str {
        if self.product == Product::FreshRss { "user/-" } else { "user/1" }
    }

    fn label(&self, name: &str) -> String {
        format!("{}/label/{name}", self.user())
    }

    fn tags(&self) -> Reply {
        let folders = self.folders.iter().map(|name| (name, "folder"));
        let tags = folders
            .chain(self.labels.iter().map(|name| (name, "tag")))
            .map(|(name, kind)| json!({ "id": self.label(name), "type": kind }));
        document(&json!({ "tags": tags.collect::<Vec<_>>() }))
    }

    fn subscriptions(&self) -> Reply {
        let feeds = self.feeds.iter().filter(|(_, feed)| !feed.is_hidden).map(|(id, feed)| {
            let folder = json!({ "id": self.label(&feed.folder), "label": feed.folder });
            let mut listed = json!({ "id": format!("feed/{id}"), "url": feed.url, "title": feed.title, "categories": [folder] });
            if self.product == Product::FreshRss {
                listed["title"] = freshrss::feed_title(feed).into();
                listed["frss:priority"] = if feed.is_outside_reading_list { "feed" } else { "main" }.into();
            }
            listed
        });
        document(&json!({ "subscriptions": feeds.collect::<Vec<_>>() }))
    }

    /// Lists ids in pages that go by offset, so that a mark between two pages loses an id.
    fn ids(&self, query: &Form) -> Reply {
        let (stream, is_freshrss) = (query.get("s").unwrap(), self.product == Product::FreshRss);
        let only_starred = stream.ends_with("/starred") || is_freshrss && query.get("it").is_some();
        let only_unread = query.get("xt").is_some();
        let is_listed = |item: &Item| {
            let feed = &self.feeds[&item.feed];
            // A feed's own stream names its items even where everything else hides them.
            let is_in_stream = match stream.strip_prefix("feed/") {
                Some(number) => number == item.feed.to_string(),
                None => !feed.is_hidden && !feed.is_outside_reading_list,
            };
            let has_marks = (item.starred || !only_starred) && !(item.read && only_unread);
            is_in_stream && has_marks && !item.is_removed
        };
        let mut ids: Vec<_> = self
            .items
            .iter()
            .filter(|(_, item)| is_listed(item))
            .map(|(id, item)| (if is_freshrss { 0 } else { item.published }, id))
            .collect();
        ids.sort_unstable();
        if query.get("r") != Some("o") {
            ids.reverse();
        }
        let from: usize = query.get("c").map_or(0, |offset| offset.parse().unwrap());
        let size = query.get("n").map_or(20, |size| size.parse().unwrap()).min(self.largest_page);
        let page: Vec<Value> = ids
            .iter()
            .skip(from)
            .take(size)
            .map(|(_, id)| json!({ "id": id.to_string() }))
            .collect();
        let goes_on = if self.product == Product::FreshRss {
            page.len() == size
        } else {
            from + size < ids.len()
        };
        document(
            &json!({ "itemRefs": page, "continuation": goes_on.then(|| (from + size).to_string()) }),
        )
    }

    /// Parses an item's id, and reads a short one as hex.
    fn named(form: &Form) -> Vec<u64> {
        form.all("i")
            .map(|id| u64::from_str_radix(id.trim_start_matches(ITEM), 16).unwrap_or(0))
            .collect()
    }

    fn contents(&self, form: &Form) -> Reply {
        let is_given = |item: &&Item| !item.is_removed && !self.feeds[&item.feed].is_hidden;
        let found = Self::named(form)
            .into_iter()
            .filter_map(|id| Some((id, self.items.get(&id).filter(is_given)?)));
        let item = |(id, item): (u64, &Item)| {
            let states = [("reading-list", true), ("read", item.read), ("starred", item.starred)]
                .into_iter()
                .filter(|(_, on)| *on);
            let states =
                states.map(|(state, _)| format!("{}/state/com.google/{state}", self.user()));
            let mut given = json!({
                "id": format!("{ITEM}{id:016x}"),
                "title": item.title,
                "author": item.authors.join(", "),
                "enclosure": item.enclosure.iter().map(|url| json!({ "url": url })).collect::<Vec<_>>(),
                "published": item.published,
                "crawlTimeMsec": (item.arrived * 1000).to_string(),
                "alternate": [{ "href": item.link }],
                "summary": { "content": item.html },
                "origin": { "streamId": format!("feed/{}", item.feed) },
                "categories": states.chain([self.label("starred")]).collect::<Vec<_>>(),
            });
            if self.product == Product::FreshRss {
                freshrss::respell(&mut given, item);
            } else {
                given["updated"] = item.changed.into();
            }
            given
        };
        match found.map(item).collect::<Vec<_>>() {
            none if none.is_empty() && self.product == Product::OldMiniflux => {
                error(400, "no items returned from the database")
            }
            items => document(&json!({ "items": items })),
        }
    }

    fn edit_tag(&mut self, form: &Form) -> Reply {
        let (toggles, now) = (self.product == Product::OldMiniflux, self.clock);
        let Some((tag, on)) =
            form.get("a").map(|tag| (tag, true)).or(form.get("r").map(|tag| (tag, false)))
        else {
            return Reply::ok("OK");
        };
        for id in Self::named(form) {
            if let Some(item) = self.items.get_mut(&id) {
                let mark =
                    if tag.ends_with("/starred") { &mut item.starred } else { &mut item.read };
                (*mark, item.changed) = (on && !(toggles && *mark), now);
            }
        }
        Reply::ok("OK")
    }

    fn edit_feed(&mut self, form: &Form) -> Reply {
        let Some(id) = form.get("s").and_then(|feed| feed.strip_prefix("feed/")?.parse().ok())
        else {
            return error(500, "bad stream");
        };
        if form.get("ac") == Some("unsubscribe") {
            self.unsubscribe(id);
            return Reply::ok("OK");
        }
        let default = form
            .get("r")
            .filter(|_| self.product == Product::FreshRss)
            .map(|_| self.folders[0].clone());
        let folder = form
            .get("a")
            .map(|label| label.trim_start_matches("user/-/label/").to_owned())
            .map(|name| if self.labels.contains(&name) { self.folders[0].clone() } else { name })
            .or(default);
        if !self.feeds.contains_key(&id)
            || folder.as_ref().is_some_and(|folder| !self.add_folder(folder))
        {
            return error(400, "bad request");
        }
        let feed = self.feeds.get_mut(&id).unwrap();
        feed.title = form.get("t").unwrap_or(&feed.title).to_owned();
        feed.folder = folder.unwrap_or(feed.folder.clone());
        Reply::ok("OK")
    }
}
