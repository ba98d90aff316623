//! Implements the commands that add, change, list and remove subscriptions.

use std::io::{self, IsTerminal};

use super::{
    accounts, address_repair,
    arguments::{AddOptions, FeedChangeOptions},
    error::{CommandError, Result},
    json,
    output::{self, say, shortened},
    pages, values,
};
use crate::{
    clock::now,
    engine::{Change, Engine, FeedEdit, FeedStatus, Login, Lookup, SubscribeOptions},
    i18n::{Describe, accounts::unsubscribing_on_servers, format, schedule, sharing, t},
    model::{Feed, FeedId, Folder, Time, name_order},
    parse::page::FeedLink,
    schedule::{is_dead, is_stale},
};

/// Finds the named feeds, each once. An unknown name is an error before anything has been changed.
pub async fn find(engine: &Engine, names: &[String]) -> Result<Vec<FeedId>> {
    let mut ids = Vec::new();
    for name in names {
        let Feed { id, .. } = engine.subscriptions().find(name).await?;
        if !ids.contains(&id) {
            ids.push(id);
        }
    }
    Ok(ids)
}

/// Asks for the user's password, or reads it from standard input. A password is never an argument,
/// since other users and the shell's history would see it.
pub fn ask_login(user: String) -> Result<Login> {
    let typed = if io::stdin().is_terminal() {
        rpassword::prompt_password(t!("cli-password-prompt", user = user.as_str()) + " ").map(Some)
    } else {
        io::stdin().lines().next().transpose()
    };
    match typed {
        Ok(Some(password)) => Ok(Login { user, password }),
        _ => Err(CommandError::Message(t!("cli-error-no-password"))),
    }
}

async fn say_next_check(engine: &Engine, id: FeedId) -> Result {
    let FeedStatus { feed, decision, .. } = engine.overviews().explain(id).await?.status;
    say(&t!("cli-about", name = feed.title, sentence = schedule::answer(&decision, now())))
}

pub async fn add(
    engine: &Engine,
    AddOptions { url, folder, account, page, selector, title, user, private }: AddOptions,
) -> Result {
    let (url, private) = match (url, private) {
        (Some(url), Some(Some(value))) => {
            (url, Some(values::switch(&value).map_err(CommandError::Message)?))
        }
        (Some(url), flag) => (url, flag.map(|_| true)),
        // In `add --private URL`, the flag has taken the address for its value.
        (None, flag) => (flag.flatten().unwrap_or_default(), Some(true)),
    };
    let filing = SubscribeOptions {
        title,
        folder: Folder::from_typed(&folder.unwrap_or_default()),
        private,
    };
    if let Some(account) = account {
        return Box::pin(accounts::subscribe(engine, &account, &url, filing)).await;
    }
    let login = user.map(ask_login).transpose()?;
    output::progress(&t!("cli-progress-fetching"));
    if page {
        let id = Box::pin(pages::add(engine, &url, login, selector, filing)).await?;
        return say_sharing_and_next_check(engine, id).await;
    }
    let offer_page = |error| pages::offer_after(error, &url);
    let (preview, offered) = match engine
        .subscriptions()
        .look_up(&url, login)
        .await
        .map_err(offer_page)?
    {
        Lookup::Feed(preview) => (preview, Vec::new()),
        Lookup::Page(page) => return Err(pages::no_feed(&page, None)),
        Lookup::Choice(choice) => {
            let preview =
                engine.subscriptions().choose_first(choice.clone()).await.map_err(offer_page)?;
            // The feeds listed before the chosen one are dead, so only later ones are offered.
            let taken = choice.feeds.iter().position(|link| link.url == preview.url).unwrap_or(0);
            (preview, choice.feeds[taken..].to_vec())
        }
    };
    let replaces = preview.replaces.clone();
    let page = preview.instead_of.as_ref().map(|page| page.url.clone());
    let added = engine.subscriptions().subscribe(preview, filing).await?;
    say(&t!("cli-added", title = added.title, id = added.id.to_string(), count = added.articles))?;
    if let Some(page) = page {
        say(&t!("cli-whole-site", address = pages::shell_quoted(page.as_str())))?;
    }
    say_sharing_and_next_check(engine, added.id).await?;
    if let Some((old, title)) = replaces {
        say(&t!(
            "cli-could-replace",
            title = title,
            old = old.to_string(),
            new = added.id.to_string()
        ))?;
    }
    name_feeds(&offered)
}

async fn say_sharing_and_next_check(engine: &Engine, id: FeedId) -> Result {
    let FeedStatus { feed, sidebar_path, decision, .. } =
        engine.overviews().explain(id).await?.status;
    let settings = engine.preferences().settings().await?;
    sharing::after_change(&feed, &sidebar_path, &settings)
        .iter()
        .try_for_each(|sentence| say(sentence))?;
    say(&schedule::answer(&decision, now()))
}

/// Names the feeds that an address led to, of which the first has been subscribed.
fn name_feeds(feeds: &[FeedLink]) -> Result {
    let Some((taken, others)) = feeds.split_first() else { return Ok(()) };
    if let Some(scope) = taken.scope {
        say(&t!("cli-taken-feed", name = scope.describe()))?;
    }
    others.iter().try_for_each(|FeedLink { url, scope, .. }| {
        say(&match scope {
            Some(scope) => {
                t!("cli-other-named-feed", name = scope.describe(), address = url.as_str())
            }
            None => t!("cli-other-feed", address = url.as_str()),
        })
    })
}

pub async fn remove(engine: &Engine, names: &[String], dead: bool, stale: bool) -> Result {
    let mut ids = find(engine, names).await?;
    let overview = engine.overviews().load().await?;
    let is_picked = |FeedStatus { feed, .. }: &&FeedStatus| {
        !feed.options.paused
            && feed.sync_account().is_none()
            && (dead && is_dead(&feed.polling) || stale && is_stale(&feed.polling))
    };
    ids.extend(overview.feeds.iter().filter(is_picked).map(|status| status.feed.id));
    if ids.is_empty() {
        return say(&if dead { t!("cli-none-dead") } else { t!("cli-none-stale") });
    }
    engine.changes().make(Change::Remove(ids.clone())).await?;
    ids.iter().try_for_each(|id| say(&t!("cli-removed", title = overview.title(*id))))?;
    unsubscribing_on_servers(&overview, &ids).map_or(Ok(()), |sentence| say(&sentence))
}

pub async fn dismiss(engine: &Engine, names: &[String], undo: bool) -> Result {
    let ids = find(engine, names).await?;
    engine.changes().make(Change::edit(&ids, &[FeedEdit::Dismiss(!undo)])).await?;
    let overview = engine.overviews().load().await?;
    for FeedStatus { feed, decision, .. } in ids.iter().filter_map(|id| overview.feed(*id)) {
        let sentence = match &decision.warning {
            Some(warning) => warning.describe(),
            None if decision.is_dismissed() => t!("why-dismissed"),
            None => t!("cli-no-warning"),
        };
        say(&t!("cli-about", name = &feed.title, sentence = sentence))?;
    }
    Ok(())
}

pub async fn switch(engine: &Engine, names: &[String], edit: FeedEdit) -> Result {
    let ids = find(engine, names).await?;
    engine.changes().make(Change::edit(&ids, &[edit])).await?;
    for id in ids {
        say_next_check(engine, id).await?;
    }
    Ok(())
}

pub async fn set(engine: &Engine, name: &str, changes: FeedChangeOptions) -> Result {
    let feed = engine.subscriptions().find(name).await?;
    let id = feed.id;
    let mut login = changes.user.map(ask_login).transpose()?;
    if changes.page || changes.selector.is_some() {
        let address = changes.url.as_deref();
        Box::pin(pages::choose_again(engine, &feed, address, login.take(), changes.selector))
            .await?;
    } else if let Some(address) = &changes.url {
        address_repair::set_url(engine, &feed, address, login.take()).await?;
    }
    let edits = [
        changes.title.map(FeedEdit::Title),
        changes.folder.map(|path| FeedEdit::Folder(Folder::from_typed(&path))),
        changes.pace.map(|pace| FeedEdit::Pace(pace.0)),
        changes.ignore_hints.map(FeedEdit::IgnoreHints),
        changes.private.map(FeedEdit::Private),
        changes.full_text.map(FeedEdit::FullText),
        changes.notify.map(FeedEdit::Notify),
        changes.muted.map(FeedEdit::Muted),
        changes.expire_days.map(FeedEdit::ExpireDays),
    ];
    if changes.no_login || login.is_some() {
        engine.subscriptions().set_login(id, login).await?;
    }
    let edits: Vec<FeedEdit> = edits.into_iter().flatten().collect();
    engine.changes().make(Change::edit(&[id], &edits)).await?;
    if changes.expire_days.is_some() {
        engine.articles().expire_unread().await?;
    }
    let FeedStatus { feed, decision, .. } = engine.overviews().explain(id).await?.status;
    say(&t!("cli-changed", title = feed.title))?;
    say(&schedule::answer(&decision, now()))
}

/// Words the time of a next check briefly enough for a table's column.
pub fn next_check(time: Option<Time>, now: Time) -> String {
    time.map_or_else(|| t!("cli-never"), |time| format::brief(time.max(now), now))
}

pub async fn list(engine: &Engine, as_json: bool) -> Result {
    let mut feeds = engine.overviews().load().await?.feeds;
    if as_json {
        return output::json(&feeds.iter().map(json::feed).collect());
    } else if feeds.is_empty() {
        return say(&t!("cli-no-feeds"));
    }
    feeds.sort_by_cached_key(|FeedStatus { feed, .. }| {
        (name_order(&feed.folder.to_string()), name_order(&feed.title))
    });
    let now = now();
    let heading = [
        t!("cli-column-id"),
        t!("cli-column-feed"),
        t!("cli-column-unread"),
        t!("cli-column-next-check"),
        t!("cli-column-why"),
        t!("cli-column-folder"),
    ];
    let rows = feeds.iter().map(|FeedStatus { feed, decision, unread, .. }| {
        [
            feed.id.to_string(),
            shortened(&feed.title, 32),
            unread.to_string(),
            next_check(decision.next_check, now),
            schedule::label(&decision.reason),
            feed.folder.to_string(),
        ]
    });
    say(&(output::table([heading].into_iter().chain(rows)) + "\n"))?;
    for FeedStatus { feed, decision, .. } in &feeds {
        if let Some(trouble) = &decision.warning {
            let line = t!("cli-about", name = &feed.title, sentence = trouble.describe());
            say(&output::wrapped(&line, "! "))?;
        }
    }
    if feeds.iter().any(|status| is_stale(&status.feed.polling)) {
        say(&t!("cli-prune-stale"))?;
    }
    if feeds.iter().any(|status| status.decision.next_check_if_away().is_some()) {
        say(&t!("table-while-here"))?;
    }
    let tally = engine.overviews().request_tally().await?;
    say(&t!("cli-tally", made = tally.made, hourly = tally.hourly))
}
