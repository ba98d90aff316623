//! The reader is the right pane. It shows one article, lays it out in parts, and loads its images
//! in the background.

mod find;
mod footnote;
mod glide;
mod heading;
mod highlights;
mod pictures;
mod place;
mod popover;
mod scrollbar;
mod scrolling;
#[cfg(test)]
mod tests;
mod toolbar;
mod view;

use std::{cell::OnceCell, sync::Arc};

use iced::{Point, Task, widget::Id};
use url::Url;

use crate::{
    engine::{Error, LoadedArticle, Result},
    gui::{
        body::{self, BodyState, PictureState},
        commands::Command,
        layout::Layout,
        screen::{Action, Context, DialogKind, Request},
        widgets::Bitmap,
    },
    model::{ArticleId, Content, Embed, EmbedKind, EmbedSource, MatchFinder, unstyled},
    parse::page::FootnoteMark,
};
pub use find::Find;
pub use footnote::{FootnoteCommand, FootnoteMessage};
pub use highlights::{HighlightMessage, way_to};
pub use place::Start;
pub use scrolling::Distance;
pub use toolbar::toolbar_end;
pub use view::ReaderViewOptions;

const SCROLLABLE: Id = Id::new("article");
/// A drag of the scrollbar lays out this many blocks at a time, so that the window keeps answering.
const BLOCKS_PER_DRAG: usize = 200;

pub struct Reader {
    wanted: Option<ArticleId>,
    open: Option<OpenArticle>,
    fetching_full_text: Option<ArticleId>,
    /// This finds the words of the search that listed the article.
    searched: MatchFinder,
    recent_places: place::RecentPlaces,
}

struct OpenArticle {
    loaded: LoadedArticle,
    /// This many blocks are laid out so far.
    length: usize,
    scroll: scrolling::ScrollState,
    place: place::PlaceTracker,
    /// The marks are looked for only once a footnote is asked for.
    footnote_marks: OnceCell<Vec<FootnoteMark>>,
    footnote: Option<footnote::OpenFootnote>,
    body_state: BodyState,
    loader: pictures::PictureLoader,
    find_bar: Option<find::FindBar>,
    /// Dropping this handle cancels the reading of highlights for blocks that are no longer shown.
    highlights_reload: Option<iced::task::Handle>,
    last_selection: Option<highlights::LastSelection>,
}

#[derive(Debug, Clone)]
pub enum Message {
    Loaded(ArticleId, Start, Result<Arc<LoadedArticle>>),
    Scrolled(scrolling::ScrollState),
    /// The view has come near the end of what is laid out.
    NearEnd,
    /// The scrollbar's thumb has been dragged beyond what is laid out.
    DraggedPastEnd,
    /// A key has sent the view of this article far away from this start.
    Leapt(ArticleId, Start),
    Footnote(FootnoteMessage),
    PictureLoaded(Url, PictureState),
    Frame(Url, Bitmap),
    ImagesAllowed,
    FullTextFetched(ArticleId, Result<()>),
    Body(body::Message),
    Find(Find),
    Highlights(HighlightMessage),
    Asked(Command),
}

impl Reader {
    pub fn new() -> Self {
        Self {
            wanted: None,
            open: None,
            fetching_full_text: None,
            searched: MatchFinder::default(),
            recent_places: place::RecentPlaces::default(),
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
        layout.article = self.wanted;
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
    pub fn show(&mut self, id: ArticleId, at: Start, context: Context<'_>) -> Task<Message> {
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
        at: Start,
        context: Context<'_>,
    ) -> Action<Message> {
        self.wanted = Some(loaded.article.headline.id);
        let opened = Request::Opened(loaded.article.headline.clone());
        self.open = Some(OpenArticle::new(loaded, self.searched.clone()));
        Action::from(self.go_to(at, context)).and(opened)
    }

    /// Starts loading a version of the open article, or with `None` the version that is usually
    /// shown.
    pub fn show_version(&self, number: Option<u32>, context: Context<'_>) -> Task<Message> {
        let Some(id) = self.wanted else { return Task::none() };
        let at = self.start().unwrap_or_default();
        context.run(
            async move |engine| {
                if let Some(number) = number {
                    // The version is still shown when the profile cannot be written to.
                    engine.articles().pin_version(id, number).await.ok();
                }
                engine.articles().open_version(id, number).await.map(Arc::new)
            },
            move |loaded| Message::Loaded(id, at, loaded),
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

    pub fn update(&mut self, message: Message, context: Context<'_>) -> Action<Message> {
        if let Message::FullTextFetched(id, _) = &message {
            self.fetching_full_text.take_if(|fetching| fetching == id);
        }
        match (message, &mut self.open) {
            (Message::Asked(command), _) => Request::Perform(command).into(),
            (
                Message::Loaded(id, ..) | Message::FullTextFetched(id, _) | Message::Leapt(id, _),
                _,
            ) if self.wanted != Some(id) => Action::none(),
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
                self.show(id, self.start().unwrap_or_default(), context).into()
            }
            (Message::FullTextFetched(_, Err(error)), _) => Request::Fail(error).into(),
            (_, None) => Action::none(),
            (Message::Scrolled(scroll), _) => self.take_scroll(scroll),
            (Message::NearEnd, Some(open)) => open.lay_out_past(open.length, context).into(),
            (Message::DraggedPastEnd, Some(open)) => {
                open.lay_out_past(open.length + BLOCKS_PER_DRAG, context).into()
            }
            (Message::Leapt(_, from), _) => Request::Jumped(from).into(),
            (Message::Footnote(message), Some(open)) => open.update_footnote(message, context),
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
            (Message::Highlights(message), Some(open)) => open.update_highlights(message, context),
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

    pub fn set_playing_episode(&mut self, url: Option<Url>) {
        if let Some(open) = &mut self.open {
            open.body_state.playing_episode = url;
        }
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
    fn new(loaded: LoadedArticle, finder: MatchFinder) -> Self {
        let highlights = loaded.highlights.clone();
        Self {
            length: body::part_end(&loaded.blocks, 0, &BodyState::default()),
            loaded,
            scroll: scrolling::ScrollState::starting_at(None),
            place: place::PlaceTracker::default(),
            footnote_marks: OnceCell::new(),
            footnote: None,
            body_state: BodyState { finder, highlights, ..BodyState::default() },
            loader: pictures::PictureLoader::default(),
            find_bar: None,
            highlights_reload: None,
            last_selection: None,
        }
    }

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
            Body::Selected(range) => {
                self.take_selection(range);
                Action::none()
            }
            Body::EditNote(id) => self.edit_note(id),
            Body::Link(url) => Request::Perform(Command::OpenLink(url)).into(),
            Body::Play(url) => Request::Perform(Command::PlayFile(url)).into(),
            Body::Moment(seconds) => Request::Perform(Command::PlayFrom(seconds)).into(),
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
                Request::TextMenu {
                    at: Point::new(x, y - self.scroll.offset),
                    selected,
                    words,
                    link,
                }
                .into()
            }
            Body::Anchor(block) => self.follow_anchor(block, context),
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

    fn lay_out_past(&mut self, block: usize, context: Context<'_>) -> Task<Message> {
        let end = body::part_end(&self.loaded.blocks, block, &self.body_state);
        if end <= self.length {
            return Task::none();
        }
        self.length = end;
        self.load_pictures(context)
    }
}
