//! Holds the pages, which take the place of the article list and the reader.

pub mod farms;
mod highlights;
mod schedule;

use std::{path::PathBuf, sync::LazyLock};

use crate::{engine::installed_readers, exchange::OtherReader, model::HighlightId};
use iced::Element;

use self::{farms::FarmsPage, highlights::HighlightsPage, schedule::SchedulePage};
use super::{
    commands::Command,
    host::{Opened, host},
    screen::{Context, DialogKind},
    source::Source,
    widgets::{self, ButtonKind, Icon},
};
use crate::i18n::t;

/// Opens the source's page, if it is one. The Highlights page starts at `highlight`.
pub fn open(
    source: &Source,
    highlight: Option<HighlightId>,
    context: Context<'_>,
) -> Option<Opened> {
    match source {
        Source::Farms => Some(host(FarmsPage::open(context))),
        Source::Highlights => Some(host(HighlightsPage::open(highlight, context))),
        Source::Schedule => Some(host(SchedulePage::open(context))),
        _ => None,
    }
}

static NEARBY: LazyLock<Vec<(OtherReader, PathBuf)>> = LazyLock::new(installed_readers);

/// Draws the page that greets a user who has no feeds yet.
pub fn welcome(context: Context<'_>) -> Element<'_, Command> {
    let offer = |kind, symbol, command: Command| {
        widgets::labelled_button(kind, symbol, command.label(context.overview), command)
    };

    let move_in = |(reader, path): &(OtherReader, PathBuf)| {
        let import = Command::Open(DialogKind::Import(Some(path.display().to_string())));
        widgets::labelled_button(
            ButtonKind::Plain,
            Icon::PackageOpen,
            t!("welcome-move-in", reader = reader.name()),
            import,
        )
    };
    let mut offers = vec![offer(ButtonKind::Primary, Icon::Plus, Command::Add)];
    offers.extend(NEARBY.iter().map(move_in));
    offers.extend([
        offer(ButtonKind::Link, Icon::FileInput, Command::Open(DialogKind::Import(None))),
        offer(ButtonKind::Link, Icon::Cloud, Command::Open(DialogKind::SignIn(None))),
        offer(ButtonKind::Link, Icon::Sprout, Command::Open(DialogKind::Follow(None))),
        widgets::small(t!("welcome-farm")).center().into(),
    ]);
    widgets::empty(Icon::Sunrise, t!("welcome"), t!("welcome-why"), offers)
}
