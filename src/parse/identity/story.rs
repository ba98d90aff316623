//! Computes the key that one article has in every feed that carries it, from its link and title.

use url::Url;

use super::fingerprint::hash;
use crate::model::words_of;

const TRACKING_PREFIXES: [&str; 7] = ["utm_", "mc_", "mtm_", "pk_", "at_", "ns_", "_hs"];
const TRACKING_NAMES: [&str; 24] = [
    "cmp", "cmpid", "dclid", "emc", "fbclid", "feature", "from", "gclid", "igshid", "ito",
    "mkt_tok", "msclkid", "ncid", "ocid", "partner", "ref", "ref_src", "referrer", "rss", "smid",
    "source", "src", "xtor", "yclid",
];

pub fn is_tracking(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    TRACKING_NAMES.contains(&name.as_str())
        || TRACKING_PREFIXES.iter().any(|start| name.starts_with(start))
}

/// Returns a key that is equal for the copies of an article in different feeds. An article with no
/// title goes by its excerpt. The key is stored for good, so its recipe must not change.
pub fn story_key(link: &Url, title: &str, excerpt: &str) -> i64 {
    let host = link.host_str().unwrap_or_default().trim_start_matches("www.");
    let mut parameters: Vec<_> =
        link.query_pairs().filter(|(name, _)| !is_tracking(name)).collect();
    parameters.sort();
    let is_place =
        |fragment: &&str| !fragment.split_once('=').is_some_and(|(name, _)| is_tracking(name));
    let port = link.port().unwrap_or(0).to_string();
    let words = words_of(if title.is_empty() { excerpt } else { title });
    let mut parts = vec![host, &port, link.path().trim_end_matches('/')];
    parts.extend(parameters.iter().flat_map(|(name, value)| [&**name, &**value]));
    parts.extend([
        link.fragment().filter(is_place).unwrap_or(""),
        if words.is_empty() { title } else { &words },
    ]);
    // The host fills the high bits, so that a feed's articles touch few pages of the key's index.
    (hash(host) << 48 | hash(&parts.join("\n")) >> 16).cast_signed()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tracking_and_typography_do_not_count_but_another_title_or_page_does() {
        let key = |link: &str, title| story_key(&link.parse().unwrap(), title, "");
        let story = key("https://a.example/post?id=7&p=2", "It's up");
        for link in [
            "http://www.a.example/post/?p=2&id=7",
            "https://a.example/post?utm_source=x&id=7&fbclid=y&p=2#xtor=RSS-1",
        ] {
            assert_eq!(key(link, "It’s Up"), story, "{link}");
        }
        assert_ne!(key("https://a.example/post?id=7&p=2", "Worth a look"), story);
        assert_ne!(key("https://a.example/post?id=8&p=2", "It's up"), story);
        assert_ne!(key("https://a.example/post?id=7&p=2#v2", "It's up"), story);
    }
}
