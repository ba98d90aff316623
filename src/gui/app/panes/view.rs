//! This module draws the panes side by side, with the handles that resize them.

use iced::{
    Element, Fill, Size, mouse,
    widget::{column, container, mouse_area, pin, row, stack},
};

use super::{Message, Panes, SharedState};
use crate::{
    gui::{
        app::history::History,
        commands::Command,
        layout::{Layout, Pane},
        movement::Direction,
        pages,
        panes::{list, reader::ReaderViewOptions},
        screen::Context,
        widgets::{self, ButtonKind, Icon},
    },
    i18n::t,
};

/// The handle that resizes a pane is this many pixels wide.
const GRIP: f32 = 6.0;

impl Panes {
    pub fn view<'a>(
        &'a self,
        layout: &Layout,
        history: &History,
        shared: &'a SharedState,
    ) -> Element<'a, Message> {
        let widths = self.widths(layout, shared);
        let room =
            |width| Context { size: Size::new(width, shared.size.height), ..shared.context() };
        let sidebar = (widths.sidebar > 0.0).then(|| {
            self.sidebar
                .view(
                    self.list.source(),
                    self.focus == Pane::Sidebar,
                    &self.icons,
                    room(widths.sidebar),
                )
                .map(Message::Sidebar)
        });
        let middle = (widths.list > 0.0).then(|| match &self.page {
            Some(page) => {
                let back = Command::Focus(Pane::Sidebar);
                let back = (widths.sidebar <= 0.0).then(|| {
                    widgets::labelled_button(
                        ButtonKind::Quiet,
                        Icon::PanelLeftOpen,
                        back.label(&shared.overview),
                        Message::Asked(back),
                    )
                });
                column![
                    container(back),
                    page.view(Context { size: self.page_room(layout, shared), ..shared.context() })
                        .map(Message::Screen)
                ]
                .into()
            }
            None if self.shows_welcome(shared) => {
                pages::welcome(room(widths.list)).map(Message::Asked)
            }
            None => {
                let options = list::ListViewOptions {
                    has_focus: self.focus == Pane::List,
                    has_sidebar: widths.sidebar > 0.0,
                    icons: &self.icons,
                };
                self.list.view(options, room(widths.list)).map(Message::List)
            }
        });
        let reader = (widths.reader > 0.0).then(|| {
            if self.is_picking() {
                return widgets::empty(
                    Icon::ListChecks,
                    t!("picked", count = self.list.picked_count()),
                    t!("picked-why"),
                    Vec::new(),
                );
            }
            let options = ReaderViewOptions {
                headline: self.open_headline(),
                zoom: layout.zoom,
                has_list: widths.list > 0.0,
                has_choice: self.list.first().is_some(),
                are_panes_hidden: self.are_hidden,
                can_go_back: history.can_go(Direction::Backwards, &shared.overview),
                can_go_forward: history.can_go(Direction::Forwards, &shared.overview),
                covers_cards: self.list.shows_cards(),
                has_focus: self.focus == Pane::Reader,
            };
            self.reader.view(options, room(widths.reader)).map(Message::Reader)
        });
        let pane = |pane, content: Option<_>, width: f32| {
            let content = content
                .map(|content| widgets::described(content, move || self.meaning_of(pane, shared)));
            container(content).width(width).height(Fill)
        };
        let edge = |pane, x: f32, is_there: bool| {
            let grip = mouse_area(container(widgets::vertical_rule()).width(GRIP).height(Fill))
                .interaction(mouse::Interaction::ResizingHorizontally)
                .on_press(Message::DragChanged(Some(pane)));
            pin(is_there.then_some(grip)).x(x)
        };
        stack![
            row![
                pane(Pane::Sidebar, sidebar, widths.sidebar),
                pane(Pane::List, middle, widths.list),
                pane(Pane::Reader, reader, widths.reader)
            ]
            .width(Fill),
            edge(Pane::Sidebar, widths.sidebar, widths.sidebar > 0.0 && widths.list > 0.0),
            edge(
                Pane::List,
                widths.sidebar + widths.list,
                widths.list > 0.0 && widths.reader > 0.0
            ),
        ]
        .into()
    }

    fn meaning_of(&self, pane: Pane, shared: &SharedState) -> widgets::Meaning {
        let name = match pane {
            Pane::Sidebar => t!("spoken-feeds"),
            Pane::List if self.shows_welcome(shared) => "Betimes".into(),
            Pane::List => self.list.source().name(&shared.overview),
            Pane::Reader => t!("spoken-article"),
        };
        widgets::Role::Pane.named(name).current(self.shown_focus(shared) == pane)
    }
}
