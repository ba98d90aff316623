//! The section of Settings for when feeds are checked, and through which proxy.

use iced::{
    Element, Task,
    widget::{Column, column},
};
use url::Url;

use super::controls::{SettingMessage, choice, switch};
use crate::{
    engine::{Error, Result},
    gui::{
        dialogs::parts::{self, Job, labelled, pace_choice, section},
        screen::{Action, Context, Screen},
        widgets,
    },
    i18n::t,
    model::{Pace, Settings, WhenAway},
};

pub struct CheckingSection {
    proxy: String,
    proxy_job: Job,
}

#[derive(Debug, Clone)]
pub enum Message {
    Setting(SettingMessage),
    Proxy(String),
    ApplyProxy,
    ProxyApplied(Result<Option<Url>>),
}

fn proxy_text(proxy: Option<&Url>) -> String {
    proxy.map_or("", |url| url.as_str().trim_end_matches('/')).to_owned()
}

impl CheckingSection {
    pub fn open(context: Context<'_>) -> (Self, Task<Message>) {
        let proxy = proxy_text(context.overview.settings.proxy.as_ref());
        (Self { proxy, proxy_job: Job::Idle }, Task::none())
    }

    fn apply_proxy(&mut self, context: Context<'_>) -> Task<Message> {
        let text = self.proxy.trim();
        let proxy = (!text.is_empty()).then(|| Url::parse(text)).transpose();
        self.proxy_job.commit(context.run(
            |engine| async move {
                let proxy = proxy.map_err(|_| Error::BadProxy)?;
                Ok(engine.preferences().change(|settings| settings.proxy = proxy).await?.proxy)
            },
            Message::ProxyApplied,
        ))
    }

    fn network(&self, settings: &Settings) -> Column<'_, Message> {
        let is_edited = self.proxy != proxy_text(settings.proxy.as_ref());
        let input = widgets::input("socks5://localhost:9050", &self.proxy, Message::Proxy);
        let proxy = column![
            parts::applied(
                input.on_submit(Message::ApplyProxy),
                is_edited.then_some(Message::ApplyProxy)
            ),
            self.proxy_job
                .error()
                .unwrap_or_else(|| widgets::small(t!("settings-proxy-hint")).into()),
        ];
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
            Message::Setting(message) => return message.handle(context).map(Message::Setting),
            Message::Proxy(text) => {
                self.proxy = text;
                self.proxy_job = Job::Idle;
            }
            Message::ApplyProxy => return self.apply_proxy(context).into(),
            Message::ProxyApplied(result) => {
                if let Some(proxy) = self.proxy_job.finish(result) {
                    self.proxy = proxy_text(proxy.as_ref());
                }
            }
        }
        Action::none()
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let now = &context.overview.settings;
        column![automatic_checks(now).map(Message::Setting), self.network(now)].spacing(20).into()
    }
}
