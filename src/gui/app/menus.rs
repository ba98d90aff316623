//! This module decides which commands each menu offers.

use iced::Point;

use super::App;
use crate::gui::{
    commands::{
        Command, Switch,
        menu::{self, Menu},
    },
    layout::Pane,
    panes::reader::Find,
    screen::Opening,
    widgets,
};

impl App {
    pub(super) fn menu_entries(&self, which: &Command) -> Vec<Vec<Command>> {
        use Command as C;
        let (text, shape) = (self.as_offered(C::FullText), self.as_offered(C::ShowCards));
        let switches =
            |switches: &[Switch]| switches.iter().copied().map(C::Switch).collect::<Vec<_>>();
        let mut groups = match which {
            C::SourceMenu if self.list.source().feeds(&self.shared.overview).is_none() => {
                let rename = self.selected_tag().map(|_| C::Rename);
                vec![
                    vec![C::MarkAllRead],
                    rename.into_iter().chain([C::RemoveTag, C::ForgetSearch]).collect(),
                ]
            }
            C::SourceMenu => vec![
                vec![C::CheckNow, C::Why, C::OpenSite, C::MarkAllRead, shape],
                vec![
                    C::Rename,
                    C::Move,
                    C::Pause,
                    C::Resume,
                    C::Mute(true),
                    C::Mute(false),
                    C::FeedSettings,
                ],
                vec![C::Private(true), C::Private(false), C::ExportSelection, C::Archive],
                vec![if self.is_available(&C::Unsubscribe) {
                    C::Unsubscribe
                } else {
                    C::Open(Opening::Accounts)
                }],
            ],
            C::SidebarMenu => vec![
                switches(&[Switch::CompactSidebar, Switch::HideReadFeeds]),
                vec![C::OpenFolders(false), C::OpenFolders(true)],
                vec![C::Undo, C::Redo],
            ],
            C::ListMenu => vec![
                [switches(&[Switch::HideRead, Switch::OldestFirst, Switch::Fold]), vec![shape]]
                    .concat(),
                switches(&[Switch::SkipFolds, Switch::ReadOnScroll]),
                vec![C::PickAll, C::MarkAllRead, C::MarkOlderRead],
                vec![C::Undo, C::SourceMenu],
            ],
            C::SendMenu => {
                let is_set = self.shared.overview.settings.send_command.is_some();
                let change = is_set.then_some(C::Open(Opening::SendCommand));
                vec![
                    vec![C::CopyLink, C::CopyArticle],
                    vec![C::Mail, C::SaveArticle, C::HandOver],
                    Vec::from_iter(change),
                ]
            }
            C::TypeMenu => vec![
                vec![C::ZoomIn, C::ZoomOut, C::ZoomReset],
                vec![C::WiderLines, C::NarrowerLines],
                switches(&[Switch::Serif]),
            ],
            _ => vec![
                vec![C::ToggleRead, C::ToggleStar, C::EditTags, C::Unhide, C::Pick, C::Unpick],
                vec![C::MarkFoldRead, C::MarkOlderRead],
                vec![C::Play, C::ViewPictures, C::LoadImages, C::Versions, C::ShowVersion(None)],
                vec![C::OpenInBrowser, text, C::CopyLink, C::CopyArticle, C::SendMenu],
                vec![C::Find(Find::Open), C::TypeMenu, C::Why],
            ],
        };
        for group in &mut groups {
            group.retain(|command| self.is_available(command));
        }
        groups
    }

    /// Opens a menu at its usual position. A menu that was chosen from another one opens at
    /// `within`, where that one was.
    pub(super) fn open_menu(&mut self, which: &Command, within: Option<Point>) {
        let (widths, under_toolbar) = (self.widths(), |x| Point::new(x, widgets::TOOLBAR - 4.0));
        let at = match which {
            Command::SourceMenu => {
                self.focus = Pane::Sidebar;
                Point::new(36.0, widgets::TOOLBAR + self.sidebar.bottom_of(self.list.source()))
            }
            Command::SidebarMenu => under_toolbar(widths.sidebar - 104.0),
            Command::ListMenu => under_toolbar(widths.sidebar + widths.list - menu::WIDTH),
            Command::RowMenu => Point::new(
                widths.sidebar + 48.0,
                widgets::TOOLBAR + self.list.selected_bottom() - 40.0,
            ),
            Command::SendMenu => under_toolbar(widths.sidebar + widths.list + 168.0),
            _ => under_toolbar(f32::MAX),
        };
        self.menu = Menu::new(within.unwrap_or(at), self.menu_entries(which));
    }
}
