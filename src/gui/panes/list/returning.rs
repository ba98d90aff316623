//! This module brings the list back to where it once was, and says where the keys would lead next.

use std::collections::HashSet;

use iced::Task;

use super::{
    AfterLoad, Fold, List, Message,
    place::{KeptRows, Sight},
    search::SearchScope,
};
use crate::{
    gui::{movement::Direction, screen::Context, source::Source},
    model::{ArticleId, Headline},
};

/// A bookmark records the list's search, its rows, and the user's place among them.
#[derive(Debug, Clone, Default)]
pub struct ListBookmark {
    search: String,
    scope: SearchScope,
    length: usize,
    kept: KeptRows,
    open_folds: HashSet<Fold>,
    current: Option<ArticleId>,
    pub(super) sight: Sight,
    /// What arrived after this article had not been listed.
    pub(super) known_up_to: Option<ArticleId>,
}

impl ListBookmark {
    pub fn has_search_of(&self, other: &Self) -> bool {
        self.search == other.search && self.scope == other.scope
    }
}

impl List {
    pub fn bookmark(&self) -> ListBookmark {
        let mut bookmark = ListBookmark {
            search: self.search.text().to_owned(),
            scope: self.search.scope,
            ..ListBookmark::default()
        };
        self.update_bookmark(&mut bookmark);
        bookmark
    }

    /// Moves a bookmark to the user's place, as long as the rows answer its search.
    pub fn update_bookmark(&self, bookmark: &mut ListBookmark) {
        if self.answers(bookmark) {
            bookmark.length = self.rows.headlines().len();
            bookmark.kept = self.kept.clone();
            bookmark.open_folds.clone_from(&self.rows.open_folds);
            bookmark.current = self.selection.current;
            bookmark.sight = self.sight();
            bookmark.known_up_to = Some(self.loader.known_up_to());
        }
    }

    fn answers(&self, bookmark: &ListBookmark) -> bool {
        self.has_search_of(bookmark) && self.query().is_some()
    }

    pub fn has_search_of(&self, bookmark: &ListBookmark) -> bool {
        self.search.text() == bookmark.search && self.search.scope == bookmark.scope
    }

    /// Shows a source as it was at the bookmark, with this article selected and not marked.
    pub fn return_to(
        &mut self,
        source: Source,
        article: Option<ArticleId>,
        bookmark: ListBookmark,
        context: Context<'_>,
    ) -> Task<Message> {
        let is_shown = self.source == source && self.answers(&bookmark);
        if !is_shown {
            self.begin_visit(source);
        }
        match article {
            Some(id) => self.selection.open(id),
            None => self.selection.clear(),
        }
        if is_shown {
            self.unfold_current();
            self.reveal_ahead(Direction::Forwards);
            return Task::none();
        }
        // The open article may have come from a search, while the keys went on from another row.
        self.selection.current = bookmark.current.or(self.selection.current);
        self.search.set_text(bookmark.search.clone());
        self.search.scope = bookmark.scope;
        self.load_bookmark(bookmark, context)
    }

    fn load_bookmark(&mut self, bookmark: ListBookmark, context: Context<'_>) -> Task<Message> {
        self.kept = bookmark.kept.clone();
        self.rows.open_folds.clone_from(&bookmark.open_folds);
        self.awaited = bookmark;
        self.reload(self.awaited.length, AfterLoad::Return, context)
    }

    /// Searches for the text. Emptying it leads back to where the user was before the search.
    pub(super) fn search_for(&mut self, text: String, context: Context<'_>) -> Task<Message> {
        if text.is_empty() {
            self.search.set_text(text);
            let bookmark = self.before_search.take().unwrap_or_default();
            self.selection.current = bookmark.current;
            return self.load_bookmark(bookmark, context);
        }
        if self.search.text().is_empty() {
            self.before_search = Some(self.bookmark());
        }
        // No row is current during a search, so that Enter opens the first result.
        self.selection.current = None;
        self.search.set_text(text);
        self.load_page(AfterLoad::ScrollToTop, context)
    }

    /// Returns whether rows are on their way whose first unread article will be opened.
    pub fn is_about_to_open(&self) -> bool {
        self.loader.after_load() == Some(AfterLoad::ReadUnread)
    }

    /// Returns the articles that Next and Next unread would open.
    pub fn coming_articles(&self, context: Context<'_>) -> Vec<&Headline> {
        if self.source.is_page() || self.query().is_none() {
            return Vec::new();
        }
        let coming = [self.neighbour(Direction::Forwards), self.next_loaded_unread(context)];
        coming.into_iter().flatten().filter_map(|id| self.rows.headline(id)).collect()
    }
}
