//! Reads the rows that a command needs, and fails with an error that says which one is missing.

use super::error::{Error, Result};
use crate::{
    model::{Account, AccountId, Article, ArticleId, Farm, FarmId, Feed, FeedId},
    store::Db,
};

pub fn subscribed_feed(db: Db<'_>, id: FeedId) -> Result<Feed> {
    db.feed(id)?.ok_or_else(|| Error::NoSuchFeed(id.to_string()))
}

pub fn stored_article(db: Db<'_>, id: ArticleId) -> Result<Article> {
    db.article(id)?.ok_or(Error::NoSuchArticle(id))
}

pub fn known_farm(db: Db<'_>, id: FarmId) -> Result<Farm> {
    db.farm(id)?.ok_or(Error::NoSuchFarm)
}

pub fn known_account(db: Db<'_>, id: AccountId) -> Result<Account> {
    db.account(id)?.ok_or_else(|| Error::NoSuchAccount(id.to_string()))
}
