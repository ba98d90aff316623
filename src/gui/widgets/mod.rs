//! The window's vocabulary of text, controls and frames, so that every screen looks like the others.
//!
//! Nothing here casts a shadow: the software renderer draws those slowly and unclipped.

mod controls;
mod described;
mod drag;
mod focus;
mod frames;
mod input;
mod line;
mod meaning;
mod picture;
mod repaint;
mod rows;
mod second_click;
mod words;

pub use controls::*;
pub use described::*;
pub use drag::Drag;
pub use focus::{FOCUS_SCOPE, move_focus, reveal, unfocus};
pub use frames::*;
pub use input::{Input, input};
pub use line::{line, stretches};
pub use lucide_icons::Icon;
pub use meaning::*;
pub use picture::{Bitmap, picture};
pub use repaint::repaint_on_change;
pub use rows::{Scroll, draggable_rows, rows, tops};
pub use second_click::second_click;
pub use words::*;
