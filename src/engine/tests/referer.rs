//! A picture that is refused without a `Referer` is asked for once more, and gives nothing away.

use std::net::TcpListener;

use super::*;
use crate::{model::ArticleId, test_server::Server};

/// Loads three pictures at once, and then a fourth, from a host that answers `referred` to a
/// request with a `Referer`. Returns the number of requests without one, and the others' values.
async fn referers(
    bench: &TestEngine,
    feed_path: &str,
    host: &Server,
    referred: Reply,
) -> (usize, Vec<String>) {
    let feed =
        "<rss><channel><item><title>Post</title><link>/post?n=1</link></item></channel></rss>";
    let source = bench.server.serve(feed_path, Reply::ok(feed));
    bench.engine.add(&source).await;
    let wanted = |path: &str| {
        let referred = referred.clone();
        let url = host.serve_with(path, move |request| match request.header("Referer") {
            Some(_) => referred.clone(),
            None => Reply::status(403),
        });
        let source = source.parse().unwrap();
        ImageRequest { article: ArticleId(1), url: url.parse().unwrap(), source, may_fetch: true }
    };
    let media = bench.engine.media();
    futures::future::join_all(["/1", "/2", "/3"].map(|path| media.picture_size(wanted(path))))
        .await;
    media.picture_size(wanted("/4")).await;
    let requests = host.requests();
    let sent: Vec<String> =
        requests.iter().filter_map(|request| Some(request.header("Referer")?.into())).collect();
    (requests.len() - sent.len(), sent)
}

fn other_host() -> Server {
    Server::on(TcpListener::bind("127.0.0.2:0").unwrap())
}

fn picture() -> Reply {
    Reply::ok(png(9, 9, [0, 0, 0, 255]))
}

#[tokio::test]
async fn the_origin_of_the_article_is_sent_after_a_refusal_and_then_at_once() {
    let bench = TestEngine::new();
    let (plain, sent) = referers(&bench, "/feed", &other_host(), picture()).await;
    assert_eq!(sent, vec![bench.server.url("/"); 4]);
    assert!((1..=3).contains(&plain), "{plain}");
}

#[tokio::test]
async fn a_host_that_refuses_both_gets_one_second_try() {
    let (plain, sent) =
        referers(&TestEngine::new(), "/feed", &other_host(), Reply::status(403)).await;
    assert_eq!((plain, sent.len()), (4, 1));
}

#[tokio::test]
async fn the_site_of_a_private_feed_is_not_named() {
    let host = other_host();
    let path = "/feed?token=8f3a1c9e77b24d06a5e1";
    let (_, sent) = referers(&TestEngine::new(), path, &host, picture()).await;
    assert_eq!(sent, vec![host.url("/"); 4]);
}
