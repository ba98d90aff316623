//! Words the schedule's decisions.

mod notes;
mod reasons;
#[cfg(test)]
mod tests;
mod times;

pub use notes::{advice, asks, note_for_publisher};
pub use reasons::{answer, brief, label, rule, timing, trouble_label};
pub use times::short_span;
