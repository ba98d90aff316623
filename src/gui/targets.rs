//! Commands that act on the open article or on the selected feeds.

use iced::Task;

use super::{
    app::{App, Message},
    command::Command,
    layout::Pane,
    screen::{Opening, Request},
    source::Source,
};
use crate::{
    engine::FeedEdit,
    model::{FeedId, Folder, Headline, Mark, Query},
    parse::page,
};

impl App {
    /// The open article's, even while its body is still being loaded.
    pub fn headline(&self) -> Option<&Headline> {
        let open = self.reader.article().map(|article| &article.headline);
        self.reader
            .wanted()
            .and_then(|id| self.list.headline(id).or(open.filter(|open| open.id == id)))
    }

    pub fn perform_on_article(&mut self, command: &Command) -> Option<Task<Message>> {
        let headline = self.headline()?;
        let (id, place) = (headline.id, headline.place());
        let mark = match command {
            Command::ToggleRead => Mark::Read(!headline.read),
            Command::ToggleStar => Mark::Starred(!headline.starred),
            Command::Unhide => Mark::Hidden(false),
            Command::OpenInBrowser => {
                return Some(self.perform(Command::OpenLink(self.reader.article()?.url.clone()?)));
            }
            Command::FullText => {
                return Some(
                    self.reader.fetch_full_text(self.shared.context()).map(Message::Reader),
                );
            }
            Command::CopyText(text) => return Some(self.fulfil(Request::Copy(text.clone()))),
            Command::LoadImages => {
                return Some(self.update(Message::Reader(super::reader::Message::ImagesAllowed)));
            }
            Command::CopyLink => {
                return Some(
                    self.fulfil(Request::Copy(self.reader.article()?.url.as_ref()?.to_string())),
                );
            }
            Command::CopyArticle => {
                let reading = &self.reader.open.as_ref()?.reading;
                let parts = [
                    headline.title.clone(),
                    reading.article.url.as_ref().map(ToString::to_string).unwrap_or_default(),
                    page::plain_text(&reading.blocks),
                ];
                let text = parts
                    .into_iter()
                    .filter(|part| !part.is_empty())
                    .collect::<Vec<_>>()
                    .join("\n\n");
                return Some(self.fulfil(Request::Copy(text)));
            }
            Command::MarkOlderRead => {
                let older = self.list.query().map(|query| Query {
                    oldest_first: false,
                    after: Some(place),
                    ..query
                });
                return Some(self.mark_all(older));
            }
            _ => return None,
        };
        if let Some(open) =
            self.reader.open.as_mut().filter(|open| open.reading.article.headline.id == id)
        {
            open.reading.article.headline.apply(mark);
        }
        Some(self.list.mark(id, mark, self.shared.context()).map(Message::List))
    }

    /// What feed commands act on: the sidebar's selection or, while reading, the article's feed.
    pub fn target_feeds(&self) -> Vec<FeedId> {
        let overview = &self.shared.overview;
        let read = self
            .headline()
            .and_then(|headline| overview.feed(headline.feed_id))
            .map(|status| vec![status.feed.id]);
        let selected = self.list.source.feeds(overview);
        if self.focus == Pane::Sidebar { selected.or(read) } else { read.or(selected) }
            .unwrap_or_default()
    }

    pub fn target_folder(&self) -> Option<&Folder> {
        match &self.list.source {
            Source::Folder(folder) if self.focus == Pane::Sidebar || self.headline().is_none() => {
                Some(folder)
            }
            _ => None,
        }
    }

    pub fn perform_on_feeds(&mut self, command: &Command) -> Option<Task<Message>> {
        let feeds = self.target_feeds();
        let only = if let [only] = feeds[..] { Some(only) } else { None };
        let request = match command {
            Command::CheckNow if feeds.is_empty() => Request::Perform(Command::RefreshAll),
            Command::CheckNow => Request::CheckNow(feeds),
            Command::Why => only.map_or(Request::Perform(Command::Go(Source::Schedule)), |id| {
                Request::Open(Opening::Why(id))
            }),
            Command::Pause => Request::Edit(feeds, vec![FeedEdit::Pause]),
            Command::Resume => Request::Edit(feeds, vec![FeedEdit::Resume]),
            Command::Rename => Request::Open(
                self.target_folder()
                    .cloned()
                    .map(Opening::RenameFolder)
                    .or(only.map(Opening::Rename))?,
            ),
            Command::Move => Request::Open(Opening::Move(feeds)),
            Command::FeedSettings => Request::Open(Opening::FeedSettings(only?)),
            Command::Archive => Request::Open(Opening::Archive(only?)),
            Command::ExportSelection => Request::Open(Opening::Export(Some(feeds))),
            Command::Unsubscribe => Request::Remove(feeds),
            _ => return None,
        };
        Some(self.fulfil(request))
    }
}
