//! Finds and builds the elements that the platforms' rewrites work with.

use dom_query::NodeRef;

use crate::parse::page::one_line;

/// Returns the first element inside `node` that has the class.
pub fn part<'a>(node: &NodeRef<'a>, class: &str) -> Option<NodeRef<'a>> {
    node.descendants_it().find(|inner| inner.has_class(class))
}

/// Returns the first element inside `node` that has the name.
pub fn element<'a>(node: &NodeRef<'a>, name: &str) -> Option<NodeRef<'a>> {
    node.descendants_it().find(|inner| inner.has_name(name))
}

/// Returns the text of the first element inside `node` that has the class, or an empty one.
pub fn words(node: &NodeRef<'_>, class: &str) -> String {
    part(node, class).map(|inner| one_line(&inner.text())).unwrap_or_default()
}

pub fn remove_parts(node: &NodeRef<'_>, classes: &[&str]) {
    for inner in node.descendants() {
        if classes.iter().any(|class| inner.has_class(class)) {
            inner.remove_from_parent();
        }
    }
}

/// Tells whether the element holds nothing to read, see or follow.
pub fn is_blank(node: &NodeRef<'_>) -> bool {
    let shown = ["img", "iframe", "video", "audio", "embed", "object"];
    !node.descendants_it().any(|inner| {
        inner.is_nonempty_text()
            || inner.has_attr("href")
            || shown.iter().any(|name| inner.has_name(name))
    })
}

/// Gives the element another name, and takes every attribute but the `id` that links may lead to.
pub fn recast(node: &NodeRef<'_>, name: &str) {
    node.rename(name);
    node.retain_attrs(&["id"]);
}

/// Does what [`recast`] does, and empties the element.
pub fn reset(node: &NodeRef<'_>, name: &str) {
    recast(node, name);
    node.remove_children();
}

/// Appends a new element to `parent`, and returns it. Attributes with no value are left out.
pub fn add<'a>(parent: &NodeRef<'a>, name: &str, attributes: &[(&str, &str)]) -> NodeRef<'a> {
    let child = parent.tree.new_element(name);
    for (attribute, value) in attributes.iter().filter(|(_, value)| !value.is_empty()) {
        child.set_attr(attribute, value);
    }
    parent.append_child(&child);
    child
}

pub fn add_text(parent: &NodeRef<'_>, text: &str) {
    parent.append_child(&parent.tree.new_text(text));
}

/// Appends a paragraph for each line of `text` that is not blank.
pub fn add_paragraphs(parent: &NodeRef<'_>, text: &str) {
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        add_text(&add(parent, "p", &[]), line);
    }
}

/// Appends a paragraph that is one link. With no label it shows its address.
pub fn add_link(parent: &NodeRef<'_>, address: &str, label: &str) {
    let link = add(&add(parent, "p", &[]), "a", &[("href", address)]);
    add_text(&link, if label.is_empty() { address } else { label });
}

/// Turns the element into a frame, which is shown as a card that leads to `address`.
pub fn make_frame(node: &NodeRef<'_>, address: &str, title: &str) {
    reset(node, "iframe");
    node.set_attr("src", address);
    node.set_attr("title", title);
}

/// Joins the texts that are not empty, as in "Cider Notes · Ines".
pub fn joined(texts: &[String]) -> String {
    let texts = texts.iter().map(String::as_str).filter(|text| !text.is_empty());
    texts.collect::<Vec<_>>().join(" · ")
}
