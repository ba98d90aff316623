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
use unicode_segmentation::UnicodeSegmentation;
use url::Url;

use super::{
    Message,
    paragraph::{self, TextPosition},
    paragraph_visitor,
    picture_tracker::PictureTracker,
};
use crate::{
    gui::widgets::forward_to_content,
    model::{Block, Link, MatchFinder, TextPoint},
};

/// Linux pastes the latest selection with the middle button.
pub const HAS_PRIMARY_SELECTION: bool = cfg!(target_os = "linux");

/// A position in an article is the number of a paragraph, counted from the top, and a position in
/// that paragraph.
type ArticlePosition = (usize, TextPosition);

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

/// This borrows the laid-out article, so that its paragraphs can be visited in order.
pub(super) struct Paragraphs<'a, 'b> {
    content: &'a mut Element<'b, Message>,
    tree: &'a mut Tree,
    layout: Layout<'a>,
    renderer: &'a Renderer,
}

impl Paragraphs<'_, '_> {
    pub(super) fn each(
        &mut self,
        action: impl FnMut(usize, Rectangle, &mut paragraph::State) + Send,
    ) {
        let mut visitor = paragraph_visitor::paragraphs(action);
        self.content.as_widget_mut().operate(self.tree, self.layout, self.renderer, &mut visitor);
    }

    /// Returns what a single, double or triple click selects at `point`.
    fn unit_at(&mut self, point: Point, kind: Kind) -> Range<ArticlePosition> {
        let mut nearest = ((f32::INFINITY, 0.0), Range::default());
        self.each(|index, bounds, paragraph| {
            let outside =
                |at: f32, from: f32, length: f32| (from - at).max(at - from - length).max(0.0);
            let distance = (
                outside(point.y, bounds.y, bounds.height),
                outside(point.x, bounds.x, bounds.width),
            );
            if distance < nearest.0 {
                let unit = unit(paragraph, paragraph.position_at(point - bounds.position()), kind);
                nearest = (distance, (index, unit.start)..(index, unit.end));
            }
        });
        nearest.1
    }

    fn select(&mut self, selected: &Range<ArticlePosition>) {
        self.each(|index, _, paragraph| {
            let clamped =
                |place: ArticlePosition| place.clamp((index, (0, 0)), (index, paragraph.end())).1;
            paragraph.selected = clamped(selected.start)..clamped(selected.end);
        });
    }

    /// Selects a range of the article, or nothing, and returns where that is drawn.
    fn select_range(
        &mut self,
        range: Option<&Range<TextPoint>>,
        blocks: &[Block],
    ) -> Range<ArticlePosition> {
        let mut selected: Option<Range<ArticlePosition>> = None;
        self.each(|index, _, paragraph| {
            let positions = range.and_then(|range| paragraph.positions_of(range, blocks));
            if let Some(Range { start, end }) = positions {
                selected.get_or_insert((index, start)..(index, end)).end = (index, end);
            }
            paragraph.selected = positions.unwrap_or_default();
        });
        selected.unwrap_or_default()
    }

    fn mark(&mut self, finder: &MatchFinder, mut current: Option<usize>) {
        self.each(|_, _, paragraph| {
            let count = paragraph.mark(finder, current);
            current = current.and_then(|number| number.checked_sub(count));
        });
    }

    fn hovered_link(&mut self) -> Option<Url> {
        let mut found = None;
        self.each(|_, _, paragraph| {
            if let Some(Link::Away(url)) = paragraph.hovered_link() {
                found = Some(Url::clone(url));
            }
        });
        found
    }

    fn selected_text(&mut self, extent: Extent) -> String {
        let mut text = String::new();
        let mut previous: Option<Rectangle> = None;
        self.each(|_, bounds, paragraph| {
            let Range { start, end } = paragraph.selected;
            if start >= end {
                return;
            }
            text += match previous.replace(bounds) {
                None => "",
                Some(cell) if (cell.y - bounds.y).abs() < 1.0 => "\t",
                Some(piece) if bounds.y - piece.y - piece.height < 1.0 => "\n",
                Some(_) => "\n\n",
            };
            let lines = paragraph.lines().enumerate().take(end.0 + 1).skip(start.0);
            let parts = lines.filter_map(|(index, line)| {
                let from = if index == start.0 { start.1 } else { 0 };
                let bytes = from..if index == end.0 { end.1 } else { line.len() };
                line.get(if extent == Extent::WholeWords {
                    whole_words(line, bytes)
                } else {
                    bytes
                })
            });
            text += &parts.collect::<Vec<_>>().join("\n");
        });
        text.replace(['\u{200e}', '\u{200f}'], "")
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Extent {
    Exact,
    WholeWords,
}

/// Widens a range of the line to the words that it cuts.
fn whole_words(line: &str, bytes: Range<usize>) -> Range<usize> {
    let bounds = || line.split_word_bound_indices().map(|(start, _)| start).chain([line.len()]);
    let start = bounds().rfind(|bound| *bound <= bytes.start).unwrap_or(bytes.start);
    start..bounds().find(|bound| *bound >= bytes.end).unwrap_or(bytes.end)
}

fn unit(
    paragraph: &paragraph::State,
    (line, byte): TextPosition,
    kind: Kind,
) -> Range<TextPosition> {
    let text = paragraph.lines().nth(line).unwrap_or_default();
    let words = text.split_word_bound_indices().map(|(start, word)| start..start + word.len());
    let bytes = match kind {
        Kind::Single => byte..byte,
        Kind::Double => words.take_while(|word| word.start <= byte).last().unwrap_or(byte..byte),
        Kind::Triple => 0..text.len(),
    };
    (line, bytes.start)..(line, bytes.end)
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

#[cfg(test)]
mod tests {
    #[test]
    fn a_selection_widens_only_to_the_words_that_it_cuts() {
        let line = "the outer bank";
        assert_eq!(&line[super::whole_words(line, 1..6)], "the outer");
        assert_eq!(&line[super::whole_words(line, 4..9)], "outer");
    }
}
