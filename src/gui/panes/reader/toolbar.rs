//! This module draws the article's toolbar, with as many tools as its width has room for.

use iced::{
    Element, Fill,
    widget::{self, Row, button, container, row, space, text},
};

use super::{Message, ReaderViewOptions};
use crate::{
    gui::{
        commands::Command,
        layout::Pane,
        screen::Context,
        widgets::{self, ButtonKind, Icon},
    },
    i18n::t,
    model::{Article, Headline},
};

/// A button with an icon takes this many pixels, with the gap beside it.
const ICON_WIDTH: f32 = 32.0;
/// A letter of a button's label is assumed to take this many pixels.
const LETTER_WIDTH: f32 = 7.4;
/// The toolbar's margins and the gaps between its groups take this many pixels.
const MARGINS: f32 = 30.0;

/// The toolbar is at most this wide, so that in a wide pane its tools stay near the text.
const WIDEST: f32 = 960.0;

/// Returns how far from the left edge of a pane of this width its toolbar ends.
pub fn toolbar_end(pane_width: f32) -> f32 {
    pane_width.midpoint(pane_width.min(WIDEST))
}

fn centred(tools: Row<'_, Message>) -> Element<'_, Message> {
    widget::center_x(container(widgets::toolbar(tools)).width(Fill).max_width(WIDEST)).into()
}

/// This builds one button of the toolbar.
struct Tool {
    symbol: Icon,
    command: Command,
    is_on: bool,
    is_enabled: bool,
}

impl Tool {
    fn new(symbol: Icon, command: Command) -> Self {
        Self { symbol, command, is_on: false, is_enabled: true }
    }

    fn on_if(self, is_on: bool) -> Self {
        Self { is_on, ..self }
    }

    fn enabled_if(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    fn view<'a>(self, context: Context<'_>) -> Element<'a, Message> {
        let kind = if self.is_on { ButtonKind::Active } else { ButtonKind::Quiet };
        let tip = self.command.tip(context.overview);
        let on_press = self.is_enabled.then_some(Message::Asked(self.command));
        widgets::icon_button(kind, self.symbol, tip, on_press)
    }
}

/// This is the width that the toolbar has left.
struct Room(f32);

impl Room {
    /// Takes this width if it is left, and returns whether it was.
    fn take(&mut self, width: f32) -> bool {
        let fits = width <= self.0;
        if fits {
            self.0 -= width;
        }
        fits
    }
}

/// Returns about how wide a button with this label is.
fn label_width(label: &str) -> f32 {
    label.chars().count() as f32 * LETTER_WIDTH + 18.0
}

fn history<'a>(options: ReaderViewOptions<'_>, context: Context<'_>) -> Element<'a, Message> {
    let back = Tool::new(Icon::ArrowLeft, Command::Back).enabled_if(options.can_go_back);
    let forward = Tool::new(Icon::ArrowRight, Command::Forward).enabled_if(options.can_go_forward);
    row![back.view(context), forward.view(context)].spacing(2).into()
}

/// Draws the star, which is filled as in the list once the article has it.
fn star<'a>(headline: &Headline, context: Context<'_>) -> Element<'a, Message> {
    let command = Command::toggling_star(&[headline]);
    if !headline.starred {
        return Tool::new(Icon::Star, command).view(context);
    }
    let filled = text("★").size(19).line_height(1.0).style(widgets::text_color(|c| c.warning));
    let pressed = button(container(filled).center(30))
        .padding(0)
        .style(widgets::button_style(ButtonKind::Quiet));
    let tip = command.tip(context.overview);
    let name = tip.clone();
    let meaning = move || widgets::Role::Button.named(&name).on(true);
    widgets::with_tip(widgets::press(pressed, Some(Message::Asked(command)), meaning), tip)
}

/// Draws the toolbar of a pane that has no article, where only Back and Forward make sense.
pub fn without_article<'a>(
    options: ReaderViewOptions<'_>,
    context: Context<'_>,
) -> Element<'a, Message> {
    let has_history = options.can_go_back || options.can_go_forward;
    centred(row![has_history.then(|| history(options, context))])
}

/// Draws the toolbar. What does not fit is left out, since the article's menu has it too.
pub fn view<'a>(
    article: &Article,
    options: ReaderViewOptions<'_>,
    is_fetching: bool,
    context: Context<'_>,
) -> Element<'a, Message> {
    let overview = context.overview;
    let headline = options.headline.unwrap_or(&article.headline);
    let has_link = article.url.is_some();
    let plain = |symbol, command| Tool::new(symbol, command).view(context);
    let in_words = |words, command: Command| {
        let tip = command.tip(overview);
        let button = widgets::text_button(ButtonKind::Quiet, words, Message::Asked(command));
        widgets::with_tip(button, tip)
    };

    // Back, Forward, the star, the read mark and the menu are always there.
    let icons = 5 + u8::from(!options.has_list) + u8::from(options.covers_cards);
    let mut room = Room(context.size.width.min(WIDEST) - MARGINS - f32::from(icons) * ICON_WIDTH);

    // The wider label counts, so that marking an article moves no other tool in or out.
    let mark_width =
        label_width(&t!("command-mark-read")).max(label_width(&t!("command-mark-unread")));
    let mark = Command::toggling_read(&[headline]);
    let mark = if room.take(mark_width - ICON_WIDTH) {
        in_words(mark.label(overview), mark)
    } else {
        plain(if headline.read { Icon::Mail } else { Icon::MailOpen }, mark)
    };
    let show_list = (!options.has_list).then(|| {
        let command =
            if options.are_panes_hidden { Command::ShowPanes } else { Command::Focus(Pane::List) };
        let words = t!("command-show-list");
        if !room.take(label_width(&words)) {
            return plain(Icon::PanelLeftOpen, command);
        }
        let tip = command.tip(overview);
        let ask = Message::Asked(command);
        let button = widgets::labelled_button(ButtonKind::Link, Icon::PanelLeftOpen, words, ask);
        widgets::with_tip(button, tip)
    });
    let next_words = t!("reader-next-unread");
    let next =
        room.take(label_width(&next_words)).then(|| in_words(next_words, Command::NextUnread));

    let mut if_room = |tool: Tool| room.take(ICON_WIDTH).then(|| tool.view(context));
    let unhide =
        if headline.hidden { if_room(Tool::new(Icon::Eye, Command::Unhide)) } else { None };
    let browser =
        if_room(Tool::new(Icon::ExternalLink, Command::OpenInBrowser).enabled_if(has_link));
    let hide_panes = if options.has_list {
        if_room(Tool::new(Icon::PanelLeftClose, Command::HidePanes))
    } else {
        None
    };
    let tags = if_room(Tool::new(Icon::Tag, Command::EditTags).on_if(!headline.tags.is_empty()));
    let typography = if_room(Tool::new(Icon::CaseSensitive, Command::TypographyMenu));
    let full_text_words = t!("reader-full-text");
    let full_text = (has_link && room.take(label_width(&full_text_words))).then(|| {
        let (kind, command) = if article.is_full_text {
            (ButtonKind::Active, Command::OwnText)
        } else {
            (ButtonKind::Quiet, Command::FullText)
        };
        let tip = command.tip(overview);
        let on_press = (!is_fetching).then_some(Message::Asked(command));
        widgets::with_tip(widgets::text_button(kind, full_text_words, on_press), tip)
    });

    centred(row![
        show_list,
        hide_panes,
        history(options, context),
        space().width(8),
        star(headline, context),
        mark,
        container(space()).width(Fill),
        next,
        full_text,
        unhide,
        tags,
        browser,
        typography,
        plain(Icon::Ellipsis, Command::ArticleMenu),
        options.covers_cards.then(|| plain(Icon::X, Command::CloseArticle)),
    ])
}
