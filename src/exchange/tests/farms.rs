//! Tests the addresses of a farm's list, archives and images.

use super::*;

#[test]
fn a_home_page_leads_to_its_own_list_and_never_to_a_friends() {
    let export = |html: &str, page| export_url(html.as_bytes(), None, &url(page)).map(String::from);
    let friends = "<a href='http://b.example/farm/?export'></a><a href='/other/?export'></a>";
    let own = format!("{friends}<a href='index.php?export'></a>");
    assert_eq!(
        export(&own, "http://a.example/farm/").unwrap(),
        "http://a.example/farm/index.php?export"
    );
    assert_eq!(
        export(friends, "http://a.example/farm/?p=2#x").unwrap(),
        "http://a.example/farm/?export"
    );
    assert_eq!(export("", "http://a.example/?export"), None);
}

#[test]
fn an_archive_lies_below_the_farm_whatever_the_key_holds() {
    let farm = url("http://a.example/farm/index.php?export");
    let archive = |key| archive_url(&farm, key).map(String::from);
    assert_eq!(archive("autoblogs/k").unwrap(), "http://a.example/farm/autoblogs/k/articles.db");
    for key in ["//b.example/k", "http://b.example/k", "k?a#b", "%2e%2e/k", "@b.example"] {
        let found = archive(key).unwrap();
        assert!(found.starts_with("http://a.example/farm/"), "{found}");
        assert!(url(&found).path().ends_with("/articles.db"), "{found}");
    }
    for key in ["", "/", "../k", "k/../..", "\\\\b.example", ".\t./k"] {
        assert_eq!(archive(key), None, "{key}");
    }
}

#[test]
fn archived_images_come_from_the_farm_or_from_where_they_first_were() {
    let html = r#"<p>See media/a <img src="media/a b.png" data-original-source="http://o.example/a.png"></p>"#;
    let media = media_url(&url("http://a.example/?export"), "autoblogs/k");
    let with_source = |address| html.replace("media/a b.png", address);
    assert_eq!(
        archived_html(html, media.as_ref()),
        with_source("http://a.example/autoblogs/k/media/a%20b.png")
    );
    assert_eq!(archived_html(html, None), with_source("http://o.example/a.png"));
    assert_eq!(archived_html("<img src='media/../../x'>", media.as_ref()), "<img>");
}
