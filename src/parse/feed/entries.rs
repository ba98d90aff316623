//! Maps what feed-rs has read to our model, whatever the document's format.

use feed_rs::model::{self as parsed, Link, LinkTarget};
use url::Url;

use super::media::Media;
use super::reader::Midnights;
use super::resolve;
use super::supplement::Supplement;
use crate::model::{Body, Details, Enclosure, Entry, ParsedFeed, is_web};
use crate::parse::address::without_login;
use crate::parse::maths::FormulaReader;
use crate::parse::text::{
    html_to_text, shortened, shortened_title, shows_nothing, single_line, text_to_html,
};

const MAX_CATEGORIES: usize = 20;
const LONGEST_CATEGORY: usize = 80;

/// Maps a feed's head. Entries with no author inherit the feed's, and episodes with no picture
/// inherit its artwork.
pub fn parsed_feed(
    feed: parsed::Feed,
    head: Supplement,
    mut entries: Vec<Entry>,
    url: &Url,
) -> ParsedFeed {
    let logo = feed.logo.and_then(|logo| resolve(&logo.uri, url));
    let icon = feed.icon.and_then(|icon| resolve(&icon.uri, url));
    for entry in &mut entries {
        entry.author = entry.author.take().or_else(|| head.authors.joined());
        entry.first_author = entry.first_author.take().or_else(|| head.authors.first());
        let Body { enclosures, details, .. } = &mut entry.body;
        if details.pictures.is_empty() && enclosures.iter().any(Enclosure::is_audio) {
            details.pictures.extend(head.artwork.as_ref().or(logo.as_ref()).cloned());
        }
    }
    let title = shortened_title(&plain_title(feed.title, &head));
    ParsedFeed {
        title: Some(title).filter(|title| !title.is_empty()),
        site_url: first_link(&feed.links, "alternate", url),
        icon_url: icon.or(logo).or(head.artwork),
        older: first_link(&feed.links, "next", url),
        entries,
        ..ParsedFeed::default()
    }
}

pub fn entry(
    item: parsed::Entry,
    mut supplement: Supplement,
    midnights: &Midnights,
    feed_url: &Url,
) -> Entry {
    let guid = Some(item.id.trim().to_owned()).filter(|id| !id.is_empty());
    let permalink = guid.as_deref().filter(|_| supplement.guid_may_be_link);
    let url = first_link(&item.links, "alternate", feed_url)
        .or_else(|| Url::parse(permalink?).ok().filter(is_web).map(without_login));
    let published = item.published.or(item.updated);
    let published_title = plain_title(item.title, &supplement);
    let title = single_line(&FormulaReader::default().in_text(&shortened_title(&published_title)));

    let content = item.content.and_then(|content| html(content.body?, &content.content_type));
    let summary = item.summary.and_then(|summary| html(summary.content, &summary.content_type));
    let (html, html_base) = match (content, summary) {
        (Some(content), Some(summary)) if shows_nothing(&content) && !shows_nothing(&summary) => {
            (summary, supplement.summary_base.take())
        }
        (Some(content), _) => (content, supplement.content_base.take()),
        (None, Some(summary)) => (summary, supplement.summary_base.take()),
        (None, None) => (String::new(), None),
    };
    let base = html_base.or_else(|| url.clone()).or(supplement.base.take());

    let files = item.links.iter().filter(|link| relation(link) == "enclosure");
    let media = Media::new(files, item.media, &supplement, feed_url);
    let enclosures = media.enclosures(&html);
    let comments = first_link(&item.links, "replies", feed_url);
    let mut descriptions = supplement.descriptions.clone();
    // An item with no other text has its file's description as its body.
    descriptions.retain(|_, words| {
        html.len() > 2 * words.len() + 100 || single_line(&html_to_text(&html)) != *words
    });
    let details = Details {
        descriptions,
        pictures: media.pictures(&enclosures),
        video: if media.has_player() { url.clone() } else { None },
        seconds: supplement.seconds.or(media.seconds).filter(|seconds| *seconds > 0),
        categories: categories(&item.categories),
        comments: comments.filter(|comments| Some(comments) != url.as_ref()),
        day: published.and_then(|date| midnights.get(&date).copied()),
    };
    Entry {
        guid,
        published_title: (title != published_title).then_some(published_title),
        title,
        url,
        author: supplement.authors.joined(),
        first_author: supplement.authors.first(),
        published,
        body: Body { html, base: base.or_else(|| Some(feed_url.clone())), enclosures, details },
    }
}

fn plain_title(title: Option<parsed::Text>, supplement: &Supplement) -> String {
    let title = title.map(|title| title.content).unwrap_or_default();
    match supplement.title_type {
        Some(text_type) => single_line(&text_type.plain_text(&title)),
        None => single_line(&title),
    }
}

/// Returns a body as HTML, unless it is empty.
fn html(body: String, media_type: &impl AsRef<str>) -> Option<String> {
    let html = match media_type.as_ref() {
        "text/plain" => text_to_html(&body),
        _ if body.trim().len() == body.len() => body,
        _ => body.trim().to_owned(),
    };
    Some(html).filter(|html| !html.is_empty())
}

/// Returns a link's `rel` in Atom's words. feed-rs gives none for RSS and JSON Feed, where only an
/// attachment has a media type.
fn relation(link: &Link) -> &str {
    match &link.rel {
        Some(rel) => rel,
        None if link.target == Some(LinkTarget::Comments) => "replies",
        None if link.media_type.is_some() => "enclosure",
        None => "alternate",
    }
}

fn first_link(links: &[Link], rel: &str, base: &Url) -> Option<Url> {
    links.iter().filter(|link| relation(link) == rel).find_map(|link| resolve(&link.href, base))
}

fn categories(categories: &[parsed::Category]) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for category in categories {
        let name = single_line(category.label.as_ref().unwrap_or(&category.term));
        let name = shortened(&name, LONGEST_CATEGORY);
        // Blogger and others file each post under an address that is meant for programs.
        let is_name = !name.is_empty() && !name.contains("://");
        if is_name && !names.iter().any(|known| known.eq_ignore_ascii_case(&name)) {
            names.push(name);
        }
    }
    names.truncate(MAX_CATEGORIES);
    names
}
