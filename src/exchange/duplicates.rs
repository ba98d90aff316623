//! Finds which entries of a list the user already has.

use std::collections::{HashMap, HashSet};

use super::FeedList;
use crate::model::{Feed, address_key};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum DuplicateVerdict {
    New,
    Subscribed,
    /// An earlier entry of the same list has this feed.
    Repeated,
    /// The user subscribes to another feed of the same site, whose title is `of`.
    ProbablyDuplicate {
        of: String,
    },
}

/// Gives a repeated feed's folder, and any private mark, to its first entry, which is the one that
/// is imported. Some programs list each feed at the top and again in its folder.
pub fn merge_repeats(list: &mut FeedList) {
    let mut firsts = HashMap::new();
    for index in 0..list.feeds.len() {
        let first = *firsts.entry(address_key(&list.feeds[index].url)).or_insert(index);
        list.feeds[first].private |= list.feeds[index].private;
        if list.feeds[first].folder.is_top() {
            list.feeds[first].folder = list.feeds[index].folder.clone();
        }
    }
}

/// Returns one verdict for each of `list.feeds`, in order.
pub fn judge(list: &FeedList, subscribed: &[Feed]) -> Vec<DuplicateVerdict> {
    let addresses: HashSet<_> = subscribed.iter().map(|feed| address_key(&feed.url)).collect();
    let sites: HashMap<_, _> = subscribed
        .iter()
        .rev()
        .filter_map(|feed| Some((address_key(feed.site_url.as_ref()?), &feed.title)))
        .collect();
    let mut earlier = HashSet::new();
    let verdicts = list.feeds.iter().map(|feed| {
        let address = address_key(&feed.url);
        let same_site = feed.site_url.as_ref().and_then(|site| sites.get(&address_key(site)));
        if addresses.contains(&address) {
            DuplicateVerdict::Subscribed
        } else if !earlier.insert(address) {
            DuplicateVerdict::Repeated
        } else {
            same_site.map_or(DuplicateVerdict::New, |of| DuplicateVerdict::ProbablyDuplicate {
                of: (*of).clone(),
            })
        }
    });
    verdicts.collect()
}
