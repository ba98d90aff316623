//! Sets up accounts on sync servers, and keeps the profile in step with them.
//!
//! A sync takes these steps:
//!
//! 1. It merges the server's list of feeds into ours (`feed_list`).
//! 2. It learns what was marked there (`download`). On the Google Reader API it lists the ids of
//!    the unread, the starred and the latest items. Paging loses ids, so an item that has left a
//!    list is fetched before its mark changes here. On Miniflux's own API it pages by id through
//!    the entries that have changed by the server's clock, and compares the counts.
//! 3. It sends our marks, 250 to a request, and reads them back (`outbox`). A mark is sent only for
//!    an item that was just seen to lack it, because Miniflux before 2.3 toggles.
//! 4. On the Google Reader API it downloads the new items, 250 at a time.
//! 5. It sends our changes to feeds (`feed_changes`).
//! 6. It decides about the feeds and stars that the server has lost (`loss_review`).

mod batches;
mod comparison;
mod download;
mod feed_changes;
mod feed_list;
mod intake;
mod loss_review;
mod marks;
mod outbox;
mod reconcile;
mod replaced;
mod report;
mod session;
mod setup;
mod stars;
mod status;
#[cfg(test)]
mod tests;
mod vanished;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use url::Url;

pub use self::{
    report::{AccountSync, FeedChange, RejectedChange, SyncCounts, SyncOutcome},
    setup::{AccountRemoval, RemovalMode, SignIn},
    status::{AccountStatus, account_statuses},
};
use super::{
    runtime::{Progress, Runtime, lock},
    settings::{Secrets, Sharing},
};
use crate::{fetch::Login, model::AccountId, sync_api::ApiClient};

#[derive(Clone)]
pub struct Accounts {
    runtime: Runtime,
    secrets: Secrets,
    sharing: Sharing,
    /// The accounts that this process is syncing just now, with their progress.
    syncing: Arc<Mutex<HashMap<AccountId, Progress>>>,
    /// The connections that are kept between syncs, so that each sync need not log in again.
    idle: Arc<Mutex<HashMap<AccountId, IdleConnection>>>,
}

/// A connection to a server, with the address and the login that it was made for.
type IdleConnection = (Url, Login, ApiClient);

impl Accounts {
    pub(super) fn new(runtime: &Runtime, secrets: &Secrets, sharing: &Sharing) -> Self {
        Self {
            runtime: runtime.clone(),
            secrets: secrets.clone(),
            sharing: sharing.clone(),
            syncing: Arc::default(),
            idle: Arc::default(),
        }
    }

    /// Returns the progress of the account's sync, or `None` unless this process is syncing it.
    fn progress(&self, id: AccountId) -> Option<Progress> {
        lock(&self.syncing).get(&id).copied()
    }
}
