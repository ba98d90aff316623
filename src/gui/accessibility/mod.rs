//! This module serves screen readers. iced tells them nothing, so the window collects what its
//! widgets mean and publishes that through AccessKit. None of it runs until a screen reader asks.

mod action;
mod adapter;
mod cursor;
mod outline;
#[cfg(test)]
pub mod tests;
mod tree;

use std::time::Duration;

use futures::channel::mpsc;
use iced::{
    Event, Subscription, Task,
    advanced::widget::operate,
    event,
    keyboard::{Key, Modifiers},
    mouse, window,
};

use self::{
    action::PartAction,
    cursor::ReadingCursor,
    outline::{Outline, OutlineCollector, PartId},
};
use super::screen::ReloadState;

/// The outline is collected this long after a change, so that a key's work can finish and the
/// states on the way are not spoken.
const SETTLE: Duration = Duration::from_millis(40);

#[derive(Debug, Clone)]
#[cfg_attr(not(any(target_os = "linux", windows)), expect(dead_code, reason = "no adapter"))]
pub enum Message {
    Listening(bool),
    Asked(PartId, PartAction),
    Focused(bool),
    Changed,
    Collected(Outline),
}

#[derive(Default)]
pub struct Accessibility {
    is_listening: bool,
    collecting: ReloadState,
    outline: Outline,
    cursor: ReadingCursor,
}

/// Attaches the system's adapter and streams its messages. On Windows it then shows the window,
/// which has to stay hidden until the adapter is attached.
pub fn attach() -> Task<Message> {
    window::oldest().and_then(|id| {
        let (sender, messages) = mpsc::unbounded();
        let attached = window::run(id, |window| adapter::attach(window, sender)).discard();
        let shown =
            if cfg!(windows) { window::set_mode(id, window::Mode::Windowed) } else { Task::none() };
        attached.chain(shown).chain(Task::stream(messages))
    })
}

impl Accessibility {
    /// Handles a message. The `window` closure returns the window's title and the number of
    /// physical pixels in a logical one.
    pub fn update(
        &mut self,
        message: Message,
        window: impl FnOnce() -> (String, f32),
    ) -> Task<Message> {
        match message {
            Message::Listening(is_listening) => {
                *self = Self { is_listening, ..Self::default() };
                return self.changed();
            }
            Message::Asked(part, action) => {
                if action == PartAction::Focus {
                    self.cursor.move_to(&self.outline, part);
                }
                return run(part, action);
            }
            Message::Focused(has_focus) => adapter::set_focused(has_focus),
            Message::Changed => return self.changed(),
            Message::Collected(outline) => {
                let (title, scale) = window();
                self.cursor.follow(&outline);
                adapter::publish(tree::tree(&outline, self.cursor.part(), title, scale));
                self.outline = outline;
                if self.collecting.ended() {
                    return self.changed();
                }
            }
        }
        Task::none()
    }

    pub fn is_listening(&self) -> bool {
        self.is_listening
    }

    /// Schedules a new outline, if a screen reader is listening. Call it whenever the window may
    /// have changed.
    pub fn changed(&mut self) -> Task<Message> {
        if !self.is_listening || !self.collecting.wanted() {
            return Task::none();
        }
        let settled = Task::future(async { tokio::time::sleep(SETTLE).await });
        settled.then(|()| operate(OutlineCollector::default())).map(Message::Collected)
    }

    /// With a screen reader, the arrow keys go through text piece by piece instead of scrolling it.
    pub fn read(&mut self, key: &Key, modifiers: Modifiers) -> Option<Task<Message>> {
        let (part, action) = self.cursor.read(&self.outline, key, modifiers)?;
        Some(run(part, action))
    }

    pub fn subscription(&self) -> Subscription<Message> {
        // A click can move the focus without any message.
        let clicks = self.is_listening.then(|| {
            event::listen_with(|event, _, _| {
                matches!(event, Event::Mouse(mouse::Event::ButtonReleased(_)))
                    .then_some(Message::Changed)
            })
        });
        let focus = event::listen_with(|event, _, _| match event {
            Event::Window(window::Event::Focused) => Some(Message::Focused(true)),
            Event::Window(window::Event::Unfocused) => Some(Message::Focused(false)),
            _ => None,
        });
        Subscription::batch(clicks.into_iter().chain([focus]))
    }
}

/// Carries out an action on a part. A `Changed` message follows, because a clicked widget can only
/// answer in the next frame.
fn run(part: PartId, action: PartAction) -> Task<Message> {
    operate(OutlineCollector::for_action(part, action))
        .discard()
        .chain(Task::done(Message::Changed))
}
