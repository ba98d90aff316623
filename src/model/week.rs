//! Describes the chart of a feed's week.

/// The chart of a feed's week, with seven days of 24 hours in local time and Monday first.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Week {
    pub days: [[WeekHour; 24]; 7],
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct WeekHour {
    /// How much the feed posts in this hour, from 0 up to 1 for its busiest hour.
    pub posting: f32,
    pub skipped: bool,
    /// A check falls in this hour within the next seven days, if nothing changes.
    pub check: bool,
}
