//! Holds the controls and helpers that several dialogs and pages share.

mod folder;
mod job;
mod login;
mod pace;
mod path;
mod quotation;
mod run_mode;
mod sync_account;

use iced::{
    Alignment, Element, Fill, Task,
    keyboard::{Key, key::Named},
    widget::{Column, Id, Row, column, container, operation, row},
};

pub use folder::FolderField;
pub use job::Job;
pub use login::{LoginEdit, LoginFields};
pub use pace::{pace_choice, pace_options};
pub use path::{Destination, PathEdit, expand, path_row};
pub use quotation::quotation;
pub use run_mode::RunMode;
pub use sync_account::sync_account_choice;

pub use crate::gui::chooser::choose_file;

use crate::{
    gui::widgets::{self, ButtonKind},
    i18n::t,
};

/// The field that has the focus when a dialog opens.
pub const FIRST: Id = Id::new("first-field");

/// Focuses a dialog's first field and selects its text, so that typing replaces it.
pub fn focus_first<M: Send + 'static>() -> Task<M> {
    operation::focus(FIRST).chain(operation::select_all(FIRST))
}

pub fn on_enter<M>(key: &Key, message: M) -> Option<M> {
    (*key == Key::Named(Named::Enter)).then_some(message)
}

pub fn cancel<'a, M: Clone + 'a>(message: M) -> Element<'a, M> {
    widgets::text_button(ButtonKind::Plain, t!("cancel"), message)
}

pub fn primary<'a, M: Clone + 'a>(words: String, message: Option<M>) -> Element<'a, M> {
    widgets::text_button(ButtonKind::Primary, words, message)
}

/// Lays buttons out in a row, which wraps where there is no room.
pub fn buttons<'a, M: 'a>(buttons: impl IntoIterator<Item = Element<'a, M>>) -> Element<'a, M> {
    Row::with_children(buttons).spacing(8).align_y(Alignment::Center).wrap().into()
}

pub fn section<'a, M: 'a>(heading: &str) -> Column<'a, M> {
    column![widgets::heading(heading)].spacing(8)
}

/// Puts a control beside its label.
pub fn labelled<'a, M: 'a>(label: String, control: impl Into<Element<'a, M>>) -> Element<'a, M> {
    row![
        container(widgets::body(label.clone())).width(150).padding([6, 0]),
        container(widgets::named(label, control)).width(Fill)
    ]
    .spacing(12)
    .into()
}

/// Puts an explaining sentence under a checkbox's label.
pub fn explained<'a, M: 'a>(checkbox: Element<'a, M>, sentence: String) -> Element<'a, M> {
    column![checkbox, container(widgets::small(sentence)).padding(iced::padding::left(27))].into()
}

/// Puts an Apply button beside a field. Pass `None` for `apply` while nothing has changed, which
/// hides the button.
pub fn applied<'a, M: Clone + 'a>(
    field: impl Into<Element<'a, M>>,
    apply: Option<M>,
) -> Element<'a, M> {
    let apply = apply.map(|apply| widgets::text_button(ButtonKind::Plain, t!("form-apply"), apply));
    row![field.into(), apply].spacing(8).into()
}

pub fn copyable<'a, M: Clone + 'a>(address: String, copy: impl Fn(String) -> M) -> Element<'a, M> {
    let button = widgets::icon_button(
        ButtonKind::Quiet,
        widgets::Icon::Copy,
        t!("form-copy"),
        copy(address.clone()),
    );
    row![widgets::line(address).tone(|c| c.muted), button]
        .spacing(8)
        .align_y(Alignment::Center)
        .into()
}

/// Says what has just been done, with a button that takes it back.
pub fn undoable<'a, M: Clone + 'a>(sentence: String, undo: M) -> Element<'a, M> {
    let undo = widgets::text_button(ButtonKind::Link, t!("form-undo"), undo);
    container(
        row![widgets::announced(widgets::body(sentence).width(Fill)), undo]
            .spacing(8)
            .align_y(Alignment::Center),
    )
    .padding(iced::padding::all(4).left(12))
    .style(widgets::rounded_background(|c| c.tint))
    .into()
}

/// Scrolls a dialog to what has just appeared at its end.
pub fn show_end<M>() -> Task<M> {
    scroll_dialog(10_000.0)
}

pub fn scroll_dialog<M>(y: f32) -> Task<M> {
    operation::scroll_by(widgets::DIALOG_CONTENT, operation::AbsoluteOffset { x: 0.0, y })
}

/// Returns how far a key scrolls a dialog that is only for reading.
pub fn scroll_distance(key: &Key) -> Option<f32> {
    Some(match key.as_ref() {
        Key::Character("j") | Key::Named(Named::ArrowDown) => 60.0,
        Key::Character("k") | Key::Named(Named::ArrowUp) => -60.0,
        Key::Named(Named::PageDown | Named::Space) => 220.0,
        Key::Named(Named::PageUp) => -220.0,
        Key::Named(Named::End) => f32::MAX,
        Key::Named(Named::Home) => f32::MIN,
        _ => return None,
    })
}
