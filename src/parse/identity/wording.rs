//! Compares two texts by their words, where their fingerprints cannot tell an edit from another
//! article.

use std::collections::HashSet;

use chrono::TimeDelta;
use unicode_segmentation::UnicodeSegmentation;

use crate::model::{Time, fold};

/// A text of fewer words has too few pairs of words to compare, so its single words are compared.
const FEWEST_WORDS_FOR_PAIRS: usize = 8;
/// A word of fewer letters, such as "the", may be in any two titles.
const SHORTEST_TELLING_WORD: usize = 4;
/// Two texts dated further apart than this must be much more alike to count as one article, because
/// corrections come soon after publishing.
pub const CORRECTION_PERIOD: TimeDelta = TimeDelta::days(30);

#[derive(Debug, Clone, Copy)]
pub struct Wording<'a> {
    pub title: &'a str,
    pub text: &'a str,
    pub published: Option<Time>,
}

impl Wording<'_> {
    /// Tells whether `other` reads like an edit of this article.
    pub fn resembles(self, other: Self) -> bool {
        let is_soon = self.is_near_in_time(other);
        // An equal title says nothing here, because recurring posts share theirs.
        let is_retitled = self.title != other.title && overlap(self.title, other.title) > 0.7;
        let has_both_texts = !self.text.is_empty() && !other.text.is_empty();
        let needed = if is_soon || self.title == other.title { 0.5 } else { 0.8 };
        overlap(self.text, other.text) > needed || (is_soon && is_retitled && !has_both_texts)
    }

    /// Tells whether the titles have a telling word in common.
    pub fn shares_title_word(self, other: Self) -> bool {
        let ours = fold(self.title);
        let theirs = fold(other.title);
        let theirs: HashSet<&str> = theirs.unicode_words().collect();
        let is_telling = |word: &str| word.chars().count() >= SHORTEST_TELLING_WORD;
        ours.unicode_words().any(|word| is_telling(word) && theirs.contains(word))
    }

    /// Tells whether the dates are close enough for a correction, or unknown.
    pub fn is_near_in_time(self, other: Self) -> bool {
        match (self.published, other.published) {
            (Some(ours), Some(theirs)) => (ours - theirs).abs() <= CORRECTION_PERIOD,
            _ => true,
        }
    }
}

/// Returns the share of the shorter text that the longer one has too, from 0 to 1.
fn overlap(first: &str, second: &str) -> f32 {
    let folded = [fold(first), fold(second)];
    let words = folded.each_ref().map(|text| text.unicode_words().collect::<Vec<_>>());
    let is_short = words.iter().any(|words| words.len() < FEWEST_WORDS_FOR_PAIRS);
    let length = if is_short { 1 } else { 2 };
    let [first, second] =
        words.each_ref().map(|words| words.windows(length).collect::<HashSet<_>>());
    first.intersection(&second).count() as f32 / first.len().min(second.len()).max(1) as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    const STORY: &str = "The council voted on Monday to rebuild the pier for nine thousand pounds.";

    fn wording<'a>(title: &'a str, text: &'a str, day: i64) -> Wording<'a> {
        Wording { title, text, published: Some(Time::UNIX_EPOCH + TimeDelta::days(day)) }
    }

    #[test]
    fn a_story_that_is_updated_and_retitled_is_still_that_story() {
        let update = STORY.replace("nine", "ninety") + " Work starts in May.";
        assert!(wording("Pier vote", STORY, 0).resembles(wording("Work in May", &update, 1)));
        assert!(wording("Pier vote", "", 0).resembles(wording("Update: pier vote", "", 1)));
    }

    #[test]
    fn another_post_in_the_same_place_is_not() {
        let story = wording("Pier vote", STORY, 0);
        assert!(!story.resembles(wording("Soup", "Leeks.", 1)));
        assert!(!story.resembles(wording("Pier vote", "A quiet year for all of us here.", 1)));
        assert!(!wording("Post 1", "Text 1.", 0).resembles(wording("Post 2", "Text 2.", 1)));
        let notes = wording("Week 1", "Notes for week 1.", 0);
        assert!(!notes.resembles(wording("Week 60", "Notes for week 60.", 400)));
    }
}
