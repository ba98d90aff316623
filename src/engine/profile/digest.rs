//! The articles that go into the digest.

use std::collections::HashMap;

use chrono::TimeDelta;
use url::Url;

use super::Sharing;
use crate::{
    engine::{error::Result, rows::stored_article},
    model::{Article, ArticleId, Feed, ListedFeed, Query},
};

const DAYS: i64 = 7;
const MOST_GROUPS: usize = 1_000;

/// One source's articles of one UTC day.
pub struct DigestGroup {
    pub feed: ListedFeed,
    pub newest: Article,
    pub others: Vec<(String, Option<Url>)>,
}

impl Sharing {
    /// Newest first. Private feeds and those behind a login are left out.
    pub async fn digest(&self) -> Result<Vec<DigestGroup>> {
        let now = self.runtime.now();
        self.runtime
            .read(move |db| {
                let shareable = db.feeds()?.into_iter().filter(Feed::is_shareable);
                let feeds: HashMap<_, _> = shareable.map(|feed| (feed.id, feed.listed())).collect();
                // From a midnight, so that no day's item loses articles as time passes.
                let since =
                    (now - TimeDelta::days(DAYS)).with_time(chrono::NaiveTime::MIN).single();
                let ids: Vec<ArticleId> =
                    db.article_ids(&Query { since, ..Query::default() }, None)?;
                let (mut groups, mut places) =
                    (Vec::<DigestGroup>::new(), HashMap::<_, usize>::new());
                for headline in db.headlines(&ids)? {
                    let Some(feed) = feeds.get(&headline.feed_id) else { continue };
                    let source_and_day = (headline.feed_id, headline.date.date_naive());
                    if let Some(&place) = places.get(&source_and_day) {
                        let other = stored_article(db, headline.id)?;
                        let title = if headline.title.is_empty() {
                            headline.excerpt
                        } else {
                            headline.title
                        };
                        groups[place].others.push((title, other.url));
                    } else if groups.len() < MOST_GROUPS {
                        places.insert(source_and_day, groups.len());
                        groups.push(DigestGroup {
                            feed: feed.clone(),
                            newest: stored_article(db, headline.id)?,
                            others: Vec::new(),
                        });
                    }
                }
                Ok(groups)
            })
            .await
    }
}
