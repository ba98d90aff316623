//! What a page links to: its feeds and its icon. No address is ever guessed.

use std::collections::HashSet;

use dom_query::{Document, NodeRef};
use url::Url;

use super::{attribute, document, one_line, resolve_web};
use crate::model::{address_key, is_web};

const MAX_FEEDS: usize = 50;
/// Icons are drawn small, but on dense screens too.
const IDEAL_ICON_PIXELS: u32 = 64;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Page {
    /// In the page's order, but with feeds of comments last.
    pub feeds: Vec<FeedLink>,
    pub icon: Option<Url>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FeedLink {
    pub url: Url,
    pub title: Option<String>,
}

pub fn discover(html: &[u8], charset: Option<&str>, url: &Url) -> Page {
    let page = document(html, charset);
    let base = base(&page, url);
    let declared = targets(&page, "link[href]", &base);
    let mut feeds: Vec<_> = declared.iter().filter_map(|(a, url)| declared_feed(a, url)).collect();
    if feeds.is_empty() {
        let anchors = targets(&page, "a[href]", &base);
        feeds.extend(anchors.iter().filter_map(|(anchor, url)| linked_feed(anchor, url)));
        feeds.retain(|feed| address_key(&feed.url) != address_key(url));
        // A blogroll names other people's feeds.
        let is_own = |feed: &FeedLink| feed.url.host() == url.host();
        if feeds.iter().any(is_own) {
            feeds.retain(is_own);
        }
    }
    let mut seen = HashSet::new();
    feeds.retain(|feed| seen.insert(address_key(&feed.url)));
    feeds.sort_by_key(|feed| feed.url.path().contains("/comments/"));
    feeds.truncate(MAX_FEEDS);

    let icons = declared.iter().filter_map(|(link, url)| Some((icon_misfit(link, url)?, url)));
    Page { feeds, icon: icons.min_by_key(|(misfit, _)| *misfit).map(|(_, url)| url.clone()) }
}

/// Every web address that the page links to, in order.
pub fn links(html: &[u8], charset: Option<&str>, url: &Url) -> Vec<Url> {
    let page = document(html, charset);
    let targets = targets(&page, "a[href], link[href]", &base(&page, url));
    targets.into_iter().map(|(_, url)| url).collect()
}

fn base(page: &Document, url: &Url) -> Url {
    let declared = page.select_single("base[href]").attr("href");
    declared.and_then(|href| resolve_web(Some(url), &href)).unwrap_or_else(|| url.clone())
}

fn targets<'a>(page: &'a Document, selector: &str, base: &Url) -> Vec<(NodeRef<'a>, Url)> {
    let target = |node: &NodeRef<'a>| {
        let href = attribute(node, "href")?;
        let mut url = feed_scheme(&href).or_else(|| resolve_web(Some(base), &href))?;
        url.set_fragment(None);
        Some((*node, url))
    };
    page.select(selector).nodes().iter().filter_map(target).collect()
}

/// The web address behind `feed://host/path` or `feed:https://host/path`.
pub fn feed_scheme(address: &str) -> Option<Url> {
    let (scheme, rest) = address.split_once(':')?;
    if !scheme.eq_ignore_ascii_case("feed") {
        return None;
    }
    let inner = rest.trim_start_matches('/');
    let url = Url::parse(inner).ok().filter(is_web);
    url.or_else(|| Url::parse(&format!("http://{}", rest.strip_prefix("//")?)).ok())
}

fn has_relation(link: &NodeRef<'_>, wanted: &str) -> bool {
    link.attr_or("rel", "").split_whitespace().any(|rel| rel.eq_ignore_ascii_case(wanted))
}

fn media_type(link: &NodeRef<'_>) -> String {
    link.attr_or("type", "").split(';').next().unwrap_or_default().trim().to_ascii_lowercase()
}

fn has_feed_type(link: &NodeRef<'_>) -> bool {
    let known = ["rss+xml", "atom+xml", "rdf+xml", "feed+json"];
    media_type(link).strip_prefix("application/").is_some_and(|kind| known.contains(&kind))
}

fn declared_feed(link: &NodeRef<'_>, url: &Url) -> Option<FeedLink> {
    let title = attribute(link, "title").map(|title| one_line(&title));
    let is_api =
        ["/wp-json/", "rest_route=", "oembed"].iter().any(|api| url.as_str().contains(api));
    let is_feed = match media_type(link).as_str() {
        "text/xml" | "application/xml" | "application/json" | "" => {
            let is_translation = link.has_attr("hreflang");
            !is_api
                && !is_translation
                && (has_feed_address(url) || title.as_deref().is_some_and(names_a_feed))
        }
        _ => has_feed_type(link),
    };
    let is_alternate = has_relation(link, "alternate") || has_relation(link, "feed");
    (is_feed && is_alternate).then(|| FeedLink { url: url.clone(), title })
}

fn linked_feed(anchor: &NodeRef<'_>, url: &Url) -> Option<FeedLink> {
    let text = one_line(&anchor.text());
    let address = url.as_str().to_ascii_lowercase();
    let may_be_feed = ["xml", "rss", "atom", "feed"].iter().any(|hint| address.contains(hint));
    let is_labelled = ["rss", "atom", "feed", "rss feed", "atom feed", "flux rss"]
        .iter()
        .any(|label| text.eq_ignore_ascii_case(label));
    let is_page =
        [".htm", "/wiki/", "/tag/", "/tags/"].iter().any(|sign| url.path().contains(sign));
    let is_feed = has_feed_type(anchor)
        || attribute(anchor, "href").is_some_and(|href| feed_scheme(&href).is_some())
        || !is_page && (has_feed_address(url) || is_labelled && may_be_feed);
    is_feed.then(|| FeedLink { url: url.clone(), title: (!text.is_empty()).then_some(text) })
}

fn names_a_feed(title: &str) -> bool {
    let mut words = title.split(|c: char| !c.is_alphabetic());
    words.any(|word| matches!(word.to_lowercase().as_str(), "rss" | "atom" | "feed"))
}

fn has_feed_address(url: &Url) -> bool {
    let is_name = |name: &str| matches!(name, "feed" | "rss" | "rss2" | "atom");
    let path = url.path().to_ascii_lowercase();
    let file = path.trim_end_matches('/').rsplit('/').next().unwrap_or_default();
    let by_path = match file.rsplit_once('.') {
        Some((_, "rss" | "atom") | ("index", "xml" | "rdf")) => true,
        Some((stem, "xml" | "json" | "php" | "rdf")) => is_name(stem),
        _ => is_name(file),
    };
    let by_query = url.query_pairs().any(|(name, value)| {
        matches!(&*name, "feed" | "format" | "do" | "type" | "alt") && is_name(&value)
    });
    by_path || by_query || matches!(url.host_str(), Some("feeds.feedburner.com"))
}

/// How far an icon is from the ideal size. `None` for what is no icon, or cannot be decoded.
fn icon_misfit(link: &NodeRef<'_>, url: &Url) -> Option<u32> {
    let usual_pixels = [("icon", 32), ("apple-touch-icon", 180)]
        .into_iter()
        .find_map(|(relation, pixels)| has_relation(link, relation).then_some(pixels))?;
    if media_type(link).contains("svg") || super::media::is_svg(url) {
        return None;
    }
    let sizes = link.attr_or("sizes", "");
    let pixels = sizes.split(['x', 'X']).next().and_then(|width| width.trim().parse::<u32>().ok());
    let pixels = pixels.unwrap_or(usual_pixels);
    // Scaling down looks better than scaling up.
    Some(pixels.abs_diff(IDEAL_ICON_PIXELS) * if pixels < IDEAL_ICON_PIXELS { 4 } else { 1 })
}
