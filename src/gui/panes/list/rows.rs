//! This module holds the list's loaded headlines, the rows that they are arranged in, and the
//! scroll position among those rows.

use std::collections::{HashMap, HashSet};

use super::{
    cards::Grid,
    groups::Group,
    items::{self, Fold, FoldRest, Item, Shape, fold_of},
    metrics::Metrics,
};
use crate::{
    gui::{
        layout::{Layout, Pane},
        movement::Direction,
        widgets::{self, Scroll},
    },
    model::{ArticleId, Headline, Mark},
};

/// The next page is loaded once the rows end less than this many screens below the top of the view.
const SCREENS_AHEAD: f32 = 3.0;
/// Moving by key keeps this many of the coming headlines in sight, as far as they fit in a third of
/// the list.
const HEADLINES_AHEAD: usize = 4;

/// This says where an article's row starts, measured from the top of the rows in sight.
#[derive(Debug, Clone, Copy)]
pub struct RowInSight {
    pub article: ArticleId,
    pub top: f32,
}

pub struct Rows {
    /// The headlines are kept in the order in which the engine sent them.
    headlines: Vec<Headline>,
    /// This keeps the open article's headline while it is not among `headlines`.
    unlisted: Option<Headline>,
    pub open_folds: HashSet<Fold>,
    items: Vec<Item>,
    /// This lists the index of every headline in reading order, including those in closed folds.
    order: Vec<usize>,
    /// This holds where each item starts, followed by the height of all items.
    tops: Vec<f32>,
    pub scroll: Scroll,
    pub width: f32,
}

impl Rows {
    pub fn new(layout: &Layout) -> Self {
        Self {
            headlines: Vec::new(),
            unlisted: None,
            open_folds: HashSet::new(),
            items: Vec::new(),
            order: Vec::new(),
            tops: vec![0.0],
            scroll: Scroll { offset: layout.list_offset, height: layout.height },
            width: layout.widths(layout.width, Pane::List, true).list,
        }
    }

    pub fn headlines(&self) -> &[Headline] {
        &self.headlines
    }

    pub fn items(&self) -> &[Item] {
        &self.items
    }

    /// Returns where the item at `index` starts, or for the number of items the height of all.
    pub fn top_of(&self, index: usize) -> f32 {
        self.tops[index]
    }

    pub fn is_listed(&self, id: ArticleId) -> bool {
        self.headlines.iter().any(|headline| headline.id == id)
    }

    /// Finds a headline among the listed ones, or else the open article's.
    pub fn headline(&self, id: ArticleId) -> Option<&Headline> {
        self.headlines.iter().chain(&self.unlisted).find(|headline| headline.id == id)
    }

    /// Replaces the headlines, but keeps that of the `opened` article. Call `arrange` afterwards.
    pub fn replace(&mut self, headlines: Vec<Headline>, opened: Option<ArticleId>) {
        self.unlisted = opened.and_then(|id| self.headline(id)).cloned();
        self.headlines = headlines;
    }

    /// Adds a page of headlines at the end. Call `arrange` afterwards.
    pub fn append(&mut self, headlines: Vec<Headline>) {
        self.headlines.extend(headlines);
    }

    /// Keeps the headline of an open article that has no row.
    pub fn keep_unlisted(&mut self, headline: Headline) {
        self.unlisted = Some(headline);
    }

    /// Returns the listed headlines, and the open article's if it has no row.
    pub fn all_headlines(&self) -> impl Iterator<Item = &Headline> {
        self.headlines.iter().chain(&self.unlisted)
    }

    /// Shows a mark on the headlines that `applies` accepts, and returns their ids.
    pub fn apply_mark(
        &mut self,
        mark: Mark,
        applies: impl Fn(&Headline) -> bool,
    ) -> Vec<ArticleId> {
        let mut marked = Vec::new();
        for headline in self.headlines.iter_mut().chain(&mut self.unlisted) {
            if applies(headline) {
                headline.apply(mark);
                marked.push(headline.id);
            }
        }
        marked
    }

    /// Replaces each headline that has an entry in `fresh`, and drops those whose entry is `None`.
    /// Call `arrange` afterwards.
    pub fn patch(
        &mut self,
        fresh: &HashMap<ArticleId, Option<Headline>>,
        opened: Option<ArticleId>,
    ) {
        let latest =
            |old: &Headline| fresh.get(&old.id).cloned().unwrap_or_else(|| Some(old.clone()));
        // The reader pane still shows an open article that has been deleted, so its headline stays.
        self.unlisted = opened
            .and_then(|id| self.headline(id))
            .map(|old| latest(old).unwrap_or_else(|| old.clone()));
        self.headlines.retain_mut(|headline| match fresh.get(&headline.id) {
            Some(Some(fresh)) => {
                headline.clone_from(fresh);
                true
            }
            Some(None) => false,
            None => true,
        });
    }

    pub fn arrange(&mut self, shape: Shape, metrics: Metrics<'_>) {
        let grid = Grid::across(self.width);
        let arranged = items::arrange(&self.headlines, shape, &self.open_folds, grid);
        self.items = arranged.items;
        self.order = arranged.order;
        let heights = self.items.iter().map(|item| metrics.height(item, &self.headlines));
        self.tops = widgets::tops(heights);
    }

    pub fn is_fold_open(&self, fold: Fold) -> bool {
        self.open_folds.contains(&fold)
    }

    pub fn toggle_fold(&mut self, fold: Fold) {
        if !self.open_folds.remove(&fold) {
            self.open_folds.insert(fold);
        }
    }

    /// Returns whether the fold has a row that opens and closes it.
    pub fn has_fold(&self, wanted: Fold) -> bool {
        self.items.iter().any(|item| matches!(item, Item::More(rest) if rest.fold == wanted))
    }

    pub fn unread_in(&self, fold: Fold) -> impl Iterator<Item = ArticleId> {
        let is_wanted = move |headline: &&Headline| {
            !headline.read && headline.feed_id == fold.0 && fold_of(headline) == fold
        };
        self.headlines.iter().filter(is_wanted).map(|headline| headline.id)
    }

    /// Returns every headline in reading order, including those in closed folds.
    pub fn in_order(&self) -> impl Iterator<Item = &Headline> {
        self.order.iter().map(|index| &self.headlines[*index])
    }

    /// Returns the headlines that have a row, which leaves out those in closed folds.
    pub fn unfolded(&self) -> impl Iterator<Item = &Headline> {
        self.articles_in(&self.items)
    }

    pub fn in_sight(&self) -> impl Iterator<Item = &Headline> {
        self.articles_in(&self.items[self.scroll.visible(self.items.len(), |at| self.tops[at])])
    }

    pub fn rows_in_sight(&self) -> Vec<RowInSight> {
        let row_at = |at: usize| {
            let top = self.tops[at] - self.scroll.offset;
            let headlines = self.headlines[self.items[at].articles()].iter();
            headlines.map(move |headline| RowInSight { article: headline.id, top })
        };
        self.scroll.visible(self.items.len(), |at| self.tops[at]).flat_map(row_at).collect()
    }

    pub fn first_in_sight(&self) -> Option<ArticleId> {
        self.in_sight().next().map(|headline| headline.id)
    }

    fn articles_in<'a>(
        &'a self,
        items: &'a [Item],
    ) -> impl DoubleEndedIterator<Item = &'a Headline> {
        items.iter().flat_map(|item| &self.headlines[item.articles()])
    }

    /// Returns the index of the item that shows the article, or `None` if no row shows it.
    pub fn item_of(&self, id: ArticleId) -> Option<usize> {
        let shows_it =
            |item: &Item| self.headlines[item.articles()].iter().any(|headline| headline.id == id);
        self.items.iter().position(shows_it)
    }

    /// Returns the article after or before `from`, passing over closed folds. If `from` has no row,
    /// it returns the first article in sight.
    pub fn neighbour(&self, from: Option<ArticleId>, direction: Direction) -> Option<ArticleId> {
        let Some(at) = from.and_then(|id| self.item_of(id)) else { return self.first_in_sight() };
        let is_other = |headline: &&Headline| Some(headline.id) != from;
        let next = match direction {
            Direction::Forwards => self.articles_in(&self.items[at..]).skip_while(is_other).nth(1),
            Direction::Backwards => {
                self.articles_in(&self.items[..=at]).rev().skip_while(is_other).nth(1)
            }
        };
        next.map(|headline| headline.id)
    }

    /// Returns the group whose heading has scrolled off the top while its rows are still in sight.
    pub fn group_without_heading(&self) -> Option<Group> {
        self.group_of(self.scroll.visible(self.items.len(), |at| self.tops[at]).next()?)
    }

    /// Returns the article after or before `from`, including those in closed folds.
    pub fn neighbour_in_order(&self, from: ArticleId, direction: Direction) -> Option<ArticleId> {
        let at = self.in_order().position(|headline| headline.id == from)?;
        let next = if direction == Direction::Forwards { at + 1 } else { at.checked_sub(1)? };
        self.in_order().nth(next).map(|headline| headline.id)
    }

    /// Returns the group that an item lies in, if the list has headings.
    pub fn group_of(&self, at: usize) -> Option<Group> {
        if let Item::Article(row) = self.items[at] { row.group } else { None }
    }

    /// Scrolls an item into sight, with its heading if it is the first of its group.
    pub fn reveal(&mut self, at: usize) {
        let has_heading = matches!(self.items[at.saturating_sub(1)], Item::Heading(_));
        let first = if has_heading { at - 1 } else { at };
        self.scroll.reveal(self.tops[first], self.tops[at + 1]);
    }

    /// Scrolls the first row that arrived after `known` to the top, with its heading.
    pub fn reveal_first_after(&mut self, known: ArticleId) {
        let is_new = |item: &Item| {
            self.headlines[item.articles()].iter().any(|headline| headline.id > known)
        };
        if let Some(at) = self.items.iter().position(is_new) {
            self.scroll.offset = self.tops[at];
            self.reveal(at);
        }
    }

    /// Scrolls an item into sight, together with the headlines that the keys will come to next.
    pub fn reveal_ahead(&mut self, at: usize, direction: Direction) {
        let has_articles = |index: &usize| !self.items[*index].articles().is_empty();
        let most = self.scroll.height / 3.0;
        let mut top = self.tops[at];
        let mut bottom = self.tops[at + 1];
        match direction {
            Direction::Forwards => {
                let last = (at..self.items.len()).filter(has_articles).nth(HEADLINES_AHEAD);
                bottom =
                    self.tops[last.map_or(self.items.len(), |last| last + 1)].min(bottom + most);
            }
            Direction::Backwards => {
                let first = (0..=at).rev().filter(has_articles).nth(HEADLINES_AHEAD);
                top = self.tops[first.unwrap_or(0)].max(top - most);
            }
        }
        self.scroll.reveal(top, bottom);
        self.reveal(at);
    }

    /// Returns where an item ends, measured from the top of the rows in sight.
    pub fn bottom_of(&self, at: usize) -> f32 {
        (self.tops[at + 1] - self.scroll.offset).max(0.0)
    }

    pub fn is_near_end(&self) -> bool {
        self.scroll.offset + SCREENS_AHEAD * self.scroll.height > self.tops[self.items.len()]
    }

    /// Returns the unread articles that were in sight at the offset `before`, and have since scrolled
    /// out at the top. A closed fold takes all of its articles with it.
    pub fn unread_passed_since(&self, before: f32) -> Vec<ArticleId> {
        let ended_by = |offset: f32| self.tops[1..].partition_point(|bottom| *bottom <= offset);
        // A click on the scrollbar jumps over rows that were never drawn.
        let seen_up_to = self.scroll.offset.min(before + self.scroll.height);
        let passed = self.items.get(ended_by(before)..ended_by(seen_up_to));
        let mut ids = Vec::new();
        for item in passed.unwrap_or_default() {
            if let Item::More(FoldRest { fold, is_open: false, .. }) = item {
                ids.extend(self.unread_in(*fold));
            }
            let unread = self.headlines[item.articles()].iter().filter(|headline| !headline.read);
            ids.extend(unread.map(|headline| headline.id));
        }
        ids
    }
}
