//! This module changes the window's [`Layout`] as the user drags and zooms, and saves it.

use std::time::Duration;

use iced::{Event, Subscription, Task, event, mouse, time};

use super::{Message, SharedState, panes::Panes, scale_for};
use crate::{
    engine::Engine,
    gui::{
        layout::{Layout, Pane},
        theme::{LARGEST_ZOOM, SMALLEST_ZOOM},
    },
};

/// A changed layout is saved after this long.
const SAVE_DELAY: Duration = Duration::from_secs(2);

pub struct LayoutState {
    pub current: Layout,
    /// The user is dragging the right edge of this pane.
    pub dragging: Option<Pane>,
    is_saved: bool,
}

impl LayoutState {
    pub fn new(layout: Layout) -> Self {
        Self { current: layout, dragging: None, is_saved: true }
    }

    pub fn zoom_in(&mut self) {
        self.current.zoom = self.current.zoom.saturating_add(1).min(LARGEST_ZOOM);
    }

    pub fn zoom_out(&mut self) {
        self.current.zoom = self.current.zoom.saturating_sub(1).max(SMALLEST_ZOOM);
    }

    pub fn reset_zoom(&mut self) {
        self.current.zoom = 0;
    }

    /// Moves the edge that is being dragged to `x`, given how wide the sidebar is drawn.
    pub fn drag_to(&mut self, x: f32, sidebar_width: f32) {
        match self.dragging {
            Some(Pane::Sidebar) => self.current.sidebar_width = Some(x),
            Some(_) => self.current.list_width = Some(x - sidebar_width),
            None => {}
        }
    }

    pub fn save_soon(&mut self) {
        self.is_saved = false;
    }

    /// Saves the layout with the window's size and the panes' positions as they are now, and the
    /// places in the articles that have been scrolled.
    pub fn save(&mut self, panes: &mut Panes, shared: &SharedState) -> Task<Message> {
        self.is_saved = true;
        let size = shared.size * scale_for(shared.overview.settings.theme);
        self.current.width = size.width;
        self.current.height = size.height;
        panes.save(&mut self.current);
        let layout = self.current.clone();
        // A failure to save is ignored. Reading goes on with a full disk, and a layout is not worth
        // a warning every few seconds.
        let save = async |engine: Engine| engine.preferences().save_window_layout(layout).await;
        let places = panes.reader.store_places(shared.context());
        places.chain(shared.context().run(save, drop).discard())
    }

    /// Follows the pointer during a drag, and runs the timer that saves a changed layout.
    pub fn subscription(&self) -> Subscription<Message> {
        let mut subscriptions = Vec::new();
        if self.dragging.is_some() {
            subscriptions.push(event::listen_with(|event, _, _| match event {
                Event::Mouse(mouse::Event::CursorMoved { position }) => {
                    Some(Message::Dragged(position.x))
                }
                Event::Mouse(mouse::Event::ButtonReleased(_)) => Some(Message::DragChanged(None)),
                _ => None,
            }));
        }
        if !self.is_saved {
            subscriptions.push(time::every(SAVE_DELAY).map(|_| Message::LayoutSettled));
        }
        Subscription::batch(subscriptions)
    }
}
