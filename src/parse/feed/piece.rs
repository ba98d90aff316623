//! The head of an XML feed or one of its items, written out again as feed-rs wants it.

use std::borrow::Cow;
use std::fmt::Write;

use quick_xml::escape::escape;
use url::Url;

use super::convert::{Extras, MAX_LINKS, resolve};
use super::parse_date;
use super::value::{Element, Untyped};
use super::vocabulary::{Field, Vocabulary};
use crate::model::Enclosure;
use crate::parse::xml::Tag;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Rss,
    Atom,
}

#[derive(Default)]
pub struct Piece {
    /// The `xml:base` in force.
    pub base: Option<Url>,
    /// The best candidate for each field, with its rank.
    fields: Vec<(Field, u8, String)>,
    /// Each with its rank: the article's own link is the lowest.
    links: Vec<(u8, String)>,
    /// Address, type and length.
    enclosures: Vec<[String; 3]>,
    extras: Extras,
}

impl Piece {
    pub fn new(base: Option<Url>) -> Self {
        Self { base, ..Self::default() }
    }

    pub fn is_blank(&self) -> bool {
        let shows = |(field, ..): &(Field, u8, String)| matches!(field, Field::Title | Field::Body);
        !self.fields.iter().any(shows)
            && self.links.is_empty()
            && self.enclosures.is_empty()
            && self.extras.media.is_empty()
            && !self.extras.guid_may_be_link
    }

    /// Keeps the element's value if it is usable and outranks what the field has.
    pub fn offer(
        &mut self,
        field: Field,
        rank: u8,
        element: &Element,
        from: Vocabulary,
        url: &Url,
    ) {
        if self.fields.iter().any(|held| held.0 == field && held.1 <= rank) {
            return;
        }
        let tag = &element.tag;
        let value = match (field, from) {
            (Field::Id | Field::Date | Field::Older | Field::NewAddress, _) => element.text(),
            (Field::Title, Vocabulary::Atom) => element.title(Untyped::Plain),
            (Field::Title, _) => element.title(Untyped::Either),
            (Field::Body, Vocabulary::Atom) => element.html(Untyped::Plain),
            (Field::Body, Vocabulary::Core | Vocabulary::Content) => element.html(Untyped::Html),
            (Field::Body, _) => element.html(Untyped::Either),
            (Field::Author, _) => person(element),
            (Field::Icon, _) if element.has_children() => element.child("url").unwrap_or_default(),
            (Field::Icon, _) => {
                tag.attribute("href").map_or_else(|| element.text(), Cow::into_owned)
            }
        };
        if value.trim().is_empty() || (field == Field::Date && parse_date(&value).is_none()) {
            return;
        }
        match field {
            Field::Body => self.extras.body_base = base_of(tag, self.base.as_ref(), url),
            Field::Id => {
                let is_denied =
                    tag.attribute("isPermaLink").is_some_and(|is| is.eq_ignore_ascii_case("false"));
                self.extras.guid_may_be_link = !is_denied && value.trim_start().starts_with("http");
            }
            _ => {}
        }
        self.set(field, rank, value);
    }

    pub fn set(&mut self, field: Field, rank: u8, value: String) {
        self.fields.retain(|held| held.0 != field);
        self.fields.push((field, rank, value));
    }

    /// Takes a link in either format's manner: feeds mix them.
    pub fn link(&mut self, element: &Element, url: &Url) {
        let tag = &element.tag;
        let href = tag.attribute("href");
        let is_page = tag.attribute("type").is_none_or(|kind| kind.contains("html"));
        let rank = if is_page { 1 + u8::from(href.is_some()) } else { 3 };
        let mut address = href.map_or_else(|| element.text(), Cow::into_owned);
        if tag.attribute("xml:base").is_some() {
            let base = base_of(tag, self.base.as_ref(), url);
            address = resolve(&address, base.as_ref().unwrap_or(url)).map_or(address, String::from);
        }
        let rel = tag.attribute("rel").map(|rel| rel.to_ascii_lowercase());
        match rel.as_deref().and_then(|rel| rel.rsplit('/').next()) {
            None | Some("alternate") => self.add_link(rank, &address),
            Some("enclosure") => self.enclosure(tag, &address),
            Some("next") => self.set(Field::Older, 0, address),
            Some("prev-archive") if self.address(Field::Older, url).is_none() => {
                self.set(Field::Older, 1, address);
            }
            _ => {}
        }
    }

    pub fn address(&self, field: Field, url: &Url) -> Option<Url> {
        let (.., address) = self.fields.iter().find(|held| held.0 == field)?;
        resolve(address, self.base.as_ref().unwrap_or(url))
    }

    pub fn add_link(&mut self, rank: u8, address: &str) {
        let address = address.trim();
        if !address.is_empty() && self.links.len() < MAX_LINKS {
            // Without its scheme, a host would pass for a path.
            let scheme = if address.starts_with("www.") { "//" } else { "" };
            self.links.push((rank, format!("{scheme}{address}")));
        }
    }

    pub fn enclosure(&mut self, tag: &Tag, address: &str) {
        if !address.trim().is_empty() && self.enclosures.len() < MAX_LINKS {
            let attribute = |name| tag.attribute(name).unwrap_or_default().into_owned();
            self.enclosures.push([address.to_owned(), attribute("type"), attribute("length")]);
        }
    }

    /// A `media:content`. Beside one of these, feed-rs would drop the real enclosure.
    pub fn media(&mut self, tag: &Tag, url: &Url) {
        let media_type = tag.attribute("type").map(Cow::into_owned);
        let is_player = media_type.as_ref().is_some_and(|kind| kind.contains("shockwave"));
        let base = self.base.as_ref().unwrap_or(url);
        if !is_player
            && self.extras.media.len() < MAX_LINKS
            && let Some(url) = tag.attribute("url").and_then(|address| resolve(&address, base))
        {
            let bytes = tag.attribute("fileSize").and_then(|size| size.parse().ok());
            self.extras.media.push(Enclosure { url, media_type, bytes });
        }
    }

    /// A whole document that holds only this piece, as its head or as its one item.
    pub fn into_document(mut self, dialect: Dialect, is_item: bool) -> (String, Extras) {
        let [root, item, end_item, end_root] = match dialect {
            Dialect::Rss => {
                ["<rss version='2.0'><channel>", "<item>", "</item>", "</channel></rss>"]
            }
            Dialect::Atom => ["<feed>", "<entry>", "</entry>", "</feed>"],
        };
        let size: usize = self.fields.iter().map(|(.., value)| value.len()).sum();
        let mut out = String::with_capacity(size + 512);
        out.extend([root, if is_item { item } else { "" }]);
        for (field, _, value) in self.fields {
            let (open, close) = match (field, dialect) {
                (Field::Title, _) => ("<title>", "</title>"),
                (Field::Id, Dialect::Rss) => ("<guid>", "</guid>"),
                (Field::Id, Dialect::Atom) => ("<id>", "</id>"),
                (Field::Date, Dialect::Rss) => ("<pubDate>", "</pubDate>"),
                (Field::Date, Dialect::Atom) => ("<published>", "</published>"),
                (Field::Body, Dialect::Rss) => ("<description>", "</description>"),
                (Field::Body, Dialect::Atom) => ("<summary type='html'>", "</summary>"),
                (Field::Icon, Dialect::Rss) => ("<image><url>", "</url></image>"),
                (Field::Icon, Dialect::Atom) => ("<icon>", "</icon>"),
                (Field::Older | Field::NewAddress, _) => continue,
                (Field::Author, _) => {
                    self.extras.author = Some(value);
                    continue;
                }
            };
            out.extend([open, "<![CDATA[", &for_cdata(&value), "]]>", close]);
        }
        self.links.sort_by_key(|(rank, _)| *rank);
        for (_, address) in &self.links {
            let _ = match dialect {
                Dialect::Rss => write!(out, "<link>{}</link>", escape(address)),
                Dialect::Atom => write!(out, "<link href='{}'/>", escape(address)),
            };
        }
        for parts in self.enclosures.iter().filter(|_| is_item) {
            let [address, kind, length] = parts.each_ref().map(escape);
            let start = match dialect {
                Dialect::Rss => "enclosure url",
                Dialect::Atom => "link rel='enclosure' href",
            };
            let _ = write!(out, "<{start}='{address}' type='{kind}' length='{length}'/>");
        }
        out.extend([if is_item { end_item } else { "" }, end_root]);
        (out, self.extras)
    }
}

/// The text, safe inside a CDATA section.
fn for_cdata(text: &str) -> Cow<'_, str> {
    if text.contains("]]>") { text.replace("]]>", "]]]]><![CDATA[>").into() } else { text.into() }
}

fn person(element: &Element) -> String {
    let has_parts = element.has_children() && element.inner.trim_start().starts_with('<');
    let part = element.child("name").or_else(|| element.child("email"));
    match part {
        Some(part) => part,
        None if has_parts && element.child("uri").is_some() => String::new(),
        None => element.title(Untyped::Either),
    }
}

/// The `xml:base` in force inside `tag`.
pub fn base_of(tag: &Tag, outer: Option<&Url>, url: &Url) -> Option<Url> {
    let own = tag.attribute("xml:base").and_then(|base| resolve(&base, outer.unwrap_or(url)));
    own.or_else(|| outer.cloned())
}
