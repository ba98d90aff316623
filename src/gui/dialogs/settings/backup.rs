//! The section of Settings that backs up the whole profile and restores it.

use std::path::PathBuf;

use iced::{
    Element, Task,
    widget::{Column, column},
};

use crate::{
    engine::{Engine, Restored, Result},
    gui::{
        dialogs::parts::{self, Destination, FIRST, Job, PathEdit, section},
        screen::{Action, Context, Screen},
        widgets::{self, ButtonKind, NoticeKind},
    },
    i18n::{format, outcomes, t},
};

pub struct BackupSection {
    target: Destination,
    saving: Job,
    saved: Option<PathBuf>,
    source: String,
    confirming: bool,
    restoring: Job,
    restored: Option<Restored>,
}

#[derive(Debug, Clone)]
pub enum Message {
    Target(PathEdit),
    BackUp,
    /// The backup has ended. The path is `None` if an existing file was in the way.
    Saved(Result<Option<PathBuf>>),
    Source(String),
    ChooseSource,
    Confirming(bool),
    Restore,
    Restored(Result<Restored>),
}

impl BackupSection {
    pub fn open(context: Context<'_>) -> (Self, Task<Message>) {
        let backup = Self {
            target: Destination::new(format!("~/betimes-{}.db", format::local_date(context.now))),
            saving: Job::Idle,
            saved: None,
            source: String::new(),
            confirming: false,
            restoring: Job::Idle,
            restored: None,
        };
        (backup, Task::none())
    }

    fn can_use(&self, path: &str) -> bool {
        !self.saving.is_running() && !self.restoring.is_running() && !path.trim().is_empty()
    }

    fn backing_up(&self) -> Column<'_, Message> {
        let back_up = self.can_use(self.target.text()).then_some(Message::BackUp);
        let done = self.saved.as_ref().map(|path| {
            widgets::notice(
                NoticeKind::Good,
                widgets::body(t!("backup-done", path = path.display().to_string())),
            )
        });
        section(&t!("backup-to"))
            .push(widgets::muted(t!("backup-about")))
            .push(self.target.view(FIRST, Message::Target, Message::BackUp))
            .push(parts::primary(self.target.verb(t!("backup-submit")), back_up))
            .push(done.or_else(|| self.saving.status(t!("form-saving"))))
    }

    fn restoring(&self, context: Context<'_>) -> Column<'_, Message> {
        let source =
            widgets::input("", &self.source, Message::Source).on_submit(Message::Confirming(true));
        let step = if self.confirming {
            let folder = context.engine.profile().copies().display().to_string();
            let answers = parts::buttons([
                parts::cancel(Message::Confirming(false)),
                widgets::text_button(ButtonKind::Danger, t!("restore-confirm"), Message::Restore),
            ]);
            let question = widgets::body(t!("restore-question", folder = folder));
            widgets::notice(NoticeKind::Warning, column![question, answers].spacing(10))
        } else {
            let ask = self.can_use(&self.source).then_some(Message::Confirming(true));
            widgets::text_button(ButtonKind::Plain, t!("restore-submit"), ask)
        };
        let done = self.restored.as_ref().map(|restored| {
            let done = t!("restore-done", path = restored.kept.display().to_string());
            let sentences = [done].into_iter().chain(outcomes::restored_sharing(restored));
            let kind =
                if restored.published.is_empty() { NoticeKind::Good } else { NoticeKind::Warning };
            widgets::notice(
                kind,
                Column::with_children(sentences.map(|words| widgets::body(words).into()))
                    .spacing(6),
            )
        });
        section(&t!("restore-from"))
            .push(parts::path_row(source.id("restore-from"), Message::ChooseSource))
            .push(step)
            .push(done.or_else(|| self.restoring.status(t!("restore-running"))))
    }
}

impl Screen for BackupSection {
    type Message = Message;

    const OUTLIVES_RESTORE: bool = true;

    fn update(&mut self, message: Message, context: Context<'_>) -> Action<Message> {
        match message {
            Message::Target(edit) => return self.target.edit(edit).map(Message::Target).into(),
            Message::BackUp if self.can_use(self.target.text()) => {
                let claim = self.target.claim();
                let save = |engine: Engine| async move {
                    let Some(path) = claim.await else { return Ok(None) };
                    engine.backups().back_up(path.clone()).await.map(|()| Some(path))
                };
                self.saved = None;
                return self.saving.commit(context.run(save, Message::Saved)).into();
            }
            Message::Saved(result) => match self.saving.finish(result) {
                Some(None) => self.target.warn(),
                Some(path) => {
                    self.target = Destination::new(self.target.text().into());
                    self.saved = path;
                }
                None => {}
            },
            Message::Source(text) => {
                self.source = text;
                self.confirming = false;
            }
            Message::ChooseSource => return parts::choose_file().map(Message::Source).into(),
            Message::Confirming(on) if self.can_use(&self.source) => {
                self.confirming = on;
                self.restored = None;
                self.restoring = Job::Idle;
                return parts::show_end().into();
            }
            Message::Restore if self.can_use(&self.source) => {
                let path = parts::expand(&self.source);
                let restore = |engine: Engine| async move { engine.backups().restore(path).await };
                self.confirming = false;
                return self.restoring.commit(context.run(restore, Message::Restored)).into();
            }
            Message::BackUp | Message::Confirming(_) | Message::Restore => {}
            Message::Restored(result) => {
                self.restored = self.restoring.finish(result);
                return parts::show_end().into();
            }
        }
        Action::none()
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        column![self.backing_up(), self.restoring(context)].spacing(20).into()
    }
}
