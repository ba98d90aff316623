//! This module words each [`Command`] for buttons, menus, tooltips and the palette.

use super::{Command, keys};
use crate::{
    desktop::send::SendCommand,
    engine::Overview,
    gui::{
        layout::Pane,
        movement::Direction,
        panes::reader::{Find, FootnoteCommand},
        screen::DialogKind,
    },
    i18n::{format, t},
    model::{GroupBy, ListStyle, abridged},
};

impl Command {
    #[expect(clippy::too_many_lines, reason = "a line for each command")]
    pub fn label(&self, overview: &Overview) -> String {
        let settings = &overview.settings;
        match self {
            Self::Next => t!("command-next"),
            Self::Previous => t!("command-previous"),
            Self::NextUnread => t!("command-next-unread"),
            Self::PageDownOrNextUnread => t!("command-read-on"),
            Self::PageUp => t!("command-page-up"),
            Self::ArticleTop => t!("command-article-top"),
            Self::Footnote(FootnoteCommand::Step(Direction::Forwards)) => {
                t!("command-next-footnote")
            }
            Self::Footnote(FootnoteCommand::Step(Direction::Backwards)) => {
                t!("command-previous-footnote")
            }
            Self::Footnote(FootnoteCommand::Visit) => t!("command-visit-footnote"),
            Self::NextSource => t!("command-next-source"),
            Self::PreviousSource => t!("command-previous-source"),
            Self::Go(source) => source.name(overview),
            Self::Back => t!("command-back"),
            Self::Forward => t!("command-forward"),
            Self::ShowFeed(feed) => {
                t!("command-show-feed", title = shortened(overview.title(*feed)))
            }
            Self::Focus(Pane::Sidebar) => t!("command-show-sidebar"),
            Self::Focus(Pane::List) => t!("command-show-list"),
            Self::Focus(Pane::Reader) => t!("spoken-article"),
            Self::HidePanes => t!("command-hide-panes"),
            Self::ShowPanes => t!("command-show-panes"),
            Self::Fold => t!("command-fold-day"),
            Self::MarkRead => t!("command-mark-read"),
            Self::MarkUnread => t!("command-mark-unread"),
            Self::Star => t!("command-star"),
            Self::RemoveStar => t!("command-remove-star"),
            Self::Unfold => t!("command-unfold"),
            Self::ShowNew => t!("command-show-new"),
            Self::ToggleRead => t!("command-toggle-read"),
            Self::ToggleStar => t!("command-toggle-star"),
            Self::Unhide => t!("command-unhide"),
            Self::OpenInBrowser => t!("command-open-in-browser"),
            Self::OpenLink(_) => t!("command-open-link"),
            Self::PlayFile(url) => url.to_string(),
            Self::PlayFrom(second) => t!("player-play-from", time = format::duration(*second)),
            Self::Player(command) => command.label(),
            Self::MarkPlayed => t!("command-mark-played"),
            Self::MarkNotPlayed => t!("command-mark-not-played"),
            Self::FullText => t!("command-full-text"),
            Self::OwnText => t!("reader-own-text"),
            Self::ViewPictures | Self::Open(DialogKind::Pictures(_)) => t!("command-view-pictures"),
            Self::Versions | Self::Open(DialogKind::Versions(_)) => t!("command-versions"),
            Self::ShowVersion(Some(number)) => t!("versions-read", number = *number),
            Self::ShowVersion(None) => t!("command-usual-version"),
            Self::Play => t!("command-play"),
            Self::Open(DialogKind::Save { .. }) => t!("save-heading"),
            Self::CloseArticle => t!("command-close-article"),
            Self::ShowCards => t!("command-show-cards"),
            Self::ShowRows => t!("command-show-rows"),
            Self::CopyArticle => t!("command-copy-article"),
            Self::CopyText(_) => t!("command-copy-selection"),
            Self::LoadImages => t!("command-load-images"),
            Self::CopyLink => t!("command-copy-link"),
            Self::CopyAddress(_) => t!("command-copy-address"),
            Self::ZoomIn => t!("command-zoom-in"),
            Self::ZoomOut => t!("command-zoom-out"),
            Self::ZoomReset => t!("command-zoom-reset"),
            Self::MarkAllRead => t!("command-mark-all-read"),
            Self::MarkAboveRead => t!("command-mark-above-read"),
            Self::MarkGroupRead => t!("command-mark-group-read"),
            Self::ListStyle(ListStyle::Dense) => t!("command-dense-list"),
            Self::ListStyle(ListStyle::Comfortable) => t!("command-comfortable-list"),
            Self::GroupBy(GroupBy::Day) => t!("command-group-by-day"),
            Self::GroupBy(GroupBy::Feed) => t!("command-group-by-feed"),
            Self::MarkOlderRead => t!("command-mark-older-read"),
            Self::Undo => t!("command-undo"),
            Self::Redo => t!("command-redo"),
            Self::OpenLog => t!("command-open-log"),
            Self::Switch(switch) => switch.label(settings),
            Self::Pick => t!("command-pick"),
            Self::UnpickCurrent => t!("command-unpick-current"),
            Self::PickAll => t!("command-pick-all"),
            Self::Unpick => t!("command-unpick"),
            Self::EditTags | Self::Open(DialogKind::Tags(_)) => t!("command-tags"),
            Self::SelectText => t!("command-select-text"),
            Self::Highlight => t!("command-highlight"),
            Self::HighlightWithNote => t!("command-highlight-with-note"),
            Self::RemoveHighlight(_) => t!("command-remove-highlight"),
            Self::Open(DialogKind::HighlightNote(subject)) => subject.label(),
            Self::Open(DialogKind::ExportHighlights) => t!("command-export-highlights"),
            Self::Mail => t!("command-mail"),
            Self::SaveArticle | Self::Open(DialogKind::SaveArticle(..)) => {
                t!("command-save-article")
            }
            Self::SendToProgram => match settings.send_command.as_deref().map(SendCommand::parse) {
                Some(Ok(command)) => t!("command-hand-over", program = command.name()),
                _ => t!("command-hand-over-unset"),
            },
            Self::Open(DialogKind::SendCommand) => t!("command-set-command"),
            Self::Find(Find::Open) => t!("command-find"),
            Self::Find(Find::Typed(_)) => t!("command-find-selection"),
            Self::Find(Find::Next) => t!("command-find-next"),
            Self::Find(Find::Previous) => t!("command-find-previous"),
            Self::Find(Find::Close) | Self::Footnote(FootnoteCommand::Close) => t!("close"),
            Self::NarrowerLines => t!("command-narrower"),
            Self::WiderLines => t!("command-wider"),
            Self::MarkFoldRead => t!("command-mark-fold-read"),
            Self::OpenFolders(true) => t!("command-open-folders"),
            Self::OpenFolders(false) => t!("command-close-folders"),
            Self::RemoveTag => t!("command-remove-tag"),
            Self::Mute(true) => t!("command-mute"),
            Self::Mute(false) => t!("command-unmute"),
            Self::MuteFeed(_) => t!("command-mute-feed"),
            Self::UnmuteFeed(_) => t!("command-unmute-feed"),
            Self::Private(true) => t!("command-make-private"),
            Self::Private(false) => t!("command-allow-sharing"),
            Self::Open(DialogKind::Share(_)) => t!("share-review"),
            Self::OpenSite => t!("command-open-site"),
            Self::MainMenu => t!("command-main-menu"),
            Self::CompactSidebar(true) => t!("command-compact-sidebar"),
            Self::CompactSidebar(false) => t!("command-roomy-sidebar"),
            Self::MoveUp => t!("command-move-up"),
            Self::MoveDown => t!("command-move-down"),
            Self::SortFolder => t!("command-sort-folder"),
            Self::SortAll => t!("command-sort-all"),
            Self::ShareList => t!("command-share-list"),
            Self::GroupSettings | Self::Open(DialogKind::GroupSettings(..)) => {
                t!("command-group-settings")
            }
            Self::SendMenu => t!("command-send-menu"),
            Self::TypographyMenu => t!("command-type-menu"),
            Self::Search => t!("command-search"),
            Self::SearchFor(_) => t!("command-search-selection"),
            Self::SaveSearch => t!("command-save-search"),
            Self::ForgetSearch => t!("command-forget-search"),
            Self::CheckNow => t!("command-check-now"),
            Self::RefreshAll => t!("command-refresh-all"),
            Self::StopRefresh => t!("command-stop"),
            Self::PauseAll if settings.paused => t!("command-resume-all"),
            Self::PauseAll => t!("command-pause-all"),
            Self::Why | Self::Open(DialogKind::Why(_) | DialogKind::WhyGroup(..)) => {
                t!("command-why")
            }
            Self::Pause => t!("command-pause"),
            Self::Resume => t!("command-resume"),
            Self::Rename
            | Self::Open(
                DialogKind::Rename(_) | DialogKind::RenameFolder(_) | DialogKind::RenameTag(_),
            ) => {
                t!("command-rename")
            }
            Self::Move | Self::Open(DialogKind::Move(_) | DialogKind::MoveFolder(_)) => {
                t!("command-move")
            }
            Self::FeedSettings | Self::Open(DialogKind::FeedSettings(_)) => {
                t!("command-feed-settings")
            }
            Self::Archive | Self::Open(DialogKind::Archive(_)) => t!("command-archive"),
            Self::ExportSelection => t!("command-export-selection"),
            Self::Unsubscribe => t!("command-unsubscribe"),
            Self::UnsubscribeFrom(feed) => {
                t!("command-unsubscribe-from", title = shortened(overview.title(*feed)))
            }
            Self::Add | Self::Open(DialogKind::Add { .. }) => t!("command-add"),
            Self::SourceMenu => t!("command-source-menu"),
            Self::ArticleMenu | Self::RowMenu => t!("command-article-menu"),
            Self::ListMenu => t!("command-list-menu"),
            Self::Open(DialogKind::Import(_)) => t!("command-import"),
            Self::Open(DialogKind::Export(_)) => t!("command-export"),
            Self::Open(
                DialogKind::Follow(_) | DialogKind::BrowseFarm(_) | DialogKind::ReviewFarm(_),
            ) => {
                t!("command-follow")
            }
            Self::Open(DialogKind::Settings | DialogKind::CheckingSettings) => {
                t!("command-settings")
            }
            Self::Open(DialogKind::Rules(_)) => t!("command-rules"),
            Self::Open(DialogKind::Accounts) => t!("command-accounts"),
            Self::Open(DialogKind::SignIn(_)) => t!("command-sign-in"),
            Self::Open(DialogKind::ArticleFont) => t!("command-choose-font"),
            Self::Open(DialogKind::Backup) => t!("command-backup"),
            Self::Open(DialogKind::Readdress(..)) => t!("readdress-change"),
            Self::Open(DialogKind::Shortcuts) => t!("command-shortcuts"),
            Self::Open(DialogKind::Palette) => t!("command-palette"),
            Self::KeepChecking => t!("keep-checking"),
            Self::KeepRunning => t!("background-accept"),
            Self::Quit | Self::Open(DialogKind::Unfinished(_)) => t!("command-quit"),
            Self::StopAndQuit => t!("unfinished-stop"),
        }
    }

    /// Returns the command's label in a menu, where a setting keeps one name and a tick shows its state.
    pub fn menu_label(&self, overview: &Overview) -> String {
        match self {
            Self::Switch(switch) => switch.name(),
            Self::ShowRows => t!("command-show-cards"),
            Self::Open(DialogKind::Why(_)) => t!("command-why-feed"),
            Self::CompactSidebar(_) => t!("command-compact-sidebar"),
            _ => self.label(overview),
        }
    }

    /// Returns the text of the command's tooltip: its label, and its key if it has one.
    pub fn tip(&self, overview: &Overview) -> String {
        self.tip_saying(&self.label(overview))
    }

    /// Works like [`Command::tip`], for a button that has a label of its own.
    pub fn tip_saying(&self, label: &str) -> String {
        keys::key_of(self).map_or_else(|| label.to_owned(), |key| format!("{label}  ·  {key}"))
    }
}

/// Shortens a feed's name for a label, so that a menu never cuts off a verb that follows it.
pub fn shortened(name: &str) -> String {
    const LONGEST: usize = 22;
    abridged(name, LONGEST)
}
