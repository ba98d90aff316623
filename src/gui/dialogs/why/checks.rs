//! Draws the table of a feed's recent checks.

use iced::{
    Alignment, Element, Fill,
    widget::{Row, Text, button, column, container, row},
};

use super::Message;
use crate::{
    gui::{
        theme::Tone,
        widgets::{self, ButtonKind, Icon},
    },
    i18n::{Describe, format, t},
    model::{Failure, PastCheck, Time},
};

const SHOWN_AT_FIRST: usize = 5;
const TIME_WIDTH: f32 = 150.0;
const FIGURE_WIDTH: f32 = 62.0;

#[derive(Default)]
pub struct Expanded {
    pub all: bool,
    /// The time of the check whose failure is shown in the system's own words.
    pub detail: Option<Time>,
}

pub fn view<'a>(history: &'a [PastCheck], expanded: &Expanded, now: Time) -> Element<'a, Message> {
    if history.is_empty() {
        return widgets::muted(t!("why-no-checks")).into();
    }
    let mut table = column![columns(
        widgets::small(t!("why-column-time")),
        widgets::small(t!("why-column-result")).into(),
        [t!("why-column-new"), t!("why-column-size"), t!("why-column-duration")]
            .map(widgets::small),
    )];
    let shown = if expanded.all { history.len() } else { SHOWN_AT_FIRST };
    for check in history.iter().take(shown) {
        let is_open = expanded.detail == Some(check.at);
        let time = widgets::muted(format::date_time(check.at, now));
        table = table.push(widgets::horizontal_rule());
        table = table.push(columns(time, result(check, is_open), figures(check)));
    }
    let earlier = history.len().saturating_sub(SHOWN_AT_FIRST);
    let more = (earlier > 0).then(|| {
        let words =
            if expanded.all { t!("why-fewer-checks") } else { t!("why-earlier", count = earlier) };
        disclosure(words, expanded.all, Message::ToggleAllChecks)
    });
    table.push(more).spacing(5).into()
}

fn disclosure<'a>(words: String, is_open: bool, toggle: Message) -> Element<'a, Message> {
    let symbol =
        widgets::icon(if is_open { Icon::ChevronDown } else { Icon::ChevronRight }).size(14);
    let label = row![symbol, widgets::body(words).size(13)].spacing(3).align_y(Alignment::Center);
    let padding = iced::padding::all(2).left(0).right(6);
    let link = button(label).padding(padding).style(widgets::button_style(ButtonKind::Link));
    widgets::pressable(link, Some(toggle))
}

fn columns<'a>(
    time: Text<'a>,
    result: Element<'a, Message>,
    figures: [Text<'a>; 3],
) -> Row<'a, Message> {
    let figures = figures.map(|figure| figure.width(FIGURE_WIDTH).align_x(Alignment::End).into());
    row![time.width(TIME_WIDTH), container(result).width(Fill)].extend(figures).spacing(6)
}

fn result(check: &PastCheck, is_open: bool) -> Element<'_, Message> {
    let (symbol, tone, words): (_, Tone, _) = match (&check.failure, check.status) {
        (Some(failure), _) => (Icon::CircleAlert, |c| c.danger, failure.describe()),
        (None, Some(304)) => (Icon::Equal, |c| c.muted, t!("why-result-unchanged")),
        (None, _) if check.new == 0 => (Icon::Check, |c| c.muted, t!("why-result-nothing-new")),
        (None, _) => (Icon::Plus, |c| c.success, t!("why-result-new", count = check.new)),
    };
    let detail = check.failure.as_ref().and_then(Failure::detail);
    let words = column![
        widgets::body(words),
        detail.map(|_| disclosure(t!("why-detail"), is_open, Message::ToggleDetail(check.at))),
        if is_open { detail.map(widgets::code) } else { None },
    ];
    let symbol =
        container(widgets::icon(symbol).size(14).style(widgets::text_color(tone))).padding([2, 0]);
    row![symbol, words.spacing(2)].spacing(6).into()
}

fn figures<'a>(check: &PastCheck) -> [Text<'a>; 3] {
    let none = || widgets::muted("–");
    let duration = match check.millis {
        ..1000 => t!("why-milliseconds", count = check.millis),
        millis => t!("why-seconds", count = format::decimal(f64::from(millis) / 1000.0, 1)),
    };
    [
        if check.new > 0 { widgets::strong(check.new.to_string()) } else { none() },
        if check.bytes > 0 { widgets::muted(format::size(check.bytes)) } else { none() },
        widgets::muted(duration),
    ]
}
