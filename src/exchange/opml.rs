//! Reads and writes OPML, the list that feed readers exchange. It is the only list format with
//! folders.

use std::collections::HashMap;

use quick_xml::{
    Reader,
    events::{BytesStart, Event},
};

use super::{
    FeedList, ListFault, ListFormat, MAX_LIST_DEPTH,
    entry::{RawListEntry, title_or_host, without_login},
    html::escaped,
};
use crate::{
    model::{Folder, ListedFeed},
    parse::{self, page::one_line},
};

/// A folder's name is cut to this length, because every feed holds a copy of its folder's path.
const MAX_FOLDER_CHARS: usize = 120;
const MAX_FOLDER_DEPTH: usize = 16;

/// Our own attribute for a feed's private mark, which other programs ignore.
const PRIVATE: &str = "betimesPrivate";
/// Our own attribute for the selector of a followed page. Its outline is a link and has no
/// `xmlUrl`, so that other programs do not take the page for a feed.
const SELECTOR: &str = "betimesSelector";
/// A `text` longer than this, beside a shorter `title`, is taken for a description, since no name
/// is so long.
const LONGEST_NAME_CHARS: usize = 80;

pub fn read(text: &str) -> Result<FeedList, ListFault> {
    let lower = text.to_ascii_lowercase();
    if !lower.contains("</opml") && !lower.contains("</body") {
        return Err(ListFault::CutShort);
    }
    let repaired = parse::repair_xml(text);
    let mut reader = Reader::from_str(&repaired);
    let config = reader.config_mut();
    config.expand_empty_elements = true;
    config.check_end_names = false;
    config.allow_unmatched_ends = true;
    config.allow_dangling_amp = true;

    let mut list = FeedList::new(ListFormat::Opml);
    // This holds the names of the open outlines. One that is a feed adds no folder, so its name is
    // empty.
    let mut open = Vec::new();
    // This holds an outline that looks like a feed but has no address. It is a folder after all if
    // it holds other outlines.
    let mut doubtful = None;
    let is_from_gpodder = lower.contains("<title>gpodder");
    loop {
        match reader.read_event().map_err(|_| ListFault::BadXml)? {
            Event::Start(tag) if tag.local_name().as_ref().eq_ignore_ascii_case("outline") => {
                if open.len() == MAX_LIST_DEPTH {
                    return Err(ListFault::TooDeep);
                }
                let (mut entry, looks_like_feed) = outline(&tag, is_from_gpodder);
                if entry.feed.is_empty() {
                    open.push(folder_name(&entry.title));
                    doubtful = looks_like_feed.then_some(entry);
                } else {
                    let names = open.iter().filter(|name: &&String| !name.is_empty());
                    let around = Folder::new(names.take(MAX_FOLDER_DEPTH));
                    if !around.is_top() {
                        entry.folder = around;
                    }
                    list.add(entry)?;
                    open.push(String::new());
                    doubtful = None;
                }
            }
            Event::End(tag) if tag.local_name().as_ref().eq_ignore_ascii_case("outline") => {
                open.pop();
                if let Some(entry) = doubtful.take() {
                    list.add(entry)?;
                }
            }
            Event::Eof => return Ok(list),
            _ => {}
        }
    }
}

/// Returns the folder named by the first of the comma-separated paths in `category`.
fn category_folder(categories: &str) -> Folder {
    let path = categories.split(',').find(|path| !path.trim_matches([' ', '/']).is_empty());
    let names = path.unwrap_or_default().split('/').filter(|name| !name.trim().is_empty());
    Folder::new(names.take(MAX_FOLDER_DEPTH).map(folder_name))
}

fn folder_name(text: &str) -> String {
    one_line(text).chars().take(MAX_FOLDER_CHARS).collect()
}

/// Returns an outline's values, and whether it has a feed's type or a site.
fn outline(tag: &BytesStart<'_>, is_from_gpodder: bool) -> (RawListEntry, bool) {
    let attributes: Vec<_> = tag.html_attributes().with_checks(false).flatten().collect();
    let value = |name: &str| {
        let mut named = attributes.iter().filter(|one| one.key.as_ref().eq_ignore_ascii_case(name));
        let text = named.next().map(|one| htmlize::unescape_attribute(&*one.value).into_owned());
        text.filter(|text| !text.trim().is_empty())
    };
    let kind = value("type").unwrap_or_default().to_ascii_lowercase();
    let is_typed_feed = matches!(kind.as_str(), "rss" | "atom" | "feed");
    let mut feed = value("xmlUrl");
    let mut site = value("htmlUrl");
    let selector = value(SELECTOR);
    if is_typed_feed || selector.is_some() {
        feed = feed.or_else(|| value("url"));
    } else {
        site = site.or_else(|| value("url"));
    }
    let looks_like_feed = site.is_some() || is_typed_feed;
    // `text` is what the user edits, where a program keeps both. gPodder puts a description there.
    let title = match (value("text"), value("title")) {
        (Some(text), Some(title))
            if is_from_gpodder
                || text.chars().count() > LONGEST_NAME_CHARS.max(title.chars().count()) =>
        {
            Some(title)
        }
        (text, title) => text.or(title),
    };
    let is_marked =
        |word| value(PRIVATE).is_some_and(|mark| mark.trim().eq_ignore_ascii_case(word));
    let entry = RawListEntry {
        feed: feed.unwrap_or_default(),
        title: title.unwrap_or_default(),
        folder: category_folder(&value("category").unwrap_or_default()),
        private: is_marked("true"),
        public: is_marked("false"),
        selector,
        site: site.unwrap_or_default(),
        ..RawListEntry::default()
    };
    (entry, looks_like_feed)
}

/// Writes OPML 2.0, with the feeds in the order given. Each folder is written once, where its first
/// feed comes.
pub fn write_opml(feeds: &[ListedFeed]) -> String {
    let mut first_in_folder = HashMap::new();
    let mut outlines = Vec::new();
    for (index, feed) in feeds.iter().enumerate() {
        let names = feed.folder.names();
        let mut position: Vec<usize> = (1..=names.len())
            .map(|depth| *first_in_folder.entry(&names[..depth]).or_insert(index))
            .collect();
        position.push(index);
        outlines.push((position, names, feed_outline(feed)));
    }
    outlines.sort();

    let mut lines = Vec::new();
    let mut open: &[String] = &[];
    let indent = |depth: usize| "  ".repeat(depth + 2);
    let close = |depth| format!("{}</outline>\n", indent(depth));
    for (_, folder, outline) in outlines {
        let shared = open.iter().zip(folder).take_while(|(a, b)| a == b).count();
        lines.extend((shared..open.len()).rev().map(close));
        for (depth, name) in folder.iter().enumerate().skip(shared) {
            let name = escaped(name);
            lines.push(format!("{}<outline text=\"{name}\" title=\"{name}\">\n", indent(depth)));
        }
        lines.push(indent(folder.len()) + &outline);
        open = folder;
    }
    lines.extend((0..open.len()).rev().map(close));
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opml version=\"2.0\">\n  \
         <head><title>Betimes</title></head>\n  <body>\n{}  </body>\n</opml>\n",
        lines.concat()
    )
}

fn feed_outline(feed: &ListedFeed) -> String {
    let address = |url| escaped(without_login(url).as_str());
    let title = escaped(&title_or_host(feed));
    let site = feed.site_url.as_ref().map(|site| format!(" htmlUrl=\"{}\"", address(site)));
    let private = if feed.private || feed.public {
        format!(" {PRIVATE}=\"{}\"", feed.private)
    } else {
        String::new()
    };
    let url = address(&feed.url);
    let (kind, source) = match &feed.selector {
        Some(selector) => ("link", format!("url=\"{url}\" {SELECTOR}=\"{}\"", escaped(selector))),
        None => ("rss", format!("xmlUrl=\"{url}\"")),
    };
    format!(
        "<outline type=\"{kind}\" text=\"{title}\" title=\"{title}\" {source}{}{private}/>\n",
        site.unwrap_or_default()
    )
}
