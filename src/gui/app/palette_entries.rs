//! This module decides what the palette offers.

use std::collections::BTreeSet;

use super::available::CommandContext;
use crate::{
    gui::{
        commands::{Command, Switch, keys, shortened},
        dialogs::palette::PaletteEntry,
        panes::player_bar::PlayerCommand,
        screen::{DialogKind, SharePurpose},
        source::Source,
    },
    i18n::t,
    model::{Content, Folder, Link},
};

impl CommandContext<'_> {
    /// Lists what the palette offers: commands, then the open article's links, then every saved
    /// search, tag, folder and feed.
    pub(super) fn palette_entries(&self) -> Vec<PaletteEntry> {
        let overview = self.overview;
        let unbound = [
            Command::Open(DialogKind::Rules(None)),
            Command::Open(DialogKind::Share(SharePurpose::Adjust)),
            Command::Open(DialogKind::Backup),
            Command::Open(DialogKind::ArticleFont),
            Command::Open(DialogKind::Accounts),
            Command::Open(DialogKind::SignIn(None)),
            Command::OpenLog,
            Command::Switch(Switch::SkipFolds),
            Command::Switch(Switch::ReadOnScroll),
            Command::PauseAll,
            Command::StopRefresh,
            Command::SaveSearch,
            Command::ForgetSearch,
            Command::Player(PlayerCommand::ShowEpisode),
            Command::Player(PlayerCommand::PlayElsewhere),
            Command::Player(PlayerCommand::Close),
        ];
        let bound = [keys::FEEDS, keys::ANYWHERE, keys::READING, keys::LISTENING, keys::MOVING]
            .into_iter()
            .flatten()
            .map(|(_, command)| self.as_offered(command.clone()));
        let in_menus = [
            Command::SourceMenu,
            Command::MainMenu,
            Command::ListMenu,
            Command::ArticleMenu,
            Command::RowMenu,
            Command::SendMenu,
            Command::TypographyMenu,
        ]
        .into_iter()
        .flat_map(|menu| self.menu_entries(&menu));
        let mut entries: Vec<PaletteEntry> = Vec::new();
        for command in bound
            .chain(unbound)
            .chain(overview.depends_on_reader().then_some(Command::KeepChecking))
            .chain((overview.highlights > 0).then_some(Command::Open(DialogKind::ExportHighlights)))
            .chain(in_menus.flatten())
            .chain([Source::Farms, Source::Hidden].map(Command::Go))
        {
            let is_listed = entries.iter().any(|entry| entry.command == command);
            if self.is_available(&command) && !is_listed && !self.is_needless(&command) {
                let subject = self.subject_of(&command).as_deref().map(shortened);
                let hint: Vec<_> = subject.into_iter().chain(keys::key_of(&command)).collect();
                entries.push(PaletteEntry {
                    label: command.label(overview),
                    hint: hint.join("  ·  "),
                    command,
                });
            }
        }
        entries.extend(self.link_entries());
        entries.extend(self.moment_entries());
        let entry_for = |source: Source, hint| PaletteEntry {
            label: source.name(overview),
            hint,
            command: Command::Go(source),
        };
        entries.extend(
            overview
                .searches
                .iter()
                .map(|(_, text)| entry_for(Source::Search(text.clone()), t!("palette-search"))),
        );
        entries.extend(
            overview
                .tags
                .iter()
                .map(|(tag, _)| entry_for(Source::Tag(tag.clone()), t!("palette-tag"))),
        );
        let names = overview.feeds.iter().map(|status| status.sidebar_path.names());
        let folders: BTreeSet<_> =
            names.flat_map(|names| (1..=names.len()).map(|depth| &names[..depth])).collect();
        entries.extend(
            folders
                .into_iter()
                .map(|names| entry_for(Source::Folder(Folder::new(names)), t!("palette-folder"))),
        );
        let feed = t!("palette-feed");
        entries.extend(
            overview
                .feeds
                .iter()
                .map(|status| entry_for(Source::feed(status.feed.id), feed.clone())),
        );
        entries
    }

    /// Returns whether the command would change nothing, or would do what another entry does.
    fn is_needless(&self, command: &Command) -> bool {
        match command {
            Command::Open(DialogKind::Palette) => true,
            Command::Play => self.panes.reader.play().is_none(),
            Command::ListStyle(_) | Command::GroupBy(_) => {
                command.is_ticked(self.overview) == Some(true)
            }
            Command::Unsubscribe | Command::Mute(_) | Command::Open(DialogKind::Why(_)) => {
                self.panes.selected_folder().is_none()
                    && self
                        .panes
                        .open_feed(self.overview)
                        .is_some_and(|feed| self.selected_feeds() == [feed])
            }
            _ => false,
        }
    }

    /// Names the feed or folder that a command would act on, if its label does not.
    fn subject_of(&self, command: &Command) -> Option<String> {
        let subject = match command {
            Command::MuteFeed(feed)
            | Command::UnmuteFeed(feed)
            | Command::Open(DialogKind::Why(feed)) => Source::feed(*feed),
            Command::Rename
                if self.panes.targets_sidebar() && self.panes.selected_tag().is_some() =>
            {
                self.panes.list.source().clone()
            }
            Command::CheckNow
            | Command::Why
            | Command::OpenSite
            | Command::Rename
            | Command::Move
            | Command::Pause
            | Command::Resume
            | Command::Mute(_)
            | Command::Private(_)
            | Command::FeedSettings
            | Command::GroupSettings
            | Command::ExportSelection
            | Command::Archive
            | Command::Unsubscribe => match self.panes.selected_folder() {
                Some(folder) => Source::Folder(folder.clone()),
                None => {
                    Source::Feeds(Some(self.selected_feeds()).filter(|feeds| !feeds.is_empty())?)
                }
            },
            _ => return None,
        };
        Some(subject.name(self.overview))
    }

    /// Lists the times in the open episode's notes, each with the words that follow it.
    fn moment_entries(&self) -> Vec<PaletteEntry> {
        let mut entries = Vec::new();
        for block in self.panes.reader.loaded_article().iter().flat_map(|loaded| &loaded.blocks) {
            for spans in block.texts() {
                for (at, span) in spans.iter().enumerate() {
                    let Some(Link::Moment(second)) = span.link else { continue };
                    let words = spans.get(at + 1).and_then(|next| next.text.lines().next());
                    let words = words.unwrap_or_default();
                    let hint =
                        shortened(words.trim_start_matches(|it: char| !it.is_alphanumeric()));
                    let command = Command::PlayFrom(second);
                    entries.push(PaletteEntry {
                        label: command.label(self.overview),
                        hint,
                        command,
                    });
                }
            }
        }
        entries
    }

    /// Lists the links in the open article, so that the keyboard can reach them through the
    /// palette.
    fn link_entries(&self) -> Vec<PaletteEntry> {
        let mut entries: Vec<PaletteEntry> = Vec::new();
        for block in self.panes.reader.loaded_article().iter().flat_map(|loaded| &loaded.blocks) {
            let links: Vec<(&str, &url::Url)> = match &block.content {
                Content::Text(_, spans) => (spans.iter())
                    .filter_map(|span| {
                        if let Some(Link::Away(url)) = &span.link {
                            Some((span.text.as_str(), &**url))
                        } else {
                            None
                        }
                    })
                    .collect(),
                Content::Embed(embed) => vec![(embed.url.as_str(), &embed.url)],
                _ => Vec::new(),
            };
            for (words, url) in links {
                let command = Command::OpenLink(url.clone());
                match entries.last_mut().filter(|last| last.command == command) {
                    Some(last) => last.label.push_str(words),
                    None => entries.push(PaletteEntry {
                        label: t!("palette-link", words = words),
                        hint: url.host_str().unwrap_or_default().into(),
                        command,
                    }),
                }
            }
        }
        entries
    }
}
