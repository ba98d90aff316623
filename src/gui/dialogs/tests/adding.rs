//! Tests the dialog that adds a feed or gives one a new address.

use super::*;
use crate::{
    gui::{
        dialogs::{
            add::{AddDialog, Message},
            why::WhyDialog,
        },
        screen::{DialogKind, NewAddress},
        testing::feed_xml,
    },
    model::{FeedId, Folder},
    test_server::Reply,
};

fn add(rig: &mut TestRig) -> AddDialog {
    opened(rig, |context| AddDialog::open(None, &Folder::from_typed("Sea"), context))
}

#[test]
fn one_request_gives_the_preview_and_the_subscription() {
    let mut rig = TestRig::new();
    let url = rig.server.serve("/feed", Reply::ok(feed_xml("Tides", "<ttl>90</ttl>", &["Neap"])));
    let mut add = add(&mut rig);
    assert_eq!(submit(&mut rig, &mut add, FIRST, &url), []);
    assert!(rig.shows(&add, "It asks of readers: Wait 90 minutes between checks."));
    assert!(rig.shows(&add, "Neap") && feeds(&rig).is_empty());

    let requests = submit(&mut rig, &mut add, Id::new("folder"), "Sea / Local");
    assert_eq!(
        requests,
        [
            Request::Close,
            Request::Show(crate::gui::source::Source::feed(rig.overview.feeds[0].feed.id))
        ]
    );
    assert_eq!(feeds(&rig), ["Sea/Local|Tides"]);
    assert_eq!(rig.server.requests().len(), 1);
}

#[test]
fn a_page_offers_its_feeds() {
    let mut rig = TestRig::new();
    let link = |name| format!("<link rel=alternate type=application/rss+xml href=/{name}>");
    let page = rig.server.serve("/", Reply::ok(format!("<html>{}{}", link("a"), link("b"))));
    rig.server.serve("/b", Reply::ok(feed_xml("Second", "", &["One"])));
    let mut add = add(&mut rig);
    submit(&mut rig, &mut add, FIRST, &page);
    for key in [Named::ArrowDown, Named::Enter, Named::Enter] {
        press(&mut rig, &mut add, key);
    }
    assert_eq!(feeds(&rig), ["Sea|Second"]);
}

#[test]
fn a_feed_found_through_the_home_page_is_called_the_whole_sites() {
    let mut rig = TestRig::new();
    rig.server.serve("/", Reply::ok("<html><link rel=alternate type=application/rss+xml href=a>"));
    rig.server.serve("/a", Reply::ok(feed_xml("Tides", "", &["Neap"])));
    let post = rig.server.serve("/neap", Reply::ok("<html><a href=/>Tides</a>"));
    let mut add = add(&mut rig);
    submit(&mut rig, &mut add, FIRST, &post);
    let notice = "This page has no feed of its own. What Betimes found is for the whole site.";
    assert!(rig.shows(&add, notice) && rig.shows(&add, "Neap"));
}

#[test]
fn a_login_is_asked_for_and_goes_only_to_the_address_that_asked() {
    let mut rig = TestRig::new();
    let url = rig.server.serve_with("/feed", |request| match request.header("Authorization") {
        Some("Basic YW5uOnB3") => Reply::ok(feed_xml("Members", "", &["One"])),
        _ => Reply::status(401),
    });
    let mut add = add(&mut rig);
    submit(&mut rig, &mut add, FIRST, &url);
    fill(&mut rig, &mut add, Id::new("login-user"), "ann");
    submit(&mut rig, &mut add, Id::new("login-password"), "wrong");
    assert!(rig.shows(&add, "The server did not accept this user name and password."));
    submit(&mut rig, &mut add, Id::new("login-password"), "pw");
    assert!(rig.shows(&add, "Subscribe"));

    let other = rig.server.url("/other");
    submit(&mut rig, &mut add, FIRST, &other);
    assert_eq!(rig.server.requests_for("/other")[0].header("Authorization"), None);
}

#[test]
fn a_cancelled_look_up_ends_and_leaves_the_dialog_open() {
    let mut rig = TestRig::new();
    let url = rig.server.serve("/feed", Reply::ok(feed_xml("Tides", "", &["Neap"])));
    let mut add = add(&mut rig);
    fill(&mut rig, &mut add, FIRST, &url);
    let looking = add.update(Message::Submit, rig.context());
    assert_eq!(rig.click(&mut add, "Cancel"), []);
    rig.drive(&mut add, looking);
    assert!(rig.server.requests().is_empty() && rig.shows(&add, "Look up"));
}

/// Sets up a feed "Tides" that answers 404, and whose site declares `/new`.
fn with_moved_feed() -> (TestRig, FeedId) {
    let mut rig = TestRig::new();
    let site = rig
        .server
        .serve("/", Reply::ok("<html><link rel=alternate type=application/rss+xml href=/new>"));
    let xml = feed_xml("Tides", &format!("<link>{site}</link>"), &["Neap"]);
    let old = rig.server.serve("/old", Reply::ok(&*xml));
    let feed = rig.runtime.block_on(rig.engine.add(&old));
    rig.server.serve("/old", Reply::status(404));
    rig.server.serve("/new", Reply::ok(xml));
    rig.clock.advance(chrono::TimeDelta::days(2));
    rig.runtime.block_on(rig.engine.refresh(crate::engine::Refresh::Due)).unwrap();
    rig.reload();
    (rig, feed)
}

fn paths(rig: &TestRig) -> Vec<&str> {
    rig.overview.feeds.iter().map(|status| status.feed.url.path()).collect()
}

#[test]
fn why_leads_from_a_404_to_the_feeds_new_address() {
    let (mut rig, feed) = with_moved_feed();
    let mut why = opened(&mut rig, |context| WhyDialog::open(feed, context));
    assert!(rig.shows(&why, "The server has nothing at this address (404)."));
    let asked = rig.click(&mut why, "Look for the feed again");
    assert_eq!(asked, [Request::Open(DialogKind::Readdress(feed, NewAddress::FromSite))]);
    let mut add =
        opened(&mut rig, |context| AddDialog::readdress(feed, NewAddress::FromSite, context));
    assert!(rig.shows(&add, &format!("Found at {}", rig.server.url("/new"))));
    assert_eq!(paths(&rig), ["/old"]);
    rig.click(&mut add, "Use this address");
    assert_eq!(paths(&rig), ["/new"]);
}

#[test]
fn adding_the_site_of_a_broken_feed_offers_to_replace_it() {
    let (mut rig, _) = with_moved_feed();
    let (mut add, site) = (add(&mut rig), rig.server.url("/"));
    submit(&mut rig, &mut add, FIRST, &site);
    rig.click(&mut add, "Replace it");
    assert_eq!(paths(&rig), ["/new"]);
}

/// Returns a page whose articles are list items of this class, above a second list.
fn notices(class: &str, numbers: &[u32]) -> Reply {
    let notice = |number| {
        format!("<li class={class}><h2><a href=/n/{number}>Notice {number} of the harbour</a></h2>")
    };
    let walk = |number| format!("<p><a href=/walks/{number}>A walk along pier {number}</a>");
    let notices: String = numbers.iter().map(notice).collect();
    let walks = [1, 2, 3].map(walk).concat();
    Reply::ok(format!("<html><title>Harbour</title><ul>{notices}</ul><div>{walks}</div>"))
}

fn selector(rig: &TestRig) -> &str {
    &rig.overview.feeds[0].feed.options.page.as_ref().unwrap().selector
}

#[test]
fn a_page_with_no_feed_shows_its_lists_and_takes_a_selector() {
    let mut rig = TestRig::new();
    let url = rig.server.serve("/", notices("old", &[3, 2, 1]));
    let mut add = add(&mut rig);
    submit(&mut rig, &mut add, FIRST, &url);
    assert!(rig.shows(&add, "Notice 3 of the harbour"));
    press(&mut rig, &mut add, Named::ArrowDown);
    assert!(rig.shows(&add, "A walk along pier 2"));
    rig.click(&mut add, "Use a CSS selector");
    submit(&mut rig, &mut add, Id::new("selector"), "li");
    rig.click(&mut add, "Follow this page");
    assert_eq!(feeds(&rig), ["Sea|Harbour"]);
    assert_eq!(selector(&rig), "li");
    assert_eq!(rig.server.requests_for("/").len(), 1);
}

#[test]
fn a_page_whose_feed_is_dead_can_be_followed() {
    let mut rig = TestRig::new();
    let notice = |number| format!("<li><a href=/{number}>Notice {number} of the harbour</a>");
    let head = "<title>Harbour</title><link rel=alternate type=application/rss+xml href=/feed>";
    let list = [3, 2, 1].map(notice).concat();
    let url = rig.server.serve("/", Reply::ok(format!("<html>{head}<ul>{list}</ul>")));
    let mut add = add(&mut rig);
    submit(&mut rig, &mut add, FIRST, &url);
    rig.click(&mut add, "Follow the page instead");
    rig.click(&mut add, "Follow this page");
    assert_eq!(rig.overview.feeds[0].unread, 3);
}

#[test]
fn why_leads_from_a_redesign_to_a_new_list_which_can_be_undone() {
    let mut rig = TestRig::new();
    let url = rig.server.serve("/", notices("old", &[3, 2, 1]));
    let mut add = add(&mut rig);
    submit(&mut rig, &mut add, FIRST, &url);
    rig.click(&mut add, "Follow this page");
    let feed = rig.overview.feeds[0].feed.id;
    rig.server.serve("/", notices("fresh", &[4, 3, 2]));
    rig.clock.advance(chrono::TimeDelta::days(2));
    rig.runtime.block_on(rig.engine.refresh(crate::engine::Refresh::Now(vec![feed]))).unwrap();
    rig.reload();

    let mut why = opened(&mut rig, |context| WhyDialog::open(feed, context));
    assert!(rig.shows(&why, "The page’s list of articles is no longer where it was."));
    let asked = rig.click(&mut why, "Choose the list again");
    assert_eq!(asked, [Request::Open(DialogKind::Readdress(feed, NewAddress::SamePage))]);
    let mut add =
        opened(&mut rig, |context| AddDialog::readdress(feed, NewAddress::SamePage, context));
    rig.click(&mut add, "Use this list");
    assert!(selector(&rig).contains("fresh") && rig.overview.feeds[0].unread == 4);

    let undo = rig.engine.changes().submit(crate::engine::ChangeStep::Undo, None);
    rig.runtime.block_on(undo).unwrap();
    rig.reload();
    assert!(selector(&rig).contains("old"));
}
