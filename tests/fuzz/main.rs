//! Runs the target that `FUZZ_TARGET` names under libFuzzer. The script `run` builds and starts it.

#![no_main]
#![allow(dead_code, unused_imports, reason = "the targets use only part of each module")]

#[path = "../../src/exchange/mod.rs"]
mod exchange;
#[path = "../../src/fuzz/mod.rs"]
mod fuzz;
#[path = "../../src/model/mod.rs"]
mod model;
#[path = "../../src/parse/mod.rs"]
mod parse;

use std::{env, panic, path::Path, sync::LazyLock};

static CHECK: LazyLock<fn(&[u8])> = LazyLock::new(|| match env::var("FUZZ_TARGET").as_deref() {
    Ok("feeds") => fuzz::feeds::check,
    Ok("pages") => fuzz::pages::check,
    Ok("maths") => fuzz::maths::check,
    Ok("lists") => fuzz::lists::check,
    Ok("queries") => fuzz::queries::check,
    _ => panic!("FUZZ_TARGET must be feeds, pages, maths, lists or queries"),
});

/// Lets a dependency's panic unwind, because the program catches some of those on purpose. One that
/// nothing catches still ends the run.
fn abort_only_on_our_panics() {
    let abort = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        // Cargo gives only this package's files relative paths.
        if panic.location().is_some_and(|place| Path::new(place.file()).is_relative()) {
            abort(panic);
        }
        eprintln!("{panic}");
    }));
}

libfuzzer_sys::fuzz_target!(init: abort_only_on_our_panics(), |bytes: &[u8]| CHECK(bytes));
