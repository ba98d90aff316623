//! Tracks the stars and read marks that an account's server has lost, and the stars that it never
//! had.

use rusqlite::params;

use crate::{
    model::{AccountId, ArticleId, FeedId, LostMark},
    store::{Db, Result, articles::hidden::IS_VISIBLE, columns::Json},
};

impl Db<'_> {
    /// Returns the articles that turned unread because their items did.
    pub fn lost_read_marks(self, account: AccountId, state: LostMark) -> Result<Vec<ArticleId>> {
        let sql = "SELECT DISTINCT article_id FROM items INDEXED BY lost_reads
            WHERE account_id = ? AND lost_read = ?";
        self.all(sql, params![account, state as u8], |row| row.get(0))
    }

    /// Gives the lost read marks in one state another. `None` accepts their loss.
    pub fn move_lost_read_marks(
        self,
        account: AccountId,
        from: LostMark,
        to: Option<LostMark>,
    ) -> Result<()> {
        let sql = "UPDATE items INDEXED BY lost_reads SET lost_read = ?
            WHERE account_id = ? AND lost_read = ?";
        self.run(sql, params![to.map(|state| state as u8), account, from as u8]).map(drop)
    }

    /// Records that the user gives up the stars in question, and returns their articles. Removing
    /// those stars then sends nothing, since another device may have given them again.
    pub fn give_up_lost_stars(self, account: AccountId) -> Result<Vec<ArticleId>> {
        let articles = self.lost_stars(account, LostMark::InQuestion)?;
        let sql = "UPDATE items INDEXED BY lost_stars SET lost_star = ?
            WHERE account_id = ? AND lost_star = ?";
        self.run(sql, params![LostMark::GivenUp as u8, account, LostMark::InQuestion as u8])?;
        Ok(articles)
    }

    /// Makes the articles whose stars were given up ordinary again. One that still has its star is
    /// put back in question.
    pub fn forget_given_up_stars(self, account: AccountId) -> Result<()> {
        let sql = "UPDATE items INDEXED BY lost_stars
            SET lost_star = (SELECT ? FROM articles WHERE articles.id = article_id AND articles.starred)
            WHERE account_id = ? AND lost_star = ?";
        self.run(sql, params![LostMark::InQuestion as u8, account, LostMark::GivenUp as u8])
            .map(drop)
    }

    pub fn has_unread_articles(self, feed: FeedId) -> Result<bool> {
        let sql = format!(
            "SELECT count(*) FROM articles INDEXED BY unread_by_feed
             WHERE feed_id = ? AND {IS_VISIBLE} AND read = 0"
        );
        Ok(self.count(&sql, [feed])? > 0)
    }

    /// Returns the articles that keep a star which their items have lost on the server.
    pub fn lost_stars(self, account: AccountId, state: LostMark) -> Result<Vec<ArticleId>> {
        let sql = "SELECT DISTINCT article_id FROM items INDEXED BY lost_stars
            WHERE account_id = ? AND lost_star = ? ORDER BY 1 DESC";
        self.all(sql, params![account, state as u8], |row| row.get(0))
    }

    pub fn put_lost_stars_in_question(self, account: AccountId) -> Result<()> {
        let sql = "UPDATE items INDEXED BY lost_stars SET lost_star = ?
            WHERE account_id = ? AND lost_star IS NOT NULL";
        self.run(sql, params![LostMark::InQuestion as u8, account]).map(drop)
    }

    /// Puts the lost stars that await the user's decision into the outbox.
    pub fn resend_lost_stars(self, account: AccountId) -> Result<()> {
        let sql = "UPDATE items INDEXED BY lost_stars
            SET unsent_star = 1, star_origin = 0, tried_star = 0, lost_star = NULL, refusals = 0, retry_after = 0
            WHERE account_id = ? AND lost_star = ?";
        self.run(sql, params![account, LostMark::InQuestion as u8]).map(drop)
    }

    /// Counts the starred articles of these feeds that no server has an item for, so that their
    /// stars cannot be sent.
    pub fn count_stars_only_here(self, feeds: &[FeedId]) -> Result<u32> {
        let sql = format!("SELECT count(*) FROM articles INDEXED BY starred_by_date WHERE {IS_VISIBLE} AND starred = 1
            AND feed_id IN (SELECT value FROM json_each(?))
            AND NOT EXISTS (SELECT 1 FROM items WHERE article_id = articles.id AND NOT gone)");
        self.count(&sql, [Json(feeds)])
    }
}
