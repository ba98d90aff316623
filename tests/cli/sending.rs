//! An article as a file, and handed to a command.

use crate::prelude::*;

const TITLE: &str = "--help; $(touch made) {url} 'x'";

fn one_article() -> Reader {
    let (reader, server) = (Reader::new(), Server::start());
    let more = "<link>https://port.example/1</link><pubDate>2025-03-02T08:00:00Z</pubDate>";
    reader.add(
        &server.publish(
            "/feed",
            rss(&item(TITLE, "<p><b>High</b> tide<script>x()</script></p>", more)),
        ),
    );
    reader
}

#[test]
fn an_article_is_written_as_markdown_or_html() {
    let reader = one_article();
    assert_eq!(
        reader.run(&["show", "1", "--format", "markdown"]),
        format!(
            "# {TITLE}\n\nTides · 2025-03-02\n\n[https://port.example/1](https://port.example/1)\n\n**High** tide\n"
        )
    );
    let html = reader.run(&["show", "1", "--format", "html"]);
    assert_has(&html, "<p><strong>High</strong> tide</p>");
    assert_lacks(&html, "script");
}

#[cfg(unix)]
#[test]
fn a_command_gets_separate_arguments_and_no_shell() {
    let reader = one_article();
    reader.fails(&["send", "1"], "No command is set");
    let sent = |line| {
        reader.run(&["config", "send-command", line]);
        reader.run(&["send", "1"])
    };
    assert_eq!(
        sent("printf '[%s]' {title} 'in {feed}' t={title}"),
        format!("[ {TITLE}][in Tides][t={TITLE}]")
    );
    assert_eq!(sent("echo"), "https://port.example/1\n");
    assert_has(&sent("grep -e tide -e {url}"), "**High** tide");
    assert!(!reader.path("made").exists());

    reader.refuses(&["config", "send-command", "echo 'open"], "never closed");
    reader.refuses(&["config", "send-command", "{title}"], "name of a program");
    for (line, cause) in
        [("grep -q -e {url}x", "grep failed"), ("./missing", "could not be started")]
    {
        reader.run(&["config", "send-command", line]);
        reader.fails(&["send", "1"], cause);
    }
}
