//! This module converts between a height in the laid-out article and the line that stands there.

use std::any::Any;

use iced::{
    Element, Event, Rectangle, Renderer, Theme,
    advanced::{
        Clipboard, Layout, Shell, Widget,
        graphics::text::cosmic_text::LayoutRun,
        widget::{Id, Operation, Tree},
    },
    mouse,
};

use super::{
    Message,
    paragraph::{self, TextPosition},
};
use crate::{
    gui::widgets::forward_to_content,
    model::{Block, Content, TextPoint},
    parse::block_text,
};

/// A position says what the view starts with, and means the same at any width and size.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Position {
    pub block: usize,
    /// The line starts here in the block's drawn text. The cells of a table count as lines.
    start: TextPosition,
    /// The view starts this many pixels above the line, or inside a picture if it is negative.
    pub room_above: f32,
}

impl Position {
    pub fn of_point(blocks: &[Block], point: TextPoint, room_above: f32) -> Self {
        let starts = blocks.get(point.block).map_or_else(Vec::new, line_starts);
        let line = starts.iter().rposition(|start| *start <= point.byte);
        let start = line.map_or((0, 0), |line| (line, point.byte - starts[line]));
        Self { block: point.block, start, room_above }
    }

    /// Returns the point in the article's text. It may be off by a few letters, since raised digits
    /// are drawn as other characters, and `of_point` is off by as many the other way.
    pub fn point(self, blocks: &[Block]) -> TextPoint {
        let starts = blocks.get(self.block).map_or_else(Vec::new, line_starts);
        let (line, byte) = self.start;
        TextPoint { block: self.block, byte: starts.get(line).map_or(0, |start| start + byte) }
    }

    /// Returns the position of a view. That is the first line or picture that starts near its top,
    /// or else the one that its top cuts. `run` must apply an operation to the article.
    pub fn of_view(view: Rectangle, run: impl FnOnce(&mut dyn Operation)) -> Option<Self> {
        let mut cut = None;
        let mut whole = None;
        run(&mut lines(|block, start, top| {
            let position = Some(Self { block, start, room_above: top - view.y });
            if top < view.y - 1.0 {
                cut = position;
            } else if whole.is_none() {
                whole = position;
            }
        }));
        whole.filter(|whole| whole.room_above < view.height / 2.0).or(cut).or(whole)
    }

    /// Returns the height at which a view with this position starts.
    pub fn top(self, run: impl FnOnce(&mut dyn Operation)) -> Option<f32> {
        let mut found = None;
        run(&mut lines(|block, start, top| {
            if (block, start) <= (self.block, self.start) {
                found = Some(top - self.room_above);
            }
        }));
        found
    }
}

fn line_starts(block: &Block) -> Vec<usize> {
    let is_table = matches!(block.content, Content::Table(_));
    let text = block_text(block);
    let ends = text.match_indices(|c| c == '\n' || is_table && c == '\t');
    std::iter::once(0).chain(ends.map(|(at, _)| at + 1)).collect()
}

/// Calls `action` with the block, the start and the top of every line, and of every block.
fn lines(action: impl FnMut(usize, TextPosition, f32) + Send) -> impl Operation {
    LineVisitor { action, block: 0, lines_before: 0 }
}

struct LineVisitor<F> {
    action: F,
    block: usize,
    /// The earlier cells of the block have this many lines.
    lines_before: usize,
}

impl<F: FnMut(usize, TextPosition, f32) + Send> Operation for LineVisitor<F> {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        operate(self);
    }

    fn custom(&mut self, _: Option<&Id>, bounds: Rectangle, state: &mut dyn Any) {
        if let Some(BlockIndex(block)) = state.downcast_ref() {
            self.block = *block;
            self.lines_before = 0;
            (self.action)(self.block, (0, 0), bounds.y);
        } else if let Some(paragraph) = state.downcast_ref::<paragraph::State>() {
            let buffer = paragraph.shaped.buffer();
            for run in buffer.layout_runs() {
                let start = (self.lines_before + run.line_i, first_byte(&run));
                if start != (0, 0) {
                    (self.action)(self.block, start, bounds.y + run.line_top);
                }
            }
            self.lines_before += buffer.lines.len();
        }
    }
}

/// Returns where a drawn line starts in its text, which may run in either direction.
fn first_byte(run: &LayoutRun<'_>) -> usize {
    let ends = run.glyphs.first().zip(run.glyphs.last());
    ends.map_or(0, |(first, last)| first.start.min(last.start))
}

/// An operation is handed this before it reaches the widgets of the block with this index.
pub struct BlockIndex(pub usize);

/// Lets operations tell that `content` draws the block with this index.
pub fn indexed<'a>(block: usize, content: impl Into<Element<'a, Message>>) -> Element<'a, Message> {
    Element::new(Indexed { block: BlockIndex(block), content: content.into() })
}

struct Indexed<'a> {
    block: BlockIndex,
    content: Element<'a, Message>,
}

impl Widget<Message, Theme, Renderer> for Indexed<'_> {
    forward_to_content!(
        Message: children, diff, size, size_hint, layout, draw, mouse_interaction, overlay
    );

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        operation.custom(None, layout.bounds(), &mut self.block);
        self.content.as_widget_mut().operate(&mut tree.children[0], layout, renderer, operation);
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
        let tree = &mut tree.children[0];
        self.content
            .as_widget_mut()
            .update(tree, event, layout, cursor, renderer, clipboard, shell, viewport);
    }
}
