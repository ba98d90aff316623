//! Every language has every message that the code asks for, and no other.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use fluent_syntax::{ast::Entry, parser, serializer};

use super::catalogue::source;
use crate::model::Language;

/// Each message's id, and its text in a standard form.
fn messages(language: Language) -> BTreeMap<String, String> {
    let resource = parser::parse_runtime(source(language))
        .unwrap_or_else(|(_, errors)| panic!("{language:?}: {errors:?}"));
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(message) = &entry else { continue };
        let id = message.id.name.to_owned();
        let text = serializer::serialize(&fluent_syntax::ast::Resource { body: vec![entry] });
        assert!(messages.insert(id.clone(), text).is_none(), "{language:?} has {id} twice");
    }
    messages
}

fn variables(text: &str) -> BTreeSet<&str> {
    let names = text.split('$').skip(1);
    names.filter_map(|rest| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next()).collect()
}

/// Each use of `t!` below `folder`: the id, and the code from there on.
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

/// Up to the parenthesis that closes the call.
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
    let (english, mut used) = (messages(Language::English), Vec::new());
    uses(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut used);
    for (id, arguments) in &used {
        let text = english.get(id).unwrap_or_else(|| panic!("no message {id}"));
        for name in variables(text) {
            assert!(arguments.contains(&format!(",{name}=")), "{id} is not given ${name}");
        }
    }
    let is_used = |id: &String| {
        used.iter().any(|(used, _)| used == id)
            || english.values().any(|text| text.contains(&format!("{{ {id} }}")))
    };
    assert_eq!(english.keys().filter(|id| !is_used(id)).collect::<Vec<_>>(), [""; 0], "unused");
}

#[test]
fn every_language_has_every_message() {
    let english = messages(Language::English);
    for language in [Language::French, Language::Slovak] {
        let translated = messages(language);
        let missing: Vec<_> = english.keys().filter(|id| !translated.contains_key(*id)).collect();
        let stale: Vec<_> = translated.keys().filter(|id| !english.contains_key(*id)).collect();
        assert!(
            missing.is_empty() && stale.is_empty(),
            "{language:?} lacks {missing:?}, and has {stale:?}"
        );
        for (id, text) in &translated {
            assert_eq!(variables(text), variables(&english[id]), "{language:?} {id}");
        }
    }
}

#[test]
fn plurals_have_the_forms_of_their_language() {
    for (language, forms) in
        [(Language::French, &["[one]"][..]), (Language::Slovak, &["[one]", "[few]"])]
    {
        for (id, text) in messages(language)
            .iter()
            .filter(|(_, text)| text.contains("[one]") || text.contains("[few]"))
        {
            assert!(forms.iter().all(|form| text.contains(form)), "{language:?} {id}");
        }
    }
}
