//! The fields for a user name and a password.

use iced::{
    Element, Task,
    widget::{Id, operation, row},
};

use crate::{engine::Login, gui::widgets, i18n::t};

const USER: Id = Id::new("login-user");
const PASSWORD: Id = Id::new("login-password");

pub struct LoginFields(Login);

#[derive(Debug, Clone)]
pub struct LoginEdit(Login);

impl LoginFields {
    pub fn new(user: String) -> Self {
        Self(Login { user, password: String::new() })
    }

    pub fn edit(&mut self, edit: LoginEdit) {
        self.0 = edit.0;
    }

    /// Returns the login once it has a user name. The password may be empty, since some servers
    /// take a token as the user name.
    pub fn login(&self) -> Option<Login> {
        let user = self.0.user.trim().to_owned();
        (!user.is_empty()).then(|| Login { user, password: self.0.password.clone() })
    }

    pub fn focus<M>(&self) -> Task<M> {
        operation::focus(if self.0.user.is_empty() { USER } else { PASSWORD })
    }

    pub fn view<'a, M: Clone + 'a>(
        &'a self,
        on_edit: fn(LoginEdit) -> M,
        on_submit: M,
    ) -> Element<'a, M> {
        let edited = move |login| on_edit(LoginEdit(login));
        let user =
            widgets::input("", &self.0.user, move |user| edited(Login { user, ..self.0.clone() }));
        let password = widgets::input("", &self.0.password, move |password| {
            edited(Login { password, ..self.0.clone() })
        });
        row![
            widgets::field(t!("form-user"), user.id(USER).on_submit(on_submit.clone())),
            widgets::field(
                t!("form-password"),
                password.id(PASSWORD).secure(true).on_submit(on_submit)
            ),
        ]
        .spacing(8)
        .into()
    }
}
