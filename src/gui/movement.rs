//! These types say how a key moves through the rows of a list, a menu or the sidebar.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Forwards,
    Backwards,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Movement {
    /// The selection goes to the next row.
    Move,
    /// The selection grows to include the next row, as it does with Shift.
    Extend,
}
