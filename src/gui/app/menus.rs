//! This module decides which commands each menu offers, and where it opens.

use iced::Point;
use url::Url;

use super::{available::CommandContext, panes::Panes};
use crate::{
    gui::{
        commands::{Command, Switch, menu},
        layout::Widths,
        panes::reader::{self, Find},
        screen::DialogKind,
        source::Source,
        widgets,
    },
    model::{GroupBy, ListStyle},
};

/// A selection of more characters than this is only offered for copying.
const LONGEST_SEARCHED: usize = 300;

impl CommandContext<'_> {
    pub(super) fn menu_entries(&self, which: &Command) -> Vec<Vec<Command>> {
        use Command as C;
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
                    C::GroupSettings,
                ],
                vec![C::MoveUp, C::MoveDown, C::SortFolder],
                vec![C::Private(true), C::Private(false), C::ExportSelection, C::Archive],
                vec![if self.is_available(&C::Unsubscribe) {
                    C::Unsubscribe
                } else {
                    C::Open(DialogKind::Accounts)
                }],
            ],
            C::MainMenu => self.main_menu_entries(),
            C::ListMenu => vec![
                vec![C::ListStyle(ListStyle::Dense), C::ListStyle(ListStyle::Comfortable), shape],
                vec![
                    C::GroupBy(GroupBy::Day),
                    C::GroupBy(GroupBy::Feed),
                    C::Switch(Switch::OldestFirst),
                ],
                switches(&[Switch::HideRead, Switch::Fold]),
                vec![C::PickAll],
                Vec::from_iter(self.panes.list.source().has_own_menu().then_some(C::SourceMenu)),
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
                vec![C::Switch(Switch::Serif), C::Open(DialogKind::ArticleFont)],
            ],
            C::RowMenu => vec![
                vec![C::ToggleRead, C::ToggleStar, C::EditTags, C::Unhide, C::Pick, C::Unpick],
                vec![C::MarkAboveRead, C::MarkOlderRead, C::MarkGroupRead, C::MarkFoldRead],
                vec![C::MarkPlayed, C::MarkNotPlayed],
                vec![C::Play, C::OpenInBrowser, C::CopyLink, C::CopyArticle, C::SendMenu],
                self.open_feed_entries(),
            ],
            _ => vec![
                vec![C::ToggleRead, C::ToggleStar, C::EditTags, C::Unhide, C::Unpick],
                if self.panes.reader.has_selection() {
                    self.panes.reader.selection_commands()
                } else {
                    vec![C::SelectText]
                },
                vec![
                    C::Play,
                    C::MarkPlayed,
                    C::MarkNotPlayed,
                    C::ViewPictures,
                    C::LoadImages,
                    C::Versions,
                    C::ShowVersion(None),
                ],
                vec![C::OpenInBrowser, C::FullText, C::SendMenu],
                vec![C::NextUnread, C::HidePanes, C::Find(Find::Open), C::TypographyMenu],
                self.open_feed_entries(),
            ],
        };
        for group in &mut groups {
            group.retain(|command| self.is_available(command));
            for command in group {
                *command = self.as_offered(command.clone());
            }
        }
        groups
    }

    fn main_menu_entries(&self) -> Vec<Vec<Command>> {
        use Command as C;
        vec![
            vec![C::Undo, C::Redo],
            vec![
                C::CompactSidebar(!self.overview.has_compact_sidebar()),
                C::Switch(Switch::HideReadFeeds),
                C::OpenFolders(false),
                C::OpenFolders(true),
                C::SortAll,
            ],
            vec![
                C::Open(DialogKind::Import(None)),
                C::Open(DialogKind::Export(None)),
                C::ShareList,
                C::Open(DialogKind::Follow(None)),
            ],
            vec![C::Open(DialogKind::Settings), C::Open(DialogKind::Shortcuts), C::Quit],
        ]
    }

    /// Lists the commands for the open article's feed. They name that feed, so that they can never
    /// act on the sidebar's selection instead.
    fn open_feed_entries(&self) -> Vec<Command> {
        let feed = self.panes.open_feed(self.overview);
        let Some(status) = feed.and_then(|feed| self.overview.feed(feed)) else {
            return Vec::new();
        };
        let feed = status.feed.id;
        let is_shown = *self.panes.list.source() == Source::feed(feed);
        let mut entries = Vec::from_iter((!is_shown).then_some(Command::ShowFeed(feed)));
        entries.push(Command::Open(DialogKind::Why(feed)));
        entries.push(if status.feed.options.muted {
            Command::UnmuteFeed(feed)
        } else {
            Command::MuteFeed(feed)
        });
        entries.push(Command::UnsubscribeFrom(feed));
        entries
    }

    /// Lists what fits the selected text and the link under the pointer. With neither, the menu is
    /// the article's.
    pub(super) fn text_menu_entries(
        &self,
        selected: String,
        words: &str,
        link: Option<Url>,
    ) -> Vec<Vec<Command>> {
        if selected.is_empty() && link.is_none() {
            return self.menu_entries(&Command::ArticleMenu);
        }
        let words = words.split_whitespace().collect::<Vec<_>>().join(" ");
        let mut for_text = Vec::new();
        if !selected.is_empty() {
            for_text.push(Command::CopyText(selected));
        }
        if (1..=LONGEST_SEARCHED).contains(&words.chars().count()) {
            for_text.push(Command::Find(Find::Typed(words.clone())));
            for_text.push(Command::SearchFor(words));
        }
        let for_link =
            link.map(|url| vec![Command::OpenLink(url.clone()), Command::CopyAddress(url)]);
        vec![for_text, self.panes.reader.selection_commands(), for_link.unwrap_or_default()]
    }
}

/// Returns where the menu `which` opens, which is next to its button or its row.
pub fn position(which: &Command, panes: &Panes, widths: Widths) -> Point {
    let under_toolbar = |x| Point::new(x, widgets::TOOLBAR - 4.0);
    match which {
        Command::SourceMenu => {
            Point::new(36.0, widgets::TOOLBAR + panes.sidebar.bottom_of(panes.list.source()))
        }
        Command::MainMenu => under_toolbar(widths.sidebar - 40.0),
        Command::ListMenu => under_toolbar(widths.sidebar + widths.list - menu::NARROWEST),
        Command::RowMenu => Point::new(widths.sidebar + 48.0, panes.list.current_row_bottom()),
        _ => {
            let end = widths.sidebar + widths.list + reader::toolbar_end(widths.reader);
            under_toolbar(end - menu::NARROWEST)
        }
    }
}
