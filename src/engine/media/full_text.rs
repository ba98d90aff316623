//! Fetches the main text of an article's own page.

use std::collections::HashSet;

use super::{
    Media,
    resources::{FetchedResource, end_offline},
};
use crate::{
    engine::{
        error::{Error, Result},
        ingest,
        rows::stored_article,
    },
    fetch::{HttpRequest, RequestKind, login_may_follow, service_of},
    model::{Article, ArticleId, Time, is_unspaced, words_of},
    parse::{html_to_text, page},
    store::{Db, ProfileKey},
};

/// Shorter words than this are too common to show that two texts are about the same thing.
const TELLING_LETTERS: usize = 5;
/// At most this many words from the start of the feed's own text are looked for in a page.
const WORDS_COMPARED: usize = 60;

/// The reason why an article's page is fetched.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum FullTextCause {
    /// The user has asked for the text, so no back-off holds the request.
    Asked,
    /// The text is fetched in advance, because the feed is set to have full text.
    Prefetch,
}

impl Media {
    /// Switches between the feed's own text and the full text, which is fetched the first time.
    pub async fn toggle_full_text(&self, id: ArticleId) -> Result<()> {
        if self.runtime.write(move |db| Ok(db.toggle_full_text(id)?)).await? {
            return Ok(());
        }
        self.fetch_full_text(id).await
    }

    /// Stores the main text of the article's page as its body. After a failure the feed's own text
    /// stays.
    pub async fn fetch_full_text(&self, id: ArticleId) -> Result<()> {
        self.take_full_text(id, FullTextCause::Asked).await
    }

    pub(super) async fn take_full_text(&self, id: ArticleId, cause: FullTextCause) -> Result<()> {
        let (article, feed) = self
            .runtime
            .read(move |db| {
                let article = stored_article(db, id)?;
                let feed = db.source(article.headline.feed_id)?.ok_or(Error::NoSuchArticle(id))?;
                Ok((article, feed))
            })
            .await?;
        let url = article.url.clone().ok_or(Error::NoArticleLink)?;
        let login =
            if login_may_follow(&feed.url, &url) { self.secrets.login(&feed).await? } else { None };
        let request = HttpRequest {
            login,
            named_by: Some(feed.url),
            ..HttpRequest::new(url, RequestKind::Page)
        };
        let asked = request.url.clone();
        let mut tracked_resource = self.tracked_resource(asked.as_str()).await;
        if cause == FullTextCause::Asked {
            tracked_resource.skip_back_off();
        }
        let FetchedResource { url, has_moved, download: page } =
            tracked_resource.clone().fetch(request).await.map_err(Error::requesting(&asked))?;
        let has_left_site = service_of(&url) != service_of(&asked);
        let is_offline = self
            .runtime
            .read(|db| Ok(db.value::<Time>(ProfileKey::OfflineUntil)?.is_some()))
            .await?;
        let known = article.clone();
        let extracted = self.runtime.compute(move |_| {
            let html = page::main_text(&page.bytes, page.charset.as_deref(), &url);
            let text = html.as_deref().map(html_to_text).unwrap_or_default();
            let is_match = is_about(&known, &text);
            if !has_moved && is_login_page(is_match, has_left_site, is_offline) {
                return Err(Error::OtherPage);
            }
            let is_sites_own = is_match == Some(true) && !has_left_site;
            Ok((html.ok_or(Error::NoMainText)?, is_sites_own))
        });
        let extracted = extracted.await;
        if matches!(extracted, Err(Error::OtherPage)) {
            tracked_resource.note_other_page().await;
        }
        let (html, is_sites_own) = extracted?;
        if is_sites_own {
            end_offline(&self.runtime).await;
        }
        let store = move |db: Db<'_>| ingest::store_full_text(db, &article, &html);
        if self.runtime.write(store).await? { Ok(()) } else { Err(Error::PageShortened) }
    }
}

/// Says whether a page is probably a network's login page, which comes by a redirect to another
/// site or while nothing else can be reached.
fn is_login_page(is_match: Option<bool>, has_left_site: bool, is_offline: bool) -> bool {
    match is_match {
        Some(true) => false,
        Some(false) => has_left_site || is_offline,
        None => has_left_site && is_offline,
    }
}

/// Says whether a page's text has a third of the telling words of the article's title, or of its
/// text. Returns `None` for an article with no such words.
fn is_about(article: &Article, page_text: &str) -> Option<bool> {
    let page_words = words_of(page_text);
    let title = telling_words(&article.headline.title);
    let text = telling_words(&html_to_text(&article.body.html));
    let is_found = |words: &HashSet<String>| {
        let found = words.iter().filter(|word| page_words.contains(word.as_str())).count();
        found > 0 && found * 3 >= words.len()
    };
    let has_words = !title.is_empty() || !text.is_empty();
    has_words.then(|| is_found(&title) || is_found(&text))
}

/// Returns the first long words of a text. A script without spaces is cut into pairs of letters.
fn telling_words(text: &str) -> HashSet<String> {
    let mut words = Vec::new();
    for word in words_of(text).split(' ') {
        let letters: Vec<char> = word.chars().collect();
        if letters.iter().copied().any(is_unspaced) {
            words.extend(letters.chunks_exact(2).map(String::from_iter));
        } else if letters.len() >= TELLING_LETTERS {
            words.push(word.to_owned());
        }
    }
    words.into_iter().take(WORDS_COMPARED).collect()
}
