//! This module opens a footnote beside its mark, and draws it.

use iced::{
    Alignment, Element, Fill, Point, Task,
    advanced::widget::operate,
    padding,
    widget::{column, container, row},
};

use super::{
    Message, OpenArticle, Reader, SCROLLABLE,
    scrolling::{ScrollState, Scroller},
};
use crate::{
    gui::{
        body::{self, AnchorLinkFinder, BodyState, BodyStyle, DrawnLink},
        commands::Command,
        layout::Pane,
        movement::Direction,
        screen::{Action, Context, Request},
        widgets::{self, ButtonKind, Icon},
    },
    i18n::t,
    model::Block,
    parse::page::{self, AnchorLink, Footnote, FootnoteMark},
};

/// A note's text is this fraction of the size of the article's.
const TEXT_SCALE: f32 = 0.92;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum FootnoteCommand {
    /// Opens the note of the next or previous mark in sight.
    Step(Direction),
    /// Goes to where the open note stands in the article.
    Visit,
    Close,
}

#[derive(Debug, Clone)]
pub enum FootnoteMessage {
    Asked(FootnoteCommand),
    /// The user has followed a link to this block, and the article's links are drawn like this.
    Followed(usize, Vec<DrawnLink>),
    Stepped(Direction, Vec<DrawnLink>),
    Body(body::Message),
}

pub struct OpenFootnote {
    /// The note is drawn beside this link.
    pub beside: AnchorLink,
    mark: FootnoteMark,
    pub text: Footnote,
    pub body_state: BodyState,
    pub scroll: ScrollState,
}

impl Reader {
    pub fn has_open_footnote(&self) -> bool {
        self.open_if_wanted().is_some_and(|open| open.footnote.is_some())
    }

    pub fn has_footnotes(&self) -> bool {
        self.open_if_wanted().is_some_and(|open| !open.marks().is_empty())
    }
}

impl OpenArticle {
    fn marks(&self) -> &[FootnoteMark] {
        self.footnote_marks.get_or_init(|| page::footnote_marks(&self.loaded.blocks))
    }

    /// Follows a link within the article, which opens a note or else jumps.
    pub(super) fn follow_anchor(&mut self, target: usize, context: Context<'_>) -> Action<Message> {
        if self.marks().iter().all(|mark| mark.link.target != target) {
            return self.jump_to(target, context);
        }
        find_links(move |links| FootnoteMessage::Followed(target, links)).into()
    }

    pub(super) fn update_footnote(
        &mut self,
        message: FootnoteMessage,
        context: Context<'_>,
    ) -> Action<Message> {
        let beside = self.footnote.as_ref().map(|footnote| footnote.beside);
        match message {
            FootnoteMessage::Asked(FootnoteCommand::Step(direction)) => {
                find_links(move |links| FootnoteMessage::Stepped(direction, links)).into()
            }
            FootnoteMessage::Asked(FootnoteCommand::Visit) => match self.footnote.take() {
                Some(footnote) => self.jump_to(footnote.mark.link.target, context),
                None => Action::none(),
            },
            FootnoteMessage::Asked(FootnoteCommand::Close) => {
                self.footnote = None;
                Action::none()
            }
            FootnoteMessage::Followed(target, links) => {
                // A screen reader follows a link without pointing at it.
                let links = links.iter().filter(|drawn| drawn.link.target == target);
                let followed =
                    links.filter(|drawn| drawn.is_in_sight).min_by_key(|drawn| !drawn.is_hovered);
                match followed.map(|drawn| (drawn.link, self.mark_at(drawn.link))) {
                    Some((link, _)) if Some(link) == beside => self
                        .update_footnote(FootnoteMessage::Asked(FootnoteCommand::Close), context),
                    Some((link, Some(mark))) => self.open_footnote(mark, link, context),
                    _ => self.jump_to(target, context),
                }
            }
            FootnoteMessage::Stepped(direction, links) => {
                let in_sight = links.iter().filter(|drawn| drawn.is_in_sight);
                let mut marks: Vec<_> =
                    in_sight.filter_map(|drawn| self.mark_at(drawn.link)).collect();
                if direction == Direction::Backwards {
                    marks.reverse();
                }
                let current = marks.iter().position(|mark| Some(mark.link) == beside);
                match marks.get(current.map_or(0, |at| (at + 1) % marks.len())) {
                    Some(mark) => self.open_footnote(mark.clone(), mark.link, context),
                    None => Request::Tell(t!("footnote-none-in-sight")).into(),
                }
            }
            FootnoteMessage::Body(message) => self.update_footnote_body(message, context),
        }
    }

    fn mark_at(&self, link: AnchorLink) -> Option<FootnoteMark> {
        self.marks().iter().find(|mark| mark.link == link).cloned()
    }

    fn open_footnote(
        &mut self,
        mark: FootnoteMark,
        beside: AnchorLink,
        context: Context<'_>,
    ) -> Action<Message> {
        let Some(text) = page::footnote(&self.loaded.blocks, self.marks(), &mark) else {
            return self.jump_to(mark.link.target, context);
        };
        let scroll = ScrollState::starting_at(None);
        self.footnote =
            Some(OpenFootnote { beside, mark, text, body_state: BodyState::default(), scroll });
        // The arrow keys must scroll a long note, and not open another article.
        Action::from(self.load_pictures(context))
            .and(Request::Perform(Command::Focus(Pane::Reader)))
    }

    fn update_footnote_body(
        &mut self,
        message: body::Message,
        context: Context<'_>,
    ) -> Action<Message> {
        use body::Message as Body;
        let Some(footnote) = &mut self.footnote else { return Action::none() };
        let origin = |block: usize| footnote.text.origins.get(block).copied().unwrap_or(block);
        match message {
            Body::Near(near) => footnote.body_state.near = near,
            Body::Hovered(link) => footnote.body_state.hovered = link,
            Body::Selected(range) => self.take_selection_in_footnote(range),
            Body::Toggle(details) => footnote.body_state.toggle(details),
            Body::View(block) => {
                let view = Body::View(origin(block));
                return self.update_body(view, context);
            }
            Body::Copy(block) => {
                let copy = Body::Copy(origin(block));
                return self.update_body(copy, context);
            }
            Body::Menu { x, y, selected, words, .. } => {
                let at = Point::new(x, y - footnote.scroll.offset);
                let link = footnote.body_state.hovered.clone();
                return Request::TextMenu { at, selected, words, link }.into();
            }
            Body::Anchor(target) => {
                let beside = footnote.beside;
                let origins = footnote.text.origins.clone();
                let inner = self
                    .marks()
                    .iter()
                    .find(|mark| mark.link.target == target && origins.contains(&mark.link.block));
                return match inner.cloned() {
                    Some(mark) => self.open_footnote(mark, beside, context),
                    None => self.jump_to(target, context),
                };
            }
            other => return self.update_body(other, context),
        }
        Action::none()
    }

    /// Gives the open note those of the article's pictures that it shows.
    pub(super) fn share_pictures_with_footnote(&mut self) {
        let Some(footnote) = &mut self.footnote else { return };
        for url in footnote.text.blocks.iter().filter_map(Block::picture) {
            if let Some(picture) = self.body_state.pictures.get(url) {
                footnote.body_state.pictures.insert(url.clone(), picture.clone());
            }
        }
    }
}

fn find_links(found: impl Fn(Vec<DrawnLink>) -> FootnoteMessage + Send + 'static) -> Task<Message> {
    operate(AnchorLinkFinder::new(SCROLLABLE)).map(move |links| Message::Footnote(found(links)))
}

impl OpenFootnote {
    pub(super) fn view<'a>(
        &'a self,
        body_style: BodyStyle,
        context: Context<'_>,
    ) -> Element<'a, Message> {
        let body_style = BodyStyle { size: (body_style.size * TEXT_SCALE).round(), ..body_style };
        let tool = |symbol, command, key: String| {
            let tip = format!("{}  ·  {key}", Command::Footnote(command).label(context.overview));
            let message = Message::Footnote(FootnoteMessage::Asked(command));
            widgets::icon_button(ButtonKind::Quiet, symbol, tip, message)
        };
        let name = t!("footnote-name", label = self.mark.label.as_str());
        let head = row![
            widgets::small(name).width(Fill),
            tool(Icon::CornerRightDown, FootnoteCommand::Visit, t!("footnote-visit-key")),
            tool(Icon::X, FootnoteCommand::Close, t!("key-escape")),
        ];
        let head = head.align_y(Alignment::Center).padding(padding::left(16).right(4).top(4));
        let text = body::view(&self.text.blocks, &self.body_state, body_style)
            .map(|message| Message::Footnote(FootnoteMessage::Body(message)));
        let text = widgets::scrolling(container(text).padding(padding::horizontal(16)));
        let footnote = column![head, Scroller::new(text, &self.scroll, body_style)];
        widgets::announced(
            container(footnote).padding(padding::bottom(12)).style(super::popover::style),
        )
    }
}
