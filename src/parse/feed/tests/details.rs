//! Tests what an item has beside its text: authors, pictures, durations, categories and comments.

use super::*;
use crate::parse::Fingerprint;

fn post(inside: &str) -> Entry {
    item(&format!("<title>A</title><link>/1</link>{inside}"))
}

fn pictures(entry: &Entry) -> Vec<&str> {
    entry.body.details.pictures.iter().map(|url| &url.path()[1..]).collect()
}

#[test]
fn all_authors_are_named_and_only_the_first_identifies() {
    let two = post(
        "<author>a@a.example</author><dc:creator>Ann</dc:creator><dc:creator>Tom</dc:creator>",
    );
    assert_eq!(two.author.as_deref(), Some("Ann, Tom"));
    assert_eq!(Fingerprint::of(&two, ""), Fingerprint::of(&post("<author>Ann</author>"), ""));
    let odd = post("<dc:author>Ann</dc:author>");
    assert_eq!(odd.author.as_deref(), Some("Ann"));
    assert_eq!(Fingerprint::of(&odd, ""), Fingerprint::of(&post(""), ""));

    let source = "<source><title>B</title><author><name>Tom</name></author></source>";
    let planet = atom(&format!(
        "<author><name>Planet</name></author><entry><title>A</title>{source}</entry>"
    ));
    assert_eq!(only(planet).author.unwrap(), "Tom");
    let long = post(&format!("<author>{}</author>", "é".repeat(9000))).author.unwrap();
    assert!(long.chars().count() < 300 && long.ends_with('…'));
}

#[test]
fn the_lead_picture_is_the_widest_version() {
    for (inside, expected) in [
        (
            "<media:thumbnail url='/s.jpg' width='80'/><media:thumbnail url='/l.jpg' width='800'/>",
            &["l.jpg"][..],
        ),
        ("<itunes:image href='/a.jpg'/>", &["a.jpg"]),
        (
            "<media:thumbnail url='/s.jpg' width='75'/><media:content url='/l' medium='image'/>",
            &["l"],
        ),
        ("<media:content url='/a.jpg'/><media:content url='/b.jpg'/>", &["a.jpg", "b.jpg"]),
        (
            "<media:content url='/pears-90x60.jpg' width='90'/><media:content url='/pears.jpg' width='900'/>",
            &["pears.jpg"],
        ),
        (
            "<media:group><media:content url='/a.jpg' width='9'/><media:content url='/b.jpg' width='90'/></media:group>",
            &["b.jpg"],
        ),
        ("<enclosure url='/1.mp3'/><media:content url='/cover.jpg'/>", &["cover.jpg"]),
        ("<media:thumbnail url='file:///a.jpg'/>", &[]),
    ] {
        assert_eq!(pictures(&post(inside)), expected, "{inside}");
    }
}

#[test]
fn an_episode_has_its_duration_and_the_show_s_artwork() {
    for (written, seconds) in
        [("1:02:03", Some(3723)), ("45:30", Some(2730)), ("90.5", Some(90)), ("long", None)]
    {
        let episode = post(&format!("<itunes:duration>{written}</itunes:duration>"));
        assert_eq!(episode.body.details.seconds, seconds, "{written}");
    }
    let show = rss(
        "<item><enclosure url='/1.mp3'/></item><item><title>News</title></item><itunes:image href='/show.jpg'/>",
    );
    assert_eq!(show.entries.iter().map(pictures).collect::<Vec<_>>(), [vec!["show.jpg"], vec![]]);
}

#[test]
fn a_video_is_watched_on_its_page() {
    let video = entry(
        "<link href='/watch'/><media:group><media:thumbnail url='/still.jpg'/>\
         <media:content url='/v' type='application/x-shockwave-flash' duration='61'/></media:group>",
    );
    assert_eq!((pictures(&video), video.body.details.seconds), (vec!["still.jpg"], Some(61)));
    assert_eq!((&video.body.details.video, video.body.enclosures.len()), (&video.url, 0));
}

#[test]
fn content_that_lies_elsewhere_is_a_link_or_a_file() {
    assert_eq!(
        address(entry("<content src='/1' type='text/html'/>").url.as_ref()),
        "https://a.example/1"
    );
    let talk = entry("<link href='/1'/><content src='/1.ogg' type='audio/ogg'/>");
    assert_eq!(talk.body.enclosures[0].url.path(), "/1.ogg");
}

#[test]
fn categories_and_comments_are_read_in_either_format() {
    let rss = post(
        "<category>Pears &amp; plums</category><category><![CDATA[Bees]]></category><category/>\
         <dc:subject>bees</dc:subject><comments>/1#c</comments>",
    );
    let atom = entry(
        "<link href='/1'/><category term='p' label='Pears &amp; plums'/><category term='Bees'/>\
         <category term='http://schemas.example/kind#post'/>\
         <link rel='replies' type='application/atom+xml' href='/c'/><link rel='replies' href='/1#c'/>",
    );
    for details in [rss.body.details, atom.body.details] {
        assert_eq!(details.categories, ["Pears & plums", "Bees"]);
        assert_eq!(address(details.comments.as_ref()), "https://a.example/1#c");
    }
    let odd = post(&format!("<comments>5</comments><category>{}</category>", "x".repeat(900)));
    assert_eq!(
        (odd.body.details.comments, odd.body.details.categories[0].chars().count()),
        (None, 80)
    );
}

#[test]
fn json_feed_has_the_same_details() {
    let feed = read(
        r#"{"title": "T", "items": [{"banner_image": "/b.jpg", "tags": ["Bees", 7],
        "authors": [{"name": "Ann"}, {"name": "Tom"}],
        "attachments": [{"url": "/1.mp3", "duration_in_seconds": 90.5}]}]}"#,
    );
    let entry = only(feed.unwrap());
    assert_eq!((pictures(&entry), entry.author.as_deref()), (vec!["b.jpg"], Some("Ann, Tom")));
    assert_eq!(entry.body.details.categories, ["Bees", "7"]);
    assert_eq!(entry.body.details.seconds, Some(90));
}

#[test]
fn a_midnight_is_a_day_with_no_time() {
    let day = |date| {
        post(&format!("<pubDate>{date}</pubDate>")).body.details.day.map(|day| day.to_string())
    };
    assert_eq!(day("2024-03-02T00:00:00+01:00").as_deref(), Some("2024-03-02"));
    assert_eq!(day("2 Mar 2024").as_deref(), Some("2024-03-02"));
    assert_eq!(day("2024-03-02T00:01:00Z"), None);
}
