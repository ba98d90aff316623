//! What an edit does to one feed, and the edit that takes it back.

use std::mem;

use url::Url;

use super::{
    keepers::{refuse_if_served, set_keeper},
    lookup::refuse_if_subscribed,
};
use crate::{
    engine::{error::Result, runtime::Situation},
    model::{
        AccountId, Circumstances, Feed, Folder, Pace, SharingFacts, Standing, Time, typed_title,
    },
    schedule,
    store::Db,
};

#[derive(Debug, Clone, PartialEq)]
pub enum FeedEdit {
    /// A blank title goes back to the feed's own.
    Title(String),
    Folder(Folder),
    /// A place in the sidebar. One in an account's section moves the feed to that account.
    Place(Folder),
    /// `None` follows the global setting.
    Pace(Option<Pace>),
    Pause,
    /// Also wakes a dormant or gone feed.
    Resume,
    IgnoreHints(bool),
    /// The user's word on whether it is shared.
    Private(bool),
    /// Takes that word back, which leaves the decision to Betimes.
    InferPrivacy,
    FullText(bool),
    Notify(bool),
    Muted(bool),
    ExpireDays(u32),
    Address(Box<Address>),
    /// Moves it to an account, or merges it with that one's copy. `None` polls it from here.
    Keeper(Option<AccountId>),
    /// The user has seen the trouble that the feed is in.
    Noticed,
    /// Takes its warning away until the trouble changes, or brings it back.
    Dismiss(bool),
}

/// Where a feed is read, and what goes with that.
#[derive(Debug, Clone, PartialEq)]
pub struct Address {
    pub url: Url,
    pub site: Option<Url>,
    pub listed_by: Option<Url>,
    /// Of its login.
    pub user: Option<String>,
    pub sharing: SharingFacts,
}

impl FeedEdit {
    /// For a tick or a menu item. A feed that would be shared anyway gets no mark, so that it is
    /// still left out if it turns out to be private.
    pub fn sharing(feed: &Feed, is_shared: bool) -> Self {
        if is_shared && feed.inferred_sharing_reason().is_shared() {
            Self::InferPrivacy
        } else {
            Self::Private(!is_shared)
        }
    }

    /// A place outside every section leaves a feed in its account, which only `Keeper` ends.
    pub(super) fn steps(self, situation: &Situation) -> Vec<Self> {
        let Self::Place(place) = self else { return vec![self] };
        match situation
            .accounts
            .iter()
            .find_map(|account| Some((account.id, account.folder_at(&place)?)))
        {
            Some((account, folder)) => vec![Self::Keeper(Some(account)), Self::Folder(folder)],
            None => vec![Self::Folder(place)],
        }
    }

    /// Gives the edit that takes it back, where there is something to take back.
    pub(super) fn apply(
        self,
        db: Db<'_>,
        mut feed: Feed,
        situation: &Situation,
    ) -> Result<Option<Self>> {
        if matches!(self, Self::Pause | Self::Address(_)) {
            refuse_if_served(db, &feed)?;
        }
        let (id, options) = (feed.id, &mut feed.options);
        let pausing = |was_paused| if was_paused { Self::Pause } else { Self::Resume };
        let privacy = |said: Option<bool>| said.map_or(Self::InferPrivacy, Self::Private);
        let back = match &self {
            Self::Title(title) => {
                let before = db.custom_title(id)?.unwrap_or_default();
                db.set_title(id, typed_title(title).as_deref())?;
                Self::Title(before)
            }
            Self::Folder(folder) | Self::Place(folder) => {
                db.set_folder(id, folder)?;
                Self::Folder(feed.folder.clone())
            }
            Self::Pace(pace) => Self::Pace(mem::replace(&mut options.pace, *pace)),
            Self::Pause => pausing(mem::replace(&mut options.paused, true)),
            Self::Resume => {
                let back = pausing(mem::replace(&mut options.paused, false));
                wake(db, &mut feed, situation)?;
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
                Self::Address(Box::new(readdress(db, &mut feed, to, situation.now)?))
            }
            Self::Keeper(keeper) => {
                let before = feed.keeper();
                let is_change = before != *keeper || feed.account() != *keeper;
                set_keeper(db, &mut feed, *keeper)?;
                // Merged marks cannot be told apart again, so undo only stops what would follow.
                return Ok(is_change
                    .then_some(Self::Keeper(before.filter(|before| Some(*before) != *keeper))));
            }
            Self::Noticed => {
                if let Some(attention) = situation.decide(&feed).attention {
                    db.set_noticed(id, Some(attention.code()))?;
                }
                Self::Noticed
            }
            Self::Dismiss(on) => {
                let was_dismissed = situation.decide(&feed).is_dismissed();
                feed.noticed = None;
                let Some(warning) = situation.decide(&feed).attention else { return Ok(None) };
                let noticed = if *on { warning.dismissal() } else { warning.code().to_owned() };
                db.set_noticed(id, Some(&noticed))?;
                Self::Dismiss(was_dismissed)
            }
        };
        db.set_options(id, &feed.options)?;
        Ok((back != self).then_some(back))
    }
}

/// Gives the address that it had.
fn readdress(db: Db<'_>, feed: &mut Feed, to: &Address, now: Time) -> Result<Address> {
    refuse_if_subscribed(db, &to.url, Some(feed.id))?;
    db.readdress_feed(feed, &to.url)?;
    db.set_origin(feed.id, to.site.as_ref(), to.listed_by.as_ref())?;
    db.set_login(feed.id, to.user.as_deref())?;
    schedule::readdress(&mut feed.polling, now);
    db.set_polling(feed.id, &feed.polling)?;
    db.change_sharing(feed.id, |facts| facts.clone_from(&to.sharing))?;
    let Feed { url, site_url, listed_by, login, sharing, .. } = feed.clone();
    Ok(Address { url, site: site_url, listed_by, user: login, sharing })
}

fn wake(db: Db<'_>, feed: &mut Feed, situation: &Situation) -> Result<()> {
    let circumstances = Circumstances { all_paused: false, ..situation.of(feed) };
    if schedule::decide(&feed.polling, &circumstances, situation.now).standing != Standing::Active {
        schedule::wake(&mut feed.polling, situation.now);
        db.set_polling(feed.id, &feed.polling)?;
        db.set_noticed(feed.id, None)?;
    }
    Ok(())
}
