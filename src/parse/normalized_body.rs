//! Reduces a body to what it means to a reader, so that an edit can be told from markup that
//! changes at every fetch, and a cut from a correction.

use std::{borrow::Cow, collections::HashMap, ops::RangeInclusive};

use sha1::{Digest, Sha1};
use unicode_segmentation::UnicodeSegmentation;
use url::Url;

use super::{
    address::resolve,
    identity::is_tracking,
    page::{LAZY_SOURCES, is_tracker, with_words_as_shown},
    text::{html_to_text, mended, shows_nothing},
    xml::{Scanner, Tag, Token},
};
use crate::model::{Body, FeatureKind};

/// A picture or a player counts as this many letters, so that a notice in place of a comic is seen
/// as a loss.
const LETTERS_FOR_A_PICTURE: usize = 150;
/// A text of at most this many letters may be a notice, such as that of a paywall.
const LONGEST_NOTICE: usize = 140;
/// A summary has this many letters. Publishers rewrite summaries freely, at any such length.
const SUMMARY_LETTERS: RangeInclusive<usize> = 30..=300;
/// Only these parameters say what an address leads to. Any other may be a token or a counter.
const NAMING_PARAMETERS: [&str; 18] = [
    "article", "doi", "file", "id", "image", "img", "item", "list", "name", "p", "page", "page_id",
    "path", "post", "q", "title", "url", "v",
];
/// The path of a file with one of these extensions names it fully, whatever its query says.
const FILE_EXTENSIONS: [&str; 13] =
    ["avif", "gif", "jpeg", "jpg", "m4a", "mp3", "mp4", "ogg", "opus", "pdf", "png", "svg", "webp"];
/// A picture that has one of these as a step of its address is there to count readers.
const PIXEL_NAMES: [&str; 9] =
    ["1x1", "beacon", "impression", "open", "pixel", "spacer", "track", "tracker", "tracking"];

/// Something that carries meaning in a body beside its words.
#[derive(Debug, Clone)]
pub struct Feature {
    pub kind: FeatureKind,
    /// The address or the words, as they are shown to the user.
    pub text: String,
    /// The part of `text` that does not change by itself.
    key: String,
}

impl PartialEq for Feature {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind && self.key == other.key
    }
}

impl Feature {
    fn address(kind: FeatureKind, url: &Url, base: Option<&Url>) -> Self {
        // The site's own host is left out, so that a move to another domain edits nothing.
        let is_own = base.is_some_and(|base| base.host_str() == url.host_str());
        let host = url.host_str().filter(|_| !is_own).unwrap_or_default();
        let extension = url.path().rsplit('.').next().unwrap_or_default().to_ascii_lowercase();
        let is_file = FILE_EXTENSIONS.contains(&extension.as_str());
        let mut key = [host.trim_start_matches("www."), url.path().trim_end_matches('/')].concat();
        for (name, value) in url.query_pairs() {
            if !is_file && NAMING_PARAMETERS.contains(&&*name) {
                key.extend(["&", &*name, "=", value.split('?').next().unwrap_or_default()]);
            }
        }
        let text = if url.scheme() == "data" { "data:…".into() } else { url.to_string() };
        Self { kind, text, key }
    }

    fn words(kind: FeatureKind, text: String) -> Self {
        Self { kind, key: text.clone(), text }
    }
}

/// Lists the features of the HTML in reading order.
fn features(html: &str, base: Option<&Url>) -> Vec<Feature> {
    let html = mended(html);
    let mut scanner = Scanner::new(&html);
    let mut found = Vec::new();
    // Styled text is read once with all that is inside it, so that deep nesting costs nothing.
    let mut unread_bytes = usize::MAX;
    while let Some(token) = scanner.next() {
        let Token::Start(tag) = token else { continue };
        found.extend(address_in(&tag, base));
        let is_struck = ["del", "s", "strike"].iter().any(|name| tag.is(name));
        let is_layout = ["pre", "sub", "sup"].iter().any(|name| tag.is(name));
        if !(is_struck || is_layout) || scanner.rest().len() > unread_bytes {
            continue;
        }
        let mut ahead = Scanner::new(scanner.rest());
        let inside = ahead.skip_element(&tag);
        unread_bytes = ahead.rest().len();
        found.push(if is_struck {
            Feature::words(FeatureKind::Struck, html_to_text(inside))
        } else if tag.is("pre") {
            Feature::words(FeatureKind::Layout, indentation(inside))
        } else {
            Feature::words(FeatureKind::Layout, html_to_text(inside))
        });
    }
    found.retain(|feature| feature.kind != FeatureKind::Struck || !feature.key.is_empty());
    found
}

/// Describes how far each line of a piece of code is indented.
fn indentation(html: &str) -> String {
    let text = |token| if let Token::Text(text) = token { text } else { "" };
    let code: String = Scanner::new(html).map(text).collect();
    let lines = code.lines().filter(|line| !line.trim().is_empty());
    let widths = lines.map(|line| (line.len() - line.trim_start().len()).to_string());
    widths.collect::<Vec<_>>().join(" ")
}

fn address_in(tag: &Tag, base: Option<&Url>) -> Option<Feature> {
    let (kind, address) = if tag.is("a") {
        (FeatureKind::Link, tag.attribute("href").filter(|href| !href.starts_with('#'))?)
    } else if tag.is("img") {
        let lazy = LAZY_SOURCES.iter().find_map(|name| tag.attribute(name));
        (FeatureKind::Picture, lazy.or_else(|| tag.attribute("src").filter(|_| !is_unseen(tag)))?)
    } else if ["audio", "embed", "iframe", "source", "video"].iter().any(|name| tag.is(name)) {
        (FeatureKind::Media, tag.attribute("src").filter(|_| !is_unseen(tag))?)
    } else {
        return None;
    };
    let url = resolve(base, &address)?;
    let mut steps = url.path().split(['/', '.']);
    let is_pixel = kind == FeatureKind::Picture && steps.any(|step| PIXEL_NAMES.contains(&step));
    (!is_pixel && !is_tracker(&url)).then(|| Feature::address(kind, &url, base))
}

/// Tells whether the element is hidden, or too small to be meant for the eye.
fn is_unseen(tag: &Tag) -> bool {
    let is_tiny = |length: &str| matches!(length.trim_end_matches("px"), "0" | "1" | "2");
    let style = tag.attribute("style").unwrap_or_default().replace(' ', "");
    let hides = |rule: &str| match rule.split_once(':') {
        Some(("width" | "height", length)) => is_tiny(length),
        other => other == Some(("display", "none")),
    };
    let mut sides = ["width", "height"].into_iter().filter_map(|side| tag.attribute(side));
    sides.any(|length| is_tiny(&length)) || style.split(';').any(hides)
}

fn files(body: &Body) -> Vec<Feature> {
    let kind = |is_image| if is_image { FeatureKind::Picture } else { FeatureKind::Media };
    let files = body.enclosures.iter();
    files
        .map(|file| Feature::address(kind(file.is_image()), &file.url, body.base.as_ref()))
        .collect()
}

/// Hashes of what a fingerprint does not cover. They are stored behind it.
#[derive(Debug, Clone, Copy)]
pub struct BodyDigests {
    /// This hash changes when a feature or a file comes, goes or becomes another.
    pub features: [u8; 8],
    /// This hash also changes with a token, a query or a fragment, but not with the parameters that
    /// track a link's readers.
    pub addresses: [u8; 8],
}

impl BodyDigests {
    pub fn of(body: &Body) -> Self {
        let mut keys = Sha1::new();
        let mut addresses = Sha1::new();
        let html = with_words_as_shown(&body.html);
        // A fingerprint lacks the words that a platform keeps in attributes.
        if let Cow::Owned(rewritten) = &html {
            keys.update(letters(&html_to_text(rewritten)).collect::<String>());
        }
        for feature in features(&html, body.base.as_ref()).iter().chain(&files(body)) {
            keys.update([feature.kind as u8]);
            keys.update(feature.key.as_bytes());
            for part in feature.text.split(['?', '&', '#']) {
                let tracks = part.split_once('=').is_some_and(|(name, _)| is_tracking(name));
                if feature.kind != FeatureKind::Link || !tracks {
                    addresses.update(part.as_bytes());
                }
            }
        }
        for picture in &body.details.pictures {
            addresses.update(picture.as_str().as_bytes());
        }
        Self { features: short_hash(keys), addresses: short_hash(addresses) }
    }
}

fn short_hash(hasher: Sha1) -> [u8; 8] {
    let hash = hasher.finalize();
    std::array::from_fn(|at| hash[at])
}

/// What a body says and shows, without its spacing, attributes and tracking.
pub struct NormalizedBody {
    text: String,
    features: Vec<Feature>,
    files: Vec<Feature>,
    pictures: usize,
    size: usize,
}

impl NormalizedBody {
    pub fn of(body: &Body) -> Self {
        let html = with_words_as_shown(&body.html);
        let text = html_to_text(&html);
        let features = features(&html, body.base.as_ref());
        let is_shown = |it: &&Feature| matches!(it.kind, FeatureKind::Picture | FeatureKind::Media);
        let is_drawing = text.is_empty() && !shows_nothing(&body.html);
        let pictures = features.iter().filter(is_shown).count().max(is_drawing.into());
        let size = letters(&text).count() + pictures * LETTERS_FOR_A_PICTURE;
        Self { text, features, files: files(body), pictures, size }
    }

    /// Returns how much there is to read and see, in letters.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Returns the features, followed by the attached files.
    pub fn features(&self) -> impl Iterator<Item = &Feature> {
        self.features.iter().chain(&self.files)
    }

    /// Tells whether both have the same words, or with no words the same pictures.
    pub fn has_words_of(&self, other: &Self) -> bool {
        letters(&self.text).eq(letters(&other.text))
            && (!self.text.is_empty() || self.features == other.features)
    }

    /// Tells whether both have the same words and features. Attached files do not count.
    pub fn reads_like(&self, other: &Self) -> bool {
        self.has_words_of(other) && self.features == other.features
    }

    /// Tells whether other files have taken the place of one that `old` had attached.
    pub fn replaces_file_of(&self, old: &Self) -> bool {
        self.has_files() && old.files.iter().any(|file| !self.files.contains(file))
    }

    pub fn has_files(&self) -> bool {
        !self.files.is_empty()
    }

    /// Tells whether most of the text of `old` is gone. Pictures count only where it had no text,
    /// and one summary in place of another loses nothing.
    pub fn lacks_most_of(&self, old: &Self) -> bool {
        if old.text.is_empty() {
            return self.pictures == 0 && self.size * 2 < old.size;
        }
        let left = letters(&self.text).count();
        let before = letters(&old.text).count();
        let are_summaries = SUMMARY_LETTERS.contains(&left) && SUMMARY_LETTERS.contains(&before);
        left * 2 < before && !are_summaries
    }

    /// Tells whether this is a few sentences in place of a far longer `old`, as at a paywall.
    pub fn is_teaser_for(&self, old: &Self) -> bool {
        self.size <= *SUMMARY_LETTERS.end() && self.size * 3 < old.size
    }

    /// Tells whether this is `old` with much of it cut away, as by a paywall. A text that is about
    /// as long is a rewrite, however little it keeps.
    pub fn is_cut_from(&self, old: &Self) -> bool {
        self.size * 2 < old.size
            || (self.size * 4 < old.size * 3 && self.letters_left_of(old) * 3 < old.size * 2)
    }

    /// Tells whether this is a few words that keep next to nothing of `old`.
    pub fn is_notice_for(&self, old: &Self) -> bool {
        self.size <= LONGEST_NOTICE && self.letters_left_of(old) * 5 < old.size
    }

    fn letters_left_of(&self, old: &Self) -> usize {
        let mut unmatched = HashMap::<&str, usize>::new();
        for word in self.text.split_word_bounds() {
            *unmatched.entry(word).or_default() += 1;
        }
        let mut left = self.pictures.min(old.pictures) * LETTERS_FOR_A_PICTURE;
        for word in old.text.split_word_bounds() {
            if let Some(count) = unmatched.get_mut(word).filter(|count| **count > 0) {
                *count -= 1;
                left += letters(word).count();
            }
        }
        left
    }
}

fn letters(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|letter| !letter.is_whitespace())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn body(html: &str) -> Body {
        Body { html: html.into(), base: "https://a.example/post".parse().ok(), ..Body::default() }
    }

    fn features_digest(body: &Body) -> [u8; 8] {
        BodyDigests::of(body).features
    }

    /// Tells whether putting 1 and then 2 in place of each `@` makes an edit.
    fn is_edit(html: &str) -> bool {
        let [old, new] = ["1", "2"].map(|number| body(&html.replace('@', number)));
        let differs = !NormalizedBody::of(&new).reads_like(&NormalizedBody::of(&old));
        assert_eq!(features_digest(&old) != features_digest(&new), differs, "{html}");
        differs
    }

    #[test]
    fn another_picture_link_or_player_is_an_edit() {
        for html in [
            "Chart: <img src=/@.png>",
            "<img src=blank.gif width=1 data-src=/@.png>",
            "<a href=https://b.example/@>Here</a>",
            "<a href='https://b.example/watch?v=@'>Here</a>",
            "<iframe src=https://b.example/embed/@></iframe>",
        ] {
            assert!(is_edit(html), "{html}");
        }
    }

    #[test]
    fn what_a_platform_keeps_in_attributes_can_be_edited_too() {
        for html in [
            r#"<div class=image-gallery-embed data-attrs='{"gallery":{"images":[{"src":"/@.png"}]}}'></div>"#,
            r#"<div class=latex-rendered data-attrs='{"persistentExpression":"h = @"}'></div>"#,
            r#"<div class=twitter-embed data-attrs='{"full_text":"At @"}'></div>"#,
            r#"Ask <span class=mention-wrap data-attrs='{"name":"Pier @"}'></span>"#,
            "<lite-youtube videoid=a@></lite-youtube>",
            "<script src=https://gist.github.com/mara/@.js></script>",
        ] {
            assert!(is_edit(html), "{html}");
        }
        assert!(!is_edit(
            r#"<div class=twitter-embed data-attrs='{"full_text":"Fog","like_count":@}'></div>"#
        ));
    }

    #[test]
    fn striking_raising_and_indenting_are_edits() {
        for (old, new) in [
            ("It is safe.", "It is <del>safe</del>."),
            ("210", "2<sup>10</sup>"),
            ("<pre>if x:\n  a\n  b</pre>", "<pre>if x:\n  a\nb</pre>"),
        ] {
            assert_ne!(features_digest(&body(old)), features_digest(&body(new)), "{new}");
        }
    }

    #[test]
    fn markup_that_changes_by_itself_is_no_edit() {
        for html in [
            "<p class=c@ id=@>Text</p>",
            "<a href='/next?id=7&utm_source=@&session=@#@'>Here</a> <a href=#note@>*</a>",
            "<img src='/chart.png?v=@&token=@'>",
            "Text <img src=https://b.example/@.gif width=1 height=1>",
            "Text <img src=https://b.example/@.gif style='display: none'>",
            "Text <img src=https://b.example/pixel/@.gif><img src=https://pixel.wp.com/@>",
        ] {
            assert!(!is_edit(html), "{html}");
        }
    }

    #[test]
    fn a_token_a_query_or_a_fragment_is_another_address_and_tracking_is_not() {
        let is_renewed = |html: &str| {
            let [old, new] = ["1", "2"].map(|number| body(&html.replace('@', number)));
            BodyDigests::of(&old).addresses != BodyDigests::of(&new).addresses
        };
        assert!(is_renewed("<img src='/chart.png?token=@'>"));
        assert!(is_renewed("<a href='/join?pwd=@'>Here</a>"));
        assert!(is_renewed("<a href='/app#/@'>Here</a>"));
        assert!(!is_renewed("<a href='/next?utm_source=@#xtor=@'>Here</a>"));
    }

    #[test]
    fn a_rewritten_summary_or_a_dropped_picture_does_not_lose_most_of_a_text() {
        let lacks_most = |new: &str, old: &str| {
            NormalizedBody::of(&body(new)).lacks_most_of(&NormalizedBody::of(&body(old)))
        };
        let outage = "Investigating - We are seeing many errors on the API, and our engineers are looking into the cause of them.";
        let resolved = "Resolved - This incident has been resolved.";
        assert!(!lacks_most(resolved, outage));
        assert!(!lacks_most("At five.", "At five. <img src=/1.png>"));
        assert!(lacks_most(resolved, &outage.repeat(9)));
        assert!(lacks_most("", outage));
        assert!(lacks_most("For members.", "<img src=/1.png>"));
    }

    #[test]
    fn a_cut_is_told_from_a_trim_and_a_rewrite() {
        let text = |stem: &str, words: usize, end: &str| {
            let words: Vec<_> = (100..100 + words).map(|at| format!("{stem}{at}")).collect();
            NormalizedBody::of(&body(&(words.join(" ") + end)))
        };
        let notice = " This post is for paying members.";
        assert!(text("old", 55, notice).is_cut_from(&text("old", 100, "")));
        assert!(text("old", 0, notice).is_cut_from(&text("old", 8, "")));
        assert!(!text("old", 80, "").is_cut_from(&text("old", 100, "")));
        assert!(!text("new", 90, "").is_cut_from(&text("old", 100, "")));
        assert!(text("old", 3, "").is_cut_from(&text("old", 3, "<img src=/1.png>")));
    }
}
