//! This module carries out the commands for the selected feeds, folder or tag.

use iced::Task;

use super::{App, Message};
use crate::{
    engine::{Change, FeedEdit, Refresh},
    gui::{
        commands::Command,
        screen::{DialogKind, Request},
        source::Source,
    },
    i18n::t,
    model::{FeedId, Folder},
};

impl App {
    pub(super) fn add_feed(&mut self) -> Task<Message> {
        let folder = match self.panes.list.source() {
            Source::Folder(folder) => folder.clone(),
            _ => Folder::default(),
        };
        self.open_dialog(DialogKind::Add { address: None, folder })
    }

    pub(super) fn check_now(&mut self) -> Task<Message> {
        let feeds = self.selected_feeds();
        self.refresh(if feeds.is_empty() { Refresh::All } else { Refresh::Now(feeds) })
    }

    pub(super) fn open_why(&mut self) -> Task<Message> {
        let feeds = self.selected_feeds();
        if feeds.len() < 2 {
            return self.open_feed_dialog(DialogKind::Why);
        }
        let name = self.panes.list.source().name(&self.shared.overview);
        self.open_dialog(DialogKind::WhyGroup(name, feeds))
    }

    /// Opens a dialog about the one selected feed. With several feeds selected or none, it goes to
    /// the Schedule page, which covers them all.
    pub(super) fn open_feed_dialog(&mut self, dialog: fn(FeedId) -> DialogKind) -> Task<Message> {
        match self.selected_feeds()[..] {
            [only] => self.open_dialog(dialog(only)),
            _ => self.perform(Command::Go(Source::Schedule)),
        }
    }

    pub(super) fn edit_feeds(&mut self, edit: FeedEdit) -> Task<Message> {
        self.handle_request(Request::Edit(self.selected_feeds(), vec![edit]))
    }

    pub(super) fn open_site(&mut self) -> Task<Message> {
        let feed = self
            .selected_feeds()
            .first()
            .and_then(|id| self.shared.overview.feed(*id))
            .map(|status| &status.feed);
        let site = feed.and_then(|feed| feed.site_url.clone().or_else(|| feed.url.join("/").ok()));
        site.map_or_else(Task::none, |site| self.perform(Command::OpenLink(site)))
    }

    pub(super) fn remove_tag(&mut self) -> Task<Message> {
        let Some(from) = self.panes.selected_tag().cloned() else { return Task::none() };
        let sentence = t!("tag-removed", name = from.name());
        self.handle_request(Request::Change(Change::Retag { from, to: None }, Some(sentence)))
    }

    pub(super) fn rename(&mut self) -> Task<Message> {
        if let Some(tag) = self.panes.selected_tag()
            && self.panes.targets_sidebar()
        {
            return self.open_dialog(DialogKind::RenameTag(tag.clone()));
        }
        match self.panes.selected_folder().cloned() {
            Some(folder) => self.open_dialog(DialogKind::RenameFolder(folder)),
            None => self.open_feed_dialog(DialogKind::Rename),
        }
    }
}
