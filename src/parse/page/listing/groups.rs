//! Groups a page's links by where they stand, and ranks the groups as lists of articles.

use std::collections::{BTreeMap, HashSet};

use url::Url;

use super::{
    item::{Item, read_items},
    links::{PageScan, Place, ScannedLink},
    selector::{Condition, conditions_of, selector_for},
    text::word_count,
};
use crate::model::Time;

/// Only this many groups, picked by their links alone, have their items read.
const MOST_GROUPS_READ: usize = 40;
const MOST_PROPOSALS: usize = 10;
/// A group is judged by this many of its first links.
const SAMPLE: usize = 60;
/// A group whose links are of a lower quality on average is no list of articles.
const LEAST_QUALITY: f32 = 0.3;
/// At most this many groups are joined to the best one.
const MOST_JOINED: usize = 8;
/// A group of at most this many headings above the list holds its featured articles.
const MOST_FEATURED: usize = 3;

struct Group<'s, 'a> {
    links: Vec<&'s ScannedLink<'a>>,
    /// The conditions that set these links apart from others with the same ancestors.
    conditions: Vec<Condition>,
    items: Vec<Item>,
    quality: f32,
    score: f32,
}

/// Returns the selectors of the page's likely lists, with the likeliest first.
pub fn proposals(scan: &PageScan<'_>, now: Time) -> Vec<String> {
    let mut by_chain: BTreeMap<(usize, Place, bool), Vec<&ScannedLink<'_>>> = BTreeMap::new();
    let is_own_section = |link: &ScannedLink<'_>| link.is_heading && link.url.fragment().is_some();
    for link in scan.links.iter().filter(|link| !link.is_to_page || is_own_section(link)) {
        by_chain.entry((link.chain, link.place, link.is_to_page)).or_default().push(link);
    }
    let mut chains: Vec<_> = by_chain.into_values().collect();
    let promise = |links: &[&ScannedLink<'_>]| -> f32 {
        links.iter().take(SAMPLE).map(|link| link.quality(&link.text).max(link.trust / 2.0)).sum()
    };
    chains.sort_by_cached_key(|links| -(promise(links) * 100.0) as i64);
    chains.truncate(MOST_GROUPS_READ);
    let mut groups: Vec<_> = chains.into_iter().map(|links| Group::of(scan, links, now)).collect();
    groups.retain(|group| group.quality >= LEAST_QUALITY && !are_labels(&group.items, &scan.url));
    // The page's own sections are articles only if each has a date, as in a changelog.
    groups.retain(|group| !group.links[0].is_to_page || group.is_dated());
    groups.sort_by(|a, b| b.score.total_cmp(&a.score));

    let selector = |group: &Group<'_, '_>| selector_for(scan, &group.links, &group.conditions);
    let mut lists = groups.iter().filter(|group| group.is_list());
    let Some(best) = lists.next() else { return Vec::new() };
    let mut listed: HashSet<&Url> = best.links.iter().map(|link| &link.plain_url).collect();
    let mut closest = vec![selector(best)];
    let mut widest = closest.clone();
    for other in groups.iter().filter(|other| other.has_articles_like(best)) {
        let has_more = other.links.iter().any(|link| !listed.contains(&link.plain_url));
        if has_more && widest.len() <= MOST_JOINED {
            listed.extend(other.links.iter().map(|link| &link.plain_url));
            widest.push(selector(other));
            if other.is_featured_above(best) || other.has_template_of(best) {
                closest.push(selector(other));
            }
        }
    }
    let mut proposals = vec![closest.join(", "), widest.join(", "), selector(best)];
    proposals.dedup();
    proposals.extend(lists.take(MOST_PROPOSALS).map(selector));
    proposals
}

impl<'s, 'a> Group<'s, 'a> {
    fn of(scan: &PageScan<'a>, mut links: Vec<&'s ScannedLink<'a>>, now: Time) -> Self {
        let mut conditions = Vec::new();
        while conditions.len() < 2
            && let Some(condition) = best_filter(&links)
        {
            links.retain(|link| conditions_of(&link.node).contains(&condition));
            conditions.push(condition);
        }
        let items = read_items(scan, &links[..links.len().min(SAMPLE)], now);
        let quality = mean(items.iter().map(|item| item.quality));
        let share = |has: fn(&Item) -> bool| mean(items.iter().map(|item| f32::from(has(item))));
        let richness = 1.0
            + share(|item| item.date.is_some())
            + 0.5 * share(|item| item.summary.is_some())
            + 0.3 * share(|item| item.picture.is_some());
        let size = (items.len() as f32).powf(0.6);
        Self { score: quality * richness * size, links, conditions, items, quality }
    }

    fn is_dated(&self) -> bool {
        self.items.iter().all(|item| item.date.is_some())
    }

    /// Says whether there are enough items to be a list. Dates, headings and long titles make up for
    /// number.
    fn is_list(&self) -> bool {
        let is_pair = self.items.len() == 2 && self.quality >= 1.0;
        let has_headings = self.links.iter().all(|link| link.is_heading);
        is_pair || self.items.len() + usize::from(self.is_dated()) + usize::from(has_headings) >= 3
    }

    /// Says whether the group's links have good titles and addresses like those of `best`.
    fn has_articles_like(&self, best: &Self) -> bool {
        let shapes: HashSet<_> =
            best.links.iter().map(|link| address_shape(&link.plain_url)).collect();
        let is_alike = |link: &&ScannedLink<'_>| {
            link.place == Place::Content && shapes.contains(&address_shape(&link.plain_url))
        };
        self.quality >= best.quality * 0.6
            && self.links.iter().filter(|link| is_alike(link)).count() * 3 >= self.links.len() * 2
    }

    fn is_featured_above(&self, best: &Self) -> bool {
        self.items.len() <= MOST_FEATURED
            && self.items.iter().all(|item| item.has_heading)
            && self.links.iter().all(|link| link.node.id < best.links[0].node.id)
    }

    /// Says whether the links and their parents have the same names and classes in both groups, as
    /// in the sections of one list.
    fn has_template_of(&self, best: &Self) -> bool {
        let template = |group: &Self| {
            let link = group.links[0].node;
            let nodes = std::iter::once(link).chain(link.ancestors_it(Some(2)));
            nodes.map(|node| (node.node_name(), node.class())).collect::<Vec<_>>()
        };
        let own = template(self);
        own == template(best)
            && (own.iter().any(|(_, class)| class.is_some()) || self.is_dated() && best.is_dated())
    }
}

/// Returns the condition that best keeps the good links of a group, if the others are far worse.
fn best_filter(links: &[&ScannedLink<'_>]) -> Option<Condition> {
    let sample = &links[..links.len().min(SAMPLE * 4)];
    let quality_of =
        |link: &ScannedLink<'_>| link.quality(&link.text) * if link.is_label { 0.2 } else { 1.0 };
    let total: f32 = sample.iter().map(|link| quality_of(link)).sum();
    let mut totals: BTreeMap<Condition, (usize, f32)> = BTreeMap::new();
    for link in sample {
        let quality = quality_of(link);
        for condition in conditions_of(&link.node) {
            let (count, sum) = totals.entry(condition).or_default();
            *count += 1;
            *sum += quality;
        }
    }
    let gains = totals.into_iter().filter_map(|(condition, (count, sum))| {
        let others = sample.len() - count;
        let own_mean = sum / count as f32;
        let is_clear =
            count >= 2 && others >= 2 && (total - sum) / (others as f32) < own_mean * 0.4;
        is_clear.then_some((condition, sum * own_mean))
    });
    gains.min_by(|(_, a), (_, b)| b.total_cmp(a)).map(|(condition, _)| condition)
}

/// Returns what the addresses of one site's articles tend to share: the host, the number of
/// segments, and the first of several without its digits. In a shorter path or a script's, the name
/// of the first parameter tells `/?p=7` from the home page.
pub fn address_shape(url: &Url) -> (Option<&str>, usize, String) {
    let segments: Vec<&str> = url.path().split('/').filter(|part| !part.is_empty()).collect();
    let parameter = url.query().and_then(|query| query.split('=').next()).unwrap_or_default();
    let is_script = [".php", ".asp", ".aspx", ".jsp"].iter().any(|it| url.path().ends_with(it));
    let first = if segments.len() > 1 && !is_script { segments[0] } else { parameter };
    (url.host_str(), segments.len(), first.replace(|letter: char| letter.is_ascii_digit(), ""))
}

/// Says whether the items are only short labels, as a menu's are.
pub fn are_labels(items: &[Item], page: &Url) -> bool {
    let folder = format!("{}/", page.path().trim_end_matches('/'));
    let has_substance = |item: &&Item| {
        item.date.is_some()
            || item.summary.is_some()
            || item.picture.is_some()
            || item.title.contains(|letter: char| letter.is_ascii_digit())
            || folder.len() > 1 && item.url.path().starts_with(&folder)
    };
    items.iter().filter(has_substance).count() * 2 < items.len()
        && mean(items.iter().map(|item| word_count(&item.title) as f32)) < 2.7
}

fn mean(values: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = values.len().max(1);
    values.sum::<f32>() / count as f32
}
