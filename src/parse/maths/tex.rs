//! Has `math-core` turn TeX into MathML, within limits that keep it from ending the program.

use std::{
    collections::HashSet,
    panic::{AssertUnwindSafe, catch_unwind},
    thread,
};

use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};

use super::{macros::Macros, rewriter::rewrite, substitutes::substituted};
use crate::model::FormulaPlacement;

/// A formula with more bytes than this stays as it is written.
pub const LONGEST_SOURCE: usize = 6000;
/// The library recurses without a limit, at most once for each command, group or script. A formula
/// with more of those than this stays as it is written.
const MAX_LEVELS: usize = 1000;
/// One level of that recursion needs less stack than this, even in a build that is not optimised.
const STACK_PER_LEVEL: usize = 128 * 1024;
/// Any thread has room for this many levels. A formula that may need more gets a thread of its own.
const LEVELS_IN_PLACE: usize = 6;

#[derive(Default)]
pub struct Converter {
    /// The library counts the equations. It is set up at the first formula, as most texts have none.
    library: Option<LatexToMathML>,
    macros: Macros,
    labels: HashSet<String>,
}

pub struct Converted {
    pub mathml: String,
    /// The source with its macros expanded, so that it can stand alone.
    pub tex: String,
}

impl Converter {
    pub fn convert(&mut self, source: &str, placement: FormulaPlacement) -> Option<Converted> {
        if source.len() > LONGEST_SOURCE {
            return None;
        }
        let tex = self.macros.expand(source)?;
        let rewritten = rewrite(&substituted(&tex)?, &mut self.labels)?;
        let levels = rewritten.matches(['\\', '{', '^', '_', '[']).count();
        if levels > MAX_LEVELS {
            return None;
        }
        let library = self.library.get_or_insert_with(|| {
            let config = MathCoreConfig { allow_unreliable_rendering: true, ..Default::default() };
            LatexToMathML::new(config).unwrap_or_default()
        });
        let display = match placement {
            FormulaPlacement::Inline => MathDisplay::Inline,
            FormulaPlacement::Displayed => MathDisplay::Block,
        };
        // A panic can leave no more behind than a wrong number for the next equation.
        let mut convert =
            || Some(library.convert_with_global_state(&rewritten, display).ok()?.mathml);
        let mathml = if levels <= LEVELS_IN_PLACE {
            catch_unwind(AssertUnwindSafe(&mut convert)).ok()??
        } else {
            let builder = thread::Builder::new().stack_size((levels + 4) * STACK_PER_LEVEL);
            thread::scope(|scope| builder.spawn_scoped(scope, convert).ok()?.join().ok()?)?
        };
        Some(Converted { mathml, tex })
    }
}
