//! This module holds the frames around other widgets: dialogs, labelled fields, notices and empty
//! states.

use iced::{
    Alignment, Color, Element, Fill, Theme, border,
    widget::{self, Column, Row, Scrollable, column, container, row, rule, scrollable, space},
};

use super::{
    ButtonKind, Icon, RADIUS, Role, TITLE, announced, body, described, edge, icon, icon_button,
    line, muted, named, small, text_color,
};
use crate::{
    gui::theme::{self, Colors, Tone},
    i18n::t,
};

pub fn background(tone: Tone) -> impl Fn(&Theme) -> container::Style {
    move |theme| container::Style::default().background(tone(Colors::of(theme)))
}

pub fn rounded_background(tone: Tone) -> impl Fn(&Theme) -> container::Style {
    move |theme| background(tone)(theme).border(border::rounded(RADIUS))
}

/// Returns the style of something that floats above the panes.
pub fn card(theme: &Theme) -> container::Style {
    let c = Colors::of(theme);
    container::Style::default().background(c.page).color(c.text).border(edge(c.outline))
}

fn rule_style(theme: &Theme) -> rule::Style {
    rule::Style { color: Colors::of(theme).rule, ..rule::default(theme) }
}

pub fn horizontal_rule<'a>() -> widget::Rule<'a> {
    rule::horizontal(1).style(rule_style)
}

pub fn vertical_rule<'a>() -> widget::Rule<'a> {
    rule::vertical(1).style(rule_style)
}

/// Makes `content` scroll vertically, with a slim bar over its right 12 pixels.
pub fn scrolling<'a, M: 'a>(content: impl Into<Element<'a, M>>) -> Scrollable<'a, M> {
    let bar = scrollable::Scrollbar::new().width(6).scroller_width(6).margin(3);
    scrollable(content).direction(scrollable::Direction::Vertical(bar)).style(|theme, status| {
        let scroller = scrollable::Scroller {
            background: Colors::of(theme).outline.scale_alpha(0.7).into(),
            border: border::rounded(3),
        };
        let rail = scrollable::Rail { background: None, border: border::width(0), scroller };
        scrollable::Style { vertical_rail: rail, ..scrollable::default(theme, status) }
    })
}

/// The part of a dialog that scrolls has this id.
pub const DIALOG_CONTENT: widget::Id = widget::Id::new("dialog-content");

pub const TOOLBAR: f32 = 48.0;

/// Makes the row of buttons at the top of a pane.
pub fn toolbar<'a, M: 'a>(tools: Row<'a, M>) -> Element<'a, M> {
    container(tools.spacing(2).align_y(Alignment::Center)).padding([0, 8]).center_y(TOOLBAR).into()
}

/// A dialog is as tall as its content, up to the window's height; then the content scrolls.
pub struct Dialog<'a, M> {
    title: String,
    on_close: M,
    width: f32,
    buttons: Vec<Element<'a, M>>,
    aside: Option<Element<'a, M>>,
}

pub fn dialog<'a, M>(title: String, on_close: M) -> Dialog<'a, M> {
    Dialog { title, on_close, width: 520.0, buttons: Vec::new(), aside: None }
}

impl<'a, M: Clone + 'a> Dialog<'a, M> {
    /// Sets the dialog's greatest width. A narrow window makes it less.
    pub fn width(self, width: f32) -> Self {
        Self { width, ..self }
    }

    /// Adds a button on the right of the dialog's foot, after those added before.
    pub fn button(mut self, button: Element<'a, M>) -> Self {
        self.buttons.push(button);
        self
    }

    /// Puts something on the left of the dialog's foot.
    pub fn aside(self, aside: impl Into<Element<'a, M>>) -> Self {
        Self { aside: Some(aside.into()), ..self }
    }

    /// Finishes the dialog with content that scrolls when it is too tall. Pass
    /// `Context::size.height` as `window_height`.
    pub fn scrolling(
        self,
        content: impl Into<Element<'a, M>>,
        window_height: f32,
    ) -> Element<'a, M> {
        let has_foot = !self.buttons.is_empty() || self.aside.is_some();
        let room = window_height - if has_foot { 112.0 } else { 54.0 };
        let content = scrolling(container(content).padding([16, 20]).width(Fill));
        let content = content.id(DIALOG_CONTENT);
        self.around(container(content).max_height(room.max(80.0)))
    }

    /// Finishes the dialog with content that pads and scrolls itself, such as a long list.
    pub fn around(self, content: impl Into<Element<'a, M>>) -> Element<'a, M> {
        let close = icon_button(ButtonKind::Quiet, Icon::X, t!("close"), self.on_close);
        let head = row![line(&self.title).size(TITLE).font(theme::bold()), close]
            .spacing(12)
            .align_y(Alignment::Center);
        let mut frame = column![
            container(head).padding(iced::padding::all(11).left(20)),
            horizontal_rule(),
            content.into()
        ];
        if !self.buttons.is_empty() || self.aside.is_some() {
            let aside = container(self.aside.unwrap_or_else(|| space().into())).width(Fill);
            let foot =
                Row::new().push(aside).extend(self.buttons).spacing(8).align_y(Alignment::Center);
            frame = frame.push(horizontal_rule()).push(container(foot).padding([12, 20]));
        }
        let frame = container(frame)
            .padding(1)
            .max_width(self.width)
            .style(|theme| card(theme).border(edge(Colors::of(theme).outline).rounded(10)));
        described(frame, move || Role::Dialog.named(&self.title)).into()
    }
}

/// Puts a control under its label, which also names it for screen readers.
pub fn field<'a, M: 'a>(label: String, control: impl Into<Element<'a, M>>) -> Column<'a, M> {
    column![small(label.clone()).font(theme::bold()), named(label, control)].spacing(4)
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NoticeKind {
    Plain,
    Good,
    Warning,
    Error,
}

/// Shows a sentence on a tint, with an icon so that colour is not the only signal.
pub fn notice<'a, M: 'a>(kind: NoticeKind, content: impl Into<Element<'a, M>>) -> Element<'a, M> {
    let (symbol, ink, tint): (_, Tone, Tone) = match kind {
        NoticeKind::Plain => (Icon::Info, |c| c.muted, |c| c.tint),
        NoticeKind::Good => (Icon::CircleCheck, |c| c.success, |c| c.tint),
        NoticeKind::Warning => (Icon::TriangleAlert, |c| c.warning, |c| c.warning_tint),
        NoticeKind::Error => (Icon::CircleAlert, |c| c.danger, |c| c.warning_tint),
    };
    let symbol = container(icon(symbol).style(text_color(ink))).padding([1, 0]);
    container(row![symbol, container(announced(content)).width(Fill)].spacing(10))
        .padding([10, 12])
        .style(rounded_background(tint))
        .into()
}

pub fn error<'a, M: 'a>(sentence: String) -> Element<'a, M> {
    notice(NoticeKind::Error, body(sentence))
}

/// Fills a pane that has nothing to show, and says why.
pub fn empty<'a, M: 'a>(
    symbol: Icon,
    what: String,
    why: String,
    actions: Vec<Element<'a, M>>,
) -> Element<'a, M> {
    let words = column![
        icon(symbol).size(32).style(text_color(|c| c.outline)),
        super::title(what).center(),
        muted(why).center(),
        Column::with_children(actions).spacing(8).align_x(Alignment::Center).padding([6, 0]),
    ];
    widget::center(words.spacing(8).max_width(340).align_x(Alignment::Center)).padding(24).into()
}

/// Makes a badge of an icon and a few words, which can be read on top of any picture.
pub fn badge<'a, M: 'a>(symbol: Icon, words: Option<String>) -> Element<'a, M> {
    let words = words.map(|words| body(words).size(11).wrapping(widget::text::Wrapping::None));
    let background = container::Style::default().background(Color::BLACK.scale_alpha(0.72));
    container(row![icon(symbol).size(11), words].spacing(3).align_y(Alignment::Center))
        .padding([0, 5])
        .center_y(19)
        .style(move |_| background.color(Color::WHITE).border(border::rounded(4)))
        .into()
}
