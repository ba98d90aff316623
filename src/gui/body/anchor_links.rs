//! This operation finds where the links within an article are drawn.

use std::{any::Any, collections::HashMap, ops::Range};

use iced::{
    Point, Rectangle, Size, Vector,
    advanced::widget::{
        Id, Operation,
        operation::{Outcome, Scrollable},
    },
};

use super::{paragraph, position::BlockIndex};
use crate::{model::Link, parse::page::AnchorLink};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct DrawnLink {
    pub link: AnchorLink,
    /// The link's first line is drawn here, after scrolling.
    pub bounds: Rectangle,
    pub is_in_sight: bool,
    pub is_hovered: bool,
}

pub struct AnchorLinkFinder {
    article: Id,
    /// The next `traverse` enters the article, which has this view and is scrolled by this much.
    entering: Option<(Rectangle, Vector)>,
    /// The article's view and scroll are kept here for as long as the operation is inside it.
    inside: Option<(Rectangle, Vector)>,
    block: usize,
    /// The block is a table that is scrolled sideways by this much.
    sideways: Vector,
    /// This counts the block's links so far, by their targets.
    repeats: HashMap<usize, usize>,
    pub found: Vec<DrawnLink>,
}

impl AnchorLinkFinder {
    /// `article` is the id of the scrollable that holds the article.
    pub fn new(article: Id) -> Self {
        Self {
            article,
            entering: None,
            inside: None,
            block: 0,
            sideways: Vector::ZERO,
            repeats: HashMap::new(),
            found: Vec::new(),
        }
    }

    fn add_links(&mut self, paragraph: &paragraph::State, origin: Point, view: Rectangle) {
        let mut end = 0;
        for run in paragraph.spans.chunk_by(|a, b| a.link == b.link) {
            let spans = end..end + run.len();
            end = spans.end;
            let Some(Link::Anchor(target)) = run[0].link else { continue };
            let repeat = self.repeats.entry(target).or_insert(0);
            let link = AnchorLink { block: self.block, target, repeat: *repeat };
            *repeat += 1;
            if let Some(bounds) = bounds_of(paragraph, &spans) {
                let bounds = bounds + (origin - Point::ORIGIN);
                self.found.push(DrawnLink {
                    link,
                    bounds,
                    is_in_sight: view.contains(bounds.center()),
                    is_hovered: paragraph.hovered.is_some_and(|span| spans.contains(&span)),
                });
            }
        }
    }
}

/// Returns where the first line of these spans is within their paragraph.
fn bounds_of(paragraph: &paragraph::State, spans: &Range<usize>) -> Option<Rectangle> {
    paragraph.shaped.buffer().layout_runs().find_map(|run| {
        let glyphs = run.glyphs.iter().filter(|glyph| spans.contains(&glyph.metadata));
        let boxes = glyphs.map(|glyph| {
            let corner = Point::new(paragraph.indent + glyph.x, run.line_top);
            Rectangle::new(corner, Size::new(glyph.w, run.line_height))
        });
        boxes.reduce(|all, next| all.union(&next))
    })
}

impl Operation<Vec<DrawnLink>> for AnchorLinkFinder {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation<Vec<DrawnLink>>)) {
        let outer = self.inside;
        self.inside = self.entering.take().or(outer);
        operate(self);
        self.inside = outer;
    }

    fn scrollable(
        &mut self,
        id: Option<&Id>,
        view: Rectangle,
        _: Rectangle,
        shift: Vector,
        _: &mut dyn Scrollable,
    ) {
        if id == Some(&self.article) {
            self.entering = Some((view, shift));
        } else {
            self.sideways = shift;
        }
    }

    fn custom(&mut self, _: Option<&Id>, bounds: Rectangle, state: &mut dyn Any) {
        let Some((view, shift)) = self.inside else { return };
        if let Some(BlockIndex(block)) = state.downcast_ref() {
            self.block = *block;
            self.sideways = Vector::ZERO;
            self.repeats.clear();
        } else if let Some(paragraph) = state.downcast_ref() {
            self.add_links(paragraph, bounds.position() - shift - self.sideways, view);
        }
    }

    fn finish(&self) -> Outcome<Vec<DrawnLink>> {
        Outcome::Some(self.found.clone())
    }
}
