//! This module holds the field for one line of text.

use std::rc::Rc;

use iced::{
    Element, Renderer,
    advanced::{text, widget::Tree},
    widget::{Id, TextInput, text_input},
};
use unicode_segmentation::UnicodeSegmentation;

use super::{BODY, Described, InputText, Role, WidgetAction, edge};
use crate::gui::theme::Colors;

type State = text_input::State<<Renderer as text::Renderer>::Paragraph>;

pub struct Input<'a, M> {
    widget: TextInput<'a, M>,
    typed: InputText,
    on_type: Rc<dyn Fn(String) -> M + 'a>,
}

/// Makes a text field. Screen readers name it after the [`field`](super::field) around it, or else
/// after its placeholder.
pub fn input<'a, M: Clone + 'a>(
    placeholder: &str,
    value: &str,
    on_input: impl Fn(String) -> M + 'a,
) -> Input<'a, M> {
    let on_input = Rc::new(on_input);
    let on_key = Rc::clone(&on_input);
    let widget = text_input(placeholder, value).on_input(move |text| on_key(text));
    let widget = widget.size(BODY).padding([6, 10]).style(|theme, status| {
        let c = Colors::of(theme);
        let focused = matches!(status, text_input::Status::Focused { .. });
        text_input::Style {
            background: c.page.into(),
            border: if focused { edge(c.accent).width(2) } else { edge(c.outline) },
            icon: c.muted,
            placeholder: c.muted,
            value: c.text,
            selection: c.accent.scale_alpha(0.3),
        }
    });
    let typed =
        InputText { text: value.into(), placeholder: placeholder.into(), ..InputText::default() };
    Input { widget, typed, on_type: on_input }
}

impl<M: Clone> Input<'_, M> {
    pub fn id(self, id: impl Into<Id>) -> Self {
        Self { widget: self.widget.id(id), ..self }
    }

    pub fn on_submit(self, message: M) -> Self {
        Self { widget: self.widget.on_submit(message), ..self }
    }

    pub fn secure(mut self, is_secret: bool) -> Self {
        if is_secret {
            self.typed.text = "•".repeat(self.typed.text.graphemes(true).count());
        }
        self.typed.is_secret = is_secret;
        Self { widget: self.widget.secure(is_secret), ..self }
    }
}

impl<'a, M: Clone + 'a> From<Input<'a, M>> for Element<'a, M> {
    fn from(Input { widget, typed, on_type }: Input<'a, M>) -> Self {
        let describe = move |tree: &Tree| {
            let cursor = tree.state.downcast_ref::<State>().cursor();
            let selection = match cursor.state(&text_input::Value::new(&typed.text)) {
                text_input::cursor::State::Index(at) => (at, at),
                text_input::cursor::State::Selection { start, end } => (start, end),
            };
            Role::Input(InputText { selection, ..typed.clone() }).named_by_content()
        };
        let answer = move |action| match action {
            WidgetAction::Type(text) => Some(on_type(text)),
            WidgetAction::Press | WidgetAction::Follow(_) => None,
        };
        Described::by_state(widget.into(), describe).on_action(answer).into()
    }
}
