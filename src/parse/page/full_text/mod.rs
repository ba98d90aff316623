//! Extracts an article's text from its pages, and judges whether that is better than the feed's.

mod comparison;
mod paging;
mod readability;
mod walls;

use std::collections::HashSet;

use dom_query::{Document, NodeRef};
use url::Url;

use super::{attribute, document, is_bot_check, one_line, platforms, resolve_web};
use crate::{
    model::{Body, FullTextFault, address_key},
    parse::{address::picture_key, decode_xml, html_to_text, text::has_markup, without_login},
};
pub use comparison::FeedArticle;
use paging::NextPage;

/// Extracted text with fewer bytes than this outside its links is rejected, as it is a notice or a
/// menu and not an article.
const MIN_ARTICLE_BYTES: usize = 250;
/// A file is known by this many bytes at its start.
const SNIFFED_BYTES: usize = 1024;
/// An extract with this many headings that lead to the site's other pages is a list of articles.
const HEADLINES_OF_A_LIST: usize = 3;
/// Only this many of a page's pictures are noted, since each copies the page's address.
const MOST_PICTURES: usize = 2000;

/// A response to the request for an article's page.
#[derive(Clone, Copy)]
pub struct PageFile<'a> {
    pub bytes: &'a [u8],
    pub media_type: Option<&'a str>,
    pub charset: Option<&'a str>,
    /// The address at which the redirects ended.
    pub url: &'a Url,
}

/// The main text of a page, with what tells whether it is an article's.
pub struct ExtractedPage {
    url: Url,
    /// The main text as HTML with absolute addresses, which is empty if the page has none.
    html: String,
    /// The main text with a line for each block, or all the page's text if it has no main text.
    text: String,
    /// The page's `<title>` and its first heading.
    headings: [String; 2],
    /// The address that the page gives as its own.
    canonical: Option<Url>,
    /// The keys of all the page's pictures, whether the main text has them or not.
    pictures: HashSet<String>,
    asks_for_password: bool,
    is_list: bool,
    /// The address of the article's first page, and the number of pages that have been read.
    pages_read: (Url, u32),
    pub next: Option<NextPage>,
}

impl ExtractedPage {
    /// Reads an article's first page.
    pub fn read(file: PageFile<'_>) -> Result<Self, FullTextFault> {
        Self::read_numbered(file, (without_login(file.url.clone()), 1))
    }

    fn read_numbered(file: PageFile<'_>, pages_read: (Url, u32)) -> Result<Self, FullTextFault> {
        if !is_page(file) {
            return Err(FullTextFault::NotAPage);
        }
        if is_bot_check(200, file.bytes, file.charset) {
            return Err(FullTextFault::BotCheck);
        }
        let url = without_login(file.url.clone());
        let page = as_document(file);
        platforms::rewrite(&page, Some(&url));
        let first = |selector| one_line(&page.select_single(selector).text());
        let address = |node: &NodeRef<'_>, name| resolve_web(Some(&url), &attribute(node, name)?);
        let canonical = page.select_single("link[rel=canonical]");
        let images = page.select("img");
        let pictures =
            images.nodes().iter().take(MOST_PICTURES).filter_map(|image| address(image, "src"));
        let mut read = Self {
            html: String::new(),
            text: html_to_text(&page.select_single("body").inner_html()),
            headings: [first("title"), first("h1")],
            canonical: canonical.nodes().first().and_then(|link| address(link, "href")),
            pictures: pictures.map(|picture| picture_key(&picture)).collect(),
            asks_for_password: page.select_single("input[type=password]").exists(),
            is_list: false,
            next: paging::next_page(&page, &url, &pages_read.0, pages_read.1 + 1),
            pages_read,
            url: url.clone(),
        };
        if let Some(extract) = readability::extract(page, &url) {
            let html = extract.html_root().inner_html().to_string();
            read.is_list = is_list(&extract, &url);
            extract.select("a[href]").remove();
            let prose: usize = extract.text().split_whitespace().map(str::len).sum();
            if prose >= MIN_ARTICLE_BYTES {
                read.text = html_to_text(&html);
                read.html = html;
            }
        }
        Ok(read)
    }

    /// Adds the text of the next page. If that page fails, `next` stays, so that it gets a link.
    pub fn append(&mut self, file: PageFile<'_>) -> Result<(), FullTextFault> {
        let (first, count) = self.pages_read.clone();
        let page = Self::read_numbered(file, (first, count + 1))?;
        let known: HashSet<&str> = self.text.lines().collect();
        let repeated: usize =
            page.text.lines().filter(|line| known.contains(line)).map(str::len).sum();
        // The same text again is a page of the article's comments, or a page number that the site
        // ignores.
        if repeated * 2 > page.text.len() {
            self.next = None;
            return Ok(());
        }
        let is_as_asked = self.next.as_ref().is_some_and(|next| {
            next.url.path().trim_end_matches('/') == page.url.path().trim_end_matches('/')
        });
        if page.html.is_empty() || !is_as_asked || page.says_not_found("") {
            return Err(FullTextFault::NoText);
        }
        walls::check(&page, &page.text, "")?;
        self.html += &page.html;
        self.text = format!("{}\n{}", self.text, page.text);
        self.pages_read = page.pages_read;
        self.next = page.next;
        Ok(())
    }

    fn body(&self) -> Body {
        Body { html: self.html.clone(), base: Some(self.url.clone()), ..Body::default() }
    }
}

/// Parses the page. Plain text keeps its lines, and what looks like a tag in it.
fn as_document(file: PageFile<'_>) -> Document {
    if file.media_type.is_some_and(|stated| stated.contains("text/plain")) {
        let text = decode_xml(file.bytes, file.charset);
        if !has_markup(&text) {
            return Document::from(format!("<pre>{}</pre>", htmlize::escape_text(&*text)));
        }
    }
    document(file.bytes, file.charset)
}

/// Tells a web page from a picture, a document, a sound or any other file. Its first bytes count
/// too, because servers state wrong types.
fn is_page(PageFile { bytes, media_type, charset, .. }: PageFile<'_>) -> bool {
    let may_be_page = media_type.is_none_or(|stated| {
        !stated.starts_with("image/")
            && ["html", "xml", "text/plain", "octet-stream"]
                .iter()
                .any(|kind| stated.contains(kind))
    });
    let start = &bytes[..bytes.len().min(SNIFFED_BYTES)];
    let is_utf_16 = start.starts_with(b"\xff\xfe")
        || start.starts_with(b"\xfe\xff")
        || charset.is_some_and(|label| label.to_ascii_lowercase().starts_with("utf-16"));
    // ISO-2022-JP has escape characters in its text, and a careless page has a stray control one.
    let controls = start.iter().filter(|byte| matches!(byte, 0..=8 | 14..=26 | 28..=31)).count();
    let text = String::from_utf8_lossy(start).to_ascii_lowercase();
    let is_other_format =
        ["%pdf", "gif8", "id3", "%!ps", "{"].iter().any(|sign| text.starts_with(sign))
            || !text.contains("<html")
                && text.starts_with("<?xml")
                && ["<svg", "<rss", "<feed"].iter().any(|root| text.contains(root))
            || text.starts_with("<svg");
    may_be_page && !is_other_format && (is_utf_16 || controls < 4)
}

fn is_list(extract: &Document, url: &Url) -> bool {
    let links = extract.select("h2 a[href], h3 a[href], a[href]:has(h2), a[href]:has(h3)");
    let targets =
        links.nodes().iter().filter_map(|link| resolve_web(Some(url), &attribute(link, "href")?));
    let headlines = targets
        .filter(|target| target.host() == url.host() && address_key(target) != address_key(url));
    headlines.count() >= HEADLINES_OF_A_LIST
}
