//! Tests the reading of subscription lists.

use super::*;

const ROWS: &str = "\"Thé, \"\"vert\"\"\",\"http://a.example/\",\"http://a.example/rss?a=1,2\"\n\
                    \"Tides\",\"http://b.example/\",\"http://b.example/feed\"\n";

fn expected() -> [ListedFeed; 2] {
    [
        listed("Thé, \"vert\"", "http://a.example/", "http://a.example/rss?a=1,2"),
        listed("Tides", "http://b.example/", "http://b.example/feed"),
    ]
}

fn fault(text: &str) -> ListFault {
    read_list(text.as_bytes(), None).expect_err(text)
}

fn opml(outlines: &str) -> FeedList {
    read(&format!("<opml><body>{outlines}</body></opml>"))
}

#[test]
fn a_csv_file_reads_the_same_however_it_was_saved() {
    let header = "\"SITE_TITLE\",\"SITE_URL\",\"FEED_URL\"\n";
    let spellings = [
        ROWS.to_owned(),
        ROWS.replace('é', "e\u{301}"),
        format!("\u{feff}{header}\n,,\n{ROWS}\n\n").replace('\n', "\r\n"),
        format!("{header}{ROWS}").replace('\n', "\r"),
        format!("My feeds,,\nSaved,today,by me\n\n{header}{ROWS}{header}# the end"),
        format!("sep=;\n{ROWS}").replace("\",\"", "\";\""),
        format!("Titre,Adresse du site,Flux\n{ROWS}"),
        ROWS.replace("\",\"", "\"\t\""),
        ROWS.replace('\n', ",,\n"),
        ROWS.lines().flat_map(|row| ["7,", row, "\n"]).collect(),
        "Feed URL; Notes ;site title;Site-Url\n\
         http://a.example/rss?a=1,2;x;Thé, \"vert\";http://a.example/\n \
         feed://b.example/feed ;;Tides;HTTP://B.example"
            .to_owned(),
    ];
    for text in spellings {
        let list = read(&text);
        assert_eq!(list.feeds, expected(), "{text}");
        assert_eq!((list.format, list.rejected), (ListFormat::Xsaf1, vec![]), "{text}");
    }
}

#[test]
fn utf_16_is_known_by_its_mark_and_other_encodings_must_be_named() {
    let wide: Vec<_> =
        format!("\u{feff}{ROWS}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read_list(&wide, None).unwrap().feeds, expected());
    let latin = encoding_rs::WINDOWS_1252.encode(ROWS).0;
    assert_eq!(read_list(&latin, Some("latin1")).unwrap().feeds, expected());
    assert_eq!(read_list(&latin, None), Err(ListFault::BadEncoding { line: 1 }));
    assert_eq!(read("Th\u{fffd},http://a.example/feed").feeds.len(), 1);
}

#[test]
fn short_rows_give_what_they_have() {
    let bare = read("http://a.example/rss?a=1,2\n\nfeed:https://b.example/feed\n").feeds;
    let addresses = ["http://a.example/rss?a=1,2", "https://b.example/feed"];
    assert_eq!(bare, addresses.map(|feed| listed("", "", feed)));
    let titled = [listed("[A]", "", "http://a.example/feed")];
    assert_eq!(read("[A],http://a.example/feed").feeds, titled);
    assert_eq!(read("http://a.example/feed,[A]").feeds, titled);
}

#[test]
fn a_bad_row_is_reported_wherever_it_stands_and_its_site_is_never_taken_for_its_feed() {
    let bad =
        "Gap,http://c.example/,\nBare,http://d.example/,d.example/feed\nFtp,,ftp://e.example/\n";
    for text in [format!("{ROWS}{bad}"), format!("{bad}{ROWS}")] {
        let list = read(&text);
        assert_eq!(list.feeds, expected(), "{text}");
        let causes: Vec<_> = list.rejected.iter().map(|entry| entry.cause).collect();
        assert_eq!(causes, [EntryFault::NoAddress, EntryFault::BadAddress, EntryFault::NotWeb]);
    }
}

#[test]
fn a_farm_is_unescaped_once_and_keeps_its_keys_and_flags() {
    let list = read(
        r#"{"meta": {"xsaf-version": 3, "xsaf-db_transfer": "TRUE", "xsaf-media_transfer": true},
            "autoblogs": {
              "autoblogs/k": {"SITE_TYPE": "microblog", "SITE_TITLE": "&quot;A&quot; &amp;lt;",
                "SITE_URL": "x", "FEED_URL": "http://a.example/?do=rss&amp;nb=5&copy=2"},
              "autoblogs/k": {"site_title": 1984, "feed_url": "http://b.example/"},
              "bad": {"SITE_TITLE": null}}}"#,
    );
    assert!(list.db_transfer && list.media_transfer);
    let first = ListedFeed {
        site_type: Some("microblog".to_owned()),
        key: Some("autoblogs/k".to_owned()),
        ..listed("\"A\" &lt;", "", "http://a.example/?do=rss&nb=5&copy=2")
    };
    assert_eq!((&list.feeds[0], list.feeds[1].title.as_deref()), (&first, Some("1984")));
    assert_eq!(
        list.rejected,
        [RejectedEntry { label: "bad".to_owned(), cause: EntryFault::NoAddress }]
    );
}

#[test]
fn version_2_and_empty_farms_are_lists_that_allow_no_transfer() {
    let list = read(r#"{"1f": ["Tides", "http://b.example/", "http://b.example/feed"]}"#);
    assert_eq!((list.format, list.db_transfer), (ListFormat::Xsaf2, false));
    assert_eq!(list.feeds, [ListedFeed { key: Some("1f".to_owned()), ..expected()[1].clone() }]);
    for nothing in ["null", "[]", "{}"] {
        assert_eq!(
            read(&format!("{{\"autoblogs\": {nothing}}}")),
            FeedList::new(ListFormat::Xsaf3)
        );
    }
}

#[test]
fn opml_is_read_in_any_case_with_bare_ampersands_and_missing_attributes() {
    let list = read(
        "<?xml version='1.0'?><OPML><BODY><OUTLINE TITLE='Sea'><outline text='A/B'>
           <outline TEXT='Rope & Tackle&nbsp;&#233;' XMLURL='http://a.example/?c=2&copy=1&amp;d'/>
         </outline><outline><outline type=rss url='feed://b.example/' htmlUrl=''></outline></outline>
         </OUTLINE><outline title='Top' text='' xmlurl=' http://c.example/ '/></BODY></OPML>",
    );
    let filed = |names: &[&str], feed| ListedFeed { folder: Folder::new(names), ..feed };
    let expected = [
        filed(&["Sea", "A/B"], listed("Rope & Tackle é", "", "http://a.example/?c=2&copy=1&d")),
        filed(&["Sea"], listed("", "", "http://b.example/")),
        listed("Top", "", "http://c.example/"),
    ];
    assert_eq!(list.feeds, expected);
}

#[test]
fn an_outline_with_no_feed_is_a_folder_if_it_holds_others_and_else_reported() {
    let list = opml(
        "<outline text='Sea' type='rss' xmlUrl='' htmlUrl='http://s.example/'>
           <outline text='A' xmlUrl='http://a.example/'>
           <outline text='Lost' type='rss' htmlUrl='http://b.example/'/>
           </outline></outline><outline text='Empty folder'/>",
    );
    assert_eq!(list.feeds[0].folder, Folder::new(["Sea"]));
    assert_eq!(
        list.rejected,
        [RejectedEntry { label: "Lost".to_owned(), cause: EntryFault::NoAddress }]
    );
}

#[test]
fn a_password_stays_in_the_address_and_nowhere_else() {
    let list = opml(
        "<outline text='http://ann:secret@a.example/' xmlUrl='http://ann:secret@a.example/'/>
         <outline text='ftp://ann:secret@b.example/' xmlUrl='ftp://ann:secret@b.example/'/>
         <outline xmlUrl='http://ann:secret/@#@c.example/'/><outline xmlUrl='ann:secret@d'/>",
    );
    assert_eq!(list.feeds, [listed("", "", "http://ann:secret@a.example/")]);
    let labels: Vec<_> = list.rejected.iter().map(|entry| entry.label.as_str()).collect();
    assert_eq!(labels, ["…@b.example/", "…@c.example/", "…@d"]);
    assert!(!(write_opml(&list.feeds) + &write_xsaf(&list.feeds)).contains("secret"));
}

#[test]
fn what_is_no_list_is_named() {
    let cases = [
        (" \n", ListFault::Empty),
        ("<!DOCTYPE html><title>Farm</title>", ListFault::WebPage),
        ("<html><div class=feed><feed-list>", ListFault::WebPage),
        ("<?xml version='1.0'?><rss><channel/></rss>", ListFault::Feed),
        (r#"{"version": "https://jsonfeed.org/version/1", "items": []}"#, ListFault::Feed),
        ("http://a.example/,http://a.example/feed,A", ListFault::NeedsHeader),
        ("A,http://a.example/feed,http://a.example/", ListFault::NeedsHeader),
        ("// Mine\n{\"autoblogs\": null}", ListFault::BadJson { line: 1, column: 1 }),
        (r#"{"error": "no"}"#, ListFault::UnknownFormat),
        ("Dear diary,\nsee http://a.example/ today.", ListFault::UnknownFormat),
        (r#"{"autoblogs": {"k": {"FEED_URL": "http://a.ex"#, ListFault::CutShort),
        ("<opml><body><outline xmlUrl='http://a.example/'/><outl", ListFault::CutShort),
        ("{\"autoblogs\":\n{,}}", ListFault::BadJson { line: 2, column: 2 }),
        (
            "A,http://a.example/\n\"B,http://b.example/\nC,http://c",
            ListFault::OpenQuote { line: 2 },
        ),
    ];
    for (text, expected) in cases {
        assert_eq!(fault(text), expected, "{text}");
    }
}

#[test]
fn limits_are_exact() {
    let nested =
        |depth| "<outline text='f'>".repeat(depth) + "<outline xmlUrl='http://a.example'/>";
    assert_eq!(opml(&nested(MAX_LIST_DEPTH - 1)).feeds.len(), 1);
    assert_eq!(fault(&format!("<opml>{}</opml>", nested(MAX_LIST_DEPTH))), ListFault::TooDeep);
    assert_eq!(read_list(&vec![b' '; MAX_LIST_BYTES as usize + 1], None), Err(ListFault::TooLarge));
    let entries = |count| format!("{{\"autoblogs\": [{}]}}", vec!["0"; count].join(","));
    assert_eq!(read(&entries(MAX_LIST_ENTRIES)).rejected.len(), MAX_LIST_ENTRIES);
    assert_eq!(fault(&entries(MAX_LIST_ENTRIES + 1)), ListFault::TooManyEntries);
}

#[test]
fn an_endless_title_is_left_out_and_an_endless_address_refused() {
    let words = "a. ".repeat(25_000);
    let path = "a/".repeat(35_000);
    let list = read(&format!("{words},http://a.example/\nB,http://b.example/{path}"));
    assert_eq!(list.feeds, [listed("", "", "http://a.example/")]);
    assert_eq!(list.rejected[0].cause, EntryFault::BadAddress);
}
