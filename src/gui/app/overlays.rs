//! This module holds what comes and goes around the panes: a dialog, a menu and a toast.

use std::time::Duration;

use iced::{Size, Subscription, time};

use super::Message;
use crate::{
    engine::Error,
    gui::{
        commands::{Command, menu::Menu},
        host::Hosted,
        panes::notices::Toast,
    },
    i18n::Describe,
};

/// A dialog stays this many pixels from each edge of the window.
pub const DIALOG_MARGIN: f32 = 14.0;
/// A dialog leaves this much room below it while a toast shows, which is enough for three lines.
const TOAST_ROOM: f32 = 84.0;

#[derive(Default)]
pub struct Overlays {
    pub dialog: Option<Box<dyn Hosted>>,
    pub menu: Option<Menu>,
    pub toast: Option<Toast>,
}

impl Overlays {
    pub fn show_toast(&mut self, toast: Toast) {
        self.toast = Some(toast);
    }

    pub fn show_error(&mut self, error: &Error) {
        self.show_toast(Toast::important(error.describe()));
    }

    /// Removes a toast that offers Undo or Redo. Call it when that button would take back something
    /// other than what the toast names.
    pub fn withdraw_undo(&mut self) {
        self.toast.take_if(|toast| matches!(toast.offer, Some(Command::Undo | Command::Redo)));
    }

    /// Lets the dialog ask about text that closing it would lose, and returns whether it does.
    pub fn asks_before_closing(&mut self) -> bool {
        self.dialog.as_mut().is_some_and(|dialog| dialog.asks_before_closing())
    }

    /// Closes whatever holds an id, which after a restore may stand for something else.
    pub fn close_after_restore(&mut self) {
        self.dialog.take_if(|dialog| !dialog.outlives_restore());
        self.menu = None;
        self.withdraw_undo();
    }

    /// Returns the room that a dialog has in a window of this size.
    pub fn dialog_room(&self, window: Size) -> Size {
        let toast = if self.toast.is_some() { TOAST_ROOM } else { 0.0 };
        window - Size::new(2.0 * DIALOG_MARGIN, 2.0 * DIALOG_MARGIN + toast)
    }

    /// Returns the timer that removes the toast, unless that is important. A toast with a button
    /// stays longer.
    pub fn toast_expiry(&self) -> Subscription<Message> {
        let Some(toast) = self.toast.as_ref().filter(|toast| !toast.is_important) else {
            return Subscription::none();
        };
        let seconds = if toast.offer.is_some() { 10 } else { 5 };
        time::every(Duration::from_secs(seconds))
            .with(toast.sentence.clone())
            .map(|_| Message::ToastChanged(None))
    }
}
