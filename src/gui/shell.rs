//! The shell wraps the `App`. It connects screen readers, and records whether to keep running after
//! the window closes.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use iced::{Element, Subscription, Task, event};

use super::{
    accessibility::{self, Accessibility},
    app::{self, App},
};

pub struct Shell {
    pub app: App,
    accessibility: Accessibility,
    /// This is set when the window is closed and Betimes is to keep running.
    continues_in_background: Arc<AtomicBool>,
}

#[derive(Debug, Clone)]

pub enum Message {
    App(app::Message),
    Accessibility(accessibility::Message),
}

impl Shell {
    pub fn new(
        app: App,
        task: Task<app::Message>,
        continues_in_background: Arc<AtomicBool>,
    ) -> (Self, Task<Message>) {
        let task = Task::batch([
            task.map(Message::App),
            accessibility::attach().map(Message::Accessibility),
        ]);
        (Self { app, accessibility: Accessibility::default(), continues_in_background }, task)
    }

    pub fn update(&mut self, message: Message) -> Task<Message> {
        let task = self.route(message);
        self.continues_in_background.store(self.app.continues_in_background(), Ordering::Relaxed);
        task
    }

    fn route(&mut self, message: Message) -> Task<Message> {
        match message {
            Message::Accessibility(message) => {
                let window = || (self.app.title(), self.app.density() * self.app.scale());
                self.accessibility.update(message, window).map(Message::Accessibility)
            }
            Message::App(message) if !self.accessibility.is_listening() => {
                self.app.update(message).map(Message::App)
            }
            Message::App(message) => {
                if let app::Message::KeyPressed(key, modifiers, event::Status::Ignored) = &message
                    && let Some(reading) = self.accessibility.read(key, *modifiers)
                {
                    let activity_task =
                        self.app.update(app::Message::UserActivity(app::UserActivity::Input));
                    return Task::batch([
                        activity_task.map(Message::App),
                        reading.map(Message::Accessibility),
                    ]);
                }
                // The task may move the focus without sending a message, so the outline is
                // collected again when it ends.
                let ended = Task::done(Message::Accessibility(accessibility::Message::Changed));
                let task = Task::batch([self.app.update(message), self.app.lay_out_article()]);
                let task = task.map(Message::App).chain(ended);
                Task::batch([task, self.accessibility.changed().map(Message::Accessibility)])
            }
        }
    }

    pub fn view(&self) -> Element<'_, Message> {
        self.app.view().map(Message::App)
    }

    pub fn subscription(&self) -> Subscription<Message> {
        Subscription::batch([
            self.app.subscription().map(Message::App),
            self.accessibility.subscription().map(Message::Accessibility),
        ])
    }
}
