//! This module tracks which of an article's pictures are near the screen, and which link is under
//! the pointer.

use std::collections::HashMap;

use iced::{
    Point, Rectangle,
    advanced::widget::{Id, Operation},
};

use url::Url;

use super::{BodyState, Message};
use crate::model::{Block, Content, Image, Link};

/// Returns the id of the container around a block's picture.
pub fn id(block: usize) -> Id {
    Id::from(format!("article-picture-{block}"))
}

pub struct PictureTracker<'a> {
    pub blocks: &'a [Block],
    pub body_state: &'a BodyState,
    ids: HashMap<Id, usize>,
    /// This holds each picture's block and bounds, once `survey` has run.
    found: Vec<(usize, Rectangle)>,
}

impl<'a> PictureTracker<'a> {
    pub fn new(blocks: &'a [Block], body_state: &'a BodyState) -> Self {
        let with_picture = (0..blocks.len())
            .filter(|at| matches!(blocks[*at].content, Content::Image(_) | Content::Embed(_)));
        Self {
            blocks,
            body_state,
            ids: with_picture.map(|at| (id(at), at)).collect(),
            found: Vec::new(),
        }
    }

    /// Records where the pictures are. `run` must apply the operation that it is given to the
    /// article.
    pub fn survey(&mut self, run: impl FnOnce(&mut dyn Operation)) {
        self.found.clear();
        if !self.ids.is_empty() {
            run(&mut PictureFinder { ids: &self.ids, found: &mut self.found });
        }
    }

    /// Returns a message if the hovered link differs from the one that the reader pane knows.
    /// `in_text` is the hovered link of a paragraph, if there is one.
    pub fn hover_news(&self, pointer: Option<Point>, in_text: Option<Url>) -> Option<Message> {
        let on_picture = || {
            let (block, _) = self
                .found
                .iter()
                .find(|(_, bounds)| pointer.is_some_and(|at| bounds.contains(at)))?;
            match &self.blocks[*block].content {
                Content::Image(Image { link: Some(Link::Away(url)), .. }) => Some(Url::clone(url)),
                Content::Embed(embed) => Some(embed.url.clone()),
                _ => None,
            }
        };
        let link = in_text.or_else(on_picture);
        (link != self.body_state.hovered).then_some(Message::Hovered(link))
    }

    /// Returns a message if the pictures near the screen differ from those that the reader pane
    /// knows.
    pub fn news(&self, viewport: &Rectangle) -> Option<Message> {
        let around = viewport.expand([viewport.height, 0.0]);
        let mut near: Vec<_> =
            self.found.iter().filter(|(_, bounds)| bounds.intersects(&around)).collect();
        near.sort_by_key(|(_, bounds)| !bounds.intersects(viewport));
        let near: Vec<_> = near.into_iter().map(|(block, _)| *block).collect();
        (near != self.body_state.near).then_some(Message::Near(near))
    }
}

struct PictureFinder<'a> {
    ids: &'a HashMap<Id, usize>,
    found: &'a mut Vec<(usize, Rectangle)>,
}

impl Operation for PictureFinder<'_> {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        operate(self);
    }

    fn container(&mut self, id: Option<&Id>, bounds: Rectangle) {
        self.found.extend(id.and_then(|id| self.ids.get(id)).map(|block| (*block, bounds)));
    }
}
