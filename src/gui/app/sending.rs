//! This module passes articles to the clipboard, the browser, a mail program or the user's own
//! command.

use iced::Task;

use super::{App, Message};
use crate::{
    desktop::send::SendCommand,
    engine::{Change, Engine, FeedEdit},
    gui::{
        panes::notices::Toast,
        screen::{Opening, Request},
    },
    i18n::{Describe, t},
    model::{Article, FeedId},
};

impl App {
    /// Copies the links of the picked articles, each under its title if `with_titles` is set.
    pub(super) fn copy_picked(&self, with_titles: bool) -> Task<Message> {
        let ids = self.list.picked().iter().map(|headline| headline.id).collect();
        let entry = move |(Article { headline, url, .. }, _): (Article, String)| {
            let title = if headline.title.is_empty() { headline.excerpt } else { headline.title };
            let lines: Vec<_> =
                with_titles.then_some(title).into_iter().chain(url.map(String::from)).collect();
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

    /// Returns the edits that would make the selected feeds private, or allow sharing them. A feed
    /// that seems to be private is only shared when it is selected alone, never along with its
    /// folder.
    pub(super) fn privacy_edits(&self, private: bool) -> Vec<(FeedId, FeedEdit)> {
        let selected = self.selected_feeds();
        let is_alone = selected.len() == 1 && self.selected_folder().is_none();
        let feeds = selected.iter().filter_map(|id| self.shared.overview.feed(*id));
        feeds
            .map(|status| &status.feed)
            .filter(|feed| feed.is_shareable() == private)
            .filter(|feed| {
                private || is_alone || !feed.inferred_sharing_reason().is_sign_of_privacy()
            })
            .map(|feed| (feed.id, FeedEdit::sharing(feed, !private)))
            .collect()
    }

    pub(super) fn set_private(&mut self, private: bool) -> Task<Message> {
        let edits = self.privacy_edits(private);
        let sentence = if private {
            t!("share-made-private", count = edits.len())
        } else {
            t!("share-allowed", count = edits.len())
        };
        self.fulfil(Request::Change(Change::Edit(edits), Some(sentence)))
    }

    /// Runs the user's send command on the open article, or asks for a command if none is set.
    pub(super) fn hand_over(&mut self) -> Task<Message> {
        let line = self.shared.overview.settings.send_command.as_deref();
        let (Some(Ok(command)), Some(id)) = (line.map(SendCommand::parse), self.reader.wanted())
        else {
            return self.open_dialog(Opening::SendCommand);
        };
        self.toast = Some(Toast::new(t!("handed-over", program = command.name())));
        let run = async move |engine: Engine| {
            let reading = engine.articles().open(id).await.map_err(|error| error.describe())?;
            // The command gets a thread of its own, since quitting would wait for one of the
            // runtime's threads.
            let (done, outcome) = tokio::sync::oneshot::channel();
            std::thread::spawn(move || done.send(command.run(&reading)));
            outcome.await.unwrap_or(Ok(()))
        };
        let trouble = self.shared.context().run(run, Result::err);
        trouble.and_then(|sentence| Task::done(Message::Said(Some(Toast::important(sentence)))))
    }
}
