//! Writes the subscriptions as an XSAF or OPML list.

use std::path::Path;

use crate::{
    engine::error::Result,
    exchange,
    model::{Feed, FeedId, Published, SharingReason},
    store::Db,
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

#[derive(Debug, Clone, Default)]
pub struct Export {
    pub text: String,
    pub feeds: usize,
    /// The feeds that are not in the list. An OPML file is the user's own copy, so only XSAF leaves
    /// feeds out.
    pub left_out: Vec<LeftOut>,
    pub drops_folders: bool,
    /// Whether the list names a feed that is not shared, in which case only the user may read its
    /// file.
    pub is_private: bool,
    /// The feeds that the list shares for the first time, or under other addresses than before.
    pub(super) newly_published: Vec<(FeedId, Published)>,
}

#[derive(Debug, Clone)]
pub struct LeftOut {
    pub id: FeedId,
    pub title: String,
    pub reason: SharingReason,
}

impl Export {
    pub(super) fn of(feeds: &[Feed], format: ExportFormat) -> Self {
        match format {
            ExportFormat::Xsaf => Self::xsaf(feeds),
            ExportFormat::Opml => {
                let entries: Vec<_> = feeds.iter().map(Feed::listed).collect();
                let is_private = feeds.iter().any(|feed| !feed.privacy_reason().is_shared());
                let text = exchange::write_opml(&entries);
                Self { text, feeds: feeds.len(), is_private, ..Self::default() }
            }
        }
    }

    fn xsaf(feeds: &[Feed]) -> Self {
        let mut export = Self::default();
        let mut entries = Vec::new();
        for feed in feeds {
            let reason = feed.sharing_reason();
            if !reason.is_shared() {
                export.left_out.push(LeftOut { id: feed.id, title: feed.title.clone(), reason });
                continue;
            }
            entries.push(feed.published_entry());
            export.drops_folders |= !feed.folder.is_top();
            let published = feed.to_publish();
            if feed.sharing.published.as_deref() != Some(&published) {
                export.newly_published.push((feed.id, published));
            }
        }
        Self { text: exchange::write_xsaf(&entries), feeds: entries.len(), ..export }
    }
}

/// Makes every later list give these feeds under the same addresses.
pub(super) fn remember_published(db: Db<'_>, feeds: &[(FeedId, Published)]) -> Result<()> {
    for (id, published) in feeds {
        db.change_sharing(*id, |facts| facts.published = Some(Box::new(published.clone())))?;
    }
    Ok(())
}
