//! This module draws the whole window: the panes, the bars below them, and what floats above them.

use iced::{
    Color, Element, Fill, Size, mouse,
    widget::{self, column, container, mouse_area, opaque, pin, row, space, stack},
};

use super::{App, Message};
use crate::{
    gui::{
        commands::Command,
        layout::{Pane, Widths},
        pages,
        panes::{list, notices, reader::Surroundings, status},
        screen::Context,
        source::Source,
        widgets::{self, Icon, Weight},
    },
    i18n::t,
};

const DIALOG_MARGIN: f32 = 14.0;
const NOTICE_ROOM: f32 = 84.0;
/// The handle that resizes a pane is this many pixels wide.
const GRIP: f32 = 6.0;

impl App {
    pub(super) fn widths(&self) -> Widths {
        let total = self.shared.size.width;
        let focus = if self.is_first_start() { Pane::List } else { self.focus };
        let widths = self.layout.widths(total, focus, self.reader.wanted().is_some());
        let is_bare_grid = self.list.shows_cards() && self.reader.wanted().is_none();
        if self.list.source().is_page() || self.is_first_start() || is_bare_grid {
            Widths { list: total - widths.sidebar, reader: 0.0, ..widths }
        } else {
            widths
        }
    }

    fn is_first_start(&self) -> bool {
        let overview = &self.shared.overview;
        self.shared.is_ready
            && overview.feeds.is_empty()
            && overview.starred == 0
            && overview.tags.is_empty()
            && !self.list.source().is_page()
    }

    pub(super) fn page_room(&self) -> Size {
        Size::new(self.widths().list, self.shared.size.height - status::HEIGHT)
    }

    pub(super) fn dialog_room(&self) -> Size {
        let notice = if self.toast.is_some() { NOTICE_ROOM } else { 0.0 };
        self.shared.size - Size::new(2.0 * DIALOG_MARGIN, 2.0 * DIALOG_MARGIN + notice)
    }

    pub fn view(&self) -> Element<'_, Message> {
        let context = self.shared.context();
        if !self.shared.is_ready && self.toast.is_none() {
            return space().into();
        }
        // The Schedule page shows the same warnings at its top, so it needs no bar.
        let attention =
            notices::attention(context).filter(|_| *self.list.source() != Source::Schedule);
        let toast = self.toast.as_ref().map(|toast| {
            opaque(
                toast.view(context).map(|offer| offer.map_or(Message::Said(None), Message::Asked)),
            )
        });
        // A toast over a dialog would cover the title or the buttons, so it goes below the dialog.
        let (below_dialog, low) = if self.dialog.is_some() { (toast, None) } else { (None, toast) };
        // The toast is lifted clear of the bar that appears under picked articles.
        let lift = if self.list.picked_count() > 0 { 54 } else { 14 };
        let panes = column![
            stack![
                self.panes(),
                widget::bottom_center(low).padding(iced::padding::all(14).bottom(lift))
            ],
            self.downloads.view().map(Message::Downloads),
            container(attention.map(|bar| bar.map(Message::Requested))),
            widgets::horizontal_rule(),
            status::view(self.progress, !self.refreshes.is_empty(), context).map(Message::Asked),
        ];
        let dialog = self.dialog.as_ref().map(|dialog| {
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
        let menu = self.menu.as_ref().map(|menu| {
            let outside = mouse_area(menu.view(context).map(Message::Asked));
            opaque(outside.on_press(Message::MenuClosed).on_right_press(Message::MenuClosed))
        });
        let repaint = widgets::repaint_on_change(self.list.first());
        // In a narrow window or a grid, opening an article puts it under the pointer.
        let second_click = widgets::second_click(self.list.awaited_click()).map(Message::List);
        // Each layer keeps its place in the tree, or the ones above it would lose their state.
        stack![repaint, panes, second_click, container(dialog), container(menu)].into()
    }

    fn meaning_of(&self, pane: Pane) -> widgets::Meaning {
        let name = match pane {
            Pane::Sidebar => t!("spoken-feeds"),
            Pane::List if self.is_first_start() => "Betimes".into(),
            Pane::List => self.list.source().name(&self.shared.overview),
            Pane::Reader => t!("spoken-article"),
        };
        let focus = if self.is_first_start() { Pane::List } else { self.focus };
        widgets::Role::Pane.named(name).current(focus == pane)
    }

    fn panes(&self) -> Element<'_, Message> {
        let widths = self.widths();
        let room = |width| Context {
            size: Size::new(width, self.shared.size.height),
            ..self.shared.context()
        };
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
                        Weight::Quiet,
                        Icon::ChevronLeft,
                        back.label(&self.shared.overview),
                        Message::Asked(back),
                    )
                });
                column![
                    container(back),
                    page.view(Context { size: self.page_room(), ..self.shared.context() })
                        .map(Message::Screen)
                ]
                .into()
            }
            None if self.is_first_start() => pages::welcome(room(widths.list)).map(Message::Asked),
            None => {
                let around = list::Surroundings {
                    has_focus: self.focus == Pane::List,
                    has_sidebar: widths.sidebar > 0.0,
                    icons: &self.icons,
                };
                self.list.view(around, room(widths.list)).map(Message::List)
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
            let around = Surroundings {
                headline: self.headline(),
                zoom: self.layout.zoom,
                has_list: widths.list > 0.0,
                covers_cards: self.list.shows_cards(),
                has_focus: self.focus == Pane::Reader,
            };
            self.reader.view(around, room(widths.reader)).map(Message::Reader)
        });
        let pane = |pane, content: Option<_>, width: f32| {
            let content =
                content.map(|content| widgets::described(content, move || self.meaning_of(pane)));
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
}
