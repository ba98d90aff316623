//! An outline is the window as a screen reader meets it. This module collects it from the widgets
//! that are laid out.

use std::{any::Any, collections::HashMap, mem::discriminant, ops::Range};

use iced::{
    Rectangle, Vector,
    advanced::widget::{
        Id, Operation,
        operation::{Focusable, Outcome, Scrollable},
    },
};

use super::action::{ApplyAction, PartAction};
use crate::gui::widgets::{Description, Meaning, Probe, Role, WidgetAction, hash};

/// A part keeps this id from one outline to the next, as long as its parent, its role and its key
/// or name stay the same.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct PartId(pub u64);

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Part {
    pub id: PartId,
    /// This is the parent's index in the outline, or `None` for a part directly in the window.
    pub parent: Option<usize>,
    pub meaning: Meaning,
    /// The part is drawn here, after scrolling.
    pub bounds: Rectangle,
    pub is_enabled: bool,
    pub is_announced: bool,
    pub has_focus: bool,
    pub locator: Locator,
}

/// A locator lets a later operation find a part again. Each number in it counts the widgets of one
/// kind, in the order of traversal.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Locator {
    /// This holds the number of the described widget, and the action that a click asks of it.
    pub widget: Option<(usize, WidgetAction)>,
    pub focusable: Option<usize>,
    pub scrollables: Vec<usize>,
    /// The part would be here if nothing were scrolled.
    pub bounds: Rectangle,
}

/// An outline lists the window's parts in reading order, each before the parts that it contains.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Outline(pub Vec<Part>);

impl Part {
    pub fn is_group(&self) -> bool {
        matches!(self.meaning.role, Role::List | Role::Menu | Role::Pane | Role::Dialog)
    }
}

impl Outline {
    pub fn find(&self, id: PartId) -> Option<usize> {
        self.0.iter().position(|part| part.id == id)
    }

    pub fn inside(&self, group: usize) -> Range<usize> {
        let is_inside = |part: &&Part| part.parent.is_some_and(|parent| parent >= group);
        group + 1..group + 1 + self.0[group + 1..].iter().take_while(is_inside).count()
    }

    /// Returns the index of the menu or dialog that covers the rest of the window, if there is one.
    pub fn modal(&self) -> Option<usize> {
        self.0.iter().rposition(|part| matches!(part.meaning.role, Role::Menu | Role::Dialog))
    }

    /// Returns the index of the group that gets the keys: the covering menu or dialog, or else the
    /// focused pane.
    pub fn active(&self) -> Option<usize> {
        let has_keys = |part: &Part| part.meaning.role == Role::Pane && part.meaning.is_current;
        self.modal().or_else(|| self.0.iter().position(has_keys))
    }
}

/// The widgets inside the one that is being visited inherit this from it.
#[derive(Clone, Default)]
struct Enclosing {
    group: Option<usize>,
    /// This is the enclosing control or paragraph. Text inside it does not become a separate part.
    leaf: Option<usize>,
    /// This is true when the text inside `leaf` makes up its name.
    is_naming: bool,
    field: String,
    is_announced: bool,
    scrollables: Vec<usize>,
    shift: Vector,
}

#[derive(Default)]
pub struct OutlineCollector {
    action: Option<(PartId, PartAction)>,
    parts: Vec<Part>,
    enclosing: Enclosing,
    /// This replaces `enclosing` during the next `traverse`, which visits the last widget's
    /// content.
    entering: Option<Enclosing>,
    widgets: usize,
    focusables: usize,
    scrollables: usize,
}

impl OutlineCollector {
    /// Returns a collector that goes on to carry out the action. It looks for the part in a new
    /// outline, because the window may have changed.
    pub fn for_action(part: PartId, action: PartAction) -> Self {
        Self { action: Some((part, action)), ..Self::default() }
    }

    fn outline(&self) -> Outline {
        let mut parts = self.parts.clone();
        let mut seen: HashMap<u64, u32> = HashMap::new();
        for at in 0..parts.len() {
            let parent = parts[at].parent.map(|parent| parts[parent].id);
            let Meaning { role, name, key, .. } = &parts[at].meaning;
            let likeness = hash((parent, discriminant(role), key.ok_or(name)));
            let earlier = seen.entry(likeness).or_default();
            parts[at].id = PartId(hash((likeness, *earlier)));
            *earlier += 1;
        }
        Outline(parts)
    }

    fn add(
        &mut self,
        meaning: Meaning,
        bounds: Rectangle,
        widget: Option<(usize, WidgetAction)>,
    ) -> usize {
        let Enclosing { group, is_announced, ref scrollables, shift, .. } = self.enclosing;
        self.parts.push(Part {
            parent: group,
            is_announced: is_announced && meaning.role == Role::Text,
            meaning,
            bounds: bounds - shift,
            is_enabled: true,
            locator: Locator { widget, focusable: None, scrollables: scrollables.clone(), bounds },
            ..Part::default()
        });
        self.parts.len() - 1
    }

    fn describe(&mut self, description: &Description, bounds: Rectangle) {
        let mut meaning = description.meaning.clone();
        let mut inside = self.enclosing.clone();
        let widget = self.widgets - 1;
        match &meaning.role {
            Role::Field if inside.field.is_empty() => inside.field = meaning.name,
            Role::Field if inside.field == meaning.name => {}
            Role::Field => inside.field = format!("{}, {}", inside.field, meaning.name),
            Role::Notice => inside.is_announced = true,
            role => {
                let fallback = match role {
                    Role::Input(typed) if inside.field.is_empty() => &typed.placeholder,
                    Role::Input(_) | Role::Choice(_) => &inside.field,
                    _ => "",
                };
                if meaning.name.is_empty() {
                    fallback.clone_into(&mut meaning.name);
                }
                let is_control = role.is_control();
                inside.is_naming = meaning.name.is_empty();
                let at = self.add(meaning, bounds, Some((widget, WidgetAction::Press)));
                self.parts[at].is_enabled = description.is_enabled || !is_control;
                if self.parts[at].is_group() {
                    inside.group = Some(at);
                    inside.leaf = None;
                } else {
                    inside.leaf = Some(at);
                }
                for (number, (words, target)) in description.links.iter().enumerate() {
                    let link = Role::Link(target.clone()).named(words);
                    self.add(link, bounds, Some((widget, WidgetAction::Follow(number))));
                }
            }
        }
        self.entering = Some(inside);
    }
}

impl Operation<Outline> for OutlineCollector {
    fn finish(&self) -> Outcome<Outline> {
        let Some((part, action)) = self.action.clone() else {
            return Outcome::Some(self.outline());
        };
        ApplyAction::new(&self.outline(), part, action)
            .map_or(Outcome::None, |run| Outcome::Chain(Box::new(run)))
    }

    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation<Outline>)) {
        let outer = self.entering.take().map(|inner| std::mem::replace(&mut self.enclosing, inner));
        operate(self);
        if let Some(outer) = outer {
            self.enclosing = outer;
        }
    }

    fn custom(&mut self, _: Option<&Id>, bounds: Rectangle, state: &mut dyn Any) {
        if let Some(probe) = state.downcast_mut::<Probe>() {
            probe.is_wanted = true;
            self.widgets += 1;
        } else if let Some(description) = state.downcast_ref() {
            self.describe(description, bounds);
        }
    }

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        _: Rectangle,
        _: Rectangle,
        shift: Vector,
        _: &mut dyn Scrollable,
    ) {
        let mut inside = self.enclosing.clone();
        inside.shift += shift;
        inside.scrollables.push(self.scrollables);
        self.scrollables += 1;
        self.entering = Some(inside);
    }

    fn focusable(&mut self, _: Option<&Id>, _: Rectangle, state: &mut dyn Focusable) {
        if let Some(control) = self.enclosing.leaf {
            self.parts[control].has_focus = state.is_focused();
            self.parts[control].locator.focusable = Some(self.focusables);
        }
        self.focusables += 1;
    }

    fn text(&mut self, _: Option<&Id>, bounds: Rectangle, text: &str) {
        // Text with no letter or digit is an icon, a bullet or a separator, and is not spoken.
        if !text.contains(char::is_alphanumeric) {
            return;
        }
        let text = text.trim();
        let Enclosing { group, leaf, is_naming, .. } = self.enclosing;
        match leaf {
            Some(leaf) if is_naming => {
                let name = &mut self.parts[leaf].meaning.name;
                if !name.is_empty() {
                    name.push_str(", ");
                }
                name.push_str(text);
            }
            Some(_) => {}
            // A dialog's title is left out, because it is already spoken as the dialog's name.
            None if group.is_some_and(|group| {
                group + 1 == self.parts.len() && self.parts[group].meaning.name == text
            }) => {}
            None => drop(self.add(Role::Text.named(text), bounds, None)),
        }
    }
}
