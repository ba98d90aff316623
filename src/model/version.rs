//! Describes the versions of an article that its publisher has edited, and their differences.

use super::Time;

/// One version of an article, without its text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Version {
    /// Versions count from 1. The numbers have gaps where a much edited article has lost some.
    pub number: u32,
    /// The time at which Betimes first saw this version.
    pub seen: Time,
    pub title: String,
    /// This is the version that is shown, searched and exported.
    pub is_shown: bool,
    /// The text came from the article's page, and not from its feed.
    pub is_full_text: bool,
}

/// The kinds of things that carry meaning in a body beside its words. Their numbers are part of a
/// stored hash, so a new kind goes last.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FeatureKind {
    Picture,
    Link,
    /// An episode, a video or another attached or embedded file.
    Media,
    Struck,
    /// The indentation of code, or text that is raised or lowered.
    Layout,
}

/// A run of words in the comparison of two versions.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DiffRun {
    pub kind: DiffKind,
    pub text: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DiffKind {
    Unchanged,
    Removed,
    Added,
}

/// A part of the comparison of two versions.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum DiffPart {
    Paragraph(Vec<DiffRun>),
    /// This many unchanged paragraphs are left out.
    Unchanged(usize),
}
