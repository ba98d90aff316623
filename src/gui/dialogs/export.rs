//! The dialog that writes subscriptions, starred articles or highlights to a file.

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

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ExportKind {
    List(ExportFormat),
    Starred,
    Highlights,
}

impl ExportKind {
    const XSAF: Self = Self::List(ExportFormat::Xsaf);
    const OPML: Self = Self::List(ExportFormat::Opml);

    /// Returns the stem and the extension of the file that is proposed.
    fn file_name(self) -> (&'static str, &'static str) {
        match self {
            Self::List(ExportFormat::Xsaf) => ("subscriptions", "json"),
            Self::List(ExportFormat::Opml) => ("subscriptions", "opml"),
            Self::Starred => ("starred", "json"),
            Self::Highlights => ("highlights", "md"),
        }
    }
}

pub struct ExportDialog {
    /// The feeds to export, or `None` for every feed.
    only: Option<Vec<FeedId>>,
    count: usize,
    private: usize,
    has_folders: bool,
    kind: ExportKind,
    file: Destination,
    job: Job,
}

#[derive(Debug, Clone)]
pub enum Message {
    File(PathEdit),
    Kind(ExportKind),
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
            kind: ExportKind::XSAF,
            file: Destination::new("~/subscriptions.json".into()),
            job: Job::Idle,
        };
        (export, parts::focus_first())
    }

    pub fn for_highlights(context: Context<'_>) -> (Self, Task<Message>) {
        let (mut export, task) = Self::open(None, context);
        export.choose(ExportKind::Highlights);
        (export, task)
    }

    fn choose(&mut self, kind: ExportKind) {
        let (old_stem, _) = self.kind.file_name();
        let (stem, extension) = kind.file_name();
        self.kind = kind;
        let renamed = self.file.text().replace(&format!("/{old_stem}."), &format!("/{stem}."));
        self.file = Destination::new(renamed);
        self.file.set_extension(extension);
    }

    fn can_submit(&self) -> bool {
        !self.job.is_running() && !self.file.text().is_empty()
    }

    fn save(&mut self, context: Context<'_>) -> Task<Message> {
        let claim = self.file.claim();
        let kind = self.kind;
        let only = self.only.clone();
        let save = |engine: engine::Engine| async move {
            let Some(path) = claim.await else { return Ok(None) };
            let shown = path.display().to_string();
            Ok(Some(match kind {
                ExportKind::List(format) => {
                    let export = engine.sharing().export(format, only).await?;
                    engine.sharing().save_export(path, &export).await?;
                    t!("export-done", count = export.feeds, path = shown)
                }
                ExportKind::Starred => {
                    let (text, count) = engine.sharing().export_starred().await?;
                    engine.sharing().save_private_file(path, text).await?;
                    t!("export-starred-done", count = count, path = shown)
                }
                ExportKind::Highlights => {
                    let heading = t!("source-highlights");
                    let (text, count) = engine.articles().export_highlights(heading).await?;
                    engine.sharing().save_private_file(path, text).await?;
                    t!("export-highlights-done", count = count, path = shown)
                }
            }))
        };
        self.job.commit(context.run(save, Message::Saved))
    }

    fn follow_extension(&mut self) {
        let path = self.file.path();
        let is_json = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json"));
        if is_json && self.kind == ExportKind::OPML
            || ExportFormat::of_file(&path) == ExportFormat::Opml
        {
            self.kind = ExportKind::List(ExportFormat::of_file(&path));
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
            Message::Kind(kind) if kind != self.kind => self.choose(kind),
            Message::Submit if self.can_submit() && self.kind == ExportKind::XSAF => {
                let only = self.only.clone();
                let file = self.file.text().to_owned();
                return Request::Open(DialogKind::Share(SharePurpose::Export { only, file }))
                    .into();
            }
            Message::Submit if self.can_submit() => return self.save(context).into(),
            Message::Kind(_) | Message::Submit => {}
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
        let mut kinds =
            vec![(ExportKind::XSAF, t!("export-xsaf")), (ExportKind::OPML, t!("export-opml"))];
        if self.only.is_none() {
            kinds.push((ExportKind::Starred, t!("export-starred")));
            if context.overview.highlights > 0 || self.kind == ExportKind::Highlights {
                kinds.push((ExportKind::Highlights, t!("export-highlights")));
            }
        }
        let private = (self.kind == ExportKind::OPML && self.private > 0).then(|| {
            widgets::notice(
                NoticeKind::Plain,
                widgets::body(t!("export-includes", count = self.private)),
            )
        });
        let form = column![
            widgets::field(t!("form-file"), self.file.view(FIRST, Message::File, Message::Submit)),
            widgets::field(
                t!("export-format"),
                widgets::choice(kinds, &self.kind, Message::Kind, Fill)
            ),
            (self.has_folders && self.kind == ExportKind::XSAF).then(|| widgets::notice(
                NoticeKind::Warning,
                widgets::body(t!("export-drops-folders"))
            )),
            private,
            self.job.status(t!("form-saving")),
        ];
        let verb = match self.kind {
            ExportKind::XSAF => t!("share-review"),
            _ => self.file.verb(t!("export-submit")),
        };
        widgets::dialog(
            match self.kind {
                ExportKind::List(_) => t!("export-heading", count = self.count),
                ExportKind::Starred => t!("export-starred-heading"),
                ExportKind::Highlights => t!("export-highlights-heading"),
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
