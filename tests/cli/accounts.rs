//! Accounts from the command line.

use std::sync::mpsc;

use crate::{
    prelude::*,
    sync_server::{self as fake, Product, SyncServer},
};

impl Reader {
    #[track_caller]
    pub fn sign_in(&self, url: &str, password: &str, options: &[&str]) -> String {
        let ran = self.attempt_with_input(
            &[&["account", "add", url, "--user", "reader"], options].concat(),
            &format!("{password}\n"),
        );
        assert_eq!(ran.code, Some(0), "{}", ran.err);
        ran.out
    }
}

fn server(product: Product) -> SyncServer {
    let server = SyncServer::start(product);
    server.world().subscribe("http://tides.test/feed", "Tides", fake::posts("Tides", 1..=3));
    server
}

#[test]
fn an_account_is_added_listed_and_removed_and_its_secrets_stay_put() {
    let (reader, server) = (Reader::new(), server(Product::FreshRss));
    let wrong = reader.attempt_with_input(
        &["account", "add", &server.http.url(""), "--user", "reader"],
        "guess\n",
    );
    assert!(wrong.code == Some(1) && wrong.err.contains("API password"), "{wrong:?}");
    assert_has(
        &reader.sign_in(&server.http.url(""), fake::API_PASSWORD, &["--name", "Home"]),
        "New articles: 3.",
    );
    let account = &reader.json(&["account", "list"])[0];
    assert_eq!(
        [&account["kind"], &account["feeds"], &account["reason"]["code"]],
        [&json!("greader"), &json!(1), &json!("interval")]
    );
    assert_eq!(reader.column(&["list"], "account"), json!(["Home"]));
    assert_has(&reader.run(&["why", "Tides"]), "does not tell");
    reader.refuses(&["pause", "Tides"], "Home checks “Tides”");

    reader.run(&["mark", "starred", &reader.id_of("Tides 2")]);
    reader.run(&["refresh"]);
    assert_eq!(server.world().titles(|item| item.starred), ["Tides 2"]);
    reader.run(&["backup", "copy.db"]);
    for file in ["copy.db", "profile/logs/betimes.log"] {
        assert_lacks(
            &String::from_utf8_lossy(&std::fs::read(reader.path(file)).unwrap()),
            "secret",
        );
    }

    reader.run(&["account", "remove", "home"]);
    assert_eq!(
        (reader.titles(&[]), reader.count(&["list"]), server.world().feeds.len()),
        (json!(["Tides 2"]), 0, 1)
    );
    assert_eq!(files_in(&reader.path("profile/passwords")).len(), 0);
}

#[test]
fn a_kill_between_a_write_and_its_answer_loses_no_mark_and_toggles_none() {
    for changes_mind in [false, true] {
        let (reader, server) = (Reader::new(), server(Product::OldMiniflux));
        reader.sign_in(&server.http.url(""), fake::API_PASSWORD, &[]);
        let id = reader.id_of("Tides 1");
        reader.run(&["mark", "starred", &id]);
        let (written, has_written) = mpsc::channel();
        server.hook(move |world, request| {
            request.path.ends_with("edit-tag").then(|| {
                world.answer(request);
                written.send(()).unwrap();
                Reply::hang()
            })
        });
        let mut syncing = reader.start(&["account", "sync"]);
        has_written.recv().unwrap();
        syncing.0.kill().unwrap();
        syncing.wait();
        server.unhook();
        if changes_mind {
            reader.run(&["mark", "unstarred", &id]);
        }
        reader.run(&["account", "sync"]);
        let expected = usize::from(!changes_mind);
        assert_eq!(
            (
                reader.count(&["articles", "--starred"]),
                server.world().titles(|item| item.starred).len()
            ),
            (expected, expected)
        );
    }
}

#[test]
fn watch_sends_a_mark_that_another_process_made() {
    let (reader, server) = (Reader::new(), server(Product::Miniflux));
    reader.sign_in(&server.http.url(""), fake::API_KEY, &[]);
    reader.db().execute("UPDATE accounts SET state = json_set(state, '$.last_try', strftime('%Y-%m-%dT%H:%M:%SZ', 'now', '-1 minute'))", []).unwrap();
    let _watching = reader.start(&["watch"]);
    reader.run(&["mark", "read", &reader.id_of("Tides 3")]);
    eventually(|| server.world().titles(|item| item.read) == ["Tides 3"]);
}
