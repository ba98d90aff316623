//! Stores the health of hosts. Only a host that is failing, or has just recovered, has a row.

use std::collections::HashMap;

use rusqlite::params;

use crate::{
    model::HostHealth,
    store::{
        Db, Result,
        columns::{Json, RowExt},
    },
};

impl Db<'_> {
    pub fn host_health(self, host: &str) -> Result<HostHealth> {
        let sql = "SELECT value FROM profile WHERE key = 'host:' || ?";
        Ok(self.first(sql, [host], |row| row.json(0))?.unwrap_or_default())
    }

    pub fn health_of_hosts(self) -> Result<HashMap<String, HostHealth>> {
        let sql = "SELECT substr(key, 6), value FROM profile WHERE key GLOB 'host:*'";
        self.all(sql, [], |row| Ok((row.get(0)?, row.json(1)?)))
    }

    pub fn set_host_health(self, host: &str, health: &HostHealth) -> Result<()> {
        if *health == HostHealth::default() {
            self.run("DELETE FROM profile WHERE key = 'host:' || ?", [host])
        } else {
            self.run("REPLACE INTO profile VALUES ('host:' || ?, ?)", params![host, Json(health)])
        }
        .map(drop)
    }
}
