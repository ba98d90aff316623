//! Selecting several articles without opening them.

use std::{
    collections::HashSet,
    time::{Duration, Instant},
};

use iced::{
    Alignment, Element, Task, padding,
    widget::{container, row},
};

use super::{List, Message};
use crate::{
    gui::{
        commands::Command,
        screen::{Action, Context, Request},
        widgets::{self, Icon},
    },
    i18n::t,
    model::{ArticleId, Headline},
};

const DOUBLE_CLICK: Duration = Duration::from_millis(400);

impl List {
    pub fn picked_count(&self) -> usize {
        self.picked.len()
    }

    /// In the list's order.
    pub fn picked(&self) -> Vec<&Headline> {
        let picked: HashSet<_> = self.picked.iter().collect();
        let in_order = self.order.iter().map(|index| &self.headlines[*index]);
        in_order.filter(|headline| picked.contains(&headline.id)).collect()
    }

    /// Whether there was anything to let go of.
    pub fn unpick(&mut self) -> bool {
        let had_any = !std::mem::take(&mut self.picked).is_empty();
        if had_any {
            self.selected = self.opened.or(self.selected);
        }
        had_any
    }

    /// Until when a second click on the same spot makes a double click, and what it then says.
    pub fn awaited_click(&self) -> Option<(Instant, Message)> {
        self.last_click.map(|(id, at)| (at + DOUBLE_CLICK, Message::Clicked(id)))
    }

    pub(super) fn click(&mut self, id: ArticleId, context: Context<'_>) -> Action<Message> {
        let earlier = self.last_click.take();
        if context.modifiers.shift() {
            self.pick_up_to(id);
        } else if context.modifiers.command() {
            self.move_to(id);
            self.toggle_picked();
        } else if earlier.is_some_and(|(same, at)| same == id && at.elapsed() < DOUBLE_CLICK)
            && self.opened == Some(id)
        {
            return Request::Perform(Command::OpenInBrowser).into();
        } else {
            self.last_click = Some((id, Instant::now()));
            return self.read(id, context);
        }
        Action::none()
    }

    /// The open article stays selected, as in a file manager.
    fn move_to(&mut self, id: ArticleId) {
        if self.picked.is_empty() {
            let open = self.opened.filter(|open| {
                self.selected == Some(*open) && *open != id && self.is_listed(*open)
            });
            self.picked.extend(open);
        }
        self.selected = Some(id);
    }

    pub fn toggle_picked(&mut self) {
        self.selected =
            self.selected.or_else(|| self.in_sight().next().map(|headline| headline.id));
        let Some(id) = self.selected.filter(|id| self.is_listed(*id)) else { return };
        match self.picked.iter().position(|picked| *picked == id) {
            Some(at) => drop(self.picked.remove(at)),
            None => self.picked.push(id),
        }
    }

    /// Those in closed folds are not among them.
    fn pick_up_to(&mut self, end: ArticleId) {
        let mut ids: Vec<_> = self.articles_in(&self.items).map(|headline| headline.id).collect();
        let start = self
            .picked
            .first()
            .copied()
            .or(self.selected)
            .filter(|id| ids.contains(id))
            .unwrap_or(end);
        if ids.iter().position(|id| *id == start) > ids.iter().position(|id| *id == end) {
            ids.reverse();
        }
        let between = ids.into_iter().skip_while(|id| *id != start).take_while(|id| *id != end);
        (self.picked, self.selected) = (between.chain([end]).collect(), Some(end));
    }

    /// Every article that has been loaded, those in closed folds too.
    pub fn pick_all(&mut self) {
        self.picked = self.order.iter().map(|index| self.headlines[*index].id).collect();
    }

    /// Goes to the next row without opening it. With `extend`, the range grows to it.
    pub fn pass(&mut self, forwards: bool, extend: bool, context: Context<'_>) -> Task<Message> {
        match self.neighbour(forwards) {
            Some(id) if extend => self.pick_up_to(id),
            Some(id) => self.move_to(id),
            None => {}
        }
        self.reveal_selected();
        self.load_ahead(context)
    }

    /// Under the rows, so that none of them moves when it appears.
    pub(super) fn picked_bar<'a>(&self, context: Context<'a>) -> Option<Element<'a, Message>> {
        let tool =
            |symbol, command: Command| command.button(symbol, context.overview, Message::Asked);
        (!self.picked.is_empty()).then(|| {
            let bar = row![
                widgets::line(t!("picked", count = self.picked.len())).size(13.0),
                tool(Icon::CircleDot, Command::ToggleRead),
                tool(Icon::Star, Command::ToggleStar),
                tool(Icon::Tag, Command::EditTags),
                tool(Icon::Copy, Command::CopyArticle),
                tool(Icon::X, Command::Unpick),
            ];
            container(bar.align_y(Alignment::Center))
                .padding(padding::all(4).left(14))
                .style(widgets::ground(|c| c.tint))
                .into()
        })
    }
}
