//! Embeds the Fluent files, chooses the language, and looks messages up.

use std::sync::{
    OnceLock,
    atomic::{AtomicUsize, Ordering},
};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use crate::model::Language;

const SOURCES: &[&str] = include!(concat!(env!("OUT_DIR"), "/language_messages.rs"));

pub(super) fn source(language: Language) -> &'static str {
    SOURCES[language.index()]
}

static CURRENT: AtomicUsize = AtomicUsize::new(0);

/// Sets the language of all messages. `None` takes the first of the system's languages that Betimes
/// speaks, or else English.
pub fn set_language(choice: Option<Language>) {
    let spoken = |locale: String| Language::for_locale(&locale);
    let language = choice.or_else(|| system_locales().into_iter().find_map(spoken));
    CURRENT.store(language.unwrap_or(Language::ENGLISH).index(), Ordering::Relaxed);
}

fn system_locales() -> Vec<String> {
    if cfg!(any(windows, target_os = "macos")) {
        return sys_locale::get_locales().collect();
    }
    // The first of these variables that is set overrides the rest, even where Betimes does not
    // speak its language.
    let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
    let is_untranslated = matches!(set("LC_ALL").as_deref(), Some("C" | "POSIX"));
    let preferred =
        if is_untranslated { String::new() } else { set("LANGUAGE").unwrap_or_default() };
    preferred.split(':').map(str::to_owned).chain(locale).collect()
}

/// Writes a whole number with `separator` between its thousands.
fn grouped(value: &FluentValue<'_>, separator: &str) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let digits = (number.value >= 1000.0 && number.value.fract() == 0.0)
        .then(|| format!("{:.0}", number.value))?;
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    Some(groups.collect::<Vec<_>>().join(separator))
}

pub(super) fn bundle(language: Language) -> &'static FluentBundle<FluentResource> {
    static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::COUNT] =
        [const { OnceLock::new() }; Language::COUNT];
    BUNDLES[language.index()].get_or_init(|| {
        let mut bundle =
            FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
        // Fluent's isolation marks are off, since they would end up in terminals and JSON.
        bundle.set_use_isolating(false);

        let resource = FluentResource::try_new(source(language).to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        let separator = bundle.get_message(SEPARATOR).and_then(|message| message.value());
        let separator = separator
            .map(|pattern| bundle.format_pattern(pattern, None, &mut Vec::new()).into_owned());
        // A formatter is a plain function that cannot capture the separator, so each separator has
        // its own.
        bundle.set_formatter(Some(match separator.as_deref() {
            Some(",") => |value, _| grouped(value, ","),
            Some(".") => |value, _| grouped(value, "."),
            Some("’") => |value, _| grouped(value, "’"),
            _ => |value, _| grouped(value, "\u{a0}"),
        }));
        bundle
    })
}

/// Returns a message in the current language. Call it through `t!`, whose ids a test checks against
/// every language.
pub fn lookup(id: &str, args: Option<&FluentArgs<'_>>) -> String {
    let current = Language::all().nth(CURRENT.load(Ordering::Relaxed));
    lookup_in(current.unwrap_or(Language::ENGLISH), id, args)
}

/// Returns a message in `language`, or in English if the translation lacks it.
fn lookup_in(language: Language, id: &str, args: Option<&FluentArgs<'_>>) -> String {
    let said = [language, Language::ENGLISH].into_iter().map(bundle).find_map(|bundle| {
        let pattern = bundle.get_message(id)?.value()?;
        Some(bundle.format_pattern(pattern, args, &mut Vec::new()).into_owned())
    });
    said.unwrap_or_else(|| id.to_owned())
}

pub(super) const SEPARATOR: &str = "thousands-separator";
pub(super) const NAMES: [&str; 2] = ["language-name", "language-name-in-english"];

/// Returns the language's name in the language itself, and then in English.
pub fn names_of(language: Language) -> [String; 2] {
    NAMES.map(|id| lookup_in(language, id, None))
}
