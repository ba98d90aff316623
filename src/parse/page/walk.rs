//! Walks an article's HTML and says what each element means.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use dom_query::{Document, NodeRef};
use percent_encoding::percent_decode_str;
use url::{Position, Url};

use super::{
    attribute,
    builder::{BlockBuilder, Inherited},
    code, embed, footnotes, formulas, fragment, lists,
    media::{self, ImageContent},
    nesting::{MAX_DEPTH, is_block},
    platforms, resolve, table,
};
use crate::model::{
    Block, Body, ContainerKind, Content, Link, Marker, Script, TextRole, is_openable,
};
use crate::parse::{maths, text::mended};

/// Only this many bytes of an article's code are highlighted, because highlighting takes far longer
/// than reading.
const MAX_HIGHLIGHTED_BYTES: usize = 40_000;

/// Returns the article's text as blocks, with its episode, video and pictures around it.
pub fn blocks(body: &Body) -> Vec<Block> {
    read(body, BlockBuilder::default())
}

/// Does what [`blocks`] does, and also marks the syntax of the article's code and typesets its
/// formulas.
pub fn display_blocks(body: &Body) -> Vec<Block> {
    let blocks = read(body, BlockBuilder::highlighting(MAX_HIGHLIGHTED_BYTES));
    maths::typeset(&blocks);
    blocks
}

fn read(body: &Body, out: BlockBuilder) -> Vec<Block> {
    let document = fragment(&mended(&body.html));
    let base = body.base.as_ref();
    let side_notes = platforms::rewrite(&document, base);
    platforms::gather_as_footnotes(&document, &side_notes);
    let mut walk = HtmlWalk { base, anchors: anchors(&document, base), out };
    walk.children(&document.root(), &Inherited::default());
    walk.out.finish(body)
}

pub struct HtmlWalk<'a> {
    base: Option<&'a Url>,
    /// A number for each anchor name that the article both defines and links to.
    anchors: HashMap<String, usize>,
    pub out: BlockBuilder,
}

impl HtmlWalk<'_> {
    pub fn children(&mut self, parent: &NodeRef<'_>, context: &Inherited) {
        for child in parent.children_it(false) {
            self.node(&child, context, Marker::Bullet);
        }
    }

    /// Reads a node and all inside it. `marker` is the bullet or number that it gets if it is a
    /// list item.
    pub fn node(&mut self, node: &NodeRef<'_>, outer: &Inherited, marker: Marker) {
        // The parser adds elements of its own, so the tree can be deeper than the markup.
        if node.is_text() || outer.depth > MAX_DEPTH + 8 {
            return self.out.text(&node.text(), outer);
        }
        let Some(name) = node.node_name() else { return };
        if is_hidden(node, &name) {
            return self.out.formulas.learn_macros(&node.text());
        }
        if code::is_gutter(node, &name, outer.role == TextRole::Code) {
            return;
        }
        let context = self.context(node, &name, outer);
        if is_block(&name) {
            self.out.boundary(outer);
        }
        self.mark_anchors(node);
        let container =
            if outer.role == TextRole::Code { None } else { self.container(node, &name, marker) };
        if let Some(kind) = container {
            self.out.open(kind);
        }
        // Pandoc and Word raise a footnote's mark twice over.
        let is_mark = matches!(outer.link, Some(Link::Anchor(_)));
        if matches!(&*name, "sup" | "sub") && outer.style.script.is_some() && !is_mark {
            // Text can be raised or lowered by only one level, so a nested script is spelt out.
            self.enclosed(node, [if &*name == "sup" { "^(" } else { "_(" }, ")"], outer);
        } else {
            self.element(node, &name, &context);
        }
        if container.is_some() {
            self.out.close();
        }
        if is_block(&name) {
            self.out.boundary(outer);
        }
    }

    fn element(&mut self, node: &NodeRef<'_>, name: &str, context: &Inherited) {
        if let Some(formula) = formulas::read(node, name, &mut self.out.formulas) {
            return self.out.formula(formula, context);
        }
        match name {
            "br" => self.out.line_break(context),
            "hr" => self.out.figure(Content::Rule, context),
            "svg" => {
                if let Some(image) = media::drawing(node, context.link.as_ref()) {
                    self.out.figure(Content::Image(image), context);
                }
            }
            "details" if context.role != TextRole::Code => self.details(node, context),
            "img" if media::is_placeholder(node, self.base) => {}
            "img" => match media::image(node, self.base, context.link.as_ref()) {
                Some(ImageContent::Figure(image)) => {
                    self.out.figure(Content::Image(*image), context);
                }
                Some(ImageContent::Text(text)) => self.out.text(&text, context),
                None => {}
            },
            "video" | "audio" | "iframe" | "embed" | "object" => {
                match embed::embed(node, name, self.base) {
                    Some(figure) => self.out.figure(figure, context),
                    None if name == "object" => self.children(node, context),
                    None => {}
                }
            }
            "input" if node.attr_or("type", "").eq_ignore_ascii_case("checkbox") => {
                self.out.text(if node.has_attr("checked") { "☑ " } else { "☐ " }, context);
            }
            "q" => self.enclosed(node, ["“", "”"], context),
            "rt" => self.enclosed(node, ["(", ")"], context),
            "ol" => {
                for (child, marker) in lists::numbered(node) {
                    self.node(&child, context, marker);
                }
            }
            "table" if context.role != TextRole::Code => table::read(self, node, context),
            _ => self.children(node, context),
        }
    }

    fn enclosed(&mut self, node: &NodeRef<'_>, [before, after]: [&str; 2], context: &Inherited) {
        self.out.text(before, context);
        self.children(node, context);
        self.out.text(after, context);
    }

    /// Reads a `<details>`. Its summary comes first, and is one line of text whatever it holds.
    fn details(&mut self, details: &NodeRef<'_>, context: &Inherited) {
        let summary = details.children_it(false).find(|child| child.has_name("summary"));
        let words = summary.map(|summary| summary.text()).filter(|words| !words.trim().is_empty());
        let heading = Inherited { role: TextRole::Summary, link: None, ..context.clone() };
        self.out.text(words.as_deref().unwrap_or("…"), &heading);
        self.out.boundary(context);
        for child in
            details.children_it(false).filter(|child| summary.is_none_or(|s| s.id != child.id))
        {
            self.node(&child, context, Marker::Bullet);
        }
    }

    pub fn mark_anchors(&mut self, node: &NodeRef<'_>) {
        for anchor in anchor_names(node).filter_map(|name| self.anchors.get(&name)) {
            self.out.mark(*anchor);
        }
    }

    fn container(&self, node: &NodeRef<'_>, name: &str, marker: Marker) -> Option<ContainerKind> {
        match name {
            "blockquote" => Some(ContainerKind::Quote),
            "ul" | "ol" | "menu" | "dir" => Some(ContainerKind::List),
            "li" => Some(ContainerKind::Item(marker)),
            "details" => Some(ContainerKind::Details { is_open: node.has_attr("open") }),
            "dd" => Some(ContainerKind::Definition),
            _ => (is_block(name)
                && !self.out.is_within(ContainerKind::Footnotes)
                && footnotes::holds_notes(node, name))
            .then_some(ContainerKind::Footnotes),
        }
    }

    pub fn context(&self, node: &NodeRef<'_>, name: &str, outer: &Inherited) -> Inherited {
        let mut context = Inherited { depth: outer.depth + 1, ..outer.clone() };
        let style = &mut context.style;
        match name {
            "b" | "strong" | "mark" | "th" => style.bold = true,
            "i" | "em" | "cite" | "dfn" | "var" => style.italic = true,
            "code" | "kbd" | "samp" | "tt" => style.code = outer.role != TextRole::Code,
            "s" | "del" | "strike" => style.struck = true,
            "ins" | "u" => style.underlined = true,
            "sup" => style.script = Some(Script::Super),
            "sub" => style.script = Some(Script::Sub),
            "a" => {
                context.link = attribute(node, "href").and_then(|href| self.link(&href));
                let is_note = ["footnote", "footnote-ref", "footnote-anchor"];
                if is_note.iter().any(|class| node.has_class(class)) {
                    style.script = Some(Script::Super);
                }
            }
            _ => {}
        }
        if has_style(node, "font-weight", &["bold", "600", "700", "800", "900"]) {
            style.bold = true;
        } else if has_style(node, "font-weight", &["normal", "400"]) {
            style.bold = false;
        }
        style.italic |= has_style(node, "font-style", &["italic"]);
        style.struck |= has_style(node, "text-decoration", &["line-through"]);
        style.underlined |= has_style(node, "text-decoration", &["underline"]);
        // A link has its own underline.
        style.underlined &= context.link.is_none();
        if outer.role != TextRole::Code {
            context.role = role(name).unwrap_or(outer.role);
        }
        if name == "pre" {
            context.language = code::language(node).or(outer.language);
        }
        if let Some(value) = style_value(node, "white-space") {
            context.keeps_lines = value.starts_with("pre") || value == "break-spaces";
        }
        if is_block(name)
            && let Some(direction) = attribute(node, "dir")
        {
            context.right_to_left = direction.eq_ignore_ascii_case("rtl");
        }
        context
    }

    fn link(&self, href: &str) -> Option<Link> {
        let anchor = own_fragment(href, self.base).and_then(|name| self.anchors.get(&name));
        let away = || resolve(self.base, href).filter(is_openable).map(Arc::new).map(Link::Away);
        anchor.copied().map(Link::Anchor).or_else(away)
    }
}

fn role(name: &str) -> Option<TextRole> {
    match (name, name.as_bytes()) {
        (_, [b'h', level @ b'1'..=b'6']) => Some(TextRole::Heading(level - b'0')),
        ("pre" | "xmp" | "listing", _) => Some(TextRole::Code),
        ("dt" | "summary" | "legend", _) => Some(TextRole::Term),
        ("figcaption" | "caption", _) => Some(TextRole::Caption),
        _ => None,
    }
}

#[rustfmt::skip]
pub fn is_hidden(node: &NodeRef<'_>, name: &str) -> bool {
    matches!(name, "style" | "title" | "template" | "canvas" | "button" | "select" | "textarea"
        | "noembed" | "noframes" | "rp")
        || name == "script" && !node.attr_or("type", "").starts_with("math/tex")
        || node.has_attr("hidden")
        || node.has_class("katex-html")
        || has_style(node, "display", &["none"])
}

/// Returns the value of `property` in the element's `style` attribute, in lower case.
pub fn style_value(node: &NodeRef<'_>, property: &str) -> Option<String> {
    let style = node.attr("style")?;
    let mut rules = style.split(';').filter_map(|rule| rule.split_once(':'));
    let (_, value) = rules.rfind(|(name, _)| name.trim().eq_ignore_ascii_case(property))?;
    Some(value.split('!').next()?.trim().to_ascii_lowercase())
}

fn has_style(node: &NodeRef<'_>, property: &str, values: &[&str]) -> bool {
    style_value(node, property).is_some_and(|value| values.contains(&value.as_str()))
}

fn anchors(document: &Document, base: Option<&Url>) -> HashMap<String, usize> {
    let root = document.root();
    let nodes = || root.descendants_it();
    let hrefs = nodes().filter_map(|node| attribute(&node, "href"));
    let linked: HashSet<_> = hrefs.filter_map(|href| own_fragment(&href, base)).collect();
    nodes().flat_map(|node| anchor_names(&node)).filter(|n| linked.contains(n)).zip(0..).collect()
}

fn anchor_names(node: &NodeRef<'_>) -> impl Iterator<Item = String> + use<> {
    let name = node.has_name("a").then(|| attribute(node, "name")).flatten();
    // FreshRSS renames each id in the articles that it hands out.
    attribute(node, "id").or_else(|| attribute(node, "data-sanitized-id")).into_iter().chain(name)
}

/// Returns the fragment of `href` if it links to the article's own page.
fn own_fragment(href: &str, base: Option<&Url>) -> Option<String> {
    let (page, name) = href.split_once('#')?;
    let place = |url: &Url| url[Position::BeforeHost..Position::AfterPath].to_owned();
    let is_own = page.is_empty()
        || resolve(base, page).zip(base).is_some_and(|(page, base)| {
            place(&page) == place(base) && (page.query().is_none() || page.query() == base.query())
        });
    is_own.then(|| percent_decode_str(name).decode_utf8_lossy().into_owned())
}
