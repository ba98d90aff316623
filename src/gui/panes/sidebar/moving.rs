//! This module moves feeds and folders: into a folder or between two rows by dragging, and up or
//! down by key.

use std::collections::BTreeSet;

use super::{Message, Sidebar, SidebarRow, selection_containing};
use crate::{
    engine::{Change, ChangeKind, ChangeSummary, FeedEdit, Overview},
    gui::{
        movement::Direction,
        screen::{Action, Request},
        source::Source,
        widgets::Drag,
    },
    i18n::t,
    model::{Folder, FolderItem, Place, Placement},
};

/// A drop on this share of a folder's row, at its top or bottom, lands beside the folder and not
/// in it.
const FOLDER_EDGE: f32 = 0.28;

pub enum DragState {
    Nothing,
    /// A row is being dragged. `target` is `None` where a drop would change nothing.
    Row {
        what: Source,
        target: Option<DropTarget>,
    },
    /// The drag was given up, or began on a row that cannot move.
    Cancelled,
}

pub struct DropTarget {
    pub folder: Folder,
    /// The place among the folder's items. A drop on the folder itself chooses none.
    pub place: Option<Place>,
    /// The index of the row under the pointer.
    pub row: usize,
}

impl Sidebar {
    /// Returns the index of the row at `y`, which is measured from the first row that scrolls.
    fn index_at(&self, y: f32) -> usize {
        let y = y + self.pinned_height();
        self.tops.partition_point(|top| *top <= y).min(self.rows.len()).saturating_sub(1)
    }

    /// Returns where a drop at `y` goes. A view stands for the top level, and a gap for its end.
    fn target_at(&self, y: f32, overview: &Overview) -> Option<DropTarget> {
        let row = self.index_at(y);
        let top = self.tops[row];
        let share = (y + self.pinned_height() - top) / (self.tops[row + 1] - top);
        let (folder, place) = match self.rows.get(row)? {
            SidebarRow::Folder { folder, is_open, .. } => {
                let item = FolderItem::of_folder(folder)?;
                if share < FOLDER_EDGE {
                    (folder.parent(), Some(Place::Before(item)))
                } else if share > 1.0 - FOLDER_EDGE && !is_open {
                    (folder.parent(), Some(Place::After(item)))
                } else {
                    (folder.clone(), None)
                }
            }
            SidebarRow::Feed { id, .. } => {
                let item = FolderItem::Feed(*id);
                let place = if share < 0.5 { Place::Before(item) } else { Place::After(item) };
                (overview.feed(*id)?.sidebar_path.clone(), Some(place))
            }
            SidebarRow::Gap => (Folder::default(), Some(Place::Last)),
            _ => (Folder::default(), None),
        };
        Some(DropTarget { folder, place, row })
    }

    /// Cancels the drag, and returns whether there was one.
    pub fn cancel_drag(&mut self) -> bool {
        let is_dragging = matches!(self.drag_state, DragState::Row { .. });
        if is_dragging {
            self.drag_state = DragState::Cancelled;
        }
        is_dragging
    }

    pub(super) fn drag(
        &mut self,
        drag: Drag,
        selection: &Source,
        overview: &Overview,
    ) -> Action<Message> {
        match (drag, std::mem::replace(&mut self.drag_state, DragState::Cancelled)) {
            (Drag::Moved { .. }, DragState::Cancelled) => {}
            (Drag::Moved { from, to }, before) => {
                let what = match before {
                    DragState::Row { what, .. } => Some(what),
                    _ => self
                        .rows
                        .get(self.index_at(from))
                        .and_then(SidebarRow::source)
                        .map(|row| selection_containing(row, selection)),
                };
                if let Some(what @ (Source::Feeds(_) | Source::Folder(_))) = what {
                    let target = to
                        .and_then(|y| self.target_at(y, overview))
                        .filter(|target| would_change(&what, target, overview));
                    self.drag_state = DragState::Row { what, target };
                }
            }
            (Drag::Dropped, carried) => {
                self.drag_state = DragState::Nothing;
                if let DragState::Row { what, target: Some(target) } = carried {
                    return self.drop_at(&what, &target, selection, overview);
                }
            }
        }
        Action::none()
    }

    fn drop_at(
        &mut self,
        what: &Source,
        target: &DropTarget,
        selection: &Source,
        overview: &Overview,
    ) -> Action<Message> {
        let name = what.name(overview);
        let placing = placement(what, target).map(Change::Place);
        let Some(move_into) = moving(what, &target.folder, overview) else {
            let sentence = t!("moved-within", what = name);
            return placing.map_or_else(Action::none, |change| {
                Request::Change(change, Some(sentence)).into()
            });
        };
        let mut followed = None;
        if let Change::MoveFolder { from, to } = &move_into {
            let closed: Vec<_> =
                self.collapsed.iter().filter_map(|closed| closed.rebased(from, to)).collect();
            self.collapsed.extend(closed);
            if let Source::Folder(selected) = selection {
                followed =
                    selected.rebased(from, to).map(|moved| Request::Show(Source::Folder(moved)));
            }
        }
        let sentence = if target.folder.is_top() {
            t!("moved-to-top", what = &name)
        } else {
            t!("moved-to", what = &name, folder = target.folder.to_string())
        };
        let summary =
            ChangeSummary { kind: ChangeKind::Moved, count: items_of(what).len(), title: name };
        let steps = Change::Batch([move_into].into_iter().chain(placing).collect());
        let change = Change::Called(summary, steps.into());
        let mut action = Action::from(Request::Change(change, Some(sentence)));
        action.requests.extend(followed);
        action
    }

    /// Returns the placement that moves the selection past the next row of its folder, or `None`
    /// if there is no such row.
    pub fn step_of(
        &self,
        selection: &Source,
        direction: Direction,
        overview: &Overview,
    ) -> Option<Placement> {
        let folder = parent_of(selection, overview)?;
        let present = overview.items_in(&folder);
        let shown = self.rows.iter().filter_map(|row| {
            let source = row.source()?;
            let is_sibling = parent_of(&source, overview)? == folder
                && is_section(&source, overview) == is_section(selection, overview);
            is_sibling.then(|| items_of(&source))
        });
        let shown: BTreeSet<_> = shown.flatten().collect();
        let passed_over = present.iter().filter(|item| !shown.contains(item)).cloned().collect();
        let place = match direction {
            Direction::Backwards => Place::Up { passed_over },
            Direction::Forwards => Place::Down { passed_over },
        };
        let placement = Placement { folder, items: items_of(selection), place };
        placement.applied_to(&present).map(|_| placement)
    }

    /// Returns the change that moves the selection one row up or down, and keeps it in sight.
    pub fn step(
        &mut self,
        selection: &Source,
        direction: Direction,
        overview: &Overview,
    ) -> Option<Change> {
        let placement = self.step_of(selection, direction, overview)?;
        self.kept_in_sight = Some(selection.clone());
        Some(Change::Place(placement))
    }
}

fn is_section(source: &Source, overview: &Overview) -> bool {
    matches!(source, Source::Folder(folder) if overview.is_section(folder))
}

fn items_of(source: &Source) -> BTreeSet<FolderItem> {
    match source {
        Source::Folder(folder) => FolderItem::of_folder(folder).into_iter().collect(),
        Source::Feeds(feeds) => feeds.iter().copied().map(FolderItem::Feed).collect(),
        _ => BTreeSet::new(),
    }
}

/// Returns the folder that directly holds the folder or all of the feeds.
fn parent_of(source: &Source, overview: &Overview) -> Option<Folder> {
    match source {
        Source::Folder(folder) => Some(folder.parent()),
        Source::Feeds(feeds) => {
            let mut paths = feeds.iter().filter_map(|id| Some(&overview.feed(*id)?.sidebar_path));
            let first = paths.next()?;
            paths.all(|path| path == first).then(|| first.clone())
        }
        _ => None,
    }
}

fn placement(what: &Source, target: &DropTarget) -> Option<Placement> {
    let place = target.place.clone()?;
    Some(Placement { folder: target.folder.clone(), items: items_of(what), place })
}

fn would_change(what: &Source, target: &DropTarget, overview: &Overview) -> bool {
    if parent_of(what, overview).as_ref() != Some(&target.folder) {
        return moving(what, &target.folder, overview).is_some();
    }
    // Accounts stay below the user's own folders and feeds, so each kind is ordered by itself.
    let mut present = overview.items_in(&target.folder);
    if target.folder.is_top() {
        let moves_section = is_section(what, overview);
        present.retain(|item| match item {
            FolderItem::Folder(name) => overview.is_section(&Folder::new([name])) == moves_section,
            FolderItem::Feed(_) => !moves_section,
        });
    }
    placement(what, target).is_some_and(|placement| placement.applied_to(&present).is_some())
}

/// Returns the change that moves `what` into a folder, or `None` if it is there already or cannot
/// go there.
fn moving(what: &Source, into: &Folder, overview: &Overview) -> Option<Change> {
    if let Source::Folder(from) = what {
        let to = from.moved_into(into).filter(|to| to != from && !overview.is_section(from))?;
        // A folder cannot be dragged out of an account, because a drag that slips must not end its
        // sync.
        if overview.split_sidebar_path(from).0.is_some()
            && overview.split_sidebar_path(&to).0.is_none()
        {
            return None;
        }
        return Some(Change::MoveFolder { from: from.clone(), to });
    }
    let mut feeds = what.feeds(overview)?;
    feeds.retain(|id| {
        overview.feed(*id).is_some_and(|status| {
            status.sidebar_path != *into
                && (status.feed.account().is_none()
                    || overview.split_sidebar_path(into).0.is_some())
        })
    });
    (!feeds.is_empty()).then(|| Change::edit(&feeds, &[FeedEdit::SidebarPath(into.clone())]))
}
