//! Follows farms, which are other people's lists of feeds, and fetches their archives.

mod archive;
mod following;
mod status;
mod sync;

use std::{
    collections::HashSet,
    sync::{Arc, Mutex},
};

pub use archive::offer as archive_offer;
pub use following::FollowMode;
pub use status::{FarmStatus, farm_statuses};
pub use sync::{FarmSync, FarmSyncResult};

use super::{runtime::Runtime, settings::Sharing};
use crate::model::FarmId;

#[derive(Clone)]
pub struct Farms {
    runtime: Runtime,
    sharing: Sharing,
    /// The farms that this process is asking just now.
    syncing: Arc<Mutex<HashSet<FarmId>>>,
}

impl Farms {
    pub(in crate::engine) fn new(runtime: &Runtime, sharing: &Sharing) -> Self {
        Self { runtime: runtime.clone(), sharing: sharing.clone(), syncing: Arc::default() }
    }
}
