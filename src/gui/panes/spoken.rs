//! This module words the rows of the sidebar and the list for a screen reader.

use crate::{
    engine::FeedStatus,
    gui::{
        screen::Context,
        widgets::{Meaning, Role},
    },
    i18n::{Describe, format, schedule, t},
    model::{Folder, Headline},
};

fn row<const N: usize>(facts: [Option<String>; N]) -> Meaning {
    Role::Item.named(facts.into_iter().flatten().collect::<Vec<_>>().join(", "))
}

fn unread(count: u32) -> Option<String> {
    (count > 0).then(|| t!("spoken-unread-count", count = count))
}

pub fn feed(status: &FeedStatus, is_troubled: bool, context: Context<'_>) -> Meaning {
    let decision = &status.decision;
    let next = match decision.next_check {
        _ if status.is_checking() => t!("sidebar-checking"),
        _ if let Some(trouble) = schedule::trouble_label(decision) => trouble,
        Some(time) => {
            t!("spoken-next-check", when = format::moment(time.max(context.now), context.now))
        }
        None => schedule::brief(decision, context.now),
    };

    let trouble = is_troubled.then(|| t!("spoken-trouble"));
    row([Some(status.feed.title.clone()), unread(status.unread), trouble, Some(next)])
}

pub fn folder(folder: &Folder, count: u32, is_open: bool) -> Meaning {
    let state = if is_open { t!("spoken-folder-open") } else { t!("spoken-folder-closed") };
    row([folder.names().last().cloned(), Some(state), unread(count)])
}

/// Describes an article's row. Moving to an article marks it read, so `was_unread` is how a
/// listener learns that it is new.
pub fn article(headline: &Headline, was_unread: bool, context: Context<'_>) -> Meaning {
    let facts = [
        Some(super::list::title_and_excerpt(headline).0),
        if headline.read {
            was_unread.then(|| t!("spoken-new"))
        } else {
            Some(t!("spoken-unread"))
        },
        headline.starred.then(|| t!("spoken-starred")),
        headline.listened.map(|listened| listened.describe()),
        Some(context.overview.title(headline.feed_id).to_owned()),
        Some(format::moment(format::as_published(headline.date), context.now)),
    ];
    row(facts).key(headline.id)
}
