//! Runs a sync server on loopback, with the habits of the real ones. `tests/` includes this module
//! too.
#![allow(dead_code, reason = "each test crate uses a part of it")]

mod freshrss;
mod google_reader;
mod miniflux;

use std::{
    collections::{BTreeMap, HashMap},
    sync::{Arc, Mutex, MutexGuard},
};

use serde_json::{Value, json};

use crate::test_server::{ReceivedRequest, Reply, Server};

pub const USER: &str = "reader";
pub const API_PASSWORD: &str = "api secret & more";
pub const WEB_PASSWORD: &str = "web-secret";
pub const API_KEY: &str = "key-secret";
/// Items are published a minute apart from this time on.
pub const FIRST_POST: i64 = 1_700_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Product {
    /// Miniflux 2.2, which toggles marks and lists the items that it has purged.
    OldMiniflux,
    Miniflux,
    FreshRss,
}

#[derive(Debug, Clone, Default)]
pub struct Feed {
    pub url: String,
    pub title: String,
    pub folder: String,
    /// The feed is set to FreshRSS's "Do not show".
    pub is_hidden: bool,
    /// The feed's `frss:priority` in FreshRSS is `feed`.
    pub is_outside_reading_list: bool,
    /// Further members of the feed's JSON in Miniflux's API.
    pub report: Value,
}

#[derive(Debug, Clone, Default)]
pub struct Item {
    pub feed: u64,
    pub title: String,
    pub link: String,
    pub html: String,
    pub authors: Vec<String>,
    /// The address of an audio file.
    pub enclosure: Option<String>,
    pub published: i64,
    pub arrived: i64,
    pub changed: i64,
    pub read: bool,
    pub starred: bool,
    pub is_removed: bool,
}

type Hook = Box<dyn FnMut(&mut World, &ReceivedRequest) -> Option<Reply> + Send>;

pub struct World {
    pub product: Product,
    pub feeds: BTreeMap<u64, Feed>,
    pub items: BTreeMap<u64, Item>,
    /// The server's folders, of which the first is the default.
    pub folders: Vec<String>,
    /// FreshRSS's labels for articles, whose names no folder may have.
    pub labels: Vec<String>,
    /// When this is set, FreshRSS answers OK to every change and stores none.
    pub is_read_only: bool,
    /// The feeds that the server would find at each address. Any other address is dead.
    pub web: HashMap<String, Vec<Item>>,
    pub api_password: String,
    pub web_password: String,
    pub api_is_on: bool,
    pub drops_authorization: bool,
    pub largest_page: usize,
    /// The server's own clock, which advances a minute for each request.
    pub clock: i64,
    /// Raising this number makes every token invalid.
    pub session: u32,
    /// This hook runs before each request, and may answer in the server's place.
    pub hook: Option<Hook>,
    pub checks_asked: Vec<u64>,
    last_ids: (u64, u64),
}

/// A copy of a server's database.
pub struct Backup {
    feeds: BTreeMap<u64, Feed>,
    items: BTreeMap<u64, Item>,
    last_ids: (u64, u64),
}

pub struct SyncServer {
    pub http: Server,
    world: Arc<Mutex<World>>,
}

impl SyncServer {
    pub fn start(product: Product) -> Self {
        let (http, world) = (Server::start(), Arc::new(Mutex::new(World::new(product))));
        let shared = Arc::clone(&world);
        http.serve_the_rest(move |request| {
            let mut world = shared.lock().unwrap();
            let mut hook = world.hook.take();
            let hooked = hook.as_mut().and_then(|hook| hook(&mut world, request));
            world.hook = hook;
            hooked.unwrap_or_else(|| world.answer(request))
        });
        Self { http, world }
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap()
    }

    pub fn hook(
        &self,
        hook: impl FnMut(&mut World, &ReceivedRequest) -> Option<Reply> + Send + 'static,
    ) {
        self.world().hook = Some(Box::new(hook));
    }

    pub fn unhook(&self) {
        self.world().hook = None;
    }

    /// Reinstalls the server with an empty database and the same passwords.
    pub fn reinstall(&self) {
        let mut world = self.world();
        *world = World {
            clock: world.clock + 3_600,
            session: world.session + 1,
            web: std::mem::take(&mut world.web),
            ..World::new(world.product)
        };
    }
}

/// The items are titled "NAME 1" and so on.
pub fn posts(name: &str, numbers: std::ops::RangeInclusive<i64>) -> Vec<Item> {
    let post = |number| Item {
        title: format!("{name} {number}"),
        link: format!("http://{}.test/{number}", name.to_lowercase()),
        html: format!("<p>About {name}, part {number}.</p>"),
        published: FIRST_POST + number * 60,
        ..Item::default()
    };
    numbers.map(post).collect()
}

impl World {
    fn new(product: Product) -> Self {
        let is_freshrss = product == Product::FreshRss;
        Self {
            product,
            feeds: BTreeMap::new(),
            items: BTreeMap::new(),
            folders: vec![if is_freshrss { "Uncategorized" } else { "All" }.into()],
            labels: Vec::new(),
            is_read_only: false,
            web: HashMap::new(),
            api_password: API_PASSWORD.into(),
            web_password: WEB_PASSWORD.into(),
            api_is_on: true,
            drops_authorization: false,
            largest_page: 10_000,
            clock: chrono::Utc::now().timestamp(),
            session: 1,
            hook: None,
            checks_asked: Vec::new(),
            last_ids: (0, 0),
        }
    }

    pub fn subscribe(&mut self, url: &str, title: &str, items: Vec<Item>) -> u64 {
        self.last_ids.0 += 1;
        let id = self.last_ids.0;
        self.feeds.insert(
            id,
            Feed {
                url: url.into(),
                title: title.into(),
                folder: self.folders[0].clone(),
                ..Feed::default()
            },
        );
        self.deliver(id, items);
        id
    }

    pub fn deliver(&mut self, feed: u64, items: Vec<Item>) {
        for item in items {
            self.last_ids.1 += 1;
            let base = if self.product == Product::FreshRss {
                self.clock.cast_unsigned() * 1_000_000
            } else {
                0
            };
            self.items.insert(
                base + self.last_ids.1,
                Item { feed, arrived: self.clock, changed: self.clock, ..item },
            );
        }
    }

    /// Removes a feed with all its items, even the starred ones.
    pub fn unsubscribe(&mut self, feed: u64) {
        self.feeds.remove(&feed);
        self.items.retain(|_, item| item.feed != feed);
    }

    /// Changes an item's marks, as another device would.
    pub fn change(&mut self, title: &str, change: impl FnOnce(&mut Item)) {
        let item = self.items.values_mut().find(|item| item.title == title).unwrap();
        self.clock += 1;
        item.changed = self.clock;
        change(item);
    }

    pub fn back_up(&self) -> Backup {
        Backup { feeds: self.feeds.clone(), items: self.items.clone(), last_ids: self.last_ids }
    }

    pub fn restore(&mut self, Backup { feeds, items, last_ids }: Backup) {
        (self.feeds, self.items, self.last_ids) = (feeds, items, last_ids);
    }

    /// Purges every read item that has no star, as Miniflux's "Flush history" does.
    pub fn flush_history(&mut self) {
        for title in self.titles(|item| item.read && !item.starred && !item.is_removed) {
            self.purge(&title);
        }
    }

    /// Counts the unread items by feed, leaving out feeds that have none.
    fn unread_counts(&self) -> BTreeMap<u64, usize> {
        let mut counts = BTreeMap::new();
        for item in self.items.values().filter(|item| !item.read && !item.is_removed) {
            *counts.entry(item.feed).or_default() += 1;
        }
        counts
    }

    pub fn purge(&mut self, title: &str) {
        self.change(title, |item| item.is_removed = true);
        if self.product != Product::OldMiniflux {
            self.items.retain(|_, item| !item.is_removed);
        }
    }

    /// The titles are returned in sorted order.
    pub fn titles(&self, is_wanted: impl Fn(&Item) -> bool) -> Vec<String> {
        let mut titles: Vec<_> = self
            .items
            .values()
            .filter(|item| is_wanted(item))
            .map(|item| item.title.clone())
            .collect();
        titles.sort();
        titles
    }

    fn fetch(&mut self, url: &str) -> Result<u64, &'static str> {
        if self.feeds.values().any(|feed| feed.url == url) {
            return Err("duplicated feed");
        }
        let items = self.web.get(url).cloned().ok_or("resource not found")?;
        Ok(self.subscribe(url, "Fetched", items))
    }

    /// Returns false if Miniflux has a folder whose name differs only in case.
    fn add_folder(&mut self, name: &str) -> bool {
        if !self.folders.iter().any(|known| known == name) {
            if self.product != Product::FreshRss
                && self.folders.iter().any(|known| known.eq_ignore_ascii_case(name))
            {
                return false;
            }
            self.folders.push(name.into());
        }
        true
    }

    pub fn answer(&mut self, request: &ReceivedRequest) -> Reply {
        self.clock += 60;
        let (path, query) = request.path.split_once('?').unwrap_or((&request.path, ""));
        let authorization = request.header("Authorization").filter(|_| !self.drops_authorization);
        let reply = match (
            self.product,
            path.strip_prefix("/api/greader.php"),
            path.strip_prefix("/v1/"),
        ) {
            (Product::FreshRss, Some(path), _) => {
                self.google_reader(request, path, query, authorization)
            }
            (Product::FreshRss, None, _) => Reply::redirect(302, "/i/"),
            (_, _, Some(path)) => self.miniflux(request, path, query, authorization),
            _ if path.starts_with("/accounts/") || path.starts_with("/reader/") => {
                self.google_reader(request, path, query, authorization)
            }
            _ => Reply::status(404),
        };
        reply.header("Date", chrono::DateTime::from_timestamp(self.clock, 0).unwrap().to_rfc2822())
    }
}

struct Form(Vec<(String, String)>);

impl Form {
    /// Parses a form and keeps no more than `most` fields, as PHP does.
    fn of(text: &str, most: usize) -> Self {
        Self(url::form_urlencoded::parse(text.as_bytes()).into_owned().take(most).collect())
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.all(name).last()
    }

    fn all(&self, name: &str) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |(key, _)| key == name).map(|(_, value)| value.as_str())
    }
}

fn error(status: u16, message: &str) -> Reply {
    Reply::status(status).body(json!({ "error_message": message }).to_string())
}

/// Builds a reply with the content type that FreshRSS gives it.
fn document(value: &Value) -> Reply {
    Reply::ok(value.to_string()).header("Content-Type", "text/html")
}
