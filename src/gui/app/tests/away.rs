//! These tests cover the user leaving and coming back.

use super::*;
use crate::gui::app::UserActivity;

fn back_after_a_night() -> Window {
    let mut window = Window::with_two_feeds();
    window.rig.clock.advance(chrono::TimeDelta::days(15));
    window.rig.runtime.block_on(window.rig.engine.refresh(crate::engine::Refresh::Due)).unwrap();
    window.rig.clock.advance(chrono::TimeDelta::hours(21));
    window.rig.runtime.block_on(window.rig.engine.leave()).unwrap();
    window.send(Message::MinutePassed);
    assert!(window.shows("Checks are waiting for you to come back"));
    window.send(Message::UserActivity(UserActivity::Input));
    window
}

#[test]
fn the_offer_to_keep_checking_outlasts_the_return_and_then_the_bar_goes() {
    let mut window = back_after_a_night();
    assert!(window.shows("Keep checking"));
    let catch_up = Refresh::Return { first: Vec::new() };
    window.rig.runtime.block_on(window.rig.engine.refresh(catch_up)).unwrap();
    window.send(Message::MinutePassed);
    assert!(window.shows("Checks waited while you were away") && window.shows("Keep checking"));
    window.rig.clock.advance(chrono::TimeDelta::minutes(1));
    window.send(Message::MinutePassed);
    assert!(!window.shows("Keep checking"));
}

#[test]
fn the_catch_up_goes_straight_into_a_list_that_is_untouched() {
    for (keys, is_direct) in [("", true), ("j", false)] {
        let mut window = back_after_a_night();
        window.keys(keys);
        window.harbour_answers(Reply::ok(feed_xml("Harbour", "", &["Fog signal"])));
        assert_eq!(
            (window.shows("Fog signal"), window.shows("1 new article")),
            (is_direct, !is_direct)
        );
    }
}
