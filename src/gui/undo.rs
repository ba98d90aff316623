//! Changes to many things at once, and taking them back.

use std::time::Duration;

use iced::Task;

use super::{
    app::{App, Message},
    command::Command,
    notices::Toast,
    screen::Request,
};
use crate::{
    engine::Engine,
    i18n::t,
    model::{ArticleId, FeedId, Query},
};

const UNDO_STEPS: usize = 20;
/// Longer than this without a sign, and the key seems not to have worked.
const PATIENCE: Duration = Duration::from_millis(150);

#[derive(Debug, Clone)]
pub enum Undo {
    Marks(Vec<ArticleId>),
    Removal(Vec<FeedId>),
}

impl App {
    pub fn mark_all(&self, query: Option<Query>) -> Task<Message> {
        let Some(query) = query else { return Task::none() };
        let marking = self.shared.context().run(
            async |engine| engine.mark_all_read(query).await.map(Undo::Marks),
            Message::Undoable,
        );
        saying_if_slow(t!("marking-read"), marking)
    }

    pub fn offer_undo(&mut self, undo: Undo) {
        let sentence = match &undo {
            Undo::Marks(articles) if articles.is_empty() => {
                return self.toast = Some(Toast::new(t!("nothing-to-mark")));
            }
            Undo::Marks(articles) => t!("marked-read", count = articles.len()),
            Undo::Removal(feeds) => match feeds[..] {
                [only] => t!("removed-one", title = self.shared.overview.title(only)),
                _ => t!("removed-several", count = feeds.len()),
            },
        };
        self.toast = Some(Toast::new(sentence).offering(Command::Undo));
        self.undo.push(undo);
        self.undo.drain(..self.undo.len().saturating_sub(UNDO_STEPS));
    }

    pub fn undo_last(&mut self) -> Task<Message> {
        let Some(undo) = self.undo.pop() else {
            return self.fulfil(Request::Tell(t!("nothing-to-undo")));
        };
        let undo = async |engine: Engine| match undo {
            Undo::Marks(articles) => engine.undo_mark_all(articles).await,
            Undo::Removal(feeds) => engine.undo_removal(feeds).await,
        };
        saying_if_slow(t!("undoing"), self.shared.context().run(undo, Message::Undone))
    }
}

fn saying_if_slow(sentence: String, work: Task<Message>) -> Task<Message> {
    let (word, handle) = Task::future(async {
        tokio::time::sleep(PATIENCE).await;
        Message::Said(Some(Toast::new(sentence)))
    })
    .abortable();
    let work = work.map(move |outcome| {
        handle.abort();
        outcome
    });
    Task::batch([work, word])
}
