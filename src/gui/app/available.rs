//! This module decides which commands can be used just now, and so what the menus and the palette
//! offer.

use super::{history::History, panes::Panes};
use crate::{
    engine::Overview,
    gui::{
        commands::{Command, Switch},
        movement::Direction,
        panes::reader::Find,
        source::Source,
    },
    i18n::t,
    model::{Content, FeedId, FeedStanding, Folder, GroupBy, LineWidth, Listened},
};

/// This borrows the parts of the window that decide which commands make sense.
pub struct CommandContext<'a> {
    pub panes: &'a Panes,
    pub history: &'a History,
    pub overview: &'a Overview,
    pub is_refreshing: bool,
    pub has_player: bool,
}

impl CommandContext<'_> {
    pub(super) fn selected_feeds(&self) -> Vec<FeedId> {
        self.panes.selected_feeds(self.overview)
    }

    #[expect(clippy::too_many_lines, reason = "an arm for each kind of command")]
    pub(super) fn is_available(&self, command: &Command) -> bool {
        let overview = self.overview;
        let Panes { list, reader, .. } = self.panes;
        let loaded = reader.loaded_article();
        let any_feed = |wanted: fn(FeedStanding) -> bool| {
            self.selected_feeds()
                .iter()
                .filter_map(|id| overview.feed(*id))
                .any(|status| wanted(status.decision.standing))
        };
        let has_own_order = |folder: &Folder| !overview.order.resets_within(folder).is_empty();
        match command {
            Command::Back => self.history.can_go(Direction::Backwards, overview),
            Command::Forward => self.history.can_go(Direction::Forwards, overview),
            Command::HidePanes | Command::ShowPanes => {
                self.panes.are_hidden || reader.wanted().is_some() && !self.panes.is_picking()
            }
            Command::ShowFeed(feed)
            | Command::MuteFeed(feed)
            | Command::UnmuteFeed(feed)
            | Command::UnsubscribeFrom(feed) => overview.feed(*feed).is_some(),
            Command::ToggleRead
            | Command::MarkRead
            | Command::MarkUnread
            | Command::ToggleStar
            | Command::Star
            | Command::RemoveStar
            | Command::EditTags
            | Command::CopyArticle
            | Command::ArticleMenu
            | Command::RowMenu => self.panes.is_picking() || self.panes.open_headline().is_some(),
            Command::MarkOlderRead => {
                self.panes.open_headline().is_some_and(|open| list.lists(open.id))
                    && *list.source() != Source::Recent
            }
            Command::Unfold
            | Command::Fold
            | Command::SendMenu
            | Command::Mail
            | Command::SaveArticle
            | Command::SendToProgram
            | Command::TypographyMenu => self.panes.open_headline().is_some(),
            Command::Unhide => {
                self.panes.selected_articles().iter().any(|headline| headline.hidden)
            }
            Command::MarkAboveRead => !list.source().is_page() && list.lists_current(),
            Command::MarkGroupRead => !list.source().is_page() && list.current_group().is_some(),
            Command::ListStyle(_) => !list.shows_cards(),
            Command::GroupBy(_) => list.can_group_by_feed(),
            Command::Switch(Switch::Fold | Switch::SkipFolds) => {
                overview.settings.group_by == GroupBy::Day
            }
            Command::MarkFoldRead => list.current_fold().is_some(),
            Command::Unpick => self.panes.is_picking(),
            Command::CopyLink if self.panes.is_picking() => true,
            Command::OpenInBrowser
            | Command::FullText
            | Command::OwnText
            | Command::ViewPictures
            | Command::Play
            | Command::MarkPlayed
            | Command::MarkNotPlayed
            | Command::LoadImages
            | Command::Find(_)
                if self.panes.is_picking() =>
            {
                false
            }
            Command::ArticleTop => loaded.is_some(),
            Command::Footnote(_) => !self.panes.is_picking() && reader.has_footnotes(),
            Command::SelectText | Command::Highlight | Command::HighlightWithNote => {
                loaded.is_some() && !self.panes.is_picking()
            }
            Command::Find(find) => *find == Find::Open || loaded.is_some(),
            Command::WiderLines => overview.settings.line_width != LineWidth::Full,
            Command::NarrowerLines => overview.settings.line_width != LineWidth::Narrow,
            Command::RemoveTag => self.panes.selected_tag().is_some(),
            Command::Mute(on) => self
                .selected_feeds()
                .iter()
                .filter_map(|id| overview.feed(*id))
                .any(|status| status.feed.options.muted != *on),
            Command::Private(on) => self.panes.can_set_private(*on, overview),
            Command::OpenInBrowser | Command::FullText | Command::CopyLink => {
                // An article that is still loading is assumed to have a link.
                reader.wanted().is_some() && loaded.is_none_or(|open| open.article.url.is_some())
            }
            Command::Next
            | Command::Previous
            | Command::MarkAllRead
            | Command::ShowNew
            | Command::ShowCards
            | Command::Pick
            | Command::UnpickCurrent
            | Command::PickAll
            | Command::ListMenu => !list.source().is_page(),
            Command::ViewPictures => loaded.is_some_and(|open| {
                open.blocks.iter().any(|block| matches!(block.content, Content::Image(_)))
            }),
            Command::Versions => loaded.is_some_and(|open| open.versions.len() > 1),
            Command::ShowVersion(None) => loaded.is_some_and(|open| open.chosen_version.is_some()),
            Command::Play => self.has_player || reader.play().is_some(),
            Command::MarkPlayed => self.panes.open_headline().is_some_and(|headline| {
                headline.listened != Some(Listened::Played)
                    && loaded.is_some_and(|open| {
                        open.article.headline.id == headline.id && !open.episodes().is_empty()
                    })
            }),
            Command::MarkNotPlayed => {
                self.panes.open_headline().is_some_and(|headline| headline.listened.is_some())
            }
            Command::Player(_) => self.has_player,
            Command::CloseArticle => list.shows_cards() && reader.wanted().is_some(),
            Command::LoadImages => reader.has_blocked_images(),
            Command::SaveSearch => !list.search().trim().is_empty(),
            Command::ForgetSearch => matches!(list.source(), Source::Search(_)),
            Command::StopRefresh => self.is_refreshing,
            Command::Pause => any_feed(|standing| standing != FeedStanding::Paused),
            Command::Resume => any_feed(|standing| standing != FeedStanding::Active),
            Command::Rename => {
                self.panes.selected_tag().is_some()
                    || self.panes.selected_folder().is_some()
                    || self.selected_feeds().len() == 1
            }
            Command::FeedSettings | Command::OpenSite => {
                self.panes.selected_folder().is_none() && self.selected_feeds().len() == 1
            }
            Command::GroupSettings => {
                self.panes.selected_folder().is_some() || self.selected_feeds().len() > 1
            }
            Command::MoveUp => self.can_move(Direction::Backwards),
            Command::MoveDown => self.can_move(Direction::Forwards),
            Command::SortFolder => self.panes.selected_folder().is_some_and(has_own_order),
            Command::SortAll => has_own_order(&Folder::default()),
            Command::Archive => {
                !overview.farms.is_empty() && self.is_available(&Command::FeedSettings)
            }
            // An account's folder cannot be moved or unsubscribed. The user leaves an account
            // through its own dialog, which changes nothing on its server.
            Command::Move | Command::Unsubscribe
                if self.panes.selected_folder().is_some_and(|path| overview.is_section(path)) =>
            {
                false
            }
            Command::Move | Command::ExportSelection | Command::Unsubscribe => {
                !self.selected_feeds().is_empty()
            }
            _ => true,
        }
    }

    /// Returns why a key does nothing just now, where that is not plain to see.
    pub(super) fn why_unavailable(&self, command: &Command) -> Option<String> {
        match command {
            Command::MarkGroupRead if self.panes.list.shows_cards() => {
                Some(t!("cards-have-no-groups"))
            }
            Command::Footnote(_) if self.panes.reader.loaded_article().is_some() => {
                Some(t!("footnote-none-in-sight"))
            }
            Command::CopyLink | Command::OpenInBrowser | Command::FullText
                if !self.panes.is_picking() && self.panes.reader.loaded_article().is_some() =>
            {
                Some(t!("article-has-no-link"))
            }
            Command::HidePanes
            | Command::Highlight
            | Command::HighlightWithNote
            | Command::MarkGroupRead
            | Command::MarkAboveRead
            | Command::MarkOlderRead
                if self.panes.reader.wanted().is_none() =>
            {
                Some(t!("open-an-article-first"))
            }
            _ => None,
        }
    }

    fn can_move(&self, direction: Direction) -> bool {
        self.panes.sidebar.step_of(self.panes.list.source(), direction, self.overview).is_some()
    }

    /// Returns the form of a toggling command whose label says what it would do now.
    pub(super) fn as_offered(&self, command: Command) -> Command {
        match command {
            Command::FullText
                if self
                    .panes
                    .reader
                    .loaded_article()
                    .is_some_and(|open| open.article.is_full_text) =>
            {
                Command::OwnText
            }
            Command::Highlight | Command::HighlightWithNote
                if !self.panes.reader.has_selection() =>
            {
                Command::SelectText
            }
            Command::ToggleRead => Command::toggling_read(&self.panes.selected_articles()),
            Command::ToggleStar => Command::toggling_star(&self.panes.selected_articles()),
            Command::HidePanes if self.panes.are_hidden => Command::ShowPanes,
            Command::Unfold if self.panes.list.is_current_fold_open() => Command::Fold,
            Command::Pick if self.panes.list.is_current_picked() => Command::UnpickCurrent,
            Command::ShowCards if self.panes.list.shows_cards() => Command::ShowRows,
            other => other,
        }
    }
}
