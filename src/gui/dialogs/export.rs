//! Writing subscriptions to a file.

use std::path::{Path, PathBuf};

use iced::{
    Element, Fill, Task,
    keyboard::{Key, Modifiers},
    widget::column,
};

use super::parts::{self, Destination, FIRST, Job, PathEdit};
use crate::{
    engine::{self, ExportFormat, Result},
    gui::{
        kit::{self, Mood},
        screen::{Action, Context, Request, Screen},
    },
    i18n::t,
    model::FeedId,
};

pub struct Export {
    /// `None` is every feed.
    only: Option<Vec<FeedId>>,
    count: usize,
    private: usize,
    has_folders: bool,
    format: ExportFormat,
    file: Destination,
    job: Job,
}

#[derive(Debug, Clone)]
pub enum Message {
    File(PathEdit),
    Format(ExportFormat),
    Submit,
    /// `None` if a file is in the way.
    Saved(Result<Option<(PathBuf, engine::Export)>>),
    Close,
}

impl Export {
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
            format: ExportFormat::Xsaf,
            file: Destination::new("~/subscriptions.json".into()),
            job: Job::Idle,
        };
        (export, parts::focus_first())
    }

    fn can_submit(&self) -> bool {
        !self.job.is_running() && !self.file.text().is_empty()
    }

    fn save(&mut self, context: Context<'_>) -> Task<Message> {
        let (claim, format, only) = (self.file.claim(), self.format, self.only.clone());
        let save = |engine: engine::Engine| async move {
            let Some(path) = claim.await else { return Ok(None) };
            let mut export = engine.sharing().export(format, only).await?;
            engine.sharing().save_file(path.clone(), std::mem::take(&mut export.text)).await?;
            Ok(Some((path, export)))
        };
        self.job.commit(context.run(save, Message::Saved))
    }

    fn follow_extension(&mut self) {
        let path = self.file.path();
        let is_json = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json"));
        if is_json || ExportFormat::of_file(&path) == ExportFormat::Opml {
            self.format = ExportFormat::of_file(&path);
        }
    }
}

fn report(path: &Path, export: &engine::Export) -> String {
    let done = t!("export-done", count = export.feeds, path = path.display().to_string());
    match export.left_out {
        0 => done,
        count => t!("export-done-left-out", done = done, count = count),
    }
}

impl Screen for Export {
    type Message = Message;

    fn update(&mut self, message: Message, context: Context<'_>) -> Action<Message> {
        match message {
            Message::File(edit) => {
                let task = self.file.edit(edit);
                self.follow_extension();
                return task.map(Message::File).into();
            }
            Message::Format(format) if format != self.format => {
                let extension = if format == ExportFormat::Opml { "opml" } else { "json" };
                self.file.set_extension(extension);
                self.format = format;
            }
            Message::Submit if self.can_submit() => return self.save(context).into(),
            Message::Format(_) | Message::Submit => {}
            Message::Saved(result) => match self.job.finish(result) {
                Some(Some((path, export))) => {
                    return Action::from(Request::Close).and(Request::Tell(report(&path, &export)));
                }
                Some(None) => self.file.warn(),
                None => {}
            },
            Message::Close => return Request::Close.into(),
        }
        Action::none()
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let formats =
            [(ExportFormat::Xsaf, t!("export-xsaf")), (ExportFormat::Opml, t!("export-opml"))];
        let private = (self.private > 0).then(|| {
            let sentence = match self.format {
                ExportFormat::Xsaf => t!("export-leaves-out", count = self.private),
                ExportFormat::Opml => t!("export-includes", count = self.private),
            };
            kit::notice(Mood::Plain, kit::body(sentence))
        });
        let form = column![
            kit::field(t!("form-file"), self.file.view(FIRST, Message::File, Message::Submit)),
            kit::field(
                t!("export-format"),
                kit::choice(formats, &self.format, Message::Format, Fill)
            ),
            (self.has_folders && self.format == ExportFormat::Xsaf)
                .then(|| kit::notice(Mood::Warning, kit::body(t!("export-drops-folders")))),
            private,
            self.job.status(t!("form-saving")),
        ];
        let verb = self.file.verb(t!("export-submit"));
        kit::dialog(t!("export-heading", count = self.count), Message::Close)
            .button(parts::cancel(Message::Close))
            .button(parts::primary(verb, self.can_submit().then_some(Message::Submit)))
            .scrolling(form.spacing(12), context.size.height)
    }

    fn key(&self, key: &Key, _: Modifiers) -> Option<Message> {
        parts::on_enter(key, Message::Submit)
    }
}
