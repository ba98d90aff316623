//! Tests the farm server over loopback.

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

use super::{digest::DigestCache, *};
use crate::engine::{FeedEdit, testing::TestEngine};

async fn start(bench: &TestEngine, limits: ConnectionLimits) -> SocketAddr {
    let server =
        FarmServer { limits, ..FarmServer::bind(([127, 0, 0, 1], 0).into()).await.unwrap() };
    let address = server.address();
    tokio::spawn(server.run(bench.engine.clone()));
    address
}

async fn ask(address: SocketAddr, path: &str, headers: &str) -> String {
    let (mut stream, mut answer) = (TcpStream::connect(address).await.unwrap(), String::new());
    stream.write_all(format!("GET {path} HTTP/1.1\r\n{headers}\r\n").as_bytes()).await.unwrap();
    stream.read_to_string(&mut answer).await.unwrap();
    answer
}

#[tokio::test]
async fn a_silent_client_is_dropped() {
    let bench = TestEngine::new();
    let address =
        start(&bench, ConnectionLimits { head_timeout: Duration::from_millis(50), ..LIMITS }).await;
    let mut stream = TcpStream::connect(address).await.unwrap();
    assert_eq!(stream.read(&mut [0]).await.unwrap(), 0);
}

#[tokio::test]
async fn silent_clients_beyond_the_limit_make_room_for_a_real_one() {
    let (bench, for_ever) = (TestEngine::new(), Duration::from_hours(1));
    let address =
        start(&bench, ConnectionLimits { connections: 3, head_timeout: for_ever, total: for_ever })
            .await;
    let mut silent = Vec::new();
    for _ in 0..5 {
        silent.push(TcpStream::connect(address).await.unwrap());
    }
    assert!(ask(address, "/?export", "").await.contains(" 200 "));
    for stream in &mut silent[..3] {
        assert_eq!(stream.read(&mut [0]).await.unwrap(), 0);
    }
}

#[tokio::test]
async fn links_are_those_that_the_visitor_sees() {
    let bench = TestEngine::new();
    let address = start(&bench, LIMITS).await;
    assert!(ask(address, "/", "").await.contains("location: ./?export\r\n"));
    assert!(ask(address, "/reader/?export", "").await.contains("xsaf-version"));
    let behind =
        "Host: farm.example\r\nX-Forwarded-Proto: https\r\nX-Forwarded-Prefix: /reader/\r\n";
    let public = "<link>https://farm.example/reader/digest.xml</link>";
    assert!(!ask(address, "/digest.xml", "").await.contains(public));
    for path in ["/digest.xml", "/reader/digest.xml"] {
        assert!(ask(address, path, behind).await.contains(public), "{path}");
    }
    let url = "https://set.example/feeds".parse().ok();
    bench.engine.preferences().change(|settings| settings.public_url = url).await.unwrap();
    let answer = ask(address, "/digest.xml", behind).await;
    assert!(answer.contains("<link>https://set.example/feeds/digest.xml</link>"));
}

#[tokio::test]
async fn the_digest_is_built_once_for_each_change() {
    let mut bench = TestEngine::new();
    bench.server = crate::test_server::Server::public();
    let cache = DigestCache::default();
    let feed = bench.subscribe("/feed", 1..=2).await;
    let link = "https://farm.example/digest.xml".parse().unwrap();
    let get = async || cache.get(&bench.engine, &link).await.unwrap();
    let first = get().await;
    assert!(first.contains("Post 2") && std::sync::Arc::ptr_eq(&first, &get().await));
    bench.engine.edit(vec![feed], vec![FeedEdit::Private(true)]).await.unwrap();
    assert!(!get().await.contains("Post 2"));
}
