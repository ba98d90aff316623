//! Finds what changed between two versions of a text, word by word.

use std::time::{Duration, Instant};

use similar::{Algorithm, DiffTag, capture_diff_slices_deadline};
use unicode_segmentation::UnicodeSegmentation;

use crate::model::{DiffKind, DiffPart, DiffRun};

/// After this time the comparison becomes coarser, but it stays correct.
const TIME_LIMIT: Duration = Duration::from_secs(1);
/// A run of fewer unchanged paragraphs than this is shown in full, since a note in its place would
/// save no room.
const FEWEST_LEFT_OUT: usize = 2;

/// Compares two texts that have a paragraph on each line.
pub fn diff_words(old: &str, new: &str) -> Vec<DiffPart> {
    let deadline = Some(Instant::now() + TIME_LIMIT);
    let old: Vec<&str> = old.lines().collect();
    let new: Vec<&str> = new.lines().collect();
    let operations = capture_diff_slices_deadline(Algorithm::Patience, &old, &new, deadline);
    let mut parts = Vec::new();
    for (index, operation) in operations.iter().enumerate() {
        let (tag, old_range, new_range) = operation.as_tag_tuple();
        if tag != DiffTag::Equal {
            let runs = word_runs(&old[old_range].join("\n"), &new[new_range].join("\n"), deadline);
            parts.extend(paragraphs(runs));
            continue;
        }
        // One unchanged paragraph stays on each side of a change, to show where it is.
        let lines = &old[old_range];
        let after_change = usize::from(index > 0);
        let before_change = usize::from(index + 1 < operations.len());
        let left_out = lines.len().saturating_sub(after_change + before_change);
        if left_out < FEWEST_LEFT_OUT {
            parts.extend(lines.iter().copied().map(unchanged));
        } else {
            parts.extend(lines[..after_change].iter().copied().map(unchanged));
            parts.push(DiffPart::Unchanged(left_out));
            parts.extend(lines[after_change + left_out..].iter().copied().map(unchanged));
        }
    }
    parts
}

fn unchanged(line: &str) -> DiffPart {
    DiffPart::Paragraph(vec![DiffRun { kind: DiffKind::Unchanged, text: line.to_owned() }])
}

fn word_runs(old: &str, new: &str, deadline: Option<Instant>) -> Vec<DiffRun> {
    let old: Vec<&str> = old.split_word_bounds().collect();
    let new: Vec<&str> = new.split_word_bounds().collect();
    let mut runs = Vec::new();
    let mut removed = String::new();
    let mut added = String::new();
    let operations = capture_diff_slices_deadline(Algorithm::Patience, &old, &new, deadline);
    for (index, operation) in operations.iter().enumerate() {
        let (tag, old_range, new_range) = operation.as_tag_tuple();
        let old_words = old[old_range].concat();
        // A space that two changed phrases happen to share would chop them into single words.
        let is_inner_space = old_words == " " && index > 0 && index + 1 < operations.len();
        if tag == DiffTag::Equal && !is_inner_space {
            runs.push(DiffRun { kind: DiffKind::Removed, text: std::mem::take(&mut removed) });
            runs.push(DiffRun { kind: DiffKind::Added, text: std::mem::take(&mut added) });
            runs.push(DiffRun { kind: DiffKind::Unchanged, text: old_words });
        } else {
            removed += &old_words;
            added += &new[new_range].concat();
        }
    }
    runs.push(DiffRun { kind: DiffKind::Removed, text: removed });
    runs.push(DiffRun { kind: DiffKind::Added, text: added });
    runs
}

/// Splits runs at their line breaks, and drops the empty ones.
fn paragraphs(runs: Vec<DiffRun>) -> Vec<DiffPart> {
    let mut paragraphs = Vec::new();
    let mut current = Vec::new();
    for DiffRun { kind, text } in runs {
        for (index, line) in text.split('\n').enumerate() {
            if index > 0 {
                paragraphs.push(std::mem::take(&mut current));
            }
            if !line.is_empty() {
                current.push(DiffRun { kind, text: line.to_owned() });
            }
        }
    }
    paragraphs.push(current);
    paragraphs.into_iter().filter(|runs| !runs.is_empty()).map(DiffPart::Paragraph).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Writes removed words as `[-so]` and added ones as `[+so]`.
    fn marked(old: &str, new: &str) -> Vec<String> {
        let run = |DiffRun { kind, text }| match kind {
            DiffKind::Unchanged => text,
            DiffKind::Removed => format!("[-{text}]"),
            DiffKind::Added => format!("[+{text}]"),
        };
        let part = |part| match part {
            DiffPart::Paragraph(runs) => runs.into_iter().map(run).collect(),
            DiffPart::Unchanged(count) => format!("({count})"),
        };
        diff_words(old, new).into_iter().map(part).collect()
    }

    #[test]
    fn only_the_changed_words_are_marked() {
        assert_eq!(
            marked("The pier costs nine thousand.", "The pier costs ninety thousand."),
            ["The pier costs [-nine][+ninety] thousand."]
        );
        assert_eq!(
            marked("It opens on Monday morning.", "It opens in late spring."),
            ["It opens [-on Monday morning][+in late spring]."]
        );
        assert_eq!(marked("港口周一开放", "港口周五开放"), ["港口周[-一][+五]开放"]);
    }

    #[test]
    fn long_unchanged_stretches_are_counted_instead_of_shown() {
        assert_eq!(
            marked("a\nb\nc\nd\nold\ne\nf", "a\nb\nc\nd\nnew\ne\nf\ng"),
            ["(3)", "d", "[-old][+new]", "e", "f", "[+g]"]
        );
        assert_eq!(marked("a\nb", ""), ["[-a]", "[-b]"]);
    }
}
