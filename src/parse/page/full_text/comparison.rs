//! Compares a page with what the feed says about the article, so that a full text never makes the
//! article worse.

use std::{collections::HashSet, fmt::Write};

use htmlize::escape_attribute;
use url::Url;

use super::{ExtractedPage, paging::PAGE_WORDS, walls};
use crate::{
    model::{
        Block, Body, Content, EmbedKind, EmbedSource, FullTextFault, address_key, is_unspaced,
        is_web, words_of,
    },
    parse::{
        address::picture_key,
        html_to_text,
        page::{blocks, lead_pictures, plain_text},
    },
};

/// Shorter words than this are too common to show that two texts are about the same thing.
const TELLING_LETTERS: usize = 5;
/// At most this many words from the start of the feed's own text are looked for in a page.
const WORDS_COMPARED: usize = 60;
/// An article with fewer telling words than this says too little to tell another page from its own.
const FEWEST_TELLING_WORDS: usize = 5;
/// At most this many paragraphs of the feed's own text are looked for in a page.
const PARAGRAPHS_COMPARED: usize = 200;
/// A feed's text with more letters than this is an article of its own, and no summary.
const LONGEST_SUMMARY: usize = 1000;
/// A page that stands in for an article has fewer bytes of text than this.
const LONGEST_NOTICE: usize = 3000;
/// A page with fewer bytes of text than this may say anywhere that it is missing.
const LONGEST_APOLOGY: usize = 800;
/// The text around a comic has fewer letters than this. Half as many are allowed where the feed has
/// words too, or the page does not have the picture.
const LONGEST_SMALL_PRINT: usize = 1200;
/// A heading with one of these says that the page is missing. They are written without accents.
const NOT_FOUND: &str = "not found,be found,t find,not find,does not exist,doesn t exist,\
    no longer available,no longer exists,error 404,404 error,fehler 404,erreur 404,chyba 404,\
    nicht gefunden,existiert nicht,introuvable,non trouvee,n existe pas,no encontrada,no existe,\
    nenalezena,nebyla nalezena,nenajdena,sa nenasla,neexistuje";

/// What the feed says about an article.
pub struct FeedArticle {
    title: String,
    url: Url,
    /// The feed's own HTML alone. Its attachments are shown with a full text too.
    body: Body,
    text: String,
}

impl FeedArticle {
    pub fn new(title: &str, url: Url, html: String) -> Self {
        let text = html_to_text(&html);
        let body = Body { html, base: Some(url.clone()), ..Body::default() };
        Self { title: title.to_owned(), url, body, text }
    }

    /// Says whether the page's main text has a third of the telling words of the title, or of the
    /// feed's text. Returns `None` for an article with no such words.
    pub fn is_subject_of(&self, page: &ExtractedPage) -> Option<bool> {
        let words = if page.html.is_empty() { String::new() } else { words_of(&page.text) };
        let found = [&self.title, &self.text].map(|own| share_found(own, &words));
        found.into_iter().flatten().map(|share| share >= 0.33).reduce(|title, text| title || text)
    }

    /// Fails if the page is anything other than the article's.
    pub fn check_first_page(&self, page: &ExtractedPage) -> Result<(), FullTextFault> {
        let page_words = words_of(&page.text);
        let has_summary = telling_words(&self.text).len() >= 3
            && share_found(&self.text, &page_words).is_some_and(|share| share >= 0.7);
        let is_known = has_summary || page.is_headed(&self.title);
        if let Some(fault) = walls::at_address(&self.url, &page.url).filter(|_| !is_known) {
            return Err(fault);
        }
        if self.is_front_page(page) {
            return Err(FullTextFault::HomePage);
        }
        if !has_summary && page.says_not_found(&self.title) {
            return Err(FullTextFault::NotFound);
        }
        // A summary's last words may be "Subscribe to read on", which says nothing of its subject.
        let opening = self.text.split_inclusive(['.', '\n']).next().filter(|_| has_summary);
        walls::check(
            page,
            &self.text_added_by(page),
            &format!("{} {}", self.title, opening.unwrap_or_default()),
        )?;
        if !has_summary && page.text.len() < LONGEST_NOTICE && leads_back(&page.url, &self.url) {
            return Err(FullTextFault::LoginPage);
        }
        if page.html.is_empty() {
            return Err(FullTextFault::NoText);
        }
        if self.is_unrelated_to(page) { Err(FullTextFault::OtherSubject) } else { Ok(()) }
    }

    /// Tells whether the page is a notice of any kind and in any language: it is short, has a
    /// heading of its own, and has hardly a word of the article. A long page may be what a link post
    /// describes in other words.
    fn is_unrelated_to(&self, page: &ExtractedPage) -> bool {
        let [_, heading] = &page.headings;
        if heading.is_empty() || page.text.len() >= LONGEST_NOTICE {
            return false;
        }
        let headings = words_of(&page.headings.join(" "));
        let title = words_of(&self.title);
        let has_title = !title.is_empty() && headings.contains(&title)
            || share_found(&self.title, &headings).is_some_and(|share| share >= 0.5);
        let words = format!("{headings} {}", words_of(&page.text));
        let telling = telling_words(&format!("{} {}", self.title, self.text));
        // Only the start of a word counts, since many languages change its end.
        let stems =
            telling.iter().map(|word| word.chars().take(TELLING_LETTERS).collect::<String>());
        let found = stems.filter(|stem| words.contains(stem)).count();
        !has_title && telling.len() >= FEWEST_TELLING_WORDS && found * 8 < telling.len()
    }

    /// Returns the page's text without the title and the summary, which a notice may repeat.
    fn text_added_by(&self, page: &ExtractedPage) -> String {
        if self.text.len() > LONGEST_SUMMARY {
            return page.text.clone();
        }
        let known = words_of(&format!("{} {}", self.title, self.text));
        let added = page.text.lines().filter(|line| !known.contains(&words_of(line)));
        added.collect::<Vec<_>>().join("\n")
    }

    /// Tells whether the site has answered with its home page, or with a list of its articles.
    fn is_front_page(&self, page: &ExtractedPage) -> bool {
        if is_home(&page.url) && !is_home(&self.url) && page.url.host() == self.url.host() {
            return true;
        }
        let title = words_of(&self.title);
        let headings = words_of(&page.headings.join(" "));
        if headings.contains(&title)
            || share_found(&self.title, &headings).is_some_and(|share| share >= 0.5)
        {
            return false;
        }
        let is_section =
            address_key(&self.url).starts_with(&format!("{}/", address_key(&page.url)));
        let claims_to_be_home = page.canonical.as_ref().is_some_and(is_home) || is_home(&page.url);
        // A link post may well lead to another site's home page.
        let is_in_place_of_article = is_section || claims_to_be_home && !is_home(&self.url);
        page.is_list || is_in_place_of_article && self.is_subject_of(page) != Some(true)
    }

    /// Returns the HTML to store for the pages that were read, unless the feed's own is better. It
    /// keeps the feed's pictures and players that the pages lack, and links to any pages left.
    pub fn full_text(&self, page: &ExtractedPage) -> Result<String, FullTextFault> {
        let own = blocks(&self.body);
        let fetched = blocks(&page.body());
        let own_letters = letters(&own);
        let page_letters = letters(&fetched);
        let lost = if own_letters > LONGEST_SUMMARY { self.share_cut_on(page) } else { 0.0 };
        if page_letters * 10 < own_letters * 9
            || lost > 0.0 && page_letters < own_letters
            || lost >= 0.33 && page_letters < own_letters * 2
        {
            return Err(FullTextFault::Shorter);
        }
        let shown: HashSet<_> =
            fetched.iter().filter_map(Block::picture).map(picture_key).collect();
        let has_pictures = lead_pictures(&page.body(), &fetched).next().is_some();
        let has_embeds = fetched.iter().any(|block| matches!(block.content, Content::Embed(_)));
        let sizeable: HashSet<_> = lead_pictures(&self.body, &own).collect();
        let mut html = String::new();
        for block in &own {
            match &block.content {
                Content::Image(image) if is_web(&image.url) && sizeable.contains(&image.url) => {
                    let key = picture_key(&image.url);
                    if shown.contains(&key) {
                        continue;
                    }
                    let is_on_page = page.pictures.contains(&key);
                    let is_the_article =
                        own_letters == 0 || is_on_page && own_letters < LONGEST_SUMMARY / 4;
                    let is_comic = is_on_page && own_letters == 0;
                    if is_the_article
                        && page_letters < LONGEST_SMALL_PRINT / if is_comic { 1 } else { 2 }
                        && self.is_subject_of(page) != Some(true)
                    {
                        return Err(FullTextFault::LacksPicture);
                    }
                    // A page with other pictures probably has this one under another name.
                    if is_the_article || is_on_page || !has_pictures {
                        let [address, alt, title] =
                            [image.url.as_str(), &image.alt, &image.title].map(escape_attribute);
                        let _ = write!(
                            html,
                            r#"<p><img src="{address}" alt="{alt}" title="{title}"></p>"#
                        );
                    }
                }
                // A video's own page gets its card from its address.
                Content::Embed(embed) if !has_embeds && embed.url != self.url => {
                    let name = match embed.kind {
                        EmbedKind::Audio => "audio",
                        EmbedKind::Video if embed.source != EmbedSource::Page => "video",
                        EmbedKind::Video | EmbedKind::Frame => "iframe",
                    };
                    let [address, title] = [embed.url.as_str(), &embed.title].map(escape_attribute);
                    let _ = write!(html, r#"<{name} src="{address}" title="{title}"></{name}>"#);
                }
                _ => {}
            }
        }
        html += &page.html;
        if let Some(next) = &page.next {
            let address = escape_attribute(next.url.as_str());
            let _ = write!(html, r#"<p>→ <a href="{address}">{address}</a></p>"#);
        }
        Ok(html)
    }

    /// If the page has the start of the feed's text, returns the share that it lacks at the end.
    fn share_cut_on(&self, page: &ExtractedPage) -> f32 {
        let words = words_of(&page.text);
        let paragraphs = self.text.lines().filter(|line| line.len() > 80).take(PARAGRAPHS_COMPARED);
        let found: Vec<bool> = paragraphs.map(|line| words.contains(&words_of(line))).collect();
        let missing = found.iter().rev().take_while(|is_found| !**is_found).count();
        if found.first() == Some(&true) { missing as f32 / found.len() as f32 } else { 0.0 }
    }
}

impl ExtractedPage {
    /// Tells whether the page has a main text, and `title` as its first heading.
    fn is_headed(&self, title: &str) -> bool {
        let [_, heading] = &self.headings;
        !self.html.is_empty() && !title.is_empty() && words_of(heading) == words_of(title)
    }

    /// Tells whether a heading says that the page is missing, in words that `title` does not have.
    pub(super) fn says_not_found(&self, title: &str) -> bool {
        // The first line stands for a heading, unless the page has the article's own.
        let first_line =
            self.text.lines().next().filter(|line| line.len() < 80 && !self.is_headed(title));
        let title = words_of(title);
        let is_about_a_page = |line: &&str| {
            self.text.len() < LONGEST_APOLOGY
                && words_of(line).split(' ').any(|word| PAGE_WORDS.contains(&word))
        };
        let apologies = self.text.lines().filter(is_about_a_page);
        self.headings.iter().map(String::as_str).chain(first_line).chain(apologies).any(|heading| {
            let words = words_of(heading);
            let says = |phrase| format!(" {words} ").contains(&format!(" {phrase} "));
            let is_code = heading.split(['|', '-', '–', ':', '·']).any(|part| part.trim() == "404");
            is_code && !title.contains("404")
                || NOT_FOUND.split(',').any(|phrase| says(phrase) && !title.contains(phrase))
        })
    }
}

/// Tells whether the address is a site's root, or that of one of its languages. Its query may
/// still name an article.
fn is_home(url: &Url) -> bool {
    let path = url.path().trim_matches('/');
    let is_root = matches!(path, "" | "home" | "index.html" | "index.php")
        || path.len() == 2 && path.bytes().all(|byte| byte.is_ascii_lowercase());
    let names_article = url.query_pairs().any(|(name, value)| {
        matches!(&*name, "p" | "id" | "page_id" | "post" | "article" | "title") && !value.is_empty()
    });
    is_root && !names_article
}

/// Tells whether a redirect has led to a page that would send the visitor back to `asked`.
fn leads_back(reached: &Url, asked: &Url) -> bool {
    !is_home(asked)
        && !reached.path().contains(asked.path().trim_end_matches('/'))
        && reached.query_pairs().any(|(_, value)| value.contains(asked.path()))
}

/// Counts the letters of the text, without the descriptions of pictures.
fn letters(blocks: &[Block]) -> usize {
    let is_text = |block: &&Block| !matches!(block.content, Content::Image(_) | Content::Embed(_));
    let text: Vec<Block> = blocks.iter().filter(is_text).cloned().collect();
    plain_text(&text).chars().filter(|letter| letter.is_alphanumeric()).count()
}

/// Returns the share of the text's telling words that are among `words`, if it has any.
fn share_found(text: &str, words: &str) -> Option<f32> {
    let telling = telling_words(text);
    let found = telling.iter().filter(|word| words.contains(word.as_str())).count();
    (!telling.is_empty()).then(|| found as f32 / telling.len() as f32)
}

/// Returns the first long words of a text. A script without spaces is cut into pairs of letters.
fn telling_words(text: &str) -> HashSet<String> {
    let mut words = Vec::new();
    for word in words_of(text).split(' ') {
        let letters: Vec<char> = word.chars().collect();
        if letters.iter().copied().any(is_unspaced) {
            words.extend(letters.chunks_exact(2).map(String::from_iter));
        } else if letters.len() >= TELLING_LETTERS {
            words.push(word.to_owned());
        }
    }
    words.into_iter().take(WORDS_COMPARED).collect()
}
