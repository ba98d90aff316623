//! Implements Miniflux's own API for the test server.

use base64::{Engine, engine::general_purpose::STANDARD};
use chrono::DateTime;
use serde_json::{Value, json};

use super::{API_KEY, Form, Item, Product, USER, World, document, error};
use crate::test_server::{ReceivedRequest, Reply};

fn entry((id, item): (&u64, &Item)) -> Value {
    let time = |seconds| DateTime::from_timestamp(seconds, 0).unwrap().to_rfc3339();
    let status = [("removed", item.is_removed), ("read", item.read), ("unread", true)]
        .into_iter()
        .find(|(_, is)| *is)
        .unwrap()
        .0;
    json!({
        "id": id, "feed_id": item.feed, "status": status, "starred": item.starred, "title": item.title, "url": item.link,
        "content": item.html, "published_at": time(item.published), "created_at": time(item.arrived),
        "changed_at": time(item.changed), "author": item.authors.join(", "),
        "enclosures": item.enclosure.as_ref().map(|url| json!([{ "url": url }])),
    })
}

impl World {
    pub(super) fn miniflux(
        &mut self,
        request: &ReceivedRequest,
        path: &str,
        query: &str,
        authorization: Option<&str>,
    ) -> Reply {
        let basic = format!("Basic {}", STANDARD.encode(format!("{USER}:{}", self.web_password)));
        if authorization != Some(&basic) && request.header("X-Auth-Token") != Some(API_KEY) {
            return error(401, "access unauthorized");
        }
        let body: Value = serde_json::from_str(&request.body).unwrap_or_default();
        let steps: Vec<&str> = path.split('/').collect();
        let id: u64 = steps.get(1).and_then(|id| id.parse().ok()).unwrap_or(0);
        match (request.method.as_str(), &steps[..]) {
            ("GET", ["version"]) => document(&json!({ "version": "2" })),
            ("GET", ["feeds"]) => document(&self.feeds.keys().map(|id| self.feed(*id)).collect()),
            ("GET", ["feeds", "counters"]) => document(&json!({ "unreads": self.unread_counts() })),
            ("GET", ["categories"]) => document(
                &self
                    .folders
                    .iter()
                    .zip(1..)
                    .map(|(title, id)| json!({ "id": id, "title": title }))
                    .collect(),
            ),
            ("POST", ["categories"]) if self.add_folder(body["title"].as_str().unwrap()) => {
                document(&json!({ "id": self.folders.len() }))
            }
            ("POST", ["feeds"]) => self
                .fetch(body["feed_url"].as_str().unwrap())
                .map_or_else(|cause| error(500, cause), |id| document(&json!({ "feed_id": id }))),
            ("PUT", ["feeds", _]) if let Some(feed) = self.feeds.get_mut(&id) => {
                feed.title = body["title"].as_str().unwrap_or(&feed.title).to_owned();
                feed.folder = body["category_id"]
                    .as_u64()
                    .map_or(&feed.folder, |id| &self.folders[id as usize - 1])
                    .clone();
                Reply::status(201)
            }
            ("PUT", ["feeds", _, "refresh"]) => {
                self.checks_asked.push(id);
                self.feeds.get_mut(&id).unwrap().report = Value::Null;
                Reply::status(204)
            }
            ("DELETE", ["feeds", _]) => {
                self.unsubscribe(id);
                Reply::status(204)
            }
            ("GET", ["entries"]) => self.entries(&Form::of(query, usize::MAX)),
            ("GET", ["entries", "ids"]) => self.entry_ids(&Form::of(query, usize::MAX)),
            ("GET", ["entries", _]) if let Some(found) = self.items.get_key_value(&id) => {
                document(&entry(found))
            }
            ("PUT", ["entries"]) => self.mark_entries(&body),
            ("PUT", ["entries", _, "bookmark"]) if let Some(item) = self.items.get_mut(&id) => {
                (item.starred, item.changed) = (!item.starred, self.clock);
                Reply::status(204)
            }
            _ => error(404, "resource not found"),
        }
    }

    fn feed(&self, id: u64) -> Value {
        let feed = &self.feeds[&id];
        let mut value = json!({
            "id": id, "feed_url": feed.url, "title": feed.title, "category": { "title": feed.folder },
            "next_check_at": "0001-01-01T00:00:00Z", "parsing_error_count": 0, "password": "", "cookie": "",
        });
        for (name, member) in feed.report.as_object().into_iter().flatten() {
            value[name] = member.clone();
        }
        value
    }

    /// Returns the entries that match the query's filters, with the highest id first.
    fn matching(&self, query: &Form) -> Vec<(&u64, &Item)> {
        let number = |name| query.get(name).map(|value| value.parse::<i64>().unwrap());
        let is_wanted = |(id, item): &(&u64, &Item)| {
            number("changed_after").is_none_or(|after| item.changed > after)
                && number("before_entry_id").is_none_or(|before| id.cast_signed() < before)
                && number("feed_id").is_none_or(|feed| item.feed.cast_signed() == feed)
                && query.get("status").is_none_or(|_| !item.read && !item.is_removed)
                && query.get("starred").is_none_or(|_| item.starred && !item.is_removed)
        };
        self.items.iter().rev().filter(is_wanted).collect()
    }

    /// The old version takes `ids` for an entry's id, and answers with some entry.
    fn entry_ids(&self, query: &Form) -> Reply {
        if self.product == Product::OldMiniflux {
            let first = self.items.iter().next();
            return first
                .map_or_else(|| error(404, "resource not found"), |it| document(&entry(it)));
        }
        let ids: Vec<_> = self.matching(query).into_iter().map(|(id, _)| id).collect();
        document(&json!({ "total": ids.len(), "entry_ids": ids }))
    }

    fn entries(&self, query: &Form) -> Reply {
        let limit: u32 = query.get("limit").map_or(100, |limit| limit.parse().unwrap());
        let mut found = self.matching(query);
        match query.get("order") {
            Some("id") if limit <= 1_000 => {}
            Some("changed_at") => found.sort_by_key(|(_, item)| -item.changed),
            _ => return error(400, "bad request"),
        }
        document(
            &json!({ "total": found.len(), "entries": found.into_iter().take(limit as usize).map(entry).collect::<Vec<_>>() }),
        )
    }

    fn mark_entries(&mut self, body: &Value) -> Reply {
        let (is_old, status) = (self.product == Product::OldMiniflux, body["status"].as_str());
        let ids: Vec<u64> =
            body["entry_ids"].as_array().unwrap().iter().filter_map(Value::as_u64).collect();
        if is_old && status.is_none() {
            return error(400, "invalid entry status");
        } else if is_old && !ids.iter().any(|id| self.items.contains_key(id)) {
            return error(500, "nothing has been updated");
        }
        for (_, item) in self.items.iter_mut().filter(|(id, _)| ids.contains(id)) {
            item.read = status.map_or(item.read, |status| status == "read");
            (item.starred, item.changed) =
                (body["starred"].as_bool().unwrap_or(item.starred), self.clock);
        }
        Reply::status(204)
    }
}
