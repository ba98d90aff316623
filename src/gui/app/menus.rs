//! This module decides which commands each menu offers, and where it opens.

use iced::Point;

use super::{available::CommandContext, panes::Panes};
use crate::gui::{
    commands::{Command, Switch, menu},
    layout::Widths,
    panes::reader::Find,
    screen::DialogKind,
    widgets,
};

impl CommandContext<'_> {
    pub(super) fn menu_entries(&self, which: &Command) -> Vec<Vec<Command>> {
        use Command as C;
        let text = self.as_offered(C::FullText);
        let shape = self.as_offered(C::ShowCards);
        let switches =
            |switches: &[Switch]| switches.iter().copied().map(C::Switch).collect::<Vec<_>>();
        let mut groups = match which {
            C::SourceMenu if self.panes.list.source().feeds(self.overview).is_none() => {
                let rename = self.panes.selected_tag().map(|_| C::Rename);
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
                    C::Open(DialogKind::Accounts)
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
                let is_set = self.overview.settings.send_command.is_some();
                let change = is_set.then_some(C::Open(DialogKind::SendCommand));
                vec![
                    vec![C::CopyLink, C::CopyArticle],
                    vec![C::Mail, C::SaveArticle, C::SendToProgram],
                    Vec::from_iter(change),
                ]
            }
            C::TypographyMenu => vec![
                vec![C::ZoomIn, C::ZoomOut, C::ZoomReset],
                vec![C::WiderLines, C::NarrowerLines],
                switches(&[Switch::Serif]),
            ],
            _ => vec![
                vec![C::ToggleRead, C::ToggleStar, C::EditTags, C::Unhide, C::Pick, C::Unpick],
                vec![C::MarkFoldRead, C::MarkOlderRead],
                vec![C::Play, C::ViewPictures, C::LoadImages, C::Versions, C::ShowVersion(None)],
                vec![C::OpenInBrowser, text, C::CopyLink, C::CopyArticle, C::SendMenu],
                vec![C::Find(Find::Open), C::TypographyMenu, C::Why],
            ],
        };
        for group in &mut groups {
            group.retain(|command| self.is_available(command));
        }
        groups
    }
}

/// Returns where the menu `which` opens, which is next to its button or its row.
pub fn position(which: &Command, panes: &Panes, widths: Widths) -> Point {
    let under_toolbar = |x| Point::new(x, widgets::TOOLBAR - 4.0);
    match which {
        Command::SourceMenu => {
            Point::new(36.0, widgets::TOOLBAR + panes.sidebar.bottom_of(panes.list.source()))
        }
        Command::SidebarMenu => under_toolbar(widths.sidebar - 104.0),
        Command::ListMenu => under_toolbar(widths.sidebar + widths.list - menu::WIDTH),
        Command::RowMenu => Point::new(
            widths.sidebar + 48.0,
            widgets::TOOLBAR + panes.list.current_row_bottom() - 40.0,
        ),
        Command::SendMenu => under_toolbar(widths.sidebar + widths.list + 168.0),
        _ => under_toolbar(f32::MAX),
    }
}
