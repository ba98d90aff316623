//! Words whether a feed is shared, and why.

use super::{Describe, t};
use crate::model::{Feed, Folder, Settings, SharingReason};

impl Describe for SharingReason {
    fn describe(&self) -> String {
        match self {
            Self::MarkedPublic => t!("sharing-marked-public"),
            Self::Ordinary => t!("sharing-ordinary"),
            Self::ListedByFarm => t!("sharing-listed-by-farm"),
            Self::DeclaredByPage => t!("sharing-declared-by-page"),
            Self::MarkedPrivate => t!("sharing-marked-private"),
            Self::PersonalKey => t!("sharing-personal-key"),
            Self::Login => t!("sharing-login"),
            Self::WantsLogin => t!("sharing-wants-login"),
            Self::Blocked => t!("sharing-blocked"),
            Self::InsideNetwork => t!("sharing-inside-network"),
            Self::AccountDoesNotTell => t!("sharing-account-does-not-tell"),
            Self::FollowedPage => t!("sharing-followed-page"),
        }
    }
}

/// Says whether a list that the user shares would hold the feed, and gives the reason.
pub fn verdict(reason: SharingReason) -> String {
    if reason.is_shared() {
        t!("sharing-included", reason = reason.describe())
    } else {
        t!("sharing-left-out", reason = reason.describe())
    }
}

/// Says whether a new feed at `sidebar_path` will be published. Returns `None` while the list is
/// not being shared.
pub fn outlook(
    reason: SharingReason,
    sidebar_path: &Folder,
    settings: &Settings,
) -> Option<String> {
    settings.is_sharing().then(|| match &settings.share_folder {
        _ if !reason.is_shared() => t!("sharing-will-not", reason = reason.describe()),
        Some(folder) if !settings.shares_sidebar_path(sidebar_path) => {
            t!("sharing-outside-folder", folder = folder.to_string())
        }
        _ => t!("sharing-will"),
    })
}

/// Tells a user of the command line how to share a feed that has been left out without their saying
/// so.
pub fn how_to_share(feed: &Feed) -> Option<String> {
    let reason = feed.sharing_reason();
    if feed.is_page() {
        return Some(verdict(reason));
    }
    (!reason.is_shared() && !feed.options.private)
        .then(|| t!("sharing-how-to", verdict = verdict(reason), id = feed.id.to_string()))
}

/// Tells a user of the command line what becomes of a feed that is new, or has a new address.
pub fn after_change(feed: &Feed, sidebar_path: &Folder, settings: &Settings) -> Option<String> {
    how_to_share(feed).or_else(|| outlook(feed.sharing_reason(), sidebar_path, settings))
}
