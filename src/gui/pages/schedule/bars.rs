//! Draws the notice and filters above the table, and below it the commands for several feeds.

use std::collections::BTreeSet;

use iced::{
    Alignment, Element, Fill,
    widget::{Row, container, row},
};

use super::{
    BulkCommand, FILTER, MARGIN, Message, NARROW, SchedulePage,
    listing::{FeedFilter, Health, TableListing},
};
use crate::{
    engine::{FeedEdit, Overview},
    gui::{
        screen::Context,
        widgets::{self, ButtonKind, Icon},
    },
    i18n::t,
    model::{FeedId, FeedStanding},
};

/// Which commands would change any of the ticked feeds.
#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "independent offers")]
pub struct AvailableCommands {
    pause: bool,
    resume: bool,
    ignore_hints: bool,
    dismiss: bool,
}

impl AvailableCommands {
    pub fn to(ticked: &BTreeSet<FeedId>, overview: &Overview) -> Self {
        let feeds = || ticked.iter().filter_map(|id| overview.feed(*id));
        Self {
            pause: feeds().any(|status| !status.feed.options.paused),
            resume: feeds().any(|status| status.decision.standing != FeedStanding::Active),
            dismiss: feeds().any(|status| status.decision.warning.is_some()),
            ignore_hints: feeds().any(|status| !status.feed.options.ignore_hints),
        }
    }
}

pub fn notice<'a>(overview: &Overview) -> Option<Element<'a, Message>> {
    if !overview.settings.paused {
        return None;
    }
    let resume =
        widgets::text_button(ButtonKind::Plain, t!("polling-resume-all"), Message::ResumeAll);
    let symbol = widgets::icon(Icon::Pause).style(widgets::text_color(|c| c.warning));
    let notice = row![symbol, widgets::body(t!("polling-all-paused")).width(Fill), resume];
    let notice = container(notice.spacing(10).align_y(Alignment::Center)).padding([6, 12]);
    Some(notice.style(widgets::rounded_background(|c| c.warning_tint)).into())
}

pub fn filters(listing: &TableListing, width: f32) -> Element<'_, Message> {
    let prompt = if width < NARROW { t!("table-filter-short") } else { t!("table-filter") };
    let text = widgets::input(&prompt, &listing.text, Message::Filter)
        .id(FILTER)
        .on_submit(Message::Step { by: 1, ticking: false });
    let healths = Health::ALL.map(|health| (FeedFilter::Only(health), health.name()));
    let shows = [
        (FeedFilter::All, t!("table-all")),
        (FeedFilter::Attention, t!("table-attention")),
        (FeedFilter::Inactive, t!("table-lifeless")),
    ];
    let shows = shows.into_iter().chain(healths).filter_map(|(show, name)| {
        let count = listing.count(show);
        (count > 0 || show == listing.show)
            .then(|| (show, t!("table-counted", name = name, count = count)))
    });
    let by_host = (width >= NARROW)
        .then(|| widgets::checkbox(t!("table-by-host"), listing.by_host, |_| Message::ToggleHosts));
    let show = widgets::named(
        t!("spoken-show"),
        widgets::choice(shows, &listing.show, Message::Show, 200),
    );
    row![text, show, by_host].spacing(8).align_y(Alignment::Center).into()
}

pub fn foot<'a>(schedule: &'a SchedulePage, context: Context<'_>) -> Element<'a, Message> {
    let width = context.size.width;
    let foot = if schedule.ticked.is_empty() {
        summary(&schedule.listing, context.overview)
    } else {
        let count = widgets::strong(t!("table-ticked", count = schedule.ticked.len())).size(13);
        let commands = commands(&schedule.offers, width >= 560.0).spacing(2).wrap();
        row![count, container(commands).align_right(Fill)]
    };
    foot.spacing(12).align_y(Alignment::Center).padding([6.0, MARGIN]).into()
}

fn summary<'a>(listing: &TableListing, overview: &Overview) -> Row<'a, Message> {
    let count = listing.inactive.len();
    let review = (count > 0).then(|| {
        let words = t!("table-review-lifeless", count = count);
        let review = widgets::text_button(ButtonKind::Plain, words, Message::ReviewInactive);
        widgets::with_tip(review, t!("table-review-tip"))
    });
    let hint = if overview.depends_on_reader() { t!("table-while-here") } else { t!("table-hint") };
    row![container(widgets::line(hint).small().lines(2)).center_y(34), review]
}

fn commands<'a>(offers: &AvailableCommands, labelled: bool) -> Row<'a, Message> {
    let (symbol, words) = if offers.ignore_hints {
        (Icon::EarOff, t!("table-ignore-hints"))
    } else {
        (Icon::Ear, t!("table-obey-hints"))
    };
    let edit = |offered: bool, edit| offered.then_some(BulkCommand::Edit(edit));
    let commands = [
        (Icon::RefreshCw, t!("polling-check-now"), Some(BulkCommand::CheckNow)),
        (Icon::Pause, t!("polling-pause"), edit(offers.pause, FeedEdit::Pause)),
        (Icon::Play, t!("table-resume"), edit(offers.resume, FeedEdit::Resume)),
        (symbol, words, Some(BulkCommand::Edit(FeedEdit::IgnoreHints(offers.ignore_hints)))),
        (Icon::BellOff, t!("why-dismiss"), edit(offers.dismiss, FeedEdit::Dismiss(true))),
        (Icon::FolderInput, t!("table-move"), Some(BulkCommand::Move)),
        (Icon::Upload, t!("table-export"), Some(BulkCommand::Export)),
        (Icon::Trash2, t!("polling-unsubscribe"), Some(BulkCommand::Unsubscribe)),
    ];
    let button = if labelled { widgets::labelled_button } else { widgets::icon_button };
    Row::with_children(commands.into_iter().filter_map(|(symbol, words, command)| {
        Some(button(ButtonKind::Quiet, symbol, words, Some(Message::Apply(command?))))
    }))
}
