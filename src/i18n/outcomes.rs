//! Words the outcome of a change, a round of checks, an import or a restore.

use super::{Describe, format, t};
use crate::{
    engine::{ChangeKind, ChangeSummary, ImportCounts, Restored},
    model::{HeldBy, Mark},
};

const TITLES_NAMED: usize = 10;

/// Says how many feeds one cause held back, as in "3 held back by their publishers".
pub fn held(cause: HeldBy, count: usize) -> String {
    match cause {
        HeldBy::Publisher => t!("cli-count-publishers", count = count),
        HeldBy::Trouble => t!("cli-count-trouble", count = count),
        HeldBy::RateLimit => t!("cli-count-rate-limit", count = count),
        HeldBy::Outage => t!("cli-count-outage", count = count),
        HeldBy::Network => t!("cli-count-offline", count = count),
        HeldBy::Storage => t!("cli-count-storage", count = count),
        HeldBy::Password => t!("cli-count-password", count = count),
        HeldBy::JustChecked => t!("cli-count-just-checked", count = count),
        HeldBy::Pause => t!("cli-count-paused", count = count),
        HeldBy::Inactive => t!("cli-count-dead", count = count),
        HeldBy::Absence => t!("cli-count-away", count = count),
        HeldBy::Server => t!("cli-count-served", count = count),
        HeldBy::Pace => t!("cli-count-not-due", count = count),
    }
}

/// A change is described by a phrase that can follow "Undone:".
impl Describe for ChangeSummary {
    fn describe(&self) -> String {
        let what = match (self.count, self.deed) {
            (1, _) => t!("deed-one", title = &self.title),
            (count, ChangeKind::Marked(_) | ChangeKind::Tagged(_)) => {
                t!("deed-articles", count = count)
            }
            (count, _) => t!("deed-feeds", count = count),
        };
        match self.deed {
            ChangeKind::Marked(Mark::Read(true)) => t!("deed-read", what = what),
            ChangeKind::Marked(Mark::Read(false)) => t!("deed-unread", what = what),
            ChangeKind::Marked(Mark::Starred(true)) => t!("deed-star", what = what),
            ChangeKind::Marked(Mark::Starred(false)) => t!("deed-unstar", what = what),
            ChangeKind::Marked(Mark::Hidden(true)) => t!("deed-hide", what = what),
            ChangeKind::Marked(Mark::Hidden(false)) => t!("deed-unhide", what = what),
            ChangeKind::Tagged(true) => t!("deed-tag", what = what),
            ChangeKind::Tagged(false) => t!("deed-untag", what = what),
            ChangeKind::RenamedTag => t!("deed-rename-tag", name = &self.title),
            ChangeKind::MergedTag => t!("deed-merge-tag", name = &self.title),
            ChangeKind::Renamed => t!("deed-rename", what = what),
            ChangeKind::Moved => t!("deed-move", what = what),
            ChangeKind::Readdressed => t!("deed-readdress", what = what),
            ChangeKind::Adjusted => t!("deed-adjust", what = what),
            ChangeKind::Subscribed => t!("deed-subscribe", what = what),
            ChangeKind::Unsubscribed => t!("deed-unsubscribe", what = what),
        }
    }
}

pub fn unpacked(ImportCounts { unpacked, .. }: ImportCounts) -> String {
    t!("import-unpacked", count = unpacked.articles, starred = unpacked.starred)
}

pub fn private_imports(imported: ImportCounts) -> Option<String> {
    (imported.private > 0).then(|| t!("import-private", count = imported.private))
}

/// Says what a restore means for the feeds that are shared.
pub fn restored_sharing(Restored { kept_private, published, .. }: &Restored) -> Vec<String> {
    let named = |titles: &[String]| format::list(&titles[..titles.len().min(TITLES_NAMED)]);
    let kept = (!kept_private.is_empty()).then(|| {
        t!("restore-kept-private", count = kept_private.len(), titles = named(kept_private))
    });
    let published = (!published.is_empty())
        .then(|| t!("restore-published", count = published.len(), titles = named(published)));
    kept.into_iter().chain(published).collect()
}
