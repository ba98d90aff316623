//! Drawing the article, with its toolbar, heading and enclosures.

use iced::{
    Alignment, Element, Fill, mouse, padding,
    widget::{
        self, Column, button, column, container, mouse_area, row, sensor, space, stack, text,
    },
};

use super::{Message, Open, Reader, SCROLLABLE};
use crate::{
    gui::{
        body::{self, Look},
        commands::Command,
        kit::{self, Icon, Mood, Weight},
        layout::Pane,
        screen::Context,
        theme::Colors,
    },
    i18n::{format, t},
    model::{Article, Content, Enclosure, Headline},
};

pub const BOTTOM_MARGIN: f32 = 56.0;
const TEXT_SIZE: f32 = 16.0;
/// About 70 letters, in units of the text's size.
const MEASURE: f32 = 37.0;

/// What the window knows about the pane's surroundings.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    /// The list has the article's latest marks.
    pub headline: Option<&'a Headline>,
    pub colors: &'static Colors,
    pub zoom: i8,
    pub has_list: bool,
    /// With no article open, a grid of cards would have this room.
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
            return kit::empty(
                Icon::BookOpen,
                t!("reader-empty"),
                t!("reader-empty-why"),
                Vec::new(),
            );
        };
        let look = Look::new((TEXT_SIZE * 1.1_f32.powi(around.zoom.into())).round(), around.colors);
        let (article, blocks) = (&open.reading.article, &open.reading.blocks);
        let blocked = open.has_blocked_images().then(|| {
            let allow =
                kit::text_button(Weight::Link, t!("reader-load-images"), Message::ImagesAllowed);
            row![kit::small(t!("reader-images-blocked")).width(Fill), allow]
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
            kit::notice(Mood::Plain, kit::muted(t!("reader-no-text")))
        } else {
            body::view(&blocks[..open.length], &open.scene, look).map(Message::Body)
        };
        let top = column![heading(article, look.size, context), kit::horizontal_rule(), blocked]
            .spacing(16);
        let page = column![top, words, enclosures].spacing(20).max_width(look.size * MEASURE);
        let side = if context.size.width < 560.0 { 22 } else { 36 };
        let page =
            widget::center_x(page).padding(padding::horizontal(side).top(14).bottom(BOTTOM_MARGIN));
        let page = sensor(page).key(article.headline.id).on_show(|_| Message::Appeared);
        let page = kit::scrolling(page).id(SCROLLABLE).on_scroll(Message::Scrolled).height(Fill);
        let address = open.scene.hovered.as_ref().map(|url| {
            container(kit::line(url.as_str()).size(kit::SMALL).width(iced::Shrink))
                .padding([3, 8])
                .style(kit::card)
        });
        let page = stack![page, widget::bottom(address).padding(padding::all(4).right(16))];
        // Shows which pane the arrow keys move.
        let focus = container(space())
            .width(Fill)
            .height(2)
            .style(kit::ground(if around.has_focus { |c| c.accent } else { |c| c.page }));
        column![
            toolbar(open, self.fetching_full_text == Some(article.headline.id), around, context),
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
        kit::icon_button(
            weight,
            symbol,
            command.tip(context.overview),
            is_enabled.then_some(Message::Asked(command)),
        )
    };
    let state = if is_fetching { t!("reader-fetching") } else { String::new() };
    kit::toolbar(row![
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
        tool(Icon::ExternalLink, Command::OpenInBrowser, false, has_link),
        tool(
            Icon::FileText,
            if article.is_full_text { Command::OwnText } else { Command::FullText },
            article.is_full_text,
            has_link && !is_fetching
        ),
        tool(Icon::Copy, Command::CopyArticle, false, true),
        headline.hidden.then(|| tool(Icon::Eye, Command::Unhide, false, true)),
        container(kit::line(state).small()).padding([0, 8]),
        tool(Icon::Ellipsis, Command::ArticleMenu, false, true),
        tool(Icon::ArrowDown, Command::NextUnread, false, true),
        around.covers_cards.then(|| tool(Icon::X, Command::CloseArticle, false, true)),
    ])
}

fn heading<'a>(article: &'a Article, size: f32, context: Context<'a>) -> Element<'a, Message> {
    let headline = &article.headline;
    let source = context.overview.title(headline.feed_id);
    let when = format::published(article, context.now).replace(' ', "\u{a0}");
    let parts =
        [Some(source), article.author.as_deref().filter(|author| *author != source), Some(&when)];
    // The mark keeps a right-to-left name from turning the whole line round.
    let origin = parts
        .into_iter()
        .flatten()
        .map(|part| format!("\u{200e}{part}\u{200e}"))
        .collect::<Vec<_>>();
    let origin = kit::muted(origin.join("  ·  ")).size((size * 0.84).round());
    let is_right_to_left =
        unicode_bidi::get_base_direction(headline.title.as_str()) == unicode_bidi::Direction::Rtl;
    let title = (!headline.title.is_empty()).then(|| {
        let side = if is_right_to_left { text::Alignment::Right } else { text::Alignment::Left };
        let title = kit::title(&headline.title)
            .size((size * 1.6).round())
            .line_height(1.25)
            .width(Fill)
            .align_x(side);
        let meaning = || kit::Role::Heading(1).by_content().current(true);
        let title = mouse_area(kit::described(title, meaning));
        if article.url.is_some() {
            title
                .on_press(Message::Asked(Command::OpenInBrowser))
                .interaction(mouse::Interaction::Pointer)
        } else {
            title
        }
    });
    let details = &article.body.details;
    let comments = details.comments.clone().map(|url| {
        let open = Message::Asked(Command::OpenLink(url));
        kit::labelled_button(Weight::Link, Icon::MessageSquare, t!("reader-comments"), open)
    });
    let labels = (comments.is_some() || !details.categories.is_empty()).then(|| {
        let categories =
            kit::line(details.categories.join("  ·  ")).small().size((size * 0.8).round());
        row![categories.lines(2), comments].spacing(8).align_y(Alignment::Center)
    });
    column![origin, title, labels].spacing(8).into()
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
    let words = column![kit::line(name), (!facts.is_empty()).then(|| kit::line(facts).small())];
    let content = row![
        kit::icon(symbol).size(20).style(kit::toned(|c| c.accent)),
        words,
        kit::icon(Icon::ExternalLink).size(14)
    ];
    let open = button(content.spacing(12).align_y(Alignment::Center)).padding([8, 12]).style(
        |theme, status| button::Style {
            border: kit::edge(Colors::of(theme).rule),
            ..kit::button_style(Weight::Quiet)(theme, status)
        },
    );
    let command = if enclosure.is_audio() || enclosure.is_video() {
        Command::PlayFile
    } else {
        Command::OpenLink
    };
    kit::pressable(open, Some(Message::Asked(command(enclosure.url.clone()))))
}
