//! Tests the page of followed farms.

use super::{lists::serve_farm, *};
use crate::{engine::FollowMode, gui::pages::farms::FarmsPage};

#[test]
fn a_farm_is_not_asked_too_soon_and_unfollowing_can_be_undone() {
    let mut rig = TestRig::new();
    let url = serve_farm(&rig, &["Knots", "Tides"]);
    let farm = rig.runtime.block_on(rig.engine.farms().browse(&url)).unwrap().farm.unwrap();
    rig.runtime.block_on(rig.engine.farms().follow(farm, FollowMode::WithReview)).unwrap();
    let mut page = opened(&mut rig, FarmsPage::open);
    assert!(rig.shows(&page, "Review 2 waiting feeds"));
    rig.click(&mut page, "Sync now");
    assert_eq!(rig.server.requests().len(), 1);

    rig.click(&mut page, "Unfollow");
    assert!(rig.shows(&page, "You follow no farm yet."));
    rig.click(&mut page, "Undo");
    let requests = rig.click(&mut page, "Let me review new feeds before they are subscribed");
    assert_eq!(requests, [Request::Tell("Subscribed to 2 feeds.".into())]);
}
