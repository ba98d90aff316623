//! Words the note on an article that its publisher has edited.

use super::{Describe, format, t};
use crate::{
    engine::LoadedArticle,
    model::{HighlightPlace, Time},
};

/// Says which version is shown, or when the article was last updated. Returns `None` if it has only
/// one version.
pub fn note(loaded: &LoadedArticle, now: Time) -> Option<String> {
    let [_, .., latest] = &loaded.versions[..] else { return None };
    let is_chosen = |number| Some(number) == loaded.chosen_version;
    let chosen = loaded.versions.iter().find(|version| is_chosen(version.number));
    let when = format::date_time(chosen.unwrap_or(latest).seen, now);
    Some(match chosen {
        Some(version) => t!("version-chosen", number = version.number, when = when),
        None if loaded.shortened.is_some() => {
            let lines = [t!("version-shortened", when = when)].into_iter();
            lines.chain(latest_words(loaded)).collect::<Vec<_>>().join("\n")
        }
        None => t!("version-updated", when = when),
    })
}

/// Quotes the new title and the start of the text of the version that is not shown.
fn latest_words(loaded: &LoadedArticle) -> Vec<String> {
    let Some(latest) = &loaded.shortened else { return Vec::new() };
    let is_retitled = !latest.title.is_empty() && latest.title != loaded.article.headline.title;
    let title = is_retitled.then(|| t!("version-new-title", title = &latest.title));
    let text = (!latest.excerpt.is_empty()).then(|| t!("version-new-text", text = &latest.excerpt));
    title.into_iter().chain(text).collect()
}

/// A place is described by a sentence for a highlight whose words are not in the text at hand.
impl Describe for HighlightPlace {
    fn describe(&self) -> String {
        match self {
            Self::Here(_) => String::new(),
            Self::UsualText => t!("highlight-in-usual-text"),
            Self::FullText => t!("highlight-in-full-text"),
            Self::Version(number) => t!("highlight-in-version", number = *number),
            Self::Nowhere => t!("highlight-nowhere"),
        }
    }
}
