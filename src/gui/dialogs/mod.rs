//! Holds the dialogs, and opens the one that a `DialogKind` names.

mod add;
mod archive;
mod export;
mod feed_settings;
mod lists;
mod naming;
pub mod note;
pub mod palette;
pub mod parts;
mod save;
mod save_article;
mod settings;
mod share;
mod shortcuts;
mod sign_in;
mod tags;
#[cfg(test)]
mod tests;
pub mod unfinished;
mod versions;
pub mod viewer;
pub mod why;

use lists::{ListsDialog, Purpose};
use naming::{NamingDialog, Subject};
use settings::{Section, SettingsDialog};
use why::WhyDialog;

use super::{
    host::{Opened, host},
    screen::{Context, DialogKind},
};

/// Opens a dialog. `zoom` is the size of an article's text, as in `Layout::zoom`.
pub fn open(
    opening: DialogKind,
    zoom: i8,
    commands: impl FnOnce() -> Vec<palette::PaletteEntry>,
    context: Context<'_>,
) -> Opened {
    let lists = |purpose, source| host(ListsDialog::open(purpose, source, context));
    let naming = |subject| host(NamingDialog::open(subject, context));
    let settings = |section| host(SettingsDialog::open(section, None, zoom, context));
    match opening {
        DialogKind::Add { address, folder } => {
            host(add::AddDialog::open(address, &folder, context))
        }
        DialogKind::Import(source) => lists(Purpose::Import, source),
        DialogKind::Follow(address) => lists(Purpose::Follow, address),
        DialogKind::BrowseFarm(farm) => lists(Purpose::Browse(farm), None),
        DialogKind::ReviewFarm(farm) => lists(Purpose::Review(farm), None),
        DialogKind::Export(feeds) => host(export::ExportDialog::open(feeds, context)),
        DialogKind::ExportHighlights => host(export::ExportDialog::for_highlights(context)),
        DialogKind::Share(purpose) => host(share::ShareDialog::open(purpose, context)),
        DialogKind::Archive(feed) => host(archive::ArchiveDialog::open(feed)),
        DialogKind::FeedSettings(feed) => {
            host(feed_settings::FeedSettingsDialog::open(feed, context))
        }
        DialogKind::GroupSettings(name, feeds) => {
            host(feed_settings::group::GroupSettingsDialog::open(name, feeds, context))
        }
        DialogKind::Rename(feed) => naming(Subject::Title(feed)),
        DialogKind::Move(feeds) => naming(Subject::FolderOf(feeds)),
        DialogKind::RenameFolder(folder) => naming(Subject::Folder(folder)),
        DialogKind::MoveFolder(folder) => naming(Subject::ParentOf(folder)),
        DialogKind::RenameTag(tag) => naming(Subject::Tag(tag)),
        DialogKind::SendCommand => naming(Subject::SendCommand),
        DialogKind::Tags(articles) => host(tags::TagsDialog::open(&articles, context)),
        DialogKind::SaveArticle(headline, version) => {
            host(save_article::SaveArticleDialog::open(&headline, version))
        }
        DialogKind::HighlightNote(subject) => host(note::NoteDialog::open(*subject, context)),
        DialogKind::Versions(article) => host(versions::VersionsDialog::open(article, context)),
        DialogKind::Unfinished(work) => host((work, super::widgets::unfocus())),
        DialogKind::Settings => settings(Section::General),
        DialogKind::ArticleFont => settings(Section::Reading),
        DialogKind::CheckingSettings => settings(Section::Checking),
        DialogKind::Rules(feed) => host(SettingsDialog::open(Section::Rules, feed, zoom, context)),
        DialogKind::Accounts => settings(Section::Accounts),
        DialogKind::SignIn(account) => host(sign_in::SignInDialog::open(account, context)),
        DialogKind::Backup => settings(Section::Backup),
        DialogKind::Palette => host(palette::Palette::open(commands())),
        DialogKind::Why(feed) => host(WhyDialog::open(feed, context)),
        DialogKind::WhyGroup(name, feeds) => {
            host(why::WhyGroupDialog::open(name, feeds, context.overview))
        }
        DialogKind::Pictures(gallery) => host(viewer::Viewer::open(gallery, context)),
        DialogKind::Save { wanted, is_video } => host(save::SaveDialog::open(wanted, is_video)),
        DialogKind::Readdress(feed, from) => host(add::AddDialog::readdress(feed, from, context)),
        DialogKind::Shortcuts => host(shortcuts::ShortcutsDialog::open()),
    }
}
