//! Rewrites what publishing platforms leave to their own scripts and styles as plain HTML.
//!
//! A stored body never changes: it is rewritten each time it is read. A full text is also rewritten
//! before it is extracted, so no rewrite may act on its own result.

mod discourse;
mod editing;
mod ghost;
mod hidden_text;
mod mathjax;
mod players;
mod sidenotes;
mod substack;
mod wiki;
mod wordpress;

use std::{borrow::Cow, sync::LazyLock};

use dom_query::{Document, NodeRef};
use memchr::memmem;
use url::Url;

use super::{LONGEST_ADDRESS, fragment};
use crate::parse::text::mended;
pub use hidden_text::SCREEN_READER_CLASSES;
pub use sidenotes::gather_as_footnotes;

/// Only this many of an element's classes are looked at, since each may start a search inside it.
const MOST_CLASSES: usize = 16;
/// Only a body with one of these words is rewritten for previews, searches, rules and finding
/// edits, because rewriting takes far longer than stripping tags.
const SIGNS_OF_OTHER_WORDS: [&str; 20] = [
    "jetpack-slideshow",
    "latex-rendered",
    "cashtag-wrap",
    "CommentPlaceholder",
    "instagram-embed-wrap",
    "<lite-",
    "gist.github.com",
    "headerlink",
    "tmblr-alt-text-helper",
    "mention-wrap",
    "twitter-embed",
    "gallery-embed",
    "digest-post-embed",
    "kg-video-card",
    "kg-audio-card",
    "kg-bookmark-card",
    "lightbox-wrapper",
    "sl-anchor-link",
    "sidenote",
    "marginnote",
];

/// Rewrites the document, and returns its side notes, which are still in their sentences. `page` is
/// the article's address, where an embed that has no address of its own can be seen.
pub fn rewrite<'a>(document: &'a Document, page: Option<&Url>) -> Vec<NodeRef<'a>> {
    let page = page.filter(|page| page.as_str().len() <= LONGEST_ADDRESS);
    let mut side_notes = Vec::new();
    let mut waiting = vec![document.root()];
    while let Some(node) = waiting.pop() {
        if let Some(name) = node.node_name() {
            mathjax::rewrite(&node, &name);
            if matches!(&*name, "svg" | "math") {
                continue;
            }
            players::rewrite(&node, &name);
            hidden_text::rewrite_heading_anchor(&node, &name);
            substack::rewrite(&node, &name, page);
            let classes = node.class().unwrap_or_default();
            for class in classes.split_ascii_whitespace().take(MOST_CLASSES) {
                discourse::rewrite(&node, class);
                ghost::rewrite(&node, class);
                hidden_text::rewrite_label(&node, class);
                mathjax::remove_copy(&node, class);
                sidenotes::rewrite(&node, class, &mut side_notes);
                substack::rewrite_footnote(&node, class);
                wiki::rewrite(&node, class);
                wordpress::rewrite(&node, class);
            }
            if node.parent().is_none() {
                continue;
            }
        }
        waiting.extend(node.children_it(true).filter(NodeRef::is_element));
    }
    side_notes.retain(|note| note.parent().is_some());
    side_notes
}

/// Returns HTML whose text is what a reader sees, without a player's clock and with the words that
/// a platform keeps in attributes.
pub fn with_words_as_shown(html: &str) -> Cow<'_, str> {
    // Every arriving article comes here, and building a finder costs as much as using it.
    static FINDERS: LazyLock<Vec<memmem::Finder<'static>>> =
        LazyLock::new(|| SIGNS_OF_OTHER_WORDS.into_iter().map(memmem::Finder::new).collect());
    if FINDERS.iter().all(|finder| finder.find(html.as_bytes()).is_none()) {
        return html.into();
    }
    let document = fragment(&mended(html));
    gather_as_footnotes(&document, &rewrite(&document, None));
    document.html_root().inner_html().to_string().into()
}
