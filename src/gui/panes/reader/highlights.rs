//! This module selects text with the keys, offers what can be done with a selection, and keeps the
//! open article's highlights up to date.

use std::ops::Range;

use iced::{
    Alignment, Element, Fill, Task,
    keyboard::{Modifiers, key::Named},
    padding,
    widget::{self, Column, Row, column, container},
};

use super::{Message, OpenArticle, Reader, SCROLLABLE, Start};
use crate::{
    engine::Result,
    gui::{
        body::{self, RevealTarget, SelectionStep, TextSelection, TextUnit},
        commands::Command,
        dialogs::{note::NoteSubject, parts},
        movement::{Direction, Movement},
        screen::{Action, Context, Request},
        widgets::{self, ButtonKind},
    },
    i18n::{Describe, t},
    model::{
        Highlight, HighlightId, HighlightPlace, Passage, PlacedHighlight, ReadingPlace, TextPoint,
    },
    parse::ArticleText,
};

/// An article that opens at a highlight shows this many pixels of the text before it.
const ROOM_ABOVE: f32 = 200.0;

#[derive(Debug, Clone)]
pub enum HighlightMessage {
    /// The keys start selecting, with the sentence at this point.
    SelectFrom(TextPoint),
    Step(SelectionStep),
    /// The user asks for the text that has this highlight's words.
    Follow(HighlightId),
    Reloaded(Result<Vec<PlacedHighlight>>),
}

/// The keys last selected from `start`, while the view was scrolled by `offset` pixels.
#[derive(Clone, Copy)]
pub(super) struct LastSelection {
    start: TextPoint,
    offset: f32,
}

/// Returns the command that shows the text which has a highlight's words, if another text has them.
pub fn way_to(place: &HighlightPlace) -> Option<Command> {
    match place {
        HighlightPlace::UsualText => Some(Command::ShowVersion(None)),
        HighlightPlace::FullText => Some(Command::FullText),
        HighlightPlace::Version(number) => Some(Command::ShowVersion(Some(*number))),
        HighlightPlace::Here(_) | HighlightPlace::Nowhere => None,
    }
}

fn commands_for(highlight: &Highlight) -> [Command; 2] {
    [NoteSubject::Existing(highlight.clone()).command(), Command::RemoveHighlight(highlight.id)]
}

impl Reader {
    pub fn has_selection(&self) -> bool {
        self.open_if_wanted().is_some_and(|open| open.body_state.selection.is_some())
    }

    /// Returns whether there was a selection.
    pub fn clear_selection(&mut self) -> bool {
        let Some(open) = &mut self.open else { return false };
        let Some(selection) = open.body_state.selection.take() else { return false };
        let last = LastSelection { start: selection.range.start, offset: open.scroll.offset };
        open.last_selection = selection.follows_keys.then_some(last);
        true
    }

    /// Starts where the keys last selected, or at the top of the view if that has moved since.
    pub fn start_selecting(&self) -> Task<Message> {
        let last = self.open_if_wanted().and_then(|open| {
            open.last_selection.filter(|last| (last.offset - open.scroll.offset).abs() < 1.0)
        });
        last.map_or_else(|| body::first_point_in_sight(SCROLLABLE), |last| Task::done(last.start))
            .map(|point| Message::Highlights(HighlightMessage::SelectFrom(point)))
    }

    pub fn selected_passage(&self) -> Option<Passage> {
        self.open_if_wanted()?.selected_passage()
    }

    /// Returns the highlight that covers all of the selection.
    pub fn covering_highlight(&self) -> Option<&Highlight> {
        self.open_if_wanted()?.covering_highlight()
    }

    /// Lists what can be done with the selection.
    pub fn selection_commands(&self) -> Vec<Command> {
        self.open_if_wanted().map(OpenArticle::selection_commands).unwrap_or_default()
    }

    /// Returns the message for a key that acts on the selection.
    pub fn selection_key(&self, key: Named, held: Modifiers) -> Option<Message> {
        let open = self.open_if_wanted()?;
        let selection = open.body_state.selection.as_ref()?;
        let is_right_to_left = open.loaded.blocks.get(selection.range.start.block)?.right_to_left;
        let (unit, is_forwards) = match key {
            Named::Enter | Named::Delete => {
                let [edit, remove] = commands_for(open.touched_highlight()?);
                return Some(Message::Asked(if key == Named::Enter { edit } else { remove }));
            }
            _ if !selection.follows_keys => return None,
            Named::ArrowDown | Named::ArrowUp => (TextUnit::Sentence, key == Named::ArrowDown),
            Named::ArrowRight => (TextUnit::Word, !is_right_to_left),
            Named::ArrowLeft => (TextUnit::Word, is_right_to_left),
            _ => return None,
        };
        Some(Message::Highlights(HighlightMessage::Step(SelectionStep {
            unit,
            direction: if is_forwards { Direction::Forwards } else { Direction::Backwards },
            movement: if held.shift() { Movement::Extend } else { Movement::Move },
        })))
    }

    /// Selects a highlight's words, and scrolls to them.
    pub fn show_highlight(
        &mut self,
        range: Range<TextPoint>,
        context: Context<'_>,
    ) -> Task<Message> {
        let Some(open) = &mut self.open else { return Task::none() };
        let place = ReadingPlace { quote: None, point: range.start, room_above: ROOM_ABOVE };
        (range.start.block..=range.end.block).for_each(|block| open.disclose(block));
        let laid_out = open.lay_out_past(range.end.block, context);
        open.body_state.selection = Some(TextSelection { range, follows_keys: false });
        Task::batch([laid_out, self.go_to(Start::At(place), context)])
    }

    pub fn reload_highlights(&mut self, context: Context<'_>) -> Task<Message> {
        let Some(open) = &mut self.open else { return Task::none() };
        if context.overview.highlights == 0 && open.loaded.highlights.is_empty() {
            return Task::none();
        }
        let id = open.loaded.article.headline.id;
        let blocks = open.loaded.blocks.clone();
        let (task, handle) = context
            .run(
                async move |engine| engine.articles().place_highlights(id, blocks).await,
                |placed| Message::Highlights(HighlightMessage::Reloaded(placed)),
            )
            .abortable();
        open.highlights_reload = Some(handle.abort_on_drop());
        task
    }
}

impl OpenArticle {
    pub(super) fn update_highlights(
        &mut self,
        message: HighlightMessage,
        context: Context<'_>,
    ) -> Action<Message> {
        let blocks = &self.loaded.blocks;
        let (range, target) = match (message, &self.body_state.selection) {
            // An answer may already be queued when its article is replaced, too late to cancel it.
            (HighlightMessage::Reloaded(_), _) if self.highlights_reload.is_none() => {
                return Action::none();
            }
            (HighlightMessage::Reloaded(Err(error)), _) => return Request::Fail(error).into(),
            (HighlightMessage::Reloaded(Ok(highlights)), _) => {
                self.body_state.highlights.clone_from(&highlights);
                self.loaded.highlights = highlights;
                return Action::none();
            }
            (HighlightMessage::Follow(id), _) => {
                return Request::ShowHighlight(self.loaded.article.headline.id, id).into();
            }
            (HighlightMessage::SelectFrom(point), _) => {
                match body::sentence_from(blocks, &self.body_state, point) {
                    Some(sentence) => (sentence, RevealTarget::SelectionStart),
                    None => return Request::Tell(t!("selection-no-text")).into(),
                }
            }
            (HighlightMessage::Step(step), Some(TextSelection { range: before, .. })) => {
                match body::stepped(blocks, &self.body_state, before, step) {
                    Some(range) if range.start == before.start => {
                        (range, RevealTarget::SelectionEnd)
                    }
                    Some(range) => (range, RevealTarget::SelectionStart),
                    None => return Action::none(),
                }
            }
            (HighlightMessage::Step(_), None) => return Action::none(),
        };
        let laid_out = self.lay_out_past(range.end.block, context);
        self.footnote = None;
        self.body_state.selection = Some(TextSelection { range, follows_keys: true });
        let text = self.selected_passage().map(|passage| passage.quote.text);
        let primary =
            text.filter(|_| body::HAS_PRIMARY_SELECTION).map(iced::clipboard::write_primary);
        Task::batch(primary.into_iter().chain([laid_out, body::reveal(SCROLLABLE, target)])).into()
    }

    pub(super) fn edit_note(&self, id: HighlightId) -> Action<Message> {
        let found = self.loaded.highlights.iter().find(|placed| placed.highlight.id == id);
        found.map_or_else(Action::none, |placed| {
            Request::Perform(NoteSubject::Existing(placed.highlight.clone()).command()).into()
        })
    }

    /// Takes what the pointer has selected.
    pub(super) fn take_selection(&mut self, range: Option<Range<TextPoint>>) {
        self.body_state.selection = range.map(|range| TextSelection { range, follows_keys: false });
    }

    /// Takes what the pointer has selected in the open footnote, whose blocks are copies.
    pub(super) fn take_selection_in_footnote(&mut self, range: Option<Range<TextPoint>>) {
        let in_article = |range| {
            let quote = ArticleText::new(&self.footnote.as_ref()?.text.blocks).quote(range)?;
            ArticleText::new(&self.loaded.blocks).locate(&quote)
        };
        self.take_selection(range.and_then(in_article));
    }

    fn selected_passage(&self) -> Option<Passage> {
        let range = &self.body_state.selection.as_ref()?.range;
        let quote = ArticleText::new(&self.loaded.blocks).quote(range.clone())?;
        Some(Passage { article: self.loaded.article.headline.id, quote, start: range.start })
    }

    fn highlight_where(
        &self,
        fits: impl Fn(&Range<TextPoint>, &Range<TextPoint>) -> bool,
    ) -> Option<&Highlight> {
        let selected = &self.body_state.selection.as_ref()?.range;
        // The last is the innermost, which could not be reached if the one around it came first.
        let found =
            self.loaded.highlights.iter().rfind(|placed| {
                placed.range().is_some_and(|highlighted| fits(highlighted, selected))
            });
        found.map(|placed| &placed.highlight)
    }

    fn covering_highlight(&self) -> Option<&Highlight> {
        self.highlight_where(|highlighted, selected| {
            highlighted.start <= selected.start && selected.end <= highlighted.end
        })
    }

    /// Returns the highlight that covers the selection, or else one that shares some text with it.
    fn touched_highlight(&self) -> Option<&Highlight> {
        self.covering_highlight().or_else(|| {
            self.highlight_where(|highlighted, selected| {
                highlighted.start < selected.end && selected.start < highlighted.end
            })
        })
    }

    fn selection_commands(&self) -> Vec<Command> {
        let mut commands = Vec::new();
        if self.body_state.selection.is_some() && self.covering_highlight().is_none() {
            commands.extend([Command::Highlight, Command::HighlightWithNote]);
        }
        commands.extend(self.touched_highlight().into_iter().flat_map(commands_for));
        commands
    }

    /// Draws the bar that floats over the end of the pane while text is selected.
    pub(super) fn selection_bar<'a>(
        &'a self,
        context: Context<'a>,
    ) -> Option<Element<'a, Message>> {
        let selection = self.body_state.selection.as_ref()?;
        let offer = |command: Command| {
            let label = command.label(context.overview);
            let tip = command.tip(context.overview);
            let button = widgets::text_button(ButtonKind::Link, label, Message::Asked(command));
            widgets::with_tip(button, tip)
        };
        let buttons = Row::with_children(self.selection_commands().into_iter().map(offer)).wrap();
        let spoken = move || {
            let text = self.selected_passage().map(|it| it.quote.text).unwrap_or_default();
            widgets::Role::Text.named(match self.touched_highlight() {
                Some(_) => t!("selection-spoken-highlighted", text = text),
                None => t!("selection-spoken", text = text),
            })
        };
        let keys = selection.follows_keys.then(|| {
            let keys = container(widgets::small(t!("selection-keys")).center()).padding([2, 8]);
            widgets::announced(widgets::described(keys, spoken))
        });
        let bar = container(column![buttons, keys].align_x(Alignment::Center))
            .padding(4)
            .style(widgets::card);
        Some(widget::bottom_center(widget::opaque(bar)).padding(padding::all(16).bottom(28)).into())
    }

    /// Lists the highlights whose words this text lacks, each with the way to the text that has them.
    pub(super) fn highlights_elsewhere<'a>(
        &'a self,
        context: Context<'a>,
    ) -> Option<Element<'a, Message>> {
        let offer = |command: Command| {
            let label = command.label(context.overview);
            widgets::text_button(ButtonKind::Link, label, Message::Asked(command))
        };
        let entry = |PlacedHighlight { highlight, place }: &'a PlacedHighlight| {
            let way = way_to(place).map(|command| {
                let label = match command {
                    // The full text is stored, so the command's "Fetch" would be untrue.
                    Command::FullText => t!("reader-full-text"),
                    _ => command.label(context.overview),
                };
                let follow = Message::Highlights(HighlightMessage::Follow(highlight.id));
                widgets::text_button(ButtonKind::Link, label, follow)
            });
            let entry = column![
                parts::quotation(highlight.text(), highlight.abridged_note().as_deref()),
                widgets::small(place.describe()),
                parts::buttons(way.into_iter().chain(commands_for(highlight).map(offer)))
            ];
            entry.spacing(6).width(Fill).into()
        };
        let elsewhere = self.loaded.highlights.iter().filter(|placed| placed.range().is_none());
        let entries: Vec<Element<'a, Message>> = elsewhere.map(entry).collect();
        (!entries.is_empty()).then(|| {
            Column::new()
                .push(widgets::horizontal_rule())
                .push(widgets::heading(&t!("highlights-elsewhere")))
                .extend(entries)
                .spacing(12)
                .into()
        })
    }
}
