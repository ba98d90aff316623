//! Tests that each field gets the right value.

use super::*;

#[test]
fn titles_are_one_line_of_plain_text() {
    for (written, title) in [
        ("\n A\n\tB&#10;C\u{9b} ", "A B C"),
        ("<![CDATA[It&#8217;s <em>here</em>]]>", "It’s here"),
        ("Salt &amp;amp; rope", "Salt & rope"),
        ("A <b>raw</b> one", "A raw one"),
        ("The &lt;table&gt; tag and Vec<T>", "The <table> tag and Vec<T>"),
        ("a ]]> b", "a ]]> b"),
        ("&lt;![CDATA[Cider &amp;amp; perry]]&gt;", "Cider & perry"),
        ("One&lt;br&gt;two &lt;BR /&gt; three", "One two three"),
        ("The &lt;br&gt; tag", "The <br> tag"),
        ("&#55356;&#57166; &amp;#xD83C;&amp;#xDF4E; &#55356;", "🍎 🍎 \u{fffd}"),
        ("The decay of $^{14}$C", "The decay of ¹⁴C"),
    ] {
        assert_eq!(item(&format!("<title>{written}</title>")).title, title);
    }
    assert_eq!(entry("<title>&lt;b&gt;a&lt;/b&gt; &amp;amp;</title>").title, "<b>a</b> &amp;");
    assert_eq!(entry("<title type='xhtml'><div>a &lt; <b>b</b></div></title>").title, "a < b");
    assert_eq!(entry("<title type='odd'>A</title>").title, "A");
    assert_eq!(
        item("<itunes:title>B</itunes:title><title>A</title><x:title>C</x:title>").title,
        "A"
    );
    assert_eq!(rss("<image><title>Logo</title></image>").title.unwrap(), "Harbour");
    assert_eq!(entry("<source><title>B</title></source><title>A</title>").title, "A");
}

#[test]
fn the_link_is_the_article_s_own_page() {
    let own = "https://a.example/blog/1";
    for inside in [
        "<comments>/c</comments><atom:link rel='self' href='/s'/><link>\n 1 </link>",
        "<link/><atom:link href='1'/>",
        "<link href='1'/>",
        "<link>javascript:a()</link><guid>https://a.example/blog/1</guid>",
        "<link>/r</link><f:origLink xmlns:f='http://rssnamespace.org/feedburner/ext/1.0'>1</f:origLink>",
    ] {
        assert_eq!(address(item(inside).url.as_ref()), own, "{inside}");
    }
    for inside in [
        "<link rel='replies' href='/c'/><link rel='enclosure' href='/e'/><link href='1'/>",
        "<link rel='alternate' type='application/pdf' href='/p'/><link type='text/html' href='1'/>",
        "<link xml:base='/blog/x/' href='../1'/>",
        "<link>1</link>",
    ] {
        assert_eq!(address(entry(inside).url.as_ref()), own, "{inside}");
    }
    assert_eq!(
        address(item("<link>www.b.example/1</link>").url.as_ref()),
        "https://www.b.example/1"
    );
    assert_eq!(
        item("<title>A</title><guid isPermaLink='false'>https://a.example/1</guid>").url,
        None
    );
    assert_eq!(item("<title>A</title><link> </link><guid>17</guid>").url, None);
}

#[test]
fn a_guid_is_never_invented() {
    assert_eq!(item("<title>A</title><link>/1</link><guid> </guid>").guid, None);
    assert_eq!(entry("<title>A</title><id>\n a&amp;b </id>").guid.unwrap(), "a&b");
    assert_eq!(only(rss("<item rdf:about='urn:1'><title>A</title></item>")).guid.unwrap(), "urn:1");
}

#[test]
fn the_body_resolves_against_xml_base_else_the_link_else_the_feed() {
    let base = |entry: Entry| entry.body.base.unwrap().to_string();
    assert_eq!(
        base(entry("<link href='/1/'/><content xml:base='x/'>a</content>")),
        "https://a.example/blog/x/"
    );
    assert_eq!(
        base(entry("<link href='/1/'/><content xml:base='http://['>a</content>")),
        "https://a.example/1/"
    );
    assert_eq!(base(item("<description>a</description>")), "https://a.example/blog/feed");
}

#[test]
fn the_body_is_the_fullest_text_as_html() {
    for (inside, html) in [
        ("<summary>a</summary><content type='html'>&lt;p&gt;b</content>", "<p>b"),
        (
            "<content/><summary type='text'>&lt;b&gt;a&lt;/b&gt;\nb</summary>",
            "<p>&lt;b&gt;a&lt;/b&gt;<br>b</p>",
        ),
        ("<content src='/a' type='???'/><summary>a</summary>", "<p>a</p>"),
        ("<content type='image/png'>AAAA</content><summary>a</summary>", "<p>a</p>"),
        ("<content><![CDATA[<p>a</p>]]></content>", "<p>a</p>"),
        ("<content type='text/html' mode='base64'>PHA+w6k8\nL3A+</content>", "<p>é</p>"),
        ("<content type='html'>&lt;p>&amp;nbsp;&lt;br></content><summary>a</summary>", "<p>a</p>"),
        ("<content type='html'>&lt;img src=a></content><summary>a</summary>", "<img src=a>"),
        ("<summary>a</summary><x:full-text>a b</x:full-text>", "<p>a b</p>"),
        ("<summary>a</summary><fullitem>a b</fullitem>", "<p>a b</p>"),
        (
            "<content type='xhtml'><x:p xmlns:x='x' title='\"'>&lt;<x:br/><x:i/></x:p></content>",
            "<p title=\"&quot;\">&lt;<br><i></i></p>",
        ),
        ("<media:description type='odd'>a &lt; b\nc</media:description>", "<p>a &lt; b<br>c</p>"),
    ] {
        assert_eq!(entry(inside).body.html, html);
    }
    assert_eq!(
        text(&item("<content:encoded>b</content:encoded><description>a</description>")),
        "b"
    );
    assert_eq!(text(&item("<description/><itunes:summary>a</itunes:summary>")), "a");
}

#[test]
fn the_date_is_the_first_publication_that_can_be_read() {
    let day = |entry: Entry| entry.published.unwrap().date_naive().to_string();
    assert_eq!(
        day(item("<title>A</title><pubDate>1 Mar 2024</pubDate><dc:date>2024-03-02</dc:date>")),
        "2024-03-01"
    );
    assert_eq!(
        day(item("<title>A</title><dc:date>2024-03-02</dc:date><pubDate>soon</pubDate>")),
        "2024-03-02"
    );
    assert_eq!(day(entry("<title>A</title><updated>2099-03-03</updated>")), "2099-03-03");
}

#[test]
fn an_author_is_a_name_where_there_is_one() {
    for (written, name) in [
        ("ann@a.example (Ann Lee)", "Ann Lee"),
        ("Ann Lee <ann@a.example>", "Ann Lee"),
        ("taro@a.example（山田）", "山田"),
        ("ann@a.example", "ann@a.example"),
        ("@ann@a.example", "@ann@a.example"),
        ("<name>Ann\nLee (editor)</name>", "Ann Lee (editor)"),
    ] {
        assert_eq!(
            item(&format!("<title>A</title><author>{written}</author>")).author.unwrap(),
            name
        );
    }
    let feed = atom("<entry><title>A</title></entry><author><name>Ann</name></author>");
    assert_eq!(only(feed).author.unwrap(), "Ann");
}

#[test]
fn enclosures_survive_odd_extensions() {
    let odd = "<itunes:duration>99999999999999999999999</itunes:duration><itunes:summary type='x'/>\
        <media:title/><media:content url='cover.jpg'><media:description/></media:content>";
    let files = |entry: Entry| {
        let files = entry.body.enclosures.into_iter();
        files
            .map(|file| (file.url.path().to_owned(), file.media_type, file.bytes))
            .collect::<Vec<_>>()
    };
    let episode = [("/1.mp3".to_owned(), Some("audio/mpeg".to_owned()), Some(7))];
    let twice = "<enclosure url='/1.mp3' type='audio/mpeg' length=' 7'/>".repeat(2);
    assert_eq!(files(item(&format!("{odd}{twice}<enclosure url='file:///a'/>"))), episode);
    assert_eq!(
        files(entry(&format!(
            "{odd}<link rel='enclosure' href='/1.mp3' type='audio/mpeg' length='7'/>"
        ))),
        episode
    );
    assert_eq!(
        files(item("<media:content url='/1.mp3' type='audio/mpeg' fileSize='7'/>")),
        episode
    );
    assert_eq!(
        files(item("<enclosure url='/1.mp3' type='' length='big'/>")),
        [("/1.mp3".into(), None, None)]
    );
}

#[test]
fn media_adds_only_what_the_item_does_not_show() {
    let post = item(
        "<description><img src='https://a.example/1.png'></description>\
         <media:content url='https://0.gravatar.com/a'><media:title>ann</media:title></media:content>\
         <media:content url='/1.png'/><media:content url='/2.png'/>",
    );
    let paths = |entry: &Entry| -> Vec<_> {
        entry.body.enclosures.iter().map(|file| file.url.path().to_owned()).collect()
    };
    assert_eq!(post.title, "");
    assert_eq!(paths(&post), ["/2.png"]);
    let episode = item(
        "<enclosure url='/1.png' type='image/png'/><media:content url='/1.mp3' type='audio/mpeg'/>",
    );
    assert_eq!(paths(&episode), ["/1.png", "/1.mp3"]);
}

#[test]
fn the_head_names_the_site_and_its_icon() {
    for feed in [
        rss(
            "<atom:link rel='self' href='feed'/><image><link>/x</link><url>/i.png</url></image><link>/</link>",
        ),
        atom("<link rel='hub' href='/h'/><logo>/l.png</logo><icon>/i.png</icon><link href='/'/>"),
    ] {
        assert_eq!(address(feed.site_url.as_ref()), "https://a.example/");
        assert_eq!(address(feed.icon_url.as_ref()), "https://a.example/i.png");
    }
}

#[test]
fn the_head_names_older_pages_a_new_address_and_an_end() {
    let json = read(r#"{"title": "A", "items": [], "next_url": "2", "expired": true}"#).unwrap();
    assert!(json.is_finished);
    for feed in [
        json,
        atom("<link rel='next' href='2'/><link rel='prev-archive' href='3'/>"),
        rss(
            "<atom:link rel='prev-archive' href='2'/><item><atom:link rel='next' href='3'/></item>",
        ),
    ] {
        assert_eq!(address(feed.older.as_ref()), "https://a.example/blog/2");
    }
    let moved = rss("<itunes:new-feed-url> https://b.example/ </itunes:new-feed-url>");
    assert_eq!(address(moved.moved_to.as_ref()), "https://b.example/");
    assert_eq!(atom("<link rel='next' href='file:///2'/>").older, None);
}

#[test]
fn a_long_title_is_cut_and_keeps_its_fingerprint() {
    let long = "é".repeat(100_000);
    let cut = item(&format!("<title>{long}</title>"));
    assert_eq!(cut.title, "é".repeat(499) + "…");
    assert_eq!(atom(&format!("<title>{long}</title>")).title.as_ref(), Some(&cut.title));
    let whole = Entry { title: long, ..Entry::default() };
    let print = |entry| crate::parse::Fingerprint::of(entry, "");
    assert_eq!(print(&cut), print(&whole));
}

#[test]
fn no_address_keeps_a_login() {
    let document = "<rss><channel><link>/</link><image><url>//u:secret@b.example/</url></image>\
        <item><link>1</link><enclosure url='https://u:secret@b.example/1'/></item>\
        <item><guid isPermaLink='true'>https://u:token@b.example/2</guid></item>\
        <item><media:content url='//u:secret@b.example/3'/></item></channel></rss>";
    let url = Url::parse("https://u:secret@a.example/feed").unwrap();
    let feed = parse_feed(document.as_bytes(), None, &url).unwrap();
    assert!(!format!("{feed:?}").contains("secret"), "{feed:#?}");
    assert_eq!(address(feed.entries[1].url.as_ref()), "https://b.example/2");
}

#[test]
fn base64_with_markup_and_no_type_is_html() {
    // The encoded text is `Example <b>Atom</b>`.
    let encoded = "RXhhbXBsZSA8Yj5BdG9tPC9iPg==";
    let post = entry(&format!(
        "<title mode='base64'>{encoded}</title><summary mode='base64'>{encoded}</summary>"
    ));
    assert_eq!(post.title, "Example Atom");
    assert_eq!(post.body.html, "Example <b>Atom</b>");

    // The encoded text is `a < b`.
    assert_eq!(entry("<summary mode='base64'>YSA8IGI=</summary>").body.html, "<p>a &lt; b</p>");
}

#[test]
fn a_media_title_names_an_item_that_has_no_other_title() {
    let picture = "<media:content url='/1.png'><media:title>Picture</media:title></media:content>";
    for inside in [
        "<media:title>A</media:title>".to_owned(),
        "<media:group><media:title>A</media:title></media:group>".to_owned(),
        "<media:title>B</media:title><title>A</title>".to_owned(),
        format!("{picture}<media:title>A</media:title>"),
    ] {
        assert_eq!(item(&inside).title, "A", "{inside}");
    }
}

#[test]
fn a_title_ends_at_a_wrong_end_tag() {
    for (inside, title) in [
        ("<title>A</titel><link>/a</link>", "A"),
        ("<link>/a</link><title>A</description>", "A"),
        ("<title>A <b>B</b> C</titel><link>/a</link>", "A B C"),
        ("<title>A</titel><link>/a</link><source><title>B</title></source>", "A"),
        ("<title>The </b> tag</title><link>/a</link>", "The </b> tag"),
    ] {
        let post = item(inside);
        assert_eq!(post.title, title, "{inside}");
        assert_eq!(address(post.url.as_ref()), "https://a.example/a", "{inside}");
    }
}
