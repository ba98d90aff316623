//! The right pane: one article, laid out in parts, with its images loaded in the background.

mod turn;
mod view;

use std::{collections::HashMap, sync::Arc};

use iced::{
    Point, Task, task,
    widget::{Id, image, operation, scrollable},
};
use url::Url;

use super::{
    body::{self, Clicked, Picture},
    command::Command,
    screen::{Action, Context, Request},
};
use crate::{
    engine::{Error, Pixels, Reading, Result},
    model::{Article, ArticleId},
    parse::page,
};
pub use turn::Distance;
pub use view::Surroundings;

const SCROLLABLE: Id = Id::new("article");
/// Images are decoded no wider than this, in logical pixels.
const WIDEST_IMAGE: f32 = 760.0;

pub struct Reader {
    wanted: Option<ArticleId>,
    pub open: Option<Open>,
    /// Physical pixels to a logical one.
    pub density: f32,
}

pub struct Open {
    pub reading: Reading,
    /// How many blocks are laid out.
    pub length: usize,
    pub offset: f32,
    pictures: HashMap<Url, Picture>,
    /// The user asked for this article's images although remote ones are blocked.
    images_allowed: bool,
    fetching_full_text: bool,
    /// Dropped with the article, which cancels them.
    image_tasks: Vec<task::Handle>,
}

/// How far an article had been read.
#[derive(Debug, Clone, Copy, Default)]
pub struct Bookmark {
    pub offset: f32,
    pub length: usize,
}

#[derive(Debug, Clone)]
pub enum Message {
    Loaded(ArticleId, Bookmark, Result<Arc<Reading>>),
    Appeared,
    Scrolled(scrollable::Viewport),
    PictureLoaded(Url, Picture),
    ImagesAllowed,
    FullTextFetched(ArticleId, Result<()>),
    Clicked(Clicked),
    Asked(Command),
}

impl Reader {
    pub fn new() -> Self {
        Self { wanted: None, open: None, density: 1.0 }
    }

    pub fn article(&self) -> Option<&Article> {
        self.open.as_ref().map(|open| &open.reading.article)
    }

    /// The article that is open, or about to be.
    pub fn wanted(&self) -> Option<ArticleId> {
        self.wanted
    }

    pub fn close(&mut self) {
        (self.wanted, self.open) = (None, None);
    }

    /// The article before it stays in sight meanwhile, which spares a flash.
    pub fn show(&mut self, id: ArticleId, at: Bookmark, context: Context<'_>) -> Task<Message> {
        self.wanted = Some(id);
        context.run(
            async move |engine| engine.open_article(id).await.map(Arc::new),
            move |reading| Message::Loaded(id, at, reading),
        )
    }

    pub fn fetch_full_text(&mut self, context: Context<'_>) -> Task<Message> {
        let Some(open) = self.open.as_mut().filter(|open| !open.fetching_full_text) else {
            return Task::none();
        };
        open.fetching_full_text = true;
        let id = open.reading.article.headline.id;
        context.run(
            async move |engine| engine.fetch_full_text(id).await,
            move |result| Message::FullTextFetched(id, result),
        )
    }

    /// Gives whether it moved.
    pub fn scroll(distance: Distance) -> Task<bool> {
        turn::turn(SCROLLABLE, distance)
    }

    pub fn update(&mut self, message: Message, context: Context<'_>) -> Action<Message> {
        match (message, &mut self.open) {
            (Message::Asked(command), _) => Request::Perform(command).into(),
            (Message::Loaded(id, ..) | Message::FullTextFetched(id, _), _)
                if self.wanted != Some(id) =>
            {
                Action::none()
            }
            (Message::Loaded(_, at, Ok(reading)), _) => {
                let reading = Arc::unwrap_or_clone(reading);
                let length =
                    body::part_end(&reading.blocks, 0).max(at.length.min(reading.blocks.len()));
                let open = self.open.insert(Open {
                    reading,
                    length,
                    offset: at.offset,
                    pictures: HashMap::new(),
                    images_allowed: false,
                    fetching_full_text: false,
                    image_tasks: Vec::new(),
                });
                Task::batch([open.restore_offset(), open.load_pictures(self.density, context)])
                    .into()
            }
            (Message::Loaded(_, _, Err(error)), _) => {
                self.close();
                if matches!(error, Error::NoSuchArticle(_)) {
                    Action::none()
                } else {
                    Request::Fail(error).into()
                }
            }
            (Message::FullTextFetched(id, Ok(())), _) => {
                self.show(id, Bookmark::default(), context).into()
            }
            (_, None) => Action::none(),
            (Message::FullTextFetched(_, Err(error)), Some(open)) => {
                open.fetching_full_text = false;
                Request::Fail(error).into()
            }
            (Message::Appeared, Some(open)) => open.restore_offset().into(),
            (Message::Scrolled(viewport), Some(open)) => {
                open.offset = viewport.absolute_offset().y;
                if viewport.absolute_offset_reversed().y > 2.0 * viewport.bounds().height {
                    return Action::none();
                }
                open.lay_out_past(open.length, self.density, context).into()
            }
            (Message::PictureLoaded(url, picture), Some(open)) => {
                open.pictures.entry(url).and_modify(|waiting| *waiting = picture);
                Action::none()
            }
            (Message::ImagesAllowed, Some(open)) => {
                open.images_allowed = true;
                open.pictures.retain(|_, picture| matches!(picture, Picture::Ready { .. }));
                open.load_pictures(self.density, context).into()
            }
            (Message::Clicked(Clicked::Link(url)), _) => {
                Request::Perform(Command::OpenLink(url)).into()
            }
            (Message::Clicked(Clicked::Menu { x, y, selected }), Some(open)) => {
                Request::TextMenu { at: Point::new(x, y - open.offset), selected }.into()
            }
            (Message::Clicked(Clicked::Anchor(block)), Some(open)) => Task::batch([
                open.lay_out_past(block, self.density, context),
                body::jump_to(SCROLLABLE, block),
            ])
            .into(),
        }
    }
}

impl Open {
    pub fn has_blocked_images(&self) -> bool {
        self.pictures.values().any(|picture| matches!(picture, Picture::Blocked))
    }

    fn restore_offset(&self) -> Task<Message> {
        operation::scroll_to(SCROLLABLE, scrollable::AbsoluteOffset { x: 0.0, y: self.offset })
    }

    fn lay_out_past(&mut self, block: usize, density: f32, context: Context<'_>) -> Task<Message> {
        let end = body::part_end(&self.reading.blocks, block);
        if end <= self.length {
            return Task::none();
        }
        self.length = end;
        self.load_pictures(density, context)
    }

    fn load_pictures(&mut self, density: f32, context: Context<'_>) -> Task<Message> {
        let may_fetch = context.overview.settings.remote_images || self.images_allowed;
        let widest = (WIDEST_IMAGE * density) as u32;
        let mut urls = page::image_urls(&self.reading.blocks[..self.length]);
        urls.retain(|url| !self.pictures.contains_key(url));
        self.pictures.extend(urls.iter().map(|url| (url.clone(), Picture::Loading)));
        let load = |url: Url| {
            let (asked, source) = (url.clone(), self.reading.source.clone());
            context.run(
                async move |engine| engine.picture(asked, source, widest, may_fetch).await,
                move |pixels| {
                    let picture = match pixels {
                        Some(Pixels { width, height, rgba }) => Picture::Ready {
                            handle: image::Handle::from_rgba(width, height, rgba),
                            width,
                            height,
                        },
                        None if may_fetch => Picture::Failed,
                        None => Picture::Blocked,
                    };
                    Message::PictureLoaded(url, picture)
                },
            )
        };
        let (task, handle) = Task::batch(urls.into_iter().map(load)).abortable();
        self.image_tasks.push(handle.abort_on_drop());
        task
    }
}
