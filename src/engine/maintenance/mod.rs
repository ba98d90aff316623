//! Looks after the profile as a whole: it backs it up, restores it, and purges what is old.

mod backup;
mod restored_sharing;
mod retention;

pub use backup::{Backups, Restored, restore};
pub use retention::Retention;
