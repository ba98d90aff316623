//! Two profiles and a real Miniflux, which `.ci/with-miniflux` starts.

use crate::prelude::*;

#[test]
#[ignore = "needs a Miniflux"]
fn two_profiles_stay_in_step_through_both_apis() {
    let url = std::env::var("BETIMES_TEST_MINIFLUX").unwrap();
    let (desk, laptop, site) = (Reader::new(), Reader::new(), Server::start());
    desk.sign_in(&url, "web-secret", &["--name", "Home"]);
    laptop.sign_in(&url, "api-secret", &["--name", "Home"]);
    assert_eq!(
        [&desk, &laptop].map(|reader| reader.json(&["account", "list"])[0]["kind"].clone()),
        ["miniflux", "greader"]
    );
    desk.run(&["add", &site.feed("/tides", 4), "--account", "Home", "--folder", "News/Local"]);
    let sync = || [&desk, &laptop, &desk].map(|reader| reader.run(&["account", "sync"]));
    let mark = |reader: &Reader, mark, title| reader.run(&["mark", mark, &reader.id_of(title)]);
    let expect = |unread: Value, starred: Value| {
        sync();
        for reader in [&desk, &laptop] {
            assert_eq!(
                (reader.titles(&["--unread"]), reader.titles(&["--starred"])),
                (unread.clone(), starred.clone())
            );
        }
    };
    expect(json!(["Post 4", "Post 3", "Post 2", "Post 1"]), json!([]));

    for (reader, own) in [(&desk, "Post 2"), (&laptop, "Post 3")] {
        for title in ["Post 1", own] {
            mark(reader, "read", title);
            mark(reader, "starred", title);
        }
    }
    laptop.run(&["set", "Tides", "--title", "Ebb & flow"]);
    expect(json!(["Post 4"]), json!(["Post 3", "Post 2", "Post 1"]));
    mark(&desk, "unstarred", "Post 3");
    mark(&laptop, "unread", "Post 2");
    expect(json!(["Post 4", "Post 2"]), json!(["Post 2", "Post 1"]));

    let [own, other] = [&desk, &laptop].map(|reader| reader.json(&["why", "Ebb & flow"]));
    assert!(
        own["last_check"].is_string()
            && other["reason"]["code"] == "server-untold"
            && other["folder"] == "News/Local"
    );
    let is_ours = |agent: &str| agent.starts_with("Betimes");
    assert!(
        !site.requests().iter().any(|request| request.header("User-Agent").is_some_and(is_ours))
    );
}
