//! This module works out which articles, feeds, folder or tag a command acts on.

use super::Panes;
use crate::{
    engine::{FeedEdit, Overview},
    gui::{layout::Pane, source::Source},
    model::{FeedId, Folder, Headline, Query, Tag},
};

impl Panes {
    /// Returns whether articles are picked. Commands then act on those and not on the open one.
    pub fn is_picking(&self) -> bool {
        self.list.picked_count() > 0
    }

    /// Returns the open article's headline, or `None` while articles are picked.
    pub fn open_headline(&self) -> Option<&Headline> {
        if self.is_picking() {
            return None;
        }
        self.list.opened_headline().filter(|headline| self.reader.wanted() == Some(headline.id))
    }

    /// Returns the open article's feed, unless the user has unsubscribed from it.
    pub fn open_feed(&self, overview: &Overview) -> Option<FeedId> {
        Some(overview.feed(self.open_headline()?.feed_id)?.feed.id)
    }

    pub fn selected_articles(&self) -> Vec<&Headline> {
        if self.is_picking() { self.list.picked() } else { Vec::from_iter(self.open_headline()) }
    }

    /// Returns the query for the articles of this list that are older than the open one.
    pub fn older_articles(&self) -> Option<Query> {
        let after = Some(self.open_headline()?.position());
        Some(Query { oldest_first: false, after, ..self.list.query()? })
    }

    /// Returns the feeds that feed commands act on: the sidebar's selection or, while the user is
    /// reading, the article's feed.
    pub fn selected_feeds(&self, overview: &Overview) -> Vec<FeedId> {
        let of_article = self.open_feed(overview).map(|feed| vec![feed]);
        let of_sidebar = self.list.source().feeds(overview);
        let feeds = if self.focus == Pane::Sidebar {
            of_sidebar.or(of_article)
        } else {
            of_article.or(of_sidebar)
        };
        feeds.unwrap_or_default()
    }

    /// Returns whether commands act on the sidebar's selection and not on the article's feed.
    pub fn targets_sidebar(&self) -> bool {
        self.focus == Pane::Sidebar || self.open_headline().is_none()
    }

    pub fn selected_tag(&self) -> Option<&Tag> {
        if let Source::Tag(tag) = self.list.source() { Some(tag) } else { None }
    }

    pub fn selected_folder(&self) -> Option<&Folder> {
        match self.list.source() {
            Source::Folder(folder) if self.targets_sidebar() => Some(folder),
            _ => None,
        }
    }

    /// Says whether any selected feed is shared, if `private`, or else left out.
    pub fn can_set_private(&self, private: bool, overview: &Overview) -> bool {
        let selected = self.selected_feeds(overview);
        let mut feeds = selected.iter().filter_map(|id| overview.feed(*id));
        feeds.any(|status| !status.feed.is_page() && status.feed.is_shareable() == private)
    }

    /// Returns the edits that would make the selected feeds private, or allow sharing them. A feed
    /// that seems to be private is not among them, because only the review shows what that risks.
    pub fn privacy_edits(&self, private: bool, overview: &Overview) -> Vec<(FeedId, FeedEdit)> {
        let selected = self.selected_feeds(overview);
        let feeds = selected.iter().filter_map(|id| overview.feed(*id));
        feeds
            .map(|status| &status.feed)
            .filter(|feed| !feed.is_page() && feed.is_shareable() == private)
            .filter(|feed| private || !feed.inferred_sharing_reason().is_sign_of_privacy())
            .map(|feed| (feed.id, FeedEdit::sharing(feed, !private)))
            .collect()
    }
}
