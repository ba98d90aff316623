//! Reads a page that has no feed as a list of articles.
//!
//! [`ListingPage::lists`] proposes lists, each with the CSS selector that finds it, and
//! [`ListingPage::list`] reads a stored or typed selector. A proposal is itself read through its
//! selector, so what the user has seen is what later checks find.

mod dates;
mod groups;
mod item;
mod links;
mod selector;
#[cfg(test)]
mod tests;
mod text;

use std::collections::HashSet;

use dom_query::{Document, Matcher};
use url::Url;

use self::{item::Item, links::PageScan};
use super::{LONGEST_ADDRESS, document, one_line, resolve_web};
use crate::{
    model::{Entry, PageFault, Time},
    parse::text::shortened,
};

/// Only this much of a page is read, since its tree takes many times as much memory.
const MOST_BYTES: usize = 8_000_000;
const MOST_LISTS: usize = 5;
const MOST_ENTRIES: usize = 2000;
const LONGEST_SELECTOR: usize = 4000;
/// The selector's parser recurses at each bracket.
const MOST_BRACKETS: usize = 64;
const LONGEST_PAGE_TITLE: usize = 120;
/// A page with scripts and fewer characters than this outside its menus is an empty shell.
const SHELL_CHARS: usize = 250;

pub struct ListingPage {
    document: Document,
    url: Url,
    now: Time,
}

/// The articles that one selector finds on a page.
#[derive(Debug, Clone, PartialEq)]
pub struct ArticleList {
    pub selector: String,
    /// The entries in the page's order. There is at least one, and each has a link and a title.
    pub entries: Vec<Entry>,
    /// The links stand in a menu, or are short labels with nothing beside them.
    pub resembles_menu: bool,
    /// Every link stands in one of the page's menus.
    pub is_in_menu: bool,
    /// The selector has several parts, and the first finds nothing. In a proposed selector, the
    /// others are for featured articles.
    pub lacks_main_part: bool,
}

impl ListingPage {
    /// Parses a page. Dates such as "yesterday" count back from `now`.
    pub fn parse(html: &[u8], charset: Option<&str>, url: &Url, now: Time) -> Self {
        let document = document(&html[..html.len().min(MOST_BYTES)], charset);
        Self { document, url: url.clone(), now }
    }

    pub fn title(&self) -> Option<String> {
        let title = one_line(&self.document.select_single("head > title").text());
        (!title.is_empty()).then(|| shortened(&title, LONGEST_PAGE_TITLE))
    }

    /// Returns the page's lists of articles, with the likeliest first. There is at least one.
    pub fn lists(&self) -> Result<Vec<ArticleList>, PageFault> {
        let scan = self.scan();
        let mut lists: Vec<ArticleList> = Vec::new();
        for selector in groups::proposals(&scan, self.now) {
            if lists.len() < MOST_LISTS
                && let Ok(list) = self.read(&scan, &selector)
                && !list.resembles_menu
                && !lists.iter().any(|better| better.has_links_of(&list))
            {
                lists.push(list);
            }
        }
        if lists.is_empty() { Err(self.explain(&scan, PageFault::NoList)) } else { Ok(lists) }
    }

    /// Reads the articles that `selector` finds. It may match their links, something inside the
    /// links, or an element around each.
    pub fn list(&self, selector: &str) -> Result<ArticleList, PageFault> {
        self.read(&self.scan(), selector)
    }

    fn scan(&self) -> PageScan<'_> {
        let declared = self.document.select_single("base[href]").attr("href");
        let base = declared
            .and_then(|href| resolve_web(Some(&self.url), &href))
            .filter(|base| base.as_str().len() <= LONGEST_ADDRESS);
        PageScan::of(&self.document, &self.url, base.unwrap_or_else(|| self.url.clone()))
    }

    fn read(&self, scan: &PageScan<'_>, selector: &str) -> Result<ArticleList, PageFault> {
        let main_part = selector.split_once(", ").and_then(|(first, _)| matcher(first));
        let matcher = matcher(selector).ok_or(PageFault::BadSelector)?;
        let matched = self.document.select_matcher(&matcher);
        let mut links = scan.links_for(matched.nodes());
        let is_all_menu = links.iter().all(|link| link.is_in_menu());
        links.retain(|link| is_all_menu || !link.is_in_menu());
        // Either end of a list may be its newest, so an overlong one loses its middle.
        if links.len() > MOST_ENTRIES {
            links.drain(MOST_ENTRIES / 2..links.len() - MOST_ENTRIES / 2);
        }
        let items = item::read_items(scan, &links, self.now);
        if items.is_empty() {
            return Err(self.explain(scan, PageFault::NoMatch));
        }
        let is_dated = items.iter().all(|item| item.date.is_some());
        Ok(ArticleList {
            selector: selector.to_owned(),
            is_in_menu: is_all_menu,
            lacks_main_part: main_part
                .is_some_and(|part| !self.document.select_matcher(&part).exists()),
            resembles_menu: is_all_menu && !is_dated || groups::are_labels(&items, &self.url),
            entries: items.into_iter().map(Item::into_entry).collect(),
        })
    }

    /// Replaces `fault` with the need for scripts, if the page is only their shell.
    fn explain(&self, scan: &PageScan<'_>, fault: PageFault) -> PageFault {
        let notice = self.document.select("noscript").text().to_lowercase();
        let most_chars = if notice.contains("javascript") { SHELL_CHARS * 4 } else { SHELL_CHARS };
        let has_scripts = self.document.select_single("script:not([type*=ld])").exists();
        if has_scripts && scan.content_chars < most_chars { PageFault::NeedsScripts } else { fault }
    }
}

impl ArticleList {
    /// Says whether the list is of another kind than the one that had the `earlier` links: those
    /// followed a pattern, and no entry follows it or has a date.
    pub fn is_unlike(&self, earlier: &[Url]) -> bool {
        let shapes: HashSet<_> = earlier.iter().map(groups::address_shape).collect();
        let is_stranger = |entry: &Entry| {
            entry.published.is_none()
                && !entry.url.iter().any(|url| shapes.contains(&groups::address_shape(url)))
        };
        !shapes.is_empty()
            && shapes.len() * 2 <= earlier.len()
            && self.entries.iter().all(is_stranger)
    }

    /// Says whether the two lists have nearly the same links.
    fn has_links_of(&self, other: &Self) -> bool {
        let own: HashSet<_> = self.entries.iter().map(|entry| &entry.url).collect();
        let shared = other.entries.iter().filter(|entry| own.contains(&entry.url)).count();
        shared * 10 >= own.len().max(other.entries.len()) * 9
    }
}

fn matcher(selector: &str) -> Option<Matcher> {
    if selector.len() > LONGEST_SELECTOR || selector.matches(['(', '[']).count() > MOST_BRACKETS {
        return None;
    }
    Matcher::new(selector).ok()
}
