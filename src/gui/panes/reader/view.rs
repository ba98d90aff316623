//! This module draws the article with its toolbar, heading and enclosures.

use iced::{
    Alignment, Element, Fill, padding,
    widget::{self, Column, button, column, container, row, sensor, space, stack},
};

use super::{Message, OpenArticle, Reader, SCROLLABLE, heading};
use crate::{
    gui::{
        body::{self, BodyStyle},
        commands::Command,
        layout::Pane,
        screen::Context,
        theme::{self, Colors},
        widgets::{self, ButtonKind, Icon, NoticeKind},
    },
    i18n::{format, t},
    model::{Content, Enclosure, Headline, LineWidth},
};

pub const BOTTOM_MARGIN: f32 = 56.0;
const TEXT_SIZE: f32 = 16.0;

/// Returns the greatest width of a line, in units of the text's size. The medium one holds about 70
/// letters.
fn measure(width: LineWidth) -> f32 {
    match width {
        LineWidth::Narrow => 30.0,
        LineWidth::Medium => 37.0,
        LineWidth::Wide => 48.0,
        LineWidth::Full => f32::INFINITY,
    }
}

/// The window gives the reader pane these facts about the rest of the window, for drawing.
#[derive(Clone, Copy)]
pub struct ReaderViewOptions<'a> {
    /// This is the list's headline of the article, which has its latest marks.
    pub headline: Option<&'a Headline>,
    pub zoom: i8,
    pub has_list: bool,
    /// This is true when a grid of cards would have this room if the article were closed.
    pub covers_cards: bool,
    pub has_focus: bool,
}

impl Reader {
    pub fn view<'a>(
        &'a self,
        options: ReaderViewOptions<'_>,
        context: Context<'a>,
    ) -> Element<'a, Message> {
        let Some(open) = &self.open else {
            return widgets::empty(
                Icon::BookOpen,
                t!("reader-empty"),
                t!("reader-empty-why"),
                Vec::new(),
            );
        };
        let settings = &context.overview.settings;
        let body_style =
            BodyStyle::new((TEXT_SIZE * 1.1_f32.powi(options.zoom.into())).round(), context.colors);
        let body_style = if settings.serif {
            BodyStyle { font: theme::serif(), ..body_style }
        } else {
            body_style
        };
        let article = &open.loaded.article;
        let blocks = &open.loaded.blocks;
        let blocked = open.has_blocked_images().then(|| {
            let allow = widgets::text_button(
                ButtonKind::Link,
                t!("reader-load-images"),
                Message::ImagesAllowed,
            );
            row![widgets::small(t!("reader-images-blocked")).width(Fill), allow]
                .align_y(Alignment::Center)
        });
        let has_card = |file: &Enclosure| {
            blocks.iter().any(
                |block| matches!(&block.content, Content::Embed(embed) if embed.url == file.url),
            )
        };
        let has_pictures = blocks.iter().any(|block| block.picture().is_some());
        let files = article.body.enclosures.iter();
        let files: Vec<_> = files
            .filter(|file| !(has_card(file) || has_pictures && file.is_image()))
            .map(enclosure)
            .collect();
        let enclosures = (!files.is_empty()).then(|| Column::with_children(files).spacing(6));
        let words = if blocks.is_empty() && enclosures.is_none() {
            widgets::notice(NoticeKind::Plain, widgets::muted(t!("reader-no-text")))
        } else {
            body::view(&blocks[..open.length], &open.body_state, body_style).map(Message::Body)
        };
        let latest = options.headline.filter(|latest| latest.id == article.headline.id);
        let heading = heading::view(
            &open.loaded,
            latest.unwrap_or(&article.headline),
            &open.body_state.finder,
            body_style,
            context,
        );
        let top = column![heading, widgets::horizontal_rule(), blocked].spacing(16);
        let page = column![top, words, enclosures]
            .spacing(20)
            .max_width(body_style.size * measure(settings.line_width));
        let side = if context.size.width < 560.0 { 22 } else { 36 };
        let page =
            widget::center_x(page).padding(padding::horizontal(side).top(14).bottom(BOTTOM_MARGIN));
        let page = sensor(page).key(article.headline.id).on_show(|_| Message::Appeared);
        let page =
            widgets::scrolling(page).id(SCROLLABLE).on_scroll(Message::Scrolled).height(Fill);
        let address = open.body_state.hovered.as_ref().map(|url| {
            container(widgets::line(url.as_str()).size(widgets::SMALL).width(iced::Shrink))
                .padding([3, 8])
                .style(widgets::card)
        });
        let page = stack![page, widget::bottom(address).padding(padding::all(4).right(16))];
        // A thin line in the accent colour shows that the arrow keys move this pane.
        let focus = container(space())
            .width(Fill)
            .height(2)
            .style(widgets::background(if options.has_focus { |c| c.accent } else { |c| c.page }));
        column![
            toolbar(open, self.fetching_full_text == Some(article.headline.id), options, context),
            container(open.find_bar(context)),
            focus,
            page
        ]
        .into()
    }
}

/// This builds one button of the article's toolbar.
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

fn toolbar<'a>(
    open: &OpenArticle,
    is_fetching: bool,
    options: ReaderViewOptions<'_>,
    context: Context<'a>,
) -> Element<'a, Message> {
    let article = &open.loaded.article;
    let headline = options.headline.unwrap_or(&article.headline);
    let has_link = article.url.is_some();
    let plain = |symbol, command| Tool::new(symbol, command).view(context);
    let read_symbol = if headline.read { Icon::Circle } else { Icon::CircleDot };
    let toggle_full_text = if article.is_full_text { Command::OwnText } else { Command::FullText };
    let state = if is_fetching { t!("reader-fetching") } else { String::new() };
    widgets::toolbar(row![
        (!options.has_list).then(|| plain(Icon::ChevronLeft, Command::Focus(Pane::List))),
        Tool::new(Icon::Star, Command::ToggleStar).on_if(headline.starred).view(context),
        Tool::new(read_symbol, Command::ToggleRead).on_if(!headline.read).view(context),
        Tool::new(Icon::Tag, Command::EditTags).on_if(!headline.tags.is_empty()).view(context),
        Tool::new(Icon::ExternalLink, Command::OpenInBrowser).enabled_if(has_link).view(context),
        Tool::new(Icon::FileText, toggle_full_text)
            .on_if(article.is_full_text)
            .enabled_if(has_link && !is_fetching)
            .view(context),
        plain(Icon::Share2, Command::SendMenu),
        headline.hidden.then(|| plain(Icon::Eye, Command::Unhide)),
        container(widgets::line(state).small()).padding([0, 8]),
        plain(Icon::Ellipsis, Command::ArticleMenu),
        plain(Icon::ArrowDown, Command::NextUnread),
        options.covers_cards.then(|| plain(Icon::X, Command::CloseArticle)),
    ])
}

fn enclosure(enclosure: &Enclosure) -> Element<'_, Message> {
    let media_type = enclosure.media_type.as_deref();
    let symbol = match media_type.and_then(|media_type| media_type.split('/').next()) {
        Some("audio") => Icon::Headphones,
        Some("video") => Icon::Film,
        _ if enclosure.is_image() => Icon::Image,
        _ => Icon::Paperclip,
    };
    let file =
        enclosure.url.path_segments().and_then(|mut steps| steps.rfind(|step| !step.is_empty()));
    let name = percent_encoding::percent_decode_str(file.unwrap_or(enclosure.url.as_str()))
        .decode_utf8_lossy();
    let facts =
        [media_type.map(str::to_owned), enclosure.bytes.map(format::size)].into_iter().flatten();
    let facts = facts.collect::<Vec<_>>().join(" · ");
    let words =
        column![widgets::line(name), (!facts.is_empty()).then(|| widgets::line(facts).small())];
    let content = row![
        widgets::icon(symbol).size(20).style(widgets::text_color(|c| c.accent)),
        words,
        widgets::icon(Icon::ExternalLink).size(14)
    ];
    let open = button(content.spacing(12).align_y(Alignment::Center)).padding([8, 12]).style(
        |theme, status| button::Style {
            border: widgets::edge(Colors::of(theme).rule),
            ..widgets::button_style(ButtonKind::Quiet)(theme, status)
        },
    );
    let command = if enclosure.is_audio() || enclosure.is_video() {
        Command::PlayFile
    } else {
        Command::OpenLink
    };
    widgets::pressable(open, Some(Message::Asked(command(enclosure.url.clone()))))
}
