//! Runs each target on its seeds, and on seeds with a few random edits. `PROPTEST_CASES` tries more.
//!
//! In `tests/seeds`, a target's `.txt` file has a seed in each paragraph, and its `.words` file has
//! the words that edits insert. The inputs in `tests/cases` are seeds too.

use std::{env, fs, path::Path};

use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::{RngSeed, TestError, TestRunner},
};

use super::{feeds, lists, maths, pages, queries};

#[derive(Debug, Clone)]
enum Edit {
    InsertWord(String),
    InsertByte(u8),
    Remove { bytes: usize },
    Repeat { bytes: usize, times: usize },
    Truncate,
}

impl Edit {
    fn apply(&self, input: &mut Vec<u8>, place: Index) {
        let mut rest = input.split_off(place.index(input.len() + 1));
        match self {
            Self::InsertWord(word) => input.extend(word.bytes()),
            Self::InsertByte(byte) => input.push(*byte),
            Self::Remove { bytes } => rest = rest.split_off(rest.len().min(*bytes)),
            Self::Repeat { bytes, times } => {
                input.extend(rest[..rest.len().min(*bytes)].repeat(*times));
            }
            Self::Truncate => rest.clear(),
        }
        input.append(&mut rest);
    }
}

fn edit(words: Vec<String>) -> impl Strategy<Value = Edit> {
    prop_oneof![
        8 => select(words).prop_map(Edit::InsertWord),
        2 => any::<u8>().prop_map(Edit::InsertByte),
        4 => (1..40_usize).prop_map(|bytes| Edit::Remove { bytes }),
        3 => (1..40_usize, 1..20_usize).prop_map(|(bytes, times)| Edit::Repeat { bytes, times }),
        1 => Just(Edit::Truncate),
    ]
}

/// Returns the inputs in `tests/cases` that have one of these extensions.
fn case_inputs(extensions: &[&str]) -> Vec<Vec<u8>> {
    let cases = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases")).unwrap();
    let mut cases: Vec<_> = cases.map(|case| case.unwrap().path()).collect();
    cases.sort();
    let files = cases.iter().flat_map(|case| {
        extensions.iter().map(move |extension| case.join("input").with_extension(extension))
    });
    files.filter_map(|file| fs::read(file).ok()).collect()
}

fn run(target: &str, check: fn(&[u8]), mut seeds: Vec<Vec<u8>>, cases: u32) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/seeds").join(target);
    let read = |extension| {
        fs::read_to_string(path.with_extension(extension)).unwrap().replace("\r\n", "\n")
    };
    seeds.extend(read("txt").split("\n\n").map(Vec::from));
    // Large cases would take most of the time, and their size adds nothing here.
    seeds.retain(|seed| seed.len() <= 4096);
    for seed in &seeds {
        check(seed);
    }

    let words = read("words").split_whitespace().map(str::to_owned).collect();
    let edits = prop::collection::vec((edit(words), any::<Index>()), 1..8);
    let inputs = (select(seeds), edits).prop_map(|(mut input, edits)| {
        for (edit, place) in edits {
            edit.apply(&mut input, place);
        }
        input
    });
    let mut runner = TestRunner::new(ProptestConfig {
        cases: env::var("PROPTEST_CASES").map_or(cases, |cases| cases.parse().unwrap()),
        rng_seed: RngSeed::Fixed(24),
        failure_persistence: None,
        ..ProptestConfig::default()
    });
    let outcome = runner.run(&inputs, |input| {
        check(&input);
        Ok(())
    });
    match outcome {
        Ok(()) => {}
        Err(TestError::Fail(reason, input)) => panic!("{reason}\nfor {}", input.escape_ascii()),
        Err(TestError::Abort(reason)) => panic!("{reason}"),
    }
}

#[test]
fn any_feed_gives_clean_entries_or_a_fault() {
    run("feeds", feeds::check, case_inputs(&["xml", "json"]), 400);
}

#[test]
fn any_page_gives_blocks_that_can_be_drawn_and_exported() {
    run("pages", pages::check, Vec::new(), 120);
}

#[test]
fn any_formula_gives_text_and_spares_its_surroundings() {
    run("maths", maths::check, Vec::new(), 500);
}

#[test]
fn any_list_that_is_read_survives_being_written() {
    run("lists", lists::check, case_inputs(&["opml"]), 300);
}

#[test]
fn any_query_gives_a_search_whose_matches_can_be_marked() {
    run("queries", queries::check, Vec::new(), 1000);
}
