//! The Fluent files, embedded, and the choice among their languages.

use std::sync::{
    OnceLock,
    atomic::{AtomicUsize, Ordering},
};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use crate::model::Language;

macro_rules! files {
    ($code:literal) => {
        files!($code: "format" "errors" "schedule" "lists" "cli" "window" "article" "dialogs" "why" "farms" "library" "accounts")
    };
    ($code:literal: $($file:literal)*) => {
        concat!($(include_str!(concat!("../../i18n/", $code, "/", $file, ".ftl")), "\n"),*)
    };
}

pub(super) fn source(language: Language) -> &'static str {
    match language {
        Language::English => files!("en"),
        Language::French => files!("fr"),
        Language::Slovak => files!("sk"),
    }
}

static CURRENT: AtomicUsize = AtomicUsize::new(0);

/// `None` takes the first of the system's languages that Betimes speaks, else English.
pub fn set_language(choice: Option<Language>) {
    let spoken = |locale: String| {
        let code = locale.split(['-', '_', '.', '@']).next()?.to_lowercase();
        Language::ALL.into_iter().find(|language| language.code() == code)
    };
    let language = choice.or_else(|| system_locales().into_iter().find_map(spoken));
    CURRENT.store(language.unwrap_or(Language::English) as usize, Ordering::Relaxed);
}

fn system_locales() -> Vec<String> {
    if cfg!(any(windows, target_os = "macos")) {
        return sys_locale::get_locales().collect();
    }
    // The first of these that is set overrides the rest, even where Betimes does not speak it.
    let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
    let is_untranslated = matches!(set("LC_ALL").as_deref(), Some("C" | "POSIX"));
    let preferred = set("LANGUAGE").filter(|_| !is_untranslated).unwrap_or_default();
    preferred.split(':').map(str::to_owned).chain(locale).collect()
}

/// A whole number, with `separator` between its thousands.
fn grouped(value: &FluentValue<'_>, separator: &str) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let digits = (number.value >= 1000.0 && number.value.fract() == 0.0)
        .then(|| format!("{:.0}", number.value))?;
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    Some(groups.collect::<Vec<_>>().join(separator))
}

pub(super) fn bundle(language: Language) -> &'static FluentBundle<FluentResource> {
    static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 3] = [const { OnceLock::new() }; 3];
    BUNDLES[language as usize].get_or_init(|| {
        let mut bundle =
            FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
        // Isolation marks would end up in terminals and JSON.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(match language {
            Language::English => |value, _| grouped(value, ","),
            Language::French | Language::Slovak => |value, _| grouped(value, "\u{a0}"),
        }));
        let resource = FluentResource::try_new(source(language).to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        bundle
    })
}

/// Use `t!`, whose ids a test checks against every language.
pub fn lookup(id: &str, args: Option<&FluentArgs<'_>>) -> String {
    let bundle = bundle(Language::ALL[CURRENT.load(Ordering::Relaxed)]);
    match bundle.get_message(id).and_then(|message| message.value()) {
        Some(pattern) => bundle.format_pattern(pattern, args, &mut Vec::new()).into_owned(),
        None => id.to_owned(),
    }
}
