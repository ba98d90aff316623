//! This module draws the list's header: the view's name or the search field, the list's buttons, and
//! a line with the unread count and a feed's next check or trouble.

use std::collections::HashSet;

use iced::{
    Alignment, Element, Fill, Shrink, padding,
    widget::{button, column, container, row, text},
};

use super::{List, ListViewOptions, Message, SEARCH_FIELD, article_row::beside_icon};
use crate::{
    engine::{FeedStatus, Overview},
    gui::{
        commands::Command,
        dialogs::why::first_remedy,
        layout::Pane,
        screen::{Context, DialogKind, Request},
        source::Source,
        theme::{self, Tone},
        widgets::{self, ButtonKind, Icon},
    },
    i18n::{format, schedule, t},
    model::FeedId,
};

/// The header is this tall, unless a search adds to it.
pub const HEADER_HEIGHT: f32 = TOOLS_HEIGHT + SUMMARY_HEIGHT + 1.0;
const TOOLS_HEIGHT: f32 = 39.0;
const SUMMARY_HEIGHT: f32 = 25.0;

impl List {
    pub(super) fn header<'a>(
        &'a self,
        options: ListViewOptions<'a>,
        context: Context<'a>,
    ) -> Element<'a, Message> {
        let tool =
            |symbol, command: Command| command.button(symbol, context.overview, Message::Asked);
        let is_searching = self.search.is_open;
        let lead: Element<'a, Message> = if is_searching {
            let field =
                widgets::input(&t!("search-placeholder"), self.search.text(), Message::Typed)
                    .id(SEARCH_FIELD)
                    .on_submit(Message::Asked(Command::Next));
            container(field).padding([0, 4]).into()
        } else {
            let name = widgets::line(self.source.name(context.overview));
            let name =
                widgets::described(name.size(16.0).font(theme::bold()).width(Shrink), || {
                    widgets::Role::Heading(1).named_by_content()
                });
            // Rows that are grouped by feed do not name it, so the header does once their heading is gone.
            let feed = self.rows.group_without_heading().filter(|_| self.is_by_feed());
            let feed = feed.map(|group| {
                beside_icon(widgets::line(group.name(context.overview, context.now)).small())
            });
            container(row![name, feed].spacing(8).align_y(Alignment::Center))
                .width(Fill)
                .padding(padding::left(if options.has_sidebar { 18 } else { 8 }))
                .into()
        };
        let back = (!options.has_sidebar)
            .then(|| tool(Icon::PanelLeftOpen, Command::Focus(Pane::Sidebar)));
        let tools = row![
            container(back),
            lead,
            container((!is_searching).then(|| tool(Icon::Search, Command::Search))),
            view_button(context.overview),
            tool(Icon::CheckCheck, Command::MarkAllRead),
        ];
        let has_results = !self.rows.headlines().is_empty()
            && self.loader.shown_query().is_some_and(|query| query.search.is_some());
        let below = if is_searching || matches!(self.source, Source::Search(_)) {
            container(self.search.bar(has_results, self.arrivals_button(), context)).padding([3, 0])
        } else {
            // The summary starts under the name, which the button for going back moves aside.
            let left = if options.has_sidebar { 22 } else { 42 };
            container(row![container(self.summary(context)).width(Fill), self.arrivals_button()])
                .padding(padding::left(left).right(8))
                .height(SUMMARY_HEIGHT)
        };
        column![
            container(tools.spacing(2).align_y(Alignment::Center))
                .padding([0, 8])
                .align_bottom(TOOLS_HEIGHT),
            below,
            widgets::horizontal_rule()
        ]
        .into()
    }

    /// Draws the button that takes new articles in. It stands in the header, where it covers no row.
    fn arrivals_button<'a>(&self) -> Option<Element<'a, Message>> {
        (self.loader.arrived > 0).then(|| {
            let words = t!("list-arrived", count = self.loader.arrived);
            let words = text(words).size(widgets::SMALL).wrapping(text::Wrapping::None);
            let pressed =
                button(words).padding([1, 8]).style(widgets::button_style(ButtonKind::Primary));
            widgets::pressable(pressed, Some(Message::Asked(Command::ShowNew)))
        })
    }

    /// Draws the line under the name. It opens *Why* for a feed or a folder, and Schedule for a view
    /// of every feed.
    fn summary<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let count = self.count_label(context.overview);
        let plain = |words| container(widgets::line(words).small()).padding([1, 6]).into();
        let muted: Tone = |colors| colors.muted;
        match &self.source {
            Source::Feeds(feeds) if feeds.len() == 1 => match context.overview.feed(feeds[0]) {
                Some(status) => feed_summary(status, &count, context),
                None => plain(count),
            },
            Source::Feeds(_) | Source::Folder(_) => small_button(count, muted, Message::WhyAsked),
            Source::Unread | Source::Today | Source::All => {
                let words = match last_check(context) {
                    Some(checked) => format!("{count} · {checked}"),
                    None => count,
                };
                small_button(words, muted, Message::Asked(Command::Go(Source::Schedule)))
            }
            _ => plain(count),
        }
    }

    fn count_label(&self, overview: &Overview) -> String {
        let total = match (&self.source, self.unread) {
            (_, Some(0)) => return t!("list-nothing-unread"),
            (_, Some(count)) => return t!("spoken-unread-count", count = count),
            (Source::Starred, _) => overview.starred,
            (Source::Hidden, _) => overview.hidden,
            (Source::Tag(tag), _) => {
                overview.tags.iter().find(|(known, _)| known == tag).map_or(0, |(_, count)| *count)
            }
            _ => self.rows.headlines().len() as u32,
        };
        t!("list-articles", count = total)
    }

    /// Returns the request that explains when the source's feeds are checked.
    pub(super) fn why(&self, overview: &Overview) -> Request {
        let feeds = self.source.feeds(overview).unwrap_or_default();
        Request::Open(match feeds[..] {
            [only] => DialogKind::Why(only),
            _ => DialogKind::WhyGroup(self.source.name(overview), feeds),
        })
    }
}

/// Counts a source's unread articles, with twins as one. Returns `None` for a source whose articles
/// the user has picked out or searched for.
pub fn count_unread(source: &Source, overview: &Overview) -> Option<u32> {
    Some(match source {
        Source::Unread => overview.unread(),
        Source::Today => overview.unread_today,
        Source::All => overview.unread_in(|_| true),
        _ => {
            let feeds: HashSet<FeedId> = source.feeds(overview)?.into_iter().collect();
            overview.unread_in(|id| feeds.contains(&id) && overview.feed(id).is_some())
        }
    })
}

/// Says how long ago any feed was last checked.
fn last_check(context: Context<'_>) -> Option<String> {
    let checks = context.overview.feeds.iter().filter_map(|status| status.feed.polling.last_check);
    let since = context.now - checks.max()?;
    Some(if since.num_minutes() > 0 {
        t!("list-checked", ago = format::ago(since))
    } else {
        t!("list-just-checked")
    })
}

fn view_button<'a>(overview: &Overview) -> Element<'a, Message> {
    let label = Command::ListMenu.label(overview);
    let content = row![widgets::body(label.clone()), widgets::icon(Icon::ChevronDown).size(14)];
    let pressed = button(content.spacing(3).align_y(Alignment::Center))
        .padding(padding::vertical(6).left(8).right(5))
        .style(widgets::button_style(ButtonKind::Quiet));
    widgets::press(pressed, Some(Message::Asked(Command::ListMenu)), move || {
        widgets::Role::Button.named(&label)
    })
}

fn feed_summary<'a>(
    status: &FeedStatus,
    count: &str,
    context: Context<'a>,
) -> Element<'a, Message> {
    let is_troubled = schedule::trouble_label(&status.decision).is_some();
    let state = if status.is_checking() {
        t!("sidebar-checking")
    } else {
        schedule::brief(&status.decision, context.now)
    };
    if !is_troubled && !status.feed.options.paused {
        return small_button(
            format!("{count} · {state}"),
            |colors| colors.muted,
            Message::WhyAsked,
        );
    }
    // The trouble comes first, so that a narrow list cuts off the count instead.
    let words = if status.unread == 0 { state } else { format!("{state} · {count}") };
    let tone: Tone = if is_troubled { |colors| colors.warning } else { |colors| colors.muted };
    let (remedy, message) = match first_remedy(status, context.overview) {
        Some((label, request)) => (label, Message::Requested(Box::new(request))),
        None => (t!("command-why"), Message::WhyAsked),
    };
    let sign = is_troubled.then(|| {
        let sign = widgets::icon(Icon::TriangleAlert).size(13).style(widgets::text_color(tone));
        container(sign).padding(padding::left(6).top(2))
    });
    row![
        sign,
        container(small_button(words, tone, Message::WhyAsked)).width(Fill),
        container(small_button(remedy, |colors| colors.accent, message))
            .max_width(context.size.width * 0.55)
    ]
    .into()
}

fn small_button<'a>(words: String, tone: Tone, message: Message) -> Element<'a, Message> {
    let pressed = button(widgets::line(words).small().tone(tone).width(Shrink))
        .padding([1, 6])
        .style(widgets::button_style(ButtonKind::Quiet));
    widgets::pressable(pressed, Some(message))
}
