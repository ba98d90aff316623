//! Reads what an element holds, whether it was escaped, wrapped in CDATA or left as raw markup.

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use quick_xml::escape::partial_escape;

use crate::parse::feed::text_type::TextType;
use crate::parse::text::{
    has_markup, html_to_text, text_to_html, with_breaks_as_spaces, without_cdata,
};
use crate::parse::xml::{Scanner, Tag, Token, is_well_formed_text, unescape, without_controls};

/// An element with its content as written.
#[derive(Clone, Copy)]
pub struct Element<'a> {
    pub tag: Tag<'a>,
    pub inner: &'a str,
}

enum ContentType {
    Plain,
    Html,
    Xhtml,
    Binary,
}

impl<'a> Element<'a> {
    fn tokens(&self) -> Scanner<'a> {
        Scanner::new(self.inner)
    }

    /// Returns the content with one level of escaping undone. Raw tags stay as they are.
    pub fn text(&self) -> String {
        let mut text = String::new();
        let mut tokens = self.tokens();
        loop {
            let here = tokens.rest();
            match tokens.next() {
                Some(Token::Text(words)) if text.is_empty() => text = unescape(words).into_owned(),
                Some(Token::Text(words)) => text.push_str(&unescape(words)),
                Some(Token::CData(words)) => text.push_str(words),
                Some(Token::NonContent(_)) => {}
                Some(_) => text.push_str(&here[..here.len() - tokens.rest().len()]),
                None if self.is_base64() => return from_base64(&text),
                None => return text,
            }
        }
    }

    /// Returns the first of the named attributes, or else the text.
    pub fn attribute_or_text(&self, names: &[&str]) -> String {
        let value = names.iter().find_map(|name| self.tag.attribute(name));
        value.map_or_else(|| self.text(), String::from)
    }

    /// Tells whether any XML parser reads the content as [`Self::text`] does.
    pub fn is_well_formed(&self) -> bool {
        let is_one_cdata_section = without_cdata(self.inner).len() < self.inner.len();
        !self.is_base64() && (is_one_cdata_section || is_well_formed_text(self.inner))
    }

    fn is_base64(&self) -> bool {
        self.tag.attribute("mode").is_some_and(|mode| mode == "base64")
    }

    /// Returns the text of the first child with this name.
    pub fn child(&self, name: &str) -> Option<String> {
        let mut tokens = self.tokens();
        let tag = tokens.find_map(|token| match token {
            Token::Start(tag) if tag.is(name) && !tag.is_empty => Some(tag),
            _ => None,
        })?;
        let rest = tokens.rest();
        let inner = &rest[..rest.find("</").unwrap_or(rest.len())];
        Some(Self { tag, inner }.text()).filter(|text| !text.trim().is_empty())
    }

    pub fn has_children(&self) -> bool {
        self.tokens().any(|token| matches!(token, Token::Start(_)))
    }

    fn stated_type(&self) -> Option<ContentType> {
        let name = self.tag.attribute("type")?.to_ascii_lowercase();
        Some(match name.split(';').next().unwrap_or_default() {
            name if name.contains("xhtml") || name.ends_with("xml") => ContentType::Xhtml,
            name if name.contains("html") => ContentType::Html,
            name if name == "plain" || name.starts_with("text") => ContentType::Plain,
            name if name.contains('/') => ContentType::Binary,
            _ => return None,
        })
    }

    pub fn text_type(&self, default: TextType) -> TextType {
        match self.stated_type() {
            Some(ContentType::Html | ContentType::Xhtml) => TextType::Html,
            Some(ContentType::Plain | ContentType::Binary) => TextType::Plain,
            None => default,
        }
    }

    pub fn plain_text(&self, default: TextType) -> String {
        let text = self.text();
        let looks_like_html = || has_markup(without_cdata(&text));
        match self.text_type(default) {
            TextType::Html => html_to_text(&self.markup()),
            _ if self.has_children() && looks_like_html() => {
                with_breaks_as_spaces(html_to_text(&self.markup()))
            }
            _ if self.is_base64() && self.stated_type().is_none() && looks_like_html() => {
                TextType::Either.plain_text(&text)
            }
            text_type => text_type.plain_text(&text),
        }
    }

    /// Returns the content as HTML.
    pub fn html(&self, default: TextType) -> String {
        match self.stated_type() {
            Some(ContentType::Html | ContentType::Xhtml) => self.markup(),
            Some(ContentType::Binary) => String::new(),
            None if default == TextType::Html => self.markup(),
            stated => {
                let text = self.text();
                let text = without_cdata(&text);
                // Escaped tags in the middle of an Atom text are its subject and not its markup.
                // Base64, however, is used in order to carry markup.
                let may_be_html = default == TextType::Either
                    || self.is_base64()
                    || self.inner.contains('<')
                    || text.trim_start().starts_with('<');
                let is_html = (stated.is_none() && may_be_html) || self.has_children();
                if is_html && has_markup(text) { self.markup() } else { text_to_html(text) }
            }
        }
    }

    fn markup(&self) -> String {
        if self.inner.trim_start().starts_with("&lt;") || !self.has_children() {
            return self.text();
        }
        let is_xhtml = matches!(self.stated_type(), Some(ContentType::Xhtml));
        let mut html = String::with_capacity(self.inner.len());
        for token in self.tokens() {
            match token {
                Token::Start(tag) => push_start(&mut html, &tag),
                Token::End(name) => {
                    let name = name.rsplit(':').next().unwrap_or(name);
                    // HTML reads `</br>` as a second break.
                    if name != "br" {
                        html.extend(["</", name, ">"]);
                    }
                }
                Token::CData(text) if is_xhtml => html.push_str(&partial_escape(text)),
                Token::CData(text) => html.push_str(text),
                Token::Text(text) => html.push_str(&text.replace('<', "&lt;")),
                Token::NonContent(_) => {}
            }
        }
        html
    }
}

/// Decodes the Base64 content that Atom 0.3 allows. Anything but Base64 of UTF-8 gives an empty
/// string.
fn from_base64(text: &str) -> String {
    let digits = text.replace(|c: char| c.is_whitespace() || c == '=', "");
    let decoded =
        STANDARD_NO_PAD.decode(digits).ok().and_then(|bytes| String::from_utf8(bytes).ok());
    without_controls(&decoded.unwrap_or_default()).into_owned()
}

fn push_start(html: &mut String, tag: &Tag) {
    html.extend(["<", tag.local_name()]);
    for (name, value) in tag.attributes().filter(|(name, _)| !name.starts_with("xmlns")) {
        html.extend([" ", name, "=\"", &value.replace('"', "&quot;"), "\""]);
    }
    html.push('>');
    // HTML has no self-closing tags, so `<iframe/>` would swallow all that follows it.
    if tag.is_empty && !["br", "hr", "img", "source", "wbr"].iter().any(|void| tag.is(void)) {
        html.extend(["</", tag.local_name(), ">"]);
    }
}
