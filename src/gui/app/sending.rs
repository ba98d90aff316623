//! Passing articles on: several to the clipboard, or one to the user's command.

use iced::Task;

use super::{App, Message};
use crate::{
    desktop::send::SendCommand,
    engine::Engine,
    gui::{
        panes::notices::Toast,
        screen::{Opening, Request},
    },
    i18n::{Describe, t},
    model::Article,
};

impl App {
    /// Their links, with or without their titles.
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

    pub(super) fn hand_over(&mut self) -> Task<Message> {
        let line = self.shared.overview.settings.send_command.as_deref();
        let (Some(Ok(command)), Some(id)) = (line.map(SendCommand::parse), self.reader.wanted())
        else {
            return self.open_dialog(Opening::SendCommand);
        };
        self.toast = Some(Toast::new(t!("handed-over", program = command.name())));
        let run = async move |engine: Engine| {
            let reading = engine.articles().open(id).await.map_err(|error| error.describe())?;
            // A thread of its own, since quitting would wait for one of the runtime's.
            let (done, outcome) = tokio::sync::oneshot::channel();
            std::thread::spawn(move || done.send(command.run(&reading)));
            outcome.await.unwrap_or(Ok(()))
        };
        let trouble = self.shared.context().run(run, Result::err);
        trouble.and_then(|sentence| Task::done(Message::Said(Some(Toast::important(sentence)))))
    }
}
