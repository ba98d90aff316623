//! Rewrites the pictures, link previews, quotations and polls of Discourse's posts.

use dom_query::NodeRef;

use super::editing::{add_link, element, part, recast, remove_parts};
use crate::parse::page::attribute;

pub fn rewrite(node: &NodeRef<'_>, class: &str) {
    match class {
        "lightbox" if node.has_name("a") => remove_parts(node, &["meta"]),
        "onebox" if node.has_name("aside") => link_preview(node),
        "quote" if node.has_name("aside") => quotation(node),
        // A feed's count of voters is that of the moment at which the post was written.
        "poll" if node.has_attr("data-poll-name") => remove_parts(node, &["poll-info"]),
        _ => {}
    }
}

fn link_preview(preview: &NodeRef<'_>) {
    let address = attribute(preview, "data-onebox-src");
    recast(preview, "blockquote");
    remove_parts(preview, &["site-icon", "thumbnail", "onebox-avatar", "onebox-avatar-inline"]);
    for inner in preview.descendants() {
        // The other page's title is no heading of this article.
        if inner.has_name("h3") || inner.has_name("h4") {
            inner.rename("p");
        }
    }
    if let Some(address) = address
        && element(preview, "a").is_none()
    {
        add_link(preview, &address, "");
    }
}

/// Moves the name of whoever is quoted into the quotation, without their portrait.
fn quotation(aside: &NodeRef<'_>) {
    let (Some(title), Some(quote)) = (part(aside, "title"), element(aside, "blockquote")) else {
        return;
    };
    let is_title_outside = title.parent().is_some_and(|parent| parent.id == aside.id);
    if is_title_outside && element(&title, "blockquote").is_none() && title.id != quote.id {
        recast(aside, "div");
        remove_parts(&title, &["avatar", "quote-controls"]);
        quote.prepend_child(&title);
    }
}
