//! This module draws the whole window: the panes, the bars below them, and what floats above them.

use iced::{
    Color, Element,
    widget::{self, column, container, mouse_area, opaque, space, stack},
};

use super::{App, Message, overlays::DIALOG_MARGIN};
use crate::gui::{
    panes::{notices, status},
    screen::Context,
    source::Source,
    widgets,
};

impl App {
    pub fn view(&self) -> Element<'_, Message> {
        let context = self.shared.context();
        if !self.shared.is_ready && self.overlays.toast.is_none() {
            return space().into();
        }
        // The Schedule page shows the same warnings at its top, so it needs no bar.
        let warning_bar = if *self.panes.list.source() == Source::Schedule {
            None
        } else {
            notices::warning_bar(context)
        };
        let toast = self.overlays.toast.as_ref().map(|toast| {
            opaque(
                toast
                    .view(context)
                    .map(|offer| offer.map_or(Message::ToastChanged(None), Message::Asked)),
            )
        });
        // A toast over a dialog would cover the title or the buttons, so it goes below the dialog.
        let (below_dialog, low) =
            if self.overlays.dialog.is_some() { (toast, None) } else { (None, toast) };
        // The toast is lifted clear of the bar that appears under picked articles.
        let lift = if self.panes.is_picking() { 54 } else { 14 };
        let panes = column![
            stack![
                self.panes.view(&self.layout.current, &self.shared),
                widget::bottom_center(low).padding(iced::padding::all(14).bottom(lift))
            ],
            self.downloads.view().map(Message::Downloads),
            container(warning_bar.map(|bar| bar.map(Message::Requested))),
            widgets::horizontal_rule(),
            status::view(self.refreshes.progress, self.refreshes.any_running(), context)
                .map(Message::Asked),
        ];
        let dialog = self.overlays.dialog.as_ref().map(|dialog| {
            let dialog =
                dialog.view(Context { size: self.dialog_room(), ..context }).map(Message::Screen);
            let dialog = widget::center(dialog).id(widgets::FOCUS_SCOPE).padding(DIALOG_MARGIN);
            let notice =
                below_dialog.map(|toast| widget::center_x(toast).padding(iced::padding::bottom(8)));
            let scrim = container(column![dialog, container(notice)]);
            opaque(
                scrim.style(|_| {
                    container::Style::default().background(Color::BLACK.scale_alpha(0.45))
                }),
            )
        });
        let menu = self.overlays.menu.as_ref().map(|menu| {
            let outside = mouse_area(menu.view(context).map(Message::Asked));
            opaque(outside.on_press(Message::MenuClosed).on_right_press(Message::MenuClosed))
        });
        let repaint = widgets::repaint_on_change(self.panes.list.first());
        // In a narrow window or a grid, the first click of a double click puts the opened article
        // under the pointer, so the second has to be caught above the panes.
        let second_click =
            widgets::second_click(self.panes.list.awaited_click()).map(Message::List);
        // Each layer keeps its place in the tree, or the ones above it would lose their state.
        stack![repaint, panes, second_click, container(dialog), container(menu)].into()
    }
}
