//! Tests what is taken from an article's page, and when the feed's text is kept instead.

use super::articles::{images, plain};
use super::*;
use crate::model::FullTextFault;

const SUMMARY: &str = "<p>Something large arrived yesterday.</p>";

fn prose(topic: &str, paragraphs: usize) -> String {
    let paragraph = |number| {
        let sentence = format!(
            "At berth {number} the {topic} lifts forty tonnes, and the quay is glad of it. "
        );
        format!("<p>{}</p>", sentence.repeat(4))
    };
    (1..=paragraphs).map(paragraph).collect()
}

fn file<'a>(html: &'a str, url: &'a Url) -> PageFile<'a> {
    PageFile { bytes: html.as_bytes(), media_type: Some("text/html"), charset: None, url }
}

fn judged(own: &str, html: &str, path: &str) -> Result<String, FullTextFault> {
    let article = FeedArticle::new("Harbour works", home(), own.to_owned());
    let page = ExtractedPage::read(file(html, &home().join(path).expect("a URL")))?;
    article.check_first_page(&page)?;
    article.full_text(&page)
}

fn taken(html: &str) -> String {
    judged(SUMMARY, html, "post").expect("a full text")
}

#[test]
fn the_full_text_is_the_article_without_the_page_around_it() {
    let menu = "<nav><a href=/>Home</a><a href=/about>About us</a></nav>";
    let text = taken(&format!(
        "{menu}<article>{}<p><a href=b>More</a> to come.</article><footer>All rights</footer>",
        prose("crane", 3)
    ));
    assert_eq!(text.matches("forty tonnes").count(), 12);
    assert!(text.contains("https://a.example/blog/b"));
    assert!(!text.contains("About us") && !text.contains("All rights"));
    for page in [String::new(), format!("{menu}<p>Soon."), menu.repeat(100)] {
        assert_eq!(judged(SUMMARY, &page, "post"), Err(FullTextFault::NoText));
    }
}

#[test]
fn an_address_on_which_the_extractor_panics_does_no_harm() {
    let frame = "<iframe width=1 src='https:/海/www.youtube.com/embed/a'></iframe>";
    let page = format!("<article>{}{frame}</article>", prose("crane", 3));
    assert_eq!(judged(SUMMARY, &page, "post"), Err(FullTextFault::NoText));
}

#[test]
fn headings_code_embeds_and_notes_survive_extraction() {
    let parts = [
        (
            "<h2 class=header-anchor-post>Cables<div class=header-anchor-parent></div></h2>",
            "Cables",
        ),
        ("<div class=section-header><h3 id=related-work>Related work</h3></div>", "Related work"),
        (
            "<pre><span class=comment># slowly</span><br><br><span class=hljs-meta>lift()</span></pre>",
            "# slowly\n\nlift()",
        ),
        ("<div class=wide><iframe src=chart></iframe></div>", "<https://a.example/blog/chart>"),
        ("<div><video><source src=/v.mp4></video></div>", "<https://a.example/v.mp4>"),
        ("<section id=social-life><h2>Social life</h2><p>Crews meet.</section>", "Crews meet."),
        ("<aside class=callout><p>Mind the hook.</aside>", "Mind the hook."),
        (
            "<div class=social><blockquote class=twitter-tweet><p>Tall!</p><a href=//b.example/7>1 May</a></blockquote></div>",
            "Tall!",
        ),
        ("<lite-youtube videoid=a-b></lite-youtube>", "watch?v=a-b"),
        ("<div class=latex-rendered data-attrs='{\"persistentExpression\":\"h^2\"}'></div>", "h²"),
        ("<ol style='list-style-type: lower-roman'><li>Hook on<li>Hoist</ol>", "ii. Hoist"),
        (
            "<p>It sways<input type=checkbox class=margin-toggle><span class=sidenote>In wind.</span>.",
            "1. In wind.",
        ),
    ];
    let inside: String =
        parts.iter().flat_map(|(html, _)| [prose("crane", 1), (*html).to_owned()]).collect();
    let html = taken(&format!(
        "<article>{inside}{}<h3 class=related-title>Also read</h3></article>",
        prose("tug", 1)
    ));
    let text = plain(&html);
    for (_, shown) in parts {
        assert!(text.contains(shown), "{shown} in {text}");
    }
    assert!(html.contains("id=\"related-work\"") && !html.contains("data-kept"), "{html}");
    assert!(!text.contains("Also read"));
}

#[test]
fn a_notice_in_place_of_the_article_is_named_even_under_its_title() {
    for (notice, fault) in [
        (
            "This site and its partners would like to set cookies, so that advertising suits you. Accept them all, or open the settings.",
            FullTextFault::ConsentPage,
        ),
        (
            "Wir und unsere Partner verarbeiten Daten mit Cookies, um Werbung zu zeigen. Ihre Einwilligung können Sie widerrufen.",
            FullTextFault::ConsentPage,
        ),
        (
            "Only subscribers can go on reading. Sign in with your account, or start a free trial that you may cancel whenever you like.",
            FullTextFault::LoginPage,
        ),
        (
            "Please wait a moment while we verify that you are human. Enable JavaScript in your browser to continue.",
            FullTextFault::BotCheck,
        ),
        (
            "Copyright by the harbour board, all rights reserved. Nothing here may be reproduced without permission.",
            FullTextFault::NoText,
        ),
    ] {
        for times in [1, 4] {
            let page = format!(
                "<main><h1>Harbour works</h1>{}</main>",
                format!("<p>{notice}").repeat(times)
            );
            assert_eq!(judged(SUMMARY, &page, "post"), Err(fault), "{notice}");
        }
        let article = format!("<article>{}<p>{notice}</article>", prose("crane", 6));
        assert!(judged(SUMMARY, &article, "post").is_ok(), "{notice}");
    }
    assert_eq!(
        judged(SUMMARY, &prose("crane", 2), "/login?to=post"),
        Err(FullTextFault::LoginPage)
    );
}

#[test]
fn an_article_about_cookies_is_no_notice() {
    let text =
        "<p>A cookie banner asks for consent, and the partners get the data whatever you choose."
            .repeat(6);
    let page = ExtractedPage::read(file(&text, &home())).unwrap();
    assert_eq!(
        FeedArticle::new("Against cookies", home(), String::new()).check_first_page(&page),
        Ok(())
    );
}

#[test]
fn a_short_article_is_no_notice_for_the_words_beside_it() {
    let text = prose("crane", 2);
    let banner = "<p>We and our partners use cookies, which you may accept or reject.".repeat(20);
    for page in [
        format!("<article>{text}<p>Log in to comment.<form><input type=password></form></article>"),
        format!(
            "<article>{text}<p>This video needs your consent to cookies. Accept the privacy policy, and agree to tracking by partners."
        ),
        format!("<div role=dialog>{banner}</div><article>{text}</article>"),
        format!(
            "<article><pre>crane login</pre>{}",
            "<p>Log in to your account, and register for access.".repeat(9)
        ),
        format!("<article><h1>Harbour works</h1><p>The old anchor could not be found.{text}"),
    ] {
        let taken = judged(SUMMARY, &page, "post");
        assert!(taken.is_ok_and(|html| !html.contains("We and our")), "{page}");
    }
    assert!(judged(SUMMARY, &format!("<h1>Harbour works</h1>{text}"), "/2024/consent").is_ok());
}

#[test]
fn a_short_page_about_something_else_is_refused_in_any_language() {
    for notice in [
        "We are moving the site to a new machine, and hope to be back with you by the evening.",
        "Tämä verkkotunnus on myytävänä, ja voit pyytää siitä tarjouksen alla olevalla lomakkeella.",
    ] {
        let page = |heading| format!("<h1>{heading}</h1>{}", format!("<p>{notice}").repeat(5));
        assert_eq!(judged(SUMMARY, &page("Hello"), "post"), Err(FullTextFault::OtherSubject));
        assert!(judged(SUMMARY, &page("Harbour works"), "post").is_ok());
    }
    assert!(judged(SUMMARY, &format!("<h1>Hello</h1>{}", prose("crane", 12)), "post").is_ok());
}

#[test]
fn plain_text_keeps_its_lines_and_brackets() {
    let text = "Call lift(<load>) first,\n  and then wait for the crane.\n".repeat(9);
    let url = home();
    let page =
        ExtractedPage::read(PageFile { media_type: Some("text/plain"), ..file(&text, &url) });
    let html = FeedArticle::new("Notes", home(), String::new()).full_text(&page.unwrap()).unwrap();
    assert!(plain(&html).contains("lift(<load>) first,\n  and then"), "{html}");
}

#[test]
fn the_home_page_a_list_and_a_missing_page_are_not_the_article() {
    let text = prose("ferry", 3);
    let list: String = ["a", "b", "c"]
        .iter()
        .flat_map(|path| [format!("<h2><a href=/{path}>News</a></h2>"), prose(path, 1)])
        .collect();
    for (page, path, fault) in [
        (text.clone(), "/?from=404", FullTextFault::HomePage),
        (text.clone(), "/blog/", FullTextFault::HomePage),
        (format!("<link rel=canonical href=/>{text}"), "post", FullTextFault::HomePage),
        (list, "post", FullTextFault::HomePage),
        (format!("<title>Page not found</title>{text}"), "post", FullTextFault::NotFound),
        ("<h1>Oh dear</h1><p>We could not find that page.".into(), "post", FullTextFault::NotFound),
        (text.clone(), "/gate?back=%2Fblog%2Fpost", FullTextFault::LoginPage),
        (format!("<h1>404</h1>{text}"), "post", FullTextFault::NotFound),
    ] {
        assert_eq!(judged(SUMMARY, &page, path), Err(fault), "{page}");
    }
    taken(&format!("<title>Harbour works | 404 Weekly</title><link rel=canonical href=/>{text}"));
}

#[test]
fn a_file_is_no_page_whatever_type_it_states() {
    let text = prose("crane", 3);
    let url = home();
    for (bytes, media_type) in [
        (text.clone(), Some("image/svg+xml")),
        (text.clone(), Some("audio/mpeg")),
        (format!("%PDF-1.7 {text}"), Some("text/html")),
        (format!("RIFF\0\0\0\0{text}"), None),
    ] {
        let page = ExtractedPage::read(PageFile { media_type, ..file(&bytes, &url) });
        assert_eq!(page.err(), Some(FullTextFault::NotAPage));
    }
}

#[test]
fn a_page_with_less_of_the_article_than_the_feed_is_refused() {
    let own = prose("crane", 6);
    let padded = prose("crane", 2) + &prose("shop", 5);
    for page in [prose("crane", 2), padded] {
        assert_eq!(judged(&own, &page, "post"), Err(FullTextFault::Shorter));
    }
    let all_but_the_end = judged(&prose("crane", 20), &prose("crane", 19), "post");
    assert_eq!(all_but_the_end, Err(FullTextFault::Shorter));
    assert!(judged(&own, &own, "post").is_ok());
    assert!(judged(&own, &prose("other site", 7), "post").is_ok());
}

#[test]
fn the_feed_s_picture_and_player_are_never_lost() {
    let strip = "<img src=strip-7.png title='Low tide'>";
    assert_eq!(judged(strip, &prose("shop", 2), "post"), Err(FullTextFault::LacksPicture));
    let comic = format!("<header>{strip}</header><main>{}</main>", prose("shop", 4));
    assert_eq!(judged(strip, &comic, "post"), Err(FullTextFault::LacksPicture));
    let long = judged(strip, &prose("crane", 9), "post").unwrap();
    assert_eq!(images(&long), ["strip-7.png"]);
    let both = judged(strip, &format!("<article><p>{strip}{}", prose("crane", 2)), "post").unwrap();
    assert_eq!(images(&both), ["strip-7.png"]);
    let video = judged("<video src=/v.mp4></video>", &prose("crane", 2), "post").unwrap();
    assert!(plain(&video).starts_with("<https://a.example/v.mp4>"));
}

#[test]
fn only_a_further_page_of_the_same_article_is_followed() {
    let next = |link: &str| {
        let page = ExtractedPage::read(file(&(prose("crane", 2) + link), &home())).unwrap();
        page.next.map(|next| next.is_numbered)
    };
    for link in [
        "<link rel=next href=?page=2>",
        "<a href=post/2/>2</a>",
        "<a href=post-seite-2>Weiter</a>",
        "<a href=post_2.html>2</a>",
        "<a href=post_2.html>下一页</a>",
    ] {
        assert_eq!(next(link), Some(true), "{link}");
    }
    assert_eq!(next("<a href=more>Next page</a>"), Some(false));
    for link in [
        "<a rel=next href=post-2>Next post</a>",
        "<link rel=next href=other>",
        "<a href=post/comment-page-2>2</a>",
        "<div id=comments><a href=?page=2>Next page</a></div>",
        "<a href=?page=3>3</a>",
        "<a href=//b.example/blog/post?page=2>2</a>",
    ] {
        assert_eq!(next(link), None, "{link}");
    }
}
