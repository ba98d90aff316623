//! Rules for arriving articles.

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

impl Rule {
    /// Case and accents do not count.
    pub fn matches(&self, feed: FeedId, title: &str, author: Option<&str>, text: &str) -> bool {
        let wanted = fold(self.contains.trim());
        let holds = |field, value| {
            [RuleField::Any, field].contains(&self.field) && fold(value).contains(&wanted)
        };
        self.feed.is_none_or(|only| only == feed)
            && (holds(RuleField::Title, title)
                || holds(RuleField::Author, author.unwrap_or_default())
                || holds(RuleField::Text, text))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rule_looks_only_at_its_field_and_feed() {
        let matches = |feed, field| {
            let rule = Rule { feed, field, contains: "MAREE".into(), action: RuleAction::Hide };
            rule.matches(FeedId(1), "Les marées", Some("Port"), "Rien")
        };
        assert!(matches(None, RuleField::Any) && matches(Some(FeedId(1)), RuleField::Title));
        assert!(!matches(None, RuleField::Text) && !matches(None, RuleField::Author));
        assert!(!matches(Some(FeedId(2)), RuleField::Any));
    }
}
