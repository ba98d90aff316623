//! Stores the limits of hosts and services. Each has a small file, which is written under the lock
//! of its service.

use std::collections::HashMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use url::Url;

use super::errors::host_of;
use super::gate::file_name;
use super::service_of;
use crate::{
    model::{HostLimits, Time},
    schedule::limits::{self, HostAndServiceLimits},
};

#[derive(Serialize, Deserialize)]
struct LimitsFile {
    /// The host's name, or `*.example.org` for a service.
    host: String,
    #[serde(flatten)]
    limits: HostLimits,
}

fn names(url: &Url) -> [String; 2] {
    [host_of(url).to_owned(), format!("*.{}", service_of(url))]
}

/// The limits of some or all hosts, as they were read.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct KnownHosts(HashMap<String, HostLimits>);

impl KnownHosts {
    /// Returns the names of the hosts. A service is among them as `*.example.org`, which stands for
    /// any of its hosts.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub fn of(&self, url: &Url) -> HostAndServiceLimits {
        if self.0.is_empty() {
            return HostAndServiceLimits::default();
        }
        let [host, service] = names(url).map(|name| self.0.get(&name).cloned().unwrap_or_default());
        HostAndServiceLimits { host, service }
    }
}

/// The folder of the hosts' limits. Its methods read and write files, so call them off the async
/// threads.
pub struct HostFiles {
    dir: PathBuf,
}

impl HostFiles {
    pub(super) fn new(dir: PathBuf) -> Self {
        Self { dir }
    }

    pub fn all(&self) -> KnownHosts {
        KnownHosts(self.records().map(|record| (record.host, record.limits)).collect())
    }

    /// Reads the limits of this address's host and service.
    pub fn about(&self, url: &Url) -> KnownHosts {
        let records = names(url).into_iter().filter_map(|name| read(&self.path(&name)));
        KnownHosts(records.map(|record| (record.host, record.limits)).collect())
    }

    pub(super) fn update(
        &self,
        url: &Url,
        before: &HostAndServiceLimits,
        after: &HostAndServiceLimits,
    ) -> io::Result<()> {
        let pairs = [(&before.host, &after.host), (&before.service, &after.service)];
        let changed = names(url).into_iter().zip(pairs).filter(|(_, (old, new))| old != new);
        for (host, (_, limits)) in changed {
            let path = self.path(&host);
            if *limits == HostLimits::default() {
                // If the file stays, the next pause is at worst longer than it need be.
                fs::remove_file(path).ok();
            } else {
                fs::create_dir_all(&self.dir)?;
                let mut file = tempfile::NamedTempFile::new_in(&self.dir)?;
                file.write_all(&serde_json::to_vec(&LimitsFile { host, limits: limits.clone() })?)?;
                file.persist(path)?;
            }
        }
        Ok(())
    }

    pub fn forget_unused(&self, now: Time) {
        for record in self.records().filter(|record| limits::is_forgotten(&record.limits, now)) {
            fs::remove_file(self.path(&record.host)).ok();
        }
    }

    fn records(&self) -> impl Iterator<Item = LimitsFile> {
        let files = fs::read_dir(&self.dir).into_iter().flatten().flatten().map(|file| file.path());
        files
            .filter(|path| path.extension().is_some_and(|extension| extension == "json"))
            .filter_map(|path| read(&path))
    }

    fn path(&self, name: &str) -> PathBuf {
        self.dir.join(file_name(name, "json"))
    }
}

fn read(path: &Path) -> Option<LimitsFile> {
    serde_json::from_slice(&fs::read(path).ok()?).ok()
}
