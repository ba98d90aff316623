//! Implements `betimes highlight`, which manages highlights and their notes.

use clap::Subcommand;
use serde_json::json;

use super::{
    articles::{keep_cached_pictures, title},
    error::{CommandError, Result},
    output::{self, say},
};
use crate::{
    engine::{Change, Engine, HighlightChange},
    i18n::{Describe, t},
    model::{
        ArticleId, HighlightId, HighlightPlace, HighlightedArticle, PlacedHighlight,
        note_from_typed,
    },
};

#[derive(Subcommand)]
pub enum HighlightTask {
    /// Highlight the first place where an article has this text
    Add {
        /// The article
        id: i64,
        /// Its white space, case, quotation marks and dashes need not be the article's
        #[arg(allow_hyphen_values = true)]
        text: String,
        /// A note to go with it
        #[arg(long, allow_hyphen_values = true)]
        note: Option<String>,
    },
    /// List the highlights with their notes, by article
    List {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Replace a highlight's note
    Note {
        /// The highlight
        id: i64,
        /// An empty one removes the note
        #[arg(allow_hyphen_values = true)]
        note: String,
    },
    /// Remove a highlight and its note
    Remove {
        /// The highlight
        id: i64,
    },
}

pub async fn run(engine: &Engine, task: HighlightTask) -> Result {
    match task {
        HighlightTask::Add { id, text, note } => add(engine, ArticleId(id), text, note).await,
        HighlightTask::List { json: true } => list_json(engine).await,
        HighlightTask::List { json: false } => list(engine).await,
        HighlightTask::Note { id, note } => {
            let note = note_from_typed(&note);
            let done = if note.is_some() { t!("note-saved") } else { t!("note-removed") };
            let change = HighlightChange::SetNote { id: HighlightId(id), note };
            engine.changes().make(Change::Highlight(change)).await?;
            say(&done)
        }
        HighlightTask::Remove { id } => {
            let change = HighlightChange::Remove(HighlightId(id));
            engine.changes().make(Change::Highlight(change)).await?;
            say(&t!("highlight-removed"))
        }
    }
}

async fn add(engine: &Engine, article: ArticleId, text: String, note: Option<String>) -> Result {
    if text.trim().is_empty() {
        return Err(CommandError::Message(t!("cli-highlight-empty")));
    }
    let passage = engine.articles().find_passage(article, text).await?;
    let quote = passage.quote.clone();
    let note = note.as_deref().and_then(note_from_typed);
    engine.changes().make(Change::Highlight(HighlightChange::Add { passage, note })).await?;
    keep_cached_pictures(engine).await;
    let stored = engine.articles().open(article).await?.highlights;
    let added = stored.iter().find(|it| it.highlight.passage.quote == quote);
    added.map_or(Ok(()), |added| say(&described(added)))
}

/// Returns a highlight's number and text, with its note and its whereabouts on lines of their own.
pub fn described(PlacedHighlight { highlight, place }: &PlacedHighlight) -> String {
    let text = highlight.text().split_whitespace().collect::<Vec<_>>().join(" ");
    let lines = [
        Some(t!("cli-highlight", id = highlight.id.to_string(), text = text)),
        highlight.note.as_ref().map(|note| t!("highlight-note", note = note)),
        (!matches!(place, HighlightPlace::Here(_))).then(|| place.describe()),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

async fn list(engine: &Engine) -> Result {
    let mut parts = Vec::new();
    for HighlightedArticle { headline, .. } in engine.articles().highlighted().await? {
        let loaded = engine.articles().open(headline.id).await?;
        parts.push(t!(
            "cli-highlighted-article",
            id = headline.id.to_string(),
            title = title(&headline),
            feed = &loaded.feed_title
        ));
        parts.extend(loaded.highlights.iter().map(|it| output::wrapped(&described(it), "  ")));
    }
    say(&if parts.is_empty() { t!("cli-no-highlights") } else { parts.join("\n\n") })
}

async fn list_json(engine: &Engine) -> Result {
    let mut entries = Vec::new();
    for HighlightedArticle { headline, .. } in engine.articles().highlighted().await? {
        for placed in engine.articles().open(headline.id).await?.highlights {
            let version = match placed.place {
                HighlightPlace::Version(number) => Some(number),
                _ => None,
            };
            entries.push(json!({
                "id": placed.highlight.id,
                "article_id": headline.id,
                "text": placed.highlight.text(),
                "note": placed.highlight.note,
                "in_text": placed.range().is_some(),
                "version": version,
            }));
        }
    }
    output::json(&entries.into())
}
