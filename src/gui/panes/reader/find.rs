//! This module is the bar that finds words within the open article.

use iced::{
    Alignment, Element, Task, padding,
    widget::{Id, operation, row},
};

use super::{Message, OpenArticle, Reader, SCROLLABLE};
use crate::{
    gui::{
        body,
        commands::Command,
        screen::Context,
        widgets::{self, ButtonKind, Icon},
    },
    i18n::t,
    model::MatchFinder,
};

const FIELD: Id = Id::new("find");

#[derive(Debug, Clone, PartialEq)]
pub enum Find {
    Open,
    Typed(String),
    Next,
    Previous,
    Close,
}

/// This is the find bar's state. With nothing typed, the bar steps through the matches of the
/// list's search.
#[derive(Default)]
pub struct FindBar {
    typed: String,
    /// This holds the index of the block of each match.
    matches: Vec<usize>,
}

impl Reader {
    pub fn is_finding(&self) -> bool {
        self.open.as_ref().is_some_and(|open| open.find_bar.is_some())
    }

    /// Highlights what the list's search looks for, in this article and in those opened later.
    pub fn follow_search(&mut self, finder: &MatchFinder) {
        if self.searched != *finder {
            self.searched = finder.clone();
            if let Some(open) = self.open.as_mut().filter(|open| open.find_bar.is_none()) {
                open.body_state.finder = finder.clone();
            }
        }
    }
}

impl OpenArticle {
    pub(super) fn find(
        &mut self,
        find: Find,
        searched: &MatchFinder,
        context: Context<'_>,
    ) -> Task<Message> {
        let count = self.find_bar.as_ref().map(|bar| bar.matches.len());
        if count.is_none() {
            self.place.before_finding = Some(self.start());
        }
        match (find, count, self.body_state.current_match) {
            (Find::Close, ..) => {
                self.find_bar = None;
                self.place.before_finding = None;
                self.body_state.current_match = None;
                self.body_state.finder = searched.clone();
                return widgets::unfocus();
            }
            (Find::Typed(typed), ..) => self.look_for(typed, searched),
            (_, None, _) => {
                self.look_for(String::new(), searched);
                return Task::batch([operation::focus(FIELD), self.show_match(context)]);
            }
            (Find::Open, ..) => return operation::focus(FIELD).chain(operation::select_all(FIELD)),
            (find, Some(count), at) => {
                let step = if find == Find::Next { 1 } else { count.saturating_sub(1) };
                self.body_state.current_match = at.map(|at| (at + step) % count);
            }
        }
        self.show_match(context)
    }

    fn look_for(&mut self, typed: String, searched: &MatchFinder) {
        self.body_state.finder =
            if typed.trim().is_empty() { searched.clone() } else { MatchFinder::literal(&typed) };
        let matches = body::matches(&self.loaded.blocks, &self.body_state.finder);
        for block in &matches {
            self.disclose(*block);
        }
        self.body_state.current_match = matches.first().map(|_| 0);
        self.find_bar = Some(FindBar { typed, matches });
    }

    fn show_match(&mut self, context: Context<'_>) -> Task<Message> {
        let Some((bar, at)) = self.find_bar.as_ref().zip(self.body_state.current_match) else {
            return Task::none();
        };
        let block = bar.matches[at];
        Task::batch([
            self.lay_out_past(block, context),
            body::reveal(SCROLLABLE, body::RevealTarget::CurrentMatch),
        ])
    }

    pub(super) fn find_bar<'a>(&'a self, context: Context<'a>) -> Option<Element<'a, Message>> {
        let bar = self.find_bar.as_ref()?;
        let tool = |symbol, find: Find| {
            let tip = Command::Find(find.clone()).tip(context.overview);
            widgets::icon_button(ButtonKind::Quiet, symbol, tip, Message::Find(find))
        };
        let field = widgets::input(&t!("command-find"), &bar.typed, |typed| {
            Message::Find(Find::Typed(typed))
        });
        let step = if context.modifiers.shift() { Find::Previous } else { Find::Next };
        let place = match self.body_state.current_match {
            Some(at) => t!("find-place", number = at + 1, count = bar.matches.len()),
            None if self.body_state.finder.is_empty() => String::new(),
            None => t!("find-nothing"),
        };
        let bar = row![
            field.id(FIELD).on_submit(Message::Find(step)),
            widgets::small(place).width(76).center(),
            tool(Icon::ChevronUp, Find::Previous),
            tool(Icon::ChevronDown, Find::Next),
            tool(Icon::X, Find::Close),
        ];
        Some(
            bar.spacing(2)
                .padding(padding::left(14).right(8).bottom(6))
                .align_y(Alignment::Center)
                .into(),
        )
    }
}
