//! This module lists the window's messages, and says how much each may change of what is drawn.

use std::sync::Arc;

use iced::{
    event,
    keyboard::{Key, Modifiers},
    theme::Mode,
    window,
};

use super::{UserActivity, changes::Confirmation, sending::ArticleUse};
use crate::{
    background::BackgroundEvent,
    engine::{ChangeSummary, Event, LoadedArticle, OverviewUpdate, Refresh, RefreshReport, Result},
    gui::{
        body,
        commands::Command,
        host::Envelope,
        layout::Pane,
        panes::{downloads, icons, list, notices::Toast, player_bar, reader, sidebar},
        screen::Request,
    },
};

#[derive(Debug, Clone)]
pub enum Message {
    Engine(Vec<Event>),
    Background(BackgroundEvent),
    OverviewLoaded(Result<Arc<OverviewUpdate>>),
    Sidebar(sidebar::Message),
    List(list::Message),
    Reader(reader::Message),
    Downloads(downloads::Message),
    PlayerBar(player_bar::Message),
    IconLoaded(icons::Loaded),
    Screen(Envelope),
    Asked(Command),
    Requested(Vec<Request>),
    Refreshed(Refresh, Result<Arc<RefreshReport>>),
    Changed(Confirmation, Result<Option<ChangeSummary>>),
    /// The article has been loaded for a command that came while the reader pane was still loading
    /// it.
    ArticleLoaded(ArticleUse, Result<Arc<LoadedArticle>>),
    ToastChanged(Option<Box<Toast>>),
    KeyPressed(Key, Modifiers, event::Status),
    ModifiersChanged(Modifiers),
    MenuClosed,
    DragChanged(Option<Pane>),
    Dragged(f32),
    Window(window::Id, window::Event),

    SystemThemeChanged(Mode),
    DensityChanged(f32),
    UserActivity(UserActivity),
    MinutePassed,
    LayoutSettled,
}

/// A repaint scope says how much of the window a message may change.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum RepaintScope {
    /// The message changes a few words, and nothing that is saved with the layout.
    Minor,
    /// The message changes one pane. Its patches lie one below the other, so the renderer joins
    /// them.
    OnePane,
    /// The message may change anything, so one whole redraw is quicker than many patches.
    WholeWindow,
}

impl Message {
    pub(super) fn repaint_scope(&self) -> RepaintScope {
        match self {
            Self::List(
                list::Message::Reread(_)
                | list::Message::MarkStored(_)
                | list::Message::Counted(_)
                | list::Message::ThumbnailLoaded(..),
            )
            | Self::Sidebar(sidebar::Message::Counted(_))
            | Self::Reader(
                reader::Message::Frame(..)
                | reader::Message::Body(body::Message::Hovered(_) | body::Message::Near(_)),
            ) => RepaintScope::Minor,
            Self::List(list::Message::Scrolled(_) | list::Message::Loaded(..))
            | Self::Sidebar(sidebar::Message::Scrolled(_) | sidebar::Message::Dragged(_))
            | Self::Reader(reader::Message::Loaded(..)) => RepaintScope::OnePane,
            Self::Sidebar(_)
            | Self::List(_)
            | Self::Reader(_)
            | Self::Screen(_)
            | Self::Asked(_)
            | Self::KeyPressed(..)
            | Self::Dragged(_)
            | Self::Window(..) => RepaintScope::WholeWindow,
            _ => RepaintScope::Minor,
        }
    }
}
