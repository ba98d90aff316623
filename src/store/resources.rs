//! Stores the failures and validators of requests for pages, icons and pictures, and why a page
//! that was fetched ahead did not become its article's full text.

use rusqlite::params;
use url::Url;

use super::{
    Db, Result,
    columns::{Json, RowExt},
};
use crate::model::{ArticleId, FullTextFault, Resource, Time, Validators};

impl Db<'_> {
    pub fn full_text_fault(self, id: ArticleId) -> Result<Option<FullTextFault>> {
        let sql = "SELECT fault FROM full_text_faults WHERE article_id = ?";
        self.first(sql, [id], |row| Ok(row.get::<_, Json<_>>(0)?.0))
    }

    pub fn set_full_text_fault(self, id: ArticleId, fault: FullTextFault) -> Result<()> {
        let sql = "REPLACE INTO full_text_faults SELECT id, ? FROM articles WHERE id = ?";
        self.run(sql, params![Json(&fault), id]).map(drop)
    }

    pub fn forget_full_text_fault(self, id: ArticleId) -> Result<()> {
        self.run("DELETE FROM full_text_faults WHERE article_id = ?", [id]).map(drop)
    }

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
