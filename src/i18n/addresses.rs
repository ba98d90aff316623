//! Names the feeds of platforms, and words why a platform's address leads to none.

use super::{Describe, t};
use crate::parse::platform_feeds::{FeedScope, Unanswered};

impl Describe for FeedScope {
    fn describe(&self) -> String {
        match self {
            Self::AllVideos => t!("scope-all-videos"),
            Self::VideosWithoutShorts => t!("scope-without-shorts"),
            Self::Playlist => t!("scope-playlist"),
            Self::ChannelOfVideo => t!("scope-channel-of-video"),
            Self::Releases => t!("scope-releases"),
            Self::Commits => t!("scope-commits"),
            Self::Tags => t!("scope-tags"),
            Self::PopularPosts => t!("scope-popular-posts"),
            Self::NewPosts => t!("scope-new-posts"),
            Self::CommentsOnPost => t!("scope-comments-on-post"),
            Self::PostsAndComments => t!("scope-posts-and-comments"),
            Self::PostsOnly => t!("scope-posts-only"),
        }
    }
}

impl Describe for Unanswered {
    fn describe(&self) -> String {
        match self {
            Self::ConsentForm => t!("error-consent-form"),
            Self::ShowWithoutFeed => t!("error-show-without-feed"),
            Self::NothingNamed => t!("error-platform-names-nothing"),
        }
    }
}
