//! Importing and exporting.

use std::fs;

use crate::prelude::*;

const FOLDERS: &str = r#"<opml version="2.0"><body><outline text="Sea">
    <outline text="Thé &amp; &quot;café&quot;" xmlUrl="https://tea.example/?a=1&amp;copy=2" htmlUrl="https://tea.example/"/>
    <outline text="Boats"><outline text="港口" xmlUrl="https://port.example/feed"/></outline>
    </outline><outline text="Weather" xmlUrl="https://weather.example/feed"/></body></opml>"#;

fn with_folders() -> Reader {
    let reader = Reader::new();
    reader.write("folders.opml", FOLDERS);
    reader.run(&["import", "folders.opml"]);
    reader
}

#[test]
fn every_xsaf_version_gives_the_same_export() {
    let [title, site, feed] =
        ["S", "http://slash.example.org/blog/", "http://slash.example.org/blog/feed/"];
    let entry =
        json!({ "SITE_TYPE": "generic", "SITE_TITLE": title, "SITE_URL": site, "FEED_URL": feed });
    let expected = json!({
        "meta": { "xsaf-version": "3", "xsaf-db_transfer": "false", "xsaf-media_transfer": "false" },
        "autoblogs": { "slashexampleorgblog_d42f7de6d3ea2245647abfaddab10e34a057e903": entry },
    });
    let versions = [
        format!("\"{title}\",\"{site}\",\"{feed}\"\r\n"),
        json!({ "any": [title, site, feed] }).to_string(),
        expected.to_string(),
    ];
    for (version, list) in (1..).zip(versions) {
        let reader = Reader::new();
        reader.write("list", list);
        assert_has(&reader.run(&["import", "list"]), &format!("XSAF {version} list: 1 added"));
        assert_eq!(serde_json::from_str::<Value>(&reader.run(&["export"])).unwrap(), expected);
    }
}

#[test]
fn both_formats_survive_a_round_trip() {
    let first = with_folders();
    for (name, format) in [("out.OPML", "opml"), ("out.json", "xsaf")] {
        assert_has(&first.run(&["export", name]), "Exported 3 feeds");
        let second = Reader::new();
        second.run(&["import", first.path(name).to_str().unwrap()]);
        assert_eq!(second.run(&["export", "--format", format]), first.read(name));
        let why = second.json(&["why", "https://tea.example/?a=1&copy=2"]);
        assert_eq!(why["title"], "Thé & \"café\"");
        let folder = (format == "opml").then_some("Sea/Boats");
        assert_eq!(second.json(&["why", "港口"])["folder"], json!(folder));
    }
}

#[test]
fn an_import_says_what_it_added_skipped_and_rejected() {
    let reader = with_folders();
    reader.write(
        "more.csv",
        "New,https://new.example/,https://new.example/feed
         Twice,https://new.example/,http://NEW.example/feed/
         Known,https://weather.example/,http://weather.example/feed
         Comments,https://tea.example/,https://tea.example/comments
         Local,https://local.example/,file:///feed.xml",
    );
    let before = reader.contents();
    let dry = reader.run(&["import", "more.csv", "--dry-run"]);
    assert_has(&dry, "Would add New (https://new.example/feed)");
    assert_eq!(reader.contents(), before);
    assert_eq!(
        reader.run(&["import", "more.csv"]),
        "Added New (https://new.example/feed)
Skipped Twice (http://new.example/feed/): it is in the list twice.
Skipped Known (http://weather.example/feed): you are already subscribed.
Skipped Comments (https://tea.example/comments): it has the same site as “Thé & \"café\"”. Use --all to add it.
Rejected Local (file:///feed.xml): the feed address does not start with http:// or https://.
XSAF 1 list: 1 added, 3 skipped, 1 rejected.\n"
    );
    assert_has(&reader.run(&["import", "more.csv", "--all"]), "Added Comments");
    assert_eq!(reader.count(&["list"]), 5);
}

#[test]
fn importing_from_an_address_requests_only_the_list() {
    let (reader, server) = (Reader::new(), Server::start());
    reader.run(&["import", &server.publish("/list", opml(&[server.feed("/feed", 1)]))]);
    assert_eq!(server.paths(), ["/list"]);
    assert_eq!(reader.json(&["why", "Feed 1"])["reason"]["code"], "new");
    assert_has(&reader.refresh_after(1), "Feed 1: 1 new article.");
}

#[test]
fn what_is_no_list_is_refused_with_its_cause() {
    let reader = with_folders();
    reader.refuses(&["import", "missing.opml"], "Cannot read missing.opml: there is no such file");
    for (content, cause) in [
        ("", "bad: There is nothing in it."),
        (&rss(""), "a single feed"),
        ("<html><body>Hello</body></html>", "a web page"),
        ("Dear diary", "neither an XSAF nor an OPML list"),
        (&xsaf(&["https://a.example/feed"])[..150], "stops before its end"),
    ] {
        reader.write("bad", content);
        reader.refuses(&["import", "bad"], cause);
    }
}

#[test]
fn an_export_can_be_narrowed_and_counts_what_it_left_out() {
    let reader = with_folders();
    let count =
        |options: &[&str]| reader.run(&[&["export"], options].concat()).matches("FEED_URL").count();
    assert_eq!(count(&["--folder", "sea"]), 2);
    assert_eq!(count(&["--folder", "Sea/Boats", "--feed", "Weather", "--feed", "港"]), 2);
    reader.fails(&["export", "--folder", "Se"], "There is no folder “Se”.");

    reader.run(&["set", "Weather", "--private", "true"]);
    let ran = reader.attempt(&["export"]);
    assert_lacks(&ran.out, "weather");
    assert_has(&ran.err, "1 feed was left out");
    assert_has(&reader.run(&["export", "--format", "OPML"]), "weather.example");
}

#[test]
fn a_file_that_must_not_be_written_is_left_alone() {
    let reader = with_folders();
    reader.write("locked", "kept");
    let mut permissions = fs::metadata(reader.path("locked")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(reader.path("locked"), permissions).unwrap();
    for command in ["export", "digest", "backup"] {
        reader.refuses(&[command, "nowhere/out"], "Cannot write nowhere/out: there is no such");
        reader.refuses(&[command, "profile/betimes.db"], "the profile’s own database");
        reader.refuses(&[command, "profile"], "Cannot write profile");
        reader.refuses(&[command, "locked"], "permission is denied");
    }
    assert_eq!(reader.read("locked"), "kept");
}

#[test]
fn the_list_is_copied_on_each_of_the_last_seven_days_that_it_changed() {
    let reader = with_folders();
    let copies = || files_in(&reader.path("profile/copies"));
    for day in 1..=9 {
        let old = reader.path(&format!("profile/copies/subscriptions-2020-01-0{day}.opml"));
        fs::rename(copies().pop().unwrap(), old).unwrap();
        reader.run(&["set", "3", "--title", &format!("Day {day}")]);
    }
    assert_eq!(copies().len(), 7);
    assert_has(&fs::read_to_string(&copies()[0]).unwrap(), "Day 3");

    let rescued = Reader::new();
    rescued.run(&["import", copies()[6].to_str().unwrap()]);
    assert_eq!(
        rescued.run(&["export", "--format", "opml"]),
        reader.run(&["export", "--format", "opml"])
    );
}
