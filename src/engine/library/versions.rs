//! Compares the versions of an article.

use super::Articles;
use crate::{
    engine::{
        error::{Error, Result},
        rows::stored_article,
    },
    model::{Article, ArticleId, Body, DiffPart, Version},
    parse::{diff_words, page},
    store::Db,
};

/// The differences between two versions of an article. A field is empty if that part is unchanged.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Comparison {
    pub title: Vec<DiffPart>,
    pub text: Vec<DiffPart>,
}

pub(super) fn stored_version(db: Db<'_>, id: ArticleId, number: u32) -> Result<Article> {
    stored_article(db, id)?;
    db.article_version(id, number)?.ok_or(Error::NoSuchVersion { article: id, number })
}

/// Returns the text as the user sees it, with one paragraph on each line.
fn paragraphs(body: &Body) -> String {
    let text = page::plain_text(&page::blocks(body));
    let lines = text.lines().filter(|line| !line.trim_matches(['>', ' ']).is_empty());
    lines.collect::<Vec<_>>().join("\n")
}

impl Articles {
    /// Returns the article's versions, oldest first.
    pub async fn versions(&self, id: ArticleId) -> Result<Vec<Version>> {
        self.runtime.read(move |db| stored_article(db, id).and_then(|_| Ok(db.versions(id)?))).await
    }

    pub async fn compare(&self, id: ArticleId, old: u32, new: u32) -> Result<Comparison> {
        let both =
            move |db: Db<'_>| Ok([stored_version(db, id, old)?, stored_version(db, id, new)?]);
        let articles = self.runtime.read(both).await?;
        let compare = move |_: &_| {
            let texts = articles.each_ref().map(|article| paragraphs(&article.body));
            let titles = articles.map(|article| article.headline.title);
            let [title, text] = [titles, texts]
                .map(|[old, new]| if old == new { Vec::new() } else { diff_words(&old, &new) });
            Comparison { title, text }
        };
        Ok(self.runtime.compute(compare).await)
    }
}
