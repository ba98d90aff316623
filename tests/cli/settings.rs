//! `config` and `set`.

use crate::prelude::*;

#[test]
fn values_are_taken_as_people_type_them() {
    let reader = Reader::new();
    for (key, typed, shown) in [
        ("Pace", "90 Minutes", "1h 30m"),
        ("paused", "YES", "true"),
        ("list-style", "Dense", "dense"),
        ("group-by", "feed", "feed"),
        ("fold", "off", "false"),
        ("hide_read", "1", "true"),
        ("oldest-first", "on", "true"),
        ("remote-images", "No", "false"),
        ("offline-images", "true", "true"),
        ("image-cache-mb", " 50", "50"),
        ("keep-days", "0", "0"),
        ("theme", "High contrast", "high-contrast"),
        ("language", "French", "fr"),
        ("language", "sk_SK", "sk"),
        ("language", "français", "fr"),
        ("language", "System", "system"),
        ("proxy", "SOCKS5h://localhost:9050", "socks5h://localhost:9050"),
        ("proxy", "none", "system"),
        ("serve", "y", "true"),
        ("listen", "9000", "127.0.0.1:9000"),
        ("listen", "[::1]:80", "[::1]:80"),
    ] {
        reader.run(&["config", key, typed]);
        assert_eq!(reader.run(&["config", key]), format!("{shown}\n"), "{key}");
    }
    assert_has(&reader.run(&["config"]), "\nkeep-days        0\n");
}

#[test]
fn a_font_must_be_installed_and_gives_way_to_the_serif_switch() {
    let reader = Reader::new();
    reader.fails(&["config", "font", "Xqzzy"], "No font named Xqzzy is installed.");
    assert_eq!(reader.run(&["config", "font"]), "none\n");

    let refusal = reader.attempt(&["config", "font", "a"]).err;
    let (_, similar) = refusal.split_once("Similar names: ").unwrap();
    let family = similar.lines().next().unwrap().split(", ").next().unwrap();
    reader.run(&["config", "font", &family.to_ascii_uppercase()]);
    assert_eq!(reader.run(&["config", "font"]).trim(), family);
    reader.run(&["config", "serif", "true"]);
    assert_eq!(reader.run(&["config", "font"]), "none\n");
}

#[test]
fn a_wrong_key_or_value_is_refused_with_what_would_do() {
    let reader = Reader::new();
    for (key, value, advice) in [
        ("pase", "frugal", "The settings are: pace, paused,"),
        ("pace", "5m", "from 10m to 365d"),
        ("list-style", "tight", "dense or comfortable"),
        ("group-by", "folder", "day or feed"),
        ("paused", "maybe", "true or false"),
        ("keep-days", "-1", "a whole number"),
        ("language", "tlh", "or system"),
        ("theme", "pink", "light, dark"),
        ("listen", "here", "127.0.0.1:8373"),
        ("proxy", "localhost:3128", "starts with http://"),
        ("proxy", "http://reader:secret@localhost", "never hold a password"),
        ("share-file", "nowhere/list.json", "Cannot write"),
    ] {
        reader.refuses(&["config", key, value], advice);
    }
}

#[test]
fn a_feed_has_settings_of_its_own() {
    let (reader, server) = (Reader::new(), Server::start());
    reader.add(&server.feed("/feed", 1));
    reader.run(&["config", "pace", "2h"]);
    let changes = "set 1 --pace 6h --title Mine --folder A/B --notify on --full-text on";
    reader.run(&changes.split(' ').collect::<Vec<_>>());
    reader.expect_wait("Mine", 6 * HOUR, "interval");
    reader.run(&[
        "set",
        "1",
        "--pace",
        "Default",
        "--title",
        "",
        "--folder",
        "",
        "--full-text",
        "no",
    ]);
    reader.expect_wait("Tides", 2 * HOUR, "interval");
    let feed = reader.json(&["why", "1"]);
    assert_eq!(
        json!([feed["folder"], feed["notify"], feed["full_text"]]),
        json!([null, true, false])
    );

    // There is no notification service.
    server.feed("/feed", 2);
    reader.pass(DAY);
    let ran = reader.attempt(&["refresh"]);
    assert_eq!((ran.code, ran.err.as_str()), (Some(0), ""));
    assert_has(&ran.out, "1 new article.");
}

#[test]
fn requests_go_through_the_proxy_and_never_around_it() {
    let (reader, site, proxy) = (Reader::new(), Server::start(), Server::start());
    let url = site.feed("/feed", 3);
    proxy.feed(&url, 1);
    reader.run(&["config", "proxy", &proxy.url("")]);
    reader.add(&url);
    let closed = ClosedPort::new(1);
    reader.run(&["config", "proxy", &closed.url("")]);
    assert_has(&reader.refresh_after(2 * DAY), "The proxy cannot be used.");
    assert_eq!((proxy.paths(), site.paths()), (vec![url], vec![]));
    reader.run(&["config", "proxy", "system"]);
    assert_has(&reader.refresh_after(2 * DAY), "2 new articles.");
}

#[test]
fn the_option_names_the_profile_before_the_variable_does() {
    let reader = Reader::new();
    reader.run(&["--data-dir", "other", "config", "pace", "frugal"]);
    assert_eq!(reader.run(&["config", "pace", "--data-dir", "other"]), "frugal\n");
    assert_eq!(reader.run(&["config", "pace"]), "balanced\n");
}

#[cfg(target_os = "linux")]
#[test]
fn lc_all_overrides_lang_and_large_numbers_are_grouped() {
    let reader = Reader::new();
    let said = |all: &str, lang: &str| {
        let mut command = reader.command(&["tag", "list"]);
        Ran::from(
            command
                .env_remove("LANGUAGE")
                .env_remove("LC_MESSAGES")
                .envs([("LC_ALL", all), ("LANG", lang)])
                .output()
                .unwrap(),
        )
        .out
    };
    assert_has(&said("", "fr_FR.UTF-8"), "Aucun");
    for all in ["C", "C.UTF-8", "is_IS.UTF-8"] {
        assert_has(&said(all, "fr_FR.UTF-8"), "No article");
    }
    let urls: Vec<_> = (0..1_200).map(|number| format!("https://a.example/{number}")).collect();
    reader.write("list.opml", opml(&urls));
    assert_has(&reader.run(&["import", "list.opml", "--dry-run"]), "1,200");
}
