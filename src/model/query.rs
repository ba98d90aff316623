//! Describes which articles a list shows, and the marks that an article can be given.

use std::ops::Range;

use super::{ArticleId, FeedId, Headline, Search, Tag, Time};

#[derive(Debug, Clone, Default, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "independent filters")]
pub struct Query {
    /// With `None`, the list covers every feed.
    pub feeds: Option<Vec<FeedId>>,
    pub without_feeds: Vec<FeedId>,
    pub unread: bool,
    /// These articles stay in a list of unread ones after they have been read.
    pub also_read: Vec<ArticleId>,
    pub starred: bool,
    /// The list has only the articles that rules hid, which every other query leaves out.
    pub hidden: bool,
    pub tag: Option<Tag>,
    /// The list has only the articles that were opened lately, with the last one first.
    pub recent: bool,
    /// The list shows only that twin of a story which arrived first.
    pub twins_once: bool,
    pub since: Option<Time>,
    pub search: Option<Search>,
    pub oldest_first: bool,
    /// The list starts just past this position, in the query's order.
    pub after: Option<ListPosition>,
    /// The list leaves out what arrived after this article, which the user has not been shown yet.
    pub known_up_to: Option<ArticleId>,
}

impl Query {
    pub fn has_words(&self) -> bool {
        self.search.as_ref().is_some_and(Search::has_words)
    }
}

/// The part of a list that lies under one heading.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ListPart {
    Feed(FeedId),
    Dates(Range<Time>),
}

impl ListPart {
    pub fn contains(&self, headline: &Headline) -> bool {
        match self {
            Self::Feed(feed) => headline.feed_id == *feed,
            Self::Dates(dates) => dates.contains(&headline.date),
        }
    }
}

/// An article's position in the order of every list.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ListPosition {
    pub date: Time,
    pub id: ArticleId,
}

impl Headline {
    pub fn position(&self) -> ListPosition {
        ListPosition { date: self.date, id: self.id }
    }

    pub fn apply(&mut self, mark: Mark) {
        match mark {
            Mark::Read(on) => self.read = on,
            Mark::Starred(on) => self.starred = on,
            Mark::Hidden(on) => self.hidden = on,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Read(bool),
    Starred(bool),
    Hidden(bool),
}

impl Mark {
    #[must_use]
    pub fn opposite(self) -> Self {
        match self {
            Self::Read(on) => Self::Read(!on),
            Self::Starred(on) => Self::Starred(!on),
            Self::Hidden(on) => Self::Hidden(!on),
        }
    }
}
