//! Implements `export` and `digest`, which write the list, stars, highlights or digest to a file.

use std::path::PathBuf;

use super::{
    arguments::{ExportOptions, FormatArgument},
    error::Result,
    feeds, folders,
    output::{self, say},
};
use crate::{
    engine::{Engine, Error, Export, ExportFormat},
    farm_server,
    i18n::{Describe, t},
    model::{Settings, SharingReason},
};

/// Returns the file to write, or `None` for standard output, which `-` also stands for.
fn file_unless_stdout(file: Option<PathBuf>) -> Option<PathBuf> {
    file.filter(|path| path.as_os_str() != "-")
}

pub async fn run(
    engine: &Engine,
    ExportOptions { file, format, folder, feeds, starred, highlights }: ExportOptions,
) -> Result {
    let file = file_unless_stdout(file);
    if starred {
        let (text, count) = engine.sharing().export_starred().await?;
        let Some(path) = file else { return output::document(&text) };
        engine.sharing().save_private_file(path.clone(), text).await?;
        return say(&t!("export-starred-done", count = count, path = path.display().to_string()));
    }
    if highlights {
        let (text, count) = engine.articles().export_highlights(t!("source-highlights")).await?;
        let Some(path) = file else { return output::document(&text) };
        // An empty export, as from the wrong profile, must not replace an earlier one.
        if count == 0 && path.exists() {
            return say(&t!("cli-no-highlights"));
        }
        engine.sharing().save_private_file(path.clone(), text).await?;
        return say(&t!(
            "export-highlights-done",
            count = count,
            path = path.display().to_string()
        ));
    }
    let format = match format {
        Some(FormatArgument::Xsaf) => ExportFormat::Xsaf,
        Some(FormatArgument::Opml) => ExportFormat::Opml,
        None => file.as_deref().map_or(ExportFormat::Xsaf, ExportFormat::of_file),
    };
    let mut only = feeds::find(engine, &feeds).await?;
    if let Some(folder) = folder {
        only.extend(folders::feeds_in(engine, &folder).await?);
    }
    only.sort_unstable();
    only.dedup();
    let export = engine.sharing().export(format, (!only.is_empty()).then_some(only)).await?;
    if let Some(path) = file {
        engine.sharing().save_export(path.clone(), &export).await?;
        say(&t!("cli-exported", count = export.feeds, path = path.display().to_string()))?;
    } else {
        output::document(&export.text)?;
    }
    engine.sharing().note_published(&export).await;
    if export.drops_folders {
        output::warn(&t!("export-drops-folders"));
    }
    warn_of_left_out_feeds(&export);
    Ok(())
}

pub fn warn_of_left_out_feeds(export: &Export) {
    for feed in &export.left_out {
        let reason = feed.reason.describe();
        let id = feed.id.to_string();
        output::warn(&t!("sharing-left-out-feed", title = &feed.title, id = id, reason = reason));
    }
    // The sentence tells how to share a feed, which cannot be done with a followed page.
    let feeds = export.left_out.iter().filter(|feed| feed.reason != SharingReason::FollowedPage);
    if let count @ 1.. = feeds.count() {
        output::warn(&t!("sharing-left-out-count", count = count));
    }
}

pub async fn digest(engine: &Engine, file: Option<PathBuf>, settings: &Settings) -> Result {
    let link = settings.served_url("digest.xml").ok_or(Error::BadAddress)?;
    let text = farm_server::digest(engine, &link, None).await?;
    let Some(path) = file_unless_stdout(file) else { return output::document(&text) };
    engine.sharing().save_file(path.clone(), text).await?;
    say(&t!("cli-digest-written", path = path.display().to_string()))
}
