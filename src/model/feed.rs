//! Describes a subscription, its options and its entry in a list of feeds.

use serde::{Deserialize, Serialize};
use url::Url;

use super::{
    Account, AccountId, AccountLink, FeedId, FeedNames, Folder, FollowedPage, LinkState, Pace,
    PollState, SharingFacts, SharingReason,
};

#[derive(Debug, Clone, PartialEq)]
pub struct Feed {
    pub id: FeedId,
    /// The feed's address, which never holds a user name or password.
    pub url: Url,
    /// The user's title if there is one, or else the feed's own, or else its host name.
    pub title: String,
    pub site_url: Option<Url>,
    pub folder: Folder,
    /// The value of XSAF's `SITE_TYPE`, as it was imported.
    pub site_type: Option<String>,
    /// The user name, for a feed behind a login.
    pub login: Option<String>,
    /// The remote list that named this feed, which limits the addresses it may reach.
    pub listed_by: Option<Url>,
    /// The icon that the feed or its page declares.
    pub icon_url: Option<Url>,
    /// The code of the warning that the user has been told of, or its `FeedWarning::dismissal`.
    pub acknowledged_warning: Option<String>,
    pub options: FeedOptions,
    pub polling: PollState,
    pub account_link: Option<AccountLink>,
    pub sharing: SharingFacts,
}

impl Feed {
    /// Returns the account that the feed's articles come from. Such a feed is never polled.
    pub fn sync_account(&self) -> Option<AccountId> {
        self.account_link.as_ref().filter(|link| link.supplies_articles()).map(|link| link.account)
    }

    /// Returns the account that the feed belongs to, and that is sent its marks, title and folder.
    pub fn account(&self) -> Option<AccountId> {
        self.account_link
            .as_ref()
            .filter(|link| link.state == LinkState::Synced)
            .map(|link| link.account)
    }

    /// Returns where the sidebar shows the feed: in its folder, inside its account's section if it
    /// has one.
    pub fn sidebar_path(&self, accounts: &[Account]) -> Folder {
        let account = accounts.iter().find(|account| Some(account.id) == self.account());
        account.map_or_else(|| self.folder.clone(), |account| account.sidebar_path_of(&self.folder))
    }

    /// Says whether the subscription is to a page that has no feed.
    pub fn is_page(&self) -> bool {
        self.options.page.is_some()
    }

    /// Says whether the feed was polled from here before it joined its account.
    pub fn was_local(&self) -> bool {
        self.account_link.as_ref().is_some_and(|link| link.was_local)
    }

    pub fn names(&self) -> FeedNames {
        FeedNames { title: self.title.clone(), folder: self.folder.clone() }
    }

    /// Returns the feed's entry in the user's own list. The entry is marked private if another
    /// profile could not tell that from the address.
    pub fn listed(&self) -> ListedFeed {
        let private = match self.privacy_reason() {
            SharingReason::PersonalKey => self.sharing.came_from_key,
            SharingReason::InsideNetwork | SharingReason::AccountDoesNotTell => false,
            reason => !reason.is_shared(),
        };
        ListedFeed {
            url: self.url.clone(),
            title: Some(self.title.clone()),
            site_url: self.site_url.clone(),
            folder: self.folder.clone(),
            site_type: self.site_type.clone(),
            key: None,
            private,
            public: self.options.is_marked_private() == Some(false),
            selector: self.options.page.as_ref().map(|page| page.selector.clone()),
        }
    }
}

/// What the user can choose for one feed.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "independent switches")]
pub struct FeedOptions {
    /// With `None`, the feed follows the global pace.
    pub pace: Option<Pace>,
    pub paused: bool,
    pub ignore_hints: bool,
    /// The user has said that the feed is private. What Betimes infers is in `SharingFacts`.
    pub private: bool,
    /// The user has said that the feed is public. This needs its own field, because earlier
    /// releases stored `private: false` for every feed.
    pub public: bool,
    pub full_text: bool,
    pub notify: bool,
    /// The feed's articles are kept out of Unread and Today.
    pub muted: bool,
    /// An unread article turns read this many days after its arrival. With 0 it never does.
    pub expire_days: u32,
    /// How the address is read, if it is a page that has no feed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub page: Option<FollowedPage>,
}

impl FeedOptions {
    /// Returns whether the user has called the feed private or public, or `None` if they have said
    /// neither.
    pub fn is_marked_private(&self) -> Option<bool> {
        (self.private || self.public).then_some(self.private)
    }

    /// Sets what the user says about the feed's privacy, and returns what they had said before.
    pub fn set_privacy(&mut self, private: Option<bool>) -> Option<bool> {
        let before = self.is_marked_private();
        self.private = private == Some(true);
        self.public = private == Some(false);
        before
    }
}

/// The values of a response's `ETag` and `Last-Modified`, byte for byte.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Validators {
    pub etag: Option<Vec<u8>>,
    pub last_modified: Option<Vec<u8>>,
}

impl Validators {
    /// Returns these validators, with each one replaced that a 304 has sent anew.
    #[must_use]
    pub fn renewed_by(self, new: Self) -> Self {
        Self {
            etag: new.etag.or(self.etag),
            last_modified: new.last_modified.or(self.last_modified),
        }
    }
}

/// One feed of an XSAF or OPML list.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListedFeed {
    pub url: Url,
    pub title: Option<String>,
    pub site_url: Option<Url>,
    pub folder: Folder,
    pub site_type: Option<String>,
    /// The XSAF key as a farm sent it, which locates the feed's archive.
    pub key: Option<String>,
    /// The feed is to be kept out of shared lists.
    #[serde(default)]
    pub private: bool,
    /// The user has said that the feed may be shared.
    #[serde(default)]
    pub public: bool,
    /// The CSS selector of the articles, if the address is a page that has no feed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub selector: Option<String>,
}

impl ListedFeed {
    /// Returns whether the list calls the feed private, if it says either.
    pub fn is_marked_private(&self) -> Option<bool> {
        (self.private || self.public).then_some(self.private)
    }

    pub fn at(url: Url) -> Self {
        let folder = Folder::default();
        Self {
            url,
            title: None,
            site_url: None,
            folder,
            site_type: None,
            key: None,
            private: false,
            public: false,
            selector: None,
        }
    }
}

/// Returns the address without its user name and password, so that others may read it.
pub fn without_login(url: &Url) -> Url {
    let mut url = url.clone();
    // These calls fail only for an address that cannot hold a login anyway.
    url.set_password(None).ok();
    url.set_username("").ok();
    url
}

/// Returns a key that is equal for two spellings of one address. The scheme, the host's case and a
/// trailing slash do not count.
pub fn address_key(url: &Url) -> String {
    let host_and_path = &url[url::Position::BeforeHost..url::Position::AfterPath];
    let query = &url[url::Position::AfterPath..url::Position::AfterQuery];
    format!("{}{query}", host_and_path.trim_end_matches('/'))
}

/// Says whether Betimes can request the address, which needs `http` or `https`.
pub fn is_web(url: &Url) -> bool {
    matches!(url.scheme(), "http" | "https")
}

/// Says whether the address may be handed to the system to open.
pub fn is_openable(url: &Url) -> bool {
    is_web(url) || url.scheme() == "mailto"
}

#[cfg(test)]
mod tests {
    use super::*;

    fn url(text: &str) -> Url {
        Url::parse(text).expect("a URL")
    }

    #[test]
    fn spellings_of_one_address_share_a_key() {
        let key = |text| address_key(&url(text));
        assert_eq!(key("https://A.example/feed/"), key("http://ann:pw@a.example/feed#top"));
        assert_ne!(key("http://a.example/feed"), key("http://a.example/Feed"));
        assert_ne!(key("http://a.example/?a=1"), key("http://a.example/?a=2"));
        assert_ne!(key("http://a.example:81/"), key("http://a.example/"));
    }

    #[test]
    fn only_web_and_mail_links_open() {
        for link in ["http://a.example", "HTTPS://a.example", "mailto:a@a.example"] {
            assert!(is_openable(&url(link)), "{link}");
        }
        for link in ["file:///tmp/a", "javascript:a()", "data:text/html,a", "smb://a/b"] {
            assert!(!is_openable(&url(link)), "{link}");
        }
    }
}
