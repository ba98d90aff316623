//! A command is something that the user can ask of the window. Keys, buttons, menus and the palette
//! all send the same commands.

pub mod keys;
mod labels;
pub mod menu;
mod switch;

use iced::Element;
use url::Url;

pub use labels::shortened;
pub use switch::Switch;

use super::{
    layout::Pane,
    panes::{
        player_bar::PlayerCommand,
        reader::{Find, FootnoteCommand},
    },
    screen::DialogKind,
    source::Source,
    widgets::{self, ButtonKind, Icon},
};
use crate::{
    engine::Overview,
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
    Footnote(FootnoteCommand),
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
    MarkPlayed,
    MarkNotPlayed,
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

    /// Returns a toolbar button that sends this command, wrapped by `ask`.
    pub fn button<'a, M: Clone + 'a>(
        self,
        symbol: Icon,
        overview: &Overview,
        ask: fn(Self) -> M,
    ) -> Element<'a, M> {
        widgets::icon_button(ButtonKind::Quiet, symbol, self.tip(overview), ask(self))
    }
}
