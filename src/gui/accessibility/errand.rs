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

use super::outline::{Outline, PartId, Reach};
use crate::gui::widgets::{self, Deed, Offer};

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(not(any(target_os = "linux", windows)), expect(dead_code, reason = "no adapter"))]
pub enum Errand {
    Reveal,
    Focus,
    Click,
    Type(String),
}

/// This operation applies an action to one part. It finds the part by counting widgets, so it must
/// run in the frame in which the outline was collected.
pub struct Run {
    reach: Reach,
    errand: Errand,
    widgets: usize,
    focusables: usize,
    scrollables: usize,
}

impl Run {
    /// Returns `None` for a part that has gone, or that a dialog or menu covers.
    pub fn new(outline: &Outline, part: PartId, errand: Errand) -> Option<Self> {
        let at = outline.find(part).filter(|at| Some(*at) >= outline.cover())?;
        let reach = outline.0[at].reach.clone();
        Some(Self { reach, errand, widgets: 0, focusables: 0, scrollables: 0 })
    }
}

impl Operation<Outline> for Run {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation<Outline>)) {
        operate(self);
    }

    fn custom(&mut self, _: Option<&Id>, _: Rectangle, state: &mut dyn Any) {
        let Some(offer) = state.downcast_mut::<Offer>() else { return };
        match (&self.reach.widget, &self.errand) {
            (Some((widget, _)), _) if *widget != self.widgets => {}
            (Some((_, click)), Errand::Click) => offer.deed = Some(click.clone()),
            (Some(_), Errand::Type(text)) => offer.deed = Some(Deed::Type(text.clone())),
            _ => {}
        }
        self.widgets += 1;
    }

    fn focusable(&mut self, _: Option<&Id>, _: Rectangle, state: &mut dyn Focusable) {
        match self.errand {
            Errand::Focus if self.reach.focusable == Some(self.focusables) => state.focus(),
            Errand::Focus => state.unfocus(),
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
        if self.reach.scrollables.contains(&self.scrollables) {
            widgets::reveal(self.reach.bounds, view, content, shift, state);
        }
        self.scrollables += 1;
    }
}
