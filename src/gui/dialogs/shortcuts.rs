//! The dialog that lists the keyboard shortcuts.

use super::parts;
use iced::{
    Alignment, Element, Fill, Task,
    keyboard::{Key, Modifiers},
    widget::{Column, column, container, row},
};

use crate::{
    gui::{
        commands::{
            Command,
            keys::{self, Keystroke},
        },
        screen::{Action, Context, Request, Screen},
        widgets,
    },
    i18n::t,
};

pub struct ShortcutsDialog;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Message {
    Scroll(f32),
    Close,
}

impl ShortcutsDialog {
    pub fn open() -> (Self, Task<Message>) {
        (Self, Task::none())
    }
}

fn group<'a>(heading: &str, keys: impl Iterator<Item = (String, String)>) -> Column<'a, Message> {
    let line = |(key, meaning)| {
        let key = container(widgets::body(key).size(widgets::SMALL))
            .padding([1, 6])
            .style(widgets::rounded_background(|c| c.tint));
        row![widgets::body(meaning).size(13).width(Fill), key]
            .spacing(8)
            .align_y(Alignment::Center)
            .into()
    };
    column![widgets::heading(heading)].extend(keys.map(line)).spacing(5)
}

impl Screen for ShortcutsDialog {
    type Message = Message;

    fn update(&mut self, message: Message, _: Context<'_>) -> Action<Message> {
        match message {
            Message::Scroll(y) => parts::scroll_dialog(y).into(),
            Message::Close => Request::Close.into(),
        }
    }

    fn key(&self, key: &Key, _: Modifiers) -> Option<Message> {
        parts::scroll_distance(key).map(Message::Scroll)
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let bound = |bindings: &'static [(Keystroke, Command)]| {
            bindings
                .iter()
                .map(|(stroke, command)| (stroke.name(), command.label(context.overview)))
        };
        let arrows = [
            ("↑ ↓".to_owned(), t!("shortcut-up-down")),
            ("← →".to_owned(), t!("shortcut-left-right")),
            (t!("key-shift", key = "↑ ↓"), t!("shortcut-select-several")),
            (t!("key-ctrl", key = "↑ ↓"), t!("shortcut-pass")),
        ];
        let everywhere =
            [(t!("key-tab"), t!("shortcut-tab")), (t!("key-escape"), t!("shortcut-escape"))];
        let left = column![
            group(&t!("shortcuts-moving"), arrows.into_iter().chain(bound(keys::MOVING))),
            group(&t!("shortcuts-feeds"), bound(keys::FEEDS)),
            group(&t!("shortcuts-listening"), bound(keys::LISTENING)),
        ];
        let right = column![
            group(&t!("shortcuts-reading"), bound(keys::READING)),
            group(&t!("shortcuts-anywhere"), bound(keys::ANYWHERE).chain(everywhere)),
        ];
        let content = row![left.spacing(18), right.spacing(18)].spacing(36);
        widgets::dialog(t!("shortcuts-title"), Message::Close)
            .width(760.0)
            .scrolling(content, context.size.height)
    }
}
