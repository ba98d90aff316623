//! Tests syncing against a server with the habits of the real ones.

mod feeds;
mod freshrss;
mod losses;
mod marks;
mod other_devices;
mod receipts;
mod restores;
mod trouble;

use chrono::TimeDelta;

use super::{AccountStatus, AccountSync, FeedChange, RemovalMode, SignIn, SyncOutcome};
use crate::{
    engine::{Change, Error, FeedEdit, FeedStatus, Login, Refresh, testing::TestEngine},
    model::{AccountFault, AccountId, AccountKind, FeedId, Folder, Mark, Query, Rule, RuleAction},
    sync_api::testing::{self as fake, Product, SyncServer, posts},
    test_server::{ReceivedRequest, Reply},
};

const TIDES: &str = "http://tides.test/feed";
const GARDEN: &str = "http://garden.test/feed";
const NONE: [&str; 0] = [];

type Setup = (Product, AccountKind);

const GOOGLE_READERS: [Setup; 3] = [
    (Product::OldMiniflux, AccountKind::GoogleReader),
    (Product::Miniflux, AccountKind::GoogleReader),
    (Product::FreshRss, AccountKind::GoogleReader),
];
const MINIFLUX: Setup = (Product::Miniflux, AccountKind::Miniflux);
const FRESHRSS: Setup = GOOGLE_READERS[2];

/// The servers that tell when an item's marks last changed.
fn every_miniflux() -> impl Iterator<Item = Setup> {
    every_setup().filter(|setup| *setup != FRESHRSS)
}

fn folder(path: &str) -> FeedEdit {
    FeedEdit::Folder(Folder::from_typed(path))
}

fn is_write(request: &ReceivedRequest) -> bool {
    request.method == "PUT" || request.path.ends_with("edit-tag")
}

fn every_setup() -> impl Iterator<Item = Setup> {
    GOOGLE_READERS.into_iter().chain([(Product::OldMiniflux, AccountKind::Miniflux), MINIFLUX])
}

/// A profile, and a server that has three posts in each of two feeds.
struct Pair {
    bench: TestEngine,
    server: SyncServer,
    kind: AccountKind,
}

impl Pair {
    fn apart((product, kind): Setup) -> Self {
        let server = SyncServer::start(product);
        server.world().subscribe(TIDES, "Tides", posts("Tides", 1..=3));
        server.world().subscribe(GARDEN, "Garden", posts("Garden", 1..=3));
        Self { bench: TestEngine::new(), server, kind }
    }

    async fn in_step(setup: Setup) -> Self {
        let pair = Self::apart(setup);
        pair.join().await;
        pair
    }

    async fn sign_in(
        &self,
        path: &str,
        password: &str,
        kind: Option<AccountKind>,
    ) -> Result<crate::model::Account, Error> {
        let login = Login { user: fake::USER.into(), password: password.into() };
        self.bench
            .engine
            .accounts()
            .sign_in(SignIn { address: self.server.http.url(path), login, kind, name: None }, None)
            .await
    }

    async fn join(&self) -> AccountSync {
        let password = if self.kind == AccountKind::Miniflux {
            fake::WEB_PASSWORD
        } else {
            fake::API_PASSWORD
        };
        self.sign_in("", password, Some(self.kind)).await.unwrap();
        self.sync().await
    }

    async fn try_sync(&self) -> AccountSync {
        self.bench.engine.accounts().sync_now(AccountId(1)).await.unwrap()
    }

    async fn sync(&self) -> AccountSync {
        let sync = self.try_sync().await;
        assert_eq!(
            sync.outcome,
            SyncOutcome::InStep,
            "{:?}",
            (self.server.world().product, self.kind)
        );
        sync
    }

    async fn requests_of_a_sync(&self) -> usize {
        let before = self.server.http.requests().len();
        self.sync().await;
        self.server.http.requests().len() - before
    }

    async fn mark(&self, titles: &[&str], mark: Mark) {
        let headlines = self.bench.headlines(Query::default()).await;
        let ids = titles
            .iter()
            .map(|title| headlines.iter().find(|it| it.title == *title).unwrap().id)
            .collect();
        self.bench.engine.changes().make(Change::Mark(ids, mark)).await.unwrap();
    }

    /// Returns the titles that are read and those that are starred, sorted.
    async fn here(&self) -> [Vec<String>; 2] {
        let mut headlines = self.bench.headlines(Query::default()).await;
        headlines.sort_by_key(|headline| headline.title.clone());
        [true, false].map(|read| {
            headlines
                .iter()
                .filter(|it| if read { it.read } else { it.starred })
                .map(|it| it.title.clone())
                .collect()
        })
    }

    fn there(&self) -> [Vec<String>; 2] {
        let world = self.server.world();
        [world.titles(|item| item.read), world.titles(|item| item.starred)]
    }

    async fn expect_on_both(&self, read: &[&str], starred: &[&str]) {
        let setup = (self.server.world().product, self.kind);
        assert_eq!(self.here().await, [read, starred], "here, {setup:?}");
        assert_eq!(self.there(), [read, starred], "there, {setup:?}");
    }

    async fn count(&self) -> usize {
        self.bench.headlines(Query::default()).await.len()
    }

    async fn feeds(&self) -> Vec<FeedStatus> {
        self.bench.engine.overviews().load().await.unwrap().feeds
    }

    /// Returns each feed as `folder|title`.
    async fn names(&self) -> Vec<String> {
        self.feeds()
            .await
            .iter()
            .map(|status| format!("{}|{}", status.feed.folder, status.feed.title))
            .collect()
    }

    async fn edit(&self, feed: i64, edit: FeedEdit) {
        self.bench.engine.edit(vec![FeedId(feed)], vec![edit]).await.unwrap();
    }

    /// Returns each feed as `folder|title`.
    fn names_there(&self) -> Vec<String> {
        let world = self.server.world();
        world.feeds.values().map(|feed| format!("{}|{}", feed.folder, feed.title)).collect()
    }

    async fn remove(&self, feed: i64) {
        self.bench.engine.changes().make(Change::Remove(vec![FeedId(feed)])).await.unwrap();
    }

    async fn add_rule(&self, contains: &str, action: RuleAction) {
        let rule = serde_json::json!({ "field": "title", "contains": contains, "action": action });
        let rule: Rule = serde_json::from_value(rule).unwrap();
        self.bench.engine.articles().add_rule(rule).await.unwrap();
    }

    async fn status(&self) -> AccountStatus {
        self.bench.engine.overviews().load().await.unwrap().accounts.remove(0)
    }

    async fn reason(&self, feed: i64) -> &'static str {
        self.bench.status(FeedId(feed)).await.decision.reason.code()
    }
}
