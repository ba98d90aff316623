//! Finds the language of a code listing, highlights its syntax, and recognises line numbers, which
//! are no part of the code.

use dom_query::NodeRef;
use synoptic::TokOpt;

use super::walk::style_value;
use crate::model::{Span, SpanStyle, Syntax, unstyled};

/// The highlighter's name for each language, followed by the names that sites use.
const LANGUAGES: [&str; 29] = [
    "rs rust",
    "py python python3 pycon",
    "rb ruby",
    "js javascript jsx mjs node",
    "ts typescript tsx",
    "sh bash shell zsh fish console shell-session shellscript",
    "c objc objectivec objective-c",
    "cpp c++ cxx",
    "cs csharp c#",
    "go golang",
    "java groovy",
    "kt kotlin",
    "hs haskell",
    "html htm vue svelte markup",
    "xml svg",
    "css scss less",
    "json jsonc json5",
    "yaml yml",
    "toml ini",
    "sql mysql postgresql sqlite",
    "diff patch",
    "tex latex",
    "asm nasm assembly",
    "php",
    "swift",
    "scala",
    "dart",
    "lua",
    "r",
];
/// Only this much of an attribute is searched for a language, because a wrapper's attributes are
/// read again for each listing in it.
const SEARCHED_BYTES: usize = 500;
const SEARCHED_WORDS: usize = 24;
const GUTTERS: [&str; 11] = [
    "ln",
    "lnt",
    "lineno",
    "linenos",
    "linenodiv",
    "linenumber",
    "line-number",
    "line-numbers",
    "gutter",
    "rouge-gutter",
    "hljs-ln-numbers",
];

/// Returns a listing's language, as the `<pre>`, the `<code>` inside it or a wrapper names it.
pub fn language(pre: &NodeRef<'_>) -> Option<&'static str> {
    let known = |word: &str| {
        let prefixes = ["language-", "lang-", "highlight-source-", "highlight-", "src-", "brush:"];
        let name = prefixes.iter().find_map(|prefix| word.strip_prefix(prefix)).unwrap_or(word);
        let is_name = |known: &str| known.eq_ignore_ascii_case(name);
        LANGUAGES.iter().find(|names| names.split(' ').any(is_name))?.split(' ').next()
    };
    let mut nodes =
        pre.first_element_child().into_iter().chain([*pre]).chain(pre.ancestors_it(Some(2)));
    nodes.find_map(|node| {
        let mut values =
            ["data-lang", "data-language", "class"].into_iter().filter_map(|name| node.attr(name));
        values.find_map(|value| {
            let start = &value[..value.floor_char_boundary(SEARCHED_BYTES)];
            start.split([' ', ';']).take(SEARCHED_WORDS).find_map(known)
        })
    })
}

/// Tells whether the element only numbers the lines of a listing.
pub fn is_gutter(node: &NodeRef<'_>, name: &str, in_code: bool) -> bool {
    let is_marked = || {
        GUTTERS.iter().any(|class| node.has_class(class))
            || node.has_attr("aria-hidden")
            || style_value(node, "user-select").is_some_and(|value| value == "none")
    };
    let stands_before_code = || {
        node.prev_element_sibling().is_none()
            && node.next_element_sibling().is_some_and(|cell| {
                cell.descendants_it().take(6).any(|inner| inner.has_name("pre"))
            })
    };
    (in_code && is_marked() || name == "td" && stands_before_code())
        && node
            .text()
            .trim()
            .bytes()
            .all(|byte| byte.is_ascii_digit() || byte.is_ascii_whitespace())
        && !node.text().trim().is_empty()
}

/// Returns the same text and links, cut into spans wherever the kind of syntax changes.
pub fn highlighted(spans: Vec<Span>, language: &str) -> Vec<Span> {
    let Some(mut highlighter) = synoptic::from_extension(language, 1) else { return spans };
    let lines: Vec<String> = unstyled(&spans).split('\n').map(String::from).collect();
    highlighter.run(&lines);
    let mut kinds = lines.iter().enumerate().flat_map(|(number, line)| {
        let tokens = highlighter.line(number, line).into_iter().flat_map(|token| {
            let kind = if let TokOpt::Some(_, name) = &token { syntax(name) } else { None };
            std::iter::repeat_n(kind, token.text().chars().count())
        });
        tokens.chain([None])
    });
    let mut cut = Vec::new();
    for Span { text, style, link, .. } in spans {
        let letters: Vec<_> = text.chars().map(|c| (c, kinds.next().flatten())).collect();
        cut.extend(letters.chunk_by(|a, b| a.1 == b.1).map(|run| Span {
            text: run.iter().map(|(c, _)| c).collect(),
            style: SpanStyle { syntax: run[0].1, ..style },
            link: link.clone(),
            formula: None,
        }));
    }
    cut
}

/// Maps the highlighter's kind of token to ours. Names and operators get none and keep the colour
/// of the text, so that a listing stays calm.
fn syntax(token: &str) -> Option<Syntax> {
    Some(match token {
        "keyword" | "tag" | "key" | "header" | "table" => Syntax::Keyword,
        "string" | "character" | "insertion" => Syntax::Text,
        "digit" | "boolean" => Syntax::Number,
        "comment" => Syntax::Comment,
        "deletion" => Syntax::Removed,
        _ => return None,
    })
}
