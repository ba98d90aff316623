//! This module reads again the loaded headlines that have changed, and counts the articles that have
//! arrived since the list was loaded.

use std::{
    collections::{BTreeSet, HashMap},
    mem,
};

use iced::Task;

use super::{List, Message};
use crate::{
    engine::{DeltaSubject, Result, UpdateRequest, UpdateScope},
    gui::screen::{Action, Context, Request},
    model::{ArticleId, Headline},
};

/// This keeps track of which headlines may differ from the stored ones.
#[derive(Default)]
pub struct Rereader {
    outdated: Outdated,
    /// This many marks are shown and not yet stored. Nothing is read meanwhile, because the stored
    /// headlines would take them back.
    unstored_marks: u32,
    is_running: bool,
}

#[derive(Default, PartialEq)]
struct Outdated {
    articles: BTreeSet<ArticleId>,
    /// Every headline that has twins is outdated.
    twins: bool,
    everything: bool,
    /// The number of articles that have arrived may have changed.
    arrivals: bool,
}

/// This is the answer to a reread.
#[derive(Debug, Clone)]
pub struct Reread {
    /// The rows were those of the loader's request with this number.
    request: u64,
    /// An article that no longer exists has `None`.
    headlines: HashMap<ArticleId, Option<Headline>>,
    arrived: Option<u32>,
    /// A stored article has come to belong among the rows, as by being marked unread elsewhere.
    has_joined: bool,
}

impl Rereader {
    pub fn note(&mut self, UpdateRequest { delta, scope }: &UpdateRequest) {
        let outdated = &mut self.outdated;
        outdated.articles.extend(&delta.articles);
        outdated.twins |= delta.has(DeltaSubject::Twins);
        outdated.everything |= *scope == UpdateScope::Everything;
        // A feed's title or folder decides whether a search finds its articles.
        outdated.arrivals |= delta.has(DeltaSubject::Arrivals) || !delta.feeds.is_empty();
    }

    pub fn count_arrivals_again(&mut self) {
        self.outdated.arrivals = true;
    }

    pub fn has_changes(&self) -> bool {
        self.outdated != Outdated::default()
    }

    /// Records a mark that is shown before it is stored. Its articles are read again afterwards,
    /// because storing it may fail or change nothing.
    pub fn note_mark_shown(&mut self, articles: Vec<ArticleId>) {
        self.unstored_marks += 1;
        self.outdated.articles.extend(articles);
    }

    pub fn note_mark_stored(&mut self) {
        self.unstored_marks = self.unstored_marks.saturating_sub(1);
    }
}

impl Outdated {
    fn includes(&self, headline: &Headline) -> bool {
        self.everything
            || self.articles.contains(&headline.id)
            || self.twins && !headline.twins.is_empty()
    }
}

impl List {
    /// Starts reading the outdated headlines, unless a page, a mark or another reread is on its way.
    /// Each of those calls this again when it ends.
    pub(super) fn reread(&mut self, context: Context<'_>) -> Task<Message> {
        if self.rereader.is_running || self.rereader.unstored_marks > 0 || self.loader.is_loading()
        {
            return Task::none();
        }
        let outdated = mem::take(&mut self.rereader.outdated);
        let ids: Vec<ArticleId> = self
            .rows
            .all_headlines()
            .filter(|headline| outdated.includes(headline))
            .map(|headline| headline.id)
            .collect();
        let known_up_to = self.loader.known_up_to();
        let has_changed_arrivals = outdated.articles.last().is_some_and(|id| *id > known_up_to);
        let must_count = outdated.arrivals || outdated.everything || has_changed_arrivals;
        let count_query = if must_count { self.loader.shown_query().cloned() } else { None };
        let listed: BTreeSet<_> =
            self.rows.headlines().iter().map(|headline| headline.id).collect();
        let may_have_joined = outdated.everything
            || outdated.articles.range(..=known_up_to).any(|id| !listed.contains(id));
        let again =
            if may_have_joined && self.loader.shown_query().is_some_and(|query| !query.recent) {
                self.loader.request_again(&self.kept, listed.len() + 1)
            } else {
                None
            };
        let is_complete = self.loader.is_complete();
        if ids.is_empty() && count_query.is_none() && again.is_none() {
            return Task::none();
        }
        self.rereader.is_running = true;
        let request = self.loader.last_request();
        context.run(
            async move |engine| {
                let mut headlines: HashMap<_, _> = ids.iter().map(|id| (*id, None)).collect();
                for headline in engine.articles().headlines(ids).await? {
                    headlines.insert(headline.id, Some(headline));
                }
                let arrived = match count_query {
                    Some(query) => Some(engine.articles().count_arrived(query, known_up_to).await?),
                    None => None,
                };
                let has_joined = match again {
                    Some(again) => {
                        let now = again.read(engine).await?.headlines;
                        let is_listed = |headline: &Headline| listed.contains(&headline.id);
                        // What follows the last listed row is left to the next page, if there is one.
                        let last = now.iter().rposition(is_listed).filter(|_| !is_complete);
                        !now[..last.unwrap_or(now.len())].iter().all(is_listed)
                    }
                    None => false,
                };
                Ok(Reread { request, headlines, arrived, has_joined })
            },
            Message::Reread,
        )
    }

    pub(super) fn take_reread(
        &mut self,
        result: Result<Reread>,
        context: Context<'_>,
    ) -> Action<Message> {
        self.rereader.is_running = false;
        let Reread { request, mut headlines, arrived, has_joined } = match result {
            Ok(reread) => reread,
            Err(error) => {
                self.rereader.outdated.everything = true;
                return Request::Fail(error).into();
            }
        };
        if request != self.loader.last_request() {
            // Other rows have been asked for meanwhile, and may be newer than this answer.
            self.rereader.outdated.articles.extend(headlines.keys());
            self.rereader.outdated.arrivals |= arrived.is_some();
            self.rereader.outdated.everything |= has_joined;
            return self.reread(context).into();
        }
        let takes_arrivals = self.is_untouched_since_return() || self.rows.headlines().is_empty();
        if arrived.is_some_and(|count| count > 0) && takes_arrivals && !self.loader.is_loading() {
            return self.catch_up(context).into();
        }
        self.loader.arrived = arrived.unwrap_or(self.loader.arrived);
        // An article that has been marked or changed again waits for the next reread.
        headlines.retain(|id, _| !self.rereader.outdated.articles.contains(id));
        let has_gone = headlines.values().any(Option::is_none);
        let is_search = self.loader.shown_query().is_some_and(|query| query.search.is_some());
        let may_have_left = |fresh: &Headline| {
            self.rows.headline(fresh.id).is_some_and(|old| {
                let is_edited = fresh.title != old.title || fresh.excerpt != old.excerpt;
                fresh.hidden && !old.hidden || is_search && is_edited
            })
        };
        // Only the query knows whether it still lists an article, with which snippet, and among how many.
        let must_reload =
            has_joined || has_gone && is_search || headlines.values().flatten().any(may_have_left);
        let has_left = |open: &Headline| {
            headlines.get(&open.id) == Some(&None) && context.overview.feed(open.feed_id).is_none()
        };
        let must_close = self.opened_headline().is_some_and(has_left);
        if must_close {
            self.selection.opened = None;
        }
        let opened = self.selection.opened;
        if has_gone {
            self.keeping_place(|list| list.rows.patch(&headlines, opened));
        } else {
            self.rows.patch(&headlines, opened);
            self.arrange();
        }
        let task = if must_reload {
            self.reload_in_place(context)
        } else {
            Task::batch([self.reread(context), self.load_ahead(context)])
        };
        Action { task, requests: Vec::from_iter(must_close.then_some(Request::CloseArticle)) }
    }
}
