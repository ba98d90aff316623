//! Records what each transaction changes. Triggers do the recording, so that no query can forget to.

use std::{
    collections::BTreeSet,
    fmt::Write,
    mem,
    sync::{Arc, Mutex},
};

use rusqlite::{Connection, functions::FunctionFlags, types::Null};

use super::{Result, lock};
use crate::model::{ArticleId, FeedId};

/// Any change to one of these tables is reported as a change to its subject as a whole.
const SUBJECTS_OF_TABLES: [(&str, &str); 7] = [
    ("accounts", "schedule"),
    ("declined", "schedule"),
    ("farm_entries", "schedule"),
    ("farms", "schedule"),
    ("items", "outbox"),
    ("searches", "searches"),
    ("tags", "totals"),
];

/// What one or more transactions have changed. It names rows and holds none of their values, so
/// deltas can be merged in any order.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Delta {
    /// The feeds that were added, changed or deleted.
    pub feeds: BTreeSet<FeedId>,
    /// The stored articles whose headlines, bodies or versions were changed or deleted. New
    /// articles are not listed.
    pub articles: BTreeSet<ArticleId>,
    /// The feeds whose number of unread articles may have changed.
    pub unread_counts: BTreeSet<FeedId>,
    pub subjects: BTreeSet<DeltaSubject>,
}

/// A part of the profile that is read again as a whole when any of it changes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum DeltaSubject {
    /// New articles have been stored.
    Arrivals,
    /// The tags, or the numbers of highlights and of starred and hidden articles.
    Totals,
    /// Highlights or their notes.
    Highlights,
    /// Which articles are twins, or which twins are unread.
    Twins,
    Searches,
    /// The user's own order of folders and feeds.
    Order,
    /// The settings, the farms, the accounts, or what is known of hosts and the network.
    Schedule,
    /// The marks that wait to be sent to a sync server.
    Outbox,
}

impl Delta {
    pub fn has(&self, subject: DeltaSubject) -> bool {
        self.subjects.contains(&subject)
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn merge(&mut self, other: &Self) {
        self.feeds.extend(&other.feeds);
        self.articles.extend(&other.articles);
        self.unread_counts.extend(&other.unread_counts);
        self.subjects.extend(&other.subjects);
    }

    /// Records a change by the name that the triggers give its kind.
    fn note(&mut self, kind: &str, id: i64) {
        match kind {
            "article" => self.articles.insert(ArticleId(id)),
            "feed" => self.feeds.insert(FeedId(id)),
            "unread" => self.unread_counts.insert(FeedId(id)),
            "arrivals" => self.subjects.insert(DeltaSubject::Arrivals),
            "totals" => self.subjects.insert(DeltaSubject::Totals),
            "highlights" => self.subjects.insert(DeltaSubject::Highlights),
            "twins" => self.subjects.insert(DeltaSubject::Twins),
            "searches" => self.subjects.insert(DeltaSubject::Searches),
            "order" => self.subjects.insert(DeltaSubject::Order),
            "schedule" => self.subjects.insert(DeltaSubject::Schedule),
            "outbox" => self.subjects.insert(DeltaSubject::Outbox),
            _ => unreachable!("no trigger reports a change of kind {kind}"),
        };
    }
}

/// Gathers the changes that are made through one connection.
#[derive(Clone, Default)]
pub(super) struct DeltaRecorder(Arc<Mutex<Delta>>);

impl DeltaRecorder {
    pub fn attach(connection: &mut Connection) -> Result<Self> {
        let recorder = Self::default();
        let delta = Arc::clone(&recorder.0);
        connection.create_scalar_function(
            "note_change",
            -1,
            FunctionFlags::SQLITE_UTF8,
            move |call| {
                let id: i64 = if call.len() > 1 { call.get(1)? } else { 0 };
                lock(&delta).note(call.get_raw(0).as_str().unwrap_or_default(), id);
                Ok(Null)
            },
        )?;
        let mut triggers = String::from(include_str!("delta.sql"));
        for (table, subject) in SUBJECTS_OF_TABLES {
            for action in ["INSERT", "UPDATE", "DELETE"] {
                write!(
                    triggers,
                    "CREATE TEMP TRIGGER {table}_{action} AFTER {action} ON main.{table}
                     BEGIN SELECT note_change('{subject}'); END;"
                )
                .ok();
            }
        }
        let transaction = connection.transaction()?;
        transaction.execute_batch(&triggers)?;
        transaction.commit()?;
        Ok(recorder)
    }

    /// Returns what has been changed since the last call.
    pub fn take(&self) -> Delta {
        mem::take(&mut *lock(&self.0))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;
    use crate::store::{ProfileKey, Store, StoreError};

    #[test]
    fn only_what_is_committed_is_announced() {
        let folder = tempfile::tempdir().unwrap();
        let (announce, announced) = mpsc::channel();
        let store = Store::open(&folder.path().join("a.db"), folder.path())
            .unwrap()
            .with_observer(move |delta| announce.send(delta).unwrap());

        let failed: Result<()> = store.write(|db| {
            db.set_value(ProfileKey::Seed, &7)?;
            Err(StoreError::Busy)
        });
        assert_eq!(failed, Err(StoreError::Busy));
        store.write(|db| db.set_value(ProfileKey::WindowLayout, &1)).unwrap();
        store.write(|db| db.save_search("tides")).unwrap();

        let searches = Delta { subjects: [DeltaSubject::Searches].into(), ..Delta::default() };
        assert_eq!(announced.try_iter().collect::<Vec<_>>(), [searches]);
    }
}
