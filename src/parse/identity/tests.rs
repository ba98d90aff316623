//! Tests the matching of a document's items with stored articles.

use Match::{Doubtful, Edited, New, Repeat, Same};
use chrono::DateTime;

use super::*;
use crate::model::{Body, Enclosure, Entry};

/// Builds an entry from `guid link title day text`, with `-` for a part that is missing.
fn entry(parts: &str) -> Entry {
    let parts: Vec<_> =
        parts.split_whitespace().map(|part| (part != "-").then_some(part)).collect();
    Entry {
        guid: parts[0].map(String::from),
        url: parts[1].map(|link| format!("https://a.example/{link}").parse().unwrap()),
        title: parts[2].unwrap_or_default().into(),
        published: parts[3]
            .and_then(|day| DateTime::from_timestamp(day.parse::<i64>().unwrap() * 86_400, 0)),
        body: Body { html: parts[4].unwrap_or_default().into(), ..Body::default() },
        ..Entry::default()
    }
}

fn print(parts: &str) -> Fingerprint {
    let entry = entry(parts);
    Fingerprint::of(&entry, &entry.body.html)
}

/// Articles are separated by commas. A known one that starts with `~` has left the feed.
#[track_caller]
fn assert_matches(known: &str, incoming: &str, expected: &[Match]) {
    let known = known.split_terminator(',').map(str::trim).map(|parts| KnownArticle {
        fingerprint: print(parts.trim_start_matches('~')),
        listed: !parts.starts_with('~'),
    });
    let incoming: Vec<_> = incoming.split(',').map(print).collect();
    assert_eq!(match_entries(&known.collect::<Vec<_>>(), &incoming), expected);
}

#[test]
fn the_stored_form_never_changes() {
    let fingerprint = print("abc - - 1 -");
    let mut bytes = [0; Fingerprint::BYTES];
    // These bytes are the start of SHA-1's test vector for "abc".
    bytes[..8].copy_from_slice(&[0xa9, 0x99, 0x3e, 0x36, 0x47, 0x06, 0x81, 0x6a]);
    bytes[24..32].copy_from_slice(&86_400_u64.to_be_bytes());
    assert_eq!(fingerprint.to_bytes(), bytes);
    assert_eq!(Fingerprint::from_bytes(&bytes), Some(fingerprint));
    assert_eq!(Fingerprint::from_bytes(&bytes[8..]), None);
}

#[test]
fn a_unique_guid_is_the_identity() {
    assert_matches("~g a A 1 x", "g b B 1 y", &[Edited(0)]);
    assert_matches("g a A 1 x", "g a A 1 y", &[Edited(0)]);
    assert_matches("g a A 1 x", "g a A 2 x", &[Same(0)]);
    assert_matches("http://g - A - x", "https://g - A - y", &[Edited(0)]);
}

#[test]
fn a_guid_a_link_or_a_title_with_nothing_else_leaves_a_doubt() {
    assert_matches("g a A 1 x", "g a B 2 y", &[Doubtful(0)]);
    assert_matches("g a A 1 -", "g a B 2 -", &[Doubtful(0)]);
    assert_matches("g a A 1 x", "g b A 2 y", &[Doubtful(0)]);
    assert_matches("g a A 1 x", "g a A 366 y", &[Doubtful(0)]);
    assert_matches("~g a A 1 x, g a B 2 y", "g a C 2 z", &[Edited(1)]);
}

#[test]
fn after_a_move_it_takes_two_parts_to_be_sure() {
    let known = [KnownArticle { fingerprint: print("g a A 1 x"), listed: true }];
    let after_move = |item| match_after_move(&known, &[print(item)])[0];
    assert_eq!(
        ["h b A 1 y", "h a B 1 y", "h b A 2 y", "h b A - y", "h a B 2 y", "h b B 2 x"]
            .map(after_move),
        [Edited(0), Edited(0), Doubtful(0), Doubtful(0), Doubtful(0), New]
    );
}

#[test]
fn a_guid_and_a_day_alone_leave_a_doubt_after_a_move() {
    let known = [KnownArticle { fingerprint: print("1 a A 1 x"), listed: true }];
    assert_eq!(match_after_move(&known, &[print("1 b B 1 y")]), [Doubtful(0)]);
}

#[test]
fn another_text_on_the_next_day_leaves_a_doubt_only_in_a_lone_item_or_without_a_guid() {
    assert_matches("g a A 1 x", "g a A 2 y", &[Doubtful(0)]);
    assert_matches("g a A 1 x, h b B 1 z", "g a A 2 y, h b B 1 z", &[Edited(0), Same(1)]);
    assert_matches("g a A 1 x, h b B 1 z", "g a A 2 y, h b B 2 w", &[Edited(0), Edited(1)]);
    assert_matches("- a A 1 x, - b B 1 z", "- a A 2 y, - b B 1 z", &[Doubtful(0), Same(1)]);
    assert_matches("- a A 1 x, - b B 1 z", "- a A 2 y, - b B 2 z", &[Edited(0), Same(1)]);
}

#[test]
fn without_a_guid_a_title_and_a_date_leave_a_doubt_except_after_a_move() {
    assert_matches("- a?s=1 A 1 x", "- a?s=2 A 1 y", &[Doubtful(0)]);
    assert_matches("- a A 1 x", "- b A 1 y, - a A 1 x", &[New, Same(0)]);
    let known = [KnownArticle { fingerprint: print("- a A 1 x"), listed: true }];
    assert_eq!(match_after_move(&known, &[print("- b A 1 y")]), [Edited(0)]);
}

#[test]
fn distinct_guids_are_distinct_articles() {
    assert_matches("g a A 1 x", "h a A 2 x", &[New]);
    assert_matches("g a A 1 x", "h a B 1 y", &[New]);
    assert_matches("g a A 1 x", "h a A 1 x, g a A 1 x", &[New, Same(0)]);
    assert_matches("g a A 1 x, h b B 2 y", "i a A 3 x, h b B 2 y", &[New, Same(1)]);
    assert_matches("g a A 1 x, h b B 2 y", "i a A 3 z, j b B 4 w", &[New, New]);
    assert_matches("~g - Up - x, h - Down - y", "i - Up - x, h - Down - y", &[New, Same(1)]);
}

#[test]
fn guids_that_change_do_not_double_articles() {
    let known = "g a A 1 x, h b B 2 y";
    assert_matches(known, "k c C 3 z, i a A 1 x, j b B 2 y", &[New, Same(0), Same(1)]);
    assert_matches(known, "i a A2 1 x2, j b B 2 y", &[Edited(0), Same(1)]);
    assert_matches(known, "i a A 3 x, j b B 3 y", &[Same(0), Same(1)]);
    assert_matches(known, "i new/a A 1 x, j new/b B 2 y", &[Edited(0), Edited(1)]);
    assert_matches(known, "- a A 1 x, - b B 2 y2", &[Same(0), Edited(1)]);
}

#[test]
fn a_story_stays_itself_when_its_guid_gets_another_fragment() {
    let known = "a#0 a A 1 x, b#0 b B 1 y";
    assert_matches(known, "a#1 a A 2 x, b#0 b B 1 y", &[Same(0), Same(1)]);
    assert_matches(known, "a#1 a A2 2 x, b#0 b B 1 y", &[Edited(0), Same(1)]);
    assert_matches(known, "a#top a A2 1 x2, b#0 b B 1 y", &[Edited(0), Same(1)]);
    assert_matches("", "a#0 a A 1 x, b#0 b B 1 y, a#5 a A 1 x", &[New, New, Repeat]);
    assert_matches(known, "a#5 a A 2 x, b#0 b B 1 y, a#0 a A 2 x", &[Same(0), Same(1), Repeat]);
    let bare = "a#0 a A 1 -, b#0 b B 1 -";
    assert_matches(bare, "a#3 a A 2 -, b#0 b B 1 -", &[Same(0), Same(1)]);
}

#[test]
fn a_fragment_that_numbers_replies_or_issues_loses_none() {
    let known = "a#1 a A 1 x, b#1 b B 1 y";
    assert_matches(known, "a#4 a A 2 z, b#1 b B 1 y", &[Doubtful(0), Same(1)]);
    assert_matches(known, "a#2 a A 2 x, b#1 b B 1 y", &[New, Same(1)]);
    assert_matches("a#1 a A 1 -, b#1 b B 1 -", "a#4 a A 2 -, b#1 b B 1 -", &[New, Same(1)]);
    assert_matches("", "a#2 a A 2 x, a#1 a A 1 x, b#0 b B 1 y", &[New, New, New]);
    assert_matches(known, "a#2 a A 2 z, a#1 a A 1 x, b#1 b B 1 y", &[New, Same(0), Same(1)]);
    assert_matches(known, "a#tuesday a A 2 x, b#1 b B 1 y", &[New, Same(1)]);
    assert_matches("a#1 a Down 1 x", "a#2 a Down 2 x", &[New]);
    assert_matches("", "a#2 a Down 2 x, a#1 a Down 1 x", &[New, New]);
}

#[test]
fn a_named_fragment_with_a_new_title_an_hour_later_is_a_new_article() {
    let known = ["a#v1 a One 1 x", "b#v1 b B 1 y"]
        .map(|parts| KnownArticle { fingerprint: print(parts), listed: true });
    for (parts, expected) in [("a#v2 a Two 1 x", New), ("a#v2 a One 1 x", Same(0))] {
        let mut later = print(parts);
        later.date += 3600;
        assert_eq!(match_entries(&known, &[later, known[1].fingerprint]), [expected, Same(1)]);
    }
}

#[test]
fn guids_that_are_shared_or_handed_on_lose_nothing() {
    assert_matches("g a A 1 -", "g b B 2 -, g a A 1 -", &[New, Same(0)]);
    assert_matches("g a A 1 -, g b B 2 -", "g c C 3 -, g b B2 2 -", &[New, Edited(1)]);
    assert_matches("g a A 1 x", "g b B 2 y", &[New]);
    assert_matches("1 a A 1 x, 2 b B 1 y", "1 c C 2 z, 2 a A 1 x", &[New, Same(0)]);
}

#[test]
fn without_a_guid_an_edit_is_still_an_edit() {
    assert_matches("- a A 1 -", "- a B 1 -", &[Edited(0)]);
    assert_matches("- a A 1 x", "- a A 2 y", &[Doubtful(0)]);
    assert_matches("- a A - -, - b B - -", "- a C - -, - b B - -", &[Edited(0), Same(1)]);
    assert_matches("- - A 1 x", "- - B 1 x", &[Edited(0)]);
    assert_matches("- - A 1 x", "- - A 1 y", &[Edited(0)]);
    assert_matches("- - A - x, - - B - y", "- - A - z, - - B - y", &[Doubtful(0), Same(1)]);
    assert_matches("- - - 1 x, - - - 2 y", "- - - 1 z, - - - 2 y", &[Edited(0), Same(1)]);
    assert_matches(
        "- a?s=1 A 1 -, - b?s=1 B 2 -",
        "- a?s=2 A 1 -, - b?s=2 B 2 -",
        &[Edited(0), Edited(1)],
    );
    assert_matches("- a?utm_id=1 A - -", "- a/ A - -", &[Same(0)]);
}

#[test]
fn a_corrected_title_and_address_are_an_edit_unless_the_text_is_a_stock_phrase() {
    assert_matches("a a A 1 x, c c C 2 y", "b b B 1 x, c c C 2 y", &[Edited(0), Same(1)]);
    assert_matches("a a A 1 x, c c C 1 x", "b b B 1 x, c c C 1 x", &[New, Same(1)]);
    assert_matches("a a A 1 x", "b b B 1 x, a a A 1 x", &[New, Same(0)]);
    assert_matches("~a a A 1 x", "b b B 1 x", &[New]);
}

#[test]
fn reading_a_body_better_does_not_change_its_fingerprint() {
    for (html, first_read_as) in [
        ("2<sup>10</sup>", "210"),
        ("So $x^2$", "So $x^2$"),
        ("00:00 One\n04:10 Two", "00:00 One 04:10 Two"),
        ("&lt;p&gt;Bees&lt;/p&gt;", "<p>Bees</p>"),
    ] {
        let mut entry = entry("g a A 1 x");
        let stored = Fingerprint::of(&entry, first_read_as);
        entry.body.html = html.into();
        let text = crate::parse::html_to_text(html);
        assert_ne!(text, first_read_as);
        assert_eq!(Fingerprint::of(&entry, &text), stored, "{html}");
    }
}

#[test]
fn a_date_that_moves_at_each_fetch_is_no_edit() {
    assert_matches("- - A 1 x, - - B 1 y", "- - C 2 z, - - A 2 x", &[New, Same(0)]);
    assert_matches("~- a A 1 x, - b B 2 y", "- a A 3 x, - b B 2 y", &[Same(0), Same(1)]);
}

#[test]
fn a_shared_link_or_a_recurring_title_joins_nothing() {
    assert_matches("- a A 1 x, - a B 2 y", "- a C 3 z, - a B 2 y", &[New, Same(1)]);
    assert_matches("- a A 1 x, - a A 2 x", "- a A 3 x, - a A 2 x", &[New, Same(1)]);
    assert_matches("- a A 1 -, - b A 2 -", "- c A 3 -, - b A 2 -", &[New, Same(1)]);
    assert_matches("- - - - x, - - - - y", "- - - - z, - - - - y", &[New, Same(1)]);
    assert_matches("- latest A 1 x", "- latest B 2 y", &[New]);
    assert_matches("- log#1 A 1 x", "- log#2 A 2 y", &[New]);
}

#[test]
fn an_article_listed_twice_is_stored_once() {
    assert_matches("", "- - - - x, - - - - x", &[New, Repeat]);
    assert_matches("g a A 1 x", "g a A 2 x, h b B 1 y, g a A 1 x", &[Same(0), New, Repeat]);
    assert_matches("", "g a A 1 x, g a A 2 x", &[New, New]);
}

#[test]
fn an_archive_with_rewritten_bodies_is_not_doubled() {
    let known = "g a A 1 x, ~h b B 2 y, ~- c C 3 z";
    assert_matches(
        known,
        "g a A 1 x2, b b B 2 y2, c c C 3 z2, d d D 4 w",
        &[Edited(0), Edited(1), Edited(2), New],
    );
}

#[test]
fn a_new_file_is_an_edit_and_a_new_token_is_not() {
    let with_file = |address: &str| {
        let mut entry = entry("g a A 1 x");
        let url = format!("https://a.example/{address}").parse().unwrap();
        entry.body.enclosures.push(Enclosure { url, media_type: None, bytes: None });
        Fingerprint::of(&entry, "x")
    };
    let known = [KnownArticle { fingerprint: with_file("1.mp3?t=1"), listed: true }];
    assert_eq!(match_entries(&known, &[with_file("1.mp3?t=2")]), [Same(0)]);
    assert_eq!(match_entries(&known, &[with_file("2.mp3?t=1")]), [Edited(0)]);
}

/// Publishers with every mix of bad habits post, edit and drop articles over many fetches.
#[test]
fn each_article_is_stored_exactly_once() {
    let mut random = fastrand::Rng::with_seed(5);
    for habits in 0..4 * 3 * 3 * 2 {
        let (guids, links, dates, titles) =
            (habits % 4, habits / 4 % 3, habits / 12 % 3, habits / 36);
        let (mut known, mut newest, mut edits) = (Vec::<KnownArticle>::new(), 5, [0; 64]);
        for fetch in 1..20 {
            newest += random.usize(..3);
            if guids == 0 || (links == 0 && dates == 0) {
                edits[newest - random.usize(1..5)] += 1;
            }
            let item = |n: usize| {
                let guid = [format!("g{n}"), "-".into(), "g".into(), format!("g{n}.{fetch}")];
                let link = [format!("l{n}"), "-".into(), "l".into()];
                let date = [(n + 1).to_string(), "-".into(), (fetch + 100).to_string()];
                let title = [format!("T{n}"), "T".into()];
                print(&format!(
                    "{} {} {} {} x{n}.{}",
                    guid[guids], link[links], title[titles], date[dates], edits[n]
                ))
            };
            let first = if fetch == 1 { 0 } else { newest - 5 };
            let incoming: Vec<_> = (first..newest).map(item).collect();
            let matches = match_entries(&known, &incoming);
            let stored = known.len();
            for article in &mut known {
                article.listed = false;
            }
            for ((n, fingerprint), found) in (first..).zip(incoming).zip(matches) {
                let article = KnownArticle { fingerprint, listed: true };
                match found {
                    New if n >= stored => known.push(article),
                    Same(index) | Edited(index) if index == n => known[n] = article,
                    _ => panic!(
                        "article {n} is {found:?} at fetch {fetch} with {:?}",
                        (guids, links, dates, titles)
                    ),
                }
            }
        }
    }
}
