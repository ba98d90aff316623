//! Reads the engine's sources, and checks that each part imports only the parts below it.

use std::{collections::BTreeSet, fs, iter::Peekable, path::Path, str::SplitWhitespace};

/// The engine's parts, from the top down. A new part must be given its place here.
const ORDER: [&str; 17] = [
    "watch",
    "overview",
    "maintenance",
    "media",
    "farms",
    "import",
    "sync",
    "library",
    "polling",
    "ingest",
    "settings",
    "search",
    "runtime",
    "rows",
    "address",
    "download",
    "error",
];

/// A source file of one of the parts, without its comments and its tests.
struct SourceFile {
    /// The file's module, such as `["engine", "polling", "check"]`.
    module: Vec<String>,
    code: String,
}

impl SourceFile {
    fn new(module: Vec<String>, text: &str) -> Self {
        // Clippy keeps an inline module of tests at the end of its file.
        let lines = text.lines().take_while(|line| !line.ends_with("mod tests {"));
        let code: Vec<&str> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
        Self { module, code: code.join("\n") }
    }

    fn part(&self) -> &str {
        &self.module[1]
    }

    /// Returns what follows `engine::` in each path that leads out of this file's own part. The
    /// engine's own module is named "engine".
    fn imports(&self) -> BTreeSet<String> {
        let mut spaced = String::new();
        for letter in self.code.replace("(in crate::engine)", "").replace("::", "§").chars() {
            if letter.is_alphanumeric() || letter == '_' {
                spaced.push(letter);
            } else {
                spaced.extend([' ', letter, ' ']);
            }
        }
        let spaced = spaced.replace("( super )", "");
        let mut tokens = spaced.split_whitespace().peekable();
        let mut paths = Vec::new();
        while let Some(&token) = tokens.peek() {
            if matches!(token, "crate" | "super") {
                read_paths(&mut tokens, self.module.clone(), &mut paths);
            } else {
                tokens.next();
            }
        }
        paths.retain(|path| path.first().is_some_and(|first| first == "engine"));
        let names = paths.iter().map(|path| path.get(1).unwrap_or(&path[0]));
        names.filter(|name| *name != self.part()).cloned().collect()
    }

    /// Returns the imports that are not of a lower part. Names that `mod.rs` exports are among
    /// them, since they would hide which part they come from.
    fn forbidden_imports(&self) -> Vec<String> {
        let mut parts_below = ORDER.iter().skip_while(|part| **part != self.part());
        parts_below.next();
        let mut allowed: Vec<&str> = parts_below.copied().collect();
        if self.part() == "watch" {
            // The loops are methods of the facade.
            allowed.push("Engine");
        }
        self.imports().into_iter().filter(|name| !allowed.contains(&name.as_str())).collect()
    }
}

/// Reads one path, or one tree of paths in braces, and adds each to `found` in its absolute form.
fn read_paths(
    tokens: &mut Peekable<SplitWhitespace<'_>>,
    mut path: Vec<String>,
    found: &mut Vec<Vec<String>>,
) {
    loop {
        match tokens.next().expect("a path ends before its file does") {
            "{" => {
                while tokens.next_if_eq(&"}").is_none() {
                    read_paths(tokens, path.clone(), found);
                    // This skips a renaming with `as`.
                    while tokens.next_if(|token| !matches!(*token, "," | "}")).is_some() {}
                    tokens.next_if_eq(&",");
                }
                return;
            }
            "crate" => path.clear(),
            "super" => drop(path.pop()),
            "self" => {}
            name => path.push(name.to_owned()),
        }
        if tokens.next_if_eq(&"§").is_none() {
            found.push(path);
            return;
        }
    }
}

fn read_folder(folder: &Path, module: &[String], files: &mut Vec<SourceFile>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let is_facade = name == "mod" && module.len() == 1;
        if is_facade || name == "tests" || name == "testing" {
            continue;
        }
        let mut module = module.to_vec();
        if name != "mod" {
            module.push(name.to_owned());
        }
        if path.is_dir() {
            read_folder(&path, &module, files);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(SourceFile::new(module, &fs::read_to_string(&path).unwrap()));
        }
    }
}

fn engine_sources() -> Vec<SourceFile> {
    let mut files = Vec::new();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/engine");
    read_folder(&folder, &["engine".to_owned()], &mut files);
    files
}

#[test]
fn each_part_imports_only_the_parts_below_it() {
    let files = engine_sources();
    let parts: BTreeSet<&str> = files.iter().map(SourceFile::part).collect();
    assert_eq!(parts, BTreeSet::from(ORDER), "the parts on disk are not those of `ORDER`");
    for file in &files {
        let forbidden = file.forbidden_imports();
        assert!(forbidden.is_empty(), "{} imports {forbidden:?}", file.module.join("::"));
    }
    // Other parts are known to use these, so a scan that misses imports fails here.
    let imported: BTreeSet<String> = files.iter().flat_map(SourceFile::imports).collect();
    for part in ["farms", "import", "media"].iter().chain(&ORDER[6..]) {
        assert!(imported.contains(*part), "no import of `{part}` was found");
    }
}

#[test]
fn an_import_against_the_order_is_found_however_it_is_written() {
    let forbidden = |code: &str| {
        let module = ["engine", "polling", "check"].map(String::from).to_vec();
        SourceFile::new(module, code).forbidden_imports()
    };
    for code in [
        "use crate::engine::library::Changes;",
        "use crate::{model::Feed, engine::{error::Error as E, library::{self, Changes}}};",
        "use super::super::library::*;",
        "fn f() { crate::engine::library::expire_unread(runtime); }",
    ] {
        assert_eq!(forbidden(code), ["library"], "{code}");
    }
    assert_eq!(forbidden("use crate::engine::Overview;"), ["Overview"]);
    assert_eq!(forbidden("use crate::engine;"), ["engine"]);
    let allowed = "use super::{super::ingest, Polling}; pub(in crate::engine) struct A;";
    assert!(forbidden(allowed).is_empty());
}

#[test]
fn only_ingest_stores_articles() {
    let files = engine_sources();
    for call in [".store_arrivals(", ".set_full_text(", "PreparedEntry::new("] {
        let callers = files.iter().filter(|file| file.code.contains(call));
        let parts: BTreeSet<&str> = callers.map(SourceFile::part).collect();
        assert_eq!(parts, BTreeSet::from(["ingest"]), "{call}");
    }
}
