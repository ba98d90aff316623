//! Mends an XML feed into well-formed RSS 2.0 or Atom 1.0, and lifts out its hints.
//!
//! One pass finds the items and their children, and needs no tag to be balanced. Older versions of
//! RSS, RDF among them, become RSS 2.0, because feed-rs reads less of them.

mod element;
mod hints;
mod section;
mod vocabulary;
mod writer;

use url::Url;

use element::Element;
use hints::HintReader;
use section::Section;
use vocabulary::{ElementRole, Field, Prefixes, Vocabulary, role};
use writer::Writer;

use super::MAX_DEPTH;
use super::authors::Authors;
use crate::model::{FeedFault, ParsedFeed};
use crate::parse::xml::{Scanner, Tag, Token};

/// The searches for end tags that turn out to be missing may together read the document this many
/// times over. After that, elements end at the next field.
const MAX_FAILED_SEARCH_PASSES: usize = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Format {
    Rss,
    Atom,
}

impl Format {
    /// Returns the spelling that this format uses.
    fn pick<T>(self, rss: T, atom: T) -> T {
        if self == Self::Rss { rss } else { atom }
    }
}

pub fn read<'a>(
    root: &Tag<'a>,
    scanner: Scanner<'a>,
    url: &'a Url,
) -> Result<ParsedFeed, FeedFault> {
    let format = if root.is("feed") || root.is("entry") { Format::Atom } else { Format::Rss };
    let in_channel = format == Format::Atom || root.is("channel");
    let mut mender = Mender {
        search_budget: scanner.rest().len() * MAX_FAILED_SEARCH_PASSES,
        scanner,
        url,
        format,
        prefixes: Prefixes::default(),
        head: Section::new(None, url),
        hints: HintReader::default(),
        item: None,
        in_channel,
        saw_channel: in_channel,
        groups: 0,
        in_media_content: false,
        writer: Writer::new(format, url),
    };
    mender.head.supplement.base = mender.head.base_inside(root);
    mender.prefixes.enter(root);
    if !root.is("RDF") {
        mender.prefixes.adopt(root);
    }
    if root.is("entry") {
        mender.open_item(*root);
    }
    let is_whole = root.is_empty || mender.run(root.name)?;
    // A damaged document that gave no item must not pass for an empty feed.
    if mender.writer.is_empty() && !(mender.saw_channel && is_whole) {
        let is_other_rdf = root.is("RDF") && !mender.saw_channel;
        return Err(if is_other_rdf { FeedFault::UnknownFormat } else { FeedFault::Malformed });
    }
    // Only in Atom is the feed's author the author of each item that names none.
    if format == Format::Rss {
        mender.head.supplement.authors = Authors::default();
    }
    Ok(ParsedFeed {
        hints: mender.hints.finish(),
        moved_to: mender.head.first_address(Field::NewAddress),
        ..mender.writer.finish(mender.head)?
    })
}

struct OpenItem<'a> {
    tag: Tag<'a>,
    section: Section<'a>,
    outer_prefixes: usize,
}

struct Mender<'a> {
    scanner: Scanner<'a>,
    url: &'a Url,
    format: Format,
    prefixes: Prefixes<'a>,
    head: Section<'a>,
    hints: HintReader,
    item: Option<OpenItem<'a>>,
    in_channel: bool,
    saw_channel: bool,
    /// How many `media:group` elements are open.
    groups: usize,
    /// Whether a `media:content` element is open.
    in_media_content: bool,
    /// How many more bytes failed searches for end tags may read. The limit keeps the pass linear.
    search_budget: usize,
    writer: Writer<'a>,
}

impl<'a> Mender<'a> {
    /// Walks the document, and returns whether it reached its end. An item that is still open where
    /// the document is cut off is dropped.
    fn run(&mut self, root: &str) -> Result<bool, FeedFault> {
        let mut channel_ended = false;
        while let Some(token) = self.scanner.next() {
            match token {
                Token::Start(tag) => self.start(tag)?,
                Token::End(name) if name.eq_ignore_ascii_case(root) => {
                    self.close_item()?;
                    return Ok(true);
                }
                Token::End(name) if self.is_open_item(name) => self.close_item()?,
                Token::End(name) if is_named(name, "channel") => {
                    self.close_item()?;
                    self.in_channel = false;
                    channel_ended = true;
                }
                Token::End(name) if is_named(name, "group") => {
                    self.groups = self.groups.saturating_sub(1);
                }
                Token::End(name) if is_named(name, "content") => self.in_media_content = false,
                _ => {}
            }
        }
        Ok(channel_ended && self.item.is_none())
    }

    fn is_open_item(&self, name: &str) -> bool {
        self.item.as_ref().is_some_and(|item| item.tag.name.eq_ignore_ascii_case(name))
    }

    fn classify(&self, tag: &Tag) -> (ElementRole, Vocabulary) {
        match (self.prefixes.vocabulary(tag), self.format) {
            (Vocabulary::Core | Vocabulary::Atom, Format::Atom) => {
                (role(Vocabulary::Core, tag.local_name()), Vocabulary::Atom)
            }
            (vocabulary, _) => (role(vocabulary, tag.local_name()), vocabulary),
        }
    }

    fn start(&mut self, tag: Tag<'a>) -> Result<(), FeedFault> {
        let (role, vocabulary) = match self.classify(&tag) {
            (_, Vocabulary::Other) if !self.saw_channel && tag.is("channel") => {
                (ElementRole::Channel, Vocabulary::Core)
            }
            // Outside an item `fullitem` is an item, while inside one it is the item's whole text.
            (_, vocabulary) if self.item.is_none() && tag.is("fullitem") => {
                (ElementRole::Item, vocabulary)
            }
            // A `media:title` for the whole item is its title if it has no other.
            (ElementRole::MediaTitle, vocabulary)
                if self.item.is_some() && !self.in_media_content =>
            {
                (ElementRole::Field(Field::Title, 2), vocabulary)
            }
            (ElementRole::MediaTitle, vocabulary) => (ElementRole::Unused, vocabulary),
            meaning => meaning,
        };
        match (role, &mut self.item) {
            (ElementRole::Channel, None) => {
                self.in_channel = !tag.is_empty;
                self.saw_channel = true;
                self.prefixes.enter(&tag);
                self.prefixes.adopt(&tag);
                self.head.supplement.base = self.head.base_inside(&tag);
            }
            (ElementRole::Item, _) if !tag.is_empty => {
                self.close_item()?;
                self.open_item(tag);
            }
            // The children of `media:group` and `media:content` are read as if the item held them.
            (ElementRole::MediaGroup, Some(item)) => {
                item.section.supplement.has_versions = true;
                self.groups += usize::from(!tag.is_empty);
                if self.groups > MAX_DEPTH {
                    return Err(FeedFault::TooDeep);
                }
            }
            (ElementRole::MediaContent, Some(item)) => {
                item.section.add(role, vocabulary, Element { tag, inner: "" });
                self.in_media_content = !tag.is_empty;
            }
            _ => {
                if let Some(inner) = self.content(&tag, role) {
                    self.take(role, vocabulary, Element { tag, inner });
                }
            }
        }
        Ok(())
    }

    fn take(&mut self, role: ElementRole, vocabulary: Vocabulary, element: Element<'a>) {
        match (role, &mut self.item) {
            (_, Some(item)) => {
                if self.in_media_content
                    && element.tag.local_name() == "description"
                    && vocabulary == Vocabulary::Media
                {
                    item.section.describe_last_file(&element);
                }
                item.section.add(role, vocabulary, element);
            }
            (ElementRole::Field(Field::Content | Field::Summary, _), None) => {}
            (ElementRole::Hint(hint), None)
                if self.in_channel && vocabulary != Vocabulary::Atom =>
            {
                self.hints.read(hint, &element);
            }
            (_, None) => self.head.add(role, vocabulary, element),
        }
    }

    fn open_item(&mut self, tag: Tag<'a>) {
        let section = Section::new(self.head.base_inside(&tag), self.url);
        self.item = Some(OpenItem { tag, section, outer_prefixes: self.prefixes.depth() });
        self.prefixes.enter(&tag);
        self.groups = 0;
        self.in_media_content = false;
    }

    fn close_item(&mut self) -> Result<(), FeedFault> {
        let Some(item) = self.item.take() else { return Ok(()) };
        self.prefixes.leave(item.outer_prefixes);
        self.writer.item(&item.tag, item.section)
    }

    /// Moves past an element and returns what it holds, unless the document ends inside it.
    fn content(&mut self, tag: &Tag<'a>, role: ElementRole) -> Option<&'a str> {
        if tag.is_empty {
            return Some("");
        }
        let closed = self.up_to_end_tag(tag.name);
        // The children of an unused element that is never closed belong to its parent.
        if closed.is_some() || matches!(role, ElementRole::Unused | ElementRole::Source) {
            closed
        } else {
            self.up_to_next_field(tag.name, role)
        }
    }

    /// Looks for the end tag of `name`, but never beyond the edge of an item, and returns what lies
    /// before it.
    fn up_to_end_tag(&mut self, name: &'a str) -> Option<&'a str> {
        let start = self.scanner.rest();
        let mut ahead = self.scanner.inside(name);
        let mut inner_items = 0_usize;
        let is_title = name.eq_ignore_ascii_case("title");
        let mut has_passed_end_tag = false;
        while self.search_budget > 0 {
            let here = ahead.rest();
            match ahead.next() {
                Some(Token::End(end)) if end.eq_ignore_ascii_case(name) => {
                    self.scanner = Scanner::new(ahead.rest());
                    return Some(&start[..start.len() - here.len()]);
                }
                Some(Token::End(end)) if self.is_open_item(end) => match inner_items.checked_sub(1)
                {
                    Some(fewer) => inner_items = fewer,
                    None => break,
                },
                Some(Token::Start(tag)) if self.is_open_item(tag.name) => inner_items += 1,
                Some(Token::Start(tag))
                    if self.item.is_none() && self.starts_item_or_channel(&tag) =>
                {
                    break;
                }
                // This title was closed by the wrong tag, and the next `</title>` is another's.
                Some(Token::Start(tag)) if is_title && has_passed_end_tag && tag.name == name => {
                    break;
                }
                Some(Token::End(_)) => has_passed_end_tag = true,
                Some(_) => {}
                None => break,
            }
        }
        self.search_budget = self.search_budget.saturating_sub(start.len() - ahead.rest().len());
        None
    }

    fn starts_item_or_channel(&self, tag: &Tag) -> bool {
        !tag.is_empty && matches!(self.classify(tag).0, ElementRole::Item | ElementRole::Channel)
    }

    /// Returns the content of an element with no end tag, which ends where the next element that
    /// has a meaning in a feed begins.
    /// A title also ends at an end tag that closes nothing inside it, such as `</titel>`.
    fn up_to_next_field(&mut self, name: &'a str, role: ElementRole) -> Option<&'a str> {
        let is_title = matches!(role, ElementRole::Field(Field::Title, _));
        let mut open_children = 0_usize;
        let start = self.scanner.rest();
        let mut ahead = self.scanner.inside(name);
        loop {
            let here = ahead.rest();
            let ends = match ahead.next() {
                Some(Token::Start(tag)) => {
                    open_children += usize::from(!tag.is_empty);
                    !matches!(self.classify(&tag).0, ElementRole::Unused | ElementRole::Source)
                }
                Some(Token::End(end)) => {
                    let is_wrong_end_tag = is_title && open_children == 0;
                    open_children = open_children.saturating_sub(1);
                    is_wrong_end_tag
                        || end.eq_ignore_ascii_case(name)
                        || self.is_open_item(end)
                        || is_named(end, "channel")
                }
                Some(_) => false,
                None => {
                    self.scanner = ahead;
                    return None;
                }
            };
            if ends {
                self.scanner = Scanner::new(here);
                return Some(&start[..start.len() - here.len()]);
            }
        }
    }
}

fn is_named(name: &str, local_name: &str) -> bool {
    name.rsplit(':').next().is_some_and(|local| local.eq_ignore_ascii_case(local_name))
}
