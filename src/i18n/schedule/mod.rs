//! Words the schedule's decisions.

mod notes;
mod reasons;
#[cfg(test)]
mod tests;
mod times;

pub use notes::{asks, note_for_publisher};
pub use reasons::{answer, brief, consequence, label, timing, trouble_label};
pub use times::short_span;
