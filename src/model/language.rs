//! Lists the languages that Betimes speaks, which are the folders in `i18n/`.

use serde::{Deserialize, Serialize};

const CODES: &[&str] = include!(concat!(env!("OUT_DIR"), "/language_codes.rs"));

/// A language, which is stored as its code. The code is also the name of its folder.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", from = "String")]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);
    pub const COUNT: usize = CODES.len();

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    /// Finds the language for a locale such as `pt`, `pt-BR` or `pt_BR.UTF-8`. The same region is
    /// best, but any will do.
    pub fn for_locale(locale: &str) -> Option<Self> {
        let tag = locale.split(['.', '@']).next()?.replace('_', "-");
        let primary_subtag = |tag: &str| tag.split('-').next().map(str::to_lowercase);
        let exact = Self::all().find(|language| language.code().eq_ignore_ascii_case(&tag));
        exact.or_else(|| {
            Self::all().find(|language| primary_subtag(language.code()) == primary_subtag(&tag))
        })
    }

    pub fn code(self) -> &'static str {
        CODES[self.0]
    }

    /// Returns the language's position in [`Self::all`].
    pub fn index(self) -> usize {
        self.0
    }
}

impl From<Language> for String {
    fn from(language: Language) -> Self {
        language.code().to_owned()
    }
}

/// An unknown code falls back to English. A build with more languages may have stored it, and that
/// must not cost the other settings.
impl From<String> for Language {
    fn from(code: String) -> Self {
        Self::for_locale(&code).unwrap_or(Self::ENGLISH)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_finds_its_language() {
        let code = |locale| Language::for_locale(locale).map(Language::code);
        assert_eq!(["fr-CA", "SK", "en_GB.UTF-8"].map(code), ["fr", "sk", "en"].map(Some));
        assert_eq!(["C", "", "frr"].map(code), [None; 3]);
    }

    #[test]
    fn a_stored_language_that_this_build_lacks_is_english() {
        let stored = |json| serde_json::from_str::<Language>(json).unwrap().code();
        assert_eq!([r#""sk""#, r#""tlh""#].map(stored), ["sk", "en"]);
    }
}
