//! Draws a feed's week as seven days by 24 hours. Posts are a shade and everything else is a shape,
//! so it can be read without seeing hues.

use chrono::{Datelike, Local, Timelike, Weekday, WeekdaySet};
use iced::{
    Alignment, Color, Element, Fill, Theme, border,
    widget::{Column, Container, Row, column, container, row, space},
};

use super::Message;
use crate::{
    engine::Explanation,
    gui::{
        theme::Colors,
        widgets::{self, Icon},
    },
    i18n::{Describe, format, t},
    model::{Time, WeekHour},
};

const CELL: f32 = 18.0;
const GAP: f32 = 2.0;
const DAY_NAMES: f32 = 34.0;

pub fn view<'a>(explanation: &Explanation, lead: &str, now: Time) -> Element<'a, Message> {
    let days = &explanation.week.days;
    let now = now.with_timezone(&Local);
    let day = |day: Weekday| {
        let hours = days[day as usize].iter().zip(0..).map(|(hour, number)| {
            let is_now = day == now.weekday() && number == now.hour();
            cell(*hour, if is_now { CellOutline::CurrentHour } else { CellOutline::None })
                .width(Fill)
                .into()
        });
        let name = widgets::line(format::short_weekday(day)).small().width(DAY_NAMES);
        row![name].extend(hours).spacing(GAP).align_y(Alignment::Center).into()
    };
    let hours = (0..24).step_by(3).map(|hour| widgets::small(format!("{hour:02}:00")).size(11));
    let hours = row![space().width(DAY_NAMES)].extend(hours.map(|hour| hour.width(Fill).into()));
    let grid = Column::with_children(WeekdaySet::ALL.iter(Weekday::Mon).map(day));
    column![
        habits(explanation, lead).map(widgets::body),
        grid.push(hours.spacing(GAP)).spacing(GAP),
        legend(days.as_flattened()),
    ]
    .spacing(8)
    .into()
}

/// Describes the feed's habits, unless the sentence at the top of the dialog has already done so.
fn habits(explanation: &Explanation, lead: &str) -> Option<String> {
    let pattern = explanation.pattern.describe();
    (!lead.contains(&pattern)).then(|| t!("why-pattern", pattern = pattern))
}

/// Draws the legend, which names only the marks that the chart holds.
fn legend<'a>(hours: &[WeekHour]) -> Element<'a, Message> {
    let blank = WeekHour::default();
    let entry = |samples: &[WeekHour], outline: CellOutline, words: String| {
        let samples = samples.iter().map(|hour| cell(*hour, outline).width(CELL).into());
        row![Row::with_children(samples).spacing(GAP), widgets::small(words)]
            .spacing(6)
            .align_y(Alignment::Center)
    };
    let has = |test: fn(&WeekHour) -> bool| hours.iter().any(test);
    let shades = [0.15, 0.5, 1.0].map(|posting| WeekHour { posting, ..blank });
    row![
        has(|hour| hour.posting > 0.0).then(|| entry(
            &shades,
            CellOutline::None,
            t!("why-legend-posts")
        )),
        has(|hour| hour.skipped).then(|| entry(
            &[WeekHour { skipped: true, ..blank }],
            CellOutline::None,
            t!("why-legend-skipped")
        )),
        has(|hour| hour.check).then(|| entry(
            &[WeekHour { check: true, ..blank }],
            CellOutline::None,
            t!("why-legend-checks")
        )),
        entry(&[blank], CellOutline::CurrentHour, t!("why-legend-now")),
    ]
    .spacing(18)
    .padding(iced::padding::left(DAY_NAMES + GAP))
    .wrap()
    .vertical_spacing(4)
    .into()
}

#[derive(Clone, Copy, PartialEq)]
enum CellOutline {
    None,
    CurrentHour,
}

fn cell<'a>(hour: WeekHour, outline: CellOutline) -> Container<'a, Message> {
    let is_now = outline == CellOutline::CurrentHour;
    let dot = hour.check.then(|| {
        container(space()).width(7).height(7).style(move |theme: &Theme| {
            let (_, ink) = shade(Colors::of(theme), hour.posting);
            container::background(ink).border(border::rounded(3.5))
        })
    });
    let cross = hour.skipped.then(|| widgets::icon(Icon::X).size(if hour.check { 9 } else { 11 }));
    container(row![cross, dot].align_y(Alignment::Center))
        .center_y(CELL)
        .align_x(Alignment::Center)
        .style(move |theme| {
            let colors = Colors::of(theme);
            let (background, ink) = shade(colors, hour.posting);
            let edge = border::rounded(3).color(colors.text).width(if is_now { 2 } else { 0 });
            container::background(background).color(ink).border(edge)
        })
}

/// Returns a cell's background, and the colour of mark that shows best on it.
fn shade(colors: &Colors, posting: f32) -> (Color, Color) {
    let from = colors.tint;
    let to = colors.accent;
    let share = posting.clamp(0.0, 1.0).powf(0.8);
    let mix = |from: f32, to: f32| from + (to - from) * share;
    let background = Color::from_rgb(mix(from.r, to.r), mix(from.g, to.g), mix(from.b, to.b));
    let text_is_best =
        colors.text.relative_contrast(background) > colors.page.relative_contrast(background);
    (background, if text_is_best { colors.text } else { colors.page })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gui::theme::{DARK, HIGH_CONTRAST, LIGHT};

    #[test]
    fn shades_differ_in_lightness_and_marks_show_on_all_of_them() {
        for colors in [&LIGHT, &DARK, &HIGH_CONTRAST] {
            let shades = (0..=20).map(|step| shade(colors, step as f32 / 20.0));
            assert!(
                shades.clone().all(|(background, ink)| ink.relative_contrast(background) >= 3.0)
            );
            let depths: Vec<_> =
                shades.map(|(background, _)| background.relative_contrast(colors.tint)).collect();
            assert!(depths.is_sorted() && depths[20] >= 4.5, "{depths:?}");
        }
    }
}
