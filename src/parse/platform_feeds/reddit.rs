//! Knows the addresses of Reddit's listings, each of which is a feed with `.rss` at its end.

use url::Url;

use super::{FeedScope, Route, is_feed_file, only_feed, parameter, several_feeds};

const SORTS: [&str; 6] = ["hot", "new", "top", "rising", "controversial", "best"];
const USER_LISTINGS: [&str; 6] =
    ["submitted", "comments", "saved", "upvoted", "downvoted", "hidden"];
/// These parameters change what a listing holds. `feed` and `user` are the key of a personal feed.
const KEPT_PARAMETERS: [&str; 8] =
    ["q", "sort", "t", "restrict_sr", "include_over_18", "limit", "feed", "user"];

pub(super) fn routes(url: &Url, path: &[&str]) -> Option<Vec<Route>> {
    if path.iter().any(|segment| is_feed_file(segment)) {
        return None;
    }
    let segments = path.iter().map(|segment| segment.trim_end_matches(".json"));
    let path: Vec<&str> = segments.filter(|segment| !segment.is_empty()).collect();
    let feed = |listing: &[&str]| feed_of(listing, url);
    let route = match path[..] {
        _ if parameter(url, "feed").is_some() => only_feed(&feed(&path)),
        [] | ["search"] | ["domain" | "comments", _] | ["r", _, "search"] => {
            only_feed(&feed(&path))
        }
        [sort] if SORTS.contains(&sort) => only_feed(&feed(&path)),
        ["r", _, listing] if SORTS.contains(&listing) || listing == "comments" => {
            only_feed(&feed(&path))
        }
        ["r", name, "comments", post, ..] => several_feeds(&[
            (FeedScope::PopularPosts, plain_feed(&["r", name])),
            (FeedScope::CommentsOnPost, plain_feed(&["r", name, "comments", post])),
            (FeedScope::NewPosts, plain_feed(&["r", name, "new"])),
        ]),
        ["r", name, ..] => several_feeds(&[
            (FeedScope::PopularPosts, feed(&["r", name])),
            (FeedScope::NewPosts, feed(&["r", name, "new"])),
        ]),
        ["user" | "u", _, "m", _, ..] => only_feed(&feed(&[&["user"], &path[1..]].concat())),
        ["user" | "u", name, listing] if USER_LISTINGS.contains(&listing) => {
            only_feed(&feed(&["user", name, listing]))
        }
        ["user" | "u", name, ..] => several_feeds(&[
            (FeedScope::PostsAndComments, feed(&["user", name])),
            (FeedScope::PostsOnly, feed(&["user", name, "submitted"])),
        ]),
        _ => None,
    };
    Some(vec![route?])
}

pub(super) fn short_link(path: &[&str]) -> Option<Vec<Route>> {
    let [post] = *path else { return None };
    Some(vec![only_feed(&plain_feed(&["comments", post]))?])
}

fn plain_feed(listing: &[&str]) -> String {
    let path = listing.join("/");
    let end = if matches!(listing, [] | ["search"] | ["r", _, "search"]) { "" } else { "/" };
    format!("https://www.reddit.com/{path}{end}.rss")
}

/// Returns the listing's feed, with those parameters of the pasted address that matter.
fn feed_of(listing: &[&str], pasted: &Url) -> String {
    let mut query = url::form_urlencoded::Serializer::new(String::new());
    query.extend_pairs(pasted.query_pairs().filter(|(name, _)| KEPT_PARAMETERS.contains(&&**name)));
    // A subreddit's search page keeps to that subreddit, but its feed does so only when asked.
    if matches!(listing, ["r", _, "search"]) && parameter(pasted, "restrict_sr").is_none() {
        query.append_pair("restrict_sr", "1");
    }
    let query = query.finish();
    let feed = plain_feed(listing);
    if query.is_empty() { feed } else { format!("{feed}?{query}") }
}

/// Tells whether Reddit has answered with its search for subreddits, as it does for a misspelt one.
pub fn is_missing_subreddit(asked: &Url, reached: &Url) -> bool {
    let is_reddit = reached.host_str().is_some_and(|host| host.ends_with(".reddit.com"));
    is_reddit && asked.path().starts_with("/r/") && reached.path().starts_with("/subreddits/search")
}
