//! Tests what SVG files draw, and which are refused.

use std::fmt::Write;

use base64::{Engine as _, prelude::BASE64_STANDARD};

use super::*;
use crate::engine::media::png;

const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];
const CLEAR: [u8; 4] = [0; 4];
const XHTML: &str = "xmlns='http://www.w3.org/1999/xhtml'";

fn file(inside: &str) -> String {
    format!("<svg xmlns='http://www.w3.org/2000/svg' id='d' width='20' height='10'>{inside}</svg>")
}

fn drawn(inside: &str) -> Option<Pixels> {
    draw(file(inside).as_bytes(), Fit { enlarges: 2.0, ..Fit::within(100.0, 100.0) })
}

/// Returns the colour in the middle of the drawing.
fn color(inside: &str) -> [u8; 4] {
    drawn(inside).unwrap().rgba.as_chunks().0[10 * 40 + 20]
}

fn image(file: impl AsRef<[u8]>) -> String {
    let data = BASE64_STANDARD.encode(file);
    format!("<image width='20' height='10' href='data:image/png;base64,{data}'/>")
}

/// Returns each text that is drawn, with the middle of its letters.
fn texts(group: &usvg::Group) -> Vec<(String, [f32; 2])> {
    let of_node = |node: &usvg::Node| match node {
        usvg::Node::Group(inner) => texts(inner),
        usvg::Node::Text(text) => {
            let bounds = text.abs_bounding_box();
            let middle = [bounds.x() + bounds.width() / 2.0, bounds.y() + bounds.height() / 2.0];
            vec![(text.chunks().iter().map(usvg::TextChunk::text).collect(), middle)]
        }
        _ => Vec::new(),
    };
    group.children().iter().flat_map(of_node).collect()
}

#[track_caller]
fn assert_texts(file: impl AsRef<[u8]>, expected: &[(&str, [f32; 2])]) {
    let found = texts(read(file.as_ref(), Purpose::Drawing).unwrap().root());
    assert_eq!(found.len(), expected.len(), "{found:?}");
    for ((words, [x, y]), (wanted, [wanted_x, wanted_y])) in found.iter().zip(expected) {
        assert!(words == wanted && (x - wanted_x).hypot(y - wanted_y) < 3.0, "{found:?}");
    }
}

#[test]
fn a_drawing_is_drawn_at_the_density_of_the_screen() {
    let pixels = drawn("<rect width='20' height='10' fill='red'/>").unwrap();
    assert_eq!(
        (pixels.width, pixels.natural, &pixels.rgba[..4]),
        (40, (20, 10), &[255, 0, 0, 255][..])
    );
}

#[test]
fn colours_may_be_written_without_commas() {
    let painted = |paint: &str| color(&format!("<rect width='20' height='10' fill='{paint}'/>"));
    assert_eq!(painted("rgb(0 0 100% / 1)"), BLUE);
    assert_eq!(painted("rgb(255 0 0 / 0%)"), CLEAR);
    assert_eq!(painted("hsl(240deg 100% 50%)"), BLUE);
    assert_eq!(painted("oklch(62.8% 0.2577 29.23)"), RED);
    let styled = "<style>rect { fill: hsl(1turn 100 50) }</style><rect width='20' height='10'/>";
    assert_eq!(color(styled), RED);
}

#[test]
fn nothing_outside_the_file_is_read() {
    let folder = tempfile::tempdir().unwrap();
    let other = folder.path().join("other.svg");
    let square = "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><rect width='9' height='9'/></svg>";
    std::fs::write(&other, square).unwrap();
    let pixels = drawn(&format!("<image href='{}' width='9' height='9'/>", other.display()));
    assert!(pixels.unwrap().rgba.iter().all(|byte| *byte == 0));
}

#[test]
fn a_drawing_that_would_take_too_much_is_refused() {
    let mut copies = String::from("<rect id='c0' width='1' height='1'/>");
    for level in 1..9 {
        let uses = format!("<use href='#c{}'/>", level - 1).repeat(10);
        write!(copies, "<g id='c{level}'>{uses}</g>").unwrap();
    }
    let square = "width='9' height='9'";
    for inside in [
        copies,
        "<g>".repeat(5000) + &"</g>".repeat(5000),
        format!(
            "<pattern id='p' width='90000' height='90000' patternUnits='userSpaceOnUse'><rect {square}/></pattern><rect {square} fill='url(#p)'/>"
        ),
        format!(
            "<filter id='f' width='9000' height='9000'><feFlood/></filter><rect {square} filter='url(#f)'/>"
        ),
    ] {
        assert!(drawn(&inside).is_none(), "{inside:.80}");
    }
}

#[test]
fn variables_paint_as_in_a_browser() {
    let rect = |attributes: &str| format!("<rect width='20' height='10' {attributes}/>");
    let styled = |css: &str| format!("<style>{css}</style><g class='a'>{}</g>", rect("id='r'"));
    for inside in [
        rect("fill='var(--none, red)'"),
        rect("style='fill: var(--none, var(--nor, rgb(255, 0, 0)))'"),
        rect("style='--a: var(--b); --b: red; fill: var(--a, blue)'"),
        rect("style='--a: var(--a); fill: var(--a, red)'"),
        rect("fill='blue' style='fill: light-dark(rgb(255, 0, 0), var(--dark, blue))'"),
        rect("color='var(--none, red)' fill='currentColor'"),
        rect("style='color: red; fill: currentcolor'"),
        format!("<g fill='red'>{}</g>", rect("fill='var(--none)'")),
        styled(":root { --ink: red } rect { fill: var(--ink) }"),
        styled("svg { --ink: blue } .a { --ink: red } rect { fill: var( --ink ) }"),
        styled("#r { fill: var(--ink) } .a rect { fill: blue } /* } */ * { --ink: red }"),
        styled("rect { fill: var(--ink, red) !important } #r { fill: blue }"),
        styled(
            "rect { width: calc(2 * (1px)); content: ';}'; --n: 255; fill: rgb(var(--n), 0, 0) }",
        ),
        styled(
            "@import url(a.css); :root { --ink: red } rect { fill: var(--ink) }
             @media (prefers-color-scheme: dark) { :root { --ink: blue } }",
        ),
        styled("@media (prefers-color-scheme: light) { g { --ink: red } } g { fill: var(--ink) }"),
        format!(
            "<defs>{}</defs><use href='#r' style='--ink: red'/>",
            rect("id='r' fill='var(--ink, blue)'")
        ),
    ] {
        assert_eq!(color(&inside), RED, "{inside}");
    }
    let sibling = format!("<g style='--ink: red'/>{}", rect("fill='var(--ink, blue)'"));
    assert_eq!(color(&sibling), BLUE);
}

#[test]
fn variables_that_multiply_come_to_an_end() {
    let mut css = String::from("--v0: red;");
    for level in 1..12 {
        let copies = format!("var(--v{}) ", level - 1).repeat(10);
        write!(css, "--v{level}: {copies};").unwrap();
    }
    let rect = format!("<rect width='20' height='10' style='{css} fill: var(--v11, blue)'/>");
    assert_eq!(color(&rect), BLUE);
    let selector = "g ".repeat(20);
    let nested = "<g>".repeat(40) + &"</g>".repeat(40);
    let slow = file(&format!("<style>a {selector} {{ fill: var(--a) }}</style>{nested}"));
    let budget = Budget::default();
    budget.style_steps.spend(19_900_000).unwrap();
    assert!(build_tree(&slow, Purpose::Drawing, &budget).is_none());
}

#[test]
fn a_label_that_fills_its_box_stands_in_it() {
    let inside = format!(
        "<style>#d {{ font-size: 16px }} #d .label {{ text-align: center }} #d p {{ margin: 0 }}</style>
         <g class='label' transform='translate(100, 50)'><foreignObject width='80' height='48'>
         <div {XHTML} style='display: table-cell; white-space: nowrap; line-height: 1.5'>
         <span><p>Sow <b>peas</b> &amp; beans<br/>in March</p></span></div></foreignObject></g>"
    );
    assert_texts(
        file(&inside),
        &[("Sow peas & beans", [140.0, 62.0]), ("in March", [140.0, 86.0])],
    );
}

#[test]
fn a_label_that_is_placed_by_its_margins_wraps_and_takes_the_place_of_the_fallback() {
    let feature = "requiredFeatures='http://www.w3.org/TR/SVG11/feature#Extensibility'";
    let inside = format!(
        "<switch><foreignObject width='100%' height='100%' {feature} style='text-align: left'>
         <div {XHTML} style='display: flex; align-items: unsafe center; justify-content: unsafe center;
           width: 70px; height: 1px; padding-top: 60px; margin-left: 200px'>
         <div style='font-size: 0; text-align: center'>
         <div style='display: inline-block; font-size: 10px; line-height: 1.2'>Harbour master’s office</div>
         </div></div></foreignObject><text x='235' y='64'>Harbour ma...</text></switch>
         <switch><g {feature}/><text>Cannot display</text></switch>"
    );
    let lines = [("Harbour", [235.0, 54.5]), ("master’s office", [235.0, 66.5])];
    assert_texts(file(&inside), &lines);
}

#[test]
fn a_label_has_its_colours_and_one_without_words_leaves_the_fallback() {
    let label = |html: &str| {
        format!(
            "<switch><foreignObject width='20' height='10'>{html}</foreignObject>
             <rect width='20' height='10' fill='blue'/></switch>"
        )
    };
    assert_eq!(color(&label(&format!("<p {XHTML}><style>a {{}}</style> </p>"))), BLUE);
    let style = "font-size: 8px; text-align: center; color: blue; background-color: red";
    let pixels = drawn(&label(&format!("<p {XHTML} style='{style}'>HH</p>"))).unwrap();
    let colors = pixels.rgba.as_chunks().0;
    assert!(colors.contains(&RED) && colors.iter().any(|[_, _, blue, _]| *blue > 200));
    assert_eq!(colors[0], CLEAR);
}

#[test]
fn embedded_pictures_show() {
    let mut jpeg = Cursor::new(Vec::new());
    let white = image::RgbImage::from_pixel(8, 4, [255; 3].into());
    white.write_to(&mut jpeg, ImageFormat::Jpeg).unwrap();
    assert_eq!(color(&image(jpeg.into_inner())), [255; 4]);
    let bitmap = image(png(8, 4, RED));
    assert_eq!(color(&bitmap), RED);
    assert_eq!(color(&image(file(&bitmap))), RED);
    assert_eq!(color(&image(file("<rect width='20' height='10' fill='var(--a, red)'/>"))), RED);
    assert_eq!(measure(file(&bitmap).as_bytes()), Some((20, 10)));
}

#[test]
fn embedded_pictures_keep_to_the_limits() {
    let huge = b"GIF89a\x30\x75\x30\x75\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\x01\0\x01\0\0\x02\x02\x44\x01\0;";
    assert_eq!(color(&image(huge)), CLEAR);
    let square = file("<rect width='20' height='10'/>");
    assert_eq!(color(&image(file(&image(square)))), CLEAR, "a drawing in a drawing in a drawing");

    let flood = "<filter id='f' width='9000' height='9000'><feFlood/></filter>";
    let costly = image(file(&format!("{flood}<rect width='9' height='9' filter='url(#f)'/>")));
    assert!(drawn(&costly).is_none());
    let filter = format!("<filter id='i'>{}</filter>", costly.replace("<image", "<feImage"));
    assert!(drawn(&format!("{filter}<rect width='20' height='10' filter='url(#i)'/>")).is_none());

    let budget = Budget::default();
    let picture = || embedded_picture(Arc::new(png(10, 10, RED)), Purpose::Drawing, &budget);
    budget.bitmap_pixels.spend(26_000_000 - 150).unwrap();
    assert!(picture().is_some());
    assert!(picture().is_none());
}

#[test]
fn an_embedded_drawing_reads_no_file_either() {
    let folder = tempfile::tempdir().unwrap();
    let other = folder.path().join("other.png");
    std::fs::write(&other, png(8, 4, RED)).unwrap();
    let outside = format!("<image href='{}' width='20' height='10'/>", other.display());
    assert_eq!([color(&outside), color(&image(file(&outside)))], [CLEAR; 2]);
}

#[test]
fn a_file_is_read_in_its_encoding() {
    let declared = |label: &str, words: &str| {
        let text = format!("<text x='10' y='10' text-anchor='middle'>{words}</text>");
        format!("<?xml version='1.0' encoding='{label}'?>{}", file(&text))
    };
    let utf16 = |start: &str, order: fn(u16) -> [u8; 2]| -> Vec<u8> {
        (start.to_owned() + &declared("UTF-16", "Café")).encode_utf16().flat_map(order).collect()
    };
    for bytes in [
        WINDOWS_1252.encode(&declared("ISO-8859-1", "Café")).0.into_owned(),
        WINDOWS_1252.encode(&declared("UTF-8", "Café")).0.into_owned(),
        declared("ISO-8859-1", "Café").into_bytes(),
        utf16("\u{feff}", u16::to_le_bytes),
        utf16("\u{feff}", u16::to_be_bytes),
        utf16("", u16::to_le_bytes),
        utf16("", u16::to_be_bytes),
    ] {
        assert_texts(bytes, &[("Café", [10.0, 6.0])]);
    }
    let russian = declared("windows-1251", "Чай");
    assert_texts(encoding_rs::WINDOWS_1251.encode(&russian).0, &[("Чай", [10.0, 6.0])]);
}

#[test]
fn a_label_may_have_the_named_entities_of_html() {
    let label = format!(
        "<foreignObject width='200' height='20'><p {XHTML}>5&nbsp;&euro; &lt; &#54;</p></foreignObject>"
    );
    let tree = read(file(&label).as_bytes(), Purpose::Drawing).unwrap();
    assert_eq!(texts(tree.root())[0].0.replace('\u{a0}', " "), "5 € < 6");
}
