//! This module draws what is inside the row of a feed, a folder or a view.

use iced::{
    Alignment, Element, Fill, Shrink, padding,
    widget::{self, button, column, container, mouse_area, row},
};

use super::{Message, Sidebar};
use crate::{
    engine::FeedStatus,
    gui::{
        commands::Command,
        panes::icons::Icons,
        screen::{Context, DialogKind},
        source::Source,
        theme::{self, Colors, Tone},
        widgets::{self, ButtonKind, Icon},
    },
    i18n::{format, schedule, t},
    model::Folder,
};

const INDENT: f32 = 12.0;
/// Rows that are nested deeper than this are indented no further.
const DEEPEST_INDENT: usize = 5;
/// A feed's trouble is cut to this width, so that it leaves room for the feed's name.
const WIDEST_TROUBLE: f32 = 84.0;

impl Sidebar {
    pub(super) fn feed_row<'a>(
        &self,
        status: &'a FeedStatus,
        depth: usize,
        is_selected: bool,
        icons: &'a Icons,
        context: Context<'a>,
    ) -> Element<'a, Message> {
        let feed = &status.feed;
        let symbol = if is_troubled(status) {
            widgets::icon(Icon::TriangleAlert).style(widgets::text_color(|c| c.warning)).into()
        } else {
            icons.view(feed, if self.is_compact { 16.0 } else { 18.0 })
        };
        let tone: Tone = if status.unread > 0 { |c| c.text } else { |c| c.muted };
        let name = beside_icon(widgets::line(feed.title.as_str()).tone(tone));
        let muted = feed
            .options
            .muted
            .then(|| widgets::icon(Icon::VolumeX).size(12).style(widgets::text_color(|c| c.muted)));
        let title = row![name, muted].spacing(4).align_y(Alignment::Center);
        let unread = unread_count(status.unread);
        let words: Element<'a, Message> = if self.is_compact {
            let unread = container(unread).align_right(self.count_width);
            title.push(short_next_check(status, context)).push(unread).into()
        } else {
            let why = container(is_selected.then(|| question_mark(status))).width(22);
            column![title.push(unread), row![next_check(status, context), why]].into()
        };
        row![container(symbol).center_x(18), words]
            .spacing(8)
            .padding(indent(depth))
            .align_y(Alignment::Center)
            .into()
    }
}

/// Keeps a name at the left of its room, where right-to-left text would go to the right.
fn beside_icon<'a>(name: widgets::Line) -> Element<'a, Message> {
    container(name.width(Shrink)).width(Fill).into()
}

pub fn is_troubled(status: &FeedStatus) -> bool {
    status.decision.warning.is_some()
}

fn next_check(status: &FeedStatus, context: Context<'_>) -> widgets::Line {
    let words = if status.is_checking() {
        t!("sidebar-checking")
    } else {
        schedule::brief(&status.decision, context.now)
    };
    widgets::line(words).small().tone(if is_troubled(status) { |c| c.warning } else { |c| c.muted })
}

/// Draws the time to the next check, or the feed's trouble, as a button that opens *Why*.
fn short_next_check<'a>(status: &FeedStatus, context: Context<'_>) -> Element<'a, Message> {
    let decision = &status.decision;
    let wait = || decision.next_check.map(|at| format::wait(at, context.now));
    let shown: Element<'a, Message> = match schedule::trouble_label(decision).or_else(wait) {
        _ if status.is_checking() => widgets::icon(Icon::RefreshCw).size(11).into(),
        Some(words) => widgets::line(words).size(11.0).width(Shrink).into(),
        None => widgets::icon(Icon::Pause).size(11).into(),
    };
    why_button(status, container(shown).max_width(WIDEST_TROUBLE)).padding([3, 2]).into()
}

fn why_button<'a>(
    status: &FeedStatus,
    content: impl Into<Element<'a, Message>>,
) -> widget::Button<'a, Message> {
    let is_troubled = is_troubled(status);
    button(content).on_press(Message::Asked(Command::Open(DialogKind::Why(status.feed.id)))).style(
        move |theme, state| {
            let c = Colors::of(theme);
            let style = widgets::button_style(ButtonKind::Link)(theme, state);
            let resting = if is_troubled { c.warning } else { c.muted };
            if state == button::Status::Active {
                button::Style { text_color: resting, ..style }
            } else {
                style
            }
        },
    )
}

pub fn question_mark<'a>(status: &FeedStatus) -> widget::Button<'a, Message> {
    why_button(status, widgets::icon(Icon::CircleQuestionMark).size(14))
        .padding(padding::vertical(1).left(8))
}

pub fn indent(depth: usize) -> iced::Padding {
    padding::left(INDENT * depth.min(DEEPEST_INDENT) as f32)
}

fn count<'a>(count: u32, tone: Tone) -> Option<widget::Text<'a>> {
    (count > 0).then(|| {
        widgets::small(format::count(count))
            .wrapping(widget::text::Wrapping::None)
            .style(widgets::text_color(tone))
    })
}

/// Draws a number of unread articles, which is bold where any other number is not.
fn unread_count<'a>(unread: u32) -> Option<widget::Text<'a>> {
    count(unread, |c| c.text).map(|count| count.font(theme::bold()))
}

pub fn folder_row<'a>(
    folder: &Folder,
    unread: u32,
    is_open: bool,
    context: Context<'_>,
) -> Element<'a, Message> {
    let chevron = widgets::icon(if is_open { Icon::ChevronDown } else { Icon::ChevronRight })
        .style(widgets::text_color(|c| c.muted));
    let toggle = mouse_area(container(chevron).center_x(18).center_y(Fill))
        .on_press(Message::Toggled(folder.clone()));
    let name = widgets::line(folder.names().last().map_or("", String::as_str)).font(theme::bold());
    let cloud = context
        .overview
        .is_section(folder)
        .then(|| widgets::icon(Icon::Cloud).style(widgets::text_color(|c| c.accent)));
    // An open folder's sum is faint, because its feeds show the same articles again.
    let unread = if is_open { count(unread, |c| c.muted) } else { unread_count(unread) };
    row![toggle, cloud, beside_icon(name), unread]
        .spacing(8)
        .padding(indent(folder.names().len() - 1))
        .align_y(Alignment::Center)
        .into()
}

pub fn view_row<'a>(source: &Source, number: u32, context: Context<'a>) -> Element<'a, Message> {
    let symbol = match source {
        Source::Unread => Icon::CircleDot,
        Source::Today => Icon::Sun,
        Source::Starred => Icon::Star,
        Source::Highlights => Icon::Highlighter,
        Source::Hidden => Icon::EyeOff,
        Source::Recent => Icon::History,
        Source::Tag(_) => Icon::Tag,
        Source::Search(_) => Icon::Search,
        Source::Schedule => Icon::CalendarClock,
        Source::Farms => Icon::Sprout,
        Source::All | Source::Folder(_) | Source::Feeds(_) => Icon::Layers,
    };
    let is_warning = match source {
        Source::Schedule => number > 0,
        Source::Farms => {
            context.overview.farms.iter().any(|status| status.farm.polling.failures > 0)
        }
        _ => false,
    };
    let tone: Tone = if is_warning { |c| c.warning } else { |c| c.muted };
    let warning = is_warning
        .then(|| widgets::icon(Icon::TriangleAlert).size(13).style(widgets::text_color(tone)));
    let number = match source {
        Source::Unread | Source::Today | Source::Search(_) => unread_count(number),
        _ => count(number, tone),
    };
    let symbol =
        container(widgets::icon(symbol).style(widgets::text_color(|c| c.accent))).center_x(18);
    let badge = row![warning, number].spacing(4).align_y(Alignment::Center);
    row![symbol, beside_icon(widgets::line(source.name(context.overview))), badge]
        .spacing(8)
        .align_y(Alignment::Center)
        .into()
}
