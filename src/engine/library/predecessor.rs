//! Finds the broken subscription that a new feed could replace.

use url::Url;

use super::FeedPreview;
use crate::{
    engine::error::Result,
    model::{Feed, address_key},
    schedule,
    store::Db,
};

/// Returns the one broken subscription to the new feed's site, if there is exactly one.
///
/// A host is not a site, since one host can have thousands of channels. So a shared host counts
/// only for a feed that has never said where its site is, and that is alone on that host.
pub fn broken_feed_of_site(db: Db<'_>, new: &FeedPreview) -> Result<Option<Feed>> {
    let sites: Vec<String> = new.site().into_iter().chain(&new.named_by).map(site_key).collect();
    let mut of_site = Vec::new();
    let mut on_host = Vec::new();
    db.each_feed(|feed| {
        if feed.site_url.as_ref().is_some_and(|site| sites.contains(&site_key(site))) {
            of_site.push(feed);
        } else if feed.url.authority() == new.url.authority() && on_host.len() < 2 {
            on_host.push(feed);
        }
    })?;
    if of_site.is_empty() && on_host.len() == 1 {
        of_site.extend(on_host.into_iter().filter(|feed| feed.site_url.is_none()));
    }
    of_site.retain(|feed| schedule::is_broken(&feed.polling));
    Ok(if of_site.len() == 1 { of_site.pop() } else { None })
}

fn site_key(site: &Url) -> String {
    address_key(site).trim_start_matches("www.").to_owned()
}
