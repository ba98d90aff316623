//! Tests the page with the table of next checks.

use serde_json::json;

use super::{listing::Health, *};
use crate::gui::{
    dialogs::why::tests::{long_quiet, remember},
    testing::TestRig,
};

/// Sets up one healthy feed, one quiet one and one that is gone, in that order.
fn three_feeds() -> (TestRig, SchedulePage, [FeedId; 3]) {
    let mut rig = TestRig::new();
    let feeds = ["Tides", "Anchors", "Lighthouse"].map(|title| rig.subscribe(title, "", &["One"]));
    remember(&mut rig, feeds[1], &long_quiet());
    remember(&mut rig, feeds[2], &json!({ "gone": true }));
    let (mut schedule, task) = SchedulePage::open(rig.context());
    rig.drive(&mut schedule, task);
    (rig, schedule, feeds)
}

fn press(
    rig: &mut TestRig,
    schedule: &mut SchedulePage,
    key: &Key,
    modifiers: Modifiers,
) -> Vec<Request> {
    let message = schedule.key(key, modifiers).unwrap();
    rig.drive(schedule, Task::done(message))
}

#[test]
fn trouble_comes_first_until_a_heading_is_clicked() {
    let (mut rig, mut schedule, [tides, anchors, lighthouse]) = three_feeds();
    assert_eq!(schedule.listing.rows, [lighthouse, tides, anchors]);
    assert_eq!(schedule.tally, Some(Ok(RequestTally { made: 3, hourly: 3, others: 0 })));
    rig.click(&mut schedule, "Feed");
    assert_eq!(schedule.listing.rows, [anchors, lighthouse, tides]);
    rig.click(&mut schedule, "Feed");
    assert_eq!(schedule.listing.rows, [tides, lighthouse, anchors]);
    rig.click(&mut schedule, "Next check");
    assert_eq!(schedule.listing.rows, [tides, anchors, lighthouse]);
    assert_eq!(rig.click(&mut schedule, "Anchors"), [Request::Open(DialogKind::Why(anchors))]);
}

#[test]
fn no_action_reaches_a_feed_that_a_filter_hides() {
    let (mut rig, mut schedule, [_, anchors, lighthouse]) = three_feeds();
    press(&mut rig, &mut schedule, &Key::Character("a".into()), Modifiers::COMMAND);
    assert!(rig.shows(&schedule, "3 ticked"));
    rig.drive(&mut schedule, Task::done(Message::Show(FeedFilter::Inactive)));
    let resume = Request::Edit(vec![anchors, lighthouse], vec![FeedEdit::Resume]);
    assert_eq!(rig.click(&mut schedule, "Resume or wake"), [resume]);
    rig.drive(&mut schedule, Task::done(Message::Filter(" ÁNCH ".into())));
    assert_eq!(rig.click(&mut schedule, "Unsubscribe"), [Request::Remove(vec![anchors])]);

    rig.drive(&mut schedule, Task::done(Message::Show(FeedFilter::Only(Health::Gone))));
    assert!(rig.shows(&schedule, "No feed matches these filters."));
    rig.click(&mut schedule, "Show all feeds");
    assert_eq!(schedule.listing.rows.len(), 3);
}

#[test]
fn the_keyboard_moves_ticks_and_opens() {
    let (mut rig, mut schedule, [tides, anchors, _]) = three_feeds();
    let mut press = |key, modifiers| press(&mut rig, &mut schedule, &key, modifiers);
    let (none, letter) = (Modifiers::empty(), |letter: &str| Key::Character(letter.into()));
    press(letter("j"), none);
    press(Key::Named(Named::ArrowDown), none);
    assert_eq!(press(Key::Named(Named::Enter), none), [Request::Open(DialogKind::Why(tides))]);
    assert_eq!(press(letter("r"), none), [Request::CheckNow(vec![tides])]);
    press(Key::Named(Named::End), Modifiers::SHIFT);
    assert_eq!(press(letter("r"), none), [Request::CheckNow(vec![tides, anchors])]);
    press(letter("k"), none);
    press(Key::Named(Named::Space), none);
    assert_eq!(press(letter("r"), none), [Request::CheckNow(vec![anchors])]);
}

#[test]
fn pruning_lists_the_feeds_first_and_obeys_the_filter() {
    let (mut rig, mut schedule, [_, anchors, lighthouse]) = three_feeds();
    assert_eq!(rig.click(&mut schedule, "Review 2 quiet or gone feeds"), []);
    assert_eq!(schedule.listing.rows, [lighthouse, anchors]);
    assert_eq!(
        rig.click(&mut schedule, "Unsubscribe"),
        [Request::Remove(vec![anchors, lighthouse])]
    );

    let (mut schedule, _) = SchedulePage::open(rig.context());
    rig.drive(&mut schedule, Task::done(Message::Filter("light".into())));
    assert_eq!(rig.click(&mut schedule, "Review 1 quiet or gone feed"), []);
    assert_eq!(rig.click(&mut schedule, "Unsubscribe"), [Request::Remove(vec![lighthouse])]);
}

#[test]
fn the_count_of_warnings_is_the_overviews_and_leaves_quiet_feeds_out() {
    let (rig, schedule, _) = three_feeds();
    assert_eq!(
        [schedule.listing.count(FeedFilter::Attention), rig.overview.warnings().count()],
        [1, 1]
    );
}

#[test]
fn a_pause_of_all_checks_is_shown_and_hides_no_trouble() {
    let (mut rig, mut schedule, _) = three_feeds();
    rig.runtime
        .block_on(rig.engine.preferences().change(|settings| settings.paused = true))
        .unwrap();
    rig.drive(&mut schedule, Task::none());
    assert!(["Gone", "Quiet", "Healthy"].iter().all(|health| rig.shows(&schedule, health)));
    rig.click(&mut schedule, "Resume all checks");
    assert!(!rig.overview.settings.paused);
}

#[test]
fn grouping_by_host_gives_each_host_a_heading() {
    let (mut rig, mut schedule, _) = three_feeds();
    press(&mut rig, &mut schedule, &Key::Character("h".into()), Modifiers::empty());
    assert!(rig.shows(&schedule, "3 feeds · 1 second between requests"));
    assert_eq!(
        [0, 1, 3].map(|row| (table::top_of(&schedule.listing, row) / table::ROW) as u8),
        [0, 2, 4]
    );
}
