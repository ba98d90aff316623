//! Says where the user is in an article, in a way that outlasts another width and an edit.

use serde::{Deserialize, Serialize};

use super::{TextPoint, TextQuote};

/// A reading place names the line or the picture at the top of the view.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct ReadingPlace {
    /// These words start at the place. An article that has only pictures there has none.
    pub quote: Option<TextQuote>,
    /// The place was here when it was noted, which serves when its words cannot be found.
    pub point: TextPoint,
    /// The view starts this many pixels above the line, or inside a picture if it is negative.
    pub room_above: f32,
}
