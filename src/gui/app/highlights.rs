//! This module carries out the commands for highlights, and opens an article at one.

use iced::Task;

use super::{App, Message, changes::Confirmation};
use crate::{
    engine::{Change, HighlightChange},
    gui::{
        dialogs::note::NoteSubject,
        layout::Pane,
        panes::{list::AfterLoad, reader},
        screen::Request,
        source::Source,
        widgets,
    },
    i18n::t,
    model::{ArticleId, Headline, HighlightId, HighlightPlace},
};

/// The highlight that was last opened, and how far showing it has come.
#[derive(Clone, Copy)]
pub struct OpenedHighlight {
    pub id: HighlightId,
    article: ArticleId,
    progress: Progress,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    AwaitsArticle,
    /// The article lacks the words, and the text that has them has been asked for.
    AwaitsOtherText,
    Done,
}

impl App {
    pub(super) fn start_selecting(&mut self) -> Task<Message> {
        self.panes.focus = Pane::Reader;
        widgets::unfocus().chain(self.panes.reader.start_selecting().map(Message::Reader))
    }

    pub(super) fn highlight_selection(&mut self) -> Task<Message> {
        if self.panes.reader.covering_highlight().is_some() {
            return self.handle_request(Request::Tell(t!("highlight-exists")));
        }
        let Some(passage) = self.panes.reader.selected_passage() else {
            return self.start_selecting();
        };
        self.panes.reader.clear_selection();
        let change = Change::Highlight(HighlightChange::Add { passage, note: None });
        self.change(change, Confirmation::Sentence(t!("highlight-added")))
    }

    pub(super) fn write_note_on_selection(&mut self) -> Task<Message> {
        let reader = &self.panes.reader;
        let existing = reader.covering_highlight().cloned().map(NoteSubject::Existing);
        match existing.or_else(|| reader.selected_passage().map(NoteSubject::New)) {
            Some(subject) => self.perform(subject.command()),
            None => self.start_selecting(),
        }
    }

    pub(super) fn remove_highlight(&mut self, id: HighlightId) -> Task<Message> {
        self.panes.reader.clear_selection();
        let change = Change::Highlight(HighlightChange::Remove(id));
        self.change(change, Confirmation::Sentence(t!("highlight-removed")))
    }

    /// Opens an article in its feed's list, or among all articles if that feed has been removed.
    pub(super) fn read_highlight(&mut self, headline: &Headline, id: HighlightId) -> Task<Message> {
        let feed = self.shared.overview.feed(headline.feed_id);
        let source = feed.map_or(Source::All, |status| Source::feed(status.feed.id));
        let list = self.go(source, AfterLoad::ScrollToTop);
        self.await_highlight(headline.id, id);
        Task::batch([list, self.open_article(headline.id)])
    }

    /// Leaves a highlight for [`Self::show_opened_highlight`], which runs after every message.
    pub(super) fn await_highlight(&mut self, article: ArticleId, id: HighlightId) {
        self.panes.opened_highlight =
            Some(OpenedHighlight { id, article, progress: Progress::AwaitsArticle });
    }

    /// Scrolls to the highlight that was opened, as soon as the reader pane has its words.
    pub(super) fn show_opened_highlight(&mut self) -> Task<Message> {
        let reader = &mut self.panes.reader;
        let Some(opened) = &mut self.panes.opened_highlight else { return Task::none() };
        if reader.wanted() != Some(opened.article) {
            opened.progress = Progress::Done;
        }
        let Some(loaded) = reader.loaded_article().filter(|_| opened.progress != Progress::Done)
        else {
            return Task::none();
        };
        let placed = loaded.highlights.iter().find(|placed| placed.highlight.id == opened.id);
        match placed.map_or(HighlightPlace::Nowhere, |placed| placed.place.clone()) {
            HighlightPlace::Here(range) => {
                opened.progress = Progress::Done;
                reader.show_highlight(range, self.shared.context()).map(Message::Reader)
            }
            _ if opened.progress == Progress::AwaitsOtherText => Task::none(),
            place => {
                opened.progress = Progress::AwaitsOtherText;
                reader::way_to(&place).map_or_else(Task::none, |command| self.perform(command))
            }
        }
    }
}
