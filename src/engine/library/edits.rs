//! Applies changes to the library, and works out the change that takes each one back.

use std::mem;

use super::{
    account_links::rename_account,
    feed_edits::FeedEdit,
    highlight_changes::HighlightChange,
    retagging::{retag_rules, retagging, rewrite_searches},
};
use crate::{
    engine::{
        error::{Error, Result},
        rows::subscribed_feed,
        runtime::{SchedulingContext, observe_clock},
    },
    model::{
        ArticleId, Feed, FeedId, Folder, FolderOrder, ListPart, Mark, Placement, Query, Rule,
        RuleAction, RuleId, Search, SearchId, Tag, items_in,
    },
    store::{Db, ReadBy},
};

/// A change to articles, feeds or tags that can be undone.
#[derive(Debug, Clone, PartialEq)]
pub enum Change {
    Mark(Vec<ArticleId>, Mark),
    MarkAllRead(Query),
    /// Marks read the articles that the query's list shows under one heading.
    MarkPartRead(Query, ListPart),
    /// Marks the article read, and puts it among the recently read.
    Open(ArticleId),
    Tag {
        ids: Vec<ArticleId>,
        tag: Tag,
        on: bool,
    },
    Highlight(HighlightChange),
    /// Renames a tag, or with `None` takes it off every article.
    Retag {
        from: Tag,
        to: Option<Tag>,
    },
    /// Makes each of these tagging rules give that tag.
    RetagRules(Vec<(RuleId, Tag)>),
    /// Gives these saved searches another text.
    RewriteSearches(Vec<(SearchId, String)>),
    /// Does to these articles what the rule does to its matches.
    ApplyRule(Vec<ArticleId>, Rule),
    /// Applies several changes in order, as one step.
    Batch(Vec<Change>),
    /// Gives a change a label for the undo notice, where the individual edits would not describe
    /// the whole change. Moving a folder's feeds, for example, does not name the folder.
    Called(ChangeSummary, Box<Change>),
    Edit(Vec<(FeedId, FeedEdit)>),
    /// Renames or moves a place in the sidebar, with everything in it. Renaming an account's
    /// section renames the account.
    MoveFolder {
        from: Folder,
        to: Folder,
    },
    /// Moves items within their folder, whose order is the user's own from then on.
    Place(Placement),
    /// Sets the order of each of these folders.
    Order(Vec<FolderOrder>),
    /// Limits sharing to this place, so that the limit follows a folder that is moved or renamed.
    ShareFolder(Folder),
    /// Unsubscribes from the feeds. Their starred articles stay, and the rest can come back for a
    /// day.
    Remove(Vec<FeedId>),
    /// Subscribes again to feeds that were removed, with their articles.
    Resubscribe(Vec<FeedId>),
    /// Marks read the articles that a page's list has brought, except those that the user keeps.
    Withdraw(Vec<ArticleId>),
    /// Makes withdrawn articles unread again.
    Reinstate(Vec<ArticleId>),
}

/// A description of what a change did, for a front to put into words.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ChangeSummary {
    pub kind: ChangeKind,
    /// The number of articles or feeds that were changed.
    pub count: usize,
    /// The title of the first article or feed that was changed, or the name of the folder or tag.
    pub title: String,
}

/// The kind of thing that a change did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ChangeKind {
    Marked(Mark),
    Tagged(bool),
    Highlighted,
    RemovedHighlight,
    EditedNote,
    RenamedTag,
    /// A tag was given the name of another, which made the two one.
    MergedTag,
    Renamed,
    Moved,
    Reordered,
    Readdressed,
    /// Another list was chosen on a followed page.
    ChoseList,
    Adjusted,
    Subscribed,
    Unsubscribed,
}

/// Returns the query for the articles that marking all of `query` read changes, with their twins.
pub(super) fn unread_of(query: Query) -> Query {
    // Finding which twin is listed is slow, and matters only when the list is cut at an article.
    let twins_once = query.twins_once && query.after.is_some();
    Query { unread: true, twins_once, ..query }
}

impl Change {
    /// Returns the change that makes every one of the edits to every one of the feeds.
    pub fn edit(feeds: &[FeedId], edits: &[FeedEdit]) -> Self {
        let of_feed =
            |id: &FeedId| edits.iter().map(|edit| (*id, edit.clone())).collect::<Vec<_>>();
        Self::Edit(feeds.iter().flat_map(of_feed).collect())
    }

    pub(super) fn is_about_feeds(&self) -> bool {
        if let Self::Called(
            ChangeSummary { kind: ChangeKind::RenamedTag | ChangeKind::MergedTag, .. },
            _,
        ) = self
        {
            return false;
        }
        matches!(
            self,
            Self::Edit(_)
                | Self::MoveFolder { .. }
                | Self::Place(_)
                | Self::Order(_)
                | Self::Called(..)
                | Self::Remove(_)
                | Self::Resubscribe(_)
        )
    }

    /// Returns whether the change may make an article a kept one, whose pictures must then be kept.
    pub(super) fn may_keep_articles(&self) -> bool {
        matches!(
            self,
            Self::Mark(_, Mark::Starred(_))
                | Self::Tag { .. }
                | Self::Highlight(_)
                | Self::Batch(_)
        )
    }

    /// Applies the change, and returns the change that takes it back. The returned change covers
    /// only what really changed.
    pub(super) fn apply(self, db: Db<'_>, context: &SchedulingContext) -> Result<Self> {
        Ok(match self {
            Self::Mark(ids, mark) => Self::Mark(db.set_marks(&ids, mark)?, mark.opposite()),
            Self::MarkAllRead(query) => {
                let unread = db.article_ids(&unread_of(query), None)?;
                Self::Mark(db.with_twins(&unread)?, Mark::Read(true)).apply(db, context)?
            }
            Self::MarkPartRead(query, part) => {
                let listed = db.article_ids_in(&query, &part, None)?;
                Self::Mark(db.with_twins(&listed)?, Mark::Read(true)).apply(db, context)?
            }
            Self::Open(id) => {
                db.note_opened(id)?;
                Self::Mark(db.with_twins(&[id])?, Mark::Read(true)).apply(db, context)?
            }
            Self::Tag { ids, tag, on } => {
                let changed = if on { db.add_tag(&ids, &tag)? } else { db.remove_tag(&ids, &tag)? };
                Self::Tag { ids: changed, tag, on: !on }
            }
            Self::Highlight(change) => change.apply(db)?,
            Self::Retag { from, to } => retagging(db, &from, to)?.apply(db, context)?,
            Self::RetagRules(rules) => Self::RetagRules(retag_rules(db, rules)?),
            Self::RewriteSearches(searches) => {
                Self::RewriteSearches(rewrite_searches(db, searches)?)
            }
            Self::ApplyRule(ids, rule) => change_for_rule(db, ids, rule)?.apply(db, context)?,
            Self::Batch(changes) => {
                let back = changes.into_iter().map(|change| change.apply(db, context));
                Self::Batch(back.collect::<Result<Vec<_>>>()?.into_iter().rev().collect())
            }
            Self::Edit(edits) => {
                let mut back = Vec::new();
                let is_alone = edits.len() == 1;
                for (id, edit) in edits.into_iter().flat_map(|(id, edit)| {
                    edit.steps(context).into_iter().map(move |step| (id, step))
                }) {
                    let opposite = match edit.apply(db, subscribed_feed(db, id)?, context) {
                        // One feed of an account does not keep a whole folder from being paused.
                        Err(Error::CheckedByServer { .. }) if !is_alone => None,
                        opposite => opposite?,
                    };
                    if let Some(opposite) = opposite {
                        back.push((id, opposite));
                    }
                }
                back.reverse();
                Self::Edit(back)
            }
            Self::MoveFolder { from, to }
                if let Some(account) = context
                    .accounts
                    .iter()
                    .find(|it| from == it.sidebar_path_of(&Folder::default())) =>
            {
                let to = rename_account(db, account, &to.to_string())?;
                let to = Folder::new([to]);
                if let Some(shared) = moved_share_folder(db, context, &from, &to)? {
                    shared.apply(db, context)?;
                }
                Self::MoveFolder { from: to, to: from }
            }
            Self::MoveFolder { from, to } => {
                folder_move(db, context, &from, &to)?.apply(db, context)?
            }
            Self::Place(placement) => placing(db, placement)?.apply(db, context)?,
            Self::Order(folders) => Self::Order(db.set_folder_orders(folders)?),
            Self::Called(summary, change) => {
                Self::Called(summary, change.apply(db, context)?.into())
            }
            Self::ShareFolder(folder) => {
                let mut settings = db.settings()?;
                // Undoing a move does not bring back a limit that the user has since lifted.
                let before =
                    settings.share_folder.as_mut().map(|now| mem::replace(now, folder.clone()));
                db.set_settings(&settings)?;
                Self::ShareFolder(before.unwrap_or(folder))
            }
            Self::Remove(feeds) => {
                observe_clock(db, context.now)?;
                feeds.iter().try_for_each(|id| db.remove_feed(*id, context.now))?;
                Self::Resubscribe(feeds)
            }
            Self::Resubscribe(feeds) => {
                feeds.iter().try_for_each(|id| db.restore_feed(*id))?;
                Self::Remove(feeds)
            }
            Self::Withdraw(ids) => Self::Reinstate(withdraw(db, &ids)?),
            Self::Reinstate(ids) => Self::Withdraw(db.set_marks(&ids, Mark::Read(false))?),
        })
    }

    /// Describes the change that this one takes back. Returns `None` if that change did nothing.
    pub(super) fn summary_of_opposite(&self, db: Db<'_>) -> Result<Option<ChangeSummary>> {
        let (kind, mut feeds) = match self {
            Self::Mark(ids, mark) => {
                return summary_of(db, ids, ChangeKind::Marked(mark.opposite()));
            }
            Self::Tag { ids, on, .. } => return summary_of(db, ids, ChangeKind::Tagged(!on)),
            Self::Highlight(change) => return change.summary_of_opposite(db),
            Self::Batch(changes) => {
                let mut summaries = changes.iter().map(|change| change.summary_of_opposite(db));
                return summaries.find_map(Result::transpose).transpose();
            }
            Self::Edit(edits) => {
                let kind = match edits.last() {
                    Some((id, FeedEdit::Address(before)))
                        if db.feed(*id)?.is_some_and(|it| it.is_page() && it.url == before.url) =>
                    {
                        ChangeKind::ChoseList
                    }
                    Some((_, FeedEdit::Address(_))) => ChangeKind::Readdressed,
                    Some((_, FeedEdit::Title(_))) => ChangeKind::Renamed,
                    Some((_, FeedEdit::Folder(_) | FeedEdit::SyncAccount(_))) => ChangeKind::Moved,
                    _ => ChangeKind::Adjusted,
                };
                (kind, edits.iter().map(|(id, _)| *id).collect())
            }
            Self::MoveFolder { from, .. } => {
                return Ok(Some(ChangeSummary {
                    kind: ChangeKind::Renamed,
                    count: 1,
                    title: from.to_string(),
                }));
            }
            Self::Called(summary, change) => {
                let has_changed = change.summary_of_opposite(db)?.is_some();
                return Ok(has_changed.then(|| summary.clone()));
            }
            Self::Order(folders) => {
                return Ok(folders.first().map(|first| ChangeSummary {
                    kind: ChangeKind::Reordered,
                    count: folders.len(),
                    title: first.folder.to_string(),
                }));
            }
            Self::Remove(feeds) => (ChangeKind::Subscribed, feeds.clone()),
            Self::Resubscribe(feeds) => (ChangeKind::Unsubscribed, feeds.clone()),
            Self::ShareFolder(_)
            | Self::Place(_)
            | Self::MarkAllRead(_)
            | Self::MarkPartRead(..)
            | Self::Open(_)
            | Self::Retag { .. }
            | Self::RetagRules(_)
            | Self::RewriteSearches(_)
            | Self::Withdraw(_)
            | Self::Reinstate(_)
            | Self::ApplyRule(..) => {
                return Ok(None);
            }
        };
        feeds.dedup();
        let first = feeds.first().map(|id| db.source(*id)).transpose()?.flatten();
        Ok(first.map(|first| ChangeSummary { kind, count: feeds.len(), title: first.title }))
    }
}

/// Marks read those of the articles that are not kept, and returns those that changed.
fn withdraw(db: Db<'_>, ids: &[ArticleId]) -> Result<Vec<ArticleId>> {
    let ids = db.without_kept(ids)?;
    // The user has not read them, so their twins in other feeds stay unread.
    db.note_read_by(&ids, ReadBy::Arrival)?;
    Ok(db.set_marks(&ids, Mark::Read(true))?)
}

/// Returns the change that moves a folder's feeds, and takes its order and its sharing along.
fn folder_move(
    db: Db<'_>,
    context: &SchedulingContext,
    from: &Folder,
    to: &Folder,
) -> Result<Change> {
    let moved = |feed: Feed| {
        Some((feed.id, FeedEdit::SidebarPath(context.sidebar_path_of(&feed).rebased(from, to)?)))
    };
    let mut steps = vec![
        Change::Edit(db.feeds()?.into_iter().filter_map(moved).collect()),
        Change::Order(db.sidebar_order()?.changes_for_move(from, to)),
    ];
    let follow = |(id, text): (SearchId, String)| Some((id, Search::move_folder(&text, from, to)?));
    steps.push(Change::RewriteSearches(db.searches()?.into_iter().filter_map(follow).collect()));
    steps.extend(moved_share_folder(db, context, from, to)?);
    let was_in = from.names().split_last().map(|(_, parent)| parent);
    let is_in = to.names().split_last().map(|(_, parent)| parent);
    let kind = if was_in == is_in { ChangeKind::Renamed } else { ChangeKind::Moved };
    let summary = ChangeSummary { kind, count: 1, title: from.to_string() };
    Ok(Change::Called(summary, Change::Batch(steps).into()))
}

/// Returns the change that gives a folder the order in which the placement leaves it.
fn placing(db: Db<'_>, placement: Placement) -> Result<Change> {
    let feeds = db.in_sidebar_order(db.feeds()?)?;
    let present = items_in(&placement.folder, feeds.iter().map(|(feed, path)| (feed.id, path)));
    let placed = placement.applied_to(&present);
    let order = placed.map(|items| FolderOrder { folder: placement.folder, items });
    Ok(Change::Order(Vec::from_iter(order)))
}

/// Returns the change that keeps sharing limited to the same feeds when `from` becomes `to`. There
/// is none where the folder merges into another, whose feeds the user has not chosen to share.
fn moved_share_folder(
    db: Db<'_>,
    context: &SchedulingContext,
    from: &Folder,
    to: &Folder,
) -> Result<Option<Change>> {
    let Some(shared) = db.settings()?.share_folder else { return Ok(None) };
    let Some(moved) = shared.rebased(from, to) else { return Ok(None) };
    let mut sidebar_paths = db.feeds()?.into_iter().map(|feed| context.sidebar_path_of(&feed));
    let merges = sidebar_paths
        .any(|sidebar_path| moved.contains(&sidebar_path) && !from.contains(&sidebar_path));
    Ok((!merges && !moved.is_top()).then_some(Change::ShareFolder(moved)))
}

fn summary_of(db: Db<'_>, ids: &[ArticleId], kind: ChangeKind) -> Result<Option<ChangeSummary>> {
    let Some(first) = db.headlines(&ids[..ids.len().min(1)])?.pop() else { return Ok(None) };
    let count = if matches!(kind, ChangeKind::Marked(Mark::Read(_))) {
        db.count_stories(ids)?
    } else {
        ids.len()
    };
    Ok(Some(ChangeSummary {
        kind,
        count,
        title: if first.title.is_empty() { first.excerpt } else { first.title },
    }))
}

/// Returns the change that applies a rule's action to these articles.
fn change_for_rule(db: Db<'_>, ids: Vec<ArticleId>, rule: Rule) -> Result<Change> {
    Ok(match rule.action {
        RuleAction::Read => {
            db.note_read_by(&ids, ReadBy::Rule)?;
            Change::Mark(ids, Mark::Read(true))
        }
        RuleAction::Star => Change::Mark(ids, Mark::Starred(true)),
        RuleAction::Tag(tag) => Change::Tag { ids, tag, on: true },
        RuleAction::Hide => {
            // A rule never hides an article that the user has starred, tagged or highlighted.
            let ids = db.without_kept(&ids)?;
            db.note_read_by(&ids, ReadBy::Rule)?;
            db.note_hidden(&ids, Some(&rule.contains))?;
            let marks = [Mark::Read(true), Mark::Hidden(true)];
            Change::Batch(marks.map(|mark| Change::Mark(ids.clone(), mark)).into())
        }
    })
}
