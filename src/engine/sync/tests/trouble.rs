//! Tests signing in, waiting, and servers that fail or start afresh.

use super::*;
use crate::model::{AccountApi, LoginHint, SyncWait};

fn fault(error: Error) -> AccountFault {
    let Error::Server { fault, .. } = error else { panic!("{error:?}") };
    *fault
}

#[tokio::test]
async fn the_kind_and_the_path_are_found_from_any_page_of_the_server() {
    for (product, path, password, api, base) in [
        (Product::Miniflux, "/unread?offset=3", fake::WEB_PASSWORD, AccountApi::Miniflux, "/"),
        (Product::Miniflux, "/v1/", fake::API_KEY, AccountApi::MinifluxKey, "/"),
        (Product::OldMiniflux, "", fake::API_PASSWORD, AccountApi::GoogleReader, "/"),
        (
            Product::FreshRss,
            "/i/?a=normal",
            fake::API_PASSWORD,
            AccountApi::GoogleReader,
            "/api/greader.php",
        ),
        (
            Product::FreshRss,
            "/api/greader.php/reader/api/0",
            fake::API_PASSWORD,
            AccountApi::GoogleReader,
            "/api/greader.php",
        ),
    ] {
        let account = Pair::apart((product, AccountKind::Miniflux))
            .sign_in(path, password, None)
            .await
            .unwrap();
        assert_eq!((account.api, account.url.path()), (api, base));
    }
}

#[tokio::test]
async fn each_way_of_failing_to_sign_in_is_told_apart_and_stores_nothing() {
    type Fault = fn(&mut fake::World);
    let cases: [(Product, Fault, AccountFault); 7] = [
        (
            Product::Miniflux,
            |world| world.api_password.clear(),
            AccountFault::WrongLogin(LoginHint::Miniflux),
        ),
        (
            Product::Miniflux,
            |world| world.api_is_on = false,
            AccountFault::WrongLogin(LoginHint::Miniflux),
        ),
        (
            Product::FreshRss,
            |world| world.api_password.clear(),
            AccountFault::WrongLogin(LoginHint::FreshRss),
        ),
        (Product::FreshRss, |world| world.api_is_on = false, AccountFault::ApiOff),
        (Product::FreshRss, |world| world.drops_authorization = true, AccountFault::HeaderDropped),
        (Product::Miniflux, |world| world.drops_authorization = true, AccountFault::HeaderDropped),
        (
            Product::Miniflux,
            |world| world.hook = Some(Box::new(|_, _| Some(Reply::ok("<html>Welcome")))),
            AccountFault::NoApi,
        ),
    ];
    for (product, spoil, expected) in cases {
        let pair = Pair::apart((product, AccountKind::GoogleReader));
        spoil(&mut pair.server.world());
        assert_eq!(fault(pair.sign_in("", fake::API_PASSWORD, None).await.unwrap_err()), expected);
        assert!(pair.bench.engine.overviews().load().await.unwrap().accounts.is_empty());
    }
}

#[tokio::test]
async fn a_password_follows_no_redirect_to_another_host() {
    let pair = Pair::apart(MINIFLUX);
    let elsewhere = pair.bench.server.url("");
    pair.server.hook(move |_, request| {
        Some(Reply::redirect(307, &format!("{elsewhere}{}", request.path)))
    });
    assert!(matches!(
        fault(pair.sign_in("", fake::API_KEY, None).await.unwrap_err()),
        AccountFault::Redirected(_)
    ));
    assert!(pair.bench.server.requests().is_empty());
}

#[tokio::test]
async fn an_ended_token_is_renewed_and_a_changed_password_stops_the_syncs() {
    let pair = Pair::in_step(FRESHRSS).await;
    pair.server.world().session += 1;
    pair.sync().await;

    pair.mark(&["Tides 1"], Mark::Starred(true)).await;
    pair.server.world().session += 1;
    pair.server.world().api_password = "another".into();
    assert_eq!(
        pair.try_sync().await.outcome,
        SyncOutcome::Failed(AccountFault::WrongLogin(LoginHint::Changed))
    );
    let before = pair.server.http.requests().len();
    pair.bench.refresh_after(TimeDelta::days(3)).await;
    assert_eq!((pair.server.http.requests().len(), pair.reason(1).await), (before, "server-sync"));

    assert_eq!(pair.sign_in("", "another", None).await.unwrap().id, AccountId(1));
    pair.bench.refresh_after(TimeDelta::zero()).await;
    pair.expect_on_both(&[], &["Tides 1"]).await;
}

#[tokio::test]
async fn an_account_is_asked_when_it_is_due_and_not_during_its_pause() {
    let pair = Pair::in_step(MINIFLUX).await;
    let asks = async |minutes, what| {
        pair.bench.clock.advance(TimeDelta::minutes(minutes));
        let before = pair.server.http.requests().len();
        pair.bench.engine.refresh(what).await.unwrap();
        pair.server.http.requests().len() > before
    };
    assert_eq!([asks(14, Refresh::Due).await, asks(1, Refresh::Due).await], [false, true]);
    pair.bench.engine.leave().await.unwrap();
    assert!(!asks(600, Refresh::Watching).await);
    pair.mark(&["Tides 1"], Mark::Read(true)).await;
    assert!(
        asks(0, Refresh::Watching).await && asks(2, Refresh::Return { first: Vec::new() }).await
    );

    pair.server.hook(|_, _| Some(Reply::status(429).header("Retry-After", "7200")));
    assert!(asks(15, Refresh::Due).await);
    pair.server.unhook();
    assert!(
        matches!(pair.try_sync().await.outcome, SyncOutcome::Waiting(next) if next.wait == SyncWait::Held)
    );
    assert_eq!([asks(119, Refresh::All).await, asks(2, Refresh::Due).await], [false, true]);
}

#[tokio::test]
async fn a_reinstalled_server_that_reuses_every_id_gets_the_right_marks() {
    for setup in every_setup() {
        let pair = Pair::in_step(setup).await;
        pair.mark(&["Tides 1"], Mark::Starred(true)).await;
        pair.sync().await;
        pair.mark(&["Tides 2"], Mark::Read(true)).await;
        pair.server.reinstall();
        pair.server.world().subscribe(TIDES, "Tides", posts("Tides", 0..=3));
        pair.server.world().subscribe(GARDEN, "Garden", posts("Garden", 1..=3));
        pair.sync().await;
        pair.expect_on_both(&["Tides 2"], &["Tides 1"]).await;
        assert_eq!(pair.count().await, 7, "{setup:?}");
    }
}

#[tokio::test]
async fn feeds_that_a_reinstalled_server_lacks_are_kept_until_it_has_them_again() {
    for setup in every_setup() {
        let pair = Pair::in_step(setup).await;
        pair.mark(&["Tides 1"], Mark::Starred(true)).await;
        pair.sync().await;
        pair.server.reinstall();
        pair.server.world().subscribe("http://other.test/", "Other", posts("Other", 1..=2));
        assert_eq!(pair.sync().await.done.reinstalled, Some(2), "{setup:?}");
        assert_eq!(pair.names().await, ["|Tides", "|Garden", "|Other"]);
        assert_eq!(
            (pair.count().await, pair.reason(1).await, pair.there()[1].len()),
            (8, "new", 0)
        );

        pair.server.world().subscribe(TIDES, "Tides", posts("Tides", 1..=3));
        pair.sync().await;
        pair.expect_on_both(&[], &["Tides 1"]).await;
        assert!(pair.reason(1).await.starts_with("server") && pair.count().await == 8);
    }
}
