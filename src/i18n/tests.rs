//! Tests that every language has every message that the code asks for, and no other.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use fluent_syntax::{ast::Entry, parser, serializer};

use super::catalogue::{NAMES, SEPARATOR, source};
use crate::model::Language;

/// Returns each message's id, and its text in a standard form.
fn messages(language: Language) -> BTreeMap<String, String> {
    let code = language.code();
    let resource = parser::parse_runtime(source(language))
        .unwrap_or_else(|(_, errors)| panic!("{code}: {errors:?}"));
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(message) = &entry else { continue };
        let id = message.id.name.to_owned();
        let text = serializer::serialize(&fluent_syntax::ast::Resource { body: vec![entry] });
        assert!(messages.insert(id.clone(), text).is_none(), "{code} has {id} twice");
    }
    messages
}

fn variables(text: &str) -> BTreeSet<&str> {
    let names = text.split('$').skip(1);
    names.filter_map(|rest| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next()).collect()
}

/// Collects each use of `t!` below `folder`, as the id and the code from there on.
fn uses(folder: &Path, found: &mut Vec<(String, String)>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            uses(&path, found);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let code: String = fs::read_to_string(path).unwrap().split_whitespace().collect();
            for (at, call) in code.match_indices(concat!("t!", "(\"")) {
                let is_whole_name = !["forma", "asser", "prin", "conca"]
                    .iter()
                    .any(|start| code[..at].ends_with(start));
                let (id, rest) = code[at + call.len()..].split_once('"').unwrap();
                found.extend(is_whole_name.then(|| (id.to_owned(), arguments(rest).to_owned())));
            }
        }
    }
}

/// Returns the code up to the parenthesis that closes the call.
fn arguments(code: &str) -> &str {
    let mut depth = 1;
    let end = code.find(|letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        depth == 0
    });
    &code[..end.unwrap_or(0)]
}

#[test]
fn the_code_and_the_english_messages_agree() {
    let (english, mut used) = (messages(Language::ENGLISH), Vec::new());
    uses(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut used);
    for (id, arguments) in &used {
        let text = english.get(id).unwrap_or_else(|| panic!("no message {id}"));
        for name in variables(text) {
            assert!(arguments.contains(&format!(",{name}=")), "{id} is not given ${name}");
        }
    }
    let is_used = |id: &String| {
        used.iter().any(|(used, _)| used == id)
            || NAMES.contains(&id.as_str())
            || id == SEPARATOR
            || english.values().any(|text| text.contains(&format!("{{ {id} }}")))
    };
    assert_eq!(english.keys().filter(|id| !is_used(id)).collect::<Vec<_>>(), [""; 0], "unused");
}

#[test]
fn every_language_has_every_message() {
    let english = messages(Language::ENGLISH);
    for language in Language::all() {
        let (code, translated) = (language.code(), messages(language));
        let missing: Vec<_> = english.keys().filter(|id| !translated.contains_key(*id)).collect();
        let stale: Vec<_> = translated.keys().filter(|id| !english.contains_key(*id)).collect();
        assert!(
            missing.is_empty() && stale.is_empty(),
            "{code} lacks {missing:?}, and has {stale:?}"
        );
        for (id, text) in &translated {
            assert_eq!(variables(text), variables(&english[id]), "{code} {id}");
        }
    }
}

/// Returns the plural forms that whole numbers take in the language, apart from `other`.
fn plural_forms(language: Language) -> BTreeSet<String> {
    let forms = ["zero", "one", "two", "few", "many"].map(|form| format!("[{form}] {form}\n"));
    let probe = format!("form = {{ $n ->\n{}*[other] other\n}}", forms.concat());
    let mut bundle = FluentBundle::new(vec![language.code().parse().expect("a language code")]);
    bundle.add_resource(FluentResource::try_new(probe).unwrap()).unwrap();
    let pattern = bundle.get_message("form").unwrap().value().unwrap();
    let form_of = |number: u32| {
        let args = FluentArgs::from_iter([("n", number)]);
        bundle.format_pattern(pattern, Some(&args), &mut Vec::new()).into_owned()
    };
    (0..200).map(form_of).filter(|form| form != "other").collect()
}

#[test]
fn plurals_have_the_forms_of_their_language() {
    let slovak = Language::for_locale("sk").unwrap();
    assert_eq!(Vec::from_iter(plural_forms(slovak)), ["few", "one"]);
    for language in Language::all() {
        let forms = plural_forms(language);
        for (id, text) in messages(language) {
            let has = |form: &&String| text.contains(&format!("[{form}]"));
            let found = forms.iter().filter(has).count();
            assert!(found == 0 || found == forms.len(), "{} {id} needs {forms:?}", language.code());
        }
    }
}

#[test]
fn each_language_has_names_of_its_own() {
    let names: BTreeSet<_> =
        Language::all().map(|language| super::names_of(language)[0].clone()).collect();
    assert_eq!(names.len(), Language::COUNT, "{names:?}");
}
