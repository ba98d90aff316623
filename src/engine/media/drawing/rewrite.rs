//! Writes a drawing anew in the SVG that usvg knows: each element has its whole style beside it,
//! and labels in HTML have become text.

use std::{collections::HashMap, fmt::Write};

use quick_xml::escape::escape;
use resvg::usvg::roxmltree::{Document, NS_XML_URI, Node};
use simplecss::DeclarationTokenizer;

use super::{
    LARGEST_FILE,
    cost::{Allowance, DEEPEST},
    css::{self, Style, StyleSheet},
    label,
};

const SVG: &str = "http://www.w3.org/2000/svg";
const XLINK: &str = "http://www.w3.org/1999/xlink";
/// With these conditions, a drawing asks whether HTML can be shown in it.
const CONDITIONS_MET: [(&str, &str); 2] = [
    ("requiredFeatures", "http://www.w3.org/TR/SVG11/feature#Extensibility"),
    ("requiredExtensions", "http://www.w3.org/1999/xhtml"),
];

pub fn is_needed(text: &str) -> bool {
    ["foreignObject", "var(", "light-dark(", "currentcolor", "CurrentColor", ":root"]
        .iter()
        .any(|feature| text.contains(feature))
        || super::colors::has_newer(text)
}

/// Returns the new file, or `None` if it would take too many steps or be too large.
pub fn for_usvg<'a>(document: &'a Document<'a>, steps: &Allowance) -> Option<String> {
    let root = document.root_element();
    let source = css::source(root);
    let sheet = StyleSheet::parse(&source, steps);
    let named = root.descendants().filter_map(|node| Some((node.attribute("id")?, node))).collect();
    let mut writer = Writer { sheet: &sheet, named, copies: 0, out: String::new() };
    writer.element(root, None, None)?;
    Some(writer.out)
}

struct Writer<'a> {
    sheet: &'a StyleSheet<'a>,
    named: HashMap<&'a str, Node<'a, 'a>>,
    /// This many elements have been copied for `use` elements.
    copies: usize,
    out: String,
}

impl<'a> Writer<'a> {
    /// Writes an element and its content. `new_id` takes the place of the element's own id.
    fn element(
        &mut self,
        node: Node<'a, 'a>,
        parent: Option<&Style<'_>>,
        new_id: Option<&str>,
    ) -> Option<()> {
        let name = node.tag_name().name();
        if !matches!(node.tag_name().namespace(), None | Some(SVG)) || name == "style" {
            return Some(());
        }
        let style = self.sheet.style_of(node, parent)?;
        if self.out.len() > 2 * LARGEST_FILE || style.ancestors().count() > DEEPEST {
            return None;
        }
        if name == "foreignObject" {
            let label = label::as_svg(&style, self.sheet)?;
            // Without words nothing is written, so that a `switch` goes on to its next choice.
            if !label.is_empty() {
                self.start_tag("g", &style, new_id.map(|id| ("id", id)).as_slice());
                self.out.extend([&label, "</g>"]);
            }
            return Some(());
        }
        let mut replaced = Vec::from_iter(new_id.map(|id| ("id", id)));
        if parent.is_none() {
            replaced.push(("xmlns", SVG));
        }
        let Some(target) = self.target_to_copy(&style) else {
            self.start_tag(name, &style, &replaced);
            for child in node.children() {
                if child.is_element() {
                    self.element(child, Some(&style), None)?;
                } else if child.is_text() {
                    self.out.push_str(&escape(child.text().unwrap_or("")));
                }
            }
            let _ = write!(self.out, "</{name}>");
            return Some(());
        };
        self.copies += 1;
        let address = format!("#copy-for-use-{}", self.copies);
        replaced.push(("href", &address));
        self.start_tag(name, &style, &replaced);
        self.out.push_str("</use><defs>");
        self.element(target, Some(&style), Some(&address[1..]))?;
        self.out.push_str("</defs>");
        Some(())
    }

    /// Returns what a `use` element shows, if that needs a copy of its own because it inherits
    /// variables from the `use`.
    fn target_to_copy(&self, style: &Style<'_>) -> Option<Node<'a, 'a>> {
        if !style.node.has_tag_name("use") || !style.has_local_variables() {
            return None;
        }
        let address = style.node.attributes().find(|attribute| attribute.name() == "href")?;
        self.named.get(address.value().strip_prefix('#')?).copied()
    }

    /// Writes a start tag, with the `replaced` attributes in place of the element's own.
    fn start_tag(&mut self, name: &str, style: &Style<'_>, replaced: &[(&str, &str)]) {
        let mut attributes: HashMap<&str, String> = HashMap::new();
        for attribute in style.node.attributes() {
            let name = match (attribute.namespace(), attribute.name()) {
                (None, name) if CONDITIONS_MET.contains(&(name, attribute.value())) => continue,
                (None, "style") => continue,
                (None | Some(XLINK), "href") => {
                    // An address holds no variables, though the file in a `data:` address may.
                    attributes.insert("href", attribute.value().to_owned());
                    continue;
                }
                (None, name) => name,
                (Some(NS_XML_URI), "space") => "xml:space",
                _ => continue,
            };
            attributes.extend(style.resolve(attribute.value()).map(|value| (name, value)));
        }
        attributes.extend(replaced.iter().map(|(name, value)| (*name, (*value).to_owned())));
        let _ = write!(self.out, "<{name}");
        for (name, value) in attributes {
            let _ = write!(self.out, " {name}=\"{}\"", escape(value));
        }
        self.out.push_str(" style=\"");
        for (name, value) in &style.properties {
            // usvg ignores all that follows a declaration that it cannot read to its end.
            let declaration = format!("{name}:{value};");
            let read = DeclarationTokenizer::from(declaration.as_str()).next();
            if read.is_some_and(|read| read.value == value) {
                self.out.push_str(&escape(declaration));
            }
        }
        self.out.push_str("\">");
    }
}
