//! Selects and groups the articles that go into the digest.

use std::collections::HashMap;

use chrono::TimeDelta;
use url::Url;

use super::{Sharing, sharing::feeds_to_share};
use crate::{
    engine::{error::Result, rows::stored_article},
    exchange::Redaction,
    model::{Article, ArticleId, Block, Body, Feed, Folder, ListedFeed, PersonalKeys, Query},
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
}

impl SharedFeed {
    fn of(feed: &Feed) -> Self {
        let entry = feed.published_entry();
        let keys =
            PersonalKeys::in_address(&feed.url).except(&PersonalKeys::in_address(&entry.url));
        let redaction = Redaction::new(&feed.url, keys);
        Self { entry, redaction, is_from_account: feed.keeper().is_some() }
    }

    /// Starts a group that holds no more of the article than its publisher put into the feed.
    fn group(&self, db: Db<'_>, id: ArticleId) -> Result<DigestGroup> {
        let mut article = stored_article(db, id)?;
        if self.is_from_account {
            let html = htmlize::escape_text(&article.headline.excerpt).into_owned();
            article.body = Body { html, ..article.body };
        } else if article.is_full_text {
            let (html, base) = db.feeds_own_text(id)?.unwrap_or_default();
            article.body = Body { html, base, ..article.body };
        }
        Ok(DigestGroup {
            feed: self.entry.clone(),
            blocks: self.redaction.blocks(&page::blocks(&article.body)),
            newest: self.redaction.article(&article),
            others: Vec::new(),
        })
    }
}

impl Sharing {
    /// Returns the digest's groups, newest first, from the feeds that [`Self::shared_list`] holds.
    pub async fn digest(&self, folder: Option<Folder>) -> Result<Vec<DigestGroup>> {
        let now = self.runtime.now();
        self.runtime
            .read(move |db| {
                let folder = folder.or(db.settings()?.share_folder);
                let shareable =
                    feeds_to_share(db, folder.as_ref())?.into_iter().filter(Feed::is_shareable);
                let feeds: HashMap<_, _> =
                    shareable.map(|feed| (feed.id, SharedFeed::of(&feed))).collect();
                // The period starts at a midnight, so that no day's item loses articles as time
                // passes.
                let since =
                    (now - TimeDelta::days(DAYS)).with_time(chrono::NaiveTime::MIN).single();
                let ids: Vec<ArticleId> =
                    db.article_ids(&Query { since, ..Query::default() }, None)?;
                let mut groups = Vec::<DigestGroup>::new();
                let mut places = HashMap::<_, usize>::new();
                for headline in db.headlines(&ids)? {
                    let Some(source) = feeds.get(&headline.feed_id) else { continue };
                    let source_and_day = (headline.feed_id, headline.date.date_naive());
                    if let Some(&place) = places.get(&source_and_day) {
                        let other = stored_article(db, headline.id)?;
                        let title = if headline.title.is_empty() {
                            headline.excerpt
                        } else {
                            headline.title
                        };
                        let url = other.url.and_then(|url| source.redaction.address(&url));
                        groups[place].others.push((source.redaction.text(&title), url));
                    } else if groups.len() < MOST_GROUPS {
                        places.insert(source_and_day, groups.len());
                        groups.push(source.group(db, headline.id)?);
                    }
                }
                Ok(groups)
            })
            .await
    }
}
