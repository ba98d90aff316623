//! Finds the folder that a typed path names.

use super::error::{CommandError, Result};
use crate::{
    engine::Engine,
    i18n::t,
    model::{FeedId, Folder, fold},
};

/// Returns the feeds in the typed folder, or an error if it has none. Case and accents count only
/// where they tell two folders apart.
pub async fn feeds_in(engine: &Engine, typed: &str) -> Result<Vec<FeedId>> {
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

/// Returns the folder of the sidebar that a typed path names. An account's folders lie inside its
/// name.
pub async fn find_sidebar_path(engine: &Engine, typed: &str) -> Result<Folder> {
    let feeds = engine.overviews().load().await?.feeds;
    let paths = feeds.iter().map(|status| status.sidebar_path.names());
    let sidebar_paths =
        paths.flat_map(|names| (1..=names.len()).map(|depth| Folder::new(&names[..depth])));
    let spelt = |spelling: fn(&str) -> String| {
        let path = |text: &str| Folder::from_typed(&spelling(text));
        sidebar_paths.clone().find(|sidebar_path| path(&sidebar_path.to_string()) == path(typed))
    };
    let found = spelt(str::to_owned).or_else(|| spelt(fold));
    found.ok_or_else(|| CommandError::Message(t!("cli-error-no-such-folder", folder = typed)))
}
