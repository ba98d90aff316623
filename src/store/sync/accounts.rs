//! Stores the accounts that the user has on sync servers.

use rusqlite::{Row, params};
use url::Url;

use crate::{
    model::{Account, AccountApi, AccountId, FeedId, ListedFeed, Time, address_key},
    store::{
        Db, Result,
        columns::{Json, RowExt},
    },
};

const SELECT: &str = "SELECT id, name, url, user, api, state FROM accounts";

fn account(row: &Row<'_>) -> rusqlite::Result<Account> {
    Ok(Account {
        id: row.get(0)?,
        name: row.get(1)?,
        url: row.url(2)?,
        user: row.get(3)?,
        api: row.json(4)?,
        state: row.json(5)?,
    })
}

impl Db<'_> {
    pub fn accounts(self) -> Result<Vec<Account>> {
        self.all(&format!("{SELECT} ORDER BY id"), [], account)
    }

    pub fn account(self, id: AccountId) -> Result<Option<Account>> {
        self.first(&format!("{SELECT} WHERE id = ?"), [id], account)
    }

    pub fn add_account(
        self,
        name: &str,
        url: &Url,
        user: &str,
        api: AccountApi,
    ) -> Result<AccountId> {
        let sql = "INSERT INTO accounts (name, url, user, api) VALUES (?, ?, ?, ?)";
        self.insert(sql, params![name, url.as_str(), user, Json(api)]).map(AccountId)
    }

    pub fn update_account(
        self,
        Account { id, name, url, user, api, state }: &Account,
    ) -> Result<()> {
        let sql =
            "UPDATE accounts SET name = ?, url = ?, user = ?, api = ?, state = ? WHERE id = ?";
        self.run(sql, params![name, url.as_str(), user, Json(api), Json(state), id]).map(drop)
    }

    /// Adds a feed that a server keeps apart from one that we have, although their addresses differ
    /// only in spelling, as `/feed` and `/feed/` do. A space and a number are appended to its
    /// address key to keep that unique.
    pub fn add_second_spelling(self, listed: &ListedFeed, now: Time) -> Result<FeedId> {
        let sql = "INSERT INTO feeds (url, address_key, custom_title, site_url, folder, added_at)
            VALUES (?, ? || ' ' || (SELECT seq + 1 FROM sqlite_sequence WHERE name = 'feeds'), ?, ?, ?, ?)";
        let values = params![
            listed.url.as_str(),
            address_key(&listed.url),
            listed.title,
            listed.site_url.as_ref().map(Url::as_str),
            Json(&listed.folder),
            now.timestamp(),
        ];
        self.insert(sql, values).map(FeedId)
    }

    pub fn delete_account(self, id: AccountId) -> Result<()> {
        self.forget_items(id, None)?;
        self.run("DELETE FROM accounts WHERE id = ?", [id]).map(drop)
    }
}
