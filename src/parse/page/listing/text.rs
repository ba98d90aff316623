//! Reads the text of a few elements as lines, with a fixed limit on the work.

use dom_query::{NodeId, NodeRef};

use crate::{
    model::is_unspaced,
    parse::page::{one_line, platforms::SCREEN_READER_CLASSES},
};

/// No more nodes than this are looked at in one link or item.
const MOST_NODES: usize = 300;
const LONGEST_LINE_BYTES: usize = 2000;

const UNREAD: [&str; 10] = [
    "script", "style", "template", "svg", "noscript", "select", "textarea", "iframe", "head", "rt",
];
const INLINE: [&str; 21] = [
    "a", "abbr", "b", "bdi", "big", "cite", "code", "em", "font", "i", "kbd", "mark", "q", "ruby",
    "s", "small", "span", "strong", "sub", "sup", "u",
];

pub fn is_unread(node: &NodeRef<'_>) -> bool {
    has_any_name(node, &UNREAD)
}

pub fn has_any_name(node: &NodeRef<'_>, names: &[&str]) -> bool {
    node.qual_name_ref().is_some_and(|name| names.contains(&&*name.local))
}

pub fn is_inline(node: &NodeRef<'_>) -> bool {
    !node.is_element() || has_any_name(node, &INLINE) || has_any_name(node, &["time", "img"])
}

/// Visits the nodes and what they hold in the page's order, up to the limit.
pub fn within<'a>(nodes: &[NodeRef<'a>]) -> impl Iterator<Item = NodeRef<'a>> {
    let all = nodes.iter().flat_map(|node| std::iter::once(*node).chain(node.descendants_it()));
    all.take(MOST_NODES)
}

/// Returns the node's text on one line.
pub fn text_of(node: &NodeRef<'_>) -> String {
    lines(&[*node], None).join(" ")
}

/// Returns the lines of the nodes' text, without that of the element `except`.
pub fn lines(nodes: &[NodeRef<'_>], except: Option<NodeId>) -> Vec<String> {
    let mut reader = LineReader { except, ..LineReader::default() };
    for node in nodes {
        reader.read(node);
    }
    reader.end_line();
    reader.lines
}

#[derive(Default)]
struct LineReader {
    lines: Vec<String>,
    line: String,
    nodes: usize,
    except: Option<NodeId>,
}

impl LineReader {
    fn read(&mut self, node: &NodeRef<'_>) {
        self.nodes += 1;
        if node.is_text() {
            let text = node.text();
            let room = LONGEST_LINE_BYTES.saturating_sub(self.line.len());
            self.line.push_str(&text[..text.floor_char_boundary(room)]);
            return;
        }
        if !node.is_element() || is_unread(node) || is_unseen(node) {
            return;
        }
        let is_left_out = Some(node.id) == self.except || node.has_name("button");
        let stands_alone = is_left_out || !has_any_name(node, &INLINE) || is_field(node);
        if stands_alone {
            self.end_line();
        }
        let mut next = if is_left_out { None } else { node.first_child() };
        while let Some(child) = next
            && self.nodes < MOST_NODES
        {
            self.read(&child);
            next = child.next_sibling();
        }
        if stands_alone {
            self.end_line();
        }
    }

    fn end_line(&mut self) {
        let line = one_line(&std::mem::take(&mut self.line));
        if !line.is_empty() {
            self.lines.push(line);
        }
    }
}

fn is_unseen(node: &NodeRef<'_>) -> bool {
    node.class()
        .is_some_and(|all| all.split(' ').any(|class| SCREEN_READER_CLASSES.contains(&class)))
}

/// Says whether an inline element has no words beside it, as a card's date or label has none.
fn is_field(node: &NodeRef<'_>) -> bool {
    let beside = [node.prev_sibling(), node.next_sibling()];
    has_any_name(node, &["span", "small", "a"])
        && !beside.iter().flatten().any(NodeRef::is_nonempty_text)
}

/// Counts words, of which a script without spaces has about one for every two characters.
pub fn word_count(text: &str) -> usize {
    let unspaced = text.chars().filter(|letter| is_unspaced(*letter)).count();
    let words = text.split(' ').filter(|word| word.contains(char::is_alphanumeric)).count();
    words.max(unspaced / 2)
}
