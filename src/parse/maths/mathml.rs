//! Reads MathML from any source into a tree of bounded depth, which holds only the elements and
//! attributes that lay a formula out. Its markup is well-formed, and safe to put into a page.

use std::fmt::Write;

use super::letters::is_invisible;
use crate::parse::xml::{Scanner, Tag, Token};

/// Elements nested deeper than this are read as a flat row, which bounds all recursion on the tree.
const MAX_DEPTH: usize = 40;
/// A length or a span above this, in whatever unit, is left out, as it could only waste memory.
const LARGEST_NUMBER: f32 = 20.0;
/// Every way of striking a term out is written as this.
const STRUCK: &str = "<menclose notation=\"updiagonalstrike\">";
/// These elements hold text, and no other elements.
pub const TOKENS: [&str; 5] = ["mi", "mn", "mo", "mtext", "ms"];
#[rustfmt::skip]
const CONTAINERS: [&str; 23] = [
    "mrow", "mfrac", "msqrt", "mroot", "msub", "msup", "msubsup", "munder", "mover", "munderover",
    "mmultiscripts", "mprescripts", "none", "mtable", "mtr", "mlabeledtr", "mtd", "mspace",
    "mstyle", "mpadded", "mphantom", "menclose", "mfenced",
];
#[rustfmt::skip]
const ATTRIBUTES: [&str; 25] = [
    "accent", "accentunder", "close", "columnalign", "columnspan", "depth", "displaystyle", "form",
    "height", "largeop", "linethickness", "lspace", "mathvariant", "maxsize", "minsize",
    "movablelimits", "notation", "open", "rowspan", "rspace", "scriptlevel", "separators",
    "stretchy", "symmetric", "width",
];

#[derive(Debug, Clone, Default)]
pub struct Element {
    pub name: &'static str,
    pub attributes: Vec<(&'static str, String)>,
    pub children: Vec<Element>,
    /// Only a token, such as `<mi>`, has text.
    pub text: String,
    /// The cell only pushes an equation to the middle of the page, or holds its number.
    is_margin: bool,
}

pub struct Document {
    pub root: Element,
    /// The TeX that an annotation gives.
    pub tex: Option<String>,
    /// Nothing was nested too deeply.
    pub is_whole: bool,
}

pub fn read(markup: &str) -> Document {
    let mut document = Document { root: Element::new("mrow"), tex: None, is_whole: true };
    document.root.children = document.children(markup, 0);
    document
}

/// Returns the tree as `formulary` reads it. That library knows no `<menclose>`, so a term that is
/// struck out is marked by a red background. No background comes from the publisher.
pub fn parsed(root: &Element) -> Option<formulary::MathRoot> {
    let markup = root.inner_markup().replace(STRUCK, "<menclose mathbackground=\"red\">");
    formulary::parse(&format!("<math>{markup}</math>")).ok()
}

impl Document {
    fn children(&mut self, markup: &str, depth: usize) -> Vec<Element> {
        let mut scanner = Scanner::new(markup);
        let mut children = Vec::new();
        while let Some(token) = scanner.next() {
            match token {
                Token::Start(tag) if depth < MAX_DEPTH => {
                    children.extend(self.element(&tag, scanner.skip_element(&tag), depth + 1));
                }
                Token::Start(_) => self.is_whole = false,
                Token::Text(words) | Token::CData(words) if !words.trim().is_empty() => {
                    children.push(Element { text: text_of(words), ..Element::new("mtext") });
                }
                _ => {}
            }
        }
        children
    }

    fn element(&mut self, tag: &Tag, inner: &str, depth: usize) -> Option<Element> {
        if tag.is("annotation") && tag.attribute("encoding").is_some_and(|it| it.ends_with("x-tex"))
        {
            self.tex = Some(text_of(inner));
        }
        if ["annotation", "annotation-xml", "script", "style"].iter().any(|name| tag.is(name)) {
            return None;
        }
        let name = TOKENS.into_iter().chain(CONTAINERS).find(|name| tag.is(name));
        let mut element = Element::new(name.unwrap_or("mrow"));
        for name in ATTRIBUTES {
            if let Some(value) = attribute(tag, name) {
                element.attributes.push((name, value));
            }
        }
        if TOKENS.contains(&element.name) {
            element.text = text_of(inner);
        } else {
            element.children = self.children(inner, depth);
        }
        match element.name {
            "mtd" => element.read_cell_style(tag),
            "menclose" if element.get("notation").is_some_and(|it| it.contains("strike")) => {
                element.attributes = vec![("notation", "updiagonalstrike".to_owned())];
            }
            "menclose" if element.get("notation") == Some("radical") => {
                element = Element::new("msqrt").around(element.children);
            }
            "mtable" => element.tidy_table(),
            _ => {}
        }
        Some(element)
    }
}

fn attribute(tag: &Tag, name: &str) -> Option<String> {
    let (_, value) = tag.attributes().find(|(key, _)| key.eq_ignore_ascii_case(name))?;
    let value = text_of(value).trim().replace("rem", "em");
    let number = value.trim_end_matches(|unit: char| unit.is_alphabetic() || "% ".contains(unit));
    let is_too_large = number.parse::<f32>().is_ok_and(|number| number.abs() > LARGEST_NUMBER);
    (!is_too_large).then_some(value)
}

/// Returns the text of some markup, without control characters.
fn text_of(markup: &str) -> String {
    let pieces = Scanner::new(markup).map(|token| match token {
        Token::Text(words) => htmlize::unescape(words),
        Token::CData(words) => words.into(),
        _ => "".into(),
    });
    let text = pieces.collect::<String>().replace(['\n', '\r', '\t', '\u{2028}', '\u{2029}'], " ");
    text.replace(
        |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}'),
        "",
    )
}

impl Element {
    pub fn new(name: &'static str) -> Self {
        Self { name, ..Self::default() }
    }

    pub fn with(mut self, name: &'static str, value: &str) -> Self {
        self.set(name, value);
        self
    }

    pub fn around(self, children: Vec<Self>) -> Self {
        Self { children, ..self }
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| *key == name).map(|(_, value)| value.as_str())
    }

    pub fn set(&mut self, name: &'static str, value: &str) {
        self.attributes.retain(|(key, _)| *key != name);
        self.attributes.push((name, value.to_owned()));
    }

    pub fn all_text(&self) -> String {
        let inner = self.children.iter().map(Self::all_text);
        self.text.replace(is_invisible, "") + &inner.collect::<String>()
    }

    /// Reads what converters say about a cell in CSS, which `formulary` does not read.
    fn read_cell_style(&mut self, tag: &Tag) {
        let style = tag.attribute("style").unwrap_or_default().replace(' ', "");
        for side in ["left", "right"] {
            if style.contains(&format!("text-align:{side}")) {
                self.set("columnalign", side);
            }
        }
        let class = tag.attribute("class").unwrap_or_default();
        self.is_margin = style.starts_with("width:")
            || tag.attribute("width").is_some_and(|width| width == "50%")
            || matches!(&*class, "mtr-glue" | "mml-eqn-num");
    }

    /// Gives the table the alignment of its cells, and its equation numbers a last column.
    fn tidy_table(&mut self) {
        let mut numbers = Vec::new();
        for row in &mut self.children {
            if row.name == "mlabeledtr" {
                row.name = "mtr";
                if let Some(label) = row.children.first_mut() {
                    label.is_margin = true;
                }
            }
            let margins = row.children.extract_if(.., |cell| cell.is_margin);
            let mut filled: Vec<_> = margins.filter(|cell| !cell.all_text().is_empty()).collect();
            numbers.push(filled.pop());
            row.children.extend(filled);
        }
        let widest = self.children.iter().map(|row| &row.children).max_by_key(|cells| cells.len());
        let sides: Vec<_> = widest.into_iter().flatten().map(|it| it.get("columnalign")).collect();
        let columns = sides.len();
        if sides.iter().any(Option::is_some) {
            let sides: Vec<_> = sides.iter().map(|side| side.unwrap_or("center")).collect();
            let sides = sides.join(" ");
            self.set("columnalign", &sides);
        }
        for (row, number) in self.children.iter_mut().zip(numbers) {
            let Some(mut number) = number else { continue };
            number.children.insert(0, Self::new("mspace").with("width", "1.5em"));
            // The padding is limited, so that one long row cannot multiply the size of the table.
            row.children.resize(columns.min(row.children.len() + 8), Self::new("mtd"));
            row.children.push(Self::new("mtd").around(number.children));
        }
    }

    pub fn inner_markup(&self) -> String {
        let mut markup = String::new();
        self.children.iter().for_each(|child| child.write(&mut markup));
        markup
    }

    fn write(&self, markup: &mut String) {
        markup.extend(["<", self.name]);
        for (name, value) in &self.attributes {
            markup.extend([" ", name, "=\""]);
            write_escaped(value, markup);
            markup.push('"');
        }
        markup.push('>');
        write_escaped(&self.text, markup);
        self.children.iter().for_each(|child| child.write(markup));
        markup.extend(["</", self.name, ">"]);
    }
}

/// Escapes Markdown's signs as well as XML's, so that the markup can stand in either.
fn write_escaped(text: &str, markup: &mut String) {
    for letter in text.chars() {
        if "<>&\"\\`*_[]|~$".contains(letter) {
            let _ = write!(markup, "&#{};", u32::from(letter));
        } else {
            markup.push(letter);
        }
    }
}
