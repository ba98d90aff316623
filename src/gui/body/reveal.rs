//! This module scrolls to the current match or to the selection, and finds the text that is in sight.

use std::any::Any;

use iced::{
    Rectangle, Task, Vector,
    advanced::widget::{
        Id, Operation, operate,
        operation::{Outcome, Scrollable, scrollable},
    },
};

use super::paragraph;
use crate::model::TextPoint;

/// A line that is nearer than this to the top of the view counts as out of sight.
const TOP_MARGIN: f32 = 8.0;
/// A line that is nearer than this to the bottom counts as out of sight too, because the
/// selection's bar may cover it.
const BOTTOM_MARGIN: f32 = 140.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RevealTarget {
    CurrentMatch,
    SelectionStart,
    SelectionEnd,
}

/// Scrolls to the target, unless it is in sight.
pub fn reveal<T: Send + 'static>(scrollable: Id, target: RevealTarget) -> Task<T> {
    operate(ScrollToText { scrollable, target, view: None, top: None })
}

struct ScrollToText {
    scrollable: Id,
    target: RevealTarget,
    /// This holds the y at which the content starts, and the part of the content that is in sight.
    view: Option<(f32, Rectangle)>,
    top: Option<f32>,
}

impl<T: 'static> Operation<T> for ScrollToText {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation<T>)) {
        operate(self);
    }

    fn scrollable(
        &mut self,
        id: Option<&Id>,
        view: Rectangle,
        content: Rectangle,
        shift: Vector,
        _: &mut dyn Scrollable,
    ) {
        if id == Some(&self.scrollable) {
            self.view = Some((content.y, view + shift));
        }
    }

    fn custom(&mut self, _: Option<&Id>, bounds: Rectangle, state: &mut dyn Any) {
        let Some(paragraph) = state.downcast_ref::<paragraph::State>() else { return };
        let position = match self.target {
            RevealTarget::CurrentMatch => paragraph.current_match(),
            _ if paragraph.selected.is_empty() => None,
            RevealTarget::SelectionStart if self.top.is_some() => None,
            RevealTarget::SelectionStart => Some(paragraph.selected.start),
            RevealTarget::SelectionEnd => Some(paragraph.selected.end),
        };
        if let Some(position) = position {
            self.top = Some(bounds.y + paragraph.top_of(position));
        }
    }

    fn finish(&self) -> Outcome<T> {
        match (self.view, self.top) {
            (Some((start, view)), Some(top))
                if !(view.y + TOP_MARGIN..view.y + view.height - BOTTOM_MARGIN).contains(&top) =>
            {
                let y = Some((top - start - view.height / 3.0).max(0.0));
                let offset = scrollable::AbsoluteOffset { x: None, y };
                Outcome::Chain(Box::new(scrollable::scroll_to(self.scrollable.clone(), offset)))
            }
            _ => Outcome::None,
        }
    }
}

/// Yields about where the first whole line in sight starts, or the article's start if no text is
/// laid out.
pub fn first_point_in_sight(scrollable: Id) -> Task<TextPoint> {
    operate(FirstInSight { scrollable, view_top: None, found: None })
}

struct FirstInSight {
    scrollable: Id,
    view_top: Option<f32>,
    /// This holds the point, and whether it is in sight. Until one is, it is the end of the text so far.
    found: Option<(TextPoint, bool)>,
}

impl Operation<TextPoint> for FirstInSight {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation<TextPoint>)) {
        operate(self);
    }

    fn scrollable(
        &mut self,
        id: Option<&Id>,
        view: Rectangle,
        _: Rectangle,
        shift: Vector,
        _: &mut dyn Scrollable,
    ) {
        if id == Some(&self.scrollable) {
            self.view_top = Some(view.y + shift.y + TOP_MARGIN);
        }
    }

    fn custom(&mut self, _: Option<&Id>, bounds: Rectangle, state: &mut dyn Any) {
        if let Some(paragraph) = state.downcast_ref::<paragraph::State>()
            && let Some((origin, view_top)) = paragraph.origin.zip(self.view_top)
            && !matches!(self.found, Some((_, true)))
        {
            let hidden_share = ((view_top - bounds.y) / bounds.height).clamp(0.0, 1.0);
            let hidden_bytes = hidden_share * origin.length as f32;
            let byte = origin.start.byte + hidden_bytes.ceil() as usize;
            self.found = Some((TextPoint { byte, ..origin.start }, hidden_share < 1.0));
        }
    }

    fn finish(&self) -> Outcome<TextPoint> {
        Outcome::Some(self.found.map(|(point, _)| point).unwrap_or_default())
    }
}
