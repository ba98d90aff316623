//! The section of Settings for the language, the theme and running in the background.

use iced::{Element, Task, widget::column};

use super::controls::{SettingMessage, choice};
use crate::{
    engine::Result,
    gui::{
        commands::Command,
        dialogs::parts::{RunMode, labelled, section},
        screen::{Action, Context, Request, Screen},
        widgets::{self, ButtonKind},
    },
    i18n::{self, t},
    model::{Language, Settings, ThemeChoice},
};

pub struct GeneralSection {
    run_mode: RunMode,
}

#[derive(Debug, Clone)]
pub enum Message {
    Setting(SettingMessage),
    SetRunMode(RunMode),
    RunModeSet(Result<RunMode>),
    OpenLog,
}

impl GeneralSection {
    pub fn open(context: Context<'_>) -> (Self, Task<Message>) {
        (Self { run_mode: RunMode::now(context) }, Task::none())
    }
}

fn appearance<'a>(now: &Settings) -> Element<'a, SettingMessage> {
    // Each language is named in its own tongue, for someone who cannot read the current one.
    let languages = Language::all().map(|language| {
        let [name, _] = i18n::names_of(language);
        (Some(language), name)
    });
    let languages = [(None, t!("settings-system"))].into_iter().chain(languages);
    let themes = [
        (ThemeChoice::System, t!("settings-system")),
        (ThemeChoice::Light, t!("settings-light")),
        (ThemeChoice::Dark, t!("settings-dark")),
        (ThemeChoice::HighContrast, t!("settings-high-contrast")),
    ];
    section(&t!("settings-appearance"))
        .push(labelled(
            t!("settings-language"),
            choice(languages, now.language, |s| &mut s.language),
        ))
        .push(labelled(t!("settings-theme"), choice(themes, now.theme, |s| &mut s.theme)))
        .into()
}

impl Screen for GeneralSection {
    type Message = Message;

    fn update(&mut self, message: Message, context: Context<'_>) -> Action<Message> {
        match message {
            Message::Setting(message) => message.handle(context).map(Message::Setting),
            Message::SetRunMode(mode) => mode.apply(context).map(Message::RunModeSet).into(),
            Message::RunModeSet(Ok(mode)) => {
                self.run_mode = mode;
                Action::none()
            }
            Message::RunModeSet(Err(error)) => Request::Fail(error).into(),
            Message::OpenLog => Request::Perform(Command::OpenLog).into(),
        }
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let log = widgets::text_button(ButtonKind::Plain, t!("command-open-log"), Message::OpenLog);
        column![
            appearance(&context.overview.settings).map(Message::Setting),
            self.run_mode.view().map(Message::SetRunMode),
            section(&format!("Betimes {}", env!("CARGO_PKG_VERSION"))).push(log),
        ]
        .spacing(20)
        .into()
    }
}
