//! Checks the reading of RSS, Atom and JSON Feed.

use super::{assert_in_proportion, assert_one_line, assert_web_without_login, private_address};
use crate::{
    model::{Body, Entry},
    parse::{Fingerprint, html_to_text, parse_feed},
};

pub fn check(bytes: &[u8]) {
    let Ok(feed) = parse_feed(bytes, None, &private_address()) else { return };
    if let Some(title) = &feed.title {
        assert_filled_line(title);
    }
    let addresses = [&feed.site_url, &feed.icon_url, &feed.older, &feed.moved_to];
    addresses.into_iter().flatten().for_each(assert_web_without_login);

    assert!(feed.entries.len() <= bytes.len());
    let text_bytes = feed.entries.iter().map(|entry| entry.title.len() + entry.body.html.len());
    assert_in_proportion(text_bytes.sum(), bytes);
    feed.entries.iter().for_each(check_entry);
}

fn check_entry(entry: &Entry) {
    if let Some(guid) = &entry.guid {
        assert!(!guid.is_empty() && guid.trim() == guid, "{guid:?}");
    }
    assert_one_line(&entry.title);
    let Body { html, base, enclosures, details } = &entry.body;
    for name in entry.author.iter().chain(&details.categories) {
        assert_filled_line(name);
    }
    assert_ne!(details.seconds, Some(0));
    assert!(details.day.is_none() || entry.published.is_some());

    assert!(base.is_some());
    let addresses = [&entry.url, base, &details.video, &details.comments].into_iter().flatten();
    let files = enclosures.iter().map(|file| &file.url).chain(&details.pictures);
    addresses.chain(files).for_each(assert_web_without_login);

    // The details and the fingerprint are stored, and must come back as they were.
    let stored = serde_json::to_string(details).expect("JSON");
    assert_eq!(serde_json::from_str(&stored).ok().as_ref(), Some(details));
    let fingerprint = Fingerprint::of(entry, &html_to_text(html));
    let stored = fingerprint.to_bytes();
    assert_eq!(Fingerprint::from_bytes(&stored).map(Fingerprint::to_bytes), Some(stored));
}

#[track_caller]
fn assert_filled_line(text: &str) {
    assert!(!text.is_empty());
    assert_one_line(text);
}
