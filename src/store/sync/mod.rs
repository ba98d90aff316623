//! Stores sync accounts, the items that their servers have, and the marks that wait to be sent.

mod accounts;
pub mod items;
mod losses;
mod outbox;
