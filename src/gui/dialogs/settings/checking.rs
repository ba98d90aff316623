//! The section of Settings for when feeds are checked, and through which proxy.

use iced::{
    Element, Task,
    widget::{Column, column},
};
use url::Url;

use super::controls::{SettingMessage, choice, switch};
use crate::{
    engine::{Error, Preferences, Result},
    gui::{
        dialogs::parts::{self, labelled, pace_choice, section},
        screen::{Action, Context, Request, Screen},
        widgets,
    },
    i18n::{Describe, t},
    model::{Pace, Settings, WhenAway},
};

pub struct CheckingSection {
    /// The proxy as typed, until it is applied.
    proxy: Option<String>,
    /// This says why the typed proxy could not be applied.
    refusal: Option<Error>,
}

#[derive(Debug, Clone)]
pub enum Message {
    Setting(SettingMessage),
    Proxy(String),
    ApplyProxy,
}

fn parse_proxy(text: &str) -> Result<Option<Url>> {
    if text.is_empty() {
        return Ok(None);
    }
    let proxy = Url::parse(text).map_err(|_| Error::BadProxy)?;
    Preferences::check_proxy(&proxy)?;
    Ok(Some(proxy))
}

impl CheckingSection {
    pub fn open() -> (Self, Task<Message>) {
        (Self { proxy: None, refusal: None }, Task::none())
    }

    /// Returns the request that stores the typed proxy, unless there is none or it is refused.
    fn apply_proxy(&mut self) -> Option<Request> {
        match parse_proxy(self.proxy.as_ref()?.trim()) {
            Ok(proxy) => {
                self.proxy = None;
                Some(Request::SetProxy(proxy))
            }
            Err(error) => {
                self.refusal = Some(error);
                None
            }
        }
    }

    fn network(&self, settings: &Settings) -> Column<'_, Message> {
        let stored = settings.proxy.as_ref().map_or("", |url| url.as_str().trim_end_matches('/'));
        let text = self.proxy.as_deref().unwrap_or(stored);
        let input = widgets::input("socks5://localhost:9050", text, Message::Proxy);
        let apply = self.proxy.is_some().then_some(Message::ApplyProxy);
        let remark = match &self.refusal {
            Some(error) => widgets::error(error.describe()),
            None => widgets::small(t!("settings-proxy-hint")).into(),
        };
        let proxy = column![parts::applied(input.on_submit(Message::ApplyProxy), apply), remark];
        section(&t!("settings-network")).push(labelled(t!("settings-proxy"), proxy.spacing(4)))
    }
}

fn automatic_checks<'a>(now: &Settings) -> Element<'a, SettingMessage> {
    let set_pace =
        |pace: Option<Pace>| SettingMessage::set(|s| &mut s.pace, pace.unwrap_or(Pace::Balanced));
    let pace = column![
        pace_choice(Some(now.pace), None, set_pace),
        widgets::small(t!("settings-pace-hint"))
    ];
    let ways =
        [(WhenAway::Wait, t!("settings-away-wait")), (WhenAway::Check, t!("settings-away-check"))];
    let away = column![
        choice(ways, now.when_away, |s| &mut s.when_away),
        widgets::small(t!("settings-away-hint"))
    ];
    section(&t!("settings-checking"))
        .push(labelled(t!("settings-pace"), pace.spacing(4)))
        .push(labelled(t!("settings-away"), away.spacing(4)))
        .push(switch(t!("settings-paused"), now.paused, |s| &mut s.paused))
        .into()
}

impl Screen for CheckingSection {
    type Message = Message;

    fn update(&mut self, message: Message, context: Context<'_>) -> Action<Message> {
        match message {
            Message::Setting(message) => message.handle(context).map(Message::Setting),
            Message::Proxy(text) => {
                self.proxy = Some(text);
                self.refusal = None;
                Action::none()
            }
            Message::ApplyProxy => match self.apply_proxy() {
                Some(request) => request.into(),
                None => parts::show_end().into(),
            },
        }
    }

    fn leave(&mut self) -> Option<Vec<Request>> {
        // A user who has been told of the refusal may leave the proxy as it was.
        if self.proxy.is_none() || self.refusal.is_some() {
            return Some(Vec::new());
        }
        Some(vec![self.apply_proxy()?])
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let now = &context.overview.settings;
        column![automatic_checks(now).map(Message::Setting), self.network(now)].spacing(20).into()
    }
}
