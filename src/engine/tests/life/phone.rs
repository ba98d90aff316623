//! Simulates an account, and a second device that changes marks on its server.

use std::collections::{BTreeMap, BTreeSet};

use proptest::sample::Index;

use super::{Life, PostName};
use crate::{
    engine::{Login, SignIn, SyncOutcome, testing::TestEngine},
    model::{AccountId, AccountKind},
    sync_api::testing::{self as fake, Item, Product, SyncServer},
};

/// With no more posts than this, no sync can take enough stars away to ask about them.
const MOST_POSTS: usize = 8;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum ServerMode {
    Writable,
    /// A FreshRSS answers OK and stores nothing. Other servers have no such mode.
    ReadOnly,
}

#[derive(Debug, Clone, Copy)]
pub enum PhoneAct {
    Star,
    Unstar,
    Read,
}

pub struct Account {
    id: AccountId,
    server: SyncServer,
    feed: u64,
    /// The posts that the user has read on either device. No restore takes a reading back.
    pub read_by_user: BTreeSet<PostName>,
}

/// The user's changes to stars that the server has not shown yet.
#[derive(Debug, Clone, Default)]
pub struct UnsentStars {
    changes: BTreeMap<PostName, bool>,
    /// Stars from the outbox of a restored backup. They stay here, and need not reach the server.
    restored: BTreeSet<PostName>,
    /// The posts in a restored outbox since the last sync, whose changes may have been sent.
    maybe_sent: BTreeSet<PostName>,
    /// The stars that the server showed at the last sync.
    shown: BTreeSet<PostName>,
}

impl UnsentStars {
    pub fn note(&mut self, name: &PostName, on: bool) {
        self.restored.remove(name);
        let was_unsent = self.changes.remove(name).is_some() && !self.maybe_sent.contains(name);
        let is_taken_back = was_unsent && self.shown.contains(name) == on;
        if !is_taken_back {
            self.changes.insert(name.clone(), on);
        }
    }

    /// A backup's outbox may have been sent and undone since, so it overrules no other device.
    pub fn distrust(&mut self) {
        self.maybe_sent.extend(self.changes.keys().cloned());
        let stars = std::mem::take(&mut self.changes).into_iter().filter(|(_, on)| *on);
        self.restored.extend(stars.map(|(name, _)| name));
    }
}

impl Account {
    pub async fn sign_in(bench: &TestEngine, product: Product) -> Self {
        let server = SyncServer::start(product);
        let feed = server.world().subscribe("http://phone.test/feed", "Phone", Vec::new());
        let (kind, password) = match product {
            Product::Miniflux => (AccountKind::Miniflux, fake::WEB_PASSWORD),
            _ => (AccountKind::GoogleReader, fake::API_PASSWORD),
        };
        let login = Login { user: fake::USER.into(), password: password.into() };
        let sign_in = SignIn { address: server.http.url(""), login, kind: Some(kind), name: None };
        let id = bench.engine.accounts().sign_in(sign_in, None).await.unwrap().id;
        let account = Self { id, server, feed, read_by_user: BTreeSet::new() };
        (0..3).for_each(|_| account.publish());
        account
    }

    pub fn publish(&self) {
        let mut world = self.server.world();
        let number = world.items.len() + 1;
        if number <= MOST_POSTS {
            let post = fake::posts("Item", number as i64..=number as i64).remove(0);
            world.deliver(self.feed, vec![Item { authors: vec![post.title.clone()], ..post }]);
        }
    }

    pub fn use_phone(&mut self, post: Index, act: PhoneAct) {
        let name = post.get(&Vec::from_iter(self.posts(|_| true))).clone();
        self.server.world().change(name.as_str(), |item| match act {
            PhoneAct::Star => item.starred = true,
            PhoneAct::Unstar => item.starred = false,
            PhoneAct::Read => item.read = true,
        });
        self.read_by_user.extend(matches!(act, PhoneAct::Read).then_some(name));
    }

    fn posts(&self, is_wanted: impl Fn(&Item) -> bool) -> BTreeSet<PostName> {
        self.server.world().titles(is_wanted).iter().map(|title| PostName::new(title)).collect()
    }
}

impl Life {
    /// Syncs, and asserts that nothing but the user's own changes has reached the server.
    pub(super) async fn sync(&mut self, mode: ServerMode) {
        let account = &self.account;
        let is_read_only =
            mode == ServerMode::ReadOnly && account.server.world().product == Product::FreshRss;
        account.server.world().is_read_only = is_read_only;
        let starred_before = account.posts(|item| item.starred);
        let sync = self.bench.engine.accounts().sync_now(account.id).await.unwrap();
        assert_eq!(sync.outcome, SyncOutcome::InStep);

        let starred_after = account.posts(|item| item.starred);
        let expected = &mut self.expected;
        for name in account.posts(|_| true) {
            let (was_starred, is_starred) =
                (starred_before.contains(&name), starred_after.contains(&name));
            let unsent = &mut expected.unsent_stars;
            let wanted = unsent.changes.get(&name).copied().unwrap_or(was_starred);
            let is_from_backup = unsent.restored.contains(&name);
            assert!(
                is_starred == wanted || is_read_only || is_from_backup && is_starred,
                "the server's star on {name:?} is {is_starred}",
            );
            if is_starred == wanted {
                unsent.changes.remove(&name);
            }
            if is_starred {
                unsent.restored.remove(&name);
            }
            if wanted || is_from_backup {
                expected.may_be_purged.remove(&name);
                expected.starred.insert(name.clone());
            } else {
                expected.starred.remove(&name);
            }
            expected.arrived.insert(name);
        }
        expected.unsent_stars.maybe_sent.clear();
        expected.unsent_stars.shown = starred_after;
        let read = account.posts(|item| item.read);
        assert!(read.is_subset(&account.read_by_user), "nobody read all of {read:?}");
    }
}
