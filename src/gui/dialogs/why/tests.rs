//! Tests the dialog that explains a feed's next check.

use chrono::TimeDelta;
use serde_json::{Value, json};

use super::*;
use crate::{
    gui::{screen::DialogKind, testing::TestRig},
    model::Failure,
};

/// Gives a feed a past that would take months to live through.
pub fn remember(rig: &mut TestRig, feed: FeedId, past: &Value) {
    let sql = "UPDATE feeds SET polling = json_patch(polling, ?) WHERE id = ?";
    database(rig).execute(sql, (past.to_string(), feed.0)).unwrap();
    rig.reload();
}

pub fn long_quiet() -> Value {
    json!({ "quiet_since": (crate::clock::now() - TimeDelta::days(100)).timestamp() })
}

fn database(rig: &TestRig) -> rusqlite::Connection {
    rusqlite::Connection::open(rig.engine.profile().folder().join("betimes.db")).unwrap()
}

fn open(rig: &mut TestRig, feed: FeedId) -> WhyDialog {
    let (mut why, task) = WhyDialog::open(feed, rig.context());
    assert_eq!(rig.drive(&mut why, task), []);
    why
}

/// Scrolls to the end of the dialog, and clicks the control with these words.
fn click_below(rig: &mut TestRig, why: &mut WhyDialog, words: &str) -> Vec<Request> {
    rig.interact(why, |view| {
        let delta = iced::mouse::ScrollDelta::Pixels { x: 0.0, y: -5000.0 };
        view.point_at((300.0, 300.0));
        view.simulate([iced::Event::Mouse(iced::mouse::Event::WheelScrolled { delta })]);
        view.click(words).unwrap();
    })
}

#[test]
fn it_quotes_the_publisher_and_follows_a_change_of_rules() {
    let mut rig = TestRig::new();
    let feed = rig.subscribe("Tides", "<ttl>2880</ttl>", &["Spring"]);
    let mut why = open(&mut rig, feed);
    assert!(rig.shows(&why, "The publisher asks readers to wait 2 days between checks."));
    assert!(rig.shows(&why, "just now") && !rig.shows(&why, "decides"));
    rig.click(&mut why, "Recent checks");
    assert!(rig.shows(&why, "Found a new article"));
    rig.click(&mut why, "How the time was chosen");
    for words in ["Asked to wait", "<ttl>2880</ttl>", "decides"] {
        assert!(rig.shows(&why, words), "{words}");
    }

    let ignore = vec![FeedEdit::IgnoreHints(true)];
    let asked = click_below(&mut rig, &mut why, "Ignore its requests to wait");
    assert_eq!(asked, [Request::Edit(vec![feed], ignore.clone())]);
    rig.runtime.block_on(rig.engine.edit(vec![feed], ignore)).unwrap();
    rig.drive(&mut why, Task::none());
    assert!(!rig.shows(&why, "<ttl>2880</ttl>") && rig.shows(&why, &t!("note-switched-off")));
    assert_eq!(rig.click(&mut why, "Check now"), [Request::CheckNow(vec![feed])]);
}

#[test]
fn all_three_times_are_drawn() {
    let mut rig = TestRig::new();
    let feed = rig.subscribe("Tides", "", &["Spring"]);
    let mut why = open(&mut rig, feed);
    rig.interact(&mut why, |view| {
        for words in ["Newest article", "Last check", "Next check"] {
            assert!(view.find(words).unwrap().bounds().height > 10.0, "{words}");
        }
    });
}

#[test]
fn a_server_in_trouble_is_not_given_another_address() {
    let mut rig = TestRig::new();
    let feed = rig.subscribe("Tides", "", &["Spring"]);
    let since = (crate::clock::now() - TimeDelta::days(5)).timestamp();
    let failure = Failure::Status { code: 500 };
    remember(
        &mut rig,
        feed,
        &json!({ "failures": 9, "last_failure": failure, "failing_since": since }),
    );
    let why = open(&mut rig, feed);
    assert!(rig.shows(&why, "Dismiss the warning") && !rig.shows(&why, "Change the address…"));
}

#[test]
fn a_stopped_feed_counts_as_seen_and_can_be_called_just_quiet() {
    let mut rig = TestRig::new();
    let feed = rig.subscribe("Tides", "", &["Spring"]);
    let newest = (crate::clock::now() - TimeDelta::days(40)).timestamp();
    remember(&mut rig, feed, &json!({ "newest_post": newest, "stopped_after": 13 * 86_400 }));
    assert_eq!(rig.overview.feed(feed).unwrap().unseen_warning().unwrap().code(), "stopped");
    let mut why = open(&mut rig, feed);
    assert_eq!(rig.overview.feed(feed).unwrap().unseen_warning(), None);
    let asked = rig.click(&mut why, "It is just quiet");
    let [Request::Change(change, Some(_))] = &asked[..] else { panic!("{asked:?}") };
    rig.runtime.block_on(rig.engine.changes().make(change.clone())).unwrap();
    rig.drive(&mut why, Task::none());
    assert!(rig.overview.warnings().count() == 0 && rig.shows(&why, "Show the warning again"));
}

#[test]
fn a_gone_feed_can_be_unsubscribed_from() {
    let mut rig = TestRig::new();
    let feed = rig.subscribe("Tides", "", &["Spring"]);
    remember(&mut rig, feed, &json!({ "gone": true }));
    let mut why = open(&mut rig, feed);
    assert_eq!(rig.click(&mut why, "Unsubscribe"), [Request::Close, Request::Remove(vec![feed])]);
}

#[test]
fn the_next_check_says_how_it_depends_on_the_reader() {
    let mut rig = TestRig::new();
    let feed = rig.subscribe("Tides", "", &["Spring"]);
    let back = crate::engine::Refresh::Return { first: Vec::new() };
    rig.runtime.block_on(rig.engine.refresh(back)).unwrap();
    remember(&mut rig, feed, &json!({ "rhythm": { "wait": 7200 } }));
    let mut why = open(&mut rig, feed);
    assert!(rig.shows(&why, "or when you return"));
    rig.runtime.block_on(rig.engine.leave()).unwrap();
    rig.drive(&mut why, Task::none());
    let keep_checking = Request::Perform(crate::gui::commands::Command::KeepChecking);
    assert_eq!(rig.click(&mut why, "Keep checking"), [keep_checking]);
}

#[test]
fn a_folder_lists_its_feeds_and_leads_to_each() {
    let mut rig = TestRig::new();
    let feeds = ["Tides", "Anchors"].map(|title| rig.subscribe(title, "", &["One"]));
    remember(&mut rig, feeds[1], &json!({ "gone": true }));
    let (mut group, _) = WhyGroupDialog::open("Sea".into(), feeds.to_vec(), &rig.overview);
    assert!(rig.shows(&group, "1 feed needs your attention."));
    assert_eq!(rig.click(&mut group, "Anchors"), [Request::Open(DialogKind::Why(feeds[1]))]);
}

#[test]
fn the_first_401_offers_to_log_in() {
    let mut rig = TestRig::new();
    let feed = rig.subscribe("Tides", "", &["Spring"]);
    remember(
        &mut rig,
        feed,
        &json!({ "failures": 1, "last_failure": Failure::Status { code: 401 }, "server_message": "Members only" }),
    );
    let mut why = open(&mut rig, feed);
    assert!(rig.shows(&why, "The server says: “Members only”"));
    assert_eq!(rig.click(&mut why, "Log in…"), [Request::Open(DialogKind::FeedSettings(feed))]);
}

#[test]
fn a_failure_keeps_its_detail_behind_a_disclosure() {
    let mut rig = TestRig::new();
    let feed = rig.subscribe("Tides", "", &["Spring"]);
    let failure = Failure::Tls { detail: "certificate expired".into() };
    let sql = "UPDATE checks SET status = NULL, failure = ?";
    database(&rig).execute(sql, [json!(failure).to_string()]).unwrap();
    let mut why = open(&mut rig, feed);
    rig.click(&mut why, "Recent checks");
    assert!(rig.shows(&why, &failure.describe()) && !rig.shows(&why, "certificate expired"));
    click_below(&mut rig, &mut why, "Technical detail");
    assert!(rig.shows(&why, "certificate expired"));
}

#[test]
fn the_note_for_the_publisher_is_copied_whole() {
    let mut rig = TestRig::new();
    let feed = rig.subscribe("Tides", "", &["Spring"]);
    let mut why = open(&mut rig, feed);
    rig.click(&mut why, "Write to the publisher…");
    let asked = rig.click(&mut why, "Copy the note");
    let [Request::Copy(note)] = &asked[..] else { panic!("{asked:?}") };
    assert!(note.contains("/Tides") && note.contains(&t!("publisher-no-hints")), "{note}");
}

#[test]
fn it_resumes_all_checks_and_closes_when_its_feed_is_removed() {
    let mut rig = TestRig::new();
    let feed = rig.subscribe("Tides", "", &["Spring"]);
    rig.runtime
        .block_on(rig.engine.preferences().change(|settings| settings.paused = true))
        .unwrap();
    let mut why = open(&mut rig, feed);
    rig.click(&mut why, "Resume all checks");
    assert!(!rig.overview.settings.paused && !rig.shows(&why, "Resume all checks"));

    rig.runtime
        .block_on(rig.engine.changes().make(crate::engine::Change::Remove(vec![feed])))
        .unwrap();
    assert_eq!(rig.drive(&mut why, Task::none()), [Request::Close]);
}

#[test]
fn changes_during_a_query_cause_exactly_one_more() {
    let mut reload = ReloadState::default();
    assert_eq!([reload.wanted(), reload.wanted(), reload.wanted()], [true, false, false]);
    assert_eq!([reload.ended(), reload.wanted(), reload.ended()], [true, true, false]);
}
