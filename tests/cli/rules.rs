//! Editing rules, and applying them to what is stored.

use crate::prelude::*;

fn items() -> String {
    item("Offer", "Buy", "<link>https://port.example/sponsored/1</link>")
        + &item("Regatta", "Sails", "<category>Sport</category>")
}

#[test]
fn rules_see_links_and_categories_give_tags_and_are_named() {
    let (reader, server) = (Reader::new(), Server::start());
    reader.run(&[
        "rule",
        "add",
        "--field",
        "link",
        "--contains",
        "/sponsored/",
        "--action",
        "hide",
    ]);
    reader.run(&["rule", "add", "--field", "category", "--contains", "sport", "--tag", "Weekend"]);
    reader.add(&server.publish("/feed", rss(&items())));
    assert_eq!(reader.titles(&["--tag", "weekend"]), json!(["Regatta"]));
    reader.run(&["rule", "remove", "1"]);
    assert_eq!(reader.column(&["articles", "--hidden"], "hidden_by"), json!(["/sponsored/"]));
    let rule = &reader.json(&["rule", "list"])[0];
    assert_eq!(json!([rule["action"], rule["tag"]]), json!(["tag", "Weekend"]));
}

#[test]
fn a_rule_is_edited_previewed_and_applied() {
    let (reader, server) = (Reader::new(), Server::start());
    reader.add(&server.publish("/feed", rss(&items())));
    reader.run(&["rule", "add", "--contains", "sails", "--action", "star", "--feed", "1"]);
    reader.run(&["rule", "edit", "1", "--contains", "buy", "--action", "hide"]);
    assert_eq!(reader.column(&["rule", "list"], "feed_id"), json!([1]));
    assert_has(&reader.run(&["rule", "apply", "1", "--dry-run"]), "Offer");
    assert_eq!(reader.count(&["articles"]), 2);
    assert_has(&reader.run(&["rule", "apply", "1"]), "applied to 1 article.");
    let hidden = &reader.json(&["articles", "--hidden"])[0];
    assert_eq!(
        json!([hidden["title"], hidden["read"], hidden["hidden_by"]]),
        json!(["Offer", true, "buy"])
    );

    reader.refuses(&["rule", "edit", "1", "--action", "tag"], "needs --tag");
    reader.refuses(&["rule", "edit", "1", "--contains", " "], "needs some text");
    reader.refuses(&["rule", "edit", "7", "--all-feeds"], "7");
}

#[test]
fn a_rule_for_a_whole_word_spares_longer_words_until_that_is_taken_back() {
    let (reader, server) = (Reader::new(), Server::start());
    reader.run(&["rule", "add", "--contains", "AI", "--whole-word", "--action", "hide"]);
    reader.add(&server.publish("/feed", rss(&(item("AI at sea", "", "") + &item("Rain", "", "")))));
    assert_eq!(reader.titles(&["--hidden"]), json!(["AI at sea"]));
    assert_has(&reader.run(&["rule", "list"]), "AI (whole words)");
    reader.run(&["rule", "edit", "1", "--field", "title"]);
    assert_eq!(reader.column(&["rule", "list"], "whole_word"), json!([true]));
    reader.run(&["rule", "edit", "1", "--no-whole-word"]);
    assert_has(&reader.run(&["rule", "apply", "1", "--dry-run"]), "Rain");
}

#[test]
fn a_star_outranks_a_hiding_rule_whichever_comes_first() {
    let (reader, server) = (Reader::new(), Server::start());
    reader.add(&server.feed("/feed", 3));
    reader.run(&["mark", "starred", "1"]);
    reader.run(&["rule", "add", "--contains", "post", "--action", "hide"]);
    reader.run(&["rule", "add", "--contains", "post 4", "--action", "star"]);
    assert_has(&reader.run(&["rule", "apply", "1"]), "applied to 2 articles.");
    reader.run(&["mark", "starred", "2"]);
    server.feed("/feed", 4);
    reader.refresh_after(8 * DAY);
    assert_eq!(reader.titles(&["--starred"]), json!(["Post 4", "Post 2", "Post 1"]));
    assert_eq!(reader.titles(&["--hidden"]), json!(["Post 3"]));
}

#[test]
fn a_tag_that_only_a_rule_has_can_be_renamed() {
    let reader = Reader::new();
    reader.run(&["rule", "add", "--contains", "post", "--tag", "Later"]);
    reader.run(&["tag", "rename", "later", "Soon"]);
    assert_eq!(reader.column(&["rule", "list"], "tag"), json!(["Soon"]));
}
