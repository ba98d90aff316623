//! Stores the user's rules, and tries them on stored articles.

use super::Articles;
use crate::{
    engine::error::{Error, Result},
    model::{
        ArticleId, Headline, Query, Rule, RuleAction, RuleField, RuleId, RuleInput, RuleSet, fold,
    },
    parse::shown_text,
};

/// The stored articles that a rule matches.
#[derive(Debug, Clone)]
pub struct RuleMatches {
    /// The matching articles, newest first.
    pub matches: Vec<Headline>,
    pub tried: usize,
}

impl RuleMatches {
    pub fn ids(&self) -> Vec<ArticleId> {
        self.matches.iter().map(|headline| headline.id).collect()
    }
}

fn refuse_if_empty(rule: &Rule) -> Result<()> {
    if fold(&rule.contains).trim().is_empty() { Err(Error::EmptyRule) } else { Ok(()) }
}

impl Articles {
    pub async fn rules(&self) -> Result<Vec<(RuleId, Rule)>> {
        self.runtime.read(|db| Ok(db.rules()?)).await
    }

    pub async fn rule(&self, id: RuleId) -> Result<Rule> {
        let found = self.rules().await?.into_iter().find(|(known, _)| *known == id);
        found.map(|(_, rule)| rule).ok_or(Error::NoSuchRule(id))
    }

    pub async fn add_rule(&self, rule: Rule) -> Result<RuleId> {
        refuse_if_empty(&rule)?;
        self.runtime.write(move |db| Ok(db.add_rule(&rule)?)).await
    }

    pub async fn replace_rule(&self, id: RuleId, rule: Rule) -> Result<()> {
        refuse_if_empty(&rule)?;
        self.runtime
            .write(
                move |db| {
                    if db.replace_rule(id, &rule)? { Ok(()) } else { Err(Error::NoSuchRule(id)) }
                },
            )
            .await
    }

    pub async fn remove_rule(&self, id: RuleId) -> Result<()> {
        self.runtime
            .write(move |db| if db.remove_rule(id)? { Ok(()) } else { Err(Error::NoSuchRule(id)) })
            .await
    }

    /// Tries the rule on the `newest` articles, or with `None` on all of them.
    pub async fn try_rule(&self, rule: Rule, newest: Option<usize>) -> Result<RuleMatches> {
        refuse_if_empty(&rule)?;
        self.runtime
            .read(move |db| {
                let query = Query { feeds: rule.feed.map(|feed| vec![feed]), ..Query::default() };
                let needs_text = matches!(rule.field, RuleField::Any | RuleField::Text);
                // A hiding rule passes over what the user has starred, tagged or highlighted.
                let hides = rule.action == RuleAction::Hide;
                let ids = db.article_ids(&query, newest)?;
                let rules = RuleSet::new([rule]);
                let mut matches = Vec::new();
                for article in ids.iter().filter_map(|id| db.article(*id).transpose()) {
                    let article = article?;
                    if hides && db.is_kept(article.headline.id)? {
                        continue;
                    }
                    let text =
                        if needs_text { shown_text(&article.body.html) } else { String::new() };
                    if !rules.matching(RuleInput::stored(&article, &text)).is_empty() {
                        matches.push(article.headline);
                    }
                }
                Ok(RuleMatches { matches, tried: ids.len() })
            })
            .await
    }
}
