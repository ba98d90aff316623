//! Selects and groups the articles that go into the digest.

use std::collections::HashMap;

use chrono::TimeDelta;
use url::Url;

use super::{Sharing, sharing::feeds_to_share};
use crate::{
    engine::error::{Error, Result},
    exchange::Redaction,
    model::{Article, ArticleId, Block, Body, Feed, Folder, ListedFeed, Query, Time},
    parse::page,
    store::Db,
};

/// The digest covers the articles of this many days.
const DAYS: i64 = 7;
/// The digest leaves out the oldest groups beyond this many.
const MOST_GROUPS: usize = 1_000;

/// The articles that one feed published on one UTC day.
pub struct DigestGroup {
    pub feed: ListedFeed,
    pub newest: Article,
    /// The text of `newest`.
    pub blocks: Vec<Block>,
    pub others: Vec<(String, Option<Url>)>,
}

/// A feed that is shared, with what is needed to publish its articles safely.
struct SharedFeed {
    entry: ListedFeed,
    redaction: Redaction,
    /// Whether a sync server supplies the feed. A server may have put a page's whole text in place
    /// of the feed's teaser, and does not say so.
    is_from_account: bool,
    /// Articles from before this time were fetched with a key or a login.
    private_until: Option<Time>,
}

impl SharedFeed {
    fn of(feed: &Feed) -> Self {
        Self {
            entry: feed.published_entry(),
            redaction: Redaction::new(&feed.url, feed.secret_keys()),
            is_from_account: feed.sync_account().is_some(),
            private_until: feed.sharing.private_until,
        }
    }

    /// Starts a group that holds no more of the article than its publisher has in the feed.
    fn group(&self, mut article: Article) -> DigestGroup {
        if self.is_from_account {
            let html = htmlize::escape_text(&article.headline.excerpt).into_owned();
            article.body = Body { html, ..article.body };
        }
        DigestGroup {
            feed: self.entry.clone(),
            blocks: self.redaction.blocks(&page::blocks(&article.body)),
            newest: self.redaction.article(&article),
            others: Vec::new(),
        }
    }
}

/// A feed that the user chose to share may since have moved behind a key. It stays in the list under
/// its old address, but what it gives now is for members.
fn is_in_digest(feed: &Feed) -> bool {
    feed.is_shareable() && feed.unpublished_keys().is_empty()
}

/// Returns the article as its feed last gave it. The user may be reading fetched full text, or a
/// version that the publisher has since withdrawn, and neither is ours to publish.
fn as_last_published(db: Db<'_>, id: ArticleId) -> Result<Article> {
    let latest = db.versions(id)?.into_iter().rfind(|version| !version.is_full_text);
    let latest = latest.map_or(1, |version| version.number);
    db.article_version(id, latest)?.ok_or(Error::NoSuchArticle(id))
}

impl Sharing {
    /// Returns the digest's groups, newest first, from the feeds that [`Self::shared_list`] holds.
    pub async fn digest(&self, folder: Option<Folder>) -> Result<Vec<DigestGroup>> {
        let now = self.runtime.now();
        self.runtime
            .read(move |db| {
                let folder = folder.or(db.settings()?.share_folder);
                let shareable =
                    feeds_to_share(db, folder.as_ref())?.into_iter().filter(is_in_digest);
                let feeds: HashMap<_, _> =
                    shareable.map(|feed| (feed.id, SharedFeed::of(&feed))).collect();
                // The period starts at a midnight, so that no day's item loses articles as time
                // passes.
                let since =
                    (now - TimeDelta::days(DAYS)).with_time(chrono::NaiveTime::MIN).single();
                let ids: Vec<ArticleId> =
                    db.article_ids(&Query { since, ..Query::default() }, None)?;
                let mut groups = Vec::<DigestGroup>::new();
                let mut positions = HashMap::<_, usize>::new();
                for headline in db.headlines(&ids)? {
                    let Some(source) = feeds.get(&headline.feed_id) else { continue };
                    if Some(headline.date) <= source.private_until {
                        continue;
                    }
                    let source_and_day = (headline.feed_id, headline.date.date_naive());
                    if let Some(&position) = positions.get(&source_and_day) {
                        let other = as_last_published(db, headline.id)?;
                        let title = if other.headline.title.is_empty() {
                            other.headline.excerpt
                        } else {
                            other.headline.title
                        };
                        let url = other.url.and_then(|url| source.redaction.address(&url));
                        groups[position].others.push((source.redaction.text(&title), url));
                    } else if groups.len() < MOST_GROUPS {
                        positions.insert(source_and_day, groups.len());
                        groups.push(source.group(as_last_published(db, headline.id)?));
                    }
                }
                Ok(groups)
            })
            .await
    }
}
