//! This module carries out what a screen reader asks: scrolling to a part, focusing it, clicking it
//! or typing into it.

use std::any::Any;

use iced::{
    Rectangle, Vector,
    advanced::widget::{
        Id, Operation,
        operation::{Focusable, Scrollable},
    },
};

use super::outline::{Locator, Outline, PartId};
use crate::gui::widgets::{self, Probe, WidgetAction};

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(not(any(target_os = "linux", windows)), expect(dead_code, reason = "no adapter"))]
pub enum PartAction {
    Reveal,
    Focus,
    Click,
    Type(String),
}

/// This operation applies an action to one part. It finds the part by counting widgets, so it must
/// run in the frame in which the outline was collected.
pub struct ApplyAction {
    locator: Locator,
    action: PartAction,
    widgets: usize,
    focusables: usize,
    scrollables: usize,
}

impl ApplyAction {
    /// Returns `None` for a part that has gone, or that a dialog or menu covers.
    pub fn new(outline: &Outline, part: PartId, action: PartAction) -> Option<Self> {
        let at = outline.find(part).filter(|at| Some(*at) >= outline.modal())?;
        let locator = outline.0[at].locator.clone();
        Some(Self { locator, action, widgets: 0, focusables: 0, scrollables: 0 })
    }
}

impl Operation<Outline> for ApplyAction {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation<Outline>)) {
        operate(self);
    }

    fn custom(&mut self, _: Option<&Id>, _: Rectangle, state: &mut dyn Any) {
        let Some(probe) = state.downcast_mut::<Probe>() else { return };
        match (&self.locator.widget, &self.action) {
            (Some((widget, _)), _) if *widget != self.widgets => {}
            (Some((_, click)), PartAction::Click) => probe.action = Some(click.clone()),
            (Some(_), PartAction::Type(text)) => {
                probe.action = Some(WidgetAction::Type(text.clone()));
            }
            _ => {}
        }
        self.widgets += 1;
    }

    fn focusable(&mut self, _: Option<&Id>, _: Rectangle, state: &mut dyn Focusable) {
        match self.action {
            PartAction::Focus if self.locator.focusable == Some(self.focusables) => state.focus(),
            PartAction::Focus => state.unfocus(),
            _ => {}
        }
        self.focusables += 1;
    }

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        view: Rectangle,
        content: Rectangle,
        shift: Vector,
        state: &mut dyn Scrollable,
    ) {
        if self.locator.scrollables.contains(&self.scrollables) {
            widgets::reveal(self.locator.bounds, view, content, shift, state);
        }
        self.scrollables += 1;
    }
}
