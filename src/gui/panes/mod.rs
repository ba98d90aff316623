//! These are the panes and bars of the main window. Each keeps its state private, and asks for
//! anything else with a `Request`.

pub mod downloads;
pub mod icons;
pub mod list;
pub mod notices;
pub mod player_bar;
pub mod reader;
pub mod sidebar;
mod spoken;
pub mod status;
