//! The same article through several feeds.

use crate::prelude::*;

fn linked(title: &str, link: &str) -> String {
    item(title, "Text", &format!("<link>https://port.example/{link}</link>"))
}

#[test]
fn marking_one_twin_marks_all_and_a_late_one_arrives_read() {
    let (reader, server) = (Reader::new(), Server::start());
    reader.add(&server.publish("/blog", rss(&linked("Crane", "1"))));
    reader.add(&server.publish("/planet", rss(&linked("Crane", "1?utm_source=planet"))));
    reader.add(&server.publish("/links", rss(&linked("Worth a look", "1"))));
    assert_eq!(reader.column(&["articles"], "twins"), json!([[], [1], [2]]));

    reader.run(&["mark", "read", "2"]);
    reader.add(&server.publish("/mirror", rss(&linked("Crane", "1"))));
    assert_eq!(reader.titles(&["--unread"]), json!(["Worth a look"]));
    reader.run(&["mark", "unread", "4"]);
    reader.run(&["mark", "starred", "4"]);
    assert_eq!(
        [reader.count(&["articles", "--unread"]), reader.count(&["articles", "--starred"])],
        [4, 1]
    );
}

#[test]
fn a_link_and_title_that_repeat_daily_pair_day_by_day() {
    let (reader, server) = (Reader::new(), Server::start());
    let day = |day| {
        format!(
            "<item><title>Weather</title><link>https://port.example/now</link><guid isPermaLink='false'>{day}</guid><pubDate>2025-03-0{day}</pubDate></item>"
        )
    };
    reader.add(&server.publish("/blog", rss(&[3, 2, 1].map(day).concat())));
    reader.add(&server.publish("/mirror", rss(&[3, 2].map(day).concat())));
    reader.run(&["mark", "read", "2"]);
    assert_eq!(
        reader.column(&["articles", "--query", "is:read"], "published"),
        json!(["2025-03-02T00:00:00Z", "2025-03-02T00:00:00Z"])
    );
}

#[test]
fn an_edit_can_end_a_pair() {
    let (reader, server) = (Reader::new(), Server::start());
    reader.add(&server.publish("/blog", rss(&linked("Crane", "1"))));
    reader.add(&server.publish("/planet", rss(&linked("Crane", "1"))));
    server.publish("/planet", rss(&linked("Crane", "other")));
    reader.refresh_after(2 * DAY);
    assert_eq!(reader.column(&["articles"], "twins"), json!([[], []]));
}

#[test]
fn a_like_notice_of_another_week_is_no_twin() {
    let (reader, server) = (Reader::new(), Server::start());
    let notice = |date| {
        rss(&item(
            "Maintenance",
            "Down",
            &format!("<link>https://port.example/</link><pubDate>{date}</pubDate>"),
        ))
    };
    reader.add(&server.publish("/north", notice("2025-03-01")));
    reader.run(&["mark", "read", "1"]);
    reader.add(&server.publish("/south", notice("2025-03-08")));
    assert_eq!(reader.column(&["articles", "--unread"], "twins"), json!([[]]));
}

#[test]
fn what_a_rule_has_marked_read_in_one_feed_arrives_unread_in_another() {
    for is_applied_afterwards in [false, true] {
        let (reader, server) = (Reader::new(), Server::start());
        let listed = if is_applied_afterwards { linked("Crane", "1") } else { linked("Old", "0") };
        reader.add(&server.publish("/planet", rss(&listed)));
        reader.run(&["rule", "add", "--contains", "crane", "--action", "read", "--feed", "1"]);
        reader.run(&["rule", "apply", "1"]);
        server.publish("/planet", rss(&linked("Crane", "1")));
        reader.refresh_after(2 * DAY);
        reader.add(&server.publish("/blog", rss(&linked("Crane", "1"))));
        assert_eq!(reader.column(&["articles", "--search", "crane"], "read"), json!([false, true]));
    }
}
