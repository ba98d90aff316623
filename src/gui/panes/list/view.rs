//! This module puts the list together: its header, its rows, and what it says when it is empty.

use iced::{
    Alignment, Element, padding,
    widget::{column, container, row, sensor, space},
};

use super::{Item, List, Message, headings::fold_row, search::SearchScope};
use crate::{
    gui::{
        commands::{Command, Switch},
        panes::icons::Icons,
        screen::{Context, DialogKind},
        source::Source,
        widgets::{self, ButtonKind, Icon},
    },
    i18n::{schedule, t},
    model::ListStyle,
};

/// The window gives the list these facts about the rest of the window, for drawing.
#[derive(Clone, Copy)]
pub struct ListViewOptions<'a> {
    pub has_focus: bool,
    /// This is false in a narrow window, where the list then needs a button that leads back.
    pub has_sidebar: bool,
    pub icons: &'a Icons,
}

impl List {
    pub fn view<'a>(
        &'a self,
        options: ListViewOptions<'a>,
        context: Context<'a>,
    ) -> Element<'a, Message> {
        let items = self.rows.items();
        let item = |at: usize| match items[at] {
            Item::Heading(heading) => self.heading(heading, options, context),
            Item::Article(row) => {
                let rest =
                    if let Some(Item::More(rest)) = items.get(at + 1) { Some(*rest) } else { None };
                self.article(row, rest, options, context)
            }
            Item::Cards { first, end } => {
                self.cards(&self.rows.headlines()[first..end], options, context)
            }
            Item::More(_) if self.style == ListStyle::Dense => space().into(),
            Item::More(rest) => fold_row(rest),
        };
        let rows = if self.rows.items().is_empty() && self.loader.shown_query().is_some() {
            self.empty(context)
        } else {
            widgets::rows(
                self.rows.scroll,
                self.rows.items().len(),
                |at| self.rows.top_of(at),
                item,
                Message::Scrolled,
            )
        };
        let rows = sensor(rows).on_show(Message::Resized).on_resize(Message::Resized);
        column![self.header(options, context), rows, self.picked_bar(context)].into()
    }

    fn empty<'a>(&self, context: Context<'a>) -> Element<'a, Message> {
        let offer = |words, message| vec![widgets::text_button(ButtonKind::Plain, words, message)];
        let ask =
            |command: Command| offer(command.label(context.overview), Message::Asked(command));
        let feed = match &self.source {
            Source::Feeds(feeds) if feeds.len() == 1 => context.overview.feed(feeds[0]),
            _ => None,
        };
        let hides_read = self.loader.shown_query().is_some_and(|query| query.unread);
        let (symbol, what, why, actions) = match (&self.source, feed) {
            _ if self.search.results.unsearched > 0 => {
                let left = t!("search-unsearched", count = self.search.results.unsearched);
                (Icon::Search, t!("empty-still-searching"), left, Vec::new())
            }
            _ if self.search.is_active()
                && self.search.scope == SearchScope::Here
                && self.source != Source::All =>
            {
                let widen =
                    offer(t!("empty-search-widen"), Message::Scoped(SearchScope::Everywhere));
                (
                    Icon::Search,
                    t!("empty-search"),
                    t!("empty-search-here", source = self.source.name(context.overview)),
                    widen,
                )
            }
            _ if self.search.is_active() => {
                (Icon::Search, t!("empty-search"), t!("empty-search-why"), Vec::new())
            }
            (Source::Search(_), _) => {
                (Icon::Search, t!("empty-search"), t!("empty-search-why"), Vec::new())
            }
            (Source::Starred, _) => {
                (Icon::Star, t!("empty-starred"), t!("empty-starred-why"), Vec::new())
            }
            (Source::Recent, _) => {
                (Icon::History, t!("empty-recent"), t!("empty-recent-why"), Vec::new())
            }
            (Source::Hidden, _) => {
                (Icon::EyeOff, t!("empty-hidden"), t!("empty-hidden-why"), Vec::new())
            }
            (Source::Unread, _) => (
                Icon::CheckCheck,
                t!("empty-unread"),
                t!("empty-unread-why"),
                ask(Command::Go(Source::Schedule)),
            ),
            (_, Some(status)) if !hides_read || status.feed.polling.last_success.is_none() => {
                let why = ask(Command::Open(DialogKind::Why(status.feed.id)));
                (
                    Icon::Clock,
                    t!("empty-feed"),
                    schedule::answer(&status.decision, context.now),
                    why,
                )
            }
            _ if hides_read && context.overview.settings.hide_read => (
                Icon::CheckCheck,
                t!("empty-unread"),
                t!("empty-read-hidden"),
                ask(Command::Switch(Switch::HideRead)),
            ),
            _ if hides_read => {
                (Icon::CheckCheck, t!("empty-unread"), t!("empty-unread-why"), Vec::new())
            }
            (Source::Today, _) => (
                Icon::Sun,
                t!("empty-today"),
                t!("empty-today-why"),
                ask(Command::Go(Source::Schedule)),
            ),
            _ => (
                Icon::Clock,
                t!("empty-feed"),
                t!("empty-feeds-why"),
                ask(Command::Go(Source::Schedule)),
            ),
        };
        widgets::empty(symbol, what, why, actions)
    }

    /// Draws the bar of commands for picked articles. It lies under the rows, so that none of them
    /// moves when it appears.
    fn picked_bar<'a>(&self, context: Context<'a>) -> Option<Element<'a, Message>> {
        let tool =
            |symbol, command: Command| command.button(symbol, context.overview, Message::Asked);
        self.selection.is_picking().then(|| {
            let picked = self.picked();
            let mark = Command::toggling_read(&picked);
            let envelope = if mark == Command::MarkRead { Icon::MailOpen } else { Icon::Mail };
            let bar = row![
                widgets::line(t!("picked", count = self.picked_count())).size(13.0),
                tool(envelope, mark),
                tool(Icon::Star, Command::toggling_star(&picked)),
                tool(Icon::Tag, Command::EditTags),
                tool(Icon::Copy, Command::CopyArticle),
                tool(Icon::X, Command::Unpick),
            ];
            container(bar.align_y(Alignment::Center))
                .padding(padding::all(4).left(14))
                .style(widgets::background(|c| c.tint))
                .into()
        })
    }
}
