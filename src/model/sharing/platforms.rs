//! Recognises platforms' forms of address: public ones with opaque ids, and personal ones without.

use url::Url;

/// Each pair is a host and the start of the paths whose remaining segments are public ids. These
/// platforms serve paid feeds from other paths, or with a key in the query.
const PUBLIC_PATHS: [(&str, &str); 16] = [
    ("radiofrance-podcast.net", "/podcast09/"),
    ("feeds.content.dowjones.io", "/public/"),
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

/// Below these domains a subdomain is a blog's name, however it is spelt.
const BLOG_HOSTS: [&str; 5] =
    [".blogspot.com", ".github.io", ".substack.com", ".tumblr.com", ".wordpress.com"];

/// Each pair is a label of a host's name and the start of the paths that belong to one user there.
/// Their ids are plain numbers or can be pronounced, so they would not pass for keys.
const PERSONAL_PATHS: [(&str, &str); 5] = [
    ("google", "/alerts/feeds/"),
    ("google", "/mail/"),
    ("kill-the-newsletter", "/feeds/"),
    ("inoreader", "/stream/user/"),
    ("zapier", "/engine/rss/"),
];

/// Returns the part of the address that names one user's feed on a platform.
pub(super) fn personal_id(url: &Url) -> Option<String> {
    let labels = || url.host_str().unwrap_or_default().split('.');
    if labels().any(|label| label == "reddit") {
        let key = url.query_pairs().find(|(name, _)| name == "feed");
        return key.map(|(_, key)| key.into_owned());
    }
    let mut forms =
        PERSONAL_PATHS.iter().filter(|(known, _)| labels().any(|label| label == *known));
    let rest = forms.find_map(|(_, start)| url.path().strip_prefix(start))?;
    rest.split(['/', '.']).next().map(str::to_owned)
}

/// Returns the parts of the address that name a public channel, show or profile, and so are not
/// keys.
pub(super) fn public_ids(url: &Url) -> Vec<String> {
    let host = url.host_str().unwrap_or_default();
    let path = url.path();
    let after = |(known, start): &(&str, &str)| {
        if host == *known { path.strip_prefix(start) } else { None }
    };
    let rest = PUBLIC_PATHS.iter().find_map(after).unwrap_or_default();
    // Acast appends a member's key to the show's public address.
    let most = if host == "feeds.acast.com" { 1 } else { usize::MAX };
    let mut ids: Vec<String> = rest.split(['/', '.', ':']).take(most).map(str::to_owned).collect();
    ids.extend(BLOG_HOSTS.iter().find_map(|domain| host.strip_suffix(domain)).map(str::to_owned));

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
