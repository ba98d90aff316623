//! Knows the addresses of GitHub's repositories and users.

use url::Url;

use super::{FeedScope, Route, only_feed, parameter, several_feeds};

/// These first segments of a path are GitHub's own pages, and no owner's name.
const OWN_PAGES: &str = "about apps collections enterprise events explore features issues login \
    marketplace notifications pricing pulls readme resources search security settings solutions \
    topics trending";

pub(super) fn routes(url: &Url, path: &[&str]) -> Option<Vec<Route>> {
    let route = match *path {
        [.., last] if matches!(last.rsplit_once('.'), Some((_, "atom"))) => return None,
        [first, ..] if OWN_PAGES.split(' ').any(|page| page == first) => return None,
        [owner] | ["orgs" | "users" | "sponsors", owner, ..] => {
            only_feed(&format!("https://github.com/{owner}.atom"))
        }
        // The front page has no feed, and a file that a repository hands out may be one itself.
        []
        | [_, _, "raw", ..]
        | [_, _, "releases", "download", ..]
        | [_, _, "releases", "latest", "download", ..] => return None,
        [_, _, "blob", ..] if parameter(url, "raw").is_some() => return None,
        [owner, name, ref rest @ ..] => repository(owner, name.trim_end_matches(".git"), rest),
    };
    Some(vec![route?, Route::Page(url.clone())])
}

fn repository(owner: &str, name: &str, rest: &[&str]) -> Option<Route> {
    let feed = |listing: &str| format!("https://github.com/{owner}/{name}/{listing}.atom");
    match *rest {
        [listing @ ("releases" | "tags"), ..] => only_feed(&feed(listing)),
        ["commits", ..] => only_feed(&feed(&rest.join("/"))),
        _ => several_feeds(&[
            (FeedScope::Releases, feed("releases")),
            (FeedScope::Commits, feed("commits")),
            (FeedScope::Tags, feed("tags")),
        ]),
    }
}
