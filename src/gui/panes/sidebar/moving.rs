//! This module moves feeds and folders that are dragged into folders.

use super::{Message, Sidebar, SidebarRow, selection_containing};
use crate::{
    engine::{Change, FeedEdit, Overview},
    gui::{
        screen::{Action, Request},
        source::Source,
        widgets::Drag,
    },
    i18n::t,
    model::Folder,
};

pub enum DragState {
    Nothing,
    /// A row is being dragged. `into` is `None` where a drop would change nothing.
    Row {
        what: Source,
        into: Option<Folder>,
    },
    /// The drag was given up, or began on a row that cannot move.
    Cancelled,
}

impl Sidebar {
    fn row_at(&self, y: f32) -> Option<&SidebarRow> {
        self.rows.get(self.tops.partition_point(|top| *top <= y).checked_sub(1)?)
    }

    /// Returns the folder that a drop at `y` goes into. A feed's row stands for its folder, and a
    /// row that is neither feed nor folder stands for the top level.
    fn folder_at(&self, y: f32, overview: &Overview) -> Folder {
        match self.row_at(y) {
            Some(SidebarRow::Folder { folder, .. }) => folder.clone(),
            Some(SidebarRow::Feed { id, .. }) => {
                overview.feed(*id).map(|status| status.sidebar_path.clone()).unwrap_or_default()
            }
            _ => Folder::default(),
        }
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
                        .row_at(from)
                        .and_then(SidebarRow::source)
                        .map(|row| selection_containing(row, selection)),
                };
                if let Some(what @ (Source::Feeds(_) | Source::Folder(_))) = what {
                    let into = to
                        .map(|y| self.folder_at(y, overview))
                        .filter(|into| moving(&what, into, overview).is_some());
                    self.drag_state = DragState::Row { what, into };
                }
            }
            (Drag::Dropped, carried) => {
                self.drag_state = DragState::Nothing;
                if let DragState::Row { what, into: Some(into) } = carried {
                    return self.drop_into(&what, &into, selection, overview);
                }
            }
        }
        Action::none()
    }

    fn drop_into(
        &mut self,
        what: &Source,
        into: &Folder,
        selection: &Source,
        overview: &Overview,
    ) -> Action<Message> {
        let Some(change) = moving(what, into, overview) else { return Action::none() };
        let mut followed = None;
        if let Change::MoveFolder { from, to } = &change {
            let closed: Vec<_> =
                self.collapsed.iter().filter_map(|closed| closed.rebased(from, to)).collect();
            self.collapsed.extend(closed);
            if let Source::Folder(selected) = selection {
                followed =
                    selected.rebased(from, to).map(|moved| Request::Show(Source::Folder(moved)));
            }
        }
        let what = what.name(overview);
        let sentence = if into.is_top() {
            t!("moved-to-top", what = what)
        } else {
            t!("moved-to", what = what, folder = into.to_string())
        };
        let mut action = Action::from(Request::Change(change, Some(sentence)));
        action.requests.extend(followed);
        action
    }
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
