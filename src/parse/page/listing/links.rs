//! Gathers a page's links, each with where it stands and how much it looks like an article's.

use std::collections::{HashMap, HashSet};

use dom_query::{Document, NodeId, NodeRef};
use url::Url;

use super::{
    dates,
    text::{self, word_count},
};
use crate::{
    model::address_key,
    parse::{
        identity::is_tracking,
        page::{LONGEST_ADDRESS, is_heading, resolve_web},
    },
};

const MOST_LINKS: usize = 10_000;
const MOST_NODES: usize = 400_000;
/// At most this many elements that hold most of the page have their classes ignored.
const MOST_WRAPPERS: usize = 4;

/// An element whose class or id has one of these words is taken for a menu.
const MENU_WORDS: &str = "nav navbar navigation menu submenu megamenu dropdown breadcrumb \
    breadcrumbs pagination pager paging footer toc tagcloud cookie cookies consent";
const ASIDE_WORDS: &str = "sidebar aside related popular trending recommended blogroll comments \
    share social promo ads";
/// A path with one of these segments leads to another index, or to a function of the site.
const INDEX_SEGMENTS: &str = "tag tags tagged category categories kategorie categoria label \
    author authors autor user users profile search login signin signup register share sharer \
    intent privacy terms imprint impressum contact about";
/// These parameters name the visit, and differ from one request to the next. [`is_tracking`] cannot
/// learn them, because stored keys depend on it.
const SESSION_PARAMETERS: [&str; 6] = ["phpsessid", "jsessionid", "sessionid", "si", "trk", "spm"];
/// Fragments that start so point into an article, and do not tell articles apart.
const INNER_FRAGMENTS: [&str; 5] = ["comment", "more", "respond", "disqus", "read"];

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Place {
    Content,
    Aside,
    Menu,
}

pub struct ScannedLink<'a> {
    pub node: NodeRef<'a>,
    pub url: Url,
    /// The address without what only tracks the visit.
    pub plain_url: Url,
    pub text: String,
    /// A number that is equal for links whose ancestors have the same names.
    pub chain: usize,
    pub place: Place,
    /// The link is in a heading, or holds one.
    pub is_heading: bool,
    /// The year in the last heading above the link that is a year or a month.
    pub year: Option<i32>,
    /// The last heading above the link that holds no link.
    pub section: Option<NodeRef<'a>>,
    /// The link leads to the page itself.
    pub is_to_page: bool,
    /// Several links with the same ancestors have these words, as with "PDF" or "Read more".
    pub is_label: bool,
    /// From 0 to 1, how little speaks against the link's being an article's, apart from its words.
    pub trust: f32,
}

impl ScannedLink<'_> {
    pub fn is_in_menu(&self) -> bool {
        self.place == Place::Menu
    }

    /// Says how much the link looks like an article's, if this is its title.
    pub fn quality(&self, title: &str) -> f32 {
        let length = match word_count(title) {
            words @ ..=6 => words as f32 / 6.0,
            _ => 1.0,
        };
        let emphasis = if self.is_heading { 1.6 } else { 1.0 };
        (0.1 + length) * emphasis * self.trust
    }
}

pub struct PageScan<'a> {
    pub url: Url,
    pub base: Url,
    /// The links in the page's order.
    pub links: Vec<ScannedLink<'a>>,
    /// The amount of text outside menus.
    pub content_chars: usize,
    by_node: HashMap<NodeId, usize>,
}

/// What an element hands down to those inside it.
#[derive(Clone, Copy)]
struct Ancestry {
    chain: usize,
    place: Place,
    is_in_heading: bool,
    is_in_article: bool,
}

impl<'a> PageScan<'a> {
    pub fn of(document: &'a Document, url: &Url, base: Url) -> Self {
        let mut scan = Self {
            url: url.clone(),
            base,
            links: Vec::new(),
            content_chars: 0,
            by_node: HashMap::new(),
        };
        let top = Ancestry {
            chain: 0,
            place: Place::Content,
            is_in_heading: false,
            is_in_article: false,
        };
        let mut chains = HashMap::new();
        let mut year = None;
        let mut section = None;
        let mut wrappers = 0;
        let page_bytes = document.body().as_ref().map_or(0, text_bytes);
        let mut pending = Vec::from_iter(document.root().first_child().map(|node| (node, top)));
        for _ in 0..MOST_NODES {
            let Some((node, around)) = pending.pop() else { break };
            pending.extend(node.next_sibling().map(|next| (next, around)));
            if node.is_text() && around.place != Place::Menu {
                scan.content_chars += node.text().trim().len();
            }
            let Some(name) = node.node_name().filter(|_| !text::is_unread(&node)) else { continue };
            let is_heading = is_heading(&node);
            if is_heading {
                year = dates::year_of_period(&text::text_of(&node)).or(year);
                if !text::within(&[node]).any(|inner| inner.has_name("a")) {
                    section = Some(node);
                }
            }
            let mut place = place_of(&node, &name, around);
            // A class such as `nav-open` on a wrapper says nothing about the page inside it.
            if place > around.place
                && wrappers < MOST_WRAPPERS
                && name.eq_ignore_ascii_case("div")
                && text_bytes(&node) * 3 > page_bytes * 2
            {
                wrappers += 1;
                place = around.place;
            }
            let next_chain = chains.len() + 1;
            let inside = Ancestry {
                chain: *chains.entry((around.chain, name.to_string())).or_insert(next_chain),
                place,
                is_in_heading: around.is_in_heading || is_heading,
                is_in_article: around.is_in_article || matches!(&*name, "article" | "li"),
            };
            if &*name == "a" && scan.links.len() < MOST_LINKS {
                scan.add(node, inside, year, section);
            }
            pending.extend(node.first_child().map(|child| (child, inside)));
        }
        scan.note_repeats();
        scan
    }

    fn add(
        &mut self,
        node: NodeRef<'a>,
        around: Ancestry,
        year: Option<i32>,
        section: Option<NodeRef<'a>>,
    ) {
        let url = node.attr("href").and_then(|href| resolve_web(Some(&self.base), href.trim()));
        let Some(mut url) = url.filter(|url| url.as_str().len() <= LONGEST_ADDRESS) else { return };
        let is_inner = |fragment: &str| {
            fragment.is_empty()
                || fragment.split_once('=').is_some_and(|(name, _)| is_tracking(name))
                || INNER_FRAGMENTS.iter().any(|start| fragment.starts_with(start))
        };
        if url.fragment().is_some_and(is_inner) {
            url.set_fragment(None);
        }
        let mut text = text::text_of(&node);
        text.truncate(text.floor_char_boundary(400));
        self.by_node.insert(node.id, self.links.len());
        self.links.push(ScannedLink {
            trust: trust(&node, &url, &text, around),
            is_heading: around.is_in_heading
                || text::within(&[node]).any(|inner| is_heading(&inner)),
            is_label: false,
            is_to_page: address_key(&url) == address_key(&self.url),
            plain_url: without_tracking(&url),
            chain: around.chain,
            place: around.place,
            node,
            url,
            text,
            year,
            section,
        });
    }

    /// Notes the words that many links have, and lowers the trust in such addresses, as that of a
    /// card's section or author.
    fn note_repeats(&mut self) {
        let mut counts: HashMap<(usize, Url), usize> = HashMap::new();
        let mut labels: HashMap<(usize, String), usize> = HashMap::new();
        for link in &self.links {
            *labels.entry((link.chain, link.text.clone())).or_default() += 1;
            *counts.entry((link.chain, link.url.clone())).or_default() += 1;
        }
        for link in &mut self.links {
            link.is_label = labels[&(link.chain, link.text.clone())] > 2 && !link.is_heading;
            if counts[&(link.chain, link.url.clone())] > 3 {
                link.trust *= 0.2;
            }
        }
    }

    pub fn link_at(&self, node: &NodeRef<'_>) -> Option<&ScannedLink<'a>> {
        self.by_node.get(&node.id).map(|index| &self.links[*index])
    }

    /// Returns the link that each element is, stands in, or has for its title.
    pub fn links_for(&self, elements: &[NodeRef<'_>]) -> Vec<&ScannedLink<'a>> {
        let link_for = |element: &NodeRef<'_>| {
            let own = self.link_at(element);
            let around = || element.ancestors_it(Some(8)).find_map(|node| self.link_at(&node));
            let inside = || {
                let links = text::within(std::slice::from_ref(element))
                    .filter_map(|node| self.link_at(&node));
                links.min_by(|a, b| b.quality(&b.text).total_cmp(&a.quality(&a.text)))
            };
            own.or_else(around).or_else(inside)
        };
        let mut seen = HashSet::new();
        (elements.iter().take(MOST_LINKS).filter_map(link_for))
            .filter(|link| !link.is_to_page || link.url.fragment().is_some())
            .filter(|link| seen.insert(link.node.id))
            .collect()
    }
}

fn text_bytes(node: &NodeRef<'_>) -> usize {
    let is_read = |text: &NodeRef<'_>| text.parent().is_some_and(|it| !text::is_unread(&it));
    let texts = node.descendants_it().filter(|it| it.is_text() && is_read(it));
    texts.map(|text| text.text().trim().len()).sum()
}

fn place_of(node: &NodeRef<'_>, name: &str, around: Ancestry) -> Place {
    let role = node.attr_or("role", "");
    if name == "main" || &*role == "main" {
        return Place::Content;
    }
    let own = match (name, &*role) {
        ("html" | "body", _) => Place::Content,
        ("nav" | "dialog", _)
        | (_, "navigation" | "menu" | "menubar" | "contentinfo" | "dialog") => Place::Menu,
        ("aside", _) | (_, "complementary" | "banner") => Place::Aside,
        // An article's classes name its tags, which may be any words.
        _ if around.is_in_article || name == "article" => Place::Content,
        ("footer", _) => Place::Menu,
        _ => place_by_name(node),
    };
    own.max(around.place)
}

fn place_by_name(node: &NodeRef<'_>) -> Place {
    let names = format!("{} {}", node.attr_or("class", ""), node.attr_or("id", "")).to_lowercase();
    let place_by = |name: &str| {
        let words: Vec<&str> = name.split(['-', '_']).collect();
        let is_any = |list: &str| {
            words.iter().any(|word| !word.is_empty() && list.split(' ').any(|it| it == *word))
        };
        if is_any("has with no without tag category post card entry sticky") {
            Place::Content
        } else if is_any(MENU_WORDS) {
            Place::Menu
        } else if is_any(ASIDE_WORDS) {
            Place::Aside
        } else {
            Place::Content
        }
    };
    names.split_whitespace().take(12).map(place_by).max().unwrap_or(Place::Content)
}

fn trust(node: &NodeRef<'_>, url: &Url, text: &str, around: Ancestry) -> f32 {
    let path = url.path().to_lowercase();
    let segments: Vec<&str> = path.split('/').filter(|segment| !segment.is_empty()).collect();
    let is_number = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let is_index_segment = |segment: &&str| INDEX_SEGMENTS.split(' ').any(|it| it == *segment);
    let has_long_name = segments.last().is_some_and(|last| last.matches('-').count() >= 4);
    let is_index = !has_long_name && segments.iter().rev().take(2).any(is_index_segment)
        || matches!(segments[..], [.., "page", number] if is_number(number))
        || url.query_pairs().any(|(name, _)| matches!(&*name, "paged" | "tag" | "cat" | "author"))
        || node.attr_or("rel", "").split(' ').any(|rel| matches!(rel, "tag" | "author" | "next"));
    let is_period = dates::year_of_period(text).is_some();
    // A link in the middle of a sentence is a reference, and not an entry.
    let before = node.prev_sibling().filter(NodeRef::is_text).map(|it| text::text_of(&it));
    let is_in_prose = !around.is_in_heading
        && before.is_some_and(|words| word_count(&words) > 3 && !dates::is_date(&words));
    let doubts = [
        (is_index, 0.15),
        (is_period, 0.3),
        (is_in_prose, 0.4),
        (around.place == Place::Aside, 0.3),
        (around.place == Place::Menu, 0.1),
    ];
    doubts.iter().filter(|(applies, _)| *applies).map(|(_, factor)| factor).product()
}

fn without_tracking(url: &Url) -> Url {
    let mut plain = url.clone();
    if let Some((path, _)) = url.path().split_once(";jsessionid=") {
        plain.set_path(path);
    }
    let is_kept = |pair: &&str| {
        let name = pair.split('=').next().unwrap_or_default().to_ascii_lowercase();
        !is_tracking(&name) && !SESSION_PARAMETERS.contains(&name.as_str())
    };
    let kept: Vec<&str> = url.query().unwrap_or_default().split('&').filter(is_kept).collect();
    let query = kept.join("&");
    plain.set_query((!query.is_empty()).then_some(&query));
    plain
}
