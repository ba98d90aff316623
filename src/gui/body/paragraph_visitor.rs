//! This operation reaches every paragraph of a laid-out article, however deeply it is nested.

use std::any::Any;

use iced::{
    Rectangle, Vector,
    advanced::widget::{Id, Operation, operation::Scrollable},
};

use super::paragraph;

/// Calls `action` with each paragraph's number, bounds and state, from the top.
pub fn paragraphs(
    action: impl FnMut(usize, Rectangle, &mut paragraph::State) + Send,
) -> impl Operation {
    ParagraphVisitor { action, count: 0, scrolled: Vector::ZERO, entering: Vector::ZERO }
}

struct ParagraphVisitor<F> {
    action: F,
    count: usize,
    /// The table around the current widget is scrolled by this much.
    scrolled: Vector,
    /// The table that the next `traverse` enters is scrolled by this much.
    entering: Vector,
}

impl<F: FnMut(usize, Rectangle, &mut paragraph::State) + Send> Operation for ParagraphVisitor<F> {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        let outer = self.scrolled;
        self.scrolled = outer + std::mem::replace(&mut self.entering, Vector::ZERO);
        operate(self);
        self.scrolled = outer;
    }

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        _: Rectangle,
        _: Rectangle,
        by: Vector,
        _: &mut dyn Scrollable,
    ) {
        self.entering = by;
    }

    fn custom(&mut self, _: Option<&Id>, bounds: Rectangle, state: &mut dyn Any) {
        if let Some(paragraph) = state.downcast_mut() {
            (self.action)(self.count, bounds - self.scrolled, paragraph);
            self.count += 1;
        }
    }
}
