//! Fills Substack's embeds, which are empty elements with their content as JSON in `data-attrs`.

use dom_query::NodeRef;
use serde_json::Value;
use url::Url;

use super::{
    editing::{add, add_link, add_paragraphs, add_text, is_blank, make_frame, reset},
    players,
};
use crate::parse::html_to_text;

const ADDRESS_KEYS: [&str; 6] = ["url", "canonical_url", "base_url", "href", "src", "link"];
const TITLE_KEYS: [&str; 5] = ["title", "name", "author_name", "text", "symbol"];
const TEXT_KEYS: [&str; 6] =
    ["full_text", "body", "caption", "subtitle", "description", "truncated_body_text"];

pub fn rewrite(node: &NodeRef<'_>, name: &str, page: Option<&Url>) {
    if !matches!(name, "div" | "span" | "p" | "figure") {
        return;
    }
    let Some(json) = node.attr("data-attrs") else { return };
    let Ok(data) = serde_json::from_str::<Value>(&json) else { return };
    if let Some(tex) = data["persistentExpression"].as_str() {
        reset(node, "p");
        return add_text(&add(node, "script", &[("type", "math/tex; mode=display")]), tex);
    }
    if !is_blank(node) {
        return;
    }
    let class = node.class().unwrap_or_default();
    let video = text(&data, &["videoId"]);
    if name == "span" {
        mention(node, &data);
    } else if data["gallery"].is_object() {
        gallery(node, &data["gallery"]);
    } else if class.contains("youtube") && !video.is_empty() {
        make_frame(node, &players::youtube(video, text(&data, &["startTime"])), "");
    } else if class.contains("vimeo") && !video.is_empty() {
        make_frame(node, &players::vimeo(video), "");
    } else if let Some(post) = data["instagram_id"].as_str() {
        card(node, &data, &players::instagram(post));
    } else if class.contains("button") {
        reset(node, "div");
        add_link(node, text(&data, &ADDRESS_KEYS), text(&data, &["text"]));
    } else if !text(&data, &ADDRESS_KEYS).is_empty() || data["full_text"].is_string() {
        card(node, &data, text(&data, &ADDRESS_KEYS));
    } else if let Some(page) = page
        && (class.contains("embed") || node.has_attr("data-component-name"))
    {
        // A poll, or a sound or video that was uploaded to Substack, has only a number.
        make_frame(node, page.as_str(), text(&data, &["title", "label"]));
    }
}

/// Moves a footnote's number, which would be a paragraph of its own, into the note's first line.
pub fn rewrite_footnote(number: &NodeRef<'_>, class: &str) {
    if class != "footnote-number" {
        return;
    }
    let note = number.next_element_sibling().filter(|note| note.has_class("footnote-content"));
    let first = note.and_then(|note| note.first_element_child());
    if let Some(paragraph) = first.filter(|first| first.has_name("p")) {
        paragraph.prepend_child(&number.tree.new_text(". "));
        paragraph.prepend_child(number);
    }
}

/// Returns the first of these fields that has any text, or an empty text.
fn text<'a>(data: &'a Value, keys: &[&str]) -> &'a str {
    let mut texts = keys.iter().filter_map(|key| data[key].as_str());
    texts.find(|text| !text.trim().is_empty()).unwrap_or_default()
}

fn members(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn mention(node: &NodeRef<'_>, data: &Value) {
    reset(node, "span");
    add_text(&add(node, "a", &[("href", text(data, &ADDRESS_KEYS))]), text(data, &TITLE_KEYS));
}

fn gallery(node: &NodeRef<'_>, gallery: &Value) {
    reset(node, "figure");
    for (index, image) in members(&gallery["images"]).enumerate() {
        // The description is that of the whole gallery, so only the first picture has it.
        let alt = if index == 0 { text(gallery, &["alt"]) } else { "" };
        add(node, "img", &[("src", text(image, &["src"])), ("alt", alt)]);
    }
    add_text(&add(node, "figcaption", &[]), text(gallery, &["caption"]));
}

/// Writes a tweet, a note or a link to another post as a quotation.
fn card(node: &NodeRef<'_>, data: &Value, address: &str) {
    reset(node, "blockquote");
    let post = if data["comment"].is_object() { &data["comment"] } else { data };
    add_post(node, post, address);
    let quoted = &data["quoted_tweet"];
    if quoted["full_text"].is_string() {
        add_post(&add(node, "blockquote", &[]), quoted, text(quoted, &ADDRESS_KEYS));
    }
}

fn add_post(quote: &NodeRef<'_>, post: &Value, address: &str) {
    let label = match (text(post, &TITLE_KEYS), text(post, &["username"])) {
        (title, "") => title.to_owned(),
        (title, user) => format!("{title} @{user}"),
    };
    add_link(quote, address, label.trim());
    // A tweet's text has markup around its links, and plain line feeds.
    add_paragraphs(quote, &html_to_text(&text(post, &TEXT_KEYS).replace('\n', "<br>")));
    for photo in members(&post["photos"]) {
        let attributes = [("src", text(photo, &["img_url"])), ("alt", text(photo, &["alt_text"]))];
        add(quote, "img", &attributes);
    }
}
