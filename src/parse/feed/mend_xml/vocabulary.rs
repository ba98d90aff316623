//! Says what each element of an XML feed means, by its namespace and name.

use crate::parse::feed::authors::FALLBACK_RANK;
use crate::parse::xml::Tag;

/// Namespace declarations after this many are ignored, which bounds the time of one look-up.
const MAX_PREFIXES: usize = 256;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Vocabulary {
    /// The feed's own format, whichever namespace it claims.
    Core,
    /// Atom elements, such as those that RSS feeds borrow.
    Atom,
    Content,
    DublinCore,
    FeedBurner,
    Itunes,
    Media,
    /// The Podcast Index's namespace.
    Podcast,
    Syndication,
    Other,
}

impl Vocabulary {
    fn of_namespace(uri: &str) -> Self {
        let uri = uri.trim().to_ascii_lowercase();
        let place = uri.split_once("://").map_or(uri.as_str(), |(_, place)| place);
        match place.trim_start_matches("www.").trim_end_matches(['/', '#']) {
            "" | "purl.org/rss/1.0" | "my.netscape.com/rdf/simple/0.9" => Self::Core,
            "w3.org/2005/atom" | "purl.org/atom/ns" => Self::Atom,
            "purl.org/rss/1.0/modules/content" => Self::Content,
            "purl.org/dc/elements/1.1" | "purl.org/dc/elements/1.0" | "purl.org/dc/terms" => {
                Self::DublinCore
            }
            "rssnamespace.org/feedburner/ext/1.0" => Self::FeedBurner,
            "itunes.com/dtds/podcast-1.0.dtd" => Self::Itunes,
            "search.yahoo.com/mrss" | "rssboard.org/media-rss" => Self::Media,
            "podcastindex.org/namespace/1.0"
            | "github.com/podcastindex-org/podcast-namespace/blob/main/docs/1.0.md" => {
                Self::Podcast
            }
            "purl.org/rss/1.0/modules/syndication" => Self::Syndication,
            _ => Self::Other,
        }
    }

    /// Returns what a prefix usually means, for a feed that forgot to declare it.
    fn of_prefix(prefix: &str) -> Self {
        match prefix {
            "" => Self::Core,
            "atom" => Self::Atom,
            "content" => Self::Content,
            "dc" => Self::DublinCore,
            "itunes" => Self::Itunes,
            "media" => Self::Media,
            "podcast" => Self::Podcast,
            "sy" => Self::Syndication,
            _ => Self::Other,
        }
    }
}

/// The namespace prefixes in scope, with the innermost last.
#[derive(Default)]
pub struct Prefixes<'a>(Vec<(&'a str, Vocabulary)>);

impl<'a> Prefixes<'a> {
    /// Brings the namespace declarations of the root, the channel or an item into scope.
    pub fn enter(&mut self, tag: &Tag<'a>) {
        let room = MAX_PREFIXES.saturating_sub(self.0.len());
        self.0.extend(declarations(tag).filter(|(prefix, _)| !prefix.is_empty()).take(room));
    }

    /// Takes the tag's unknown prefix for the feed's own, because a feed that puts a prefix on
    /// `rss`, `feed` or `channel` has it on all its own elements.
    pub fn adopt(&mut self, tag: &Tag<'a>) {
        if self.vocabulary(tag) == Vocabulary::Other {
            self.0.push((tag.prefix(), Vocabulary::Core));
        }
    }

    pub fn depth(&self) -> usize {
        self.0.len()
    }

    pub fn leave(&mut self, depth: usize) {
        self.0.truncate(depth);
    }

    pub fn vocabulary(&self, tag: &Tag) -> Vocabulary {
        let prefix = tag.prefix();
        let mut scope = declarations(tag).chain(self.0.iter().rev().copied());
        match scope.find(|(declared, _)| *declared == prefix) {
            // Some feeds repeat their own odd namespace, or XHTML's, on each element.
            Some(("", Vocabulary::Other)) => Vocabulary::Core,
            Some((_, vocabulary)) => vocabulary,
            None => Vocabulary::of_prefix(prefix),
        }
    }
}

fn declarations<'a>(tag: &Tag<'a>) -> impl Iterator<Item = (&'a str, Vocabulary)> + use<'a> {
    tag.attributes().filter_map(|(name, uri)| {
        let prefix = name.strip_prefix("xmlns")?.trim_start_matches(':');
        Some((prefix, Vocabulary::of_namespace(uri)))
    })
}

/// A standard element, for which feeds have many spellings.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Field {
    Id,
    Title,
    Link,
    Published,
    Updated,
    Content,
    Summary,
    Category,
    Comments,
    Enclosure,
    MediaContent,
    Thumbnail,
    Logo,
    /// The picture in `itunes:image`.
    Artwork,
    Duration,
    /// The address of the document that holds the feed's older items.
    Older,
    NewAddress,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hint {
    Ttl,
    SkipHours,
    SkipDays,
    Period,
    Frequency,
    Base,
    Block,
    Complete,
    Episodes,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ElementRole {
    Channel,
    Item,
    /// A candidate for a field, with its rank. Of several candidates, the lowest rank wins.
    Field(Field, u8),
    /// An author, with a rank. Only those of the lowest rank count as the authors.
    Author(u8),
    /// The feed from which an Atom entry was copied.
    Source,
    /// A `link`, whose `rel` says which field it stands for.
    Link,
    MediaGroup,
    MediaContent,
    MediaPlayer,
    /// `media:title`, which names a picture or, outside `media:content`, the whole item.
    MediaTitle,
    Hint(Hint),
    Unused,
}

pub fn role(vocabulary: Vocabulary, local_name: &str) -> ElementRole {
    use Vocabulary::{
        Atom, Content, Core, DublinCore, FeedBurner, Itunes, Media, Podcast, Syndication,
    };
    match (vocabulary, local_name.to_ascii_lowercase().as_str()) {
        (Core, "channel") => ElementRole::Channel,
        (Core | Atom, "item" | "entry") => ElementRole::Item,
        (Core, "guid") => ElementRole::Field(Field::Id, 0),
        (Core | Atom, "id") => ElementRole::Field(Field::Id, 1),
        (Core, "title") => ElementRole::Field(Field::Title, 0),
        (Atom | DublinCore | Itunes, "title") => ElementRole::Field(Field::Title, 1),
        (Core | Atom, "pubdate" | "published" | "issued") => {
            ElementRole::Field(Field::Published, 0)
        }
        (Core | Atom | DublinCore, "date" | "created") | (DublinCore, "issued") => {
            ElementRole::Field(Field::Published, 1)
        }
        (Core | Atom | DublinCore, "updated" | "modified") => ElementRole::Field(Field::Updated, 0),
        (Content, "encoded") | (Core | Atom, "content") => ElementRole::Field(Field::Content, 0),
        (_, "full-text" | "full_text" | "fulltext" | "fullitem") => {
            ElementRole::Field(Field::Content, 1)
        }
        (Core | Atom, "description" | "summary") => ElementRole::Field(Field::Summary, 0),
        (DublinCore | Media, "description") | (Itunes, "summary") => {
            ElementRole::Field(Field::Summary, 1)
        }
        (Itunes, "subtitle") | (Core, "body") => ElementRole::Field(Field::Summary, 2),
        (DublinCore, "creator") => ElementRole::Author(0),
        (Core | Atom, "author") => ElementRole::Author(1),
        (Itunes, "author") => ElementRole::Author(2),
        (DublinCore, "author") => ElementRole::Author(FALLBACK_RANK),
        (Core | Atom, "source") => ElementRole::Source,
        (Core | Atom, "category") | (DublinCore, "subject") => {
            ElementRole::Field(Field::Category, 0)
        }
        (Core, "comments") => ElementRole::Field(Field::Comments, 0),
        (Itunes, "duration") => ElementRole::Field(Field::Duration, 0),
        (Itunes, "image") => ElementRole::Field(Field::Artwork, 0),
        (Core | Atom, "icon") => ElementRole::Field(Field::Logo, 0),
        (Core, "image") => ElementRole::Field(Field::Logo, 1),
        (Core | Atom, "logo") => ElementRole::Field(Field::Logo, 2),
        (Itunes, "new-feed-url") => ElementRole::Field(Field::NewAddress, 0),
        (Core | Atom, "link") => ElementRole::Link,
        (FeedBurner, "origlink") => ElementRole::Field(Field::Link, 0),
        (Core, "enclosure") => ElementRole::Field(Field::Enclosure, 0),
        (Media, "group") => ElementRole::MediaGroup,
        (Media, "content") => ElementRole::MediaContent,
        (Media, "thumbnail") => ElementRole::Field(Field::Thumbnail, 0),
        (Media, "player") => ElementRole::MediaPlayer,
        (Media, "title") => ElementRole::MediaTitle,
        (Core, "ttl") => ElementRole::Hint(Hint::Ttl),
        (Core, "skiphours") => ElementRole::Hint(Hint::SkipHours),
        (Core, "skipdays") => ElementRole::Hint(Hint::SkipDays),
        (Syndication, "updateperiod") => ElementRole::Hint(Hint::Period),
        (Syndication, "updatefrequency") => ElementRole::Hint(Hint::Frequency),
        (Syndication, "updatebase") => ElementRole::Hint(Hint::Base),
        // Google Play and the podcast namespace have the same element as iTunes.
        (Itunes | Podcast | Vocabulary::Other, "block") => ElementRole::Hint(Hint::Block),
        (Itunes, "complete") => ElementRole::Hint(Hint::Complete),
        (Podcast, "updatefrequency") => ElementRole::Hint(Hint::Episodes),
        _ => ElementRole::Unused,
    }
}
