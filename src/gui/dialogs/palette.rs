//! The command palette, which finds any command, link or feed by a part of its name.

use iced::{
    Alignment, Element, Fill, Task,
    keyboard::{Key, Modifiers, key::Named},
    widget::{self, Id, button, column, container, operation, row},
};

use crate::{
    gui::{
        commands::Command,
        screen::{Action, Context, Request, Screen},
        widgets::{self, Scroll},
    },
    i18n::t,
    model::fold,
};

const FIELD: Id = Id::new("palette");
const ROW: f32 = 32.0;

pub struct PaletteEntry {
    pub label: String,
    pub hint: String,
    pub command: Command,
}

impl PaletteEntry {
    /// Returns the folded label, followed by the command's other name if it has one.
    fn searched_text(&self) -> String {
        let other_name = match self.command {
            Command::Mute(true) | Command::MuteFeed(_) => t!("palette-mute"),
            Command::Mute(false) | Command::UnmuteFeed(_) => t!("palette-unmute"),
            _ => return fold(&self.label),
        };
        fold(&format!("{} {other_name}", self.label))
    }
}

pub struct Palette {
    /// The entries, each with its label folded for searching.
    entries: Vec<(PaletteEntry, String)>,
    typed: String,
    found: Vec<usize>,
    highlighted: usize,
    scroll: Scroll,
}

#[derive(Debug, Clone)]
pub enum Message {
    Typed(String),
    Stepped(isize),
    Scrolled(Scroll),
    /// The user chose the entry at this position, or the highlighted one if that is `None`.
    Chosen(Option<usize>),
    Closed,
}

impl Palette {
    pub fn open(entries: Vec<PaletteEntry>) -> (Self, Task<Message>) {
        let found = (0..entries.len()).collect();
        let folded: Vec<String> = entries.iter().map(PaletteEntry::searched_text).collect();
        let entries = entries.into_iter().zip(folded).collect();
        (
            Self {
                entries,
                typed: String::new(),
                found,
                highlighted: 0,
                scroll: Scroll::default(),
            },
            operation::focus(FIELD),
        )
    }
}

impl Screen for Palette {
    type Message = Message;

    fn update(&mut self, message: Message, _: Context<'_>) -> Action<Message> {
        match message {
            Message::Typed(typed) => {
                let wanted = fold(typed.trim());
                let label = |at: &usize| &self.entries[*at].1;
                self.found = (0..self.entries.len())
                    .filter(|at| wanted.split(' ').all(|word| label(at).contains(word)))
                    .collect();
                self.found
                    .sort_by_key(|at| (*label(at) != wanted, !label(at).starts_with(&wanted)));
                self.typed = typed;
                self.highlighted = 0;
                self.scroll.offset = 0.0;
            }
            Message::Stepped(by) => {
                self.highlighted = self
                    .highlighted
                    .saturating_add_signed(by)
                    .min(self.found.len().saturating_sub(1));
                self.scroll
                    .reveal(self.highlighted as f32 * ROW, (self.highlighted + 1) as f32 * ROW);
            }
            Message::Scrolled(scroll) => self.scroll = scroll,
            Message::Chosen(at) => {
                if let Some(found) = self.found.get(at.unwrap_or(self.highlighted)) {
                    return Action::from(Request::Close)
                        .and(Request::Perform(self.entries[*found].0.command.clone()));
                }
            }
            Message::Closed => return Request::Close.into(),
        }
        Action::none()
    }

    fn key(&self, key: &Key, _: Modifiers) -> Option<Message> {
        Some(Message::Stepped(match key {
            Key::Named(Named::ArrowDown) => 1,
            Key::Named(Named::ArrowUp) => -1,
            Key::Named(Named::PageDown) => 8,
            Key::Named(Named::PageUp) => -8,
            _ => return None,
        }))
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let field = widgets::input(&t!("palette-placeholder"), &self.typed, Message::Typed)
            .id(FIELD)
            .on_submit(Message::Chosen(None));
        let entry = |at: usize| {
            let (entry, _) = &self.entries[self.found[at]];
            let content = row![widgets::line(entry.label.as_str()), widgets::small(&entry.hint)]
                .spacing(12)
                .align_y(Alignment::Center);
            let pressed = button(container(content).center_y(Fill)).padding([0, 10]).height(Fill);
            let pressed = pressed.style(widgets::row_style(widgets::RowState {
                is_selected: at == self.highlighted,
                has_focus: true,
                is_ringed: false,
            }));
            let is_current = at == self.highlighted;
            let meaning =
                move || widgets::Role::Item.named_by_content().on(is_current).current(is_current);
            let pressed = widgets::item(pressed, Message::Chosen(Some(at)), meaning);
            container(pressed).padding([0, 12]).into()
        };
        let found = if self.found.is_empty() {
            widget::center(widgets::announced(widgets::muted(t!("palette-nothing")))).into()
        } else {
            widgets::rows(
                self.scroll,
                self.found.len(),
                |at| at as f32 * ROW,
                entry,
                Message::Scrolled,
            )
        };
        let height = (((context.size.height - 130.0) / ROW).floor() * ROW).min(11.0 * ROW);
        let content = column![container(field).padding(12), container(found).height(height)]
            .padding(iced::padding::bottom(10));
        widgets::dialog(t!("command-palette"), Message::Closed).width(560.0).around(content)
    }
}
