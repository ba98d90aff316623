//! Turns what a document says of an item into an `Entry`, whatever the document's format.

use chrono::NaiveTime;
use url::Url;

use super::attached::Attachments;
use super::authors::Authors;
use super::date::{parse_date, parse_zoned_date};
use crate::model::{Body, Details, Enclosure, Entry, FeedFault, is_web};
use crate::parse::address::{self, picture_key, without_login};
use crate::parse::maths;
use crate::parse::text::{shortened, shortened_title, single_line};

/// A document's items are ignored after this many.
const MAX_ITEMS: usize = 100_000;
/// One item keeps at most this many links, and as many of each kind of attachment.
pub const MAX_LINKS: usize = 100;
const MAX_CATEGORIES: usize = 20;
const LONGEST_CATEGORY: usize = 80;
/// A document is refused as malformed once its resolved addresses take this many bytes. Each
/// relative address copies its base, so a small document could otherwise fill the memory.
const MAX_ADDRESS_BYTES: usize = 64 << 20;
/// A thumbnail that states no width is taken to be this wide, so that it loses to a picture that
/// states none either.
const USUAL_THUMBNAIL_WIDTH: u32 = 500;
const USUAL_PICTURE_WIDTH: u32 = 600;

#[derive(Default)]
pub struct RawItem {
    pub guid: Option<String>,
    pub guid_may_be_link: bool,
    pub title: String,
    pub url: Option<Url>,
    pub authors: Authors,
    pub date: Option<String>,
    pub html: String,
    /// The `xml:base` that applies to the body.
    pub body_base: Option<Url>,
    pub attached: Attachments,
    /// The addresses of the `media:content` elements that are pictures but state no type.
    pub untyped_pictures: Vec<Url>,
    /// Whether the item has a `media:group`, whose members are versions of one thing.
    pub has_versions: bool,
    /// Whether the item names a video that is only available in a player.
    pub has_player: bool,
}

/// Gathers a feed's entries, and keeps them within the limits on their number and size.
#[derive(Default)]
pub struct EntryCollector {
    entries: Vec<Entry>,
    address_bytes: usize,
    lost_items: bool,
}

impl EntryCollector {
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.entries.len() == MAX_ITEMS
    }

    pub fn note_unreadable_item(&mut self) {
        self.lost_items = true;
    }

    /// Converts and adds an item. `base` is the item's `xml:base`, or else the document's address.
    pub fn add(&mut self, item: RawItem, base: &Url) -> Result<(), FeedFault> {
        let entry = entry(item, base);
        let Body { base, enclosures, details, .. } = &entry.body;
        let addresses = enclosures.iter().map(|file| &file.url).chain(&entry.url).chain(base);
        let addresses = addresses.chain(&details.pictures).chain(&details.comments);
        self.address_bytes += addresses.map(|url| url.as_str().len()).sum::<usize>();
        self.entries.push(entry);
        if self.address_bytes > MAX_ADDRESS_BYTES { Err(FeedFault::Malformed) } else { Ok(()) }
    }

    /// Returns the entries. Those with no author inherit the feed's `authors`, and episodes with no
    /// picture inherit its `artwork`. A damaged document that gave no item is an error, so that it
    /// does not pass for an empty feed.
    pub fn finish(
        mut self,
        authors: &Authors,
        artwork: Option<&Url>,
        is_whole: bool,
    ) -> Result<Vec<Entry>, FeedFault> {
        if self.is_empty() && (self.lost_items || !is_whole) {
            return Err(FeedFault::Malformed);
        }
        let all = authors.joined();
        let first = authors.first();
        for entry in &mut self.entries {
            entry.author = entry.author.take().or_else(|| all.clone());
            entry.first_author = entry.first_author.take().or_else(|| first.clone());
            let Body { enclosures, details, .. } = &mut entry.body;
            if details.pictures.is_empty() && enclosures.iter().any(Enclosure::is_audio) {
                details.pictures.extend(artwork.cloned());
            }
        }
        Ok(self.entries)
    }
}

pub fn feed_title(written: &str) -> Option<String> {
    Some(shortened_title(&single_line(written))).filter(|title| !title.is_empty())
}

fn entry(mut item: RawItem, base: &Url) -> Entry {
    let guid = item.guid.as_deref().map(str::trim).filter(|id| !id.is_empty()).map(String::from);
    let permalink = || if item.guid_may_be_link { Url::parse(guid.as_deref()?).ok() } else { None };
    let url = item.url.take().or_else(|| permalink().filter(is_web).map(without_login));
    let html = item.html.trim().to_owned();

    let is_player =
        |file: &Enclosure| file.media_type.as_ref().is_some_and(|t| t.contains("shockwave"));
    let media = item.attached.media.iter().map(|(file, _)| file);
    let has_player =
        item.has_player || media.clone().chain(&item.attached.enclosures).any(is_player);
    let media = media.filter(|file| !is_player(file)).cloned().collect();
    let mut files = std::mem::take(&mut item.attached.enclosures);
    add_media(&mut files, media, &html);
    let enclosures = tidy_enclosures(files);

    let date = item.date.as_deref();
    let midnight = date.and_then(parse_zoned_date).filter(|date| date.time() == NaiveTime::MIN);
    let details = Details {
        pictures: pictures(&item, &enclosures),
        video: if has_player { url.clone() } else { None },
        seconds: item.attached.seconds.filter(|seconds| *seconds > 0),
        categories: categories(&item.attached.categories),
        comments: item.attached.comments.filter(|comments| Some(comments) != url.as_ref()),
        day: midnight.map(|date| date.date_naive()),
    };
    let base = item.body_base.or_else(|| url.clone()).unwrap_or_else(|| base.clone());
    let published_title = single_line(&item.title);
    let title = single_line(&maths::in_text(&shortened_title(&published_title)));
    Entry {
        guid,
        published_title: (title != published_title).then_some(published_title),
        title,
        url,
        author: item.authors.joined(),
        first_author: item.authors.first(),
        published: date.and_then(parse_date),
        body: Body { html, base: Some(base), enclosures, details },
    }
}

/// Lists each of the item's pictures once, in its widest version, with the lead picture first.
fn pictures(item: &RawItem, enclosures: &[Enclosure]) -> Vec<Url> {
    let Attachments { media, thumbnails, .. } = &item.attached;
    let is_picture =
        |file: &&Enclosure| file.is_image() || item.untyped_pictures.contains(&file.url);
    let mut pictures: Vec<(String, u32, &Url)> = Vec::new();
    for Enclosure { url, .. } in enclosures.iter().filter(is_picture) {
        let stated = media.iter().find(|(file, _)| file.url == *url).and_then(|(_, width)| *width);
        let picture = (picture_key(url), stated.unwrap_or(USUAL_PICTURE_WIDTH), url);
        match pictures.iter_mut().find(|(key, ..)| item.has_versions || *key == picture.0) {
            Some(version) if version.1 < picture.1 => *version = picture,
            Some(_) => {}
            None => pictures.push(picture),
        }
    }
    let thumbnails =
        thumbnails.iter().map(|(url, width)| (width.unwrap_or(USUAL_THUMBNAIL_WIDTH), url));
    if let Some((width, url)) = thumbnails.rev().max_by_key(|(width, _)| *width)
        && pictures.first().is_none_or(|(_, widest, _)| *widest < width)
    {
        let key = picture_key(url);
        pictures.retain(|(other, ..)| *other != key);
        pictures.insert(0, (key, width, url));
    }
    // Beside an episode, a picture in `media:content` is the episode's cover.
    let mut covers = media.iter().map(|(file, _)| file).filter(is_picture).map(|file| &file.url);
    let cover = covers.find(|url| pictures.is_empty() && !enclosures.is_empty() && !is_avatar(url));
    pictures.into_iter().map(|(.., url)| url).chain(cover).cloned().collect()
}

fn categories(written: &[String]) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for name in written.iter().map(|name| shortened(&single_line(name), LONGEST_CATEGORY)) {
        // Blogger and others file each post under an address that is meant for programs.
        let is_name = !name.is_empty() && !name.contains("://");
        if is_name && !names.iter().any(|known| known.eq_ignore_ascii_case(&name)) {
            names.push(name);
        }
    }
    names.truncate(MAX_CATEGORIES);
    names
}

fn is_avatar(url: &Url) -> bool {
    url.domain().is_some_and(|host| host.ends_with("gravatar.com"))
}

/// Adds those `media:content` files to `files` that are worth offering. Beside a real enclosure,
/// such a file is mostly a cover or another size of the same file.
fn add_media(files: &mut Vec<Enclosure>, mut media: Vec<Enclosure>, html: &str) {
    let is = |file: &Enclosure, kind| file.media_type.as_ref().is_some_and(|t| t.starts_with(kind));
    if files.is_empty() {
        // WordPress lists the author's avatar and every picture of the body, which are no
        // attachments.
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

/// Resolves `address` against `base`. Returns `None` unless the result is `http` or `https`.
pub fn resolve(address: &str, base: &Url) -> Option<Url> {
    let address = Some(address.trim()).filter(|address| !address.is_empty())?;
    address::resolve(Some(base), address).filter(is_web)
}
