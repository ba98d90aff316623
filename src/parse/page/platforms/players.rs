//! Turns the elements and scripts that stand for a player or another embed into the plain frames,
//! videos and pictures that they would load.

use dom_query::NodeRef;
use url::Url;

use super::editing::{add_link, element, is_blank, make_frame, reset};
use crate::parse::page::{attribute, fragment, one_line, resolve_web};

const ADDRESS_ATTRIBUTES: [&str; 9] = [
    "data-instgrm-permalink",
    "data-embed-url",
    "data-url",
    "data-href",
    "data-src",
    "src",
    "url",
    "href",
    "cite",
];
/// These attributes name what an empty element embeds, whatever its class.
const EMBED_ATTRIBUTES: [&str; 3] = ["data-oembed-url", "data-video-src", "data-video-url"];
const PICTURE_EXTENSIONS: [&str; 6] = ["avif", "gif", "jpeg", "jpg", "png", "webp"];
const TITLE_ATTRIBUTES: [&str; 3] = ["videotitle", "title", "data-title"];
/// An empty element with an address is an embed if its class has one of these words.
const EMBED_WORDS: [&str; 6] = ["embed", "player", "video", "instagram", "fb-post", "tweet"];

pub fn youtube(video: &str, start: &str) -> String {
    let page = format!("https://www.youtube.com/watch?v={video}");
    if start.is_empty() { page } else { format!("{page}&t={start}") }
}

pub fn vimeo(video: &str) -> String {
    format!("https://vimeo.com/{video}")
}

pub fn instagram(post: &str) -> String {
    format!("https://www.instagram.com/p/{post}/")
}

pub fn rewrite(node: &NodeRef<'_>, name: &str) {
    let address = match name {
        "iframe" => return link_in_frame(node),
        "amp-img" | "amp-anim" => {
            node.remove_children();
            return node.rename("img");
        }
        "amp-video" | "amp-audio" => return node.rename(name.trim_start_matches("amp-")),
        "amp-pixel" | "amp-analytics" | "amp-ad" | "amp-embed" => return node.remove_from_parent(),
        "script" => page_of_script(node),
        "div" | "blockquote" | "figure" => address_of_placeholder(node)
            .or_else(|| address_in_data(node))
            .or_else(|| address_of_empty_link(node)),
        "a" => address_of_empty_link(node),
        _ if name.contains('-') || name == "oembed" => address_of_custom_element(node, name),
        _ => None,
    };
    let Some(address) = address else { return };
    if name.contains('-') && is_picture(&address) {
        node.remove_children();
        node.rename("img");
        node.set_attr("src", &address);
    } else {
        let title = first_attribute(node, &TITLE_ATTRIBUTES).unwrap_or_default();
        make_frame(node, &address, &title);
    }
}

fn is_picture(address: &str) -> bool {
    let path = address.split(['?', '#']).next().unwrap_or_default().to_ascii_lowercase();
    path.rsplit_once('.').is_some_and(|(_, extension)| PICTURE_EXTENSIONS.contains(&extension))
}

fn first_attribute(node: &NodeRef<'_>, names: &[&str]) -> Option<String> {
    names.iter().find_map(|name| attribute(node, name))
}

/// Replaces a frame that has no address with the link inside it, which is how Medium writes a gist.
fn link_in_frame(frame: &NodeRef<'_>) {
    if attribute(frame, "src").is_some_and(|address| address != "about:blank") {
        return;
    }
    // The parser leaves a frame's content as text.
    let inside = fragment(&format!("{}{}", frame.text(), frame.attr_or("srcdoc", "")));
    let Some(link) = element(&inside.root(), "a") else { return };
    if let Some(address) = attribute(&link, "href") {
        reset(frame, "div");
        add_link(frame, &address, &one_line(&link.text()));
    }
}

/// Returns the page of what a well-known script embeds. Any other script may be a tracker.
fn page_of_script(script: &NodeRef<'_>) -> Option<String> {
    if script.has_class("speakerdeck-embed") {
        return Some(format!("https://speakerdeck.com/player/{}", attribute(script, "data-id")?));
    }
    let secure = Url::parse("https://example.org").ok();
    let url = resolve_web(secure.as_ref(), &attribute(script, "src")?)?;
    let host = url.host_str()?;
    let path = url.path();
    let page = match host {
        "gist.github.com" => path.strip_suffix(".js")?.to_owned(),
        "asciinema.org" if path.starts_with("/a/") => path.strip_suffix(".js")?.to_owned(),
        "gitlab.com" if path.contains("/snippets/") => path.strip_suffix(".js")?.to_owned(),
        "pastebin.com" => path.strip_prefix("/embed_js")?.to_owned(),
        "jsfiddle.net" => path.split_once("/embed")?.0.to_owned(),
        "datawrapper.dwcdn.net" => path.strip_suffix("embed.js")?.to_owned(),
        _ => return None,
    };
    Some(format!("https://{host}{page}"))
}

/// Returns the address of what a script would put into an empty element.
fn address_of_placeholder(node: &NodeRef<'_>) -> Option<String> {
    let class = node.class()?;
    let address = if class.contains("youtube") || class.contains("lazyYT") {
        let video = first_attribute(node, &["data-youtube-id", "data-video-id", "data-id"]);
        video.map(|video| youtube(&video, ""))
    } else if class.contains("vimeo") {
        first_attribute(node, &["data-vimeo-id", "data-video-id", "data-id"]).map(|id| vimeo(&id))
    } else if class.contains("flourish-embed") {
        attribute(node, "data-src").map(|path| format!("https://public.flourish.studio/{path}"))
    } else {
        None
    };
    let stated = || {
        EMBED_WORDS.iter().find(|word| class.contains(*word))?;
        first_attribute(node, &ADDRESS_ATTRIBUTES).filter(|address| address.contains("//"))
    };
    address.or_else(stated).filter(|_| is_blank(node))
}

/// Returns the address that an empty element has in an attribute meant for embeds. Squarespace
/// keeps a whole frame in `data-html`.
fn address_in_data(node: &NodeRef<'_>) -> Option<String> {
    let video = || Some(youtube(&attribute(node, "data-youtube-id")?, ""));
    let frame = || {
        let inside = fragment(&attribute(node, "data-html")?);
        attribute(&element(&inside.root(), "iframe")?, "src")
    };
    first_attribute(node, &EMBED_ATTRIBUTES)
        .or_else(video)
        .or_else(frame)
        .filter(|_| is_blank(node))
}

/// Returns the address of an embed that is only a link with no words, which a script would fill.
fn address_of_empty_link(node: &NodeRef<'_>) -> Option<String> {
    let class = node.class()?;
    if !EMBED_WORDS.iter().any(|word| class.contains(word)) {
        return None;
    }
    let link = if node.has_name("a") { *node } else { element(node, "a")? };
    let address = attribute(&link, "href").filter(|address| address.contains("//"))?;
    // An icon is a button of a player, or one that shares the article.
    let is_shown = |inner: NodeRef<'_>| {
        inner.is_nonempty_text()
            || ["src", "data-src", "srcset"].iter().any(|name| inner.has_attr(name))
            || ["svg", "i"].iter().any(|name| inner.has_name(name))
    };
    let is_button = ["share", "button"].iter().any(|word| class.contains(word));
    (!is_button && !node.descendants_it().any(is_shown)).then_some(address)
}

fn address_of_custom_element(node: &NodeRef<'_>, name: &str) -> Option<String> {
    if let Some(video) = first_attribute(node, &["videoid", "data-videoid", "video-id"]) {
        if name.contains("youtube") {
            let start = first_attribute(node, &["videostartat", "data-param-start"]);
            return Some(youtube(&video, &start.unwrap_or_default()));
        } else if name.contains("vimeo") {
            return Some(vimeo(&video));
        } else if name.contains("dailymotion") {
            return Some(format!("https://www.dailymotion.com/video/{video}"));
        }
    }
    let with = |start: &str, id| Some(format!("{start}{}", attribute(node, id)?));
    match name {
        "lite-youtube" => with("https://www.youtube.com/embed/videoseries?list=", "playlistid"),
        "amp-instagram" => Some(instagram(&attribute(node, "data-shortcode")?)),
        "amp-gist" => with("https://gist.github.com/", "data-gistid"),
        "amp-soundcloud" => with(
            "https://w.soundcloud.com/player/?url=https://api.soundcloud.com/tracks/",
            "data-trackid",
        ),
        "amp-twitter" if is_blank(node) => with("https://twitter.com/i/status/", "data-tweetid"),
        "amp-iframe" | "amp-video-iframe" => attribute(node, "src"),
        _ if name.ends_with("icon") => None,
        _ => first_attribute(node, &ADDRESS_ATTRIBUTES).filter(|_| is_blank(node)),
    }
}
