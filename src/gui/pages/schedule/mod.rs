//! The page that shows every feed's next check in one table, and what polling has cost.

mod bars;
mod hosts;
mod listing;
mod table;
mod tally;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use iced::{
    Element, Fill, Task,
    keyboard::{Key, Modifiers, key::Named},
    widget::{Id, column, container, operation},
};

use self::listing::{FeedFilter, TableColumn, TableListing};
use crate::{
    engine::{Error, FeedEdit, Overview, RequestTally},
    gui::{
        dialogs::why::resume_all,
        screen::{Action, Context, DialogKind, ReloadState, Request, Screen},
        widgets::{self, ButtonKind, Icon, Scroll},
    },
    i18n::t,
    model::{FeedId, Folder},
};

const FILTER: Id = Id::new("schedule-filter");
const MARGIN: f32 = 16.0;
/// Below this width the filter bar shortens its prompt and drops the checkbox for hosts.
const NARROW: f32 = 500.0;

#[derive(Default)]
pub struct SchedulePage {
    listing: TableListing,
    /// The ticked feeds. They are always among the listed rows, so that no action reaches a feed
    /// that is filtered out.
    ticked: BTreeSet<FeedId>,
    offers: bars::AvailableCommands,
    /// The row that the keyboard is on.
    cursor: Option<usize>,
    scroll: Scroll,
    tally: Option<Result<RequestTally, Error>>,
    reload: ReloadState,
}

#[derive(Debug, Clone)]
pub enum Message {
    Tallied(Result<RequestTally, Error>),
    Saved(Result<(), Error>),
    Filter(String),
    FocusFilter,
    Show(FeedFilter),
    ClearFilters,
    ToggleHosts,
    Sort(TableColumn),
    Scrolled(Scroll),
    Step {
        by: isize,
        ticking: bool,
    },
    Tick(FeedId),
    TickAll,
    Open(FeedId),
    Apply(BulkCommand),
    /// Lists and ticks the quiet and gone feeds among the rows, for the user to look over.
    ReviewInactive,
    ResumeAll,
    Add,
}

/// What can be done to several feeds at once.
#[derive(Debug, Clone)]
pub enum BulkCommand {
    CheckNow,
    Edit(FeedEdit),
    Move,
    Export,
    Unsubscribe,
}

impl SchedulePage {
    pub fn open(context: Context<'_>) -> (Self, Task<Message>) {
        let mut schedule = Self::default();
        schedule.arrange(context.overview);
        let task = schedule.count_requests(context);
        (schedule, task)
    }

    fn count_requests(&mut self, context: Context<'_>) -> Task<Message> {
        if !self.reload.wanted() {
            return Task::none();
        }
        context
            .run(|engine| async move { engine.overviews().request_tally().await }, Message::Tallied)
    }

    fn under_cursor(&self) -> Option<FeedId> {
        self.listing.rows.get(self.cursor?).copied()
    }

    fn arrange(&mut self, overview: &Overview) {
        let feed = self.under_cursor();
        self.listing.arrange(overview);
        let rows = &self.listing.rows;
        let same_place = self.cursor.and_then(|at| Some(at.min(rows.len().checked_sub(1)?)));
        self.cursor = rows.iter().position(|id| Some(*id) == feed).or(same_place);
        self.ticked = rows.iter().copied().filter(|id| self.ticked.contains(id)).collect();
        self.offers = bars::AvailableCommands::to(&self.ticked, overview);
    }

    /// Changes the filter or the order, and shows the new listing from its top.
    fn relist(&mut self, overview: &Overview, change: impl FnOnce(&mut TableListing)) {
        change(&mut self.listing);
        self.cursor = None;
        self.scroll.offset = 0.0;
        self.arrange(overview);
    }

    fn step(&mut self, by: isize, ticking: bool) {
        let Some(last) = self.listing.rows.len().checked_sub(1) else { return };
        let first_in_sight =
            || (0..last).find(|at| table::top_of(&self.listing, *at) >= self.scroll.offset);
        let from = self.cursor.or_else(first_in_sight).unwrap_or(last).min(last);
        let starts = self.cursor.is_none() && by.unsigned_abs() == 1;
        let to = if starts { from } else { from.saturating_add_signed(by).min(last) };
        if ticking {
            self.ticked.extend(&self.listing.rows[from.min(to)..=from.max(to)]);
        }
        self.cursor = Some(to);
        self.reveal(to);
    }

    fn reveal(&mut self, row: usize) {
        let [top, bottom] = [row, row + 1].map(|index| table::top_of(&self.listing, index));
        self.scroll.reveal(top, bottom);
    }

    /// Returns the request that applies a command to the ticked feeds, or else to the one under the
    /// cursor.
    fn apply(&self, command: BulkCommand) -> Option<Request> {
        let feeds = if self.ticked.is_empty() {
            vec![self.under_cursor()?]
        } else {
            self.ticked.iter().copied().collect()
        };
        Some(match command {
            BulkCommand::CheckNow => Request::CheckNow(feeds),
            BulkCommand::Edit(edit) => Request::Edit(feeds, vec![edit]),
            BulkCommand::Move => Request::Open(DialogKind::Move(feeds)),
            BulkCommand::Export => Request::Open(DialogKind::Export(Some(feeds))),
            BulkCommand::Unsubscribe => Request::Remove(feeds),
        })
    }
}

impl Screen for SchedulePage {
    type Message = Message;

    fn update(&mut self, message: Message, context: Context<'_>) -> Action<Message> {
        let overview = context.overview;
        match message {
            Message::Tallied(tally) => {
                self.tally = Some(tally);
                if self.reload.ended() {
                    return self.count_requests(context).into();
                }
            }
            Message::Saved(Ok(())) => {}
            Message::Saved(Err(error)) => return Request::Fail(error).into(),
            Message::Filter(text) => self.relist(overview, |listing| listing.text = text),
            Message::FocusFilter => return operation::focus(FILTER).into(),
            Message::Show(show) => self.relist(overview, |listing| listing.show = show),
            Message::ClearFilters => self.relist(overview, |listing| {
                listing.text = String::new();
                listing.show = FeedFilter::All;
            }),
            Message::ToggleHosts => {
                self.relist(overview, |listing| listing.by_host = !listing.by_host);
            }
            Message::Sort(column) => self.relist(overview, |listing| listing.sort_by(column)),
            Message::Scrolled(scroll) => {
                let has_shrunk = scroll.height < self.scroll.height;
                self.scroll = scroll;
                // The bar of actions may have grown over the cursor's row, which is then scrolled
                // back into view.
                if has_shrunk && let Some(at) = self.cursor {
                    self.reveal(at);
                }
            }
            Message::Step { by, ticking } => {
                self.step(by, ticking);
                self.offers = bars::AvailableCommands::to(&self.ticked, overview);
                return widgets::unfocus().into();
            }
            Message::Tick(feed) => {
                if !self.ticked.remove(&feed) {
                    self.ticked.insert(feed);
                }
                self.cursor = self.listing.rows.iter().position(|id| *id == feed);
                self.offers = bars::AvailableCommands::to(&self.ticked, overview);
            }
            Message::TickAll => {
                let are_all_ticked = self.ticked.len() == self.listing.rows.len();
                if are_all_ticked {
                    self.ticked.clear();
                } else {
                    self.ticked = self.listing.rows.iter().copied().collect();
                }
                self.offers = bars::AvailableCommands::to(&self.ticked, overview);
            }
            Message::Open(feed) => {
                self.cursor = self.listing.rows.iter().position(|id| *id == feed);
                return Request::Open(DialogKind::Why(feed)).into();
            }
            Message::Apply(command) => {
                return self.apply(command).map_or_else(Action::none, Action::from);
            }
            Message::ReviewInactive => {
                self.ticked = self.listing.inactive.iter().copied().collect();
                // Any other filter stays, since switching could list feeds that it has left out.
                self.relist(overview, |listing| {
                    if listing.show == FeedFilter::All {
                        listing.show = FeedFilter::Inactive;
                    }
                });
            }
            Message::ResumeAll => return resume_all(context).map(Message::Saved).into(),
            Message::Add => {
                let add = DialogKind::Add { address: None, folder: Folder::default() };
                return Request::Open(add).into();
            }
        }
        Action::none()
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let page = if context.overview.feeds.is_empty() {
            let add = widgets::text_button(ButtonKind::Primary, t!("table-add"), Message::Add);
            widgets::empty(Icon::CalendarClock, t!("table-empty"), t!("table-empty-why"), vec![add])
        } else {
            let top = column![
                tally::view(self.tally.as_ref(), context.size),
                column![
                    bars::notice(context.overview),
                    bars::filters(&self.listing, context.size.width)
                ]
                .spacing(10),
            ];
            column![
                top.spacing(12).padding(iced::padding::all(MARGIN).top(12).bottom(6)),
                table::view(self, context),
                widgets::horizontal_rule(),
                bars::foot(self, context),
            ]
            .into()
        };
        container(page).width(Fill).height(Fill).style(widgets::background(|c| c.page)).into()
    }

    fn changed(&mut self, context: Context<'_>) -> Action<Message> {
        self.arrange(context.overview);
        self.count_requests(context).into()
    }

    fn key(&self, key: &Key, modifiers: Modifiers) -> Option<Message> {
        let step = |by| Message::Step { by, ticking: modifiers.shift() };
        let page = (self.scroll.height / table::ROW).max(2.0) as isize;
        Some(match key.as_ref() {
            Key::Character("a") if modifiers.command() => Message::TickAll,
            _ if modifiers.command() || modifiers.alt() => return None,
            Key::Character("j") | Key::Named(Named::ArrowDown) => step(1),
            Key::Character("k") | Key::Named(Named::ArrowUp) => step(-1),
            Key::Named(Named::PageDown) => step(page),
            Key::Named(Named::PageUp) => step(-page),
            Key::Named(Named::End) => step(isize::MAX),
            Key::Named(Named::Home) => step(isize::MIN),
            Key::Named(Named::Space) => self.under_cursor().map_or(step(1), Message::Tick),
            Key::Character("w") | Key::Named(Named::Enter) => Message::Open(self.under_cursor()?),
            Key::Character("r") if !modifiers.shift() => Message::Apply(BulkCommand::CheckNow),
            Key::Named(Named::Delete) => Message::Apply(BulkCommand::Unsubscribe),
            Key::Character("h") => Message::ToggleHosts,
            Key::Character("/") => Message::FocusFilter,
            _ => return None,
        })
    }
}
