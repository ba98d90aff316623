//! The dialogs with one field: renaming a feed, moving feeds, and renaming a folder.

use iced::{
    Element, Task,
    keyboard::{Key, Modifiers},
    widget::column,
};

use super::parts::{self, FIRST, FolderField, Job};
use crate::{
    engine::{Change, FeedEdit, Result, Step},
    gui::{
        kit,
        screen::{Action, Context, Request, Screen},
        source::Source,
    },
    i18n::t,
    model::{FeedId, Folder},
};

pub enum Subject {
    Title(FeedId),
    FolderOf(Vec<FeedId>),
    Folder(Folder),
}

pub struct Naming {
    subject: Subject,
    /// Only its text counts for a title.
    field: FolderField,
    job: Job,
}

#[derive(Debug, Clone)]
pub enum Message {
    Typed(String),
    Submit,
    Moved(Result<()>),
    Close,
}

impl Naming {
    pub fn open(subject: Subject, context: Context<'_>) -> (Self, Task<Message>) {
        let mut field = FolderField::new(&Folder::default(), context.overview);
        field.text = match &subject {
            Subject::Title(feed) => context.overview.title(*feed).to_owned(),
            Subject::FolderOf(feeds) => {
                let feeds = feeds.iter().filter_map(|id| context.overview.feed(*id));
                let mut folders = feeds.map(|status| &status.feed.folder);
                let shared = folders.next().filter(|first| folders.all(|other| other == *first));
                shared.map(Folder::to_string).unwrap_or_default()
            }
            Subject::Folder(folder) => folder.to_string(),
        };
        (Self { subject, field, job: Job::Idle }, parts::focus_first())
    }

    fn would_merge(&self, context: Context<'_>) -> bool {
        let (Subject::Folder(from), to) = (&self.subject, self.field.folder()) else {
            return false;
        };
        let mut folders = context.overview.feeds.iter().map(|status| &status.feed.folder);
        !to.is_top() && folders.any(|folder| to.contains(folder) && !from.contains(folder))
    }

    fn submit(&mut self, context: Context<'_>) -> Action<Message> {
        let edit = |feeds, edit| Action::from(Request::Close).and(Request::Edit(feeds, vec![edit]));
        match &self.subject {
            // An untouched title goes on following the feed's own.
            Subject::Title(feed) if self.field.text == context.overview.title(*feed) => {
                Request::Close.into()
            }
            Subject::Title(feed) => edit(vec![*feed], FeedEdit::Title(self.field.text.clone())),
            Subject::FolderOf(feeds) => edit(feeds.clone(), FeedEdit::Folder(self.field.folder())),
            Subject::Folder(from) => {
                let change = Change::MoveFolder { from: from.clone(), to: self.field.folder() };
                let task =
                    context.submit(Step::Do(change), |result| Message::Moved(result.map(drop)));
                self.job.commit(task).into()
            }
        }
    }
}

impl Screen for Naming {
    type Message = Message;

    fn update(&mut self, message: Message, context: Context<'_>) -> Action<Message> {
        match message {
            Message::Typed(text) => self.field.text = text,
            Message::Submit if self.job.is_running() => {}
            Message::Submit => return self.submit(context),
            Message::Moved(result) => {
                if self.job.finish(result).is_some() {
                    let folder = self.field.folder();
                    let source = if folder.is_top() { Source::All } else { Source::Folder(folder) };
                    return Action::from(Request::Close).and(Request::Show(source));
                }
            }
            Message::Close => return Request::Close.into(),
        }
        Action::none()
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let input = || {
            kit::input("", &self.field.text, Message::Typed).id(FIRST).on_submit(Message::Submit)
        };
        let (heading, field, hint, verb) = match &self.subject {
            Subject::Title(_) => (
                t!("rename-heading"),
                kit::field(t!("form-title"), input()),
                t!("rename-hint"),
                t!("rename-submit"),
            ),
            Subject::FolderOf(feeds) => (
                if let [only] = feeds[..] {
                    t!("move-heading-one", title = context.overview.title(only))
                } else {
                    t!("move-heading", count = feeds.len())
                },
                kit::field(
                    t!("form-folder"),
                    self.field.view(FIRST, Message::Typed, Message::Typed, Message::Submit),
                ),
                t!("move-hint"),
                t!("move-submit"),
            ),
            Subject::Folder(_) => (
                t!("rename-folder-heading"),
                kit::field(t!("form-folder"), input()),
                t!("rename-folder-hint"),
                t!("rename-submit"),
            ),
        };
        let merging = self
            .would_merge(context)
            .then(|| kit::notice(kit::Mood::Warning, kit::body(t!("rename-folder-merges"))));
        let verb = if merging.is_some() { t!("rename-folder-merge") } else { verb };
        kit::dialog(heading, Message::Close)
            .width(460.0)
            .button(parts::cancel(Message::Close))
            .button(parts::primary(verb, Some(Message::Submit)))
            .scrolling(
                column![field, kit::small(hint), merging, self.job.error()].spacing(8),
                context.size.height,
            )
    }

    fn key(&self, key: &Key, _: Modifiers) -> Option<Message> {
        parts::on_enter(key, Message::Submit)
    }
}
