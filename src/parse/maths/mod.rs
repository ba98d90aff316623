//! Reads formulas. `math-core` turns TeX into MathML, and all else is made from MathML: a line of
//! text that keeps the meaning, such as `(a + 1)/2 = x²`, and the layout that `formulary` gives.

mod delimiters;
mod letters;
mod line;
mod macros;
mod mathml;
mod rewriter;
mod row;
mod script;
mod substitutes;
#[cfg(test)]
mod tests;
mod tex;
mod typeset;

use std::{
    borrow::Cow,
    sync::{Arc, OnceLock},
};

use crate::model::{Formula, FormulaPlacement, Span, SpanStyle};
pub use mathml::TOKENS;
pub use script::script;
pub use typeset::{FONT, typeset};

/// A formula with a longer line is kept only as text, because it would not fit into one block.
const LONGEST_LINE: usize = 4000;

/// Reads the formulas of one article in order, so that each knows the macros and equation numbers
/// of those before it.
#[derive(Default)]
pub struct FormulaReader {
    converter: tex::Converter,
    /// An earlier formula was beyond doubt, so a doubtful one is likely to be maths too.
    has_met_maths: bool,
}

/// A stretch of running text.
pub enum Segment<'a> {
    Prose(&'a str),
    Maths(ReadFormula),
}

/// A formula with its line of text.
pub struct ReadFormula {
    /// Italic and bold letters are still Unicode's mathematical ones here.
    line: String,
    formula: Option<Formula>,
}

impl FormulaReader {
    /// Reads what the markup declares to be TeX. What cannot be parsed stays as it is written.
    pub fn tex(&mut self, source: &str, placement: FormulaPlacement) -> ReadFormula {
        self.has_met_maths = true;
        self.parsed(delimiters::without_delimiters(source), placement).unwrap_or_else(|| {
            ReadFormula { line: super::text::single_line(source), formula: None }
        })
    }

    /// Reads what a `<math>` element holds.
    pub fn mathml(&mut self, markup: &str, placement: FormulaPlacement) -> ReadFormula {
        self.has_met_maths = true;
        let document = mathml::read(markup);
        ReadFormula::of(&document.root, document.tex.as_deref(), placement)
    }

    /// Learns the macros in a text that is not shown, which is where pages define theirs.
    pub fn learn_macros(&mut self, hidden: &str) {
        if ["\\newcommand", "\\def", "\\Declare"].iter().any(|sign| hidden.contains(sign)) {
            self.segments(hidden);
        }
    }

    /// Cuts running text at its formulas. Prices, shell variables and patterns stay prose, and so
    /// does TeX that cannot be parsed.
    pub fn segments<'a>(&mut self, text: &'a str) -> Vec<Segment<'a>> {
        let mut segments = Vec::new();
        let mut copied = 0;
        let mut examined = 0;
        let finder = delimiters::Finder::new(text);
        for at in memchr::memchr2_iter(b'$', b'\\', text.as_bytes()) {
            if at < examined {
                continue;
            }
            let Some(found) = finder.formula_at(at) else { continue };
            if found.needs_context && !self.has_met_maths {
                continue;
            }
            examined = found.end;
            if let Some(formula) = self.parsed(found.source, found.placement) {
                self.has_met_maths |= found.source.contains(['\\', '^', '_', '=']);
                segments.extend([Segment::Prose(&text[copied..at]), Segment::Maths(formula)]);
                copied = found.end;
            }
        }
        segments.push(Segment::Prose(&text[copied..]));
        segments
    }

    /// Returns `text` with each of its formulas as a line of text.
    pub fn in_text<'a>(&mut self, text: &'a str) -> Cow<'a, str> {
        if !text.contains(['$', '\\']) {
            return text.into();
        }
        let segments = self.segments(text);
        let written = segments.iter().map(|segment| match segment {
            Segment::Prose(prose) => Cow::from(*prose),
            Segment::Maths(formula) => formula.text().into(),
        });
        written.collect::<String>().into()
    }

    fn parsed(&mut self, source: &str, placement: FormulaPlacement) -> Option<ReadFormula> {
        let converted = self.converter.convert(source, placement)?;
        let inside = converted.mathml.split_once('>')?.1.strip_suffix("</math>")?;
        let document = mathml::read(inside);
        document.is_whole.then(|| ReadFormula::of(&document.root, Some(&converted.tex), placement))
    }
}

impl ReadFormula {
    fn of(root: &mathml::Element, tex: Option<&str>, placement: FormulaPlacement) -> Self {
        let mathml = root.inner_markup();
        let line = line::of(root, placement).unwrap_or_else(|| root.all_text());
        let tex = tex.map(super::text::single_line);
        let formula = Formula { mathml, tex, placement, layout: OnceLock::new() };
        let formula = (line.len() <= LONGEST_LINE).then_some(formula);
        Self { line, formula }
    }

    pub fn text(&self) -> String {
        letters::plain(&self.line)
    }

    /// Returns the line with its variables in italics, in the style and link of the text `around`.
    pub fn spans(self, around: &Span) -> Vec<Span> {
        let formula = self.formula.map(Arc::new);
        let span = |(text, face): (String, letters::Face)| Span {
            text,
            style: SpanStyle {
                italic: face.italic,
                bold: face.bold || around.style.bold,
                ..around.style
            },
            link: around.link.clone(),
            formula: formula.clone(),
        };
        // A raised or lowered span is rewritten as a whole, so it cannot be cut into faces.
        if around.style.script.is_some() && !self.line.is_empty() {
            let text = letters::plain(&self.line);
            return vec![Span { text, formula: None, ..around.clone() }];
        }
        letters::runs(&self.line).into_iter().map(span).collect()
    }
}
