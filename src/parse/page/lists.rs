//! Numbers the items of an ordered list.

use dom_query::NodeRef;

use super::{attribute, walk::style_value};
use crate::model::Marker;

/// Lists the children of an `<ol>`, each with the marker that it gets if it is an item.
pub fn numbered<'a>(list: &NodeRef<'a>) -> Vec<(NodeRef<'a>, Marker)> {
    let stated = |node: &NodeRef<'_>, name| attribute(node, name)?.parse::<i32>().ok();
    let items = list.children_it(false).filter(|child| child.has_name("li")).count();
    let (first, step) = if list.has_attr("reversed") { (items as i32, -1) } else { (1, 1) };
    let numbering = numbering(list);
    let mut next = stated(list, "start").unwrap_or(first);
    let mut children = Vec::new();
    for child in list.children_it(false) {
        let number = stated(&child, "value").unwrap_or(next);
        if child.has_name("li") {
            next = number.saturating_add(step);
        }
        // Word processors state the style on each item.
        let numbering = styled_numbering(&child).unwrap_or(numbering);
        children.push((child, Marker::in_list(numbering, number)));
    }
    children
}

/// Returns how the list counts, as the `type` attribute says it: `1`, `a`, `A`, `i` or `I`.
pub fn numbering(list: &NodeRef<'_>) -> char {
    styled_numbering(list).or_else(|| attribute(list, "type")?.parse().ok()).unwrap_or('1')
}

fn styled_numbering(node: &NodeRef<'_>) -> Option<char> {
    let style = style_value(node, "list-style-type").or_else(|| style_value(node, "list-style"))?;
    style.split(' ').find_map(|word| match word {
        "decimal" => Some('1'),
        "lower-alpha" | "lower-latin" => Some('a'),
        "upper-alpha" | "upper-latin" => Some('A'),
        "lower-roman" => Some('i'),
        "upper-roman" => Some('I'),
        _ => None,
    })
}
