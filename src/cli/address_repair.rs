//! Implements the commands that give a feed a new address.

use std::sync::Arc;

use super::{
    error::{CommandError, Result},
    output::{self, say},
    pages,
};
use crate::{
    engine::{Engine, FeedPreview, Login, Lookup},
    i18n::{sharing, t},
    model::Feed,
    parse::platform_feeds::FeedScope,
};

pub async fn set_url(engine: &Engine, feed: &Feed, address: &str, login: Option<Login>) -> Result {
    output::progress(&t!("cli-progress-fetching"));
    let preview = only(feed, engine.address_repair().look_up(feed.id, address, login).await?)?;
    readdress(engine, feed, preview).await
}

pub async fn repair(engine: &Engine, name: &str, dry_run: bool) -> Result {
    let feed = engine.subscriptions().find(name).await?;
    output::progress(&t!("cli-progress-fetching"));
    let preview = only(&feed, engine.address_repair().search_site(feed.id).await?)?;
    if dry_run {
        say(&t!("cli-would-readdress", title = feed.title, address = preview.url.as_str()))
    } else {
        readdress(engine, &feed, preview).await
    }
}

fn only(feed: &Feed, found: Lookup) -> Result<Arc<FeedPreview>> {
    match found {
        Lookup::Feed(preview) => Ok(preview),
        Lookup::Page(page) => Err(pages::no_feed(&page, Some(feed.id))),
        // A channel's other feed is only a part of this one, so there is nothing to choose.
        Lookup::Choice(ref choice)
            if choice.feeds[0].scope == Some(FeedScope::AllVideos)
                && let Some(preview) = &choice.first =>
        {
            Ok(Arc::clone(preview))
        }
        Lookup::Choice(choice) => {
            let heading = t!("cli-error-several-feeds", id = feed.id.to_string());
            Err(CommandError::Message(
                choice.feeds.iter().fold(heading, |text, link| text + "\n  " + link.url.as_str()),
            ))
        }
    }
}

async fn readdress(engine: &Engine, feed: &Feed, preview: Arc<FeedPreview>) -> Result {
    engine.address_repair().readdress(feed.id, Arc::clone(&preview)).await?;
    say(&t!("cli-readdressed", title = &feed.title, address = preview.url.as_str()))?;
    if preview.drops_login_of(feed) {
        say(&t!("cli-login-left-behind"))?;
        return Ok(());
    }
    let moved = engine.overviews().explain(feed.id).await?.status;
    if moved.feed.is_shareable() != feed.is_shareable() {
        let settings = engine.preferences().settings().await?;
        let sentence = sharing::after_change(&moved.feed, &moved.sidebar_path, &settings);
        sentence.iter().try_for_each(|sentence| say(sentence))?;
    }
    Ok(())
}
