//! Tests the table of platforms' addresses, and the reading of their answers.

use super::*;

const ID: &str = "UCkiln-0123456789abcdefg";
const OTHER_ID: &str = "UCloom_0123456789abcdefg";

fn url(address: &str) -> Url {
    Url::parse(&format!("https://{}", address.replace("{ID}", ID))).unwrap()
}

/// Spells a route as its addresses without their schemes, after a word for its kind.
fn spelt(route: &Route) -> String {
    let text = match route {
        Route::Feeds(feeds) => {
            feeds.iter().map(|link| link.url.as_str()).collect::<Vec<_>>().join(" ")
        }
        Route::Ask(_, url) => format!("ask {url}"),
        Route::Page(url) => format!("page {url}"),
    };
    text.replace("https://", "").replace(ID, "{ID}")
}

#[track_caller]
fn assert_lead_to(addresses: &str, first_route: &str) {
    for address in addresses.split_whitespace() {
        let first = routes(&url(address)).first().map(spelt);
        assert_eq!(first.as_deref(), Some(first_route), "{address}");
    }
}

const CHANNEL_FEEDS: &str = "www.youtube.com/feeds/videos.xml?channel_id={ID} \
    www.youtube.com/feeds/videos.xml?playlist_id=UULFkiln-0123456789abcdefg";

#[test]
fn youtube_is_asked_only_where_the_address_lacks_the_id() {
    assert_lead_to(
        "youtube.com/channel/{ID} m.youtube.com/channel/{ID}/videos?si=a1 \
         music.youtube.com/browse/{ID} youtube.com/embed/live_stream?channel={ID} \
         consent.youtube.com/m?continue=https%3A%2F%2Fwww.youtube.com%2Fchannel%2F{ID}%3Fcbrd%3D1",
        CHANNEL_FEEDS,
    );
    let playlist = "www.youtube.com/feeds/videos.xml?playlist_id=PLa-1";
    assert_lead_to(
        "youtube.com/playlist?list=PLa-1&si=a1 music.youtube.com/browse/VLPLa-1 \
         youtube.com/watch?list=PLa-1 www.youtube-nocookie.com/embed/videoseries?list=PLa-1",
        playlist,
    );
    assert_lead_to(
        "youtube.com/watch?v=vid_1&list=PLa-1&index=2 youtu.be/vid_1?list=PLa-1",
        &format!("{playlist} www.youtube.com/watch?v=vid_1"),
    );
    assert_lead_to(
        "m.youtube.com/watch?t=9&v=vid_1 youtu.be/vid_1?si=a1 youtube.com/shorts/vid_1 \
         youtube.com/live/vid_1 youtube.com/embed/vid_1 music.youtube.com/watch?v=vid_1&list=RDa \
         youtube.com/watch?v=vid_1&list=WL",
        "ask www.youtube.com/watch?v=vid_1&ucbcb=1",
    );
    assert_lead_to(
        "youtube.com/@kiln m.youtube.com/@kiln/shorts?si=a1 youtube.com/%40kiln",
        "ask www.youtube.com/@kiln?ucbcb=1",
    );
    assert_lead_to("youtube.com/c/Kiln/videos", "ask www.youtube.com/c/Kiln?ucbcb=1");
    assert_lead_to("youtube.com/Kiln", "ask www.youtube.com/Kiln?ucbcb=1");
    assert_lead_to("youtube.com/user/kiln/about", "ask www.youtube.com/user/kiln?ucbcb=1");
    let by_name = feed_without_request(&url("youtube.com/user/kiln"));
    assert_eq!(by_name, Some(url("www.youtube.com/feeds/videos.xml?user=kiln")));
}

#[test]
fn reddit_keeps_sorts_searches_and_keys_and_drops_trackers() {
    for (addresses, feeds) in [
        (
            "old.reddit.com/r/clay reddit.com/r/clay/?utm_source=a reddit.com/r/clay/s/Ab1",
            "r/clay/.rss r/clay/new/.rss",
        ),
        ("reddit.com/r/clay+wool/top/?t=week", "r/clay+wool/top/.rss?t=week"),
        ("reddit.com/r/clay/new.json", "r/clay/new/.rss"),
        (
            "np.reddit.com/r/clay/comments/a1/first_pot/b2/?sort=top",
            "r/clay/.rss r/clay/comments/a1/.rss r/clay/new/.rss",
        ),
        ("redd.it/a1", "comments/a1/.rss"),
        ("reddit.com/u/ann reddit.com/user/ann/", "user/ann/.rss user/ann/submitted/.rss"),
        ("reddit.com/u/ann/comments", "user/ann/comments/.rss"),
        ("reddit.com/user/ann/m/crafts/", "user/ann/m/crafts/.rss"),
        ("reddit.com/search/?q=wood+ash&sort=new&cId=1", "search.rss?q=wood+ash&sort=new"),
        ("reddit.com/r/clay/search?q=ash", "r/clay/search.rss?q=ash&restrict_sr=1"),
        ("reddit.com/.json?feed=key&user=ann", ".rss?feed=key&user=ann"),
    ] {
        let feeds: Vec<_> = feeds.split(' ').map(|path| format!("www.reddit.com/{path}")).collect();
        assert_lead_to(addresses, &feeds.join(" "));
    }
}

#[test]
fn github_gives_what_the_path_names_or_else_the_repositorys_three_feeds() {
    assert_lead_to(
        "github.com/ann/kiln www.github.com/ann/kiln.git github.com/ann/kiln/blob/main/pom.xml \
         github.com/ann/kiln/issues/7 github.com/ann/kiln?tab=readme-ov-file",
        "github.com/ann/kiln/releases.atom github.com/ann/kiln/commits.atom \
         github.com/ann/kiln/tags.atom",
    );
    assert_lead_to("github.com/ann/kiln/releases/tag/v1", "github.com/ann/kiln/releases.atom");
    assert_lead_to("github.com/ann/kiln/tags", "github.com/ann/kiln/tags.atom");
    assert_lead_to("github.com/ann/kiln/commits/a/b/", "github.com/ann/kiln/commits/a/b.atom");
    assert_lead_to("github.com/ann?tab=stars github.com/orgs/ann/people", "github.com/ann.atom");
}

#[test]
fn profiles_and_shows_are_found_from_their_posts_and_episodes() {
    assert_lead_to(
        "bsky.app/profile/ann.bsky.social bsky.app/profile/ann.bsky.social/post/3k ann.bsky.social",
        "bsky.app/profile/ann.bsky.social/rss",
    );
    assert_lead_to(
        "podcasts.apple.com/sk/podcast/kiln/id42?i=1000 itunes.apple.com/sk/podcast/id42",
        "ask itunes.apple.com/lookup?id=42&country=sk",
    );
    assert_lead_to(
        "pots.example/@ann@pots.example home.example/@ann@pots.example/113000000000000001",
        "ask pots.example/.well-known/webfinger?resource=acct%3Aann%40pots.example",
    );
    assert_lead_to("pots.example/@ann/113000000000000001", "page pots.example/@ann");
}

#[test]
fn feeds_files_other_pages_and_lookalike_hosts_are_left_alone() {
    let addresses = "www.youtube.com/feeds/videos.xml?channel_id={ID} youtube.com youtube.com/results \
        youtube.com/playlist?list=WL youtube.com.example.org/@kiln notyoutube.com/channel/{ID} \
        reddit.com/r/clay.rss reddit.com/.rss?feed=key&user=ann i.redd.it/a.png \
        github.com/ann.private.atom?token=a github.com/ann/kiln/tags.atom github.com/topics/clay \
        github.com/ann/kiln/raw/main/feed.xml github.com/ann/kiln/releases/latest/download/a.xml \
        docs.github.com/en/rest bsky.app/profile/did:plc:a/rss apps.apple.com/us/app/kiln/id42 \
        pots.example/@ann pots.example/@ann/2026 pots.example/@ann@home.example.rss";
    for address in addresses.split_whitespace() {
        assert_eq!(routes(&url(address)), [], "{address}");
    }
}

fn answer(question: Question, body: &str, from: &str) -> Result<String, Unanswered> {
    let body = body.replace("{ID}", ID).replace("{OTHER}", OTHER_ID);
    question.read_answer(body.as_bytes(), &url(from)).map(|route| spelt(&route))
}

#[test]
fn a_youtube_page_gives_its_own_channel_and_never_a_recommended_one() {
    let channel = |body| answer(Question::YouTubeChannel, body, "www.youtube.com/watch?v=a");
    for body in [
        r#"<script>{"channelId":"{OTHER}"}</script><link rel=canonical href=/channel/{ID}>"#,
        r#"<script>{"channelId":"{OTHER}","videoDetails":{"channelId": "{ID}"}}</script>"#,
        r#"<script>{"channelId":"{OTHER}","externalId":"{ID}"}</script>"#,
        r#"<script>{"channelId":"{ID}"}</script>"#,
        "<meta itemprop=identifier content=a><meta itemprop=channelId content={ID}>",
    ] {
        assert_eq!(channel(body).as_deref(), Ok(CHANNEL_FEEDS), "{body}");
    }
    let owner = "<span itemprop=author><link itemprop=url href=//other.example/@kiln></span>";
    assert_eq!(channel(owner).as_deref(), Ok("ask www.youtube.com/@kiln?ucbcb=1"));
    let strangers = r#"<script>[{"channelId":"{OTHER}"},{"channelId":"{ID}"}]</script>"#;
    assert_eq!(channel(strangers), Err(Unanswered::NothingNamed));
    let removed = r#"<script>{"playabilityStatus":{},"next":{"channelId":"{OTHER}"}}</script>"#;
    assert_eq!(channel(removed), Err(Unanswered::NothingNamed));
    let consent = "consent.youtube.com/m?continue=https://www.youtube.com/@kiln";
    assert_eq!(answer(Question::YouTubeChannel, "", consent), Err(Unanswered::ConsentForm));
}

#[test]
fn a_directory_gives_only_web_addresses_and_no_login() {
    let show = |body| answer(Question::ApplePodcast, body, "itunes.apple.com/lookup");
    let with_login = r#"{"results":[{"feedUrl":"https://a:b@kiln.example/show"}]}"#;
    assert_eq!(show(with_login).as_deref(), Ok("kiln.example/show"));
    assert_eq!(show(r#"{"results":[{"feedUrl":"file:///a"}]}"#), Err(Unanswered::ShowWithoutFeed));
    assert_eq!(show("<html>"), Err(Unanswered::NothingNamed));
    let account =
        answer(Question::WebFinger, r#"{"aliases":["acct:a","https://b.example/a"]}"#, "a.example");
    assert_eq!(account.as_deref(), Ok("page b.example/a"));
}

#[test]
fn reddit_s_search_stands_for_a_missing_subreddit_unless_it_was_asked_for() {
    let search = url("www.reddit.com/subreddits/search.rss?q=kilnz");
    let subreddit = url("www.reddit.com/r/kilnz/.rss");
    assert!(is_missing_subreddit(&subreddit, &search));
    assert!(!is_missing_subreddit(&subreddit, &subreddit));
    assert!(!is_missing_subreddit(&search, &search));
}
