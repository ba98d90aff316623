//! The controls for sharing one's own list: once, as a file that is kept up to date, or by serving
//! it.

use std::net::SocketAddr;

use iced::{
    Element,
    widget::{Column, column},
};

use crate::{
    background::ServerState,
    engine::{Engine, Error, Overview},
    gui::{
        dialogs::parts::{self, labelled, section},
        screen::{Action, Context, DialogKind, Request, SharePurpose},
        widgets::{self, ButtonKind, Icon, NoticeKind},
    },
    i18n::{Describe, t},
    model::{Settings, is_inside_network, parse_listen_address},
};

#[derive(Default)]
pub struct SharingPanel {
    /// The address to listen on as typed, until it is applied.
    listen: Option<String>,
    listen_is_wrong: bool,
}

#[derive(Debug, Clone)]
pub enum Message {
    Review(SharePurpose),
    ForgetFile,
    StopServing,
    Listen(String),
    ApplyListen,
    Changed(Option<Error>),
    Copy(String),
}

/// Reads the address to listen on. It refuses port 0, for which the system would pick a port that
/// visitors cannot know.
fn listen_address(text: &str) -> Option<SocketAddr> {
    parse_listen_address(text).filter(|address| address.port() != 0)
}

fn change(
    context: Context<'_>,
    change: impl FnOnce(&mut Settings) + Send + 'static,
) -> Action<Message> {
    let change = |engine: Engine| async move { engine.preferences().change(change).await.err() };
    context.run(change, Message::Changed).into()
}

impl SharingPanel {
    pub fn update(&mut self, message: Message, context: Context<'_>) -> Action<Message> {
        match message {
            Message::Review(purpose) => return Request::Open(DialogKind::Share(purpose)).into(),
            Message::ForgetFile => return change(context, |s| s.share_file = None),
            Message::StopServing => return change(context, |s| s.serve = false),
            Message::Listen(text) => {
                self.listen = Some(text);
                self.listen_is_wrong = false;
            }
            Message::ApplyListen => match self.listen.as_deref().map(listen_address) {
                Some(Some(address)) => {
                    self.listen = None;
                    return change(context, move |s| s.listen = address);
                }
                Some(None) => self.listen_is_wrong = true,
                None => {}
            },
            Message::Changed(Some(error)) => return Request::Fail(error).into(),
            Message::Changed(None) => {}
            Message::Copy(address) => return Request::Copy(address).into(),
        }
        Action::none()
    }

    pub fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let settings = &context.overview.settings;
        let export = SharePurpose::Export { only: None, file: "~/subscriptions.json".to_owned() };
        let export = widgets::labelled_button(
            ButtonKind::Plain,
            Icon::Upload,
            t!("share-export"),
            Message::Review(export),
        );
        let review = settings.is_sharing().then(|| {
            widgets::text_button(
                ButtonKind::Plain,
                t!("share-review"),
                Message::Review(SharePurpose::Adjust),
            )
        });
        column![
            column![
                widgets::title(t!("share-heading")),
                widgets::muted(t!("share-about")),
                settings.is_sharing().then(|| widgets::body(extent(context.overview))),
                parts::buttons(review.into_iter().chain([export])),
            ]
            .spacing(10),
            kept_file(settings),
            self.server(settings, context.server),
        ]
        .spacing(22)
        .into()
    }

    fn server(&self, settings: &Settings, state: &ServerState) -> Column<'_, Message> {
        let listen = settings.listen;
        let text = self.listen.clone().unwrap_or_else(|| listen.to_string());
        let input = widgets::input("", &text, Message::Listen).on_submit(Message::ApplyListen);
        let apply = self.listen.is_some().then_some(Message::ApplyListen);
        let reach = if self.listen_is_wrong {
            widgets::error(t!("share-listen-wrong"))
        } else if listen.ip().is_loopback() {
            widgets::small(t!("share-listen-local")).into()
        } else {
            widgets::notice(NoticeKind::Warning, widgets::body(t!("share-listen-open")))
        };
        let is_served = matches!(state, ServerState::Listening(_) | ServerState::Elsewhere);
        let address = |label, name| {
            if !is_served {
                return None;
            }
            let url = settings.served_url(name)?;
            Some(labelled(label, parts::copyable(url.into(), Message::Copy)))
        };
        let failure = match state {
            ServerState::Failed(error) => {
                Some(widgets::error(t!("share-failed", cause = error.describe())))
            }
            _ => None,
        };
        let serve =
            |on| if on { Message::Review(SharePurpose::Serve) } else { Message::StopServing };
        let is_local = settings.public_url.is_none()
            && settings.served_url("").is_some_and(|url| is_inside_network(&url));
        let for_owner = is_served.then(|| {
            widgets::small(if is_local {
                t!("share-give-forwarded")
            } else {
                t!("share-give-list")
            })
        });
        section(&t!("share-server"))
            .push(widgets::checkbox(t!("share-serve"), settings.serve, serve))
            .push(widgets::muted(t!("share-digest-about")))
            .push(failure)
            .push(labelled(
                t!("share-listen"),
                column![parts::applied(input, apply), reach].spacing(4),
            ))
            .push(address(t!("share-list-address"), "?export"))
            .push(for_owner)
            .push(address(t!("share-digest-address"), "digest.xml"))
    }
}

/// Says how many of the feeds are being shared.
fn extent(overview: &Overview) -> String {
    let settings = &overview.settings;
    let within =
        overview.feeds.iter().filter(|status| settings.shares_sidebar_path(&status.sidebar_path));
    let shared = within.filter(|status| status.feed.is_shareable()).count();
    let count = overview.feeds.len();
    match &settings.share_folder {
        Some(folder) => {
            t!("share-extent-folder", shared = shared, count = count, folder = folder.to_string())
        }
        None => t!("share-extent", shared = shared, count = count),
    }
}

fn kept_file<'a>(settings: &Settings) -> Column<'a, Message> {
    let part = section(&t!("share-file"));
    let Some(path) = &settings.share_file else {
        let start = Message::Review(SharePurpose::KeepFile);
        return part.push(widgets::muted(t!("share-file-about"))).push(widgets::text_button(
            ButtonKind::Plain,
            t!("share-file-set-up"),
            start,
        ));
    };
    let sentence = t!("share-file-kept", path = path.display().to_string());
    part.push(widgets::notice(NoticeKind::Good, widgets::body(sentence)))
        .push(widgets::small(t!("share-give-file")))
        .push(widgets::text_button(ButtonKind::Plain, t!("share-file-stop"), Message::ForgetFile))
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
