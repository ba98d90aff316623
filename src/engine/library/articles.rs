//! Reads lists of articles, tags and saved searches.

use std::{collections::HashMap, slice};

use chrono::Local;
use url::Url;

use super::{highlights::placed_highlights, versions::stored_version};
use crate::{
    engine::{
        error::{Error, Result},
        rows::stored_article,
        runtime::{Queue, Runtime, observe_clock},
        search::SearchIndex,
    },
    exchange::{ArticleFormat, Redaction, highlights_section, write_article},
    memory,
    model::{
        Article, ArticleId, Block, FeedId, FullTextFault, Headline, Mark, MatchFinder,
        PersonalKeys, PlacedHighlight, Query, ReadingPlace, SearchId, Tag, Version,
    },
    parse::{html_to_text, page, reading_minutes, searchable_texts, shown_text},
    search::Searcher,
    store::{Db, READINGS_KEPT, ReadBy, RestoreToken, excerpt},
};

/// A page grows by at most this many articles to reach the end of its last day.
const LONGEST_DAY: usize = 3_000;

/// One page of a list of articles.
#[derive(Debug, Clone)]
pub struct ArticlePage {
    pub headlines: Vec<Headline>,
    /// The words around the match, for each article whose text has what was searched for.
    pub snippets: HashMap<ArticleId, String>,
    /// The address of each article that has one.
    pub links: HashMap<ArticleId, Url>,
    pub is_last: bool,
    /// The search has left out this many articles, because they have yet to be indexed.
    pub unsearched: usize,
    /// The latest article that had arrived in the profile when the page was read.
    pub known_up_to: ArticleId,
}

/// An article that is ready to be drawn.
#[derive(Debug, Clone)]
pub struct LoadedArticle {
    pub article: Article,
    pub blocks: Vec<Block>,
    /// The highlights that are in `blocks` come first, in the order of the text.
    pub highlights: Vec<PlacedHighlight>,
    /// The address of the article's feed, which limits where its images may come from.
    pub source: Url,
    pub feed_title: String,
    /// The keys in `source` that nobody else may see.
    secret_keys: PersonalKeys,
    /// All the article's versions, oldest first.
    pub versions: Vec<Version>,
    /// The version that was asked for by its number, if one was.
    pub chosen_version: Option<u32>,
    /// The latest version, if an earlier one is shown because this one has lost much of the text.
    pub shortened: Option<ShortenedVersion>,
    /// Why the feed's own text is shown, though the feed is set to have full text.
    pub full_text_fault: Option<FullTextFault>,
    /// The user had left the article here when it was loaded.
    pub place: Option<ReadingPlace>,
    pub reading_minutes: u32,
}

/// The start of a version that is not shown. It may be a retraction, which the user must see.
#[derive(Debug, Clone)]
pub struct ShortenedVersion {
    pub title: String,
    pub excerpt: String,
}

impl LoadedArticle {
    /// Returns the article as the text of a file of its own. Any highlights and notes follow it,
    /// under `highlights_heading`.
    pub fn document(&self, format: ArticleFormat, highlights_heading: &str) -> String {
        let Self { article, blocks, highlights, feed_title, .. } = self.redacted();
        let highlights: Vec<_> = highlights.into_iter().map(|placed| placed.highlight).collect();
        let appendix = highlights_section(highlights_heading, &highlights);
        write_article(format, &article, &feed_title, &blocks, appendix)
    }

    /// Returns a copy that may leave Betimes, because nothing in it gives away its feed's personal
    /// keys.
    #[must_use]
    pub fn redacted(&self) -> Self {
        let redaction = Redaction::new(&self.source, self.secret_keys.clone());
        let redact = |placed: &PlacedHighlight| PlacedHighlight {
            highlight: redaction.highlight(&placed.highlight),
            place: placed.place.clone(),
        };
        Self {
            article: redaction.article(&self.article),
            blocks: redaction.blocks(&self.blocks),
            highlights: self.highlights.iter().map(redact).collect(),
            ..self.clone()
        }
    }
}

fn load_article(db: Db<'_>, id: ArticleId, chosen_version: Option<u32>) -> Result<LoadedArticle> {
    let article = match chosen_version {
        Some(number) => stored_version(db, id, number)?,
        None => stored_article(db, id)?,
    };
    let feed = db.source(article.headline.feed_id)?.ok_or(Error::NoSuchArticle(id))?;
    let versions = db.versions(id)?;
    let is_usual = chosen_version.is_none() && !article.is_full_text;
    let latest = versions.iter().rfind(|version| !version.is_full_text);
    let shortened = match latest.filter(|latest| is_usual && !latest.is_shown) {
        Some(Version { number, title, .. }) => {
            let text = html_to_text(&stored_version(db, id, *number)?.body.html);
            Some(ShortenedVersion { title: title.clone(), excerpt: excerpt(&text) })
        }
        None => None,
    };
    let blocks = page::display_blocks(&article.body);
    let lacks_full_text = is_usual && feed.options.full_text;
    let loaded = LoadedArticle {
        full_text_fault: if lacks_full_text { db.full_text_fault(id)? } else { None },
        highlights: placed_highlights(db, id, &blocks)?,
        place: db.reading_place(id)?,
        reading_minutes: reading_minutes(&blocks),
        blocks,
        article,
        secret_keys: feed.secret_keys(),
        source: feed.url,
        feed_title: feed.title,
        versions,
        shortened,
        chosen_version,
    };
    loaded.with_linked_times(db)
}

/// Reads `size` articles, and then up to `most_extra` more that share the last one's day.
fn page_of(
    db: Db<'_>,
    query: &Query,
    searcher: Option<&Searcher>,
    size: usize,
    most_extra: usize,
) -> Result<ArticlePage> {
    // Recently read articles come in one page, because they are not in the order of
    // their dates, by which a next page would start.
    let size = if query.recent { READINGS_KEPT } else { size };
    let most = size + most_extra;
    let ids = db.search_ids(query, searcher, Some(most + 1))?;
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
    let snippets = snippets(db, query, &ids[..headlines.len()])?;
    Ok(ArticlePage {
        is_last: headlines.len() == ids.len(),
        links: links(db, &headlines)?,
        headlines,
        snippets,
        known_up_to,
        unsearched: searcher.map_or(0, Searcher::unsearched),
    })
}

fn snippets(db: Db<'_>, query: &Query, ids: &[ArticleId]) -> Result<HashMap<ArticleId, String>> {
    let finder = query.search.as_ref().map(MatchFinder::of).unwrap_or_default();
    let mut snippets = HashMap::new();
    if finder.is_empty() {
        return Ok(snippets);
    }
    for id in ids {
        let html = stored_article(db, *id)?.body.html;
        let mut texts = searchable_texts(&html);
        for highlight in db.highlights_of(*id)? {
            texts.extend(highlight.note);
            texts.push(highlight.passage.quote.text);
        }
        if let Some(snippet) = texts.iter().find_map(|text| finder.snippet(text)) {
            snippets.insert(*id, snippet);
        }
    }
    Ok(snippets)
}

fn links(db: Db<'_>, headlines: &[Headline]) -> Result<HashMap<ArticleId, Url>> {
    let mut links = HashMap::new();
    for Headline { id, .. } in headlines {
        links.extend(db.link_of(*id)?.map(|link| (*id, link)));
    }
    Ok(links)
}

/// Marks read the articles that have been unread for longer than their feeds allow. This function
/// blocks, so call it off the async threads.
pub fn expire_unread(runtime: &Runtime) -> Result<()> {
    let store = runtime.store();
    let now = runtime.now();
    if !store.read(|db| db.overdue_unread(now))?.is_empty() {
        store.write(|db| {
            // The trusted time is used, so that nothing expires because the clock has just jumped.
            let overdue = db.overdue_unread(observe_clock(db, now)?)?;
            db.note_read_by(&overdue, ReadBy::Expiry)?;
            Result::Ok(db.set_marks(&overdue, Mark::Read(true))?)
        })?;
    }
    Ok(())
}

#[derive(Clone)]
pub struct Articles {
    pub(super) runtime: Runtime,
    search_index: SearchIndex,
    /// The thread for counts, which can be slow and which nobody waits for.
    counting: Queue,
}

impl Articles {
    pub(in crate::engine) fn new(runtime: &Runtime, search_index: &SearchIndex) -> Self {
        Self {
            runtime: runtime.clone(),
            search_index: search_index.clone(),
            counting: Queue::default(),
        }
    }

    /// Reads a page of the query's articles.
    pub async fn page(&self, query: Query, size: usize) -> Result<ArticlePage> {
        self.read_page(query, size, 0).await
    }

    /// Reads a page that goes on to the end of its last day, so that a fold of that day counts all
    /// its articles.
    pub async fn page_of_whole_days(&self, query: Query, size: usize) -> Result<ArticlePage> {
        self.read_page(query, size, LONGEST_DAY).await
    }

    /// Reads a page that goes through `feeds` one after another. The query's `after` is a position in
    /// the first of them, and the query must not search for words.
    pub async fn page_by_feed(
        &self,
        query: Query,
        feeds: Vec<FeedId>,
        size: usize,
    ) -> Result<ArticlePage> {
        self.runtime
            .read(move |db| {
                let ids = db.article_ids_by_feed(&query, &feeds, size + 1)?;
                let headlines = db.headlines(&ids[..size.min(ids.len())])?;
                Ok(ArticlePage {
                    is_last: ids.len() <= size,
                    links: links(db, &headlines)?,
                    headlines,
                    snippets: HashMap::new(),
                    unsearched: 0,
                    known_up_to: query.known_up_to.map_or_else(|| db.latest_arrival(), Ok)?,
                })
            })
            .await
    }

    async fn read_page(&self, query: Query, size: usize, most_extra: usize) -> Result<ArticlePage> {
        let index = self.search_index.clone();
        let read = move |_: &Runtime| {
            index.read_available(slice::from_ref(&query), |db, searcher| {
                page_of(db, &query, searcher, size, most_extra)
            })
        };
        self.runtime.blocking(read).await
    }

    /// Returns the ids of the query's articles. Unlike a page, a search waits here for the index.
    pub async fn ids(&self, query: Query, limit: Option<usize>) -> Result<Vec<ArticleId>> {
        let index = self.search_index.clone();
        let list = move |_: &Runtime| {
            index.read_complete(slice::from_ref(&query), |db, searcher| {
                Ok(db.search_ids(&query, searcher, limit)?)
            })
        };
        self.runtime.blocking(list).await
    }

    /// Returns how many articles each query has, counting up to `most`.
    pub async fn count(&self, queries: Vec<Query>, most: Option<usize>) -> Result<Vec<usize>> {
        let index = self.search_index.clone();
        let count = move || {
            let counts = index.read_complete(&queries, |db, searcher| {
                queries
                    .iter()
                    .map(|query| Ok(db.search_ids(query, searcher, most)?.len()))
                    .collect()
            });
            // A count can take much memory, because it lists every article that has a common word.
            memory::release_freed();
            counts
        };
        self.counting.push(count).await
    }

    /// Returns the headlines in the order given. An article that no longer exists is left out.
    pub async fn headlines(&self, ids: Vec<ArticleId>) -> Result<Vec<Headline>> {
        self.runtime.read(move |db| Ok(db.headlines(&ids)?)).await
    }

    /// Returns each article with its body as plain text. An article that no longer exists is left
    /// out.
    pub async fn with_text(&self, ids: Vec<ArticleId>) -> Result<Vec<(Article, String)>> {
        self.runtime
            .read(|db| {
                let found = ids.into_iter().filter_map(|id| db.article(id).transpose());
                let with_text = |article: Article| {
                    let text = shown_text(&article.body.html);
                    (article, text)
                };
                found.map(|article| Ok(with_text(article?))).collect()
            })
            .await
    }

    pub async fn open(&self, id: ArticleId) -> Result<LoadedArticle> {
        self.open_version(id, None).await
    }

    /// Opens the version with this number, or with `None` the version that is usually shown.
    pub async fn open_version(&self, id: ArticleId, number: Option<u32>) -> Result<LoadedArticle> {
        self.runtime.read(move |db| load_article(db, id, number)).await
    }

    /// Stores where the user has left these articles. Nothing is stored if the profile has been
    /// restored since `seen`, because the ids may then stand for other articles.
    pub async fn set_places(
        &self,
        places: Vec<(ArticleId, Option<ReadingPlace>)>,
        seen: RestoreToken,
    ) -> Result<()> {
        let store = move |db: Db<'_>| {
            if db.restore_token()? != seen {
                return Err(Error::Restored);
            }
            Ok(places
                .iter()
                .try_for_each(|(id, place)| db.set_reading_place(*id, place.as_ref()))?)
        };
        self.runtime.write(store).await
    }

    /// Returns how many of the query's articles arrived after `known`.
    pub async fn count_arrived(&self, query: Query, known: ArticleId) -> Result<u32> {
        let index = self.search_index.clone();
        let count = move |_: &Runtime| {
            index.read_complete(slice::from_ref(&query), |db, searcher| {
                Ok(db.count_arrived(&query, searcher, known)?)
            })
        };
        self.runtime.blocking(count).await
    }

    pub async fn save_search(&self, text: String) -> Result<()> {
        self.runtime.write(move |db| Ok(db.save_search(text.trim_start())?)).await
    }

    pub async fn forget_search(&self, id: SearchId) -> Result<()> {
        self.runtime.write(move |db| Ok(db.forget_search(id)?)).await
    }

    pub async fn tags(&self) -> Result<Vec<(Tag, u32)>> {
        self.runtime.read(|db| Ok(db.tags()?)).await
    }

    /// Returns each age in days that unread articles of these feeds have, with how many of those
    /// can expire.
    pub async fn unread_by_age(&self, feeds: Vec<FeedId>) -> Result<Vec<(i64, u32)>> {
        let now = self.runtime.now();
        self.runtime.read(move |db| Ok(db.unread_by_age(&feeds, now)?)).await
    }

    pub async fn expire_unread(&self) -> Result<()> {
        self.runtime.blocking(expire_unread).await
    }
}
