//! Describes a subscription to a page that has no feed, and what can go wrong with reading one.

use serde::{Deserialize, Serialize};
use url::Url;

use super::Time;

/// How a followed page is read.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct FollowedPage {
    /// The CSS selector of the page's articles.
    pub selector: String,
    /// The feeds that the page declared when the user chose the page, which are not offered again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub declined_feeds: Vec<Url>,
}

/// Why a page gave no articles.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PageFault {
    /// Nothing on the page looks like a list of articles.
    NoList,
    /// The selector finds no articles, or only a menu.
    NoMatch,
    BadSelector,
    /// The page is an empty shell that scripts would fill.
    NeedsScripts,
    /// The address gives a feed, and no page.
    IsFeed,
    /// The site's `robots.txt` forbids the request.
    Disallowed,
    /// The server fails to give its `robots.txt`, which by RFC 9309 forbids every request.
    RobotsUnavailable,
}

impl PageFault {
    /// Says whether the page was received, so that another choice of its list may help.
    pub fn is_about_content(self) -> bool {
        !matches!(self, Self::Disallowed | Self::RobotsUnavailable)
    }
}

/// What is remembered of one site's `robots.txt`.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct RobotsFile {
    /// The last text received and its time. The text is empty for a site that has no such file.
    pub copy: Option<(String, Time)>,
    /// The time at which the server last failed to give the file, since that copy.
    pub failed_at: Option<Time>,
}
