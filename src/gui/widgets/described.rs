//! This wrapper gives any widget two things that iced does not: a meaning for screen readers, and
//! keyboard focus.

use iced::{
    Color, Element, Event, Rectangle, Renderer, Theme,
    advanced::{
        Clipboard, Layout, Renderer as _, Shell, Widget, renderer,
        widget::{Id, Operation, Tree, operation::Focusable, tree},
    },
    keyboard::{self, Key, key::Named},
    mouse,
};

use super::{Meaning, Role, forward_to_content};
use crate::gui::theme::Colors;

/// A screen reader can ask a widget to do one of these things.
#[derive(Debug, Clone, PartialEq)]
pub enum WidgetAction {
    Press,
    /// Follows the link of this number in a paragraph.
    Follow(usize),
    Type(String),
}

/// A described widget hands this probe to every operation. Only an operation that sets `is_wanted`
/// is then given a [`Description`].
#[derive(Default)]
pub struct Probe {
    pub is_wanted: bool,
    /// The widget carries out this action in the next frame, since an operation cannot send
    /// messages.
    pub action: Option<WidgetAction>,
}

/// This lists the words and the target of each link in a text.
pub type Links = Vec<(String, String)>;

pub struct Description {
    pub meaning: Meaning,
    pub links: Links,
    pub is_enabled: bool,
}

type Responder<'a, Question, M> = Box<dyn Fn(Question) -> Option<M> + 'a>;

pub struct Described<'a, M> {
    content: Element<'a, M>,
    id: Option<Id>,
    /// This returns the meaning, given the widget state of the content.
    describe: Box<dyn Fn(&Tree) -> Meaning + 'a>,
    links: Option<Box<dyn Fn() -> Links + 'a>>,
    on_key: Option<Responder<'a, Named, M>>,
    on_action: Option<Responder<'a, WidgetAction, M>>,
}

/// Gives `content` a meaning for screen readers. `meaning` is called only while one is listening.
pub fn described<'a, M: 'a>(
    content: impl Into<Element<'a, M>>,
    meaning: impl Fn() -> Meaning + 'a,
) -> Described<'a, M> {
    Described::by_state(content.into(), move |_| meaning())
}

/// Makes a screen reader speak the text in `content` when it appears or changes.
pub fn announced<'a, M: 'a>(content: impl Into<Element<'a, M>>) -> Element<'a, M> {
    described(content, || Role::Notice.named_by_content()).into()
}

/// Names the fields inside, for a label that is drawn apart from them or not at all.
pub fn named<'a, M: 'a>(name: String, content: impl Into<Element<'a, M>>) -> Element<'a, M> {
    described(content, move || Role::Field.named(&name)).into()
}

impl<'a, M: 'a> Described<'a, M> {
    pub(super) fn by_state(
        content: Element<'a, M>,
        describe: impl Fn(&Tree) -> Meaning + 'a,
    ) -> Self {
        let describe = Box::new(describe);
        Self { content, id: None, describe, links: None, on_key: None, on_action: None }
    }

    /// Lets `operation::focus` find the widget, if it has keys.
    pub fn id(self, id: Id) -> Self {
        Self { id: Some(id), ..self }
    }

    pub fn links(self, links: impl Fn() -> Links + 'a) -> Self {
        Self { links: Some(Box::new(links)), ..self }
    }

    pub fn on_action(self, answer: impl Fn(WidgetAction) -> Option<M> + 'a) -> Self {
        Self { on_action: Some(Box::new(answer)), ..self }
    }
}

impl<'a, M: Clone + 'a> Described<'a, M> {
    /// Sets the message for a screen reader's click. `None` leaves the widget disabled.
    pub fn on_press(self, message: impl Into<Option<M>>) -> Self {
        match message.into() {
            Some(message) => self
                .on_action(move |action| (action == WidgetAction::Press).then(|| message.clone())),
            None => self,
        }
    }

    /// Makes each of `keys` send its message while the widget has the focus. With no keys, the
    /// widget takes no focus.
    pub fn keys(self, keys: Vec<(Named, M)>) -> Self {
        if keys.is_empty() {
            return self;
        }
        let answer = move |pressed| Some(keys.iter().find(|(key, _)| *key == pressed)?.1.clone());
        Self { on_key: Some(Box::new(answer)), ..self }
    }

    /// Lets Tab reach the widget, and Enter, Space and a screen reader press it. `None` leaves it
    /// disabled.
    pub fn pressed_by_keys(self, message: Option<M>) -> Self {
        let keys = message
            .iter()
            .flat_map(|message| [Named::Enter, Named::Space].map(|key| (key, message.clone())));
        self.keys(keys.collect()).on_press(message)
    }
}

impl<'a, M: 'a> From<Described<'a, M>> for Element<'a, M> {
    fn from(described: Described<'a, M>) -> Self {
        Self::new(described)
    }
}

#[derive(Default)]
struct State {
    has_focus: bool,
    probe: Probe,
}

impl Focusable for State {
    fn is_focused(&self) -> bool {
        self.has_focus
    }

    fn focus(&mut self) {
        self.has_focus = true;
    }

    fn unfocus(&mut self) {
        self.has_focus = false;
    }
}

impl<M> Widget<M, Theme, Renderer> for Described<'_, M> {
    forward_to_content!(M: children, size, size_hint, layout, mouse_interaction, overlay);

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::default())
    }

    fn diff(&self, tree: &mut Tree) {
        tree.state.downcast_mut::<State>().has_focus &= self.on_key.is_some();
        tree.diff_children(std::slice::from_ref(&self.content));
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        let state = tree.state.downcast_mut::<State>();
        let content = &mut tree.children[0];
        operation.custom(None, layout.bounds(), &mut state.probe);
        if std::mem::take(&mut state.probe.is_wanted) {
            let mut description = Description {
                meaning: (self.describe)(content),
                links: self.links.as_ref().map_or_else(Vec::new, |links| links()),
                is_enabled: self.on_action.is_some() || self.on_key.is_some(),
            };
            operation.custom(None, layout.bounds(), &mut description);
        }
        operation.traverse(&mut |operation| {
            if self.on_key.is_some() {
                operation.focusable(self.id.as_ref(), layout.bounds(), state);
            }
            self.content.as_widget_mut().operate(content, layout, renderer, operation);
        });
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
        let state = tree.state.downcast_mut::<State>();
        if let Some(message) =
            state.probe.action.take().and_then(|action| self.on_action.as_ref()?(action))
        {
            shell.publish(message);
        }
        match event {
            Event::Mouse(mouse::Event::ButtonPressed(_)) if state.has_focus => {
                state.unfocus();
                shell.request_redraw();
            }
            Event::Keyboard(keyboard::Event::KeyPressed { key: Key::Named(pressed), .. })
                if state.has_focus =>
            {
                if let Some(message) = self.on_key.as_ref().and_then(|answer| answer(*pressed)) {
                    shell.publish(message);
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
        if tree.state.downcast_ref::<State>().has_focus {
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
}
