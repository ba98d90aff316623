//! Stores the settings and other single values, the rules and the saved searches.

use rusqlite::params;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value, json};

use super::{
    Db, Result,
    columns::{Json, RowExt},
};
use crate::model::{FeedId, Rule, RuleId, SearchId, Settings};

/// The key of a single value that the profile stores.
#[derive(Debug, Clone, Copy)]
pub enum ProfileKey {
    Settings,
    /// A random number that makes the schedule's jitter differ between profiles.
    Seed,
    /// The time of the next probe, while the computer is offline.
    OfflineUntil,
    /// The failure of a proxy or a login page that keeps the computer offline, if one does.
    OfflineCause,
    /// The feeds that could not be reached since the computer went offline.
    Unreached,
    LastTidied,
    WindowLayout,
    /// The user's own order of folders and feeds.
    SidebarOrder,
    /// The times that the clock has shown, and its jumps.
    Clock,
    /// The reader's absence, for as long as it lasts.
    Absence,
    /// The first and the last of the reader's latest run of returns.
    Returns,
    /// What hourly polling would have requested, day by day.
    Hourly,
}

/// A token that changes with every restore, after which an id may stand for another article or
/// feed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct RestoreToken(i32);

impl ProfileKey {
    fn name(self) -> &'static str {
        match self {
            Self::Settings => "settings",
            Self::Seed => "seed",
            Self::OfflineUntil => "offline-until",
            Self::OfflineCause => "offline-cause",
            Self::Unreached => "unreached",
            Self::LastTidied => "last-tidied",
            Self::WindowLayout => "window-layout",
            Self::SidebarOrder => "sidebar-order",
            Self::Clock => "clock",
            Self::Absence => "absence",
            Self::Returns => "returns",
            Self::Hourly => "hourly",
        }
    }
}

impl Db<'_> {
    pub fn value<T: DeserializeOwned>(self, key: ProfileKey) -> Result<Option<T>> {
        self.first("SELECT value FROM profile WHERE key = ?", [key.name()], |row| row.json(0))
    }

    pub fn set_value(self, key: ProfileKey, value: &impl Serialize) -> Result<()> {
        self.run("REPLACE INTO profile VALUES (?, ?)", params![key.name(), Json(value)]).map(drop)
    }

    pub fn clear_value(self, key: ProfileKey) -> Result<()> {
        self.run("DELETE FROM profile WHERE key = ?", [key.name()]).map(drop)
    }

    /// Reads the token from the schema's version, which SQLite raises in the very commit that
    /// installs a backup.
    pub fn restore_token(self) -> Result<RestoreToken> {
        Ok(RestoreToken(self.first("PRAGMA schema_version", [], |row| row.get(0))?.unwrap_or(0)))
    }

    pub fn seed(self) -> Result<u64> {
        Ok(self.value(ProfileKey::Seed)?.unwrap_or(0))
    }

    pub fn seed_for(self, feed: FeedId) -> Result<u64> {
        Ok(self.seed()? ^ (feed.0 as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    /// Creates the seed, unless another process has done so meanwhile.
    pub fn ensure_seed(self) -> Result<()> {
        self.set_value(
            ProfileKey::Seed,
            &self.value(ProfileKey::Seed)?.unwrap_or_else(|| fastrand::u64(..)),
        )
    }

    pub fn settings(self) -> Result<Settings> {
        Ok(self.value(ProfileKey::Settings)?.unwrap_or_default())
    }

    /// Stores only the settings that the user has changed, so that the rest follow their defaults.
    pub fn set_settings(self, settings: &Settings) -> Result<()> {
        let mut stored: Map<String, Value> = self.value(ProfileKey::Settings)?.unwrap_or_default();
        let before = json!(self.settings()?);
        if let Value::Object(after) = json!(settings) {
            stored.extend(after.into_iter().filter(|(key, value)| before[key] != *value));
        }
        self.set_value(ProfileKey::Settings, &stored)
    }

    pub fn rules(self) -> Result<Vec<(RuleId, Rule)>> {
        self.all("SELECT id, rule FROM rules ORDER BY id", [], |row| {
            Ok((row.get(0)?, row.json(1)?))
        })
    }

    pub fn add_rule(self, rule: &Rule) -> Result<RuleId> {
        self.insert("INSERT INTO rules (rule) VALUES (?)", [Json(rule)]).map(RuleId)
    }

    /// Replaces a rule. Returns false if there is no such rule.
    pub fn replace_rule(self, id: RuleId, rule: &Rule) -> Result<bool> {
        Ok(self.run("UPDATE rules SET rule = ? WHERE id = ?", params![Json(rule), id])? > 0)
    }

    /// Deletes a rule. Returns false if there is no such rule.
    pub fn remove_rule(self, id: RuleId) -> Result<bool> {
        Ok(self.run("DELETE FROM rules WHERE id = ?", [id])? > 0)
    }

    pub fn searches(self) -> Result<Vec<(SearchId, String)>> {
        self.all("SELECT id, text FROM searches ORDER BY id", [], |row| row.try_into())
    }

    pub fn save_search(self, text: &str) -> Result<()> {
        self.run("INSERT OR IGNORE INTO searches (text) VALUES (?)", [text]).map(drop)
    }

    /// Changes a saved search's text, unless another saved search has that text already.
    pub fn rewrite_search(self, id: SearchId, text: &str) -> Result<()> {
        self.run("UPDATE OR IGNORE searches SET text = ? WHERE id = ?", params![text, id]).map(drop)
    }

    pub fn forget_search(self, id: SearchId) -> Result<()> {
        self.run("DELETE FROM searches WHERE id = ?", [id]).map(drop)
    }
}
