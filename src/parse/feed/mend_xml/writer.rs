//! Writes the mended document, with each element in its standard spelling. Content that is already
//! well-formed is copied unchanged.

use quick_xml::escape::escape;
use url::Url;

use super::Format;
use super::section::{Child, Section};
use super::vocabulary::Field;
use crate::model::{FeedFault, ParsedFeed};
use crate::parse::feed::media::END_OF_ENCLOSURES;
use crate::parse::feed::reader::Reader;
use crate::parse::feed::supplement::Supplement;
use crate::parse::feed::text_type::TextType;
use crate::parse::xml::Tag;

const RSS_FRAME: [&str; 2] = [
    "<rss version='2.0' xmlns:content='http://purl.org/rss/1.0/modules/content/' \
     xmlns:atom='http://www.w3.org/2005/Atom' xmlns:media='http://search.yahoo.com/mrss/'><channel>",
    "</channel></rss>",
];
const ATOM_FRAME: [&str; 2] = [
    "<feed xmlns='http://www.w3.org/2005/Atom' xmlns:media='http://search.yahoo.com/mrss/'>",
    "</feed>",
];

pub struct Writer<'a> {
    format: Format,
    reader: Reader<'a>,
}

impl<'a> Writer<'a> {
    pub fn new(format: Format, url: &'a Url) -> Self {
        Self { format, reader: Reader::new(format.pick(RSS_FRAME, ATOM_FRAME), url) }
    }

    pub fn is_empty(&self) -> bool {
        self.reader.is_empty()
    }

    /// Writes the item that `tag` opened, unless it is blank or one too many.
    pub fn item(&mut self, tag: &Tag, mut item: Section) -> Result<(), FeedFault> {
        if self.reader.is_full() || item.is_blank() {
            return Ok(());
        }
        let format = self.format;
        self.reader.document.push_str(format.pick("<item>", "<entry>"));
        match (item.best(Field::Id), tag.attribute("rdf:about")) {
            (Some(id), about) if about.is_none() || id.has_text(Field::Id) => {
                self.text(format.pick("guid", "id"), Field::Id, id);
            }
            (_, Some(about)) => self.element(format.pick("guid", "id"), &[], &escape(about)),
            _ => {}
        }
        self.title_and_links(&mut item);
        for (field, name) in [
            (Field::Published, format.pick("pubDate", "published")),
            (Field::Updated, "updated"),
            (Field::Content, format.pick("content:encoded", "content")),
            (Field::Summary, format.pick("description", "summary")),
        ] {
            if let Some(child) = item.best(field) {
                self.text(name, field, child);
            }
        }
        for comments in item.all(Field::Comments) {
            match format {
                Format::Rss => self.element("comments", &[], &escape(&comments.address)),
                Format::Atom => self.link("link", "replies", comments),
            }
        }
        for category in item.all(Field::Category) {
            self.category(category);
        }
        self.files(&item);
        self.reader.document.push_str(format.pick("</item>", "</entry>"));
        self.reader.end_item(supplement(item))
    }

    /// Ends the document with its head, which is only known once all items have passed.
    pub fn finish(mut self, mut head: Section) -> Result<ParsedFeed, FeedFault> {
        self.title_and_links(&mut head);
        if let Some(older) = head.all(Field::Older).first() {
            self.link(self.format.pick("atom:link", "link"), "next", older);
        }
        if let Some(logo) = head.all(Field::Logo).first() {
            let address = escape(&logo.address);
            match self.format {
                Format::Rss => self.element("image", &[], &format!("<url>{address}</url>")),
                Format::Atom => self.element("logo", &[], &address),
            }
        }
        head.supplement.artwork = head.first_address(Field::Artwork);
        self.reader.finish(self.format.pick(RSS_FRAME, ATOM_FRAME)[1], head.supplement)
    }

    fn title_and_links(&mut self, section: &mut Section) {
        if let Some(title) = section.best(Field::Title) {
            self.text("title", Field::Title, title);
            // A title that had to be mended is plain text already.
            section.supplement.title_type =
                title.element.is_well_formed().then(|| title.element.text_type(title.default_type));
        }
        for link in section.all(Field::Link) {
            match self.format {
                Format::Rss => self.element("link", &[], &escape(&link.address)),
                Format::Atom => self.link("link", "alternate", link),
            }
        }
    }

    fn category(&mut self, Child { element, .. }: &Child) {
        let name = match element.tag.attribute("term") {
            Some(term) => element.tag.attribute("label").unwrap_or(term),
            None => element.plain_text(TextType::Either).into(),
        };
        match self.format {
            Format::Rss => self.element("category", &[], &escape(name)),
            Format::Atom => self.element("category", &[("term", &name)], ""),
        }
    }

    fn files(&mut self, item: &Section) {
        let contents = item.all(Field::MediaContent);
        let thumbnails = item.all(Field::Thumbnail);
        let has_media_rss = !contents.is_empty() || !thumbnails.is_empty();
        for file in item.all(Field::Enclosure) {
            let [kind, bytes] = ["type", "length"].map(|name| file.attribute(name));
            let (name, size) = match self.format {
                Format::Atom => {
                    self.link("link", "enclosure", file);
                    continue;
                }
                Format::Rss if has_media_rss => ("media:content", "fileSize"),
                Format::Rss => ("enclosure", "length"),
            };
            self.element(name, &[("url", &file.address), ("type", &kind), (size, &bytes)], "");
        }
        if has_media_rss {
            self.element("media:content", &[("url", END_OF_ENCLOSURES)], "");
        }
        for (name, files) in [("media:content", contents), ("media:thumbnail", thumbnails)] {
            for file in files {
                let kept =
                    ["type", "fileSize", "duration", "width"].map(|key| (key, file.attribute(key)));
                let mut attributes = vec![("url", file.address.as_str())];
                attributes.extend(kept.iter().map(|(key, value)| (*key, value.as_ref())));
                self.element(name, &attributes, "");
            }
        }
    }

    fn text(&mut self, name: &str, field: Field, child: &Child) {
        let Child { element, default_type, .. } = child;
        let is_body = matches!(field, Field::Content | Field::Summary);
        let is_atom_body = is_body && self.format == Format::Atom;
        let attributes: &[_] = if is_atom_body { &[("type", "html")] } else { &[] };
        let needs_conversion = is_body && element.text_type(*default_type) != TextType::Html;
        if !needs_conversion && element.is_well_formed() {
            self.element(name, attributes, element.inner);
        } else {
            let text = child.text(field).replace("]]>", "]]]]><![CDATA[>");
            self.element(name, attributes, &format!("<![CDATA[{text}]]>"));
        }
    }

    fn link(&mut self, name: &str, rel: &str, link: &Child) {
        let [kind, bytes] = ["type", "length"].map(|name| link.attribute(name));
        self.element(
            name,
            &[("rel", rel), ("href", &link.address), ("type", &kind), ("length", &bytes)],
            "",
        );
    }

    /// Writes an element around `xml`, which must be well-formed. Empty attributes are left out.
    fn element(&mut self, name: &str, attributes: &[(&str, &str)], xml: &str) {
        self.reader.document.extend(["<", name]);
        for (key, value) in attributes.iter().filter(|(_, value)| !value.is_empty()) {
            self.reader.document.extend([" ", key, "='", &escape(*value), "'"]);
        }
        self.reader.document.extend([">", xml, "</", name, ">"]);
    }
}

fn supplement(item: Section) -> Supplement {
    let body_base = |field| {
        let may_have_base = |child: &Child| child.element.tag.attribute("xml:base").is_some();
        if item.all(field).iter().any(may_have_base) {
            item.base_inside(&item.best(field)?.element.tag)
        } else {
            item.supplement.base.clone()
        }
    };
    Supplement {
        guid_may_be_link: item.has_permalink(),
        content_base: body_base(Field::Content),
        summary_base: body_base(Field::Summary),
        artwork: item.first_address(Field::Artwork).or_else(|| item.first_address(Field::Logo)),
        seconds: item.best(Field::Duration).and_then(|child| seconds(&child.element.text())),
        ..item.supplement
    }
}

/// Reads a duration such as `1:02:03`, `62:03` or `3723`.
fn seconds(text: &str) -> Option<u32> {
    let whole = text.trim().split('.').next()?;
    let mut parts = whole.split(':').map(|part| part.parse::<u32>().ok()).take(3);
    parts.try_fold(0_u32, |total, part| total.checked_mul(60)?.checked_add(part?))
}
