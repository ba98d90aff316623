//! This widget adds three things to iced's scrollable. It keeps the same line at the top through any
//! new layout, it glides when a key asks it to, and it can have a scrollbar of its own.

use std::any::Any;

use iced::{
    Element, Event, Rectangle, Renderer, Task, Theme, Vector,
    advanced::{
        Clipboard, Layout, Shell, Widget, layout, renderer,
        widget::{
            Id, Operation, Tree, operate,
            operation::{Outcome, Scrollable, scrollable::AbsoluteOffset},
            tree,
        },
    },
    mouse,
    time::Instant,
    window,
};

use super::{Message, glide::Glide, scrollbar::Scrollbar};
use crate::gui::{
    body::{BodyStyle, Position},
    widgets::forward_to_content,
};

/// Nearly three lines of the previous page stay in sight, so that the eye finds its place. This is
/// relative to the size of the text.
const OVERLAP: f32 = 4.5;

/// A distance is positive for scrolling down, and negative for scrolling up.
#[derive(Debug, Clone, Copy)]
pub enum Distance {
    Pixels(f32),
    Pages(f32),
}

/// The reader pane keeps this state for the article, and for its open footnote.
#[derive(Debug, Clone, PartialEq)]
pub struct ScrollState {
    /// The widget goes to `position` when it meets another id, and otherwise reports its own.
    pub id: Id,
    /// This is `None` at the top.
    pub position: Option<Position>,
    pub offset: f32,
    /// The view can go down by this many more pixels, as of the last report.
    pub remaining: f32,
}

impl ScrollState {
    pub fn starting_at(position: Option<Position>) -> Self {
        Self { id: Id::unique(), position, offset: 0.0, remaining: f32::INFINITY }
    }

    /// Starts a glide, or lengthens the one that is going on. The task yields how many pixels the
    /// view has yet to go.
    pub fn glide(&self, distance: Distance) -> Task<f32> {
        operate(StartGlide { id: self.id.clone(), distance, pixels: 0.0 })
    }
}

pub struct Scroller<'a> {
    /// This is a scrollable that holds an article's body.
    content: Element<'a, Message>,
    known: ScrollState,
    overlap: f32,
    /// This is sent when the view comes within two screens of the end.
    on_near_end: Option<Message>,
    /// This share of the article is laid out. It is `None` if the scrollable has iced's own bar.
    laid_out_share: Option<f32>,
}

impl<'a> Scroller<'a> {
    pub fn new(
        scrollable: impl Into<Element<'a, Message>>,
        known: &ScrollState,
        body_style: BodyStyle,
    ) -> Self {
        let overlap = (OVERLAP * body_style.size).round();
        Self {
            content: scrollable.into(),
            known: known.clone(),
            overlap,
            on_near_end: None,
            laid_out_share: None,
        }
    }

    pub fn on_near_end(self, on_near_end: Option<Message>) -> Self {
        Self { on_near_end, ..self }
    }

    /// Adds a scrollbar for the whole of an article of which this share is laid out.
    pub fn with_scrollbar(self, laid_out_share: f32) -> Self {
        Self { laid_out_share: Some(laid_out_share), ..self }
    }

    fn scrollbar(&self, view: Rectangle, extent: Extent) -> Option<Scrollbar> {
        let total = (extent.greatest_offset + extent.height) / self.laid_out_share?;
        Scrollbar::new(view, extent.offset, total)
    }
}

#[derive(Default)]
struct State {
    id: Option<Id>,
    position: Option<Position>,
    extent: Extent,
    overlap: f32,
    glide: Option<Glide>,
    /// While the scrollbar's thumb is held, this says how far below its top.
    grip: Option<f32>,
    /// The thumb was dragged this far through the article, and the view has yet to get there.
    dragged_to: Option<f32>,
}

#[derive(Clone, Copy, Default)]
struct Extent {
    offset: f32,
    greatest_offset: f32,
    height: f32,
}

/// This borrows the laid-out scrollable, so that it can be measured and moved.
struct Page<'a, 'b> {
    content: &'a mut Element<'b, Message>,
    tree: &'a mut Tree,
    layout: Layout<'a>,
    renderer: &'a Renderer,
}

impl Page<'_, '_> {
    fn run(&mut self, operation: &mut dyn Operation) {
        self.content.as_widget_mut().operate(self.tree, self.layout, self.renderer, operation);
    }

    /// Scrolls to the offset if one is given, and returns where the view is then.
    fn measure(&mut self, wanted_offset: Option<f32>) -> Extent {
        let mut measure = Measure { wanted_offset, extent: Extent::default() };
        self.run(&mut measure);
        measure.extent
    }
}

impl State {
    /// Takes note of where the view is, and returns whether it has moved.
    fn follow(&mut self, extent: Extent, page: &mut Page<'_, '_>) -> bool {
        let has_moved = (extent.offset - self.extent.offset).abs() >= 1.0;
        self.extent = extent;
        if has_moved && extent.offset > 0.0 {
            let view = page.layout.bounds() + Vector::new(0.0, extent.offset);
            self.position = Position::of_view(view, |operation| page.run(operation));
        } else if has_moved {
            self.position = None;
        }
        has_moved
    }

    /// Ends the glide if the wheel, the scrollbar or an operation has moved the view.
    fn follow_others(&mut self, page: &mut Page<'_, '_>) {
        if self.follow(page.measure(None), page) {
            self.glide = None;
            self.dragged_to = None;
        }
    }

    /// Takes hold of the thumb, drags it or lets it go. Returns whether the event is used up.
    fn drag(&mut self, event: &Event, bar: Scrollbar, cursor: mouse::Cursor) -> bool {
        if matches!(event, Event::Mouse(mouse::Event::ButtonReleased(mouse::Button::Left))) {
            self.grip = None;
        }
        let Some(pointer) = cursor.land().position() else { return false };
        match event {
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left))
                if cursor.is_over(bar.track) =>
            {
                let on_thumb = cursor.position_in(bar.thumb);
                self.grip = Some(on_thumb.map_or(bar.thumb.height / 2.0, |point| point.y));
            }
            Event::Mouse(mouse::Event::CursorMoved { .. }) => {}
            _ => return false,
        }
        let Some(grip) = self.grip else { return false };
        self.dragged_to = Some(bar.share_at(pointer.y - grip));
        self.glide = None;
        true
    }

    fn target(&self) -> f32 {
        self.glide.map_or(self.extent.offset, Glide::target)
    }
}

impl Widget<Message, Theme, Renderer> for Scroller<'_> {
    forward_to_content!(Message: children, diff, size, mouse_interaction, overlay);

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::default())
    }

    fn layout(
        &mut self,
        tree: &mut Tree,
        renderer: &Renderer,
        limits: &layout::Limits,
    ) -> layout::Node {
        let state = tree.state.downcast_mut::<State>();
        if state.id.as_ref() != Some(&self.known.id) {
            let id = Some(self.known.id.clone());
            *state = State { id, position: self.known.position, ..State::default() };
        }
        state.overlap = self.overlap;
        let content = &mut self.content;
        let tree = &mut tree.children[0];
        let node = content.as_widget_mut().layout(tree, renderer, limits);
        let mut page = Page { content, tree, layout: Layout::new(&node), renderer };
        let top = state.position.and_then(|position| position.top(|operation| page.run(operation)));
        let extent = page.measure(Some(top.unwrap_or(state.extent.offset)));
        if let Some(glide) = &mut state.glide {
            glide.shift(extent.offset - state.extent.offset);
        }
        state.extent = extent;
        node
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
        let content = self.content.as_widget();
        content.draw(&tree.children[0], renderer, theme, style, layout, cursor, viewport);
        let extent = tree.state.downcast_ref::<State>().extent;
        if let Some(bar) = self.scrollbar(layout.bounds(), extent) {
            bar.draw(renderer, theme);
        }
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        let state = tree.state.downcast_mut::<State>();
        operation.custom(Some(&self.known.id), layout.bounds(), state);
        let mut page =
            Page { content: &mut self.content, tree: &mut tree.children[0], layout, renderer };
        page.run(operation);
        state.follow_others(&mut page);
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        renderer: &Renderer,
        clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, Message>,
        viewport: &Rectangle,
    ) {
        let state = tree.state.downcast_mut::<State>();
        let bar = self.scrollbar(layout.bounds(), state.extent);
        let is_drag = bar.is_some_and(|bar| state.drag(event, bar, cursor));
        let mut page =
            Page { content: &mut self.content, tree: &mut tree.children[0], layout, renderer };
        if let Some((share, bar)) = state.dragged_to.take().zip(bar) {
            let wanted = share * bar.greatest_offset;
            state.follow(page.measure(Some(wanted)), &mut page);
            if wanted > state.extent.greatest_offset && self.laid_out_share != Some(1.0) {
                state.dragged_to = Some(share);
                if self.on_near_end.take().is_some() {
                    shell.publish(Message::DraggedPastEnd);
                }
            }
            shell.request_redraw();
        }
        if let Event::Window(window::Event::RedrawRequested(now)) = event
            && let Some(glide) = &mut state.glide
        {
            let extent = page.measure(Some(glide.advance(*now)));
            if glide.has_arrived() {
                state.glide = None;
            } else {
                shell.request_redraw();
            }
            state.follow(extent, &mut page);
        }
        if is_drag {
            shell.capture_event();
        } else {
            page.content
                .as_widget_mut()
                .update(page.tree, event, layout, cursor, renderer, clipboard, shell, viewport);
        }
        state.follow_others(&mut page);
        let Extent { offset, greatest_offset, height } = state.extent;
        if state.position != self.known.position || (offset - self.known.offset).abs() >= 1.0 {
            self.known.position = state.position;
            self.known.offset = offset;
            self.known.remaining = greatest_offset - offset;
            shell.publish(Message::Scrolled(self.known.clone()));
        }
        let is_near_end = greatest_offset - state.target() < 2.0 * height;
        if let Some(message) = self.on_near_end.take_if(|_| is_near_end) {
            shell.publish(message);
        }
    }
}

impl<'a> From<Scroller<'a>> for Element<'a, Message> {
    fn from(scroller: Scroller<'a>) -> Self {
        Self::new(scroller)
    }
}

/// This operation reaches only the outermost scrollable.
struct Measure {
    wanted_offset: Option<f32>,
    extent: Extent,
}

impl Operation for Measure {
    fn traverse(&mut self, _: &mut dyn FnMut(&mut dyn Operation)) {}

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        view: Rectangle,
        content: Rectangle,
        shift: Vector,
        state: &mut dyn Scrollable,
    ) {
        let greatest_offset = (content.height - view.height).max(0.0).round();
        let offset = self.wanted_offset.unwrap_or(shift.y).min(greatest_offset).max(0.0).round();
        if self.wanted_offset.is_some() {
            state.scroll_to(AbsoluteOffset { x: None, y: Some(offset) });
        }
        self.extent = Extent { offset, greatest_offset, height: view.height };
    }
}

struct StartGlide {
    id: Id,
    distance: Distance,
    pixels: f32,
}

impl Operation<f32> for StartGlide {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation<f32>)) {
        operate(self);
    }

    fn custom(&mut self, id: Option<&Id>, _: Rectangle, state: &mut dyn Any) {
        let Some(state) = state.downcast_mut::<State>().filter(|_| id == Some(&self.id)) else {
            return;
        };
        let Extent { offset, greatest_offset, height } = state.extent;
        let step = match self.distance {
            Distance::Pixels(pixels) => pixels,
            Distance::Pages(pages) => pages * (height - state.overlap.min(height / 3.0)),
        };
        let target = (state.target() + step.round()).min(greatest_offset).max(0.0);
        state.dragged_to = None;
        self.pixels = (target - offset).abs();
        state.glide.get_or_insert_with(|| Glide::resting_at(offset, Instant::now())).aim_at(target);
    }

    fn finish(&self) -> Outcome<f32> {
        Outcome::Some(self.pixels)
    }
}
