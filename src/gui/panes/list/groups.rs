//! This module divides the list into groups, each of which has a heading: a feed, a day, or a longer
//! span where the days have few articles.

use std::ops::{Range, RangeInclusive};

use chrono::{Datelike, Days, Months, NaiveDate};

use crate::{
    engine::Overview,
    i18n::{
        format::{self, local_date, start_of_day},
        t,
    },
    model::{FeedId, Headline, ListPart, Time},
};

/// A day with fewer rows than this shares its heading with the sparse days next to it.
const FULL_DAY: usize = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Group {
    Feed(FeedId),
    Day(NaiveDate),
    Days {
        earliest: NaiveDate,
        latest: NaiveDate,
    },
    /// The group is the month that starts on this day.
    Month(NaiveDate),
}

impl Group {
    pub fn part(self) -> ListPart {
        let dates = |days: RangeInclusive<NaiveDate>| {
            ListPart::Dates(start_of_day(*days.start())..start_of_day(*days.end() + Days::new(1)))
        };
        match self {
            Self::Feed(feed) => ListPart::Feed(feed),
            Self::Day(day) => dates(day..=day),
            Self::Days { earliest, latest } => dates(earliest..=latest),
            Self::Month(first) => dates(first..=first + Months::new(1) - Days::new(1)),
        }
    }

    pub fn name(self, overview: &Overview, now: Time) -> String {
        let date = |day| format::date(start_of_day(day), now);
        match self {
            Self::Feed(feed) => overview.title(feed).to_owned(),
            Self::Day(day) => format::day_heading(start_of_day(day), now),
            Self::Days { earliest, latest } => {
                t!("heading-days", earliest = date(earliest), latest = date(latest))
            }
            Self::Month(first) => format::month(first, now),
        }
    }
}

/// Groups rows that come one feed after another, and returns each group with its rows' indexes.
pub fn by_feed(rows: &[&Headline]) -> Vec<(Group, Range<usize>)> {
    let feeds: Vec<_> = rows.iter().map(|headline| headline.feed_id).collect();
    runs(&feeds).map(|run| (Group::Feed(feeds[run.start]), run)).collect()
}

/// Groups rows that come in the order of their dates, and returns each group with its rows' indexes.
pub fn by_date(rows: &[&Headline]) -> Vec<(Group, Range<usize>)> {
    let days: Vec<_> = rows.iter().map(|headline| local_date(headline.date)).collect();
    let month_of = |row: usize| days.get(row).and_then(|day| day.with_day(1));
    let mut spans: Vec<Range<usize>> = Vec::new();
    let mut follows_sparse_day = false;
    for day in runs(&days) {
        let is_sparse = day.len() < FULL_DAY;
        // A span of sparse days ends with its month, once it has rows enough.
        let goes_on = |span: &&mut Range<usize>| {
            span.len() < FULL_DAY || month_of(span.end - 1) == month_of(day.start)
        };
        match spans.last_mut().filter(goes_on) {
            Some(span) if is_sparse && follows_sparse_day => span.end = day.end,
            _ => spans.push(day),
        }
        follows_sparse_day = is_sparse;
    }
    let group_of = |span: &Range<usize>| {
        let earliest = days[span.start].min(days[span.end - 1]);
        let latest = days[span.start].max(days[span.end - 1]);
        let month = month_of(span.start);
        let is_whole_month = month == month_of(span.end - 1)
            && month != month_of(span.end)
            && month != span.start.checked_sub(1).and_then(month_of);
        match month {
            _ if earliest == latest => Group::Day(earliest),
            Some(first) if is_whole_month => Group::Month(first),
            _ => Group::Days { earliest, latest },
        }
    };
    spans.into_iter().map(|span| (group_of(&span), span)).collect()
}

/// Returns the indexes of each run of equal values.
fn runs<T: PartialEq>(values: &[T]) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    values.chunk_by(T::eq).map(move |run| {
        end += run.len();
        end - run.len()..end
    })
}

#[cfg(test)]
mod tests {
    use super::{super::items::tests::headline, *};

    fn day(month: u32, day: u32) -> NaiveDate {
        NaiveDate::from_ymd_opt(2026, month, day).unwrap()
    }

    /// Groups the given number of articles on each day, and returns each group with its size.
    fn grouped(days: &[(NaiveDate, usize)]) -> Vec<(Group, usize)> {
        let posts = days.iter().flat_map(|&(day, count)| vec![start_of_day(day); count]);
        let headlines: Vec<_> = (0..).zip(posts).map(|(id, date)| headline(id, 1, date)).collect();
        let groups = by_date(&Vec::from_iter(&headlines));
        for (group, rows) in &groups {
            let part = group.part();
            let inside = (0..headlines.len()).filter(|row| part.contains(&headlines[*row]));
            assert!(inside.eq(rows.clone()), "{group:?}");
        }
        groups.into_iter().map(|(group, rows)| (group, rows.len())).collect()
    }

    #[test]
    fn full_days_have_their_own_headings_and_the_sparse_ones_share() {
        let days = [(day(3, 9), 1), (day(3, 8), 9), (day(3, 7), 1), (day(3, 2), 2)];
        let sparse = Group::Days { earliest: day(3, 2), latest: day(3, 7) };
        assert_eq!(
            grouped(&days),
            [(Group::Day(day(3, 9)), 1), (Group::Day(day(3, 8)), 9), (sparse, 3)]
        );
    }

    #[test]
    fn a_daily_feed_is_headed_by_months_in_either_order() {
        let mut days: Vec<_> = day(2, 1).iter_days().take(59).map(|day| (day, 1)).collect();
        let february = (Group::Month(day(2, 1)), 28);
        let march = (Group::Month(day(3, 1)), 31);
        assert_eq!(grouped(&days), [february, march]);
        days.reverse();
        assert_eq!(grouped(&days), [march, february]);
    }

    #[test]
    fn a_monthly_feed_is_headed_by_several_months() {
        let days: Vec<_> = (1..=10).rev().map(|month| (day(month, 3), 1)).collect();
        let months = |from, to| (Group::Days { earliest: day(from, 3), latest: day(to, 3) }, 5);
        assert_eq!(grouped(&days), [months(6, 10), months(1, 5)]);
    }
}
