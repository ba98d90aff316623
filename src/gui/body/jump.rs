//! This module scrolls to a footnote, back to its mark, or to any other place within the article
//! that a link names.

use iced::{
    Rectangle, Task, Vector,
    advanced::widget::{
        Id, Operation, operate,
        operation::{Outcome, Scrollable, scrollable},
    },
};

/// This many pixels are left above the target block, so that it is not pressed against the edge.
const HEADROOM: f32 = 24.0;

/// Brings the block of a `Message::Anchor` to the top of the scrollable that holds the article.
pub fn jump_to<T: Send + 'static>(scrollable: Id, block: usize) -> Task<T> {
    operate(ScrollToBlock::new(scrollable, block))
}

pub fn id(block: usize) -> Id {
    Id::from(format!("article-block-{block}"))
}

pub struct ScrollToBlock {
    scrollable: Id,
    block: Id,
    content_top: Option<f32>,
    block_top: Option<f32>,
}

impl ScrollToBlock {
    pub fn new(scrollable: Id, block: usize) -> Self {
        Self { scrollable, block: id(block), content_top: None, block_top: None }
    }
}

impl<T: 'static> Operation<T> for ScrollToBlock {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation<T>)) {
        operate(self);
    }

    fn container(&mut self, id: Option<&Id>, bounds: Rectangle) {
        if id == Some(&self.block) {
            self.block_top = Some(bounds.y);
        }
    }

    fn scrollable(
        &mut self,
        id: Option<&Id>,
        _bounds: Rectangle,
        content: Rectangle,
        _translation: Vector,
        _state: &mut dyn Scrollable,
    ) {
        if id == Some(&self.scrollable) {
            self.content_top = Some(content.y);
        }
    }

    fn finish(&self) -> Outcome<T> {
        let Some((block, content)) = self.block_top.zip(self.content_top) else {
            return Outcome::None;
        };
        let y = Some((block - content - HEADROOM).max(0.0));
        let offset = scrollable::AbsoluteOffset { x: None, y };
        Outcome::Chain(Box::new(scrollable::scroll_to(self.scrollable.clone(), offset)))
    }
}
