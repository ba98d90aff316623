//! Reads and writes what Betimes exchanges with other programs: subscription lists (XSAF and OPML),
//! articles, farm addresses and the digest. Nothing here does I/O.

mod article;
mod digest;
mod duplicates;
mod entry;
mod farm;
mod highlights;
mod html;
mod items;
mod json;
mod json_size;
mod markdown;
mod newsboat;
mod opml;
mod redaction;
mod rows;
mod starred;
mod takeout;
#[cfg(test)]
mod tests;
mod xsaf;

pub use article::{ArticleFormat, write_article};
pub use digest::{DigestItem, write_digest};
pub use duplicates::{DuplicateVerdict, judge, merge_repeats};
pub use entry::RawListEntry as ListEntry;
pub use farm::{archive_url, archived_html, export_url, likely_export_url, media_url};
pub use highlights::{highlights_section, write_highlights};
pub use items::{ExternalItem, ItemFormat, each, link, text, time};
pub use newsboat::read_newsboat_urls;
pub use opml::write_opml;
pub use redaction::Redaction;
pub use starred::{ArticleFile, may_hold_articles, write_starred};
pub use xsaf::{sha1_hex, write_xsaf};

use crate::{
    model::ListedFeed,
    parse::{self, platform_feeds},
};

/// A larger list is refused with `ListFault::TooLarge`.
pub const MAX_LIST_BYTES: u64 = 32_000_000;
/// A list with more entries is refused with `ListFault::TooManyEntries`.
pub const MAX_LIST_ENTRIES: usize = 100_000;
/// OPML that nests deeper is refused with `ListFault::TooDeep`.
pub const MAX_LIST_DEPTH: usize = 256;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ListFormat {
    Xsaf1,
    Xsaf2,
    Xsaf3,
    Opml,
    /// The list of channels that YouTube exports.
    Takeout,
    Database(OtherReader),
    /// A JSON file that has articles and no list of feeds.
    Articles,
    /// Another reader's export, which may have both feeds and articles.
    Zip,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OtherReader {
    Liferea,
    Newsboat,
    RssGuard,
    QuiteRss,
}

impl OtherReader {
    pub fn name(self) -> &'static str {
        match self {
            Self::Liferea => "Liferea",
            Self::Newsboat => "Newsboat",
            Self::RssGuard => "RSS Guard",
            Self::QuiteRss => "QuiteRSS",
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FeedList {
    pub format: ListFormat,
    /// The feeds in the list's order, repeats included. An address may hold a user name and
    /// password.
    pub feeds: Vec<ListedFeed>,
    pub rejected: Vec<RejectedEntry>,
    /// Whether the farm lets others fetch its article databases.
    pub db_transfer: bool,
    /// Whether the farm lets others fetch its copies of images.
    pub media_transfer: bool,
}

/// An entry that cannot be subscribed to.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RejectedEntry {
    /// One short line that names the entry, and never shows a password.
    pub label: String,
    pub cause: EntryFault,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum EntryFault {
    NoAddress,
    BadAddress,
    /// The address is neither `http` nor `https`.
    NotWeb,
    /// A list on a public host named a loopback or private address.
    PrivateAddress,
}

/// Why a file gave no list at all.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ListFault {
    Empty,
    WebPage,
    Feed,
    TooLarge,
    TooManyEntries,
    TooDeep,
    UnknownFormat,
    CutShort,
    BadJson {
        line: usize,
        column: usize,
    },
    BadXml,
    /// A CSV file has its columns in another order than XSAF's, and no header to name them.
    NeedsHeader,
    /// A quotation mark in a CSV file is never closed.
    OpenQuote {
        line: u64,
    },
    /// The file is not in the encoding that it states or, stating none, in UTF-8.
    BadEncoding {
        line: usize,
    },
    /// The file is an SQLite database of no reader that Betimes knows.
    UnknownDatabase,
    UnknownVersion(OtherReader),
    DamagedDatabase,
    /// The file is a Betimes profile or backup, which `restore` takes.
    OwnDatabase,
    BadZip,
    /// The ZIP file has none of the files that readers export.
    UnknownZip,
    HugeFile {
        limit: u64,
    },
    HugeArticle,
    TooManyArticles {
        limit: usize,
    },
}

/// Reads a list in any of the formats, telling them apart by content. `charset` comes from the HTTP
/// header.
pub fn read_list(bytes: &[u8], charset: Option<&str>) -> Result<FeedList, ListFault> {
    if bytes.len() as u64 > MAX_LIST_BYTES {
        return Err(ListFault::TooLarge);
    }
    let text = parse::decode_xml(bytes, charset);
    let list = read_text(&text)?;
    // Garbled addresses and titles would be kept for good, so they are not imported.
    if let Some(at) = text.find(char::REPLACEMENT_CHARACTER)
        && !holds_replacement(bytes)
    {
        return Err(ListFault::BadEncoding { line: text[..at].split('\n').count() });
    }
    Ok(list)
}

/// Tells whether the file itself holds U+FFFD, as a title garbled by some earlier program may.
fn holds_replacement(bytes: &[u8]) -> bool {
    memchr::memmem::find(bytes, "\u{fffd}".as_bytes()).is_some()
}

fn read_text(text: &str) -> Result<FeedList, ListFault> {
    let start = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let head = start[..start.floor_char_boundary(4096)].to_ascii_lowercase();
    match start.chars().next() {
        None => Err(ListFault::Empty),
        // A title in a CSV file may start with a bracket too.
        Some('{' | '[') => xsaf::read(text).or_else(|fault| match start[1..].trim_start() {
            _ if matches!(fault, ListFault::TooManyEntries) => Err(fault),
            rest if rest.starts_with(['"', '{', '[', '\'']) => Err(fault),
            _ => rows::read(text).map_err(|_| fault),
        }),
        Some('<') => match root_element(&head) {
            Some("opml") => opml::read(text),
            Some("rss" | "feed" | "rdf") => Err(ListFault::Feed),
            Some(_) => Err(ListFault::WebPage),
            None if ["<div", "<p>", "<h1"].iter().any(|tag| head.contains(tag)) => {
                Err(ListFault::WebPage)
            }
            None => rows::read(text),
        },
        // A server's warning or a typed line may come before the OPML.
        _ if root_element(&head) == Some("opml") && text.contains("</") => opml::read(text),
        // JSON below a comment is refused as JSON, which names the line at fault.
        _ if head.contains("\n{") => rows::read(text).or_else(|_| xsaf::read(text)),
        _ => rows::read(text),
    }
}

/// Returns the name of the first tag that says what kind of document this is.
fn root_element(head: &str) -> Option<&str> {
    let tags = head.split('<').skip(1).map(|tag| tag.trim_start_matches("!doctype "));
    let mut names = tags.filter_map(|tag| tag.split([' ', '\t', '\r', '\n', '>', ':', '/']).next());
    names.find(|name| ["opml", "rss", "feed", "rdf", "html", "head", "body"].contains(name))
}

impl FeedList {
    pub fn of(
        format: ListFormat,
        entries: impl IntoIterator<Item = ListEntry>,
    ) -> Result<Self, ListFault> {
        let mut list = Self::new(format);
        entries.into_iter().try_for_each(|entry| list.add(entry))?;
        Ok(list)
    }

    /// Gives each entry that is a platform's page the address of its feed, where that takes no
    /// request. Any other such page becomes its entry's site, where a repair then finds the feed.
    pub fn use_platform_feeds(&mut self) {
        for entry in &mut self.feeds {
            // A page that is followed as such stays one, and a login stays with its own address.
            if entry.selector.is_some() || !entry.url.username().is_empty() {
                continue;
            }
            if let Some(feed) = platform_feeds::feed_without_request(&entry.url) {
                entry.url = feed;
            } else if !platform_feeds::routes(&entry.url).is_empty() {
                entry.site_url.get_or_insert_with(|| entry.url.clone());
            }
        }
    }

    fn new(format: ListFormat) -> Self {
        let feeds = Vec::new();
        let rejected = Vec::new();
        Self { format, feeds, rejected, db_transfer: false, media_transfer: false }
    }

    fn add(&mut self, entry: entry::RawListEntry) -> Result<(), ListFault> {
        if self.feeds.len() + self.rejected.len() == MAX_LIST_ENTRIES {
            return Err(ListFault::TooManyEntries);
        }
        match entry.checked() {
            Ok(feed) => self.feeds.push(feed),
            Err(rejected) => self.rejected.push(rejected),
        }
        Ok(())
    }
}
