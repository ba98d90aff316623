//! Implements the commands that import, export and serve lists and the digest.

use std::{net::SocketAddr, path::PathBuf, sync::Arc};

use super::{
    arguments::{Export, Format},
    error::{CommandError, Result},
    events, feeds,
    output::{self, say},
};
use crate::{
    background::{self, ServerState},
    engine::{self, Engine, Error, ExportFormat, ListPreview, looks_like_address},
    exchange::{ListFormat, Verdict},
    farm_server::{self, Server},
    i18n::{Describe, outcomes, t},
    model::{FeedId, Folder, ListedFeed, Settings, fold},
};

pub async fn import(engine: &Engine, source: &str, all: bool, read: bool, dry_run: bool) -> Result {
    output::progress(&t!("cli-progress-reading"));
    let preview = engine.imports().preview(source).await.map_err(|error| match error {
        // Only a file's name is repeated in the error, since an address may hold a password.
        Error::List(fault) if !looks_like_address(source) => {
            CommandError::Message(t!("cli-about", name = source, sentence = fault.describe()))
        }
        other => other.into(),
    })?;
    let chosen = preview.recommended(all);
    let imported = if dry_run {
        preview.count(chosen.iter().copied())
    } else {
        engine.imports().import(Arc::clone(&preview), chosen.clone(), read).await?
    };

    let ListPreview { list, verdicts, .. } = &*preview;
    let line = |(index, (feed, verdict)): (usize, (&ListedFeed, &Verdict))| {
        let name = name_of(feed);
        match verdict {
            Verdict::Subscribed => t!("cli-import-subscribed", name = name),
            Verdict::Repeated => t!("cli-import-repeated", name = name),
            Verdict::ProbablyDuplicate { of } if chosen.binary_search(&index).is_err() => {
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

/// Returns the file to write, or `None` for standard output, which `-` also stands for.
fn file_unless_stdout(file: Option<PathBuf>) -> Option<PathBuf> {
    file.filter(|path| path.as_os_str() != "-")
}

pub async fn export(
    engine: &Engine,
    Export { file, format, folder, feeds, starred }: Export,
) -> Result {
    let file = file_unless_stdout(file);
    if starred {
        let (text, count) = engine.sharing().export_starred().await?;
        let Some(path) = file else { return output::document(&text) };
        engine.sharing().save_private_file(path.clone(), text).await?;
        return say(&t!("export-starred-done", count = count, path = path.display().to_string()));
    }
    let format = match format {
        Some(Format::Xsaf) => ExportFormat::Xsaf,
        Some(Format::Opml) => ExportFormat::Opml,
        None => file.as_deref().map_or(ExportFormat::Xsaf, ExportFormat::of_file),
    };
    let mut only = feeds::find(engine, &feeds).await?;
    if let Some(folder) = folder {
        only.extend(in_folder(engine, &folder).await?);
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

pub fn warn_of_left_out_feeds(export: &engine::Export) {
    for feed in &export.left_out {
        let reason = feed.reason.describe();
        let id = feed.id.to_string();
        output::warn(&t!("sharing-left-out-feed", title = &feed.title, id = id, reason = reason));
    }
    if !export.left_out.is_empty() {
        output::warn(&t!("sharing-left-out-count", count = export.left_out.len()));
    }
}

/// Returns the feeds in the typed folder, or an error if it has none. Case and accents count only
/// where they tell two folders apart.
async fn in_folder(engine: &Engine, typed: &str) -> Result<Vec<FeedId>> {
    let feeds = engine.overviews().load().await?.feeds;
    // Paths are compared by way of their text, because a folder's own name may hold a slash.
    let inside = |spelling: fn(&str) -> String| {
        let path = |text: &str| Folder::from_typed(&spelling(text));
        let all = feeds.iter().map(|status| &status.feed);
        let found = all.filter(|feed| path(typed).contains(&path(&feed.folder.to_string())));
        Some(found.map(|feed| feed.id).collect::<Vec<_>>()).filter(|ids| !ids.is_empty())
    };
    let found = inside(str::to_owned).or_else(|| inside(fold));
    found.ok_or_else(|| CommandError::Message(t!("cli-error-no-such-folder", folder = typed)))
}

/// Returns the place in the sidebar that a typed path names. An account's folders lie inside its
/// name.
pub async fn find_sidebar_place(engine: &Engine, typed: &str) -> Result<Folder> {
    let feeds = engine.overviews().load().await?.feeds;
    let paths = feeds.iter().map(|status| status.place.names());
    let places =
        paths.flat_map(|names| (1..=names.len()).map(|depth| Folder::new(&names[..depth])));
    let spelt = |spelling: fn(&str) -> String| {
        let path = |text: &str| Folder::from_typed(&spelling(text));
        places.clone().find(|place| path(&place.to_string()) == path(typed))
    };
    let found = spelt(str::to_owned).or_else(|| spelt(fold));
    found.ok_or_else(|| CommandError::Message(t!("cli-error-no-such-folder", folder = typed)))
}

pub async fn digest(engine: &Engine, file: Option<PathBuf>, settings: &Settings) -> Result {
    let link = settings.served_url("digest.xml").ok_or(Error::BadAddress)?;
    let text = farm_server::digest(engine, &link, None).await?;
    let Some(path) = file_unless_stdout(file) else { return output::document(&text) };
    engine.sharing().save_file(path.clone(), text).await?;
    say(&t!("cli-digest-written", path = path.display().to_string()))
}

pub async fn serve(
    engine: &Engine,
    listen: Option<SocketAddr>,
    folder: Option<String>,
    settings: &Settings,
) -> Result {
    let folder = match folder {
        Some(typed) => Some(find_sidebar_place(engine, &typed).await?),
        None => None,
    };
    let address = listen.unwrap_or(settings.listen);
    let announce = |listen| {
        let url = |name| Settings { listen, ..settings.clone() }.served_url(name).map(String::from);
        let [list, digest] = ["?export", "digest.xml"].map(|name| url(name).unwrap_or_default());
        say(&t!("cli-serving", list = list, digest = digest))?;
        if !address.ip().is_loopback() {
            output::warn(&t!("cli-serving-publicly"));
        }
        Result::Ok(())
    };
    let server = Server::bind(address).await;
    events::until_stopped(async {
        match server {
            Ok(server) => {
                announce(server.address())?;
                warn_of_left_out_feeds(&engine.sharing().shared_list(folder.clone()).await?);
                server.limited_to(folder).run(engine.clone()).await;
            }
            // The window or `watch` is already serving there, and this command takes over when it
            // ends.
            Err(_)
                if folder.is_none() && settings.serve && engine.sharing().is_served_at(address) =>
            {
                announce(address)?;
                background::serve(engine, address, drop::<ServerState>).await;
            }
            Err(error) => return Err(error.into()),
        }
        Ok(())
    })
    .await
}
