//! This module arranges headlines into items: headings, articles, and the folds that keep one feed
//! from flooding the list.

use std::{
    collections::{HashMap, HashSet},
    ops::Range,
};

use chrono::NaiveDate;

use super::{
    cards::Grid,
    groups::{self, Group},
};
use crate::{
    i18n::format::local_date,
    model::{FeedId, Headline},
};

/// A feed's articles of one day fold if there are at least this many.
const SMALLEST_FOLD: usize = 3;

/// A fold holds one feed's articles of one local day.
pub type Fold = (FeedId, NaiveDate);

pub fn fold_of(headline: &Headline) -> Fold {
    (headline.feed_id, local_date(headline.date))
}

/// A shape says how headlines are arranged into items.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// The articles have no headings.
    Ungrouped,
    ByDate,
    /// The articles are grouped by date, and one feed's articles of one day share a fold.
    Folded,
    ByFeed,
    Cards,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Item {
    Heading(Heading),
    Article(ArticleRow),
    More(FoldRest),
    /// The row of the grid shows the headlines from `first` up to `end`.
    Cards {
        first: usize,
        end: usize,
    },
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Heading {
    pub group: Group,
    /// This many of the group's loaded articles are unread.
    pub unread: usize,
    /// The group is the last that has been loaded, so the next page may add to it.
    pub is_last: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ArticleRow {
    /// The row shows the headline at this index.
    pub index: usize,
    pub group: Option<Group>,
    /// The row is inside an open fold.
    pub is_inner: bool,
}

/// This stands for a fold's articles other than the newest, and opens or closes the fold.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct FoldRest {
    pub fold: Fold,
    pub count: usize,
    pub unread: usize,
    pub is_open: bool,
}

impl Item {
    /// Returns the indexes of the headlines that this item shows.
    pub fn articles(&self) -> Range<usize> {
        match *self {
            Self::Article(ArticleRow { index, .. }) => index..index + 1,
            Self::Cards { first, end } => first..end,
            Self::Heading(_) | Self::More(_) => 0..0,
        }
    }
}

#[derive(Default)]
pub struct Arrangement {
    pub items: Vec<Item>,
    /// This lists the index of every headline in reading order, including those in closed folds.
    pub order: Vec<usize>,
}

pub fn arrange(
    headlines: &[Headline],
    shape: Shape,
    open: &HashSet<Fold>,
    grid: Grid,
) -> Arrangement {
    let count = headlines.len();
    let without_headings = |items| Arrangement { items, order: (0..count).collect() };
    let stacks = match shape {
        Shape::Cards => {
            let row = |first| Item::Cards { first, end: count.min(first + grid.columns) };
            return without_headings((0..count).step_by(grid.columns).map(row).collect());
        }
        Shape::Ungrouped => {
            let row = |index| Item::Article(ArticleRow { index, group: None, is_inner: false });
            return without_headings((0..count).map(row).collect());
        }
        Shape::Folded => folded(headlines),
        Shape::ByDate | Shape::ByFeed => (0..count).map(Stack::of_one).collect(),
    };
    let leaders: Vec<_> = stacks.iter().map(|stack| &headlines[stack.leader]).collect();
    let groups =
        if shape == Shape::ByFeed { groups::by_feed(&leaders) } else { groups::by_date(&leaders) };
    let is_unread = |index: &usize| !headlines[*index].read;
    let Arrangement { mut items, mut order } = Arrangement::default();
    for (group, rows) in groups {
        let is_last = rows.end == stacks.len();
        let stacks = &stacks[rows];
        let unread = stacks.iter().flat_map(Stack::indexes).filter(is_unread).count();
        items.push(Item::Heading(Heading { group, unread, is_last }));
        for stack in stacks {
            let leader = ArticleRow { index: stack.leader, group: Some(group), is_inner: false };
            items.push(Item::Article(leader));
            order.extend(stack.indexes());
            if stack.rest.is_empty() {
                continue;
            }
            let fold = fold_of(&headlines[stack.leader]);
            let is_open = open.contains(&fold);
            let unread = stack.rest.iter().copied().filter(is_unread).count();
            items.push(Item::More(FoldRest { fold, count: stack.rest.len(), unread, is_open }));
            if is_open {
                let inner = |&index| Item::Article(ArticleRow { index, is_inner: true, ..leader });
                items.extend(stack.rest.iter().map(inner));
            }
        }
    }
    Arrangement { items, order }
}

/// A stack is an article that has a row, and those that are folded under it.
struct Stack {
    leader: usize,
    rest: Vec<usize>,
}

impl Stack {
    fn of_one(index: usize) -> Self {
        Self { leader: index, rest: Vec::new() }
    }

    fn indexes(&self) -> impl Iterator<Item = usize> {
        [self.leader].into_iter().chain(self.rest.iter().copied())
    }
}

/// Stacks each fold under its newest article, at the place of its first.
fn folded(headlines: &[Headline]) -> Vec<Stack> {
    let folds: Vec<_> = headlines.iter().map(fold_of).collect();
    let mut members: HashMap<Fold, Vec<usize>> = HashMap::new();
    for (index, fold) in folds.iter().enumerate() {
        members.entry(*fold).or_default().push(index);
    }
    let stack_at = |(index, fold): (usize, &Fold)| {
        let members = &members[fold];
        if members.len() < SMALLEST_FOLD {
            return Some(Stack::of_one(index));
        }
        if members[0] != index {
            return None;
        }
        let leader = *members.iter().max_by_key(|member| headlines[**member].position())?;
        let rest = members.iter().copied().filter(|member| *member != leader).collect();
        Some(Stack { leader, rest })
    };
    folds.iter().enumerate().filter_map(stack_at).collect()
}

#[cfg(test)]
pub mod tests {
    use chrono::{Local, TimeZone};

    use super::*;
    use crate::model::{ArticleId, Time};

    pub fn headline(id: i64, feed: i64, date: Time) -> Headline {
        Headline {
            id: ArticleId(id),
            feed_id: FeedId(feed),
            title: String::new(),
            excerpt: String::new(),
            date,
            read: false,
            starred: false,
            hidden: false,
            hidden_by: None,
            listened: None,
            tags: Vec::new(),
            twins: Vec::new(),
        }
    }

    /// Makes a headline for each post, which is given as a feed, a day of March and an hour.
    fn headlines(posts: &[(i64, u32, u32)]) -> Vec<Headline> {
        let post = |(id, &(feed, day, hour)): (i64, &(i64, u32, u32))| {
            headline(id, feed, Local.with_ymd_and_hms(2026, 3, day, hour, 0, 0).unwrap().to_utc())
        };
        (0..).zip(posts).map(post).collect()
    }

    fn outline(headlines: &[Headline], shape: Shape, open: &[Fold]) -> String {
        let word = |item: &Item| match item {
            Item::Heading(heading) => format!("[{}]", heading.unread),
            Item::Article(row) => row.index.to_string(),
            Item::More(rest) => format!("+{}", rest.count),
            Item::Cards { .. } => "cards".to_owned(),
        };
        let open = open.iter().copied().collect();
        let items = arrange(headlines, shape, &open, Grid::across(400.0)).items;
        items.iter().map(word).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_source_gets_one_row_a_day_until_it_is_unfolded() {
        let posts = headlines(&[(1, 3, 12), (2, 3, 11), (1, 3, 10), (1, 3, 9), (1, 2, 20)]);
        assert_eq!(outline(&posts, Shape::Folded, &[]), "[5] 0 +2 1 4");
        assert_eq!(outline(&posts, Shape::Folded, &[fold_of(&posts[0])]), "[5] 0 +2 2 3 1 4");
        assert_eq!(outline(&posts, Shape::ByDate, &[]), "[5] 0 1 2 3 4");
    }

    #[test]
    fn two_articles_do_not_fold_and_keep_their_places() {
        let posts = headlines(&[(1, 3, 12), (2, 3, 11), (1, 3, 10)]);
        assert_eq!(outline(&posts, Shape::Folded, &[]), "[3] 0 1 2");
    }

    #[test]
    fn the_newest_leads_even_when_the_oldest_comes_first() {
        let posts = headlines(&[(1, 3, 9), (1, 3, 10), (1, 3, 12)]);
        assert_eq!(outline(&posts, Shape::Folded, &[]), "[3] 2 +2");
    }

    #[test]
    fn each_feed_has_a_heading_that_counts_its_unread() {
        let mut posts = headlines(&[(2, 3, 12), (2, 3, 11), (2, 3, 10), (1, 4, 9)]);
        posts[1].read = true;
        assert_eq!(outline(&posts, Shape::ByFeed, &[]), "[2] 0 1 2 [1] 3");
    }
}
