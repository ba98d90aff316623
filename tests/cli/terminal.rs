//! Usage, exit codes, and what reaches standard output.

use std::io::Read;

use crate::prelude::*;

#[test]
fn wrong_usage_exits_with_2_and_makes_no_profile() {
    let reader = Reader::new();
    for (command, advice) in [
        ("refesh", "'refresh'"),
        ("missing.opml", "unrecognized subcommand"),
        ("add", "<URL>"),
        ("set 1", "--pace"),
        ("set 1 --pace 1m", "from 10m to 365d"),
        ("refresh --all 1", "cannot be used with"),
        ("mark read one", "invalid value 'one'"),
    ] {
        let ran = reader.attempt(&command.split(' ').collect::<Vec<_>>());
        assert_eq!((ran.code, ran.out.as_str()), (Some(2), ""), "{command}");
        assert_has(&ran.err, advice);
    }
    assert!(!reader.path("profile").exists());
}

#[test]
fn help_completions_and_the_manual_need_no_profile() {
    let reader = Reader::new();
    assert_eq!(reader.run(&["--version"]), concat!("betimes ", env!("CARGO_PKG_VERSION"), "\n"));
    assert_has(&reader.run(&["farm", "--help"]), "archive");
    for shell in ["bash", "fish", "zsh"] {
        assert_has(&reader.run(&["completions", shell]), "for-publisher");
    }
    assert_has(&reader.run(&["manual"]), ".SS \"betimes farm archive\"");
    assert!(!reader.path("profile").exists());
}

#[test]
fn nothing_from_a_feed_can_act_on_the_terminal() {
    let (reader, server) = (Reader::new(), Server::start());
    let odd = "a\u{1b}[2J\u{7}\u{9b}\u{202e}\u{2066}z";
    let item = json!({
        "id": "1", "title": odd, "content_html": format!("<pre>{odd}</pre>"),
        "authors": [{ "name": odd }], "attachments": [{ "url": "/a", "mime_type": odd }],
    });
    let feed =
        json!({ "version": "https://jsonfeed.org/version/1.1", "title": odd, "items": [item] });
    let mut printed =
        reader.run(&["add", &server.publish("/feed", feed.to_string()), "--folder", odd]);
    let commands = "list|list --json|why 1|articles|articles --json|show 1|refresh 1|remove 1";
    for command in commands.split('|') {
        printed += &reader.run(&command.split(' ').collect::<Vec<_>>());
    }
    assert_has(&printed, "[2J");
    assert_eq!(printed.find(['\u{1b}', '\u{7}', '\u{9b}', '\u{202e}', '\u{2066}']), None);
}

#[test]
fn columns_line_up_beside_wide_letters() {
    let reader = Reader::new();
    reader.import(&["https://a.example/", "https://b.example/"]);
    reader.run(&["set", "2", "--title", "港口新闻", "--folder", "Sea"]);
    let out = reader.run(&["list"]);
    let expected = [
        "ID  Feed      Unread  Next check  Why              Folder",
        "1   Feed 1    0       now         not yet checked",
        "2   港口新闻  0       now         not yet checked  Sea",
    ];
    assert_eq!(out.lines().take(3).collect::<Vec<_>>(), expected);
}

#[test]
fn a_closed_pipe_ends_the_output_quietly() {
    let (reader, server) = (Reader::new(), Server::start());
    reader.add(&server.feed("/feed", 1000));
    let mut listing = reader.start(&["articles", "--json"]);
    assert_eq!(listing.line(), "[\n");
    drop(listing.0.stdout.take());
    let mut complaints = String::new();
    listing.0.stderr.take().unwrap().read_to_string(&mut complaints).unwrap();
    assert_eq!((listing.wait().code(), complaints.as_str()), (Some(0), ""));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_under_standard_output_is_an_error() {
    let reader = Reader::new();
    for command in ["export", "list", "--help"] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let ran = reader.command(&[command]).stdout(full).output().unwrap();
        assert_eq!(ran.status.code(), Some(1), "{command}");
        assert_has(&String::from_utf8_lossy(&ran.stderr), "standard output: the disk is full");
    }
}

#[test]
fn the_packaged_man_page_is_current() {
    let packaged = include_str!("../../assets/linux/betimes.1");
    let current = Reader::new().run(&["manual"]);
    assert!(
        packaged.lines().eq(current.lines()),
        "run `cargo run -- manual > assets/linux/betimes.1`"
    );
}
