//! Tests the aliases on invented families, and holds what other tests ask about shaped text.

use std::sync::Arc;

use iced::advanced::graphics::text::cosmic_text::{
    Buffer,
    fontdb::{Database, FaceInfo, Family, ID, Language, Query, Stretch, Style, Weight},
};

use super::*;

/// Each of these is one glyph in a font for emoji. Text fonts have some of their characters too.
pub const EMOJI: [&str; 10] = ["❤️", "☕️", "☕", "😀", "1️⃣", "#️⃣", "☝🏽", "❤️‍🔥", "👩‍🌾", "🇨🇿"];

/// Returns the text that is drawn as empty boxes.
pub fn missing(shaped: &Buffer) -> String {
    let mut missing = String::new();
    for run in shaped.layout_runs() {
        let boxes = run.glyphs.iter().filter(|glyph| glyph.glyph_id == 0);
        missing.extend(boxes.map(|glyph| &run.text[glyph.start..glyph.end]));
    }
    missing
}

/// Returns the face of each glyph that takes room, with the glyph's text.
pub fn faces(shaped: &Buffer) -> Vec<(String, FaceInfo)> {
    let mut faces = Vec::new();
    for run in shaped.layout_runs() {
        for glyph in run.glyphs.iter().filter(|glyph| glyph.w > 0.0) {
            let face = with_fonts(|fonts| fonts.db().face(glyph.font_id).cloned()).unwrap();
            faces.push((run.text[glyph.start..glyph.end].to_owned(), face));
        }
    }
    faces
}

/// Tells whether the fonts that `.ci/run` installs must be there. Elsewhere, the tests ask only
/// about the scripts that the machine has fonts for.
pub fn expects_all_fonts() -> bool {
    std::env::var_os("BETIMES_TEST_ALL_FONTS").is_some()
}

/// Tells whether every face of a family has the letter.
pub fn has_letter(family: &str, letter: char) -> bool {
    with_fonts(|fonts| {
        let own = fonts.db().faces().filter(|face| face.families[0].0 == family);
        let ids: Vec<ID> = own.map(|face| face.id).collect();
        ids.into_iter().all(|id| {
            let font = fonts.get_font(id, Weight::NORMAL);
            font.is_some_and(|font| font.as_swash().charmap().map(letter) != 0)
        })
    })
}

/// Asserts that the font for emoji draws `emoji` as one glyph, and draws nothing else.
#[track_caller]
pub fn assert_only_color_glyph(shaped: &Buffer, emoji: &str) {
    let Some(font) = emoji::font() else {
        assert!(!expects_all_fonts(), "there is no font for emoji");
        return;
    };
    let is_color = |face: &FaceInfo| matches!(font.family, iced::font::Family::Name(name) if name == face.families[0].0);
    let colored = faces(shaped).into_iter().filter(|(_, face)| is_color(face));
    assert_eq!(colored.map(|(text, _)| text).collect::<Vec<_>>(), [emoji]);
}

/// Returns which of a family's faces serve as regular, bold, italic and bold italic.
fn serving(faces: &[(Style, u16, Stretch)]) -> [u32; 4] {
    let mut fonts = Database::new();
    for (index, (style, weight, stretch)) in (0..).zip(faces.iter().copied()) {
        fonts.push_face_info(FaceInfo {
            id: ID::dummy(),
            source: Source::Binary(Arc::new([])),
            index,
            families: vec![("Quay".to_owned(), Language::English_UnitedStates)],
            post_script_name: String::new(),
            style,
            weight: Weight(weight),
            stretch,
            monospaced: false,
        });
    }
    aliases::add(&mut fonts);
    let wanted =
        [(Style::Normal, 400), (Style::Normal, 700), (Style::Italic, 400), (Style::Italic, 700)];
    wanted.map(|(style, weight)| {
        let families = &[Family::Name("Quay")];
        let query = Query { families, style, weight: Weight(weight), stretch: Stretch::Normal };
        let face = fonts.face(fonts.query(&query).unwrap()).unwrap();
        assert_eq!((face.style, face.weight.0, face.stretch), (style, weight, Stretch::Normal));
        face.index
    })
}

#[test]
fn every_family_has_four_styles_from_its_nearest_faces() {
    let upright = |weight| (Style::Normal, weight, Stretch::Normal);
    let italic = |weight| (Style::Italic, weight, Stretch::Normal);
    assert_eq!(serving(&[upright(400), upright(700), italic(400), italic(700)]), [0, 1, 2, 3]);
    assert_eq!(serving(&[upright(400)]), [0; 4]);
    assert_eq!(serving(&[italic(500)]), [0; 4]);
    assert_eq!(serving(&[(Style::Normal, 400, Stretch::Condensed)]), [0; 4]);
    assert_eq!(serving(&[upright(300), upright(600)]), [0, 1, 0, 1]);
    assert_eq!(serving(&[upright(400), (Style::Oblique, 400, Stretch::Normal)]), [0, 0, 1, 1]);
}

#[test]
fn a_font_that_is_not_installed_gives_way_to_the_usual_one() {
    let chosen =
        |name: &str| Settings { serif: true, font: Some(name.into()), ..Settings::default() };
    let family = families()[0].as_str();
    assert_eq!(for_articles(&chosen(&family.to_ascii_uppercase())), Font::with_name(family));
    assert_eq!(for_articles(&chosen("No Such Font")), crate::gui::theme::serif());
}
