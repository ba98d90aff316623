//! Rewrites the headings and the tables of changes that `MediaWiki` writes.

use dom_query::NodeRef;

use super::editing::{add_text, is_blank};
use crate::parse::page::attribute;

pub fn rewrite(node: &NodeRef<'_>, class: &str) {
    match class {
        "mw-editsection" => node.remove_from_parent(),
        // Only this sign tells a line that was added from one that was removed.
        "diff-marker" if is_blank(node) => {
            add_text(node, &attribute(node, "data-marker").unwrap_or_default());
        }
        _ => {}
    }
}
