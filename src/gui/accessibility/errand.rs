//! Doing what a screen reader asks: bringing a part into sight, focusing it, pressing it.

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

/// Must run in the same frame as the outline was gathered.
pub struct Run {
    reach: Reach,
    errand: Errand,
    widgets: usize,
    focusables: usize,
    scrollables: usize,
}

impl Run {
    /// Nothing is done to a part that has gone, or that a dialog covers.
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
