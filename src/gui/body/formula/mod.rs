//! This widget draws a typeset formula. The formula's line of text lies unseen in its place, so that
//! it is found, selected, highlighted and spoken as any paragraph is.

mod paint;

use std::{cell::RefCell, sync::Arc};

use iced::{
    Color, Element, Event, Fill, Length, Point, Rectangle, Renderer, Shrink, Size, Theme,
    advanced::{
        Clipboard, Layout, Renderer as _, Shell, Widget,
        image::{FilterMethod, Handle, Image, Renderer as _},
        layout, renderer,
        widget::{Tree, tree},
    },
    border,
    mouse::Cursor,
    widget::{container, responsive, row, text},
};

use super::{BodyStyle, Message, paragraph, table::sideways, text::TextStyle};
use crate::{
    gui::widgets::forward_to_content,
    model::{Formula, FormulaLayout, Span},
};

/// The maths font has small letters, so it is set this much larger to match the text.
const FONT_SCALE: f32 = 1.12;
/// A formula that is too wide shrinks to this fraction of its size at most, and then scrolls.
const SMALLEST: f32 = 0.75;
/// Letters may reach out of a formula's layout, so it has this many ems around it.
const MARGIN: f32 = 0.25;

/// Draws the formula that `spans` are the line of, or that line if the formula has no layout.
pub fn view<'a>(spans: &'a [Span], setting: &TextStyle) -> Element<'a, Message> {
    let setting = *setting;
    let formula = spans.first().and_then(|span| span.formula.as_ref());
    let Some((formula, typeset)) = formula.and_then(|it| Some((it, it.layout.get()?))) else {
        return setting.set(spans);
    };
    let body_style = setting.body_style;
    let punctuation = spans.last().filter(|span| span.formula.is_none());
    let view = move |room: Size| {
        let room = room.width - punctuation.map_or(0.0, |_| body_style.size);
        let em = fitted_size(typeset, body_style.size, room);
        let drawn = DrawnFormula { content: setting.set(spans), formula, typeset, em, body_style };
        let is_too_wide = drawn.outer_size().width > room;
        let mark = punctuation.map(|mark| {
            text(&mark.text).size(body_style.size).font(body_style.font).color(body_style.text)
        });
        let line = row![Element::new(drawn), mark].align_y(iced::Center);
        if is_too_wide {
            sideways(line.into(), body_style)
        } else {
            container(line).center_x(Fill).into()
        }
    };
    responsive(view).height(Shrink).into()
}

/// Returns the size of the formula's font in a column that is `room` wide.
pub fn fitted_size(typeset: &FormulaLayout, text_size: f32, room: f32) -> f32 {
    let natural = text_size * FONT_SCALE;
    let fitting = (room - 1.0) / (typeset.width + 2.0 * MARGIN);
    // Whole quarters of a pixel spare a new picture for each pixel that the window is resized by.
    ((fitting * 4.0).floor() / 4.0).clamp(natural * SMALLEST, natural)
}

struct DrawnFormula<'a> {
    /// The formula's line of text, which is never drawn.
    content: Element<'a, Message>,
    formula: &'a Arc<Formula>,
    typeset: &'a FormulaLayout,
    /// The size of the formula's font in pixels.
    em: f32,
    body_style: BodyStyle,
}

/// Only a formula that is in sight has a picture.
type State = RefCell<Option<Picture>>;

struct Picture {
    formula: Arc<Formula>,
    /// The size of the font in the screen's own pixels.
    em: f32,
    color: Color,
    handle: Handle,
    /// The picture's size in ems.
    size: Size,
}

impl DrawnFormula<'_> {
    fn outer_size(&self) -> Size {
        let side = |ems: f32| ((ems + 2.0 * MARGIN) * self.em).ceil();
        Size::new(side(self.typeset.width), side(self.typeset.height))
    }

    /// Tints the whole formula if any of its line is highlighted, found or selected.
    fn tint(&self, line: &paragraph::State, bounds: Rectangle, renderer: &mut Renderer) {
        let colors = self.body_style.colors;
        let tints = [
            (!line.highlighted.is_empty(), colors.highlight),
            (line.has_matches(), colors.found),
            (!line.selected.is_empty(), self.body_style.link.scale_alpha(0.3)),
        ];
        let width = if line.current_match().is_some() { 2.0 } else { 0.0 };
        let border = border::rounded(4).color(colors.warning).width(width);
        for (_, color) in tints.into_iter().filter(|(applies, _)| *applies) {
            renderer.fill_quad(renderer::Quad { bounds, border, ..Default::default() }, color);
        }
    }
}

fn line_state(tree: &Tree) -> Option<&paragraph::State> {
    if tree.tag == tree::Tag::of::<paragraph::State>() {
        Some(tree.state.downcast_ref())
    } else {
        tree.children.iter().find_map(line_state)
    }
}

fn line_state_mut(tree: &mut Tree) -> Option<&mut paragraph::State> {
    if tree.tag == tree::Tag::of::<paragraph::State>() {
        Some(tree.state.downcast_mut())
    } else {
        tree.children.iter_mut().find_map(line_state_mut)
    }
}

impl Widget<Message, Theme, Renderer> for DrawnFormula<'_> {
    forward_to_content!(Message: children, diff, operate, mouse_interaction);

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::default())
    }

    fn size(&self) -> Size<Length> {
        Size::new(Shrink, Shrink)
    }

    fn layout(&mut self, tree: &mut Tree, renderer: &Renderer, _: &layout::Limits) -> layout::Node {
        let size = self.outer_size();
        let limits = layout::Limits::new(size, size);
        let node = self.content.as_widget_mut().layout(&mut tree.children[0], renderer, &limits);
        if let Some(line) = line_state_mut(tree) {
            line.drawn_as = Some(size);
        }
        node
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        _: &Event,
        layout: Layout<'_>,
        _: Cursor,
        _: &Renderer,
        _: &mut dyn Clipboard,
        _: &mut Shell<'_, Message>,
        viewport: &Rectangle,
    ) {
        if !layout.bounds().intersects(viewport) {
            tree.state.downcast_mut::<State>().take();
        }
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        _: &Theme,
        _: &renderer::Style,
        layout: Layout<'_>,
        _: Cursor,
        viewport: &Rectangle,
    ) {
        let bounds = layout.bounds();
        if !bounds.intersects(viewport) {
            return;
        }
        if let Some(line) = line_state(tree) {
            self.tint(line, bounds, renderer);
        }
        let BodyStyle { density, text: color, .. } = self.body_style;
        let em = self.em * density;
        let mut picture = tree.state.downcast_ref::<State>().borrow_mut();
        picture.take_if(|old| {
            !Arc::ptr_eq(&old.formula, self.formula)
                || (old.em - em).abs() > 0.01
                || old.color != color
        });
        if picture.is_none() {
            *picture = paint::paint(self.typeset, em, color).map(|painted| Picture {
                formula: Arc::clone(self.formula),
                em,
                color,
                handle: Handle::from_rgba(painted.width, painted.height, painted.rgba),
                size: Size::new(painted.width as f32, painted.height as f32) * (1.0 / painted.em),
            });
        }
        let Some(picture) = &*picture else { return };
        // Each pixel of the picture falls on one of the screen. The software renderer rounds down,
        // so the corner lies a little past the pixel's edge.
        let on_pixel = |position: f32| ((position * density).round() + 0.01) / density;
        let corner = Point::new(on_pixel(bounds.x), on_pixel(bounds.y));
        let place = Rectangle::new(corner, picture.size * self.em);
        let image = Image::new(&picture.handle).filter_method(FilterMethod::Nearest).snap(true);
        renderer.draw_image(image, place, place);
    }
}
