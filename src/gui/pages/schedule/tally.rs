//! Draws the requests of the last seven days, beside what hourly polling would have made.

use iced::{
    Alignment, Element, Fill, Size, border,
    widget::{column, container, row, space},
};

use super::Message;
use crate::{
    engine::{Error, RequestTally},
    gui::{
        theme::{Colors, Tone},
        widgets,
    },
    i18n::{Describe, format, t},
};

const BAR: f32 = 200.0;

pub fn view<'a>(tally: Option<&Result<RequestTally, Error>>, room: Size) -> Element<'a, Message> {
    let has_bars = room.width >= 760.0;
    let sentence = match tally {
        Some(Ok(tally)) if has_bars => saving(*tally),
        Some(Ok(RequestTally { made, hourly, .. })) => {
            t!(
                "tally-brief",
                count = *made,
                made = format::count(*made),
                hourly = format::count(*hourly)
            )
        }
        Some(Err(error)) => error.describe(),
        None => t!("tally-counting"),
    };
    let words =
        column![widgets::title(t!("table-title")), widgets::muted(sentence).size(13)].spacing(2);
    let others = tally.and_then(|tally| Some(tally.as_ref().ok()?.others)).filter(|it| *it > 0);
    let words = words.push(
        others.map(|count| widgets::small(t!("tally-others", number = format::count(count)))),
    );
    let bars = match tally {
        Some(Ok(tally)) if has_bars => Some(bars(*tally)),
        _ => None,
    };
    row![words.width(Fill), bars].spacing(24).align_y(Alignment::Center).into()
}

fn saving(tally: RequestTally) -> String {
    let made = u64::from(tally.made);
    let hourly = u64::from(tally.hourly.max(1));
    // The percentage is rounded down, so that it never claims too much.
    match hourly.saturating_sub(made) * 100 / hourly {
        _ if made == 0 => t!("tally-none"),
        0 => t!("tally-plain"),
        percent => t!("tally-saving", percent = percent),
    }
}

fn bars<'a>(tally: RequestTally) -> Element<'a, Message> {
    let most = tally.made.max(tally.hourly).max(1);
    let bar = |count: u32, tone: Tone| {
        let length = (BAR * count as f32 / most as f32).max(2.0);
        let bar = container(space()).width(length).height(10).style(move |theme| {
            container::background(tone(Colors::of(theme))).border(border::rounded(2))
        });
        container(bar).width(BAR).center_y(20)
    };
    let text = |words: iced::widget::Text<'a>| container(words.size(13)).center_y(20);
    row![
        column![text(widgets::body(t!("tally-ours"))), text(widgets::muted(t!("tally-hourly")))],
        column![
            text(widgets::strong(format::count(tally.made))),
            text(widgets::muted(format::count(tally.hourly)))
        ]
        .align_x(Alignment::End),
        column![bar(tally.made, |c| c.accent), bar(tally.hourly, |c| c.outline)],
    ]
    .spacing(10)
    .into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_saving_is_never_overstated() {
        let said = |made, hourly| saving(RequestTally { made, hourly, others: 0 });
        assert!(said(1, 1000).contains("99%") && said(201, 1000).contains("79%"));
        assert_eq!([said(5, 5), said(9, 5)], [t!("tally-plain"), t!("tally-plain")]);
        assert_eq!(said(0, 168), t!("tally-none"));
    }
}
