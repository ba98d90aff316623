//! Holds what the tests of the exchange formats share.

use url::Url;

use super::*;
use crate::model::{Feed, FeedId, FeedOptions, Folder, PollState};

mod farms;
mod reading;
mod writing;

fn url(text: &str) -> Url {
    Url::parse(text).expect("a URL")
}

fn listed(title: &str, site: &str, feed: &str) -> ListedFeed {
    ListedFeed {
        url: url(feed),
        title: Some(title.to_owned()).filter(|title| !title.is_empty()),
        site_url: Url::parse(site).ok(),
        folder: Folder::default(),
        site_type: None,
        key: None,
        private: false,
        public: false,
        selector: None,
    }
}

fn read(text: &str) -> FeedList {
    read_list(text.as_bytes(), None).unwrap_or_else(|fault| panic!("{fault:?} for {text}"))
}

#[test]
fn entries_are_judged_by_feed_address_and_then_by_site() {
    let subscribed = Feed {
        account_link: None,
        sharing: crate::model::SharingFacts::default(),
        id: FeedId(1),
        url: url("https://a.example/feed/"),
        title: "Tides".to_owned(),
        site_url: Some(url("https://a.example/")),
        folder: Folder::default(),
        site_type: None,
        login: None,
        listed_by: None,
        icon_url: None,
        acknowledged_warning: None,
        options: FeedOptions::default(),
        polling: PollState::default(),
    };
    let list = read(
        "A,http://x.example,http://A.example/feed
         B,http://a.example,http://a.example/comments
         C,http://b.example,http://b.example/1
         D,http://b.example,http://b.example/2
         E,http://b.example,https://b.example/2/",
    );
    let probably = DuplicateVerdict::ProbablyDuplicate { of: "Tides".to_owned() };
    let expected = [
        DuplicateVerdict::Subscribed,
        probably,
        DuplicateVerdict::New,
        DuplicateVerdict::New,
        DuplicateVerdict::Repeated,
    ];
    assert_eq!(judge(&list, &[subscribed]), expected);
}
