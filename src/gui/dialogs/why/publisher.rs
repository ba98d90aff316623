//! Draws the note that the user can send to the feed's publisher.

use iced::{
    Element, Fill,
    widget::{Column, column, container, row},
};

use super::{Message, rules::markup};
use crate::{
    engine::Explanation,
    gui::{
        screen::Request,
        widgets::{self, ButtonKind, Icon},
    },
    i18n::{schedule::note_for_publisher, t},
};

pub fn view(explanation: &Explanation) -> Element<'_, Message> {
    let note = &explanation.for_publisher;
    let whole = note_for_publisher(note, &explanation.status.feed.url);
    let xml = note.xml.join("\n");
    let paragraphs = whole.split("\n\n").map(|text| paragraph(text, text == xml));
    let letter = container(Column::with_children(paragraphs).spacing(10))
        .padding(14)
        .width(Fill)
        .style(widgets::rounded_background(|c| c.tint));
    let copy = |words, text| {
        widgets::labelled_button(
            ButtonKind::Plain,
            Icon::Copy,
            words,
            Message::Ask(Request::Copy(text)),
        )
    };
    let copies = row![
        copy(t!("why-copy-note"), whole),
        (!xml.is_empty()).then(|| copy(t!("why-copy-xml"), xml)),
    ];
    column![copies.spacing(8).wrap(), letter].spacing(8).into()
}

fn paragraph<'a>(text: &str, is_xml: bool) -> Element<'a, Message> {
    if is_xml {
        let lines = Column::with_children(text.lines().map(|line| markup(line, 11.0))).spacing(3);
        return container(lines)
            .padding([8, 10])
            .width(Fill)
            .style(widgets::rounded_background(|c| c.page))
            .into();
    }
    let lines = text.lines().map(|line| match line.strip_prefix("- ") {
        Some(item) => row![widgets::muted("•"), widgets::body(item.to_owned())].spacing(8).into(),
        None => widgets::body(line.to_owned()).into(),
    });
    Column::with_children(lines).spacing(4).into()
}
