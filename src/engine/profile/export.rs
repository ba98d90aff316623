//! The subscriptions as a list for others.

use std::path::Path;

use crate::{
    exchange,
    model::{Feed, ListedFeed},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ExportFormat {
    Xsaf,
    Opml,
}

impl ExportFormat {
    pub fn of_file(path: &Path) -> Self {
        let is = |wanted| {
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
        };
        if is("opml") || is("xml") { Self::Opml } else { Self::Xsaf }
    }
}

#[derive(Debug, Clone)]
pub struct Export {
    pub text: String,
    pub feeds: usize,
    /// Private feeds and those behind a login, which XSAF never holds.
    pub left_out: usize,
    pub drops_folders: bool,
}

impl Export {
    pub(super) fn of(feeds: &[Feed], format: ExportFormat) -> Self {
        let included =
            feeds.iter().filter(|feed| format == ExportFormat::Opml || feed.is_shareable());
        let listed: Vec<ListedFeed> = included.map(Feed::listed).collect();
        let text = match format {
            ExportFormat::Xsaf => exchange::write_xsaf(&listed),
            ExportFormat::Opml => exchange::write_opml(&listed),
        };
        let drops_folders =
            format == ExportFormat::Xsaf && listed.iter().any(|feed| !feed.folder.is_top());
        Self { text, drops_folders, feeds: listed.len(), left_out: feeds.len() - listed.len() }
    }
}
