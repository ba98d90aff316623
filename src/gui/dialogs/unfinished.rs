//! The dialog that asks before the window closes on a download or an episode.

use iced::{
    Element,
    keyboard::{Key, Modifiers},
};

use super::parts;
use crate::{
    gui::{
        commands::Command,
        screen::{Action, Context, Request, Screen},
        widgets::{self, ButtonKind},
    },
    i18n::{format, t},
};

#[derive(Debug, Clone, PartialEq)]
pub enum Unfinished {
    /// The files of these names are being saved.
    Downloads(Vec<String>),
    /// The episode of this title is playing.
    Episode(String),
}

#[derive(Debug, Clone)]
pub enum Message {
    GoOn,
    StopAndClose,
}

impl Screen for Unfinished {
    type Message = Message;

    fn update(&mut self, message: Message, _: Context<'_>) -> Action<Message> {
        let close = Action::from(Request::Close);
        match message {
            Message::GoOn => close,
            Message::StopAndClose => close.and(Request::Perform(Command::StopAndQuit)),
        }
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let (heading, question, go_on) = match self {
            Self::Downloads(names) => (
                t!("unfinished-heading"),
                t!("unfinished-question", count = names.len(), names = format::list(names)),
                t!("unfinished-keep"),
            ),
            Self::Episode(title) => (
                t!("still-playing-heading"),
                t!("still-playing-question", title = title),
                t!("still-playing-keep"),
            ),
        };
        widgets::dialog(heading, Message::GoOn)
            .button(widgets::text_button(
                ButtonKind::Plain,
                t!("unfinished-stop"),
                Message::StopAndClose,
            ))
            .button(parts::primary(go_on, Some(Message::GoOn)))
            .scrolling(widgets::body(question), context.size.height)
    }

    fn key(&self, key: &Key, _: Modifiers) -> Option<Message> {
        parts::on_enter(key, Message::GoOn)
    }
}
