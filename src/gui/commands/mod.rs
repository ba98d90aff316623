//! A command is something that the user can ask of the window. Keys, buttons, menus and the palette
//! all send the same commands.

pub mod keys;
pub mod menu;
mod switch;

use iced::Element;
use unicode_segmentation::UnicodeSegmentation;
use url::Url;

pub use switch::Switch;

use super::{
    layout::Pane,
    movement::Direction,
    panes::{
        player_bar::PlayerCommand,
        reader::{Find, NoteCommand},
    },
    screen::DialogKind,
    source::Source,
    widgets::{self, ButtonKind, Icon},
};
use crate::{
    desktop::send::SendCommand,
    engine::Overview,
    i18n::{format, t},
    model::{FeedId, GroupBy, Headline, HighlightId, ListStyle},
};

#[derive(Debug, Clone, PartialEq)]
pub enum Command {
    Next,
    Previous,
    NextUnread,
    /// Pages through the article, then goes to the next unread one.
    PageDownOrNextUnread,
    PageUp,
    ArticleTop,
    Note(NoteCommand),
    NextSource,
    PreviousSource,
    Go(Source),
    Back,
    Forward,
    /// Lists this feed's articles, and keeps the open article open.
    ShowFeed(FeedId),
    Focus(Pane),
    /// Gives the article the whole window, or gives the sidebar and the list their room back.
    HidePanes,
    /// Toggles the same thing as `HidePanes`, but is labelled for the way back.
    ShowPanes,
    Unfold,
    /// Toggles the same thing as `Unfold`, but is labelled for a fold that is open.
    Fold,
    ShowNew,
    /// Picks the current row, or unpicks it. Picked articles are selected together without being
    /// opened.
    Pick,
    /// Toggles the same thing as `Pick`, but is labelled for a row that is picked.
    UnpickCurrent,
    PickAll,
    Unpick,
    /// Only a key sends this. A control offers `MarkRead` or `MarkUnread`, and so names one action.
    ToggleRead,
    MarkRead,
    MarkUnread,
    /// Only a key sends this. A control offers `Star` or `RemoveStar`.
    ToggleStar,
    Star,
    RemoveStar,
    EditTags,
    /// Selects the first sentence in sight, after which the arrow keys move the selection.
    SelectText,
    /// Highlights the selected text. With none, this does what `SelectText` does.
    Highlight,
    HighlightWithNote,
    RemoveHighlight(HighlightId),
    Unhide,
    OpenInBrowser,
    OpenLink(Url),
    FullText,
    /// Toggles the same thing as `FullText`, but is labelled for the way back to the feed's own
    /// text.
    OwnText,
    Versions,
    /// Shows this version of the open article, or with `None` its usual one.
    ShowVersion(Option<u32>),
    ViewPictures,
    /// Plays the open article's episode or video, or pauses the episode that is playing.
    Play,
    PlayFile(Url),
    /// Plays the open article's episode from this second on.
    PlayFrom(u32),
    Player(PlayerCommand),
    CloseArticle,
    /// Copies the address of a link in the text.
    CopyAddress(Url),
    CopyArticle,
    CopyLink,
    CopyText(String),
    LoadImages,
    Mail,
    SaveArticle,
    /// Runs the user's own send command on the open article.
    SendToProgram,
    Find(Find),
    NarrowerLines,
    WiderLines,
    ZoomIn,
    ZoomOut,
    ZoomReset,
    MarkAllRead,
    MarkOlderRead,
    MarkAboveRead,
    MarkFoldRead,
    /// Marks read the articles under the heading of the current row.
    MarkGroupRead,
    Undo,
    Redo,
    Switch(Switch),
    /// Opens or closes every folder.
    OpenFolders(bool),
    /// Gives each feed one line in the sidebar, or two.
    CompactSidebar(bool),
    /// Moves the selected folder or feeds one row up in the sidebar.
    MoveUp,
    MoveDown,
    /// Puts everything in the selected folder back into alphabetical order.
    SortFolder,
    SortAll,
    /// Goes to the page that has the ways to share the list.
    ShareList,
    ListStyle(ListStyle),
    GroupBy(GroupBy),
    ShowCards,
    /// Toggles the same thing as `ShowCards`, but is labelled for the way back to rows.
    ShowRows,
    Search,
    /// Searches every article for these words as a phrase.
    SearchFor(String),
    SaveSearch,
    ForgetSearch,
    RemoveTag,
    CheckNow,
    RefreshAll,
    StopRefresh,
    PauseAll,
    Why,
    Pause,
    Resume,
    Mute(bool),
    MuteFeed(FeedId),
    UnmuteFeed(FeedId),
    Private(bool),
    OpenSite,
    Rename,
    Move,
    FeedSettings,
    /// Opens the settings for all feeds of the selected folder, or for several selected feeds.
    GroupSettings,
    Archive,
    ExportSelection,
    Unsubscribe,
    UnsubscribeFrom(FeedId),
    Add,
    SourceMenu,
    MainMenu,
    ListMenu,
    ArticleMenu,
    /// Opens the article's menu at its row in the list.
    RowMenu,
    SendMenu,
    /// Opens the menu for the article's text size, line width and typeface.
    TypographyMenu,
    Open(DialogKind),
    OpenLog,
    KeepRunning,
    /// Makes checks go on while the user is away.
    KeepChecking,
    /// Quits, but asks first while a download is running or an episode plays.
    Quit,
    StopAndQuit,
}

impl Command {
    /// Returns what toggling the read mark of these articles would do.
    pub fn toggling_read(articles: &[&Headline]) -> Self {
        if articles.iter().all(|headline| headline.read) {
            Self::MarkUnread
        } else {
            Self::MarkRead
        }
    }

    /// Returns what toggling the star of these articles would do.
    pub fn toggling_star(articles: &[&Headline]) -> Self {
        if articles.iter().all(|headline| headline.starred) { Self::RemoveStar } else { Self::Star }
    }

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
            Self::Note(NoteCommand::Step(Direction::Forwards)) => t!("command-next-footnote"),
            Self::Note(NoteCommand::Step(Direction::Backwards)) => t!("command-previous-footnote"),
            Self::Note(NoteCommand::Visit) => t!("command-visit-footnote"),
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
            Self::Find(Find::Close) | Self::Note(NoteCommand::Close) => t!("close"),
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

    /// Returns whether the setting that this command chooses or toggles is in force, if it has one.
    pub fn is_ticked(&self, overview: &Overview) -> Option<bool> {
        let settings = &overview.settings;
        match self {
            Self::ListStyle(style) => Some(*style == settings.list_style),
            Self::GroupBy(grouping) => Some(*grouping == settings.group_by),
            Self::Switch(switch) => Some(switch.is_on(settings)),
            Self::ShowCards => Some(false),
            Self::ShowRows => Some(true),
            Self::CompactSidebar(_) => Some(overview.has_compact_sidebar()),
            _ => None,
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

    /// Returns a toolbar button that sends this command, wrapped by `ask`.
    pub fn button<'a, M: Clone + 'a>(
        self,
        symbol: Icon,
        overview: &Overview,
        ask: fn(Self) -> M,
    ) -> Element<'a, M> {
        widgets::icon_button(ButtonKind::Quiet, symbol, self.tip(overview), ask(self))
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
    match name.grapheme_indices(true).nth(LONGEST) {
        Some((end, _)) => format!("{}…", name[..end].trim_end()),
        None => name.to_owned(),
    }
}
