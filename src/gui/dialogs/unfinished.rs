//! The dialog that asks before the window closes on downloads that have not finished.

use iced::{
    Element, Task,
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

pub struct UnfinishedDownloads {
    file_names: Vec<String>,
}

#[derive(Debug, Clone)]
pub enum Message {
    KeepSaving,
    StopAndClose,
}

impl UnfinishedDownloads {
    pub fn open(file_names: Vec<String>) -> (Self, Task<Message>) {
        (Self { file_names }, widgets::unfocus())
    }
}

impl Screen for UnfinishedDownloads {
    type Message = Message;

    fn update(&mut self, message: Message, _: Context<'_>) -> Action<Message> {
        let close = Action::from(Request::Close);
        match message {
            Message::KeepSaving => close,
            Message::StopAndClose => close.and(Request::Perform(Command::StopDownloadsAndQuit)),
        }
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let names = format::list(&self.file_names);
        let question = t!("unfinished-question", count = self.file_names.len(), names = names);
        widgets::dialog(t!("unfinished-heading"), Message::KeepSaving)
            .button(widgets::text_button(
                ButtonKind::Plain,
                t!("unfinished-stop"),
                Message::StopAndClose,
            ))
            .button(parts::primary(t!("unfinished-keep"), Some(Message::KeepSaving)))
            .scrolling(widgets::body(question), context.size.height)
    }

    fn key(&self, key: &Key, _: Modifiers) -> Option<Message> {
        parts::on_enter(key, Message::KeepSaving)
    }
}
