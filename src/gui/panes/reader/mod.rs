//! The right pane: one article, laid out in parts, with its images loaded in the background.

mod turn;
mod view;

use std::{collections::HashMap, sync::Arc};

use iced::{
    Point, Task, task,
    widget::{Id, image, operation, scrollable},
};
use url::Url;

use crate::{
    engine::{Error, Pixels, Reading, Result},
    gui::layout::Layout,
    gui::{
        body::{self, Clicked, Picture},
        commands::Command,
        screen::{Action, Context, Request},
    },
    model::{ArticleId, ImageUse},
    parse::page,
};
pub use turn::Distance;
pub use view::Surroundings;

const SCROLLABLE: Id = Id::new("article");
/// Images are decoded no wider than this, in logical pixels.
const WIDEST_IMAGE: f32 = 760.0;

pub struct Reader {
    wanted: Option<ArticleId>,
    open: Option<Open>,
    /// Physical pixels to a logical one.
    density: f32,
    fetching_full_text: Option<ArticleId>,
}

struct Open {
    reading: Reading,
    /// How many blocks are laid out.
    length: usize,
    offset: f32,
    pictures: HashMap<Url, Picture>,
    /// The user asked for this article's images although remote ones are blocked.
    images_allowed: bool,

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
    DensityChanged(f32),
    ImagesAllowed,
    FullTextFetched(ArticleId, Result<()>),
    Clicked(Clicked),
    Asked(Command),
}

impl Reader {
    pub fn new() -> Self {
        Self { wanted: None, open: None, density: 1.0, fetching_full_text: None }
    }

    /// The wanted article, once it has been loaded. Never the one before it.
    pub fn reading(&self) -> Option<&Reading> {
        let reading = &self.open.as_ref()?.reading;
        (Some(reading.article.headline.id) == self.wanted).then_some(reading)
    }

    pub fn has_blocked_images(&self) -> bool {
        self.reading().is_some() && self.open.as_ref().is_some_and(Open::has_blocked_images)
    }

    pub fn save(&self, layout: &mut Layout) {
        let open = self.open.as_ref().filter(|_| self.reading().is_some());
        layout.article = self.wanted;
        (layout.article_offset, layout.article_length) =
            open.map_or((0.0, 0), |open| (open.offset, open.length));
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
            async move |engine| engine.articles().open(id).await.map(Arc::new),
            move |reading| Message::Loaded(id, at, reading),
        )
    }

    pub fn fetch_full_text(&mut self, context: Context<'_>) -> Task<Message> {
        let Some(id) = self.wanted.filter(|id| self.fetching_full_text != Some(*id)) else {
            return Task::none();
        };
        self.fetching_full_text = Some(id);
        context.run(
            async move |engine| engine.media().fetch_full_text(id).await,
            move |result| Message::FullTextFetched(id, result),
        )
    }

    /// Gives whether it moved.
    pub fn scroll(distance: Distance) -> Task<bool> {
        turn::turn(SCROLLABLE, distance)
    }

    pub fn update(&mut self, message: Message, context: Context<'_>) -> Action<Message> {
        if let Message::FullTextFetched(id, _) = &message {
            self.fetching_full_text.take_if(|fetching| fetching == id);
        }
        match (message, &mut self.open) {
            (Message::DensityChanged(density), _) => {
                self.density = density;
                Action::none()
            }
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

                    image_tasks: Vec::new(),
                });
                let opened = Request::Opened(open.reading.article.headline.clone());
                Action::from(Task::batch([
                    open.restore_offset(),
                    open.load_pictures(self.density, context),
                ]))
                .and(opened)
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
            (Message::FullTextFetched(_, Err(error)), _) => Request::Fail(error).into(),
            (_, None) => Action::none(),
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
    fn has_blocked_images(&self) -> bool {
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
        let may_fetch = context.overview.may_fetch_images(ImageUse::Opened) || self.images_allowed;
        let widest = (WIDEST_IMAGE * density) as u32;
        let mut urls = page::image_urls(&self.reading.blocks[..self.length]);
        urls.retain(|url| !self.pictures.contains_key(url));
        self.pictures.extend(urls.iter().map(|url| (url.clone(), Picture::Loading)));
        let load = |url: Url| {
            let (asked, source) = (url.clone(), self.reading.source.clone());
            context.run(
                async move |engine| engine.media().picture(asked, source, widest, may_fetch).await,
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
