//! Lists and exports highlights, and finds their words in the texts of their articles.

use std::ops::Range;

use super::Articles;
use crate::{
    engine::{
        error::{Error, Result},
        rows::stored_article,
    },
    exchange::{Redaction, write_highlights},
    model::{
        ArticleId, Block, Body, HighlightPlace, HighlightedArticle, Passage, PlacedHighlight,
        TextPoint, TextQuote,
    },
    parse::{ArticleText, page},
    store::Db,
};

fn text_of(body: &Body) -> ArticleText {
    ArticleText::new(&page::blocks(body))
}

/// Returns the article's stored texts, with the one that is usually shown first and the oldest last.
fn places_of_texts(db: Db<'_>, id: ArticleId) -> Result<Vec<HighlightPlace>> {
    let versions = db.versions(id)?.into_iter().rev().map(|it| HighlightPlace::Version(it.number));
    Ok([HighlightPlace::UsualText, HighlightPlace::FullText].into_iter().chain(versions).collect())
}

fn stored_text(db: Db<'_>, id: ArticleId, place: &HighlightPlace) -> Result<Option<ArticleText>> {
    let body = match place {
        HighlightPlace::Version(number) => db.article_version(id, *number)?.map(|it| it.body),
        HighlightPlace::FullText => db.hidden_full_text(id)?,
        _ => db.article(id)?.map(|it| it.body),
    };
    Ok(body.as_ref().map(text_of))
}

/// Returns where `text` has the passage. Its words among other surroundings count as moved, unless
/// the text that they were chosen in repeated them: then these are one of the repeats.
fn locate(db: Db<'_>, text: &ArticleText, passage: &Passage) -> Result<Option<Range<TextPoint>>> {
    let Passage { article, quote, .. } = passage;
    if let Some(range) = text.locate_in_surroundings(quote) {
        return Ok(Some(range));
    }
    let Some(moved) = text.locate(quote) else { return Ok(None) };
    for place in places_of_texts(db, *article)? {
        if let Some(original) = stored_text(db, *article, &place)?
            && original.locate_in_surroundings(quote).is_some()
        {
            return Ok((!original.repeats(quote)).then_some(moved));
        }
    }
    Ok(Some(moved))
}

/// Returns the number of the latest version that has the passage.
pub(super) fn latest_version_with(db: Db<'_>, passage: &Passage) -> Result<Option<u32>> {
    for version in db.versions(passage.article)?.iter().rev() {
        if let Some(article) = db.article_version(passage.article, version.number)?
            && locate(db, &text_of(&article.body), passage)?.is_some()
        {
            return Ok(Some(version.number));
        }
    }
    Ok(None)
}

/// Returns the article's highlights with their places in `blocks`. An article without highlights
/// costs one lookup.
pub(super) fn placed_highlights(
    db: Db<'_>,
    id: ArticleId,
    blocks: &[Block],
) -> Result<Vec<PlacedHighlight>> {
    let highlights = db.highlights_of(id)?;
    if highlights.is_empty() {
        return Ok(Vec::new());
    }
    let text = ArticleText::new(blocks);
    let mut placed = Vec::new();
    for highlight in highlights {
        let range = locate(db, &text, &highlight.passage)?;
        let place = range.map_or(HighlightPlace::Nowhere, HighlightPlace::Here);
        placed.push(PlacedHighlight { highlight, place });
    }
    look_in_other_texts(db, id, &mut placed)?;
    placed.sort_by_key(|it| (it.range().is_none(), it.range().map(|range| range.start)));
    Ok(placed)
}

/// Gives each highlight that has no place yet the first other text that has its words.
fn look_in_other_texts(db: Db<'_>, id: ArticleId, placed: &mut [PlacedHighlight]) -> Result<()> {
    let is_missing = |it: &PlacedHighlight| it.place == HighlightPlace::Nowhere;
    for place in places_of_texts(db, id)? {
        if !placed.iter().any(is_missing) {
            break;
        }
        let Some(text) = stored_text(db, id, &place)? else { continue };
        for missing in placed.iter_mut().filter(|it| is_missing(it)) {
            if locate(db, &text, &missing.highlight.passage)?.is_some() {
                missing.place = place.clone();
            }
        }
    }
    Ok(())
}

impl Articles {
    /// Returns the articles that have highlights, starting with the one that was highlighted last.
    pub async fn highlighted(&self) -> Result<Vec<HighlightedArticle>> {
        self.runtime
            .read(|db| {
                let mut articles = Vec::new();
                for headline in db.headlines(&db.highlighted_articles()?)? {
                    let highlights = db.highlights_of(headline.id)?;
                    articles.push(HighlightedArticle { headline, highlights });
                }
                Ok(articles)
            })
            .await
    }

    /// Reads an article's highlights again, and places them in the blocks that are on the screen.
    pub async fn place_highlights(
        &self,
        id: ArticleId,
        blocks: Vec<Block>,
    ) -> Result<Vec<PlacedHighlight>> {
        self.runtime.read(move |db| placed_highlights(db, id, &blocks)).await
    }

    /// Finds text that the user has typed or pasted in the article as it is shown. The passage is
    /// spelt as the article spells it.
    pub async fn find_passage(&self, article: ArticleId, typed: String) -> Result<Passage> {
        self.runtime
            .read(move |db| {
                let text = text_of(&stored_article(db, article)?.body);
                let passage = || {
                    let range = text.locate(&TextQuote::bare(&typed))?;
                    Some(Passage { article, start: range.start, quote: text.quote(range)? })
                };
                passage().ok_or(Error::TextNotInArticle(article))
            })
            .await
    }

    /// Returns every highlight as Markdown under `heading`, and the number of highlights. Nothing in
    /// it gives away a feed's personal keys.
    pub async fn export_highlights(&self, heading: String) -> Result<(String, usize)> {
        self.runtime
            .read(move |db| {
                let mut sources = Vec::new();
                let mut count = 0;
                for id in db.highlighted_articles()? {
                    let mut article = stored_article(db, id)?;
                    article.body.html = String::new();
                    let feed =
                        db.source(article.headline.feed_id)?.ok_or(Error::NoSuchArticle(id))?;
                    let redaction = Redaction::new(&feed.url, feed.secret_keys());
                    let highlights: Vec<_> =
                        db.highlights_of(id)?.iter().map(|it| redaction.highlight(it)).collect();
                    count += highlights.len();
                    let feed_title = redaction.text(&feed.title);
                    sources.push((redaction.article(&article), feed_title, highlights));
                }
                Ok((write_highlights(&heading, &sources), count))
            })
            .await
    }
}
