//! Implements `betimes tag`, which manages the tags on articles.

use clap::Subcommand;
use serde_json::json;

use super::{
    error::{CommandError, Result},
    output::{self, say},
};
use crate::{
    engine::{Change, ChangeStep, Engine},
    i18n::t,
    model::{ArticleId, Tag},
};

#[derive(Subcommand)]
pub enum TagTask {
    /// Give articles a tag
    Add {
        name: String,
        #[arg(value_name = "ID", required = true)]
        ids: Vec<i64>,
    },
    /// Take a tag off articles
    Remove {
        name: String,
        #[arg(value_name = "ID", required_unless_present = "all")]
        ids: Vec<i64>,
        /// Take it off every article
        #[arg(long, conflicts_with = "ids")]
        all: bool,
    },
    /// Rename a tag, or merge it into another
    Rename { name: String, new_name: String },
    /// List the tags, with how many articles each has
    List {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
}

pub fn named(name: &str) -> Result<Tag> {
    Tag::new(name).ok_or_else(|| CommandError::Message(t!("tag-bad-name", most = Tag::LONGEST)))
}

pub async fn run(engine: &Engine, task: TagTask) -> Result {
    let articles = |ids: Vec<i64>| ids.into_iter().map(ArticleId).collect();
    let make = async |change| {
        let done = engine.changes().submit(ChangeStep::Do(change), None).await?;
        Result::Ok(done.map_or(0, |summary| summary.count))
    };
    match task {
        TagTask::Add { name, ids } => {
            let count =
                make(Change::Tag { ids: articles(ids), tag: named(&name)?, on: true }).await?;
            super::articles::keep_cached_pictures(engine).await;
            say(&t!("cli-tagged", count = count))
        }
        TagTask::Remove { name, ids, all } => {
            let change = if all {
                Change::Retag { from: named(&name)?, to: None }
            } else {
                Change::Tag { ids: articles(ids), tag: named(&name)?, on: false }
            };
            say(&t!("cli-untagged", count = make(change).await?))
        }
        TagTask::Rename { name, new_name } => {
            let to = named(&new_name)?;
            make(Change::Retag { from: named(&name)?, to: Some(to.clone()) }).await?;
            say(&t!("tag-renamed", name = to.name()))
        }
        TagTask::List { json } => list(engine, json).await,
    }
}

async fn list(engine: &Engine, as_json: bool) -> Result {
    let tags = engine.articles().tags().await?;
    if as_json {
        return output::json(
            &tags.iter().map(|(tag, count)| json!({ "name": tag, "count": count })).collect(),
        );
    } else if tags.is_empty() {
        return say(&t!("cli-no-tags"));
    }
    let rows = tags.iter().map(|(tag, count)| [tag.to_string(), count.to_string()]);
    say(&output::table([[t!("cli-column-tag"), t!("cli-column-articles")]].into_iter().chain(rows)))
}
