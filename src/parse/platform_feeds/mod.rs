//! Maps the addresses of large platforms to their feeds, which their pages often do not declare.

mod answers;
mod github;
mod reddit;
#[cfg(test)]
mod tests;
mod youtube;

use percent_encoding::percent_decode_str;
use url::{Position, Url};

pub use answers::{Question, Unanswered};
pub use reddit::is_missing_subreddit;
pub use youtube::is_channel_id;

use super::page::FeedLink;

/// One way from a platform's address to its feeds.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Route {
    /// The address itself tells the feeds. The likeliest comes first.
    Feeds(Vec<FeedLink>),
    /// The answer from this address tells the way on.
    Ask(Question, Url),
    /// This page declares the feeds, as any page may.
    Page(Url),
}

/// What tells one of a platform's feeds from the others that the same address leads to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FeedScope {
    AllVideos,
    VideosWithoutShorts,
    Playlist,
    /// The link is a video's page, which is asked for its channel only if this feed is chosen.
    ChannelOfVideo,
    Releases,
    Commits,
    Tags,
    PopularPosts,
    NewPosts,
    CommentsOnPost,
    PostsAndComments,
    PostsOnly,
}

/// Returns the ways to the address's feeds, in the order in which to try them. There are none for
/// an address of no known platform, or for one that is a feed's already.
pub fn routes(url: &Url) -> Vec<Route> {
    let path: Vec<&str> = url.path().split('/').filter(|segment| !segment.is_empty()).collect();
    let host = url.host_str().unwrap_or_default().trim_end_matches('.');
    let routes = match (psl::domain_str(host).unwrap_or(host), url.port()) {
        ("youtube.com" | "youtube-nocookie.com", None) => youtube::routes(url, &path),
        ("youtu.be", None) => path.first().and_then(|video| youtube::video(url, video)),
        ("reddit.com", None) => reddit::routes(url, &path),
        ("redd.it", None) if host == "redd.it" => reddit::short_link(&path),
        ("github.com", None) if matches!(host, "github.com" | "www.github.com") => {
            github::routes(url, &path)
        }
        ("bsky.app", None) => match path[..] {
            ["profile", name] | ["profile", name, "post", _] => bluesky(name),
            _ => None,
        },
        ("bsky.social", None) if path.is_empty() && host != "bsky.social" => bluesky(host),
        ("apple.com", None) => apple_podcast(url, &path),
        _ => fediverse(url, &path),
    };
    routes.unwrap_or_default()
}

/// Returns the likeliest feed of a platform's address, if it can be told with no request.
pub fn feed_without_request(url: &Url) -> Option<Url> {
    routes(url).into_iter().find_map(|route| match route {
        Route::Feeds(feeds) => feeds.into_iter().next().map(|link| link.url),
        Route::Ask(..) | Route::Page(_) => None,
    })
}

/// Returns the address, without a scheme, that a handle or another platform's short form stands
/// for.
pub fn expand_handle(text: &str) -> Option<String> {
    if let Some(repository) = text.strip_prefix("git@github.com:") {
        return Some(format!("github.com/{repository}"));
    }
    if let Some(("r" | "u", _)) = text.trim_start_matches('/').split_once('/') {
        return Some(format!("www.reddit.com/{}", text.trim_start_matches('/')));
    }
    if let Some((user, host)) = fediverse_handle(text) {
        return Some(format!("{host}/@{user}@{host}"));
    }
    let name = text.strip_prefix('@').filter(|name| is_name(name) && name.contains('.'))?;
    Some(format!("bsky.app/profile/{name}"))
}

fn bluesky(name: &str) -> Option<Vec<Route>> {
    let profile = format!("https://bsky.app/profile/{}", name.trim_start_matches('@'));
    Some(vec![only_feed(&format!("{profile}/rss"))?, Route::Page(profile.parse().ok()?)])
}

fn apple_podcast(url: &Url, path: &[&str]) -> Option<Vec<Route>> {
    let id = path.last()?.trim_start_matches("id");
    if !path.contains(&"podcast") || !is_number(id) {
        return None;
    }
    let mut lookup: Url = format!("https://itunes.apple.com/lookup?id={id}").parse().ok()?;
    // The look-up searches one country's store, and some shows are not in the default one.
    if let Some(country) = path.first().filter(|country| country.len() == 2) {
        lookup.query_pairs_mut().append_pair("country", country);
    }
    Some(vec![Route::Ask(Question::ApplePodcast, lookup), Route::Page(url.clone())])
}

/// Knows the paths of Mastodon and its kin, which run on any host.
fn fediverse(url: &Url, path: &[&str]) -> Option<Vec<Route>> {
    /// A post's id has at least this many digits, which tells it from a year or a page's number.
    const POST_ID_DIGITS: usize = 15;
    let is_post = |id: &str| is_number(id) && id.len() >= POST_ID_DIGITS;
    let profile = match *path {
        [profile] => profile,
        [profile, post] if is_post(post) => profile,
        _ => return None,
    };
    if !profile.starts_with('@') || is_feed_file(profile) {
        return None;
    }
    let handle = percent_decode_str(profile).decode_utf8_lossy();
    let Some((user, host)) = fediverse_handle(&handle) else {
        let profile = url.join(&format!("/{profile}")).ok()?;
        return (path.len() == 2).then(|| vec![Route::Page(profile), Route::Page(url.clone())]);
    };
    let mut server: Url = format!("https://{host}").parse().ok()?;
    if server.authority() == &url[Position::BeforeHost..Position::AfterPort] {
        server = url.clone();
    }
    let mut finger = server.join("/.well-known/webfinger").ok()?;
    finger.query_pairs_mut().append_pair("resource", &format!("acct:{user}@{host}"));
    let usual_page = server.join(&format!("/@{user}")).ok()?;
    Some(vec![Route::Ask(Question::WebFinger, finger), Route::Page(usual_page)])
}

/// Splits `@user@host` into the user and the host, which may have a port.
fn fediverse_handle(text: &str) -> Option<(&str, &str)> {
    let (user, host) = text.strip_prefix('@')?.split_once('@')?;
    let name = host.split_once(':').filter(|(_, port)| is_number(port)).map(|(name, _)| name);
    (is_name(user) && is_name(name.unwrap_or(host))).then_some((user, host))
}

fn only_feed(address: &str) -> Option<Route> {
    Some(Route::Feeds(vec![FeedLink::at(address.parse().ok()?)]))
}

fn several_feeds(feeds: &[(FeedScope, String)]) -> Option<Route> {
    let link = |(scope, address): &(FeedScope, String)| {
        Some(FeedLink { scope: Some(*scope), ..FeedLink::at(address.parse().ok()?) })
    };
    feeds.iter().map(link).collect::<Option<_>>().map(Route::Feeds)
}

fn parameter(url: &Url, wanted: &str) -> Option<String> {
    url.query_pairs().find(|(name, _)| name == wanted).map(|(_, value)| value.into_owned())
}

fn is_feed_file(segment: &str) -> bool {
    matches!(segment.rsplit_once('.'), Some((_, "rss" | "atom" | "xml")))
}

fn is_name(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || "_-.".contains(c))
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
