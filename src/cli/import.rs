//! Implements `betimes import`, which reads a list of feeds or another reader's articles.

use std::sync::Arc;

use super::{
    error::{CommandError, Result},
    output::{self, say},
};
use crate::{
    engine::{Engine, Error, ImportMode, ListPreview, looks_like_address},
    exchange::{DuplicateVerdict, ListFormat},
    i18n::{Describe, outcomes, t},
    model::ListedFeed,
};

pub async fn run(engine: &Engine, source: &str, all: bool, read: bool, dry_run: bool) -> Result {
    output::progress(&t!("cli-progress-reading"));
    let preview = engine.imports().preview(source).await.map_err(|error| match error {
        // Only a file's name is repeated in the error, since an address may hold a password.
        Error::List(fault) if !looks_like_address(source) => {
            CommandError::Message(t!("cli-about", name = source, sentence = fault.describe()))
        }
        other => other.into(),
    })?;
    let chosen = if all { preview.subscribable() } else { preview.recommended() };
    let imported = if dry_run {
        preview.count(chosen.iter().copied())
    } else {
        let mode = if read { ImportMode::AllRead } else { ImportMode::Plain };
        engine.imports().import(Arc::clone(&preview), chosen.clone(), mode).await?
    };

    let ListPreview { list, verdicts, .. } = &*preview;
    let line = |(index, (feed, verdict)): (usize, (&ListedFeed, &DuplicateVerdict))| {
        let name = name_of(feed);
        match verdict {
            DuplicateVerdict::Subscribed => t!("cli-import-subscribed", name = name),
            DuplicateVerdict::Repeated => t!("cli-import-repeated", name = name),
            DuplicateVerdict::ProbablyDuplicate { of } if chosen.binary_search(&index).is_err() => {
                t!("cli-import-probable", name = name, of = of)
            }
            _ if dry_run => t!("cli-import-new", name = name),
            _ if preview.is_withheld(index) => t!("cli-import-added-private", name = name),
            _ => t!("cli-import-added", name = name),
        }
    };
    let mut lines: Vec<String> = list.feeds.iter().zip(verdicts).enumerate().map(line).collect();
    lines.extend(rejections(&preview));
    lines.extend(outcomes::private_imports(imported));
    let format = list.format.describe();
    let added = imported.added;
    let skipped = list.feeds.len() - added;
    let rejected = list.rejected.len();
    let counts = if dry_run {
        t!(
            "import-would-count",
            format = format,
            added = added,
            skipped = skipped,
            rejected = rejected
        )
    } else {
        t!(
            "cli-import-counts",
            format = format,
            added = added,
            skipped = skipped,
            rejected = rejected
        )
    };
    let articles = preview.articles.as_ref().map(|found| {
        if dry_run {
            t!("import-holds", count = found.articles, starred = found.starred)
        } else {
            outcomes::unpacked(imported)
        }
    });
    let counts = [(list.format != ListFormat::Articles).then_some(counts), articles]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ");
    lines.push(if dry_run { t!("cli-import-dry-run", counts = counts) } else { counts });
    say(&lines.join("\n"))
}

fn name_of(feed: &ListedFeed) -> String {
    feed.title
        .as_ref()
        .map_or_else(|| feed.url.to_string(), |title| format!("{title} ({})", feed.url))
}

pub fn rejections(preview: &ListPreview) -> impl Iterator<Item = String> {
    preview.list.rejected.iter().map(|entry| t!("cli-import-rejected", entry = entry.describe()))
}
