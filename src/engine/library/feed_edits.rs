//! Applies an edit to one feed, and works out the edit that takes it back.

use std::mem;

use url::Url;

use super::{
    account_links::{refuse_if_synced, set_sync_account},
    lookup::refuse_if_subscribed,
};
use crate::{
    engine::{error::Result, runtime::SchedulingContext},
    model::{
        AccountId, Feed, FeedContext, FeedStanding, Folder, FollowedPage, Pace, SharingFacts, Time,
        normalized_title,
    },
    schedule,
    store::Db,
};

#[derive(Debug, Clone, PartialEq)]
pub enum FeedEdit {
    /// Renames the feed. A blank title goes back to the feed's own.
    Title(String),
    Folder(Folder),
    /// Moves the feed to a path in the sidebar. A path in an account's section moves the feed to
    /// that account.
    SidebarPath(Folder),
    /// Sets how often the feed is checked. `None` follows the global setting.
    Pace(Option<Pace>),
    Pause,
    /// Resumes a paused feed, and also wakes one that is dormant or gone.
    Resume,
    IgnoreHints(bool),
    /// Records the user's own choice of whether the feed is left out of shared lists.
    Private(bool),
    /// Withdraws the user's choice about sharing, which leaves the decision to Betimes.
    InferPrivacy,
    FullText(bool),
    Notify(bool),
    Muted(bool),
    ExpireDays(u32),
    Address(Box<FeedAddress>),
    /// Moves the feed to an account, or merges it with that account's copy. `None` polls it from
    /// here.
    SyncAccount(Option<AccountId>),
    /// Records that the user has seen the feed's warning.
    AcknowledgeWarning,
    /// Hides the feed's warning until the trouble changes, or shows it again.
    Dismiss(bool),
}

/// The address that a feed is read from, with the facts that depend on that address.
#[derive(Debug, Clone, PartialEq)]
pub struct FeedAddress {
    pub url: Url,
    pub site: Option<Url>,
    pub listed_by: Option<Url>,
    /// The user name of the feed's login.
    pub user: Option<String>,
    pub sharing: SharingFacts,
    /// How the address is read, if it is a page that has no feed.
    pub page: Option<FollowedPage>,
}

impl FeedEdit {
    /// Returns the edit for a check box or menu item that shares a feed. A feed that would be
    /// shared anyway is not marked public, so that it is still left out if it turns out to be
    /// private.
    pub fn sharing(feed: &Feed, is_shared: bool) -> Self {
        if is_shared && feed.inferred_sharing_reason().is_shared() {
            Self::InferPrivacy
        } else {
            Self::Private(!is_shared)
        }
    }

    /// Splits a move to a place into a move to an account and a move to a folder. A place outside
    /// every section leaves a feed in its account, because only `SyncAccount` takes it out.
    pub(super) fn steps(self, context: &SchedulingContext) -> Vec<Self> {
        let Self::SidebarPath(sidebar_path) = self else { return vec![self] };
        match context
            .accounts
            .iter()
            .find_map(|account| Some((account.id, account.folder_at(&sidebar_path)?)))
        {
            Some((account, folder)) => vec![Self::SyncAccount(Some(account)), Self::Folder(folder)],
            None => vec![Self::Folder(sidebar_path)],
        }
    }

    /// Applies the edit, and returns the edit that takes it back, or `None` if nothing changed.
    pub(super) fn apply(
        self,
        db: Db<'_>,
        mut feed: Feed,
        context: &SchedulingContext,
    ) -> Result<Option<Self>> {
        if matches!(self, Self::Pause | Self::Address(_)) {
            refuse_if_synced(db, &feed)?;
        }
        let id = feed.id;
        let options = &mut feed.options;
        let pausing = |was_paused| if was_paused { Self::Pause } else { Self::Resume };
        let privacy = |said: Option<bool>| said.map_or(Self::InferPrivacy, Self::Private);
        let back = match &self {
            Self::Title(title) => {
                let before = db.custom_title(id)?.unwrap_or_default();
                db.set_title(id, normalized_title(title).as_deref())?;
                Self::Title(before)
            }
            Self::Folder(folder) | Self::SidebarPath(folder) => {
                db.set_folder(id, folder)?;
                Self::Folder(feed.folder.clone())
            }
            Self::Pace(pace) => Self::Pace(mem::replace(&mut options.pace, *pace)),
            Self::Pause => pausing(mem::replace(&mut options.paused, true)),
            Self::Resume => {
                let back = pausing(mem::replace(&mut options.paused, false));
                wake(db, &mut feed, context)?;
                back
            }
            Self::IgnoreHints(on) => {
                Self::IgnoreHints(mem::replace(&mut options.ignore_hints, *on))
            }
            Self::Private(on) => privacy(options.set_privacy(Some(*on))),
            Self::InferPrivacy => privacy(options.set_privacy(None)),
            Self::FullText(on) => Self::FullText(mem::replace(&mut options.full_text, *on)),
            Self::Notify(on) => Self::Notify(mem::replace(&mut options.notify, *on)),
            Self::Muted(on) => Self::Muted(mem::replace(&mut options.muted, *on)),
            Self::ExpireDays(days) => {
                Self::ExpireDays(mem::replace(&mut options.expire_days, *days))
            }
            Self::Address(to) => {
                Self::Address(Box::new(readdress(db, &mut feed, to, context.now)?))
            }
            Self::SyncAccount(sync_account) => {
                let before = feed.sync_account();
                let is_change = before != *sync_account || feed.account() != *sync_account;
                set_sync_account(db, &mut feed, *sync_account)?;
                // Merged marks cannot be told apart again, so undo only stops what would follow.
                let former = before.filter(|before| Some(*before) != *sync_account);
                return Ok(is_change.then_some(Self::SyncAccount(former)));
            }
            Self::AcknowledgeWarning => {
                if let Some(warning) = context.decide(&feed).warning {
                    db.set_acknowledged_warning(id, Some(warning.code()))?;
                }
                Self::AcknowledgeWarning
            }
            Self::Dismiss(on) => {
                let was_dismissed = context.decide(&feed).is_dismissed();
                feed.acknowledged_warning = None;
                let Some(warning) = context.decide(&feed).warning else { return Ok(None) };
                let acknowledged_warning =
                    if *on { warning.dismissal() } else { warning.code().to_owned() };
                db.set_acknowledged_warning(id, Some(&acknowledged_warning))?;
                Self::Dismiss(was_dismissed)
            }
        };
        db.set_options(id, &feed.options)?;
        Ok((back != self).then_some(back))
    }
}

/// Gives the feed a new address, and returns the address that it had.
fn readdress(db: Db<'_>, feed: &mut Feed, to: &FeedAddress, now: Time) -> Result<FeedAddress> {
    refuse_if_subscribed(db, &to.url, Some(feed.id))?;
    db.readdress_feed(feed, &to.url)?;
    db.set_origin(feed.id, to.site.as_ref(), to.listed_by.as_ref())?;
    db.set_login(feed.id, to.user.as_deref())?;
    schedule::readdress(&mut feed.polling, now);
    let page = mem::replace(&mut feed.options.page, to.page.clone());
    feed.polling.has_changed_list = page.is_some() || to.page.is_some();
    db.set_polling(feed.id, &feed.polling)?;
    db.change_sharing(feed.id, |facts| facts.clone_from(&to.sharing))?;
    let Feed { url, site_url, listed_by, login, sharing, .. } = feed.clone();
    Ok(FeedAddress { url, site: site_url, listed_by, user: login, sharing, page })
}

fn wake(db: Db<'_>, feed: &mut Feed, context: &SchedulingContext) -> Result<()> {
    let feed_context = FeedContext { all_paused: false, ..context.for_feed(feed) };
    if schedule::decide(&feed.polling, &feed_context, context.now).standing != FeedStanding::Active
    {
        schedule::wake(&mut feed.polling, context.now);
        db.set_polling(feed.id, &feed.polling)?;
        db.set_acknowledged_warning(feed.id, None)?;
    }
    Ok(())
}
