//! Lists of articles, saved searches and rules.

use chrono::Local;
use url::Url;

use crate::{
    engine::{
        error::{Error, Result},
        rows::stored_article,
        runtime::{Queue, Runtime},
    },
    model::{Article, ArticleId, Block, Headline, Query, Rule, RuleId, RuleSet, SearchId, fold},
    parse::{html_to_text, page},
    store::Db,
};

/// A page grows by at most this much to reach the end of its last day.
const LONGEST_DAY: usize = 3_000;
const ARTICLES_TRIED_BY_RULE: usize = 500;

#[derive(Debug, Clone)]
pub struct Page {
    pub headlines: Vec<Headline>,
    pub is_last: bool,
    /// The profile's latest arrival when the page was read.
    pub known_up_to: ArticleId,
}

/// An article ready to be drawn.
#[derive(Debug, Clone)]
pub struct Reading {
    pub article: Article,
    pub blocks: Vec<Block>,
    /// Its feed's address, which limits where its images may come from.
    pub source: Url,
}

fn reading(db: Db<'_>, id: ArticleId) -> Result<Reading> {
    let article = stored_article(db, id)?;
    let source = db.source(article.headline.feed_id)?.ok_or(Error::NoSuchArticle(id))?.url;
    let blocks = page::highlighted_blocks(&article.body);
    Ok(Reading { article, blocks, source })
}

#[derive(Clone)]
pub struct Articles {
    runtime: Runtime,
    /// For what the window reads again after every change.
    reloads: Queue,
}

impl Articles {
    pub(in crate::engine) fn new(runtime: &Runtime) -> Self {
        Self { runtime: runtime.clone(), reloads: Queue::default() }
    }

    /// With `whole_days` it goes on to the end of its last day, so that folds count all of it.
    pub async fn page(&self, query: Query, size: usize, whole_days: bool) -> Result<Page> {
        self.runtime
            .read(move |db| {
                let most = if whole_days { size + LONGEST_DAY } else { size };
                let ids = db.article_ids(&query, Some(most + 1))?;
                let (first, rest) = ids.split_at(size.min(ids.len()));
                let mut headlines = db.headlines(first)?;
                let day = |headline: &Headline| headline.date.with_timezone(&Local).date_naive();
                let last_day = headlines.last().map(day);
                for id in rest.iter().take(most - size) {
                    match db.headlines(&[*id])?.pop().filter(|next| Some(day(next)) == last_day) {
                        Some(next) => headlines.push(next),
                        None => break,
                    }
                }
                let known_up_to = query.known_up_to.map_or_else(|| db.latest_arrival(), Ok)?;
                Ok(Page { is_last: headlines.len() == ids.len(), headlines, known_up_to })
            })
            .await
    }

    pub async fn ids(&self, query: Query, limit: Option<usize>) -> Result<Vec<ArticleId>> {
        self.runtime.read(move |db| Ok(db.article_ids(&query, limit)?)).await
    }

    /// In the order given; an article that is no longer there is left out.
    pub async fn headlines(&self, ids: Vec<ArticleId>) -> Result<Vec<Headline>> {
        let runtime = self.runtime.clone();
        Ok(self.reloads.push(move || runtime.store().read(|db| db.headlines(&ids))).await?)
    }

    /// Each with its body as plain text. An article that is no longer there is left out.
    pub async fn with_text(&self, ids: Vec<ArticleId>) -> Result<Vec<(Article, String)>> {
        self.runtime
            .read(|db| {
                let found = ids.into_iter().filter_map(|id| db.article(id).transpose());
                let with_text = |article: Article| {
                    let text = html_to_text(&article.body.html);
                    (article, text)
                };
                found.map(|article| Ok(with_text(article?))).collect()
            })
            .await
    }

    pub async fn open(&self, id: ArticleId) -> Result<Reading> {
        self.runtime.read(move |db| reading(db, id)).await
    }

    /// How many of the query's articles arrived after `known`.
    pub async fn count_arrived(&self, query: Query, known: ArticleId) -> Result<u32> {
        self.runtime.read(move |db| Ok(db.count_arrived(&query, known)?)).await
    }

    pub async fn save_search(&self, text: String) -> Result<()> {
        self.runtime.write(move |db| Ok(db.save_search(text.trim())?)).await
    }

    pub async fn forget_search(&self, id: SearchId) -> Result<()> {
        self.runtime.write(move |db| Ok(db.forget_search(id)?)).await
    }

    pub async fn rules(&self) -> Result<Vec<(RuleId, Rule)>> {
        self.runtime.read(|db| Ok(db.rules()?)).await
    }

    pub async fn add_rule(&self, rule: Rule) -> Result<RuleId> {
        if fold(&rule.contains).trim().is_empty() {
            return Err(Error::EmptyRule);
        }
        self.runtime.write(move |db| Ok(db.add_rule(&rule)?)).await
    }

    pub async fn remove_rule(&self, id: RuleId) -> Result<()> {
        self.runtime
            .write(move |db| db.remove_rule(id)?.then_some(()).ok_or(Error::NoSuchRule(id)))
            .await
    }

    /// The recent articles that the rule would have matched, and how many were tried.
    pub async fn try_rule(&self, rule: Rule) -> Result<(Vec<Headline>, usize)> {
        let query = Query { feeds: rule.feed.map(|feed| vec![feed]), ..Query::default() };
        let tried = self.with_text(self.ids(query, Some(ARTICLES_TRIED_BY_RULE)).await?).await?;
        let count = tried.len();
        let matching = self.runtime.blocking(move |_| {
            let rules = RuleSet::new([rule]);
            let matches = |(Article { headline, author, .. }, text): &(Article, String)| {
                !rules
                    .actions(headline.feed_id, &headline.title, author.as_deref(), text)
                    .is_empty()
            };
            tried.into_iter().filter(matches).map(|(article, _)| article.headline).collect()
        });
        Ok((matching.await, count))
    }
}
