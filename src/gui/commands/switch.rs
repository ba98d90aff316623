//! A switch is a setting that a command turns on and off.

use crate::{i18n::t, model::Settings};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Switch {
    HideRead,
    OldestFirst,
    Fold,
    SkipFolds,
    ReadOnScroll,
    HideReadFeeds,
    Serif,
}

impl Switch {
    fn of(self, settings: &mut Settings) -> &mut bool {
        match self {
            Self::HideRead => &mut settings.hide_read,
            Self::OldestFirst => &mut settings.oldest_first,
            Self::Fold => &mut settings.fold,
            Self::SkipFolds => &mut settings.skip_folds,
            Self::ReadOnScroll => &mut settings.read_on_scroll,
            Self::HideReadFeeds => &mut settings.hide_read_feeds,
            Self::Serif => &mut settings.serif,
        }
    }

    pub fn is_on(self, settings: &Settings) -> bool {
        match self {
            Self::Serif => settings.serif && settings.font.is_none(),
            _ => *self.of(&mut settings.clone()),
        }
    }

    pub fn toggle(self, settings: &mut Settings) {
        match self {
            Self::Serif => settings.set_serif(!self.is_on(settings)),
            _ => *self.of(settings) ^= true,
        }
    }

    /// Returns a label that says what toggling the switch would do with these settings.
    pub fn label(self, settings: &Settings) -> String {
        self.label_if(self.is_on(settings))
    }

    /// Returns the label that a menu shows beside the switch's tick, which says what is done while it is on.
    pub fn name(self) -> String {
        self.label_if(false)
    }

    fn label_if(self, is_on: bool) -> String {
        match (self, is_on) {
            (Self::HideRead, false) => t!("command-hide-read"),
            (Self::HideRead, true) => t!("command-show-read"),
            (Self::OldestFirst, false) => t!("command-oldest-first"),
            (Self::OldestFirst, true) => t!("command-newest-first"),
            (Self::Fold, false) => t!("command-fold"),
            (Self::Fold, true) => t!("command-stop-folding"),
            (Self::SkipFolds, false) => t!("command-skip-folds"),
            (Self::SkipFolds, true) => t!("command-enter-folds"),
            (Self::ReadOnScroll, false) => t!("command-read-on-scroll"),
            (Self::ReadOnScroll, true) => t!("command-keep-on-scroll"),
            (Self::HideReadFeeds, false) => t!("command-hide-read-feeds"),
            (Self::HideReadFeeds, true) => t!("command-show-read-feeds"),
            (Self::Serif, false) => t!("command-serif"),
            (Self::Serif, true) => t!("command-sans"),
        }
    }
}
