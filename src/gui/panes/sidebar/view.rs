//! Drawing the sidebar.

use iced::{
    Alignment, Element, Fill, padding,
    widget::{self, button, column, container, mouse_area, row, space},
};

use super::{Message, Row, Sidebar};
use crate::{
    engine::FeedStatus,
    gui::{
        commands::Command,
        kit::{self, Icon, Weight},
        panes::{icons::Icons, spoken},
        screen::{Context, Opening},
        source::Source,
        theme::{self, Colors, Tone},
    },
    i18n::{schedule, t},
    model::Folder,
};

const INDENT: f32 = 14.0;
const DEEPEST_INDENT: usize = 5;

impl Sidebar {
    pub fn view<'a>(
        &'a self,
        selection: &Source,
        has_focus: bool,
        icons: &'a Icons,
        context: Context<'a>,
    ) -> Element<'a, Message> {
        let tool = |symbol, command: Command| {
            kit::icon_button(
                Weight::Quiet,
                symbol,
                command.tip(context.overview),
                Message::Asked(command),
            )
        };
        let tools = row![
            kit::labelled_button(
                Weight::Quiet,
                Icon::Plus,
                t!("sidebar-add"),
                Message::Asked(Command::Add)
            ),
            space().width(Fill),
            tool(Icon::RefreshCw, Command::RefreshAll),
            tool(Icon::Settings, Command::Open(Opening::Settings)),
        ];
        let row = |at: usize| {
            let row = &self.rows[at];
            let Some(source) = row.source() else { return space().into() };
            let content = match row {
                Row::Folder { folder, unread, is_open } => folder_row(folder, *unread, *is_open),
                Row::Feed { id, depth } => match context.overview.feed(*id) {
                    Some(status) => Self::feed_row(status, *depth, icons, context),
                    None => space().into(),
                },
                Row::View { count, .. } => view_row(&source, *count, context),
                Row::Gap => space().into(),
            };
            let pressed = button(container(content).center_y(Fill))
                .padding([0, 8])
                .width(Fill)
                .height(Fill)
                .style(kit::row_style(row.is_in(selection), has_focus));
            let (is_selected, key) = (row.is_in(selection), source.clone());
            let meaning = move || {
                row.meaning(context).key(format!("{key:?}")).on(is_selected).current(is_selected)
            };
            let pressed = kit::item(pressed, Message::Clicked(source.clone()), meaning);
            container(mouse_area(pressed).on_right_press(Message::RightClicked(source)))
                .padding(padding::left(8).right(12))
                .into()
        };
        let rows =
            kit::rows(self.scroll, self.rows.len(), |at| self.tops[at], row, Message::Scrolled);
        container(column![kit::toolbar(tools), rows]).style(kit::ground(|c| c.sidebar)).into()
    }

    fn feed_row<'a>(
        status: &'a FeedStatus,
        depth: usize,
        icons: &'a Icons,
        context: Context<'a>,
    ) -> Element<'a, Message> {
        let (feed, decision) = (&status.feed, &status.decision);
        let is_troubled = decision.attention.is_some() || feed.polling.failures > 0;
        let symbol = if is_troubled {
            container(kit::icon(Icon::TriangleAlert).style(kit::toned(|c| c.warning)))
                .center(18)
                .into()
        } else {
            icons.view(feed, 18.0)
        };
        let next = if status.checking {
            t!("sidebar-checking")
        } else {
            schedule::brief(decision, context.now)
        };
        let why = button(kit::line(next).size(kit::SMALL).width(iced::Shrink))
            .padding(0)
            .on_press(Message::Asked(Command::Open(Opening::Why(feed.id))))
            .style(move |theme, status| {
                let c = Colors::of(theme);
                let resting = if is_troubled { c.warning } else { c.muted };
                let text_color = if status == button::Status::Active { resting } else { c.accent };
                button::Style { text_color, ..button::Style::default() }
            });
        let title = row![kit::line(feed.title.as_str()), count(status.unread, |c| c.muted)]
            .spacing(6)
            .align_y(Alignment::Center);
        row![symbol, column![title, why]]
            .spacing(8)
            .padding(indent(depth))
            .align_y(Alignment::Center)
            .into()
    }
}

impl Row {
    fn meaning(&self, context: Context<'_>) -> kit::Meaning {
        let own = match self {
            Self::Folder { folder, unread, is_open } => {
                Some(spoken::folder(folder, *unread, *is_open))
            }
            Self::Feed { id, .. } => {
                context.overview.feed(*id).map(|feed| spoken::feed(feed, context))
            }
            _ => None,
        };
        own.unwrap_or_else(|| kit::Role::Item.by_content())
    }
}

fn indent(depth: usize) -> iced::Padding {
    padding::left(INDENT * depth.min(DEEPEST_INDENT) as f32)
}

fn count<'a>(count: u32, tone: Tone) -> Option<widget::Text<'a>> {
    (count > 0).then(|| kit::small(count.to_string()).style(kit::toned(tone)))
}

fn folder_row(folder: &Folder, unread: u32, is_open: bool) -> Element<'_, Message> {
    let chevron = kit::icon(if is_open { Icon::ChevronDown } else { Icon::ChevronRight })
        .style(kit::toned(|c| c.muted));
    let toggle = mouse_area(container(chevron).center_x(18).center_y(Fill))
        .on_press(Message::Toggled(folder.clone()));
    let name = kit::line(folder.names().last().map_or("", String::as_str)).font(theme::bold());
    row![toggle, name, count(unread, |c| c.muted)]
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
    let warning =
        is_warning.then(|| kit::icon(Icon::TriangleAlert).size(13).style(kit::toned(tone)));
    let symbol = container(kit::icon(symbol).style(kit::toned(|c| c.accent))).center_x(18);
    let badge = row![warning, count(number, tone)].spacing(4).align_y(Alignment::Center);
    row![symbol, kit::line(source.name(context.overview)), badge]
        .spacing(8)
        .align_y(Alignment::Center)
        .into()
}
