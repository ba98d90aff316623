//! Works out which feed the user means by an id, an address or a part of a title.

use crate::{
    engine::{
        address::TypedAddress,
        error::{Error, Result},
        rows::subscribed_feed,
    },
    model::{Feed, FeedId, fold},
    store::Db,
};

pub fn feed_called(db: Db<'_>, text: &str) -> Result<Feed> {
    if let Ok(id) = text.parse()
        && db.was_a_feed(FeedId(id))?
    {
        // The id of a removed feed must not pass for a part of another's title.
        return subscribed_feed(db, FeedId(id));
    }
    let mut shown = text.to_owned();
    if let Ok(typed) = TypedAddress::parse(text) {
        if let Some(feed) = db.feed_at(&typed.url)? {
            return Ok(feed);
        }
        if typed.login.is_some() {
            shown = typed.url.into();
        }
    }
    by_title(db.feeds()?, shown)
}

fn by_title(mut feeds: Vec<Feed>, text: String) -> Result<Feed> {
    let wanted = fold(&text);
    feeds.retain(|feed| !wanted.is_empty() && fold(&feed.title).contains(&wanted));
    if feeds.iter().any(|feed| fold(&feed.title) == wanted) {
        feeds.retain(|feed| fold(&feed.title) == wanted);
    }
    if feeds.len() > 1 {
        let titles = feeds.iter().map(|feed| format!("{} ({})", feed.title, feed.id)).collect();
        return Err(Error::AmbiguousFeed { text, titles });
    }
    feeds.pop().ok_or(Error::NoSuchFeed(text))
}
