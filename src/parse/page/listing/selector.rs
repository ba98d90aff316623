//! Writes a CSS selector for a group of links. It names no article's position and no generated
//! class, so that it outlasts new articles and a rebuilt style sheet.

use std::collections::{BTreeSet, HashSet};

use dom_query::NodeRef;

use super::links::{PageScan, ScannedLink};

/// Ancestors further from a link than this are never named.
const MOST_LEVELS: usize = 24;
const MOST_CLASSES: usize = 8;
/// A class with one of these words says what state or topic today's articles have, or how they are
/// laid out.
const PASSING_WORDS: &str = "active current selected new first last odd even has is no with \
    category tag author format status flex col row clearfix hidden relative rounded border bg mx my";

/// Something that a selector can ask of a link, at level 0, or of one of its ancestors.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Condition {
    level: usize,
    kind: ConditionKind,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
enum ConditionKind {
    Class(String),
    Id(String),
    NoClass,
    /// This and the next are asked only of a link or a table's cell, whose place is its role.
    First,
    Column(usize),
}

impl ConditionKind {
    fn css(&self) -> String {
        match self {
            Self::Class(name) => format!(".{name}"),
            Self::Id(name) => format!("#{name}"),
            Self::NoClass => ":not([class])".to_owned(),
            Self::First => ":first-of-type".to_owned(),
            Self::Column(number) => format!(":nth-child({number})"),
        }
    }
}

fn lineage<'a>(link: &NodeRef<'a>) -> impl Iterator<Item = NodeRef<'a>> {
    let nodes = std::iter::successors(Some(*link), NodeRef::parent);
    nodes.take_while(|node| node.is_element() && !node.has_name("html")).take(MOST_LEVELS)
}

pub fn conditions_of(link: &NodeRef<'_>) -> BTreeSet<Condition> {
    let mut conditions = BTreeSet::new();
    for (level, node) in lineage(link).enumerate().filter(|(_, node)| !node.has_name("body")) {
        let classes = node.attr_or("class", "");
        let names = classes.split_ascii_whitespace().filter(|name| is_lasting(name));
        let mut kinds: Vec<_> =
            names.take(MOST_CLASSES).map(|name| ConditionKind::Class(name.to_owned())).collect();
        kinds.extend(
            node.id_attr().filter(|id| is_lasting(id)).map(|id| ConditionKind::Id(id.into())),
        );
        let earlier = std::iter::successors(node.prev_element_sibling(), |sibling| {
            sibling.prev_element_sibling()
        });
        if level == 0 {
            kinds.extend((!node.has_attr("class")).then_some(ConditionKind::NoClass));
            let is_first = !earlier.take(20).any(|sibling| sibling.has_name("a"));
            kinds.extend(is_first.then_some(ConditionKind::First));
        } else if node.has_name("td") {
            kinds.push(ConditionKind::Column(earlier.take(20).count() + 1));
        }
        conditions.extend(kinds.into_iter().map(|kind| Condition { level, kind }));
    }
    conditions
}

/// Says whether a class or id was written by a person, and needs no escaping.
fn is_lasting(name: &str) -> bool {
    let is_plain = name.starts_with(|letter: char| letter.is_ascii_alphabetic())
        && name.bytes().all(|byte| byte.is_ascii_alphabetic() || matches!(byte, b'-' | b'_'));
    // A generated word has capitals close together, or no vowel.
    let is_generated = |word: &str| {
        let capitals = word.bytes().skip(1).filter(u8::is_ascii_uppercase).count();
        capitals * 5 > word.len()
            || word.len() > 4 && !word.contains(['a', 'e', 'i', 'o', 'u', 'y'])
    };
    let mut words = name.split(['-', '_']);
    is_plain
        && name.len() <= 40
        && !["css-", "sc-", "jsx-", "svelte-", "astro-", "ng-"]
            .iter()
            .any(|it| name.starts_with(it))
        && !words.any(|word| PASSING_WORDS.split(' ').any(|it| it == word) || is_generated(word))
}

/// Returns the shortest selector, of three steps or more, that has a landmark, finds the group and
/// leaves out as many other links as any would. `required` are the conditions that define the group.
pub fn selector_for(
    scan: &PageScan<'_>,
    group: &[&ScannedLink<'_>],
    required: &[Condition],
) -> String {
    let mut all_conditions = group.iter().map(|link| conditions_of(&link.node));
    let first = all_conditions.next().unwrap_or_default();
    let shared = all_conditions.fold(first, |shared, conditions| &shared & &conditions);
    let members: HashSet<_> = group.iter().map(|link| &link.plain_url).collect();
    let is_stranger = |link: &&ScannedLink<'_>| {
        !members.contains(&link.plain_url) && !link.is_to_page && !link.is_in_menu()
    };
    let mut strangers: Vec<_> = scan.links.iter().filter(is_stranger).map(|it| it.node).collect();
    let least_levels = required.iter().map(|condition| condition.level + 1).fold(3, usize::max);

    let mut steps = Vec::new();
    let mut has_landmark = false;
    for (level, node) in lineage(&group[0].node).enumerate() {
        let name = node.node_name().unwrap_or_default();
        let is_plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        let mut step = if is_plain { name.to_string() } else { "*".to_owned() };
        let mut conditions: Vec<_> =
            required.iter().filter(|condition| condition.level == level).collect();
        let named = shared.iter().filter(|condition| {
            condition.level == level
                && matches!(condition.kind, ConditionKind::Class(_) | ConditionKind::Id(_))
        });
        if conditions.is_empty() {
            // A name is asked for only where it helps, since tomorrow's article may lack it.
            let unnamed = matching(&strangers, &step);
            let left = |condition: &Condition| matching(&unnamed, &condition.kind.css()).len();
            let best = named.min_by_key(|condition| (left(condition), condition.kind.css().len()));
            conditions
                .extend(best.filter(|condition| !has_landmark || left(condition) < unnamed.len()));
        }
        for condition in &conditions {
            step.push_str(&condition.kind.css());
            has_landmark |=
                matches!(condition.kind, ConditionKind::Class(_) | ConditionKind::Id(_));
        }
        has_landmark |= matches!(&*name, "main" | "article");
        strangers = matching(&strangers, &step).iter().filter_map(NodeRef::parent).collect();
        steps.push(step);
        if strangers.is_empty() && has_landmark && steps.len() >= least_levels {
            break;
        }
    }
    steps.reverse();
    steps.join(" > ")
}

fn matching<'a>(nodes: &[NodeRef<'a>], step: &str) -> Vec<NodeRef<'a>> {
    let Some(matcher) = super::matcher(step) else { return Vec::new() };
    nodes.iter().filter(|node| node.is_element() && node.is_match(&matcher)).copied().collect()
}
