//! This module holds the list's search: what was typed, where it looks, how much it found, and
//! which words to highlight.

use std::{collections::HashMap, time::Duration};

use iced::{
    Alignment, Element, Fill, Task, padding, task,
    widget::{column, container, row, space},
};

use super::Message;
use crate::{
    engine::{Engine, Overview, Result},
    gui::{
        commands::Command,
        screen::Context,
        source::Source,
        widgets::{self, ButtonKind, Icon},
    },
    i18n::{format::local_date, t},
    model::{ArticleId, MatchFinder, Query, Search},
};

/// Counting stops after this many results, and the bar then says that there are more.
const MOST_COUNTED: usize = 10_000;
/// Counting waits this long, so that text which is only typed on the way to a longer word is not
/// counted.
const PAUSE_IN_TYPING: Duration = Duration::from_millis(250);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum SearchScope {
    #[default]
    Everywhere,
    /// The search is kept to the source that the sidebar has selected.
    Here,
}

#[derive(Default)]
pub struct SearchState {
    text: String,
    /// The search field stands in place of the list's name.
    pub is_open: bool,
    pub scope: SearchScope,
    pub results: Results,
}

/// This describes the search that the loaded rows answer, which lags behind the typed text.
#[derive(Default)]
pub struct Results {
    pub finder: MatchFinder,
    pub snippets: HashMap<ArticleId, String>,
    count: Option<usize>,
    counting: Option<task::Handle>,
    /// The rows leave out this many articles, which have yet to be indexed.
    pub unsearched: usize,
    awaiting_index: Option<task::Handle>,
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
                finder: query.search.as_ref().map(MatchFinder::of).unwrap_or_default(),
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

    /// Notes how many articles a page has left out, and asks to hear when they can be searched.
    pub fn await_index(&mut self, unsearched: usize, context: Context<'_>) -> Task<Message> {
        if unsearched == 0 {
            return Task::none();
        }
        self.unsearched = unsearched;
        let wait = async |engine: Engine| engine.search_index().catch_up().await;
        let (task, handle) = context.run(wait, |()| Message::Indexed).abortable();
        self.awaiting_index = Some(handle.abort_on_drop());
        task
    }

    pub fn take_count(&mut self, counts: Result<Vec<usize>>) {
        if self.counting.take().is_some() {
            self.count = self.count.or(counts.unwrap_or_default().pop());
        }
    }
}

impl SearchState {
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Takes the typed text. Emptying it ends the search, and the next one looks everywhere again.
    pub fn set_text(&mut self, text: String) {
        if text.is_empty() {
            self.scope = SearchScope::Everywhere;
        }
        self.is_open |= !text.is_empty();
        self.text = text;
    }

    pub fn clear(&mut self) {
        self.set_text(String::new());
        self.is_open = false;
    }

    pub fn is_active(&self) -> bool {
        !self.text.trim().is_empty()
    }

    /// Returns the search's query. It finds read articles too, unless it is kept to Unread.
    pub fn query(&self, selected: &Source, overview: &Overview) -> Query {
        let source = match self.scope {
            SearchScope::Everywhere => &Source::All,
            SearchScope::Here => selected,
        };
        let query = source.query(overview);
        let typed = Search::as_typed(&self.text, local_date(overview.today));
        let search = Some(Search::All(query.search.iter().cloned().chain([typed]).collect()));
        Query { search, unread: *source == Source::Unread, ..query }
    }

    /// Draws the bar that says where the search looks, offers to save it, and counts its results.
    pub fn bar<'a>(
        &self,
        has_results: bool,
        arrivals: Option<Element<'a, Message>>,
        context: Context<'a>,
    ) -> Element<'a, Message> {
        let scope = |words, scope: SearchScope| {
            let kind = if self.scope == scope { ButtonKind::Active } else { ButtonKind::Quiet };
            widgets::text_button(kind, words, Message::Scoped(scope))
        };

        let tools = self.is_open.then(|| {
            row![
                scope(t!("search-everywhere"), SearchScope::Everywhere),
                scope(t!("search-here"), SearchScope::Here),
                space().width(Fill),
                Command::SaveSearch.button(Icon::BookmarkPlus, context.overview, Message::Asked),
                widgets::icon_button(
                    ButtonKind::Quiet,
                    Icon::X,
                    t!("search-clear"),
                    Message::SearchClosed
                ),
            ]
            .spacing(2)
            .padding(padding::left(12).right(8))
            .align_y(Alignment::Center)
        });

        let count = has_results.then(|| {
            let words = match self.results.count {
                Some(count) if count > MOST_COUNTED => {
                    t!("search-count-over", count = MOST_COUNTED)
                }
                Some(count) => t!("search-count", count = count),
                None => t!("search-counting"),
            };
            container(widgets::line(words).small()).padding(padding::left(if self.is_open {
                20
            } else {
                16
            }))
        });
        let unsearched = (self.results.unsearched > 0).then(|| {
            let words = t!("search-unsearched", count = self.results.unsearched);
            container(widgets::line(words).small()).padding(padding::left(if self.is_open {
                20
            } else {
                16
            }))
        });
        let count = row![container(count).width(Fill), arrivals].padding(padding::right(8));
        column![tools, count.align_y(Alignment::Center), unsearched].into()
    }
}
