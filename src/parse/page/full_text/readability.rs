//! Finds a page's main text with `dom_smoothie`, and keeps from it what it would wrongly drop.
//!
//! It removes any element whose class or id has a word such as "header" or "comment", and most
//! frames. Those parts of an article are disguised before it runs, and restored afterwards.

use std::panic::{AssertUnwindSafe, catch_unwind};

use dom_query::{Document, NodeRef};
use dom_smoothie::{Config, Readability};
use url::Url;

use crate::{
    model::words_of,
    parse::page::{embed, fragment, is_heading, lists, nesting, walk::is_hidden},
};

const MAX_PAGE_ELEMENTS: usize = 100_000;
/// Each attribute that is judged, with the name under which it is hidden.
const DISGUISES: [(&str, &str); 2] = [("class", "data-kept-class"), ("id", "data-kept-id")];
/// This attribute of a placeholder holds the index of the markup that it stands for.
const PLACEHOLDER: &str = "data-kept-markup";
const PROSE: [&str; 6] = ["p", "pre", "blockquote", "figure", "table", "dl"];
/// A heading with one of these words in its class opens what follows the article, unless prose
/// follows it.
const CLUTTER: [&str; 5] = ["related", "share", "comment", "promo", "footer"];
/// An `<aside>` with one of these words in its class is a part of the article.
const CALLOUTS: [&str; 5] = ["note", "callout", "admonition", "warning", "caution"];
/// A quotation with one of these classes is an embedded post, which often has a "social" wrapper.
const POSTS: [&str; 4] = ["twitter-tweet", "bluesky-embed", "mastodon-embed", "instagram-media"];
/// A heading or a listing is kept with up to this many elements that hold nothing else.
const MOST_WRAPPERS: usize = 2;

/// Returns the main text, with absolute addresses.
pub fn extract(page: Document, url: &Url) -> Option<Document> {
    if page.tree.len() > 4 * MAX_PAGE_ELEMENTS {
        return None;
    }
    remove_cookie_dialogs(&page);
    let mut set_aside = set_embeds_aside(&page, url);
    disguise(&page);
    let config = Config {
        // Classes are kept because they mark footnotes and the languages of code.
        keep_classes: true,
        max_elements_to_parse: MAX_PAGE_ELEMENTS,
        ..Config::default()
    };
    let parse = || {
        let mut reader = Readability::with_document(page, Some(url.as_str()), Some(config)).ok()?;
        Some(reader.parse().ok()?.content.to_string())
    };
    // dom_smoothie panics on some addresses that are not ASCII. Catching that is safe, since no
    // state outlives the attempt.
    let extract = fragment(&catch_unwind(AssertUnwindSafe(parse)).ok()??);
    for node in extract.root().descendants() {
        for (name, disguised) in DISGUISES {
            rename_attribute(&node, disguised, name);
        }
        let index = node.attr(PLACEHOLDER).and_then(|index| index.parse::<usize>().ok());
        if let Some(markup) = index.and_then(|index| set_aside.get_mut(index)) {
            node.replace_with_html(&*nesting::capped(&std::mem::take(markup)));
        }
    }
    Some(extract)
}

/// Removes the dialogs about cookies, which the extractor would prefer to a short article.
fn remove_cookie_dialogs(page: &Document) {
    for dialog in page.select("dialog, [role=dialog], [role=alertdialog]").nodes() {
        if dialog.text().to_lowercase().contains("cookie") {
            dialog.remove_from_parent();
        }
    }
}

/// Puts a placeholder in the place of each embed and each formula's script, and returns their
/// markup.
fn set_embeds_aside(page: &Document, url: &Url) -> Vec<String> {
    let mut set_aside = Vec::new();
    let mut waiting = vec![page.root()];
    while let Some(node) = waiting.pop() {
        let name = node.node_name().unwrap_or_default();
        let placeholder = match &*name {
            "iframe" | "video" | "audio" | "embed" | "object"
                if let Some(address) = embed::address(&node, Some(url))
                    && embed::embed(&node, &name, Some(url)).is_some()
                    && !is_hidden(&node, &name) =>
            {
                // The extractor makes only the addresses that it sees absolute.
                node.retain_attrs(&["title", "poster"]);
                node.remove_children();
                node.set_attr("src", address.as_str());
                let picture = page.tree.new_element("img");
                picture.set_attr("src", "about:blank");
                picture
            }
            "script" if node.attr_or("type", "").starts_with("math/tex") => {
                let words = page.tree.new_element("span");
                words.set_text("formula");
                words
            }
            _ => {
                waiting.extend(node.children_it(true));
                continue;
            }
        };
        placeholder.set_attr(PLACEHOLDER, &set_aside.len().to_string());
        set_aside.push(node.html().to_string());
        node.replace_with(&placeholder);
    }
    set_aside
}

fn disguise(page: &Document) {
    let mut waiting = vec![page.root()];
    while let Some(node) = waiting.pop() {
        let is_post = POSTS.iter().any(|class| node.has_class(class));
        if node.has_name("pre") || is_post || is_heading(&node) && stands_in_prose(&node) {
            for inner in node.descendants() {
                // Two line breaks in a row would be taken for the end of a paragraph.
                if inner.has_name("br") && node.has_name("pre") {
                    inner.replace_with(&page.tree.new_text("\n"));
                }
                hide_names(&inner);
            }
            for outer in with_wrappers(&node) {
                hide_names(&outer);
                // A `<div>` is dropped if much of its text is links, as a short post's is.
                if is_post && outer.has_name("div") {
                    outer.rename("figure");
                }
            }
            continue;
        }
        if node.has_name("ol") {
            // The style that may hold the kind of numbers is stripped.
            node.set_attr("type", &lists::numbering(&node).to_string());
        } else if node.has_name("aside")
            && CALLOUTS.iter().any(|word| node.attr_or("class", "").contains(word))
        {
            node.rename("section");
        } else if is_chapter(&node) {
            hide_names(&node);
        }
        waiting.extend(node.children_it(true).filter(NodeRef::is_element));
    }
}

/// Tells whether the element is a part of the article that is named after its heading, such as
/// "Related work". What follows an article is not named so, has no paragraph first, or comes last.
fn is_chapter(node: &NodeRef<'_>) -> bool {
    let Some(heading) = node.first_element_child().filter(is_heading) else { return false };
    let is_text = |next: NodeRef<'_>| {
        next.has_name("section") || PROSE.iter().any(|name| next.has_name(name))
    };
    node.id_attr()
        .is_some_and(|id| &*id != "comments" && words_of(&id) == words_of(&heading.text()))
        && heading.next_element_sibling().is_some_and(|first| first.has_name("p"))
        && node.next_element_sibling().is_some_and(is_text)
}

/// Lists the element, and then those around it that hold no other text.
fn with_wrappers<'a>(node: &NodeRef<'a>) -> Vec<NodeRef<'a>> {
    let wrapper = |inner: &NodeRef<'a>| {
        let outer = inner.parent().filter(|outer| !outer.has_name("body"))?;
        let has_text = |other: NodeRef<'_>| {
            other.is_nonempty_text() || other.descendants_it().any(|text| text.is_nonempty_text())
        };
        let has_few_children = outer.children_it(false).nth(8).is_none();
        let mut others = outer.children_it(false).filter(|other| other.id != inner.id);
        (has_few_children && !others.any(has_text)).then_some(outer)
    };
    std::iter::successors(Some(*node), wrapper).take(1 + MOST_WRAPPERS).collect()
}

fn stands_in_prose(heading: &NodeRef<'_>) -> bool {
    let Some(outer) = with_wrappers(heading).pop() else { return false };
    let is_prose = |node: NodeRef<'_>| PROSE.iter().any(|name| node.has_name(name));
    let is_clutter = CLUTTER.iter().any(|word| outer.attr_or("class", "").contains(word));
    let is_among_prose = || {
        let before =
            std::iter::successors(outer.prev_element_sibling(), NodeRef::prev_element_sibling);
        let after =
            std::iter::successors(outer.next_element_sibling(), NodeRef::next_element_sibling);
        before.take(3).chain(after.take(3)).any(is_prose)
    };
    outer.next_element_sibling().is_some_and(is_prose) || !is_clutter && is_among_prose()
}

fn hide_names(node: &NodeRef<'_>) {
    for (name, disguised) in DISGUISES {
        rename_attribute(node, name, disguised);
    }
}

fn rename_attribute(node: &NodeRef<'_>, old: &str, new: &str) {
    if let Some(value) = node.attr(old) {
        node.remove_attr(old);
        node.set_attr(new, &value);
    }
}
