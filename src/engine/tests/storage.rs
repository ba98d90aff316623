//! Tests a database that is damaged or full.

use std::fs;

use super::*;
use crate::model::{Pace, Reason};

#[tokio::test]
async fn a_damaged_database_is_replaced_only_where_nobody_else_has_it_open() {
    let bench = TestEngine::new();
    let (engine, backup) = (&bench.engine, bench.folder.path().join("backup"));
    engine.backups().back_up(backup.clone()).await.unwrap();
    let other = bench.second_engine();
    let database = engine.profile().database();
    rusqlite::Connection::open(&database)
        .unwrap()
        .execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")
        .unwrap();
    let mut bytes = fs::read(&database).unwrap();
    bytes[16_384..].fill(0xAA);
    fs::write(&database, &bytes).unwrap();

    assert_eq!(restore(engine.profile(), &backup), Err(Error::InUse));
    assert_eq!(engine.backups().restore(backup.clone()).await, Err(Error::InUse));
    assert!(fs::read(&database).unwrap() == bytes);
    drop(other);
    engine.backups().restore(backup).await.unwrap();
    bench.set(|settings| settings.pace = Pace::Frugal).await;
    assert_eq!(Engine::open(engine.profile().clone()).unwrap().1.pace, Pace::Frugal);
}

#[tokio::test]
async fn after_a_check_that_cannot_be_stored_every_process_rests() {
    let bench = TestEngine::new();
    let feed = bench.subscribe("/feed", 1..=1).await;
    let database = rusqlite::Connection::open(bench.engine.profile().database()).unwrap();
    let refuse =
        "CREATE TRIGGER full BEFORE INSERT ON checks BEGIN SELECT raise(FAIL, 'no room'); END";
    database.execute_batch(refuse).unwrap();
    bench.clock.advance(DAY * 2);
    bench.engine.refresh(Refresh::Due).await.unwrap_err();

    let held = bench.second_engine().refresh(Refresh::Due).await.unwrap().round.held;
    assert_eq!(held[0].step.reason, Reason::Storage);
    assert_eq!(bench.status(feed).await.decision.reason, Reason::Storage);
    assert_eq!(bench.server.requests().len(), 2);
    database.execute_batch("DROP TRIGGER full").unwrap();
    assert_eq!(bench.refresh_after(MINUTE * 31).await.checked.len(), 1);
}
