//! Turns side notes and margin notes, as Tufte CSS and its followers write them, into footnotes.

use dom_query::{Document, NodeRef};

use super::editing::{add, add_text, is_blank, part, recast};
use crate::model::Marker;

const NOTE_CLASSES: [&str; 5] =
    ["sidenote", "marginnote", "side-note", "margin-note", "sidenote-content"];

/// Removes a note's switch, or adds a note that stands within a sentence to `notes`.
pub fn rewrite<'a>(node: &NodeRef<'a>, class: &str, notes: &mut Vec<NodeRef<'a>>) {
    if matches!(class, "margin-toggle" | "sidenote-toggle" | "sidenote-checkbox")
        || class == "sidenote-number" && is_blank(node)
    {
        return node.remove_from_parent();
    }
    let is_inline = || node.has_name("span") || node.has_name("small");
    if !NOTE_CLASSES.contains(&class) || !is_inline() || is_blank(node) {
        return;
    }
    // Some themes give the class to a wrapper that also holds the words that the note is about.
    if part(node, "sidenote-content").is_some() {
        return;
    }
    match node.parent().filter(|parent| parent.has_name("figure")) {
        Some(figure) => {
            recast(node, "figcaption");
            node.remove_from_parent();
            figure.append_child(node);
        }
        None if notes.last().is_some_and(|last| last.id == node.id) => {}
        None if is_whole_paragraph(node) => {}
        None => notes.push(*node),
    }
}

/// Tells whether the note has no sentence around it, so that its mark would stand alone.
fn is_whole_paragraph(note: &NodeRef<'_>) -> bool {
    let Some(paragraph) = note.parent().filter(|parent| parent.has_name("p")) else { return false };
    let mut others = paragraph.children_it(false).filter(|other| other.id != note.id);
    others.all(|other| !other.is_nonempty_text() && is_blank(&other))
}

/// Moves the notes into a list at the end of the document, and leaves a mark in the place of each.
pub fn gather_as_footnotes(document: &Document, notes: &[NodeRef<'_>]) {
    if notes.is_empty() {
        return;
    }
    let root = document.html_root();
    // Beside footnotes that have numbers, the side notes have letters.
    let has_letters = notes.len() <= 26 && part(&root, "footnotes").is_some();
    let section = add(&root, "section", &[("class", "footnotes"), ("role", "doc-endnotes")]);
    let list = add(&section, "ol", &[("type", if has_letters { "a" } else { "1" })]);
    for (note, number) in notes.iter().zip(1..) {
        let id = format!("side-note-{number}");
        let raised = note.tree.new_element("sup");
        let attributes =
            [("href", &*format!("#{id}")), ("class", "footnote-ref"), ("role", "doc-noteref")];
        let label = Marker::in_list(if has_letters { 'a' } else { '1' }, number).label();
        add_text(&add(&raised, "a", &attributes), label.trim_end_matches('.'));
        note.replace_with(&raised);
        add(&list, "li", &[("id", &id)]).append_child(note);
    }
}
