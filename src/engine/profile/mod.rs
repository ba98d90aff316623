//! The profile as a whole: its settings, secrets, copies, backups and retention.

mod backup;
mod digest;
mod export;
mod keyring;
mod preferences;
mod restored_sharing;
mod retention;
mod secrets;
mod sharing;

pub use backup::{Backups, Restored, restore};
pub use digest::DigestGroup;
pub use export::{Export, ExportFormat};
pub use keyring::{Keyring, SystemKeyring};
pub use preferences::Preferences;
pub use retention::Retention;
pub use secrets::Secrets;
pub use sharing::Sharing;
