//! Holds the dialogs, and opens the one that an `DialogKind` names.

mod accounts;
mod add;
mod archive;
mod backup;
mod export;
mod feed_settings;
mod lists;
mod naming;
pub mod palette;
pub mod parts;
mod rules;
mod save;
mod save_article;
mod settings;
mod share;
mod shortcuts;
mod sign_in;
mod tags;
#[cfg(test)]
mod tests;
mod unfinished;
mod versions;
pub mod viewer;
pub mod why;

use lists::{Lists, Purpose};
use naming::{Naming, Subject};
use why::Why;

use super::{
    host::{Opened, host},
    screen::{Context, DialogKind},
};

pub fn open(
    opening: DialogKind,
    commands: impl FnOnce() -> Vec<palette::Entry>,
    context: Context<'_>,
) -> Opened {
    let lists = |purpose, source| host(Lists::open(purpose, source, context));
    let naming = |subject| host(Naming::open(subject, context));
    match opening {
        DialogKind::Add { address, folder } => host(add::Add::open(address, &folder, context)),
        DialogKind::Import(source) => lists(Purpose::Import, source),
        DialogKind::Follow(address) => lists(Purpose::Follow, address),
        DialogKind::BrowseFarm(farm) => lists(Purpose::Browse(farm), None),
        DialogKind::ReviewFarm(farm) => lists(Purpose::Review(farm), None),
        DialogKind::Export(feeds) => host(export::Export::open(feeds, context)),
        DialogKind::Share(purpose) => host(share::Share::open(purpose, context)),
        DialogKind::Archive(feed) => host(archive::Archive::open(feed)),
        DialogKind::FeedSettings(feed) => host(feed_settings::FeedSettings::open(feed, context)),
        DialogKind::Rename(feed) => naming(Subject::Title(feed)),
        DialogKind::Move(feeds) => naming(Subject::FolderOf(feeds)),
        DialogKind::RenameFolder(folder) => naming(Subject::Folder(folder)),
        DialogKind::MoveFolder(folder) => naming(Subject::ParentOf(folder)),
        DialogKind::RenameTag(tag) => naming(Subject::Tag(tag)),
        DialogKind::SendCommand => naming(Subject::SendCommand),
        DialogKind::Tags(articles) => host(tags::Tags::open(&articles, context)),
        DialogKind::SaveArticle(headline, version) => {
            host(save_article::SaveArticle::open(&headline, version))
        }
        DialogKind::Versions(article) => host(versions::Versions::open(article, context)),
        DialogKind::UnfinishedDownloads(names) => {
            host(unfinished::UnfinishedDownloads::open(names))
        }
        DialogKind::Settings => host(settings::Settings::open(context)),
        DialogKind::Rules(feed) => host(rules::Rules::open(feed, context)),

        DialogKind::Accounts => host(accounts::Accounts::open()),
        DialogKind::SignIn(account) => host(sign_in::SignIn::open(account, context)),
        DialogKind::Backup => host(backup::Backup::open(context)),
        DialogKind::Palette => host(palette::Palette::open(commands())),
        DialogKind::Why(feed) => host(Why::open(feed, context)),
        DialogKind::WhyGroup(name, feeds) => {
            host(why::WhyGroup::open(name, feeds, context.overview))
        }
        DialogKind::Pictures(gallery) => host(viewer::Viewer::open(gallery, context)),
        DialogKind::Save { wanted, is_video } => host(save::Save::open(wanted, is_video)),
        DialogKind::Readdress(feed, from) => host(add::Add::readdress(feed, from, context)),
        DialogKind::Shortcuts => host(shortcuts::Shortcuts::open()),
    }
}
