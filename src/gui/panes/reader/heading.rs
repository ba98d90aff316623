//! This module draws what stands above an article's text: where it is from, its title and its
//! labels.

use iced::{
    Element, Fill, Font, Shrink,
    alignment::Horizontal,
    font, mouse,
    widget::{button, column, container, mouse_area, rich_text, row, span, text},
};

use super::Message;
use crate::{
    engine::LoadedArticle,
    gui::{
        body::BodyStyle,
        commands::Command,
        fonts,
        panes::list::destination,
        screen::{Context, DialogKind},
        source::Source,
        widgets::{self, ButtonKind, Icon, NoticeKind},
    },
    i18n::{Describe, format, t, versions},
    model::{Article, Headline, MatchFinder},
};

/// An article says how long it takes to read once that is this many minutes.
const LONG_MINUTES: u32 = 5;

/// Draws the heading. The tags and twins come from `latest`, because they may have changed since
/// the article was loaded.
pub fn view<'a>(
    loaded: &'a LoadedArticle,
    latest: &Headline,
    finder: &MatchFinder,
    body_style: BodyStyle,
    context: Context<'a>,
) -> Element<'a, Message> {
    let article = &loaded.article;
    let origin = origin(loaded, latest, body_style, context);
    let link = |symbol, words, command| {
        widgets::labelled_button(ButtonKind::Link, symbol, words, Message::Asked(command))
    };
    let details = &article.body.details;
    let comments = details
        .comments
        .clone()
        .map(|url| link(Icon::MessageSquare, t!("reader-comments"), Command::OpenLink(url)));
    let feed = context.overview.feed(latest.feed_id).map(|status| &status.feed);
    let host = article.url.as_ref().zip(feed).and_then(|(url, feed)| destination(url, feed));
    let leads_to = host.map(|host| {
        link(Icon::ArrowUpRight, t!("reader-open-host", host = host), Command::OpenInBrowser)
    });
    let categories = (!details.categories.is_empty()).then(|| {
        let size = (body_style.size * 0.8).round();
        widgets::line(details.categories.join("  ·  ")).small().size(size).lines(2)
    });
    let tags = latest
        .tags
        .iter()
        .map(|tag| link(Icon::Tag, tag.to_string(), Command::Go(Source::Tag(tag.clone()))));
    let rule = latest.hidden_by.as_ref().map(|text| {
        link(
            Icon::EyeOff,
            t!("hidden-by-rule", text = text),
            Command::Open(DialogKind::Rules(None)),
        )
    });
    let own: Vec<_> = leads_to.into_iter().chain(comments).chain(tags).chain(rule).collect();
    let no_full_text =
        loaded.full_text_fault.map(|fault| widgets::muted(fault.describe()).size(widgets::SMALL));
    let own = (!own.is_empty()).then(|| row(own).wrap());
    column![
        origin,
        title(article, finder, body_style),
        categories,
        own,
        edits(loaded, context),
        no_full_text
    ]
    .spacing(8)
    .into()
}

/// Draws the line above the title: the feed's name, which leads to the feed, then who, when and how
/// long.
fn origin<'a>(
    loaded: &LoadedArticle,
    latest: &Headline,
    body_style: BodyStyle,
    context: Context<'a>,
) -> Element<'a, Message> {
    let size = (body_style.size * 0.84).round();
    let article = &loaded.article;
    let feed = latest.feed_id;
    let source = context.overview.title(feed);
    let muted = |words: &str| widgets::line(words).small().size(size).width(Shrink);
    let name = muted(source).lines(2);
    let name = if context.overview.feed(feed).is_some() {
        let name = name.tone(|c| c.accent);
        let link = button(name).padding(0).style(widgets::button_style(ButtonKind::Link));
        let command = Command::ShowFeed(feed);
        let meaning =
            move || widgets::Role::Button.named(Command::ShowFeed(feed).label(context.overview));
        widgets::press(link, Some(Message::Asked(command)), meaning)
    } else {
        name.into()
    };
    let when = format::published(article, context.now).replace(' ', "\u{a0}");
    let others: Vec<_> =
        latest.twins.iter().map(|(_, feed)| context.overview.title(*feed).to_owned()).collect();
    let also = (!others.is_empty()).then(|| t!("reader-also-in", sources = format::list(&others)));
    let author = article.author.as_deref().filter(|author| *author != source);
    let minutes = loaded.reading_minutes;
    let length = (minutes >= LONG_MINUTES).then(|| reading_time(minutes).replace(' ', "\u{a0}"));
    // The left-to-right marks keep a right-to-left name from reversing the whole line.
    let facts: Vec<_> = [author, Some(&when), length.as_deref(), also.as_deref()]
        .into_iter()
        .flatten()
        .map(|part| format!("\u{200e}{part}\u{200e}"))
        .collect();
    let separator = (!source.is_empty()).then(|| muted("·"));
    let facts = muted(&facts.join("  ·  ")).lines(8).width(Fill);
    let name = container(name).width(Shrink).max_width(context.size.width / 2.0);
    row![name, separator, facts].spacing(size / 2.0).into()
}

/// Says that the publisher has edited the article, and leads to what changed.
fn edits<'a>(loaded: &LoadedArticle, context: Context<'_>) -> Option<Element<'a, Message>> {
    let note = versions::note(loaded, context.now)?;
    if loaded.chosen_version.is_none() && loaded.shortened.is_none() {
        let ask = Message::Asked(Command::Versions);
        return Some(widgets::labelled_button(ButtonKind::Link, Icon::History, note, ask));
    }
    let link = |command: Command| {
        widgets::text_button(
            ButtonKind::Link,
            command.label(context.overview),
            Message::Asked(command),
        )
    };
    let back = loaded.chosen_version.map(|_| link(Command::ShowVersion(None)));
    let ways = row![link(Command::Versions), back].wrap();
    Some(widgets::notice(NoticeKind::Plain, column![widgets::body(note), ways].spacing(2)))
}

fn title<'a>(
    article: &'a Article,
    finder: &MatchFinder,
    body_style: BodyStyle,
) -> Option<Element<'a, Message>> {
    let words = Some(article.headline.title.as_str()).filter(|title| !title.is_empty())?;
    let is_right_to_left = unicode_bidi::get_base_direction(words) == unicode_bidi::Direction::Rtl;
    let side = if is_right_to_left { Horizontal::Right } else { Horizontal::Left };
    let size = (body_style.size * 1.6).round();
    let font = Font { weight: font::Weight::Bold, ..body_style.font };
    // A right-to-left title gets no highlights, because iced's rich text measures its backgrounds
    // as if all letters ran from the left.
    let found = if is_right_to_left { Vec::new() } else { finder.for_titles().find(words) };
    let title: Element<'a, Message> = if found.is_empty() && !fonts::has_emoji(words) {
        widgets::body(words)
            .size(size)
            .font(font)
            .shaping(text::Shaping::Advanced)
            .line_height(1.25)
            .into()
    } else {
        let mut spans: Vec<text::Span<'a, ()>> = Vec::new();
        let mut done = 0;
        for bytes in found {
            spans.push(span(&words[done..bytes.start]));
            done = bytes.end;
            spans.push(span(&words[bytes]).background(body_style.colors.found));
        }
        spans.push(span(&words[done..]));
        rich_text(fonts::with_color_emoji(spans))
            .size(size)
            .font(font)
            .line_height(1.25)
            .wrapping(text::Wrapping::WordOrGlyph)
            .into()
    };
    // iced loses a single right-to-left line unless that line is left to align itself.
    let title = container(title).width(Fill).align_x(side);
    let title =
        widgets::described(title, move || widgets::Role::Heading(1).named(words).current(true));
    Some(match article.url {
        Some(_) => mouse_area(title)
            .on_press(Message::Asked(Command::OpenInBrowser))
            .interaction(mouse::Interaction::Pointer)
            .into(),
        None => title.into(),
    })
}

pub(super) fn reading_time(minutes: u32) -> String {
    if minutes < 120 {
        t!("reading-time", minutes = minutes)
    } else {
        t!("reading-time-hours", hours = (minutes + 30) / 60)
    }
}
