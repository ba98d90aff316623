//! This module holds the layout that comes back after a restart, and divides the window's width
//! among the panes.

use std::{collections::BTreeSet, ops::RangeInclusive};

use iced::Size;
use serde::{Deserialize, Serialize};

use super::source::Source;
use crate::{
    model::{ArticleId, Folder},
    player::Speed,
};

const NARROWEST_SIDEBAR: f32 = 212.0;
const USUAL_SIDEBAR: f32 = 260.0;
const WIDE_SIDEBAR: f32 = 300.0;
/// A window at least this wide has the wide sidebar.
const WIDE_SIDEBAR_FROM: f32 = 1900.0;
const NARROWEST_LIST: f32 = 260.0;
/// A list that has not been dragged takes this share of the room beside the sidebar, within these
/// widths.
const LIST_SHARE: f32 = 0.39;
const USUAL_LIST: RangeInclusive<f32> = 350.0..=720.0;
const NARROWEST_READER: f32 = 340.0;
/// A window at least this wide shows all three panes.
const THREE_PANES_FROM: f32 = 960.0;
/// A window at least this wide shows two panes, and a narrower one shows one.
const TWO_PANES_FROM: f32 = 600.0;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Layout {
    pub width: f32,
    pub height: f32,
    /// The user has dragged the sidebar to this width. With `None`, a large window widens it.
    pub sidebar_width: Option<f32>,
    /// The user has dragged the list to this width. With `None`, it widens with the window.
    pub list_width: Option<f32>,
    /// The article's text is this many steps larger than usual, or smaller if it is negative.
    pub zoom: i8,
    pub source: Source,
    /// These sources are shown as cards instead of rows.
    pub grids: Vec<Source>,
    pub collapsed: BTreeSet<Folder>,
    pub sidebar_offset: f32,
    pub list_offset: f32,
    /// The list had loaded this many articles.
    pub list_length: usize,
    pub article: Option<ArticleId>,
    pub has_offered_background: bool,
    pub episode_speed: Speed,
}

impl Default for Layout {
    fn default() -> Self {
        Self {
            width: 1280.0,
            height: 800.0,
            sidebar_width: None,
            list_width: None,
            zoom: 0,
            source: Source::default(),
            grids: Vec::new(),
            collapsed: BTreeSet::new(),
            sidebar_offset: 0.0,
            list_offset: 0.0,
            list_length: 0,
            article: None,
            has_offered_background: false,
            episode_speed: Speed::NATURAL,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pane {
    Sidebar,
    /// The middle pane holds the list of articles, or a page in its place.
    List,
    Reader,
}

/// This gives the width of each pane, which is zero for a pane that does not fit.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Widths {
    pub sidebar: f32,
    pub list: f32,
    pub reader: f32,
}

/// A window that has to shrink leaves this much of the screen free, for its frame and the desktop's
/// panels.
const DESKTOP_MARGIN: Size = Size::new(40.0, 90.0);

/// Returns a smaller size for a window that does not fit on the screen, and `None` if it fits.
pub fn fitted(window: Size, screen: Size) -> Option<Size> {
    let is_too_large = window.width > screen.width || window.height > screen.height;
    (is_too_large && screen.height > DESKTOP_MARGIN.height)
        .then(|| window.min(screen - DESKTOP_MARGIN))
}

impl Layout {
    pub fn size(&self) -> Size {
        Size::new(self.width.clamp(420.0, 8000.0), self.height.clamp(400.0, 8000.0))
    }

    /// Divides the `total` width among the panes. A narrow window shows only the panes around
    /// `focus`.
    pub fn widths(&self, total: f32, focus: Pane, has_article: bool) -> Widths {
        let fit = |wanted: f32, least, others: f32| wanted.min(total - others).max(least).round();
        let usual_sidebar = if total >= WIDE_SIDEBAR_FROM { WIDE_SIDEBAR } else { USUAL_SIDEBAR };
        let sidebar_width = self.sidebar_width.unwrap_or(usual_sidebar);
        let usual_list = (total - sidebar_width) * LIST_SHARE;
        let list_width =
            self.list_width.unwrap_or(usual_list.clamp(*USUAL_LIST.start(), *USUAL_LIST.end()));
        let (sidebar, list) = if total >= THREE_PANES_FROM {
            let sidebar = fit(sidebar_width, NARROWEST_SIDEBAR, NARROWEST_LIST + NARROWEST_READER);
            (sidebar, fit(list_width, NARROWEST_LIST, sidebar + NARROWEST_READER))
        } else if total < TWO_PANES_FROM {
            match focus {
                Pane::Sidebar => (total, 0.0),
                Pane::Reader if has_article => (0.0, 0.0),
                _ => (0.0, total),
            }
        } else if focus == Pane::Sidebar || !has_article {
            let sidebar = fit(sidebar_width, NARROWEST_SIDEBAR, total * 0.62);
            (sidebar, total - sidebar)
        } else {
            (0.0, fit(list_width, NARROWEST_LIST, total * 0.55))
        };
        Widths { sidebar, list, reader: total - sidebar - list }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn widths(layout: &Layout, total: f32, focus: Pane) -> [u32; 3] {
        let Widths { sidebar, list, reader } = layout.widths(total, focus, true);
        [sidebar, list, reader].map(|width| width as u32)
    }

    #[test]
    fn a_narrow_window_shows_the_panes_around_the_focus() {
        let layout = Layout::default();
        assert_eq!(widths(&layout, 1280.0, Pane::List), [260, 398, 622]);
        assert_eq!(widths(&layout, 800.0, Pane::Sidebar), [260, 540, 0]);
        assert_eq!(widths(&layout, 800.0, Pane::List), [0, 350, 450]);
        assert_eq!(widths(&layout, 500.0, Pane::Reader), [0, 0, 500]);
    }

    #[test]
    fn the_list_widens_with_the_window_unless_it_was_dragged() {
        assert_eq!(widths(&Layout::default(), 2560.0, Pane::List), [300, 720, 1540]);
        let dragged = Layout { list_width: Some(300.0), ..Layout::default() };
        assert_eq!(widths(&dragged, 2560.0, Pane::List), [300, 300, 1960]);
    }

    #[test]
    fn the_first_window_shrinks_only_for_a_small_screen() {
        let on = |width, height| fitted(Layout::default().size(), Size::new(width, height));
        assert_eq!(on(1366.0, 768.0), Some(Size::new(1280.0, 678.0)));
        assert_eq!(on(1920.0, 1080.0), None);
    }

    #[test]
    fn no_pane_can_be_dragged_away() {
        let layout =
            Layout { sidebar_width: Some(5000.0), list_width: Some(-20.0), ..Layout::default() };
        assert_eq!(widths(&layout, 1280.0, Pane::List), [680, 260, 340]);
    }
}
