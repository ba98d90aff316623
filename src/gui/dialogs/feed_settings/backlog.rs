//! Warns of the unread articles that a new expiry would soon turn read.

use iced::{Element, Task};

use crate::{
    engine::{Engine, Result},
    gui::{
        screen::Context,
        widgets::{self, NoticeKind},
    },
    i18n::t,
    model::FeedId,
};

/// This holds how many unread articles there are of each age in days.
#[derive(Debug, Clone, Default)]
pub struct Backlog(Vec<(i64, u32)>);

impl Backlog {
    pub fn count(feeds: Vec<FeedId>, context: Context<'_>) -> Task<Result<Self>> {
        let count = async |engine: Engine| engine.articles().unread_by_age(feeds).await;
        context.run(count, |ages| ages.map(Self))
    }

    /// Returns how many articles are too old for this expiry, where zero days stand for never.
    pub fn overdue(&self, days: u32) -> u32 {
        let overdue = self.0.iter().filter(|(age, _)| days > 0 && *age >= i64::from(days));
        overdue.map(|(_, count)| count).sum()
    }

    pub fn warning<'a, M: 'a>(&self, days: u32) -> Option<Element<'a, M>> {
        let count = self.overdue(days);
        (count > 0).then(|| {
            let sentence = t!("feed-settings-expire-soon", count = count);
            widgets::notice(NoticeKind::Warning, widgets::body(sentence))
        })
    }
}
