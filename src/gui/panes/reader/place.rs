//! This module keeps the user's place in the open article, moves it for keys and links, and
//! remembers it for the next time that the article opens.

use std::collections::VecDeque;

use iced::Task;

use super::{Distance, Message, OpenArticle, Reader, scrolling::ScrollState, view::BOTTOM_MARGIN};
use crate::{
    engine::LoadedArticle,
    gui::{
        body::{self, Position},
        commands::Command,
        screen::{Action, Context, Request},
    },
    model::{ArticleId, ReadingPlace, TextPoint},
    parse::{locate_place, quote_at},
};

/// This many pixels are left above the target of a link, so that it is not pressed against the edge.
const HEADROOM: f32 = 24.0;
/// An article that was scrolled by fewer pixels than this opens at its top again.
const HARDLY_SCROLLED: f32 = 400.0;
/// This many places stay in memory after they are stored.
const RECENT_PLACES: usize = 100;
/// `End` lays out at most this many more blocks, because a whole book would freeze the window.
const BLOCKS_TO_END: usize = 1000;

/// A start says where an article opens.
#[derive(Debug, Clone, Default, PartialEq)]
pub enum Start {
    /// The article opens where it was left, or at its top if it was hardly begun or was finished.
    #[default]
    WhereLeft,
    Top,
    At(ReadingPlace),
}

/// A tracker follows where the user is in the open article.
#[derive(Default)]
pub struct PlaceTracker {
    /// The user is here, or at the top if this is `None`. Only the user moves it, so it outlasts a
    /// text that lacks it.
    current: Option<ReadingPlace>,
    arrival: Arrival,
    /// The text lacks the kept place, as a twin's summary does, so scrolling it forgets nothing.
    is_elsewhere: bool,
    /// The find bar was opened here, and has not moved the view yet.
    pub before_finding: Option<Start>,
}

impl PlaceTracker {
    pub fn is_resumed(&self) -> bool {
        self.arrival == Arrival::Resumed
    }
}

/// An arrival says how the view came to its place.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Arrival {
    /// The article has opened where it was left, and has not been scrolled since.
    #[default]
    Resumed,
    Scrolled,
    /// A link or the history has moved the view, which counts as the user's own scrolling.
    Jumped,
}

/// These places outrank the stored ones, since an article may have been loaded before its place
/// was stored.
#[derive(Default)]
pub struct RecentPlaces(VecDeque<RecentPlace>);

struct RecentPlace {
    article: ArticleId,
    place: Option<ReadingPlace>,
    is_stored: bool,
}

impl RecentPlaces {
    fn of(&self, loaded: &LoadedArticle) -> Option<ReadingPlace> {
        let headline = &loaded.article.headline;
        let is_twin = |id| headline.twins.iter().any(|(twin, _)| *twin == id);
        let recent =
            self.0.iter().find(|recent| recent.article == headline.id || is_twin(recent.article));
        recent.map_or(&loaded.place, |recent| &recent.place).clone()
    }

    fn note(&mut self, loaded: &LoadedArticle, place: Option<ReadingPlace>) {
        if self.of(loaded) != place {
            let article = loaded.article.headline.id;
            self.0.retain(|recent| recent.article != article);
            self.0.truncate(RECENT_PLACES);
            self.0.push_front(RecentPlace { article, place, is_stored: false });
        }
    }
}

impl Reader {
    /// Returns the start that would show the wanted article as it is now, once it has been loaded.
    pub fn start(&self) -> Option<Start> {
        self.open_if_wanted().map(OpenArticle::start)
    }

    /// Moves the open article to a start.
    pub fn go_to(&mut self, start: Start, context: Context<'_>) -> Task<Message> {
        let Some(open) = &mut self.open else { return Task::none() };
        open.place.arrival =
            if start == Start::WhereLeft { Arrival::Resumed } else { Arrival::Jumped };
        open.go_to(match start {
            Start::WhereLeft => self.recent_places.of(&open.loaded),
            Start::Top => None,
            Start::At(place) => Some(place),
        });
        if open.place.current.is_none() {
            self.recent_places.note(&open.loaded, None);
        }
        open.load_pictures(context)
    }

    /// Stores the places that have changed. A failure is ignored, as it is for the layout.
    pub fn store_places<M: Send + 'static>(&mut self, context: Context<'_>) -> Task<M> {
        let mut places = Vec::new();
        for recent in self.recent_places.0.iter_mut().rev().filter(|recent| !recent.is_stored) {
            recent.is_stored = true;
            places.push((recent.article, recent.place.clone()));
        }
        if places.is_empty() {
            return Task::none();
        }
        let seen = context.overview.restore_token;
        context
            .run(async move |engine| engine.articles().set_places(places, seen).await, drop)
            .discard()
    }

    pub fn forget_recent_places(&mut self) {
        self.recent_places = RecentPlaces::default();
    }

    /// Scrolls the open footnote as far as it goes, and otherwise the article.
    pub fn scroll<M: Send + 'static>(&self, distance: Distance) -> Task<M> {
        self.glide(distance).discard()
    }

    /// Scrolls by a page, or goes to the next unread article if this one is already at its end.
    pub fn read_on(&self) -> Task<Message> {
        // The article's bottom margin is not worth a key press of its own.
        let next =
            |pixels| (pixels <= BOTTOM_MARGIN).then_some(Message::Asked(Command::NextUnread));
        self.glide(Distance::Pages(1.0)).map(next).and_then(Task::done)
    }

    fn glide(&self, distance: Distance) -> Task<f32> {
        let Some(open) = &self.open else { return Task::done(0.0) };
        let Some(footnote) = &open.footnote else { return open.scroll.glide(distance) };
        let article = open.scroll.clone();
        footnote.scroll.glide(distance).then(move |pixels| {
            if pixels < 1.0 { article.glide(distance) } else { Task::done(f32::INFINITY) }
        })
    }

    pub fn scroll_to_top(&mut self, context: Context<'_>) -> Task<Message> {
        self.open.as_mut().map_or_else(Task::none, |open| open.leap(f32::MIN, context))
    }

    pub fn scroll_to_end(&mut self, context: Context<'_>) -> Task<Message> {
        let Some(open) = &mut self.open else { return Task::none() };
        let last = open.loaded.blocks.len().saturating_sub(1).min(open.length + BLOCKS_TO_END);
        Task::batch([open.lay_out_past(last, context), open.leap(f32::MAX, context)])
    }

    /// Takes a report from the view of the article or of its footnote.
    pub(super) fn take_scroll(&mut self, scroll: ScrollState) -> Action<Message> {
        let Some(open) = &mut self.open else { return Action::none() };
        if scroll.id != open.scroll.id {
            if let Some(footnote) =
                open.footnote.as_mut().filter(|footnote| footnote.scroll.id == scroll.id)
            {
                footnote.scroll = scroll;
            }
            return Action::none();
        }
        let has_moved = scroll.position != open.scroll.position;
        open.scroll = scroll;
        if has_moved {
            open.place.current = open.scroll.position.map(|position| open.place_of(position));
            if open.place.is_resumed() {
                open.place.arrival = Arrival::Scrolled;
            }
        }
        let is_at_end =
            open.length == open.loaded.blocks.len() && open.scroll.remaining <= BOTTOM_MARGIN;
        // An article keeps its stored place if it has only been opened, perhaps in a window that is
        // too large to show that place. Nor has a jump to its last footnote finished it.
        if has_moved || open.place.arrival == Arrival::Jumped && !is_at_end {
            let is_worth_keeping = open.scroll.offset >= HARDLY_SCROLLED && !is_at_end;
            open.place.is_elsewhere &= !is_worth_keeping;
            if !open.place.is_elsewhere {
                self.recent_places
                    .note(&open.loaded, open.place.current.clone().filter(|_| is_worth_keeping));
            }
        }
        match open.place.before_finding.take_if(|_| has_moved) {
            Some(from) => Request::Jumped(from).into(),
            None => Action::none(),
        }
    }
}

impl OpenArticle {
    pub(super) fn start(&self) -> Start {
        self.place.current.clone().map_or(Start::Top, Start::At)
    }

    fn place_of(&self, position: Position) -> ReadingPlace {
        let point = position.point(&self.loaded.blocks);
        let quote = quote_at(&self.loaded.blocks, point);
        ReadingPlace { quote, point, room_above: position.room_above }
    }

    /// Lays the article out as far as the place, and shows it from there in the next frame.
    fn go_to(&mut self, place: Option<ReadingPlace>) {
        let blocks = &self.loaded.blocks;
        let position = place.as_ref().and_then(|place| {
            Some(Position::of_point(blocks, locate_place(blocks, place)?, place.room_above))
        });
        if let Some(Position { block, .. }) = position {
            self.disclose(block);
            let end = body::part_end(&self.loaded.blocks, block, &self.body_state);
            self.length = self.length.max(end);
        }
        self.scroll = ScrollState::starting_at(position);
        self.place.is_elsewhere |= place.is_some() && position.is_none();
        self.place.current = place;
        self.place.before_finding = None;
        self.footnote = None;
    }

    /// Brings a block to the top, in a way that Back can undo.
    pub(super) fn jump_to(&mut self, block: usize, context: Context<'_>) -> Action<Message> {
        let from = self.start();
        let point = TextPoint { block, byte: 0 };
        let quote = quote_at(&self.loaded.blocks, point);
        self.go_to(Some(ReadingPlace { quote, point, room_above: HEADROOM }));
        self.place.arrival = Arrival::Jumped;
        Action::from(self.load_pictures(context)).and(Request::Jumped(from))
    }

    /// Glides to one end of the article. Back can undo that if it is more than a screen away.
    fn leap(&mut self, pixels: f32, context: Context<'_>) -> Task<Message> {
        self.footnote = None;
        self.place.before_finding = None;
        let article = self.loaded.article.headline.id;
        let from = self.start();
        let screen = context.size.height;
        let leapt = move |pixels| (pixels > screen).then(|| Message::Leapt(article, from.clone()));
        self.scroll.glide(Distance::Pixels(pixels)).map(leapt).and_then(Task::done)
    }
}
