//! Rules for arriving articles.

use std::cell::LazyCell;

use memchr::memmem;
use serde::{Deserialize, Serialize};

use super::{FeedId, fold};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Rule {
    /// `None` is every feed.
    pub feed: Option<FeedId>,
    pub field: RuleField,
    pub contains: String,
    pub action: RuleAction,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RuleField {
    Any,
    Title,
    Author,
    Text,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RuleAction {
    Read,
    Star,
    Hide,
}

/// Rules, ready to be tried on many articles. Case and accents do not count.
pub struct RuleSet(Vec<Rule>);

impl RuleSet {
    pub fn new(rules: impl IntoIterator<Item = Rule>) -> Self {
        let folded = |rule: Rule| Rule { contains: fold(rule.contains.trim()), ..rule };
        Self(rules.into_iter().map(folded).collect())
    }

    /// What the matching rules do. Each field is folded once at most, however many rules there are.
    pub fn actions(
        &self,
        feed: FeedId,
        title: &str,
        author: Option<&str>,
        text: &str,
    ) -> Vec<RuleAction> {
        let fields = [
            (RuleField::Title, title),
            (RuleField::Author, author.unwrap_or_default()),
            (RuleField::Text, text),
        ];
        let fields = fields.map(|(field, value)| (field, LazyCell::new(move || fold(value))));
        let matches = |rule: &&Rule| {
            rule.feed.is_none_or(|only| only == feed)
                && fields.iter().any(|(field, value)| {
                    [RuleField::Any, *field].contains(&rule.field)
                        && memmem::find(value.as_bytes(), rule.contains.as_bytes()).is_some()
                })
        };
        self.0.iter().filter(matches).map(|rule| rule.action).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rule_looks_only_at_its_field_and_feed() {
        let matches = |feed, field| {
            let rule = Rule { feed, field, contains: "MAREE".into(), action: RuleAction::Hide };
            RuleSet::new([rule]).actions(FeedId(1), "Les marées", Some("Port"), "Rien")
                == [RuleAction::Hide]
        };
        assert!(matches(None, RuleField::Any) && matches(Some(FeedId(1)), RuleField::Title));
        assert!(!matches(None, RuleField::Text) && !matches(None, RuleField::Author));
        assert!(!matches(Some(FeedId(2)), RuleField::Any));
    }
}
