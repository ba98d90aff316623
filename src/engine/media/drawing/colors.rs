//! Rewrites the newer ways to write a colour, which usvg would paint black.

use std::f32::consts::PI;

const FUNCTIONS: [&str; 5] = ["rgb(", "rgba(", "hsl(", "hsla(", "oklch("];
/// These two matrices lead from Oklab to the responses of the eye's cones, and on to linear sRGB.
const OKLAB_TO_CONES: [[f32; 3]; 3] =
    [[1.0, 0.396_338, 0.215_804], [1.0, -0.105_561, -0.063_854], [1.0, -0.089_484, -1.291_486]];
const CONES_TO_RGB: [[f32; 3]; 3] = [
    [4.076_742, -3.307_712, 0.230_97],
    [-1.268_438, 2.609_757, -0.341_319],
    [-0.004_196, -0.703_419, 1.707_615],
];
/// In `oklch()` this chroma is written as 100%.
const FULL_CHROMA: f32 = 0.4;

/// Tells whether the text has a colour whose numbers are not parted by commas.
pub fn has_newer(text: &str) -> bool {
    let lacks_comma = |rest: &str| rest.chars().find(|sign| ",)(".contains(*sign)) == Some(')');
    FUNCTIONS.iter().any(|function| text.split(function).skip(1).any(lacks_comma))
}

/// Returns such a colour with commas, or `None` for any other value.
pub fn with_commas(value: &str) -> Option<String> {
    let (function, inside) = value.trim().strip_suffix(')')?.split_once('(')?;
    let (channels, opacity) = inside.split_once('/').unwrap_or((inside, "1"));
    let channels: Vec<_> = channels.split_whitespace().collect();
    let [first, second, third] = channels[..] else { return None };
    let opacity = number(opacity.trim(), 1.0)?;
    let [red, green, blue] = match function {
        "rgb" | "rgba" => [number(first, 255.0)?, number(second, 255.0)?, number(third, 255.0)?],
        "oklch" => from_oklch(number(first, 1.0)?, number(second, FULL_CHROMA)?, degrees(third)?),
        "hsl" | "hsla" => {
            let hue = degrees(first)?;
            let saturation = number(second, 100.0)?;
            let lightness = number(third, 100.0)?;
            return Some(format!("hsla({hue:.0}, {saturation}%, {lightness}%, {opacity})"));
        }
        _ => return None,
    };
    Some(format!("rgba({red:.0}, {green:.0}, {blue:.0}, {opacity})"))
}

/// Reads a number, or a percentage of `whole`.
fn number(text: &str, whole: f32) -> Option<f32> {
    match text.strip_suffix('%') {
        Some(percent) => Some(percent.parse::<f32>().ok()? * whole / 100.0),
        None if text == "none" => Some(0.0),
        None => text.parse().ok(),
    }
}

fn degrees(angle: &str) -> Option<f32> {
    let units = [("deg", 1.0), ("grad", 0.9), ("rad", 180.0 / PI), ("turn", 360.0), ("", 1.0)];
    units.iter().find_map(|(unit, size)| Some(number(angle.strip_suffix(unit)?, 0.0)? * size))
}

fn from_oklch(lightness: f32, chroma: f32, hue: f32) -> [f32; 3] {
    let times = |matrix: [[f32; 3]; 3], vector: [f32; 3]| {
        matrix.map(|row| row.iter().zip(vector).map(|(weight, value)| weight * value).sum::<f32>())
    };
    let (sine, cosine) = hue.to_radians().sin_cos();
    let roots = times(OKLAB_TO_CONES, [lightness, chroma * cosine, chroma * sine]);
    times(CONES_TO_RGB, roots.map(|root| root.powi(3))).map(|linear| {
        let linear = linear.clamp(0.0, 1.0);
        let encoded = if linear < 0.003_131 {
            12.92 * linear
        } else {
            1.055 * linear.powf(1.0 / 2.4) - 0.055
        };
        255.0 * encoded
    })
}
