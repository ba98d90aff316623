//! Collects the fields of an XML feed's head, or of one item, as the walk meets their elements.

use std::borrow::Cow;

use url::Url;

use super::attached::AttachmentElements;
use super::authors::FALLBACK_RANK;
use super::convert::{MAX_LINKS, RawItem, resolve};
use super::parse_date;
use super::value::{Element, Untyped};
use super::vocabulary::{ElementRole, Field, Vocabulary};
use crate::parse::text::shows_nothing;
use crate::parse::xml::{Scanner, Tag, Token};

/// This is added to the rank of a body that shows nothing, so that any other body wins.
const BLANK_BODY_PENALTY: u8 = 100;

pub struct FieldCollector<'a> {
    /// The `xml:base` that applies inside the head or item.
    pub base: Option<Url>,
    /// The document's own address.
    url: &'a Url,
    /// The best candidate for each field, with its rank.
    fields: Vec<(Field, u8, String)>,
    /// The candidates for the link, each with its rank. The article's own link has the lowest.
    links: Vec<(u8, String)>,
    elements: AttachmentElements,
    pub item: RawItem,
}

impl<'a> FieldCollector<'a> {
    pub fn new(base: Option<Url>, url: &'a Url) -> Self {
        let elements = AttachmentElements::default();
        let item = RawItem::default();
        Self { base, url, fields: Vec::new(), links: Vec::new(), elements, item }
    }

    pub fn base(&self) -> &Url {
        self.base.as_ref().unwrap_or(self.url)
    }

    pub fn is_blank(&self) -> bool {
        let shows = |(field, ..): &(Field, u8, String)| matches!(field, Field::Title | Field::Body);
        !self.fields.iter().any(shows)
            && self.links.is_empty()
            && !self.elements.has_files()
            && !self.item.guid_may_be_link
    }

    pub fn take(&mut self, role: ElementRole, from: Vocabulary, element: &Element) {
        let tag = &element.tag;
        match role {
            ElementRole::Field(Field::Body, _)
                if tag.attribute("src").is_some() && element.inner.trim().is_empty() =>
            {
                self.take_external_content(tag);
            }
            ElementRole::Field(field, rank) => self.offer(field, rank, element, from),
            ElementRole::Author(rank) => self.item.authors.offer_element(rank, element),
            ElementRole::Source => {
                let mut inside = Scanner::new(element.inner);
                while let Some(token) = inside.next() {
                    if let Token::Start(tag) = token
                        && tag.is("author")
                    {
                        let author = Element { tag, inner: inside.skip_element(&tag) };
                        self.item.authors.offer_element(FALLBACK_RANK + 1, &author);
                    }
                }
            }
            ElementRole::Link => self.link(element),
            ElementRole::OriginalLink => self.add_link(0, &element.text()),
            ElementRole::Enclosure => {
                let address = ["url", "href"].iter().find_map(|name| tag.attribute(name));
                let address = address.unwrap_or_else(|| element.text().into());
                self.keep_for_feed_rs("enclosure", tag, &[("url", address.trim())]);
            }
            ElementRole::MediaThumbnail => {
                let address = tag.attribute("url").unwrap_or_else(|| element.text().into());
                self.keep_for_feed_rs("media:thumbnail", tag, &[("url", address.trim())]);
            }
            ElementRole::MediaPlayer => self.item.has_player = true,
            ElementRole::Category if tag.attribute("term").is_some() => {
                self.elements.push("category", tag, &[], "");
            }
            ElementRole::Category => {
                self.elements.push("category", tag, &[], &element.title(Untyped::Either));
            }
            // Some feeds put the number of comments in `comments`, so only an address is taken.
            ElementRole::Comments if element.text().contains(['/', '#']) => {
                self.elements.push("comments", tag, &[], element.text().trim());
            }
            _ => {}
        }
    }

    /// Keeps the element's value if it is usable and outranks the value that the field has.
    fn offer(&mut self, field: Field, mut rank: u8, element: &Element, from: Vocabulary) {
        if self.is_outranked(field, rank) {
            return;
        }
        let tag = &element.tag;
        let value = match (field, from) {
            (Field::Title, Vocabulary::Atom) => element.title(Untyped::Plain),
            (Field::Title, _) => element.title(Untyped::Either),
            (Field::Body, Vocabulary::Atom) => element.html(Untyped::Plain),
            (Field::Body, Vocabulary::Core | Vocabulary::Content) => element.html(Untyped::Html),
            (Field::Body, _) => element.html(Untyped::Either),
            (Field::Icon, _) if element.has_children() => element.child("url").unwrap_or_default(),
            (Field::Icon | Field::Artwork, _) => {
                tag.attribute("href").map_or_else(|| element.text(), Cow::into_owned)
            }
            _ => element.text(),
        };
        if field == Field::Body && shows_nothing(&value) {
            rank += BLANK_BODY_PENALTY;
        }
        if value.trim().is_empty()
            || self.is_outranked(field, rank)
            || (field == Field::Date && parse_date(&value).is_none())
        {
            return;
        }
        match field {
            Field::Body => self.item.body_base = base_of(tag, self.base.as_ref(), self.url),
            Field::Id => {
                let is_denied =
                    tag.attribute("isPermaLink").is_some_and(|is| is.eq_ignore_ascii_case("false"));
                self.item.guid_may_be_link = !is_denied && value.trim_start().starts_with("http");
            }
            _ => {}
        }
        self.set(field, rank, value);
    }

    fn is_outranked(&self, field: Field, rank: u8) -> bool {
        self.fields.iter().any(|held| held.0 == field && held.1 <= rank)
    }

    pub fn set(&mut self, field: Field, rank: u8, value: String) {
        self.fields.retain(|held| held.0 != field);
        self.fields.push((field, rank, value));
    }

    pub fn remove(&mut self, field: Field) -> Option<String> {
        let at = self.fields.iter().position(|held| held.0 == field)?;
        Some(self.fields.swap_remove(at).2)
    }

    pub fn address(&self, field: Field) -> Option<Url> {
        resolve(&self.fields.iter().find(|held| held.0 == field)?.2, self.base())
    }

    /// Takes a link written in the manner of either RSS or Atom, because feeds mix the two.
    fn link(&mut self, element: &Element) {
        let tag = &element.tag;
        let href = tag.attribute("href");
        let is_page = tag.attribute("type").is_none_or(|kind| kind.contains("html"));
        let rank = if is_page { 1 + u8::from(href.is_some()) } else { 3 };
        let mut address = href.map_or_else(|| element.text(), Cow::into_owned);
        if tag.attribute("xml:base").is_some() {
            let base = base_of(tag, self.base.as_ref(), self.url);
            address =
                resolve(&address, base.as_ref().unwrap_or(self.url)).map_or(address, String::from);
        }
        let rel = tag.attribute("rel").map(|rel| rel.to_ascii_lowercase());
        match rel.as_deref().and_then(|rel| rel.rsplit('/').next()) {
            None | Some("alternate") => self.add_link(rank, &address),
            Some(rel) if rel == "enclosure" || rel == "replies" && is_page => {
                self.keep_for_feed_rs("link", tag, &[("href", address.trim()), ("rel", rel)]);
            }
            Some("next") => self.set(Field::Older, 0, address),
            Some("prev-archive") if !self.is_outranked(Field::Older, 1) => {
                self.set(Field::Older, 1, address);
            }
            _ => {}
        }
    }

    fn add_link(&mut self, rank: u8, address: &str) {
        let address = address.trim();
        if !address.is_empty() && self.links.len() < MAX_LINKS {
            // Without a scheme, a host name would be resolved as a path.
            let scheme = if address.starts_with("www.") { "//" } else { "" };
            self.links.push((rank, format!("{scheme}{address}")));
        }
    }

    pub fn best_link(&mut self) -> Option<Url> {
        self.links.sort_by_key(|(rank, _)| *rank);
        self.links.iter().find_map(|(_, address)| resolve(address, self.base()))
    }

    /// Takes Atom's `content src`, which is either a file to offer or the last candidate for the
    /// article's link.
    fn take_external_content(&mut self, tag: &Tag) {
        let address = tag.attribute("src").unwrap_or_default();
        if tag.attribute("type").is_some_and(|kind| kind.contains('/') && !kind.contains("html")) {
            self.keep_for_feed_rs("link", tag, &[("href", &address), ("rel", "enclosure")]);
        } else {
            self.add_link(4, &address);
        }
    }

    /// Keeps an element for feed-rs to read. The first of `repairs` must be the element's address,
    /// and an element without one is dropped.
    fn keep_for_feed_rs(&mut self, name: &'static str, tag: &Tag, repairs: &[(&str, &str)]) {
        if !repairs[0].1.is_empty() {
            self.elements.push(name, tag, repairs, "");
        }
    }

    pub fn media(&mut self, tag: &Tag) {
        let address = tag.attribute("url").unwrap_or_default();
        // feed-rs does not read the `medium` attribute, so it is read here.
        if tag.attribute("type").is_none() && self.item.untyped_pictures.len() < MAX_LINKS {
            match tag.attribute("medium").as_deref() {
                Some("image") => self.item.untyped_pictures.extend(resolve(&address, self.base())),
                Some("video") => self.item.has_player = true,
                _ => {}
            }
        }
        self.keep_for_feed_rs("media:content", tag, &[("url", &address)]);
    }

    pub fn finish(&mut self) -> RawItem {
        let mut attached = self.elements.read(self.base());
        attached.seconds =
            self.remove(Field::Duration).and_then(|text| seconds(&text)).or(attached.seconds);
        if attached.thumbnails.is_empty() {
            let picture = self.address(Field::Artwork).or_else(|| self.address(Field::Icon));
            attached.thumbnails.extend(picture.map(|url| (url, None)));
        }
        RawItem {
            guid: self.remove(Field::Id),
            title: self.remove(Field::Title).unwrap_or_default(),
            url: self.best_link(),
            date: self.remove(Field::Date),
            html: self.remove(Field::Body).unwrap_or_default(),
            attached,
            ..std::mem::take(&mut self.item)
        }
    }
}

/// Reads a duration such as `1:02:03`, `62:03` or `3723`. feed-rs takes `62:03` for 62 seconds.
fn seconds(text: &str) -> Option<u32> {
    let whole = text.trim().split('.').next()?;
    let mut parts = whole.split(':').map(|part| part.parse::<u32>().ok()).take(3);
    parts.try_fold(0_u32, |total, part| total.checked_mul(60)?.checked_add(part?))
}

/// Returns the `xml:base` that applies inside `tag`.
pub fn base_of(tag: &Tag, outer: Option<&Url>, url: &Url) -> Option<Url> {
    let own = tag.attribute("xml:base").and_then(|base| resolve(&base, outer.unwrap_or(url)));
    own.or_else(|| outer.cloned())
}
