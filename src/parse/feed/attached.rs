//! Has feed-rs read an item's enclosures, Media RSS, categories and link to comments.
//!
//! Each element is handed to feed-rs as it was published, with its escaping and quotes repaired.

use std::fmt::Write;

use feed_rs::model::{self as parsed, LinkTarget};
use quick_xml::escape::escape;
use url::Url;

use super::convert::{MAX_LINKS, resolve};
use super::guard;
use crate::model::Enclosure;
use crate::parse::xml::Tag;

/// An item's elements of one kind are ignored after this many.
const MAX_ELEMENTS: usize = MAX_LINKS;
const ATTRIBUTES: [&str; 10] =
    ["url", "href", "rel", "type", "length", "fileSize", "duration", "width", "term", "label"];

const RSS: [&str; 2] = ["<rss version='2.0'><channel><item>", "</item></channel></rss>"];
/// The Atom wrapper ends with a blank `media:content`, because feed-rs forgets a thumbnail that has
/// none beside it.
const ATOM: [&str; 2] = [
    "<entry xmlns:media='http://search.yahoo.com/mrss/'>",
    "<media:content url='about:blank'/></entry>",
];

/// The elements of one item that feed-rs is to read. Feeds mix RSS and Atom elements, but feed-rs
/// reads only one format in an item, so the elements are gathered into one document for each.
#[derive(Default)]
pub struct AttachmentElements {
    rss: String,
    /// The Atom elements, and also Media RSS, beside which feed-rs would drop an RSS enclosure.
    atom: String,
    counts: Vec<(&'static str, usize)>,
}

#[derive(Default)]
pub struct Attachments {
    pub enclosures: Vec<Enclosure>,
    /// The file and the stated width of each `media:content`.
    pub media: Vec<(Enclosure, Option<u32>)>,
    pub thumbnails: Vec<(Url, Option<u32>)>,
    pub seconds: Option<u32>,
    pub categories: Vec<String>,
    pub comments: Option<Url>,
}

impl AttachmentElements {
    pub fn has_files(&self) -> bool {
        self.counts.iter().any(|(name, _)| matches!(*name, "enclosure" | "link" | "media:content"))
    }

    /// Adds a copy of `tag` under its standard spelling `name`. The attributes in `repairs` replace
    /// those of the tag.
    pub fn push(&mut self, name: &'static str, tag: &Tag, repairs: &[(&str, &str)], text: &str) {
        match self.counts.iter_mut().find(|(counted, _)| *counted == name) {
            Some((_, MAX_ELEMENTS)) => return,
            Some((_, count)) => *count += 1,
            None => self.counts.push((name, 1)),
        }
        let is_rss = name == "enclosure" || !text.is_empty();
        let out = if is_rss { &mut self.rss } else { &mut self.atom };
        out.extend(["<", name]);
        for key in ATTRIBUTES {
            let repair = repairs.iter().find(|(repaired, _)| *repaired == key);
            if let Some(value) = repair.map(|(_, value)| (*value).into()).or(tag.attribute(key)) {
                let _ = write!(out, " {key}='{}'", escape(value));
            }
        }
        out.extend([">", &escape(text), "</", name, ">"]);
    }

    pub fn read(&self, base: &Url) -> Attachments {
        let mut attached = Attachments::default();
        for (elements, [before, after], format) in
            [(&self.rss, RSS, Format::Rss), (&self.atom, ATOM, Format::Atom)]
        {
            if !elements.is_empty()
                && let Some(mut feed) = guard::parse(&[before, elements, after].concat(), base)
                && let Some(item) = feed.entries.pop()
            {
                attached.take(item, format, base);
            }
        }
        attached
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Rss,
    Atom,
}

impl Attachments {
    fn take(&mut self, item: parsed::Entry, format: Format, base: &Url) {
        let labels = item.categories.into_iter().map(|tag| tag.label.unwrap_or(tag.term));
        self.categories.extend(labels);
        for link in item.links {
            let Some(url) = resolve(&link.href, base) else { continue };
            if link.target == Some(LinkTarget::Comments) || link.rel.as_deref() == Some("replies") {
                self.comments.get_or_insert(url);
            } else {
                self.enclosures.push(Enclosure {
                    url,
                    media_type: link.media_type,
                    bytes: link.length,
                });
            }
        }
        for object in item.media {
            let thumbnails = object.thumbnails.into_iter().map(|thumbnail| thumbnail.image);
            let thumbnails =
                thumbnails.filter_map(|image| Some((resolve(&image.uri, base)?, image.width)));
            self.thumbnails.extend(thumbnails);
            for content in object.content {
                let Some(url) = content.url.and_then(|url| resolve(url.as_str(), base)) else {
                    continue;
                };
                let media_type = content.content_type.map(|kind| kind.to_string());
                let file = Enclosure { url, media_type, bytes: content.size };
                let seconds = content.duration.and_then(|time| time.as_secs().try_into().ok());
                self.seconds = self.seconds.or(seconds);
                if format == Format::Atom {
                    self.media.push((file, content.width));
                } else {
                    self.enclosures.push(file);
                }
            }
        }
    }
}
