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
        let what = match (self.count, self.kind) {
            (1, _) => t!("undo-label-one", title = &self.title),
            (count, ChangeKind::Marked(_) | ChangeKind::Tagged(_)) => {
                t!("undo-label-articles", count = count)
            }
            (count, _) => t!("undo-label-feeds", count = count),
        };
        match self.kind {
            ChangeKind::Marked(Mark::Read(true)) => t!("undo-label-read", what = what),
            ChangeKind::Marked(Mark::Read(false)) => t!("undo-label-unread", what = what),
            ChangeKind::Marked(Mark::Starred(true)) => t!("undo-label-star", what = what),
            ChangeKind::Marked(Mark::Starred(false)) => t!("undo-label-unstar", what = what),
            ChangeKind::Marked(Mark::Hidden(true)) => t!("undo-label-hide", what = what),
            ChangeKind::Marked(Mark::Hidden(false)) => t!("undo-label-unhide", what = what),
            ChangeKind::Tagged(true) => t!("undo-label-tag", what = what),
            ChangeKind::Tagged(false) => t!("undo-label-untag", what = what),
            ChangeKind::Highlighted => t!("undo-label-highlight", what = what),
            ChangeKind::RemovedHighlight => t!("undo-label-remove-highlight", what = what),
            ChangeKind::EditedNote => t!("undo-label-edit-note", what = what),
            ChangeKind::RenamedTag => t!("undo-label-rename-tag", name = &self.title),
            ChangeKind::MergedTag => t!("undo-label-merge-tag", name = &self.title),
            ChangeKind::Renamed => t!("undo-label-rename", what = what),
            ChangeKind::Moved => t!("undo-label-move", what = what),
            ChangeKind::Reordered => t!("undo-label-reorder"),
            ChangeKind::Readdressed => t!("undo-label-readdress", what = what),
            ChangeKind::ChoseList => t!("undo-label-choose-list", what = what),
            ChangeKind::Adjusted => t!("undo-label-adjust", what = what),
            ChangeKind::Subscribed => t!("undo-label-subscribe", what = what),
            ChangeKind::Unsubscribed => t!("undo-label-unsubscribe", what = what),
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
