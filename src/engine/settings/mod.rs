//! Manages the profile's settings and passwords, and decides what is shared with others.

mod digest;
mod export;
mod keyring;
mod preferences;
mod secrets;
mod sharing;

pub use digest::DigestGroup;
pub use export::{Export, ExportFormat};
pub use keyring::{Keyring, SystemKeyring};
pub use preferences::Preferences;
pub use secrets::Secrets;
pub use sharing::{Sharing, feeds_to_share, list_copies};
