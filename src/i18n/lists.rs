//! Words why a subscription list, or one entry of it, could not be read.

use super::{Describe, format, t};
use crate::exchange::{
    EntryFault, ListFault, ListFormat, MAX_LIST_BYTES, MAX_LIST_DEPTH, MAX_LIST_ENTRIES,
    RejectedEntry,
};

impl Describe for ListFault {
    fn describe(&self) -> String {
        match *self {
            Self::Empty => t!("list-fault-empty"),
            Self::WebPage => t!("list-fault-web-page"),
            Self::Feed => t!("list-fault-feed"),
            Self::TooLarge => t!("list-fault-too-large", limit = format::size(MAX_LIST_BYTES)),
            Self::TooManyEntries => t!("list-fault-too-many", limit = MAX_LIST_ENTRIES),
            Self::TooDeep => t!("list-fault-too-deep", limit = MAX_LIST_DEPTH),
            Self::UnknownFormat => t!("list-fault-unknown-format"),
            Self::CutShort => t!("list-fault-cut-short"),
            Self::BadJson { line, column } => t!("list-fault-json", line = line, column = column),
            Self::UnknownDatabase => t!("list-fault-unknown-database"),
            Self::UnknownVersion(reader) => {
                t!("list-fault-unknown-version", reader = reader.name())
            }
            Self::DamagedDatabase => t!("list-fault-damaged-database"),
            Self::OwnDatabase => t!("list-fault-own-database"),
            Self::BadZip => t!("list-fault-bad-zip"),
            Self::UnknownZip => t!("list-fault-unknown-zip"),
            Self::HugeFile { limit } => t!("list-fault-huge-file", limit = format::size(limit)),
            Self::HugeArticle => t!("list-fault-huge-article"),
            Self::TooManyArticles { limit } => t!("list-fault-too-many-articles", limit = limit),
            Self::BadXml => t!("list-fault-xml"),
            Self::NeedsHeader => t!("list-fault-needs-header"),
            Self::OpenQuote { line } => t!("list-fault-open-quote", line = line),
            Self::BadEncoding { line } => t!("list-fault-encoding", line = line),
        }
    }
}

impl Describe for RejectedEntry {
    fn describe(&self) -> String {
        let entry = self.label.as_str();
        match self.cause {
            EntryFault::NoAddress => t!("list-rejected-no-address", entry = entry),
            EntryFault::BadAddress => t!("list-rejected-bad-address", entry = entry),
            EntryFault::PrivateAddress => t!("list-rejected-private", entry = entry),
            EntryFault::NotWeb => t!("list-rejected-not-web", entry = entry),
        }
    }
}

impl Describe for ListFormat {
    fn describe(&self) -> String {
        // These are proper names, which are the same in every language.
        match self {
            Self::Xsaf1 => "XSAF 1",
            Self::Xsaf2 => "XSAF 2",
            Self::Xsaf3 => "XSAF 3",
            // The list inside a ZIP file is always OPML.
            Self::Opml | Self::Zip => "OPML",
            Self::Database(reader) => reader.name(),
            Self::Takeout => "YouTube Takeout",
            Self::Articles => "JSON",
        }
        .to_owned()
    }
}
