//! This widget shows a list of any length by building only the rows in sight. The scroll position
//! belongs to the screen's own state, so moving it needs no task and works before the first frame.

use iced::{
    Element, Event, Fill, Length, Rectangle, Renderer, Size, Theme,
    advanced::{
        Clipboard, Layout, Renderer as _, Shell, Widget, layout, renderer,
        widget::{Operation, Tree, tree},
    },
    border, mouse,
    widget::{column, container},
    window,
};

use super::{
    drag::{Drag, DragTracker},
    forward_to_content,
};
use crate::gui::theme::Colors;

const BAR: f32 = 12.0;
const SHORTEST_THUMB: f32 = 32.0;
const WHEEL_STEP: f32 = 64.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Scroll {
    pub offset: f32,
    /// This is the height of the part that is in sight.
    pub height: f32,
}

impl Default for Scroll {
    fn default() -> Self {
        Self { offset: 0.0, height: 800.0 }
    }
}

impl Scroll {
    /// Moves as little as it takes to show the span from `top` to `bottom`.
    pub fn reveal(&mut self, top: f32, bottom: f32) {
        self.offset = self.offset.max(bottom - self.height).min(top).max(0.0);
    }

    fn within(self, total: f32) -> Self {
        Self { offset: self.offset.min(total - self.height).max(0.0).round(), ..self }
    }

    /// Returns the indexes of the rows in sight. `top_of(count)` must be the height of all rows.
    pub fn visible(self, count: usize, top_of: impl Fn(usize) -> f32) -> std::ops::Range<usize> {
        let Self { offset, height } = self.within(top_of(count));
        let first_below = |y: f32| {
            let mut low = 0;
            let mut high = count;
            while low < high {
                let middle = usize::midpoint(low, high);
                if top_of(middle) <= y { low = middle + 1 } else { high = middle }
            }
            low
        };
        first_below(offset).saturating_sub(1)..first_below(offset + height)
    }
}

/// Returns where each row starts, followed by the height of all rows.
pub fn tops(heights: impl Iterator<Item = f32>) -> Vec<f32> {
    let ends = heights.scan(0.0, |end, height| {
        *end += height;
        Some(*end)
    });
    [0.0].into_iter().chain(ends).collect()
}

/// Makes a list that fills its room. `top_of(index)` is where a row starts, and `top_of(count)` is
/// the height of all rows. The rows cannot have tooltips or drop-down lists.
pub fn rows<'a, M: 'a>(
    scroll: Scroll,
    count: usize,
    top_of: impl Fn(usize) -> f32,
    row: impl Fn(usize) -> Element<'a, M>,
    on_scroll: impl Fn(Scroll) -> M + 'a,
) -> Element<'a, M> {
    draggable_rows(scroll, count, top_of, row, on_scroll, None)
}

/// Works like [`rows`], and also reports drags. A press that turns into a drag clicks nothing.
pub fn draggable_rows<'a, M: 'a>(
    scroll: Scroll,
    count: usize,
    top_of: impl Fn(usize) -> f32,
    row: impl Fn(usize) -> Element<'a, M>,
    on_scroll: impl Fn(Scroll) -> M + 'a,
    on_drag: Option<fn(Drag) -> M>,
) -> Element<'a, M> {
    let visible = scroll.visible(count, &top_of);
    let sized =
        |index| container(row(index)).width(Fill).height(top_of(index + 1) - top_of(index)).into();
    let rows = Element::new(VirtualRows {
        top: top_of(visible.start),
        content: column(visible.map(sized)).width(Fill).into(),
        total: top_of(count),
        scroll: scroll.within(top_of(count)),
        on_scroll: Box::new(on_scroll),
        on_drag,
    });
    super::described(rows, || super::Role::List.named_by_content()).into()
}

struct VirtualRows<'a, M> {
    content: Element<'a, M>,
    /// The first row in `content` starts this far below the top of the whole list.
    top: f32,
    total: f32,
    scroll: Scroll,
    on_scroll: Box<dyn Fn(Scroll) -> M + 'a>,
    on_drag: Option<fn(Drag) -> M>,
}

/// While the scrollbar's thumb is held, this says how far below its top.
#[derive(Default)]
struct Grip(Option<f32>);

#[derive(Default)]
struct State {
    grip: Grip,
    drag: DragTracker,
}

impl<M> VirtualRows<'_, M> {
    fn thumb(&self, bounds: Rectangle) -> Option<Rectangle> {
        let height = (bounds.height * bounds.height / self.total).max(SHORTEST_THUMB);
        let y =
            bounds.y + (bounds.height - height) * self.scroll.offset / (self.total - bounds.height);
        (self.total > bounds.height).then_some(Rectangle {
            x: bounds.x + bounds.width - BAR,
            y,
            width: BAR,
            height,
        })
    }

    /// Hides the pointer from the rows when it is outside the list or over the scrollbar.
    fn cursor_in_rows(&self, bounds: Rectangle, cursor: mouse::Cursor) -> mouse::Cursor {
        let bar = self.thumb(bounds).map_or(0.0, |_| BAR);
        if cursor.is_over(Rectangle { width: bounds.width - bar, ..bounds }) {
            cursor
        } else {
            cursor.levitate()
        }
    }

    /// Returns the offset that the event asks for, if it is a turn of the wheel or a use of the
    /// scrollbar.
    fn wanted_offset(
        &self,
        grip: &mut Grip,
        event: &mouse::Event,
        bounds: Rectangle,
        cursor: mouse::Cursor,
    ) -> Option<f32> {
        let thumb = self.thumb(bounds)?;
        let y = cursor.land().position()?.y;
        match event {
            mouse::Event::WheelScrolled { delta } if cursor.is_over(bounds) => {
                return Some(match delta {
                    mouse::ScrollDelta::Lines { y, .. } => self.scroll.offset - y * WHEEL_STEP,
                    mouse::ScrollDelta::Pixels { y, .. } => self.scroll.offset - y,
                });
            }
            mouse::Event::ButtonPressed(mouse::Button::Left)
                if cursor.is_over(Rectangle { x: thumb.x, width: BAR, ..bounds }) =>
            {
                grip.0 = Some(if cursor.is_over(thumb) { y - thumb.y } else { thumb.height / 2.0 });
            }
            mouse::Event::CursorMoved { .. } => {}
            _ => return None,
        }
        Some(
            (y - grip.0? - bounds.y) / (bounds.height - thumb.height)
                * (self.total - bounds.height),
        )
    }
}

impl<M> Widget<M, Theme, Renderer> for VirtualRows<'_, M> {
    forward_to_content!(M: children, diff);

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::default())
    }

    fn size(&self) -> Size<Length> {
        Size::new(Fill, Fill)
    }

    fn layout(
        &mut self,
        tree: &mut Tree,
        renderer: &Renderer,
        limits: &layout::Limits,
    ) -> layout::Node {
        let room = layout::Limits::new(Size::ZERO, Size::new(limits.max().width, f32::INFINITY));
        let content = self.content.as_widget_mut().layout(&mut tree.children[0], renderer, &room);
        layout::Node::with_children(
            limits.max(),
            vec![content.move_to((0.0, self.top - self.scroll.offset))],
        )
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        self.content.as_widget_mut().operate(
            &mut tree.children[0],
            layout.child(0),
            renderer,
            operation,
        );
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
        _: &Rectangle,
    ) {
        let bounds = layout.bounds();
        let State { grip, drag } = tree.state.downcast_mut();
        let wanted = match event {
            Event::Mouse(mouse::Event::ButtonReleased(mouse::Button::Left)) => {
                grip.0 = None;
                None
            }
            Event::Mouse(event) => {
                let wanted = self.wanted_offset(grip, event, bounds, cursor);
                if wanted.is_some() {
                    shell.capture_event();
                }
                wanted
            }
            Event::Window(window::Event::RedrawRequested(_)) => {
                let step = drag.edge_scroll(event, cursor, bounds);
                if step.is_some() {
                    shell.request_redraw();
                }
                Some(self.scroll.offset + step.unwrap_or(0.0))
            }
            _ => None,
        };
        let moved =
            wanted.map(|offset| Scroll { offset, height: bounds.height }.within(self.total));
        if let Some(scroll) = moved.filter(|scroll| *scroll != self.scroll) {
            self.scroll = scroll;
            shell.publish((self.on_scroll)(scroll));
        }
        let was_dragging = drag.is_dragging();
        let cursor = self.cursor_in_rows(bounds, cursor);
        if let Some(on_drag) = self.on_drag
            && let Some(news) = drag.follow(event, cursor, bounds, self.scroll.offset)
        {
            shell.publish(on_drag(news));
        }
        let cursor = if was_dragging { mouse::Cursor::Unavailable } else { cursor };
        let tree = &mut tree.children[0];
        self.content.as_widget_mut().update(
            tree,
            event,
            layout.child(0),
            cursor,
            renderer,
            clipboard,
            shell,
            &bounds,
        );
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
        let Some(clip) = layout.bounds().intersection(viewport) else { return };
        let cursor = self.cursor_in_rows(layout.bounds(), cursor);
        // The software renderer repaints a layer in one piece when its bounds have changed, which
        // is several times quicker than patching each scrolled word.
        let layer = Rectangle { height: clip.height + self.scroll.offset % 97.0 * 2e-4, ..clip };
        renderer.with_layer(layer, |renderer| {
            self.content.as_widget().draw(
                &tree.children[0],
                renderer,
                theme,
                style,
                layout.child(0),
                cursor,
                &clip,
            );
            if let Some(thumb) = self.thumb(layout.bounds()) {
                let quad = renderer::Quad {
                    bounds: thumb.shrink(3),
                    border: border::rounded(3),
                    ..renderer::Quad::default()
                };
                renderer.fill_quad(quad, Colors::of(theme).outline.scale_alpha(0.7));
            }
        });
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
        renderer: &Renderer,
    ) -> mouse::Interaction {
        if tree.state.downcast_ref::<State>().drag.is_dragging() {
            return mouse::Interaction::Grabbing;
        }
        let cursor = self.cursor_in_rows(layout.bounds(), cursor);
        self.content.as_widget().mouse_interaction(
            &tree.children[0],
            layout.child(0),
            cursor,
            viewport,
            renderer,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn top_of(index: usize) -> f32 {
        index as f32 * 10.0
    }

    #[test]
    fn only_the_rows_in_sight_are_built() {
        let at = |offset| Scroll { offset, height: 30.0 }.visible(100_000, top_of);
        assert_eq!(at(15.0), 1..5);
        assert_eq!(at(9e9), 99_997..100_000);
        assert_eq!(Scroll::default().visible(0, top_of), 0..0);
    }

    #[test]
    fn revealing_moves_no_further_than_needed() {
        let mut scroll = Scroll { offset: 100.0, height: 50.0 };
        let mut offset_after = |top| {
            scroll.reveal(top, top + 10.0);
            scroll.offset as u32
        };
        assert_eq!([offset_after(120.0), offset_after(200.0), offset_after(30.0)], [100, 160, 30]);
    }
}
