//! A source is something that the sidebar can select. This module turns it into a query for its
//! articles.

use serde::{Deserialize, Serialize};

use crate::{
    engine::Overview,
    i18n::{format::local_date, t},
    model::{FeedId, Folder, Query, Search, Tag},
};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    #[default]
    Unread,
    Today,
    Starred,
    Highlights,
    All,
    Recent,
    Hidden,
    Tag(Tag),
    Search(String),
    Folder(Folder),
    /// One feed or several are selected.
    Feeds(Vec<FeedId>),
    Schedule,
    Farms,
}

impl Source {
    pub fn feed(id: FeedId) -> Self {
        Self::Feeds(vec![id])
    }

    /// Returns whether the source is a page, which fills the room of both the list and the article.
    pub fn is_page(&self) -> bool {
        matches!(self, Self::Highlights | Self::Schedule | Self::Farms)
    }

    /// Returns whether a feed's many articles of one day fold here. What the user picked out or
    /// searched for is shown in full.
    pub fn folds(&self) -> bool {
        match self {
            Self::Unread | Self::Today | Self::All | Self::Folder(_) => true,
            Self::Feeds(feeds) => feeds.len() > 1,
            _ => false,
        }
    }

    /// Returns whether the source's menu offers more than marking all as read.
    pub fn has_own_menu(&self) -> bool {
        matches!(self, Self::Tag(_) | Self::Search(_) | Self::Folder(_) | Self::Feeds(_))
    }

    /// Returns whether the user chose this source's articles one by one, in which case each is
    /// listed, read or not.
    fn is_picked_out(&self) -> bool {
        matches!(self, Self::Starred | Self::Recent | Self::Hidden | Self::Tag(_))
    }

    /// Returns the feeds of a folder or a selection, and `None` for any other source.
    pub fn feeds(&self, overview: &Overview) -> Option<Vec<FeedId>> {
        match self {
            Self::Folder(folder) => {
                let inside =
                    overview.feeds.iter().filter(|status| folder.contains(&status.sidebar_path));
                Some(inside.map(|status| status.feed.id).collect())
            }
            Self::Feeds(feeds) => {
                Some(feeds.iter().copied().filter(|id| overview.feed(*id).is_some()).collect())
            }
            _ => None,
        }
    }

    /// Returns false once the search, tag, folder or feeds that the source names have been removed.
    pub fn exists(&self, overview: &Overview) -> bool {
        match self {
            Self::Search(text) => overview.searches.iter().any(|(_, saved)| saved == text),
            Self::Tag(tag) => overview.tags.iter().any(|(known, _)| known == tag),
            _ => self.feeds(overview).is_none_or(|feeds| !feeds.is_empty()),
        }
    }

    pub fn query(&self, overview: &Overview) -> Query {
        let picked_out = self.is_picked_out() || matches!(self, Self::Search(_));
        let feeds = self.feeds(overview);
        let muted =
            overview.feeds.iter().map(|status| &status.feed).filter(|feed| feed.options.muted);
        Query {
            twins_once: !self.is_picked_out() && feeds.as_ref().is_none_or(|feeds| feeds.len() > 1),
            feeds,
            without_feeds: match self {
                Self::Unread | Self::Today => muted.map(|feed| feed.id).collect(),
                _ => Vec::new(),
            },
            recent: *self == Self::Recent,
            tag: if let Self::Tag(tag) = self { Some(tag.clone()) } else { None },
            unread: *self == Self::Unread || (overview.settings.hide_read && !picked_out),
            starred: *self == Self::Starred,
            hidden: *self == Self::Hidden,
            since: (*self == Self::Today).then_some(overview.today),
            search: match self {
                Self::Search(text) => Some(Search::as_typed(text, local_date(overview.today))),
                _ => None,
            },
            oldest_first: overview.settings.oldest_first,
            ..Query::default()
        }
    }

    pub fn name(&self, overview: &Overview) -> String {
        match self {
            Self::Unread => t!("source-unread"),
            Self::Today => t!("source-today"),
            Self::Starred => t!("source-starred"),
            Self::Highlights => t!("source-highlights"),
            Self::All => t!("source-all"),
            Self::Hidden => t!("source-hidden"),
            Self::Recent => t!("source-recent"),
            Self::Tag(tag) => tag.to_string(),
            Self::Search(text) => text.clone(),
            Self::Folder(folder) => folder.names().last().cloned().unwrap_or_default(),
            Self::Feeds(feeds) => match feeds[..] {
                [only] => overview.title(only).to_owned(),
                _ => t!("source-feeds", count = feeds.len()),
            },
            Self::Schedule => t!("source-schedule"),
            Self::Farms => t!("source-farms"),
        }
    }
}
