//! Stores farms, and the list of feeds that each one sent last.

use rusqlite::{Row, params};
use url::Url;

use crate::{
    model::{Farm, FarmId, ListedFeed, Validators, address_key},
    store::{
        Db, Result,
        columns::{Json, RowExt},
    },
};

const SELECT: &str = "SELECT id, url, name, followed, review, db_transfer, media_transfer, polling,
    etag, last_modified, (SELECT count(*) FROM farm_entries WHERE farm_id = id), answered_at
    FROM farms";

/// This SQL selects a farm's entries that are neither subscribed nor declined.
const UNDECIDED: &str = "FROM farm_entries entry WHERE farm_id = ?
    AND NOT EXISTS (SELECT 1 FROM declined WHERE address_key = entry.address_key)
    AND NOT EXISTS (SELECT 1 FROM feeds WHERE address_key = entry.address_key AND removed_at IS NULL)";

fn farm(row: &Row<'_>) -> rusqlite::Result<Farm> {
    Ok(Farm {
        id: row.get(0)?,
        url: row.url(1)?,
        name: row.get(2)?,
        followed: row.get(3)?,
        review: row.get(4)?,
        db_transfer: row.get(5)?,
        media_transfer: row.get(6)?,
        polling: row.json(7)?,
        validators: Validators { etag: row.get(8)?, last_modified: row.get(9)? },
        listed: row.get(10)?,
        answered_at: row.maybe_url(11)?,
    })
}

impl Db<'_> {
    pub fn followed_farms(self) -> Result<Vec<Farm>> {
        self.all(&format!("{SELECT} WHERE followed ORDER BY id"), [], farm)
    }

    pub fn farm(self, id: FarmId) -> Result<Option<Farm>> {
        self.first(&format!("{SELECT} WHERE id = ?"), [id], farm)
    }

    /// Returns the farm at this address, whether or not it is followed.
    pub fn farm_at(self, url: &Url) -> Result<Option<Farm>> {
        self.first(&format!("{SELECT} WHERE address_key = ?"), [address_key(url)], farm)
    }

    /// Returns the farm at this address. If there is none, it is created unfollowed.
    pub fn ensure_farm(self, url: &Url, name: &str) -> Result<Farm> {
        let key = address_key(url);
        let sql = "INSERT OR IGNORE INTO farms (url, address_key, name) VALUES (?, ?, ?)";
        self.run(sql, [url.as_str(), &key, name])?;
        Ok(self.connection.query_row(&format!("{SELECT} WHERE address_key = ?"), [key], farm)?)
    }

    pub fn update_farm(self, farm: &Farm) -> Result<()> {
        self.run(
            "UPDATE farms SET followed = ?, review = ?, db_transfer = ?, media_transfer = ?,
                polling = ?, etag = ?, last_modified = ?, answered_at = ? WHERE id = ?",
            params![
                farm.followed,
                farm.review,
                farm.db_transfer,
                farm.media_transfer,
                Json(&farm.polling),
                farm.validators.etag,
                farm.validators.last_modified,
                farm.answered_at.as_ref().map(Url::as_str),
                farm.id,
            ],
        )
        .map(drop)
    }

    pub fn set_farm_entries(self, farm: FarmId, entries: &[ListedFeed]) -> Result<()> {
        self.run("DELETE FROM farm_entries WHERE farm_id = ?", [farm])?;
        for (position, entry) in (0_i64..).zip(entries) {
            let row = params![farm, position, address_key(&entry.url), Json(entry)];
            self.run("INSERT INTO farm_entries VALUES (?, ?, ?, ?)", row)?;
        }
        Ok(())
    }

    pub fn farm_entries(self, farm: FarmId) -> Result<Vec<ListedFeed>> {
        let sql = "SELECT listed_feed FROM farm_entries WHERE farm_id = ? ORDER BY position";
        self.all(sql, [farm], |row| row.json(0))
    }

    /// Returns the farm's entries that are neither subscribed nor declined.
    pub fn undecided_entries(self, farm: FarmId) -> Result<Vec<ListedFeed>> {
        self.all(&format!("SELECT listed_feed {UNDECIDED} ORDER BY position"), [farm], |row| {
            row.json(0)
        })
    }

    pub fn count_undecided(self, farm: FarmId) -> Result<u32> {
        self.count(&format!("SELECT count(DISTINCT address_key) {UNDECIDED}"), [farm])
    }
}
