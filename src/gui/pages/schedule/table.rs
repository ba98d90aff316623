//! Draws the table's headings and rows.

use chrono::TimeDelta;
use iced::{
    Alignment, Element, Fill, Length, Theme,
    widget::{Row, button, column, container, mouse_area, row},
};

use super::{
    MARGIN, Message, SchedulePage, hosts,
    listing::{FeedFilter, Health, TableColumn, TableListing, reason},
};
use crate::{
    engine::FeedStatus,
    gui::{
        screen::Context,
        theme::{self, Colors, Tone},
        widgets::{self, ButtonKind, Icon},
    },
    i18n::{format, t},
    model::Time,
};

pub const ROW: f32 = 32.0;
const TEXT: f32 = 13.0;
/// The padding inside each cell, which lines a heading's button up with the text below it.
const INSET: u16 = 6;

/// Returns the offset of a row's top. A group's heading counts as a part of its first row.
pub fn top_of(listing: &TableListing, index: usize) -> f32 {
    (index + listing.groups.partition_point(|first| *first < index)) as f32 * ROW
}

/// Returns the columns that fit `width`. The least telling are dropped first, and for pruning
/// the newest article tells more than the next check.
fn columns(width: f32, show: FeedFilter) -> &'static [TableColumn] {
    use TableColumn::{Feed, Health, LastArticle, LastCheck, Next, Reason};
    match width as u32 {
        900.. => &[Feed, Next, Reason, LastCheck, LastArticle, Health],
        770.. => &[Feed, Next, Reason, LastArticle, Health],
        440.. if show == FeedFilter::Inactive => &[Feed, LastArticle, Reason, Health],
        _ if show == FeedFilter::Inactive => &[Feed, LastArticle, Health],
        440.. => &[Feed, Next, Reason, Health],
        _ => &[Feed, Next, Health],
    }
}

impl TableColumn {
    fn name(self) -> String {
        match self {
            Self::Feed => t!("table-feed"),
            Self::Next => t!("table-next"),
            Self::Reason => t!("table-reason"),
            Self::LastCheck => t!("table-last-check"),
            Self::LastArticle => t!("table-last-article"),
            Self::Health => t!("table-health"),
        }
    }

    fn is_icon(self, room: f32) -> bool {
        self == Self::Health && room < 640.0
    }

    fn width(self, room: f32) -> Length {
        match self {
            Self::Feed => Fill,
            _ if self.is_icon(room) => Length::Fixed(44.0),
            Self::Next | Self::LastCheck => Length::Fixed(116.0),
            Self::Reason | Self::Health => Length::Fixed(126.0),
            Self::LastArticle => Length::Fixed(144.0),
        }
    }
}

pub fn view<'a>(schedule: &'a SchedulePage, context: Context<'a>) -> Element<'a, Message> {
    let room = context.size.width;
    let rows = &schedule.listing.rows;
    let columns = columns(room, schedule.listing.show);
    let are_all_ticked = !rows.is_empty() && schedule.ticked.len() == rows.len();
    let headings = columns.iter().map(|column| heading(*column, &schedule.listing, room));
    let headings = cells(are_all_ticked, Message::TickAll).extend(headings).height(ROW);
    let feed = |index: usize| {
        let Some(status) = context.overview.feed(rows[index]) else { return row![].into() };
        let id = status.feed.id;
        let is_ticked = schedule.ticked.contains(&id);
        let values = columns.iter().map(|column| {
            let cell = container(cell(*column, status, context));
            cell.width(column.width(room)).padding([0, INSET]).into()
        });
        let host = schedule
            .listing
            .group_at(index)
            .map(|count| hosts::heading(&status.feed.url, count, context));
        let feed = button(cells(is_ticked, Message::Tick(id)).extend(values).height(Fill))
            .padding(0)
            .style(row_style(is_ticked, schedule.cursor == Some(index)));
        let is_current = schedule.cursor == Some(index);
        let meaning = move || {
            widgets::Role::Item.named_by_content().key(id).on(is_ticked).current(is_current)
        };
        column![host, widgets::item(feed, Message::Open(id), meaning)].into()
    };
    let body = if rows.is_empty() {
        let clear =
            widgets::text_button(ButtonKind::Plain, t!("table-show-all"), Message::ClearFilters);
        container(
            column![widgets::muted(t!("table-no-match")), clear]
                .spacing(12)
                .align_x(Alignment::Center),
        )
        .center(Fill)
        .into()
    } else {
        widgets::rows(
            schedule.scroll,
            rows.len(),
            |index| top_of(&schedule.listing, index),
            feed,
            Message::Scrolled,
        )
    };
    column![headings, widgets::horizontal_rule(), body].into()
}

/// Starts a row with its checkbox. A near miss of the box ticks it too, instead of opening the
/// feed.
fn cells<'a>(is_ticked: bool, tick: Message) -> Row<'a, Message> {
    let near_miss = tick.clone();
    let tick = container(widgets::tick(is_ticked).spacing(0).on_toggle(move |_| tick.clone()))
        .center_y(ROW)
        .padding(iced::padding::left(MARGIN).right(6));
    row![mouse_area(tick).on_press(near_miss)]
        .align_y(Alignment::Center)
        .padding(iced::padding::right(MARGIN - f32::from(INSET)))
}

fn row_style(
    is_ticked: bool,
    has_cursor: bool,
) -> impl Fn(&Theme, button::Status) -> button::Style {
    move |theme, status| {
        let c = Colors::of(theme);
        let hover = (status != button::Status::Active).then_some(c.tint);
        button::Style {
            background: is_ticked.then_some(c.selected).or(hover).map(Into::into),
            text_color: c.text,
            border: iced::border::color(c.accent).width(if has_cursor { 2 } else { 0 }),
            ..button::Style::default()
        }
    }
}

fn heading<'a>(column: TableColumn, listing: &TableListing, room: f32) -> Element<'a, Message> {
    let sorts = listing.column == column;
    let arrow = if listing.reversed { Icon::ChevronDown } else { Icon::ChevronUp };
    let name = widgets::line(column.name()).small().font(theme::bold()).width(Length::Shrink);
    let name = if sorts { name.tone(|c| c.text) } else { name };
    let name: Element<_> = if column.is_icon(room) {
        widgets::icon(Icon::Activity).size(14).into()
    } else {
        name.into()
    };
    let name = row![name, sorts.then(|| widgets::icon(arrow).size(13))];
    let sort = button(name.spacing(2).align_y(Alignment::Center))
        .padding([4, INSET])
        .width(column.width(room))
        .style(widgets::button_style(ButtonKind::Quiet));
    widgets::pressable(sort, Some(Message::Sort(column)))
}

fn cell<'a>(
    column: TableColumn,
    status: &FeedStatus,
    context: Context<'_>,
) -> Element<'a, Message> {
    let now = context.now;
    let plain = |words: String| widgets::line(words).size(TEXT);
    let muted = |words: String| plain(words).tone(|c| c.muted);
    let past = |time: Option<Time>| time.map_or_else(|| "–".to_owned(), |time| relative(time, now));
    match column {
        TableColumn::Feed if Health::of(status) == Health::Quiet => {
            widgets::line(status.feed.title.as_str()).width(Length::Shrink).tone(|c| c.muted)
        }
        TableColumn::Feed => widgets::line(status.feed.title.as_str()).width(Length::Shrink),
        TableColumn::Next => match status.decision.next_check {
            _ if status.is_checking() => plain(t!("table-checking")).tone(|c| c.accent),
            Some(time) if time - now < TimeDelta::seconds(30) => plain(t!("table-due")),
            Some(time) => plain(relative(time, now)),
            None => muted(t!("table-never")),
        },
        TableColumn::Reason => muted(reason(status)),
        TableColumn::LastCheck => muted(past(status.feed.polling.last_request())),
        TableColumn::LastArticle => muted(past(status.feed.polling.newest_article())),
        TableColumn::Health => {
            let health = Health::of(status);
            let (symbol, tone) = look(health);
            let name = plain(health.name()).tone(if health.needs_attention() {
                tone
            } else {
                |c| c.muted
            });
            let symbol = widgets::icon(symbol).size(14).style(widgets::text_color(tone));
            let name = (!column.is_icon(context.size.width)).then_some(name);
            return row![symbol, name].spacing(6).align_y(Alignment::Center).into();
        }
    }
    .into()
}

/// Words a time as its distance from now. "Sun 11:16" could lie on either side of now, and a date
/// with its year is too wide.
fn relative(time: Time, now: Time) -> String {
    let hours = ((time - now).num_minutes() as f64 / 60.0).round() as i64;
    let days = TimeDelta::days((hours.abs() + 12) / 24);
    match hours {
        ..=-24 => format::ago(days),
        -23..=-12 => format::ago(TimeDelta::hours(-hours)),
        -11..144 => format::brief(time, now),
        // These are at least six days, so the message needs no forms for smaller numbers.
        144.. => t!("table-in-days", count = days.num_days()),
    }
}

fn look(health: Health) -> (Icon, Tone) {
    match health {
        Health::Gone => (Icon::CircleX, |c| c.danger),
        Health::Failing => (Icon::CircleAlert, |c| c.danger),
        Health::Quiet => (Icon::Moon, |c| c.muted),
        Health::Dismissed => (Icon::BellOff, |c| c.muted),
        Health::Stopped | Health::Missed | Health::Contradicted => {
            (Icon::TriangleAlert, |c| c.warning)
        }
        Health::Moved => (Icon::CornerUpRight, |c| c.warning),
        Health::Retrying | Health::HostDown => (Icon::RotateCw, |c| c.muted),
        Health::Unchecked => (Icon::CircleDashed, |c| c.muted),
        Health::Healthy => (Icon::Check, |c| c.success),
        Health::Paused => (Icon::Pause, |c| c.muted),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_reasons_stay_beside_the_sidebar_of_a_small_window() {
        assert!(columns(800.0 - 300.0, FeedFilter::All).contains(&TableColumn::Reason));
        assert!(columns(800.0 - 300.0, FeedFilter::Inactive).contains(&TableColumn::LastArticle));
    }

    #[test]
    fn past_and_distant_times_say_how_far_they_are() {
        let now = Time::UNIX_EPOCH;
        let said = [-400 * 24, -50, -15, -3, 167]
            .map(|hours| relative(now + TimeDelta::hours(hours), now));
        assert_eq!(said, ["13 months ago", "2 days ago", "15 h ago", "3 h ago", "in 7 days"]);
    }
}
