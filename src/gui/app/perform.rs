//! This module carries out each [`Command`].

use iced::{Point, Task};

use super::{
    App, Message, menus,
    outside::{Exit, run_on_desktop},
    sending::ArticleUse,
};
use crate::{
    desktop,
    engine::{FeedEdit, Refresh},
    gui::{
        commands::{Command, menu::Menu},
        dialogs,
        layout::Pane,
        movement::Direction,
        panes::{
            list::{self, AfterLoad},
            reader::{self, Distance, Find, FootnoteMessage},
        },
        screen::{Context, DialogKind, Request},
        source::Source,
        widgets,
    },
    model::{Folder, LineWidth, Mark, Settings},
};

impl App {
    #[expect(clippy::too_many_lines, reason = "an arm for each command")]
    pub(super) fn perform(&mut self, command: Command) -> Task<Message> {
        let menu_was_at = self.overlays.menu.take().map(|menu| menu.at());
        self.overlays.toast.take_if(|toast| toast.offer.as_ref() == Some(&command));
        if !self.command_context().is_available(&command) {
            let reason = self.command_context().why_unavailable(&command);
            return reason.map_or_else(Task::none, |why| self.handle_request(Request::Tell(why)));
        }
        let context = self.shared.context();
        match command {
            Command::Next => return self.step(Direction::Forwards),
            Command::Previous => return self.step(Direction::Backwards),
            Command::NextUnread => return self.next_unread(),
            Command::PageDownOrNextUnread => {
                return self.panes.reader.read_on().map(Message::Reader);
            }
            Command::PageUp => return self.panes.reader.scroll(Distance::Pages(-1.0)),
            Command::ArticleTop => {
                return self.panes.reader.scroll_to_top(context).map(Message::Reader);
            }
            Command::Footnote(command) => {
                return self.route(Message::Reader(reader::Message::Footnote(
                    FootnoteMessage::Asked(command),
                )));
            }
            Command::NextSource => return self.step_source(Direction::Forwards),
            Command::PreviousSource => return self.step_source(Direction::Backwards),
            Command::Go(source) => {
                self.panes.focus =
                    if self.widths().list > 0.0 { Pane::Sidebar } else { Pane::List };
                return self.go(source, AfterLoad::ScrollToTop);
            }
            Command::Back => return self.go_through_history(Direction::Backwards),
            Command::Forward => return self.go_through_history(Direction::Forwards),
            Command::ShowFeed(feed) => return self.show_feed(feed),
            Command::Focus(pane) => self.panes.focus = pane,
            Command::HidePanes | Command::ShowPanes => self.panes.toggle_hidden(),
            Command::Unfold | Command::Fold => self.panes.list.toggle_current_fold(),
            Command::ShowNew => return self.panes.list.show_arrived(context).map(Message::List),
            Command::Pick | Command::UnpickCurrent => {
                self.panes.focus = Pane::List;
                self.panes.list.toggle_picked();
            }
            Command::PickAll => {
                self.panes.focus = Pane::List;
                self.panes.list.pick_all();
            }
            Command::Unpick => drop(self.panes.list.unpick()),
            Command::ToggleRead | Command::ToggleStar => {
                return self.perform(self.command_context().as_offered(command));
            }
            Command::MarkRead => return self.mark_selected(Mark::Read(true)),
            Command::MarkUnread => return self.mark_selected(Mark::Read(false)),
            Command::Star => return self.mark_selected(Mark::Starred(true)),
            Command::RemoveStar => return self.mark_selected(Mark::Starred(false)),
            Command::Unhide => return self.mark_selected(Mark::Hidden(false)),
            Command::EditTags => {
                return self.open_dialog(DialogKind::Tags(
                    self.panes.selected_articles().into_iter().cloned().collect(),
                ));
            }
            Command::SelectText => return self.start_selecting(),
            Command::Highlight => return self.highlight_selection(),
            Command::HighlightWithNote => return self.write_note_on_selection(),
            Command::RemoveHighlight(id) => return self.remove_highlight(id),
            Command::RemoveTag => return self.remove_tag(),
            Command::Mail => return self.with_article(ArticleUse::Mail),
            Command::SaveArticle => {
                if let Some(headline) = self.panes.open_headline().cloned() {
                    let version = self.panes.reader.chosen_version();
                    return self.open_dialog(DialogKind::SaveArticle(headline, version));
                }
            }
            Command::SendToProgram => return self.run_send_command(),
            Command::Find(Find::Open)
                if self.panes.reader.wanted().is_none() || self.widths().reader <= 0.0 =>
            {
                return self.start_search();
            }
            Command::Find(find) => return self.route(Message::Reader(reader::Message::Find(find))),
            Command::NarrowerLines => return self.step_line_width(-1),
            Command::WiderLines => return self.step_line_width(1),
            Command::MarkAboveRead => {
                let action = self.panes.list.read_above(context);
                return self.run_action(action.map(Message::List));
            }
            Command::MarkGroupRead => {
                if let Some(group) = self.panes.list.current_group() {
                    return self.route(Message::List(list::Message::GroupRead(group)));
                }
            }
            Command::ListStyle(style) => {
                return self.change_settings(move |settings| settings.list_style = style);
            }
            Command::GroupBy(grouping) => {
                return self.change_settings(move |settings| settings.group_by = grouping);
            }
            Command::MarkFoldRead => {
                if let Some(fold) = self.panes.list.current_fold() {
                    return self.route(Message::List(list::Message::FoldRead(fold)));
                }
            }
            Command::OpenInBrowser => return self.with_article(ArticleUse::OpenInBrowser),
            Command::CopyArticle => return self.with_article(ArticleUse::CopyText),
            Command::CopyLink => return self.with_article(ArticleUse::CopyLink),
            Command::CopyText(text) => return self.handle_request(Request::Copy(text)),
            Command::CopyAddress(url) => return self.handle_request(Request::Copy(url.into())),
            Command::FullText | Command::OwnText => {
                return self.panes.reader.toggle_full_text(context).map(Message::Reader);
            }
            Command::Versions => {
                if let Some(article) = self.panes.reader.wanted() {
                    return self.open_dialog(DialogKind::Versions(article));
                }
            }
            Command::ShowVersion(number) => {
                return self.panes.reader.show_version(number, context).map(Message::Reader);
            }
            Command::ViewPictures => {
                return self
                    .panes
                    .reader
                    .view_pictures(context)
                    .map_or_else(Task::none, |view| self.handle_request(view));
            }
            Command::Play => return self.play_or_pause(),
            Command::PlayFile(url) => return self.play_file(url),
            Command::MarkPlayed => return self.mark_played(),
            Command::MarkNotPlayed => return self.mark_not_played(),
            Command::PlayFrom(second) => return self.play_from(second),
            Command::Player(command) => return self.steer(command),
            Command::CloseArticle => self.panes.close_article(),
            Command::ShowCards | Command::ShowRows => {
                return self.panes.list.toggle_cards(context).map(Message::List);
            }
            Command::LoadImages => {
                return self.route(Message::Reader(reader::Message::ImagesAllowed));
            }
            Command::OpenLink(url) => return run_on_desktop(move || desktop::open_link(&url)),
            Command::OpenLog => {
                let log = context.engine.profile().log();
                return run_on_desktop(move || desktop::open_file(&log));
            }
            Command::ZoomIn => self.layout.zoom_in(),
            Command::ZoomOut => self.layout.zoom_out(),
            Command::ZoomReset => self.layout.reset_zoom(),
            Command::MarkAllRead => return self.mark_all(self.panes.list.query()),
            Command::MarkOlderRead => return self.mark_older(),
            Command::Undo => return self.undo(),
            Command::Redo => return self.redo(),
            Command::Switch(switch) => {
                return self.change_settings(move |settings| switch.toggle(settings));
            }
            Command::PauseAll => return self.change_settings(|settings| settings.paused ^= true),
            Command::OpenFolders(open) => self.panes.sidebar.set_all_open(open, context.overview),
            Command::CompactSidebar(on) => {
                return self.change_settings(move |settings| settings.compact_sidebar = Some(on));
            }
            Command::MoveUp => return self.move_in_sidebar(Direction::Backwards),
            Command::MoveDown => return self.move_in_sidebar(Direction::Forwards),
            Command::SortFolder => {
                if let Some(folder) = self.panes.selected_folder().cloned() {
                    return self.sort_by_name(&folder);
                }
            }
            Command::SortAll => return self.sort_by_name(&Folder::default()),
            Command::ShareList => return self.perform(Command::Go(Source::Farms)),
            Command::GroupSettings => {
                let name = self.panes.list.source().name(context.overview);
                return self.open_dialog(DialogKind::GroupSettings(name, self.selected_feeds()));
            }
            Command::Mute(on) => return self.edit_feeds(FeedEdit::Muted(on)),
            Command::MuteFeed(feed) => return self.mute_feed(feed),
            Command::UnmuteFeed(feed) => return self.unmute_feed(feed),
            Command::UnsubscribeFrom(feed) => return self.remove_feeds(vec![feed]),
            Command::Private(on) => return self.set_private(on),
            Command::OpenSite => return self.open_site(),
            Command::Search => return self.start_search(),
            Command::SearchFor(words) => {
                self.panes.focus = Pane::List;
                let phrase = format!("\"{}\"", words.replace('"', " ").trim());
                self.panes.list.search_everywhere();
                return self.route(Message::List(list::Message::Typed(phrase)));
            }
            Command::SaveSearch => return self.save_search(),
            Command::ForgetSearch => return self.forget_search(),
            Command::CheckNow => return self.check_now(),
            Command::RefreshAll => return self.refresh(Refresh::All),
            Command::StopRefresh => self.refreshes.stop_all(),
            Command::Why => return self.open_why(),
            Command::Pause => return self.edit_feeds(FeedEdit::Pause),
            Command::Resume => return self.edit_feeds(FeedEdit::Resume),
            Command::Rename => return self.rename(),
            Command::Move => {
                let folder = self.panes.selected_folder().cloned().map(DialogKind::MoveFolder);
                return self.open_dialog(
                    folder.unwrap_or_else(|| DialogKind::Move(self.selected_feeds())),
                );
            }
            Command::FeedSettings => return self.open_feed_dialog(DialogKind::FeedSettings),
            Command::Archive => return self.open_feed_dialog(DialogKind::Archive),
            Command::ExportSelection => {
                return self.open_dialog(DialogKind::Export(Some(self.selected_feeds())));
            }
            Command::Unsubscribe => {
                return self.handle_request(Request::Remove(self.selected_feeds()));
            }
            Command::Add => return self.add_feed(),
            Command::SourceMenu
            | Command::MainMenu
            | Command::ListMenu
            | Command::ArticleMenu
            | Command::RowMenu
            | Command::SendMenu
            | Command::TypographyMenu => self.open_menu(&command, menu_was_at),
            Command::Open(opening) => return self.open_dialog(opening),
            Command::KeepChecking => return self.keep_checking(),
            Command::KeepRunning => return self.keep_running(),
            Command::Quit => return self.ask_to_quit(Exit::Quit),
            Command::StopAndQuit => return self.quit(),
        }
        Task::none()
    }

    /// Opens a menu. One that was chosen from another menu opens at `within`, where that one was.
    fn open_menu(&mut self, which: &Command, within: Option<Point>) {
        let at = within.unwrap_or_else(|| menus::position(which, &self.panes, self.widths()));
        if *which == Command::SourceMenu {
            self.panes.focus = Pane::Sidebar;
        } else if *which == Command::ArticleMenu {
            self.panes.focus = self.panes.focus.max(Pane::List);
        }
        self.overlays.menu = Menu::new(at, self.command_context().menu_entries(which));
    }

    fn save_search(&mut self) -> Task<Message> {
        // A space at the end stays, because it says that the last word is whole.
        let text = self.panes.list.search().trim_start().to_owned();
        self.awaited_source = Some(Source::Search(text.clone()));
        self.run_reporting_errors(async |engine| engine.articles().save_search(text).await)
    }

    fn forget_search(&self) -> Task<Message> {
        let mut searches = self.shared.overview.searches.iter();
        let saved =
            searches.find(|(_, text)| *self.panes.list.source() == Source::Search(text.clone()));
        saved.map_or_else(Task::none, |&(id, _)| {
            self.run_reporting_errors(async move |engine| engine.articles().forget_search(id).await)
        })
    }

    pub(super) fn open_dialog(&mut self, opening: DialogKind) -> Task<Message> {
        if self.overlays.asks_before_closing() {
            return Task::none();
        }
        // A passing toast is withdrawn. Its expiry would move the dialog under the pointer, and Tab
        // could reach an Undo button for something that the dialog hides.
        self.overlays.toast.take_if(|toast| !toast.is_important);
        let context = Context { size: self.dialog_room(), ..self.shared.context() };
        let commands = || self.command_context().palette_entries();
        let (dialog, task) = dialogs::open(opening, self.layout.current.zoom, commands, context);
        self.overlays.dialog = Some(dialog);
        widgets::unfocus().chain(task.map(Message::Screen))
    }

    fn step_line_width(&self, by: isize) -> Task<Message> {
        self.change_settings(move |settings| {
            let next = (settings.line_width as usize)
                .checked_add_signed(by)
                .and_then(|at| LineWidth::ALL.get(at));
            settings.line_width = *next.unwrap_or(&settings.line_width);
        })
    }

    pub(super) fn change_settings(
        &self,
        change: impl FnOnce(&mut Settings) + Send + 'static,
    ) -> Task<Message> {
        self.run_reporting_errors(async move |engine| {
            engine.preferences().change(change).await.map(drop)
        })
    }
}
