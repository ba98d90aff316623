//! Has `formulary` lay displayed formulas out.

use std::{panic::catch_unwind, sync::LazyLock};

use formulary::{Color, Item, LayoutOptions, MathFont};
use skrifa::{FontRef, MetadataProvider};

use super::mathml::{self, Element};
use crate::model::{Block, FormulaLayout, FormulaShape};

/// STIX Two Math, to whose glyphs a [`FormulaLayout`] refers.
pub static FONT: &[u8] = include_bytes!("../../../assets/fonts/STIXTwoMath-Regular.otf");
static MATH_FONT: LazyLock<Option<MathFont<'static>>> =
    LazyLock::new(|| MathFont::new(FONT, 0).ok());

/// A formula is laid out at this size in pixels, which gives lengths in `px` and `pt` their scale.
const SIZE: f32 = 16.0;
/// A formula with more bytes of MathML than this stays a line of text.
const LONGEST_FORMULA: usize = 60_000;
/// An article's formulas stay lines of text after this many bytes of MathML, so that it opens soon.
const LONGEST_ARTICLE: usize = 2_000_000;
/// A formula that is wider or higher than this many ems stays a line of text.
const LONGEST_SIDE: f32 = 150.0;
/// `formulary` puts this much space between two columns.
const COLUMN_GAP: &str = "0.8em";
/// These backgrounds, "lime" and "blue" in MathML, mark the terms that have a line over or under them.
const OVERLINE: Color = Color::rgb(0, 255, 0);
const UNDERLINE: Color = Color::rgb(0, 0, 255);
/// Such a line is this many ems thick.
const LINE_THICKNESS: f32 = 0.06;

/// Gives each displayed formula its layout, unless it is too large or the font lacks a character.
pub fn typeset(blocks: &[Block]) {
    let mut bytes = 0;
    for formula in blocks.iter().filter_map(Block::formula) {
        if formula.mathml.len() > LONGEST_FORMULA {
            continue;
        }
        bytes += formula.mathml.len();
        if bytes > LONGEST_ARTICLE {
            return;
        }
        if let Ok(Some(layout)) = catch_unwind(|| lay_out(&formula.mathml)) {
            formula.layout.get_or_init(|| layout);
        }
    }
}

fn lay_out(markup: &str) -> Option<FormulaLayout> {
    let mut document = mathml::read(markup);
    let characters = FontRef::new(FONT).ok()?.charmap();
    let is_drawable = |letter: char| letter.is_whitespace() || characters.map(letter).is_some();
    if !document.is_whole || !document.root.all_text().chars().all(is_drawable) {
        return None;
    }
    arrange(&mut document.root);
    let mut tree = mathml::parsed(&document.root)?;
    tree.displaystyle = Some(true);
    let layout = formulary::layout(&tree, MATH_FONT.as_ref()?, &LayoutOptions { font_size: SIZE });
    let top = |y: f32| (y + layout.ascent) / SIZE;
    let shape = |item: &Item| match *item {
        Item::Glyph { id, x, y, size, .. } => {
            Some(FormulaShape::Glyph { id: id.0, x: x / SIZE, y: top(y), size: size / SIZE })
        }
        Item::Rule { x, y, w, h, .. } => {
            Some(FormulaShape::Rule { x: x / SIZE, y: top(y), width: w / SIZE, height: h / SIZE })
        }
        Item::Background { x, y, w, h, color: color @ (OVERLINE | UNDERLINE) } => {
            let y = if color == OVERLINE { top(y) } else { top(y + h) - LINE_THICKNESS };
            Some(FormulaShape::Rule { x: x / SIZE, y, width: w / SIZE, height: LINE_THICKNESS })
        }
        Item::Background { x, y, w, h, .. } => {
            Some(FormulaShape::Strike { x: x / SIZE, y: top(y), width: w / SIZE, height: h / SIZE })
        }
        _ => None,
    };
    let width = layout.width / SIZE;
    let height = top(layout.descent);
    let fits = [width, height].iter().all(|side| (0.01..LONGEST_SIDE).contains(side));
    fits.then(|| FormulaLayout {
        width,
        height,
        shapes: layout.items.iter().filter_map(shape).collect(),
    })
}

/// Spells out what browsers do by their style sheets, and `formulary` does not.
fn arrange(element: &mut Element) {
    element.children.iter_mut().for_each(arrange);
    element.text.retain(|letter| !matches!(letter, '\u{fe00}'..='\u{fe0f}'));
    match (element.name, &mut element.children[..]) {
        ("mover" | "munder", [_, mark]) if matches!(&*mark.text, "\u{332}" | "‾") => {
            // A line that is put together from glyphs shows its joints, so it becomes a rule.
            *mark = Element::new("mspace");
            element.attributes.clear();
            element.set("mathbackground", if element.name == "mover" { "lime" } else { "blue" });
        }
        ("mover" | "munder", [_, mark])
            if matches!(&*mark.text, "→" | "←" | "↔" | "⇒" | "⇀" | "↼") =>
        {
            // An accent is expected to stand high by itself, which these arrows do not.
            element.set("accent", "false");
            element.set("accentunder", "false");
        }
        ("mtext", _) if element.text.contains(char::is_alphanumeric) => {
            // MathML counts text as mere space, so a sign between two words would lose its spaces.
            let words = std::mem::take(element);
            *element = Element::new("mrow").around(vec![Element::new("mi"), words]);
        }
        ("mtable", _) => arrange_table(element),
        _ => {}
    }
}

fn arrange_table(table: &mut Element) {
    let is_large = table.get("displaystyle") == Some("true");
    let is_in_script = table.get("scriptlevel").is_some_and(|level| level != "0");
    let sides = table.get("columnalign").unwrap_or_default().to_owned();
    let sides: Vec<_> = sides.split(' ').collect();
    let is_aligned = sides.starts_with(&["right", "left"]);
    for row in &mut table.children {
        for (column, cell) in row.children.iter_mut().enumerate() {
            let mut content = std::mem::take(&mut cell.children);
            if is_aligned && column % 2 == 1 {
                // With an empty operand before it, a sign keeps the spaces of a binary operator.
                content.insert(0, Element::new("mi"));
            }
            if !is_in_script {
                // The strut keeps rows evenly apart, whatever the height of their letters.
                content
                    .push(Element::new("mspace").with("height", "0.75em").with("depth", "0.25em"));
            }
            if is_large {
                content = vec![Element::new("mstyle").with("displaystyle", "true").around(content)];
            }
            if is_aligned && column.is_multiple_of(2) && sides.get(column) == Some(&"right") {
                // The left half of an equation moves across the gap, up to its sign.
                content = vec![Element::new("mpadded").with("lspace", COLUMN_GAP).around(content)];
            }
            cell.children = content;
        }
    }
}
