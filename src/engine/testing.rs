//! Sets up an engine on a fresh profile and a loopback server, with a clock and a keyring that
//! tests control.

use std::{
    collections::HashMap,
    fmt::Write,
    ops::RangeInclusive,
    sync::{Arc, Condvar, Mutex},
};

use chrono::TimeDelta;
use tempfile::TempDir;

use super::{
    Change, Engine, FeedEdit, FeedStatus, ImportMode, Keyring, Login, Lookup, Profile, Refresh,
    Result, Round, SubscribeOptions, SystemServices,
};
use crate::{
    clock::MovableClock,
    model::{FeedId, Headline, PasswordTrouble, Query, Time},
    test_server::{Reply, Server},
};

pub struct TestEngine {
    pub engine: Engine,
    pub clock: MovableClock,
    pub keyring: Arc<FakeKeyring>,
    pub server: Server,
    pub folder: TempDir,
    /// The date of post 0. Each later post is dated a minute after the one before it.
    first_post: Time,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum KeyringState {
    #[default]
    Open,
    /// Calls to the keyring wait, as they do while it shows a prompt.
    Prompting,
    Refusing(PasswordTrouble),
    Panicking,
}

#[derive(Default)]
pub struct FakeKeyring {
    state: Mutex<KeyringState>,
    changed: Condvar,
    pub calls: tokio::sync::watch::Sender<u32>,
    pub passwords: Mutex<HashMap<String, String>>,
}

impl FakeKeyring {
    pub fn set_state(&self, state: KeyringState) {
        *self.state.lock().unwrap() = state;
        self.calls.send_replace(0);
        self.changed.notify_all();
    }

    pub async fn until_called(&self) {
        self.calls.subscribe().wait_for(|calls| *calls > 0).await.unwrap();
    }

    fn enter(&self) -> std::result::Result<(), PasswordTrouble> {
        self.calls.send_modify(|calls| *calls += 1);
        let is_prompting = |state: &mut KeyringState| *state == KeyringState::Prompting;
        let state = *self.changed.wait_while(self.state.lock().unwrap(), is_prompting).unwrap();
        match state {
            KeyringState::Refusing(trouble) => Err(trouble),
            KeyringState::Panicking => panic!("on purpose"),
            KeyringState::Open | KeyringState::Prompting => Ok(()),
        }
    }
}

impl Keyring for FakeKeyring {
    fn get(&self, account: &str) -> std::result::Result<String, PasswordTrouble> {
        self.enter()?;
        self.passwords.lock().unwrap().get(account).cloned().ok_or(PasswordTrouble::NotStored)
    }

    fn set(&self, account: &str, password: &str) -> std::result::Result<(), PasswordTrouble> {
        self.enter()
            .map(|()| drop(self.passwords.lock().unwrap().insert(account.into(), password.into())))
    }

    fn delete(&self, account: &str) -> std::result::Result<(), PasswordTrouble> {
        self.enter().map(|()| drop(self.passwords.lock().unwrap().remove(account)))
    }
}

impl Engine {
    pub async fn edit(&self, feeds: Vec<FeedId>, edits: Vec<FeedEdit>) -> Result<()> {
        self.changes().make(Change::edit(&feeds, &edits)).await
    }

    pub async fn add(&self, url: &str) -> FeedId {
        let found = self.subscriptions().look_up(url, None).await;
        let Ok(Lookup::Feed(preview)) = found else { panic!("no feed at {url}: {found:?}") };
        self.subscriptions().subscribe(preview, SubscribeOptions::default()).await.unwrap().id
    }
}

pub fn login() -> Login {
    Login { user: "reader".into(), password: "open sesame".into() }
}

impl TestEngine {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let clock = MovableClock::default();
        let keyring = Arc::new(FakeKeyring::default());
        let profile = Profile::locate(Some(folder.path().join("profile"))).unwrap();
        let around = SystemServices { clock: clock.clock(), keyring: Some(keyring.clone()) };
        let (engine, _) = Engine::open_in(profile, around).unwrap();
        let first_post = engine.now() - TimeDelta::days(2);
        Self { engine, clock, keyring, server: Server::start(), folder, first_post }
    }

    /// Opens the same profile again, as another process would.
    pub fn second_engine(&self) -> Engine {
        let around = SystemServices { clock: self.clock.clock(), keyring: None };
        Engine::open_in(self.engine.profile().clone(), around).unwrap().0
    }

    /// Returns a feed that has `head` and then "Post 1" and so on, newest first.
    pub fn rss(&self, head: &str, posts: RangeInclusive<i64>) -> String {
        let mut xml = format!("<rss version='2.0'><channel><title>Tides</title>{head}");
        for number in posts.rev() {
            let date = (self.first_post + TimeDelta::minutes(number)).to_rfc2822();
            write!(
                xml,
                "<item><title>Post {number}</title><guid isPermaLink='false'>{number}</guid>"
            )
            .unwrap();
            write!(xml, "<pubDate>{date}</pubDate></item>").unwrap();
        }
        xml + "</channel></rss>"
    }

    pub fn publish(&self, path: &str, posts: RangeInclusive<i64>) -> String {
        self.server.serve(path, Reply::ok(self.rss("", posts)))
    }

    /// Subscribes, and advances the clock by the second that the next request would otherwise wait.
    pub async fn subscribe(&self, path: &str, posts: RangeInclusive<i64>) -> FeedId {
        let id = self.engine.add(&self.publish(path, posts)).await;
        self.clock.advance(TimeDelta::seconds(1));
        id
    }

    /// Subscribes to the addresses by importing them, which makes no request.
    pub async fn import(&self, urls: &[&str]) -> Vec<FeedId> {
        let list = self.folder.path().join("list.txt");
        std::fs::write(&list, urls.join("\n")).unwrap();
        let preview = self.engine.imports().preview(list.to_str().unwrap()).await.unwrap();
        self.engine
            .imports()
            .import(preview.clone(), preview.subscribable(), ImportMode::Plain)
            .await
            .unwrap();
        let feeds = self.engine.overviews().load().await.unwrap().feeds;
        feeds[feeds.len() - urls.len()..].iter().map(|status| status.feed.id).collect()
    }

    /// Advances the clock, and then does what the `refresh` command does.
    pub async fn refresh_after(&self, wait: TimeDelta) -> Round {
        self.clock.advance(wait);
        let round = self.engine.refresh(Refresh::Due).await.unwrap().round;
        self.engine.tidy().await.unwrap();
        round
    }

    pub async fn status(&self, feed: FeedId) -> FeedStatus {
        self.engine.overviews().explain(feed).await.unwrap().status
    }

    /// Returns the query's headlines, newest first.
    pub async fn headlines(&self, query: Query) -> Vec<Headline> {
        self.engine.articles().page(query, 10_000).await.unwrap().headlines
    }

    pub async fn titles(&self, query: Query) -> Vec<String> {
        self.headlines(query).await.into_iter().map(|headline| headline.title).collect()
    }
}
