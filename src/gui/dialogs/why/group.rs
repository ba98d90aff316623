//! The *Why* dialog for a folder or several feeds. It lists each with its next check, and opens a
//! feed's own *Why*.

use iced::{
    Alignment, Element, Fill, Task,
    keyboard::{Key, Modifiers},
    widget::{button, column, container, row},
};

use super::{WIDTH, summary};
use crate::{
    engine::{FeedStatus, Overview},
    gui::{
        screen::{Action, Context, DialogKind, Request, Screen},
        widgets::{self, Scroll},
    },
    i18n::{schedule, t},
    model::{FeedId, Time},
};

const ROW: f32 = 66.0;
const SCROLLBAR_ROOM: f32 = 12.0;
/// The height of the dialog's title bar, its edges and the line above the rows.
const FRAME_HEIGHT: f32 = 100.0;

pub struct WhyGroupDialog {
    title: String,
    /// The feeds, ordered with those that have a warning first, and then by their next check.
    feeds: Vec<FeedId>,
    /// The row that the keyboard is on.
    cursor: Option<usize>,
    scroll: Scroll,
}

#[derive(Debug, Clone)]
pub enum Message {
    OpenWhy(FeedId),
    Close,
    Scrolled(Scroll),
    Step(isize),
}

impl WhyGroupDialog {
    pub fn open(
        title: String,
        mut feeds: Vec<FeedId>,
        overview: &Overview,
    ) -> (Self, Task<Message>) {
        feeds.sort_by_cached_key(|id| {
            let decision = &overview.feed(*id)?.decision;
            Some((decision.warning.is_none(), decision.next_check.unwrap_or(Time::MAX_UTC)))
        });
        (Self { title, feeds, cursor: None, scroll: Scroll::default() }, Task::none())
    }
}

fn feed_row(status: &FeedStatus, has_cursor: bool, now: Time) -> Element<'_, Message> {
    let next = widgets::line(schedule::brief(&status.decision, now)).small().width(iced::Shrink);
    let next = if status.decision.warning.is_some() { next.tone(|c| c.warning) } else { next };
    let words = column![
        row![widgets::line(status.feed.title.as_str()), next]
            .spacing(12)
            .align_y(Alignment::Center),
        widgets::line(summary::sentence(status, now)).small().lines(2),
    ];
    let row = button(container(words.spacing(2)).center_y(Fill))
        .padding([0, 10])
        .width(Fill)
        .height(Fill)
        .style(widgets::row_style(widgets::RowState {
            is_selected: false,
            has_focus: true,
            is_ringed: has_cursor,
        }));
    let id = status.feed.id;
    widgets::item(row, Message::OpenWhy(id), move || {
        widgets::Role::Item.named_by_content().key(id).current(has_cursor)
    })
}

impl Screen for WhyGroupDialog {
    type Message = Message;

    fn update(&mut self, message: Message, _context: Context<'_>) -> Action<Message> {
        match message {
            Message::OpenWhy(feed) => return Request::Open(DialogKind::Why(feed)).into(),
            Message::Close => return Request::Close.into(),
            Message::Scrolled(scroll) => self.scroll = scroll,
            Message::Step(by) => {
                let last = self.feeds.len().saturating_sub(1);
                let to = self.cursor.map_or(0, |at| at.saturating_add_signed(by).min(last));
                self.cursor = Some(to);
                self.scroll.reveal(to as f32 * ROW, (to + 1) as f32 * ROW);
            }
        }
        Action::none()
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let statuses = self.feeds.iter().filter_map(|id| context.overview.feed(*id));
        let overall = match statuses.filter(|it| it.decision.warning.is_some()).count() {
            0 => t!("why-group-fine"),
            count => t!("attention-several", count = count),
        };
        let feed = |at: usize| match context.overview.feed(self.feeds[at]) {
            Some(status) => container(feed_row(status, self.cursor == Some(at), context.now))
                .padding(iced::padding::right(SCROLLBAR_ROOM))
                .into(),
            None => row![].into(),
        };
        let top_of = |at: usize| at as f32 * ROW;
        let rows = widgets::rows(self.scroll, self.feeds.len(), top_of, feed, Message::Scrolled);
        let height = top_of(self.feeds.len()).min(context.size.height - FRAME_HEIGHT - 20.0);
        let content = column![
            container(widgets::body(overall)).padding([0, 10]),
            container(rows).height(height.max(ROW))
        ];
        widgets::dialog(self.title.clone(), Message::Close)
            .width(WIDTH)
            .around(content.spacing(8).padding([14, 10]))
    }

    fn changed(&mut self, context: Context<'_>) -> Action<Message> {
        self.feeds.retain(|id| context.overview.feed(*id).is_some());
        Action::none()
    }

    fn key(&self, key: &Key, modifiers: Modifiers) -> Option<Message> {
        use iced::keyboard::key::Named::{ArrowDown, ArrowUp, Enter};
        Some(match key.as_ref() {
            _ if !modifiers.is_empty() => return None,
            Key::Character("j") | Key::Named(ArrowDown) => Message::Step(1),
            Key::Character("k") | Key::Named(ArrowUp) => Message::Step(-1),
            Key::Named(Enter) => Message::OpenWhy(*self.feeds.get(self.cursor?)?),
            Key::Character("w") => Message::Close,
            _ => return None,
        })
    }
}
