//! Implements `betimes account`, which adds, lists, syncs and removes accounts, and moves feeds to
//! them.

use clap::{Subcommand, ValueEnum};

use super::{
    articles,
    error::{CommandError, Result},
    feeds, json,
    output::{self, say},
};
use crate::{
    clock::now,
    engine::{
        AccountSync, Change, Engine, FeedEdit, FeedStatus, Overview, RemovalMode, SignIn,
        SubscribeOptions, SyncCounts, SyncOutcome,
    },
    i18n::{Describe, accounts, schedule, sharing, t},
    model::{Account, AccountId, AccountKind, FeedId},
};

#[derive(Subcommand)]
pub enum AccountTask {
    /// Sign in and sync. For an account that you have, this changes its password
    Add {
        /// The server's address, as your browser shows it
        url: String,
        /// Your name there. The password or API key is asked for, or read from standard input
        #[arg(long, value_name = "NAME")]
        user: String,
        /// The API to use [default: the one that takes the password]
        #[arg(long, ignore_case = true)]
        kind: Option<AccountKindArgument>,
        /// What to call the account. With the name of one that you have, that one gets the address [default: its host]
        #[arg(long)]
        name: Option<String>,
        /// Merge the feeds that you have both here and there, keeping the marks of both
        #[arg(long)]
        merge: bool,
    },
    /// List the accounts with their next sync and the reason for it
    List {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Sync now
    Sync {
        /// Its id, name or address [default: every account]
        account: Option<String>,
    },
    /// Merge the feeds that you have both here and there, keeping the marks of both
    Merge {
        /// Its id, name or address [default: every account]
        account: Option<String>,
    },
    /// List the stars that a server has lost and that wait for your decision, or decide
    Stars {
        /// Its id, name or address [default: every account]
        account: Option<String>,
        /// Keep them, and send them to the server again
        #[arg(long)]
        keep: bool,
        /// Remove them here too
        #[arg(long, conflicts_with = "keep")]
        remove: bool,
    },
    /// Move feeds to an account, whose server then checks them
    Move {
        /// Its id, name or address
        account: String,
        #[arg(value_name = "FEED", required_unless_present = "all")]
        feeds: Vec<String>,
        /// Every feed that is checked from here and has no login
        #[arg(long, conflicts_with = "feeds")]
        all: bool,
    },
    /// Check an account's feeds from here instead. The server keeps its own copies
    Release {
        #[arg(value_name = "FEED", required = true)]
        feeds: Vec<String>,
    },
    /// Remove an account and its feeds, keeping starred articles. Nothing changes on the server
    Remove {
        /// Its id, name or address
        account: String,
        /// Keep its feeds and their articles, and check them from here
        #[arg(long)]
        keep_feeds: bool,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum AccountKindArgument {
    Greader,
    Miniflux,
}

pub async fn run(engine: &Engine, task: AccountTask) -> Result {
    match task {
        AccountTask::Add { url, user, kind, name, merge } => {
            let kind = kind.map(|kind| match kind {
                AccountKindArgument::Greader => AccountKind::GoogleReader,
                AccountKindArgument::Miniflux => AccountKind::Miniflux,
            });
            add(engine, SignIn { address: url, login: feeds::ask_login(user)?, kind, name }, merge)
                .await
        }
        AccountTask::List { json } => list(&engine.overviews().load().await?, json),
        AccountTask::Sync { account } => sync(engine, &named_or_all(engine, account).await?).await,
        AccountTask::Merge { account } => {
            merge(engine, &named_or_all(engine, account).await?).await
        }
        AccountTask::Stars { account, keep, remove } => {
            stars(engine, &named_or_all(engine, account).await?, keep, remove).await
        }
        AccountTask::Move { account, feeds, all } => {
            let id = engine.accounts().find(&account).await?.id;
            let feeds = if all {
                engine.overviews().load().await?.movable_feeds()
            } else {
                feeds::find(engine, &feeds).await?
            };
            engine.changes().make(Change::edit(&feeds, &[FeedEdit::SyncAccount(Some(id))])).await?;
            let outcome = sync(engine, &[id]).await;
            let overview = engine.overviews().load().await?;
            let is_there = |feed: &&FeedId| {
                overview.feed(**feed).is_some_and(|status| status.feed.account() == Some(id))
            };
            let moved: Vec<FeedId> = feeds.iter().filter(is_there).copied().collect();
            say(&t!("account-moved", count = moved.len()))?;
            say_stars_only_here(engine, moved).await?;
            outcome
        }
        AccountTask::Release { feeds } => {
            feeds::switch(engine, &feeds, FeedEdit::SyncAccount(None)).await
        }
        AccountTask::Remove { account, keep_feeds } => {
            let Account { id, name, .. } = engine.accounts().find(&account).await?;
            let mode =
                if keep_feeds { RemovalMode::KeepFeeds } else { RemovalMode::UnsubscribeFeeds };
            say(&accounts::removal(&name, engine.accounts().remove(id, mode).await?, keep_feeds))
        }
    }
}

async fn named_or_all(engine: &Engine, name: Option<String>) -> Result<Vec<AccountId>> {
    Ok(match name {
        Some(name) => vec![engine.accounts().find(&name).await?.id],
        None => engine
            .overviews()
            .load()
            .await?
            .accounts
            .iter()
            .map(|status| status.account.id)
            .collect(),
    })
}

async fn add(engine: &Engine, sign_in: SignIn, merges: bool) -> Result {
    output::progress(&t!("account-signing-in"));
    let known = engine.overviews().load().await?.accounts;
    let replacing = known
        .iter()
        .map(|status| &status.account)
        .find(|account| Some(&account.name) == sign_in.name.as_ref());
    let account = engine.accounts().sign_in(sign_in, replacing.map(|account| account.id)).await?;
    say(&t!(
        "cli-account-added",
        name = &account.name,
        id = account.id.to_string(),
        kind = account.api.kind().describe()
    ))?;
    let mut first = engine.accounts().sync_now(account.id).await?;
    let has_duplicates = merges && std::mem::take(&mut first.done.duplicates) > 0;
    let has_ended = first.outcome == SyncOutcome::InStep;
    let outcome = report_syncs(engine, &[(account.id, first)]).await;
    // The sync after the merge reports again whatever is not in step.
    if has_duplicates && has_ended { merge(engine, &[account.id]).await } else { outcome }
}

async fn sync(engine: &Engine, ids: &[AccountId]) -> Result {
    if ids.is_empty() {
        return say(&t!("cli-no-accounts"));
    }
    let mut syncs = Vec::new();
    for id in ids {
        syncs.push((*id, engine.accounts().sync_now(*id).await?));
    }
    report_syncs(engine, &syncs).await
}

/// Prints what each sync did. An account that is not in step makes the command fail, but only after
/// the others have been reported.
async fn report_syncs(engine: &Engine, syncs: &[(AccountId, AccountSync)]) -> Result {
    let mut troubles = Vec::new();
    for (id, sync) in syncs {
        let mut lines = lines(sync);
        if !sync.is_all_in_step() {
            troubles.push(lines.remove(0));
        }
        lines.iter().try_for_each(|line| say(line))?;
        if sync.done.reinstalled.is_some() {
            engine.accounts().dismiss_reinstall_notice(*id).await?;
        }
    }
    if troubles.is_empty() { Ok(()) } else { Err(CommandError::Message(troubles.join("\n"))) }
}

/// Returns a sync's outcome as the first line, followed by whatever else there is to say.
pub fn lines(sync: &AccountSync) -> Vec<String> {
    let done = &sync.done;
    let feeds = (done.feeds_added > 0).then(|| t!("cli-sync-feeds", count = done.feeds_added));
    let hidden = accounts::in_hidden_feeds(done.marks_in_hidden_feeds);
    let duplicates = (done.duplicates > 0).then(|| {
        t!(
            "reason-detail",
            sentence = t!("account-duplicates", count = done.duplicates),
            detail = t!("cli-merge-hint")
        )
    });
    let advice = matches!(&sync.outcome, SyncOutcome::Failed(fault) if fault.wants_password())
        .then(|| t!("cli-password-hint"));
    let outcome = [sync.describe()].into_iter().chain(advice).collect::<Vec<_>>().join(" ");
    // The command line asks about lost stars at every sync, since it has no place where the
    // question could stay.
    let sync_warnings =
        accounts::sync_warnings(&SyncCounts { has_new_question: false, ..done.clone() });
    let question = star_question(done.stars_in_question);
    [outcome]
        .into_iter()
        .chain(feeds)
        .chain(duplicates)
        .chain(sync_warnings)
        .chain(hidden)
        .chain(question)
        .collect()
}

fn star_question(count: usize) -> Option<String> {
    (count > 0).then(|| {
        t!(
            "reason-detail",
            sentence = accounts::stars_in_question(count),
            detail = t!("cli-stars-hint")
        )
    })
}

async fn stars(engine: &Engine, ids: &[AccountId], keep: bool, remove: bool) -> Result {
    let mut asking = engine.overviews().load().await?.accounts;
    asking
        .retain(|status| ids.contains(&status.account.id) && !status.stars_in_question.is_empty());
    let ids: Vec<AccountId> = asking.iter().map(|status| status.account.id).collect();
    let articles: Vec<_> = asking.into_iter().flat_map(|status| status.stars_in_question).collect();
    let count = articles.len();
    if count == 0 {
        say(&t!("cli-no-stars-in-question"))
    } else if keep {
        for id in &ids {
            engine.accounts().keep_stars_in_question(*id).await?;
        }
        say(&t!("stars-kept", count = count))?;
        sync(engine, &ids).await
    } else if remove {
        for id in ids {
            engine.changes().make(engine.accounts().give_up_stars_in_question(id).await?).await?;
        }
        say(&t!("stars-removed", count = count))
    } else {
        articles::print_headlines(engine, &engine.articles().headlines(articles).await?).await?;
        say(&star_question(count).unwrap_or_default())
    }
}

async fn say_stars_only_here(engine: &Engine, feeds: Vec<FeedId>) -> Result {
    let count = engine.accounts().stars_only_here(feeds).await?;
    accounts::stars_only_here(count).map_or(Ok(()), |sentence| say(&sentence))
}

async fn merge(engine: &Engine, ids: &[AccountId]) -> Result {
    let overview = engine.overviews().load().await?;
    let of_account = |id: &AccountId| {
        overview
            .duplicates_in(*id)
            .into_iter()
            .map(|feed| (feed, FeedEdit::SyncAccount(Some(*id))))
            .collect::<Vec<_>>()
    };
    let edits: Vec<_> = ids.iter().flat_map(of_account).collect();
    let count = edits.len();
    let merged = edits.iter().map(|(feed, _)| *feed).collect();
    engine.changes().make(Change::Edit(edits)).await?;
    say(&t!("account-merged", count = count))?;
    let outcome = if count > 0 { sync(engine, ids).await } else { Ok(()) };
    say_stars_only_here(engine, merged).await?;
    outcome
}

pub async fn subscribe(
    engine: &Engine,
    account: &str,
    url: &str,
    filing: SubscribeOptions,
) -> Result {
    let id = engine.accounts().find(account).await?.id;
    output::progress(&t!("cli-progress-fetching"));
    let added = engine.accounts().subscribe(id, url, filing).await?;
    let sync = engine.accounts().sync_now(id).await?;
    let count = sync.done.news.get(&added.id).map_or(0, |feed| feed.new);
    say(&t!("cli-added", title = added.title, id = added.id.to_string(), count = count))?;
    let FeedStatus { feed, decision, .. } = engine.overviews().explain(added.id).await?.status;
    sharing::how_to_share(&feed).iter().try_for_each(|sentence| say(sentence))?;
    accounts::sync_warnings(&sync.done).iter().try_for_each(|line| say(line))?;
    say(&schedule::answer(&decision, now()))
}

fn list(overview: &Overview, as_json: bool) -> Result {
    if as_json {
        return output::json(
            &overview.accounts.iter().map(|status| json::account(status, overview)).collect(),
        );
    } else if overview.accounts.is_empty() {
        return say(&t!("cli-no-accounts"));
    }
    let paragraphs = overview.accounts.iter().map(|status| {
        let Account { id, name, url, user, api, state } = &status.account;
        let duplicates = overview.duplicates_in(*id).len();
        let sentences = [
            Some(t!(
                "account-about",
                user = user,
                address = url.as_str(),
                kind = api.kind().describe(),
                count = overview.feeds_synced_by(*id).count()
            )),
            Some(accounts::next_sync(&status.next, now())),
            accounts::unsent(status),
            accounts::stars_only_here(state.stars_only_here),
            star_question(status.stars_in_question.len()),
            state.reinstalled.map(|_| t!("sync-reinstalled")),
            (duplicates > 0).then(|| {
                t!(
                    "reason-detail",
                    sentence = t!("account-duplicates", count = duplicates),
                    detail = t!("cli-merge-hint")
                )
            }),
        ];
        sentences.into_iter().flatten().fold(format!("{id}  {name}"), |text, sentence| {
            text + "\n" + &output::wrapped(&sentence, "   ")
        })
    });
    say(&paragraphs.collect::<Vec<_>>().join("\n\n"))
}
