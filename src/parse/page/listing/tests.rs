//! Tests the finding and reading of lists on invented pages.

use std::fmt::Write;

use super::{dates, *};

const TITLES: [&str; 6] = [
    "The pier reopens on Saturday",
    "Night ferries stop for the winter",
    "A new crane for the east quay",
    "Mooring fees stay as they are",
    "Dredging begins in the old basin",
    "Seals return to the outer wall",
];
const SUMMARY: &str = "The harbour office has more to say about this matter.";
/// Menus that stand outside `<nav>`, a tag cloud and an archive, which every page below has.
const CLUTTER: &str = "<div class=top><ul><li><a href=/>Home</a><li><a href=/tides>Tide tables</a>
    <li><a href=/berths>Berths</a><li><a href=/jobs>Work with us</a><li><a href=/maps>Maps</a>
    <li><a href=/press>Press</a><li><a href=/shop>Shop</a><li><a href=/help>Help</a></ul></div>
    <div><p><a href=/tag/a>boats and ships (12)</a> <a href=/tag/b>weather at sea (9)</a>
    <a href=/tag/c>fees and dues (4)</a> <a href=/tag/d>life in town (2)</a></p></div>
    <section><ol><li><a href=/2026/02/>February 2026</a><li><a href=/2026/01/>January 2026</a>
    <li><a href=/2025/12/>December 2025</a><li><a href=/2025/11/>November 2025</a></ol></section>
    <div><span><a href=?page=2>2</a><a href=?page=3>3</a><a href=?page=4>4</a></span></div>";

fn now() -> Time {
    "2026-03-01T12:00:00Z".parse().unwrap()
}

fn page(body: &str) -> ListingPage {
    let html = format!("<!DOCTYPE html><title>Harbour</title><body>{body}");
    ListingPage::parse(
        html.as_bytes(),
        None,
        &"https://harbour.example/news".parse().unwrap(),
        now(),
    )
}

/// Repeats a template for the titles in `range`. The article with the number `N` is of February
/// `D`, and the first is the newest.
fn items(range: std::ops::Range<usize>, template: &str) -> String {
    let fill = |number: usize| {
        (template.replace("{N}", &number.to_string()).replace("{D}", &(20 - number).to_string()))
            .replace("{T}", TITLES[number])
            .replace("{S}", SUMMARY)
    };
    range.map(fill).collect()
}

fn all(template: &str) -> String {
    items(0..TITLES.len(), template)
}

fn titles(list: &ArticleList) -> Vec<&str> {
    list.entries.iter().map(|entry| entry.title.as_str()).collect()
}

/// Asserts that the likeliest list has all the titles, each with its own link, and returns it.
#[track_caller]
fn best(body: &str) -> ArticleList {
    let list = page(&format!("{CLUTTER}{body}")).lists().unwrap().remove(0);
    assert_eq!(titles(&list), TITLES, "{}", list.selector);
    for (number, entry) in list.entries.iter().enumerate() {
        assert!(
            entry.url.as_ref().unwrap().as_str().ends_with(&format!("/p{number}")),
            "{entry:?}"
        );
    }
    list
}

#[track_caller]
fn assert_dated(list: &ArticleList) {
    for (number, entry) in list.entries.iter().enumerate() {
        let day = entry.published.map(|time| time.date_naive().to_string());
        assert_eq!(day, Some(format!("2026-02-{}", 20 - number)), "{}", entry.title);
    }
}

#[track_caller]
fn assert_summarised(list: &ArticleList) {
    for entry in &list.entries {
        assert_eq!(entry.body.html, format!("<p>{SUMMARY}</p>"));
    }
}

#[test]
fn cards_in_one_link_give_every_part() {
    let list =
        best(&all("<a class=card href='/news/p{N}?utm_source=list'><img class=avatar src=/me.png>
        <img src=/{N}.jpg><h5>Harbour</h5><h3>{T}</h3><p>{S}</p>
        <time datetime=2026-02-{D}T09:30:00+01:00>Friday</time></a>"));
    assert_dated(&list);
    assert_summarised(&list);
    let entry = &list.entries[1];
    assert_eq!(entry.body.details.pictures[0].as_str(), "https://harbour.example/1.jpg");
    assert_eq!(entry.published.unwrap().to_rfc3339(), "2026-02-19T08:30:00+00:00");
}

#[test]
fn a_title_wins_over_the_other_links_of_its_card() {
    let list = best(&all(
        "<article><a href=/news/p{N}><img src=/{N}.jpg></a><h2><a href=/news/p{N}>{T}</a></h2>
        <div><a href=/author/ann>Ann van der Meer</a> on February {D}th, 2026</div><p>{S}</p>
        <footer><a href=/news/p{N}#comments>{D} comments</a> <a href=/news/p{N}>Read more</a></footer>
        </article>",
    ));
    assert_dated(&list);
    assert_summarised(&list);
}

#[test]
fn a_bare_or_empty_link_takes_the_heading_beside_it() {
    for link in ["<a href=/news/p{N}>Find out more</a>", "<a class=cover href=/news/p{N}></a>"] {
        assert_summarised(&best(&all(&format!("<div><h3>{{T}}</h3><p>{{S}}</p>{link}</div>"))));
    }
}

#[test]
fn a_featured_article_joins_the_list() {
    let lead = items(0..1, "<section class=hero><h1><a href=/news/p{N}>{T}</a></h1></section>");
    let rest = items(1..6, "<li><h3><a href=/news/p{N}>{T}</a></h3>");
    best(&format!("<main>{lead}<ul class=more>{rest}</ul></main>"));
}

#[test]
fn sections_by_year_are_one_list_and_lend_their_year() {
    let item = "<li><span>Feb {D}</span> <a href=/p{N}>{T}</a>";
    let section =
        |range| format!("<section><h2>2026</h2><ul>{}</ul></section>", items(range, item));
    assert_dated(&best(&format!("<main>{}{}</main>", section(0..1), section(1..6))));
}

#[test]
fn a_table_gives_its_column_of_titles() {
    let rows =
        all("<tr><td>{D}.2.2026<td><a href=/notices/p{N}>{T}</a><td><a href=/files/{N}.pdf>PDF</a>
        <td><a href=/offices/{N}>Office</a>");
    assert_dated(&best(&format!("<table>{rows}</table>")));
}

#[test]
fn definition_lists_are_read_either_way_round() {
    let dated = all("<dt>{D}. února 2026<dd><a href=/news/p{N}>{T}</a>");
    assert_dated(&best(&format!("<dl>{dated}</dl>")));
    let described = all("<dt><a href=/news/p{N}>{T}</a><dd>{S}");
    assert_summarised(&best(&format!("<dl>{described}</dl>")));
}

#[test]
fn flat_lists_keep_each_date_with_its_own_title() {
    for template in [
        "2026-02-{D}: <a href=/p{N}>{T}</a><br>",
        "<a href=/p{N}>{T}</a> ({D} Feb 2026)<br>",
        "<p class=when>{D} février 2026</p><h2><a href=/p{N}>{T}</a></h2><p>{S}</p>",
        "<h2><a href=/p{N}>{T}</a></h2><p>{D} de febrero de 2026</p><p>{S}</p>",
    ] {
        assert_dated(&best(&format!("<main>{}</main>", all(template))));
    }
}

#[test]
fn generated_class_names_stay_out_of_the_selector() {
    let body = |hash: &str| {
        let card = format!(
            "<div class='css-{hash} Card_root__{hash} post-{{N}}'><a class=sc-{hash} href=/news/p{{N}}>
            <span>2/{{D}}/2026</span><span>{{T}}</span></a></div>"
        );
        format!("<main><div class={hash}>{}</div></main>", all(&card))
    };
    let list = best(&body("kXqTz"));
    assert_dated(&list);
    assert_eq!(titles(&page(&body("a1b2c")).list(&list.selector).unwrap()), TITLES);
}

#[test]
fn links_to_other_sites_are_told_from_the_labels_beside_them() {
    let rows = all("<li><a href=https://site{N}.example/p{N}>{T}</a> <a href=/from/{N}>site{N}</a>
        <a href=/item/{N}>discuss</a>");
    best(&format!("<ol>{rows}</ol>"));
}

#[test]
fn a_paper_is_told_from_its_formats_and_takes_the_title_below_it() {
    let papers =
        all("<dt><a href=/abs/p{N}>No.{N}</a> <a href=/pdf/{N}>pdf</a> <a href=/ps/{N}>ps</a>
        <dd><div class=title>{T}</div><p>Feb {D}, 2026 | {S}");
    let list = best(&format!("<div class=nav-open><dl>{papers}</dl></div>"));
    assert_dated(&list);
    assert_summarised(&list);
}

#[test]
fn a_menu_with_the_same_ancestors_is_left_out() {
    let menu = "<li><a href=/a>Boats</a><li><a href=/b>Fish</a><li><a href=/c>Nets</a>";
    let posts = all("<li><a href=/p{N}>{T}</a>");
    best(&format!("<main><ul class=topics>{menu}</ul><ul class=posts>{posts}</ul></main>"));
}

#[test]
fn a_sidebar_comes_second_and_a_script_without_spaces_counts() {
    let side = "<li><a href=/x1>港の新しいクレーンについて</a><li><a href=/x2>冬の夜間フェリーのお知らせ</a>
        <li><a href=/x3>桟橋は土曜日に再開します</a>";
    let main = all("<div><h2><a href=/p{N}>{T}</a></h2>2026年2月{D}日</div>");
    let lists =
        page(&format!("<aside><ul>{side}</ul></aside><main>{main}</main>")).lists().unwrap();
    assert_dated(&lists[0]);
    assert_eq!(titles(&lists[1])[0], "港の新しいクレーンについて");
}

#[test]
fn a_typed_selector_may_name_the_card_the_link_or_the_title() {
    let page =
        page(&all("<div class=card><a href=/tag/x>Boats</a><a href=/p{N}><h3>{T}</h3></a></div>"));
    for selector in [".card", "a:last-child", "h3"] {
        assert_eq!(titles(&page.list(selector).unwrap()), TITLES, "{selector}");
    }
    assert_eq!(page.list(".missing"), Err(PageFault::NoMatch));
    for selector in ["", "a >", &":is(".repeat(900)] {
        assert_eq!(page.list(selector), Err(PageFault::BadSelector));
    }
}

#[test]
fn menus_and_shells_are_no_lists() {
    assert_eq!(page(CLUTTER).lists(), Err(PageFault::NoList));
    assert!(page(CLUTTER).list(".top a").unwrap().resembles_menu);
    let shell = page("<nav><a href=/a>About</a></nav><div id=app></div><script src=a.js></script>");
    assert_eq!(shell.lists(), Err(PageFault::NeedsScripts));
    assert_eq!(shell.list("h2 a"), Err(PageFault::NeedsScripts));
}

#[test]
fn a_parameter_that_names_the_article_is_kept() {
    let list = page(&all("<h2><a href=/job?ref={N}>{T}</a></h2>")).lists().unwrap().remove(0);
    assert_eq!(list.entries[5].url.as_ref().unwrap().query(), Some("ref=5"));
}

#[test]
fn a_huge_or_deep_page_gives_a_bounded_list() {
    let mut long = String::new();
    for number in 0..3000 {
        write!(long, "<p><a href=/{number}>Notice number {number} of many</a>").unwrap();
    }
    assert_eq!(page(&long).lists().unwrap()[0].entries.len(), MOST_ENTRIES);
    let deep = "<div><a href=/a>Deeper and deeper it goes</a>".repeat(2000);
    assert_eq!(page(&deep).lists(), Err(PageFault::NoList));
}

fn days(texts: &[&str]) -> Vec<Option<String>> {
    let written: Vec<_> = texts.iter().map(|text| dates::read(text, None, now())).collect();
    let day = |date: dates::PageDate| date.time().date_naive().to_string();
    dates::settle(&written).into_iter().map(|date| date.map(day)).collect()
}

#[test]
fn dates_are_read_in_many_spellings() {
    for text in [
        "2026-02-27",
        "2026-02-27 08:46",
        "2026-02-27T00:00:00+09:00",
        "Posted on Friday, February 27th, 2026 by Ann",
        "Fri, 27 Feb 2026 10:15",
        "27. Februar 2026",
        "27. 2. 2026",
        "27/02/2026",
        "02/27/2026",
        "mar, 27 de febrero de 2026",
        "le 27 févr. 2026",
        "27. februára 2026",
        "27 lutego 2026 r.",
        "2026. február 27.",
        "27 февраля 2026",
        "2026년 2월 27일",
        "2 days ago",
        "5 min read · 2 days ago",
        "vor 2 Tagen",
        "il y a 2 jours",
        "hace 48 horas",
        "před 2 dny",
    ] {
        assert_eq!(days(&[text]), [Some("2026-02-27".to_owned())], "{text}");
    }
    assert_eq!(days(&["gestern, 18:00 Uhr"]), [Some("2026-02-28".to_owned())]);
}

#[test]
fn an_ambiguous_date_is_left_out_unless_its_list_settles_it() {
    for text in [
        "03/04/2026",
        "01.02.03",
        "Feb 27",
        "March 2026, 10:15",
        "2 months ago",
        "5 min read",
        "30 February 2026",
        "Today the pier reopens",
        "3 jui 2026",
    ] {
        assert_eq!(days(&[text]), [None], "{text}");
    }
    assert_eq!(days(&["03/04/2026", "25/03/2026"])[0].as_deref(), Some("2026-04-03"));
    assert_eq!(days(&["03/04/2026", "02/25/2026"])[0].as_deref(), Some("2026-03-04"));
    let in_address = |path: &str| {
        dates::in_address(&format!("https://harbour.example{path}").parse().unwrap()).is_some()
    };
    assert!(in_address("/2026/02/13/pier") && in_address("/2026-02-13-pier"));
    assert!(!in_address("/2026/02/10-tips"));
}

#[test]
fn a_huge_base_is_ignored_and_not_copied_for_each_link() {
    let base = "deep/".repeat(2000);
    let page = page(&format!("<base href=/{base}><h2><a href=pier>{}</a></h2>", TITLES[0]));
    let entries = page.list("h2").unwrap().entries;
    assert_eq!(entries[0].url.as_ref().unwrap().as_str(), "https://harbour.example/pier");
}

#[test]
fn read_more_takes_the_heading_above_it_or_the_bold_words_before_it() {
    let flat =
        "<h2>{T}</h2><p>{D} February 2026</p><p>{S}</p><p><a href=/news/p{N}>Read more</a></p>";
    let list = best(&format!("<main>{}</main>", all(flat)));
    assert_dated(&list);
    assert_summarised(&list);
    best(&format!(
        "<main><ul>{}</ul></main>",
        all("<li><b>{T}</b> {S} <a href=/news/p{N}>More</a>")
    ));
}

#[test]
fn a_heading_that_is_a_day_dates_the_links_below_it() {
    let day = "<h3>{D} February 2026</h3><ul><li><a href=/news/p{N}>{T}</a></ul>";
    assert_dated(&best(&format!("<main>{}</main>", all(day))));
    let rows = all("<li><a href=/news/p{N}>{T}</a>");
    let list = best(&format!("<main><h3>1 March 2026</h3><ul>{rows}</ul></main>"));
    assert!(list.entries.iter().all(|entry| entry.published.is_none()));
}

#[test]
fn neither_the_logo_nor_a_last_reply_is_an_article() {
    let logo = "<div class=logo><h1><a href=/>All the news from the harbour office</a></h1></div>";
    let posts = all("<article><h2><a href='/?p=/p{N}'>{T}</a></h2></article>");
    best(&format!("{logo}{posts}"));
    best(&format!("{logo}{posts}").replace("=/>", "=/b/a.php>").replace("'/?", "'/b/a.php?"));
    best(&all("<ul class=topic><li><a href=/t/p{N}>{T}</a>
        <li><a href=/t/p{N}#post-{D}>Answered by member {D} a while back</a></ul>"));
}

#[test]
fn a_pages_own_sections_are_a_list_if_they_have_dates() {
    let section = "<section><h2><a href=#/p{N}>{T}</a></h2><p>{D} February 2026</p></section>";
    assert_dated(&best(&all(section)));
    assert!(page(&all("<h2><a href=#p{N}>{T}</a></h2><p>{S}</p>")).lists().is_err());
}

#[test]
fn an_overlong_list_keeps_both_of_its_ends() {
    let mut rows = String::new();
    for number in 0..=MOST_ENTRIES {
        write!(rows, "<li><a href=/{number}>Chapter {number}</a>").unwrap();
    }
    let list = page(&rows).list("li").unwrap();
    let titles = titles(&list);
    assert_eq!(titles.len(), MOST_ENTRIES);
    assert_eq!([titles[0], titles[MOST_ENTRIES - 1]], ["Chapter 0", "Chapter 2000"]);
}
