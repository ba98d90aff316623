//! When one feed is checked next, why, and what would change that.

mod actions;
mod checks;
mod publisher;
mod rules;
mod server;
#[cfg(test)]
pub mod tests;
mod week;

use iced::{
    Element, Fill, Task,
    keyboard::{Key, Modifiers, key::Named},
    widget::{
        Column, Id, center, column, container,
        operation::{self, AbsoluteOffset},
    },
};

use crate::{
    engine::{Change, Error, Explanation, FeedEdit, Step},
    gui::{
        kit,
        screen::{Action, Context, Reload, Request, Screen},
    },
    i18n::{
        Describe,
        schedule::{answer, note_for_publisher, timing},
        t,
    },
    model::{FeedId, Time},
};

const SCROLLER: Id = Id::new("why");
/// Of the dialog's title bar and edges.
const FRAME_HEIGHT: f32 = 56.0;

pub struct Why {
    feed: FeedId,
    explanation: Option<Box<Explanation>>,
    error: Option<Error>,
    reload: Reload,
    /// The code of the trouble that this dialog has marked as seen.
    noticed: Option<&'static str>,
    checks: checks::Unfolded,
    note_is_open: bool,
}

#[derive(Debug, Clone)]
pub enum Message {
    Loaded(Result<Box<Explanation>, Error>),
    Saved(Result<(), Error>),
    Ask(Request),
    Edit(FeedEdit),
    CheckNow,
    Unsubscribe,
    ResumeAll,
    ToggleAllChecks,
    ToggleDetail(Time),
    ToggleNote,
    Scroll(f32),
}

impl Why {
    pub fn open(feed: FeedId, context: Context<'_>) -> (Self, Task<Message>) {
        let mut why = Self {
            feed,
            explanation: None,
            error: None,
            reload: Reload::Idle,
            noticed: None,
            checks: checks::Unfolded::default(),
            note_is_open: false,
        };
        let task = why.load(context);
        (why, task)
    }

    fn load(&mut self, context: Context<'_>) -> Task<Message> {
        if !self.reload.wanted() {
            return Task::none();
        }
        let feed = self.feed;
        context.run(
            |engine| async move { engine.overviews().explain(feed).await.map(Box::new) },
            Message::Loaded,
        )
    }

    fn show(&mut self, explanation: Box<Explanation>, context: Context<'_>) -> Task<Message> {
        let unnoticed = explanation.status.unnoticed().map(crate::model::Attention::code);
        (self.explanation, self.error) = (Some(explanation), None);
        if unnoticed.is_none() || unnoticed == self.noticed {
            return Task::none();
        }
        self.noticed = unnoticed;
        let noticed = Change::edit(&[self.feed], &[FeedEdit::Noticed]);
        context.submit(Step::InPassing(noticed), |result| Message::Saved(result.map(drop)))
    }

    fn sections<'a>(&'a self, explanation: &'a Explanation, now: Time) -> Column<'a, Message> {
        let status = &explanation.status;
        let lead = |sentence| kit::body(sentence).size(17).line_height(1.4);
        let address = kit::line(status.feed.url.as_str()).small();
        let opening = match &status.feed.polling.last_failure {
            Some(failure) => column![
                column![lead(failure.describe()), address].spacing(4),
                actions::remedy(explanation, failure),
                kit::body(timing(&status.decision, now))
            ],
            None => column![column![lead(answer(&status.decision, now)), address].spacing(4)],
        };
        let opening = opening
            .extend(self.error.iter().map(|error| kit::error(error.describe())))
            .extend(actions::notices(status))
            .extend(server::offers(status));
        let known = column![
            opening.spacing(12),
            section(&t!("why-rules"), rules::view(&status.decision, now)),
            section(&t!("why-week"), week::view(explanation, now))
        ];
        let polled = [
            section(&t!("why-checks"), checks::view(&explanation.history, &self.checks, now)),
            section(&t!("why-publisher"), publisher::view(explanation, self.note_is_open)),
        ];
        known
            .extend(
                polled.into_iter().filter(|_| status.feed.keeper().is_none()).map(Element::from),
            )
            .spacing(22)
    }
}

fn section<'a>(heading: &str, content: Element<'a, Message>) -> Column<'a, Message> {
    column![kit::heading(heading), content].spacing(8)
}

impl Screen for Why {
    type Message = Message;

    fn update(&mut self, message: Message, context: Context<'_>) -> Action<Message> {
        match message {
            Message::Loaded(result) => {
                let again = if self.reload.ended() { self.load(context) } else { Task::none() };
                match result {
                    Ok(explanation) => {
                        return Task::batch([again, self.show(explanation, context)]).into();
                    }
                    Err(error) => self.error = Some(error),
                }
                return again.into();
            }
            Message::Saved(Ok(())) => {}
            Message::Saved(Err(error)) => return Request::Fail(error).into(),
            Message::Ask(request) => return request.into(),
            Message::Edit(edit) => return Request::Edit(vec![self.feed], vec![edit]).into(),
            Message::CheckNow => return Request::CheckNow(vec![self.feed]).into(),
            Message::Unsubscribe => {
                return Action::from(Request::Close).and(Request::Remove(vec![self.feed]));
            }
            Message::ResumeAll => return resume_all(context).map(Message::Saved).into(),
            Message::ToggleAllChecks => self.checks.all = !self.checks.all,
            Message::ToggleDetail(at) => {
                self.checks.detail = (self.checks.detail != Some(at)).then_some(at);
            }
            Message::ToggleNote => {
                self.note_is_open = !self.note_is_open;
                return self.update(Message::Scroll(200.0), context);
            }
            Message::Scroll(y) => {
                return operation::scroll_by(SCROLLER, AbsoluteOffset { x: 0.0, y }).into();
            }
        }
        Action::none()
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let inside = match (&self.explanation, &self.error) {
            (Some(explanation), _) => {
                let sections = self.sections(explanation, context.now).padding([16, 20]);
                column![
                    kit::scrolling(sections).id(SCROLLER).height(Fill).width(Fill),
                    kit::horizontal_rule(),
                    if explanation.status.feed.keeper().is_some() {
                        server::bar()
                    } else {
                        actions::bar(&explanation.status, context.overview.settings.pace)
                    },
                ]
            }
            (None, Some(error)) => column![kit::error(error.describe())].padding(20),
            (None, None) => column![center(kit::muted(t!("why-loading")))],
        };
        // A steady height keeps the controls under the pointer while they change the answer.
        let height = (context.size.height - FRAME_HEIGHT).min(820.0);
        kit::dialog(context.overview.title(self.feed).to_owned(), Message::Ask(Request::Close))
            .width(740.0)
            .around(container(inside).height(height))
    }

    fn changed(&mut self, context: Context<'_>) -> Action<Message> {
        if context.overview.feed(self.feed).is_none() {
            return Request::Close.into();
        }
        self.load(context).into()
    }

    fn key(&self, key: &Key, modifiers: Modifiers) -> Option<Message> {
        Some(match key.as_ref() {
            _ if !modifiers.is_empty() => return None,
            Key::Character("r") => Message::CheckNow,
            Key::Character("c") => {
                let Explanation { for_publisher, status, .. } = self.explanation.as_deref()?;
                Message::Ask(Request::Copy(note_for_publisher(for_publisher, &status.feed.url)))
            }
            Key::Character("w") => Message::Ask(Request::Close),
            Key::Character("j") | Key::Named(Named::ArrowDown) => Message::Scroll(60.0),
            Key::Character("k") | Key::Named(Named::ArrowUp) => Message::Scroll(-60.0),
            Key::Named(Named::PageDown | Named::Space) => Message::Scroll(220.0),
            Key::Named(Named::PageUp) => Message::Scroll(-220.0),
            Key::Named(Named::End) => Message::Scroll(f32::MAX),
            Key::Named(Named::Home) => Message::Scroll(f32::MIN),
            _ => return None,
        })
    }
}

pub fn resume_all(context: Context<'_>) -> Task<Result<(), Error>> {
    context.run(
        |engine| async move { engine.preferences().change(|settings| settings.paused = false).await },
        |result| result.map(drop),
    )
}
