//! Compares the versions of an article.

use super::Articles;
use crate::{
    engine::{
        error::{Error, Result},
        rows::stored_article,
    },
    model::{Article, ArticleId, Body, DiffKind, DiffPart, DiffRun, FeatureKind, Version},
    parse::{Feature, NormalizedBody, diff_words, page},
    store::Db,
};

/// Only this many features of each kind are compared, since each is sought among all the others.
const MOST_FEATURES: usize = 200;

/// The differences between two versions of an article. A field is empty if that part is unchanged.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct VersionDiff {
    pub title: Vec<DiffPart>,
    pub text: Vec<DiffPart>,
    /// The pictures, links and other features that were removed or added, by their kind.
    pub features: Vec<(FeatureKind, Vec<DiffPart>)>,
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

fn changed_features(old: &Body, new: &Body) -> Vec<(FeatureKind, Vec<DiffPart>)> {
    let [old, new] = [old, new].map(NormalizedBody::of);
    let only_in = |ours: &NormalizedBody, theirs: &NormalizedBody, wanted, kind| {
        let of_kind = ours.features().filter(|it| it.kind == wanted).take(MOST_FEATURES);
        let is_missing = |feature: &&Feature| !theirs.features().any(|other| other == *feature);
        let line =
            |it: &Feature| DiffPart::Paragraph(vec![DiffRun { kind, text: it.text.clone() }]);
        of_kind.filter(is_missing).map(line).collect::<Vec<_>>()
    };
    let changes = |kind| {
        let mut lines = only_in(&old, &new, kind, DiffKind::Removed);
        lines.extend(only_in(&new, &old, kind, DiffKind::Added));
        (!lines.is_empty()).then_some((kind, lines))
    };
    let kinds = [FeatureKind::Picture, FeatureKind::Media, FeatureKind::Link, FeatureKind::Struck];
    kinds.into_iter().filter_map(changes).collect()
}

impl Articles {
    /// Returns the article's versions, oldest first.
    pub async fn versions(&self, id: ArticleId) -> Result<Vec<Version>> {
        self.runtime.read(move |db| stored_article(db, id).and_then(|_| Ok(db.versions(id)?))).await
    }

    /// Keeps a version that the user has chosen to read, since a star or a tag may be meant for it.
    pub async fn pin_version(&self, id: ArticleId, number: u32) -> Result<()> {
        let pinned = self
            .runtime
            .blocking(move |runtime| runtime.store().write(|db| db.pin_version(id, number)));
        Ok(pinned.await?)
    }

    pub async fn compare(&self, id: ArticleId, old: u32, new: u32) -> Result<VersionDiff> {
        let both =
            move |db: Db<'_>| Ok([stored_version(db, id, old)?, stored_version(db, id, new)?]);
        let articles = self.runtime.read(both).await?;
        let compare = move |_: &_| {
            let texts = articles.each_ref().map(|article| paragraphs(&article.body));
            let features = changed_features(&articles[0].body, &articles[1].body);
            let titles = articles.map(|article| article.headline.title);
            let [title, text] = [titles, texts]
                .map(|[old, new]| if old == new { Vec::new() } else { diff_words(&old, &new) });
            VersionDiff { title, text, features }
        };
        Ok(self.runtime.compute(compare).await)
    }
}
