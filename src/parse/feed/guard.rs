//! Makes the only call into feed-rs, and contains the panics that feed-rs can raise.

use std::cell::Cell;
use std::panic::{self, UnwindSafe};
use std::sync::Once;

use feed_rs::model::Feed;
use feed_rs::parser::Builder;
use url::Url;

thread_local! {
    static IS_PARSING: Cell<bool> = const { Cell::new(false) };
}

/// Parses `document` with feed-rs. Returns `None` if feed-rs refuses it or panics.
pub fn parse(document: &str, base: &Url) -> Option<Feed> {
    let outcome = catch_panic(|| {
        // A parser that has failed keeps broken state, so each document gets a new one.
        Builder::new()
            .base_uri(Some(base))
            .id_generator(|_, _, _| String::new())
            .sanitize_content(false)
            .build()
            .parse(document.as_bytes())
    });
    outcome?.ok()
}

fn catch_panic<T>(parse: impl FnOnce() -> T + UnwindSafe) -> Option<T> {
    silence_parser_panics();
    IS_PARSING.set(true);
    let outcome = panic::catch_unwind(parse);
    IS_PARSING.set(false);
    outcome.ok()
}

/// Installs a panic hook that stays silent while feed-rs parses. Every other panic still reaches
/// the hook that was there before.
fn silence_parser_panics() {
    static INSTALL: Once = Once::new();
    INSTALL.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_PARSING.get() {
                report(panic);
            }
        }));
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_costs_only_its_own_document() {
        assert_eq!(catch_panic::<()>(|| panic!("as a parser might")), None);
        assert!(!IS_PARSING.get());
        let base = Url::parse("https://a.example/").unwrap();
        let feed = parse("<rss version='2.0'><channel><item/></channel></rss>", &base);
        assert_eq!(feed.unwrap().entries.len(), 1);
    }
}
