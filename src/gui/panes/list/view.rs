//! This module draws the list: its toolbar, its rows, and what it says when it is empty.

use chrono::NaiveTime;
use iced::{
    Alignment, Element, Fill, Size, border, padding,
    widget::{self, button, column, container, mouse_area, row, sensor, space, stack},
};

use super::{Fold, Item, List, Message, SEARCH_FIELD, search::SearchScope};
use crate::{
    gui::{
        commands::{Command, Switch},
        layout::Pane,
        panes::{icons::Icons, spoken},
        screen::{Context, DialogKind},
        source::Source,
        theme::{self, Colors},
        widgets::{self, ButtonKind, Icon},
    },
    i18n::{format, schedule, t},
    model::Headline,
};

/// A column of this width, left of a row's text, holds the unread dot and the star.
const GUTTER: f32 = 22.0;

pub const THUMBNAIL: Size = Size::new(74.0, 74.0);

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
        let tool =
            |symbol, command: Command| command.button(symbol, context.overview, Message::Asked);
        let hint = t!("search-placeholder");
        let search = widgets::input(&hint, self.search.text(), Message::Typed)
            .id(SEARCH_FIELD)
            .on_submit(Message::Asked(Command::Next));
        let tools = row![
            container(
                (!options.has_sidebar)
                    .then(|| tool(Icon::ChevronLeft, Command::Focus(Pane::Sidebar)))
            ),
            container(search).padding([0, 4]),
            tool(Icon::ListFilter, Command::ListMenu),
            tool(Icon::CheckCheck, Command::MarkAllRead),
        ];
        let item = |at: usize| match self.rows.items()[at] {
            Item::Day(time) => container(widgets::heading(&format::day_heading(time, context.now)))
                .padding(padding::left(GUTTER + 6.0).bottom(4))
                .align_bottom(Fill)
                .into(),
            Item::Article { index, is_inner } => {
                self.article(&self.rows.headlines()[index], is_inner, options, context)
            }
            Item::Cards { first, end, .. } => {
                self.cards(&self.rows.headlines()[first..end], options, context)
            }
            Item::More { fold, count, unread, is_open } => more(fold, count, unread, is_open),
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
        let arrived = (self.loader.arrived > 0).then(|| {
            let words = t!("list-arrived", count = self.loader.arrived);
            let show = widgets::labelled_button(
                ButtonKind::Primary,
                Icon::ArrowUp,
                words,
                Message::Asked(Command::ShowNew),
            );
            widget::center_x(show).padding(6)
        });
        let has_results = !self.rows.headlines().is_empty()
            && self.loader.shown_query().is_some_and(|query| query.search.is_some());
        let rows = sensor(rows).on_show(Message::Resized).on_resize(Message::Resized);
        column![
            widgets::toolbar(tools),
            self.search.bar(has_results, context),
            stack![rows, arrived],
            self.picked_bar(context)
        ]
        .into()
    }

    pub(super) fn item<'a>(
        &'a self,
        row: widget::Button<'a, Message>,
        headline: &'a Headline,
        context: Context<'a>,
    ) -> Element<'a, Message> {
        widgets::item(row, Message::Clicked(headline.id), move || {
            let is_current = self.selection.current == Some(headline.id);
            let meaning =
                spoken::article(headline, self.selection.was_unread == Some(headline.id), context);
            meaning.on(is_current || self.selection.is_picked(headline.id)).current(is_current)
        })
    }

    /// Returns the style of an article's row. While articles are picked, a ring shows the row from
    /// which the keys go on.
    pub(super) fn row_style(
        &self,
        headline: &Headline,
        has_focus: bool,
    ) -> impl Fn(&iced::Theme, button::Status) -> button::Style + use<> {
        let is_current = self.selection.current == Some(headline.id);
        let is_picking = self.selection.is_picking();
        let is_selected = if is_picking {
            self.selection.is_picked(headline.id)
        } else {
            is_current && self.selection.opened.is_some()
        };
        let is_ringed = is_current && (is_picking || !is_selected);
        widgets::row_style(widgets::RowState { is_selected, has_focus, is_ringed })
    }

    /// Draws the line that names an article's feed, the feeds of its twins, and its time. The
    /// feed's icon is shown in lists that mix feeds.
    pub(super) fn origin<'a>(
        &self,
        headline: &Headline,
        options: ListViewOptions<'a>,
        context: Context<'a>,
    ) -> Element<'a, Message> {
        let feed =
            if self.loader.mixes_feeds() { context.overview.feed(headline.feed_id) } else { None };
        let icon = feed.map(|status| options.icons.view(&status.feed, 14.0));
        let sources =
            [headline.feed_id].into_iter().chain(headline.twins.iter().map(|(_, feed)| *feed));
        let title = widgets::line(
            sources.map(|feed| context.overview.title(feed)).collect::<Vec<_>>().join(" + "),
        )
        .small();
        let clock = format::clock(headline.date);
        let date = || widgets::line(format::date(headline.date, context.now)).small();
        // A card has no day's heading above it, so it shows the date unless it has a feed to name.
        if self.shows_cards() && feed.is_none() {
            return date().into();
        }
        // A date with no time is stored as a midnight, which is therefore not shown.
        let is_midnight = headline.date.time() == NaiveTime::MIN || clock == "00:00";
        let when = if self.shows_cards() {
            None
        } else if !self.loader.is_by_date() {
            Some(date().width(iced::Shrink))
        } else if is_midnight {
            None
        } else {
            Some(widgets::line(clock).small().width(iced::Shrink))
        };
        row![icon, title, when].spacing(5).align_y(Alignment::Center).into()
    }

    fn article<'a>(
        &'a self,
        headline: &'a Headline,
        is_inner: bool,
        options: ListViewOptions<'a>,
        context: Context<'a>,
    ) -> Element<'a, Message> {
        let tag = (!headline.tags.is_empty())
            .then(|| widgets::icon(Icon::Tag).size(11).style(widgets::text_color(|c| c.muted)));
        let gutter = column![container(unread_dot(headline)).center_y(19), star(headline), tag]
            .width(GUTTER)
            .spacing(3)
            .align_x(Alignment::Center);
        let (title, excerpt) = title_and_excerpt(headline);
        let rule = headline.hidden_by.as_ref().map(|text| t!("hidden-by-rule", text = text));
        let excerpt = self
            .search
            .results
            .snippets
            .get(&headline.id)
            .or(rule.as_ref())
            .map_or(excerpt, String::as_str);
        let title = widgets::line(title)
            .lines(if excerpt.is_empty() { 3 } else { 2 })
            .marking(&self.finder().for_titles());
        let words = column![
            if headline.read { title } else { title.font(theme::bold()) },
            self.origin(headline, options, context),
            widgets::line(excerpt).small().size(13.0).lines(2).marking(self.finder()),
        ];
        let thumbnail = self.thumbnails.view(headline.id, THUMBNAIL);
        let thumbnail = thumbnail.map(|picture| container(picture).padding(padding::left(8)));
        let pressed = button(row![gutter, words.spacing(1), thumbnail])
            .padding(padding::top(7).bottom(5).right(8))
            .width(Fill)
            .height(Fill)
            .style(self.row_style(headline, options.has_focus));
        let pressed = self.item(pressed, headline, context);
        container(mouse_area(pressed).on_right_press(Message::RightClicked(headline.id)))
            .padding(padding::left(if is_inner { 22 } else { 6 }).right(12).bottom(1))
            .into()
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
            let bar = row![
                widgets::line(t!("picked", count = self.picked_count())).size(13.0),
                tool(Icon::CircleDot, Command::ToggleRead),
                tool(Icon::Star, Command::ToggleStar),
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

pub fn title_and_excerpt(headline: &Headline) -> (String, &str) {
    match (headline.title.as_str(), headline.excerpt.as_str()) {
        ("", "") => (t!("untitled"), ""),
        ("", excerpt) => (excerpt.to_owned(), ""),
        (title, excerpt) => (title.to_owned(), excerpt),
    }
}

pub fn unread_dot<'a>(headline: &Headline) -> Option<widget::Container<'a, Message>> {
    let style = |theme: &_| widgets::background(|c| c.accent)(theme).border(border::rounded(4));
    (!headline.read).then(|| container(space()).width(8).height(8).style(style))
}

pub fn star<'a>(headline: &Headline) -> Option<widget::Text<'a>> {
    headline.starred.then(|| {
        widget::text("★").size(13).line_height(1.0).style(widgets::text_color(|c| c.warning))
    })
}

fn more<'a>(fold: Fold, count: usize, unread: usize, is_open: bool) -> Element<'a, Message> {
    let words = if unread == 0 || unread == count {
        t!("more-from-source", count = count)
    } else {
        t!("more-from-source-unread", count = count, unread = unread)
    };
    let font = if unread > 0 { theme::bold() } else { theme::sans() };
    let chevron =
        widgets::icon(if is_open { Icon::ChevronDown } else { Icon::ChevronRight }).size(14);
    let content = row![
        container(chevron).center_x(GUTTER),
        widgets::line(words).size(widgets::SMALL).font(font)
    ];
    let pressed = button(container(content.align_y(Alignment::Center)).center_y(Fill))
        .padding(0)
        .height(Fill);
    let pressed = pressed.style(|theme, status| button::Style {
        text_color: Colors::of(theme).accent,
        ..widgets::row_style(widgets::RowState::default())(theme, status)
    });
    let pressed =
        widgets::item(pressed, Message::Toggled(fold), || widgets::Role::Item.named_by_content());
    let read = (unread > 0).then(|| {
        let symbol =
            widgets::icon(Icon::CheckCheck).size(14).style(widgets::text_color(|c| c.muted));
        let read = button(symbol).padding([5, 8]).style(widgets::button_style(ButtonKind::Quiet));
        widgets::item(read, Message::FoldRead(fold), || {
            widgets::Role::Button.named(t!("command-mark-all-read"))
        })
    });
    row![pressed, read].padding(padding::left(6).right(12).bottom(4)).into()
}
