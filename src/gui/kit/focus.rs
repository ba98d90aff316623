//! Keyboard focus for controls that iced gives none, and Tab's way among them.

use std::ops::Range;

use iced::{
    Color, Element, Event, Length, Rectangle, Renderer, Size, Task, Theme, Vector,
    advanced::{
        Clipboard, Layout, Renderer as _, Shell, Widget, layout, overlay, renderer,
        widget::{
            Id, Operation, Tree, operate,
            operation::{self, Focusable, Outcome, Scrollable, scrollable::AbsoluteOffset},
            tree,
        },
    },
    keyboard::{self, Key, key::Named},
    mouse,
};

use crate::gui::theme::Colors;

/// Tab stays inside the last container with this id, if there is one.
pub const FOCUS_SCOPE: Id = Id::new("focus-scope");

/// While it has the focus, each of `keys` gives its message. With no keys it takes no focus.
pub fn focusable<'a, M: Clone + 'a>(
    content: impl Into<Element<'a, M>>,
    keys: Vec<(Named, M)>,
) -> Element<'a, M> {
    Element::new(Ring { content: content.into(), keys })
}

struct Ring<'a, M> {
    content: Element<'a, M>,
    keys: Vec<(Named, M)>,
}

struct Focus(bool);

impl Focusable for Focus {
    fn is_focused(&self) -> bool {
        self.0
    }

    fn focus(&mut self) {
        self.0 = true;
    }

    fn unfocus(&mut self) {
        self.0 = false;
    }
}

impl<M: Clone> Widget<M, Theme, Renderer> for Ring<'_, M> {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<Focus>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(Focus(false))
    }

    fn children(&self) -> Vec<Tree> {
        vec![Tree::new(&self.content)]
    }

    fn diff(&self, tree: &mut Tree) {
        tree.state.downcast_mut::<Focus>().0 &= !self.keys.is_empty();
        tree.diff_children(std::slice::from_ref(&self.content));
    }

    fn size(&self) -> Size<Length> {
        self.content.as_widget().size()
    }

    fn layout(
        &mut self,
        tree: &mut Tree,
        renderer: &Renderer,
        limits: &layout::Limits,
    ) -> layout::Node {
        self.content.as_widget_mut().layout(&mut tree.children[0], renderer, limits)
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        if !self.keys.is_empty() {
            operation.focusable(None, layout.bounds(), tree.state.downcast_mut::<Focus>());
        }
        self.content.as_widget_mut().operate(&mut tree.children[0], layout, renderer, operation);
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
        let focus = tree.state.downcast_mut::<Focus>();
        match event {
            Event::Mouse(mouse::Event::ButtonPressed(_)) if focus.0 => {
                focus.unfocus();
                shell.request_redraw();
            }
            Event::Keyboard(keyboard::Event::KeyPressed { key: Key::Named(pressed), .. })
                if focus.0 =>
            {
                if let Some((_, message)) = self.keys.iter().find(|(key, _)| key == pressed) {
                    shell.publish(message.clone());
                    shell.capture_event();
                }
            }
            _ => {}
        }
        let tree = &mut tree.children[0];
        self.content
            .as_widget_mut()
            .update(tree, event, layout, cursor, renderer, clipboard, shell, viewport);
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        self.content.as_widget().draw(
            &tree.children[0],
            renderer,
            theme,
            style,
            layout,
            cursor,
            viewport,
        );
        if tree.state.downcast_ref::<Focus>().0 {
            let border =
                super::edge(Colors::of(theme).accent).width(2).rounded(super::RADIUS + 3.0);
            let ring = renderer::Quad {
                bounds: layout.bounds().expand(3),
                border,
                ..renderer::Quad::default()
            };
            renderer.fill_quad(ring, Color::TRANSPARENT);
        }
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
        renderer: &Renderer,
    ) -> mouse::Interaction {
        self.content.as_widget().mouse_interaction(
            &tree.children[0],
            layout,
            cursor,
            viewport,
            renderer,
        )
    }

    fn overlay<'b>(
        &'b mut self,
        tree: &'b mut Tree,
        layout: Layout<'b>,
        renderer: &Renderer,
        viewport: &Rectangle,
        translation: Vector,
    ) -> Option<overlay::Element<'b, M, Theme, Renderer>> {
        self.content.as_widget_mut().overlay(
            &mut tree.children[0],
            layout,
            renderer,
            viewport,
            translation,
        )
    }
}

pub fn unfocus<M: Send + 'static>() -> Task<M> {
    operate(operation::focusable::unfocus())
}

/// Tab and Shift+Tab: goes round, and scrolls the control into view.
pub fn move_focus<M: Send + 'static>(backwards: bool) -> Task<M> {
    operate(Walk { backwards, ..Walk::default() }).discard()
}

struct Target {
    index: usize,
    bounds: Rectangle,
    scrolled: Vec<Range<usize>>,
}

/// Two passes over the widgets: the first finds the controls, the second moves to `target`.
#[derive(Default)]
struct Walk {
    backwards: bool,
    /// Each control's bounds, and whether it has the focus.
    controls: Vec<(Rectangle, bool)>,
    scope_start: usize,
    /// For each scrollable, the controls inside it.
    scrolled: Vec<Range<usize>>,
    /// The scrollable whose content comes next.
    entering: Option<usize>,
    target: Option<Target>,
}

impl Operation for Walk {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        let entered = self.entering.take();
        operate(self);
        if let Some(scrollable) = entered {
            self.scrolled[scrollable].end = self.controls.len();
        }
    }

    fn container(&mut self, id: Option<&Id>, _: Rectangle) {
        if id == Some(&FOCUS_SCOPE) {
            self.scope_start = self.controls.len();
        }
    }

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        view: Rectangle,
        content: Rectangle,
        shift: Vector,
        state: &mut dyn Scrollable,
    ) {
        const MARGIN: f32 = 24.0;
        let number = self.scrolled.len();
        self.scrolled.push(self.controls.len()..self.controls.len());
        self.entering = Some(number);
        if let Some(Target { index, bounds, scrolled }) = &self.target
            && scrolled.get(number).is_some_and(|inside| inside.contains(index))
        {
            let top = bounds.y - content.y;
            let y =
                shift.y.max(top + bounds.height + MARGIN - view.height).min(top - MARGIN).max(0.0);
            state.scroll_to(AbsoluteOffset { x: None, y: Some(y) });
        }
    }

    fn focusable(&mut self, _: Option<&Id>, bounds: Rectangle, state: &mut dyn Focusable) {
        match self.target {
            Some(Target { index, .. }) if index == self.controls.len() => state.focus(),
            Some(_) => state.unfocus(),
            None => {}
        }
        self.controls.push((bounds, state.is_focused()));
    }

    fn finish(&self) -> Outcome<()> {
        let inside = &self.controls[self.scope_start..];
        if self.target.is_some() || inside.is_empty() {
            return Outcome::None;
        }
        let count = inside.len();
        let next = match (inside.iter().position(|(_, focused)| *focused), self.backwards) {
            (Some(at), false) => (at + 1) % count,
            (Some(at), true) => (at + count - 1) % count,
            (None, false) => 0,
            (None, true) => count - 1,
        };
        Outcome::Chain(Box::new(Self {
            target: Some(Target {
                index: self.scope_start + next,
                bounds: inside[next].0,
                scrolled: self.scrolled.clone(),
            }),
            ..Self::default()
        }))
    }
}
