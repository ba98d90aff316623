//! This module finds the matches of a search in an article, and scrolls to the current one.

use std::any::Any;

use iced::{
    Rectangle, Task, Vector,
    advanced::widget::{
        Id, Operation, operate,
        operation::{Outcome, Scrollable, scrollable},
    },
};

use super::paragraph;
use crate::{
    model::{Block, Content, MatchFinder, Span, TextRole},
    parse::maths,
};

/// A match that is nearer than this to the top or the bottom of the view counts as out of sight.
const MARGIN: f32 = 48.0;

/// Returns the index of the block of each match, in order. These must be the same matches that the
/// paragraphs highlight.
pub fn matches(blocks: &[Block], finder: &MatchFinder) -> Vec<usize> {
    let in_text = |text: &str| text.lines().map(|line| finder.find(line).len()).sum();
    let in_spans = |spans: &[Span]| {
        let drawn = |span: &Span| {
            span.style
                .script
                .and_then(|script| maths::script(&span.text, script))
                .unwrap_or_else(|| span.text.clone())
        };
        in_text(&spans.iter().map(drawn).collect::<String>())
    };
    let count = |block: &Block| match &block.content {
        Content::Text(TextRole::Summary, _) | Content::Embed(_) | Content::Rule => 0,
        Content::Text(_, spans) => in_spans(spans),
        Content::Image(image) => in_text(&image.title),
        Content::Table(table) => {
            table.rows.iter().flatten().map(|cell| in_spans(&cell.spans)).sum()
        }
    };
    blocks
        .iter()
        .enumerate()
        .flat_map(|(index, block)| std::iter::repeat_n(index, count(block)))
        .collect()
}

/// Scrolls to the current match, unless it is in sight.
pub fn reveal_match<T: Send + 'static>(scrollable: Id) -> Task<T> {
    operate(ScrollToMatch { scrollable, view: None, match_top: None })
}

struct ScrollToMatch {
    scrollable: Id,
    /// This holds the y at which the content starts, and the part of the content that is in sight.
    view: Option<(f32, Rectangle)>,
    match_top: Option<f32>,
}

impl<T: 'static> Operation<T> for ScrollToMatch {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation<T>)) {
        operate(self);
    }

    fn scrollable(
        &mut self,
        id: Option<&Id>,
        view: Rectangle,
        content: Rectangle,
        shift: Vector,
        _: &mut dyn Scrollable,
    ) {
        if id == Some(&self.scrollable) {
            self.view = Some((content.y, view + shift));
        }
    }

    fn custom(&mut self, _: Option<&Id>, bounds: Rectangle, state: &mut dyn Any) {
        if let Some(top) = state.downcast_ref().and_then(paragraph::State::current_top) {
            self.match_top = Some(bounds.y + top);
        }
    }

    fn finish(&self) -> Outcome<T> {
        match (self.view, self.match_top) {
            (Some((start, view)), Some(top))
                if !(view.y + MARGIN..view.y + view.height - MARGIN).contains(&top) =>
            {
                let y = Some((top - start - view.height / 3.0).max(0.0));
                let offset = scrollable::AbsoluteOffset { x: None, y };
                Outcome::Chain(Box::new(scrollable::scroll_to(self.scrollable.clone(), offset)))
            }
            _ => Outcome::None,
        }
    }
}
