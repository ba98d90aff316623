//! The drop-down list of paces, for one feed or for all.

use iced::{Element, Fill};

use crate::{
    gui::widgets,
    i18n::{Describe, t},
    model::Pace,
};

/// The fixed intervals on offer, in minutes, up to a week.
const INTERVALS: [u32; 10] = [10, 15, 30, 60, 120, 360, 720, 1440, 4320, 10_080];

/// Builds the list, which fills its width. Given the `global` pace, it also offers to follow that,
/// which is the choice `None`.
pub fn pace_choice<'a, M: Clone + 'a>(
    selected: Option<Pace>,
    global: Option<Pace>,
    on_select: impl Fn(Option<Pace>) -> M + 'a,
) -> Element<'a, M> {
    widgets::choice(pace_options(selected, global), &selected, on_select, Fill)
}

/// Returns the options of [`pace_choice`], each with its label.
pub fn pace_options(
    selected: Option<Pace>,
    global: Option<Pace>,
) -> impl Iterator<Item = (Option<Pace>, String)> {
    let default = global.map(|pace| (None, t!("pace-follow-default", pace = pace.describe())));
    default.into_iter().chain(offered(selected).map(|pace| (Some(pace), pace.describe())))
}

fn offered(selected: Option<Pace>) -> impl Iterator<Item = Pace> {
    let mut intervals = std::collections::BTreeSet::from(INTERVALS);
    if let Some(Pace::Every { minutes }) = selected {
        intervals.insert(minutes);
    }
    let fixed = intervals.into_iter().map(|minutes| Pace::Every { minutes });
    [Pace::Balanced, Pace::Frugal].into_iter().chain(fixed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_interval_set_elsewhere_is_offered_once_and_in_order() {
        let every = |minutes| Pace::Every { minutes };
        let paces: Vec<_> = offered(Some(every(45))).collect();
        assert_eq!(paces[4..7], [every(30), every(45), every(60)]);
        assert!(offered(Some(every(60))).eq(offered(None)));
    }
}
