//! The parts of the main window. Each keeps its state to itself, and asks for the rest by `Request`.

pub mod downloads;
pub mod icons;
pub mod list;
pub mod notices;
pub mod reader;
pub mod sidebar;
mod spoken;
pub mod status;
