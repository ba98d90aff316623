use std::io::Write;
use std::sync::mpsc;

use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};

use super::*;

const BROTLI_HELLO: &[u8] = b"\x0b\x02\x80hello\x03";
/// This body decompresses to three million zeros.
const BROTLI_BOMB: &[u8] = b"\x9b\xbf\xc6\x2d\x00\x24\x00\xe2\xb1\x40\xf2\x7c\x5b\x00";

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn coded(coding: &str, body: impl Into<Vec<u8>>) -> Reply {
    Reply::ok(body).header("Content-Encoding", coding)
}

#[tokio::test]
async fn every_coding_is_decoded() {
    let w = World::new();
    let mut zlib = ZlibEncoder::new(Vec::new(), Compression::fast());
    zlib.write_all(b"hello").unwrap();
    for (coding, body, compressed) in [
        ("gzip", gzip(b"hello"), true),
        ("gzip", [gzip(b"hel"), gzip(b"lo")].concat(), true),
        ("gzip, gzip", gzip(&gzip(b"hello")), true),
        ("X-GZIP", [&gzip(b"hello")[..], b"<!-- cached -->"].concat(), true),
        ("br", BROTLI_HELLO.into(), true),
        ("deflate", zlib.finish().unwrap(), true),
        ("UTF-8", b"hello".into(), false),
    ] {
        let address = w.server.serve("/", coded(coding, body.clone()));
        let content = w.get(&address).await.unwrap().content.unwrap();
        assert_eq!((content.compressed, content.wire_bytes), (compressed, body.len() as u64));
        assert_eq!(content.into_bytes().unwrap(), b"hello", "{coding}");
    }
    assert_eq!(w.read(RequestKind::Feed, coded("gzip", "")).await.unwrap(), b"");
}

#[tokio::test]
async fn the_size_limit_holds_on_the_wire_and_after_decompression() {
    let (w, limit) = (World::new(), RequestKind::Icon.size_limit());
    let over = vec![0; limit as usize + 1];
    for reply in [
        Reply::ok(over.clone()).stall(0),
        Reply::ok(over.clone()).unmeasured(),
        coded("gzip", gzip(&over)),
        coded("br", BROTLI_BOMB),
    ] {
        assert_eq!(w.read(RequestKind::Icon, reply).await.err(), Some(Failure::TooLarge { limit }));
    }
    assert!(w.read(RequestKind::Icon, Reply::ok(&over[1..])).await.unwrap() == over[1..]);
    assert_eq!(w.read(RequestKind::Feed, coded("br", BROTLI_BOMB)).await.unwrap().len(), 3_000_000);
}

#[tokio::test]
async fn a_damaged_body_is_a_failure() {
    let (w, whole) = (World::new(), gzip(b"hello"));
    for reply in [
        Reply::ok("hello").cut_off(3),
        Reply::ok("5\r\nhello\r\n").unmeasured().header("Transfer-Encoding", "chunked"),
        coded("gzip", &whole[..whole.len() - 10]),
        coded("gzip", "hello, this is not gzip"),
        coded("br", &BROTLI_HELLO[..5]),
        coded("br", b"\x11\x1e\x08\x00\x02hello\x03"),
    ] {
        let result = w.read(RequestKind::Feed, reply.clone()).await;
        assert!(matches!(result, Err(Failure::Broken { .. })), "{reply:?}: {result:?}");
    }
}

#[tokio::test]
async fn a_large_body_reports_progress_and_goes_to_a_file() {
    let w = World::new();
    let body: Vec<u8> = (0..=250).cycle().take(1_500_000).collect();
    let (sender, progress) = mpsc::channel();
    let mut request =
        HttpRequest::new(url(&w.server.serve("/", Reply::ok(&*body))), RequestKind::Archive);
    request.on_progress = Some(Box::new(move |done, total| sender.send((done, total)).unwrap()));
    let mut file = tempfile::NamedTempFile::new().unwrap();
    w.send(request).await.unwrap().content.unwrap().write_to(file.as_file_mut()).unwrap();
    assert!(std::fs::read(file.path()).unwrap() == body);
    assert_eq!(progress.try_iter().last(), Some((1_500_000, Some(1_500_000))));

    let content = w.get(&w.server.url("/")).await.unwrap().content.unwrap();
    let mut read_only = std::fs::File::open(file.path()).unwrap();
    assert!(matches!(content.write_to(&mut read_only), Err(Failure::Local { .. })));
}
