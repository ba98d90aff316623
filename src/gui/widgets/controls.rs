//! This module holds buttons and other controls. Unless its comment says otherwise, each can be
//! reached with Tab and worked from the keyboard.

use iced::{
    Alignment, Border, Color, Element, Length, Theme, border,
    keyboard::key::Named,
    padding,
    widget::{self, button, container, overlay::menu, pick_list, row, tooltip},
};

use super::{
    BODY, Described, Icon, Meaning, Role, SMALL, body, described, escape::closed_by_escape, icon,
    line,
};
use crate::gui::theme::Colors;

pub const RADIUS: f32 = 6.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ButtonKind {
    /// The button does the one thing that its dialog is for.
    Primary,
    Plain,
    Danger,
    /// The button has no outline, as suits toolbars and rows.
    Quiet,
    /// The button looks like a `Quiet` one, in the accent colour.
    Link,
    /// The button looks like a `Quiet` one that is switched on.
    Active,
}

pub fn button_style(kind: ButtonKind) -> impl Fn(&Theme, button::Status) -> button::Style {
    move |theme, status| {
        let c = Colors::of(theme);
        let hovered = matches!(status, button::Status::Hovered | button::Status::Pressed);
        let hover = hovered.then_some(c.selected_idle);
        let (background, ink, edge) = match kind {
            _ if status == button::Status::Disabled => {
                let framed =
                    matches!(kind, ButtonKind::Primary | ButtonKind::Plain | ButtonKind::Danger);
                (framed.then_some(c.tint), c.muted.scale_alpha(0.55), Color::TRANSPARENT)
            }
            ButtonKind::Primary => (
                Some(c.accent.scale_alpha(if hovered { 0.88 } else { 1.0 })),
                c.on_accent,
                Color::TRANSPARENT,
            ),
            ButtonKind::Plain => (hover, c.text, c.outline),
            ButtonKind::Danger => (hover, c.danger, c.outline),
            ButtonKind::Quiet => (hover, c.text, Color::TRANSPARENT),
            ButtonKind::Link => (hover, c.accent, Color::TRANSPARENT),
            ButtonKind::Active => (Some(c.selected), c.accent, Color::TRANSPARENT),
        };
        button::Style {
            background: background.map(Into::into),
            text_color: ink,
            border: border::rounded(RADIUS).color(edge).width(u32::from(edge.a > 0.0)),
            ..button::Style::default()
        }
    }
}

/// The state that a row of a list shows.
#[derive(Debug, Clone, Copy, Default)]
pub struct RowState {
    pub is_selected: bool,
    /// The row's list has the keyboard's focus, which gives a selected row a stronger colour.
    pub has_focus: bool,
    /// A ring shows that the keys or a drag are aimed at the row.
    pub is_ringed: bool,
}

/// Returns the style of a button that is a row of a list.
pub fn row_style(state: RowState) -> impl Fn(&Theme, button::Status) -> button::Style {
    let RowState { is_selected, has_focus, is_ringed } = state;
    move |theme, status| {
        let c = Colors::of(theme);
        let background = match status {
            _ if is_selected => Some(if has_focus { c.selected } else { c.selected_idle }),
            button::Status::Hovered | button::Status::Pressed => Some(c.tint),
            button::Status::Active | button::Status::Disabled => None,
        };
        button::Style {
            background: background.map(Into::into),
            text_color: c.text,
            border: if is_ringed { edge(c.accent) } else { border::rounded(RADIUS) },
            ..button::Style::default()
        }
    }
}

/// Makes a button reachable with Tab, so that Enter and Space press it. An `on_press` of `None`
/// disables it.
pub fn pressable<'a, M: Clone + 'a>(
    button: widget::Button<'a, M>,
    on_press: Option<M>,
) -> Element<'a, M> {
    press(button, on_press, || Role::Button.named_by_content())
}

/// Works like [`pressable`], for a button whose text does not tell a screen reader what it is.
pub fn press<'a, M: Clone + 'a>(
    button: widget::Button<'a, M>,
    on_press: Option<M>,
    meaning: impl Fn() -> Meaning + 'a,
) -> Element<'a, M> {
    described(button.on_press_maybe(on_press.clone()), meaning).pressed_by_keys(on_press).into()
}

/// Makes a button that Tab skips, for a row of a list or a menu, which has keys of its own.
pub fn item<'a, M: Clone + 'a>(
    button: widget::Button<'a, M>,
    on_press: M,
    meaning: impl Fn() -> Meaning + 'a,
) -> Element<'a, M> {
    described(button.on_press(on_press.clone()), meaning).on_press(on_press).into()
}

impl ButtonKind {
    fn meaning(self, name: &str) -> Meaning {
        Meaning { is_on: (self == Self::Active).then_some(true), ..Role::Button.named(name) }
    }
}

fn label<'a>(words: String) -> widget::Text<'a> {
    body(words).wrapping(widget::text::Wrapping::None)
}

pub fn text_button<'a, M: Clone + 'a>(
    kind: ButtonKind,
    words: String,
    on_press: impl Into<Option<M>>,
) -> Element<'a, M> {
    let framed = matches!(kind, ButtonKind::Primary | ButtonKind::Plain | ButtonKind::Danger);
    let padding = if framed { [6, 14] } else { [6, 8] };
    let button = button(label(words)).padding(padding).style(button_style(kind));
    press(button, on_press.into(), move || kind.meaning(""))
}

pub fn labelled_button<'a, M: Clone + 'a>(
    kind: ButtonKind,
    symbol: Icon,
    words: String,
    on_press: impl Into<Option<M>>,
) -> Element<'a, M> {
    let content = row![icon(symbol), label(words)].spacing(6).align_y(Alignment::Center);
    let button = button(content).padding([6, 10]).style(button_style(kind));
    press(button, on_press.into(), move || kind.meaning(""))
}

/// Makes a button that shows only an icon. `tip` is its tooltip and its name for screen readers.
pub fn icon_button<'a, M: Clone + 'a>(
    kind: ButtonKind,
    symbol: Icon,
    tip: String,
    on_press: impl Into<Option<M>>,
) -> Element<'a, M> {
    let button = button(icon(symbol)).padding(7).style(button_style(kind));
    let name = tip.clone();
    with_tip(press(button, on_press.into(), move || kind.meaning(&name)), tip)
}

pub fn with_tip<'a, M: 'a>(content: impl Into<Element<'a, M>>, tip: String) -> Element<'a, M> {
    with_tip_at(content, tip, tooltip::Position::Bottom)
}

/// Works like [`with_tip`] at the window's lower edge, where a tip below would cover its control.
pub fn with_tip_above<'a, M: 'a>(
    content: impl Into<Element<'a, M>>,
    tip: String,
) -> Element<'a, M> {
    with_tip_at(content, tip, tooltip::Position::Top)
}

fn with_tip_at<'a, M: 'a>(
    content: impl Into<Element<'a, M>>,
    tip: String,
    position: tooltip::Position,
) -> Element<'a, M> {
    let tip = container(body(tip).size(SMALL)).padding([4, 8]).max_width(360).style(super::card);
    tooltip(content, tip, position).gap(4).delay(std::time::Duration::from_millis(450)).into()
}

pub fn edge(color: Color) -> Border {
    border::rounded(RADIUS).color(color).width(1)
}

/// Makes a checkbox that only the pointer can tick, for the rows of a list that has keys of its
/// own.
pub fn tick<'a, M: 'a>(on: bool) -> widget::Checkbox<'a, M> {
    widget::checkbox(on).size(16).text_size(BODY).spacing(8).style(|theme, status| {
        use widget::checkbox::Status::{Active, Disabled, Hovered};
        let c = Colors::of(theme);
        let (fill, rim) = match status {
            Disabled { .. } => (c.tint, c.rule),
            Active { is_checked: true } | Hovered { is_checked: true } => (c.accent, c.accent),
            Active { .. } | Hovered { .. } => (c.page, c.outline),
        };
        widget::checkbox::Style {
            background: fill.into(),
            icon_color: if matches!(status, Disabled { .. }) { c.muted } else { c.on_accent },
            border: edge(rim).rounded(4),
            text_color: Some(c.text),
        }
    })
}

pub fn checkbox<'a, M: Clone + 'a>(
    words: String,
    on: bool,
    on_toggle: impl Fn(bool) -> M + 'a,
) -> Element<'a, M> {
    let toggle = on_toggle(!on);
    let content = container(tick(on).label(words).on_toggle(on_toggle)).padding(3);
    described(content, move || Role::Checkbox.named_by_content().on(on))
        .pressed_by_keys(Some(toggle))
        .into()
}

#[derive(Clone, PartialEq)]
struct Labelled<T>(T, String);

impl<T> std::fmt::Display for Labelled<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.1)
    }
}

/// Makes a drop-down list. From the keyboard, the arrows step through its options.
pub fn choice<'a, T: Clone + PartialEq + 'a, M: Clone + 'a>(
    options: impl IntoIterator<Item = (T, String)>,
    selected: &T,
    on_select: impl Fn(T) -> M + 'a,
    width: impl Into<Length>,
) -> Element<'a, M> {
    drop_down(None, options, selected, on_select, width).into()
}

/// Works like [`choice`], but always shows `label`. It is meant to stand beside a field that shows
/// what is selected.
pub fn menu<'a, T: Clone + PartialEq + 'a, M: Clone + 'a>(
    label: String,
    options: impl IntoIterator<Item = (T, String)>,
    selected: &T,
    on_select: impl Fn(T) -> M + 'a,
    width: impl Into<Length>,
) -> Element<'a, M> {
    drop_down(Some(label), options, selected, on_select, width).into()
}

/// Makes a [`choice`], or with a label a [`menu`], that can still be given an id.
pub fn drop_down<'a, T: Clone + PartialEq + 'a, M: Clone + 'a>(
    label: Option<String>,
    options: impl IntoIterator<Item = (T, String)>,
    selected: &T,
    on_select: impl Fn(T) -> M + 'a,
    width: impl Into<Length>,
) -> Described<'a, M> {
    let options: Vec<_> =
        options.into_iter().map(|(value, words)| Labelled(value, words)).collect();
    let at = options.iter().position(|option| option.0 == *selected);
    let current = at.unwrap_or(0);
    let last = options.len().saturating_sub(1);
    let steps = [
        (Named::ArrowUp, current.saturating_sub(1)),
        (Named::ArrowDown, last.min(current + 1)),
        (Named::Space, if current == last { 0 } else { current + 1 }),
    ];
    let keys: Vec<_> = steps
        .into_iter()
        .filter_map(|(key, to)| Some((key, on_select(options.get(to)?.0.clone()))))
        .collect();
    let next = keys.last().map(|(_, message)| message.clone());
    let chosen = at.map_or_else(String::new, |at| options[at].1.clone());
    let name = label.clone().unwrap_or_default();
    let shown = if label.is_none() { at.map(|at| options[at].clone()) } else { None };
    // iced would wrap a long value over the box and its arrow, so the value is drawn apart.
    let value = line(label.clone().unwrap_or_else(|| chosen.clone())).tone(|c| c.text);
    let value = widget::center_y(value.width(Length::Shrink)).padding(padding::left(10).right(26));
    let menu = pick_list(options, shown, move |option| on_select(option.0))
        .placeholder(label.unwrap_or_default())
        .width(width)
        .text_size(BODY)
        .padding([6, 10])
        .style(|theme, _| {
            let c = Colors::of(theme);
            pick_list::Style {
                text_color: Color::TRANSPARENT,
                placeholder_color: Color::TRANSPARENT,
                handle_color: c.muted,
                background: c.page.into(),
                border: edge(c.outline),
            }
        })
        .menu_style(|theme| {
            let c = Colors::of(theme);
            menu::Style {
                background: c.page.into(),
                border: edge(c.outline),
                text_color: c.text,
                selected_text_color: c.text,
                selected_background: c.selected.into(),
                shadow: iced::Shadow::default(),
            }
        });
    let menu = closed_by_escape(widget::stack![menu, value]);
    described(menu, move || Role::Choice(chosen.clone()).named(&name)).keys(keys).on_press(next)
}

/// Makes a progress bar. `done` runs from 0 to 1.
pub fn progress<'a>(done: f32) -> widget::ProgressBar<'a> {
    widget::progress_bar(0.0..=1.0, done).girth(6).style(|theme| {
        let c = Colors::of(theme);
        widget::progress_bar::Style {
            background: c.rule.into(),
            bar: c.accent.into(),
            border: border::rounded(3),
        }
    })
}
