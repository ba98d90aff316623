//! Tests that every script is drawn in every style and face.

use iced::{
    Font, Size,
    advanced::{
        graphics::text::{Paragraph as Shaped, cosmic_text::Style as Slant},
        text::{self, Paragraph as _},
    },
};

use super::{BodyStyle, text::TextStyle};
use crate::{
    gui::{
        fonts::{
            self,
            tests::{EMOJI, assert_only_color_glyph, expects_all_fonts, faces, missing},
        },
        theme,
    },
    model::{Span, SpanStyle, TextRole},
};

/// Any system that Betimes runs on has fonts for these.
const COMMON_SCRIPTS: [&str; 5] = ["Příliš Việt", "θάλασσα", "гавань", "ميناء", "נמל"];
const OTHER_SCRIPTS: [&str; 14] = [
    "「港のカモメ」。",
    "海港，灯塔",
    "항구",
    "ท่าเรือ",
    "बंदरगाह",
    "বন্দর",
    "துறைமுகம்",
    "ወደብ",
    "ნავსადგური",
    "նավահանգիստ",
    "ᏣᎳᎩ",
    "∀ ∮ ⊗ ⟹ ⨁ ℵ",
    "𝑥 𝔤 𝒪 𝔽 𝛼",
    "⌘ ☃ ♞ ⏎ ⠿ 𝄞",
];

fn span(text: &str, style: SpanStyle) -> Span {
    Span { text: text.into(), style, ..Span::default() }
}

/// Returns each combination of bold, italic and code.
fn styles() -> impl Iterator<Item = SpanStyle> {
    (0..8).map(|bits| SpanStyle {
        bold: bits & 1 != 0,
        italic: bits & 2 != 0,
        code: bits & 4 != 0,
        ..SpanStyle::default()
    })
}

fn setting(role: TextRole, font: Font) -> TextStyle {
    TextStyle::of(role, false, BodyStyle { font, ..BodyStyle::new(16.0, &theme::LIGHT) })
}

fn shape(setting: &TextStyle, spans: &[Span]) -> Shaped {
    Shaped::with_spans(text::Text {
        content: &setting.styled(spans)[..],
        bounds: Size::INFINITE,
        size: setting.size.into(),
        line_height: setting.line_height(),
        font: setting.font,
        align_x: text::Alignment::Default,
        align_y: iced::alignment::Vertical::Top,
        shaping: text::Shaping::Advanced,
        wrapping: setting.wrapping,
    })
}

#[test]
fn what_is_drawn_upright_is_drawn_in_every_style_and_face() {
    let plain = setting(TextRole::Paragraph, theme::sans());
    let is_drawn = |words: &&str| {
        missing(shape(&plain, &[span(words, SpanStyle::default())]).buffer()).is_empty()
    };
    assert!(!is_drawn(&"\u{50000}"), "no font has this character, so it shows that boxes are seen");
    let (others, lacking): (Vec<&str>, Vec<&str>) = OTHER_SCRIPTS.into_iter().partition(is_drawn);
    assert!(lacking.is_empty() || !expects_all_fonts(), "no font has {lacking:?}");
    let sentence = format!("They wrote {} and {}.", COMMON_SCRIPTS.join(", "), others.join(" or "));

    let chosen = [fonts::families().first(), fonts::families().last()];
    let chosen = chosen.map(|family| Font::with_name(family.unwrap()));
    for font in [theme::sans(), theme::serif()].into_iter().chain(chosen) {
        for role in [TextRole::Paragraph, TextRole::Heading(2), TextRole::Caption, TextRole::Code] {
            for style in styles() {
                let shaped = shape(&setting(role, font), &[span(&sentence, style)]);
                assert_eq!(missing(shaped.buffer()), "", "{font:?} {role:?} {style:?}");
            }
        }
    }
}

#[test]
fn each_installed_family_draws_its_own_letters_in_every_style() {
    let mut with_letters = 0;
    for family in fonts::families() {
        let has_letter = fonts::tests::has_letter(family, 'a');
        with_letters += usize::from(has_letter);
        for style in styles().filter(|style| !style.code) {
            let setting = setting(TextRole::Paragraph, Font::with_name(family));
            let shaped = shape(&setting, &[span("a", style)]);
            assert_eq!(missing(shaped.buffer()), "", "{family} {style:?}");
            let (_, face) = &faces(shaped.buffer())[0];
            let is_own = face.families.iter().any(|(name, _)| name == family);
            assert!(is_own || !has_letter, "{family} {style:?}");
        }
    }
    assert!(with_letters > 0);
}

#[test]
fn latin_letters_keep_their_true_italic_beside_other_scripts() {
    let face = |italic| {
        let spans = [span("a ميناء", SpanStyle { italic, ..SpanStyle::default() })];
        faces(shape(&setting(TextRole::Paragraph, theme::sans()), &spans).buffer()).remove(0).1
    };
    assert_eq!(face(true).style, Slant::Italic);
    let is_slanted = face(true).post_script_name != face(false).post_script_name;
    assert!(is_slanted || !expects_all_fonts());
}

#[test]
fn the_style_changes_within_a_word_and_takes_no_room() {
    let plain = SpanStyle::default();
    let setting = setting(TextRole::Paragraph, theme::sans());
    let spans =
        [span("(", plain), span("sic", SpanStyle { italic: true, ..plain }), span(")", plain)];
    let shaped = shape(&setting, &spans);
    assert_eq!(missing(shaped.buffer()), "");
    let slanted =
        faces(shaped.buffer()).into_iter().filter(|(_, face)| face.style != Slant::Normal);
    let slanted: String = slanted.map(|(text, _)| text).collect();
    assert_eq!(slanted.trim_end_matches(super::joiners::JOINER), "sic");
    let apart: f32 = spans.chunks(1).map(|one| shape(&setting, one).min_width()).sum();
    assert!((shaped.min_width() - apart).abs() < 1.0);
}

#[test]
fn emoji_have_their_colours_and_the_text_stays_the_same() {
    for emoji in EMOJI {
        let words = format!("1 ↔ ❤ a\u{fe0f} with{emoji}!");
        for role in [TextRole::Paragraph, TextRole::Heading(2), TextRole::Code] {
            for style in styles() {
                let shaped = shape(&setting(role, theme::serif()), &[span(&words, style)]);
                assert_eq!(shaped.buffer().lines[0].text(), words);
                assert_only_color_glyph(shaped.buffer(), emoji);
            }
        }
    }
}
