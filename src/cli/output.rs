//! Does all writing to the terminal. Nothing written here can move the cursor or reorder a line.

use std::{
    fmt::Write as _,
    io::{self, IsTerminal, Write},
    sync::atomic::{AtomicUsize, Ordering},
};

use serde_json::Value;
use tabwriter::TabWriter;
use textwrap::{Options, core::display_width};
use unicode_segmentation::UnicodeSegmentation;

use super::error::{CommandError, Result};

/// Prose is wrapped at this width in a wider terminal, since longer lines are hard to read.
const MAX_PROSE_WIDTH: usize = 100;

/// The width of the progress line that is showing, or zero if there is none.
static PROGRESS_WIDTH: AtomicUsize = AtomicUsize::new(0);

/// Tells whether this is a control character, a line separator, or a bidirectional override or
/// isolate.
fn is_unprintable(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn printable(text: &str) -> String {
    text.replace(|letter| is_unprintable(letter) && !matches!(letter, '\n' | '\t'), "")
}

/// Writes bytes unchanged. Use it only for bytes that are known to be printable, or that go to no
/// terminal.
pub fn write(bytes: &[u8]) -> Result {
    clear_progress();
    let mut out = io::stdout().lock();
    out.write_all(bytes).and_then(|()| out.flush()).map_err(CommandError::Output)
}

pub fn say(text: &str) -> Result {
    write((printable(text) + "\n").as_bytes())
}

/// Prints a file's content, which is made printable only if it goes to a terminal.
pub fn document(text: &str) -> Result {
    if io::stdout().is_terminal() { say(text.trim_end()) } else { write(text.as_bytes()) }
}

pub fn warn(text: &str) {
    clear_progress();
    // If standard error fails, there is nowhere left to report that.
    writeln!(io::stderr(), "{}", printable(text)).ok();
}

/// Shows a progress line in place of the previous one, if standard error is a terminal.
pub fn progress(text: &str) {
    if io::stderr().is_terminal() {
        let before = PROGRESS_WIDTH.swap(display_width(text), Ordering::Relaxed);
        write!(io::stderr(), "\r{text:before$}\r").ok();
    }
}

pub fn clear_progress() {
    if PROGRESS_WIDTH.load(Ordering::Relaxed) > 0 {
        progress("");
    }
}

/// Escapes what JSON allows in a string but a terminal would act on, so nothing is lost.
pub fn escaped_json(json: &str) -> String {
    json.chars().fold(String::with_capacity(json.len()), |mut text, letter| {
        if is_unprintable(letter) && letter != '\n' {
            write!(text, "\\u{:04x}", u32::from(letter)).ok();
        } else {
            text.push(letter);
        }
        text
    })
}

pub fn json(value: &Value) -> Result {
    say(&escaped_json(&format!("{value:#}")))
}

/// Breaks lines to fit a terminal. A pipe gets them whole.
pub fn wrapped(text: &str, first_indent: &str) -> String {
    let width = if io::stdout().is_terminal() {
        textwrap::termwidth().min(MAX_PROSE_WIDTH)
    } else {
        usize::from(u16::MAX)
    };
    let indent = " ".repeat(display_width(first_indent));
    // Words are never broken, so that addresses stay whole and can be clicked.
    let options = Options::new(width)
        .initial_indent(first_indent)
        .subsequent_indent(&indent)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .break_words(false);
    textwrap::fill(&printable(text), options)
}

/// Cuts `text` to at most `width` columns of a terminal.
pub fn shortened(text: &str, width: usize) -> String {
    if display_width(text) <= width {
        return text.to_owned();
    }
    let mut used = 0;
    let fitting = text.graphemes(true).take_while(|letter| {
        used += display_width(letter);
        used < width
    });
    fitting.collect::<String>().trim_end().to_owned() + "…"
}

/// Lays the rows out in aligned columns, with no line feed at the end.
pub fn table<const N: usize>(rows: impl IntoIterator<Item = [String; N]>) -> String {
    let mut aligned = TabWriter::new(Vec::new()).minwidth(0).padding(2);
    for row in rows {
        let cells = row.map(|cell| printable(&cell).replace(['\n', '\t'], " "));
        // Writing to memory cannot fail.
        writeln!(aligned, "{}", cells.join("\t")).ok();
    }
    let bytes = aligned.into_inner().unwrap_or_default();
    String::from_utf8_lossy(&bytes).lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_letters_take_two_columns() {
        let rows = [["港口", "a"], ["quay\t1", "b"]].map(|row| row.map(String::from));
        assert_eq!(table(rows), "港口    a\nquay 1  b");
        assert_eq!(shortened("新港口新闻", 6), "新港…");
        assert_eq!(shortened("新港口", 6), "新港口");
    }

    #[test]
    fn what_a_terminal_would_act_on_is_dropped_or_escaped() {
        let text = "a\u{1b}[2J\u{9b}b\u{202e}c\r\n";
        assert_eq!(printable(text), "a[2Jbc\n");
        let json = escaped_json(&Value::from(text).to_string());
        assert_eq!(json, r#""a\u001b[2J\u009bb\u202ec\r\n""#);
    }
}
