//! This widget keeps one text selection for the whole article, which can be dragged across
//! paragraphs and copied with Ctrl+C. It tells the reader pane what the pointer has selected, and
//! shows what the pane selects.

use std::ops::Range;

use iced::{
    Element, Event, Point, Rectangle, Renderer, Theme,
    advanced::{
        Clipboard, Layout, Shell, Widget, clipboard, layout,
        mouse::{Click, click::Kind},
        widget::{Tree, tree},
    },
    keyboard,
    mouse::{self, Cursor},
    window,
};

use super::{
    Message,
    paragraphs::{ArticlePosition, Extent, Paragraphs},
    picture_tracker::PictureTracker,
};
use crate::{
    gui::widgets::forward_to_content,
    model::{Block, TextPoint},
};

/// Linux pastes the latest selection with the middle button.
pub const HAS_PRIMARY_SELECTION: bool = cfg!(target_os = "linux");

/// Makes the text in `content` selectable. The widget also reports what the tracker notices about
/// pictures and links.
pub fn selectable<'a>(
    picture_tracker: PictureTracker<'a>,
    content: Element<'a, Message>,
) -> Element<'a, Message> {
    Element::new(Selectable {
        article: picture_tracker.blocks.as_ptr().addr(),
        picture_tracker,
        content,
    })
}

struct Selectable<'a> {
    /// iced keeps a widget's state by its place in the tree, so this must differ between articles
    /// for a selection not to pass from one to the next.
    article: usize,
    picture_tracker: PictureTracker<'a>,
    content: Element<'a, Message>,
}

#[derive(Default)]
struct State {
    article: usize,
    /// The press selected this range, which is empty, a word or a paragraph. Dragging extends the
    /// selection from it.
    anchor: Range<ArticlePosition>,
    selected: Range<ArticlePosition>,
    dragging: Option<Kind>,
    last_click: Option<Click>,
    shift: bool,
    has_marks: bool,
    has_highlights: bool,
    /// This is the selection as a range of the article, as the widget last reported or showed it.
    range: Option<Range<TextPoint>>,
    /// The reader pane had this selection at the last layout.
    range_of_pane: Option<Range<TextPoint>>,
}

impl State {
    fn show_range(
        &mut self,
        range: Option<Range<TextPoint>>,
        paragraphs: &mut Paragraphs<'_, '_>,
        blocks: &[Block],
    ) {
        self.selected = paragraphs.select_range(range.as_ref(), blocks);
        self.anchor = self.selected.start..self.selected.start;
        self.range = range;
    }

    /// Returns the selection as it is after `event`.
    fn after(
        &mut self,
        event: &Event,
        cursor: Cursor,
        paragraphs: &mut Paragraphs<'_, '_>,
    ) -> Range<ArticlePosition> {
        let reach = |anchor: &Range<ArticlePosition>, unit: Range<ArticlePosition>| {
            anchor.start.min(unit.start)..anchor.end.max(unit.end)
        };
        match event {
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left)) => {
                let Some(point) = cursor.position_over(paragraphs.layout.bounds().expand(24))
                else {
                    return Range::default();
                };
                let click = Click::new(point, mouse::Button::Left, self.last_click);
                self.last_click = Some(click);
                self.dragging = Some(click.kind());
                let unit = paragraphs.unit_at(point, click.kind());
                if !self.shift {
                    self.anchor = unit.clone();
                }
                return reach(&self.anchor, unit);
            }
            Event::Mouse(mouse::Event::CursorMoved { .. }) => {
                if let Some((kind, point)) = self.dragging.zip(cursor.land().position()) {
                    return reach(&self.anchor, paragraphs.unit_at(point, kind));
                }
            }
            Event::Mouse(mouse::Event::ButtonReleased(mouse::Button::Left)) => self.dragging = None,
            Event::Keyboard(keyboard::Event::ModifiersChanged(held)) => self.shift = held.shift(),
            _ if command(event) == Some('a') && !self.selected.is_empty() => {
                return (0, (0, 0))..(usize::MAX, (0, 0));
            }
            _ => {}
        }
        self.selected.clone()
    }
}

/// Returns the letter that was pressed with Ctrl, or with Command on macOS, in any keyboard layout.
fn command(event: &Event) -> Option<char> {
    let Event::Keyboard(keyboard::Event::KeyPressed { key, physical_key, modifiers, .. }) = event
    else {
        return None;
    };
    if modifiers.command() { key.to_latin(*physical_key) } else { None }
}

impl Widget<Message, Theme, Renderer> for Selectable<'_> {
    forward_to_content!(Message: children, size, operate, draw, mouse_interaction, overlay);

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State { article: self.article, ..State::default() })
    }

    fn diff(&self, tree: &mut Tree) {
        if tree.state.downcast_ref::<State>().article != self.article {
            tree.state = self.state();
            tree.children.clear();
        }
        tree.diff_children(std::slice::from_ref(&self.content));
    }

    fn layout(
        &mut self,
        tree: &mut Tree,
        renderer: &Renderer,
        limits: &layout::Limits,
    ) -> layout::Node {
        let state = tree.state.downcast_mut::<State>();
        let body_state = self.picture_tracker.body_state;
        let content = &mut self.content;
        let tree = &mut tree.children[0];
        let node = content.as_widget_mut().layout(tree, renderer, limits);
        let had_marks = state.has_marks;
        state.has_marks = !body_state.finder.is_empty();
        let blocks = self.picture_tracker.blocks;
        let mut paragraphs = Paragraphs { content, tree, layout: Layout::new(&node), renderer };
        if had_marks || state.has_marks {
            paragraphs.mark(&body_state.finder, body_state.current_match);
        }
        let had_highlights = state.has_highlights;
        state.has_highlights = !body_state.highlights.is_empty();
        if had_highlights || state.has_highlights {
            paragraphs.paint_highlights(&body_state.highlights, blocks);
        }
        let range = body_state.selection.as_ref().map(|selection| selection.range.clone());
        if range != state.range_of_pane {
            state.range_of_pane.clone_from(&range);
            if range != state.range {
                state.show_range(range, &mut paragraphs, blocks);
            }
        }
        node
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
        let state = tree.state.downcast_mut::<State>();
        let content = &mut self.content;
        let tree = &mut tree.children[0];
        content
            .as_widget_mut()
            .update(tree, event, layout, cursor, renderer, clipboard, shell, viewport);
        if matches!(
            event,
            Event::Window(window::Event::RedrawRequested(_))
                | Event::Mouse(mouse::Event::CursorMoved { .. })
        ) {
            self.picture_tracker
                .survey(|find| content.as_widget_mut().operate(tree, layout, renderer, find));
            let link = Paragraphs { content, tree, layout, renderer }.hovered_link();
            let news = [
                self.picture_tracker.news(viewport),
                self.picture_tracker.hover_news(cursor.position(), link),
            ];
            news.into_iter().flatten().for_each(|news| shell.publish(news));
        }
        // A press that an image or a table's scrollbar took starts no selection.
        let cursor = if shell.is_event_captured() { Cursor::Unavailable } else { cursor };
        let mut paragraphs = Paragraphs { content, tree, layout, renderer };
        let PictureTracker { blocks, body_state, .. } = self.picture_tracker;
        let was_dragging = state.dragging.is_some();
        let selected = state.after(event, cursor, &mut paragraphs);
        let has_changed = selected != state.selected;
        if has_changed {
            paragraphs.select(&selected);
            state.selected = selected;
            shell.request_redraw();
        }
        let has_settled = state.dragging.is_none() && (was_dragging || has_changed);
        let is_right_click =
            *event == Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Right));
        // A click on a highlight selects it, so that the bar and the menu offer its commands.
        if state.selected.is_empty()
            && (is_right_click || has_settled && paragraphs.hovered_link().is_none())
            && let Some(pointer) = cursor.position()
            && let Some(range) = paragraphs.highlight_at(pointer, &body_state.highlights, blocks)
        {
            state.show_range(Some(range), &mut paragraphs, blocks);
            shell.publish(Message::Selected(state.range.clone()));
        } else if has_settled {
            let range = paragraphs.selected_range(blocks);
            if range != state.range {
                state.range.clone_from(&range);
                shell.publish(Message::Selected(range));
            }
            if HAS_PRIMARY_SELECTION && !state.selected.is_empty() {
                clipboard.write(clipboard::Kind::Primary, paragraphs.selected_text(Extent::Exact));
            }
        }
        if is_right_click && let Some(Point { x, y }) = cursor.position_over(layout.bounds()) {
            shell.publish(Message::Menu {
                x,
                y,
                selected: paragraphs.selected_text(Extent::Exact),
                words: paragraphs.selected_text(Extent::WholeWords),
            });
        }
        if command(event) == Some('a') && !state.selected.is_empty() {
            shell.capture_event();
        }
        if command(event) == Some('c') && !state.selected.is_empty() && !shell.is_event_captured() {
            clipboard.write(clipboard::Kind::Standard, paragraphs.selected_text(Extent::Exact));
            shell.capture_event();
        }
    }
}
