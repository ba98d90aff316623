//! Plays a profile's life in random order, and after each act looks for everything that must never
//! be lost. A new kind of act goes into `Act`, and a new promise into `invariants.rs`.

mod blog;
mod highlights;
mod invariants;
mod phone;
mod secrets;

use std::{
    collections::{BTreeMap, BTreeSet},
    path::PathBuf,
};

use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use serde_json::json;

use self::{
    blog::{Blog, Edit, Post, PostName, PostTitle, RECURRING_TITLE},
    highlights::ExpectedHighlight,
    phone::{Account, PhoneAct, ServerMode, UnsentStars},
};
use super::*;
use crate::{
    model::{Article, FeedId, Rule, RuleAction, RuleField, Tag},
    sync_api::testing::Product,
    test_server::Server,
};

const BLOGS: usize = 2;

#[derive(Debug, Clone)]
enum Act {
    Publish {
        blog: usize,
        title: PostTitle,
    },
    Edit {
        blog: usize,
        post: Index,
        edit: Edit,
    },
    /// One post is edited and fetched more often than an article has room for versions.
    EditAtEveryFetch {
        blog: usize,
        post: Index,
    },
    /// The blog starts empty, and gives out its guids and links again.
    Reinstall {
        blog: usize,
    },
    /// The blog answers at a new address, where its guids or its links differ.
    Move {
        blog: usize,
    },
    /// The blog becomes a members' feed, with the reader's key in its address and its posts.
    MoveBehindKey {
        blog: usize,
    },
    Check {
        blog: usize,
    },
    FailCheck {
        blog: usize,
    },
    PublishOnServer,
    UsePhone {
        post: Index,
        act: PhoneAct,
    },
    Sync {
        mode: ServerMode,
    },
    /// Another reader had a star on a post that the blog has long dropped.
    ImportStar {
        blog: usize,
    },
    Star {
        article: Index,
        on: bool,
    },
    Tag {
        article: Index,
    },
    Highlight {
        article: Index,
    },
    RemoveHighlight {
        which: Index,
    },
    RenameTag,
    ReadEverything,
    /// A rule that matches every post is added and applied.
    AddRule {
        blog: usize,
        action: RuleAction,
    },
    SetKeepDays,
    /// So many days pass, and the profile is tidied.
    Wait {
        days: i32,
    },
    /// The clock is off by so many years for one check, and is then corrected.
    ClockJump {
        blog: usize,
        years: i32,
    },
    BackUp,
    Restore,
}

fn act() -> impl Strategy<Value = Act> {
    let blog = || 0..BLOGS;
    let index = any::<Index>;
    let edit = prop::sample::select(vec![Edit::Correct, Edit::Retitle, Edit::Paywall, Edit::Empty]);
    let action = prop::sample::select(vec![RuleAction::Hide, RuleAction::Read]);
    let phone_act = prop::sample::select(vec![PhoneAct::Star, PhoneAct::Unstar, PhoneAct::Read]);
    let title = prop::sample::select(vec![PostTitle::Unique, PostTitle::Recurring]);
    let mode = prop_oneof![7 => Just(ServerMode::Writable), 3 => Just(ServerMode::ReadOnly)];
    prop_oneof![
        5 => (blog(), title).prop_map(|(blog, title)| Act::Publish { blog, title }),
        6 => (blog(), index(), edit).prop_map(|(blog, post, edit)| Act::Edit { blog, post, edit }),
        1 => (blog(), index()).prop_map(|(blog, post)| Act::EditAtEveryFetch { blog, post }),
        2 => blog().prop_map(|blog| Act::Reinstall { blog }),
        1 => blog().prop_map(|blog| Act::Move { blog }),
        1 => blog().prop_map(|blog| Act::MoveBehindKey { blog }),
        1 => blog().prop_map(|blog| Act::FailCheck { blog }),
        1 => Just(Act::PublishOnServer),
        4 => (index(), phone_act).prop_map(|(post, act)| Act::UsePhone { post, act }),
        4 => mode.prop_map(|mode| Act::Sync { mode }),
        8 => blog().prop_map(|blog| Act::Check { blog }),
        1 => blog().prop_map(|blog| Act::ImportStar { blog }),
        5 => (index(), prop::bool::weighted(0.8)).prop_map(|(article, on)| Act::Star { article, on }),
        2 => index().prop_map(|article| Act::Tag { article }),
        4 => index().prop_map(|article| Act::Highlight { article }),
        1 => index().prop_map(|which| Act::RemoveHighlight { which }),
        1 => Just(Act::RenameTag),
        2 => Just(Act::ReadEverything),
        1 => (blog(), action).prop_map(|(blog, action)| Act::AddRule { blog, action }),
        1 => Just(Act::SetKeepDays),
        3 => (1..400).prop_map(|days| Act::Wait { days }),
        1 => (blog(), prop::sample::select(vec![-25, 3])).prop_map(|(blog, years)| Act::ClockJump { blog, years }),
        1 => Just(Act::BackUp),
        1 => Just(Act::Restore),
    ]
}

/// The state that the profile must have. A restore takes it back to the time of the backup.
#[derive(Debug, Clone, Default)]
struct Expected {
    /// Every post that a check or an import has brought.
    arrived: BTreeSet<PostName>,
    starred: BTreeSet<PostName>,
    tagged: BTreeSet<PostName>,
    highlights: BTreeSet<ExpectedHighlight>,
    /// The texts that were shown when a post was starred, tagged or highlighted.
    kept_texts: BTreeMap<PostName, BTreeSet<String>>,
    /// The posts that the user's `keep-days` may have purged.
    may_be_purged: BTreeSet<PostName>,
    unsent_stars: UnsentStars,
    has_keep_days: bool,
    tag_renames: u32,
}

impl Expected {
    fn tag(&self) -> Tag {
        Tag::new(&format!("Later {}", self.tag_renames)).unwrap()
    }

    fn is_kept(&self, name: &PostName) -> bool {
        self.starred.contains(name)
            || self.tagged.contains(name)
            || self.highlights.iter().any(|(post, ..)| post == name)
    }
}

struct Life {
    bench: TestEngine,
    blogs: Vec<(Blog, FeedId)>,
    account: Account,
    expected: Expected,
    backed_up: Option<Expected>,
    posts_written: u32,
}

impl Life {
    async fn begin(product: Product) -> Self {
        // The log must be there before anything is written to it.
        secrets::logged_text();
        let mut bench = TestEngine::new();
        bench.server = Server::public();
        let mut life = Self {
            account: Account::sign_in(&bench, product).await,
            bench,
            blogs: Vec::new(),
            expected: Expected::default(),
            backed_up: None,
            posts_written: 0,
        };
        for number in 0..BLOGS {
            let mut blog = Blog::new(number);
            for title in [PostTitle::Recurring, PostTitle::Unique] {
                blog.publish(life.write_post(title));
            }
            let feed = life.bench.engine.add(&blog.serve(&life.bench.server)).await;
            life.bench.engine.edit(vec![feed], vec![FeedEdit::Notify(true)]).await.unwrap();
            life.expected.arrived.extend(blog.listed());
            life.blogs.push((blog, feed));
        }
        let share_file = life.share_file();
        life.bench.set(|settings| settings.share_file = Some(share_file)).await;
        life.sync(ServerMode::Writable).await;
        life
    }

    fn share_file(&self) -> PathBuf {
        self.bench.folder.path().join("shared.json")
    }

    /// No two posts have one date, since each takes a minute.
    fn write_post(&mut self, title: PostTitle) -> Post {
        self.bench.clock.advance(MINUTE);
        self.posts_written += 1;
        Post::new(self.posts_written, title, self.bench.engine.now())
    }

    /// Returns the articles, including hidden ones, in the order of their arrival.
    async fn articles(&self) -> Vec<Article> {
        let articles = self.bench.engine.articles();
        let mut ids = Vec::new();
        for hidden in [false, true] {
            ids.extend(articles.ids(Query { hidden, ..Query::default() }, None).await.unwrap());
        }
        ids.sort();
        articles.with_text(ids).await.unwrap().into_iter().map(|(article, _)| article).collect()
    }

    async fn make(&self, change: Change) {
        self.bench.engine.changes().make(change).await.unwrap();
    }

    async fn check(&mut self, blog: usize) {
        self.blogs[blog].0.serve(&self.bench.server);
        self.request(blog).await;
    }

    async fn request(&mut self, blog: usize) {
        let (blog, feed) = &self.blogs[blog];
        self.bench.clock.advance(HOUR);
        let round = self.bench.engine.refresh(Refresh::Now(vec![*feed])).await.unwrap().round;
        self.assert_no_secret_is_announced(&round).await;
        if round.checked.iter().any(|checked| checked.failure.is_none()) {
            self.expected.arrived.extend(blog.listed());
        }
    }

    async fn tidy(&mut self) {
        if self.expected.has_keep_days {
            let read = self.articles().await.into_iter().filter(|article| article.headline.read);
            let names = read.map(|article| PostName::of(&article));
            let not_kept: Vec<_> = names.filter(|name| !self.expected.is_kept(name)).collect();
            self.expected.may_be_purged.extend(not_kept);
        }
        self.bench.engine.tidy().await.unwrap();
    }

    async fn pick(&self, index: Index) -> Option<Article> {
        let articles = self.articles().await;
        (!articles.is_empty()).then(|| index.get(&articles).clone())
    }

    fn note_kept(&mut self, name: &PostName, html: &str) {
        self.expected.may_be_purged.remove(name);
        self.expected.kept_texts.entry(name.clone()).or_default().insert(html.to_owned());
    }

    async fn import_star(&mut self, blog: usize) {
        let post = self.write_post(PostTitle::Recurring);
        let item = json!({
            "title": RECURRING_TITLE,
            "author": post.name,
            "published": (post.date - YEAR).timestamp(),
            "alternate": [{ "href": format!("http://blog.example/archive/{}", self.posts_written) }],
            "content": { "content": post.html },
            "origin": { "feedUrl": self.bench.status(self.blogs[blog].1).await.feed.url },
        });
        let file = self.bench.folder.path().join("starred.json");
        std::fs::write(&file, json!({ "items": [item] }).to_string()).unwrap();
        let imports = self.bench.engine.imports();
        let preview = imports.preview(file.to_str().unwrap()).await.unwrap();
        imports.import(preview, Vec::new(), ImportMode::Plain).await.unwrap();
        self.note_kept(&post.name, &post.html);
        self.expected.arrived.insert(post.name.clone());
        self.expected.starred.insert(post.name);
    }

    async fn star(&mut self, article: &Article, on: bool) {
        let name = PostName::of(article);
        self.make(Change::Mark(vec![article.headline.id], Mark::Starred(on))).await;
        if on != article.headline.starred {
            self.expected.unsent_stars.note(&name, on);
        }
        if !on {
            self.expected.starred.remove(&name);
        } else if self.expected.starred.insert(name.clone()) {
            self.note_kept(&name, &article.body.html);
        }
    }

    async fn tag(&mut self, article: &Article) {
        let name = PostName::of(article);
        self.make(Change::Tag {
            ids: vec![article.headline.id],
            tag: self.expected.tag(),
            on: true,
        })
        .await;
        if self.expected.tagged.insert(name.clone()) {
            self.note_kept(&name, &article.body.html);
        }
    }

    async fn add_rule(&self, blog: usize, action: RuleAction) {
        let feed = Some(self.blogs[blog].1);
        let rule = Rule {
            feed,
            field: RuleField::Author,
            contains: "post".into(),
            whole_word: false,
            action,
        };
        self.bench.engine.articles().add_rule(rule.clone()).await.unwrap();
        let ids = self.bench.engine.articles().try_rule(rule.clone(), None).await.unwrap().ids();
        self.make(Change::ApplyRule(ids, rule)).await;
    }

    async fn play(&mut self, act: Act) {
        let backup = self.bench.folder.path().join("backup.db");
        match act {
            Act::Publish { blog, title } => {
                let mut post = self.write_post(title);
                if self.blogs[blog].0.is_behind_key() {
                    post.repeat_key();
                }
                self.blogs[blog].0.publish(post);
            }
            Act::Edit { blog, post, edit } => self.blogs[blog].0.edit(post, edit),
            Act::EditAtEveryFetch { blog, post } => {
                for _ in 0..11 {
                    self.blogs[blog].0.edit(post, Edit::Correct);
                    self.check(blog).await;
                }
            }
            Act::Reinstall { blog } => {
                // Sooner than this, a post with the old one's guid, link and title would be its edit.
                self.bench.clock.advance(DAY * 40);
                self.blogs[blog].0.reinstall();
            }
            Act::Move { blog } => self.blogs[blog].0.move_on(),
            Act::MoveBehindKey { blog } => self.blogs[blog].0.move_behind_key(),
            Act::Check { blog } => self.check(blog).await,
            Act::FailCheck { blog } => {
                self.blogs[blog].0.fail(&self.bench.server);
                self.request(blog).await;
                assert!(secrets::logged_text().contains("check failed"));
            }
            Act::PublishOnServer => self.account.publish(),
            Act::UsePhone { post, act } => self.account.use_phone(post, act),
            Act::Sync { mode } => self.sync(mode).await,
            Act::ImportStar { blog } => self.import_star(blog).await,
            Act::Star { article, on } => {
                if let Some(article) = self.pick(article).await {
                    self.star(&article, on).await;
                }
            }
            Act::Tag { article } => {
                if let Some(article) = self.pick(article).await {
                    self.tag(&article).await;
                }
            }
            Act::Highlight { article } => {
                if let Some(article) = self.pick(article).await {
                    self.highlight(&article).await;
                }
            }
            Act::RemoveHighlight { which } => self.remove_highlight(which).await,
            Act::RenameTag if self.expected.tagged.is_empty() => {}
            Act::RenameTag => {
                let from = self.expected.tag();
                self.expected.tag_renames += 1;
                self.make(Change::Retag { from, to: Some(self.expected.tag()) }).await;
            }
            Act::ReadEverything => {
                self.bench.read_everything().await;
                let articles = self.articles().await;
                self.account.read_by_user.extend(articles.iter().map(PostName::of));
            }
            Act::AddRule { blog, action } => self.add_rule(blog, action).await,
            Act::SetKeepDays => {
                self.bench.set(|settings| settings.keep_days = 30).await;
                self.expected.has_keep_days = true;
            }
            Act::Wait { days } => {
                // The second day makes Betimes believe the jump.
                for wait in [DAY * days, DAY * 2] {
                    self.bench.clock.advance(wait);
                    self.tidy().await;
                }
            }
            Act::ClockJump { blog, years } => {
                self.bench.clock.advance(YEAR * years);
                self.check(blog).await;
                self.tidy().await;
                self.bench.clock.advance(-YEAR * years);
                self.tidy().await;
            }
            Act::BackUp => {
                self.bench.engine.backups().back_up(backup).await.unwrap();
                self.backed_up = Some(self.expected.clone());
            }
            Act::Restore => {
                if let Some(expected) = self.backed_up.clone() {
                    self.bench.engine.backups().restore(backup).await.unwrap();
                    self.expected = expected;
                    self.expected.unsent_stars.distrust();
                }
            }
        }
    }
}

proptest! {
    // `PROPTEST_CASES` plays more lives.
    #![proptest_config(ProptestConfig {
        cases: std::env::var("PROPTEST_CASES").map_or(10, |cases| cases.parse().unwrap()),
        rng_seed: RngSeed::Fixed(20),
        failure_persistence: None,
        max_shrink_time: 30_000,
        ..ProptestConfig::default()
    })]

    #[test]
    fn nothing_that_was_kept_is_ever_lost(
        product in prop::sample::select(vec![Product::OldMiniflux, Product::Miniflux, Product::FreshRss]),
        acts in prop::collection::vec(act(), 20..60),
    ) {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        runtime.block_on(async {
            let mut life = Life::begin(product).await;
            let checks = (0..BLOGS).map(|blog| Act::Check { blog });
            for act in acts.into_iter().chain(checks).chain([Act::Sync { mode: ServerMode::Writable }]) {
                Box::pin(life.play(act)).await;
                life.assert_invariants().await;
            }
        });
    }
}
