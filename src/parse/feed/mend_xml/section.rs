//! Sorts the children of one item, or of a feed's head, by the standard element that each stands
//! for.

use std::borrow::Cow;
use std::collections::BTreeMap;

use url::Url;

use super::element::Element;
use super::vocabulary::{ElementRole, Field, Vocabulary};
use crate::parse::feed::authors::FALLBACK_RANK;
use crate::parse::feed::supplement::Supplement;
use crate::parse::feed::text_type::TextType;
use crate::parse::feed::{MAX_PER_ITEM, parse_date, resolve};
use crate::parse::text::{shortened, shows_nothing, single_line};
use crate::parse::xml::{Scanner, Tag, Token};

/// This is the most that Mastodon allows.
const LONGEST_DESCRIPTION: usize = 1500;

pub struct Child<'a> {
    rank: u8,
    pub element: Element<'a>,
    /// How to read the element if it states no type.
    pub default_type: TextType,
    /// The absolute address that the element names. It is empty for an element of text.
    pub address: String,
}

/// An item, or the head of a feed.
pub struct Section<'a> {
    /// The document's own address.
    url: &'a Url,
    /// The children that stand for each field, with the lowest rank first.
    children: BTreeMap<Field, Vec<Child<'a>>>,
    pub supplement: Supplement,
}

impl<'a> Section<'a> {
    pub fn new(base: Option<Url>, url: &'a Url) -> Self {
        let supplement = Supplement { base, ..Supplement::default() };
        Self { url, children: BTreeMap::new(), supplement }
    }

    pub fn base(&self) -> &Url {
        self.supplement.base.as_ref().unwrap_or(self.url)
    }

    /// Returns the `xml:base` that applies inside `tag`.
    pub fn base_inside(&self, tag: &Tag) -> Option<Url> {
        let own = tag.attribute("xml:base").and_then(|base| resolve(&base, self.base()));
        own.or_else(|| self.supplement.base.clone())
    }

    pub fn add(&mut self, role: ElementRole, vocabulary: Vocabulary, element: Element<'a>) {
        let tag = &element.tag;
        match role {
            ElementRole::Field(field, rank) => self.add_field(field, rank, vocabulary, element),
            ElementRole::Link => self.add_link(element),
            ElementRole::Author(rank) => self.add_author(rank, &element),
            ElementRole::Source => {
                let mut inside = Scanner::new(element.inner);
                while let Some(token) = inside.next() {
                    if let Token::Start(tag) = token
                        && tag.is("author")
                    {
                        let author = Element { tag, inner: inside.skip_element(&tag) };
                        self.add_author(FALLBACK_RANK + 1, &author);
                    }
                }
            }
            ElementRole::MediaPlayer => self.supplement.has_player = true,
            ElementRole::MediaContent => {
                let address = tag.attribute("url").unwrap_or_default();
                if tag.attribute("type").is_none() && self.has_room(Field::MediaContent) {
                    match tag.attribute("medium").as_deref() {
                        Some("image") => {
                            let picture = resolve(&address, self.base());
                            self.supplement.untyped_pictures.extend(picture);
                        }
                        Some("video") => self.supplement.has_player = true,
                        _ => {}
                    }
                }
                self.add_address(Field::MediaContent, 0, element, &address);
            }
            _ => {}
        }
    }

    /// Takes the element as the description of the `media:content` that was added last.
    pub fn describe_last_file(&mut self, description: &Element) {
        let file = self.all(Field::MediaContent).last();
        let Some(url) = file.and_then(|file| resolve(&file.address, self.base())) else { return };
        let words = single_line(&description.plain_text(TextType::Either));
        if !words.is_empty() {
            self.supplement
                .descriptions
                .entry(url)
                .or_insert(shortened(&words, LONGEST_DESCRIPTION));
        }
    }

    fn add_field(&mut self, field: Field, rank: u8, vocabulary: Vocabulary, element: Element<'a>) {
        let tag = &element.tag;
        let is_body = matches!(field, Field::Content | Field::Summary);
        let is_empty = element.inner.trim().is_empty();
        let address = match field {
            // Atom's `content src` is either a file to offer or the last candidate for the link.
            _ if is_body && is_empty => {
                let address = tag.attribute("src").unwrap_or_default();
                let kind = tag.attribute("type").unwrap_or_default();
                let is_file = kind.contains('/') && !kind.contains("html");
                let (field, rank) = if is_file { (Field::Enclosure, 1) } else { (Field::Link, 4) };
                return self.add_address(field, rank, element, &address);
            }
            Field::Link | Field::NewAddress => element.text(),
            Field::Enclosure => element.attribute_or_text(&["url", "href"]),
            Field::Thumbnail => element.attribute_or_text(&["url"]),
            Field::Logo if element.has_children() => element.child("url").unwrap_or_default(),
            Field::Logo | Field::Artwork => element.attribute_or_text(&["href"]),
            // Some feeds put the number of comments in `comments`, so only an address is taken.
            Field::Comments if element.text().contains(['/', '#']) => element.text(),
            Field::Comments => return,
            _ if is_empty && tag.attribute("term").is_none() => return,
            _ => {
                let default_type = match vocabulary {
                    Vocabulary::Atom => TextType::Plain,
                    Vocabulary::Core | Vocabulary::Content if is_body => TextType::Html,
                    _ => TextType::Either,
                };
                let address = String::new();
                return self.insert(field, Child { rank, element, default_type, address });
            }
        };
        self.add_address(field, rank, element, &address);
    }

    /// Adds a link written in the manner of either RSS or Atom, because feeds mix the two.
    fn add_link(&mut self, element: Element<'a>) {
        let tag = &element.tag;
        let is_page = tag.attribute("type").is_none_or(|kind| kind.contains("html"));
        let rel = tag.attribute("rel").map(|rel| rel.to_ascii_lowercase());
        let (field, rank) = match rel.as_deref().and_then(|rel| rel.rsplit('/').next()) {
            None | Some("alternate") if !is_page => (Field::Link, 3),
            None | Some("alternate") if tag.attribute("href").is_some() => (Field::Link, 2),
            None | Some("alternate") => (Field::Link, 1),
            Some("enclosure") => (Field::Enclosure, 1),
            Some("replies") if is_page => (Field::Comments, 1),
            Some("next") => (Field::Older, 0),
            Some("prev-archive") => (Field::Older, 1),
            _ => return,
        };
        let mut address = element.attribute_or_text(&["href"]);
        if tag.attribute("xml:base").is_some() {
            let base = self.base_inside(tag);
            let resolved = resolve(&address, base.as_ref().unwrap_or(self.url));
            address = resolved.map_or(address, String::from);
        }
        self.add_address(field, rank, element, &address);
    }

    fn add_author(&mut self, rank: u8, element: &Element) {
        let has_parts = element.has_children() && element.inner.trim_start().starts_with('<');
        let name = match element.child("name").or_else(|| element.child("email")) {
            Some(part) => part,
            None if has_parts && element.child("uri").is_some() => return,
            None => element.plain_text(TextType::Either),
        };
        self.supplement.authors.offer(rank, &name);
    }

    /// Makes the address absolute, since feed-rs refuses a whole document for one bad `xml:base`.
    fn add_address(&mut self, field: Field, rank: u8, element: Element<'a>, address: &str) {
        let address = address.trim();
        let after_scheme = address.strip_prefix("https:").or(address.strip_prefix("http:"));
        let absolute = match after_scheme {
            _ if !self.has_room(field) => None,
            // A link such as `https:/a` counts as relative, and its fingerprint depends on that.
            Some(rest) if rest.starts_with("//") || field != Field::Link => {
                Some(address.to_owned())
            }
            // Without a scheme, a host name would be resolved as a path.
            None if field == Field::Link && address.starts_with("www.") => {
                resolve(&format!("//{address}"), self.base()).map(String::from)
            }
            _ => resolve(address, self.base()).map(String::from),
        };
        if let Some(address) = absolute {
            self.insert(field, Child { rank, element, default_type: TextType::Plain, address });
        }
    }

    fn has_room(&self, field: Field) -> bool {
        self.all(field).len() < MAX_PER_ITEM
    }

    fn insert(&mut self, field: Field, child: Child<'a>) {
        if self.has_room(field) {
            let children = self.children.entry(field).or_default();
            children.insert(children.partition_point(|other| other.rank <= child.rank), child);
        }
    }

    pub fn all(&self, field: Field) -> &[Child<'a>] {
        self.children.get(&field).map_or(&[], Vec::as_slice)
    }

    /// Picks one child for a field of which the standard allows only one. feed-rs would take the
    /// last, even if it is empty. A child without a rival is not looked into.
    pub fn best(&self, field: Field) -> Option<&Child<'a>> {
        let children = self.all(field);
        if let [only] = children {
            return Some(only);
        }
        let is_usable = |child: &&Child| match field {
            Field::Published | Field::Updated => parse_date(&child.element.text()).is_some(),
            Field::Content | Field::Summary => !shows_nothing(&child.text(field)),
            _ => child.has_text(field),
        };
        children.iter().find(is_usable).or_else(|| children.iter().find(|c| c.has_text(field)))
    }

    pub fn first_address(&self, field: Field) -> Option<Url> {
        resolve(&self.all(field).first()?.address, self.base())
    }

    /// Tells whether the item has neither text nor an address to show.
    pub fn is_blank(&self) -> bool {
        let has_text = |field| self.all(field).iter().any(|child| child.has_text(field));
        [Field::Link, Field::Enclosure, Field::MediaContent].iter().all(|f| self.all(*f).is_empty())
            && ![Field::Title, Field::Content, Field::Summary].into_iter().any(has_text)
            && !self.has_permalink()
    }

    pub fn has_permalink(&self) -> bool {
        self.best(Field::Id).is_some_and(|Child { element, .. }| {
            let stated = element.tag.attribute("isPermaLink");
            !stated.is_some_and(|stated| stated.eq_ignore_ascii_case("false"))
                && element.text().trim_start().starts_with("http")
        })
    }
}

impl Child<'_> {
    pub fn attribute(&self, name: &str) -> Cow<'_, str> {
        self.element.tag.attribute(name).unwrap_or_default()
    }

    /// Returns the content in the form that `field` has in the standard.
    pub fn text(&self, field: Field) -> String {
        match field {
            Field::Title => self.element.plain_text(self.default_type),
            Field::Content | Field::Summary => self.element.html(self.default_type),
            _ => self.element.text(),
        }
    }

    pub fn has_text(&self, field: Field) -> bool {
        !self.text(field).trim().is_empty()
    }
}
