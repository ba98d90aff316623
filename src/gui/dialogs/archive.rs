//! The dialog that brings in a feed's history from a farm.

use futures::channel::mpsc;
use iced::{
    Element, Task,
    keyboard::{Key, Modifiers},
    widget::column,
};

use super::parts::{self, Job};
use crate::{
    engine::{Error, Result},
    gui::{
        screen::{Action, Context, Request, Screen},
        widgets::{self, NoticeKind},
    },
    i18n::{format, t},
    model::FeedId,
};

pub struct ArchiveDialog {
    feed: FeedId,
    /// How many bytes have been received, and how many are expected.
    progress: (u64, Option<u64>),
    /// How many articles were added, once the download has succeeded.
    added: Option<usize>,
    job: Job,
}

#[derive(Debug, Clone)]
pub enum Message {
    Start,
    Progress((u64, Option<u64>)),
    Done(Result<usize>),
    Close,
}

impl ArchiveDialog {
    pub fn open(feed: FeedId) -> (Self, Task<Message>) {
        (Self { feed, progress: (0, None), added: None, job: Job::Idle }, widgets::unfocus())
    }

    fn start(&mut self, context: Context<'_>) -> Task<Message> {
        // The channel has no buffer, so figures that the window has no time to draw are dropped.
        let (mut sender, figures) = mpsc::channel(0);
        let tell = move |received, expected| drop(sender.try_send((received, expected)));
        let feed = self.feed;
        let fetch = context.run(
            |engine| async move { engine.farms().fetch_archive(feed, tell).await },
            Message::Done,
        );
        self.progress = (0, None);
        self.job.start(Task::batch([fetch, Task::run(figures, Message::Progress)]))
    }

    /// Tells whether there is nothing more to try.
    fn is_over(&self) -> bool {
        self.added.is_some()
            || matches!(
                self.job,
                Job::Failed(
                    Error::FarmRefuses { .. } | Error::NoFarmListsFeed | Error::NoArchiveYet { .. }
                )
            )
    }

    fn status(&self) -> Option<Element<'_, Message>> {
        if let Some(count) = self.added {
            return Some(widgets::notice(
                NoticeKind::Good,
                widgets::body(t!("archive-done", count = count)),
            ));
        }
        let bytes = self.progress.0;
        let received = format::size(self.progress.0);
        match self.progress.1.filter(|expected| self.job.is_running() && *expected > 0) {
            Some(expected) => {
                let total = format::size(expected);
                let figures = t!("archive-progress", received = received, total = total);
                let bar = widgets::progress(bytes as f32 / expected as f32);
                Some(column![bar, widgets::muted(figures)].spacing(6).into())
            }
            None if bytes == 0 => self.job.status(t!("archive-asking")),
            None => self.job.status(t!("archive-received", received = received)),
        }
    }
}

impl Screen for ArchiveDialog {
    type Message = Message;

    fn update(&mut self, message: Message, context: Context<'_>) -> Action<Message> {
        match message {
            Message::Start if self.job.is_running() => {}
            Message::Start => return self.start(context).into(),
            Message::Progress(progress) => self.progress = progress,
            Message::Done(result) => self.added = self.job.finish(result),
            Message::Close => return Request::Close.into(),
        }
        Action::none()
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let question =
            widgets::body(t!("archive-about", title = context.overview.title(self.feed)));
        let dialog = widgets::dialog(t!("archive-heading"), Message::Close);
        let dialog = if self.is_over() {
            dialog.button(parts::primary(t!("close"), Some(Message::Close)))
        } else {
            let start = (!self.job.is_running()).then_some(Message::Start);
            dialog
                .button(parts::cancel(Message::Close))
                .button(parts::primary(t!("archive-start"), start))
        };
        dialog.scrolling(column![question, self.status()].spacing(12), context.size.height)
    }

    fn key(&self, key: &Key, _: Modifiers) -> Option<Message> {
        parts::on_enter(key, if self.is_over() { Message::Close } else { Message::Start })
    }
}
