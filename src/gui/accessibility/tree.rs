//! This module converts an outline to AccessKit's tree of nodes.

use accesskit::{
    Action, Affine, Live, Node, NodeId, Rect, TextPosition, TextSelection, TreeId, TreeInfo,
    TreeUpdate,
};
use unicode_segmentation::UnicodeSegmentation;

use super::outline::{Outline, Part, PartId};
use crate::{
    gui::widgets::{InputText, Role, hash},
    i18n::t,
};

const WINDOW: NodeId = NodeId(0);
/// Headings are published as labels on Linux, because Orca asks a heading for its text, which
/// AccessKit gives only to labels and fields.
const HEADINGS_ARE_LABELS: bool = cfg!(target_os = "linux");
/// Drop-down lists are published as buttons on Linux, because Orca takes a combo box's value from a
/// selected child, and speaks each of those as it appears.
const CHOICES_ARE_BUTTONS: bool = cfg!(target_os = "linux");
/// A field's text is split into runs of at most this many characters, because AccessKit counts the
/// characters of a run in one byte.
const RUN_LENGTH: usize = 250;

/// Builds the whole tree for an outline. `scale` is the number of physical pixels in a logical one.
pub fn tree(outline: &Outline, focus: Option<PartId>, title: String, scale: f32) -> TreeUpdate {
    let mut window = Node::new(accesskit::Role::Window);
    window.set_label(title);
    window.set_transform(Affine::scale(scale.into()));
    let mut nodes: Vec<(NodeId, Node)> = Vec::new();
    let mut contents = Vec::new();
    for part in &outline.0 {
        let id = NodeId(part.id.0);
        let mut node = node(part);
        if let Role::Input(typed) = &part.meaning.role {
            contents.extend(fill_in(&mut node, id, typed));
        }
        part.parent.map_or(&mut window, |parent| &mut nodes[parent].1).push_child(id);
        nodes.push((id, node));
    }
    nodes.extend(contents);
    nodes.push((WINDOW, window));
    TreeUpdate {
        nodes,
        tree: Some(TreeInfo::new(WINDOW)),
        tree_id: TreeId::ROOT,
        focus: focus.map_or(WINDOW, |part| NodeId(part.0)),
    }
}

fn node(part: &Part) -> Node {
    use accesskit::Role as To;
    let meaning = &part.meaning;
    let area = part.bounds;
    let mut node = Node::new(match &meaning.role {
        Role::Text => To::Label,
        Role::Heading(_) if HEADINGS_ARE_LABELS => To::Label,
        Role::Heading(_) => To::Heading,
        Role::Link(_) => To::Link,
        Role::Image => To::Image,
        Role::Button => To::Button,
        Role::Checkbox => To::CheckBox,
        Role::Slider => To::Slider,
        Role::Choice(_) if CHOICES_ARE_BUTTONS => To::Button,
        Role::Choice(_) => To::ComboBox,
        Role::Input(InputText { is_secret: true, .. }) => To::PasswordInput,
        Role::Input(_) => To::TextInput,
        Role::Item => To::ListBoxOption,
        Role::MenuItem => To::MenuItem,
        Role::List => To::ListBox,
        Role::Menu => To::Menu,
        Role::Dialog => To::Dialog,
        // On entering a plain group, Orca reads out some of its text and leaves out the rest.
        Role::Pane | Role::Field | Role::Notice => To::Section,
    });
    let origin = (f64::from(area.x), f64::from(area.y));
    node.set_bounds(Rect::from_origin_size(
        origin,
        (f64::from(area.width), f64::from(area.height)),
    ));
    match &meaning.role {
        Role::Text => node.set_value(&*meaning.name),
        Role::Heading(level) if HEADINGS_ARE_LABELS => {
            node.set_value(t!("spoken-heading", title = &meaning.name, level = level));
        }
        Role::Choice(chosen) if CHOICES_ARE_BUTTONS => {
            node.set_label(t!("spoken-choice", name = &meaning.name, chosen = chosen));
        }
        Role::Choice(chosen) => {
            node.set_label(&*meaning.name);
            node.set_value(&**chosen);
        }
        _ => node.set_label(&*meaning.name),
    }
    match (&meaning.role, meaning.is_on) {
        (Role::Heading(level), _) => node.set_level(usize::from(*level).saturating_sub(1)),
        (Role::Link(target), _) => node.set_url(&**target),
        (Role::Dialog, _) => node.set_modal(),
        (Role::Item, Some(is_on)) => node.set_selected(is_on),
        (_, Some(is_on)) => node.set_toggled(is_on.into()),
        (_, None) => {}
    }
    if part.is_announced {
        node.set_live(Live::Polite);
    }
    node.add_action(Action::ScrollIntoView);
    node.add_action(Action::Focus);
    match &meaning.role {
        _ if !part.is_enabled => node.set_disabled(),
        Role::Input(_) => node.add_action(Action::SetValue),
        role if role.is_control() => node.add_action(Action::Click),
        _ => {}
    }
    node
}

/// Gives a field its text and caret. Returns the runs that hold the text.
fn fill_in(field: &mut Node, id: NodeId, typed: &InputText) -> Vec<(NodeId, Node)> {
    let characters: Vec<char> = typed.text.chars().collect();
    let starts_word = |at: usize| {
        at == 0 || characters[at].is_alphanumeric() && !characters[at - 1].is_alphanumeric()
    };
    let run_id = |number: usize| NodeId(hash((id.0, number)));
    let count = characters.len().div_ceil(RUN_LENGTH).max(1);
    let run = |number: usize| {
        let span = number * RUN_LENGTH..characters.len().min((number + 1) * RUN_LENGTH);
        let own = &characters[span.clone()];
        let mut run = Node::new(accesskit::Role::TextRun);
        run.set_value(String::from_iter(own));
        run.set_character_lengths(own.iter().map(|c| c.len_utf8() as u8).collect::<Vec<_>>());
        let words = span.filter(|at| starts_word(*at)).map(|at| (at % RUN_LENGTH) as u8);
        run.set_word_starts(words.collect::<Vec<_>>());
        (run_id(number), run)
    };
    let position = |letters: usize| {
        let at = typed.text.graphemes(true).take(letters).flat_map(str::chars).count();
        let number = (at / RUN_LENGTH).min(count - 1);
        TextPosition { node: run_id(number), character_index: at - number * RUN_LENGTH }
    };
    let anchor = position(typed.selection.0);
    let focus = position(typed.selection.1);
    field.set_text_selection(TextSelection { anchor, focus });
    field.set_children((0..count).map(run_id).collect::<Vec<_>>());
    if typed.text.is_empty() && field.label() != Some(&typed.placeholder) {
        field.set_placeholder(&*typed.placeholder);
    }
    (0..count).map(run).collect()
}
