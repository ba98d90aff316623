//! The article and the feeds that a command acts on.

use std::sync::Arc;

use iced::Task;

use super::{App, Message};
use crate::{
    desktop::send::mail_link,
    engine::{Engine, Reading, Step},
    gui::{commands::Command, layout::Pane, screen::Request, source::Source},
    model::{FeedId, Folder, Headline, Mark, Query, Tag},
    parse::page,
};

/// This says what a command wants to do with an article's body or link.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Use {
    OpenInBrowser,
    CopyLink,
    CopyText,
    Mail,
}

impl App {
    /// Articles are selected together, and commands are about them rather than the open one.
    pub(super) fn is_picking(&self) -> bool {
        self.list.picked_count() > 0
    }

    pub(super) fn headline(&self) -> Option<&Headline> {
        self.list
            .opened_headline()
            .filter(|headline| self.reader.wanted() == Some(headline.id) && !self.is_picking())
    }

    pub(super) fn selected_articles(&self) -> Vec<&Headline> {
        if self.is_picking() { self.list.picked() } else { Vec::from_iter(self.headline()) }
    }

    /// Gives the mark to all selected articles, or takes it off if they all have it.
    pub(super) fn toggle(
        &mut self,
        mark: fn(bool) -> Mark,
        has_it: fn(&Headline) -> bool,
    ) -> Task<Message> {
        let articles = self.selected_articles();
        let mark = mark(!articles.iter().all(|headline| has_it(headline)));
        let ids = articles.iter().map(|headline| headline.id).collect();
        self.withdraw_undo();
        self.list.mark(ids, mark, Step::Do, self.shared.context()).map(Message::List)
    }

    /// Returns the query for the articles of this list that are older than the open one.
    pub(super) fn older_articles(&self) -> Option<Query> {
        Some(Query {
            oldest_first: false,
            after: Some(self.headline()?.place()),
            ..self.list.query()?
        })
    }

    /// Acts on the selected article, even if the reader pane still shows the one before it.
    pub(super) fn with_article(&mut self, purpose: Use) -> Task<Message> {
        if self.is_picking() {
            return self.copy_picked(purpose == Use::CopyText);
        }
        if let Some(request) = self.reader.reading().map(|reading| purpose.request(reading)) {
            return request.map_or_else(Task::none, |request| self.fulfil(request));
        }
        let Some(id) = self.reader.wanted() else { return Task::none() };
        let load = async move |engine: Engine| engine.articles().open(id).await.map(Arc::new);
        self.shared.context().run(load, move |reading| Message::ArticleLoaded(purpose, reading))
    }

    pub(super) fn use_article(&mut self, purpose: Use, reading: &Reading) -> Task<Message> {
        purpose.request(reading).map_or_else(Task::none, |request| self.fulfil(request))
    }

    /// Returns the feeds that feed commands act on: the sidebar's selection or, while the user is
    /// reading, the article's feed.
    pub(super) fn selected_feeds(&self) -> Vec<FeedId> {
        let overview = &self.shared.overview;
        let read = self
            .headline()
            .and_then(|headline| overview.feed(headline.feed_id))
            .map(|status| vec![status.feed.id]);
        let selected = self.list.source().feeds(overview);
        if self.focus == Pane::Sidebar { selected.or(read) } else { read.or(selected) }
            .unwrap_or_default()
    }

    pub(super) fn selected_tag(&self) -> Option<&Tag> {
        if let Source::Tag(tag) = self.list.source() { Some(tag) } else { None }
    }

    pub(super) fn selected_folder(&self) -> Option<&Folder> {
        match self.list.source() {
            Source::Folder(folder) if self.focus == Pane::Sidebar || self.headline().is_none() => {
                Some(folder)
            }
            _ => None,
        }
    }
}

impl Use {
    fn request(self, reading: &Reading) -> Option<Request> {
        let article = &reading.article;
        Some(match self {
            Self::OpenInBrowser => Request::Perform(Command::OpenLink(article.url.clone()?)),
            Self::Mail => Request::Perform(Command::OpenLink(mail_link(reading)?)),
            Self::CopyLink => Request::Copy(article.url.as_ref()?.to_string()),
            Self::CopyText => {
                let Reading { article, blocks, .. } = &reading.redacted();
                let link = article.url.as_ref().map(ToString::to_string).unwrap_or_default();
                let mut parts =
                    vec![article.headline.title.clone(), link, page::text_with_links(blocks)];
                parts.retain(|part| !part.is_empty());
                Request::Copy(parts.join("\n\n"))
            }
        })
    }
}
