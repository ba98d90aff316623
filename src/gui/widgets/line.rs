//! This widget draws text that ends in an ellipsis rather than outgrow its lines, which iced's own
//! text cannot do. Shaped text is cached by its words and not by its place in the window, so a row
//! that scrolls or comes back is not shaped again.

use std::{
    cell::{OnceCell, RefCell},
    num::NonZeroUsize,
    ops::Range,
    rc::Rc,
    sync::{
        LazyLock,
        atomic::{AtomicU32, Ordering},
    },
};

use iced::{
    Element, Font, Length, Pixels, Rectangle, Renderer, Size, Theme, Vector,
    advanced::{
        Layout, Renderer as _, Widget,
        graphics::text::cosmic_text::LayoutGlyph,
        layout, renderer,
        text::{self, Paragraph as _, Renderer as _},
        widget::{Operation, Tree, tree},
    },
    alignment, mouse,
};
use lru::LruCache;
use unicode_segmentation::UnicodeSegmentation;

use crate::{
    gui::{
        fonts,
        theme::{self, Colors, Tone},
    },
    model::MatchFinder,
};

type Paragraph = <Renderer as text::Renderer>::Paragraph;

const LEADING: f32 = 1.35;

/// The caches hold about two windows full of text.
const LINES_KEPT: NonZeroUsize = NonZeroUsize::new(256).unwrap();
const WORDS_KEPT: NonZeroUsize = NonZeroUsize::new(1024).unwrap();

thread_local! {
    /// The key holds the width in pixels that the text was fitted into.
    static LINES: RefCell<LruCache<(StyledText, u32), Rc<Fitted>>> =
        RefCell::new(LruCache::new(LINES_KEPT));
    static WORDS: RefCell<LruCache<StyledText, Paragraph>> = RefCell::new(LruCache::new(WORDS_KEPT));
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct StyledText {
    words: String,
    /// The size is kept in hundredths of a pixel, because a float cannot be part of a key.
    hundredths: u32,
    font: Font,
    lines: u8,
}

pub struct Line {
    wording: StyledText,
    tone: Option<Tone>,
    width: Length,
    /// These byte ranges of the text are highlighted.
    marked: Vec<Range<usize>>,
    /// This many lines are drawn even where there is no room for them.
    fewest_lines: u8,
}

/// Makes one line of text that is as wide as there is room.
pub fn line(words: impl Into<String>) -> Line {
    let wording = StyledText { words: words.into(), hundredths: 0, font: theme::sans(), lines: 1 };
    Line { wording, tone: None, width: Length::Fill, marked: Vec::new(), fewest_lines: 1 }
        .size(super::BODY)
}

/// Estimates how many lines, up to `most`, the words take in bold body text of this width. It shapes
/// nothing, so it can be asked about thousands of rows.
pub fn bold_lines(words: &str, width: f32, most: u8) -> u8 {
    static ASCII_WIDTHS: LazyLock<Vec<f32>> = LazyLock::new(|| {
        let text = line((' '..='~').collect::<String>()).font(theme::bold()).wording;
        let paragraph = text.shape(&text.words, f32::INFINITY);
        paragraph.buffer().layout_runs().flat_map(|run| run.glyphs).map(|glyph| glyph.w).collect()
    });
    let width_of = |letter: char| match ASCII_WIDTHS.get((letter as usize).wrapping_sub(32)) {
        Some(width) => *width,
        // Chinese, Japanese and Korean letters and emoji are square.
        None if letter >= '\u{2e80}' => super::BODY,
        None => super::BODY * 0.62,
    };
    let width = width.floor().max(1.0);
    let mut lines = 1;
    let mut used = 0.0;
    for word in words.split(' ') {
        let needed: f32 = word.chars().map(width_of).sum();
        if used > 0.0 && used + needed > width {
            lines += 1;
            used = 0.0;
        }
        used += needed;
        while used > width && lines < most {
            lines += 1;
            used -= width;
        }
        if lines >= most {
            break;
        }
        used += width_of(' ');
    }
    lines.min(most).max(1)
}

impl Line {
    pub fn size(mut self, size: f32) -> Self {
        self.wording.hundredths = (size * 100.0) as u32;
        self
    }

    pub fn font(mut self, font: Font) -> Self {
        self.wording.font = font;
        self
    }

    /// Sets the greatest number of lines. Fewer are drawn where there is no room for them.
    pub fn lines(mut self, lines: u8) -> Self {
        self.wording.lines = lines;
        self
    }

    /// Leaves the text out where there is no room for a whole line.
    pub fn optional(self) -> Self {
        Self { fewest_lines: 0, ..self }
    }

    pub fn tone(self, tone: Tone) -> Self {
        Self { tone: Some(tone), ..self }
    }

    /// Highlights the words that the finder finds.
    pub fn marking(self, finder: &MatchFinder) -> Self {
        Self { marked: finder.find(&self.wording.words), ..self }
    }

    /// Returns the width that the whole text takes on one line.
    pub fn natural_width(&self) -> f32 {
        self.wording.shape_word(&self.wording.words).min_width().ceil()
    }

    pub fn small(self) -> Self {
        self.size(super::SMALL).tone(|colors| colors.muted)
    }

    pub fn width(self, width: impl Into<Length>) -> Self {
        Self { width: width.into(), ..self }
    }
}

impl StyledText {
    fn size(&self) -> f32 {
        self.hundredths as f32 / 100.0
    }

    fn line_height(&self) -> f32 {
        (self.size() * LEADING).round()
    }

    fn shape_word(&self, word: &str) -> Paragraph {
        let key = Self { words: word.into(), lines: 1, ..*self };
        WORDS.with_borrow_mut(|cache| {
            cache.get_or_insert(key, || self.shape(word, f32::INFINITY)).clone()
        })
    }

    fn fitted(&self, width: u32) -> Rc<Fitted> {
        let fit = || {
            let paragraph = self.fit(width as f32);
            Rc::new(Fitted { wording: self.clone(), width, paragraph, words: OnceCell::new() })
        };
        LINES.with_borrow_mut(|cache| Rc::clone(cache.get_or_insert((self.clone(), width), fit)))
    }

    fn shape(&self, words: &str, width: f32) -> Paragraph {
        if !fonts::has_emoji(words) {
            return Paragraph::with_text(self.text(words, words, width));
        }
        let spans = fonts::with_color_emoji(vec![text::Span::<()>::new(words)]);
        Paragraph::with_spans(self.text(&spans[..], words, width))
    }

    fn text<Content>(&self, content: Content, words: &str, width: f32) -> text::Text<Content> {
        text::Text {
            content,
            bounds: Size::new(width, unique_height()),
            size: Pixels(self.size()),
            line_height: text::LineHeight::Absolute(Pixels(self.line_height())),
            font: self.font,
            align_x: text::Alignment::Default,
            align_y: alignment::Vertical::Top,
            shaping: if is_plain(words) { text::Shaping::Basic } else { text::Shaping::Advanced },
            wrapping: if self.lines == 1 {
                text::Wrapping::Glyph
            } else {
                text::Wrapping::WordOrGlyph
            },
        }
    }

    /// Shapes each word separately and returns it with its offset, or returns nothing if the
    /// paragraph must be drawn whole. Words are quicker to draw, because the software renderer does
    /// not cache a space, and runs the font's hinting program again for each paragraph that has
    /// one.
    fn words_of(&self, paragraph: &Paragraph) -> Vec<(Vector, Paragraph)> {
        let mut words = Vec::new();
        for run in paragraph.buffer().layout_runs() {
            if !is_plain(run.text) || !run.text.contains(' ') {
                return Vec::new();
            }
            for glyphs in
                run.glyphs.split(|glyph| run.text.get(glyph.start..glyph.end) == Some(" "))
            {
                if let Some((first, last)) = glyphs.first().zip(glyphs.last())
                    && let Some(word) = run.text.get(first.start..last.end)
                {
                    words.push((Vector::new(first.x, run.line_top), self.shape_word(word)));
                }
            }
        }
        words
    }

    fn fit(&self, width: f32) -> Paragraph {
        // No letter is narrower than 0.3 of the text's size, so letters beyond `most` cannot fit
        // and need not be shaped.
        let most = (width.min(4000.0) / (self.size() * 0.3)) as usize * usize::from(self.lines) + 1;
        let words = &self.words
            [..self.words.grapheme_indices(true).nth(most).map_or(self.words.len(), |(at, _)| at)];
        let words = words.replace(['\n', '\r', '\t', '\u{2028}', '\u{2029}'], " ");
        let overflow = |paragraph: &Paragraph| {
            let beyond = paragraph.buffer().layout_runs().nth(self.lines.into())?.glyphs.iter();
            beyond.map(|glyph| glyph.start).min()
        };
        let whole = self.shape(&words, width);
        let Some(end) = overflow(&whole) else { return whole };
        let mut kept = &words[..words.floor_char_boundary(end)];
        loop {
            kept = &kept[..kept.grapheme_indices(true).nth_back(1).map_or(0, |(at, _)| at)];
            let cut = self.shape(&format!("{}…", kept.trim_end()), width);
            if kept.is_empty() || overflow(&cut).is_none() {
                return cut;
            }
        }
    }
}

/// Returns a height that no text reaches and that differs from call to call. The software renderer
/// compares paragraphs only by their font and sizes, so it would not repaint a cached "305" as "304".
fn unique_height() -> f32 {
    const LOWEST: u32 = 4_000_000;
    static CALLS: AtomicU32 = AtomicU32::new(0);
    (LOWEST + CALLS.fetch_add(1, Ordering::Relaxed) % LOWEST) as f32
}

/// Returns whether every interface font has all these characters, and none of them needs shaping.
fn is_plain(words: &str) -> bool {
    words.chars().all(|letter| matches!(letter, ' '..='~' | 'À'..='ž' | '…' | '‘' | '’' | '“' | '”' | '–' | '—' | '·'))
}

/// Returns the horizontal ranges that the glyphs cover. Text that runs in two directions can cover
/// several.
pub fn stretches<'a>(glyphs: impl Iterator<Item = &'a LayoutGlyph>) -> Vec<Range<f32>> {
    let mut stretches: Vec<_> = glyphs.map(|glyph| glyph.x..glyph.x + glyph.w).collect();
    stretches.sort_by(|a, b| a.start.total_cmp(&b.start));
    stretches.dedup_by(|next, kept| {
        let touches = next.start <= kept.end + 1.0;
        if touches {
            kept.end = kept.end.max(next.end);
        }
        touches
    });
    stretches
}

/// This is a text that has been fitted into a width.
struct Fitted {
    wording: StyledText,
    width: u32,
    paragraph: Paragraph,
    /// The separate words are shaped when the text is first drawn.
    words: OnceCell<Vec<(Vector, Paragraph)>>,
}

/// A widget holds on to its text, which therefore outlasts its place in the cache.
#[derive(Default)]
struct State(Option<Rc<Fitted>>);

impl<M> Widget<M, Theme, Renderer> for Line {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::default())
    }

    fn size(&self) -> Size<Length> {
        Size::new(self.width, Length::Shrink)
    }

    fn layout(&mut self, tree: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
        let State(fitted) = tree.state.downcast_mut();
        let room = limits.max().height / self.wording.line_height();
        self.wording.lines = self.wording.lines.min(room as u8).max(self.fewest_lines);
        if self.wording.lines == 0 {
            *fitted = None;
            return layout::Node::default();
        }
        let width = limits.width(self.width).max().width as u32;
        fitted.take_if(|fitted| fitted.wording != self.wording || fitted.width != width);
        let fitted = fitted.get_or_insert_with(|| self.wording.fitted(width));
        layout::sized(limits, self.width, Length::Shrink, |_| fitted.paragraph.min_bounds())
    }

    fn operate(
        &mut self,
        _: &mut Tree,
        layout: Layout<'_>,
        _: &Renderer,
        operation: &mut dyn Operation,
    ) {
        operation.text(None, layout.bounds(), &self.wording.words);
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        _: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        if let State(Some(fitted)) = tree.state.downcast_ref()
            && layout.bounds().intersects(viewport)
        {
            let Fitted { wording, paragraph, words, .. } = &**fitted;
            let color = self.tone.map_or(style.text_color, |tone| tone(Colors::of(theme)));
            let is_right_to_left =
                paragraph.buffer().layout_runs().next().is_some_and(|run| run.rtl);
            let slack =
                if is_right_to_left { layout.bounds().width - paragraph.min_width() } else { 0.0 };
            let position = layout.position() + Vector::new(slack.floor(), 0.0);
            let is_marked =
                |glyph: &&LayoutGlyph| self.marked.iter().any(|bytes| bytes.contains(&glyph.start));
            if !self.marked.is_empty() {
                for run in paragraph.buffer().layout_runs() {
                    for across in stretches(run.glyphs.iter().filter(is_marked)) {
                        let corner = position + Vector::new(across.start, run.line_top);
                        let size = Size::new(across.end - across.start, run.line_height);
                        let quad = renderer::Quad {
                            bounds: Rectangle::new(corner, size),
                            ..renderer::Quad::default()
                        };
                        renderer.fill_quad(quad, Colors::of(theme).found);
                    }
                }
            }
            let words = words.get_or_init(|| wording.words_of(paragraph));
            if words.is_empty() {
                renderer.fill_paragraph(paragraph, position, color, *viewport);
            }
            for (offset, word) in words {
                renderer.fill_paragraph(word, position + *offset, color, *viewport);
            }
        }
    }
}

impl<M> From<Line> for Element<'_, M> {
    fn from(line: Line) -> Self {
        Self::new(line)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_is_shaped_once_wherever_it_stands() {
        let fitted = |words, width| line(words).wording.fitted(width);
        let first = fitted("New crane", 300);
        assert!(!Rc::ptr_eq(&first, &fitted("Dredging", 300)));
        assert!(!Rc::ptr_eq(&first, &fitted("New crane", 40)));
        assert!(Rc::ptr_eq(&first, &fitted("New crane", 300)));
    }

    #[test]
    fn the_renderer_can_tell_cached_words_of_one_width_apart() {
        let word = |word| line("").wording.shape_word(word).downgrade();
        assert_ne!(word("305"), word("350"));
        assert_eq!(word("305"), word("305"));
    }

    #[test]
    fn emoji_have_their_colours() {
        for emoji in fonts::tests::EMOJI {
            for font in [theme::sans(), theme::bold()] {
                let shaped = line(format!("Tea {emoji} at 4")).font(font).wording.fit(300.0);
                fonts::tests::assert_only_color_glyph(shaped.buffer(), emoji);
            }
        }
    }

    #[test]
    fn the_estimate_of_lines_is_what_shaping_gives() {
        let title = "The harbour council weighs a footbridge over the outer channel";
        let text = line(title).font(theme::bold()).lines(9).wording;
        for width in [120.0, 200.0, 260.0, 350.0, 900.0] {
            let shaped = text.fit(width).buffer().layout_runs().count();
            assert_eq!(usize::from(bold_lines(title, width, 9)), shaped, "{width}");
        }
    }
}
