//! Sets the HTML in a `foreignObject` as SVG text. Diagram programs write their labels that way: a
//! few lines in nested boxes. Nothing more of HTML's layout is attempted.

use std::fmt::Write;

use quick_xml::escape::escape;
use resvg::usvg::roxmltree::Node;
use unicode_segmentation::UnicodeSegmentation;

use super::{
    LARGEST_FILE,
    css::{Style, StyleSheet},
};

const BLOCKS: [&str; 14] =
    ["br", "div", "p", "li", "tr", "hr", "pre", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"];
const BOLD: [&str; 9] = ["b", "strong", "th", "h1", "h2", "h3", "h4", "h5", "h6"];
/// The baseline lies this many ems below the middle of a line.
const BASELINE: f32 = 0.35;
/// A line may be this much wider than its box before it wraps, since widths are only estimated.
const WRAP_TOLERANCE: f32 = 1.05;

/// Returns the label's SVG elements, which are none if it has no words. Returns `None` past a limit.
pub fn as_svg(object: &Style<'_>, sheet: &StyleSheet<'_>) -> Option<String> {
    let mut label =
        Label { sheet, frame: Frame::of(object), lines: Vec::new(), is_in_line: false, bytes: 0 };
    label.add_content(object, only_child(object.node))?;
    let Label { frame, lines, .. } = label;
    let height: f32 = lines.iter().map(|line| line.height).sum();
    let widest = lines.iter().map(|line| line.width).fold(0.0, f32::max);
    // A flexible box places the block of lines, which then align within that block.
    let (left, width) = match frame.justify {
        Some(side) => (frame.left + side.offset(frame.width - widest), widest),
        None => (frame.left, frame.width),
    };
    let mut top = frame.top + frame.vertical.offset(frame.height - height);
    let mut svg = String::new();
    for line in &lines {
        line.write(left + line.align.offset(width), top, &mut svg);
        top += line.height;
    }
    Some(svg)
}

/// Returns the element that holds all the content of `node`, if there is one.
fn only_child<'a>(node: Node<'a, 'a>) -> Option<Node<'a, 'a>> {
    let is_content = |child: &Node<'_, '_>| {
        child.is_element() || child.text().is_some_and(|text| !text.trim().is_empty())
    };
    let mut content = node.children().filter(is_content);
    content.next().filter(|_| content.next().is_none())
}

#[derive(Clone, Copy)]
enum Side {
    Start,
    Middle,
    End,
}

impl Side {
    fn named(value: &str) -> Self {
        match value.rsplit([' ', '-']).next() {
            Some("center" | "middle") => Self::Middle,
            Some("end" | "right" | "bottom") => Self::End,
            _ => Self::Start,
        }
    }

    /// Returns how much of the spare room comes before something at this side.
    fn offset(self, spare: f32) -> f32 {
        match self {
            Self::Start => 0.0,
            Self::Middle => spare / 2.0,
            Self::End => spare,
        }
    }
}

/// The box that the lines stand in.
struct Frame {
    left: f32,
    top: f32,
    width: f32,
    height: f32,
    justify: Option<Side>,
    vertical: Side,
}

impl Frame {
    fn of(object: &Style<'_>) -> Self {
        let (width, height) = viewport(object).unwrap_or_default();
        Self {
            left: object.length("x", width).unwrap_or(0.0),
            top: object.length("y", height).unwrap_or(0.0),
            width: object.length("width", width).unwrap_or(0.0),
            height: object.length("height", height).unwrap_or(0.0),
            justify: None,
            vertical: Side::Start,
        }
    }

    /// Narrows the frame to the inside of an element that holds the whole label.
    fn enter(&mut self, style: &Style<'_>) {
        let [top, right, bottom, left] = [0, 1, 2, 3]
            .map(|side| spacing(style, "margin", side) + spacing(style, "padding", side));
        self.left += left;
        self.top += top;
        self.width = style.length("width", self.width).unwrap_or(self.width - left - right);
        self.height = style.length("height", self.height).unwrap_or(self.height - top - bottom);
        let side = |name| style.own(name).map(|value| Side::named(&value));
        match style.own("display").as_deref() {
            Some("flex" | "inline-flex" | "grid") => {
                let mut across = side("justify-content").or_else(|| side("place-items"));
                let mut down = side("align-items").or_else(|| side("place-items"));
                if style.own("flex-direction").as_deref() == Some("column") {
                    std::mem::swap(&mut across, &mut down);
                }
                self.justify = across.or(self.justify);
                self.vertical = down.unwrap_or(self.vertical);
            }
            Some("table-cell") => self.vertical = side("vertical-align").unwrap_or(self.vertical),
            _ => {}
        }
    }
}

/// Returns the size that percentages in the nearest `svg` element are parts of.
fn viewport(object: &Style<'_>) -> Option<(f32, f32)> {
    let svg = object.ancestors().find(|style| style.node.has_tag_name("svg"))?;
    let view_box = svg.own("viewBox").unwrap_or_default();
    let numbers: Vec<f32> = view_box.split([' ', ',']).filter_map(|n| n.parse().ok()).collect();
    match numbers[..] {
        [_, _, width, height] => Some((width, height)),
        _ => svg.length("width", 0.0).zip(svg.length("height", 0.0)),
    }
}

/// Returns the margin or padding on one side. The sides are counted clockwise from the top.
fn spacing(style: &Style<'_>, property: &str, side: usize) -> f32 {
    let from_shorthand = || {
        let shorthand = style.own(property)?;
        let values: Vec<&str> = shorthand.split_whitespace().collect();
        style.pixels(values.get(side).or(values.get(side % 2)).or(values.first())?, 0.0)
    };
    let name = ["top", "right", "bottom", "left"][side];
    style.length(&format!("{property}-{name}"), 0.0).or_else(from_shorthand).unwrap_or(0.0)
}

struct Line {
    /// Each run is the attributes of a `tspan`, and its text.
    runs: Vec<(String, String)>,
    width: f32,
    height: f32,
    font_size: f32,
    align: Side,
    background: Option<String>,
}

impl Line {
    /// Writes the line, with the side at which it is aligned at `x`.
    fn write(&self, x: f32, top: f32, svg: &mut String) {
        let Self { width, height, .. } = self;
        if self.runs.is_empty() {
            return;
        }
        if let Some(color) = &self.background {
            let left = x - self.align.offset(*width);
            let place = format!("x='{left}' y='{top}' width='{width}' height='{height}'");
            let _ = write!(svg, "<rect {place} stroke='none' fill='{}'/>", escape(color));
        }
        let y = top + height / 2.0 + BASELINE * self.font_size;
        let anchor = match self.align {
            Side::Start => "start",
            Side::Middle => "middle",
            Side::End => "end",
        };
        let _ = write!(svg, "<text x='{x}' y='{y}' text-anchor='{anchor}' stroke='none'>");
        for (attributes, text) in &self.runs {
            let _ = write!(svg, "<tspan {attributes}>{}</tspan>", escape(text));
        }
        svg.push_str("</text>");
    }
}

struct Label<'a> {
    sheet: &'a StyleSheet<'a>,
    frame: Frame,
    lines: Vec<Line>,
    /// The next word goes on the last line, if it fits.
    is_in_line: bool,
    /// The runs take this many bytes so far.
    bytes: usize,
}

impl Label<'_> {
    /// Adds an element's content. `wrapper` is the child that holds the whole label, if any does.
    fn add_content(&mut self, parent: &Style<'_>, wrapper: Option<Node<'_, '_>>) -> Option<()> {
        let sheet = self.sheet;
        for node in parent.node.children() {
            let name = node.tag_name().name();
            if node.is_text() {
                self.add_text(node.text().unwrap_or(""), parent)?;
            }
            if !node.is_element() || ["style", "script", "title", "annotation"].contains(&name) {
                continue;
            }
            let style = sheet.style_of(node, Some(parent))?;
            if style.own("display").as_deref() == Some("none") {
                continue;
            }
            let is_wrapper = wrapper.is_some_and(|wrapper| wrapper.id() == node.id());
            if is_wrapper {
                self.frame.enter(&style);
            }
            if name == "br" && !self.is_in_line {
                self.start_line(&style);
            }
            let is_block = BLOCKS.contains(&name);
            self.is_in_line &= !is_block;
            self.add_content(&style, only_child(node).filter(|_| is_wrapper))?;
            self.is_in_line &= !is_block;
            if ["td", "th"].contains(&name) {
                self.add_text(" ", &style)?;
            }
        }
        Some(())
    }

    fn start_line(&mut self, style: &Style<'_>) {
        let mut html =
            style.ancestors().take_while(|style| !style.node.has_tag_name("foreignObject"));
        let background = html.find_map(|style| {
            style
                .own("background-color")
                .filter(|color| !["transparent", "none"].contains(&&**color))
        });
        let align = style.inherited("text-align").map_or(Side::Start, |side| Side::named(&side));
        let height = line_height(style);
        let font_size = style.font_size;
        self.lines.push(Line {
            runs: Vec::new(),
            width: 0.0,
            height,
            font_size,
            align,
            background,
        });
        self.is_in_line = true;
    }

    fn add_text(&mut self, text: &str, style: &Style<'_>) -> Option<()> {
        let white_space = style.inherited("white-space").unwrap_or_default();
        let wraps = !["nowrap", "pre"].contains(&&*white_space) && self.frame.width > 1.0;
        let keeps_breaks = white_space.starts_with("pre");
        let attributes = font_attributes(style);
        let height = line_height(style);
        for piece in pieces(text) {
            let is_space = piece.trim_ascii().is_empty();
            if keeps_breaks && piece.contains('\n') {
                self.is_in_line = false;
            }
            if is_space && !self.is_in_line {
                continue;
            }
            let piece = if is_space { " " } else { piece };
            let width = piece.chars().map(estimated_width).sum::<f32>() * style.font_size;
            let used = self.lines.last().map_or(0.0, |line| line.width);
            let is_full = wraps && used + width > self.frame.width * WRAP_TOLERANCE;
            if !self.is_in_line || (is_full && !is_space) {
                self.start_line(style);
            }
            let line = self.lines.last_mut()?;
            line.width += width;
            line.height = line.height.max(height);
            line.font_size = line.font_size.max(style.font_size);
            match line.runs.last_mut() {
                Some((known, run)) if *known == attributes => run.push_str(piece),
                _ => {
                    self.bytes += attributes.len();
                    line.runs.push((attributes.clone(), piece.to_owned()));
                }
            }
            if self.bytes > LARGEST_FILE {
                return None;
            }
        }
        Some(())
    }
}

/// Splits a text into its spaces, and the pieces between which a line may break.
fn pieces(text: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    let mut start = 0;
    let mut previous = ' ';
    for (at, grapheme) in text.grapheme_indices(true) {
        let letter = grapheme.chars().next().unwrap_or(' ');
        let is_boundary = previous.is_ascii_whitespace() != letter.is_ascii_whitespace()
            || (is_square(previous) && letter.is_alphanumeric());
        if is_boundary && at > 0 {
            pieces.push(&text[start..at]);
            start = at;
        }
        previous = letter;
    }
    pieces.push(&text[start..]);
    pieces
}

/// Tells whether a letter is Chinese, Japanese or Korean, or an emoji.
fn is_square(letter: char) -> bool {
    letter >= '\u{2e80}'
}

/// Returns about how many ems a letter takes in a sans-serif font.
fn estimated_width(letter: char) -> f32 {
    match letter {
        _ if is_square(letter) => 1.0,
        _ if " ijlftrI.,:;!|'’()[]/-".contains(letter) => 0.29,
        'm' | 'w' | 'M' | 'W' => 0.84,
        _ if letter.is_uppercase() => 0.68,
        _ => 0.55,
    }
}

fn line_height(style: &Style<'_>) -> f32 {
    let size = style.font_size;
    let given = style.inherited("line-height").and_then(|height| match height.parse::<f32>() {
        Ok(factor) => Some(factor * size),
        Err(_) => style.pixels(&height, size),
    });
    given.unwrap_or(1.2 * size)
}

fn font_attributes(style: &Style<'_>) -> String {
    // Returns the nearest value of a property, which the `tags` set to `implied` by themselves.
    let nearest = |property: &str, tags: &[&str], implied: &str| {
        style.ancestors().find_map(|style| {
            let by_tag = tags.contains(&style.node.tag_name().name()).then(|| implied.to_owned());
            style.own(property).or(by_tag)
        })
    };
    let values = [
        ("fill", style.inherited("color").or_else(|| Some("black".to_owned()))),
        ("font-family", nearest("font-family", &["code", "pre"], "monospace")),
        ("font-weight", nearest("font-weight", &BOLD, "bold")),
        ("font-style", nearest("font-style", &["i", "em"], "italic")),
        ("text-decoration", nearest("text-decoration", &["u"], "underline")),
    ];
    let mut attributes = format!("font-size='{}'", style.font_size);
    for (name, value) in values {
        if let Some(value) = value {
            let _ = write!(attributes, " {name}='{}'", escape(value));
        }
    }
    attributes
}
