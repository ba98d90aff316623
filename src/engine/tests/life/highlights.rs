//! Highlights passages during a profile's life, and checks that none is lost and no note is shared.

use std::collections::BTreeSet;

use proptest::sample::Index;

use super::{Life, PostName};
use crate::{
    engine::{Change, HighlightChange},
    model::{Article, HighlightPlace},
    parse::{block_text, page},
};

/// Every note starts with this word, which nothing that is shared may have.
pub const NOTE_WORD: &str = "Marginalia";

/// A highlight is known by its post, its text and its note.
pub type ExpectedHighlight = (PostName, String, Option<String>);

impl Life {
    /// Highlights the last words of the article's text, which the next correction changes.
    pub(super) async fn highlight(&mut self, article: &Article) {
        let text: String = page::blocks(&article.body).iter().map(block_text).collect();
        let words: Vec<&str> = text.split_whitespace().collect();
        let text = words[words.len().saturating_sub(3)..].join(" ");
        let name = PostName::of(article);
        let note = Some(format!("{NOTE_WORD} on {}", name.as_str()));
        if text.is_empty() || self.expected.highlights.iter().any(|it| it.0 == name && it.1 == text)
        {
            return;
        }
        let library = self.bench.engine.articles();
        let passage = library.find_passage(article.headline.id, text.clone()).await.unwrap();
        self.make(Change::Highlight(HighlightChange::Add { passage, note: note.clone() })).await;
        self.note_kept(&name, &article.body.html);
        self.expected.highlights.insert((name, text, note));
    }

    pub(super) async fn remove_highlight(&mut self, which: Index) {
        let library = self.bench.engine.articles();
        let articles = library.highlighted().await.unwrap();
        let all: Vec<_> = articles.into_iter().flat_map(|article| article.highlights).collect();
        if all.is_empty() {
            return;
        }
        let highlight = which.get(&all);
        let name = PostName::of(&library.open(highlight.passage.article).await.unwrap().article);
        self.make(Change::Highlight(HighlightChange::Remove(highlight.id))).await;
        self.expected.highlights.remove(&(name, highlight.text().into(), highlight.note.clone()));
    }

    pub(super) async fn assert_highlights_lead_to_their_words(&self) {
        let library = self.bench.engine.articles();
        let mut stored = BTreeSet::new();
        for article in library.highlighted().await.unwrap() {
            let loaded = library.open(article.headline.id).await.unwrap();
            assert!(!article.headline.hidden, "a rule has hidden a highlighted article");
            for placed in loaded.highlights {
                assert_ne!(placed.place, HighlightPlace::Nowhere, "{placed:?}");
                let text = placed.highlight.text().to_owned();
                stored.insert((PostName::of(&loaded.article), text, placed.highlight.note));
            }
        }
        assert_eq!(stored, self.expected.highlights);
    }
}
