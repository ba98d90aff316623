//! The sheet of keys.

use iced::{
    Alignment, Element, Fill, Task,
    widget::{Column, column, container, row},
};

use crate::{
    gui::{
        commands::{
            Command,
            keys::{self, Stroke},
        },
        kit,
        screen::{Action, Context, Request, Screen},
    },
    i18n::t,
};

pub struct Shortcuts;

impl Shortcuts {
    pub fn open() -> (Self, Task<()>) {
        (Self, Task::none())
    }
}

fn group<'a>(heading: &str, keys: impl Iterator<Item = (String, String)>) -> Column<'a, ()> {
    let line = |(key, meaning)| {
        let key = container(kit::body(key).size(kit::SMALL))
            .padding([1, 6])
            .style(kit::rounded_ground(|c| c.tint));
        row![kit::body(meaning).size(13).width(Fill), key]
            .spacing(8)
            .align_y(Alignment::Center)
            .into()
    };
    column![kit::heading(heading)].extend(keys.map(line)).spacing(5)
}

impl Screen for Shortcuts {
    type Message = ();

    fn update(&mut self, (): (), _: Context<'_>) -> Action<()> {
        Request::Close.into()
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, ()> {
        let bound = |bindings: &'static [(Stroke, Command)]| {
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
        ];
        let right = column![
            group(&t!("shortcuts-reading"), bound(keys::READING)),
            group(&t!("shortcuts-anywhere"), bound(keys::ANYWHERE).chain(everywhere)),
        ];
        let content = row![left.spacing(18), right.spacing(18)].spacing(36);
        kit::dialog(t!("shortcuts-title"), ()).width(760.0).scrolling(content, context.size.height)
    }
}
