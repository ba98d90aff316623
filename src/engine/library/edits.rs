//! What a change does to the library, and the change that takes it back.

use std::mem;

use url::Url;

use super::{
    keepers::{refuse_if_served, rename_account, set_keeper},
    lookup::refuse_if_subscribed,
};
use crate::{
    engine::{
        error::{Error, Result},
        rows::subscribed_feed,
        runtime::{Situation, observe_clock},
    },
    model::{
        AccountId, ArticleId, Circumstances, Feed, FeedId, Folder, Mark, Pace, Query, Standing,
        Time, typed_title,
    },
    schedule,
    store::Db,
};

#[derive(Debug, Clone, PartialEq)]
pub enum Change {
    Mark(Vec<ArticleId>, Mark),
    MarkAllRead(Query),
    Edit(Vec<(FeedId, FeedEdit)>),
    /// Renames or moves a place in the sidebar, with everything in it. A section is its account's name.
    MoveFolder {
        from: Folder,
        to: Folder,
    },
    /// Unsubscribes. Starred articles stay, and the rest can come back for a day.
    Remove(Vec<FeedId>),
    BringBack(Vec<FeedId>),
}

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
    Private(bool),
    FullText(bool),
    Notify(bool),
    Address(Box<Address>),
    /// Moves it to an account, or merges it with that one's copy. `None` polls it from here.
    Keeper(Option<AccountId>),
    /// The user has seen the trouble that the feed is in.
    Noticed,
}

/// Where a feed is read, and what goes with that.
#[derive(Debug, Clone, PartialEq)]
pub struct Address {
    pub url: Url,
    pub site: Option<Url>,
    pub listed_by: Option<Url>,
    /// Of its login.
    pub user: Option<String>,
}

/// What a change did, for putting into words.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Summary {
    pub deed: Deed,
    /// Of articles or feeds.
    pub count: usize,
    /// That of the first of them.
    pub title: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Deed {
    Marked(Mark),
    Renamed,
    Moved,
    Readdressed,
    Adjusted,
    Subscribed,
    Unsubscribed,
}

impl Change {
    /// Every edit on every feed.
    pub fn edit(feeds: &[FeedId], edits: &[FeedEdit]) -> Self {
        let of_feed =
            |id: &FeedId| edits.iter().map(|edit| (*id, edit.clone())).collect::<Vec<_>>();
        Self::Edit(feeds.iter().flat_map(of_feed).collect())
    }

    pub(super) fn is_about_feeds(&self) -> bool {
        !matches!(self, Self::Mark(..) | Self::MarkAllRead(_))
    }

    /// Gives the change that takes this one back. It covers only what really changed.
    pub(super) fn apply(self, db: Db<'_>, situation: &Situation) -> Result<Self> {
        Ok(match self {
            Self::Mark(ids, mark) => Self::Mark(db.set_marks(&ids, mark)?, mark.opposite()),
            Self::MarkAllRead(query) => Self::Mark(db.mark_all_read(&query)?, Mark::Read(false)),
            Self::Edit(edits) => {
                let (mut back, is_alone) = (Vec::new(), edits.len() == 1);
                for (id, edit) in edits.into_iter().flat_map(|(id, edit)| {
                    edit.steps(situation).into_iter().map(move |step| (id, step))
                }) {
                    let opposite = match edit.apply(db, subscribed_feed(db, id)?, situation) {
                        // One feed of an account does not keep a whole folder from being paused.
                        Err(Error::Served { .. }) if !is_alone => None,
                        opposite => opposite?,
                    };
                    back.extend(opposite.map(|edit| (id, edit)));
                }
                back.reverse();
                Self::Edit(back)
            }
            Self::MoveFolder { from, to }
                if let Some(account) = situation
                    .accounts
                    .iter()
                    .find(|it| from == it.place_of(&Folder::default())) =>
            {
                let to = rename_account(db, account, &to.to_string())?;
                Self::MoveFolder { from: Folder::new([to]), to: from }
            }
            Self::MoveFolder { from, to } => {
                let moved = |feed: Feed| {
                    Some((feed.id, FeedEdit::Place(situation.place_of(&feed).rebased(&from, &to)?)))
                };
                Self::Edit(db.feeds()?.into_iter().filter_map(moved).collect())
                    .apply(db, situation)?
            }
            Self::Remove(feeds) => {
                observe_clock(db, situation.now)?;
                feeds.iter().try_for_each(|id| db.remove_feed(*id, situation.now))?;
                Self::BringBack(feeds)
            }
            Self::BringBack(feeds) => {
                feeds.iter().try_for_each(|id| db.restore_feed(*id))?;
                Self::Remove(feeds)
            }
        })
    }

    /// What was done by the change that this one takes back. `None` if it changed nothing.
    pub(super) fn summary_of_opposite(&self, db: Db<'_>) -> Result<Option<Summary>> {
        let (deed, mut feeds) = match self {
            Self::Mark(ids, mark) => {
                let first = db.headlines(&ids[..ids.len().min(1)])?.pop();
                return Ok(first.map(|first| Summary {
                    deed: Deed::Marked(mark.opposite()),
                    count: ids.len(),
                    title: if first.title.is_empty() { first.excerpt } else { first.title },
                }));
            }
            Self::Edit(edits) => {
                let deed = match edits.last() {
                    Some((_, FeedEdit::Address(_))) => Deed::Readdressed,
                    Some((_, FeedEdit::Title(_))) => Deed::Renamed,
                    Some((_, FeedEdit::Folder(_) | FeedEdit::Keeper(_))) => Deed::Moved,
                    _ => Deed::Adjusted,
                };
                (deed, edits.iter().map(|(id, _)| *id).collect())
            }
            Self::MoveFolder { from, .. } => {
                return Ok(Some(Summary {
                    deed: Deed::Renamed,
                    count: 1,
                    title: from.to_string(),
                }));
            }
            Self::Remove(feeds) => (Deed::Subscribed, feeds.clone()),
            Self::BringBack(feeds) => (Deed::Unsubscribed, feeds.clone()),
            Self::MarkAllRead(_) => return Ok(None),
        };
        feeds.dedup();
        let first = feeds.first().map(|id| db.source(*id)).transpose()?.flatten();
        Ok(first.map(|first| Summary { deed, count: feeds.len(), title: first.title }))
    }
}

impl FeedEdit {
    /// A place outside every section leaves a feed in its account, which only `Keeper` ends.
    fn steps(self, situation: &Situation) -> Vec<Self> {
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
    fn apply(self, db: Db<'_>, mut feed: Feed, situation: &Situation) -> Result<Option<Self>> {
        if matches!(self, Self::Pause | Self::Address(_)) {
            refuse_if_served(db, &feed)?;
        }
        let (id, options) = (feed.id, &mut feed.options);
        let pausing = |was_paused| if was_paused { Self::Pause } else { Self::Resume };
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
            Self::Private(on) => Self::Private(mem::replace(&mut options.private, *on)),
            Self::FullText(on) => Self::FullText(mem::replace(&mut options.full_text, *on)),
            Self::Notify(on) => Self::Notify(mem::replace(&mut options.notify, *on)),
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
                let attention = situation.decide(&feed).attention;
                db.set_noticed(id, attention.map(|attention| attention.code()))?;
                Self::Noticed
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
    let Feed { url, site_url, listed_by, login, .. } = feed.clone();
    Ok(Address { url, site: site_url, listed_by, user: login })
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
