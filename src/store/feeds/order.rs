//! Stores the user's own order of folders and feeds.

use crate::{
    model::{Feed, Folder, FolderOrder, SidebarOrder},
    store::{Db, ProfileKey, Result},
};

impl Db<'_> {
    pub fn sidebar_order(self) -> Result<SidebarOrder> {
        let folders: Option<Vec<FolderOrder>> = self.value(ProfileKey::SidebarOrder)?;
        Ok(folders.into_iter().flatten().collect())
    }

    /// Sets the order of each of these folders, and returns the former order of those that changed.
    pub fn set_folder_orders(self, folders: Vec<FolderOrder>) -> Result<Vec<FolderOrder>> {
        let mut order = self.sidebar_order()?;
        let former: Vec<_> = folders.into_iter().filter_map(|folder| order.set(folder)).collect();
        if !former.is_empty() {
            self.set_value(ProfileKey::SidebarOrder, &order.into_folders())?;
        }
        Ok(former)
    }

    /// Returns the feeds as the sidebar lists them, each with its path there.
    pub fn in_sidebar_order(self, feeds: Vec<Feed>) -> Result<Vec<(Feed, Folder)>> {
        let accounts = self.accounts()?;
        let with_path = |feed: Feed| {
            let sidebar_path = feed.sidebar_path(&accounts);
            (feed, sidebar_path)
        };
        let mut feeds: Vec<_> = feeds.into_iter().map(with_path).collect();
        self.sidebar_order()?.sort(&mut feeds, |(feed, sidebar_path)| (feed, sidebar_path));
        Ok(feeds)
    }
}
