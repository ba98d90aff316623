//! This module draws the whole window: the panes, the bars below them, and what floats above them.

use iced::{
    Element, Fill,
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
        // The Schedule page shows the same warnings at its top, and a user who has hidden the panes
        // wants to read.
        let warning_bar = if *self.panes.list.source() == Source::Schedule || self.panes.are_hidden
        {
            None
        } else {
            notices::warning_bar(context)
        };
        let toast = self.overlays.toast.as_ref();
        let answer = |offer: Option<_>| offer.map_or(Message::ToastChanged(None), Message::Asked);
        // A toast has room of its own below the dialog or the panes, so that it covers no control.
        let (below_dialog, below_panes) = if self.overlays.dialog.is_some() {
            (toast.map(|toast| toast.card(context).map(answer)), None)
        } else {
            (None, toast.map(|toast| toast.bar(context).map(answer)))
        };
        let activity = status::Activity {
            progress: self.refreshes.progress,
            can_stop: self.refreshes.any_running(),
            has_just_ended_wait: self.presence.has_just_ended_wait(context.now),
        };
        let panes = column![
            container(self.panes.view(&self.layout.current, &self.history, &self.shared))
                .height(Fill),
            self.downloads.view().map(Message::Downloads),
            container(below_panes.or(warning_bar.map(|bar| bar.map(Message::Requested)))),
            container(status::view(activity, context).map(|bar| bar.map(Message::Asked))),
            // The player is the lowest bar, so that the others do not move it as they come and go.
            container(self.player_bar.view(context).map(|bar| bar.map(Message::PlayerBar))),
        ];
        let dialog = self.overlays.dialog.as_ref().map(|dialog| {
            let backdrop = dialog.backdrop(context);
            let dialog =
                dialog.view(Context { size: self.dialog_room(), ..context }).map(Message::Screen);
            let dialog = widget::center(dialog).id(widgets::FOCUS_SCOPE).padding(DIALOG_MARGIN);
            let notice =
                below_dialog.map(|toast| widget::center_x(toast).padding(iced::padding::bottom(8)));
            let scrim = container(column![dialog, container(notice)]);
            opaque(scrim.style(move |_| container::Style::default().background(backdrop)))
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
