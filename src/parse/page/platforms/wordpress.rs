//! Rewrites the captions, emoji, slideshows and embedded posts of WordPress, and of the platforms
//! that use the same classes.

use dom_query::NodeRef;
use serde_json::Value;

use super::editing::{add, add_text, is_blank, reset};
use crate::parse::{html_to_text, page::attribute};

pub fn rewrite(node: &NodeRef<'_>, class: &str) {
    match class {
        "wp-caption-text" | "tr-caption" | "caption" | "image-caption" => {
            node.remove_class(class);
            caption(node);
        }
        "emoji" | "wp-smiley" if node.has_name("img") => {
            if let Some(alt) = attribute(node, "alt") {
                reset(node, "span");
                add_text(node, &alt);
            }
        }
        "jetpack-slideshow" if is_blank(node) => slideshow(node),
        "jetpack-slideshow-noscript" => node.remove_from_parent(),
        // An embedded post is a quoted link, and then a hidden frame with the same post.
        "wp-embedded-content"
            if node.has_name("iframe")
                && node.prev_element_sibling().is_some_and(|link| link.has_name("blockquote")) =>
        {
            node.remove_from_parent();
        }
        _ => {}
    }
}

/// Fills Jetpack's slideshow, which has its pictures as JSON in `data-gallery`.
fn slideshow(node: &NodeRef<'_>) {
    let json = node.attr_or("data-gallery", "");
    let Ok(slides) = serde_json::from_str::<Vec<Value>>(&json) else { return };
    reset(node, "div");
    for slide in &slides {
        let field = |name: &str| slide[name].as_str().unwrap_or_default();
        let figure = add(node, "figure", &[]);
        add(&figure, "img", &[("src", field("src")), ("alt", field("alt"))]);
        add_text(&add(&figure, "figcaption", &[]), &html_to_text(field("caption")));
    }
}

fn caption(node: &NodeRef<'_>) {
    match node.node_name().as_deref() {
        // Blogger's caption is a table's cell, which has to stay one.
        Some("td" | "th" | "li") => {
            let children = node.children();
            let caption = add(node, "figcaption", &[]);
            for child in &children {
                caption.append_child(child);
            }
        }
        Some("p" | "div" | "dd" | "center" | "section" | "aside" | "footer") => {
            node.rename("figcaption");
        }
        _ => {}
    }
}
