//! Knows the addresses of YouTube's channels, videos and playlists.

use url::Url;

use super::{FeedScope, Question, Route, is_feed_file, only_feed, parameter, several_feeds};

const SITE: &str = "https://www.youtube.com";
const FEEDS: &str = "https://www.youtube.com/feeds/videos.xml";
const CHANNEL_ID_BYTES: usize = 24;
/// Playlists whose ids start like this have no feed: they are mixes, or belong to one viewer.
const PERSONAL_PLAYLISTS: [&str; 6] = ["RD", "WL", "LL", "LM", "TL", "UL"];
/// A path of one segment is a channel's old short name, unless it is one of these.
const OWN_PAGES: [&str; 9] =
    ["about", "account", "feed", "gaming", "playlist", "premium", "results", "shorts", "watch"];

pub fn is_channel_id(text: &str) -> bool {
    text.len() == CHANNEL_ID_BYTES && text.starts_with("UC") && is_id(text)
}

fn is_id(text: &str) -> bool {
    !text.is_empty() && text.chars().all(is_id_letter)
}

pub(super) fn is_id_letter(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || "_-".contains(letter)
}

pub(super) fn is_consent_form(url: &Url) -> bool {
    url.host_str().is_some_and(|host| host.starts_with("consent."))
}

pub(super) fn routes(url: &Url, path: &[&str]) -> Option<Vec<Route>> {
    if is_consent_form(url) {
        let wanted: Url = parameter(url, "continue")?.parse().ok()?;
        return (!is_consent_form(&wanted)).then(|| super::routes(&wanted));
    }
    Some(match *path {
        ["channel" | "browse", id, ..] if is_channel_id(id) => vec![channel(id)?],
        ["browse", id] => vec![only_feed(&playlist_feed(id.strip_prefix("VL")?)?)?],
        ["embed", "live_stream"] => vec![channel(&parameter(url, "channel")?)?],
        ["watch"] if let Some(id) = parameter(url, "v") => video(url, &id)?,
        ["playlist" | "watch" | "embed"] | ["embed", "videoseries"] => {
            vec![only_feed(&playlist_feed(&parameter(url, "list")?)?)?]
        }
        ["embed" | "v" | "watch", id] => video(url, id)?,
        [kind @ ("shorts" | "live"), id] => {
            [video(url, id)?, vec![ask_page(&format!("/{kind}/{id}"))?]].concat()
        }
        ["user", name, ..] => {
            vec![ask_page(&format!("/user/{name}"))?, only_feed(&format!("{FEEDS}?user={name}"))?]
        }
        [kind @ ("c" | "clip" | "post"), name, ..] => vec![ask_page(&format!("/{kind}/{name}"))?],
        [handle, ..] if handle.starts_with('@') || handle.starts_with("%40") => {
            vec![ask_page(&format!("/{}", handle.replacen("%40", "@", 1)))?]
        }
        [name] | [name, "videos" | "featured" | "shorts" | "streams" | "playlists" | "about"]
            if !OWN_PAGES.contains(&name) && !is_feed_file(name) =>
        {
            vec![ask_page(&format!("/{name}"))?, Route::Page(url.clone())]
        }
        _ => return None,
    })
}

pub(super) fn channel(id: &str) -> Option<Route> {
    let rest = id.strip_prefix("UC").filter(|_| is_channel_id(id))?;
    several_feeds(&[
        (FeedScope::AllVideos, format!("{FEEDS}?channel_id={id}")),
        (FeedScope::VideosWithoutShorts, format!("{FEEDS}?playlist_id=UULF{rest}")),
    ])
}

/// Returns the way to the feeds of the video with this id, which `url` may show within a playlist.
pub(super) fn video(url: &Url, id: &str) -> Option<Vec<Route>> {
    let page = is_id(id).then(|| format!("/watch?v={id}"))?;
    Some(vec![match parameter(url, "list").and_then(|list| playlist_feed(&list)) {
        Some(playlist) => several_feeds(&[
            (FeedScope::Playlist, playlist),
            (FeedScope::ChannelOfVideo, format!("{SITE}{page}")),
        ])?,
        None => ask_page(&page)?,
    }])
}

fn playlist_feed(id: &str) -> Option<String> {
    let is_personal = PERSONAL_PLAYLISTS.iter().any(|start| id.starts_with(start));
    (is_id(id) && !is_personal).then(|| format!("{FEEDS}?playlist_id={id}"))
}

pub(super) fn ask_page(path: &str) -> Option<Route> {
    let mut page: Url = format!("{SITE}{path}").parse().ok()?;
    // This parameter says that the visitor takes no cookies, so that no consent form comes first.
    page.query_pairs_mut().append_pair("ucbcb", "1");
    Some(Route::Ask(Question::YouTubeChannel, page))
}
