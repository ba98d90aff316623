//! Rewrites the TeX that blogs write, and browsers take, into what `math-core` takes.

use std::collections::HashSet;

use super::macros::{argument, optional_argument, skip, token};

/// The library takes `\tag` and `\label` only directly inside these environments.
const NUMBERED: [&str; 7] =
    ["align", "align*", "equation", "equation*", "gather", "gather*", "multline"];
/// These hold until their group or cell ends. The library lets them swallow the cells after theirs.
const SWITCHES: [&str; 10] = [
    "\\displaystyle",
    "\\textstyle",
    "\\scriptstyle",
    "\\scriptscriptstyle",
    "\\rm",
    "\\bf",
    "\\it",
    "\\cal",
    "\\sf",
    "\\tt",
];

/// Returns the rewritten formula, and adds its labels to those of earlier ones.
pub fn rewrite(tex: &str, labels: &mut HashSet<String>) -> Option<String> {
    let rewriter = Rewriter {
        labels,
        written: String::new(),
        open: Vec::new(),
        group: Group { has_cells: true, ..Group::default() },
        outer_groups: Vec::new(),
        columns: 0,
        postponed: String::new(),
        wrapper: None,
    };
    rewriter.rewrite(tex)
}

/// The whole formula, an environment, or what braces or `\left` and `\right` hold.
#[derive(Default)]
struct Group {
    has_cells: bool,
    /// Each of this many switches has been given a brace that is still open.
    switches: usize,
    /// The group has a command such as `\over`, which the library would apply across cells.
    has_infix: bool,
}

/// Gives environments the names that the library knows, and puts rows, tags and labels where it
/// takes them.
struct Rewriter<'a> {
    labels: &'a mut HashSet<String>,
    written: String,
    /// The open environments, outermost first, by the names that the source gave them.
    open: Vec<&'a str>,
    group: Group,
    outer_groups: Vec<Group>,
    /// The current row of an `eqnarray` has had this many `&`.
    columns: usize,
    /// These tags and labels wait for the end of an environment that takes them.
    postponed: String,
    /// The environment that must be put around the whole formula.
    wrapper: Option<&'static str>,
}

impl<'a> Rewriter<'a> {
    fn rewrite(mut self, mut rest: &'a str) -> Option<String> {
        while let Some(piece) = token(&mut rest) {
            match piece {
                "\\begin" => self.begin(&mut rest)?,
                "\\end" => self.end(argument(&mut rest)?),
                "{" if rest.starts_with(",}") => {
                    // The braces make it a comma within a number, which has no space after it.
                    rest = &rest[2..];
                    self.written += "{\\text{,}}";
                }
                "{" | "\\left" => {
                    self.enter(Group::default());
                    self.written += piece;
                }
                "}" | "\\right" => {
                    self.leave();
                    self.written += piece;
                }
                "\\over" | "\\atop" | "\\choose" | "\\brace" | "\\brack" => {
                    self.group.has_infix |= self.group.switches == 0;
                    self.written += piece;
                }
                _ if self.group.has_cells && SWITCHES.contains(&piece) => {
                    self.group.switches += 1;
                    self.written.extend(["{", piece]);
                }
                "\\\\" | "\\newline" if !self.group.has_cells => self.written += "\\quad ",
                "&" | "\\\\" | "\\newline" if !self.group.has_cells || self.group.has_infix => {
                    return None;
                }
                "&" => self.next_column(),
                "\\\\" | "\\newline" => self.next_row(&mut rest),
                "\\tag" => {
                    skip(&mut rest, '*');
                    self.number(&format!("\\tag{{{}}}", argument(&mut rest)?));
                }
                "\\label" => {
                    let key = label_key(argument(&mut rest)?);
                    self.number(&format!("\\label{{{key}}}"));
                    self.labels.insert(key);
                }
                "\\nonumber" | "\\notag" => self.number("\\notag "),
                "\\eqref" | "\\ref" => self.reference(argument(&mut rest)?),
                "\\text" | "\\textrm" | "\\textbf" | "\\textit" | "\\texttt" | "\\textsf" => {
                    self.text(piece, argument(&mut rest)?);
                }
                "’" => self.written.push('\''),
                _ => self.written += piece,
            }
        }
        self.end_switches();
        let wrapper = self.wrapper.or((!self.postponed.is_empty()).then_some("equation*"));
        Some(match wrapper {
            Some(name) => {
                format!("\\begin{{{name}}}{}{}\\end{{{name}}}", self.written, self.postponed)
            }
            None => self.written,
        })
    }

    /// Writes ordinary words, in which browsers allow bare signs and further formulas.
    fn text(&mut self, command: &str, mut words: &str) {
        let mut is_maths = false;
        self.written.extend(["{", command, "{"]);
        while let Some(piece) = token(&mut words) {
            match piece {
                "$" | "\\(" | "\\)" => {
                    self.written.extend(if is_maths { [command, "{"] } else { ["}", ""] });
                    is_maths = !is_maths;
                }
                "_" | "#" | "&" if !is_maths => self.written.extend(["\\", piece]),
                _ => self.written += piece,
            }
        }
        self.written += "}}";
    }

    fn begin(&mut self, rest: &mut &'a str) -> Option<()> {
        let name = argument(rest)?;
        if name.starts_with("alignat") || name == "alignedat" {
            argument(rest)?;
        }
        self.written.extend(["\\begin{", known_name(name), "}"]);
        self.open.push(name);
        self.enter(Group { has_cells: true, ..Group::default() });
        Some(())
    }

    fn enter(&mut self, group: Group) {
        self.outer_groups.push(std::mem::replace(&mut self.group, group));
    }

    fn leave(&mut self) {
        self.end_switches();
        self.group = self.outer_groups.pop().unwrap_or_default();
    }

    fn end_switches(&mut self) {
        self.written += &"}".repeat(std::mem::take(&mut self.group.switches));
    }

    fn end(&mut self, name: &str) {
        self.leave();
        if self.is_in_numbered() {
            self.written += &std::mem::take(&mut self.postponed);
        }
        self.written.extend(["\\end{", known_name(name), "}"]);
        self.open.pop();
    }

    fn is_in_numbered(&self) -> bool {
        self.open.last().is_some_and(|name| NUMBERED.contains(&known_name(name)))
    }

    fn is_in_eqnarray(&self) -> bool {
        self.open.last().is_some_and(|name| name.starts_with("eqnarray"))
    }

    fn next_column(&mut self) {
        self.end_switches();
        if self.open.is_empty() {
            self.wrapper = Some("align*");
        }
        // An `eqnarray` gives its sign a column of its own, which `align` does not.
        self.columns += usize::from(self.is_in_eqnarray());
        self.written.push(if self.is_in_eqnarray() && self.columns == 2 { ' ' } else { '&' });
    }

    fn next_row(&mut self, rest: &mut &str) {
        self.end_switches();
        let mut after = *rest;
        let is_length =
            |gap: &str| ["pt", "em", "ex", "mm", "cm"].iter().any(|it| gap.ends_with(it));
        if optional_argument(&mut after).is_some_and(is_length) {
            *rest = after;
        }
        if rest.trim().is_empty() || rest.trim_start().starts_with("\\end") {
            return;
        }
        if self.open.is_empty() {
            self.wrapper.get_or_insert("gather*");
        }
        if self.is_in_eqnarray() {
            self.columns = 0;
        }
        self.written += "\\\\ ";
    }

    fn number(&mut self, command: &str) {
        if self.is_in_numbered() || self.open.is_empty() {
            self.written += command;
        } else {
            self.postponed += command;
        }
        if self.open.is_empty() {
            self.wrapper.get_or_insert("gather*");
        }
    }

    /// Writes a reference. The number of a later equation is not known yet, so its label is shown.
    fn reference(&mut self, label: &str) {
        let key = label_key(label);
        if self.labels.contains(&key) {
            self.written.extend(["\\eqref{", &key, "}"]);
        } else {
            self.written.extend(["\\text{(", &label.replace('_', "\\_"), ")}"]);
        }
    }
}

/// Returns a label without the signs that the library refuses in one.
fn label_key(label: &str) -> String {
    label.replace(|letter: char| !letter.is_ascii_alphanumeric(), "x")
}

fn known_name(environment: &str) -> &str {
    match environment {
        "eqnarray" | "alignat" | "flalign" => "align",
        "eqnarray*" | "alignat*" | "flalign*" => "align*",
        "split" | "alignedat" => "aligned",
        "displaymath" | "math" => "equation*",
        "multline*" => "gather*",
        "smallmatrix" => "matrix",
        other => other,
    }
}
