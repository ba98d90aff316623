//! This module draws the article with its toolbar, heading and enclosures.

use iced::{
    Alignment, Element, Fill, padding,
    widget::{self, Column, button, column, container, row, sensor, space, stack},
};

use super::{Message, Open, Reader, SCROLLABLE, heading};
use crate::{
    gui::{
        body::{self, Look},
        commands::Command,
        layout::Pane,
        screen::Context,
        theme::{self, Colors},
        widgets::{self, Icon, Mood, Weight},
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
pub struct Surroundings<'a> {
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
        around: Surroundings<'_>,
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
        let look =
            Look::new((TEXT_SIZE * 1.1_f32.powi(around.zoom.into())).round(), context.colors);
        let look = if settings.serif { Look { font: theme::serif(), ..look } } else { look };
        let (article, blocks) = (&open.reading.article, &open.reading.blocks);
        let blocked = open.has_blocked_images().then(|| {
            let allow = widgets::text_button(
                Weight::Link,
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
            widgets::notice(Mood::Plain, widgets::muted(t!("reader-no-text")))
        } else {
            body::view(&blocks[..open.length], &open.scene, look).map(Message::Body)
        };
        let latest = around.headline.filter(|latest| latest.id == article.headline.id);
        let heading = heading::view(
            &open.reading,
            latest.unwrap_or(&article.headline),
            &open.scene.finder,
            look,
            context,
        );
        let top = column![heading, widgets::horizontal_rule(), blocked].spacing(16);
        let page = column![top, words, enclosures]
            .spacing(20)
            .max_width(look.size * measure(settings.line_width));
        let side = if context.size.width < 560.0 { 22 } else { 36 };
        let page =
            widget::center_x(page).padding(padding::horizontal(side).top(14).bottom(BOTTOM_MARGIN));
        let page = sensor(page).key(article.headline.id).on_show(|_| Message::Appeared);
        let page =
            widgets::scrolling(page).id(SCROLLABLE).on_scroll(Message::Scrolled).height(Fill);
        let address = open.scene.hovered.as_ref().map(|url| {
            container(widgets::line(url.as_str()).size(widgets::SMALL).width(iced::Shrink))
                .padding([3, 8])
                .style(widgets::card)
        });
        let page = stack![page, widget::bottom(address).padding(padding::all(4).right(16))];
        // A thin line in the accent colour shows that the arrow keys move this pane.
        let focus = container(space())
            .width(Fill)
            .height(2)
            .style(widgets::ground(if around.has_focus { |c| c.accent } else { |c| c.page }));
        column![
            toolbar(open, self.fetching_full_text == Some(article.headline.id), around, context),
            container(open.find_bar(context)),
            focus,
            page
        ]
        .into()
    }
}

fn toolbar<'a>(
    open: &Open,
    is_fetching: bool,
    around: Surroundings<'_>,
    context: Context<'a>,
) -> Element<'a, Message> {
    let article = &open.reading.article;
    let (headline, has_link) =
        (around.headline.unwrap_or(&article.headline), article.url.is_some());
    let tool = |symbol, command: Command, is_on: bool, is_enabled: bool| {
        let weight = if is_on { Weight::Active } else { Weight::Quiet };
        widgets::icon_button(
            weight,
            symbol,
            command.tip(context.overview),
            is_enabled.then_some(Message::Asked(command)),
        )
    };
    let state = if is_fetching { t!("reader-fetching") } else { String::new() };
    widgets::toolbar(row![
        (!around.has_list).then(|| tool(
            Icon::ChevronLeft,
            Command::Focus(Pane::List),
            false,
            true
        )),
        tool(Icon::Star, Command::ToggleStar, headline.starred, true),
        tool(
            if headline.read { Icon::Circle } else { Icon::CircleDot },
            Command::ToggleRead,
            !headline.read,
            true
        ),
        tool(Icon::Tag, Command::EditTags, !headline.tags.is_empty(), true),
        tool(Icon::ExternalLink, Command::OpenInBrowser, false, has_link),
        tool(
            Icon::FileText,
            if article.is_full_text { Command::OwnText } else { Command::FullText },
            article.is_full_text,
            has_link && !is_fetching
        ),
        tool(Icon::Share2, Command::SendMenu, false, true),
        headline.hidden.then(|| tool(Icon::Eye, Command::Unhide, false, true)),
        container(widgets::line(state).small()).padding([0, 8]),
        tool(Icon::Ellipsis, Command::ArticleMenu, false, true),
        tool(Icon::ArrowDown, Command::NextUnread, false, true),
        around.covers_cards.then(|| tool(Icon::X, Command::CloseArticle, false, true)),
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
        widgets::icon(symbol).size(20).style(widgets::toned(|c| c.accent)),
        words,
        widgets::icon(Icon::ExternalLink).size(14)
    ];
    let open = button(content.spacing(12).align_y(Alignment::Center)).padding([8, 12]).style(
        |theme, status| button::Style {
            border: widgets::edge(Colors::of(theme).rule),
            ..widgets::button_style(Weight::Quiet)(theme, status)
        },
    );
    let command = if enclosure.is_audio() || enclosure.is_video() {
        Command::PlayFile
    } else {
        Command::OpenLink
    };
    widgets::pressable(open, Some(Message::Asked(command(enclosure.url.clone()))))
}
