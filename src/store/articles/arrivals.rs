//! Stores new and edited articles. Compression and other costly preparation happen before the
//! transaction, on any thread.

use std::{
    cell::RefCell,
    io::{self, Read},
};

use rusqlite::params;
use url::Url;
use zstd::zstd_safe::{DCtx, ResetDirective};

use super::{hidden::IS_VISIBLE, marks::ReadBy};
use crate::{
    model::{ArticleId, Body, Entry, FeedId, Rule, RuleAction, Tag, Time},
    parse::{preview_text, shortened_title, story_key},
    store::{
        Db, Result,
        columns::{Json, RowExt},
    },
};

/// An excerpt is cut off after this many characters.
const EXCERPT_LETTERS: usize = 140;

/// An entry whose body is compressed, so that it is quick to store.
pub struct PreparedEntry {
    pub(in crate::store) entry: Entry,
    pub(in crate::store) compressed_html: Vec<u8>,
    pub(in crate::store) excerpt: String,
    pub(in crate::store) story: Option<i64>,
}

impl PreparedEntry {
    /// Prepares an entry for storing. `text` is its body as plain text.
    pub fn new(mut entry: Entry, text: &str) -> Result<Self> {
        entry.title = shortened_title(&entry.title);
        entry.published_title = None;
        let html = std::mem::take(&mut entry.body.html);
        Ok(Self {
            // The key is stored for good, so it goes by the whole text, hidden parts included.
            story: entry.url.as_ref().map(|link| story_key(link, &entry.title, &excerpt(text))),
            excerpt: excerpt(&preview_text(&html, text)),
            compressed_html: compress(&html)?,
            entry,
        })
    }

    pub(in crate::store) fn html(&self) -> Result<String> {
        Ok(decompress(&self.compressed_html)?)
    }

    /// Returns the entry's body with its HTML put back.
    pub(super) fn body(&self) -> Result<Body> {
        Ok(Body { html: self.html()?, ..self.entry.body.clone() })
    }

    pub fn is_dated(&self) -> bool {
        self.entry.published.is_some()
    }
}

/// Returns the first words of the text, with an ellipsis if more follow.
pub fn excerpt(text: &str) -> String {
    let mut words = text.split_whitespace().flat_map(|word| word.chars().chain([' ']));
    let mut excerpt: String = words.by_ref().take(EXCERPT_LETTERS).collect();
    excerpt.truncate(excerpt.trim_end().len());
    // The iterator always ends with a space, so only a second character proves that text was cut.
    if words.nth(1).is_some() {
        excerpt.push('…');
    }
    excerpt
}

pub fn compress(html: &str) -> Result<Vec<u8>> {
    thread_local! {
        // Creating a compressor costs more than compressing an article, so each thread keeps one.
        static COMPRESSOR: RefCell<zstd::bulk::Compressor<'static>> = RefCell::default();
    }
    let mut frame =
        COMPRESSOR.with_borrow_mut(|compressor| compressor.compress(html.as_bytes()))?;
    frame.shrink_to_fit();
    Ok(frame)
}

pub fn decompress(frame: &[u8]) -> io::Result<String> {
    thread_local! {
        // Creating a context costs more than decompressing an article, so each thread keeps one.
        static CONTEXT: RefCell<DCtx<'static>> = RefCell::default();
    }
    CONTEXT.with_borrow_mut(|context| {
        // A damaged frame may have left the context in the middle of its work.
        context.reset(ResetDirective::SessionOnly).ok();
        let mut html = String::with_capacity(frame.len() * 4);
        zstd::Decoder::with_context(frame, context).read_to_string(&mut html)?;
        Ok(html)
    })
}

/// The marks and tags that an article has when it is first stored.
#[derive(Debug, Clone, Default)]
pub struct InitialMarks {
    pub read: bool,
    pub starred: bool,
    /// The text that the rule which hides the article looks for.
    pub hidden_by: Option<String>,
    pub tags: Vec<Tag>,
    /// The article came from a farm's archive, so it is never purged for its age.
    pub archived: bool,
}

impl InitialMarks {
    pub fn by_rules(matching: &[&Rule]) -> Self {
        let mut marks = Self::default();
        for rule in matching {
            match &rule.action {
                RuleAction::Read => marks.read = true,
                RuleAction::Star => marks.starred = true,
                RuleAction::Hide => {
                    marks.read = true;
                    marks.hidden_by.get_or_insert_with(|| rule.contains.clone());
                }
                RuleAction::Tag(tag) => marks.tags.push(tag.clone()),
            }
        }
        marks
    }
}

/// A new article that is ready to be stored.
pub struct Arrival {
    pub prepared: PreparedEntry,
    pub date: Time,
    pub marks: InitialMarks,
    pub fingerprint: Vec<u8>,
}

/// The record by which an article is recognised when its feed lists it again.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Identity {
    pub article: ArticleId,
    pub fingerprint: Vec<u8>,
    /// The article was in the feed's latest document.
    pub listed: bool,
}

/// The changes that one feed document makes to the feed's articles.
#[derive(Default)]
pub struct Arrivals {
    /// The new articles, oldest first, so that ids break ties between equal dates.
    pub new: Vec<Arrival>,
    pub edited: Vec<(ArticleId, PreparedEntry)>,
    /// The articles that are the same but for the addresses of their pictures, links or files.
    pub renewed: Vec<(ArticleId, PreparedEntry)>,
    /// The identities that have changed. The others are left as they are.
    pub identities: Vec<Identity>,
}

impl Db<'_> {
    pub fn identities(self, feed: FeedId) -> Result<Vec<Identity>> {
        let sql = "SELECT article_id, fingerprint, listed FROM identities WHERE feed_id = ?";
        self.all(sql, [feed], |row| {
            Ok(Identity { article: row.get(0)?, fingerprint: row.get(1)?, listed: row.get(2)? })
        })
    }

    pub fn feed_with_article(self, title: &str, date: Time) -> Result<Option<FeedId>> {
        let sql =
            format!("SELECT feed_id FROM articles WHERE {IS_VISIBLE} AND date = ? AND title = ?");
        self.first(&sql, params![date.timestamp(), title], |row| row.get(0))
    }

    /// Returns the dates of the feed's newest articles, oldest first.
    pub fn posting_times(self, feed: FeedId, limit: usize) -> Result<Vec<Time>> {
        let sql = "SELECT date FROM articles WHERE feed_id = ? ORDER BY date DESC LIMIT ?";
        let mut times: Vec<Time> = self.all(sql, params![feed, limit as i64], |row| row.time(0))?;
        times.reverse();
        Ok(times)
    }

    /// Stores the arrivals of many feeds, and returns the ids of the new articles in order.
    pub fn store_arrivals(
        self,
        batch: &[(FeedId, &Arrivals)],
        now: Time,
    ) -> Result<Vec<ArticleId>> {
        let mut added = Vec::new();
        for &(feed, arrivals) in batch {
            for identity in &arrivals.identities {
                self.set_identity(feed, identity.article, &identity.fingerprint, identity.listed)?;
            }
            for (id, prepared) in &arrivals.renewed {
                self.renew_addresses(*id, prepared)?;
            }
            for (id, prepared) in &arrivals.edited {
                self.store_edit(*id, prepared, now)?;
            }
            for arrival in &arrivals.new {
                added.push(self.add_article(feed, arrival, now)?);
            }
        }
        Ok(added)
    }

    fn add_article(self, feed: FeedId, arrival: &Arrival, now: Time) -> Result<ArticleId> {
        let Arrival { prepared, date, marks, fingerprint } = arrival;
        let twin = self.find_twin(feed, prepared.story, *date)?;
        let is_read_elsewhere = twin.as_ref().is_some_and(|twin| twin.is_read_by_user);
        // A star outranks a hiding rule.
        let hidden_by = if marks.starred { None } else { marks.hidden_by.as_ref() };
        let id = ArticleId(self.insert(
            "INSERT INTO articles (feed_id, date, seen, read, read_by, starred, hidden, archived, title,
                 excerpt, hidden_by, story, twin)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                feed,
                date.timestamp(),
                now.timestamp(),
                marks.read || is_read_elsewhere,
                (marks.read && !is_read_elsewhere).then_some(ReadBy::Arrival.code()),
                marks.starred,
                hidden_by.is_some(),
                marks.archived,
                prepared.entry.title,
                prepared.excerpt,
                hidden_by,
                prepared.story,
                twin.map(|twin| twin.number),
            ],
        )?);
        for tag in &marks.tags {
            self.add_tag(&[id], tag)?;
        }
        self.set_body(id, 1, prepared)?;
        self.set_identity(feed, id, fingerprint, !marks.archived)?;
        Ok(id)
    }

    /// Stores the article's body. An edit without a link or enclosures keeps the stored ones.
    pub(in crate::store) fn set_body(
        self,
        id: ArticleId,
        version: u32,
        prepared: &PreparedEntry,
    ) -> Result<()> {
        let PreparedEntry { entry, compressed_html, .. } = prepared;
        self.run(
            "INSERT INTO bodies (article_id, url, author, published, base, enclosures, html, details, version)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9) ON CONFLICT DO UPDATE
             SET url = coalesce(?2, url), author = ?3, published = ?4, base = ?5,
                enclosures = coalesce(nullif(?6, '[]'), enclosures), html = ?7, details = ?8, version = ?9",
            params![
                id,
                entry.url.as_ref().map(Url::as_str),
                entry.author,
                entry.published.map(|time| time.timestamp()),
                entry.body.base.as_ref().map(Url::as_str),
                Json(&entry.body.enclosures),
                compressed_html,
                Json(&entry.body.details),
                version,
            ],
        )
        .map(drop)
    }

    fn set_identity(self, feed: FeedId, id: ArticleId, print: &[u8], listed: bool) -> Result<()> {
        self.run("REPLACE INTO identities VALUES (?, ?, ?, ?)", params![feed, id, print, listed])
            .map(drop)
    }
}
