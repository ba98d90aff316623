//! The page that lists every highlight with its note, under its article.

use iced::{
    Alignment, Element, Fill, Task,
    keyboard::{Key, Modifiers, key::Named},
    padding,
    widget::{Column, Id, button, column, container, row},
};

use crate::{
    engine::{Engine, Result},
    gui::{
        commands::{Command, keys},
        dialogs::{note::NoteSubject, parts},
        screen::{Action, Context, DialogKind, ReloadState, Request, Screen},
        theme,
        widgets::{self, ButtonKind, Icon, RowState},
    },
    i18n::{format, t},
    model::{Headline, Highlight, HighlightId, HighlightedArticle, abridged},
};

const SCROLLABLE: Id = Id::new("highlights");
const CURRENT: Id = Id::new("current-highlight");
/// The page lays out this many more highlights at a time.
const BATCH: usize = 50;
/// The page shows this many letters of a passage.
const LONGEST_QUOTED: usize = 700;
/// The keys for a page up or down move by this many highlights.
const PAGE_STEP: usize = 8;

pub struct HighlightsPage {
    /// This is `None` until the highlights have been read.
    articles: Option<Vec<HighlightedArticle>>,
    reload: ReloadState,
    /// The keys act on this highlight.
    current: Option<HighlightId>,
    /// This many highlights are laid out.
    shown: usize,
}

#[derive(Debug, Clone)]
pub enum Message {
    Loaded(Result<Vec<HighlightedArticle>>),
    /// The keys go to the highlight with this index.
    MoveTo(usize),
    Open(HighlightId),
    More,
    Asked(Command),
}

impl HighlightsPage {
    /// Opens the page at the highlight that was last opened from it, if one was.
    pub fn open(current: Option<HighlightId>, context: Context<'_>) -> (Self, Task<Message>) {
        let mut page = Self { articles: None, reload: ReloadState::Idle, current, shown: BATCH };
        let task = page.load(context);
        (page, task)
    }

    fn load(&mut self, context: Context<'_>) -> Task<Message> {
        if !self.reload.wanted() {
            return Task::none();
        }
        context.run(async |engine: Engine| engine.articles().highlighted().await, Message::Loaded)
    }

    fn highlights(&self) -> impl Iterator<Item = (&Headline, &Highlight)> {
        self.articles.iter().flatten().flat_map(|HighlightedArticle { headline, highlights }| {
            highlights.iter().map(move |highlight| (headline, highlight))
        })
    }

    fn current_index(&self) -> Option<usize> {
        self.highlights().position(|(_, highlight)| Some(highlight.id) == self.current)
    }

    /// Makes the highlight with this index the current one, or the last if there are fewer.
    fn move_to(&mut self, index: usize) -> Task<Message> {
        self.current = self.highlights().take(index + 1).last().map(|(_, highlight)| highlight.id);
        self.shown = self.shown.max((index + 2).next_multiple_of(BATCH));
        widgets::reveal_container(SCROLLABLE, CURRENT)
    }

    fn take(&mut self, articles: Vec<HighlightedArticle>) -> Task<Message> {
        let index_before = self.current_index();
        let is_first = self.articles.replace(articles).is_none();
        match (self.current_index(), index_before) {
            (Some(index), _) if is_first => self.move_to(index),
            (None, Some(index)) => self.move_to(index),
            _ => Task::none(),
        }
    }

    fn article<'a>(
        &'a self,
        headline: &'a Headline,
        highlights: &'a [Highlight],
        context: Context<'a>,
    ) -> Element<'a, Message> {
        let title = if headline.title.is_empty() { &headline.excerpt } else { &headline.title };
        let feed = context.overview.title(headline.feed_id);
        let origin = format!(
            "{feed} · {}",
            format::short_date(format::as_published(headline.date), context.now)
        );
        let heading = column![
            widgets::line(title).font(theme::bold()).lines(2),
            widgets::line(origin).small()
        ];
        let heading = widgets::described(heading, || widgets::Role::Heading(2).named_by_content());
        let rows = highlights.iter().map(|highlight| self.row(highlight, context));
        column![container(heading).padding(padding::horizontal(10).bottom(4))]
            .extend(rows)
            .spacing(2)
            .into()
    }

    fn row<'a>(&'a self, highlight: &'a Highlight, context: Context<'a>) -> Element<'a, Message> {
        let is_current = self.current == Some(highlight.id);
        let text = abridged(highlight.text(), LONGEST_QUOTED);
        let state = RowState { is_selected: is_current, has_focus: true, is_ringed: false };
        let quotation = button(parts::quotation(&text, highlight.abridged_note().as_deref()))
            .padding([8, 10])
            .width(Fill)
            .style(widgets::row_style(state));
        let meaning = move || {
            let note = highlight.note.as_ref().map(|note| t!("highlight-note", note = note));
            let name = format!("{} {}", highlight.text(), note.unwrap_or_default());
            widgets::Role::Item
                .named(name.trim_end())
                .key(highlight.id)
                .on(is_current)
                .current(is_current)
        };
        let tool =
            |command: Command, symbol| command.button(symbol, context.overview, Message::Asked);
        let line = row![
            widgets::item(quotation, Message::Open(highlight.id), meaning),
            tool(NoteSubject::Existing(highlight.clone()).command(), Icon::Pencil),
            tool(Command::RemoveHighlight(highlight.id), Icon::Trash2),
        ];
        let line = container(line.spacing(2));
        if is_current { line.id(CURRENT) } else { line }.into()
    }
}

impl Screen for HighlightsPage {
    type Message = Message;

    fn update(&mut self, message: Message, context: Context<'_>) -> Action<Message> {
        match message {
            Message::Loaded(result) => {
                let again = if self.reload.ended() { self.load(context) } else { Task::none() };
                match result {
                    Ok(articles) => Task::batch([self.take(articles), again]).into(),
                    Err(error) => Action::from(again).and(Request::Fail(error)),
                }
            }
            Message::MoveTo(index) => Task::batch([widgets::unfocus(), self.move_to(index)]).into(),
            Message::Open(id) => {
                let found = self.highlights().find(|(_, highlight)| highlight.id == id);
                found.map_or_else(Action::none, |(headline, _)| {
                    Request::ReadHighlight(headline.clone(), id).into()
                })
            }
            Message::More => {
                self.shown += BATCH;
                Action::none()
            }
            Message::Asked(command) => Request::Perform(command).into(),
        }
    }

    fn changed(&mut self, context: Context<'_>) -> Action<Message> {
        self.load(context).into()
    }

    fn key(&self, key: &Key, modifiers: Modifiers) -> Option<Message> {
        let current = || Some(self.highlights().nth(self.current_index()?)?.1);
        let forwards = |step| Some(Message::MoveTo(self.current_index().map_or(0, |at| at + step)));
        let backwards =
            |step| Some(Message::MoveTo(self.current_index().unwrap_or(0).saturating_sub(step)));
        match (key, keys::command_for(key, modifiers)) {
            (_, Some(Command::Next)) | (Key::Named(Named::ArrowDown), None) => forwards(1),
            (_, Some(Command::Previous)) | (Key::Named(Named::ArrowUp), None) => backwards(1),
            (_, Some(Command::PageDownOrNextUnread)) | (Key::Named(Named::PageDown), _) => {
                forwards(PAGE_STEP)
            }
            (_, Some(Command::PageUp)) => backwards(PAGE_STEP),
            (Key::Named(Named::Home), _) => Some(Message::MoveTo(0)),
            (Key::Named(Named::End), _) => Some(Message::MoveTo(self.shown - 1)),
            (_, Some(Command::HighlightWithNote)) => {
                Some(Message::Asked(NoteSubject::Existing(current()?.clone()).command()))
            }
            (Key::Named(Named::Enter), _) => Some(Message::Open(current()?.id)),
            (Key::Named(Named::Delete), _) => {
                Some(Message::Asked(Command::RemoveHighlight(current()?.id)))
            }
            _ => None,
        }
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let Some(articles) = &self.articles else { return Column::new().into() };
        if articles.is_empty() {
            let key = keys::key_of(&Command::Highlight).unwrap_or_default();
            let why = t!("empty-highlights-why", key = key);
            return widgets::empty(Icon::Highlighter, t!("empty-highlights"), why, Vec::new());
        }
        let export = Command::Open(DialogKind::ExportHighlights);
        let export = widgets::text_button(
            ButtonKind::Plain,
            export.label(context.overview),
            Message::Asked(export),
        );
        let head = row![widgets::title(t!("source-highlights")).width(Fill), export];
        let mut page = column![head.padding(padding::left(10)).align_y(Alignment::Center)];
        let mut room = self.shown;
        for HighlightedArticle { headline, highlights } in articles {
            if room > 0 {
                let shown = &highlights[..room.min(highlights.len())];
                page = page.push(self.article(headline, shown, context));
                room -= shown.len();
            }
        }
        if self.highlights().count() > self.shown {
            page = page.push(widgets::text_button(
                ButtonKind::Link,
                t!("highlights-more"),
                Message::More,
            ));
        }
        let page = container(page.spacing(20).max_width(720)).padding([20, 16]).center_x(Fill);
        widgets::scrolling(page).id(SCROLLABLE).height(Fill).into()
    }
}
