//! Everything that the user can ask of the window. Keys, buttons, menus and the palette share it.

pub mod keys;
pub mod menu;

use url::Url;

use super::{layout::Pane, screen::Opening, source::Source};
use crate::{engine::Overview, i18n::t};

#[derive(Debug, Clone, PartialEq)]
pub enum Command {
    Next,
    Previous,
    NextUnread,
    /// Pages through the article, then goes to the next unread one.
    ReadOn,
    PageUp,
    NextSource,
    PreviousSource,
    Go(Source),
    Focus(Pane),
    Unfold,
    ShowNew,
    ToggleRead,
    ToggleStar,
    Unhide,
    OpenInBrowser,
    OpenLink(Url),
    FullText,
    /// The same switch as `FullText`, named for its way back.
    OwnText,
    ViewPictures,
    /// Plays the open article's episode or video.
    Play,
    PlayFile(Url),
    CloseArticle,
    /// Of a link in the text.
    CopyAddress(Url),
    CopyArticle,
    CopyLink,
    CopyText(String),
    LoadImages,
    ZoomIn,
    ZoomOut,
    ZoomReset,
    MarkAllRead,
    MarkOlderRead,
    Undo,
    Redo,
    HideRead,
    OldestFirst,
    FoldFloods,
    ShowCards,
    /// The same switch as `ShowCards`.
    ShowRows,
    Search,
    SaveSearch,
    ForgetSearch,
    CheckNow,
    RefreshAll,
    StopRefresh,
    PauseAll,
    Why,
    Pause,
    Resume,
    Rename,
    Move,
    FeedSettings,
    Archive,
    ExportSelection,
    Unsubscribe,
    Add,
    SourceMenu,
    ListMenu,
    ArticleMenu,
    Open(Opening),
    OpenLog,
    KeepRunning,
    Quit,
}

impl Command {
    pub fn label(&self, overview: &Overview) -> String {
        let settings = &overview.settings;
        match self {
            Self::Next => t!("command-next"),
            Self::Previous => t!("command-previous"),
            Self::NextUnread => t!("command-next-unread"),
            Self::ReadOn => t!("command-read-on"),
            Self::PageUp => t!("command-page-up"),
            Self::NextSource => t!("command-next-source"),
            Self::PreviousSource => t!("command-previous-source"),
            Self::Go(source) => source.name(overview),
            Self::Focus(_) => t!("command-back"),
            Self::Unfold => t!("command-unfold"),
            Self::ShowNew => t!("command-show-new"),
            Self::ToggleRead => t!("command-toggle-read"),
            Self::ToggleStar => t!("command-toggle-star"),
            Self::Unhide => t!("command-unhide"),
            Self::OpenInBrowser => t!("command-open-in-browser"),
            Self::OpenLink(url) | Self::PlayFile(url) => url.to_string(),
            Self::FullText => t!("command-full-text"),
            Self::OwnText => t!("reader-own-text"),
            Self::ViewPictures | Self::Open(Opening::Pictures(_)) => t!("command-view-pictures"),
            Self::Play => t!("command-play"),
            Self::Open(Opening::Save { .. }) => t!("save-heading"),
            Self::CloseArticle => t!("command-close-article"),
            Self::ShowCards => t!("command-show-cards"),
            Self::ShowRows => t!("command-show-rows"),
            Self::CopyArticle => t!("command-copy-article"),
            Self::CopyText(_) => t!("command-copy-selection"),
            Self::LoadImages => t!("command-load-images"),
            Self::CopyLink | Self::CopyAddress(_) => t!("command-copy-link"),
            Self::ZoomIn => t!("command-zoom-in"),
            Self::ZoomOut => t!("command-zoom-out"),
            Self::ZoomReset => t!("command-zoom-reset"),
            Self::MarkAllRead => t!("command-mark-all-read"),
            Self::MarkOlderRead => t!("command-mark-older-read"),
            Self::Undo => t!("command-undo"),
            Self::Redo => t!("command-redo"),
            Self::OpenLog => t!("command-open-log"),
            Self::HideRead if settings.hide_read => t!("command-show-read"),
            Self::HideRead => t!("command-hide-read"),
            Self::OldestFirst if settings.oldest_first => t!("command-newest-first"),
            Self::OldestFirst => t!("command-oldest-first"),
            Self::FoldFloods if settings.fold => t!("command-stop-folding"),
            Self::FoldFloods => t!("command-fold"),
            Self::Search => t!("command-search"),
            Self::SaveSearch => t!("command-save-search"),
            Self::ForgetSearch => t!("command-forget-search"),
            Self::CheckNow => t!("command-check-now"),
            Self::RefreshAll => t!("command-refresh-all"),
            Self::StopRefresh => t!("command-stop"),
            Self::PauseAll if settings.paused => t!("command-resume-all"),
            Self::PauseAll => t!("command-pause-all"),
            Self::Why | Self::Open(Opening::Why(_)) => t!("command-why"),
            Self::Pause => t!("command-pause"),
            Self::Resume => t!("command-resume"),
            Self::Rename | Self::Open(Opening::Rename(_) | Opening::RenameFolder(_)) => {
                t!("command-rename")
            }
            Self::Move | Self::Open(Opening::Move(_)) => t!("command-move"),
            Self::FeedSettings | Self::Open(Opening::FeedSettings(_)) => {
                t!("command-feed-settings")
            }
            Self::Archive | Self::Open(Opening::Archive(_)) => t!("command-archive"),
            Self::ExportSelection => t!("command-export-selection"),
            Self::Unsubscribe => t!("command-unsubscribe"),
            Self::Add | Self::Open(Opening::Add { .. }) => t!("command-add"),
            Self::SourceMenu => t!("command-source-menu"),
            Self::ArticleMenu => t!("command-article-menu"),
            Self::ListMenu => t!("command-list-menu"),
            Self::Open(Opening::Import(_)) => t!("command-import"),
            Self::Open(Opening::Export(_)) => t!("command-export"),
            Self::Open(Opening::Follow(_) | Opening::BrowseFarm(_) | Opening::ReviewFarm(_)) => {
                t!("command-follow")
            }
            Self::Open(Opening::Settings) => t!("command-settings"),
            Self::Open(Opening::Rules(_)) => t!("command-rules"),
            Self::Open(Opening::Backup) => t!("command-backup"),
            Self::Open(Opening::Readdress(..)) => t!("readdress-change"),
            Self::Open(Opening::Shortcuts) => t!("command-shortcuts"),
            Self::Open(Opening::Palette) => t!("command-palette"),
            Self::KeepRunning => t!("background-accept"),
            Self::Quit => t!("command-quit"),
        }
    }

    /// The label, and the key if there is one.
    pub fn tip(&self, overview: &Overview) -> String {
        let label = self.label(overview);
        keys::key_of(self).map_or_else(|| label.clone(), |key| format!("{label}  ·  {key}"))
    }
}
