//! The window's vocabulary of text, controls and frames, so that every screen looks like the others.
//!
//! Nothing here casts a shadow: the software renderer draws those slowly and unclipped.

mod controls;
mod drag;
mod focus;
mod frames;
mod line;
mod picture;
mod rows;
mod words;

pub use controls::*;
pub use drag::Drag;
pub use focus::{FOCUS_SCOPE, focusable, move_focus, unfocus};
pub use frames::*;
pub use line::{line, stretches};
pub use lucide_icons::Icon;
pub use picture::{Bitmap, picture};
pub use rows::{Scroll, draggable_rows, rows, tops};
pub use words::*;
