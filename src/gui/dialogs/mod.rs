//! The dialogs, and which one an `Opening` names.

pub mod palette;
mod shortcuts;

use super::{
    host::{Opened, host},
    screen::{Context, Opening},
};

pub fn open(
    opening: Opening,
    commands: impl FnOnce() -> Vec<palette::Entry>,
    context: Context<'_>,
) -> Opened {
    let _ = context;
    match opening {
        Opening::Palette => host(palette::Palette::open(commands())),
        // WIRE: one arm for each opening, then drop this catch-all.
        _ => host(shortcuts::Shortcuts::open()),
    }
}
