//! Finds the feeds and the icon that a page links to.

use std::collections::HashSet;

use dom_query::{Document, NodeRef};
use url::Url;

use super::{MAX_ADDRESS_BYTES, attribute, document, one_line, resolve_web, site::SiteHints};
use crate::{
    model::{address_key, is_web},
    parse::platform_feeds::FeedScope,
};

const MAX_FEEDS: usize = 50;
/// A link's label of more words than this does not mark the link as a feed.
const MAX_LABEL_WORDS: usize = 5;
/// The icon nearest to this size is chosen. Icons are drawn small, but on dense screens too.
const IDEAL_ICON_PIXELS: u32 = 64;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct PageLinks {
    /// The feeds in the page's order, but with feeds of comments last.
    pub feeds: Vec<FeedLink>,
    pub icon: Option<Url>,
    /// The address that a meta refresh leads to.
    pub refresh: Option<Url>,
    /// The way to the site's feed. It is left empty if the page names a feed, other than of comments.
    pub site: SiteHints,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FeedLink {
    pub url: Url,
    pub title: Option<String>,
    /// Whether a `<link>` or a header declares the feed, as opposed to an ordinary link.
    pub is_declared: bool,
    /// What the feed holds, if it is one of several that a platform has for one address.
    pub scope: Option<FeedScope>,
}

impl FeedLink {
    /// Returns a link that has no title, and that nothing declares.
    pub fn at(url: Url) -> Self {
        Self { url, title: None, is_declared: false, scope: None }
    }

    /// Says whether this may be the feed of the site whose page links to it. An undeclared link to
    /// another host is not, because a blogroll names other people's feeds.
    pub fn may_be_main_feed_of(&self, page: &Url) -> bool {
        !self.is_of_comments() && (self.is_declared || self.url.host() == page.host())
    }

    pub fn is_of_comments(&self) -> bool {
        let path = self.url.path().to_ascii_lowercase();
        let by_title = self
            .title
            .as_ref()
            .is_some_and(|title| title.to_lowercase().ends_with("comments feed"));
        by_title
            || path.contains("/comments/")
            || path.contains("/comments.")
            || self
                .url
                .query_pairs()
                .any(|(name, value)| name == "feed" && value.starts_with("comments"))
    }
}

/// A `<link>` element or a `Link` header. An attribute that it lacks is an empty string.
#[derive(Debug, Clone)]
pub struct LinkDeclaration {
    pub url: Url,
    pub relation: String,
    pub media_type: String,
    pub title: String,
}

impl LinkDeclaration {
    fn of(node: &NodeRef<'_>, url: &Url) -> Self {
        let [relation, media_type, title] =
            ["rel", "type", "title"].map(|name| node.attr_or(name, "").to_string());
        Self { url: url.clone(), relation, media_type, title }
    }

    fn has_relation(&self, wanted: &str) -> bool {
        self.relation.split_whitespace().any(|rel| rel.eq_ignore_ascii_case(wanted))
    }

    fn bare_media_type(&self) -> String {
        self.media_type.split(';').next().unwrap_or_default().trim().to_ascii_lowercase()
    }

    fn has_feed_type(&self) -> bool {
        let known = ["rss+xml", "atom+xml", "rdf+xml", "feed+json"];
        self.bare_media_type()
            .strip_prefix("application/")
            .is_some_and(|kind| known.contains(&kind))
    }
}

pub fn discover(
    html: &[u8],
    charset: Option<&str>,
    url: &Url,
    headers: &[LinkDeclaration],
) -> PageLinks {
    let page = document(html, charset);
    let base = base(&page, url);
    let declared = targets(&page, "link[href]", &base);
    let in_page = declared.iter().filter_map(|(link, url)| {
        let language =
            if link.has_attr("hreflang") { LinkLanguage::Stated } else { LinkLanguage::Unstated };
        declared_feed(&LinkDeclaration::of(link, url), language)
    });
    let in_headers = headers
        .iter()
        .filter(|link| is_web(&link.url))
        .filter_map(|link| declared_feed(link, LinkLanguage::Unstated));
    let mut feeds: Vec<_> =
        in_page.chain(in_headers).chain(apple_podcast_feed(&page, url)).collect();
    if feeds.is_empty() {
        let anchors = targets(&page, "a[href]", &base);
        feeds.extend(anchors.iter().filter_map(|(anchor, url)| linked_feed(anchor, url)));
        feeds.retain(|feed| address_key(&feed.url) != address_key(url));
        // A blogroll names other people's feeds, so feeds on the page's own host are preferred.
        let is_own = |feed: &FeedLink| feed.url.host() == url.host();
        if feeds.iter().any(is_own) {
            feeds.retain(is_own);
        }
    }
    let mut seen = HashSet::new();
    feeds.retain(|feed| seen.insert(address_key(&feed.url)));
    feeds.sort_by_key(FeedLink::is_of_comments);
    feeds.truncate(MAX_FEEDS);

    let icons =
        declared.iter().filter_map(|(link, url)| Some((icon_size_penalty(link, url)?, url)));
    let icon = icons.min_by_key(|(penalty, _)| *penalty).map(|(_, url)| url.clone());
    let site = if feeds.iter().all(FeedLink::is_of_comments) {
        SiteHints::of(&page, url, &targets(&page, "a[href], link[href]", &base))
    } else {
        SiteHints::default()
    };
    PageLinks { feeds, icon, refresh: refresh(&page, &base).filter(|next| next != url), site }
}

/// Returns the feed of a show's page at Apple Podcasts, which names it only in its embedded data.
fn apple_podcast_feed(page: &Document, url: &Url) -> Option<FeedLink> {
    if url.host_str() != Some("podcasts.apple.com") {
        return None;
    }
    let data = page.select_single("script#serialized-server-data").text();
    // The show's own feed comes before those of the shows that the page recommends.
    let (_, rest) = data.split_once("\"feedUrl\"")?;
    let value = rest.trim_start().strip_prefix(':')?;
    let address = serde_json::Deserializer::from_str(value).into_iter::<Url>().next()?.ok()?;
    is_web(&address).then_some(FeedLink { is_declared: true, ..FeedLink::at(address) })
}

/// Returns the target of a meta refresh, which is written as `content="0; url=…"`.
fn refresh(page: &Document, base: &Url) -> Option<Url> {
    let content = page.select_single("meta[http-equiv=refresh i]").attr("content")?;
    let target = content.split_once([';', ','])?.1.trim();
    let named = target.split_once('=').filter(|(key, _)| key.trim().eq_ignore_ascii_case("url"));
    resolve_web(Some(base), named.map_or(target, |(_, url)| url).trim().trim_matches(['"', '\'']))
}

/// Returns every web address that the page links to, in order.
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
    let mut address_bytes = 0;
    let has_room = |(_, url): &(NodeRef<'a>, Url)| {
        address_bytes += url.as_str().len();
        address_bytes <= MAX_ADDRESS_BYTES
    };
    page.select(selector).nodes().iter().filter_map(target).take_while(has_room).collect()
}

/// Returns the web address behind `feed://host/path`, `feed:https://host/path`, or the like schemes
/// for podcasts.
pub fn feed_scheme(address: &str) -> Option<Url> {
    let (scheme, rest) = address.split_once(':')?;
    if !["feed", "pcast", "podcast", "itpc"].iter().any(|known| scheme.eq_ignore_ascii_case(known))
    {
        return None;
    }
    let inner = rest.trim_start_matches('/');
    let url = Url::parse(inner).ok().filter(is_web);
    url.or_else(|| Url::parse(&format!("http://{}", rest.strip_prefix("//")?)).ok())
}

/// Whether a link has `hreflang`, which suggests a translation of the page and not a feed.
#[derive(Clone, Copy, PartialEq)]
enum LinkLanguage {
    Stated,
    Unstated,
}

fn declared_feed(link: &LinkDeclaration, language: LinkLanguage) -> Option<FeedLink> {
    let is_translation = language == LinkLanguage::Stated;
    let url = &link.url;
    let title = Some(one_line(&link.title)).filter(|title| !title.is_empty());
    let is_api =
        ["/wp-json/", "rest_route=", "oembed"].iter().any(|api| url.as_str().contains(api));
    let is_feed = match link.bare_media_type().as_str() {
        "text/xml" | "application/xml" | "application/json" | "" => {
            !is_api
                && !is_translation
                && (has_feed_address(url) || title.as_deref().is_some_and(names_a_feed))
        }
        _ => link.has_feed_type(),
    };
    let is_alternate = link.has_relation("alternate") || link.has_relation("feed");
    (is_feed && is_alternate).then(|| FeedLink {
        title,
        is_declared: true,
        ..FeedLink::at(url.clone())
    })
}

fn linked_feed(anchor: &NodeRef<'_>, url: &Url) -> Option<FeedLink> {
    let text = one_line(&anchor.text());
    let address = url.as_str().to_ascii_lowercase();
    let may_be_feed = ["xml", "rss", "atom", "feed"].iter().any(|hint| address.contains(hint));
    let pictured = anchor.descendants_it().filter_map(|node| attribute(&node, "alt"));
    let mut labels = pictured
        .chain(attribute(anchor, "title"))
        .chain(attribute(anchor, "aria-label"))
        .chain([text.clone()]);
    // A long label is more likely the title of a post about feeds than a link to a feed.
    let is_labelled = labels
        .any(|label| names_a_feed(&label) && label.split_whitespace().count() <= MAX_LABEL_WORDS);
    let is_page =
        [".htm", "/wiki/", "/tag/", "/tags/"].iter().any(|sign| url.path().contains(sign));
    let is_feed = LinkDeclaration::of(anchor, url).has_feed_type()
        || attribute(anchor, "href").is_some_and(|href| feed_scheme(&href).is_some())
        || !is_page && (has_feed_address(url) || is_labelled && may_be_feed);
    is_feed.then(|| FeedLink {
        title: (!text.is_empty()).then_some(text),
        ..FeedLink::at(url.clone())
    })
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

/// Measures how far an icon is from the ideal size. Returns `None` if the link is no icon.
fn icon_size_penalty(link: &NodeRef<'_>, url: &Url) -> Option<u32> {
    let declared = LinkDeclaration::of(link, url);
    let usual_pixels = [("icon", 32), ("apple-touch-icon", 180)]
        .into_iter()
        .find_map(|(relation, pixels)| declared.has_relation(relation).then_some(pixels))?;
    if declared.bare_media_type().contains("svg") || super::media::is_svg(url) {
        // An SVG fits any size, but may hold only a bitmap or an emoji, so a good bitmap goes
        // first.
        return Some(IDEAL_ICON_PIXELS * 3 / 2);
    }
    let sizes = link.attr_or("sizes", "");
    let pixels = sizes.split(['x', 'X']).next().and_then(|width| width.trim().parse::<u32>().ok());
    let pixels = pixels.unwrap_or(usual_pixels);
    // Scaling down looks better than scaling up.
    Some(pixels.abs_diff(IDEAL_ICON_PIXELS) * if pixels < IDEAL_ICON_PIXELS { 4 } else { 1 })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_apples_own_pages_name_a_feed_in_their_data() {
        let html = br#"<script type="application/json" id="serialized-server-data">
            [{"data": {"feedUrl": "https:\/\/orchard.example/show.xml"}}]</script>"#;
        let feeds_at = |address: &str| -> Vec<String> {
            let page = discover(html, None, &Url::parse(address).unwrap(), &[]);
            page.feeds.into_iter().map(|feed| feed.url.into()).collect()
        };
        let show = "https://podcasts.apple.com/us/podcast/orchard-hour/id1234567";
        assert_eq!(feeds_at(show), ["https://orchard.example/show.xml"]);
        assert!(feeds_at("https://other.example/").is_empty());
    }
}
