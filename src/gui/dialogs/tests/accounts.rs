//! Tests signing in, merging, adding through an account, and leaving it.

use iced::widget::Id;

use super::{
    super::{
        add, parts::FIRST, settings::accounts::AccountsSection, sign_in::SignInDialog,
        why::WhyDialog,
    },
    feeds, fill, opened, submit,
};
use crate::{
    engine::{Change, FeedEdit},
    gui::{
        screen::{DialogKind, Request},
        testing::TestRig,
    },
    i18n::t,
    model::{AccountId, FeedId, Folder},
    sync_api::testing::{self as fake, Product, SyncServer, posts},
};

fn signed_in(rig: &mut TestRig, server: &SyncServer) -> AccountsSection {
    let mut form = opened(rig, |context| SignInDialog::open(None, context));
    fill(rig, &mut form, FIRST, &server.http.url(""));
    fill(rig, &mut form, Id::new("login-user"), fake::USER);
    assert_eq!(submit(rig, &mut form, Id::new("login-password"), "guess"), []);
    assert!(rig.shows(&form, &format!("127.0.0.1: {}", t!("account-fault-login-miniflux"))));
    let requests = submit(rig, &mut form, Id::new("login-password"), fake::WEB_PASSWORD);
    assert_eq!(requests, [Request::Open(DialogKind::Accounts)]);
    let mut accounts = opened(rig, |_| AccountsSection::open());
    rig.click(&mut accounts, &t!("farms-sync"));
    accounts
}

#[test]
fn a_feed_on_both_sides_is_offered_for_merging_and_stays_when_the_account_goes() {
    let (mut rig, server) = (TestRig::new(), SyncServer::start(Product::Miniflux));
    let feed = rig.subscribe("Tides", "", &["Neap"]);
    server.world().subscribe(&rig.server.url("/Tides"), "Tides", Vec::new());
    let mut accounts = signed_in(&mut rig, &server);
    let merge = FeedEdit::SyncAccount(Some(AccountId(1)));
    assert_eq!(
        rig.click(&mut accounts, &t!("accounts-merge")),
        [Request::Edit(vec![feed], vec![merge.clone()])]
    );
    rig.runtime.block_on(rig.engine.changes().make(Change::edit(&[feed], &[merge]))).unwrap();
    rig.click(&mut accounts, &t!("accounts-remove"));
    assert_eq!(rig.overview.feeds[0].sidebar_path.to_string(), "127.0.0.1");
    rig.click(&mut accounts, &t!("accounts-keep-feeds"));
    assert!(rig.overview.accounts.is_empty() && rig.overview.feeds[0].sidebar_path.is_top());
}

#[test]
fn adding_inside_a_section_subscribes_on_its_server() {
    let (mut rig, server) = (TestRig::new(), SyncServer::start(Product::Miniflux));
    let url = rig.server.url("/never-requested");
    server.world().web.insert(url.clone(), posts("Tides", 1..=2));
    signed_in(&mut rig, &server);
    let mut add = opened(&mut rig, |context| {
        add::AddDialog::open(None, &Folder::from_typed("127.0.0.1/Sea"), context)
    });
    assert_eq!(submit(&mut rig, &mut add, FIRST, &url)[0], Request::Close);
    assert_eq!((feeds(&rig), rig.overview.feeds[0].unread), (vec!["Sea|Fetched".to_owned()], 2));
    assert!(rig.server.requests().is_empty());
}

#[test]
fn why_offers_to_ask_a_server_that_has_stopped() {
    let (mut rig, server) = (TestRig::new(), SyncServer::start(Product::Miniflux));
    server.world().subscribe("http://tides.test/", "Tides", Vec::new());
    server.world().feeds.get_mut(&1).unwrap().report =
        serde_json::json!({ "parsing_error_count": 3 });
    signed_in(&mut rig, &server);
    let (mut why, feed) =
        (opened(&mut rig, |context| WhyDialog::open(FeedId(1), context)), vec![FeedId(1)]);
    assert_eq!(rig.click(&mut why, &t!("why-ask-server")), [Request::CheckNow(feed.clone())]);
    assert_eq!(
        rig.click(&mut why, &t!("why-poll-here")),
        [Request::Edit(feed, vec![FeedEdit::SyncAccount(None)])]
    );
}
