//! This module chooses among the installed fonts, and sees to it that they serve every style.

mod aliases;
mod emoji;
#[cfg(test)]
pub mod tests;

use std::sync::{LazyLock, Once, PoisonError};

use iced::{
    Font,
    advanced::graphics::text::{
        cosmic_text::{FontSystem, fontdb::Source},
        font_system,
    },
};

use crate::model::Settings;
pub use emoji::{has_emoji, with_color_emoji};

/// Lends out the font system that iced shapes all text with. Nothing may be shaped meanwhile.
fn with_fonts<T>(work: impl FnOnce(&mut FontSystem) -> T) -> T {
    static ALIASES: Once = Once::new();
    let mut fonts = font_system().write().unwrap_or_else(PoisonError::into_inner);
    ALIASES.call_once(|| aliases::add(fonts.raw().db_mut()));
    work(fonts.raw())
}

/// Returns the first of the wanted fonts that is installed, or else `generic`. iced's generic
/// families name fonts that may not be installed.
pub fn first_installed(wanted: &[&'static str], generic: Font) -> Font {
    with_fonts(|fonts| {
        let has = |name: &&&str| {
            fonts.db().faces().any(|face| face.families.iter().any(|(family, _)| family == **name))
        };
        wanted.iter().find(has).map_or(generic, |name| Font::with_name(name))
    })
}

/// Returns the names of the installed families, in alphabetical order.
pub fn families() -> &'static [String] {
    static FAMILIES: LazyLock<Vec<String>> = LazyLock::new(|| {
        let mut names: Vec<String> = with_fonts(|fonts| {
            // The fonts in memory are the window's icons.
            let files = fonts.db().faces().filter(|face| !matches!(face.source, Source::Binary(_)));
            files.filter_map(|face| Some(face.families.first()?.0.clone())).collect()
        });
        // macOS hides its own fonts behind a full stop.
        names.retain(|name| !name.starts_with('.'));
        names.sort_by_cached_key(|name| (name.to_lowercase(), name.clone()));
        names.dedup();
        names
    });
    &FAMILIES
}

/// Returns the installed family of this name, in its own spelling.
pub fn find_family(name: &str) -> Option<&'static str> {
    families().iter().map(String::as_str).find(|family| family.eq_ignore_ascii_case(name))
}

/// Returns the installed families whose names have all the typed words, the shortest name first.
pub fn search_families(typed: &str) -> Vec<&'static str> {
    let typed = typed.to_lowercase();
    let has_words = |family: &&str| {
        let family = family.to_lowercase();
        typed.split_whitespace().all(|word| family.contains(word))
    };
    let mut found: Vec<&str> = families().iter().map(String::as_str).filter(has_words).collect();
    found.sort_by_key(|family| family.len());
    found
}

/// Returns the font for articles. A chosen font that is not installed gives way to the usual one.
///
/// The font may lack even Latin letters, so text in it needs `Shaping::Advanced`, which falls back.
pub fn for_articles(settings: &Settings) -> Font {
    match settings.font.as_deref().and_then(find_family) {
        Some(family) => Font::with_name(family),
        None if settings.serif => super::theme::serif(),
        None => super::theme::sans(),
    }
}
