//! Highlights and notes: making, finding, keeping and exporting them.

use crate::prelude::*;

const ESSAY: &str = "<p>The keeper’s lamp burned all night, as it had for forty years.</p>\
    <p>Nobody thanked him, and the ships went by.</p>";
const KEY: &str = "Zk3q9XbT71mPa0LwVn5RcY2e";

fn essay(html: &str) -> String {
    rss(&format!(
        "<item><title>Lamps</title><link>https://port.example/lamps</link><guid>lamps</guid>\
         <description><![CDATA[{html}]]></description></item>"
    ))
}

fn with_essay() -> (Reader, Server) {
    let reader = Reader::new();
    let server = Server::start();
    reader.add(&server.publish("/feed", essay(ESSAY)));
    (reader, server)
}

fn republish(reader: &Reader, server: &Server, html: &str) {
    server.publish("/feed", essay(html));
    reader.pass(HOUR);
    reader.run(&["refresh", "1"]);
}

#[test]
fn highlights_are_added_listed_annotated_and_removed() {
    let (reader, _server) = with_essay();
    assert_has(&reader.run(&["highlight", "list"]), "Nothing is highlighted.");
    assert_has(&reader.run(&["highlight", "add", "1", "years. Nobody thanked"]), "Highlight 1");
    reader.run(&["highlight", "add", "1", "keeper's\n  lamp", "--note", "-Paraffin?"]);
    reader.run(&["highlight", "add", "1", "keeper’s lamp"]);
    reader.run(&["highlight", "add", "1", "keeper’s lamp", "--note", "Whale oil."]);
    let listed = reader.json(&["highlight", "list"]);
    assert_eq!(pluck(&listed, "id"), json!([2, 1]));
    assert_eq!(pluck(&listed, "article_id"), json!([1, 1]));
    assert_eq!(pluck(&listed, "text"), json!(["keeper’s lamp", "years.\n\nNobody thanked"]));
    assert_eq!(pluck(&listed, "note"), json!(["-Paraffin?\n\nWhale oil.", null]));
    assert_eq!(reader.titles(&["--search", "paraffin"]), json!(["Lamps"]));
    assert_eq!(reader.titles(&["--query", "is:highlighted"]), json!(["Lamps"]));

    reader.run(&["highlight", "note", "2", "Acetylene"]);
    assert_eq!(reader.titles(&["--search", "paraffin"]), json!([]));
    assert_has(&reader.run(&["show", "1"]), "Note: Acetylene");
    reader.run(&["highlight", "remove", "2"]);
    assert_eq!(reader.titles(&["--search", "acetylene"]), json!([]));

    reader.refuses(&["highlight", "add", "1", "the keeper slept"], "not in article 1");
    reader.refuses(&["highlight", "add", "1", " "], "needs some text");
    reader.refuses(&["highlight", "add", "9", "lamp"], "9");
    reader.refuses(&["highlight", "remove", "2"], "no highlight 2");
}

#[test]
fn a_highlighted_article_outlives_rules_its_time_and_its_feed() {
    let reader = Reader::new();
    let server = Server::start();
    reader.run(&["rule", "add", "--contains", "lamps", "--action", "hide"]);
    reader.add(&server.publish("/feed", essay(ESSAY)));
    assert_eq!(reader.titles(&[]), json!([]));
    reader.run(&["highlight", "add", "1", "the ships went by"]);
    reader.run(&["rule", "apply", "1"]);
    reader.run(&["config", "keep-days", "1"]);
    reader.refresh_after(2 * DAY);
    reader.run(&["remove", "1"]);
    reader.refresh_after(2 * DAY);
    assert_eq!(reader.titles(&[]), json!(["Lamps"]));
    assert_has(&reader.run(&["export", "--highlights"]), "> the ships went by");
}

#[test]
fn a_highlight_follows_edits_and_keeps_the_version_that_had_its_words() {
    let (reader, server) = with_essay();
    republish(&reader, &server, &ESSAY.replace("forty", "fifty"));
    reader.run(&["highlight", "add", "1", "as it had for fifty years"]);
    reader.run(&["highlight", "add", "1", "Nobody thanked him"]);
    for years in 1..=12 {
        republish(&reader, &server, &ESSAY.replace("forty", &format!("{years} long")));
    }
    let listed = reader.json(&["highlight", "list"]);
    assert_eq!(pluck(&listed, "in_text"), json!([true, false]));
    assert_eq!(pluck(&listed, "version"), json!([null, 2]));
    assert_has(&reader.run(&["show", "1"]), "These words are in version 2.");
    assert_has(&reader.run(&["show", "1", "--version", "2"]), "night, as it had for fifty years.");
    assert_eq!(reader.titles(&["--search", "fifty"]), json!(["Lamps"]));
}

#[test]
fn a_highlight_follows_a_moved_sentence_but_does_not_pass_to_a_repeat() {
    let (reader, server) = with_essay();
    let refrain = "The sea keeps no accounts.";
    let lone = "<p>Gulls slept on the rail.</p>";
    let ending = format!("<p>Winter came early. {refrain} The oil ran low.</p>");
    republish(&reader, &server, &format!("{lone}<p>He rowed out. {refrain}</p>{ESSAY}{ending}"));
    reader.run(&["highlight", "add", "1", refrain]);
    reader.run(&["highlight", "add", "1", "Gulls slept on the rail"]);
    republish(&reader, &server, &format!("<p>He rowed out.</p>{ESSAY}{ending}{lone}"));
    let listed = reader.json(&["highlight", "list"]);
    assert_eq!(pluck(&listed, "id"), json!([2, 1]));
    assert_eq!(pluck(&listed, "version"), json!([null, 2]));
}

#[test]
fn no_piece_of_a_key_and_no_control_character_leaves_with_a_highlight() {
    let reader = Reader::new();
    let server = Server::start();
    let key = format!("{KEY}{}", "h7Gd2Ks9Qw4Zp1Xc8Vb5Nm3Lj6Tf0RyUe".repeat(2));
    let members = item("For members", &format!("Your key is {key} and no other."), "");
    reader.add(&server.publish(&format!("/members?token={key}"), rss(&members)));
    let pieces = [format!("is {}", &key[..20]), format!("{} and", &key[70..]), key[2..12].into()];
    for piece in &pieces {
        reader.run(&["highlight", "add", "1", piece, "--note", "Mi\u{1b}\u{7}ne"]);
    }
    for command in [&["export", "--highlights"][..], &["show", "1", "--format", "markdown"]] {
        assert_has(&reader.run(command), "> is …\n\nMine\n\n> …\n\nMine\n\n> … and\n\nMine");
    }
}

#[test]
fn highlights_pass_between_the_feeds_text_and_the_full_text() {
    let reader = Reader::new();
    let server = Server::start();
    let teaser =
        item("Teaser", "It stood by the harbour wall. Read on at our site.", "<link>/story</link>");
    reader.add(&server.publish("/feed", rss(&teaser)));
    reader.run(&["highlight", "add", "1", "stood by the harbour wall"]);
    reader.run(&["highlight", "add", "1", "Read on at our site"]);
    server.serve("/story", article_page("lighthouse"));
    reader.pass(1);
    reader.run(&["fulltext", "1"]);
    reader.run(&["highlight", "add", "1", "and the tide came in"]);
    let listed = reader.json(&["highlight", "list"]);
    assert_eq!(pluck(&listed, "id"), json!([1, 3, 2]));
    assert_eq!(pluck(&listed, "version"), json!([null, null, 1]));

    reader.db().execute("UPDATE bodies SET full_html_hidden = 1", []).unwrap();
    assert_has(&reader.run(&["show", "1"]), "tide came in”\nThese words are in the full text.");
}

#[test]
fn files_carry_highlights_as_text_and_nothing_that_is_shared_has_a_note() {
    let (reader, server) = with_essay();
    let members = item("For members", &format!("Your key is {KEY} and *this* is # text."), "");
    reader.add(&server.publish(&format!("/members?token={KEY}"), rss(&members)));
    let id = reader.id_of("For members");
    reader.run(&["highlight", "add", &id, &format!("is {KEY} and *this*")]);
    reader.run(&[
        "highlight",
        "add",
        "1",
        "burned all night",
        "--note",
        "# Zanzibar <b>\r- [a](b)",
    ]);

    assert_has(&reader.run(&["export", "--highlights", "out.md"]), "Wrote 2 highlights");
    let exported = reader.read("out.md");
    assert_has(&exported, "## Lamps");
    assert_has(&exported, "(https://port.example/lamps)");
    assert_has(&exported, "> burned all night\n\n\\# Zanzibar \\<b\\>\\\n\\- \\[a\\](b)");
    assert_has(&exported, "> is … and \\*this\\*");
    assert_lacks(&exported, KEY);
    assert_lacks(&reader.run(&["show", &id, "--format", "markdown"]), KEY);
    let page = reader.run(&["show", "1", "--format", "html"]);
    assert_has(&page, "<h2>Highlights</h2><blockquote><p>burned all night</p></blockquote>");
    assert_has(&page, "Zanzibar &lt;b&gt;");

    reader.run(&["mark", "starred", "1"]);
    for shared in [&["digest"][..], &["export"], &["export", "--starred"]] {
        assert_lacks(&reader.run(shared), "Zanzibar");
    }
}

#[test]
fn an_export_of_no_highlights_leaves_an_earlier_one_alone() {
    let (reader, _server) = with_essay();
    reader.write("notes.md", "> Nobody thanked him");
    let file = reader.path("notes.md");
    let said = reader.run(&["export", "--highlights", file.to_str().unwrap()]);
    assert_has(&said, "Nothing is highlighted.");
    assert_eq!(reader.read("notes.md"), "> Nobody thanked him");
}
