//! This module scrolls a container into view.

use iced::{
    Rectangle, Task, Vector,
    advanced::widget::{
        Id, Operation, operate,
        operation::{Outcome, Scrollable},
    },
};

/// Scrolls as little as it takes to show the container with this id.
pub fn reveal_container<M: Send + 'static>(scrollable: Id, container: Id) -> Task<M> {
    operate(RevealContainer { scrollable, container, found: None, target: None }).discard()
}

/// This operation passes over the widgets twice. The first pass finds the container, and the second
/// scrolls to `target`.
struct RevealContainer {
    scrollable: Id,
    container: Id,
    found: Option<Rectangle>,
    target: Option<Rectangle>,
}

impl Operation for RevealContainer {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        operate(self);
    }

    fn container(&mut self, id: Option<&Id>, bounds: Rectangle) {
        if id == Some(&self.container) {
            self.found = Some(bounds);
        }
    }

    fn scrollable(
        &mut self,
        id: Option<&Id>,
        view: Rectangle,
        content: Rectangle,
        shift: Vector,
        state: &mut dyn Scrollable,
    ) {
        if let Some(target) = self.target
            && id == Some(&self.scrollable)
        {
            super::reveal(target, view, content, shift, state);
        }
    }

    fn finish(&self) -> Outcome<()> {
        if self.target.is_some() || self.found.is_none() {
            return Outcome::None;
        }
        Outcome::Chain(Box::new(Self {
            scrollable: self.scrollable.clone(),
            container: self.container.clone(),
            found: None,
            target: self.found,
        }))
    }
}
