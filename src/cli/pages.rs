//! Implements the parts of `add` and `set` that follow a page with no feed.

use std::sync::Arc;

use super::{
    error::{CommandError, Result},
    output::{self, say, shortened},
};
use crate::{
    engine::{
        Engine, Error, FeedPreview, FetchedPage, Login, PageLists, SubscribeOptions, typed_url,
    },
    i18n::{Describe, t},
    model::{Feed, FeedId},
};

/// The titles of this many articles stand for a list.
const TITLES_SHOWN: usize = 3;

/// Returns the error for a page with no feed, which names the command that follows it.
pub fn no_feed(page: &FetchedPage, replacing: Option<FeedId>) -> CommandError {
    let address = shell_quoted(page.url.as_str());
    let command = match replacing {
        Some(id) => format!("betimes set {id} --url {address} --page"),
        None => format!("betimes add {address} --page"),
    };
    let sentence = t!("error-no-feed-on-page");
    CommandError::Message(t!("cli-page-offer", error = sentence, command = command))
}

/// Adds the command that follows the page at `address` to the failure of a feed that it names.
pub fn offer_after(error: Error, address: &str) -> CommandError {
    match typed_url(address).filter(|_| error.is_of_feed_on(address)) {
        Some(mut page) => {
            // The command is printed, so it must not repeat a password.
            Login::take_from(&mut page);
            let command = format!("betimes add {} --page", shell_quoted(page.as_str()));
            CommandError::Message(t!("cli-page-offer", error = error.describe(), command = command))
        }
        None => error.into(),
    }
}

pub async fn add(
    engine: &Engine,
    address: &str,
    login: Option<Login>,
    selector: Option<String>,
    filing: SubscribeOptions,
) -> Result<FeedId> {
    let page = engine.subscriptions().fetch_page(address, login).await?;
    let lists = engine.subscriptions().lists_on(page, selector, None).await?;
    let added = engine.subscriptions().subscribe(Arc::clone(&lists[0]), filing).await?;
    say(&t!("cli-added", title = added.title, id = added.id.to_string(), count = added.articles))?;
    print_lists(added.id, &lists)?;
    Ok(added.id)
}

/// Chooses a list anew, on the page at `address` or else at the subscription's own.
pub async fn choose_again(
    engine: &Engine,
    feed: &Feed,
    address: Option<&str>,
    login: Option<Login>,
    selector: Option<String>,
) -> Result {
    output::progress(&t!("cli-progress-fetching"));
    let page = engine.address_repair().fetch_page(feed.id, address, login).await?;
    let lists = engine.subscriptions().lists_on(page, selector, Some(feed.id)).await?;
    engine.address_repair().readdress(feed.id, Arc::clone(&lists[0])).await?;
    print_lists(feed.id, &lists)?;
    // The old selector is the way back, since the command line has no undo.
    match &feed.options.page {
        Some(before) if before.selector != selector_of(&lists[0]) => {
            say(&t!("cli-page-before", command = selector_command(feed.id, &before.selector)))
        }
        _ => Ok(()),
    }
}

/// Prints the list that was taken, and the command that takes each of the others.
fn print_lists(id: FeedId, lists: &PageLists) -> Result {
    for (index, list) in lists.iter().enumerate() {
        let selector = selector_of(list);
        say(&if index == 0 {
            t!("cli-page-list", selector = selector)
        } else {
            t!(
                "cli-page-other-list",
                count = list.articles,
                command = selector_command(id, selector)
            )
        })?;
        for entry in list.entries().iter().take(TITLES_SHOWN) {
            say(&format!("  {}", shortened(&entry.title, 76)))?;
        }
    }
    Ok(())
}

fn selector_of(list: &FeedPreview) -> &str {
    list.page.as_ref().map_or("", |page| &page.selector)
}

fn selector_command(id: FeedId, selector: &str) -> String {
    format!("betimes set {id} --selector {}", shell_quoted(selector))
}

pub fn shell_quoted(argument: &str) -> String {
    shlex::try_quote(argument).unwrap_or_default().into_owned()
}
