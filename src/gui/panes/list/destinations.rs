//! This module finds where link posts lead. A link post is an article whose link leaves the site of
//! its feed.

use url::Url;

use crate::{
    engine::{ArticlePage, Overview},
    model::{ArticleId, Feed},
};

/// Returns each link post of the page, with the host that it leads to.
pub fn of_page(page: &ArticlePage, overview: &Overview) -> Vec<(ArticleId, String)> {
    let posts = page.headlines.iter().filter_map(|headline| {
        let feed = &overview.feed(headline.feed_id)?.feed;
        Some((headline.id, destination(page.links.get(&headline.id)?, feed)?))
    });
    posts.collect()
}

/// Returns the host that `link` leads to, unless that belongs to the feed's own site.
pub fn destination(link: &Url, feed: &Feed) -> Option<String> {
    let own_addresses = [&feed.url].into_iter().chain(&feed.site_url);
    let host = host_of(link)?;
    let is_own = own_addresses.filter_map(host_of).any(|own| is_same_site(host, own));
    (!is_own).then(|| shortened(host))
}

/// Keeps the end of a long host, because that says whose site it is. A host is always ASCII.
fn shortened(host: &str) -> String {
    const LONGEST: usize = 24;
    if host.len() <= LONGEST {
        host.to_owned()
    } else {
        format!("…{}", &host[host.len() - LONGEST..])
    }
}

fn host_of(url: &Url) -> Option<&str> {
    Some(url.host_str()?.trim_start_matches("www."))
}

fn is_same_site(one: &str, other: &str) -> bool {
    one.rsplit('.').zip(other.rsplit('.')).all(|(label, other_label)| label == other_label)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_host_keeps_its_end() {
        assert_eq!(shortened("bank.example.a.long.name.evil.example"), "…a.long.name.evil.example");
    }

    #[test]
    fn a_site_includes_its_subdomains_and_no_name_that_only_ends_alike() {
        assert!(is_same_site("harbour.example", "feeds.harbour.example"));
        assert!(!is_same_site("harbour.example", "oldharbour.example"));
        assert!(!is_same_site("ann.blogs.example", "bob.blogs.example"));
    }
}
