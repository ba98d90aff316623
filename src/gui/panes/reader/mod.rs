//! The reader is the right pane. It shows one article, lays it out in parts, and loads its images
//! in the background.

mod find;
mod heading;
mod pictures;
mod scrolling;
#[cfg(test)]
mod tests;
mod toolbar;
mod view;

use std::sync::Arc;

use iced::{
    Point, Task,
    widget::{Id, operation, scrollable},
};
use url::Url;

use crate::{
    engine::{Error, LoadedArticle, Result},
    gui::layout::Layout,
    gui::{
        body::{self, BodyState, PictureState},
        commands::Command,
        screen::{Action, Context, DialogKind, Request},
        widgets::Bitmap,
    },
    model::{ArticleId, Content, Embed, EmbedKind, EmbedSource, MatchFinder, unstyled},
};
pub use find::Find;
pub use scrolling::Distance;
pub use toolbar::toolbar_end;
pub use view::ReaderViewOptions;

const SCROLLABLE: Id = Id::new("article");

pub struct Reader {
    wanted: Option<ArticleId>,
    open: Option<OpenArticle>,
    fetching_full_text: Option<ArticleId>,
    /// This finds the words of the search that listed the article.
    searched: MatchFinder,
}

struct OpenArticle {
    loaded: LoadedArticle,
    /// This many blocks are laid out so far.
    length: usize,
    offset: f32,
    body_state: BodyState,
    loader: pictures::PictureLoader,
    find_bar: Option<find::FindBar>,
}

/// A bookmark records how far an article was scrolled, and how many of its blocks were laid out.
#[derive(Debug, Clone, Copy, Default)]
pub struct Bookmark {
    pub offset: f32,
    pub length: usize,
}

#[derive(Debug, Clone)]
pub enum Message {
    Loaded(ArticleId, Bookmark, Result<Arc<LoadedArticle>>),
    Appeared,
    Scrolled(scrollable::Viewport),
    PictureLoaded(Url, PictureState),
    Frame(Url, Bitmap),
    ImagesAllowed,
    FullTextFetched(ArticleId, Result<()>),
    Body(body::Message),
    Find(Find),
    Asked(Command),
}

impl Reader {
    pub fn new() -> Self {
        Self {
            wanted: None,
            open: None,
            fetching_full_text: None,
            searched: MatchFinder::default(),
        }
    }

    /// Returns the wanted article once it has been loaded, and never the previous one that is still
    /// on screen.
    pub fn loaded_article(&self) -> Option<&LoadedArticle> {
        self.open_if_wanted().map(|open| &open.loaded)
    }

    /// Returns the number of the version that is being read, if it was asked for by its number.
    pub fn chosen_version(&self) -> Option<u32> {
        self.loaded_article()?.chosen_version
    }

    /// Returns the open article, unless it is the previous one that is only still on screen.
    fn open_if_wanted(&self) -> Option<&OpenArticle> {
        self.open.as_ref().filter(|open| Some(open.loaded.article.headline.id) == self.wanted)
    }

    pub fn has_blocked_images(&self) -> bool {
        self.open_if_wanted().is_some_and(OpenArticle::has_blocked_images)
    }

    pub fn save(&self, layout: &mut Layout) {
        let bookmark = self.bookmark().unwrap_or_default();
        layout.article = self.wanted;
        layout.article_offset = bookmark.offset;
        layout.article_length = bookmark.length;
    }

    /// Returns how far the wanted article has been read, once it has been loaded.
    pub fn bookmark(&self) -> Option<Bookmark> {
        self.open_if_wanted().map(|open| Bookmark { offset: open.offset, length: open.length })
    }

    /// Returns the article that is open, or about to be.
    pub fn wanted(&self) -> Option<ArticleId> {
        self.wanted
    }

    /// Lays out the whole article unless it is as long as a book. The rest of such an article comes
    /// with scrolling.
    pub fn lay_out_ahead(&mut self, context: Context<'_>) -> Task<Message> {
        const BLOCKS: usize = 500;
        self.open.as_mut().map_or_else(Task::none, |open| open.lay_out_past(BLOCKS, context))
    }

    pub fn close(&mut self) {
        self.wanted = None;
        self.open = None;
    }

    /// Starts loading an article. The previous one stays in sight meanwhile, which avoids a flash.
    pub fn show(&mut self, id: ArticleId, at: Bookmark, context: Context<'_>) -> Task<Message> {
        self.wanted = Some(id);
        context.run(
            async move |engine| engine.articles().open(id).await.map(Arc::new),
            move |loaded| Message::Loaded(id, at, loaded),
        )
    }

    /// Shows an article that has been loaded, and starts loading its pictures.
    pub fn show_loaded(
        &mut self,
        loaded: LoadedArticle,
        at: Bookmark,
        context: Context<'_>,
    ) -> Action<Message> {
        self.wanted = Some(loaded.article.headline.id);
        let length = body::part_end(&loaded.blocks, 0, &BodyState::default())
            .max(at.length.min(loaded.blocks.len()));
        let open = self.open.insert(OpenArticle {
            loaded,
            length,
            offset: at.offset,
            body_state: BodyState { finder: self.searched.clone(), ..BodyState::default() },
            loader: pictures::PictureLoader::default(),
            find_bar: None,
        });
        let opened = Request::Opened(open.loaded.article.headline.clone());
        Action::from(Task::batch([open.restore_offset(), open.load_pictures(context)])).and(opened)
    }

    /// Starts loading a version of the open article, or with `None` the version that is usually
    /// shown.
    pub fn show_version(&self, number: Option<u32>, context: Context<'_>) -> Task<Message> {
        let Some(id) = self.wanted else { return Task::none() };
        context.run(
            async move |engine| {
                if let Some(number) = number {
                    // The version is still shown when the profile cannot be written to.
                    engine.articles().pin_version(id, number).await.ok();
                }
                engine.articles().open_version(id, number).await.map(Arc::new)
            },
            move |loaded| Message::Loaded(id, Bookmark::default(), loaded),
        )
    }

    pub fn toggle_full_text(&mut self, context: Context<'_>) -> Task<Message> {
        let Some(id) = self.wanted.filter(|id| self.fetching_full_text != Some(*id)) else {
            return Task::none();
        };
        self.fetching_full_text = Some(id);
        context.run(
            async move |engine| engine.media().toggle_full_text(id).await,
            move |result| Message::FullTextFetched(id, result),
        )
    }

    /// Scrolls the article. The task yields whether it moved.
    pub fn scroll(distance: Distance) -> Task<bool> {
        scrolling::scroll(SCROLLABLE, distance)
    }

    pub fn update(&mut self, message: Message, context: Context<'_>) -> Action<Message> {
        if let Message::FullTextFetched(id, _) = &message {
            self.fetching_full_text.take_if(|fetching| fetching == id);
        }
        match (message, &mut self.open) {
            (Message::Asked(command), _) => Request::Perform(command).into(),
            (Message::Loaded(id, ..) | Message::FullTextFetched(id, _), _)
                if self.wanted != Some(id) =>
            {
                Action::none()
            }
            (Message::Loaded(_, at, Ok(loaded)), _) => {
                self.show_loaded(Arc::unwrap_or_clone(loaded), at, context)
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
                open.lay_out_past(open.length, context).into()
            }
            (Message::PictureLoaded(url, picture), Some(open)) => {
                open.take_picture(url, picture);
                open.load_pictures(context).into()
            }
            (Message::ImagesAllowed, Some(open)) => {
                open.allow_images();
                open.load_pictures(context).into()
            }
            (Message::Frame(url, frame), Some(open)) => {
                open.take_frame(&url, frame);
                Action::none()
            }
            (Message::Find(find), Some(open)) => open.find(find, &self.searched, context).into(),
            (Message::Body(message), Some(open)) => open.update_body(message, context),
        }
    }

    /// Returns the request that opens the article's pictures in the viewer, if it has any.
    pub fn view_pictures(&self, context: Context<'_>) -> Option<Request> {
        let open = self.open_if_wanted()?;
        let first_in_sight =
            open.body_state.near.first().and_then(|block| open.gallery(*block, context));
        Some(Request::Open(DialogKind::Pictures(
            first_in_sight.or_else(|| open.gallery(0, context))?,
        )))
    }

    /// Returns the command that plays the article's first episode or video.
    pub fn play(&self) -> Option<Command> {
        self.loaded_article()?.blocks.iter().find_map(|block| match &block.content {
            Content::Embed(Embed { kind: EmbedKind::Frame, .. }) => None,
            Content::Embed(Embed { url, source: EmbedSource::Page, .. }) => {
                Some(Command::OpenLink(url.clone()))
            }
            Content::Embed(Embed { url, .. }) => Some(Command::PlayFile(url.clone())),
            _ => None,
        })
    }
}

impl OpenArticle {
    fn update_body(&mut self, message: body::Message, context: Context<'_>) -> Action<Message> {
        use body::Message as Body;
        match message {
            Body::Near(near) => {
                self.body_state.near = near;
                self.load_pictures(context).into()
            }
            Body::Hovered(link) => {
                self.body_state.hovered = link;
                Action::none()
            }
            Body::Link(url) => Request::Perform(Command::OpenLink(url)).into(),
            Body::Play(url) => Request::Perform(Command::PlayFile(url)).into(),
            Body::Save { url, is_video } => Request::Open(DialogKind::Save {
                wanted: self.media_request(&url, context),
                is_video,
            })
            .into(),
            Body::View(block) => {
                self.gallery(block, context).map_or_else(Action::none, |gallery| {
                    Request::Open(DialogKind::Pictures(gallery)).into()
                })
            }
            Body::Animate(url) => self.animate(url, context).into(),
            Body::Copy(first) => {
                let pieces = self.loaded.blocks.iter().skip(first).enumerate();
                let listing = pieces.map_while(|(at, block)| match &block.content {
                    Content::Text(_, spans) if at == 0 || block.continues => Some(unstyled(spans)),
                    _ => None,
                });
                Request::Copy(listing.collect()).into()
            }
            Body::Toggle(details) => {
                self.body_state.toggle(details);
                self.lay_out_past(self.length, context).into()
            }
            Body::Menu { x, y, selected, words } => {
                let link = self.body_state.hovered.clone();
                Request::TextMenu { at: Point::new(x, y - self.offset), selected, words, link }
                    .into()
            }
            Body::Anchor(block) => {
                self.disclose(block);
                Task::batch([self.lay_out_past(block, context), body::jump_to(SCROLLABLE, block)])
                    .into()
            }
        }
    }

    /// Opens the details around a block.
    fn disclose(&mut self, block: usize) {
        for around in self.loaded.blocks.get(block).iter().flat_map(|block| &block.within) {
            if self.body_state.is_closed(*around) {
                self.body_state.toggle(around.id);
            }
        }
    }

    fn restore_offset(&self) -> Task<Message> {
        operation::scroll_to(SCROLLABLE, scrollable::AbsoluteOffset { x: 0.0, y: self.offset })
    }

    fn lay_out_past(&mut self, block: usize, context: Context<'_>) -> Task<Message> {
        let end = body::part_end(&self.loaded.blocks, block, &self.body_state);
        if end <= self.length {
            return Task::none();
        }
        self.length = end;
        self.load_pictures(context)
    }
}
