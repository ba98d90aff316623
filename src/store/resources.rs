//! Stores the failures and validators of requests for pages, icons and pictures.

use rusqlite::params;
use url::Url;

use super::{
    Db, Result,
    columns::{Json, RowExt},
};
use crate::model::{Resource, Time, Validators};

impl Db<'_> {
    pub fn resource(self, key: &str) -> Result<Option<Resource>> {
        let sql = "SELECT asked_at, failures, failure, etag, last_modified, icon_url
            FROM resources WHERE key = ?";
        self.first(sql, [key], |row| {
            Ok(Resource {
                asked_at: row.time(0)?,
                failures: row.get(1)?,
                failure: row.get::<_, Option<Json<_>>>(2)?.map(|json| json.0),
                validators: Validators { etag: row.get(3)?, last_modified: row.get(4)? },
                icon_url: row.maybe_url(5)?,
            })
        })
    }

    pub fn set_resource(self, key: &str, resource: &Resource) -> Result<()> {
        let Resource { asked_at, failures, failure, validators, icon_url } = resource;
        self.run(
            "REPLACE INTO resources VALUES (?, ?, ?, ?, ?, ?, ?)",
            params![
                key,
                asked_at.timestamp(),
                failures,
                failure.as_ref().map(Json),
                validators.etag,
                validators.last_modified,
                icon_url.as_ref().map(Url::as_str),
            ],
        )
        .map(drop)
    }

    pub fn forget_resource(self, key: &str) -> Result<()> {
        self.run("DELETE FROM resources WHERE key = ?", [key]).map(drop)
    }

    pub fn forget_resources_before(self, time: Time) -> Result<()> {
        self.run("DELETE FROM resources WHERE asked_at < ?", [time.timestamp()]).map(drop)
    }
}
