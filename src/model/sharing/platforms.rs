//! Recognises the opaque ids that platforms put into the addresses of public feeds.

use url::Url;

/// Each pair is a host and the start of the paths whose remaining segments are public ids. These
/// platforms serve paid feeds from other paths, or with a key in the query.
const PUBLIC_PATHS: [(&str, &str); 14] = [
    ("feeds.acast.com", "/public/shows/"),
    ("anchor.fm", "/s/"),
    ("www.omnycontent.com", "/d/playlist/"),
    ("feeds.simplecast.com", "/"),
    ("feeds.feedburner.com", "/"),
    ("feeds2.feedburner.com", "/"),
    ("podcasts.files.bbci.co.uk", "/"),
    ("news.google.com", "/rss/"),
    ("github.com", "/"),
    ("www.reddit.com", "/r/"),
    ("www.reddit.com", "/user/"),
    ("medium.com", "/feed/"),
    ("www.youtube.com", "/channel/"),
    ("bsky.app", "/profile/"),
];

/// Returns the parts of the address that name a public channel, show or profile, and so are not
/// keys.
pub(super) fn public_ids(url: &Url) -> Vec<String> {
    let host = url.host_str().unwrap_or_default();
    let path = url.path();
    let after = |(known, start): &(&str, &str)| {
        if host == *known { path.strip_prefix(start) } else { None }
    };
    let rest = PUBLIC_PATHS.iter().find_map(after).unwrap_or_default();
    let mut ids: Vec<String> = rest.split(['/', '.', ':']).map(str::to_owned).collect();

    // Other front ends repeat YouTube's forms on their own hosts.
    let steps = path.split('/').zip(path.split('/').skip(1));
    let channels = steps.filter(|(name, id)| *name == "channel" && is_youtube_channel(id));
    ids.extend(channels.map(|(_, id)| id.to_owned()));
    let videos = url.query_pairs().filter(|(name, id)| match &**name {
        "channel_id" => is_youtube_channel(id),
        "playlist_id" | "user" => path.ends_with("/feeds/videos.xml"),
        _ => false,
    });
    ids.extend(videos.map(|(_, id)| id.into_owned()));
    ids
}

fn is_youtube_channel(id: &str) -> bool {
    id.len() == 24 && id.starts_with("UC")
}
