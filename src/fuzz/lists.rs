//! Checks the reading of subscription lists, and that what we write of them reads back the same.

use std::{convert::Infallible, fmt::Debug};

use url::Url;

use super::{assert_one_line, assert_web_without_login};
use crate::{
    exchange::{
        ArticleFile, FeedList, ListFault, ListFormat, read_list, read_newsboat_urls, write_opml,
        write_xsaf,
    },
    model::{ListedFeed, is_web, without_login},
};

pub fn check(bytes: &[u8]) {
    match read_list(bytes, None) {
        Ok(list) => check_list(&list, bytes),
        // OPML is repaired before the XML parser sees it.
        Err(fault) => assert_ne!(fault, ListFault::BadXml),
    }
    if let Ok(list) = FeedList::of(ListFormat::Opml, read_newsboat_urls(bytes)) {
        list.feeds.iter().for_each(check_feed);
    }
    if let Some(file) = ArticleFile::open(bytes) {
        let Ok(()) = file.each(|item| {
            assert_one_line(&item.entry.title);
            item.entry.url.iter().for_each(assert_web_without_login);
            item.source.iter().for_each(check_feed);
            Ok::<_, Infallible>(())
        });
    }
}

fn check_list(list: &FeedList, bytes: &[u8]) {
    assert!(list.feeds.len() + list.rejected.len() <= bytes.len());
    list.feeds.iter().for_each(check_feed);
    for rejected in &list.rejected {
        assert!(!rejected.label.is_empty() && !rejected.label.contains(char::is_control));
    }
    let feeds = &list.feeds;
    // XML cannot hold the first two characters, and in XSAF the third is an escape.
    let mut names = feeds.iter().flat_map(|feed| feed.title.iter().chain(feed.folder.names()));
    if names.any(|name| name.contains(['\u{fffe}', '\u{ffff}', '\u{2060}'])) {
        return;
    }

    let opml = read_back(&write_opml(feeds));
    assert_carried(feeds, &opml, |feed| {
        let site = feed.site_url.as_ref().map(without_login);
        (without_login(&feed.url), site, feed.folder.clone(), feed.is_marked_private())
    });
    let xsaf = read_back(&write_xsaf(feeds));
    // A farm cannot keep a backslash or `${` in an address, so those are written escaped.
    let address =
        |url: &Url| without_login(url).as_str().replace("${", "$%7B").replace('\\', "%5C");
    assert_carried(feeds, &xsaf, |feed| address(&feed.url));

    // A feed with no title is given its host's name, and a farm would skip the title "0".
    let titles = feeds.iter().filter_map(|feed| feed.title.as_ref()).filter(|title| *title != "0");
    for title in titles {
        for copy in [&opml, &xsaf] {
            assert!(copy.iter().any(|feed| feed.title.as_ref() == Some(title)), "{title:?}");
        }
    }
}

fn check_feed(feed: &ListedFeed) {
    assert!(is_web(&feed.url) && feed.site_url.as_ref().is_none_or(is_web), "{feed:?}");
    for text in feed.title.iter().chain(&feed.site_type) {
        assert!(!text.is_empty());
        assert_one_line(text);
    }
    assert!(feed.folder.names().iter().all(|name| !name.is_empty() && name.trim() == name));
}

/// Reads a list that we wrote, which must be taken whole and hold no password.
fn read_back(written: &str) -> Vec<ListedFeed> {
    let list = read_list(written.as_bytes(), None).expect("our own list to be read");
    assert_eq!(list.rejected, []);
    for feed in &list.feeds {
        feed.site_url.iter().chain([&feed.url]).for_each(assert_web_without_login);
    }
    list.feeds
}

/// Asserts that both lists have the same values, in any order.
#[track_caller]
fn assert_carried<T: Ord + Debug>(
    original: &[ListedFeed],
    copy: &[ListedFeed],
    value: impl Fn(&ListedFeed) -> T,
) {
    let sorted_values = |feeds: &[ListedFeed]| {
        let mut values: Vec<T> = feeds.iter().map(&value).collect();
        values.sort();
        values
    };
    assert_eq!(sorted_values(original), sorted_values(copy));
}
