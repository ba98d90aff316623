//! Works out each element's style, with the CSS that usvg lacks: variables, `light-dark()` and
//! `:root`. A drawing always gets its light colours, since the window gives a dark one a ground.

use std::collections::HashMap;

use resvg::usvg::roxmltree::Node;
use simplecss::{AttributeOperator, PseudoClass, Selector};

use super::{colors, cost::Allowance};

/// A value is invalid if its variables refer to one another deeper than this, as in a circle.
const DEEPEST_VARIABLE: usize = 16;
/// A value is invalid if its variables make it longer than this many bytes.
const LONGEST_VALUE: usize = 4000;
/// simplecss does not know `:root`, so a test for this attribute stands in for it.
const ROOT_MARK: &str = "is-the-root";
const USUAL_FONT_SIZE: f32 = 16.0;

#[derive(Clone, Copy)]
struct Declaration<'a> {
    name: &'a str,
    value: &'a str,
    is_important: bool,
}

pub struct StyleSheet<'a> {
    /// Each selector comes with its index in `blocks`. Later selectors take precedence.
    selectors: Vec<(Selector<'a>, usize)>,
    blocks: Vec<Vec<Declaration<'a>>>,
    steps: &'a Allowance,
}

/// Returns the text of all the `style` elements, ready for [`StyleSheet::parse`].
pub fn source(root: Node<'_, '_>) -> String {
    let is_css = |node: &Node<'_, '_>| {
        node.has_tag_name("style") && node.attribute("type").is_none_or(|kind| kind == "text/css")
    };
    let text: String = root.descendants().filter(is_css).filter_map(|node| node.text()).collect();
    let mut source = String::new();
    let mut rest = text.as_str();
    while let Some((before, comment)) = rest.split_once("/*") {
        source.push_str(before);
        rest = comment.split_once("*/").map_or("", |(_, after)| after);
    }
    (source + rest).replace(":root", &format!("[{ROOT_MARK}]"))
}

impl<'a> StyleSheet<'a> {
    pub fn parse(source: &'a str, steps: &'a Allowance) -> Self {
        let mut sheet = Self { selectors: Vec::new(), blocks: Vec::new(), steps };
        let mut rest = source;
        while let (before, Some(opened)) = split_outside_brackets(rest, '{') {
            // What ends in `;` or `}` before a rule is a statement, or the end of a group of rules.
            let prelude = before.rsplit([';', '}']).next().unwrap_or(before).trim();
            if is_group_that_applies(prelude) {
                rest = opened;
                continue;
            }
            let (block, after) = split_outside_brackets(opened, '}');
            rest = after.unwrap_or("");
            if !prelude.starts_with('@') {
                let selectors = parts(prelude, ',').filter_map(|text| Selector::parse(text.trim()));
                sheet.selectors.extend(selectors.map(|selector| (selector, sheet.blocks.len())));
                sheet.blocks.push(declarations(block).collect());
            }
        }
        sheet.selectors.sort_by_cached_key(|(selector, _)| selector.specificity());
        sheet
    }

    /// Returns the element's style, or `None` once the steps have run out.
    pub fn style_of<'s>(
        &'s self,
        node: Node<'s, 's>,
        parent: Option<&'s Style<'s>>,
    ) -> Option<Style<'s>> {
        let element = Element { node, steps: self.steps };
        let mut declared: Vec<Declaration<'s>> = Vec::new();
        for (selector, block) in &self.selectors {
            self.steps.spend(1)?;
            if selector.matches(&element) {
                self.steps.spend(self.blocks[*block].len())?;
                declared.extend(&self.blocks[*block]);
            }
        }
        declared.extend(declarations(node.attribute("style").unwrap_or("")));
        declared.sort_by_key(|declaration| declaration.is_important);
        let (variables, properties): (Vec<_>, Vec<_>) =
            declared.into_iter().partition(|declaration| declaration.name.starts_with("--"));
        let mut style = Style {
            node,
            parent,
            steps: self.steps,
            variables: variables.iter().map(|variable| (variable.name, variable.value)).collect(),
            properties: Vec::new(),
            font_size: parent.map_or(USUAL_FONT_SIZE, |parent| parent.font_size),
        };
        style.properties = properties
            .iter()
            .filter_map(|property| Some((property.name, style.resolve(property.value)?)))
            .collect();
        if let Some(size) = style.length("font-size", style.font_size) {
            style.font_size = size;
        }
        self.steps.spend(1)?;
        Some(style)
    }
}

/// Tells whether a rule groups others that hold on a light screen.
fn is_group_that_applies(prelude: &str) -> bool {
    let condition: String = prelude.split_whitespace().collect();
    ["@mediascreen", "@mediaall", "@media(prefers-color-scheme:light)"].contains(&&*condition)
        || prelude.starts_with("@layer")
}

fn declarations(block: &str) -> impl Iterator<Item = Declaration<'_>> {
    parts(block, ';').filter_map(|declaration| {
        let (name, value) = declaration.split_once(':')?;
        let important = value.trim_end().strip_suffix("!important");
        let value = important.unwrap_or(value).trim();
        Some(Declaration { name: name.trim(), value, is_important: important.is_some() })
    })
}

fn parts(text: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let (part, after) = split_outside_brackets(rest?, separator);
        rest = after;
        Some(part)
    })
}

/// Splits the text at the first `separator` that is in no brackets and no quotes.
fn split_outside_brackets(text: &str, separator: char) -> (&str, Option<&str>) {
    let mut depth = 0_usize;
    let mut quote = None;
    for (at, letter) in text.char_indices() {
        match letter {
            _ if quote == Some(letter) => quote = None,
            _ if quote.is_some() => {}
            _ if letter == separator && depth == 0 => return (&text[..at], Some(&text[at + 1..])),
            '"' | '\'' => quote = Some(letter),
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    (text, None)
}

/// An element's style. It leads to the styles of the elements that it inherits from.
pub struct Style<'a> {
    pub node: Node<'a, 'a>,
    parent: Option<&'a Style<'a>>,
    steps: &'a Allowance,
    variables: HashMap<&'a str, &'a str>,
    /// These are the element's own properties, with their variables replaced. Later ones take
    /// precedence.
    pub properties: Vec<(&'a str, String)>,
    pub font_size: f32,
}

impl Style<'_> {
    /// Returns this style, and then those of the elements around it.
    pub fn ancestors(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |style| style.parent)
    }

    /// Returns the value of the element's own property, or else of its attribute of that name.
    pub fn own(&self, name: &str) -> Option<String> {
        self.steps.spend(self.properties.len())?;
        let property = self.properties.iter().rfind(|(known, _)| *known == name);
        let value = property.map(|(_, value)| value.as_str());
        self.resolve(value.or_else(|| self.node.attribute(name))?)
            .filter(|value| value != "inherit")
    }

    pub fn inherited(&self, name: &str) -> Option<String> {
        self.ancestors().find_map(|style| style.own(name))
    }

    /// Returns one of the element's own lengths in pixels. A percentage is a part of `whole`.
    pub fn length(&self, name: &str, whole: f32) -> Option<f32> {
        self.pixels(&self.own(name)?, whole)
    }

    pub fn pixels(&self, length: &str, whole: f32) -> Option<f32> {
        let number =
            length.trim_end_matches(|letter: char| letter.is_alphabetic() || letter == '%');
        let unit = match &length[number.len()..] {
            "" | "px" => 1.0,
            "pt" => 4.0 / 3.0,
            "em" => self.font_size,
            "rem" => USUAL_FONT_SIZE,
            "%" => whole / 100.0,
            _ => return None,
        };
        Some(number.parse::<f32>().ok()? * unit).filter(|pixels| pixels.is_finite())
    }

    /// Tells whether the element, or one around it other than the root, sets a variable.
    pub fn has_local_variables(&self) -> bool {
        self.ancestors().any(|style| style.parent.is_some() && !style.variables.is_empty())
    }

    /// Replaces the variables in a value, and returns `None` if that leaves it invalid.
    pub fn resolve(&self, value: &str) -> Option<String> {
        if value.eq_ignore_ascii_case("currentColor") {
            // usvg knows only this spelling.
            return Some("currentColor".to_owned());
        }
        let value = self.substitute(value, 0)?;
        Some(colors::with_commas(&value).unwrap_or(value))
    }

    fn substitute(&self, value: &str, depth: usize) -> Option<String> {
        self.steps.spend(1 + value.len())?;
        if depth > DEEPEST_VARIABLE {
            return None;
        }
        let mut replaced = String::new();
        let mut rest = value;
        while let Some((before, after)) = rest.split_once('(') {
            let Some(function) =
                ["var", "light-dark"].into_iter().find(|name| before.ends_with(name))
            else {
                replaced.extend([before, "("]);
                rest = after;
                continue;
            };
            let (arguments, after) = split_outside_brackets(after, ')');
            let (first, second) = split_outside_brackets(arguments, ',');
            let result = match function {
                "var" => self
                    .variable(first.trim(), depth)
                    .or_else(|| self.substitute(second?.trim(), depth + 1)),
                _ => self.substitute(first.trim(), depth + 1),
            };
            replaced.extend([&before[..before.len() - function.len()], &result?]);
            if replaced.len() > LONGEST_VALUE {
                return None;
            }
            rest = after.unwrap_or("");
        }
        Some(replaced + rest)
    }

    /// Returns a variable's value, in which other variables mean what they mean where it is set.
    fn variable(&self, name: &str, depth: usize) -> Option<String> {
        let owner = self.ancestors().find(|style| style.variables.contains_key(name))?;
        owner.substitute(owner.variables[name], depth + 1)
    }
}

/// An element as simplecss sees it. It has no neighbours once the steps have run out, which ends a
/// selector that would take too long.
struct Element<'a> {
    node: Node<'a, 'a>,
    steps: &'a Allowance,
}

impl simplecss::Element for Element<'_> {
    fn parent_element(&self) -> Option<Self> {
        self.steps.spend(1)?;
        Some(Self { node: self.node.parent_element()?, ..*self })
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.steps.spend(1)?;
        Some(Self { node: self.node.prev_sibling_element()?, ..*self })
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.node.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator<'_>) -> bool {
        match name {
            ROOT_MARK => self.node.parent_element().is_none(),
            _ => self.node.attribute(name).is_some_and(|value| operator.matches(value)),
        }
    }

    fn pseudo_class_matches(&self, class: PseudoClass<'_>) -> bool {
        class == PseudoClass::FirstChild && self.node.prev_sibling_element().is_none()
    }
}
