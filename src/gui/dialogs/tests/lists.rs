//! Tests the dialog that takes feeds from a list or a farm.

use super::*;
use crate::{
    engine::FollowMode,
    gui::dialogs::{
        archive::ArchiveDialog,
        lists::{FollowChoice, ListsDialog, Message, Purpose},
    },
    test_server::Reply,
};

/// Serves a farm that lists these titles, and refuses its archives.
pub fn serve_farm(rig: &TestRig, titles: &[&str]) -> String {
    let entry = |title: &&str| {
        let url = rig.server.url(&format!("/{title}"));
        ((*title).to_owned(), serde_json::json!({ "SITE_TITLE": title, "FEED_URL": url }))
    };
    let entries: serde_json::Map<_, _> = titles.iter().map(entry).collect();
    let list = serde_json::json!({ "meta": { "xsaf-version": 3 }, "autoblogs": entries });
    rig.server.serve("/?export", Reply::ok(list.to_string()))
}

fn browse(rig: &mut TestRig, titles: &[&str]) -> ListsDialog {
    let url = serve_farm(rig, titles);
    opened(rig, |context| ListsDialog::open(Purpose::Follow, Some(url), context))
}

fn titles(rig: &TestRig) -> Vec<&str> {
    rig.overview.feeds.iter().map(|status| status.feed.title.as_str()).collect()
}

#[test]
fn an_import_leaves_duplicates_unticked_and_names_what_it_cannot_use() {
    let mut rig = TestRig::new();
    rig.subscribe("Tides", "<link>http://tides.example/</link>", &["Neap"]);
    let path = rig.folder.path().join("list.opml");
    let list = "<opml><body><outline text='Sea'><outline text='Knots' xmlUrl='http://knots.example/'/></outline>\
        <outline text='Twin' xmlUrl='http://tides.example/b' htmlUrl='http://tides.example/'/>\
        <outline text='Burrow' xmlUrl='gopher://burrow.example/'/></body></opml>";
    std::fs::write(&path, list).unwrap();
    let mut import = opened(&mut rig, |context| ListsDialog::open(Purpose::Import, None, context));
    submit(&mut rig, &mut import, FIRST, path.to_str().unwrap());
    assert!(rig.shows(&import, "OPML · 2 feeds · 1 probable duplicate"));
    assert!(rig.shows(&import, "Probably a duplicate: same site as “Tides”"));
    rig.click(&mut import, "1 cannot be used");
    assert!(
        rig.shows(&import, "Burrow (gopher://burrow.example/): the feed address does not start with http:// or https://.")
    );

    let requests = rig.click(&mut import, "Subscribe to 1 feed");
    assert_eq!(requests, [Request::Close, Request::Tell("Subscribed to 1 feed.".into())]);
    assert_eq!(feeds(&rig), ["|Tides", "Sea|Knots"]);
}

#[test]
fn ticking_follows_the_search_and_following_declines_the_rest() {
    let mut rig = TestRig::new();
    let mut follow = browse(&mut rig, &["Knots", "Marées", "Marais"]);
    assert!(rig.shows(&follow, "Feeds that you leave unticked will not be offered again."));
    rig.click(&mut follow, "Tick none");
    fill(&mut rig, &mut follow, Id::new("picker-search"), "MAR");
    rig.click(&mut follow, "Tick all");
    for key in [Named::End, Named::Space, Named::Enter] {
        press(&mut rig, &mut follow, key);
    }
    assert_eq!(titles(&rig), ["Marées"]);
    assert_eq!(rig.overview.farms[0].undecided, 0);
}

#[test]
fn feeds_can_be_taken_without_following() {
    let mut rig = TestRig::new();
    let mut follow = browse(&mut rig, &["Knots", "Tides"]);
    rig.drive(&mut follow, Task::done(Message::Following(FollowChoice::No)));
    rig.click(&mut follow, "Knots");
    rig.click(&mut follow, "Subscribe to 1 feed");
    assert_eq!(titles(&rig), ["Tides"]);
    assert!(rig.overview.farms.is_empty());
}

#[test]
fn browsing_declines_nothing_and_reviewing_settles_the_rest() {
    let mut rig = TestRig::new();
    let url = serve_farm(&rig, &["Knots", "Ropes", "Tides"]);
    let farm = rig.runtime.block_on(rig.engine.farms().browse(&url)).unwrap().farm.unwrap();
    rig.runtime.block_on(rig.engine.farms().follow(farm, FollowMode::WithReview)).unwrap();
    rig.reload();

    let mut browse =
        opened(&mut rig, |context| ListsDialog::open(Purpose::Follow, Some(url), context));
    rig.click(&mut browse, "Knots");
    rig.click(&mut browse, "Subscribe to 1 feed");
    assert_eq!(rig.overview.farms[0].undecided, 2);

    let mut review =
        opened(&mut rig, |context| ListsDialog::open(Purpose::Review(farm), None, context));
    rig.click(&mut review, "Ropes");
    rig.click(&mut review, "Subscribe to 1 feed");
    assert_eq!(titles(&rig), ["Knots", "Tides"]);
    assert!(rig.overview.farms[0].undecided == 0 && rig.overview.farms[0].farm.review);
    assert_eq!(rig.server.requests().len(), 1);
}

#[test]
fn a_farm_that_refuses_its_archives_is_not_asked() {
    let mut rig = TestRig::new();
    let mut follow = browse(&mut rig, &["Tides"]);
    press(&mut rig, &mut follow, Named::Enter);
    let feed = rig.overview.feeds[0].feed.id;
    let mut archive = opened(&mut rig, |_| ArchiveDialog::open(feed));
    rig.click(&mut archive, "Fetch");
    let name = rig.server.address();
    assert!(
        rig.shows(&archive, &format!("The farm {name} does not allow its archives to be copied."))
    );
    assert_eq!(rig.server.requests().len(), 1);
}
