//! Answers a `Query` with a list of articles, by SQL conditions and the full-text index.

mod conditions;
pub mod index;
mod lists;
