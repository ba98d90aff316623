use super::*;
use crate::fetch::login_may_follow;

const BASIC: &str = "Basic YW5uOnBAc3M=";

fn login() -> Login {
    Login { user: "ann".into(), password: "p@ss".into() }
}

/// Serves `/0`, which leads through these redirects to an answer.
fn chain(w: &World, statuses: &[u16]) -> String {
    for (n, &status) in statuses.iter().enumerate() {
        w.server.serve(&format!("/{n}"), Reply::redirect(status, &format!("{}#top", n + 1)));
    }
    w.server.serve(&format!("/{}", statuses.len()), Reply::ok("a"));
    w.server.url("/0")
}

#[tokio::test]
async fn only_the_leading_permanent_redirects_are_a_move() {
    let w = World::new();
    for (statuses, moved_to) in [
        (&[][..], None),
        (&[301, 308], Some("/2")),
        (&[308, 302, 301], Some("/1")),
        (&[302, 301], None),
        (&[303], None),
        (&[307], None),
    ] {
        let response = w.get(&chain(&w, statuses)).await.unwrap();
        assert_eq!(response.url.path(), format!("/{}", statuses.len()));
        assert_eq!(response.moved_to, moved_to.map(|path| url(&w.server.url(path))));
    }
}

#[tokio::test]
async fn ten_redirects_are_the_limit() {
    let w = World::new();
    assert_eq!(w.get(&chain(&w, &[302; 11])).await.unwrap_err(), Failure::TooManyRedirects);
    assert_eq!(w.server.requests().len(), 11);
    assert!(w.get(&chain(&w, &[302; 10])).await.is_ok());
}

#[tokio::test]
async fn a_redirect_needs_a_web_address() {
    let w = World::new();
    let file = Url::from_file_path(w.dir.path().join("a")).unwrap();
    for target in [file.as_str(), "data:,a", "http://[", ""] {
        let result = w.read(RequestKind::Feed, Reply::redirect(302, target)).await;
        assert_eq!(result, Err(Failure::BadRedirect), "{target}");
    }
    assert_eq!(w.read(RequestKind::Feed, Reply::status(301)).await, Err(Failure::BadRedirect));
}

#[tokio::test]
async fn a_login_stays_on_its_host_and_port() {
    let (w, other) = (World::new(), Server::start());
    let other_port = other.serve("/", Reply::ok("a"));
    w.server.serve("/0", Reply::redirect(302, "/1"));
    w.server.serve("/1", Reply::redirect(302, &w.at("other.test", "/2")));
    w.server.serve("/2", Reply::redirect(302, &other_port.replace("//", "//bob:pw@")));
    let request = HttpRequest { login: Some(login()), ..feed(&w.server.url("/0")) };
    assert_eq!(w.send(request).await.unwrap().url, url(&other_port));
    let requests = [w.server.requests(), other.requests()].concat();
    let sent: Vec<_> = requests.iter().map(|request| request.header("Authorization")).collect();
    assert_eq!(sent, [Some(BASIC), Some(BASIC), None, None]);
}

#[tokio::test]
async fn a_login_in_the_address_is_sent_but_never_shown() {
    let w = World::new();
    let address = chain(&w, &[301]).replace("//", "//ann:p%40ss@");
    let response = w.get(&address).await.unwrap();
    assert_eq!(w.server.requests()[1].header("Authorization"), Some(BASIC));
    assert_eq!(response.moved_to, Some(url(&w.server.url("/1"))));
    assert!(!format!("{:?}", login()).contains("p@ss"));
}

#[test]
fn a_login_follows_an_upgrade_but_no_downgrade() {
    for (home, target, shared) in [
        ("http://a.test/", "https://a.test/b", true),
        ("http://a.test:81/", "https://a.test:81/", true),
        ("http://a.test/", "https://a.test:81/", false),
        ("http://a.test/", "https://www.a.test/", false),
        ("https://a.test/", "http://a.test/", false),
        ("https://a.test:81/", "http://a.test:81/", false),
    ] {
        assert_eq!(login_may_follow(&url(home), &url(target)), shared, "{home} {target}");
    }
}

#[tokio::test]
async fn only_private_content_may_name_a_private_address() {
    let w = World::new();
    w.server.serve("/", Reply::ok("a"));
    for host in ["127.0.0.1", "localhost", "inside.test"] {
        let result = w.send(named_by(OUTSIDE, &w.at(host, "/"))).await;
        assert_eq!(result.unwrap_err(), Failure::PrivateAddress { host: host.into() });
    }
    assert!(w.server.requests().is_empty());
    for origin in ["127.0.0.1", "home.test"] {
        for host in ["127.0.0.1", "inside.test"] {
            let result = w.send(named_by(&w.at(origin, "/"), &w.at(host, "/"))).await;
            assert!(result.is_ok(), "{origin} {host}");
        }
    }
}

#[tokio::test]
async fn a_cookie_lives_for_one_chain_of_redirects() {
    let w = World::new();
    let address = w.server.serve_with("/", |request| match request.header("Cookie") {
        Some("seen=1") => Reply::ok("a"),
        _ => Reply::redirect(302, "/").header("Set-Cookie", "seen=1"),
    });
    for _ in 0..2 {
        w.get(&address).await.unwrap();
    }
    let sent: Vec<_> =
        w.server.requests().iter().map(|request| request.header("Cookie").is_some()).collect();
    assert_eq!(sent, [false, true, false, true]);
}
