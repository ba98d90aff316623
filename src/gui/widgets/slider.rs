//! This module makes a slider for the pointer. Its keys are left to a [`super::Described`] around it.

use std::ops::RangeInclusive;

use iced::{
    Color, Element, Event, Rectangle, Renderer, Theme,
    advanced::{Clipboard, Layout, Shell, Widget, widget::Tree},
    border, mouse,
    widget::slider::{Handle, HandleShape, Rail, Style},
};

use super::forward_to_content;
use crate::gui::theme::Colors;

pub fn slider<'a, M: Clone + 'a>(
    range: RangeInclusive<u32>,
    value: u32,
    on_drag: impl Fn(u32) -> M + 'a,
    on_release: M,
) -> Element<'a, M> {
    let slider = iced::widget::slider(range, value, on_drag).on_release(on_release).height(24);
    let slider = slider.style(|theme, _| {
        let colors = Colors::of(theme);
        Style {
            rail: Rail {
                backgrounds: (colors.accent.into(), colors.outline.into()),
                width: 3.0,
                border: border::rounded(2),
            },
            handle: Handle {
                shape: HandleShape::Circle { radius: 6.0 },
                background: colors.accent.into(),
                border_width: 0.0,
                border_color: Color::TRANSPARENT,
            },
        }
    });
    Element::new(PointerOnly { content: slider.into() })
}

/// This keeps the keys and the wheel from iced's slider. It would take the arrows from the list
/// whenever the pointer rests on it, and begin a drag that no release ends.
struct PointerOnly<'a, M> {
    content: Element<'a, M>,
}

impl<M> Widget<M, Theme, Renderer> for PointerOnly<'_, M> {
    forward_to_content!(M: children, diff, size, size_hint, layout, draw, mouse_interaction);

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
        if !matches!(event, Event::Keyboard(_) | Event::Mouse(mouse::Event::WheelScrolled { .. })) {
            let tree = &mut tree.children[0];
            self.content
                .as_widget_mut()
                .update(tree, event, layout, cursor, renderer, clipboard, shell, viewport);
        }
    }
}
