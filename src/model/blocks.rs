//! An article's body, ready to draw.
