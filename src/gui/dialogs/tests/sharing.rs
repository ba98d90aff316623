//! Tests the review that comes before sharing.

use std::fs;

use super::*;
use crate::{
    engine::{Change, ChangeStep, FeedEdit, ImportMode},
    gui::{
        dialogs::{
            add::AddDialog,
            export::ExportDialog,
            share::{FILE, Message, ShareDialog},
        },
        pages::farms::FarmsPage,
        screen::{DialogKind, SharePurpose},
    },
    model::Folder,
    test_server::Reply,
};

/// Sets up four feeds. Tides and Knots are in Sea, and so is Club, whose address has a key. Hills
/// is in no folder.
fn library() -> TestRig {
    let mut rig = TestRig::new();
    let sea =
        ["Tides", "Knots", "Club Zk3q9XbT71mPa0Lw"].map(|title| rig.subscribe(title, "", &["One"]));
    rig.subscribe("Hills", "", &["One"]);
    let edit = |feeds: &[_], edit| {
        rig.runtime.block_on(rig.engine.edit(feeds.to_vec(), vec![edit])).unwrap();
    };
    edit(&sea, FeedEdit::Folder(Folder::from_typed("Sea")));
    edit(&sea[2..], FeedEdit::Title("Club".into()));
    rig.reload();
    rig
}

fn review(rig: &mut TestRig, purpose: SharePurpose) -> ShareDialog {
    opened(rig, |context| ShareDialog::open(purpose, context))
}

fn shared(rig: &TestRig) -> Vec<&'static str> {
    let list = rig.runtime.block_on(rig.engine.sharing().shared_list(None)).unwrap().text;
    ["Tides", "Knots", "Club", "Hills"].into_iter().filter(|title| list.contains(title)).collect()
}

#[test]
fn every_way_of_sharing_leads_to_the_review_first() {
    let mut rig = library();
    let mut page = opened(&mut rig, FarmsPage::open);
    let opens = |purpose| [Request::Open(DialogKind::Share(purpose))];
    let serve = "Serve my list and a digest while Betimes is open";
    assert_eq!(rig.click(&mut page, serve), opens(SharePurpose::Serve));
    assert_eq!(rig.click(&mut page, "Set up a file…"), opens(SharePurpose::KeepFile));
    assert!(!rig.overview.settings.is_sharing());

    let mut export = opened(&mut rig, |context| ExportDialog::open(None, context));
    let purpose = SharePurpose::Export { only: None, file: "list.json".into() };
    assert_eq!(submit(&mut rig, &mut export, FIRST, "list.json"), opens(purpose));
}

#[test]
fn an_export_holds_the_ticked_feeds_and_warns_before_it_replaces() {
    let mut rig = library();
    let path = rig.folder.path().join("list.json");
    fs::write(&path, "precious").unwrap();
    let file = path.display().to_string();
    let mut share = review(&mut rig, SharePurpose::Export { only: None, file });
    assert!(rig.shows(&share, "Share 3 of 4 feeds"));
    assert!(rig.shows(&share, "Its address seems to hold a personal key."));
    rig.click(&mut share, "Hills");
    assert_eq!(rig.click(&mut share, "Save as XSAF"), []);
    assert_eq!((fs::read_to_string(&path).unwrap().as_str(), shared(&rig).len()), ("precious", 3));

    let said = format!("Exported 2 feeds to {}.", path.display());
    assert_eq!(rig.click(&mut share, "Replace the file"), [Request::Close, Request::Tell(said)]);
    let list = fs::read_to_string(&path).unwrap();
    assert!(list.contains("Tides") && !list.contains("Hills") && !list.contains("Zk3q9"));
}

#[test]
fn a_folders_tick_never_shares_a_feed_that_seems_private() {
    let mut rig = library();
    for expected in [&["Hills"][..], &["Tides", "Knots", "Hills"]] {
        let mut share = review(&mut rig, SharePurpose::Adjust);
        rig.click(&mut share, "Sea");
        rig.click(&mut share, "Apply");
        assert_eq!(shared(&rig), expected);
    }
    let mut share = review(&mut rig, SharePurpose::Serve);
    rig.click(&mut share, "Club");
    rig.click(&mut share, "Start serving");
    assert!(rig.overview.settings.serve && shared(&rig).contains(&"Club"));
}

#[test]
fn the_share_file_can_be_limited_to_a_folder_and_follows_its_name() {
    let mut rig = library();
    let path = rig.folder.path().join("shared.json");
    let mut share = review(&mut rig, SharePurpose::KeepFile);
    rig.drive(&mut share, Task::done(Message::Folder(Folder::from_typed("Sea"))));
    submit(&mut rig, &mut share, FILE, path.to_str().unwrap());
    let in_file = || fs::read_to_string(&path).unwrap().matches("FEED_URL").count();
    assert_eq!(in_file(), 2);

    let [from, to] = ["Sea", "Ocean"].map(Folder::from_typed);
    rig.runtime.block_on(rig.engine.changes().make(Change::MoveFolder { from, to })).unwrap();
    assert_eq!(in_file(), 2);
    rig.runtime.block_on(rig.engine.changes().submit(ChangeStep::Undo, None)).unwrap();
    assert_eq!(in_file(), 2);

    let mut page = opened(&mut rig, FarmsPage::open);
    assert!(rig.shows(&page, "Feeds that you are sharing: 2 of 4, only from the folder “Sea”."));
    rig.click(&mut page, "Stop updating it");
    assert_eq!(rig.overview.settings.share_file, None);
}

#[test]
fn a_feed_that_has_never_worked_is_pointed_out() {
    let mut rig = TestRig::new();
    let list = rig.folder.path().join("list.txt");
    fs::write(&list, rig.server.url("/missing")).unwrap();
    rig.runtime.block_on(async {
        let preview = rig.engine.imports().preview(list.to_str().unwrap()).await.unwrap();
        rig.engine.imports().import(preview, vec![0], ImportMode::Plain).await.unwrap();
        rig.engine.refresh(crate::engine::Refresh::All).await.unwrap();
    });
    rig.reload();
    let share = review(&mut rig, SharePurpose::Adjust);
    assert!(rig.shows(&share, "Shared, but have never worked"));
}

#[test]
fn while_sharing_is_on_add_says_whether_the_feed_will_be_published() {
    let mut rig = TestRig::new();
    rig.runtime
        .block_on(rig.engine.preferences().change(|settings| settings.serve = true))
        .unwrap();
    rig.reload();
    for (path, said) in [
        ("/open", "You are sharing your list, so this feed will be published in it."),
        (
            "/club?token=1",
            "It will not be published in your shared list. Its address seems to hold a personal key.",
        ),
    ] {
        let url =
            rig.server.serve(path, Reply::ok(crate::gui::testing::feed_xml("A", "", &["One"])));
        let add =
            opened(&mut rig, |context| AddDialog::open(Some(url), &Folder::default(), context));
        assert!(rig.shows(&add, said), "{path}");
        rig.clock.advance(chrono::TimeDelta::seconds(1));
    }
}

#[test]
fn allowing_one_feed_shows_only_that_feed_and_leaves_the_folder_limit_alone() {
    let mut rig = library();
    let limit = |settings: &mut crate::model::Settings| {
        settings.share_folder = Some(Folder::from_typed("Elsewhere"));
    };
    rig.runtime.block_on(rig.engine.preferences().change(limit)).unwrap();
    let mut share = review(&mut rig, SharePurpose::Allow(vec![crate::model::FeedId(3)]));
    assert!(rig.shows(&share, "Share 0 of 1 feed"));
    rig.click(&mut share, "Its address seems to hold a personal key.");
    rig.click(&mut share, "Apply");
    let export =
        rig.runtime.block_on(rig.engine.sharing().export(crate::engine::ExportFormat::Xsaf, None));
    assert_eq!(export.unwrap().feeds, 4);
    let settings = rig.runtime.block_on(rig.engine.preferences().settings()).unwrap();
    assert_eq!(settings.share_folder, Some(Folder::from_typed("Elsewhere")));
}
