//! The cursor is the part of the window that a screen reader is on. It follows the keyboard's
//! focus, and can also rest on text.

use iced::keyboard::{Key, Modifiers, key::Named};

use super::{
    action::PartAction,
    outline::{Outline, Part, PartId},
};
use crate::gui::widgets::Role;

#[derive(Default)]
pub struct ReadingCursor {
    /// The part under the cursor is kept with its index in the outline. A part's id changes with
    /// its text, and the cursor then continues at that index.
    at: Option<(PartId, usize)>,
    /// This control had the keyboard's focus in the previous outline.
    control: Option<PartId>,
    /// The arrow keys acted on this part in the previous outline.
    place: Option<PartId>,
    /// This pane or dialog held `place` in the previous outline.
    group: Option<PartId>,
}

impl ReadingCursor {
    pub fn part(&self) -> Option<PartId> {
        self.at.map(|(id, _)| id)
    }

    pub fn move_to(&mut self, outline: &Outline, part: PartId) {
        if let Some(at) = outline.find(part).filter(|at| Some(*at) >= outline.modal()) {
            self.at = Some((part, at));
        }
    }

    /// Moves the cursor to the focused control or to the part that the arrow keys act on, whichever
    /// has changed since the previous outline.
    pub fn follow(&mut self, outline: &Outline) {
        let id = |at: usize| outline.0[at].id;
        let uncovered = outline.modal().unwrap_or(0)..outline.0.len();
        let control = uncovered.into_iter().find(|at| outline.0[*at].has_focus);
        let group = outline.active();
        let place = group.map(|group| place_in(outline, group));
        let stayed = self.at.and_then(|(part, _)| outline.find(part));
        let was_on_control = self.control.is_some() && self.part() == self.control;
        let is_same_group = group.map(id) == self.group;
        // A dialog's first words change as its work goes on, which must not take the user out of a
        // field.
        let has_moved = place.map(id) != self.place
            && (control.is_none() || place.is_some_and(|at| outline.0[at].meaning.is_current));
        let at = match stayed {
            _ if control.is_some() && control.map(id) != self.control => control,
            _ if has_moved => place,
            Some(at)
                if was_on_control
                    && control.is_none()
                    && outline.0[at].meaning.role.is_control() =>
            {
                place
            }
            Some(at) => Some(at),
            None => control.or_else(|| {
                if !is_same_group {
                    return None;
                }
                let (_, index) = self.at?;
                stops(outline, group?).find(|at| *at >= index)
            }),
        };
        self.at = at.or(place).map(|at| (id(at), at));
        self.control = control.map(id);
        self.place = place.map(id);
        self.group = group.map(id);
    }

    /// Moves the cursor for a key in a pane or dialog that is read part by part, and returns the
    /// action that the key asks for. Returns `None` for a key that the window should handle.
    pub fn read(
        &mut self,
        outline: &Outline,
        key: &Key,
        modifiers: Modifiers,
    ) -> Option<(PartId, PartAction)> {
        let group = outline.active()?;
        let (part, at) = self.at?;
        let Key::Named(key) = key else { return None };
        let is_wanted = |stop: &usize| {
            !modifiers.command() || matches!(outline.0[*stop].meaning.role, Role::Heading(_))
        };
        let stops: Vec<_> = stops(outline, group).collect();
        if stops.is_empty() || modifiers.shift() || modifiers.alt() {
            return None;
        }
        let mut stops = stops.into_iter().filter(is_wanted);
        let to = match key {
            Named::ArrowDown => stops.find(|stop| *stop > at),
            Named::ArrowUp => stops.rfind(|stop| *stop < at),
            // An article starts at its title, below its toolbar.
            Named::Home => {
                stops.clone().find(|stop| outline.0[*stop].meaning.is_current).or(stops.next())
            }
            Named::End => stops.next_back(),
            Named::Enter if outline.0[at].meaning.role.is_control() => {
                return Some((part, PartAction::Click));
            }
            _ => return None,
        };
        let to = to.unwrap_or(at);
        self.at = Some((outline.0[to].id, to));
        // The keyboard's focus moves with the cursor. Forgetting the control keeps `follow` from
        // taking its loss of focus for a move by the user.
        self.control = None;
        Some((outline.0[to].id, PartAction::Focus))
    }
}

/// Returns the parts of a group at which the arrow keys stop. A group with a list or a menu has
/// none, because those use the arrow keys themselves.
fn stops(outline: &Outline, group: usize) -> impl Iterator<Item = usize> {
    let has_list = outline
        .inside(group)
        .chain([group])
        .any(|at| matches!(outline.0[at].meaning.role, Role::List | Role::Menu));
    if has_list { 0..0 } else { outline.inside(group) }
}

/// Returns the part at which the cursor enters a group: the current row or title, or else the first
/// text, or else the group itself.
fn place_in(outline: &Outline, group: usize) -> usize {
    let is_words = |part: &Part| !part.meaning.role.is_control();
    let current = outline.inside(group).find(|at| outline.0[*at].meaning.is_current);
    current.or_else(|| stops(outline, group).find(|at| is_words(&outline.0[*at]))).unwrap_or(group)
}
