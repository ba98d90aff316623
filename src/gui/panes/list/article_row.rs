//! This module draws an article's row, in the dense and in the comfortable style.

use chrono::Datelike;
use iced::{
    Alignment, Element, Fill, Shrink, border, padding,
    widget::{self, button, column, container, mouse_area, row, space},
};

use super::{
    List, ListViewOptions, Message,
    groups::Group,
    headings::fold_button,
    items::{ArticleRow, FoldRest},
    metrics::{EXCERPT_LINE, GUTTER, INDENT, MARGIN, ORIGIN_LINE, PADDING, THUMBNAIL, TITLE_LINE},
};
use crate::{
    gui::{
        panes::spoken,
        screen::Context,
        theme,
        widgets::{self, Icon, Line},
    },
    i18n::{Describe, format, t},
    model::{Headline, ListStyle, Time},
};

/// A dense list of at least this width has a column for the feeds' names.
const NAMES_FEEDS_FROM: f32 = 560.0;
/// These are the widths of that column, of a fold's button, and of a dense row's icon and time.
const NAME: f32 = 130.0;
const FOLD_BUTTON: f32 = 36.0;
const BESIDE_DENSE_TITLE: f32 = 60.0;
const THUMBNAIL_GAP: f32 = 10.0;
/// The icon and the gaps take this much from the line that names an article's feed.
const BESIDE_ORIGIN: f32 = 26.0;
const SHORTEST_NAME: f32 = 60.0;
/// A letter of small text is about this wide.
const SMALL_LETTER: f32 = 6.0;

impl List {
    /// Draws an article's row. `rest` is given if the article leads a fold.
    pub(super) fn article<'a>(
        &'a self,
        row: ArticleRow,
        rest: Option<FoldRest>,
        options: ListViewOptions<'a>,
        context: Context<'a>,
    ) -> Element<'a, Message> {
        let headline = &self.rows.headlines()[row.index];
        let pressed = match self.style {
            ListStyle::Dense => button(self.dense(row, headline, rest, options, context))
                .padding(padding::right(PADDING.right)),
            ListStyle::Comfortable => {
                button(self.comfortable(row, headline, options, context)).padding(PADDING)
            }
        };
        let pressed =
            pressed.width(Fill).height(Fill).style(self.row_style(headline, options.has_focus));
        let pressed = self.item(pressed, headline, context);
        let indent = if row.is_inner { INDENT } else { 0.0 };
        container(mouse_area(pressed).on_right_press(Message::RightClicked(headline.id)))
            .padding(MARGIN.left(MARGIN.left + indent))
            .into()
    }

    fn dense<'a>(
        &'a self,
        row: ArticleRow,
        headline: &'a Headline,
        rest: Option<FoldRest>,
        options: ListViewOptions<'a>,
        context: Context<'a>,
    ) -> Element<'a, Message> {
        let names_feed = self.names_feed(row.group);
        let feed = context.overview.feed(headline.feed_id).filter(|_| names_feed);
        let name = (names_feed && self.rows.width >= NAMES_FEEDS_FROM).then(|| {
            beside_icon(widgets::line(context.overview.title(headline.feed_id)).small()).width(NAME)
        });
        let name_width = if name.is_some() { NAME } else { 0.0 };
        let taken = BESIDE_DENSE_TITLE + name_width + rest.map_or(0.0, |_| FOLD_BUTTON);
        let note = self.dense_note(headline, self.metrics().text_width(row) - taken);
        let when = when(headline, row.group, context.now);
        let words = row![
            feed.map(|status| options.icons.view(&status.feed, 14.0)),
            name,
            self.title(headline),
            note,
            tag(headline),
            star(headline),
            rest.map(fold_button),
            widgets::line(when).small().width(Shrink),
        ];
        row![
            container(unread_dot(headline)).center_x(GUTTER),
            words.spacing(6).align_y(Alignment::Center)
        ]
        .height(Fill)
        .align_y(Alignment::Center)
        .into()
    }

    /// Draws what follows a dense row's title: the rule that hid the article, how much of its
    /// episode is left, or where it leads. An arrow stands for a host that would not fit into
    /// `room` beside the title.
    fn dense_note<'a>(&self, headline: &Headline, room: f32) -> Option<Element<'a, Message>> {
        let note = |words: &str| widgets::line(words).small().width(Shrink);
        if let Some(words) = hiding_rule(headline).or(headline.listened.map(|it| it.describe())) {
            return Some(container(note(&words)).max_width(room / 2.0).into());
        }
        let host = self.destinations.get(&headline.id)?;
        let both = format!("{} {host}", title_and_excerpt(headline).0);
        Some(if widgets::bold_lines(&both, room, 2) == 1 {
            note(host).into()
        } else {
            widgets::icon(Icon::ArrowUpRight)
                .size(13)
                .style(widgets::text_color(|c| c.muted))
                .into()
        })
    }

    fn comfortable<'a>(
        &'a self,
        row: ArticleRow,
        headline: &'a Headline,
        options: ListViewOptions<'a>,
        context: Context<'a>,
    ) -> Element<'a, Message> {
        let metrics = self.metrics();
        let text_height = metrics.text_height(row, headline);
        let picture = THUMBNAIL * ((text_height + ORIGIN_LINE) / THUMBNAIL.height).min(1.0);
        let thumbnail = self.thumbnails.view(headline.id, picture);
        let taken = if thumbnail.is_some() { picture.width + THUMBNAIL_GAP } else { 0.0 };

        let (_, excerpt) = title_and_excerpt(headline);
        let snippet = self.search.results.snippets.get(&headline.id).cloned();
        let excerpt = snippet.or_else(|| hiding_rule(headline)).unwrap_or_else(|| excerpt.into());
        // Beside a thumbnail the title may need another line, which it takes from the excerpt.
        let lines = (text_height / EXCERPT_LINE) as u8;
        let title_lines = if excerpt.is_empty() { lines } else { lines.min(2) };
        let excerpt = (!excerpt.is_empty()).then(|| {
            widgets::line(excerpt).small().size(13.0).lines(2).optional().marking(self.finder())
        });
        let text = column![self.title(headline).lines(title_lines), excerpt];
        let words = column![
            container(text).max_height(text_height + 1.0),
            self.origin(headline, row.group, metrics.text_width(row) - taken, options, context)
        ];
        let gutter = column![
            container(unread_dot(headline)).center_y(TITLE_LINE),
            star(headline),
            tag(headline)
        ];
        row![
            gutter.width(GUTTER).spacing(2).align_x(Alignment::Center),
            words.spacing(2),
            thumbnail.map(|picture| container(picture).padding(padding::left(THUMBNAIL_GAP)))
        ]
        .into()
    }

    /// Makes an article's title, which is bold until the article is read and dimmed afterwards.
    pub(super) fn title(&self, headline: &Headline) -> Line {
        let title =
            widgets::line(title_and_excerpt(headline).0).marking(&self.finder().for_titles());
        match headline.read {
            false => title.font(theme::bold()),
            true if self.selection.opened == Some(headline.id) => title,
            true => title.tone(|colors| colors.muted),
        }
    }

    /// Returns whether a row in this group has to name its feed, because nothing above it does.
    fn names_feed(&self, group: Option<Group>) -> bool {
        self.loader.mixes_feeds() && !matches!(group, Some(Group::Feed(_)))
    }

    /// Draws the line with an article's feed, the feeds of its twins, where it leads, and its time.
    pub(super) fn origin<'a>(
        &self,
        headline: &Headline,
        group: Option<Group>,
        width: f32,
        options: ListViewOptions<'a>,
        context: Context<'a>,
    ) -> Element<'a, Message> {
        let overview = context.overview;
        let when = when(headline, group, context.now);
        let names_feed = self.names_feed(group);
        let lead = if names_feed { overview.title(headline.feed_id) } else { &when };
        let twins: Vec<_> = headline.twins.iter().map(|(_, feed)| overview.title(*feed)).collect();
        let words = match (twins.is_empty(), names_feed) {
            (true, _) => lead.to_owned(),
            (false, true) => format!("{lead} + {}", twins.join(" + ")),
            (false, false) => {
                format!("{lead} · {}", t!("list-also-in", feeds = twins.join(", ")))
            }
        };
        let feed = overview.feed(headline.feed_id).filter(|_| names_feed);
        let icon = feed.map(|status| options.icons.view(&status.feed, 14.0));
        let listened = headline.listened.map(|listened| format!("· {}", listened.describe()));
        let host = self.destinations.get(&headline.id).map(|host| format!("· {host}"));
        let when = (names_feed && !self.shows_cards()).then(|| format!("· {when}"));
        let facts = listened.or(host).into_iter().chain(when).collect::<Vec<_>>().join(" ");
        // A long name gives way to the host and the time.
        let room = width - BESIDE_ORIGIN - facts.chars().count() as f32 * SMALL_LETTER;
        row![
            icon,
            container(widgets::line(words).small().width(Shrink))
                .max_width(room.max(SHORTEST_NAME)),
            beside_icon(widgets::line(facts).small())
        ]
        .spacing(5)
        .align_y(Alignment::Center)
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
            let mut meaning =
                spoken::article(headline, self.selection.was_unread == Some(headline.id), context);
            if let Some(host) = self.destinations.get(&headline.id) {
                meaning.name = format!("{}, {host}", meaning.name);
            }
            meaning.on(is_current || self.selection.is_picked(headline.id)).current(is_current)
        })
    }

    /// Returns the style of an article's row. A ring shows the row from which the keys go on,
    /// unless that is the open article's.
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
            self.selection.opened == Some(headline.id)
        };
        let is_ringed = is_current && (is_picking || !is_selected);
        widgets::row_style(widgets::RowState { is_selected, has_focus, is_ringed })
    }
}

/// Says when an article was published: by the clock if its day is today or stands in its heading, and
/// otherwise by its weekday or its date.
fn when(headline: &Headline, group: Option<Group>, now: Time) -> String {
    let published = format::as_published(headline.date);
    let clock = format::clock(published);
    // A date with no time is stored as a midnight, which is therefore not shown.
    let has_clock = clock != "00:00";
    let day = format::local_date(published);
    match (format::local_date(now) - day).num_days() {
        age if has_clock && (age == 0 || group == Some(Group::Day(day))) => clock,
        1..7 => format::short_weekday(day.weekday()),
        _ => format::short_date(published, now),
    }
}

/// Keeps a name at the left of its room, even if it is written from right to left.
pub fn beside_icon<'a>(name: Line) -> widget::Container<'a, Message> {
    container(name.width(Shrink)).width(Fill)
}

fn hiding_rule(headline: &Headline) -> Option<String> {
    headline.hidden_by.as_ref().map(|text| t!("hidden-by-rule", text = text))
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

fn tag<'a>(headline: &Headline) -> Option<widget::Text<'a>> {
    (!headline.tags.is_empty())
        .then(|| widgets::icon(Icon::Tag).size(11).style(widgets::text_color(|c| c.muted)))
}
