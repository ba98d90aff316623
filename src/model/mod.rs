//! The types that every layer shares. No I/O.

mod article;
mod blocks;
mod decision;
mod failure;
mod feed;
mod folder;
mod hints;
mod ids;
mod polling;
mod settings;
mod history;
mod words;
mod rule;
mod query;
mod farm;

pub use article::*;
pub use blocks::*;
pub use decision::*;
pub use failure::*;
pub use feed::*;
pub use folder::*;
pub use hints::*;
pub use ids::*;
pub use polling::*;
pub use settings::*;
pub use history::*;
pub use words::*;
pub use rule::*;
pub use query::*;
pub use farm::*;

pub type Time = chrono::DateTime<chrono::Utc>;
