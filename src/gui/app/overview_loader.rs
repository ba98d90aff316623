//! This module gathers what has changed, and asks the engine for one update of the overview at a
//! time.

use std::sync::Arc;

use iced::Task;

use super::{Message, SharedState};
use crate::engine::{Delta, Engine, UpdateRequest, UpdateScope};

#[derive(Default)]
pub struct OverviewLoader {
    /// This holds what has happened since the last update was asked for.
    waiting: Option<UpdateRequest>,
    /// The engine is reading the update for this request.
    running: Option<Arc<UpdateRequest>>,
}

impl OverviewLoader {
    pub fn note_delta(&mut self, delta: &Delta) {
        self.waiting.get_or_insert_default().delta.merge(delta);
    }

    /// Makes the next update cover at least this scope.
    pub fn widen(&mut self, scope: UpdateScope) {
        let waiting = self.waiting.get_or_insert_default();
        waiting.scope = waiting.scope.max(scope);
    }

    /// Asks for an update if anything has happened, unless one is on its way.
    pub fn load(&mut self, shared: &SharedState) -> Task<Message> {
        if self.running.is_some() {
            return Task::none();
        }
        let Some(request) = self.waiting.take().map(Arc::new) else { return Task::none() };
        self.running = Some(Arc::clone(&request));
        let before = Arc::clone(&shared.overview);
        let update =
            async |engine: Engine| engine.overviews().update(before, request).await.map(Arc::new);
        shared.context().run(update, Message::OverviewLoaded)
    }

    /// Records that an update has come, and returns the request that it answers.
    pub fn finish(&mut self) -> Arc<UpdateRequest> {
        self.running.take().unwrap_or_default()
    }
}
