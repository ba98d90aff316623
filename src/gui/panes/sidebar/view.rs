//! This module draws the sidebar.

use iced::{
    Alignment, Element, Fill, Length, padding,
    widget::{self, button, column, container, mouse_area, row, space, stack},
};

use super::{DragState, Message, Sidebar, SidebarRow};
use crate::{
    engine::FeedStatus,
    gui::{
        commands::{Command, Switch},
        panes::{icons::Icons, spoken},
        screen::{Context, DialogKind},
        source::Source,
        theme::{self, Colors, Tone},
        widgets::{self, ButtonKind, Icon},
    },
    i18n::{format, schedule, t},
    model::Folder,
};

const INDENT: f32 = 14.0;
/// Rows that are nested deeper than this are indented no further.
const DEEPEST_INDENT: usize = 5;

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
            tool(Icon::ListFilter, Command::SidebarMenu),
            tool(Icon::RefreshCw, Command::RefreshAll),
            tool(Icon::Settings, Command::Open(DialogKind::Settings)),
        ];
        let row = |at: usize| self.row(&self.rows[at], selection, has_focus, icons, context);
        let rows = widgets::draggable_rows(
            self.scroll,
            self.rows.len(),
            |at| self.tops[at],
            row,
            Message::Scrolled,
            Some(Message::Dragged),
        );
        let rows = stack![rows, widget::bottom(self.drop_note(context)).padding(6)];
        container(column![widgets::toolbar(tools), rows])
            .style(widgets::background(|c| c.sidebar))
            .into()
    }

    /// Draws a note that says what dropping the dragged row would do.
    fn drop_note<'a>(&self, context: Context<'a>) -> Option<Element<'a, Message>> {
        let DragState::Row { what, into } = &self.drag_state else { return None };
        let what = what.name(context.overview);
        let words = match into {
            None => t!("drag-where", what = what),
            Some(folder) if folder.is_top() => t!("drag-to-top", what = what),
            Some(folder) => t!("drag-to", what = what, folder = folder.to_string()),
        };
        Some(
            container(widgets::line(words).size(13.0).lines(3))
                .padding([6, 10])
                .style(widgets::card)
                .into(),
        )
    }

    fn row<'a>(
        &'a self,
        row: &'a SidebarRow,
        selection: &Source,
        has_focus: bool,
        icons: &'a Icons,
        context: Context<'a>,
    ) -> Element<'a, Message> {
        let is_compact = context.overview.settings.compact_sidebar;
        let status =
            if let SidebarRow::Feed { id, .. } = row { context.overview.feed(*id) } else { None };
        let content = match (row, status) {
            (SidebarRow::Folder { folder, unread, is_open }, _) => {
                folder_row(folder, *unread, *is_open, context.overview.is_section(folder))
            }
            (SidebarRow::Feed { depth, .. }, Some(status)) => {
                feed_row(status, *depth, row.is_in(selection), icons, context)
            }
            (SidebarRow::View { source, count }, _) => view_row(source, *count, context),
            (SidebarRow::LeftOut(count), _) => {
                widgets::line(t!("sidebar-left-out", count = *count)).small().into()
            }
            _ => return space().into(),
        };
        let is_target = match (&self.drag_state, row) {
            (DragState::Row { into: Some(into), .. }, SidebarRow::Folder { folder, .. }) => {
                into == folder
            }
            _ => false,
        };
        let show_all = Message::Asked(Command::Switch(Switch::HideReadFeeds));
        let pressed = button(container(content).center_y(Fill))
            .padding(padding::left(8).right(if is_compact && status.is_some() { 0 } else { 8 }))
            .width(Fill)
            .height(Fill)
            .style(widgets::row_style(widgets::RowState {
                is_selected: row.is_in(selection),
                has_focus,
                is_ringed: is_target,
            }));
        let is_selected = row.is_in(selection);
        let meaning = move || {
            spoken(row, context)
                .key(format!("{:?}", row.source()))
                .on(is_selected)
                .current(is_selected)
        };
        let pressed =
            widgets::item(pressed, row.source().map_or(show_all, Message::Clicked), meaning);
        let pressed: Element<'a, Message> = match status {
            Some(status) if !is_compact && !is_selected => widget::hover(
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

fn is_troubled(status: &FeedStatus) -> bool {
    status.decision.warning.is_some()
}

fn why_button<'a>(
    status: &FeedStatus,
    content: impl Into<Element<'a, Message>>,
) -> widget::Button<'a, Message> {
    let is_troubled = is_troubled(status);
    button(content).on_press(Message::Asked(Command::Open(DialogKind::Why(status.feed.id)))).style(
        move |theme, state| {
            let c = Colors::of(theme);
            let style = widgets::button_style(ButtonKind::Link)(theme, state);
            let resting = if is_troubled { c.warning } else { c.muted };
            if state == button::Status::Active {
                button::Style { text_color: resting, ..style }
            } else {
                style
            }
        },
    )
}

fn question_mark<'a>(status: &FeedStatus) -> widget::Button<'a, Message> {
    why_button(status, widgets::icon(Icon::CircleQuestionMark).size(14))
        .padding(padding::vertical(1).left(8))
}

fn feed_row<'a>(
    status: &'a FeedStatus,
    depth: usize,
    is_selected: bool,
    icons: &'a Icons,
    context: Context<'a>,
) -> Element<'a, Message> {
    let feed = &status.feed;
    let decision = &status.decision;
    let is_compact = context.overview.settings.compact_sidebar;
    let symbol = if is_troubled(status) {
        widgets::icon(Icon::TriangleAlert).style(widgets::text_color(|c| c.warning)).into()
    } else {
        icons.view(feed, if is_compact { 16.0 } else { 18.0 })
    };
    let muted = feed
        .options
        .muted
        .then(|| widgets::icon(Icon::VolumeX).size(12).style(widgets::text_color(|c| c.muted)));
    let name = widgets::line(feed.title.as_str());
    let name = if decision.is_quiet() { name.tone(|c| c.muted) } else { name };
    let title = row![name, muted].spacing(6).align_y(Alignment::Center);
    let words: Element<'a, Message> = if is_compact {
        let trouble = if status.is_checking() { None } else { schedule::trouble_label(decision) };
        let width = if trouble.is_some() { Length::Shrink } else { Length::Fixed(44.0) };
        let next = match trouble.or(decision.next_check.map(|at| format::wait(at, context.now))) {
            _ if status.is_checking() => widgets::icon(Icon::RefreshCw),
            Some(words) => widgets::body(words).wrapping(widget::text::Wrapping::None),
            None => widgets::icon(Icon::Pause),
        };
        let why = why_button(status, container(next.size(11)).align_right(width).center_y(Fill));
        let unread = count(status.unread, |c| c.text).map(|count| count.font(theme::bold()));
        title
            .push(unread)
            .push(why.padding(padding::right(8)).width(width).height(Fill))
            .spacing(3)
            .into()
    } else {
        let next = if status.is_checking() {
            t!("sidebar-checking")
        } else {
            schedule::brief(decision, context.now)
        };
        let next = widgets::line(next).small().tone(if is_troubled(status) {
            |c| c.warning
        } else {
            |c| c.muted
        });
        let why = container(is_selected.then(|| question_mark(status))).width(22);
        column![title.push(count(status.unread, |c| c.muted)), row![next, why]].into()
    };
    row![container(symbol).center_x(18), words]
        .spacing(8)
        .padding(indent(depth))
        .align_y(Alignment::Center)
        .into()
}

fn indent(depth: usize) -> iced::Padding {
    padding::left(INDENT * depth.min(DEEPEST_INDENT) as f32)
}

fn count<'a>(count: u32, tone: Tone) -> Option<widget::Text<'a>> {
    (count > 0).then(|| widgets::small(format::count(count)).style(widgets::text_color(tone)))
}

fn folder_row(
    folder: &Folder,
    unread: u32,
    is_open: bool,
    is_account: bool,
) -> Element<'_, Message> {
    let chevron = widgets::icon(if is_open { Icon::ChevronDown } else { Icon::ChevronRight })
        .style(widgets::text_color(|c| c.muted));
    let toggle = mouse_area(container(chevron).center_x(18).center_y(Fill))
        .on_press(Message::Toggled(folder.clone()));
    let name = widgets::line(folder.names().last().map_or("", String::as_str)).font(theme::bold());
    let cloud =
        is_account.then(|| widgets::icon(Icon::Cloud).style(widgets::text_color(|c| c.accent)));
    row![toggle, cloud, name, count(unread, |c| c.muted)]
        .spacing(8)
        .padding(indent(folder.names().len() - 1))
        .align_y(Alignment::Center)
        .into()
}

fn view_row<'a>(source: &Source, number: u32, context: Context<'a>) -> Element<'a, Message> {
    let symbol = match source {
        Source::Unread => Icon::CircleDot,
        Source::Today => Icon::Sun,
        Source::Starred => Icon::Star,
        Source::Hidden => Icon::EyeOff,
        Source::Recent => Icon::History,
        Source::Tag(_) => Icon::Tag,
        Source::Search(_) => Icon::Search,
        Source::Schedule => Icon::CalendarClock,
        Source::Farms => Icon::Sprout,
        Source::All | Source::Folder(_) | Source::Feeds(_) => Icon::Layers,
    };
    let is_warning = match source {
        Source::Schedule => number > 0,
        Source::Farms => {
            context.overview.farms.iter().any(|status| status.farm.polling.failures > 0)
        }
        _ => false,
    };
    let tone: Tone = if is_warning { |c| c.warning } else { |c| c.muted };
    let warning = is_warning
        .then(|| widgets::icon(Icon::TriangleAlert).size(13).style(widgets::text_color(tone)));
    let symbol =
        container(widgets::icon(symbol).style(widgets::text_color(|c| c.accent))).center_x(18);
    let badge = row![warning, count(number, tone)].spacing(4).align_y(Alignment::Center);
    row![symbol, widgets::line(source.name(context.overview)), badge]
        .spacing(8)
        .align_y(Alignment::Center)
        .into()
}
