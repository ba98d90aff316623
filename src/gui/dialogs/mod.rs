//! Holds the dialogs, and opens the one that an `Opening` names.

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
    screen::{Context, Opening},
};

pub fn open(
    opening: Opening,
    commands: impl FnOnce() -> Vec<palette::Entry>,
    context: Context<'_>,
) -> Opened {
    let lists = |purpose, source| host(Lists::open(purpose, source, context));
    let naming = |subject| host(Naming::open(subject, context));
    match opening {
        Opening::Add { address, folder } => host(add::Add::open(address, &folder, context)),
        Opening::Import(source) => lists(Purpose::Import, source),
        Opening::Follow(address) => lists(Purpose::Follow, address),
        Opening::BrowseFarm(farm) => lists(Purpose::Browse(farm), None),
        Opening::ReviewFarm(farm) => lists(Purpose::Review(farm), None),
        Opening::Export(feeds) => host(export::Export::open(feeds, context)),
        Opening::Share(purpose) => host(share::Share::open(purpose, context)),
        Opening::Archive(feed) => host(archive::Archive::open(feed)),
        Opening::FeedSettings(feed) => host(feed_settings::FeedSettings::open(feed, context)),
        Opening::Rename(feed) => naming(Subject::Title(feed)),
        Opening::Move(feeds) => naming(Subject::FolderOf(feeds)),
        Opening::RenameFolder(folder) => naming(Subject::Folder(folder)),
        Opening::MoveFolder(folder) => naming(Subject::ParentOf(folder)),
        Opening::RenameTag(tag) => naming(Subject::Tag(tag)),
        Opening::SendCommand => naming(Subject::SendCommand),
        Opening::Tags(articles) => host(tags::Tags::open(&articles, context)),
        Opening::SaveArticle(headline, version) => {
            host(save_article::SaveArticle::open(&headline, version))
        }
        Opening::Versions(article) => host(versions::Versions::open(article, context)),
        Opening::UnfinishedDownloads(names) => host(unfinished::UnfinishedDownloads::open(names)),
        Opening::Settings => host(settings::Settings::open(context)),
        Opening::Rules(feed) => host(rules::Rules::open(feed, context)),

        Opening::Accounts => host(accounts::Accounts::open()),
        Opening::SignIn(account) => host(sign_in::SignIn::open(account, context)),
        Opening::Backup => host(backup::Backup::open(context)),
        Opening::Palette => host(palette::Palette::open(commands())),
        Opening::Why(feed) => host(Why::open(feed, context)),
        Opening::WhyGroup(name, feeds) => host(why::WhyGroup::open(name, feeds, context.overview)),
        Opening::Pictures(gallery) => host(viewer::Viewer::open(gallery, context)),
        Opening::Save { wanted, is_video } => host(save::Save::open(wanted, is_video)),
        Opening::Readdress(feed, from) => host(add::Add::readdress(feed, from, context)),
        Opening::Shortcuts => host(shortcuts::Shortcuts::open()),
    }
}
