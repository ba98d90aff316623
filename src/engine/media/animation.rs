//! Plays GIF and WebP animations, which are decoded a frame at a time so that their length costs no
//! memory.

use std::{io::Cursor, thread, time::Duration};

use futures::{SinkExt, Stream, StreamExt, channel::mpsc, executor::block_on, stream};
use image::{
    AnimationDecoder, Frames, ImageDecoder, Limits,
    codecs::{gif::GifDecoder, webp::WebPDecoder},
    imageops,
};

use super::{
    Media,
    decode::{Fit, Pixels, scaled},
    pictures::ImageRequest,
};

/// An animation whose frames take more bytes than this is shown as a still picture.
const LARGEST_FRAME: u64 = 10_000_000;
/// Frames are scaled down to this many pixels, because the graphics card gets larger frames too
/// late to show them.
const MOST_PIXELS: f32 = 500_000.0;

fn frames(bytes: &[u8]) -> Option<Frames<'_>> {
    fn within_limits<D: ImageDecoder>(mut decoder: D) -> Option<D> {
        let mut limits = Limits::default();
        limits.max_alloc = Some(4 * LARGEST_FRAME);
        decoder.set_limits(limits).ok()?;
        (decoder.total_bytes() <= LARGEST_FRAME).then_some(decoder)
    }
    if bytes.starts_with(b"GIF") {
        Some(within_limits(GifDecoder::new(Cursor::new(bytes)).ok()?)?.into_frames())
    } else {
        let decoder =
            WebPDecoder::new(Cursor::new(bytes)).ok().filter(WebPDecoder::has_animation)?;
        Some(within_limits(decoder)?.into_frames())
    }
}

pub(super) fn is_animated(bytes: &[u8]) -> bool {
    frames(bytes).is_some_and(|frames| frames.take(2).flatten().count() == 2)
}

/// Sends the frames at their times, over and over, until the receiver is dropped.
fn play(bytes: &[u8], mut screen: mpsc::Sender<Pixels>) -> Option<()> {
    while is_animated(bytes) {
        for frame in frames(bytes)?.map_while(Result::ok) {
            // Browsers take the shortest delays to mean a tenth of a second.
            let delay = Some(Duration::from(frame.delay())).filter(|delay| delay.as_millis() > 10);
            let mut image = frame.into_buffer();
            let natural = image.dimensions();
            let scale = (MOST_PIXELS / (natural.0 * natural.1) as f32).sqrt();
            if scale < 1.0 {
                let (width, height) = scaled(natural, scale);
                image = imageops::thumbnail(&image, width, height);
            }
            let pixels = Pixels::new(image, natural, Fit::within(f32::MAX, f32::MAX));
            block_on(screen.send(Pixels { is_animated: true, ..pixels })).ok()?;
            thread::sleep(delay.unwrap_or(Duration::from_millis(100)));
        }
    }
    None
}

impl Media {
    /// Returns a stream that yields each frame at its time, until the stream is dropped.
    pub fn animation(&self, wanted: ImageRequest) -> impl Stream<Item = Pixels> + use<> {
        let media = self.clone();
        let start = async move {
            let (screen, frames) = mpsc::channel(0);
            if let Ok(Some(bytes)) = media.picture_file(wanted).await {
                thread::spawn(move || play(&bytes, screen));
            }
            frames
        };
        stream::once(start).flatten()
    }
}

#[cfg(test)]
mod tests {
    use image::{Delay, Frame, RgbaImage, codecs::gif::GifEncoder};

    use super::*;

    fn gif(shades: &[u8]) -> Vec<u8> {
        let frame = |shade: &u8| {
            let image = RgbaImage::from_pixel(2, 2, [*shade, 0, 0, 255].into());
            Frame::from_parts(image, 0, 0, Delay::from_numer_denom_ms(20, 1))
        };
        let mut file = Vec::new();
        GifEncoder::new(&mut file).encode_frames(shades.iter().map(frame)).unwrap();
        file
    }

    #[test]
    fn an_animation_goes_round_until_it_is_dropped() {
        assert!(!is_animated(&gif(&[0])));
        let (screen, frames) = mpsc::channel(0);
        let player = thread::spawn(move || play(&gif(&[0, 255]), screen));
        let shades: Vec<_> = block_on(frames.map(|frame| frame.rgba[0]).take(3).collect());
        assert_eq!(shades, [0, 255, 0]);
        player.join().unwrap();
    }
}
