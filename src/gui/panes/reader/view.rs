//! This module draws the article with its toolbar, heading and enclosures.

use iced::{
    Alignment, Element, Fill, padding,
    widget::{self, Column, button, column, container, row, scrollable, space, stack},
};

use super::{Message, Reader, SCROLLABLE, heading, popover::popover, scrolling::Scroller, toolbar};
use crate::{
    gui::{
        body::{self, BodyStyle},
        commands::Command,
        fonts,
        screen::Context,
        theme::{self, Colors},
        widgets::{self, ButtonKind, Icon},
    },
    i18n::{format, t},
    model::{Article, Block, Content, Enclosure, Headline, LineWidth, Link},
};

pub const BOTTOM_MARGIN: f32 = 56.0;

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
#[derive(Clone, Copy, Default)]
#[expect(clippy::struct_excessive_bools, reason = "the facts are independent")]
pub struct ReaderViewOptions<'a> {
    /// This is the list's headline of the article, which has its latest marks.
    pub headline: Option<&'a Headline>,
    pub zoom: i8,
    pub has_list: bool,
    /// The list has articles to choose from.
    pub has_choice: bool,
    /// The list is missing because the user has hidden it, and not for lack of room.
    pub are_panes_hidden: bool,
    pub can_go_back: bool,
    pub can_go_forward: bool,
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
            let empty = widgets::empty(
                Icon::BookOpen,
                t!("reader-empty"),
                t!("reader-empty-why"),
                Vec::new(),
            );
            return column![
                toolbar::without_article(options, context),
                options.has_choice.then_some(empty)
            ]
            .into();
        };
        let settings = &context.overview.settings;
        let body_style = BodyStyle::new(theme::article_text_size(options.zoom), context.colors);
        let density = context.density * crate::gui::app::scale_for(settings.theme);
        let body_style = BodyStyle { density, font: fonts::for_articles(settings), ..body_style };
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
        let words = if blocks.iter().all(|block| repeats_comments_link(block, article))
            && enclosures.is_none()
        {
            no_text(article, context)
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
        let is_fetching = self.fetching_full_text == Some(article.headline.id);
        let top = column![heading, widgets::horizontal_rule(), blocked].spacing(16);
        let page = column![top, words, enclosures, open.highlights_elsewhere(context)]
            .spacing(20)
            .max_width(body_style.size * measure(settings.line_width));
        let side = if context.size.width < 560.0 { 22 } else { 36 };
        let page =
            widget::center_x(page).padding(padding::horizontal(side).top(14).bottom(BOTTOM_MARGIN));
        let without_bar = scrollable::Direction::Vertical(scrollable::Scrollbar::hidden());
        let page = widgets::scrolling(page).direction(without_bar).id(SCROLLABLE).height(Fill);
        let page = Scroller::new(page, &open.scroll, body_style)
            .with_scrollbar(body::share_before(blocks, open.length, &open.body_state))
            .on_near_end((open.length < blocks.len()).then_some(Message::NearEnd));
        let footnote = open.footnote.as_ref();
        let drawn_footnote =
            footnote.map(|footnote| (footnote.beside, footnote.view(body_style, context)));
        let page = popover(page, drawn_footnote, body_style);
        let hovered = footnote.and_then(|footnote| footnote.body_state.hovered.as_ref());
        let address = hovered.or(open.body_state.hovered.as_ref()).map(ToString::to_string);
        let is_resumed = open.place.is_resumed() && open.scroll.offset > 0.0;
        let has_room = footnote.is_none() && open.body_state.selection.is_none();
        let way_to_top = (is_resumed && has_room).then(|| way_to_top(context));
        let way_to_top = widget::bottom_right(way_to_top).padding(padding::all(10).right(18));
        let remark = address.or_else(|| is_fetching.then(|| t!("reader-fetching"))).map(|words| {
            container(widgets::line(words).size(widgets::SMALL).width(iced::Shrink))
                .padding([3, 8])
                .style(widgets::card)
        });
        let page =
            stack![page, way_to_top, widget::bottom(remark).padding(padding::all(4).right(16))];
        let page = page.push(open.selection_bar(context));
        // A thin line in the accent colour shows that the arrow keys move this pane.
        let shows_focus = options.has_focus && options.has_list;
        let focus = container(space())
            .width(Fill)
            .height(2)
            .style(widgets::background(if shows_focus { |c| c.accent } else { |c| c.page }));
        column![
            toolbar::view(article, options, is_fetching, context),
            container(open.find_bar(context)),
            focus,
            page
        ]
        .into()
    }
}

/// Says why the article has not opened at its title, and offers to go there.
fn way_to_top<'a>(context: Context<'_>) -> Element<'a, Message> {
    let command = Command::ArticleTop;
    let tip = command.tip(context.overview);
    let ask = Message::Asked(command);
    let top =
        widgets::labelled_button(ButtonKind::Link, Icon::ArrowUpToLine, t!("place-to-top"), ask);
    let offer = row![widgets::small(t!("place-resumed")), widgets::with_tip(top, tip)];
    let offer = container(offer.spacing(6).align_y(Alignment::Center));
    widget::opaque(offer.padding(padding::all(2).left(12)).style(super::popover::style))
}

/// Returns whether the block is only the link to the comments, which the heading has already.
fn repeats_comments_link(block: &Block, article: &Article) -> bool {
    let comments = article.body.details.comments.as_ref();
    let Content::Text(_, spans) = &block.content else { return false };
    matches!(&spans[..], [only] if only.text.split_whitespace().count() == 1
        && matches!(&only.link, Some(Link::Away(url)) if Some(&**url) == comments))
}

/// Says that the feed gives no text, and offers the ways to it.
fn no_text<'a>(article: &Article, context: Context<'_>) -> Element<'a, Message> {
    let offer = |command: Command| {
        widgets::text_button(
            ButtonKind::Plain,
            command.label(context.overview),
            Message::Asked(command),
        )
    };
    let ways = article
        .url
        .is_some()
        .then(|| row![offer(Command::FullText), offer(Command::OpenInBrowser)].spacing(8).wrap());
    column![widgets::muted(t!("reader-no-text")), ways].spacing(12).into()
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
        widgets::icon(if enclosure.is_audio() { Icon::Play } else { Icon::ExternalLink }).size(14)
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
