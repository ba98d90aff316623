//! From feed-rs's model to ours.

use feed_rs::model as parsed;
use url::Url;

use super::guard;
use crate::model::{Body, Enclosure, Entry, FeedFault, ParsedFeed, is_web};
use crate::parse::address::{self, without_login};
use crate::parse::text::{shortened_title, single_line};

/// Items after this many are not read.
const MAX_ITEMS: usize = 100_000;
/// Of each kind, in one item.
pub const MAX_LINKS: usize = 100;
const LONGEST_AUTHOR: usize = 300;
/// Each relative address copies its base, so a small document could otherwise fill the memory.
const MAX_ADDRESS_BYTES: usize = 64 << 20;

/// What a piece has that does not go through feed-rs.
#[derive(Default)]
pub struct Extras {
    /// feed-rs panics on some names.
    pub author: Option<String>,
    pub guid_may_be_link: bool,
    /// The `xml:base` of the body.
    pub body_base: Option<Url>,
    /// Each `media:content`.
    pub media: Vec<Enclosure>,
}

/// Gathers a feed from its pieces.
pub struct Collector<'a> {
    url: &'a Url,
    entries: Vec<Entry>,
    address_bytes: usize,
    lost_items: bool,
}

impl<'a> Collector<'a> {
    pub fn new(url: &'a Url) -> Self {
        Self { url, entries: Vec::new(), address_bytes: 0, lost_items: false }
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn lose_item(&mut self) {
        self.lost_items = true;
    }

    /// Adds the one item of `document`. `base` is its `xml:base`.
    pub fn add(
        &mut self,
        document: &str,
        base: Option<&Url>,
        extras: Extras,
    ) -> Result<(), FeedFault> {
        if self.entries.len() == MAX_ITEMS {
            return Ok(());
        }
        let base = base.unwrap_or(self.url);
        let Some(item) = guard::parse(document, base).and_then(|mut feed| feed.entries.pop())
        else {
            self.lose_item();
            return Ok(());
        };
        let entry = entry(item, extras, base);
        let files = entry.body.enclosures.iter().map(|file| &file.url);
        let addresses = files.chain(&entry.url).chain(&entry.body.base);
        self.address_bytes += addresses.map(|url| url.as_str().len()).sum::<usize>();
        self.entries.push(entry);
        if self.address_bytes > MAX_ADDRESS_BYTES { Err(FeedFault::Malformed) } else { Ok(()) }
    }

    /// Adds the feed's head. A damaged document that gave no item is not an empty feed.
    pub fn finish(
        mut self,
        head: &str,
        base: Option<&Url>,
        extras: &Extras,
        is_whole: bool,
    ) -> Result<ParsedFeed, FeedFault> {
        if self.is_empty() && (self.lost_items || !is_whole) {
            return Err(FeedFault::Malformed);
        }
        let base = base.unwrap_or(self.url);
        let feed = guard::parse(head, base).ok_or(FeedFault::Malformed)?;
        let author = extras.author.as_deref().and_then(author_name);
        for entry in self.entries.iter_mut().filter(|entry| entry.author.is_none()) {
            entry.author.clone_from(&author);
        }
        Ok(ParsedFeed {
            title: feed
                .title
                .map(|title| shortened_title(&single_line(&title.content)))
                .filter(|t| !t.is_empty()),
            site_url: feed.links.iter().find_map(|link| resolve(&link.href, base)),
            icon_url: feed.icon.iter().chain(&feed.logo).find_map(|icon| resolve(&icon.uri, base)),
            entries: self.entries,
            ..ParsedFeed::default()
        })
    }
}

fn entry(item: parsed::Entry, extras: Extras, base: &Url) -> Entry {
    let guid = Some(item.id.trim().to_owned()).filter(|id| !id.is_empty());
    // Only Atom's enclosures and JSON Feed's attachments are given a type.
    let (files, pages): (Vec<_>, Vec<_>) =
        item.links.into_iter().partition(|link| link.media_type.is_some());
    let permalink = || Url::parse(guid.as_deref().filter(|_| extras.guid_may_be_link)?).ok();
    let url = pages.iter().find_map(|link| resolve(&link.href, base));
    let url = url.or_else(|| permalink().filter(is_web).map(without_login));

    let linked = files.into_iter().filter_map(|link| {
        let url = resolve(&link.href, base)?;
        Some(Enclosure { url, media_type: link.media_type, bytes: link.length })
    });
    let enclosed = item.media.into_iter().flat_map(|media| media.content).filter_map(|file| {
        let media_type = file.content_type.map(|kind| kind.to_string());
        Some(Enclosure {
            url: without_login(file.url.filter(is_web)?),
            media_type,
            bytes: file.size,
        })
    });
    let mut files: Vec<_> = linked.chain(enclosed).collect();

    let html =
        item.content.and_then(|content| content.body).or(item.summary.map(|text| text.content));
    let html = html.unwrap_or_default();
    add_media(&mut files, extras.media, &html);
    let enclosures = tidy_enclosures(files);
    let base = extras.body_base.or_else(|| url.clone()).unwrap_or_else(|| base.clone());
    let whole_title = item.title.map(|title| single_line(&title.content)).unwrap_or_default();
    let title = shortened_title(&whole_title);
    Entry {
        guid,
        uncut_title: (title != whole_title).then_some(whole_title),
        title,
        url,
        author: extras.author.as_deref().and_then(author_name),
        published: item.published.or(item.updated),
        body: Body { html, base: Some(base), enclosures },
    }
}

/// Beside a real enclosure, `media:content` is mostly a cover or another size of the same file.
fn add_media(files: &mut Vec<Enclosure>, mut media: Vec<Enclosure>, html: &str) {
    let is = |file: &Enclosure, kind| file.media_type.as_ref().is_some_and(|t| t.starts_with(kind));
    if files.is_empty() {
        // WordPress lists the author's avatar and every picture of the body.
        let is_avatar = |url: &Url| url.domain().is_some_and(|host| host.ends_with("gravatar.com"));
        media.retain(|file| !is_avatar(&file.url) && !html.contains(file.url.as_str()));
        files.append(&mut media);
    } else if files.iter().all(|file| is(file, "image")) {
        files.extend(media.into_iter().filter(|file| is(file, "audio") || is(file, "video")));
    }
}

fn tidy_enclosures(files: Vec<Enclosure>) -> Vec<Enclosure> {
    let mut tidy: Vec<Enclosure> = Vec::new();
    for Enclosure { url, media_type, bytes } in files {
        if tidy.iter().all(|file| file.url != url) {
            let media_type =
                media_type.map(|kind| single_line(&kind)).filter(|kind| !kind.is_empty());
            tidy.push(Enclosure { url, media_type, bytes: bytes.filter(|&bytes| bytes > 0) });
        }
    }
    tidy
}

/// An absolute `http` or `https` address.
pub fn resolve(address: &str, base: &Url) -> Option<Url> {
    let address = Some(address.trim()).filter(|address| !address.is_empty())?;
    address::resolve(Some(base), address).filter(is_web)
}

/// The name in `ann@a.example (Ann)` or `Ann <ann@a.example>`; the address if there is no name.
fn author_name(text: &str) -> Option<String> {
    let text: String = single_line(text).chars().take(LONGEST_AUTHOR).collect();
    let is_edge = |c: char| " ()<>（）\"".contains(c);
    let is_address = |word: &&str| {
        word.split_once('@').is_some_and(|(user, host)| !user.is_empty() && host.contains('.'))
    };
    let name = match text.split(is_edge).find(is_address) {
        Some(address) => match text.replace(address, "").trim_matches(is_edge) {
            "" => address.to_owned(),
            name => single_line(name),
        },
        None => text.trim_end().to_owned(),
    };
    Some(name).filter(|name| !name.is_empty())
}
