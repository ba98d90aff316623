//! The one call into feed-rs, which can panic.

use std::cell::Cell;
use std::panic::{self, UnwindSafe};
use std::sync::Once;

use feed_rs::model::Feed;
use feed_rs::parser::Builder;
use url::Url;

thread_local! {
    static IS_PARSING: Cell<bool> = const { Cell::new(false) };
}

/// `None` where feed-rs refuses the document or panics.
pub fn parse(document: &str, base: &Url) -> Option<Feed> {
    let outcome = caught(|| {
        // A parser that has failed keeps broken state, so none is used twice.
        Builder::new()
            .base_uri(Some(base))
            .id_generator(|_, _, _| String::new())
            .sanitize_content(false)
            .build()
            .parse(document.as_bytes())
    });
    outcome?.ok()
}

fn caught<T>(parse: impl FnOnce() -> T + UnwindSafe) -> Option<T> {
    silence_parser_panics();
    IS_PARSING.set(true);
    let outcome = panic::catch_unwind(parse);
    IS_PARSING.set(false);
    outcome.ok()
}

/// Every other panic still reaches the hook that was there before.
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
        assert_eq!(caught::<()>(|| panic!("as a parser might")), None);
        assert!(!IS_PARSING.get());
        let base = Url::parse("https://a.example/").unwrap();
        let feed = parse("<rss version='2.0'><channel><item/></channel></rss>", &base);
        assert_eq!(feed.unwrap().entries.len(), 1);
    }
}
