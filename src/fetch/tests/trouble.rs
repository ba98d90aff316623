use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpListener;

use super::*;

const SHORT: Duration = Duration::from_millis(100);

#[tokio::test]
async fn silence_ends_a_request_before_or_within_the_body() {
    let w = World::with(Timing { silence: SHORT, total: NEVER, ..unspaced() });
    for reply in [Reply::hang(), Reply::ok("hello").stall(2)] {
        assert_eq!(promptly(w.read(RequestKind::Archive, reply)).await, Err(Failure::Timeout));
    }
}

#[tokio::test]
async fn only_an_archive_may_trickle_past_the_total() {
    let w = World::with(Timing { total: SHORT, ..unspaced() });
    let reply = Reply::ok([0; 30]).trickle(SHORT / 10);
    assert_eq!(w.read(RequestKind::Feed, reply.clone()).await, Err(Failure::Timeout));
    assert_eq!(w.read(RequestKind::Archive, reply).await.unwrap(), [0; 30]);
}

#[tokio::test]
async fn the_total_covers_all_hops() {
    let w = World::with(Timing { total: SHORT, ..unspaced() });
    let endless = Reply::redirect(302, "/").delay(SHORT / 3);
    assert_eq!(w.read(RequestKind::Feed, endless).await, Err(Failure::Timeout));
}

#[tokio::test]
async fn a_status_is_reported_without_reading_its_body() {
    let w = World::new();
    for code in [206, 300, 401, 404, 407, 410, 500] {
        let reply = Reply::status(code).body("a").stall(0);
        assert_eq!(w.read(RequestKind::Feed, reply).await, Err(Failure::Status { code }));
    }
}

#[tokio::test]
async fn an_unknown_name_is_told_from_a_closed_port() {
    let (w, (_socket, closed)) = (World::new(), closed_port());
    let unknown = w.get("http://nowhere.invalid/").await.unwrap_err();
    assert_eq!(unknown, Failure::Unresolved { host: "nowhere.invalid".into() });
    let refused = w.get(&format!("http://ann:secret@{closed}/")).await.unwrap_err();
    assert!(matches!(refused, Failure::Unreachable { .. }), "{refused:?}");
    assert!(!format!("{refused:?}").contains("secret"));
}

/// Returns the failure of a request to a server that answers with these bytes and then closes.
async fn failure_after(scheme: &str, bytes: &[u8]) -> Failure {
    let (w, listener) = (World::new(), TcpListener::bind("127.0.0.1:0").await.unwrap());
    let address = format!("{scheme}://{}/", listener.local_addr().unwrap());
    let serve = async {
        let (mut stream, _) = listener.accept().await.unwrap();
        stream.read_u8().await.unwrap();
        stream.write_all(bytes).await.unwrap();
        stream.shutdown().await.unwrap();
        stream
    };
    promptly(async { tokio::join!(w.get(&address), serve) }).await.0.unwrap_err()
}

#[tokio::test]
async fn a_server_that_speaks_another_protocol_is_named_as_such() {
    for bytes in [&b"HTTP/1.1 400 Bad Request\r\n\r\n"[..], b""] {
        let failure = failure_after("https", bytes).await;
        assert!(matches!(failure, Failure::NoTls { .. }), "{failure:?}");
    }
    for bytes in [&b"220 mail\r\n"[..], b""] {
        let failure = failure_after("http", bytes).await;
        assert!(matches!(failure, Failure::Broken { .. }), "{failure:?}");
    }
}

#[tokio::test]
async fn a_connection_that_never_comes_about_is_unreachable() {
    let w = World::with(Timing { connect: SHORT, ..unspaced() });
    let mute = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let failure = w.get(&format!("https://{}/", mute.local_addr().unwrap())).await.unwrap_err();
    assert!(failure.may_be_offline(), "{failure:?}");
}
