//! Gives imported folders and feeds the order that their file has.

use std::collections::{HashMap, HashSet};

use crate::{
    engine::error::Result,
    model::{FeedId, Folder, FolderItem, FolderOrder},
    store::Db,
};

/// Puts the new items of each folder after those that it had, in the order of `added`. A folder
/// stays alphabetical if its new items are, so that feeds which are added later go on being sorted.
/// It also does if it had more items than it gains, since a few additions are no order of the user's.
pub fn keep_file_order(db: Db<'_>, added: &[FeedId]) -> Result<()> {
    let feeds = db.in_sidebar_order(db.feeds()?)?;
    let paths: HashMap<_, _> = feeds.iter().map(|(feed, path)| (feed.id, path)).collect();
    let is_added: HashSet<_> = added.iter().collect();
    let listed = || feeds.iter().map(|(feed, path)| (feed.id, path));
    let mut old = items_by_folder(listed().filter(|(id, _)| !is_added.contains(id)));
    let mut sorted = items_by_folder(listed().filter(|(id, _)| is_added.contains(id)));
    let in_file = items_by_folder(added.iter().filter_map(|id| Some((*id, *paths.get(id)?))));
    let order = db.sidebar_order()?;
    let mut orders = Vec::new();
    for (folder, mut new) in in_file {
        let mut items = old.remove(&folder).unwrap_or_default();
        let mut new_sorted = sorted.remove(&folder).unwrap_or_default();
        let known: HashSet<_> = items.iter().collect();
        new.retain(|item| !known.contains(item));
        new_sorted.retain(|item| !known.contains(item));
        let stays_alphabetical =
            (new == new_sorted || new.len() < items.len()) && order.is_alphabetical(&folder);
        if !new.is_empty() && !stays_alphabetical {
            items.extend(new);
            orders.push(FolderOrder { folder, items });
        }
    }
    db.set_folder_orders(orders)?;
    Ok(())
}

/// Returns the items of every folder, in the order in which these feeds first name them.
fn items_by_folder<'a>(
    feeds: impl Iterator<Item = (FeedId, &'a Folder)>,
) -> HashMap<Folder, Vec<FolderItem>> {
    let mut folders: HashMap<Folder, Vec<FolderItem>> = HashMap::new();
    for (id, path) in feeds {
        let mut folder = path.clone();
        let mut item = Some(FolderItem::Feed(id));
        while let Some(next) = item {
            let items = folders.entry(folder.clone()).or_default();
            items.push(next);
            // A folder joins its parent once, with its first item.
            item = FolderItem::of_folder(&folder).filter(|_| items.len() == 1);
            folder = folder.parent();
        }
    }
    folders
}
