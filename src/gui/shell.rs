//! The shell wraps the `App`. It connects screen readers, and records whether to keep running after
//! the window closes.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use iced::{Element, Subscription, Task, event};

use super::{
    accessibility::{self, Access},
    app::{self, App},
};

pub struct Shell {
    pub app: App,
    access: Access,
    /// This is set when the window is closed and Betimes is to keep running.
    carries_on: Arc<AtomicBool>,
}

#[derive(Debug, Clone)]

pub enum Message {
    App(app::Message),
    Access(accessibility::Message),
}

impl Shell {
    pub fn new(
        app: App,
        task: Task<app::Message>,
        carries_on: Arc<AtomicBool>,
    ) -> (Self, Task<Message>) {
        let task =
            Task::batch([task.map(Message::App), accessibility::attach().map(Message::Access)]);
        (Self { app, access: Access::default(), carries_on }, task)
    }

    pub fn update(&mut self, message: Message) -> Task<Message> {
        let task = self.route(message);
        self.carries_on.store(self.app.carries_on(), Ordering::Relaxed);
        task
    }

    fn route(&mut self, message: Message) -> Task<Message> {
        match message {
            Message::Access(message) => {
                let window = || (self.app.title(), self.app.density() * self.app.scale());
                self.access.update(message, window).map(Message::Access)
            }
            Message::App(message) if !self.access.is_listening() => {
                self.app.update(message).map(Message::App)
            }
            Message::App(message) => {
                if let app::Message::KeyPressed(key, modifiers, event::Status::Ignored) = &message
                    && let Some(reading) = self.access.read(key, *modifiers)
                {
                    let noticed = self.app.update(app::Message::Noticed(app::Sign::Input));
                    return Task::batch([noticed.map(Message::App), reading.map(Message::Access)]);
                }
                // The task may move the focus without sending a message, so the outline is
                // collected again when it ends.
                let ended = Task::done(Message::Access(accessibility::Message::Changed));
                let task = Task::batch([self.app.update(message), self.app.lay_out_article()]);
                let task = task.map(Message::App).chain(ended);
                Task::batch([task, self.access.changed().map(Message::Access)])
            }
        }
    }

    pub fn view(&self) -> Element<'_, Message> {
        self.app.view().map(Message::App)
    }

    pub fn subscription(&self) -> Subscription<Message> {
        Subscription::batch([
            self.app.subscription().map(Message::App),
            self.access.subscription().map(Message::Access),
        ])
    }
}
