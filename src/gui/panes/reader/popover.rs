//! This widget floats a footnote over the article, next to its mark and inside the pane.

use iced::{
    Color, Element, Event, Length, Point, Rectangle, Renderer, Size, Theme, Vector,
    advanced::{
        Clipboard, Layout, Renderer as _, Shell, Widget, layout, overlay, renderer,
        widget::{Operation, Tree, operation, tree},
    },
    mouse::{self, Cursor, Interaction},
    touch,
    widget::container,
};

use super::{FootnoteCommand, FootnoteMessage, Message, SCROLLABLE};
use crate::{
    gui::{
        body::{AnchorLinkFinder, BodyStyle},
        theme::Colors,
        widgets,
    },
    parse::page::AnchorLink,
};

/// A note is at most this wide and this tall, relative to the size of the article's text.
const LARGEST: Size = Size::new(27.0, 22.0);
/// A note keeps this many pixels from the pane's edges.
const MARGIN: f32 = 14.0;
/// A note keeps this many pixels from its mark's line.
const GAP: f32 = 4.0;

/// Styles a card that floats over the article, so that its words stand apart from those below it.
pub fn style(theme: &Theme) -> container::Style {
    widgets::card(theme).background(Colors::of(theme).sidebar)
}

/// Draws the article, and the note beside its link if there is one. The article keeps its place in
/// the tree of widgets either way.
pub fn popover<'a>(
    article: impl Into<Element<'a, Message>>,
    footnote: Option<(AnchorLink, Element<'a, Message>)>,
    body_style: BodyStyle,
) -> Element<'a, Message> {
    let (beside, footnote) = footnote.unzip();
    let layers = std::iter::once(article.into()).chain(footnote).collect();
    Element::new(Popover { layers, beside, body_style })
}

struct Popover<'a> {
    /// This holds the article, and then the note.
    layers: Vec<Element<'a, Message>>,
    beside: Option<AnchorLink>,
    body_style: BodyStyle,
}

#[derive(Default)]
struct State {
    /// The mark is drawn here within the widget, unless it is out of sight.
    mark: Option<Rectangle>,
}

impl State {
    fn mark_in(&self, layout: Layout<'_>) -> Option<Rectangle> {
        Some(self.mark? + (layout.position() - Point::ORIGIN))
    }
}

/// Returns the cursor as the article sees it, which is not at all through the note.
fn beneath_footnote(cursor: Cursor, layout: Layout<'_>) -> Cursor {
    let is_covered =
        layout.children().nth(1).is_some_and(|footnote| cursor.is_over(footnote.bounds()));
    if is_covered { Cursor::Unavailable } else { cursor }
}

impl Widget<Message, Theme, Renderer> for Popover<'_> {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::default())
    }

    fn children(&self) -> Vec<Tree> {
        self.layers.iter().map(Tree::new).collect()
    }

    fn diff(&self, tree: &mut Tree) {
        tree.diff_children(&self.layers);
    }

    fn size(&self) -> Size<Length> {
        self.layers[0].as_widget().size()
    }

    fn layout(
        &mut self,
        tree: &mut Tree,
        renderer: &Renderer,
        limits: &layout::Limits,
    ) -> layout::Node {
        let state = tree.state.downcast_mut::<State>();
        let article = self.layers[0].as_widget_mut();
        let page = article.layout(&mut tree.children[0], renderer, limits);
        let pane = page.size();
        state.mark = None;
        let Some(beside) = self.beside else {
            return layout::Node::with_children(pane, vec![page]);
        };

        let mut finder = AnchorLinkFinder::new(SCROLLABLE);
        let layout = Layout::new(&page);
        article.operate(
            &mut tree.children[0],
            layout,
            renderer,
            &mut operation::black_box(&mut finder),
        );
        let drawn = finder.found.iter().find(|drawn| drawn.link == beside && drawn.is_in_sight);
        state.mark = drawn.map(|drawn| drawn.bounds);
        let mark = state.mark.unwrap_or_default();
        let below = mark.y + mark.height + GAP;
        let room_below = pane.height - MARGIN - below;
        let room_above = mark.y - GAP - MARGIN;
        let room = Size::new(pane.width - 2.0 * MARGIN, room_below.max(room_above));
        let room = room.min(LARGEST * self.body_style.size).max(Size::ZERO);
        let limits = layout::Limits::new(Size::new(room.width, 0.0), room);
        let footnote =
            self.layers[1].as_widget_mut().layout(&mut tree.children[1], renderer, &limits);
        let Size { width, height } = footnote.size();
        let x = (mark.center_x() - width / 2.0).min(pane.width - MARGIN - width).max(MARGIN);
        let y = if height <= room_below { below } else { mark.y - GAP - height };
        layout::Node::with_children(pane, vec![page, footnote.move_to((x.round(), y.round()))])
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        let layers = self.layers.iter_mut().zip(&mut tree.children).zip(layout.children());
        for ((layer, tree), layout) in layers {
            layer.as_widget_mut().operate(tree, layout, renderer, operation);
        }
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: Cursor,
        renderer: &Renderer,
        clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, Message>,
        viewport: &Rectangle,
    ) {
        if let Some(footnote) = layout.children().nth(1) {
            let mark = tree.state.downcast_ref::<State>().mark_in(layout);
            let is_press = matches!(
                event,
                Event::Mouse(mouse::Event::ButtonPressed(
                    mouse::Button::Left | mouse::Button::Right
                )) | Event::Touch(touch::Event::FingerPressed { .. })
            );
            // A press on the mark is left to its link, which closes the note too.
            let stays = mark.is_some_and(|mark| {
                !is_press || cursor.is_over(footnote.bounds()) || cursor.is_over(mark)
            });
            if !stays {
                shell.publish(Message::Footnote(FootnoteMessage::Asked(FootnoteCommand::Close)));
            }
            let tree = &mut tree.children[1];
            self.layers[1]
                .as_widget_mut()
                .update(tree, event, footnote, cursor, renderer, clipboard, shell, viewport);
        }
        let cursor = beneath_footnote(cursor, layout);
        let tree = &mut tree.children[0];
        self.layers[0].as_widget_mut().update(
            tree,
            event,
            layout.child(0),
            cursor,
            renderer,
            clipboard,
            shell,
            viewport,
        );
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: Cursor,
        viewport: &Rectangle,
        renderer: &Renderer,
    ) -> Interaction {
        let top = usize::from(beneath_footnote(cursor, layout) != cursor);
        let layer = self.layers[top].as_widget();
        layer.mouse_interaction(&tree.children[top], layout.child(top), cursor, viewport, renderer)
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        cursor: Cursor,
        viewport: &Rectangle,
    ) {
        let draw_layer = |index: usize, renderer: &mut Renderer, cursor| {
            let layer = self.layers[index].as_widget();
            let tree = &tree.children[index];
            layer.draw(tree, renderer, theme, style, layout.child(index), cursor, viewport);
        };
        draw_layer(0, renderer, beneath_footnote(cursor, layout));
        let Some(mark) = tree.state.downcast_ref::<State>().mark_in(layout) else { return };
        renderer.with_layer(layout.bounds(), |renderer| {
            let border = widgets::edge(self.body_style.link).rounded(4);
            let ring =
                renderer::Quad { bounds: mark.shrink([2.0, 0.0]), border, ..Default::default() };
            renderer.fill_quad(ring, Color { a: 0.12, ..self.body_style.link });
            draw_layer(1, renderer, cursor);
        });
    }

    fn overlay<'b>(
        &'b mut self,
        tree: &'b mut Tree,
        layout: Layout<'b>,
        renderer: &Renderer,
        viewport: &Rectangle,
        translation: Vector,
    ) -> Option<overlay::Element<'b, Message, Theme, Renderer>> {
        overlay::from_children(&mut self.layers, tree, layout, renderer, viewport, translation)
    }
}
