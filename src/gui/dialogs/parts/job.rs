//! Tracks the one piece of work that a screen is waiting for.

use iced::{Alignment, Element, Task, task::Handle, widget::row};

use crate::{
    engine::{Error, Result},
    gui::widgets::{self, Icon},
    i18n::Describe,
};

#[derive(Default)]
pub enum Job {
    #[default]
    Idle,
    /// The work is under way. Dropping the handle, if there is one, cancels it.
    Running {
        _handle: Option<Handle>,
    },
    Failed(Error),
}

impl Job {
    /// Starts work that is cancelled when the job is replaced or its screen is closed.
    pub fn start<M: 'static>(&mut self, task: Task<M>) -> Task<M> {
        let (task, handle) = task.abortable();
        *self = Self::Running { _handle: Some(handle.abort_on_drop()) };
        task
    }

    /// Starts a change, which is carried through whatever becomes of the screen.
    pub fn commit<M>(&mut self, task: Task<M>) -> Task<M> {
        *self = Self::Running { _handle: None };
        task
    }

    /// Ends the job and returns its value, or keeps its error to show. An answer that comes after
    /// cancelling is dropped.
    pub fn finish<T>(&mut self, result: Result<T>) -> Option<T> {
        if !self.is_running() {
            return None;
        }
        *self = Self::Idle;
        match result {
            Ok(value) => Some(value),
            Err(error) => {
                *self = Self::Failed(error);
                None
            }
        }
    }

    pub fn is_running(&self) -> bool {
        matches!(self, Self::Running { .. })
    }

    pub fn error<'a, M: 'a>(&self) -> Option<Element<'a, M>> {
        let Self::Failed(error) = self else { return None };
        Some(widgets::error(error.describe()))
    }

    /// Shows the words `doing` while the job runs, and then its error if it fails.
    pub fn status<'a, M: 'a>(&self, doing: String) -> Option<Element<'a, M>> {
        if !self.is_running() {
            return self.error();
        }
        let symbol = widgets::icon(Icon::Hourglass).style(widgets::text_color(|c| c.muted));
        Some(
            row![symbol, widgets::announced(widgets::muted(doing))]
                .spacing(8)
                .align_y(Alignment::Center)
                .into(),
        )
    }
}
