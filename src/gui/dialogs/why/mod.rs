//! The *Why* dialog, which says when one feed is checked next, why, and what would change that.

mod actions;
mod checks;
mod group;
mod publisher;
mod rules;
mod server;
mod summary;
#[cfg(test)]
pub mod tests;
mod week;

use iced::{
    Alignment, Element, Fill, Task,
    keyboard::{Key, Modifiers},
    widget::{
        Column, button, center, column, container,
        operation::{self, AbsoluteOffset},
        row,
    },
};

pub use actions::first_remedy;
pub use group::WhyGroupDialog;

use crate::{
    engine::{Change, ChangeStep, Error, Explanation, FeedEdit},
    gui::{
        screen::{Action, Context, ReloadState, Request, Screen},
        widgets::{self, ButtonKind, Icon},
    },
    i18n::{Describe, schedule::note_for_publisher, sharing, t},
    model::{FeedId, Time},
};

const WIDTH: f32 = 620.0;

/// A section of details under the answer. At most one is open.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Rules,
    Week,
    Checks,
    Address,
    Publisher,
}

pub struct WhyDialog {
    feed: FeedId,
    explanation: Option<Box<Explanation>>,
    error: Option<Error>,
    reload: ReloadState,
    /// The code of the trouble that this dialog has marked as seen.
    acknowledged_warning: Option<&'static str>,
    checks: checks::Expanded,
    open: Option<Section>,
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
    Toggle(Section),
    Scroll(f32),
}

impl WhyDialog {
    pub fn open(feed: FeedId, context: Context<'_>) -> (Self, Task<Message>) {
        let mut why = Self {
            feed,
            explanation: None,
            error: None,
            reload: ReloadState::Idle,
            acknowledged_warning: None,
            checks: checks::Expanded::default(),
            open: None,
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
        let unseen_warning =
            explanation.status.unseen_warning().map(crate::model::FeedWarning::code);
        self.explanation = Some(explanation);
        self.error = None;
        if unseen_warning.is_none() || unseen_warning == self.acknowledged_warning {
            return Task::none();
        }
        self.acknowledged_warning = unseen_warning;
        let change = Change::edit(&[self.feed], &[FeedEdit::AcknowledgeWarning]);
        context.submit(ChangeStep::WithoutUndo(change), |result| Message::Saved(result.map(drop)))
    }

    fn content<'a>(
        &'a self,
        explanation: &'a Explanation,
        context: Context<'a>,
    ) -> Column<'a, Message> {
        let status = &explanation.status;
        let now = context.now;
        let lead = summary::sentence(status, now);
        let answer = column![widgets::body(lead.clone()).size(16).line_height(1.4)]
            .extend(summary::details(status))
            .extend(self.error.iter().map(|error| widgets::error(error.describe())))
            .push(summary::times(status, now))
            .push(actions::buttons(explanation, context.overview))
            .extend(server::offers(status));
        let is_polled = status.feed.sync_account().is_none();
        let rules = self.fold(Section::Rules, t!("why-rules"), || {
            let settings = is_polled.then(|| actions::settings(status, context.overview));
            column![rules::view(&status.decision, &lead, now), settings].spacing(10).into()
        });
        let week = self.fold(Section::Week, t!("why-week"), || week::view(explanation, &lead, now));
        let checks = is_polled.then(|| {
            self.fold(Section::Checks, t!("why-checks"), || {
                checks::view(&explanation.history, &self.checks, now)
            })
        });
        let note = (self.open == Some(Section::Publisher)).then(|| publisher::view(explanation));
        let sharing_reason = status.feed.sharing_reason();
        let verdict = || widgets::small(sharing::verdict(sharing_reason));
        let address = self.fold(Section::Address, t!("why-address"), || {
            let url = widgets::small(status.feed.url.as_str());
            let selector = (status.feed.options.page.as_ref())
                .map(|page| widgets::small(t!("why-page-selector", selector = &page.selector)));
            column![url, selector, sharing_reason.is_shared().then(verdict)]
                .spacing(2)
                .padding([0, 20])
                .into()
        });
        column![
            answer.spacing(12),
            column![rules, week, checks, address],
            (!sharing_reason.is_shared()).then(verdict),
            note
        ]
        .spacing(12)
    }

    fn fold<'a>(
        &self,
        section: Section,
        heading: String,
        content: impl FnOnce() -> Element<'a, Message>,
    ) -> Column<'a, Message> {
        let is_open = self.open == Some(section);
        let symbol = widgets::icon(if is_open { Icon::ChevronDown } else { Icon::ChevronRight });
        let label =
            row![symbol.size(14), widgets::body(heading)].spacing(4).align_y(Alignment::Center);
        let toggle = button(label)
            .width(Fill)
            .padding([8, 2])
            .style(widgets::button_style(ButtonKind::Quiet));
        let meaning = move || widgets::Role::Button.named_by_content().on(is_open);
        column![
            widgets::horizontal_rule(),
            widgets::press(toggle, Some(Message::Toggle(section)), meaning),
            is_open.then(|| container(content()).padding(iced::padding::bottom(12))),
        ]
    }
}

impl Screen for WhyDialog {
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
            Message::Toggle(section) => {
                self.open = (self.open != Some(section)).then_some(section);
                // The dialog scrolls down, since the note comes last, where a small window would
                // hide it.
                if self.open == Some(Section::Publisher) {
                    return self.update(Message::Scroll(400.0), context);
                }
            }
            Message::Scroll(y) => {
                return operation::scroll_by(widgets::DIALOG_CONTENT, AbsoluteOffset { x: 0.0, y })
                    .into();
            }
        }
        Action::none()
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let title = context.overview.title(self.feed).to_owned();
        let dialog = widgets::dialog(title, Message::Ask(Request::Close)).width(WIDTH);
        let Some(explanation) = &self.explanation else {
            return dialog.around(match &self.error {
                Some(error) => container(widgets::error(error.describe())).padding(20),
                None => center(widgets::muted(t!("why-loading"))).height(320),
            });
        };
        let status = &explanation.status;
        let dialog = if status.feed.sync_account().is_some() {
            dialog.aside(server::accounts()).button(server::release())
        } else if explanation.for_publisher.fetched && !status.feed.is_page() {
            let write = Message::Toggle(Section::Publisher);
            dialog.aside(widgets::text_button(ButtonKind::Link, t!("why-publisher"), write))
        } else {
            dialog
        };
        let check = if status.is_checking() { t!("why-checking") } else { t!("polling-check-now") };
        let press = (!status.is_checking()).then_some(Message::CheckNow);
        dialog
            .button(widgets::text_button(ButtonKind::Plain, check, press))
            .scrolling(self.content(explanation, context), context.size.height)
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
            _ => Message::Scroll(super::parts::scroll_distance(key)?),
        })
    }
}

pub fn resume_all(context: Context<'_>) -> Task<Result<(), Error>> {
    context.run(
        |engine| async move { engine.preferences().change(|settings| settings.paused = false).await },
        |result| result.map(drop),
    )
}
