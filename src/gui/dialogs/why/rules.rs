//! Draws the chain of rules, each with the time that it asked for.

use iced::{
    Alignment, Element,
    Length::Fill,
    widget::{Column, Row, column, container, row},
};

use super::{Message, summary};
use crate::{
    gui::{
        theme,
        widgets::{self, Icon},
    },
    i18n::{Describe, format, schedule, t},
    model::{Decision, DecisionStep, Note, Reason, Time},
};

const MARGIN: f32 = 18.0;

/// Draws the rules. `lead` is the sentence at the top of the dialog, which is not said again.
pub fn view<'a>(decision: &Decision, lead: &str, now: Time) -> Element<'a, Message> {
    let steps = decision.steps.iter().enumerate().map(|(index, step)| {
        let words = schedule::rule(&step.reason, lead);
        rule(index + 1, step, words, index == decision.deciding, now)
    });
    let is_said_above = |note: &Note| {
        matches!(note, Note::Quiet { .. })
            || note.describe() == lead
            || Some(note) == summary::hint_behind_loss(decision)
    };
    let notes = decision.notes.iter().filter(|note| !is_said_above(note)).map(|note| {
        let symbol = widgets::icon(Icon::Info).size(14).style(widgets::text_color(|c| c.muted));
        row![container(symbol).width(MARGIN).padding([2, 0]), widgets::muted(note.describe())]
            .spacing(6)
            .padding([6, 12])
            .into()
    });
    Column::with_children(steps).extend(notes).spacing(2).into()
}

fn rule<'a>(
    number: usize,
    step: &DecisionStep,
    sentence: String,
    decides: bool,
    now: Time,
) -> Element<'a, Message> {
    let words = step.reason.publishers_words().map(|words| {
        container(markup(&words, widgets::SMALL))
            .padding([2, 6])
            .style(widgets::rounded_background(if decides { |c| c.page } else { |c| c.tint }))
    });
    let time = asked_for(step, now);
    let time = if decides {
        let mark = row![
            widgets::icon(Icon::Check).size(13).style(widgets::text_color(|c| c.accent)),
            widgets::small(t!("why-deciding"))
                .font(theme::bold())
                .style(widgets::text_color(|c| c.accent)),
        ];
        column![widgets::strong(time), mark.spacing(4).align_y(Alignment::Center)]
    } else {
        column![widgets::muted(time)]
    };
    let rule = row![
        widgets::muted(number.to_string()).width(MARGIN),
        column![widgets::body(sentence), words].spacing(5).width(Fill),
        time.spacing(1).align_x(Alignment::End).padding(iced::padding::left(12)),
    ];
    let rule = container(rule.spacing(6)).padding([8, 12]);
    if decides { rule.style(widgets::rounded_background(|c| c.selected)) } else { rule }.into()
}

/// Draws a line of XML so that it wraps between elements and not inside a tag.
pub fn markup<'a>(line: &str, size: f32) -> Element<'a, Message> {
    let pieces = line.replace("> <", "><").replace("><", ">\n<");
    let pieces = pieces.lines().map(|piece| widgets::code(piece.to_owned()).size(size).into());
    Row::with_children(pieces).wrap().into()
}

fn asked_for(step: &DecisionStep, now: Time) -> String {
    match (step.until, &step.reason) {
        (None, Reason::Server(_)) => String::new(),
        (None, _) => t!("why-step-never"),
        (_, Reason::New | Reason::Woken | Reason::ClockSetBack | Reason::HostBusy) => {
            t!("why-step-now")
        }
        (Some(time), _) => format::moment(time, now),
    }
}
