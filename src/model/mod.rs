//! The types that every layer shares. No I/O.

mod article;
mod blocks;
mod decision;
mod failure;
mod farm;
mod feed;
mod folder;
mod hints;
mod history;
mod host;
mod ids;
mod language;
mod polling;
mod query;
mod rule;
mod settings;
mod words;

pub use article::*;
pub use blocks::*;
pub use decision::*;
pub use failure::*;
pub use farm::*;
pub use feed::*;
pub use folder::*;
pub use hints::*;
pub use history::*;
pub use host::*;
pub use ids::*;
pub use language::Language;
pub use polling::*;
pub use query::*;
pub use rule::*;
pub use settings::*;
pub use words::*;

pub type Time = chrono::DateTime<chrono::Utc>;
