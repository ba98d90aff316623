//! This module holds the list's search: what was typed, where it looks, how much it found, and
//! which words to highlight.

use std::{collections::HashMap, time::Duration};

use iced::{
    Alignment, Element, Fill, Task, padding, task,
    widget::{column, container, row, space},
};

use super::{List, Message};
use crate::{
    engine::{Engine, Overview, Result},
    gui::{
        commands::Command,
        screen::Context,
        source::Source,
        widgets::{self, Icon, Weight},
    },
    i18n::{format::local_date, t},
    model::{ArticleId, Finder, Query, Search},
};

/// Counting stops after this many results, and the bar then says that there are more.
const MOST_COUNTED: usize = 10_000;
/// Counting waits this long, so that text which is only typed on the way to a longer word is not
/// counted.
const PAUSE_IN_TYPING: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Results {
    pub finder: Finder,
    pub snippets: HashMap<ArticleId, String>,
    count: Option<usize>,
    counting: Option<task::Handle>,
}

impl Results {
    /// Takes the snippets of a page, and starts counting the results if that is needed. `total` is
    /// given when the page is the last one.
    pub fn take_page(
        &mut self,
        query: &Query,
        is_first: bool,
        snippets: HashMap<ArticleId, String>,
        total: Option<usize>,
        context: Context<'_>,
    ) -> Task<Message> {
        if is_first {
            *self = Self {
                finder: query.search.as_ref().map(Finder::of).unwrap_or_default(),
                ..Self::default()
            };
        }
        self.snippets.extend(snippets);
        self.count = total.or(self.count);
        if query.search.is_none() || !is_first || total.is_some() {
            return Task::none();
        }
        let queries = vec![query.clone()];
        let count = async move |engine: Engine| {
            tokio::time::sleep(PAUSE_IN_TYPING).await;
            engine.articles().count(queries, Some(MOST_COUNTED + 1)).await
        };
        let (task, handle) = context.run(count, Message::Counted).abortable();
        self.counting = Some(handle.abort_on_drop());
        task
    }

    pub fn take_count(&mut self, counts: Result<Vec<usize>>) {
        if self.counting.take().is_some() {
            self.count = self.count.or(counts.unwrap_or_default().pop());
        }
    }
}

impl List {
    pub fn finder(&self) -> &Finder {
        &self.results.finder
    }

    pub(super) fn is_searching(&self) -> bool {
        !self.search.trim().is_empty()
    }

    /// Read articles count too, unless the search is kept to Unread.
    pub(super) fn search_query(&self, overview: &Overview) -> Query {
        let source = if self.filter.search_here { &self.source } else { &Source::All };
        let query = source.query(overview);
        let typed = Search::as_typed(&self.search, local_date(overview.today));
        let search = Some(Search::All(query.search.iter().cloned().chain([typed]).collect()));
        Query { search, unread: *source == Source::Unread, ..query }
    }

    /// Where a search looks, the way to keep it, and how much it found.
    pub(super) fn search_bar<'a>(&self, context: Context<'a>) -> Element<'a, Message> {
        let scope = |words, everywhere: bool| {
            let weight =
                if self.filter.search_here == everywhere { Weight::Quiet } else { Weight::Active };
            widgets::text_button(weight, words, Message::Scoped { everywhere })
        };

        let tools = self.is_searching().then(|| {
            row![
                scope(t!("search-everywhere"), true),
                scope(t!("search-here"), false),
                space().width(Fill),
                Command::SaveSearch.button(Icon::BookmarkPlus, context.overview, Message::Asked),
                widgets::icon_button(
                    Weight::Quiet,
                    Icon::X,
                    t!("search-clear"),
                    Message::Typed(String::new())
                ),
            ]
            .spacing(2)
            .padding(padding::left(14).right(8).bottom(4))
            .align_y(Alignment::Center)
        });
        let has_results = !self.headlines.is_empty()
            && self.shown.as_ref().is_some_and(|(query, _)| query.search.is_some());
        let count = has_results.then(|| {
            let words = match self.results.count {
                Some(count) if count > MOST_COUNTED => {
                    t!("search-count-over", count = MOST_COUNTED)
                }
                Some(count) => t!("search-count", count = count),
                None => t!("search-counting"),
            };
            container(widgets::line(words).small()).padding(padding::left(22))
        });
        column![tools, count].into()
    }
}
