//! Sets up accounts on sync servers, and keeps the profile in step with them.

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
