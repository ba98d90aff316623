//! The dialog that writes a highlight's note. What has been typed is only dropped when the user
//! says so.

use iced::{
    Element, Task,
    keyboard::{Key, key::Named},
    widget::{
        column, operation,
        text::Wrapping,
        text_editor::{self, Binding, Content, KeyPress, Motion},
    },
};

use super::parts::{self, FIRST, Job};
use crate::{
    engine::{Change, ChangeStep, HighlightChange, RestoreToken, Result},
    gui::{
        commands::Command,
        screen::{Action, Context, DialogKind, Request, Screen},
        theme::Colors,
        widgets::{self, ButtonKind, InputText, NoticeKind, WidgetAction},
    },
    i18n::t,
    model::{Highlight, Passage, abridged, note_from_typed},
};

/// The dialog shows this many letters of the passage.
const LONGEST_QUOTED: usize = 240;

#[derive(Debug, Clone, PartialEq)]
pub enum NoteSubject {
    /// The passage is highlighted when the note is saved.
    New(Passage),
    Existing(Highlight),
}

impl NoteSubject {
    /// Returns the command that opens the dialog.
    pub fn command(self) -> Command {
        Command::Open(DialogKind::HighlightNote(Box::new(self)))
    }

    pub fn label(&self) -> String {
        match self {
            Self::New(_) => t!("command-highlight-with-note"),
            Self::Existing(Highlight { note: Some(_), .. }) => t!("command-edit-note"),
            Self::Existing(_) => t!("command-add-note"),
        }
    }

    fn passage(&self) -> &Passage {
        let (Self::New(passage) | Self::Existing(Highlight { passage, .. })) = self;
        passage
    }

    fn note(&self) -> Option<&str> {
        if let Self::Existing(highlight) = self { highlight.note.as_deref() } else { None }
    }
}

pub struct NoteDialog {
    subject: NoteSubject,
    /// The subject's ids were read under this token.
    restore_token: RestoreToken,
    typed: Content,
    /// The user has tried to leave with a note that is not saved.
    is_asking: bool,
    job: Job,
}

#[derive(Debug, Clone)]
pub enum Message {
    Edited(text_editor::Action),
    /// A screen reader has set the whole text.
    Replaced(String),
    Save,
    Saved(Result<()>),
    Close,
    Discard,
}

impl NoteDialog {
    pub fn open(subject: NoteSubject, context: Context<'_>) -> (Self, Task<Message>) {
        let mut typed = Content::with_text(subject.note().unwrap_or_default());
        typed.perform(text_editor::Action::Move(Motion::DocumentEnd));
        let restore_token = context.overview.restore_token;
        let dialog = Self { subject, restore_token, typed, is_asking: false, job: Job::Idle };
        (dialog, operation::focus(FIRST))
    }

    fn note(&self) -> Option<String> {
        note_from_typed(&self.typed.text())
    }

    fn save(&mut self, context: Context<'_>) -> Task<Message> {
        let note = self.note();
        let change = match &self.subject {
            NoteSubject::New(passage) => HighlightChange::Add { passage: passage.clone(), note },
            NoteSubject::Existing(highlight) => HighlightChange::SetNote { id: highlight.id, note },
        };
        let step = ChangeStep::Do(Change::Highlight(change));
        let stored = context.engine.changes().submit(step, Some(self.restore_token));
        self.job.commit(Task::perform(stored, |outcome| Message::Saved(outcome.map(drop))))
    }

    fn editor(&self) -> Element<'_, Message> {
        let editor = iced::widget::text_editor(&self.typed)
            .id(FIRST)
            .on_action(Message::Edited)
            .key_binding(binding)
            .size(widgets::BODY)
            .padding([6, 10])
            .height(120)
            .wrapping(Wrapping::WordOrGlyph)
            .style(|theme, status| {
                let c = Colors::of(theme);
                let is_focused = matches!(status, text_editor::Status::Focused { .. });
                let rim = if is_focused { c.accent } else { c.outline };
                text_editor::Style {
                    background: c.page.into(),
                    border: widgets::edge(rim).width(if is_focused { 2 } else { 1 }),
                    placeholder: c.muted,
                    value: c.text,
                    selection: c.accent.scale_alpha(0.3),
                }
            });
        let meaning = || {
            let typed = InputText { text: self.typed.text(), ..InputText::default() };
            widgets::Role::Input(typed).named(t!("note-heading"))
        };
        let answer = |action| match action {
            WidgetAction::Type(text) => Some(Message::Replaced(text)),
            WidgetAction::Press | WidgetAction::Follow(_) => None,
        };
        widgets::described(editor, meaning).on_action(answer).into()
    }
}

fn binding(press: KeyPress) -> Option<Binding<Message>> {
    let is_focused = matches!(press.status, text_editor::Status::Focused { .. });
    match press.key {
        Key::Named(Named::Escape) => None,
        Key::Named(Named::Enter) if is_focused && !press.modifiers.shift() => {
            Some(Binding::Custom(Message::Save))
        }
        _ => Binding::from_key_press(press),
    }
}

impl Screen for NoteDialog {
    type Message = Message;

    /// Saving then fails and says why, and the note can still be copied.
    const OUTLIVES_RESTORE: bool = true;

    fn update(&mut self, message: Message, context: Context<'_>) -> Action<Message> {
        match message {
            Message::Edited(action) => {
                self.is_asking &= !action.is_edit();
                self.typed.perform(action);
            }
            Message::Replaced(text) => self.typed = Content::with_text(&text),
            Message::Save if self.job.is_running() => {}
            Message::Save => return self.save(context).into(),
            Message::Saved(result) => {
                self.is_asking = false;
                if self.job.finish(result).is_some() {
                    let sentence = match (&self.subject, self.note()) {
                        (NoteSubject::New(_), _) => t!("highlight-added"),
                        (subject, note) if note.as_deref() == subject.note() => {
                            return Request::Close.into();
                        }
                        (_, Some(_)) => t!("note-saved"),
                        (_, None) => t!("note-removed"),
                    };
                    let close = Action::from(Request::Close).and(Request::ClearSelection);
                    return close.and(Request::OfferUndo(sentence));
                }
            }
            Message::Close if self.asks_before_closing() => {}
            Message::Close | Message::Discard => return Request::Close.into(),
        }
        Action::none()
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let passage = abridged(&self.subject.passage().quote.text, LONGEST_QUOTED);
        let question = self
            .is_asking
            .then(|| widgets::notice(NoticeKind::Warning, widgets::body(t!("note-unsaved"))));
        let form = column![
            parts::quotation(&passage, None),
            column![self.editor(), widgets::small(t!("note-keys"))].spacing(4),
            question,
            self.job.error()
        ];
        let leave = if self.is_asking {
            widgets::text_button(ButtonKind::Danger, t!("note-discard"), Message::Discard)
        } else {
            parts::cancel(Message::Close)
        };
        widgets::dialog(t!("note-heading"), Message::Close)
            .button(leave)
            .button(parts::primary(t!("save-start"), Some(Message::Save)))
            .scrolling(form.spacing(12), context.size.height)
    }

    fn leave(&mut self) -> Option<Vec<Request>> {
        (!self.asks_before_closing()).then(Vec::new)
    }

    fn asks_before_closing(&mut self) -> bool {
        self.is_asking = self.note().as_deref() != self.subject.note();
        self.is_asking
    }
}
