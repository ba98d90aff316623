//! Accounts on sync servers: setting them up, and keeping in step with them.

mod batches;
mod comparison;
mod download;
mod feed_changes;
mod feed_list;
mod intake;
mod marks;
mod outbox;
mod reconcile;
mod replaced;
mod setup;
mod stars;
mod status;
mod sync;
#[cfg(test)]
mod tests;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use url::Url;

pub use self::{
    setup::{Parting, SignIn},
    status::{AccountStatus, account_statuses},
    sync::{AccountSync, SyncOutcome, Synced},
};
use super::{
    profile::{Secrets, Sharing},
    runtime::{Progress, Runtime, lock},
};
use crate::{fetch::Login, model::AccountId, sync_api::Server};

#[derive(Clone)]
pub struct Accounts {
    runtime: Runtime,
    secrets: Secrets,
    sharing: Sharing,
    /// Those that this process is syncing just now.
    syncing: Arc<Mutex<HashMap<AccountId, Progress>>>,
    /// Between syncs, so that each need not log in again.
    idle: Arc<Mutex<HashMap<AccountId, Idle>>>,
}

/// A server, with the address and the login that it was made for.
type Idle = (Url, Login, Server);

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

    /// `None` unless this process is syncing it.
    fn progress(&self, id: AccountId) -> Option<Progress> {
        lock(&self.syncing).get(&id).copied()
    }
}
