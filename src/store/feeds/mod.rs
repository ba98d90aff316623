//! Stores feeds. This file has the subscriptions themselves: adding, finding, changing and removing
//! them.

mod checks;
mod farms;
mod hosts;
mod order;
mod sharing;
pub mod tally;

use std::collections::HashMap;

use rusqlite::{Row, params};
use url::Url;

use crate::{
    model::{
        AccountId, AccountLink, Feed, FeedId, FeedOptions, Folder, FollowedPage, ListedFeed,
        PollState, Time, Validators, address_key, host_as_title, title_without_secrets,
        without_login,
    },
    parse::shortened_title,
    store::{
        Db, Result,
        articles::{
            hidden::{HIDDEN_BY_RULE, REMOVED_WITH_FEED},
            kept::IS_KEPT,
        },
        columns::{Json, RowExt},
    },
};

const SELECT: &str =
    "SELECT id, url, coalesce(custom_title, own_title), site_url, folder, site_type,
    login, listed_by, options, polling, icon_url, acknowledged_warning, account_link, sharing FROM feeds";

fn feed(row: &Row<'_>) -> rusqlite::Result<Feed> {
    let url = row.url(1)?;
    let title: Option<String> = row.get(2)?;
    let title = title.map(|title| title_without_secrets(&title, &url));
    Ok(Feed {
        id: row.get(0)?,
        title: shortened_title(title.as_deref().unwrap_or_else(|| host_as_title(&url))),
        url,
        // An earlier release may have stored a password in the site's address.
        site_url: row.maybe_url(3)?.map(|url| without_login(&url)),
        folder: row.json(4)?,
        site_type: row.get(5)?,
        login: row.get(6)?,
        listed_by: row.maybe_url(7)?,
        options: row.json(8)?,
        polling: row.json(9)?,
        icon_url: row.maybe_url(10)?,
        acknowledged_warning: row.get(11)?,
        account_link: row.get::<_, Option<Json<_>>>(12)?.map(|json| json.0),
        sharing: row.json(13)?,
    })
}

pub struct NewFeed<'a> {
    /// The feed as a list names it. Its title is stored as the user's own.
    pub listed: &'a ListedFeed,
    pub listed_by: Option<&'a Url>,
    /// The user name of the feed's login.
    pub user: Option<&'a str>,
}

/// What a feed document says about the feed itself, with the response's validators.
#[derive(Debug, Clone, Default)]
pub struct FeedFacts {
    pub title: Option<String>,
    pub site_url: Option<Url>,
    pub icon_url: Option<Url>,
    pub validators: Validators,
}

impl Db<'_> {
    /// Returns all subscriptions in the order of their ids.
    pub fn feeds(self) -> Result<Vec<Feed>> {
        let mut feeds = Vec::new();
        self.each_feed(|feed| feeds.push(feed))?;
        Ok(feeds)
    }

    /// Visits all subscriptions in the order of their ids, with only one in memory at a time.
    pub fn each_feed(self, mut visit: impl FnMut(Feed)) -> Result<()> {
        let sql = format!("{SELECT} NOT INDEXED WHERE removed_at IS NULL ORDER BY id");
        let mut statement = self.connection.prepare_cached(&sql)?;
        let mut rows = statement.query([])?;
        while let Some(row) = rows.next()? {
            visit(feed(row)?);
        }
        Ok(())
    }

    pub fn feed(self, id: FeedId) -> Result<Option<Feed>> {
        self.first(&format!("{SELECT} WHERE id = ? AND removed_at IS NULL"), [id], feed)
    }

    /// Returns the feed only if the user has been told of a warning about it.
    pub fn feed_if_warned(self, id: FeedId) -> Result<Option<Feed>> {
        self.first(
            &format!("{SELECT} WHERE id = ? AND acknowledged_warning IS NOT NULL"),
            [id],
            feed,
        )
    }

    pub fn custom_title(self, id: FeedId) -> Result<Option<String>> {
        Ok(self
            .first("SELECT custom_title FROM feeds WHERE id = ?", [id], |row| row.get(0))?
            .flatten())
    }

    /// Says whether a feed has ever had this id.
    pub fn was_a_feed(self, id: FeedId) -> Result<bool> {
        let sql = "SELECT ? BETWEEN 1 AND seq FROM sqlite_sequence WHERE name = 'feeds'";
        Ok(self.count(sql, [id])? > 0)
    }

    /// Returns the feed even if it has been removed, since its starred articles still name it.
    pub fn source(self, id: FeedId) -> Result<Option<Feed>> {
        self.first(&format!("{SELECT} WHERE id = ?"), [id], feed)
    }

    /// Finds a subscription by its address, or by one that it has moved from. If a server has given
    /// us two spellings of the address, whose keys differ after a space, the exact spelling wins.
    pub fn feed_at(self, url: &Url) -> Result<Option<Feed>> {
        let sql = format!(
            "{SELECT} WHERE address_key >= ?1 AND address_key < ?1 || '!' AND removed_at IS NULL
             ORDER BY url = ?2 DESC, id"
        );
        let current = self.first(&sql, [&address_key(url), url.as_str()], feed)?;
        current.map_or_else(|| self.feed_moved_from(url), |feed| Ok(Some(feed)))
    }

    pub fn feed_moved_from(self, url: &Url) -> Result<Option<Feed>> {
        let sql = format!(
            "{SELECT} WHERE id = (SELECT moved_feed_id FROM declined WHERE address_key = ?)
             AND removed_at IS NULL"
        );
        self.first(&sql, [address_key(url)], feed)
    }

    pub fn removed_feed_at(self, url: &Url) -> Result<Option<Feed>> {
        let sql = format!("{SELECT} WHERE address_key = ? AND removed_at IS NOT NULL");
        self.first(&sql, [address_key(url)], feed)
    }

    pub fn feeds_removed_before(self, time: Time) -> Result<Vec<Feed>> {
        let sql = format!("{SELECT} WHERE removed_at IS NOT NULL AND removed_at < ?");
        self.all(&sql, [time.timestamp()], feed)
    }

    /// Returns the account's feeds, each with whether it has been removed.
    pub fn feeds_of_account(self, account: AccountId) -> Result<Vec<(Feed, bool)>> {
        let select = SELECT.replace(" FROM", ", removed_at IS NOT NULL FROM");
        let sql = format!("{select} NOT INDEXED WHERE linked_account = ? ORDER BY id");
        self.all(&sql, [account], |row| Ok((feed(row)?, row.get("removed_at IS NOT NULL")?)))
    }

    pub fn account_notifies(self, account: AccountId) -> Result<bool> {
        let sql = "SELECT count(*) FROM feeds NOT INDEXED WHERE removed_at IS NULL
            AND linked_account = ? AND notifies";
        Ok(self.count(sql, [account])? > 0)
    }

    pub fn feeds_with_full_text(self) -> Result<Vec<FeedId>> {
        let sql = "SELECT id FROM feeds NOT INDEXED WHERE removed_at IS NULL
            AND wants_full_text AND NOT is_paused";
        self.all(sql, [], |row| row.get(0))
    }

    pub fn titles_of_removed_feeds(self) -> Result<HashMap<FeedId, String>> {
        let removed = self.feeds_removed_before(Time::MAX_UTC)?;
        Ok(removed.into_iter().map(|feed| (feed.id, feed.title)).collect())
    }

    pub fn validators(self, id: FeedId) -> Result<Validators> {
        let sql = "SELECT etag, last_modified FROM feeds WHERE id = ?";
        let read = |row: &Row<'_>| Ok(Validators { etag: row.get(0)?, last_modified: row.get(1)? });
        Ok(self.first(sql, [id], read)?.unwrap_or_default())
    }

    /// Subscribes to a feed, or returns `None` if the address is subscribed already. A feed that
    /// was removed earlier gets its old id back, so that its starred articles are not doubled, and
    /// keeps what was known about sharing it.
    pub fn add_feed(self, new: &NewFeed<'_>, now: Time) -> Result<Option<FeedId>> {
        let NewFeed { listed, listed_by, user } = new;
        if self.feed_at(&listed.url)?.is_some() {
            return Ok(None);
        }
        let key = address_key(&listed.url);
        let former = self.removed_feed_at(&listed.url)?;
        let link = former.as_ref().and_then(|feed| feed.account_link.clone());
        let page = (listed.selector.clone())
            .map(|selector| FollowedPage { selector, declined_feeds: Vec::new() });
        let mut options = FeedOptions { page, ..FeedOptions::default() };
        let was_private = former.as_ref().is_some_and(|feed| feed.options.private);
        options.set_privacy(match (listed.private, listed.public) {
            (false, true) => Some(false),
            (private, _) => (private || was_private).then_some(true),
        });
        let mut sharing = former.as_ref().map(|feed| feed.sharing.clone()).unwrap_or_default();
        if let Some(former) = former.as_ref().filter(|feed| feed.login.is_some()) {
            sharing.had_login = true;
            sharing.note_end_of_access(former, now);
        }
        let id = FeedId(self.insert(
            "REPLACE INTO feeds (id, url, address_key, custom_title, site_url, folder, site_type,
                listed_by, added_at, options, login, sharing)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                former.map(|feed| feed.id),
                listed.url.as_str(),
                key,
                listed.title,
                listed.site_url.as_ref().map(Url::as_str),
                Json(&listed.folder),
                listed.site_type,
                listed_by.map(Url::as_str),
                now.timestamp(),
                Json(options),
                user,
                Json(sharing),
            ],
        )?);
        // Replacing the row has cut the feed's link to its account, so the account's items no
        // longer apply to it.
        if let Some(AccountLink { account, server_copy: Some(server_copy), .. }) = &link {
            self.ignore_items(*account, &server_copy.id)?;
        }
        self.undo_removal(id)?;
        Ok(Some(id))
    }

    /// Unsubscribes from a feed in a way that can be undone. Its starred, tagged and highlighted
    /// articles stay visible.
    pub fn remove_feed(self, id: FeedId, now: Time) -> Result<()> {
        self.run("UPDATE feeds SET removed_at = ? WHERE id = ?", params![now.timestamp(), id])?;
        self.run(
            &format!("UPDATE articles SET hidden = hidden | {REMOVED_WITH_FEED} WHERE feed_id = ? AND NOT {IS_KEPT}"),
            [id],
        )?;
        self.run("REPLACE INTO declined SELECT address_key, NULL FROM feeds WHERE id = ?", [id])
            .map(drop)
    }

    pub fn restore_feed(self, id: FeedId) -> Result<()> {
        if self.run("UPDATE OR IGNORE feeds SET removed_at = NULL WHERE id = ?", [id])? > 0 {
            self.undo_removal(id)?;
        }
        Ok(())
    }

    /// Shows the feed's articles again, and takes its address off the list of declined ones.
    fn undo_removal(self, id: FeedId) -> Result<()> {
        self.run(&format!("UPDATE articles SET hidden = hidden & {HIDDEN_BY_RULE} WHERE feed_id = ? AND hidden & {REMOVED_WITH_FEED}"), [id])?;
        let sql =
            "DELETE FROM declined WHERE address_key = (SELECT address_key FROM feeds WHERE id = ?)";
        self.run(sql, [id]).map(drop)
    }

    /// Sets the user's title for the feed. `None` goes back to the feed's own title.
    pub fn set_title(self, id: FeedId, title: Option<&str>) -> Result<()> {
        self.run("UPDATE feeds SET custom_title = ? WHERE id = ?", params![title, id]).map(drop)
    }

    pub fn set_folder(self, id: FeedId, folder: &Folder) -> Result<()> {
        self.run("UPDATE feeds SET folder = ? WHERE id = ?", params![Json(folder), id]).map(drop)
    }

    pub fn set_options(self, id: FeedId, options: &FeedOptions) -> Result<()> {
        self.run("UPDATE feeds SET options = ? WHERE id = ?", params![Json(options), id]).map(drop)
    }

    pub fn set_account_link(self, id: FeedId, link: Option<&AccountLink>) -> Result<()> {
        self.run("UPDATE feeds SET account_link = ? WHERE id = ?", params![link.map(Json), id])?;
        link.map_or(Ok(()), |link| self.note_server_login(id, link))
    }

    pub fn set_login(self, id: FeedId, user: Option<&str>) -> Result<()> {
        if let Some(feed) = self.source(id)?.filter(|feed| feed.login.is_some()) {
            self.change_sharing(id, |facts| {
                facts.had_login = true;
                facts.note_end_of_access(&feed, self.now);
            })?;
        }
        self.run("UPDATE feeds SET login = ? WHERE id = ?", params![user, id]).map(drop)
    }

    pub fn set_acknowledged_warning(self, id: FeedId, code: Option<&str>) -> Result<()> {
        self.run("UPDATE feeds SET acknowledged_warning = ? WHERE id = ?", params![code, id])
            .map(drop)
    }

    pub fn set_polling(self, id: FeedId, polling: &PollState) -> Result<()> {
        self.run("UPDATE feeds SET polling = ? WHERE id = ?", params![Json(polling), id])?;
        self.change_sharing(id, |facts| facts.learn_from(polling))
    }

    /// Stores what a document says about its feed. A known site address is kept, because the feed's
    /// XSAF key is made from it.
    pub fn set_facts(self, id: FeedId, facts: &FeedFacts) -> Result<()> {
        let FeedFacts { title, site_url, icon_url, validators } = facts;
        let [site_url, icon_url] = [site_url, icon_url].map(|url| url.as_ref().map(Url::as_str));
        self.run(
            "UPDATE feeds SET own_title = coalesce(?, own_title), site_url = coalesce(site_url, ?),
                icon_url = coalesce(?, icon_url) WHERE id = ?",
            params![title, site_url, icon_url, id],
        )?;
        self.set_validators(id, validators)
    }

    pub fn set_validators(self, id: FeedId, validators: &Validators) -> Result<()> {
        let sql = "UPDATE feeds SET etag = ?, last_modified = ? WHERE id = ?";
        self.run(sql, params![validators.etag, validators.last_modified, id]).map(drop)
    }

    /// Sets the address of the feed's site, and that of the list which named the feed.
    pub fn set_origin(self, id: FeedId, site: Option<&Url>, listed_by: Option<&Url>) -> Result<()> {
        let sql = "UPDATE feeds SET site_url = ?, listed_by = ? WHERE id = ?";
        self.run(sql, params![site.map(Url::as_str), listed_by.map(Url::as_str), id]).map(drop)
    }

    /// Follows a feed to its new address. Returns false, and changes nothing, if another
    /// subscription has that address.
    pub fn move_feed(self, feed: &Feed, to: &Url) -> Result<bool> {
        let sql = "UPDATE OR IGNORE feeds SET url = ?, address_key = ? WHERE id = ?";
        let moved = self.run(sql, params![to.as_str(), address_key(to), feed.id])? > 0;
        if moved {
            self.run(
                "REPLACE INTO declined VALUES (?, ?)",
                params![address_key(&feed.url), feed.id],
            )?;
            self.change_sharing(feed.id, |facts| facts.note_move(feed, to, self.now))?;
        }
        Ok(moved)
    }

    /// Gives the feed an address that the user chose. Unlike [`Self::move_feed`], this leaves the
    /// old address free for another feed.
    pub fn readdress_feed(self, feed: &Feed, to: &Url) -> Result<()> {
        let sql = "UPDATE feeds SET url = ?, address_key = ?, etag = NULL, last_modified = NULL,
            acknowledged_warning = NULL WHERE id = ?";
        self.run(sql, params![to.as_str(), address_key(to), feed.id])?;
        self.decline(&feed.url)?;
        self.undo_removal(feed.id)
    }

    /// Keeps farms from subscribing to this address.
    pub fn decline(self, url: &Url) -> Result<()> {
        self.run("INSERT OR IGNORE INTO declined VALUES (?, NULL)", [address_key(url)]).map(drop)
    }
}
