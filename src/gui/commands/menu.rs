//! This module draws pop-up menus of commands, which work with the pointer and the keyboard alike.

use iced::{
    Alignment, Element, Fill, Point,
    widget::{Column, button, container, pin, row},
};

use super::{Command, keys};
use crate::{
    engine::Overview,
    gui::{
        movement::Direction,
        screen::Context,
        widgets::{self, Icon},
    },
};

/// A menu is as wide as its entries, but at least this wide.
pub const NARROWEST: f32 = 180.0;
const TICK_WIDTH: f32 = 22.0;
/// At least this many pixels lie between a label and its key.
const KEY_GAP: f32 = 24.0;
const PADDING: f32 = 10.0;
const ROW: f32 = 30.0;
const DIVIDER: f32 = 9.0;
const MARGIN: f32 = 5.0;

/// An entry is how a command looks in a menu. A setting keeps one label, and has a tick while it is
/// on.
struct Entry {
    label: String,
    is_on: Option<bool>,
    key: Option<String>,
}

impl Entry {
    fn new(command: &Command, overview: &Overview) -> Self {
        Self {
            label: command.menu_label(overview),
            is_on: command.is_ticked(overview),
            key: keys::key_of(command),
        }
    }

    fn width(&self) -> f32 {
        let key = self.key.as_ref().map(|key| widgets::line(key).small().natural_width());
        widgets::line(&self.label).natural_width() + KEY_GAP + key.unwrap_or(0.0)
    }

    fn view<'a>(&self, tick_width: f32) -> Element<'a, Command> {
        let tick = (self.is_on == Some(true))
            .then(|| widgets::icon(Icon::Check).size(14).style(widgets::text_color(|c| c.accent)));
        let key = self.key.clone().map(widgets::small);
        let content = row![container(tick).width(tick_width), widgets::line(&self.label), key];
        container(content.align_y(Alignment::Center)).center_y(Fill).into()
    }
}

pub struct Menu {
    at: Point,
    groups: Vec<Vec<Command>>,
    highlighted: Option<usize>,
}

impl Menu {
    /// Returns `None` when the groups hold no command.
    pub fn new(at: Point, mut groups: Vec<Vec<Command>>) -> Option<Self> {
        groups.retain(|group| !group.is_empty());
        (!groups.is_empty()).then_some(Self { at, groups, highlighted: None })
    }

    pub fn at(&self) -> Point {
        self.at
    }

    fn commands(&self) -> impl Iterator<Item = &Command> {
        self.groups.iter().flatten()
    }

    pub fn step(&mut self, direction: Direction) {
        let count = self.commands().count();
        self.highlighted = Some(match (self.highlighted, direction) {
            (None, Direction::Forwards) => 0,
            (Some(at), Direction::Forwards) => (at + 1) % count,
            (at, Direction::Backwards) => (at.unwrap_or(0) + count - 1) % count,
        });
    }

    pub fn highlighted(&self) -> Option<Command> {
        self.commands().nth(self.highlighted?).cloned()
    }

    pub fn view<'a>(&self, context: Context<'a>) -> Element<'a, Command> {
        let frame = (self.groups.len() - 1) as f32 * DIVIDER + 2.0 * MARGIN;
        // The rows shrink when a long menu would not fit in the window's height.
        let row_height = ((context.size.height - frame - MARGIN) / self.commands().count() as f32)
            .floor()
            .min(ROW);
        let entries: Vec<_> =
            self.commands().map(|command| Entry::new(command, context.overview)).collect();
        let has_ticks = entries.iter().any(|entry| entry.is_on.is_some());
        let tick_width = if has_ticks { TICK_WIDTH } else { 0.0 };
        let widest = entries.iter().map(Entry::width).fold(0.0, f32::max);
        let width = (tick_width + widest + 2.0 * (PADDING + MARGIN))
            .max(NARROWEST)
            .min(context.size.width - MARGIN);
        let mut rows = Column::new();
        let mut index = 0;
        for group in &self.groups {
            if index > 0 {
                rows = rows.push(container(widgets::horizontal_rule()).center_y(DIVIDER));
            }
            for command in group {
                let is_on = entries[index].is_on;
                let pressed = button(entries[index].view(tick_width))
                    .padding([0.0, PADDING])
                    .height(row_height)
                    .style(widgets::row_style(widgets::RowState {
                        is_selected: self.highlighted == Some(index),
                        has_focus: true,
                        is_ringed: false,
                    }));
                let is_current = self.highlighted == Some(index);
                let meaning = move || widgets::Meaning {
                    is_on,
                    ..widgets::Role::MenuItem.named_by_content().current(is_current)
                };
                rows = rows.push(widgets::item(pressed, command.clone(), meaning));
                index += 1;
            }
        }
        let height = index as f32 * row_height + frame;
        let x = self.at.x.min(context.size.width - width - MARGIN).max(0.0);
        let y = self.at.y.min(context.size.height - height - MARGIN).max(0.0);
        let menu = container(rows).padding(MARGIN).width(width).style(widgets::card);
        pin(widgets::described(menu, || widgets::Role::Menu.named_by_content())).x(x).y(y).into()
    }
}
