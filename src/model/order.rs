//! Describes the user's own order of the folders and feeds in the sidebar.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::{Deserialize, Serialize};

use super::{Feed, FeedId, Folder, name_order};

/// One of the things that a folder holds directly.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FolderItem {
    /// The subfolder with this name.
    Folder(String),
    Feed(FeedId),
}

impl FolderItem {
    /// Returns the item of `parent` that is or holds the feed at `sidebar_path`, if there is one.
    pub fn holding(feed: FeedId, sidebar_path: &Folder, parent: &Folder) -> Option<Self> {
        let below = sidebar_path.names().strip_prefix(parent.names())?;
        Some(below.first().cloned().map_or(Self::Feed(feed), Self::Folder))
    }

    /// Returns the item that stands for a folder in its parent. The top level has none.
    pub fn of_folder(folder: &Folder) -> Option<Self> {
        folder.names().last().cloned().map(Self::Folder)
    }
}

/// The chosen order of one folder's items. An empty list stands for the alphabetical order.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct FolderOrder {
    /// The folder's path in the sidebar.
    pub folder: Folder,
    pub items: Vec<FolderItem>,
}

/// The places that the user has chosen. An item that has left its folder stays listed there, so
/// that undoing the move gives it its place back.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct SidebarOrder(BTreeMap<Folder, Vec<FolderItem>>);

impl FromIterator<FolderOrder> for SidebarOrder {
    fn from_iter<I: IntoIterator<Item = FolderOrder>>(orders: I) -> Self {
        Self(orders.into_iter().map(|order| (order.folder, order.items)).collect())
    }
}

impl SidebarOrder {
    pub fn into_folders(self) -> Vec<FolderOrder> {
        self.0.into_iter().map(|(folder, items)| FolderOrder { folder, items }).collect()
    }

    pub fn is_alphabetical(&self, folder: &Folder) -> bool {
        !self.0.contains_key(folder)
    }

    /// Sets the order of a folder, and returns the order that it had if that was another.
    pub fn set(&mut self, FolderOrder { folder, items }: FolderOrder) -> Option<FolderOrder> {
        let before = self.0.remove(&folder).unwrap_or_default();
        let has_changed = before != items;
        if !items.is_empty() {
            self.0.insert(folder.clone(), items);
        }
        has_changed.then_some(FolderOrder { folder, items: before })
    }

    /// Returns the orders to set so that everything inside `folder` is alphabetical again.
    pub fn resets_within(&self, folder: &Folder) -> Vec<FolderOrder> {
        let inside = self.0.keys().filter(|ordered| folder.contains(ordered));
        inside.map(|folder| FolderOrder { folder: folder.clone(), items: Vec::new() }).collect()
    }

    /// Returns the orders to set when the folder `from` becomes `to`. Its items keep their order,
    /// and a folder that is only renamed keeps its place.
    pub fn changes_for_move(&self, from: &Folder, to: &Folder) -> Vec<FolderOrder> {
        let mut changed = Self::from_iter(self.resets_within(from));
        for (folder, items) in &self.0 {
            if let Some(moved) = folder.rebased(from, to) {
                let present = self.0.get(&moved).cloned().unwrap_or_default();
                let merged = changed.0.entry(moved).or_insert(present);
                merged.retain(|item| !items.contains(item));
                merged.extend_from_slice(items);
            }
        }
        if from != to
            && from.parent() == to.parent()
            && let Some(old) = FolderItem::of_folder(from)
            && let Some(new) = FolderItem::of_folder(to)
            && let Some(siblings) = self.0.get(&from.parent()).filter(|items| items.contains(&old))
        {
            let others = siblings.iter().filter(|item| **item != new);
            let renamed = others.map(|item| if *item == old { &new } else { item });
            changed.0.insert(from.parent(), renamed.cloned().collect());
        }
        changed.into_folders()
    }

    /// Sorts feeds as the sidebar lists them, given each one's path there. In a folder the items
    /// with a chosen place come first, then the other subfolders by name, and then the other feeds
    /// by name. Accounts come last.
    pub fn sort<T>(&self, feeds: &mut [T], with_path: impl Fn(&T) -> (&Feed, &Folder)) {
        let mut places = HashMap::new();
        for (folder, items) in &self.0 {
            let numbered = items.iter().enumerate();
            places.extend(numbered.map(|(place, item)| ((folder.names(), item), place)));
        }
        feeds.sort_by_cached_key(|entry| {
            let (feed, sidebar_path) = with_path(entry);
            let names = sidebar_path.names();
            let key_at = |depth: usize| {
                let (item, name) = match names.get(depth) {
                    Some(name) => (FolderItem::Folder(name.clone()), name),
                    None => (FolderItem::Feed(feed.id), &feed.title),
                };
                let place = places.get(&(&names[..depth], &item)).copied().unwrap_or(usize::MAX);
                (place, depth == names.len(), name_order(name), item)
            };
            (feed.account().is_some(), (0..=names.len()).map(key_at).collect::<Vec<_>>())
        });
    }
}

/// Returns the items of a folder, given the feeds with their paths in the sidebar's order.
pub fn items_in<'a>(
    folder: &Folder,
    feeds: impl Iterator<Item = (FeedId, &'a Folder)>,
) -> Vec<FolderItem> {
    let mut items: Vec<_> =
        feeds.filter_map(|(id, path)| FolderItem::holding(id, path, folder)).collect();
    items.dedup();
    items
}

/// A move of some of a folder's items to another place among the rest.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Placement {
    pub folder: Folder,
    pub items: BTreeSet<FolderItem>,
    pub place: Place,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Place {
    Before(FolderItem),
    After(FolderItem),
    Last,
    /// The items go before the nearest one above them that is not passed over.
    Up {
        passed_over: BTreeSet<FolderItem>,
    },
    /// The items go after the nearest one below them that is not passed over.
    Down {
        passed_over: BTreeSet<FolderItem>,
    },
}

impl Placement {
    /// Returns the folder's items after the move, or `None` if the move changes nothing.
    pub fn applied_to(&self, present: &[FolderItem]) -> Option<Vec<FolderItem>> {
        let is_moved = |item: &FolderItem| self.items.contains(item);
        let index_of = |wanted: &FolderItem| present.iter().position(|item| item == wanted);
        let gap = match &self.place {
            Place::Before(item) => index_of(item)?,
            Place::After(item) => index_of(item)? + 1,
            Place::Last => present.len(),
            Place::Up { passed_over } => {
                let first = present.iter().position(is_moved)?;
                present[..first].iter().rposition(|item| !passed_over.contains(item))?
            }
            Place::Down { passed_over } => {
                let below = present.iter().rposition(is_moved)? + 1;
                below + present[below..].iter().position(|item| !passed_over.contains(item))? + 1
            }
        };
        let before = present[..gap].iter().filter(|item| !is_moved(item));
        let moved = present.iter().filter(|item| is_moved(item));
        let after = present[gap..].iter().filter(|item| !is_moved(item));
        let placed: Vec<_> = before.chain(moved).chain(after).cloned().collect();
        (placed != present).then_some(placed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn feeds<C: FromIterator<FolderItem>>(ids: &[i64]) -> C {
        ids.iter().map(|id| FolderItem::Feed(FeedId(*id))).collect()
    }

    fn placed(ids: &[i64], place: Place) -> Option<Vec<FolderItem>> {
        let present: Vec<_> = feeds(&[1, 2, 3, 4]);
        Placement { folder: Folder::default(), items: feeds(ids), place }.applied_to(&present)
    }

    #[test]
    fn placed_items_come_together_and_keep_their_order() {
        let second = FolderItem::Feed(FeedId(2));
        assert_eq!(placed(&[4, 1], Place::After(second.clone())), Some(feeds(&[2, 1, 4, 3])));
        assert_eq!(placed(&[1], Place::Before(second)), None);
        assert_eq!(placed(&[2], Place::Last), Some(feeds(&[1, 3, 4, 2])));
    }

    #[test]
    fn a_step_passes_over_hidden_items_and_stops_at_the_ends() {
        let up = |hidden: &[i64]| Place::Up { passed_over: feeds(hidden) };
        let down = |hidden: &[i64]| Place::Down { passed_over: feeds(hidden) };
        assert_eq!(placed(&[4], up(&[3])), Some(feeds(&[1, 4, 2, 3])));
        assert_eq!(placed(&[1], down(&[])), Some(feeds(&[2, 1, 3, 4])));
        assert_eq!(placed(&[1], up(&[])), None);
        assert_eq!(placed(&[3], down(&[4])), None);
    }
}
