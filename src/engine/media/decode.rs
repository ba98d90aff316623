//! Decodes an image file into the pixels that are drawn, within a fixed amount of memory.

use std::io::Cursor;

use image::{
    DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits, RgbaImage, imageops,
    metadata::Orientation,
};

use super::{animation, drawing};

/// An image that would take more bytes than this to decode is refused. The limit allows a photo of
/// about 26 megapixels.
const DECODING_LIMIT: u64 = 80_000_000;
/// A decoded image is scaled down to at most this many pixels.
const MOST_PIXELS: f32 = 6_000_000.0;

/// The sampling factors of a JPEG file with one sample of colour to four pixels.
const HALVED_COLOUR: u8 = 0x22;

/// The space that an image is decoded for, in physical pixels.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Fit {
    pub width: f32,
    pub height: f32,
    /// Whether the image is cropped to the shape of the space.
    pub crops: bool,
    /// The factor by which an SVG drawing may be enlarged. Other images are never enlarged.
    pub enlarges: f32,
}

impl Fit {
    pub fn within(width: f32, height: f32) -> Self {
        Self { width, height, crops: false, enlarges: 1.0 }
    }

    pub fn covering(width: f32, height: f32) -> Self {
        Self { crops: true, ..Self::within(width, height) }
    }

    /// Returns the factor by which an image of this size is scaled.
    pub(super) fn scale(self, (width, height): (u32, u32)) -> f32 {
        let width = width as f32;
        let height = height as f32;
        let across = self.width / width;
        let down = self.height / height;
        let to_fit = if self.crops { across.max(down) } else { across.min(down) };
        to_fit.min((MOST_PIXELS / (width * height)).sqrt())
    }

    /// Returns the bytes that the decoded pixels of an image of this size will take.
    pub fn bytes(self, size: (u32, u32)) -> usize {
        let (width, height) = scaled(size, self.scale(size).min(1.0));
        4 * width as usize * height as usize
    }
}

#[derive(Debug, Clone)]
pub struct Pixels {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
    /// The file's own width and height.
    pub natural: (u32, u32),
    /// The shade of the image's content, if its background is transparent and it could be lost on
    /// the page.
    pub ink: Option<ContentShade>,
    pub is_animated: bool,
    /// The usual extension for a file of the image's format.
    pub extension: &'static str,
}

/// The shade of the content of an image whose background is transparent.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ContentShade {
    /// Some of the content would be lost on a dark page.
    Dark,
    /// Most of the content would be lost on a light page.
    Light,
}

impl Pixels {
    pub(super) fn new(mut image: RgbaImage, natural: (u32, u32), fit: Fit) -> Self {
        if fit.crops {
            let (width, height) = image.dimensions();
            let shrink = (width as f32 / fit.width).min(height as f32 / fit.height);
            let [across, down] =
                [fit.width, fit.height].map(|side| (side * shrink).round().max(1.0) as u32);
            let left = width.saturating_sub(across) / 2;
            let top = height.saturating_sub(down) / 2;
            image = imageops::crop_imm(&image, left, top, across, down).to_image();
        }
        let width = image.width();
        let height = image.height();
        let ink = ink(&image);
        Self {
            width,
            height,
            rgba: image.into_raw(),
            natural,
            ink,
            is_animated: false,
            extension: "svg",
        }
    }
}

fn ink(image: &RgbaImage) -> Option<ContentShade> {
    let mut clear = 0;
    let mut solid = 0;
    let mut dark = 0;
    let mut light = 0;
    // The step is a prime, so that the samples do not line up in columns.
    for &[red, green, blue, alpha] in image.as_chunks().0.iter().step_by(7) {
        let brightness = (2 * u32::from(red) + 7 * u32::from(green) + u32::from(blue)) / 10;
        clear += u32::from(alpha < 128);
        if alpha >= 64 {
            solid += 1;
            dark += u32::from(brightness < 100);
            light += u32::from(brightness > 220);
        }
    }
    // Rounded corners do not count as a transparent background, even those of a full disc.
    if clear * 10 < solid * 3 {
        None
    } else if dark * 50 > solid {
        Some(ContentShade::Dark)
    } else {
        (light * 2 > solid).then_some(ContentShade::Light)
    }
}

pub(super) fn scaled((width, height): (u32, u32), scale: f32) -> (u32, u32) {
    [width, height].map(|side| (side as f32 * scale).round().max(1.0) as u32).into()
}

/// Returns the width and height from the file's header, or `None` where `decode` would refuse the
/// file.
pub fn measure(bytes: &[u8]) -> Option<(u32, u32)> {
    measure_bitmap(bytes).or_else(|| drawing::measure(bytes))
}

pub(super) fn measure_bitmap(bytes: &[u8]) -> Option<(u32, u32)> {
    open(bytes).map(|(_, _, natural)| natural)
}

pub fn decode(bytes: &[u8], fit: Fit) -> Option<Pixels> {
    let Some((decoder, orientation, natural)) = open(bytes) else {
        return drawing::draw(bytes, fit);
    };
    let mut image = DynamicImage::from_decoder(decoder).ok()?;
    if fit.scale(natural) < 1.0 {
        let (width, height) = scaled((image.width(), image.height()), fit.scale(natural));
        image = image.thumbnail_exact(width, height);
    }
    // Rotating copies the image, so it comes after the shrinking.
    image.apply_orientation(orientation);
    let pixels = Pixels::new(image.into_rgba8(), natural, fit);
    let extension = image::guess_format(bytes).ok()?.extensions_str().first()?;
    Some(Pixels { is_animated: animation::is_animated(bytes), extension, ..pixels })
}

fn open(bytes: &[u8]) -> Option<(impl ImageDecoder, Orientation, (u32, u32))> {
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok()?;
    // Some decoders hold several times the image's size while they work.
    let copies = match reader.format()? {
        ImageFormat::Jpeg => jpeg_copies(bytes),
        ImageFormat::WebP | ImageFormat::Gif => 2,
        _ => 1,
    };
    let mut limits = Limits::default();
    limits.max_alloc = Some(DECODING_LIMIT);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().ok()?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let (width, height) = decoder.dimensions();
    let is_turned = orientation.to_exif() >= 5;
    let natural = if is_turned { (height, width) } else { (width, height) };
    let fits = (1..=DECODING_LIMIT / copies).contains(&decoder.total_bytes());
    fits.then_some((decoder, orientation, natural))
}

/// Returns how many times its decoded size a JPEG file needs. A progressive file is held whole, at
/// two bytes for each sample of brightness and colour.
fn jpeg_copies(bytes: &[u8]) -> u64 {
    match memchr::memmem::rfind(bytes, &[0xff, 0xc2, 0]).map(|frame| bytes.get(frame + 11)) {
        None => 1,
        Some(Some(&HALVED_COLOUR)) => 2,
        Some(_) => 3,
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;

    pub fn png(width: u32, height: u32, color: [u8; 4]) -> Vec<u8> {
        let mut file = Cursor::new(Vec::new());
        RgbaImage::from_pixel(width, height, color.into())
            .write_to(&mut file, ImageFormat::Png)
            .unwrap();
        file.into_inner()
    }

    #[test]
    fn an_image_shrinks_to_its_room_and_never_grows() {
        let file = png(200, 100, [0, 0, 0, 255]);
        let size =
            |fit| decode(&file, fit).map(|pixels| (pixels.width, pixels.height, pixels.natural));
        assert_eq!(size(Fit::within(50.0, 50.0)), Some((50, 25, (200, 100))));
        assert_eq!(size(Fit::within(900.0, f32::MAX)), Some((200, 100, (200, 100))));
        assert_eq!(size(Fit::covering(50.0, 50.0)), Some((50, 50, (200, 100))));
        assert_eq!(size(Fit::covering(400.0, 400.0)), Some((100, 100, (200, 100))));
    }

    #[test]
    fn only_a_transparent_ground_calls_for_another() {
        let lines = |pen: u8, background: [u8; 4]| {
            ink(&RgbaImage::from_fn(40, 40, |x, _| {
                if x < 8 { [pen, pen, pen, 255] } else { background }.into()
            }))
        };
        let disc = |x: u32, y: u32| (f64::from(x) - 19.5).hypot(f64::from(y) - 19.5) < 20.2;
        assert_eq!(
            ink(&RgbaImage::from_fn(40, 40, |x, y| [0, 0, 0, if disc(x, y) { 255 } else { 0 }]
                .into())),
            None
        );
        assert_eq!(lines(0, [0; 4]), Some(ContentShade::Dark));
        assert_eq!(lines(255, [0; 4]), Some(ContentShade::Light));
        assert_eq!([lines(0, [255; 4]), lines(150, [0; 4])], [None, None]);
    }

    #[test]
    fn a_bad_or_huge_image_is_refused_by_its_header() {
        let mut huge = b"GIF89a\x30\x75\x30\x75\x80\0\0\0\0\0\xff\xff\xff".to_vec();
        huge.extend(b",\0\0\0\0\x01\0\x01\0\0\x02\x02\x44\x01\0;");
        for file in [&huge[..], b"<html>", b""] {
            assert_eq!(measure(file), None);
        }
        huge[6..10].copy_from_slice(&[1, 0, 1, 0]);
        assert_eq!(measure(&huge), Some((1, 1)));
    }
}
