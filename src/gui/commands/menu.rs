//! This module draws pop-up menus of commands, which work with the pointer and the keyboard alike.

use iced::{
    Alignment, Element, Fill, Point,
    widget::{Column, button, container, pin, row},
};

use super::{Command, keys};
use crate::gui::{movement::Direction, screen::Context, widgets};

pub const WIDTH: f32 = 340.0;
const ROW: f32 = 30.0;
const DIVIDER: f32 = 9.0;
const MARGIN: f32 = 5.0;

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
        let mut rows = Column::new();
        let mut index = 0;
        for group in &self.groups {
            if index > 0 {
                rows = rows.push(container(widgets::horizontal_rule()).center_y(DIVIDER));
            }
            for command in group {
                let content = row![
                    widgets::line(command.label(context.overview)),
                    keys::key_of(command).map(widgets::small)
                ];
                let pressed =
                    button(container(content.spacing(8).align_y(Alignment::Center)).center_y(Fill))
                        .padding([0, 10])
                        .height(row_height)
                        .style(widgets::row_style(widgets::RowState {
                            is_selected: self.highlighted == Some(index),
                            has_focus: true,
                            is_ringed: false,
                        }));
                let is_current = self.highlighted == Some(index);
                let meaning =
                    move || widgets::Role::MenuItem.named_by_content().current(is_current);
                rows = rows.push(widgets::item(pressed, command.clone(), meaning));
                index += 1;
            }
        }
        let height = index as f32 * row_height + frame;
        let x = self.at.x.min(context.size.width - WIDTH - MARGIN).max(0.0);
        let y = self.at.y.min(context.size.height - height - MARGIN).max(0.0);
        let menu = container(rows).padding(MARGIN).width(WIDTH).style(widgets::card);
        pin(widgets::described(menu, || widgets::Role::Menu.named_by_content())).x(x).y(y).into()
    }
}
