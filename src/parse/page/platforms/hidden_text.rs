//! Removes the text that sites' styles hide: labels for screen readers, and the signs with which
//! headings link to themselves.

use dom_query::NodeRef;

use crate::parse::{
    page::{attribute, is_heading},
    text::is_invisible,
};

/// Elements of these classes hold words for screen readers, such as "opens in a new window".
#[rustfmt::skip]
pub const SCREEN_READER_CLASSES: [&str; 14] = [
    "sr-only", "visually-hidden", "visuallyhidden", "u-visually-hidden", "is-sr-only",
    "screen-reader-text", "screen-reader-only", "screenreader-only", "assistive-text",
    "element-invisible", "show-for-sr", "a11y-hidden", "hidden-visually", "govuk-visually-hidden",
];
/// A link with one of these classes is an anchor even away from a heading, as on a caption.
const ANCHOR_CLASSES: [&str; 6] =
    ["headerlink", "header-anchor", "heading-anchor", "hash-link", "anchorjs-link", "anchor-link"];
const ANCHOR_SIGNS: &str = "#¶§🔗⚓∞⌗⧉";
const ANCHOR_WORDS: [&str; 5] = ["link", "permalink", "anchor", "copy link", "link to heading"];
/// A link with more nodes inside it than this is no anchor, and is not looked into.
const MOST_ANCHOR_NODES: usize = 24;

pub fn rewrite_label(node: &NodeRef<'_>, class: &str) {
    // Tumblr puts a badge on a described picture, and Substack a hint for the author above a poem.
    let is_editors =
        class == "tmblr-alt-text-helper" || class == "hide-text" && node.has_name("label");
    if is_editors || SCREEN_READER_CLASSES.contains(&class) && !is_needed(node) {
        node.remove_from_parent();
    }
}

/// Tells whether a label shows on wide screens, holds a formula, is all that a table's cell says,
/// or is all that a link to another page has to be clicked on.
fn is_needed(label: &NodeRef<'_>) -> bool {
    let names_link = label.parent().is_some_and(|link| {
        attribute(&link, "href").is_some_and(|address| !address.starts_with('#'))
            && is_small(&link)
            && !link.descendants_it().any(|inner| inner.has_name("img"))
            && link.text().trim() == label.text().trim()
    });
    let cell =
        label.ancestors_it(Some(2)).find(|outer| outer.has_name("td") || outer.has_name("th"));
    names_link
        || cell.is_some_and(|cell| is_small(&cell) && cell.text().trim() == label.text().trim())
        || label.attr_or("class", "").contains("not-sr-only")
        || label.descendants_it().any(|inner| inner.has_name("math"))
}

pub fn rewrite_heading_anchor(link: &NodeRef<'_>, name: &str) {
    if name != "a" {
        return;
    }
    let address = link.attr_or("href", "");
    let Some((_, target)) = address.split_once('#') else { return };
    let heading = link.ancestors_it(Some(3)).find(is_heading);
    let beside = [link.prev_element_sibling(), link.next_element_sibling()];
    let is_at_heading = heading.is_some()
        || beside.iter().flatten().any(is_heading)
        || ANCHOR_CLASSES.iter().any(|class| link.has_class(class));
    if !is_at_heading || !is_small(link) {
        return;
    }
    let is_own_target = |node: &NodeRef<'_>| node.id_attr().is_some_and(|id| &*id == target);
    if is_only_a_sign(link) {
        // The link itself stays, since it may be what a table of contents leads to.
        link.remove_children();
    } else if heading.is_some_and(|heading| is_own_target(&heading)) {
        link.remove_attr("href");
    }
}

fn is_small(node: &NodeRef<'_>) -> bool {
    node.descendants_it().nth(MOST_ANCHOR_NODES).is_none()
}

fn is_only_a_sign(link: &NodeRef<'_>) -> bool {
    let is_label =
        |node: &NodeRef<'_>| SCREEN_READER_CLASSES.iter().any(|class| node.has_class(class));
    let shown = link.children_it(false).filter(|child| !is_label(child));
    let text: String = shown.map(|child| child.text().to_lowercase()).collect();
    let words = text
        .trim_matches(|c: char| c.is_whitespace() || is_invisible(c) || ANCHOR_SIGNS.contains(c));
    let has_picture = link.descendants_it().any(|inner| inner.has_name("img"));
    let is_whole_heading = link.prev_sibling().or_else(|| link.next_sibling()).is_none();
    words.is_empty() && !has_picture || ANCHOR_WORDS.contains(&words) && !is_whole_heading
}
