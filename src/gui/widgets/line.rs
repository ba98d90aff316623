//! This widget draws text that ends in an ellipsis rather than outgrow its lines, which iced's own
//! text cannot do.

use std::{cell::OnceCell, ops::Range};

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
use unicode_segmentation::UnicodeSegmentation;

use crate::{
    gui::theme::{self, Colors, Tone},
    model::MatchFinder,
};

type Paragraph = <Renderer as text::Renderer>::Paragraph;

const LEADING: f32 = 1.35;

#[derive(Clone, PartialEq)]
struct StyledText {
    words: String,
    size: f32,
    font: Font,
    lines: u8,
}

pub struct Line {
    wording: StyledText,
    tone: Option<Tone>,
    width: Length,
    /// These byte ranges of the text are highlighted.
    marked: Vec<Range<usize>>,
}

/// Makes one line of text that is as wide as there is room.
pub fn line(words: impl Into<String>) -> Line {
    let wording =
        StyledText { words: words.into(), size: super::BODY, font: theme::sans(), lines: 1 };
    Line { wording, tone: None, width: Length::Fill, marked: Vec::new() }
}

impl Line {
    pub fn size(mut self, size: f32) -> Self {
        self.wording.size = size;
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

    pub fn tone(self, tone: Tone) -> Self {
        Self { tone: Some(tone), ..self }
    }

    /// Highlights the words that the finder finds.
    pub fn marking(self, finder: &MatchFinder) -> Self {
        Self { marked: finder.find(&self.wording.words), ..self }
    }

    pub fn small(self) -> Self {
        self.size(super::SMALL).tone(|colors| colors.muted)
    }

    pub fn width(self, width: impl Into<Length>) -> Self {
        Self { width: width.into(), ..self }
    }
}

impl StyledText {
    fn shape(&self, words: &str, width: f32) -> Paragraph {
        Paragraph::with_text(text::Text {
            content: words,
            bounds: Size::new(width, f32::INFINITY),
            size: Pixels(self.size),
            line_height: text::LineHeight::Absolute(Pixels((self.size * LEADING).round())),
            font: self.font,
            align_x: text::Alignment::Default,
            align_y: alignment::Vertical::Top,
            shaping: if is_plain(words) { text::Shaping::Basic } else { text::Shaping::Advanced },
            wrapping: if self.lines == 1 {
                text::Wrapping::Glyph
            } else {
                text::Wrapping::WordOrGlyph
            },
        })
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
                    words.push((
                        Vector::new(first.x, run.line_top),
                        self.shape(word, f32::INFINITY),
                    ));
                }
            }
        }
        words
    }

    fn fit(&self, width: f32) -> Paragraph {
        // No letter is narrower than 0.3 of the text's size, so letters beyond `most` cannot fit
        // and need not be shaped.
        let most = (width.min(4000.0) / (self.size * 0.3)) as usize * usize::from(self.lines) + 1;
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

/// This caches the text that was last fitted, with the width that it was fitted into.
#[derive(Default)]
struct Fitted {
    whole: Option<(StyledText, f32, Paragraph)>,
    /// The separate words are shaped when the text is first drawn.
    words: OnceCell<Vec<(Vector, Paragraph)>>,
}

impl<M> Widget<M, Theme, Renderer> for Line {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<Fitted>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(Fitted::default())
    }

    fn size(&self) -> Size<Length> {
        Size::new(self.width, Length::Shrink)
    }

    fn layout(&mut self, tree: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
        let Fitted { whole: fitted, words } = tree.state.downcast_mut();
        let room = limits.max().height / (self.wording.size * LEADING).round();
        self.wording.lines = self.wording.lines.min(room as u8).max(1);
        let width = limits.width(self.width).max().width.floor();
        fitted.take_if(|(wording, fitted_width, _)| {
            *wording != self.wording || (*fitted_width - width).abs() > 0.5
        });
        if fitted.is_none() {
            words.take();
        }
        let (.., paragraph) =
            fitted.get_or_insert_with(|| (self.wording.clone(), width, self.wording.fit(width)));
        layout::sized(limits, self.width, Length::Shrink, |_| paragraph.min_bounds())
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
        if let Fitted { whole: Some((wording, _, paragraph)), words } = tree.state.downcast_ref()
            && layout.bounds().intersects(viewport)
        {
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
