//! States what must hold for any input to our parsers, as one function for each.
//!
//! `properties` runs these functions on a few hundred damaged seeds, and `tests/fuzz` runs them
//! under libFuzzer. That package builds only `model`, `parse` and `exchange`, so nothing else may
//! be imported here.

pub mod feeds;
pub mod lists;
pub mod maths;
pub mod pages;
#[cfg(test)]
mod properties;
pub mod queries;

use url::Url;

use crate::model::is_web;

/// Returns the address that an input is taken to come from. Its login must reach no output.
fn private_address() -> Url {
    Url::parse("https://ann:secret@harbour.example/notes/index").expect("an address")
}

#[track_caller]
fn assert_web_without_login(url: &Url) {
    assert!(is_web(url) && url.username().is_empty() && url.password().is_none(), "{url}");
}

/// Asserts that `text` is trimmed, and has single spaces and no control characters.
#[track_caller]
fn assert_one_line(text: &str) {
    assert!(!text.contains(char::is_control), "{text:?}");
    assert_eq!(text.split_whitespace().collect::<Vec<_>>().join(" "), text);
}

/// Asserts that an output's length grows no faster than its input's. The factor leaves room for
/// escapes, and for the markup or brackets that one character can stand for.
#[track_caller]
fn assert_in_proportion(output_bytes: usize, input: &[u8]) {
    assert!(output_bytes <= 32 * input.len() + 256, "{output_bytes} bytes from {}", input.len());
}
