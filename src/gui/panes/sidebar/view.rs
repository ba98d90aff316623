//! This module draws the sidebar: its buttons, the pinned views, and the rows that scroll.

use iced::{
    Element, Fill, padding,
    widget::{self, button, column, container, mouse_area, row, space, stack},
};

use super::{
    Message, Sidebar, SidebarRow,
    contents::{folder_row, indent, is_troubled, question_mark, view_row},
    moving::{DragState, DropTarget},
};
use crate::{
    gui::{
        commands::{Command, Switch},
        panes::{icons::Icons, spoken},
        screen::Context,
        source::Source,
        widgets::{self, ButtonKind, Icon},
    },
    i18n::t,
    model::{FolderItem, Place},
};

impl Sidebar {
    pub fn view<'a>(
        &'a self,
        selection: &Source,
        has_focus: bool,
        icons: &'a Icons,
        context: Context<'a>,
    ) -> Element<'a, Message> {
        let tool =
            |symbol, command: Command| command.button(symbol, context.overview, Message::Asked);
        let tools = row![
            widgets::labelled_button(
                ButtonKind::Quiet,
                Icon::Plus,
                t!("sidebar-add"),
                Message::Asked(Command::Add)
            ),
            space().width(Fill),
            tool(Icon::RefreshCw, Command::RefreshAll),
            tool(Icon::Menu, Command::MainMenu),
        ];
        let row = |at: usize| {
            let row = self.row(&self.rows[at], selection, has_focus, icons, context);
            self.with_drop_line(at, row)
        };
        let pinned = (self.pinned > 0).then(|| {
            let sized = |at| container(row(at)).height(self.tops[at + 1] - self.tops[at]).into();
            let views = column((0..self.pinned).map(sized));
            Element::from(widgets::described(views, || widgets::Role::List.named_by_content()))
        });
        let rows = widgets::draggable_rows(
            self.scroll,
            self.rows.len() - self.pinned,
            |at| self.scrolled_top(self.pinned + at),
            |at| row(self.pinned + at),
            Message::Scrolled,
            Some(Message::Dragged),
        );
        // The note lies over the pinned views, so that it hides no row that could take the drop.
        let rows =
            stack![column![pinned, rows], container(self.drop_note(context)).padding([0, 6])];
        container(column![widgets::toolbar(tools), rows])
            .style(widgets::background(|c| c.sidebar))
            .into()
    }

    fn drop_target(&self) -> Option<&DropTarget> {
        if let DragState::Row { target, .. } = &self.drag_state { target.as_ref() } else { None }
    }

    /// Draws a note that says what dropping the dragged row would do.
    fn drop_note<'a>(&self, context: Context<'a>) -> Option<Element<'a, Message>> {
        let DragState::Row { what, target } = &self.drag_state else { return None };
        let what = what.name(context.overview);
        let name_of = |item: &FolderItem| match item {
            FolderItem::Folder(name) => name.clone(),
            FolderItem::Feed(id) => context.overview.title(*id).to_owned(),
        };
        let words = match target {
            None => t!("drag-where", what = what),
            Some(DropTarget { place: Some(Place::Before(item)), .. }) => {
                t!("drag-before", what = what, other = name_of(item))
            }
            Some(DropTarget { place: Some(Place::After(item)), .. }) => {
                t!("drag-after", what = what, other = name_of(item))
            }
            Some(DropTarget { place: Some(_), .. }) => t!("drag-to-end", what = what),
            Some(target) if target.folder.is_top() => t!("drag-to-top", what = what),
            Some(target) => t!("drag-to", what = what, folder = target.folder.to_string()),
        };
        Some(
            container(widgets::line(words).size(13.0).lines(3))
                .padding([6, 10])
                .style(widgets::card)
                .into(),
        )
    }

    /// Draws a line along the edge of the row at `at`, if the dragged row would land there.
    fn with_drop_line<'a>(&self, at: usize, row: Element<'a, Message>) -> Element<'a, Message> {
        let Some(DropTarget { folder, place: Some(place), .. }) =
            self.drop_target().filter(|target| target.row == at)
        else {
            return row;
        };
        let line =
            container(space()).width(Fill).height(2).style(widgets::background(|c| c.accent));
        let line = container(line).padding(indent(folder.names().len()));
        let edge = match place {
            Place::After(_) => widget::bottom(line),
            _ => container(line),
        };
        stack![container(row).width(Fill).height(Fill), edge.padding(padding::left(16).right(12))]
            .into()
    }

    fn row<'a>(
        &'a self,
        row: &'a SidebarRow,
        selection: &Source,
        has_focus: bool,
        icons: &'a Icons,
        context: Context<'a>,
    ) -> Element<'a, Message> {
        let is_selected = row.is_in(selection);
        let status =
            if let SidebarRow::Feed { id, .. } = row { context.overview.feed(*id) } else { None };
        let content = match (row, status) {
            (SidebarRow::Folder { folder, unread, is_open }, _) => {
                folder_row(folder, *unread, *is_open, context)
            }
            (SidebarRow::Feed { depth, .. }, Some(status)) => {
                self.feed_row(status, *depth, is_selected, icons, context)
            }
            (SidebarRow::View { source, count }, _) => view_row(source, *count, context),
            (SidebarRow::LeftOut(count), _) => {
                widgets::line(t!("sidebar-left-out", count = *count)).small().into()
            }
            (SidebarRow::Rule, _) => return widget::bottom(widgets::horizontal_rule()).into(),
            _ => return space().into(),
        };
        let is_target = match (self.drop_target(), row) {
            (Some(target), SidebarRow::Folder { folder, .. }) => {
                target.place.is_none() && target.folder == *folder
            }
            _ => false,
        };
        let show_all = Message::Asked(Command::Switch(Switch::HideReadFeeds));
        let pressed = button(container(content).center_y(Fill))
            .padding([0, 8])
            .width(Fill)
            .height(Fill)
            .style(widgets::row_style(widgets::RowState {
                is_selected,
                has_focus,
                is_ringed: is_target,
            }));
        let meaning = move || {
            spoken(row, context)
                .key(format!("{:?}", row.source()))
                .on(is_selected)
                .current(is_selected)
        };
        let pressed =
            widgets::item(pressed, row.source().map_or(show_all, Message::Clicked), meaning);
        let pressed: Element<'a, Message> = match status {
            Some(status) if !self.is_compact && !is_selected => widget::hover(
                pressed,
                widget::bottom_right(question_mark(status)).padding(padding::right(8).bottom(4)),
            ),
            _ => pressed,
        };
        let area = match row.source() {
            Some(source) => mouse_area(pressed).on_right_press(Message::RightClicked(source)),
            None => mouse_area(pressed),
        };
        container(area).padding(padding::left(8).right(12)).into()
    }
}

fn spoken(row: &SidebarRow, context: Context<'_>) -> widgets::Meaning {
    let own = match row {
        SidebarRow::Folder { folder, unread, is_open } => {
            Some(spoken::folder(folder, *unread, *is_open))
        }
        SidebarRow::Feed { id, .. } => {
            context.overview.feed(*id).map(|feed| spoken::feed(feed, is_troubled(feed), context))
        }
        _ => None,
    };
    own.unwrap_or_else(|| widgets::Role::Item.named_by_content())
}
