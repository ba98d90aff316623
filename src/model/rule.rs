//! Describes the user's rules for arriving articles, and matches articles against them.

use std::cell::OnceCell;

use memchr::memmem;
use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};
use url::Url;

use super::{
    Article, FeedId, Tag, fold,
    words::{is_in_word, is_unspaced},
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Rule {
    /// With `None`, the rule applies to every feed.
    pub feed: Option<FeedId>,
    pub field: RuleField,
    pub contains: String,
    /// With this set, the text does not match inside a longer word.
    #[serde(default)]
    pub whole_word: bool,
    pub action: RuleAction,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RuleField {
    /// The rule looks in the title, the author and the text.
    Any,
    Title,
    Author,
    Text,
    Link,
    Category,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RuleAction {
    Read,
    Star,
    Hide,
    Tag(Tag),
}

impl RuleAction {
    pub fn code(&self) -> &'static str {
        match self {
            Self::Read => "read",
            Self::Star => "star",
            Self::Hide => "hide",
            Self::Tag(_) => "tag",
        }
    }

    pub fn tag(&self) -> Option<&Tag> {
        if let Self::Tag(tag) = self { Some(tag) } else { None }
    }
}

/// The parts of an article that rules can see.
#[derive(Clone, Copy)]
pub struct RuleInput<'a> {
    pub feed: FeedId,
    pub title: &'a str,
    pub author: Option<&'a str>,
    pub text: &'a str,
    pub link: Option<&'a Url>,
    pub categories: &'a [String],
}

impl<'a> RuleInput<'a> {
    pub fn stored(article: &'a Article, text: &'a str) -> Self {
        Self {
            feed: article.headline.feed_id,
            title: &article.headline.title,
            author: article.author.as_deref(),
            text,
            link: article.url.as_ref(),
            categories: &article.body.details.categories,
        }
    }

    fn folded(self, field: RuleField) -> String {
        let link = self.link.map_or("", Url::as_str);
        match field {
            RuleField::Any => {
                fold(&[self.title, self.author.unwrap_or_default(), self.text].join("\0"))
            }
            RuleField::Title => fold(self.title),
            RuleField::Author => fold(self.author.unwrap_or_default()),
            RuleField::Text => fold(self.text),
            // The link is matched both as a browser copies it and as a browser shows it.
            RuleField::Link => {
                fold(&format!("{link}\0{}", percent_decode_str(link).decode_utf8_lossy()))
            }
            RuleField::Category => fold(&self.categories.join("\0")),
        }
    }
}

/// Rules that are prepared to be tried on many articles. Case and accents do not count.
pub struct RuleSet(Vec<(Rule, String)>);

impl RuleSet {
    pub fn new(rules: impl IntoIterator<Item = Rule>) -> Self {
        let with_needle = |rule: Rule| {
            let needle = fold(rule.contains.trim());
            (rule, needle)
        };
        Self(rules.into_iter().map(with_needle).collect())
    }

    /// Returns the rules that match the article. Each field is folded at most once, however many
    /// rules there are.
    pub fn matching(&self, article: RuleInput<'_>) -> Vec<&Rule> {
        let folded: [OnceCell<String>; RuleField::Category as usize + 1] = Default::default();
        let matches = |(rule, needle): &&(Rule, String)| {
            let value = || folded[rule.field as usize].get_or_init(|| article.folded(rule.field));
            rule.feed.is_none_or(|only| only == article.feed)
                && memmem::find_iter(value().as_bytes(), needle.as_bytes()).any(|start| {
                    !rule.whole_word
                        || [start, start + needle.len()]
                            .iter()
                            .all(|at| is_word_boundary(value(), *at))
                })
        };
        self.0.iter().filter(matches).map(|(rule, _)| rule).collect()
    }
}

/// Says whether no word runs across this byte offset. In scripts without spaces, a word may end
/// anywhere.
fn is_word_boundary(text: &str, at: usize) -> bool {
    let joins = |letter: char| is_in_word(letter) && !is_unspaced(letter);
    !(text[..at].ends_with(joins) && text[at..].starts_with(joins))
}

#[cfg(test)]
mod tests {
    use super::{RuleField::*, *};

    #[test]
    fn a_rule_looks_only_at_its_field_and_feed() {
        let link = Url::parse("https://port.example/publicité/1").unwrap();
        let article = RuleInput {
            feed: FeedId(1),
            title: "Les marées",
            author: Some("Capitaine"),
            text: "Rien",
            link: Some(&link),
            categories: &["Sport".into(), "Voile".into()],
        };
        let fields_with = |feed, text: &str| {
            let rule = |field| Rule {
                feed,
                field,
                contains: text.into(),
                whole_word: false,
                action: RuleAction::Hide,
            };
            let rules = RuleSet::new([Any, Title, Author, Text, Link, Category].map(rule));
            rules.matching(article).iter().map(|rule| rule.field).collect::<Vec<_>>()
        };
        assert_eq!(fields_with(Some(FeedId(1)), "MAREE"), [Any, Title]);
        assert_eq!(fields_with(None, "/publicite/"), [Link]);
        assert_eq!(fields_with(None, "publicit%C3%A9"), [Link]);
        assert_eq!(fields_with(None, "voile"), [Category]);
        assert_eq!(fields_with(None, "sport voile"), []);
        assert_eq!(fields_with(Some(FeedId(2)), "maree"), []);
    }

    #[test]
    fn a_whole_word_does_not_match_inside_another() {
        let matches = |text: &str, title| {
            let rule = Rule {
                feed: None,
                field: Title,
                contains: text.into(),
                whole_word: true,
                action: RuleAction::Hide,
            };
            let article = RuleInput {
                feed: FeedId(1),
                title,
                author: None,
                text: "",
                link: None,
                categories: &[],
            };
            !RuleSet::new([rule]).matching(article).is_empty()
        };
        for title in ["AI", "Rain and AI", "(AI’s year)", "AI-made", "生成AIの年", "AI가"] {
            assert!(matches("AI", title), "{title}");
        }
        for title in ["Rain", "What she said", "Aim", "Thaï", "AI2"] {
            assert!(!matches("AI", title), "{title}");
        }
        assert!(matches("C++", "C++26 is out") && !matches("C++", "ObjC++"));
        assert!(matches("東京", "東京都の天気"));
        assert!(!matches("кот", "Который час"));
    }
}
