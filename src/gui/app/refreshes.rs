//! This module tracks the refreshes that the user has asked for, so that they can be stopped.

use iced::{Task, task};

use super::Message;
use crate::{
    background,
    engine::{Engine, Progress, Refresh},
    gui::screen::Context,
};

#[derive(Default)]
pub struct Refreshes {
    /// Dropping a handle stops its refresh.
    running: Vec<(Refresh, task::Handle)>,
    /// This is the engine's progress with all its checks, including those that it began by itself.
    pub progress: Progress,
}

impl Refreshes {
    pub fn any_running(&self) -> bool {
        !self.running.is_empty()
    }

    /// Starts a refresh, unless the same one is running already.
    pub fn start(&mut self, what: Refresh, context: Context<'_>) -> Task<Message> {
        if self.running.iter().any(|(running, _)| *running == what) {
            return Task::none();
        }
        let for_engine = what.clone();
        let for_message = what.clone();
        let refresh = async |engine: Engine| background::refresh(&engine, for_engine).await;
        let task = context.run(refresh, |report| Message::Refreshed(for_message, report));
        let (task, handle) = task.abortable();
        self.running.push((what, handle.abort_on_drop()));
        task
    }

    pub fn finish(&mut self, what: &Refresh) {
        self.running.retain(|(running, _)| running != what);
    }

    pub fn stop_all(&mut self) {
        self.running.clear();
    }
}
