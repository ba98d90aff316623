//! Implements `betimes rule`, which manages the rules for arriving articles.

use clap::{Args, Subcommand, ValueEnum};

use super::{
    articles,
    error::{CommandError, Result},
    feeds, json,
    output::{self, say, shortened},
    tags,
};
use crate::{
    engine::{Change, Engine},
    i18n::t,
    model::{Rule, RuleAction, RuleField, RuleId},
};

#[derive(Subcommand)]
pub enum RuleTask {
    /// Add a rule for articles that arrive from now on
    Add {
        /// What to look for, whatever its case and accents
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
        contains: String,
        /// Not inside a longer word
        #[arg(long)]
        whole_word: bool,
        /// What to do with an article that has it
        #[arg(long, ignore_case = true, required_unless_present = "tag")]
        action: Option<ActionArgument>,
        /// The tag to give it
        #[arg(long, value_name = "NAME", required_if_eq("action", "tag"))]
        tag: Option<String>,
        /// Where to look
        #[arg(long, ignore_case = true, default_value = "any")]
        field: FieldArgument,
        /// Only in this feed
        #[arg(long)]
        feed: Option<String>,
    },
    /// Change a rule
    Edit {
        id: i64,
        #[command(flatten)]
        changes: RuleChanges,
    },
    /// Apply a rule to the articles that are already stored
    Apply {
        id: i64,
        /// List its matches, and change nothing
        #[arg(long)]
        dry_run: bool,
    },
    /// List the rules
    List {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Remove a rule
    Remove { id: i64 },
}

#[derive(Args)]
#[group(required = true)]
pub struct RuleChanges {
    /// What to look for
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub contains: Option<String>,
    /// Not inside a longer word
    #[arg(long)]
    pub whole_word: bool,
    /// Inside longer words too
    #[arg(long, conflicts_with = "whole_word")]
    pub no_whole_word: bool,
    /// What to do with an article that has it
    #[arg(long, ignore_case = true)]
    pub action: Option<ActionArgument>,
    /// The tag to give it
    #[arg(long, value_name = "NAME")]
    pub tag: Option<String>,
    /// Where to look
    #[arg(long, ignore_case = true)]
    pub field: Option<FieldArgument>,
    /// Only in this feed
    #[arg(long)]
    pub feed: Option<String>,
    /// In every feed
    #[arg(long, conflicts_with = "feed")]
    pub all_feeds: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ActionArgument {
    Read,
    Star,
    Hide,
    Tag,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum FieldArgument {
    Any,
    Title,
    Author,
    Text,
    Link,
    Category,
}

pub async fn run(engine: &Engine, task: RuleTask) -> Result {
    match task {
        RuleTask::Add { contains, whole_word, action, tag, field, feed } => {
            let feed = feeds::find(engine, feed.as_slice()).await?.pop();
            let action = chosen(action, tag.as_deref(), &RuleAction::Read)?;
            let rule = Rule { feed, field: field.into(), contains, whole_word, action };
            say(&t!("cli-rule-added", id = engine.articles().add_rule(rule).await?.to_string()))
        }
        RuleTask::Edit { id, changes } => edit(engine, RuleId(id), changes).await,
        RuleTask::Apply { id, dry_run } => apply(engine, RuleId(id), dry_run).await,
        RuleTask::List { json: true } => {
            output::json(&engine.articles().rules().await?.iter().map(json::rule).collect())
        }
        RuleTask::List { json: false } => list(engine).await,
        RuleTask::Remove { id } => {
            engine.articles().remove_rule(RuleId(id)).await?;
            say(&t!("cli-rule-removed", id = id.to_string()))
        }
    }
}

/// Returns the action that the options name. A tag alone implies tagging, and with neither option
/// the action stays `before`.
fn chosen(
    action: Option<ActionArgument>,
    tag: Option<&str>,
    before: &RuleAction,
) -> Result<RuleAction> {
    match (action, tag) {
        (None | Some(ActionArgument::Tag), Some(name)) => tags::named(name).map(RuleAction::Tag),
        (Some(ActionArgument::Read), None) => Ok(RuleAction::Read),
        (Some(ActionArgument::Star), None) => Ok(RuleAction::Star),
        (Some(ActionArgument::Hide), None) => Ok(RuleAction::Hide),
        (None, None) => Ok(before.clone()),
        (Some(ActionArgument::Tag), None) if before.tag().is_some() => Ok(before.clone()),
        (Some(_), _) => Err(CommandError::Message(t!("cli-rule-tag-mismatch"))),
    }
}

async fn edit(engine: &Engine, id: RuleId, changes: RuleChanges) -> Result {
    let RuleChanges { contains, whole_word, no_whole_word, action, tag, field, feed, all_feeds } =
        changes;
    let before = engine.articles().rule(id).await?;
    let named_feed = feeds::find(engine, feed.as_slice()).await?.pop();
    let rule = Rule {
        feed: if all_feeds { named_feed } else { named_feed.or(before.feed) },
        field: field.map_or(before.field, Into::into),
        action: chosen(action, tag.as_deref(), &before.action)?,
        contains: contains.unwrap_or(before.contains),
        whole_word: whole_word || (before.whole_word && !no_whole_word),
    };
    engine.articles().replace_rule(id, rule).await?;
    say(&t!("cli-rule-changed", id = id.to_string()))
}

async fn apply(engine: &Engine, id: RuleId, dry_run: bool) -> Result {
    let rule = engine.articles().rule(id).await?;
    let trial = engine.articles().try_rule(rule.clone(), None).await?;
    if dry_run {
        return articles::print_headlines(engine, &trial.matches).await;
    }
    engine.changes().make(Change::ApplyRule(trial.ids(), rule)).await?;
    say(&t!("rules-applied", count = trial.matches.len()))
}

async fn list(engine: &Engine) -> Result {
    let rules = engine.articles().rules().await?;
    let overview = engine.overviews().load().await?;
    if rules.is_empty() {
        return say(&t!("cli-no-rules"));
    }
    let heading = [
        t!("cli-column-id"),
        t!("cli-column-action"),
        t!("cli-column-field"),
        t!("cli-column-feed"),
        t!("cli-column-contains"),
    ];
    let rows = rules.into_iter().map(|(id, rule)| {
        let feed = rule.feed.map(|feed| shortened(overview.title(feed), 32));
        [
            id.to_string(),
            // These two columns are not translated, since they are the words that `rule add` takes.
            rule.action.tag().map_or_else(|| rule.action.code().into(), |tag| format!("tag {tag}")),
            format!("{:?}", rule.field).to_lowercase(),
            feed.unwrap_or_else(|| t!("cli-every-feed")),
            if rule.whole_word {
                t!("cli-rule-whole-word", text = rule.contains)
            } else {
                rule.contains
            },
        ]
    });
    say(&output::table([heading].into_iter().chain(rows)))
}

impl From<FieldArgument> for RuleField {
    fn from(field: FieldArgument) -> Self {
        match field {
            FieldArgument::Any => Self::Any,
            FieldArgument::Title => Self::Title,
            FieldArgument::Author => Self::Author,
            FieldArgument::Text => Self::Text,
            FieldArgument::Link => Self::Link,
            FieldArgument::Category => Self::Category,
        }
    }
}
