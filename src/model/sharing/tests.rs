use super::*;
use crate::model::{FeedId, FeedOptions, Folder, Time};

const KEY: &str = "Zk3q9XbT71mPa0Lw";

fn url(text: &str) -> Url {
    Url::parse(text).expect("a URL")
}

fn feed(address: &str) -> Feed {
    Feed {
        id: FeedId(1),
        url: url(address),
        title: "Tides".to_owned(),
        site_url: None,
        folder: Folder::default(),
        site_type: None,
        login: None,
        listed_by: None,
        icon_url: None,
        acknowledged_warning: None,
        options: FeedOptions::default(),
        polling: PollState::default(),
        account_link: None,
        sharing: SharingFacts::default(),
    }
}

#[track_caller]
fn assert_all(addresses: &str, reason: SharingReason) {
    let wrong = addresses.split_whitespace().filter(|at| feed(at).sharing_reason() != reason);
    assert_eq!(wrong.collect::<Vec<_>>(), [""; 0], "are not {reason:?}");
}

#[test]
fn a_key_is_found_in_any_part_of_an_address() {
    let addresses = "
        https://a.example/feed/podcast/4821/private/3f9c2b7e-51d4-4a86-9e0b-c7d1f2a86b43.rss
        https://a.example/11111111-2222-3333-4444-555555555555
        https://a.example/members/rss/Zk3q9XbT71mPa0LwVn5RcY2e/
        https://a.example/rss-premium-9d41c07be2f85a36.xml
        https://a.example/private/48a21x/feed
        https://a.example/f/qzkxwvbnrtplmhgf
        https://a.example/f/K7QF-2M9X-PL4D-W8ZT
        https://a.example/f/abc123def456ghi789
        https://a.example/feed;jsessionid=1A530637289A03B07199A44E8D531427
        https://a.example/feed?u=YW5uOmh1bnRlcjI%3D
        https://a.example/feed?Hq7Lm2Xv9Rt4
        https://a.example/feed#Hq7Lm2Xv9Rt4
        https://a.example/proxy?url=https%3A%2F%2Fb.example%2Ff%2FHq7Lm2Xv9Rt4Kp8W
        https://9d41c07be2f85a36.feeds.a.example/rss
        https://www.reddit.com/saved.rss?feed=9d41c07be2f85a36d1c94e07ab52f6381c0de97a&user=ada
        https://www.youtube.com/feeds/videos.xml?channel_id=UCsBjURrPoezykLs9EqgamOA&c=Hq7Lm2Xv9Rt4
        https://github.com/ada.private.atom?token=A
        https://www.google.co.uk/alerts/feeds/04837261950384726153/1192837465019283746
        https://kill-the-newsletter.com/feeds/okabetumilarosen.xml
        https://feeds.acast.com/public/shows/5f3a2b1c9d8e7f6a5b4c3d2e/aB3dE5fG7hJ9kLmN
        https://a.example/rss/k2m9x4p1 https://a.example/f/rrlncoytcnsgxlsk
        https://a.example/f/6lLNICk-GQ5Loznl.xml
        https://a.example/feed?u=bob&p=hunter2 https://a.example/feed?email=bob@b.example
        https://a.example/feed/bob%40b.example/rss https://a.example/feed?pin=4821
        https://a.example/private/correct-horse-battery-staple.rss
        https://a.example/https://bob:hunter2@b.example/feed
        https://a.example/full.php?url=https%3A%2F%2Fb.example%2Ffeed%3Ftoken%3Dhunter2
        https://feeds.acast.com/private/shows/5e7b777ba085cbe7192b0607";
    assert_all(addresses, SharingReason::PersonalKey);
}

#[test]
fn a_parameter_named_like_a_secret_is_one() {
    let holds = |query| holds_secret(&url(&format!("https://a.example/feed?{query}")));
    let secrets = "token=1 AUTH=1 a=1&api_key=1 apiKey=1 access-token=1 client_secret=1 password=1 \
        passwd=1 auth_code=1 accessCode=1 X-Amz-Signature=1 sig=1 user[key]=1 %74oken=1 private_hash=1";
    for query in secrets.split(' ') {
        assert!(holds(query), "{query}");
    }
    for query in "channel_id=1 author=1 keyword=1 feed=token design=1 key= compass=1".split(' ') {
        assert!(!holds(query), "{query}");
    }
}

#[test]
fn words_dates_numbers_and_platforms_ids_are_no_keys() {
    let addresses = "
        https://a.example/?feed=rss2 https://a.example/?feed=rss2&p=12&user=ada
        https://w3c2html5css3.blogspot.com/feeds/posts/default https://a.example/c/rust@b.example
        https://a.example/full.php?url=https%3A%2F%2Fb.example%2Ffeed
        https://a.example/tag/html5css3/mp3rss20/feed
        https://a.example/rss/world/middle-east-and-north-africa-2026.xml
        https://a.example/category/private-international-law/feed/
        https://a.example/tag/geschwindigkeitsbeschraenkung/feed
        https://a.example/tag/%E6%B8%AF%E3%81%AE%E3%83%8B%E3%83%A5%E3%83%BC%E3%82%B9/feed
        https://a.example/feed?since=2026-01-02T10:00:00Z&until=20260102T100000Z
        https://a.example/BBCWorldNewsRSS/iOSDevWeekly/web3news2024/en-us-rss-v2/postgresql-jdbc
        https://xn--80akhbyknj4f.xn--e1afmkfd.example/rss
        https://www.blogger.com/feeds/4180276391827364550/posts/default
        https://feeds.megaphone.fm/ADL9840290619
        https://www.youtube.com/feeds/videos.xml?channel_id=UCsBjURrPoezykLs9EqgamOA
        https://www.youtube.com/feeds/videos.xml?playlist_id=UULFsBjURrPoezykLs9EqgamOA
        https://videos.example/feed/channel/UCsBjURrPoezykLs9EqgamOA
        https://bsky.app/profile/did:plc:z72i7hdynmk6r22z27h6tvur/rss
        https://feeds.acast.com/public/shows/5e7b777ba085cbe7192b0607
        https://corp.example/feed https://internal.com/feed http://192.0.2.1/ http://127.0.10.1/";
    assert_all(addresses, SharingReason::Ordinary);
}

#[test]
fn nearly_every_random_key_is_found() {
    let mut random = fastrand::Rng::with_seed(1);
    let alphabets = [
        "0123456789abcdef",
        "0123456789abcdefghijklmnopqrstuvwxyz",
        "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567",
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_",
    ];
    for alphabet in alphabets {
        for (length, most_missed) in [(16, 30), (24, 8), (32, 3)] {
            let mut key = || -> String {
                (0..length).map(|_| random.choice(alphabet.bytes()).unwrap() as char).collect()
            };
            let missed = (0..1000).filter(|_| !opaque::is_opaque(&key())).count();
            assert!(missed <= most_missed, "{missed} of 1000, with {length} of {alphabet}");
        }
    }
}

#[test]
fn inside_names_and_addresses_are_left_out() {
    let addresses = "http://localhost:8080/ http://127.0.0.2/ http://127.0.1.1/ http://[::1]/
        http://10.1.2.3/ http://192.168.1.1/ http://100.64.0.1/ http://[fd00::1]/ http://nas/
        http://nas./ http://NAS.local/ http://a.corp.internal/ http://nas.home.arpa/ http://nas.lan/
        http://nas.home/ http://wiki.corp/ http://nas.fritz.box/ http://nas.tail12.ts.net/
        http://wiki.intranet.example.com/ http://192.168.1.5.nip.io/ http://10-0-0-5.sslip.io/";
    assert_all(addresses, SharingReason::InsideNetwork);
}

#[test]
fn the_users_word_wins_either_way() {
    let facts = SharingFacts { blocked: true, wants_login: true, ..SharingFacts::default() };
    let secret = url(&format!("http://nas.local/{KEY}"));
    assert_eq!(decide_sharing(&secret, Some(false), true, &facts), SharingReason::MarkedPublic);
    let open = url("https://a.example/");
    let reason = decide_sharing(&open, Some(true), false, &SharingFacts::default());
    assert_eq!(reason, SharingReason::MarkedPrivate);
}

#[test]
fn evidence_vouches_only_for_the_keys_that_were_seen() {
    let mut feed = feed(&format!("http://a.example/{KEY}"));
    let evidence = PublicEvidence { source: EvidenceSource::Page, url: feed.url.clone() };
    feed.sharing.evidence = Some(Box::new(evidence));
    feed.url = url(&format!("https://b.example/shows/{KEY}"));
    assert_eq!(feed.sharing_reason(), SharingReason::DeclaredByPage);
    feed.url.set_query(Some("token=1"));
    assert_eq!(feed.sharing_reason(), SharingReason::PersonalKey);
}

#[test]
fn a_demand_for_a_login_is_remembered_until_the_feed_works() {
    let mut facts = SharingFacts::default();
    let failed =
        |failure| PollState { failures: 1, last_failure: Some(failure), ..PollState::default() };
    facts.learn_from(&failed(Failure::Status { code: 401 }));
    facts.learn_from(&failed(Failure::Timeout));
    assert!(facts.wants_login);
    facts.learn_from(&PollState { last_success: Some(Time::default()), ..PollState::default() });
    assert!(!facts.wants_login);
}

#[test]
fn a_sites_address_is_published_without_keys_or_inside_names() {
    for (site, published) in [
        ("https://b.example/blog/?p=1", "https://b.example/blog/?p=1"),
        ("https://b.example/blog/?token=1", "https://b.example/blog/"),
        ("https://b.example/u/Zk3q9XbT71mPa0Lw", "https://b.example/"),
        ("http://localhost:1313/", "https://a.example/"),
    ] {
        let feed = Feed { site_url: Some(url(site)), ..feed("https://a.example/feed") };
        assert_eq!(feed.to_publish().site_url.as_str(), published);
    }
}

#[test]
fn a_title_gives_away_neither_a_password_nor_a_key() {
    let address = url(&format!("https://a.example/feed?token={KEY}"));
    for (title, shown) in [
        ("ann:hunter2@a.example/feed", "a.example"),
        ("https://ann:p@ss@A.example", "a.example"),
        ("Feed of a.example/feed?token=Zk3q9XbT71mPa0Lw", "Feed of a.example"),
        ("Members (Zk3q9XbT71mPa0Lw)", "Members a.example"),
        ("Posts: @ann@a.example", "Posts: @ann@a.example"),
        ("a.example/feed", "a.example/feed"),
    ] {
        assert_eq!(title_without_secrets(title, &address), shown);
    }
}
