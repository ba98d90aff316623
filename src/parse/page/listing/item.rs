//! Finds the part of the page that belongs to each link of a list, and reads an article's title,
//! date, summary and picture from it.

use std::collections::{HashMap, HashSet, hash_map};

use dom_query::{NodeId, NodeRef};
use url::Url;

use super::{
    dates::{self, PageDate, WrittenDate},
    links::{PageScan, ScannedLink},
    text::{self, has_any_name, text_of, word_count},
};
use crate::{
    model::{Body, Details, Entry, Time, is_web},
    parse::{
        page::{
            heading_level, is_heading,
            media::{self, ImageContent},
            one_line,
        },
        text::{shortened, shortened_title, text_to_html},
    },
};

/// An item reaches at most this many levels above its link, and this many siblings beyond itself.
const MOST_LEVELS: usize = 8;
const MOST_SIBLINGS: usize = 12;
/// A longer line is prose, and a date in it is not the article's own.
const LONGEST_DATE_LINE: usize = 90;
const LEAST_SUMMARY_WORDS: usize = 5;
const LONGEST_SUMMARY: usize = 1000;
/// A picture with a side shorter than this is an icon or a portrait of the author.
const LEAST_PICTURE_PIXELS: u32 = 60;

pub struct Item {
    pub url: Url,
    pub title: String,
    pub date: Option<PageDate>,
    pub summary: Option<String>,
    pub picture: Option<Url>,
    pub has_heading: bool,
    pub quality: f32,
}

impl Item {
    pub fn into_entry(self) -> Entry {
        let details = Details {
            pictures: Vec::from_iter(self.picture),
            day: self.date.and_then(PageDate::day),
            ..Details::default()
        };
        let html = self.summary.as_deref().map(text_to_html).unwrap_or_default();
        Entry {
            title: self.title,
            published: self.date.map(PageDate::time),
            body: Body { html, base: Some(self.url.clone()), details, ..Body::default() },
            url: Some(self.url),
            ..Entry::default()
        }
    }
}

/// Returns one item for each address among the links, unless it has no title.
pub fn read_items(scan: &PageScan<'_>, links: &[&ScannedLink<'_>], now: Time) -> Vec<Item> {
    // A parameter such as `ref` mostly tracks the visit, but on some sites it names the article.
    let addresses: HashSet<&Url> = links.iter().map(|link| &link.url).collect();
    let plain_addresses: HashSet<&Url> = links.iter().map(|link| &link.plain_url).collect();
    let is_plain_enough = plain_addresses.len() > 1 || addresses.len() == 1;
    let mut chosen: Vec<(&ScannedLink<'_>, &Url)> = Vec::new();
    let mut positions = HashMap::new();
    // A link to a place inside a listed article, such as a thread's last reply, is no other article.
    let is_inside_another = |link: &ScannedLink<'_>| {
        let mut whole = link.plain_url.clone();
        whole.set_fragment(None);
        whole != link.plain_url && plain_addresses.contains(&whole) && !link.is_heading
    };
    for link in links.iter().filter(|link| !is_inside_another(link)) {
        let url = if is_plain_enough { &link.plain_url } else { &link.url };
        let position = *positions.entry(url).or_insert(chosen.len());
        match chosen.get_mut(position) {
            None => chosen.push((link, url)),
            Some((first, _)) if first.text.is_empty() || link.is_heading && !first.is_heading => {
                *first = link;
            }
            Some(_) => {}
        }
    }
    let mut labels: HashMap<&str, usize> = HashMap::new();
    for (link, _) in &chosen {
        *labels.entry(&link.text).or_default() += 1;
    }

    let chosen_links: Vec<&ScannedLink<'_>> = chosen.iter().map(|(link, _)| *link).collect();
    let mut items = Vec::new();
    let mut written = Vec::new();
    let mut in_sections = Vec::new();
    for ((link, url), nodes) in chosen.iter().zip(extents(&chosen_links)) {
        let is_label = labels[link.text.as_str()] > 1 && !link.is_heading;
        let Some(title) = title(scan, link, &nodes, is_label) else { continue };
        let lines = text::lines(&nodes, title.element);
        let mut lines: Vec<String> = lines.into_iter().flat_map(split_leading_date).collect();
        lines.retain(|line| *line != title.text && (!is_label || *line != link.text));
        written.push(written_date(link, &nodes, &lines, now));
        let section = link.section.as_ref().map(text_of).filter(|line| is_date_line(line));
        in_sections.push(section.and_then(|line| dates::read(&line, link.year, now)));
        // A title that is a link of its own makes a better list than the "read more" beside it.
        let directness = if title.is_in_link { 1.0 } else { 0.9 };
        let emphasis = if title.is_heading && !link.is_heading { 1.5 } else { 1.0 };
        let repetition = if is_label && title.is_in_link { 0.3 } else { 1.0 };
        items.push(Item {
            url: (*url).clone(),
            quality: link.quality(&title.text) * directness * emphasis * repetition,
            has_heading: title.is_heading,
            title: shortened_title(&title.text),
            date: None,
            summary: summary(lines),
            picture: picture(&nodes, &scan.base),
        });
    }
    // One date above the whole list may be today's, but several head the articles of their days.
    let section_dates: Vec<_> = in_sections.iter().flatten().collect();
    if written.iter().all(Option::is_none) && section_dates.windows(2).any(|it| it[0] != it[1]) {
        written = in_sections;
    }
    for (item, date) in items.iter_mut().zip(dates::settle(&written)) {
        item.date = date.or_else(|| dates::in_address(&item.url));
    }
    items
}

/// Returns the nodes that belong to each link: its largest ancestor that holds no other link of the
/// list, and the siblings that go with that.
fn extents<'a>(links: &[&ScannedLink<'a>]) -> Vec<Vec<NodeRef<'a>>> {
    // This says of each element around a link whether it holds several.
    let mut is_shared: HashMap<NodeId, bool> = HashMap::new();
    for link in links {
        for node in std::iter::successors(Some(link.node), NodeRef::parent) {
            match is_shared.entry(node.id) {
                hash_map::Entry::Vacant(entry) => drop(entry.insert(false)),
                hash_map::Entry::Occupied(mut entry) => {
                    if entry.insert(true) {
                        break;
                    }
                }
            }
        }
    }
    let own_ancestors = |link: &ScannedLink<'a>| {
        let mut ancestors = vec![link.node];
        for node in link.node.ancestors_it(Some(MOST_LEVELS)) {
            let is_complete =
                ancestors.last().is_some_and(|last| has_any_name(last, &["article", "li"]));
            if is_complete || is_shared[&node.id] || has_any_name(&node, &["main", "body"]) {
                break;
            }
            ancestors.push(node);
        }
        ancestors
    };
    let mut lineages: Vec<_> = links.iter().map(|link| own_ancestors(link)).collect();
    // The only article of a year must not take in the year's heading, so all items that stand alike
    // get the same height.
    let mut heights: HashMap<usize, Vec<usize>> = HashMap::new();
    for (link, lineage) in links.iter().zip(&lineages) {
        heights.entry(link.chain).or_default().push(lineage.len());
    }
    for heights in heights.values_mut() {
        heights.sort_unstable();
    }
    for (link, lineage) in links.iter().zip(&mut lineages) {
        let heights = &heights[&link.chain];
        lineage.truncate(if heights.len() == 1 { 4 } else { heights[(heights.len() - 1) / 4] });
    }
    let tops: Vec<NodeRef<'a>> = lineages.iter().filter_map(|it| it.last().copied()).collect();
    let is_free = |node: &NodeRef<'_>| !is_shared.contains_key(&node.id);
    if links.iter().all(|link| link.is_label)
        && let Some(sections) = tops.iter().map(|top| from_heading(*top, &is_free)).collect()
    {
        return sections;
    }
    let dates_lead = tops.first().and_then(date_before).is_some();
    tops.iter().map(|top| with_siblings(*top, &is_free, dates_lead)).collect()
}

/// Returns the siblings from a heading down to `last`, as in a flat list whose items end with "Read
/// more". An item that holds a title has no need of them.
fn from_heading<'a>(
    last: NodeRef<'a>,
    is_free: &dyn Fn(&NodeRef<'_>) -> bool,
) -> Option<Vec<NodeRef<'a>>> {
    if title_element(&[last]).is_some() {
        return None;
    }
    let earlier = std::iter::successors(last.prev_sibling(), NodeRef::prev_sibling);
    let mut nodes = vec![last];
    for node in earlier.take(MOST_SIBLINGS).take_while(|it| is_free(it)) {
        nodes.insert(0, node);
        if is_heading(&node) {
            return Some(nodes);
        }
    }
    None
}

/// Adds the siblings that belong to an item of a flat list: the rest of a line, the text under a
/// heading, or a definition. `dates_lead` says that each item's date stands before it.
fn with_siblings<'a>(
    top: NodeRef<'a>,
    is_free: &dyn Fn(&NodeRef<'_>) -> bool,
    dates_lead: bool,
) -> Vec<NodeRef<'a>> {
    let run = |step: fn(&NodeRef<'a>) -> Option<NodeRef<'a>>| {
        std::iter::successors(step(&top), step).take(MOST_SIBLINGS).take_while(|it| is_free(it))
    };
    let is_flat = is_heading(&top) || has_any_name(&top, &["dt", "dd"]);
    let is_line = text::is_inline(&top) && text::within(&[top]).all(|it| text::is_inline(&it));
    let mut nodes = vec![top];
    if !is_flat && !is_line {
        return nodes;
    }
    if dates_lead {
        nodes.extend(date_before(&top).filter(|it| is_free(it)));
    }
    let belongs = |node: &NodeRef<'a>| {
        let is_next_date = dates_lead && is_date(node);
        let is_next_section = is_heading(node) || has_any_name(node, &["hr", "dt"]);
        !is_next_date && !is_next_section && (is_flat || text::is_inline(node))
    };
    nodes.extend(run(NodeRef::next_sibling).take_while(belongs));
    nodes
}

fn date_before<'a>(node: &NodeRef<'a>) -> Option<NodeRef<'a>> {
    let earlier = std::iter::successors(node.prev_sibling(), NodeRef::prev_sibling);
    earlier.take(4).find(|it| text_of(it).contains(char::is_alphanumeric)).filter(is_date)
}

fn is_date(node: &NodeRef<'_>) -> bool {
    node.has_name("time") || is_date_line(&text_of(node))
}

/// Says whether the line is a date and little else.
fn is_date_line(line: &str) -> bool {
    word_count(line) <= 5 && dates::is_date(line)
}

/// Gives a line of its own to a date that stands before a summary.
fn split_leading_date(line: String) -> Vec<String> {
    let parts =
        [" | ", " — ", " – ", " - ", " · ", ": "].iter().filter_map(|it| line.split_once(it));
    match parts.min_by_key(|(start, _)| start.len()) {
        Some((date, rest)) if is_date_line(date) => vec![date.to_owned(), rest.to_owned()],
        _ => vec![line],
    }
}

struct Title {
    text: String,
    /// The element that holds the title and nothing else.
    element: Option<NodeId>,
    is_heading: bool,
    is_in_link: bool,
}

/// Finds the item's title. `is_label` says that other links of the list have the same words.
fn title(
    scan: &PageScan<'_>,
    link: &ScannedLink<'_>,
    nodes: &[NodeRef<'_>],
    is_label: bool,
) -> Option<Title> {
    let from_element = |element: NodeRef<'_>, is_in_link| Title {
        text: text_of(&element),
        element: Some(element.id),
        is_heading: link.is_heading || is_heading(&element),
        is_in_link,
    };
    if let Some(element) = title_element(&[link.node]).filter(|it| it.id != link.node.id) {
        return Some(from_element(element, true));
    }
    let has_words = link.text.contains(char::is_alphanumeric);
    if link.is_heading && has_words {
        return Some(from_element(link.node, true));
    }
    let leads_elsewhere = |element: &NodeRef<'_>| {
        let around = element.ancestors_it(Some(3));
        let mut nodes = text::within(std::slice::from_ref(element)).chain(around);
        nodes.any(|node| scan.link_at(&node).is_some_and(|it| it.plain_url != link.plain_url))
    };
    let beside = title_element(nodes).filter(|element| !leads_elsewhere(element));
    if let Some(element) = beside {
        let title = from_element(element, false);
        let is_weak = is_label || word_count(&link.text) <= 2 || is_date_line(&link.text);
        let is_around = element.id == link.node.id
            || link.node.ancestors_it(Some(MOST_LEVELS)).any(|node| node.id == element.id);
        let is_headline = is_heading(&element) && word_count(&title.text) > 2;
        if !(is_around && has_words) && (is_weak || is_headline || link.text.contains(&title.text))
        {
            return Some(title);
        }
    }
    let from_text =
        |text: String, is_in_link| Title { text, element: None, is_heading: false, is_in_link };
    if has_words && !is_label {
        let lines = text::lines(&[link.node], None);
        if lines.len() == 1 {
            return Some(from_element(link.node, true));
        }
        return title_line(lines).map(|line| from_text(line, true));
    }
    let stated = text::within(&[link.node])
        .flat_map(|node| {
            ["aria-label", "title", "alt"].map(|name| one_line(&node.attr_or(name, "")))
        })
        .find(|text| word_count(text) > 2);
    let has_own_link =
        |node: NodeRef<'_>| scan.link_at(&node).is_some_and(|it| it.text.len() > link.text.len());
    let line = || {
        let is_alone = !text::within(nodes).any(has_own_link);
        is_alone.then(|| title_line(text::lines(nodes, Some(link.node.id))))?
    };
    if stated.is_none()
        && let Some(element) = leading_bold(nodes).filter(|element| !leads_elsewhere(element))
    {
        return Some(from_element(element, false));
    }
    match stated.or_else(line) {
        Some(text) => Some(from_text(text, false)),
        None => has_words.then(|| from_element(link.node, true)),
    }
}

/// Returns the highest heading among the nodes, or else the first element that is called a title.
fn title_element<'a>(nodes: &[NodeRef<'a>]) -> Option<NodeRef<'a>> {
    let has_words = |node: &NodeRef<'_>| {
        let text = text_of(node);
        text.contains(char::is_alphabetic) && !is_date_line(&text)
    };
    let headings = text::within(nodes).filter(|it| is_heading(it) && has_words(it));
    // A short heading above a longer one is the article's section.
    let rank = |node: &NodeRef<'_>| (word_count(&text_of(node)) <= 2, heading_level(node));
    let is_called_title = |node: &NodeRef<'_>| {
        let names = format!("{} {}", node.attr_or("class", ""), node.attr_or("itemprop", ""));
        let names = names.to_lowercase().replace("subtitle", "").replace("sub-title", "");
        names.contains("title") || names.contains("headline")
    };
    headings
        .min_by_key(rank)
        .or_else(|| text::within(nodes).find(|node| is_called_title(node) && has_words(node)))
}

/// Returns the bold words with which the nodes' text begins, if they can be a title.
fn leading_bold<'a>(nodes: &[NodeRef<'a>]) -> Option<NodeRef<'a>> {
    let first = text::within(nodes).find(NodeRef::is_nonempty_text)?;
    let bold = first.parent().filter(|it| has_any_name(it, &["b", "strong"]))?;
    let words = text_of(&bold);
    (word_count(&words) > 1 && !is_date_line(&words)).then_some(bold)
}

/// Picks the title among a card's lines, passing over its date and a short label before the title.
fn title_line(mut lines: Vec<String>) -> Option<String> {
    if lines.iter().any(|line| !is_date_line(line)) {
        lines.retain(|line| !is_date_line(line));
    }
    lines.retain(|line| line.contains(char::is_alphabetic));
    let is_title = |line: &&String| (3..=25).contains(&word_count(line)) && !line.ends_with('.');
    let first = lines.first()?;
    let later = lines.iter().take(3).find(is_title).filter(|_| word_count(first) < 3);
    Some(later.unwrap_or(first).clone())
}

fn written_date(
    link: &ScannedLink<'_>,
    nodes: &[NodeRef<'_>],
    lines: &[String],
    now: Time,
) -> Option<WrittenDate> {
    let mut stamps: Vec<_> = text::within(nodes).filter(|node| node.has_attr("datetime")).collect();
    stamps.sort_by_key(|node| {
        let class = node.attr_or("class", "");
        !class.contains("published") && (class.contains("updated") || class.contains("modified"))
    });
    let stamped = stamps.iter().find_map(|node| dates::read(&node.attr("datetime")?, None, now));
    let is_short = |line: &&String| line.chars().count() <= LONGEST_DATE_LINE && !is_sentence(line);
    stamped.or_else(|| lines.iter().filter(is_short).find_map(|it| dates::read(it, link.year, now)))
}

fn is_sentence(line: &str) -> bool {
    word_count(line) > 7 && line.ends_with(['.', '!', '?', '…', '。'])
}

fn summary(lines: Vec<String>) -> Option<String> {
    let is_prose = |line: &String| {
        let is_byline = line.chars().count() <= LONGEST_DATE_LINE && dates::is_date(line);
        word_count(line) >= LEAST_SUMMARY_WORDS && (is_sentence(line) || !is_byline)
    };
    let paragraphs: Vec<String> = lines.into_iter().filter(is_prose).collect();
    let text = paragraphs.join("\n\n");
    let text = text.trim_start_matches([' ', '-', '–', '—', ':', '·', '|', ',']);
    (!text.is_empty()).then(|| shortened(text, LONGEST_SUMMARY))
}

fn picture(nodes: &[NodeRef<'_>], base: &Url) -> Option<Url> {
    let images = text::within(nodes).filter(|node| node.has_name("img"));
    images.take(4).find_map(|node| {
        let ImageContent::Figure(image) = media::image(&node, Some(base), None)? else {
            return None;
        };
        let names = format!("{} {}", node.attr_or("class", ""), image.url.path()).to_lowercase();
        let is_small = [image.width, image.height]
            .iter()
            .any(|side| side.is_some_and(|pixels| pixels < LEAST_PICTURE_PIXELS));
        let is_ornament =
            ["avatar", "icon.", "icons/", "spacer"].iter().any(|it| names.contains(it));
        (is_web(&image.url) && !is_small && !is_ornament).then_some(image.url)
    })
}
