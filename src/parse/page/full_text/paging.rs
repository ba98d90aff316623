//! Finds the next page of an article that is spread over several.

use dom_query::{Document, NodeRef};
use url::Url;

use crate::{
    model::words_of,
    parse::page::{attribute, resolve_web},
};

pub const PAGE_WORDS: [&str; 8] =
    ["page", "paged", "pagenum", "pg", "seite", "pagina", "strana", "stranka"];
const NEXT_WORDS: [&str; 7] =
    ["next", "nachste", "suivante", "siguiente", "dalsi", "dalsia", "successiva"];
/// These labels say "next page" in scripts without spaces.
const NEXT_PAGE_LABELS: [&str; 3] = ["下一页", "下一頁", "次のページ"];
/// Only this many of a page's links are looked at.
const MOST_LINKS: usize = 5000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct NextPage {
    pub url: Url,
    /// The address is the first page's with a page number, so it may be fetched. Any other may be
    /// another article's, and is only linked to.
    pub is_numbered: bool,
}

/// Looks on the page at `url` for page `number` of the article that starts at `first`.
pub fn next_page(page: &Document, url: &Url, first: &Url, number: u32) -> Option<NextPage> {
    let links = page.select("a[href], link[rel~=next]");
    let mut labelled = None;
    for link in links.nodes().iter().take(MOST_LINKS) {
        let Some(mut target) =
            attribute(link, "href").and_then(|href| resolve_web(Some(url), &href))
        else {
            continue;
        };
        let is_of_comments =
            target.as_str().matches("comment").count() > first.as_str().matches("comment").count();
        target.set_fragment(None);
        if target.origin() != first.origin() || target == *url || is_of_comments {
            continue;
        }
        let label = words_of(&link.text());
        let has = |words: &[&str]| label.split(' ').any(|word| words.contains(&word));
        let is_next_label = NEXT_PAGE_LABELS.iter().any(|next| link.text().contains(next));
        let says_page = is_next_label || has(&PAGE_WORDS) || label == number.to_string();
        let is_numbered = has_page_parameter(&target, first, number)
            || match page_suffix(&target, first, number).as_deref() {
                Some("/") => true,
                // An address such as `pruning-2` may be the next article of a series.
                Some("-" | "_" | "," | ".") => says_page,
                Some(word) => PAGE_WORDS.contains(&word.trim_matches(['/', '-', '_', ',', '.'])),
                None => false,
            };
        let says_next_page =
            is_next_label || has(&PAGE_WORDS) && has(&NEXT_WORDS) && label.split(' ').count() <= 3;
        if !(is_numbered || says_next_page) || is_among_comments(link) {
            continue;
        }
        let next = NextPage { url: target, is_numbered };
        if is_numbered {
            return Some(next);
        }
        labelled.get_or_insert(next);
    }
    labelled
}

/// Tells whether `target` is `first` with a page number in its query.
fn has_page_parameter(target: &Url, first: &Url, number: u32) -> bool {
    let is_number =
        |(name, value): &(String, String)| is_page_parameter(name, value, first, number);
    let pairs: Vec<(String, String)> = target.query_pairs().into_owned().collect();
    let is_known =
        |pair: &(String, String)| first.query_pairs().into_owned().any(|own| own == *pair);
    target.path().trim_end_matches('/') == first.path().trim_end_matches('/')
        && pairs.iter().any(is_number)
        && pairs.iter().all(|pair| is_number(pair) || is_known(pair))
        && (target.path() != "/" || pairs.len() > 1)
}

fn is_page_parameter(name: &str, value: &str, first: &Url, number: u32) -> bool {
    // At the root of a WordPress site, `p` is the number of a post.
    let is_page_name = PAGE_WORDS.contains(&name)
        || name == "p" && !first.query_pairs().any(|(own, _)| own == "p");
    is_page_name && value.parse() == Ok(number)
}

/// If the path of `target` is that of `first` and then the number, returns what is between them.
fn page_suffix(target: &Url, first: &Url, number: u32) -> Option<String> {
    let start = stem(first.path());
    let rest = stem(target.path()).strip_prefix(start).filter(|_| !start.is_empty())?;
    Some(rest.strip_suffix(&number.to_string())?.to_ascii_lowercase())
}

fn stem(path: &str) -> &str {
    let path = path.trim_end_matches('/');
    [".html", ".htm", ".php"].iter().find_map(|end| path.strip_suffix(end)).unwrap_or(path)
}

fn is_among_comments(link: &NodeRef<'_>) -> bool {
    let nearby = link.ancestors_it(Some(4)).chain([*link]);
    let mut holders = nearby
        .filter(|node| !["body", "html", "article", "main"].iter().any(|name| node.has_name(name)));
    words_of(&link.text()).contains("comment")
        || holders.any(|node| {
            ["class", "id"].iter().any(|name| node.attr_or(name, "").contains("comment"))
        })
}
