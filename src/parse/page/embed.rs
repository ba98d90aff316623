//! Turns an article's video, audio and frames into cards.

use dom_query::NodeRef;
use url::Url;

use super::{attribute, media, one_line, resolve_web};
use crate::model::{Content, Embed, EmbedKind, EmbedSource, Image, names_opus};

/// A frame whose host and path have one of these holds an advertisement, a counter or a button.
const UNWANTED_FRAMES: [&str; 8] = [
    "doubleclick.net/",
    "googlesyndication.com/",
    "googletagmanager.com/",
    "amazon-adsystem.com/",
    "facebook.com/plugins/like",
    "facebook.com/plugins/share",
    "platform.twitter.com/widgets/",
    "widgets.wp.com/likes/",
];

/// Returns the address of what the element shows. Scripts that load lazily, or only after consent,
/// keep it in an attribute such as `data-src`. A link inside is for browsers that cannot play it.
pub fn address(node: &NodeRef<'_>, base: Option<&Url>) -> Option<Url> {
    let is_postponed =
        |name: &str| name.starts_with("data-") && name.contains("src") && !name.ends_with("srcset");
    let postponed = node.attrs().into_iter().filter(|stated| is_postponed(&stated.name.local));
    let postponed =
        postponed.map(|stated| stated.value.to_string()).filter(|value| value.contains(['/', '.']));
    let own = ["src", "data"].into_iter().filter_map(|name| attribute(node, name));
    let inside = ["data-src", "src", "href"].into_iter().flat_map(|name| {
        let children = node
            .descendants_it()
            .take(16)
            .filter(|inner| !inner.has_name("img") && !inner.has_name("track"));
        children.filter_map(move |inner| attribute(&inner, name))
    });
    let url = postponed.chain(own).chain(inside).find_map(|address| resolve_web(base, &address))?;
    // Embedly's frame wraps another site's page, and names it.
    let is_embedly = url.host_str() == Some("cdn.embedly.com");
    let wrapped = url.query_pairs().find(|(name, _)| is_embedly && name == "url");
    wrapped.and_then(|(_, page)| resolve_web(None, &page)).or_else(|| Some(url.clone()))
}

pub fn embed(node: &NodeRef<'_>, name: &str, base: Option<&Url>) -> Option<Content> {
    let url = address(node, base)?;
    let place = &url[url::Position::BeforeHost..url::Position::AfterPath];
    if UNWANTED_FRAMES.iter().any(|unwanted| place.contains(unwanted)) || media::is_tracker(&url) {
        return None;
    }
    let title = one_line(&node.attr_or("title", ""));
    let mut embed = match (name, video_page(&url)) {
        ("audio", _) => {
            Embed::new(EmbedKind::Audio, playable_source(node, url, base), EmbedSource::File)
        }
        _ if media::is_tiny(node) => return None,
        (_, Some(video)) => video,
        ("video", _) => Embed::new(EmbedKind::Video, url, EmbedSource::File),
        _ if media::is_svg(&url) => {
            return Some(Content::Image(Image { alt: title, ..Image::at(url) }));
        }
        _ if is_player(&url) => Embed::new(EmbedKind::Video, url, EmbedSource::Page),
        _ => Embed::new(EmbedKind::Frame, url, EmbedSource::Page),
    };
    let poster = attribute(node, "poster").and_then(|address| resolve_web(base, &address));
    embed.title = title;
    embed.picture = poster.or(embed.picture);
    Some(Content::Embed(embed))
}

/// Returns `first`, unless that is Opus and the element has a source that Betimes can play.
fn playable_source(audio: &NodeRef<'_>, first: Url, base: Option<&Url>) -> Url {
    let source = |node: NodeRef<'_>| {
        let url = resolve_web(base, &attribute(&node, "src")?)?;
        let is_opus = names_opus(&url, node.attr("type").as_deref());
        Some((url, is_opus))
    };
    let sources = audio.descendants_it().take(16).filter(|inner| inner.has_name("source"));
    let (opus, playable): (Vec<_>, Vec<_>) =
        sources.filter_map(source).partition(|(_, is_opus)| *is_opus);
    let is_opus = names_opus(&first, None) || opus.iter().any(|(url, _)| *url == first);
    match playable.into_iter().next() {
        Some((url, _)) if is_opus => url,
        _ => first,
    }
}

/// Returns a card for the video at a well-known site's address. A player may refuse to play outside
/// a frame, so a player's address is replaced by that of its page.
pub fn video_page(url: &Url) -> Option<Embed> {
    let steps: Vec<_> = url.path_segments()?.collect();
    let host = url.host_str()?.trim_start_matches("www.").trim_start_matches("m.");
    let card = |url| Embed::new(EmbedKind::Video, url, EmbedSource::Page);
    let query = |name| url.query_pairs().find(|(key, _)| key == name).map(|(_, value)| value);
    let is_number = |id: &str| id.parse::<u64>().is_ok();
    let id = match (host, &steps[..]) {
        ("youtube.com" | "youtube-nocookie.com", ["embed", "videoseries"])
        | ("player.vimeo.com", _)
        | ("dailymotion.com", ["video", _] | ["embed", "video", _]) => {
            return Some(card(url.clone()));
        }
        ("vimeo.com", [id]) if is_number(id) => return Some(card(url.clone())),
        ("youtube.com" | "youtube-nocookie.com", ["embed" | "shorts" | "live" | "v", id])
        | ("youtu.be", [id]) => (*id).into(),
        ("youtube.com", ["watch"]) => query("v")?,
        _ => return None,
    };
    if id.is_empty()
        || !id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
    {
        return None;
    }
    let start = query("start").or_else(|| query("t")).map(|time| ("t", time));
    let page = Url::parse_with_params(
        "https://www.youtube.com/watch",
        [("v", id.clone())].into_iter().chain(start),
    );
    let picture = Url::parse(&format!("https://i.ytimg.com/vi/{id}/hqdefault.jpg")).ok();
    Some(Embed { picture, ..card(page.ok()?) })
}

/// Tells whether the address is named like the players of PeerTube and most other video hosts.
fn is_player(url: &Url) -> bool {
    let place = &url[url::Position::BeforeHost..url::Position::AfterPath];
    place.split(['.', '/']).any(|word| matches!(word, "video" | "videos" | "videopress" | "twitch"))
}
