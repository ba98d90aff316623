//! Tells which links within an article are the marks of footnotes. Generators agree on no markup,
//! and sync servers strip classes, so a mark is known by its look and by what it leads to.

use std::collections::HashMap;

use dom_query::NodeRef;

use crate::model::{Block, ContainerKind, Content, Link, Script, TextRole, unstyled};

/// A label such as "note 12" has at most this many characters.
const LONGEST_LABEL: usize = 12;
const SIGNS: &str = "*∗⁎†‡§¶‖※";
/// A note's first link is sought this many elements deep.
const DEEPEST_LABEL: usize = 5;

/// This names one link from a block of an article to another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct AnchorLink {
    pub block: usize,
    pub target: usize,
    /// This many links to the same target come before this one in its block.
    pub repeat: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FootnoteMark {
    pub link: AnchorLink,
    /// This is the note's number or sign, without brackets.
    pub label: String,
}

/// Returns the marks of all the article's footnotes, in order.
pub fn footnote_marks(blocks: &[Block]) -> Vec<FootnoteMark> {
    let mut marks = Vec::new();
    for (index, block) in blocks.iter().enumerate() {
        let mut repeats = HashMap::new();
        for spans in block.texts() {
            let mut follows_bracket = false;
            for run in spans.chunk_by(|a, b| a.link == b.link) {
                if let Some(Link::Anchor(target)) = run[0].link {
                    let repeat = repeats.entry(target).or_insert(0);
                    let link = AnchorLink { block: index, target, repeat: *repeat };
                    *repeat += 1;
                    let words = unstyled(run);
                    let is_set_off = follows_bracket
                        || words.trim_start().starts_with(['[', '［'])
                        || run.iter().any(|span| span.style.script == Some(Script::Super));
                    let look = if is_set_off { Look::SetOff } else { Look::Plain };
                    let label = bare_label(&words);
                    if is_label(label) && leads_to_note(blocks, link, label, look) {
                        marks.push(FootnoteMark { link, label: label.to_owned() });
                    }
                }
                follows_bracket = run[run.len() - 1].text.ends_with('[');
            }
        }
    }
    marks
}

#[derive(Clone, Copy, PartialEq)]
enum Look {
    /// The link is raised or stands in square brackets.
    SetOff,
    /// The link looks like the number in "see figure 2".
    Plain,
}

fn leads_to_note(blocks: &[Block], link: AnchorLink, label: &str, look: Look) -> bool {
    let Some(note) = blocks.get(link.target) else { return false };
    let is_among_notes = note.within.iter().any(|around| around.kind == ContainerKind::Footnotes);
    let is_text = matches!(
        note.content,
        Content::Text(TextRole::Paragraph | TextRole::Term, _) | Content::Table(_)
    );
    let has_label = || {
        let opening = note.texts().first().map(|spans| unstyled(spans));
        opening.is_some_and(|text| after_label(&text, label).is_some())
    };
    if link.target <= link.block {
        // A link that leads up is the way back from a note, unless it is a mark in a later note.
        return link.target < link.block && is_among_notes && look == Look::SetOff;
    }
    is_among_notes || is_text && (look == Look::SetOff || has_label())
}

/// Returns the text without its brackets, and without the count that a repeated mark has in "1:2".
pub(super) fn bare_label(text: &str) -> &str {
    let bare = text.trim_matches(|c: char| c.is_whitespace() || "[]［］()（）.,^↑".contains(c));
    bare.split(':').next().unwrap_or(bare)
}

pub(super) fn is_label(bare: &str) -> bool {
    let is_made_of = |letters: &str| bare.chars().all(|c| letters.contains(c));
    let length = bare.chars().count();
    (1..=LONGEST_LABEL).contains(&length)
        && (bare.contains(char::is_numeric)
            || is_made_of(SIGNS)
            || is_made_of("ivxl")
            || length == 1 && bare.contains(char::is_alphabetic))
}

/// Returns what follows the label if the text starts with it, as in "[1] Text" or "1. Text".
pub(super) fn after_label<'a>(text: &'a str, label: &str) -> Option<&'a str> {
    let rest = text.trim_start().trim_start_matches(['[', '［', '(', '（']).strip_prefix(label)?;
    let goes_on = rest.starts_with(|c: char| c.is_ascii_alphanumeric() || SIGNS.contains(c))
        && !label.ends_with(|c| SIGNS.contains(c) && rest.starts_with(char::is_alphanumeric));
    (!goes_on).then(|| rest.trim_start_matches([']', '］', ')', '）', '.', ':']))
}

/// Tells whether a block element holds one footnote or a list of them.
pub(super) fn holds_notes(node: &NodeRef<'_>, name: &str) -> bool {
    let is_division = matches!(name, "div" | "aside" | "section" | "dl");
    ["footnotes", "footnote-definition"].iter().any(|class| node.has_class(class))
        || matches!(&*node.attr_or("role", ""), "doc-endnotes" | "doc-footnote")
        || is_division && (node.has_class("footnote") || starts_with_way_back(node))
}

/// Tells whether the element starts with a label that is both an anchor and a link, as the notes
/// of word processors and Substack do.
fn starts_with_way_back(node: &NodeRef<'_>) -> bool {
    let first_children = std::iter::successors(Some(*node), |parent| {
        parent
            .children_it(false)
            .find(|child| child.is_element() || child.is_text() && !child.text().trim().is_empty())
    });
    first_children.take(DEEPEST_LABEL).find(|inner| inner.has_name("a")).is_some_and(|link| {
        let href = link.attr_or("href", "");
        let fragment = href.split_once('#').map_or("", |(_, fragment)| fragment);
        (link.has_attr("id") || link.has_attr("name"))
            && ["ref", "anc"].iter().any(|sign| fragment.contains(sign))
            && is_label(bare_label(&link.text()))
    })
}
