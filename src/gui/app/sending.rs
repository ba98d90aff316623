//! This module passes articles to the clipboard, the browser, a mail program or the user's own
//! command.

use std::sync::Arc;

use iced::Task;

use super::{App, Message};
use crate::{
    desktop::send::{SendCommand, mail_link},
    engine::{Engine, LoadedArticle},
    gui::{
        commands::Command,
        panes::notices::Toast,
        screen::{DialogKind, Request},
    },
    i18n::{Describe, t},
    model::Article,
    parse::page,
};

/// This says what a command wants to do with an article's body or link.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ArticleUse {
    OpenInBrowser,
    CopyLink,
    CopyText,
    Mail,
}

impl ArticleUse {
    fn request(self, loaded: &LoadedArticle) -> Option<Request> {
        let article = &loaded.article;
        Some(match self {
            Self::OpenInBrowser => Request::Perform(Command::OpenLink(article.url.clone()?)),
            Self::Mail => Request::Perform(Command::OpenLink(mail_link(loaded)?)),
            Self::CopyLink => Request::Copy(article.url.as_ref()?.to_string()),
            Self::CopyText => {
                let LoadedArticle { article, blocks, .. } = &loaded.redacted();
                let link = article.url.as_ref().map(ToString::to_string).unwrap_or_default();
                let mut parts =
                    vec![article.headline.title.clone(), link, page::text_with_links(blocks)];
                parts.retain(|part| !part.is_empty());
                Request::Copy(parts.join("\n\n"))
            }
        })
    }
}

impl App {
    /// Acts on the selected article, even if the reader pane still shows the one before it.
    pub(super) fn with_article(&mut self, purpose: ArticleUse) -> Task<Message> {
        if self.panes.is_picking() {
            return self.copy_picked(purpose);
        }
        if let Some(request) =
            self.panes.reader.loaded_article().map(|loaded| purpose.request(loaded))
        {
            return request.map_or_else(Task::none, |request| self.handle_request(request));
        }
        let Some(id) = self.panes.reader.wanted() else { return Task::none() };
        let load = async move |engine: Engine| engine.articles().open(id).await.map(Arc::new);
        self.shared.context().run(load, move |loaded| Message::ArticleLoaded(purpose, loaded))
    }

    pub(super) fn use_article(
        &mut self,
        purpose: ArticleUse,
        loaded: &LoadedArticle,
    ) -> Task<Message> {
        purpose.request(loaded).map_or_else(Task::none, |request| self.handle_request(request))
    }

    /// Copies the links of the picked articles, each under its title if the command copies text.
    fn copy_picked(&self, purpose: ArticleUse) -> Task<Message> {
        let with_titles = purpose == ArticleUse::CopyText;
        let ids = self.panes.list.picked().iter().map(|headline| headline.id).collect();
        let entry = move |(Article { headline, url, .. }, _): (Article, String)| {
            let title = if headline.title.is_empty() { headline.excerpt } else { headline.title };
            let mut lines = Vec::new();
            if with_titles {
                lines.push(title);
            }
            lines.extend(url.map(String::from));
            (!lines.is_empty()).then(|| lines.join("\n"))
        };
        let load = async move |engine: Engine| engine.articles().with_text(ids).await;
        self.shared.context().run(load, move |articles| {
            let entries =
                articles.map(|articles| articles.into_iter().filter_map(entry).collect::<Vec<_>>());
            let text = entries.map(|entries| entries.join(if with_titles { "\n\n" } else { "\n" }));
            Message::Requested(vec![text.map_or_else(Request::Fail, Request::Copy)])
        })
    }

    /// Runs the user's send command on the open article, or asks for a command if none is set.
    pub(super) fn run_send_command(&mut self) -> Task<Message> {
        let line = self.shared.overview.settings.send_command.as_deref();
        let (Some(Ok(command)), Some(id)) =
            (line.map(SendCommand::parse), self.panes.reader.wanted())
        else {
            return self.open_dialog(DialogKind::SendCommand);
        };
        self.overlays.show_toast(Toast::new(t!("handed-over", program = command.name())));
        let version = self.panes.reader.chosen_version();
        let run = async move |engine: Engine| {
            let loaded = engine.articles().open_version(id, version).await;
            let loaded = loaded.map_err(|error| error.describe())?;
            // The command gets a thread of its own, since quitting would wait for one of the
            // runtime's threads.
            let (done, outcome) = tokio::sync::oneshot::channel();
            std::thread::spawn(move || done.send(command.run(&loaded)));
            outcome.await.unwrap_or(Ok(()))
        };
        let trouble = self.shared.context().run(run, Result::err);
        trouble.and_then(|sentence| {
            Task::done(Message::ToastChanged(Some(Box::new(Toast::important(sentence)))))
        })
    }
}
