//! A subscription.

use serde::{Deserialize, Serialize};
use url::Url;

use super::{AccountId, FeedId, FeedNames, Folder, Pace, PollState, Remote, Tie};

#[derive(Debug, Clone, PartialEq)]
pub struct Feed {
    pub id: FeedId,
    /// Never holds a user name or password.
    pub url: Url,
    /// The user's title, else the feed's own, else its host name.
    pub title: String,
    pub site_url: Option<Url>,
    pub folder: Folder,
    /// XSAF's `SITE_TYPE`, as imported.
    pub site_type: Option<String>,
    /// The user name, for a feed behind a login.
    pub login: Option<String>,
    /// The remote list that named this feed, which limits the addresses it may reach.
    pub listed_by: Option<Url>,
    /// The icon that the feed or its page declares.
    pub icon_url: Option<Url>,
    /// The code of the trouble that the user has been told of.
    pub noticed: Option<String>,
    pub options: FeedOptions,
    pub polling: PollState,
    pub remote: Option<Remote>,
}

impl Feed {
    /// Whether it may appear in an XSAF list or the digest.
    pub fn is_shareable(&self) -> bool {
        !self.options.private && self.login.is_none()
    }

    /// The account that its articles come from. Such a feed is never polled.
    pub fn keeper(&self) -> Option<AccountId> {
        self.remote.as_ref().filter(|remote| remote.serves()).map(|remote| remote.account)
    }

    /// The account that it belongs to, and that gets its marks, title and folder.
    pub fn account(&self) -> Option<AccountId> {
        self.remote.as_ref().filter(|remote| remote.tie == Tie::Joined).map(|remote| remote.account)
    }

    pub fn names(&self) -> FeedNames {
        FeedNames { title: self.title.clone(), folder: self.folder.clone() }
    }

    pub fn listed(&self) -> ListedFeed {
        ListedFeed {
            url: self.url.clone(),
            title: Some(self.title.clone()),
            site_url: self.site_url.clone(),
            folder: self.folder.clone(),
            site_type: self.site_type.clone(),
            key: None,
            private: !self.is_shareable(),
        }
    }
}

/// What the user can choose for one feed.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "independent switches")]
pub struct FeedOptions {
    /// `None` follows the global setting.
    pub pace: Option<Pace>,
    pub paused: bool,
    pub ignore_hints: bool,
    pub private: bool,
    pub full_text: bool,
    pub notify: bool,
    /// Kept out of Unread and Today.
    pub muted: bool,
    /// How many days after its arrival an unread article turns read; 0 is never.
    pub expire_days: u32,
}

/// `ETag` and `Last-Modified`, byte for byte.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Validators {
    pub etag: Option<Vec<u8>>,
    pub last_modified: Option<Vec<u8>>,
}

impl Validators {
    /// With what a 304 repeats or replaces.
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
    /// To be kept out of shared lists.
    #[serde(default)]
    pub private: bool,
}

impl ListedFeed {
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
        }
    }
}

/// Whether the query has a parameter that is named like a secret, as members' feeds do.
pub fn holds_secret(url: &Url) -> bool {
    /// Anywhere in a name.
    const PARTS: [&str; 9] = [
        "token",
        "secret",
        "passw",
        "passphrase",
        "passcode",
        "credential",
        "signature",
        "session",
        "authoriz",
    ];
    /// As a whole word of a name, or at its end: `auth` is a secret, and `author` is not.
    const ENDINGS: [&str; 5] = ["auth", "key", "pwd", "jwt", "hmac"];
    const WORDS: [&str; 11] = [
        "pass",
        "pw",
        "sig",
        "sid",
        "hash",
        "bearer",
        "private",
        "authcode",
        "authentication",
        "otp",
        "tok",
    ];
    url.query_pairs().filter(|(_, value)| !value.is_empty()).any(|(name, _)| {
        let name = name.to_lowercase();
        let is_secret =
            |word: &str| WORDS.contains(&word) || ENDINGS.iter().any(|end| word.ends_with(end));
        PARTS.iter().any(|part| name.contains(part))
            || name.replace(['_', '-'], "") == "accesscode"
            || name.split(|letter: char| !letter.is_alphabetic()).any(is_secret)
    })
}

/// The address as it may be written for others to read.
pub fn without_login(url: &Url) -> Url {
    let mut url = url.clone();
    // Only an address that can hold no login refuses these.
    let _ = (url.set_password(None), url.set_username(""));
    url
}

/// Equal for two spellings of one address: scheme, host case and a trailing slash do not count.
pub fn address_key(url: &Url) -> String {
    let place = &url[url::Position::BeforeHost..url::Position::AfterPath];
    let query = &url[url::Position::AfterPath..url::Position::AfterQuery];
    format!("{}{query}", place.trim_end_matches('/'))
}

/// Whether Betimes can request it: `http` or `https`.
pub fn is_web(url: &Url) -> bool {
    matches!(url.scheme(), "http" | "https")
}

/// Whether it may be handed to the system to open.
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
    fn a_parameter_named_like_a_secret_is_one() {
        let holds = |query| holds_secret(&url(&format!("https://a.example/feed?{query}")));
        let secrets = "token=1 AUTH=1 a=1&api_key=1 apiKey=1 access-token=1 client_secret=1 password=1 \
            passwd=1 auth_code=1 accessCode=1 X-Amz-Signature=1 sig=1 user[key]=1 %74oken=1 private_hash=1";
        for query in secrets.split(' ') {
            assert!(holds(query), "{query}");
        }
        for query in "channel_id=1 author=1 keyword=1 keywords=1 feed=token design=1 key= compass=1"
            .split(' ')
        {
            assert!(!holds(query), "{query}");
        }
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
