//! Undoes what FreshRSS does to titles, bodies and folders on their way through its Google Reader
//! API.

use dom_query::Document;

use crate::{
    exchange::link,
    model::{Body, Entry},
};

/// FreshRSS lists its default category under the name for the user's language, and nothing else
/// marks it.
pub const DEFAULT_CATEGORIES: [&str; 23] = [
    "Uncategorized",
    "Bez kategórie",
    "Brak kategorii",
    "Kategorisiz",
    "Kategória nélküli",
    "Luokittelematon",
    "Neklasificēts",
    "Nezařazeno",
    "Niet ingedeeld",
    "Pas triat",
    "Sans catégorie",
    "Sem categoria",
    "Senza categoria",
    "Sin categorizar",
    "Unkategorisiert",
    "Без категории",
    "Без категорії",
    "ללא קטגוריה",
    "دسته بندی نشده",
    "غير مصنف",
    "未分类",
    "未分類",
    "분류 없음",
];

/// FreshRSS writes these characters in their full-width forms in every title and name.
const MARKUP: [(char, char); 3] = [('＆', '&'), ('＜', '<'), ('＞', '>')];
/// FreshRSS also writes these characters in their full-width forms in feeds' titles and authors'
/// names.
const PUNCTUATION: [(char, char); 5] =
    [('？', '?'), ('＼', '\\'), ('／', '/'), ('，', ','), ('；', ';')];

/// The figures that FreshRSS appends to a body begin with this tag. FreshRSS removes every `class`
/// from the publisher's own markup, so the tag cannot be the publisher's.
const APPENDED_FIGURE: &str = "<figure class=\"enclosure\">";

fn narrowed(text: &str, forms: &[(char, char)]) -> String {
    let narrow = |letter| forms.iter().find(|(wide, _)| *wide == letter).map(|(_, plain)| *plain);
    text.chars().map(|letter| narrow(letter).unwrap_or(letter)).collect()
}

/// Returns the text with none of the full-width forms that FreshRSS brings in, for comparing.
pub fn without_wide_forms(text: &str) -> String {
    narrowed(&narrowed(text, &MARKUP), &PUNCTUATION)
}

/// Restores a feed's title or an author's name. Chinese and Japanese really use full-width
/// punctuation, so theirs stays.
pub fn plain_name(name: &str) -> String {
    let is_han_or_kana = |letter| matches!(letter, '\u{3040}'..='\u{9fff}');
    if name.contains(is_han_or_kana) { narrowed(name, &MARKUP) } else { without_wide_forms(name) }
}

/// Makes an item read as it does in its feed.
pub fn restore_entry(entry: &mut Entry) {
    entry.title = narrowed(&entry.title, &MARKUP);
    if let Some(authors) = &entry.author {
        let names: Vec<String> = authors.split("; ").map(plain_name).collect();
        entry.first_author = names.first().cloned();
        entry.author = Some(names.join(", "));
    }
    for file in &mut entry.body.enclosures {
        if let Some(url) = link(&htmlize::unescape_attribute(file.url.as_str())) {
            file.url = url;
        }
    }
    remove_appended_figures(&mut entry.body);
}

/// Removes the figures that repeat the enclosures, each with a player and a 💾 link. Their
/// thumbnails and descriptions are kept, since a video's description may be all the text there is.
fn remove_appended_figures(body: &mut Body) {
    let Some(start) = body.html.find(APPENDED_FIGURE) else { return };
    let figures = Document::fragment(body.html.split_off(start));
    body.html.truncate(body.html.trim_end().len());
    for thumbnail in &figures.select("img.enclosure-thumbnail") {
        let url = thumbnail.attr("src").and_then(|address| link(&address));
        if let Some(url) = url.filter(|url| !body.details.pictures.contains(url)) {
            body.details.pictures.push(url);
        }
    }
    for caption in &figures.select("figcaption") {
        let text = caption.text();
        let first_line = text.trim().lines().next().unwrap_or_default();
        if !htmlize::unescape(&body.html).contains(first_line) {
            body.html.extend(["<p>", &caption.inner_html(), "</p>"]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn full_width_punctuation_stays_only_where_the_script_uses_it() {
        assert_eq!(plain_name("Ebb／flow， why？ R＆D； a＼b"), "Ebb/flow, why? R&D; a\\b");
        assert_eq!(plain_name("你好，世界？ R＆D"), "你好，世界？ R&D");
    }

    #[test]
    fn appended_figures_leave_only_their_thumbnail_and_a_description_that_is_new() {
        let figure = |caption: &str| {
            format!(
                "\n{APPENDED_FIGURE}<p><img class=\"enclosure-thumbnail\" \
                 src=\"http://a.test/t.png?a=1&amp;b=2\" /></p><p class=\"enclosure-content\">\
                 <a download=\"\" href=\"http://a.test/1.mp4\">💾</a></p>\
                 <figcaption class=\"enclosure-description\">{caption}</figcaption></figure>\n"
            )
        };
        let html = format!("<p>Q &amp; A</p>{}{}", figure("Q &amp; A"), figure("One<br />\nTwo"));
        let mut body = Body { html, ..Body::default() };
        remove_appended_figures(&mut body);
        assert_eq!(body.html, "<p>Q &amp; A</p><p>One<br>\nTwo</p>");
        assert_eq!(body.details.pictures, [link("http://a.test/t.png?a=1&b=2").unwrap()]);
    }
}
