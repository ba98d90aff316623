//! Draws SVG files without loading anything from outside them, and within the limits in `cost`.

mod colors;
mod cost;
mod css;
mod label;
mod rewrite;
#[cfg(test)]
mod tests;

use std::{
    borrow::Cow,
    fmt::Write,
    io::{Cursor, Read},
    sync::{Arc, LazyLock},
};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use image::{ImageFormat, RgbaImage};
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{self, ImageHrefResolver, ImageKind, Tree, fontdb, roxmltree},
};

use super::decode::{self, Fit, Pixels, scaled};
use crate::parse::{decode_xml, nesting_depth};
use cost::{Budget, DEEPEST, DrawingCost, MOST_ELEMENTS, count_elements};

/// A file with more bytes than this, once decompressed, is refused.
const LARGEST_FILE: usize = 3_000_000;
/// A drawing is scaled down to at most this many pixels.
const MOST_PIXELS: f32 = 3_000_000.0;

/// Why a file is read, which decides what becomes of the pictures that are embedded in it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    /// Bitmaps are not decoded.
    Measuring,
    Drawing,
    /// The file lies within another. It may hold bitmaps, but no further drawings.
    Embedding,
}

pub fn measure(bytes: &[u8]) -> Option<(u32, u32)> {
    read(bytes, Purpose::Measuring).as_ref().map(natural)
}

fn natural(tree: &Tree) -> (u32, u32) {
    tree.size().to_int_size().dimensions()
}

pub fn draw(bytes: &[u8], fit: Fit) -> Option<Pixels> {
    let tree = read(bytes, Purpose::Drawing)?;
    let natural = natural(&tree);
    let largest = (MOST_PIXELS / (tree.size().width() * tree.size().height())).sqrt();
    let scale =
        fit.scale(natural).min(largest).min(if fit.crops { f32::MAX } else { fit.enlarges });
    let (width, height) = scaled(natural, scale);
    let transform = Transform::from_scale(scale, scale);
    let canvas = width as f32 * height as f32;
    if canvas > 2.0 * MOST_PIXELS {
        return None;
    }
    DrawingCost::on_canvas(canvas).add(tree.root(), transform, 0.0)?;
    let mut pixmap = Pixmap::new(width, height)?;
    resvg::render(&tree, transform, &mut pixmap.as_mut());
    let colors = pixmap.pixels().iter().map(resvg::tiny_skia::PremultipliedColorU8::demultiply);
    let rgba = colors.flat_map(|color| [color.red(), color.green(), color.blue(), color.alpha()]);
    Some(Pixels::new(RgbaImage::from_raw(width, height, rgba.collect())?, natural, fit))
}

fn read(bytes: &[u8], purpose: Purpose) -> Option<Tree> {
    let mut file = Cow::Borrowed(bytes);
    if bytes.starts_with(&[0x1f, 0x8b]) {
        let mut unpacked = Vec::new();
        flate2::read::GzDecoder::new(bytes)
            .take(LARGEST_FILE as u64 + 1)
            .read_to_end(&mut unpacked)
            .ok()?;
        file = unpacked.into();
    }
    build_tree(&text_of(&file)?, purpose, &Budget::default())
}

fn text_of(file: &[u8]) -> Option<Cow<'_, str>> {
    if file.len() > LARGEST_FILE {
        return None;
    }
    let text = match (file, str::from_utf8(file)) {
        ([b'<', 0, ..], _) => UTF_16LE.decode(file).0,
        ([0, b'<', ..], _) => UTF_16BE.decode(file).0,
        (_, Ok(text)) => text.into(),
        // A file that is not in the encoding that it declares is most often in Latin-1.
        (_, Err(_)) => Some(decode_xml(file, None))
            .filter(|text| !text.contains(char::REPLACEMENT_CHARACTER))
            .unwrap_or_else(|| WINDOWS_1252.decode(file).0),
    };
    Some(text)
}

fn parse_xml(text: &str) -> Option<roxmltree::Document<'_>> {
    // A few short entities are allowed, because drawing programs name their namespaces with them.
    let prologue = &text[..text.find("<svg")?];
    let may_swell = text.contains("<!ENTITY")
        && (prologue.len() > 2000
            || prologue.contains('&')
            || text.matches('&').count() > 1000
            || text[prologue.len()..].contains("<!ENTITY"));
    if may_swell || nesting_depth(text) > DEEPEST {
        return None;
    }
    let rules =
        roxmltree::ParsingOptions { allow_dtd: true, nodes_limit: 2 * MOST_ELEMENTS as u32 };
    roxmltree::Document::parse_with_options(text, rules).ok()
}

/// Writes HTML's named entities, which labels often have and XML does not know, as numbers.
fn with_numbered_entities(text: &str) -> String {
    let mut numbered = String::with_capacity(text.len());
    let mut pieces = text.split('&');
    numbered.extend(pieces.next());
    for piece in pieces {
        let named = piece.split_once(';').and_then(|(name, rest)| {
            Some((htmlize::ENTITIES.get(format!("&{name};").as_bytes())?, rest))
        });
        if let Some((letters, rest)) = named {
            for letter in String::from_utf8_lossy(letters).chars() {
                let _ = write!(numbered, "&#{};", u32::from(letter));
            }
            numbered.push_str(rest);
        } else {
            numbered.extend(["&", piece]);
        }
    }
    numbered
}

fn build_tree(text: &str, purpose: Purpose, budget: &Budget) -> Option<Tree> {
    let rewritten;
    let numbered;
    let mut document = if let Some(document) = parse_xml(text) {
        document
    } else {
        numbered = with_numbered_entities(text);
        parse_xml(&numbered)?
    };
    let mut elements = count_elements(&document)?;
    if rewrite::is_needed(text) {
        rewritten = rewrite::for_usvg(&document, &budget.style_steps)?;
        document = parse_xml(&rewritten)?;
        elements = elements.max(count_elements(&document)?);
    }
    budget.elements.spend(elements)?;
    let has_text = document.descendants().any(|node| node.has_tag_name("text"));
    let options = usvg::Options {
        image_href_resolver: ImageHrefResolver {
            resolve_data: Box::new(move |_, file, _| embedded_picture(file, purpose, budget)),
            resolve_string: Box::new(|_, _| None),
        },
        fontdb: if has_text { Arc::clone(&FONTS) } else { Arc::default() },
        ..usvg::Options::default()
    };
    Tree::from_xmltree(&document, &options).ok()
}

/// Reads the file of a `data:` address. resvg's decoders know no limits, so a bitmap is decoded
/// here, and handed on as a PNG file of a safe size.
fn embedded_picture(file: Arc<Vec<u8>>, purpose: Purpose, budget: &Budget) -> Option<ImageKind> {
    let Some((width, height)) = decode::measure_bitmap(&file) else {
        if purpose == Purpose::Embedding {
            return None;
        }
        return build_tree(&text_of(&file)?, Purpose::Embedding, budget).map(ImageKind::SVG);
    };
    if purpose == Purpose::Measuring {
        // usvg reads only the size from the header, whatever the format.
        return Some(ImageKind::PNG(file));
    }
    budget.bitmap_pixels.spend(width as usize * height as usize)?;
    let pixels = decode::decode(&file, Fit::within(f32::MAX, f32::MAX))?;
    let mut png = Cursor::new(Vec::new());
    RgbaImage::from_raw(pixels.width, pixels.height, pixels.rgba)?
        .write_to(&mut png, ImageFormat::Png)
        .ok()?;
    Some(ImageKind::PNG(Arc::new(png.into_inner())))
}

static FONTS: LazyLock<Arc<fontdb::Database>> = LazyLock::new(|| {
    let mut fonts = fontdb::Database::new();
    fonts.load_system_fonts();
    let has = |name: &&str| {
        fonts.faces().any(|face| face.families.iter().any(|(family, _)| family == name))
    };
    // The serif family is also the last resort, and its default may not be installed.
    if let Some(name) =
        ["Arial", "Liberation Sans", "Noto Sans", "DejaVu Sans"].into_iter().find(has)
    {
        fonts.set_sans_serif_family(name);
        fonts.set_serif_family(name);
    }
    Arc::new(fonts)
});
