//! This module arranges headlines into items: day headings, articles, and the folds that keep one
//! feed from flooding the list.

use std::{
    collections::{HashMap, HashSet},
    ops::Range,
};

use chrono::NaiveDate;

use super::cards::Grid;
use crate::{
    i18n::format::local_date,
    model::{FeedId, Headline, Time},
};

/// A fold holds one feed's articles of one local day.
pub type Fold = (FeedId, NaiveDate);

pub fn fold_of(headline: &Headline) -> Fold {
    (headline.feed_id, local_date(headline.date))
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Item {
    Day(Time),
    /// The row shows the headline at `index`. An inner row is one inside an open fold.
    Article {
        index: usize,
        is_inner: bool,
    },
    /// The row stands for the rest of a fold, and opens or closes it.
    More {
        fold: Fold,
        count: usize,
        unread: usize,
        is_open: bool,
    },
    /// The row of the grid shows the headlines from `first` up to `end`.
    Cards {
        first: usize,
        end: usize,
        height: f32,
    },
}

impl Item {
    pub fn height(&self) -> f32 {
        match self {
            Self::Day(_) => 32.0,
            Self::Article { .. } => 90.0,
            Self::More { .. } => 28.0,
            Self::Cards { height, .. } => *height,
        }
    }

    /// Returns the indexes of the headlines that this item shows.
    pub fn articles(&self) -> Range<usize> {
        match *self {
            Self::Article { index, .. } => index..index + 1,
            Self::Cards { first, end, .. } => first..end,
            Self::Day(_) | Self::More { .. } => 0..0,
        }
    }
}

pub struct Arrangement {
    pub items: Vec<Item>,
    /// This lists the index of every headline in reading order, including those in closed folds.
    pub order: Vec<usize>,
}

pub fn arrange_cards(count: usize, grid: Grid) -> Arrangement {
    let row = |first| Item::Cards {
        first,
        end: count.min(first + grid.columns),
        height: grid.row_height(),
    };
    Arrangement {
        items: (0..count).step_by(grid.columns).map(row).collect(),
        order: (0..count).collect(),
    }
}

/// Arranges headlines into rows. `open` holds the open folds, and is `None` for a list that does
/// not fold.
pub fn arrange(headlines: &[Headline], open: Option<&HashSet<Fold>>) -> Arrangement {
    let mut groups: Vec<(Fold, Vec<usize>)> = Vec::new();
    let mut places = HashMap::new();
    for (index, headline) in headlines.iter().enumerate() {
        let fold = fold_of(headline);
        let place =
            if open.is_some() { *places.entry(fold).or_insert(groups.len()) } else { groups.len() };
        if place == groups.len() {
            groups.push((fold, Vec::new()));
        }
        groups[place].1.push(index);
    }
    let mut items = Vec::new();
    let mut order = Vec::new();
    let mut day = None;
    for (fold, mut members) in groups {
        let newest =
            (0..members.len()).max_by_key(|at| headlines[members[*at]].position()).unwrap_or(0);
        let leader = members.remove(newest);
        if day.replace(fold.1) != Some(fold.1) {
            items.push(Item::Day(headlines[leader].date));
        }
        items.push(Item::Article { index: leader, is_inner: false });
        if !members.is_empty() {
            let is_open = open.is_some_and(|open| open.contains(&fold));
            let unread = members.iter().filter(|index| !headlines[**index].read).count();
            items.push(Item::More { fold, count: members.len(), unread, is_open });
            if is_open {
                items.extend(members.iter().map(|&index| Item::Article { index, is_inner: true }));
            }
        }
        order.push(leader);
        order.extend(members);
    }
    Arrangement { items, order }
}

#[cfg(test)]
mod tests {
    use chrono::{Local, TimeZone};

    use super::*;
    use crate::model::ArticleId;

    /// Makes a headline for each post, which is given as a feed, a day of March and an hour.
    fn headlines(posts: &[(i64, u32, u32)]) -> Vec<Headline> {
        let headline = |(id, &(feed, day, hour)): (i64, &(i64, u32, u32))| Headline {
            id: ArticleId(id),
            feed_id: FeedId(feed),
            title: String::new(),
            excerpt: String::new(),
            date: Local.with_ymd_and_hms(2026, 3, day, hour, 0, 0).unwrap().to_utc(),
            read: false,
            starred: false,
            hidden: false,
            hidden_by: None,
            tags: Vec::new(),
            twins: Vec::new(),
        };
        (0..).zip(posts).map(headline).collect()
    }

    fn outline(headlines: &[Headline], open: Option<&HashSet<Fold>>) -> String {
        let word = |item: &Item| match item {
            Item::Day(_) => "day".to_owned(),
            Item::Article { index, .. } => index.to_string(),
            Item::More { count, .. } => format!("+{count}"),
            Item::Cards { .. } => "cards".to_owned(),
        };
        arrange(headlines, open).items.iter().map(word).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_source_gets_one_row_a_day_until_it_is_unfolded() {
        let posts = headlines(&[(1, 3, 12), (2, 3, 11), (1, 3, 10), (1, 3, 9), (1, 2, 20)]);
        assert_eq!(outline(&posts, Some(&HashSet::new())), "day 0 +2 1 day 4");
        assert_eq!(outline(&posts, Some(&[fold_of(&posts[0])].into())), "day 0 +2 2 3 1 day 4");
        assert_eq!(outline(&posts, None), "day 0 1 2 3 day 4");
    }

    #[test]
    fn the_newest_leads_even_when_the_oldest_comes_first() {
        let posts = headlines(&[(1, 3, 9), (1, 3, 10), (1, 3, 12)]);
        assert_eq!(outline(&posts, Some(&HashSet::new())), "day 2 +2");
    }
}
