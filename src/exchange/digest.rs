//! Writes the digest, which is an RSS 2.0 feed with one item for each source and day.

use std::cmp::Reverse;

use url::Url;

use super::{
    entry::{title_or_host, without_login},
    html::{self, escaped},
    xsaf::sha1_hex,
};
use crate::model::{Article, Block, ListedFeed, address_key, is_openable};

/// The digest asks readers to check it this often. A source adds at most one item a day, so that
/// leaves a reader little to wait for.
const CHECKS_A_DAY: u32 = 4;

/// The articles of one source on one UTC day.
#[derive(Debug, Clone, PartialEq)]
pub struct DigestItem {
    pub feed: ListedFeed,
    pub newest: Article,
    /// The body of `newest`.
    pub blocks: Vec<Block>,
    /// The titles and addresses of the day's other articles.
    pub others: Vec<(String, Option<Url>)>,
    /// The heading above `others`, such as "3 more from this source".
    pub more_label: String,
}

/// Writes the digest with its newest item first. It holds no time of writing, so the same articles
/// give the same bytes.
pub fn write_digest(title: &str, description: &str, link: &Url, items: &[DigestItem]) -> String {
    let mut items: Vec<_> = items.iter().collect();
    items.sort_by_cached_key(|item| (Reverse(item.newest.headline.date), guid(item)));
    let changed = items.first().map(|item| item.newest.headline.date.to_rfc2822());
    [
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<rss version=\"2.0\" \
         xmlns:dc=\"http://purl.org/dc/elements/1.1/\" \
         xmlns:sy=\"http://purl.org/rss/1.0/modules/syndication/\">\n<channel>\n"
            .to_owned(),
        element("title", title),
        element("link", without_login(link).as_str()),
        element("description", description),
        element("generator", "Betimes"),
        changed.map(|date| element("lastBuildDate", &date)).unwrap_or_default(),
        element("ttl", &(24 * 60 / CHECKS_A_DAY).to_string()),
        element("sy:updatePeriod", "daily"),
        element("sy:updateFrequency", &CHECKS_A_DAY.to_string()),
        items.into_iter().map(write_item).collect(),
        "</channel>\n</rss>\n".to_owned(),
    ]
    .concat()
}

fn write_item(item: &DigestItem) -> String {
    let article = &item.newest;
    let source = title_or_host(&item.feed);
    let title = match article.headline.title.as_str() {
        "" => source.clone(),
        title => format!("{source}: {title}"),
    };
    let address = |url: &Url| escaped(without_login(url).as_str());
    // RSS allows one enclosure, and wants its length and type even where they are unknown.
    let enclosure = article.body.enclosures.first().map(|file| {
        let kind = escaped(file.media_type.as_deref().unwrap_or("application/octet-stream"));
        let url = address(&file.url);
        let length = file.bytes.unwrap_or(0);
        format!("<enclosure url=\"{url}\" length=\"{length}\" type=\"{kind}\"/>\n")
    });
    [
        "<item>\n".to_owned(),
        element("title", &title),
        article.url.iter().map(|url| element("link", without_login(url).as_str())).collect(),
        format!("<guid isPermaLink=\"false\">{}</guid>\n", guid(item)),
        element("pubDate", &article.headline.date.to_rfc2822()),
        article.author.iter().map(|author| element("dc:creator", author)).collect(),
        format!("<source url=\"{}\">{}</source>\n", address(&item.feed.url), escaped(&source)),
        enclosure.unwrap_or_default(),
        element("description", &(html::write(&item.blocks) + &others(item))),
        "</item>\n".to_owned(),
    ]
    .concat()
}

fn others(item: &DigestItem) -> String {
    if item.others.is_empty() {
        return String::new();
    }
    let lines = item.others.iter().map(|(title, url)| {
        let line = match url.as_ref().filter(|url| is_openable(url)) {
            Some(url) if title.is_empty() => html::link(url, &escaped(without_login(url).as_str())),
            Some(url) => html::link(url, &escaped(title)),
            None => escaped(title),
        };
        format!("<li>{line}</li>")
    });
    format!(
        "<hr><p>{}</p><ul>{}</ul>",
        escaped(&item.more_label),
        lines.collect::<Vec<_>>().concat()
    )
}

fn guid(item: &DigestItem) -> String {
    let source = sha1_hex(&address_key(&item.feed.url));
    format!("betimes-digest-{source}-{}", item.newest.headline.date.date_naive())
}

fn element(name: &str, text: &str) -> String {
    format!("<{name}>{}</{name}>\n", escaped(text))
}
