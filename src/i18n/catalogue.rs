//! The Fluent files, embedded, and the choice among their languages.

use std::sync::{
    OnceLock,
    atomic::{AtomicUsize, Ordering},
};

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use crate::model::Language;

macro_rules! files {
    ($code:literal) => {
        files!($code: "format" "errors" "schedule" "lists" "cli" "window" "article" "dialogs" "why" "farms" "accounts")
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
        let code = locale.split(['-', '_']).next()?.to_lowercase();
        Language::ALL.into_iter().find(|language| language.code() == code)
    };
    let language = choice.or_else(|| sys_locale::get_locales().find_map(spoken));
    CURRENT.store(language.unwrap_or(Language::English) as usize, Ordering::Relaxed);
}

pub(super) fn bundle(language: Language) -> &'static FluentBundle<FluentResource> {
    static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 3] = [const { OnceLock::new() }; 3];
    BUNDLES[language as usize].get_or_init(|| {
        let mut bundle =
            FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
        // Isolation marks would end up in terminals and JSON.
        bundle.set_use_isolating(false);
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
