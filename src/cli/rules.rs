//! Rules for arriving articles.

use super::{
    arguments::{Action, Field, RuleTask},
    feeds, json,
    output::{self, say, shortened},
    stop::Result,
};
use crate::{
    engine::Engine,
    i18n::t,
    model::{Rule, RuleAction, RuleField, RuleId},
};

pub async fn run(engine: &Engine, task: RuleTask) -> Result {
    match task {
        RuleTask::Add { contains, action, field, feed } => {
            let feed = feeds::find(engine, feed.as_slice()).await?.pop();
            let rule = Rule { feed, field: field.into(), contains, action: action.into() };
            say(&t!("cli-rule-added", id = engine.articles().add_rule(rule).await?.to_string()))
        }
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

async fn list(engine: &Engine) -> Result {
    let (rules, overview) = (engine.articles().rules().await?, engine.overviews().load().await?);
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
            // The words that `rule add` takes, in every language.
            format!("{:?}", rule.action).to_lowercase(),
            format!("{:?}", rule.field).to_lowercase(),
            feed.unwrap_or_else(|| t!("cli-every-feed")),
            rule.contains,
        ]
    });
    say(&output::table([heading].into_iter().chain(rows)))
}

impl From<Action> for RuleAction {
    fn from(action: Action) -> Self {
        match action {
            Action::Read => Self::Read,
            Action::Star => Self::Star,
            Action::Hide => Self::Hide,
        }
    }
}

impl From<Field> for RuleField {
    fn from(field: Field) -> Self {
        match field {
            Field::Any => Self::Any,
            Field::Title => Self::Title,
            Field::Author => Self::Author,
            Field::Text => Self::Text,
        }
    }
}
