//! Other people's lists: importing one, following a farm, and bringing in its archives.

mod archive;
mod following;
mod import;
mod preview;
mod remote;
mod status;
mod sync;

use std::{
    collections::HashSet,
    sync::{Arc, Mutex},
};

pub use archive::offer as archive_offer;
pub use import::Imports;
pub use preview::{Imported, ListPreview};
pub use status::{FarmStatus, farm_statuses};
pub use sync::{FarmSync, SyncResult};

use super::{profile::Sharing, runtime::Runtime};
use crate::model::FarmId;

#[derive(Clone)]
pub struct Farms {
    runtime: Runtime,
    sharing: Sharing,
    /// Those that this process is asking just now.
    syncing: Arc<Mutex<HashSet<FarmId>>>,
}

impl Farms {
    pub(in crate::engine) fn new(runtime: &Runtime, sharing: &Sharing) -> Self {
        Self { runtime: runtime.clone(), sharing: sharing.clone(), syncing: Arc::default() }
    }
}
