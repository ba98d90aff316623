//! The dialog that adds an account, or gives one a new password or address.

use iced::{
    Element, Task,
    keyboard::{Key, Modifiers},
    widget::column,
};

use super::parts::{self, FIRST, Job, LoginEdit, LoginFields};
use crate::{
    engine::{self, Engine, Result},
    gui::{
        screen::{Action, Context, DialogKind, Request, Screen},
        widgets,
    },
    i18n::t,
    model::AccountId,
};

pub struct SignInDialog {
    replacing: Option<AccountId>,
    address: String,
    name: String,
    login: LoginFields,
    job: Job,
}

#[derive(Debug, Clone)]
pub enum Message {
    Address(String),
    Name(String),
    Login(LoginEdit),
    Submit,
    SignedIn(Result<()>),
    Close,
}

impl SignInDialog {
    pub fn open(replacing: Option<AccountId>, context: Context<'_>) -> (Self, Task<Message>) {
        let known =
            replacing.and_then(|id| context.overview.account(id)).map(|status| &status.account);
        let (address, name, user) = known
            .map(|it| (it.url.to_string(), it.name.clone(), it.user.clone()))
            .unwrap_or_default();
        let login = LoginFields::new(user);
        let focus = if known.is_some() { login.focus() } else { parts::focus_first() };
        (Self { replacing, address, name, login, job: Job::Idle }, focus)
    }

    fn filled_in(&self) -> Option<engine::SignIn> {
        let login = self.login.login().filter(|login| !login.password.is_empty())?;
        let is_ready = !self.job.is_running() && !self.address.trim().is_empty();
        is_ready.then(|| engine::SignIn {
            address: self.address.clone(),
            login,
            kind: None,
            name: Some(self.name.clone()),
        })
    }
}

impl Screen for SignInDialog {
    type Message = Message;

    fn update(&mut self, message: Message, context: Context<'_>) -> Action<Message> {
        match message {
            Message::Address(address) => self.address = address,
            Message::Name(name) => self.name = name,
            Message::Login(edit) => self.login.edit(edit),
            Message::Submit => {
                let (Some(form), replacing) = (self.filled_in(), self.replacing) else {
                    return if self.address.trim().is_empty() {
                        parts::focus_first()
                    } else {
                        self.login.focus()
                    }
                    .into();
                };
                let sign_in = async move |engine: Engine| {
                    engine.accounts().sign_in(form, replacing).await.map(drop)
                };
                return self.job.commit(context.run(sign_in, Message::SignedIn)).into();
            }
            Message::SignedIn(result) => {
                return self.job.finish(result).map_or_else(
                    || parts::show_end().into(),
                    |()| Request::Open(DialogKind::Accounts).into(),
                );
            }
            Message::Close => return Request::Close.into(),
        }
        Action::none()
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let address = widgets::input("reader.example.org", &self.address, Message::Address);
        let name = widgets::input(&t!("sign-in-name-hint"), &self.name, Message::Name);
        let form = column![
            widgets::muted(t!("accounts-about")),
            widgets::field(t!("sign-in-address"), address.id(FIRST).on_submit(Message::Submit)),
            column![
                self.login.view(Message::Login, Message::Submit),
                widgets::small(t!("sign-in-password-hint"))
            ]
            .spacing(4),
            widgets::field(t!("sign-in-name"), name.on_submit(Message::Submit)),
            self.job.status(t!("account-signing-in")),
        ];
        widgets::dialog(t!("sign-in-heading"), Message::Close)
            .button(parts::cancel(Message::Close))
            .button(parts::primary(t!("sign-in-submit"), self.filled_in().map(|_| Message::Submit)))
            .scrolling(form.spacing(12), context.size.height)
    }

    fn key(&self, key: &Key, _: Modifiers) -> Option<Message> {
        parts::on_enter(key, Message::Submit)
    }
}
