//! Sharing one's own list: once, as a file that is kept up to date, or by serving it.

use std::{
    net::{Ipv4Addr, SocketAddr},
    path::PathBuf,
};

use iced::{
    Element,
    widget::{Column, Id, column},
};

use crate::{
    engine::{Engine, Error, Result},
    gui::{
        dialogs::parts::{self, Destination, Job, PathEdit, labelled, section},
        kit::{self, Icon, Mood, Weight},
        screen::{Action, Context, Opening, Request},
    },
    i18n::{Describe, t},
    model::Settings,
    service::ServerState,
};

#[derive(Default)]
pub struct Sharing {
    file: Destination,
    saving: Job,
    /// As typed, until it is applied.
    listen: Option<String>,
    listen_is_wrong: bool,
}

#[derive(Debug, Clone)]
pub enum Message {
    Export,
    File(PathEdit),
    KeepFile,
    /// `None` if a file is in the way.
    Kept(Result<Option<PathBuf>>),
    ForgetFile,
    Serve(bool),
    Listen(String),
    ApplyListen,
    Changed(Option<Error>),
    Copy(String),
}

/// `127.0.0.1:8373`, `localhost:8373`, or only the port.
fn listen_address(text: &str) -> Option<SocketAddr> {
    let text = text.trim().to_lowercase();
    let port = text.trim_start_matches("localhost").trim_start_matches(':').parse().ok();
    let local = port.map(|port| SocketAddr::from((Ipv4Addr::LOCALHOST, port)));
    local.or_else(|| text.parse().ok()).filter(|address| address.port() != 0)
}

fn change(
    context: Context<'_>,
    change: impl FnOnce(&mut Settings) + Send + 'static,
) -> Action<Message> {
    let change = |engine: Engine| async move { engine.preferences().change(change).await.err() };
    context.run(change, Message::Changed).into()
}

impl Sharing {
    pub fn update(&mut self, message: Message, context: Context<'_>) -> Action<Message> {
        match message {
            Message::Export => return Request::Open(Opening::Export(None)).into(),
            Message::File(edit) => return self.file.edit(edit).map(Message::File).into(),
            Message::KeepFile if !self.file.text().is_empty() => {
                let claim = self.file.claim();
                let keep = |engine: Engine| async move {
                    let Some(path) = claim.await else { return Ok(None) };
                    Ok(engine.preferences().change(|s| s.share_file = Some(path)).await?.share_file)
                };
                return self.saving.commit(context.run(keep, Message::Kept)).into();
            }
            Message::Kept(result) => match self.saving.finish(result) {
                Some(Some(path)) => self.file = Destination::new(path.display().to_string()),
                Some(None) => self.file.warn(),
                None => {}
            },
            Message::ForgetFile => return change(context, |s| s.share_file = None),
            Message::Serve(on) => return change(context, move |s| s.serve = on),
            Message::Listen(text) => (self.listen, self.listen_is_wrong) = (Some(text), false),
            Message::ApplyListen => match self.listen.as_deref().map(listen_address) {
                Some(Some(address)) => {
                    self.listen = None;
                    return change(context, move |s| s.listen = address);
                }
                Some(None) => self.listen_is_wrong = true,
                None => {}
            },
            Message::Changed(Some(error)) => return Request::Fail(error).into(),
            Message::KeepFile | Message::Changed(None) => {}
            Message::Copy(address) => return Request::Copy(address).into(),
        }
        Action::none()
    }

    pub fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let settings = &context.overview.settings;
        let export =
            kit::labelled_button(Weight::Plain, Icon::Upload, t!("share-export"), Message::Export);
        column![
            column![kit::title(t!("share-heading")), kit::muted(t!("share-about")), export]
                .spacing(10),
            self.kept_file(settings),
            self.server(settings, context.server),
        ]
        .spacing(22)
        .into()
    }

    fn kept_file(&self, settings: &Settings) -> Column<'_, Message> {
        let part = section(&t!("share-file"));
        if let Some(path) = &settings.share_file {
            let sentence = t!("share-file-kept", path = path.display().to_string());
            return part.push(kit::notice(Mood::Good, kit::body(sentence))).push(kit::text_button(
                Weight::Plain,
                t!("share-file-stop"),
                Message::ForgetFile,
            ));
        }
        let keep = (!self.file.text().is_empty()).then_some(Message::KeepFile);
        part.push(kit::muted(t!("share-file-about")))
            .push(self.file.view(Id::new("share-file"), Message::File, Message::KeepFile))
            .push(kit::text_button(Weight::Plain, self.file.verb(t!("share-file-start")), keep))
            .push(self.saving.error())
    }

    fn server(&self, settings: &Settings, state: &ServerState) -> Column<'_, Message> {
        let listen = settings.listen;
        let text = self.listen.clone().unwrap_or_else(|| listen.to_string());
        let input = kit::input("", &text, Message::Listen).on_submit(Message::ApplyListen);
        let apply = self.listen.is_some().then_some(Message::ApplyListen);
        let reach = if self.listen_is_wrong {
            kit::error(t!("share-listen-wrong"))
        } else if listen.ip().is_loopback() {
            kit::small(t!("share-listen-local")).into()
        } else {
            kit::notice(Mood::Warning, kit::body(t!("share-listen-open")))
        };
        let is_served = matches!(state, ServerState::Listening(_) | ServerState::Elsewhere);
        let address = |label, name| {
            let url = settings.served_url(name).filter(|_| is_served)?;
            Some(labelled(label, parts::copyable(url.into(), Message::Copy)))
        };
        let failure = match state {
            ServerState::Failed(error) => {
                Some(kit::error(t!("share-failed", cause = error.describe())))
            }
            _ => None,
        };
        section(&t!("share-server"))
            .push(kit::checkbox(t!("share-serve"), settings.serve, Message::Serve))
            .push(failure)
            .push(labelled(
                t!("share-listen"),
                column![parts::applied(input, apply), reach].spacing(4),
            ))
            .push(address(t!("share-list-address"), "?export"))
            .push(address(t!("share-digest-address"), "digest.xml"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_listening_address_is_read_as_typed() {
        for typed in [" 9000 ", ":9000", "Localhost:9000", "127.0.0.1:9000"] {
            assert_eq!(listen_address(typed), "127.0.0.1:9000".parse().ok(), "{typed}");
        }
        for wrong in ["", "0", "127.0.0.1", "70000", "farm.example:80"] {
            assert_eq!(listen_address(wrong), None, "{wrong}");
        }
    }
}
