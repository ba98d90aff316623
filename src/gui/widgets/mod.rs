//! These are the text styles, controls and frames that every screen uses, so that all look alike.
//!
//! Nothing here casts a shadow, because the software renderer draws those slowly and unclipped.

mod controls;
mod described;
mod drag;
mod escape;
mod focus;
mod forward;
mod frames;
mod input;
mod line;
mod meaning;
mod picture;
mod repaint;
mod rows;
mod scroll_into_view;
mod second_click;
mod slider;
mod words;

pub use controls::*;
pub use described::*;
pub use drag::Drag;
pub use escape::unless_escape_closed_a_list;
pub use focus::{FOCUS_SCOPE, move_focus, reveal, unfocus};
pub(crate) use forward::forward_to_content;
pub use frames::*;
pub use input::{Input, input};
pub use line::{Line, bold_lines, line, stretches};
pub use lucide_icons::Icon;
pub use meaning::*;
pub use picture::{Bitmap, picture};
pub use repaint::repaint_on_change;
pub use rows::{Scroll, draggable_rows, rows, tops};
pub use scroll_into_view::reveal_container;
pub use second_click::second_click;
pub use slider::slider;
pub use words::*;
