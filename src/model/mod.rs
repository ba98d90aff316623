//! The types that every layer shares. No I/O.

mod account;
mod article;
mod blocks;
mod decision;
mod failure;
mod farm;
mod feed;
mod finder;
mod folder;
mod hints;
mod history;
mod host;
mod ids;
mod language;
mod polling;
mod query;
mod rule;
mod search;
mod settings;
mod tag;
mod words;

pub use account::*;
pub use article::*;
pub use blocks::*;
pub use decision::*;
pub use failure::*;
pub use farm::*;
pub use feed::*;
pub use finder::*;
pub use folder::*;
pub use hints::*;
pub use history::*;
pub use host::*;
pub use ids::*;
pub use language::Language;
pub use polling::*;
pub use query::*;
pub use rule::*;
pub use search::*;
pub use settings::*;
pub use tag::*;
pub use words::*;

pub type Time = chrono::DateTime<chrono::Utc>;
