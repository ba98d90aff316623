//! Words the note on an article that its publisher has edited.

use super::{format, t};
use crate::{engine::Reading, model::Time};

/// Says which version is shown, or when the article was last updated. Returns `None` if it has only
/// one version.
pub fn note(reading: &Reading, now: Time) -> Option<String> {
    let [_, .., latest] = &reading.versions[..] else { return None };
    let is_chosen = |number| Some(number) == reading.chosen_version;
    let chosen = reading.versions.iter().find(|version| is_chosen(version.number));
    let when = format::date_time(chosen.unwrap_or(latest).seen, now);
    Some(match chosen {
        Some(version) => t!("version-chosen", number = version.number, when = when),
        None if reading.outlasts_latest_version() => t!("version-shortened", when = when),
        None => t!("version-updated", when = when),
    })
}
