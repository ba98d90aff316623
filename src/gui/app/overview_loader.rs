//! This module asks the engine for updates to the overview, one at a time.

use std::sync::Arc;

use iced::Task;

use super::{Message, SharedState};
use crate::{engine::Engine, gui::screen::ReloadState};

#[derive(Default)]
pub struct OverviewLoader {
    reload: ReloadState,
    /// This many "mark all read" changes are shown as done, and have not been stored yet.
    marking_all: u32,
}

impl OverviewLoader {
    /// Starts loading an update, unless one is on its way. Nothing is loaded during a "mark all
    /// read", because the counts would be those from before it.
    pub fn load(&mut self, shared: &SharedState) -> Task<Message> {
        if self.is_marking_all() || !self.reload.wanted() {
            return Task::none();
        }
        let before = Arc::clone(&shared.overview);
        let changes =
            async |engine: Engine| engine.overviews().update_since(before).await.map(Arc::new);
        shared.context().run(changes, Message::OverviewLoaded)
    }

    /// Records that an update has come, and returns whether another was asked for meanwhile.
    pub fn finish(&mut self) -> bool {
        self.reload.ended()
    }

    pub fn is_marking_all(&self) -> bool {
        self.marking_all > 0
    }

    pub fn begin_marking_all(&mut self) {
        self.marking_all += 1;
    }

    pub fn end_marking_all(&mut self) {
        self.marking_all -= 1;
    }
}
