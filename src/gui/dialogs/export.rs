//! The dialog that writes subscriptions or starred articles to a file.

use iced::{
    Element, Fill, Task,
    keyboard::{Key, Modifiers},
    widget::column,
};

use super::parts::{self, Destination, FIRST, Job, PathEdit};
use crate::{
    engine::{self, ExportFormat, Result},
    gui::{
        screen::{Action, Context, DialogKind, Request, Screen, SharePurpose},
        widgets::{self, NoticeKind},
    },
    i18n::t,
    model::FeedId,
};

pub struct ExportDialog {
    /// The feeds to export, or `None` for every feed.
    only: Option<Vec<FeedId>>,
    count: usize,
    private: usize,
    has_folders: bool,
    /// The format of the list, or `None` to export the starred articles instead.
    format: Option<ExportFormat>,
    file: Destination,
    job: Job,
}

#[derive(Debug, Clone)]
pub enum Message {
    File(PathEdit),
    Format(Option<ExportFormat>),
    Submit,
    /// Saving has ended with a sentence to tell, or with `None` if an existing file was in the way.
    Saved(Result<Option<String>>),
    Close,
}

impl ExportDialog {
    pub fn open(only: Option<Vec<FeedId>>, context: Context<'_>) -> (Self, Task<Message>) {
        let feeds: Vec<_> = match &only {
            Some(ids) => ids.iter().filter_map(|id| context.overview.feed(*id)).collect(),
            None => context.overview.feeds.iter().collect(),
        };
        let export = Self {
            only,
            count: feeds.len(),
            private: feeds.iter().filter(|status| !status.feed.is_shareable()).count(),
            has_folders: feeds.iter().any(|status| !status.feed.folder.is_top()),
            format: Some(ExportFormat::Xsaf),
            file: Destination::new("~/subscriptions.json".into()),
            job: Job::Idle,
        };
        (export, parts::focus_first())
    }

    fn can_submit(&self) -> bool {
        !self.job.is_running() && !self.file.text().is_empty()
    }

    fn save(&mut self, context: Context<'_>) -> Task<Message> {
        let claim = self.file.claim();
        let format = self.format;
        let only = self.only.clone();
        let save = |engine: engine::Engine| async move {
            let Some(path) = claim.await else { return Ok(None) };
            let Some(format) = format else {
                let (text, count) = engine.sharing().export_starred().await?;
                engine.sharing().save_private_file(path.clone(), text).await?;
                return Ok(Some(t!(
                    "export-starred-done",
                    count = count,
                    path = path.display().to_string()
                )));
            };
            let export = engine.sharing().export(format, only).await?;
            engine.sharing().save_export(path.clone(), &export).await?;
            Ok(Some(t!("export-done", count = export.feeds, path = path.display().to_string())))
        };
        self.job.commit(context.run(save, Message::Saved))
    }

    fn follow_extension(&mut self) {
        let path = self.file.path();
        let is_json = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json"));
        if is_json && self.format.is_some() || ExportFormat::of_file(&path) == ExportFormat::Opml {
            self.format = Some(ExportFormat::of_file(&path));
        }
    }
}

impl Screen for ExportDialog {
    type Message = Message;

    fn update(&mut self, message: Message, context: Context<'_>) -> Action<Message> {
        match message {
            Message::File(edit) => {
                let task = self.file.edit(edit);
                self.follow_extension();
                return task.map(Message::File).into();
            }
            Message::Format(format) if format != self.format => {
                let extension = if format == Some(ExportFormat::Opml) { "opml" } else { "json" };
                let (from, to) = if format.is_some() {
                    ("/starred.", "/subscriptions.")
                } else {
                    ("/subscriptions.", "/starred.")
                };
                self.format = format;
                self.file = Destination::new(self.file.text().replace(from, to));
                self.file.set_extension(extension);
            }
            Message::Submit if self.can_submit() && self.format == Some(ExportFormat::Xsaf) => {
                let only = self.only.clone();
                let file = self.file.text().to_owned();
                return Request::Open(DialogKind::Share(SharePurpose::Export { only, file }))
                    .into();
            }
            Message::Submit if self.can_submit() => return self.save(context).into(),
            Message::Format(_) | Message::Submit => {}
            Message::Saved(result) => match self.job.finish(result) {
                Some(Some(sentence)) => {
                    return Action::from(Request::Close).and(Request::Tell(sentence));
                }
                Some(None) => self.file.warn(),
                None => {}
            },
            Message::Close => return Request::Close.into(),
        }
        Action::none()
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let starred = self.only.is_none().then(|| (None, t!("export-starred")));
        let formats = [
            (Some(ExportFormat::Xsaf), t!("export-xsaf")),
            (Some(ExportFormat::Opml), t!("export-opml")),
        ]
        .into_iter()
        .chain(starred);
        let private = (self.format == Some(ExportFormat::Opml) && self.private > 0).then(|| {
            widgets::notice(
                NoticeKind::Plain,
                widgets::body(t!("export-includes", count = self.private)),
            )
        });
        let form = column![
            widgets::field(t!("form-file"), self.file.view(FIRST, Message::File, Message::Submit)),
            widgets::field(
                t!("export-format"),
                widgets::choice(formats, &self.format, Message::Format, Fill)
            ),
            (self.has_folders && self.format == Some(ExportFormat::Xsaf)).then(|| widgets::notice(
                NoticeKind::Warning,
                widgets::body(t!("export-drops-folders"))
            )),
            private,
            self.job.status(t!("form-saving")),
        ];
        let verb = match self.format {
            Some(ExportFormat::Xsaf) => t!("share-review"),
            _ => self.file.verb(t!("export-submit")),
        };
        widgets::dialog(
            if self.format.is_some() {
                t!("export-heading", count = self.count)
            } else {
                t!("export-starred-heading")
            },
            Message::Close,
        )
        .button(parts::cancel(Message::Close))
        .button(parts::primary(verb, self.can_submit().then_some(Message::Submit)))
        .scrolling(form.spacing(12), context.size.height)
    }

    fn key(&self, key: &Key, _: Modifiers) -> Option<Message> {
        parts::on_enter(key, Message::Submit)
    }
}
