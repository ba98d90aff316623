//! This module lists faces under the styles that their families lack.
//!
//! cosmic-text considers only faces of exactly the slant and width that a text asks for. Most
//! scripts have no italic face, so their letters would be empty boxes in italics. It also passes
//! over a family, even the one that was asked for, unless a face has exactly the weight. An alias
//! is one more entry for the same file, so it loads nothing, and a variable font takes its weight.

use std::collections::BTreeMap;

use iced::advanced::graphics::text::cosmic_text::fontdb::{
    Database, FaceInfo, Stretch, Style, Weight,
};

/// Gives each family a regular, a bold, an italic and a bold italic face.
pub fn add(fonts: &mut Database) {
    let mut families: BTreeMap<&str, Vec<&FaceInfo>> = BTreeMap::new();
    for face in fonts.faces() {
        if let Some((family, _)) = face.families.first() {
            families.entry(family).or_default().push(face);
        }
    }
    let mut aliases = Vec::new();
    for faces in families.values() {
        for weight in [Weight::NORMAL, Weight::BOLD] {
            aliases.extend(aliases_at(weight, faces));
        }
    }
    for alias in aliases {
        fonts.push_face_info(alias);
    }
}

/// Returns the aliases that a family needs at one weight. Of two faces that are listed alike, the
/// earlier one is preferred.
fn aliases_at(weight: Weight, faces: &[&FaceInfo]) -> Vec<FaceInfo> {
    let is_upright = |style: Style| style == Style::Normal;
    let nearest = |style: Style| {
        faces.iter().copied().min_by_key(|face| {
            (
                face.stretch.to_number().abs_diff(Stretch::Normal.to_number()),
                is_upright(face.style) != is_upright(style),
                face.weight.0.abs_diff(weight.0),
                face.style != style,
            )
        })
    };
    let is_exactly = |face: &FaceInfo, style: Style| {
        face.style == style && face.weight == weight && face.stretch == Stretch::Normal
    };
    let alias = |face: &FaceInfo, style: Style| FaceInfo {
        style,
        weight,
        stretch: Stretch::Normal,
        ..face.clone()
    };
    let mut aliases = Vec::new();
    let Some((upright, italic)) = nearest(Style::Normal).zip(nearest(Style::Italic)) else {
        return aliases;
    };
    if !is_exactly(upright, Style::Normal) {
        aliases.push(alias(upright, Style::Normal));
    }
    if italic.id != upright.id && !is_exactly(italic, Style::Italic) {
        aliases.push(alias(italic, Style::Italic));
    }
    // The upright faces stand behind even a true italic, which often has fewer letters and symbols.
    let behind =
        faces.iter().filter(|face| face.id == upright.id || is_exactly(face, Style::Normal));
    aliases.extend(behind.map(|face| alias(face, Style::Italic)));
    aliases
}
