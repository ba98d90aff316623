//! Tests that migrations are safe to interrupt, and that they keep what was stored.

use std::{
    env,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use super::*;
use crate::model::{
    AccountFault, AccountId, AccountLink, Blame, Episode, FarmId, FeedId, FeedNames, FeedOptions,
    Folder, LinkState, Listening, NetworkRetries, PollState, Rule, RuleAction, RuleField,
    ServerCopy, SiteSearch, SoundPlace, Time, WaitFactor,
};

const FIRST: &str = "CREATE TABLE notes (text); INSERT INTO notes VALUES ('kept')";

fn migrate(folder: &Path, migrations: &[&str]) -> Result<Connection> {
    let path = folder.join("a.db");
    let mut db = Connection::open(&path)?;
    run(&mut db, &path, &folder.join("copies"), migrations).map(|()| db)
}

fn notes(db: &Connection) -> String {
    db.query_row("SELECT group_concat(text) FROM notes", [], |row| row.get(0)).unwrap()
}

#[test]
fn a_migration_leaves_a_copy_of_what_it_changed() {
    let folder = tempfile::tempdir().unwrap();
    migrate(folder.path(), &[FIRST]).unwrap();
    let db = migrate(folder.path(), &[FIRST, "UPDATE notes SET text = 'new'"]).unwrap();
    let copy = Connection::open(folder.path().join("copies/before-format-2.db")).unwrap();
    assert_eq!((notes(&db), notes(&copy)), ("new".into(), "kept".into()));
}

#[test]
fn the_file_shrinks_by_what_a_migration_drops() {
    const LARGE: &str = "CREATE TABLE large AS SELECT zeroblob(3000000) AS bytes";
    let folder = tempfile::tempdir().unwrap();
    let size = || fs::metadata(folder.path().join("a.db")).unwrap().len();
    migrate(folder.path(), &[FIRST, LARGE]).unwrap();
    assert!(size() > 3_000_000);
    let db = migrate(folder.path(), &[FIRST, LARGE, "DROP TABLE large"]).unwrap();
    assert!(size() < 100_000 && notes(&db) == "kept");
}

#[test]
fn a_failed_migration_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    assert!(migrate(folder.path(), &[FIRST, "DELETE FROM notes; NONSENSE"]).is_err());
    assert_eq!(notes(&migrate(folder.path(), &[FIRST]).unwrap()), "kept");
}

/// This test runs itself as a child process, and kills that in the middle of an endless
/// migration.
#[test]
fn a_killed_migration_changes_nothing() {
    const ENDLESS: &str = "DELETE FROM notes;
        WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)
        INSERT INTO notes SELECT hex(randomblob(500)) FROM n";
    if let Some(folder) = env::var_os("MIGRATE_FOR_EVER_IN") {
        migrate(Path::new(&folder), &[FIRST, ENDLESS]).unwrap();
    }
    let folder = tempfile::tempdir().unwrap();
    migrate(folder.path(), &[FIRST]).unwrap();
    let mut child = Command::new(env::current_exe().unwrap())
        .arg("a_killed_migration_changes_nothing")
        .env("MIGRATE_FOR_EVER_IN", folder.path())
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let log = folder.path().join("a.db-wal");
    let is_under_way = || fs::metadata(&log).is_ok_and(|log| log.len() >= 1 << 20);
    let deadline = Instant::now() + Duration::from_mins(2);
    while !is_under_way() && Instant::now() < deadline {
        assert!(child.try_wait().unwrap().is_none(), "the child stopped by itself");
        thread::sleep(Duration::from_millis(5));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(is_under_way(), "the migration never began to write");
    assert_eq!(notes(&migrate(folder.path(), &[FIRST]).unwrap()), "kept");
}

#[test]
fn a_newer_or_foreign_database_is_refused_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let bytes = || fs::read(folder.path().join("a.db")).unwrap();
    migrate(folder.path(), &[FIRST, "SELECT 1"]).unwrap();
    let before = bytes();
    assert_eq!(migrate(folder.path(), &[FIRST]).err(), Some(StoreError::Newer { format: 2 }));
    assert_eq!(bytes(), before);

    let foreign = tempfile::tempdir().unwrap();
    Connection::open(foreign.path().join("a.db")).unwrap().execute_batch(FIRST).unwrap();
    assert!(matches!(migrate(foreign.path(), &[FIRST]), Err(StoreError::Damaged { .. })));
}

/// These rows have every name of format 3 that has since been changed, and some lack fields.
const OLD_NAMES: &str = r#"
    INSERT INTO feeds (id, url, address_key, folder, added_at, remote)
    SELECT key + 1, 'http://a.test/' || key, key, '[]', 0, value FROM json_each('[
        {"account": 1, "tie": "joined", "rebuff": [{"refused": {"status": 400, "words": "No"}}, 2],
         "copy": {"id": "7", "url": null, "agreed": {"title": "Tides", "folder": ["Sea"]}}},
        {"account": 1, "tie": "offered", "copy": {"id": "8", "agreed": null}, "rebuff": null},
        {"account": 1, "tie": "apart", "copy": null, "rebuff": [{"displaced": null}, 1]},
        {"account": 1, "tie": "lost"},
        null
    ]');
    UPDATE feeds SET noticed = 'gone', polling = '{
        "fruitless_since": 0, "backdating": 2, "slides": true, "servers_words": "Members only",
        "doubt": {"latest": "1970-01-01T00:00:00Z", "times": 1}, "search": "fruitless",
        "rhythm": {"wait": 60, "motive": "burst"}, "delivery": {"bytes": 9, "needless": 3},
        "refusals": {"since": "1970-01-01T00:00:00Z", "latest": "1970-01-01T00:00:00Z",
            "until": "1970-01-01T00:00:00Z", "times": 2, "blame": "doubt"}
    }' WHERE id = 1;
    UPDATE feeds SET polling = '{"search": {"found": "http://b.test/"}, "doubt": null}' WHERE id = 2;
    INSERT INTO farms (id, url, address_key, name, polling)
    SELECT id, url, address_key, 'Farm', polling FROM feeds WHERE id = 1;
    INSERT INTO suspects SELECT 1, 5, 0, 'a.test', polling FROM feeds WHERE id = 1;
    INSERT INTO accounts (id, name, url, user, api, state) VALUES
        (1, 'One', 'http://c.test/', 'ann', '"miniflux"', '{"fault": {"refused": {"status": 400, "words": "No"}}}'),
        (2, 'Two', 'http://d.test/', 'ann', '"miniflux"', '{"fault": {"displaced": "http://e.test/"}}');
    INSERT INTO profile VALUES ('host:a.test', '{"failures": {"latest": {"kind": "timeout"},
        "since": "1970-01-01T00:00:00Z", "latest_at": "1970-01-01T00:00:00Z", "feeds": [2], "spokesman": 2}}');
"#;

fn migrated_from_format_3() -> Connection {
    let mut connection = Connection::open_in_memory().unwrap();
    apply(&mut connection, &MIGRATIONS[..3]).unwrap();
    connection.execute_batch(OLD_NAMES).unwrap();
    apply(&mut connection, MIGRATIONS).unwrap();
    connection
}

#[test]
fn account_links_and_faults_under_their_old_names_arrive_whole() {
    let connection = migrated_from_format_3();
    let db = Db { connection: &connection, now: Time::UNIX_EPOCH };
    let refusal = AccountFault::Refused { status: 400, message: "No".into() };
    let names = FeedNames { title: "Tides".into(), folder: Folder::from_typed("Sea") };
    let link = |state| AccountLink::new(AccountId(1), state);
    let server_copy = |id: &str| ServerCopy { has_backlog: false, ..ServerCopy::new(id.into()) };
    let expected = [
        Some(AccountLink {
            server_copy: Some(ServerCopy { synced_names: Some(names), ..server_copy("7") }),
            rejection: Some((refusal.clone(), 2)),
            ..link(LinkState::Synced)
        }),
        Some(AccountLink { server_copy: Some(server_copy("8")), ..link(LinkState::AwaitingMerge) }),
        Some(AccountLink {
            rejection: Some((AccountFault::NoLongerAnswers(None), 1)),
            ..link(LinkState::PolledHere)
        }),
        Some(link(LinkState::LostByServer)),
        None,
    ];
    let links: Vec<_> = db.feeds().unwrap().into_iter().map(|feed| feed.account_link).collect();
    assert_eq!(links, expected);

    let moved = AccountFault::NoLongerAnswers(Some("http://e.test/".parse().unwrap()));
    let accounts = db.accounts().unwrap();
    let faults: Vec<_> = accounts.into_iter().map(|account| account.state.fault).collect();
    assert_eq!(faults, [Some(refusal), Some(moved)]);
}

#[test]
fn polling_states_and_warnings_under_their_old_names_arrive_whole() {
    let connection = migrated_from_format_3();
    let db = Db { connection: &connection, now: Time::UNIX_EPOCH };
    let feeds = db.feeds().unwrap();
    let state = &feeds[0].polling;
    assert_eq!(feeds[0].acknowledged_warning.as_deref(), Some("gone"));
    assert_eq!(state.nothing_new_since, Some(Time::UNIX_EPOCH));
    assert_eq!((state.backdating_score, state.drops_oldest), (2, true));
    assert_eq!(state.server_message.as_deref(), Some("Members only"));
    assert_eq!(state.network_retries, Some(NetworkRetries { latest: Time::UNIX_EPOCH, times: 1 }));
    assert_eq!(state.site_search, Some(SiteSearch::NothingFound));
    assert_eq!((state.rhythm.wait, state.rhythm.wait_factor), (60, WaitFactor::Burst));
    assert_eq!((state.delivery.bytes, state.delivery.needless_downloads), (9, 3));
    assert_eq!(state.refusals.unwrap().blame, Blame::Undecided);

    let site_search = Some(SiteSearch::Found("http://b.test/".parse().unwrap()));
    assert_eq!(feeds[1].polling, PollState { site_search, ..PollState::default() });
    assert_eq!(feeds[4].polling, PollState::default());
    assert_eq!(db.farm(FarmId(1)).unwrap().unwrap().polling, *state);
    let host_failures = db.host_health("a.test").unwrap().failures.unwrap();
    assert_eq!(host_failures.reporting_feed, Some(FeedId(2)));

    // Going offline gives the last feed back the state from before its unconfirmed failure.
    db.note_offline(Time::UNIX_EPOCH).unwrap();
    assert_eq!(db.feed(FeedId(5)).unwrap().unwrap().polling, *state);
}

#[test]
fn generated_columns_follow_the_fields_that_rust_writes() {
    let connection = migrated_from_format_3();
    let now = Time::UNIX_EPOCH;
    let db = Db { connection: &connection, now };
    let id = FeedId(5);
    let options = FeedOptions {
        paused: true,
        muted: true,
        notify: true,
        full_text: true,
        expire_days: 14,
        ..FeedOptions::default()
    };
    let mut polling =
        PollState { last_check: Some(now), last_success: Some(now), ..PollState::default() };
    polling.delivery.most_listed = 30;
    let mut link = AccountLink::new(AccountId(2), LinkState::AwaitingMerge);
    link.server_copy = Some(ServerCopy { hidden_at: Some(now), ..ServerCopy::new("9".into()) });
    let mut farm = db.farm(FarmId(1)).unwrap().unwrap();
    farm.polling = polling.clone();
    let rule = Rule {
        feed: Some(id),
        field: RuleField::Any,
        contains: "tide".into(),
        whole_word: false,
        action: RuleAction::Star,
    };
    let matching = |rows: &str| db.count(&format!("SELECT count(*) FROM {rows}"), []).unwrap();
    let changed_rows = [
        "feeds WHERE id = 5 AND is_paused",
        "feeds WHERE id = 5 AND is_muted",
        "feeds WHERE id = 5 AND notifies",
        "feeds WHERE id = 5 AND wants_full_text",
        "feeds WHERE id = 5 AND expire_days = 14",
        "feeds WHERE id = 5 AND was_checked",
        "feeds WHERE id = 5 AND has_succeeded",
        "feeds WHERE id = 5 AND most_listed = 30",
        "feeds WHERE id = 5 AND linked_account = 2",
        "feeds WHERE id = 5 AND awaits_merge",
        "feeds WHERE id = 5 AND is_checked_by_server",
        "feeds WHERE id = 5 AND id_on_server = '9'",
        "feeds WHERE id = 5 AND is_hidden_on_server",
        "farms WHERE has_succeeded",
        "unconfirmed_failures WHERE had_succeeded",
        "rules WHERE feed_id = 5",
        "listenings WHERE minutes_left = 2",
    ];
    let generated_columns = "sqlite_schema AS object, pragma_table_xinfo(object.name) AS field
        WHERE object.type = 'table' AND field.hidden >= 2";
    assert_eq!(matching(generated_columns) as usize, changed_rows.len(), "a column is not tested");
    for rows in changed_rows {
        assert_eq!(matching(rows), 0, "{rows}");
    }

    let sql = "INSERT INTO articles (feed_id, date, seen, read, starred, hidden, archived, title, excerpt)
        VALUES (5, 0, 0, 0, 0, 0, 0, '', '')";
    connection.execute(sql, []).unwrap();
    let episode = Episode {
        article: db.latest_arrival().unwrap(),
        number: 0,
        url: farm.url.clone(),
        other_urls: Vec::new(),
        source: farm.url.clone(),
        title: String::new(),
        feed_title: String::new(),
        seconds: Some(90),
        bytes: None,
    };
    let length = episode.stated_length();
    let listening = Listening { place: SoundPlace::default(), length, is_played: false };
    db.set_listening(&episode, listening).unwrap();
    db.set_options(id, &options).unwrap();
    db.set_polling(id, &polling).unwrap();
    db.set_account_link(id, Some(&link)).unwrap();
    db.update_farm(&farm).unwrap();
    db.add_unconfirmed_failure(2, &db.feed(id).unwrap().unwrap(), now).unwrap();
    db.add_rule(&rule).unwrap();
    for rows in changed_rows {
        assert_eq!(matching(rows), 1, "{rows}");
    }

    for state in [LinkState::Synced, LinkState::PolledHere, LinkState::LostByServer] {
        link.state = state;
        db.set_account_link(id, Some(&link)).unwrap();
        let checked_by_server = matching("feeds WHERE id = 5 AND is_checked_by_server");
        assert_eq!(checked_by_server, u32::from(link.supplies_articles()), "{state:?}");
    }
}
