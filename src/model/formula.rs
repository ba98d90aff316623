//! Describes a formula, which the spans of its line of text share.

use std::sync::{Arc, OnceLock};

use super::{Block, Content, Span, SpanStyle, TextRole, unstyled};

#[derive(Debug, Clone, PartialEq)]
pub struct Formula {
    /// What a `<math>` element holds. It has only elements and attributes that lay a formula out.
    pub mathml: String,
    /// The formula in TeX, on one line, if the publisher gave that.
    pub tex: Option<String>,
    pub placement: FormulaPlacement,
    /// Only a displayed formula of an article that is opened gets a layout, and not every one can.
    pub layout: OnceLock<FormulaLayout>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FormulaPlacement {
    Inline,
    /// The formula stands on lines of its own.
    Displayed,
}

/// A typeset formula. Lengths are in ems, and positions are measured from its top left corner.
#[derive(Debug, Clone, PartialEq)]
pub struct FormulaLayout {
    pub width: f32,
    pub height: f32,
    pub shapes: Vec<FormulaShape>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum FormulaShape {
    /// A glyph of the maths font, whose baseline starts at the position.
    Glyph { id: u16, x: f32, y: f32, size: f32 },
    /// A filled rectangle, such as the bar of a fraction.
    Rule { x: f32, y: f32, width: f32, height: f32 },
    /// A diagonal across the rectangle, which cancels a term.
    Strike { x: f32, y: f32, width: f32, height: f32 },
}

impl Formula {
    /// Returns the formula as a `<math>` element.
    pub fn element(&self, placement: FormulaPlacement) -> String {
        match placement {
            FormulaPlacement::Inline => format!("<math>{}</math>", self.mathml),
            FormulaPlacement::Displayed => {
                format!("<math display=\"block\">{}</math>", self.mathml)
            }
        }
    }
}

impl Block {
    /// Returns the formula that the block displays.
    pub fn formula(&self) -> Option<&Arc<Formula>> {
        match &self.content {
            Content::Text(TextRole::Formula, spans) => spans.first()?.formula.as_ref(),
            _ => None,
        }
    }
}

impl Span {
    /// Tells whether the two spans are pieces of one formula's line.
    pub fn shares_formula_with(&self, other: &Self) -> bool {
        self.formula.as_ref().zip(other.formula.as_ref()).is_some_and(|(a, b)| Arc::ptr_eq(a, b))
    }
}

/// Returns the spans with one span for each formula, and without the faces of its letters.
pub fn with_whole_formulas(spans: &[Span]) -> Vec<Span> {
    let whole = |run: &[Span]| match run[0].formula {
        Some(_) => {
            let style = SpanStyle { italic: false, bold: false, ..run[0].style };
            Span { text: unstyled(run), style, ..run[0].clone() }
        }
        None => run[0].clone(),
    };
    spans.chunk_by(Span::shares_formula_with).map(whole).collect()
}
