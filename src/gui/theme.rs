//! This module holds the colours, named by their meaning, and the fonts.

use std::sync::LazyLock;

use iced::{Color, Font, Theme, color, font, theme::Palette};

use super::fonts::first_installed;
use crate::model::ThemeChoice;

#[derive(Debug, PartialEq)]
pub struct Colors {
    /// This lies behind lists, articles and dialogs.
    pub page: Color,
    pub sidebar: Color,
    /// This lies behind code, table headings and whatever the pointer is over.
    pub tint: Color,
    pub selected: Color,
    /// This marks the selection in a pane that does not have the keyboard's focus.
    pub selected_idle: Color,
    pub text: Color,
    pub muted: Color,
    pub accent: Color,
    pub on_accent: Color,
    pub warning: Color,
    /// This lies behind a notice that needs attention.
    pub warning_tint: Color,
    /// This lies behind the words that a search has found.
    pub found: Color,
    /// This lies behind the words that the user has highlighted.
    pub highlight: Color,
    pub danger: Color,
    pub success: Color,
    /// The lines between panes and rows have this colour.
    pub rule: Color,
    /// The edge of a control has this colour.
    pub outline: Color,
}

pub const LIGHT: Colors = Colors {
    page: color!(0xff_ffff),
    sidebar: color!(0xf5_f5f3),
    tint: color!(0xee_eeec),
    selected: color!(0xdb_e8fa),
    selected_idle: color!(0xe4_e4e2),
    text: color!(0x1d_1f23),
    muted: color!(0x5a_5f68),
    accent: color!(0x1a_5fb8),
    on_accent: color!(0xff_ffff),
    warning: color!(0x8a_4f00),
    warning_tint: color!(0xfd_f3df),
    found: color!(0xff_e9a3),
    highlight: color!(0xc9_efbf),
    danger: color!(0xb3_261e),
    success: color!(0x1b_6b3a),
    rule: color!(0xe0_e0de),
    outline: color!(0x8b_8f96),
};

pub const DARK: Colors = Colors {
    page: color!(0x1c_1d20),
    sidebar: color!(0x23_2528),
    tint: color!(0x2d_2f33),
    selected: color!(0x25_3a58),
    selected_idle: color!(0x35_373c),
    text: color!(0xe7_e8ea),
    muted: color!(0xa8_adb5),
    accent: color!(0x85_b6f7),
    on_accent: color!(0x10_1b2b),
    warning: color!(0xf0_b957),
    warning_tint: color!(0x38_2e1b),
    found: color!(0x4a_3c0e),
    highlight: color!(0x22_4429),
    danger: color!(0xf7_948c),
    success: color!(0x7f_d09c),
    rule: color!(0x36_383d),
    outline: color!(0x73_7880),
};

pub const HIGH_CONTRAST: Colors = Colors {
    page: color!(0x00_0000),
    sidebar: color!(0x00_0000),
    tint: color!(0x26_2626),
    selected: color!(0x00_3a80),
    selected_idle: color!(0x38_3838),
    text: color!(0xff_ffff),
    muted: color!(0xe6_e6e6),
    accent: color!(0xff_e94d),
    on_accent: color!(0x00_0000),
    warning: color!(0xff_cf70),
    warning_tint: color!(0x2b_1d00),
    found: color!(0x57_4200),
    highlight: color!(0x0b_4f1c),
    danger: color!(0xff_c2bd),
    success: color!(0x8c_ffb0),
    rule: color!(0xa0_a0a0),
    outline: color!(0xff_ffff),
};

impl Colors {
    pub fn chosen(choice: ThemeChoice, system_is_dark: bool) -> &'static Self {
        match choice {
            ThemeChoice::Dark => &DARK,
            ThemeChoice::System if system_is_dark => &DARK,
            ThemeChoice::System | ThemeChoice::Light => &LIGHT,
            ThemeChoice::HighContrast => &HIGH_CONTRAST,
        }
    }

    /// Returns the colours that belong to an iced theme, which is all that style functions are
    /// given.
    pub fn of(theme: &Theme) -> &'static Self {
        let page = theme.palette().background;
        [&DARK, &HIGH_CONTRAST].into_iter().find(|colors| colors.page == page).unwrap_or(&LIGHT)
    }

    pub fn theme(&self) -> Theme {
        let Self { page, text, accent, success, warning, danger, .. } = *self;
        let palette = Palette { background: page, text, primary: accent, success, warning, danger };
        Theme::custom(format!("Betimes {page}"), palette)
    }
}

/// A tone picks one of the theme's colours, as in `|colors| colors.muted`.
pub type Tone = fn(&Colors) -> Color;

pub fn sans() -> Font {
    const WANTED: &[&str] = &[
        "Segoe UI",
        "Helvetica Neue",
        "Noto Sans",
        "Open Sans",
        "Roboto",
        "Liberation Sans",
        "DejaVu Sans",
    ];
    static FONT: LazyLock<Font> = LazyLock::new(|| first_installed(WANTED, Font::DEFAULT));
    *FONT
}

pub fn serif() -> Font {
    const WANTED: &[&str] =
        &["Georgia", "Noto Serif", "Liberation Serif", "DejaVu Serif", "Times New Roman"];
    static FONT: LazyLock<Font> = LazyLock::new(|| {
        first_installed(WANTED, Font { family: font::Family::Serif, ..Font::DEFAULT })
    });
    *FONT
}

pub const SMALLEST_ZOOM: i8 = -3;
pub const LARGEST_ZOOM: i8 = 10;

/// Returns the size of an article's text in pixels. Each step of `zoom` makes it a tenth larger.
pub fn article_text_size(zoom: i8) -> f32 {
    (16.0 * 1.1_f32.powi(zoom.into())).round()
}

pub fn bold() -> Font {
    Font { weight: font::Weight::Bold, ..sans() }
}

pub fn mono() -> Font {
    const WANTED: &[&str] =
        &["Consolas", "Menlo", "Noto Sans Mono", "DejaVu Sans Mono", "Liberation Mono"];
    static FONT: LazyLock<Font> = LazyLock::new(|| first_installed(WANTED, Font::MONOSPACE));
    *FONT
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_meets_wcag_aa_on_every_background() {
        for c in [&LIGHT, &DARK, &HIGH_CONTRAST] {
            for background in [
                c.page,
                c.sidebar,
                c.tint,
                c.selected,
                c.selected_idle,
                c.warning_tint,
                c.highlight,
            ] {
                for ink in [c.text, c.muted, c.accent, c.warning, c.danger, c.success] {
                    assert!(ink.relative_contrast(background) >= 4.5, "{ink} on {background}");
                }
            }
            assert!(c.on_accent.relative_contrast(c.accent) >= 4.5);
            assert!(c.outline.relative_contrast(c.page) >= 3.0);
            assert_eq!(Colors::of(&c.theme()), c);
        }
    }
}
