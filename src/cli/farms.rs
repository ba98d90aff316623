//! Implements `betimes farm`, which follows and browses farms.

use clap::Subcommand;

use super::{
    error::Result,
    feeds, import, json,
    output::{self, say, shortened},
};
use crate::{
    clock::now,
    engine::{Engine, Error, FarmStatus, FarmSync, FarmSyncResult, FollowMode},
    exchange::DuplicateVerdict,
    i18n::{Describe, farm_reason, format, t},
};

#[derive(Subcommand)]
pub enum FarmTask {
    /// Follow a farm: subscribe to its feeds, now and as they appear
    Add {
        /// Its ?export address, its home page, or a hosted XSAF file
        url: String,
        /// Let its feeds wait for you to pick them
        #[arg(long)]
        review: bool,
    },
    /// List a farm's feeds, and which of them you have
    Browse {
        /// An address, or a followed farm's id or name
        farm: String,
    },
    /// List the followed farms with their next check and the reason for it
    List {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Ask every farm that has not been asked for 2 hours
    Sync,
    /// Stop following a farm, keeping its feeds
    Remove {
        /// Its id, name or address
        farm: String,
    },
    /// Bring in a feed's history from a followed farm that allows it
    Archive { feed: String },
}

pub async fn run(engine: &Engine, task: FarmTask) -> Result {
    match task {
        FarmTask::Add { url, review } => add(engine, &url, review).await,
        FarmTask::Browse { farm } => browse(engine, &farm).await,
        FarmTask::List { json } => list(engine, json).await,
        FarmTask::Sync => match engine.farms().sync_all().await?.as_slice() {
            [] => say(&t!("cli-no-farms")),
            syncs => syncs.iter().try_for_each(|sync| say(&sync_line(sync))),
        },
        FarmTask::Remove { farm } => {
            let farm = engine.farms().find(&farm).await?;
            engine.farms().unfollow(farm.id).await?;
            say(&t!("cli-farm-removed", name = farm.name))
        }
        FarmTask::Archive { feed } => archive(engine, &feed).await,
    }
}

pub fn sync_line(FarmSync { name, result }: &FarmSync) -> String {
    let sentence = match result {
        FarmSyncResult::Synced { added } => t!("cli-farm-new-feeds", count = *added),
        FarmSyncResult::Failed(failure) => failure.describe(),
        FarmSyncResult::TooSoon { until } => {
            t!("cli-farm-too-soon", moment = format::moment(*until, now()))
        }
    };
    t!("cli-about", name = name, sentence = sentence)
}

async fn add(engine: &Engine, address: &str, review: bool) -> Result {
    output::progress(&t!("cli-progress-fetching"));
    let preview = engine.farms().browse(address).await?;
    let mode = if review { FollowMode::WithReview } else { FollowMode::SubscribeAll };
    let sync = engine.farms().follow(preview.farm.ok_or(Error::NoSuchFarm)?, mode).await?;
    import::rejections(&preview).try_for_each(|line| say(&line))?;
    say(&t!("cli-farm-added", name = &sync.name, count = preview.list.feeds.len()))?;
    say(&if review { t!("cli-farm-review", name = sync.name) } else { sync_line(&sync) })
}

async fn browse(engine: &Engine, farm: &str) -> Result {
    output::progress(&t!("cli-progress-fetching"));
    let preview = match engine.farms().find(farm).await {
        Ok(followed) => engine.farms().stored_list(followed.id).await?,
        Err(Error::NoSuchFarm) => engine.farms().browse(farm).await?,
        Err(error) => return Err(error.into()),
    };
    if preview.list.feeds.is_empty() {
        return say(&t!("failure-farm-empty"));
    }
    let heading = [t!("cli-column-feed"), t!("cli-column-status"), t!("cli-column-address")];
    let rows = preview.list.feeds.iter().zip(&preview.verdicts).filter_map(|(feed, verdict)| {
        let status = match verdict {
            DuplicateVerdict::New => t!("cli-entry-new"),
            DuplicateVerdict::Subscribed => t!("cli-entry-subscribed"),
            DuplicateVerdict::ProbablyDuplicate { .. } => t!("cli-entry-same-site"),
            DuplicateVerdict::Repeated => return None,
        };
        Some([
            shortened(feed.title.as_deref().unwrap_or_default(), 32),
            status,
            feed.url.to_string(),
        ])
    });
    say(&output::table([heading].into_iter().chain(rows)))
}

async fn list(engine: &Engine, as_json: bool) -> Result {
    let farms = engine.overviews().load().await?.farms;
    if as_json {
        return output::json(&farms.iter().map(json::farm).collect());
    } else if farms.is_empty() {
        return say(&t!("cli-no-farms"));
    }
    let heading = [
        t!("cli-column-id"),
        t!("cli-column-farm"),
        t!("cli-column-feeds"),
        t!("cli-column-waiting"),
        t!("cli-column-next-check"),
        t!("cli-column-why"),
    ];
    let rows = farms.iter().map(|status @ FarmStatus { farm, decision, undecided }| {
        [
            farm.id.to_string(),
            farm.name.clone(),
            farm.listed.to_string(),
            undecided.to_string(),
            feeds::next_check(decision.next_check, now()),
            farm_reason(status),
        ]
    });
    say(&output::table([heading].into_iter().chain(rows)))
}

async fn archive(engine: &Engine, name: &str) -> Result {
    let feed = engine.subscriptions().find(name).await?;
    let show_progress = |received, expected: Option<u64>| {
        let size = format::size(received);
        output::progress(&if let Some(total) = expected.map(format::size) {
            t!("cli-progress-received-of", size = size, total = total)
        } else {
            t!("cli-progress-received", size = size)
        });
    };
    let count = engine.farms().fetch_archive(feed.id, show_progress).await?;
    say(&t!("cli-farm-archived", title = feed.title, count = count))
}
