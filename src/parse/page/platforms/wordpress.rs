//! Rewrites the captions, emoji and embedded posts of WordPress, and of the platforms that use the
//! same classes.

use dom_query::NodeRef;

use super::editing::{add, add_text, reset};
use crate::parse::page::attribute;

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
