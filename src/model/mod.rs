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

pub type Time = chrono::DateTime<chrono::Utc>;
