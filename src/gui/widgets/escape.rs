//! This wrapper lets Esc close an open drop-down list, which iced's own list does not.

use std::any::Any;

use iced::{
    Element, Event, Rectangle, Renderer, Task, Theme, Vector,
    advanced::{
        Clipboard, Layout, Shell, Widget,
        widget::{Id, Operation, Tree, operate, operation::Outcome, tree},
    },
    keyboard::{self, Key, key::Named},
    mouse,
};

use super::forward_to_content;

struct ClosedByEscape<'a, M> {
    content: Element<'a, M>,
}

#[derive(Default)]
struct State {
    was_closed_by_last_escape: bool,
}

pub fn closed_by_escape<'a, M: 'a>(list: impl Into<Element<'a, M>>) -> Element<'a, M> {
    Element::new(ClosedByEscape { content: list.into() })
}

/// Returns a task that yields once, unless the last Esc has closed a drop-down list.
pub fn unless_escape_closed_a_list() -> Task<()> {
    operate(FindClosedList { is_found: false })
}

struct FindClosedList {
    is_found: bool,
}

impl Operation for FindClosedList {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        operate(self);
    }

    fn custom(&mut self, _: Option<&Id>, _: Rectangle, state: &mut dyn Any) {
        if let Some(state) = state.downcast_mut::<State>() {
            self.is_found |= std::mem::take(&mut state.was_closed_by_last_escape);
        }
    }

    fn finish(&self) -> Outcome<()> {
        if self.is_found { Outcome::None } else { Outcome::Some(()) }
    }
}

impl<M> Widget<M, Theme, Renderer> for ClosedByEscape<'_, M> {
    forward_to_content!(M: children, diff, size, size_hint, layout, draw, mouse_interaction, overlay);

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::default())
    }

    // The content is not visited, because a screen reader would take its value for its name.
    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        _: &Renderer,
        operation: &mut dyn Operation,
    ) {
        operation.custom(None, layout.bounds(), tree.state.downcast_mut::<State>());
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        renderer: &Renderer,
        clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, M>,
        viewport: &Rectangle,
    ) {
        let content = self.content.as_widget_mut();
        let inner = &mut tree.children[0];
        let Event::Keyboard(keyboard::Event::KeyPressed { key: Key::Named(Named::Escape), .. }) =
            event
        else {
            content.update(inner, event, layout, cursor, renderer, clipboard, shell, viewport);
            return;
        };
        let is_open = content.overlay(inner, layout, renderer, viewport, Vector::ZERO).is_some();
        tree.state.downcast_mut::<State>().was_closed_by_last_escape = is_open;
        if is_open {
            // The list's state is private, and a new one is closed.
            *inner = Tree::new(&self.content);
            shell.capture_event();
            shell.invalidate_layout();
            shell.request_redraw();
        }
    }
}
