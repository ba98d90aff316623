//! Rewrites Ghost's cards, which rely on the site's styles and scripts.

use dom_query::NodeRef;

use super::editing::{
    add, add_link, add_paragraphs, add_text, element, joined, part, recast, remove_parts, reset,
    words,
};
use crate::parse::page::attribute;

pub fn rewrite(node: &NodeRef<'_>, class: &str) {
    match class {
        "kg-video-card" => video(node),
        "kg-audio-card" => audio(node),
        "kg-bookmark-container" => bookmark(node),
        "kg-file-card-container" => file(node),
        "kg-toggle-card" => toggle(node),
        "kg-callout-card" => callout(node),
        "kg-signup-card" => node.remove_from_parent(),
        _ => {}
    }
}

fn video(card: &NodeRef<'_>) {
    remove_parts(card, &["kg-video-player-container", "kg-video-player", "kg-video-overlay"]);
    let Some(video) = element(card, "video") else { return };
    let mut thumbnails = ["data-kg-custom-thumbnail", "data-kg-thumbnail"].into_iter();
    match thumbnails.find_map(|name| attribute(card, name)) {
        Some(thumbnail) => video.set_attr("poster", &thumbnail),
        // Ghost's own poster is a transparent picture that only holds the room.
        None if video.attr_or("poster", "").contains("spacergif") => video.remove_attr("poster"),
        None => {}
    }
}

fn audio(card: &NodeRef<'_>) {
    let Some(audio) = element(card, "audio") else { return };
    audio.set_attr("title", &words(card, "kg-audio-title"));
    if let Some(artwork) = element(card, "img").and_then(|image| attribute(&image, "src")) {
        audio.set_attr("poster", &artwork);
    }
    audio.remove_from_parent();
    reset(card, "div");
    card.append_child(&audio);
}

fn bookmark(link: &NodeRef<'_>) {
    let source = ["kg-bookmark-author", "kg-bookmark-publisher"].map(|class| words(link, class));
    let lines = [words(link, "kg-bookmark-description"), joined(&source)];
    quote_link(link, &words(link, "kg-bookmark-title"), &lines);
}

fn file(link: &NodeRef<'_>) {
    let facts = ["kg-file-card-filename", "kg-file-card-filesize"].map(|class| words(link, class));
    let lines = [words(link, "kg-file-card-caption"), joined(&facts)];
    quote_link(link, &words(link, "kg-file-card-title"), &lines);
}

/// Turns a link that holds a whole card into a quotation, in which only the title is linked.
fn quote_link(link: &NodeRef<'_>, title: &str, lines: &[String]) {
    let Some(address) = attribute(link, "href") else { return };
    reset(link, "blockquote");
    add_link(link, &address, title);
    add_paragraphs(link, &lines.join("\n"));
}

fn toggle(card: &NodeRef<'_>) {
    let Some(content) = part(card, "kg-toggle-content") else { return };
    let heading = words(card, "kg-toggle-heading-text");
    content.remove_from_parent();
    reset(card, "details");
    add_text(&add(card, "summary", &[]), &heading);
    card.append_child(&content);
}

fn callout(card: &NodeRef<'_>) {
    recast(card, "blockquote");
    let (Some(emoji), Some(text)) = (part(card, "kg-callout-emoji"), part(card, "kg-callout-text"))
    else {
        return;
    };
    let sign = card.tree.new_text(format!("{} ", emoji.text().trim()));
    emoji.remove_from_parent();
    let paragraph = text.first_child().filter(|first| first.has_name("p"));
    paragraph.unwrap_or(text).prepend_child(&sign);
}
