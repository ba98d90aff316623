//! Tests that trouble with this computer's network blames no feed. Each host is in 127.0.0.0/8.

use std::net::{Ipv4Addr, TcpListener};

use futures::StreamExt;

use super::*;
use crate::{
    model::{Check, FeedId, Outcome, PastCheck, ServerStrain},
    test_server::Server,
};

/// Returns feeds that have worked, each on a host of its own.
async fn on_hosts(bench: &TestEngine, count: u8) -> Vec<(Server, FeedId)> {
    let mut feeds = Vec::new();
    for host in 2..2 + count {
        let server = Server::on(TcpListener::bind((Ipv4Addr::new(127, 0, 0, host), 0)).unwrap());
        let url = server.serve("/feed", Reply::ok(bench.rss("", 1..=2)));
        feeds.push((server, bench.engine.add(&url).await));
    }
    feeds
}

fn answer_with(feeds: &[(Server, FeedId)], reply: impl Fn() -> Reply) {
    for (server, _) in feeds {
        server.serve("/feed", reply());
    }
}

async fn failures(bench: &TestEngine) -> u32 {
    let overview = bench.engine.overviews().load().await.unwrap();
    overview.feeds.iter().map(|status| status.feed.polling.failures).sum()
}

#[tokio::test]
async fn a_login_page_in_every_feeds_place_is_being_offline() {
    let bench = TestEngine::new();
    let feeds = on_hosts(&bench, 3).await;
    let page = || Reply::ok("<html><body>Please log in.</body></html>");
    let portal = bench.server.serve("/login", page());
    let forbidden = bench.server.serve("/forbidden", Reply::status(403));
    for target in [Some(&portal), Some(&forbidden), None] {
        answer_with(&feeds, || target.map_or_else(page, |target| Reply::redirect(302, target)));
        let round = bench.refresh_after(DAY * 2).await;
        assert_eq!(round.offline_cause, Some(Failure::Status { code: 511 }), "{target:?}");
        assert_eq!(failures(&bench).await, 0);

        answer_with(&feeds, || Reply::ok(bench.rss("", 1..=3)));
        bench.clock.advance(MINUTE);
        let round = bench.engine.refresh(Refresh::All).await.unwrap().round;
        assert_eq!((round.checked.len(), round.failed(), round.offline), (3, 0, false));
    }
}

#[tokio::test]
async fn a_catch_up_that_found_no_network_is_resumed() {
    let bench = TestEngine::new();
    let feeds = on_hosts(&bench, 3).await;
    // They are not due by their pace, so only the reader's return checks them.
    for (_, id) in &feeds {
        let sql =
            "UPDATE feeds SET polling = json_set(polling, '$.rhythm.wait', 86400) WHERE id = ?";
        let database = bench.engine.profile().folder().join("betimes.db");
        rusqlite::Connection::open(database).unwrap().execute(sql, [id.0]).unwrap();
    }
    bench.clock.advance(HOUR * 21);
    answer_with(&feeds, || Reply::ok(bench.rss("", 1..=3)).cut_off(10));
    let mut events = bench.engine.events().boxed();
    bench.engine.set_presence(Presence::Back { first: Vec::new() });
    let network_comes_up = |report: RefreshReport| {
        if report.round.offline {
            answer_with(&feeds, || Reply::ok(bench.rss("", 1..=3)));
        }
    };
    let caught_up = async {
        loop {
            if let Some(Event::CaughtUp { new }) = events.next().await {
                break new;
            }
        }
    };
    tokio::select! {
        () = bench.engine.watch(Frontend::Window, network_comes_up) => {}
        new = caught_up => assert_eq!(new, 3),
    }
}

#[tokio::test]
async fn three_hosts_that_die_together_are_found_out_by_a_feed_that_is_not_due() {
    let bench = TestEngine::new();
    let feeds = on_hosts(&bench, 4).await;
    let weekly = FeedEdit::Pace(Some(crate::model::Pace::Every { minutes: 7 * 1440 }));
    bench.engine.edit(vec![feeds[3].1], vec![weekly]).await.unwrap();
    answer_with(&feeds[..3], || Reply::ok("<html><body>For sale</body></html>"));
    assert!(bench.refresh_after(DAY * 2).await.offline);
    assert!(!bench.refresh_after(MINUTE * 6).await.offline);
    assert_eq!(failures(&bench).await, 3);
}

#[tokio::test]
async fn a_slow_answer_is_excused_once_another_host_proves_slow_too() {
    let bench = TestEngine::new();
    let feeds = on_hosts(&bench, 3).await;
    let outcome = Outcome::NotModified { cache: None };
    let slow = Check { at: bench.engine.now(), millis: 12_000, unconditional: false, outcome };
    let answers_slowly = |id| {
        let store = bench.engine.0.runtime.store();
        let strain = store.write(|db| {
            let mut feed = db.feed(id)?.unwrap();
            crate::schedule::record(&mut feed.polling, &slow, &[], 0);
            db.set_polling(id, &feed.polling)?;
            db.add_check(id, &PastCheck::from(&slow))?;
            polling::excuse_stalled_checks(db, &slow)?;
            Result::Ok(db.feed(feeds[0].1)?.unwrap().polling.strain)
        });
        strain.unwrap()
    };
    assert_eq!(answers_slowly(feeds[0].1), Some(ServerStrain::Slow));
    assert_eq!(answers_slowly(feeds[1].1), None);
}

#[tokio::test]
async fn an_answer_from_before_a_stall_does_not_make_a_feed_slow() {
    let bench = TestEngine::new();
    let feeds = on_hosts(&bench, 2).await;
    bench.clock.advance(TimeDelta::seconds(15));
    let outcome = Outcome::NotModified { cache: None };
    let slow = Check { at: bench.engine.now(), millis: 12_000, unconditional: false, outcome };
    let id = feeds[0].1;
    let strain = bench.engine.0.runtime.store().write(|db| {
        let mut feed = db.feed(id)?.unwrap();
        crate::schedule::record(&mut feed.polling, &slow, &[], 0);
        db.set_polling(id, &feed.polling)?;
        db.add_check(id, &PastCheck::from(&slow))?;
        polling::excuse_stalled_checks(db, &slow)?;
        Result::Ok(db.feed(id)?.unwrap().polling.strain)
    });
    assert_eq!(strain, Ok(None));
}

/// Returns three feeds under a polling loop, of which only the first is due two days later.
async fn one_due_of_three(bench: &TestEngine) -> Vec<(Server, FeedId)> {
    let feeds = on_hosts(bench, 3).await;
    let weekly = FeedEdit::Pace(Some(crate::model::Pace::Every { minutes: 7 * 1440 }));
    bench.engine.edit(vec![feeds[1].1, feeds[2].1], vec![weekly]).await.unwrap();
    bench.engine.0.polling.note_watched();
    feeds
}

#[tokio::test]
async fn one_due_feed_is_not_blamed_for_a_dead_network_and_asking_brings_the_probe_no_later() {
    let bench = TestEngine::new();
    let feeds = one_due_of_three(&bench).await;
    answer_with(&feeds, || Reply::ok(bench.rss("", 1..=3)).cut_off(10));
    assert!(bench.refresh_after(DAY * 2).await.offline);
    assert_eq!(failures(&bench).await, 0);

    assert!(bench.engine.refresh(Refresh::All).await.unwrap().round.offline);
    answer_with(&feeds, || Reply::ok(bench.rss("", 1..=3)));
    assert!(!bench.refresh_after(TimeDelta::seconds(4)).await.offline);
    assert_eq!(bench.status(feeds[0].1).await.unread, 3);
}

#[tokio::test]
async fn a_healthy_feed_is_blamed_only_when_it_fails_again_while_another_host_answers() {
    let bench = TestEngine::new();
    let feeds = one_due_of_three(&bench).await;
    answer_with(&feeds[..1], || Reply::ok(bench.rss("", 1..=3)).cut_off(10));
    assert_eq!(bench.refresh_after(DAY * 2).await.checked.len(), 2);
    assert_eq!(bench.status(feeds[0].1).await.decision.reason.code(), "retry");
    assert_eq!(failures(&bench).await, 0);
    assert_eq!(bench.refresh_after(TimeDelta::seconds(6)).await.checked.len(), 1);
    assert_eq!(failures(&bench).await, 1);
}

#[tokio::test]
async fn a_feed_that_is_failing_already_calls_no_witness() {
    let bench = TestEngine::new();
    let feeds = one_due_of_three(&bench).await;
    answer_with(&feeds[..1], || Reply::ok(bench.rss("", 1..=3)).cut_off(10));
    assert_eq!(bench.refresh_after(DAY * 2).await.checked.len(), 2);
    assert_eq!(bench.refresh_after(HOUR).await.checked.len(), 1);
}

#[tokio::test]
async fn a_run_of_glances_starts_no_catch_up() {
    let bench = TestEngine::new();
    let feeds = on_hosts(&bench, 1).await;
    let sql = "UPDATE feeds SET polling =
        json_set(polling, '$.rhythm.wait', 86400, '$.rhythm.chance_after', 3600)";
    let database = bench.engine.profile().folder().join("betimes.db");
    rusqlite::Connection::open(database).unwrap().execute(sql, []).unwrap();
    let requests_after = async |wait| {
        bench.clock.advance(wait);
        bench.engine.refresh(Refresh::Return { first: Vec::new() }).await.unwrap();
        feeds[0].0.requests().len()
    };
    for _ in 0..12 {
        assert_eq!(requests_after(MINUTE * 20).await, 1);
    }
    assert_eq!(requests_after(HOUR).await, 2);
}
