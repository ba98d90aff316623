//! Shows, for each value that we read ourselves, what feed-rs makes of a well-formed document.
//! When a new version of feed-rs fails one of these tests, our own reading of that value can go.

use feed_rs::model as parsed;

use super::*;

/// Returns what feed-rs alone reads, and what we read.
fn both(document: &str) -> (parsed::Feed, ParsedFeed) {
    (feed_rs::parser::parse(document.as_bytes()).unwrap(), read(document).unwrap())
}

fn rss_document(channel: &str) -> String {
    format!(
        "<rss version='2.0' xmlns:media='http://search.yahoo.com/mrss/' \
         xmlns:itunes='http://www.itunes.com/dtds/podcast-1.0.dtd'><channel>{channel}</channel></rss>"
    )
}

fn both_items(inside: &str) -> (parsed::Entry, Entry) {
    let (mut theirs, ours) = both(&rss_document(&format!("<item><guid>1</guid>{inside}</item>")));
    (theirs.entries.remove(0), only(ours))
}

#[test]
fn feed_rs_keeps_a_bracket_of_an_author_and_panics_on_a_wide_one() {
    let (theirs, ours) = both_items("<title>A</title><author>ann@a.example (Ann)</author>");
    assert_eq!(theirs.authors[0].name.as_deref(), Some("(Ann)"));
    assert_eq!(ours.author.as_deref(), Some("Ann"));

    let wide = rss_document("<item><title>A</title><author>taro@a.example（山田）</author></item>");
    assert!(std::panic::catch_unwind(|| feed_rs::parser::parse(wide.as_bytes())).is_err());
    assert_eq!(only(read(&wide).unwrap()).author.as_deref(), Some("山田"));
}

#[test]
fn feed_rs_calls_every_rss_title_plain_text() {
    let (theirs, ours) = both_items("<title type='html'>&lt;i&gt;A&lt;/i&gt;</title>");
    let title = theirs.title.unwrap();
    assert_eq!((title.content.as_str(), title.content_type.as_str()), ("<i>A</i>", "text/plain"));
    assert_eq!(ours.title, "A");
}

#[test]
fn feed_rs_ignores_whether_a_guid_is_a_permalink() {
    let item = "<item><guid isPermaLink='true'>https://a.example/1</guid></item>";
    let (theirs, ours) = both(&rss_document(item));
    assert_eq!(theirs.entries[0].links, []);
    assert_eq!(address(only(ours).url.as_ref()), "https://a.example/1");
}

#[test]
fn feed_rs_forgets_the_base_of_a_summary_and_refuses_a_feed_for_a_bad_base() {
    let (theirs, ours) = both_items("<description xml:base='https://b.example/'>a</description>");
    assert_eq!((theirs.base, theirs.summary.unwrap().src), (None, None));
    assert_eq!(address(ours.body.base.as_ref()), "https://b.example/");

    let bad = rss_document("<item xml:base='http://['><title>A</title></item>");
    assert!(feed_rs::parser::parse(bad.as_bytes()).is_err());
    assert_eq!(titles(&read(&bad).unwrap()), ["A"]);
}

#[test]
fn feed_rs_reads_minutes_as_seconds() {
    let (theirs, ours) =
        both_items("<itunes:title>A</itunes:title><itunes:duration>45:30</itunes:duration>");
    assert_eq!(theirs.media[0].duration.unwrap().as_secs(), 45);
    assert_eq!(ours.body.details.seconds, Some(2730));
}

#[test]
fn feed_rs_drops_an_episode_s_artwork_and_a_lone_thumbnail() {
    for picture in ["<itunes:image href='/a.jpg'/>", "<media:thumbnail url='/a.jpg'/>"] {
        let (theirs, ours) = both_items(&format!("<title>A</title>{picture}"));
        assert_eq!(theirs.media, []);
        assert_eq!(ours.body.details.pictures[0].path(), "/a.jpg");
    }
}

#[test]
fn feed_rs_drops_an_enclosure_beside_media_rss() {
    let (theirs, ours) = both_items(
        "<enclosure url='https://a.example/1.mp3'/><media:content url='https://a.example/1.jpg'/>",
    );
    let files = theirs.media.iter().flat_map(|object| &object.content);
    assert_eq!(files.map(|file| file.url.as_ref().unwrap().path()).collect::<Vec<_>>(), ["/1.jpg"]);
    assert_eq!(ours.body.enclosures[0].url.path(), "/1.mp3");
}

#[test]
fn feed_rs_ignores_a_medium_a_player_and_a_group() {
    let files = |medium| {
        format!(
            "<media:content url='https://a.example/1' {medium}/>\
             <media:content url='https://a.example/2' {medium}/>"
        )
    };
    let read = |media: &str| both_items(&format!("<link>/watch</link>{media}"));
    let pictures = files("medium='image'");
    for (media, picture_count, is_video) in [
        (pictures.clone(), 2, false),
        (format!("<media:group>{pictures}</media:group>"), 1, false),
        (files("medium='video'"), 0, true),
        (files("") + "<media:player url='https://a.example/p'/>", 0, true),
    ] {
        let (theirs, ours) = read(&media);
        assert_eq!(theirs, read(&files("")).0, "{media}");
        let details = ours.body.details;
        assert_eq!((details.pictures.len(), details.video.is_some()), (picture_count, is_video));
    }
}

#[test]
fn feed_rs_drops_a_show_s_new_address_and_its_artwork_beside_a_logo() {
    let logo = "<title>T</title><image><url>/logo.png</url></image>\
        <item><guid>1</guid><enclosure url='https://a.example/1.mp3'/></item>";
    let more = "<itunes:image href='/show.jpg'/><itunes:new-feed-url>/new</itunes:new-feed-url>";
    let (mut theirs, ours) = both(&rss_document(&format!("{logo}{more}")));
    let (without, _) = both(&rss_document(logo));
    theirs.id.clone_from(&without.id);
    assert_eq!(theirs, without);
    assert_eq!(address(ours.moved_to.as_ref()), "https://a.example/new");
    assert_eq!(only(ours).body.details.pictures[0].path(), "/show.jpg");
}

#[test]
fn feed_rs_drops_json_feed_s_pictures_durations_next_page_and_end() {
    let document = |head: &str, item: &str, file: &str| {
        format!(
            r#"{{{head} "version": "https://jsonfeed.org/version/1.1", "title": "T",
            "home_page_url": "https://a.example/", "items": [{{{item} "id": "1",
            "attachments": [{{{file} "url": "/1.mp3", "mime_type": "audio/mpeg"}}]}}]}}"#
        )
    };
    let (theirs, ours) = both(&document(
        r#""next_url": "/2", "expired": true,"#,
        r#""image": "/a.jpg","#,
        r#""duration_in_seconds": 90,"#,
    ));
    assert_eq!(theirs, both(&document("", "", "")).0);
    assert_eq!((address(ours.older.as_ref()), ours.is_finished), ("https://a.example/2", true));
    let details = only(ours).body.details;
    assert_eq!((details.pictures[0].path(), details.seconds), ("/a.jpg", Some(90)));
}

#[test]
fn feed_rs_drops_the_id_and_subjects_of_an_rdf_item() {
    let (theirs, ours) = both(
        "<rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#' \
         xmlns='http://purl.org/rss/1.0/' xmlns:dc='http://purl.org/dc/elements/1.1/'><channel/>\
         <item rdf:about='urn:1'><link>/1</link><dc:subject>Bees</dc:subject></item></rdf:RDF>",
    );
    assert_ne!(theirs.entries[0].id, "urn:1");
    assert_eq!(theirs.entries[0].categories, []);
    let ours = only(ours);
    assert_eq!(ours.guid.as_deref(), Some("urn:1"));
    assert_eq!(ours.body.details.categories, ["Bees"]);
}
