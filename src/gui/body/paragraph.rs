//! This widget draws a paragraph of styled text, in which links can be clicked and text can be
//! selected.
//!
//! iced's rich text measures its underlines as if all letters ran from the left. This widget takes
//! every rectangle from the glyphs themselves.

use std::ops::Range;

use iced::{
    Color, Element, Event, Font, Length, Point, Rectangle, Renderer, Size, Theme, Vector,
    advanced::{
        Clipboard, Layout, Renderer as _, Shell, Widget,
        graphics::text::{
            Paragraph as Shaped,
            cosmic_text::{BufferLine, LayoutGlyph, LayoutRun},
        },
        layout, renderer,
        text::{self, Alignment, Difference, Paragraph as _, Renderer as _},
        widget::{Operation, Tree, tree},
    },
    mouse::{self, Cursor, Interaction},
    touch,
};

use super::{Message, joiners, text::TextStyle, text_origin::TextOrigin};
use crate::{
    gui::widgets::stretches,
    model::{Link, MatchFinder, TextPoint},
};

/// A press that moves further than this many pixels before its release selects text, and follows no
/// link.
const CLICK_SLACK: f32 = 4.0;

pub type Span<'a> = text::Span<'a, Link, Font>;

/// A position in a paragraph is the index of a line, counted by line breaks, and a byte offset in
/// that line.
pub type TextPosition = (usize, usize);

pub struct Paragraph<'a> {
    pub spans: Vec<Span<'a>>,
    pub setting: TextStyle,
}

#[derive(Default)]
pub struct State {
    pub selected: Range<TextPosition>,
    pub origin: Option<TextOrigin>,
    pub highlighted: Vec<Range<TextPosition>>,
    /// The ranges in `highlighted` were computed for these ranges of the article.
    pub highlighted_points: Vec<Range<TextPoint>>,
    pub(super) shaped: Shaped,
    pub(super) spans: Vec<Span<'static>>,
    /// The text starts this far from the widget's left edge.
    pub(super) indent: f32,
    /// A formula of this size is drawn in place of the text, which is then selected only whole.
    pub(super) drawn_as: Option<Size>,
    pressed_at: Option<Point>,
    pub(super) hovered: Option<usize>,
    /// The matches in `found` were computed for this finder.
    positive_terms: Option<MatchFinder>,
    found: Vec<Range<TextPosition>>,
    /// The user has stepped to the match with this index in `found`.
    current: Option<usize>,
}

impl State {
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.shaped.buffer().lines.iter().map(BufferLine::text)
    }

    pub fn end(&self) -> TextPosition {
        self.lines().enumerate().last().map_or((0, 0), |(index, line)| (index, line.len()))
    }

    /// Returns the position nearest to a point, which is relative to the widget.
    pub fn position_at(&self, point: Vector) -> TextPosition {
        if point.y < 0.0 {
            return (0, 0);
        }
        if let Some(size) = self.drawn_as {
            let is_past = point.y >= size.height || point.x > size.width / 2.0;
            return if is_past { self.end() } else { (0, 0) };
        }
        if point.y >= self.shaped.min_height() {
            return self.end();
        }
        let hit = self.shaped.buffer().hit(point.x - self.indent, point.y);
        hit.map_or_else(|| self.end(), |cursor| (cursor.line, cursor.index))
    }

    /// Highlights the finder's matches and returns how many this paragraph has. `current` is an
    /// index among this paragraph's own matches.
    pub fn mark(&mut self, finder: &MatchFinder, current: Option<usize>) -> usize {
        if self.positive_terms.as_ref() != Some(finder) {
            let in_line = |(line, text)| {
                joiners::find(finder, text)
                    .into_iter()
                    .map(move |bytes| (line, bytes.start)..(line, bytes.end))
            };
            self.found = self.lines().enumerate().flat_map(in_line).collect();
            self.positive_terms = Some(finder.clone());
        }
        self.current = current.filter(|number| *number < self.found.len());
        self.found.len()
    }

    pub fn has_matches(&self) -> bool {
        !self.found.is_empty()
    }

    /// Returns where the current match starts, if it is in this paragraph.
    pub fn current_match(&self) -> Option<TextPosition> {
        Some(self.found[self.current?].start)
    }

    /// Returns how far below the paragraph's top the line with this position is.
    pub fn top_of(&self, position: TextPosition) -> f32 {
        let has_begun = |run: &LayoutRun<'_>| {
            run.glyphs.iter().any(|glyph| (run.line_i, glyph.start) <= position)
        };
        self.shaped.buffer().layout_runs().filter(has_begun).last().map_or(0.0, |run| run.line_top)
    }

    pub fn hovered_link(&self) -> Option<&Link> {
        self.spans.get(self.hovered?)?.link.as_ref()
    }

    /// Returns the index of the span at the point, if that span is a link.
    fn link_at(&self, point: Point) -> Option<usize> {
        let mut runs = self.shaped.buffer().layout_runs();
        let run = runs.find(|run| point.y < run.line_top + run.line_height)?;
        let x = point.x - self.indent;
        let glyph = run.glyphs.iter().find(|glyph| (glyph.x..glyph.x + glyph.w).contains(&x))?;
        self.spans.get(glyph.metadata)?.link.as_ref().map(|_| glyph.metadata)
    }
}

impl Paragraph<'_> {
    fn width(&self) -> Length {
        if self.setting.wrapping == text::Wrapping::None { Length::Shrink } else { Length::Fill }
    }

    fn text<Content>(&self, content: Content, bounds: Size) -> text::Text<Content, Font> {
        let setting = self.setting;
        // iced loses a single right-to-left line unless that line is left to align itself.
        let is_natural = setting.right_to_left || setting.align == Alignment::Left;
        text::Text {
            content,
            bounds,
            size: setting.size.into(),
            line_height: setting.line_height(),
            font: setting.font,
            align_x: if is_natural { Alignment::Default } else { setting.align },
            align_y: iced::alignment::Vertical::Top,
            shaping: text::Shaping::Advanced,
            wrapping: setting.wrapping,
        }
    }

    /// Draws everything on one line that is not a letter: highlights, tints, underlines, strikes,
    /// matches and the selection.
    fn decorate(
        &self,
        state: &State,
        run: &LayoutRun<'_>,
        origin: Vector,
        renderer: &mut Renderer,
    ) {
        let TextStyle { size, body_style, .. } = self.setting;
        let mut fill = |across: Range<f32>, y: f32, height: f32, radius: f32, color: Color| {
            let bounds = Rectangle { x: across.start, y, width: across.end - across.start, height };
            let border = iced::border::rounded(radius);
            let quad = renderer::Quad { bounds: bounds + origin, border, ..Default::default() };
            renderer.fill_quad(quad, color);
        };
        let above_baseline = |ems: f32| (run.line_y - ems * size).round();
        let stroke = (size / 18.0).round().max(1.0);
        let is_highlighted = |glyph: &&LayoutGlyph| {
            state.highlighted.iter().any(|range| range.contains(&(run.line_i, glyph.start)))
        };
        let highlighted = stretches(run.glyphs.iter().filter(is_highlighted));
        for across in highlighted.iter().cloned() {
            fill(
                across,
                above_baseline(1.05),
                (size * 1.45).round(),
                2.0,
                body_style.colors.highlight,
            );
        }
        for glyphs in run.glyphs.chunk_by(|a, b| a.metadata == b.metadata) {
            let Some(span) = self.spans.get(glyphs[0].metadata) else { continue };
            let is_hovered = state.hovered == Some(glyphs[0].metadata);
            if span.highlight.is_none() && !span.underline && !span.strikethrough {
                continue;
            }
            let color = span.color.unwrap_or(self.setting.color);
            for across in stretches(glyphs.iter()) {
                let overlaps =
                    |other: &Range<f32>| other.start < across.end && across.start < other.end;
                if span.highlight.is_some() && !highlighted.iter().any(overlaps) {
                    let wider = across.start - 2.0..across.end + 2.0;
                    fill(wider, above_baseline(0.95), (size * 1.27).round(), 4.0, body_style.tint);
                }
                if span.underline {
                    let color = color.scale_alpha(if is_hovered { 1.0 } else { 0.4 });
                    fill(across.clone(), above_baseline(-0.16), stroke, 0.0, color);
                }
                if span.strikethrough {
                    fill(across, above_baseline(0.32), stroke, 0.0, color);
                }
            }
        }
        for (number, found) in
            state.found.iter().enumerate().filter(|(_, found)| found.start.0 == run.line_i)
        {
            for across in stretches(
                run.glyphs.iter().filter(|glyph| found.contains(&(run.line_i, glyph.start))),
            ) {
                let top = above_baseline(1.0);
                let height = (size * 1.35).round();
                if state.current == Some(number) {
                    fill(
                        across.start - 2.0..across.end + 2.0,
                        top - 2.0,
                        height + 4.0,
                        4.0,
                        body_style.colors.warning,
                    );
                }
                fill(across, top, height, 2.0, body_style.colors.found);
            }
        }
        let is_selected =
            |glyph: &&LayoutGlyph| state.selected.contains(&(run.line_i, glyph.start));
        for across in stretches(run.glyphs.iter().filter(is_selected)) {
            fill(across, run.line_top, run.line_height, 0.0, body_style.link.scale_alpha(0.3));
        }
    }
}

impl Widget<Message, Theme, Renderer> for Paragraph<'_> {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::default())
    }

    fn size(&self) -> Size<Length> {
        Size::new(self.width(), Length::Shrink)
    }

    fn layout(&mut self, tree: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
        let state = tree.state.downcast_mut::<State>();
        let room = Size::new(limits.max().width, f32::INFINITY);
        match state.shaped.compare(self.text((), room)) {
            Difference::None if state.spans == self.spans => {}
            Difference::Bounds if state.spans == self.spans => state.shaped.resize(room),
            _ => {
                state.shaped = Shaped::with_spans(self.text(&self.spans[..], room));
                state.spans = self.spans.iter().cloned().map(Span::to_static).collect();
                state.positive_terms = None;
                state.highlighted.clear();
                state.highlighted_points.clear();
            }
        }
        state.origin = self.setting.origin;
        let size = limits.resolve(self.width(), Length::Shrink, state.shaped.min_bounds());
        let spare = size.width - state.shaped.min_width();
        state.indent = match self.setting.align {
            Alignment::Center => (spare / 2.0).round(),
            Alignment::Right => spare.round(),
            _ => 0.0,
        };
        layout::Node::new(size)
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        _: &Renderer,
        operation: &mut dyn Operation,
    ) {
        let state = tree.state.downcast_mut::<State>();
        operation.custom(None, layout.bounds(), state);
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: Cursor,
        _: &Renderer,
        _: &mut dyn Clipboard,
        shell: &mut Shell<'_, Message>,
        _: &Rectangle,
    ) {
        let state = tree.state.downcast_mut::<State>();
        let pointer = cursor.position_in(layout.bounds());
        let hovered = pointer.and_then(|point| state.link_at(point));
        if state.hovered != hovered {
            state.hovered = hovered;
            shell.request_redraw();
        }
        match event {
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left))
            | Event::Touch(touch::Event::FingerPressed { .. }) => state.pressed_at = pointer,
            Event::Mouse(mouse::Event::ButtonReleased(mouse::Button::Left))
            | Event::Touch(touch::Event::FingerLifted { .. }) => {
                let moved = state.pressed_at.take().zip(pointer).map(|(a, b)| a.distance(b));
                let link = hovered.and_then(|index| self.spans.get(index)?.link.clone());
                if let Some(link) = link
                    && moved.is_some_and(|by| by <= CLICK_SLACK)
                {
                    shell.publish(link.into());
                }
            }
            _ => {}
        }
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: Cursor,
        _: &Rectangle,
        _: &Renderer,
    ) -> Interaction {
        match tree.state.downcast_ref::<State>().hovered {
            Some(_) => Interaction::Pointer,
            None if cursor.is_over(layout.bounds()) => Interaction::Text,
            None => Interaction::None,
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
        if !layout.bounds().intersects(viewport) {
            return;
        }
        let state = tree.state.downcast_ref::<State>();
        let origin = layout.position() + Vector::new(state.indent, 0.0);
        for run in state.shaped.buffer().layout_runs() {
            self.decorate(state, &run, origin - Point::ORIGIN, renderer);
        }
        renderer.fill_paragraph(&state.shaped, origin, self.setting.color, *viewport);
    }
}

impl<'a> From<Paragraph<'a>> for Element<'a, Message> {
    fn from(paragraph: Paragraph<'a>) -> Self {
        Self::new(paragraph)
    }
}
