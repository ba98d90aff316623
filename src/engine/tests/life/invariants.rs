//! Checks what must hold at every moment of a profile's life.

use std::collections::BTreeSet;

use super::{Life, PostName};
use crate::model::{Article, Query};

impl Life {
    pub(super) async fn assert_invariants(&self) {
        let articles = self.articles().await;
        self.assert_each_post_arrived_once(&articles);
        self.assert_only_the_user_changed_stars_and_tags(&articles).await;
        self.assert_kept_texts_can_be_shown(&articles).await;
        self.assert_highlights_lead_to_their_words().await;
        self.assert_no_secret_has_left(&articles).await;
    }

    fn assert_each_post_arrived_once(&self, articles: &[Article]) {
        let mut stored = BTreeSet::new();
        for name in articles.iter().map(PostName::of) {
            assert!(self.expected.arrived.contains(&name), "{name:?} was never listed");
            assert!(stored.insert(name.clone()), "{name:?} is doubled");
        }
        for name in self.expected.arrived.difference(&stored) {
            assert!(self.expected.may_be_purged.contains(name), "{name:?} is missing");
        }
    }

    async fn assert_only_the_user_changed_stars_and_tags(&self, articles: &[Article]) {
        // The stars are those that Starred lists, so that a hidden one counts as lost.
        let starred = Query { starred: true, ..Query::default() };
        let in_sight = self.bench.engine.articles().ids(starred, None).await.unwrap();
        let names = |is_wanted: &dyn Fn(&Article) -> bool| {
            articles.iter().filter(|it| is_wanted(it)).map(PostName::of).collect::<BTreeSet<_>>()
        };
        assert_eq!(names(&|it| in_sight.contains(&it.headline.id)), self.expected.starred);
        assert_eq!(names(&|it| it.headline.tags == [self.expected.tag()]), self.expected.tagged);
    }

    async fn assert_kept_texts_can_be_shown(&self, articles: &[Article]) {
        let library = self.bench.engine.articles();
        for article in articles {
            let Some(kept) = self.expected.kept_texts.get(&PostName::of(article)) else { continue };
            let id = article.headline.id;
            let mut texts = BTreeSet::new();
            for version in library.versions(id).await.unwrap() {
                let loaded = library.open_version(id, Some(version.number)).await.unwrap();
                texts.insert(loaded.article.body.html);
            }
            assert!(kept.is_subset(&texts), "{kept:?} was kept, and only {texts:?} is left");
        }
    }
}
