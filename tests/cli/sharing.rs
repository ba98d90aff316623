//! What is shared, and what a farm needs of the list.

use crate::{archives::archive, prelude::*};

const KEY: &str = "Zk3q9XbT71mPa0Lw";

fn sharing() -> (Reader, Server) {
    let reader = Reader::new();
    reader.run(&["config", "share-file", "shared.json"]);
    (reader, Server::public())
}

fn published(reader: &Reader) -> String {
    reader.read("shared.json") + &reader.run(&["export"]) + &reader.run(&["digest"])
}

fn reasons(reader: &Reader) -> serde_json::Value {
    pluck(&reader.column(&["list"], "sharing"), "code")
}

fn moved_to(url: &str) -> Reply {
    Reply::status(301).header("Location", url)
}

fn declaring(path: &str) -> Reply {
    page(&format!(r#"<link rel="alternate" type="application/rss+xml" href="{path}">"#), "")
}

#[test]
fn an_export_names_each_feed_that_it_left_out_and_why() {
    let (reader, _) = sharing();
    reader.import(&[
        &format!("https://a.example/{KEY}"),
        "http://nas.local/",
        "https://b.example/",
    ]);
    let ran = reader.attempt(&["export"]);
    assert_eq!(ran.out.matches("FEED_URL").count(), 1);
    assert_has(&ran.err, "Feed 1 (feed 1). Its address seems to hold a personal key.");
    assert_has(&ran.err, "Feed 2 (feed 2). It is only reachable inside your network.");
    assert_eq!(reader.column(&["list"], "shared"), json!([false, false, true]));

    reader.run(&["set", "1", "--private", "false"]);
    assert_has(&reader.read("shared.json"), KEY);
    reader.run(&["export", "all.opml"]);
    let other = Reader::new();
    other.run(&["import", reader.path("all.opml").to_str().unwrap()]);
    assert_eq!(reasons(&other), json!(["marked-public", "inside-network", "ordinary"]));
    reader.run(&["set", "1", "--private", "true"]);
    assert_lacks(&published(&reader), KEY);
}

#[test]
fn what_a_check_finds_takes_a_feed_out_of_the_share_file() {
    let (reader, server) = sharing();
    let block = "<itunes:block>Yes</itunes:block>";
    let keyed = server.feed(&format!("/new?c={KEY}"), 1);
    reader.import(&[
        server.publish("/paid", rss(&(block.to_owned() + &posts(1..=1)))),
        server.serve("/members", Reply::status(401)),
        server.serve("/old", moved_to(&keyed)),
    ]);
    assert_eq!(reader.read("shared.json").matches("FEED_URL").count(), 3);
    reader.run(&["refresh"]);
    server.serve("/members", Reply::status(500));
    reader.refresh_after(2 * DAY);
    assert_eq!(reasons(&reader), json!(["blocked", "wants-login", "personal-key"]));
    assert_lacks(&published(&reader), &server.url("/"));
}

#[test]
fn the_users_word_does_not_cover_a_key_that_comes_later() {
    let (reader, server) = (Reader::new(), Server::public());
    let old = server.serve("/old", moved_to(&server.feed(&format!("/new?c={KEY}"), 1)));
    reader.import(&[&old]);
    reader.run(&["set", "1", "--private", "false"]);
    reader.run(&["refresh"]);
    let text = reader.run(&["export"]) + &reader.run(&["digest"]);
    assert_has(&text, &old);
    assert_lacks(&text, "Post 1");
    assert_lacks(&text, KEY);

    reader.pass(1);
    reader.run(&["set", "1", "--url", &server.feed(&format!("/{KEY}"), 1)]);
    assert_eq!(reasons(&reader), json!(["personal-key"]));
}

#[test]
fn only_a_public_page_or_farm_vouches_for_a_key() {
    let (reader, server) = sharing();
    let paths = [1, 2, 3, 4].map(|number| format!("/{KEY}{number}"));
    let feeds = paths.each_ref().map(|path| server.feed(path, 1));
    reader.add(&server.serve("/open", declaring(&paths[0])));
    reader.add(&server.serve("/account?token=1", declaring(&paths[1])));
    reader.import(&feeds[2..]);
    reader.run(&["farm", "add", &server.publish("/?export", xsaf(&feeds[2..3]))]);
    reader.pass(1);
    reader.run(&["farm", "add", &server.publish("/list?token=1", xsaf(&feeds[3..]))]);
    let expected = ["declared-by-page", "personal-key", "listed-by-farm", "personal-key"];
    assert_eq!(reasons(&reader), json!(expected));
}

#[test]
fn a_feed_keeps_the_addresses_that_it_was_first_published_under() {
    let (reader, server) = (Reader::new(), Server::public());
    let new = server.publish("/new", rss("<link>https://tides.example/blog/</link>"));
    reader.import(&[server.serve("/old", moved_to(&new))]);
    let first = reader.run(&["export"]);
    reader.run(&["refresh"]);
    assert_eq!(reader.column(&["list"], "feed_url"), json!([new]));
    assert_eq!(reader.run(&["export"]), first);

    reader.pass(1);
    reader.run(&["set", "1", "--url", &new]);
    assert_has(&reader.run(&["export"]), &new);
}

#[test]
fn titles_survive_a_farms_ini_file_and_come_back_whole() {
    let (reader, _) = sharing();
    reader.import(&["https://a.example/", "https://b.example/?q=${a}"]);
    reader.run(&["set", "1", "--title", "0"]);
    reader.run(&["set", "2", "--title", r"${HOME} \"]);
    assert_lacks(&reader.read("shared.json"), "${");
    let other = Reader::new();
    other.run(&["import", reader.path("shared.json").to_str().unwrap()]);
    assert_eq!(other.column(&["list"], "title"), json!(["0 (a.example)", r"${HOME} \"]));
}

#[test]
fn the_digest_holds_the_feeds_own_text_and_not_the_pages() {
    let (reader, server) = sharing();
    let link = format!("<link>{}</link>", server.serve("/post", article_page("heron")));
    reader.add(&server.publish("/feed", rss(&item("Post", "A teaser.", &link))));
    reader.run(&["fulltext", "1"]);
    // A second, different full text is stored among the versions.
    reader.pass(1);
    server.serve("/post", article_page("grey heron"));
    reader.run(&["fulltext", "1"]);
    assert!(reader.count(&["versions", "1"]) > 1);
    let digest = reader.run(&["digest"]);
    assert_has(&digest, "A teaser.");
    assert_lacks(&digest, "heron");
}

#[test]
fn a_saved_article_holds_none_of_its_feeds_keys() {
    let (reader, server) = sharing();
    let html = format!(
        r##"<a href="#">Top</a> <a href="">Here</a> <a href="more">More</a> <img src="a.png" alt="Map">
        <a href="https://a.example/post?id=7&amp;t={KEY}">Post</a> Your key is {KEY}."##
    );
    let file = format!(r#"<enclosure url="https://a.example/{KEY}/1.mp3" type="audio/mpeg"/>"#);
    reader.add(&server.publish(&format!("/{KEY}/feed"), rss(&item("Letter", &html, &file))));
    for format in ["markdown", "html"] {
        let saved = reader.run(&["show", "1", "--format", format]);
        assert_lacks(&saved, KEY);
        assert_has(&saved, "https://a.example/post?id=7");
        assert_has(&saved, "Top");
    }
}

#[test]
fn sharing_can_be_limited_to_one_folder() {
    let (reader, server) = sharing();
    reader.run(&["add", &server.feed("/boats", 1), "--folder", "Sea/Boats"]);
    reader.run(&["config", "share-folder", "sea"]);
    reader.pass(1);
    reader.run(&["add", &server.feed("/hills", 1)]);
    for text in [reader.read("shared.json"), reader.run(&["digest"])] {
        assert_has(&text, "/boats");
        assert_lacks(&text, "/hills");
    }
    reader.refuses(&["config", "share-folder", "Lake"], "There is no folder “Lake”.");
    reader.run(&["config", "share-folder", "none"]);
    assert_has(&reader.read("shared.json"), "/hills");
}

#[test]
fn an_archive_is_found_long_after_a_move_and_behind_a_redirect() {
    let (reader, server) = sharing();
    let old = server.serve("/old", moved_to(&server.feed("/new", 1)));
    server.publish("/farm/?export", xsaf_with_archives(&[old]));
    reader.run(&["farm", "add", &server.serve("/farm?export", moved_to("/farm/?export"))]);
    for _ in 0..2 {
        reader.refresh_after(8 * DAY);
    }
    reader.pass(1);
    reader.fails(&["farm", "archive", "1"], "has no archive of this feed yet");

    reader.pass(1);
    reader.run(&["set", "1", "--url", &server.feed("/newest", 1)]);
    server.serve("/farm/autoblogs/k1/articles.db", archive(3));
    reader.pass(1);
    assert_has(&reader.run(&["farm", "archive", "1"]), "Brought in 2 articles");
}

#[test]
fn what_was_fetched_with_a_key_stays_out_after_a_change_to_the_free_address() {
    let (reader, server) = sharing();
    let bonus = format!("<link>{}</link>", server.url(&format!("/bonus?auth={KEY}")));
    reader.add(&server.publish(&format!("/m/{KEY}"), rss(&item("Bonus", "For members.", &bonus))));
    reader.pass(1);
    let said = reader.run(&["set", "1", "--url", &server.feed("/free", 1)]);
    assert_has(&said, "this feed will be published");
    assert_has(&published(&reader), &server.url("/free"));
    assert_lacks(&published(&reader), "For members");
    assert_lacks(&reader.run(&["show", &reader.id_of("Bonus"), "--format", "markdown"]), KEY);
}

#[test]
fn the_digest_does_not_hold_text_that_the_publisher_has_withdrawn() {
    let (reader, server) = sharing();
    let essay = "The heron stood in the shallows all morning. ".repeat(30);
    let post = |text: &str| rss(&item("Essay", text, "<guid>1</guid>"));
    reader.add(&server.publish("/feed", post(&essay)));
    server.publish("/feed", post("For paying members."));
    reader.refresh_after(2 * DAY);
    assert_has(&reader.run(&["show", "1"]), "heron");
    assert_has(&reader.run(&["digest"]), "For paying members.");
    assert_lacks(&reader.run(&["digest"]), "heron");
}

#[test]
fn a_restore_does_not_switch_sharing_back_on() {
    let (reader, server) = sharing();
    reader.add(&server.feed("/feed", 1));
    reader.run(&["backup", "backup"]);
    reader.run(&["config", "share-file", "none"]);
    std::fs::remove_file(reader.path("shared.json")).unwrap();
    reader.run(&["restore", "backup"]);
    assert_has(&reader.run(&["config", "share-file"]), "none");
    assert!(!reader.path("shared.json").exists());
}
