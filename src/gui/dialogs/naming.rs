//! The dialogs with one field, which rename and move things and set the command for sending
//! articles.

use iced::{
    Element, Task,
    keyboard::{Key, Modifiers, key::Named},
    widget::{column, operation},
};

use super::parts::{self, FIRST, FolderField, Job};
use crate::{
    desktop::send::SendCommand,
    engine::{Change, ChangeStep, Engine, FeedEdit, Result},
    gui::{
        screen::{Action, Context, Request, Screen},
        source::Source,
        widgets,
    },
    i18n::t,
    model::{FeedId, Folder, Tag},
};

const NAMED_COMPLETIONS: usize = 3;

pub enum Subject {
    Title(FeedId),
    FolderOf(Vec<FeedId>),
    Folder(Folder),
    ParentOf(Folder),
    Tag(Tag),
    SendCommand,
}

pub struct NamingDialog {
    subject: Subject,
    /// The input field. For a subject that is no folder, only its text is used.
    field: FolderField,
    /// What the user typed, which is kept while the arrow keys put matching folders in the field.
    typed: String,
    job: Job,
}

#[derive(Debug, Clone)]
pub enum Message {
    Typed(String),
    Completed {
        forwards: bool,
    },
    Submit,
    /// The change has ended, perhaps with a source to select in the sidebar.
    Done(Result<Option<Source>>),
    Close,
}

impl NamingDialog {
    pub fn open(subject: Subject, context: Context<'_>) -> (Self, Task<Message>) {
        let mut field = FolderField::of_sidebar(context.overview);
        field.text = match &subject {
            Subject::Title(feed) => context.overview.title(*feed).to_owned(),
            Subject::FolderOf(feeds) => {
                let feeds = feeds.iter().filter_map(|id| context.overview.feed(*id));
                let mut folders = feeds.map(|status| &status.sidebar_path);
                let shared = folders.next().filter(|first| folders.all(|other| other == *first));
                shared.map(Folder::to_string).unwrap_or_default()
            }
            Subject::Folder(folder) => folder.names().last().cloned().unwrap_or_default(),
            Subject::ParentOf(folder) => folder.parent().to_string(),
            Subject::Tag(tag) => tag.to_string(),
            Subject::SendCommand => {
                context.overview.settings.send_command.clone().unwrap_or_default()
            }
        };
        (Self { subject, field, typed: String::new(), job: Job::Idle }, parts::focus_first())
    }

    /// Returns the folder that is renamed or moved, and its new path.
    fn paths(&self) -> Option<(&Folder, Folder)> {
        match &self.subject {
            Subject::Folder(from) if from.names().last() == Some(&self.field.text) => {
                Some((from, from.clone()))
            }
            Subject::Folder(from) => Some((
                from,
                Folder::new(from.parent().names().iter().chain(self.field.folder().names())),
            )),
            Subject::ParentOf(from) => Some((from, from.moved_into(&self.field.folder())?)),
            _ => None,
        }
    }

    fn completions(&self) -> Vec<String> {
        let moved = match &self.subject {
            Subject::FolderOf(_) => None,
            Subject::ParentOf(moved) => Some(moved),
            _ => return Vec::new(),
        };
        let can_take_it = |to: &&Folder| moved.is_none_or(|moved| moved.moved_into(to).is_some());
        let found = self.field.completions(&self.typed);
        found.into_iter().filter(can_take_it).map(Folder::to_string).collect()
    }

    /// Puts the next or previous completion in the field. The cycle includes what the user typed.
    fn complete(&mut self, forwards: bool) -> Task<Message> {
        let mut ring = self.completions();
        if ring.is_empty() {
            return Task::none();
        }
        if !ring.contains(&self.typed) {
            ring.push(self.typed.clone());
        }
        let at = ring.iter().position(|text| *text == self.field.text).unwrap_or(ring.len() - 1);
        let step = if forwards { 1 } else { ring.len() - 1 };
        self.field.text = ring.swap_remove((at + step) % ring.len());
        operation::move_cursor_to_end(FIRST)
    }

    /// Names the first completions, once something is typed.
    fn offer(&self) -> Option<String> {
        if self.typed.trim().is_empty() {
            return None;
        }
        let mut found = self.completions();
        found.retain(|text| *text != self.typed);
        if found.len() > NAMED_COMPLETIONS {
            found.splice(NAMED_COMPLETIONS.., ["…".to_owned()]);
        }
        (!found.is_empty()).then(|| t!("move-completions", folders = found.join(", ")))
    }

    /// Says why the typed text cannot be accepted, if it cannot.
    fn validation_error(&self) -> Option<String> {
        let text = self.field.text.trim();
        match &self.subject {
            Subject::ParentOf(_) if self.paths().is_none() => Some(t!("move-into-itself")),
            Subject::Tag(_) if Tag::new(text).is_none() => {
                Some(t!("tag-bad-name", most = Tag::LONGEST))
            }
            Subject::SendCommand if !text.is_empty() => SendCommand::parse(text).err(),
            _ => None,
        }
    }

    fn would_merge(&self, context: Context<'_>) -> bool {
        let Some((from, to)) = self.paths() else { return false };
        let mut folders = context.overview.feeds.iter().map(|status| &status.sidebar_path);
        !to.is_top() && folders.any(|folder| to.contains(folder) && !from.contains(folder))
    }

    fn submit(&mut self, context: Context<'_>) -> Action<Message> {
        let edit = |feeds, edit| Action::from(Request::Close).and(Request::Edit(feeds, vec![edit]));
        match &self.subject {
            // An untouched title is not stored, so that it goes on following the feed's own.
            Subject::Title(feed) if self.field.text == context.overview.title(*feed) => {
                Request::Close.into()
            }
            Subject::Title(feed) => edit(vec![*feed], FeedEdit::Title(self.field.text.clone())),
            Subject::FolderOf(feeds) => {
                edit(feeds.clone(), FeedEdit::SidebarPath(self.field.folder()))
            }
            Subject::Folder(_) | Subject::ParentOf(_) => {
                let Some((from, to)) = self.paths() else { return Action::none() };
                let shown = if to.is_top() { Source::All } else { Source::Folder(to.clone()) };
                let change = Change::MoveFolder { from: from.clone(), to };
                self.commit(change, shown, context)
            }
            Subject::Tag(from) => {
                let Some(typed) = Tag::new(&self.field.text) else { return Action::none() };
                let mut others =
                    context.overview.tags.iter().map(|(tag, _)| tag).filter(|tag| *tag != from);
                let to = others.find(|tag| tag.key() == typed.key()).cloned().unwrap_or(typed);
                let change = Change::Retag { from: from.clone(), to: Some(to.clone()) };
                self.commit(change, Source::Tag(to), context)
            }
            Subject::SendCommand => {
                let line = Some(self.field.text.trim().to_owned()).filter(|line| !line.is_empty());
                let store = async |engine: Engine| {
                    engine.preferences().change(|settings| settings.send_command = line).await
                };
                self.job
                    .commit(context.run(store, |result| Message::Done(result.map(|_| None))))
                    .into()
            }
        }
    }

    fn commit(&mut self, change: Change, shown: Source, context: Context<'_>) -> Action<Message> {
        let task = context
            .submit(ChangeStep::Do(change), |result| Message::Done(result.map(|_| Some(shown))));
        self.job.commit(task).into()
    }
}

impl Screen for NamingDialog {
    type Message = Message;

    fn update(&mut self, message: Message, context: Context<'_>) -> Action<Message> {
        match message {
            Message::Typed(text) => {
                self.typed.clone_from(&text);
                self.field.text = text;
            }
            Message::Completed { forwards } => return self.complete(forwards).into(),
            Message::Submit if self.job.is_running() || self.validation_error().is_some() => {}
            Message::Submit => return self.submit(context),
            Message::Done(result) => {
                if let Some(shown) = self.job.finish(result) {
                    return shown
                        .map(Request::Show)
                        .into_iter()
                        .fold(Request::Close.into(), Action::and);
                }
            }
            Message::Close => return Request::Close.into(),
        }
        Action::none()
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let input = || {
            widgets::input("", &self.field.text, Message::Typed)
                .id(FIRST)
                .on_submit(Message::Submit)
        };
        let folders = || self.field.view(FIRST, Message::Typed, Message::Typed, Message::Submit);
        let (heading, field, hint, verb) = match &self.subject {
            Subject::ParentOf(folder) => (
                t!(
                    "move-heading-one",
                    title = Source::Folder(folder.clone()).name(context.overview)
                ),
                widgets::field(t!("move-into"), folders()),
                t!("move-folder-hint"),
                t!("move-submit"),
            ),
            Subject::Tag(_) => (
                t!("rename-tag-heading"),
                widgets::field(t!("tags-field"), input()),
                t!("rename-tag-hint"),
                t!("rename-submit"),
            ),
            Subject::SendCommand => (
                t!("send-heading"),
                widgets::field(t!("send-field"), input()),
                t!("send-hint"),
                t!("form-apply"),
            ),
            Subject::Title(_) => (
                t!("rename-heading"),
                widgets::field(t!("form-title"), input()),
                t!("rename-hint"),
                t!("rename-submit"),
            ),
            Subject::FolderOf(feeds) => (
                if let [only] = feeds[..] {
                    t!("move-heading-one", title = context.overview.title(only))
                } else {
                    t!("move-heading", count = feeds.len())
                },
                widgets::field(t!("form-folder"), folders()),
                t!("move-hint"),
                t!("move-submit"),
            ),
            Subject::Folder(_) => (
                t!("rename-folder-heading"),
                widgets::field(t!("form-folder"), input()),
                t!("rename-folder-hint"),
                t!("rename-submit"),
            ),
        };
        let merging = self.would_merge(context).then(|| {
            widgets::notice(widgets::NoticeKind::Warning, widgets::body(t!("rename-folder-merges")))
        });
        let verb = if merging.is_some() { t!("rename-folder-merge") } else { verb };
        let validation_error = self.validation_error();
        widgets::dialog(heading, Message::Close)
            .width(460.0)
            .button(parts::cancel(Message::Close))
            .button(parts::primary(verb, validation_error.is_none().then_some(Message::Submit)))
            .scrolling(
                column![
                    field,
                    widgets::small(self.offer().unwrap_or(hint)),
                    merging,
                    validation_error.map(widgets::error),
                    self.job.error()
                ]
                .spacing(8),
                context.size.height,
            )
    }

    fn key(&self, key: &Key, _: Modifiers) -> Option<Message> {
        match key {
            Key::Named(Named::ArrowDown) => Some(Message::Completed { forwards: true }),
            Key::Named(Named::ArrowUp) => Some(Message::Completed { forwards: false }),
            _ => parts::on_enter(key, Message::Submit),
        }
    }
}
