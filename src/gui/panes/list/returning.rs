//! This module brings the list back to where it once was, and says where the keys would lead next.

use iced::Task;

use super::{AfterLoad, List, Message, search::SearchScope};
use crate::{
    gui::{movement::Direction, screen::Context, source::Source},
    model::{ArticleId, Headline},
};

/// A bookmark records the list's search, and how many articles were loaded.
#[derive(Debug, Clone, Default)]
pub struct ListBookmark {
    search: String,
    scope: SearchScope,
    length: usize,
}

impl List {
    pub fn bookmark(&self) -> ListBookmark {
        ListBookmark {
            search: self.search.text().to_owned(),
            scope: self.search.scope,
            length: if self.query().is_some() { self.rows.headlines().len() } else { 0 },
        }
    }

    /// Shows a source with this article selected, without marking it. Rows that already answer the
    /// source and the search stay as they are, so that Unread keeps the articles just read.
    pub fn return_to(
        &mut self,
        source: Source,
        article: Option<ArticleId>,
        bookmark: ListBookmark,
        context: Context<'_>,
    ) -> Task<Message> {
        let is_shown = self.source == source
            && self.search.text() == bookmark.search
            && self.search.scope == bookmark.scope
            && self.query().is_some();
        let load = if is_shown {
            Task::none()
        } else {
            // The page that `show` asks for is replaced by one that has the search and the length.
            drop(self.show(source, AfterLoad::ShowOpened, context));
            self.search.set_text(bookmark.search);
            self.search.scope = bookmark.scope;
            self.reload(bookmark.length, AfterLoad::ShowOpened, context)
        };
        match article {
            Some(id) => self.selection.open(id),
            None => self.selection.clear(),
        }
        if is_shown {
            self.reveal_opened();
        }
        load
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
