use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};

use super::*;

/// The test server serves as an HTTP proxy, since such a request has the whole URL as its path.
fn behind_http_proxy() -> World {
    let w = World::new();
    w.fetcher.set_proxy(Some(url(&w.at("ann:secret@proxy.test", ""))));
    w
}

/// Leads one SOCKS5 connection to `server` whatever it asks for, and returns the address asked for.
async fn socks_once(listener: &TcpListener, server: SocketAddr) -> io::Result<Vec<u8>> {
    let (mut client, _) = listener.accept().await?;
    client.read_exact(&mut [0; 3]).await?;
    client.write_all(&[5, 0]).await?;
    let is_name = client.read_u32().await? & 0xff == 3;
    let mut target = vec![0; if is_name { client.read_u8().await?.into() } else { 4 }];
    client.read_exact(&mut target).await?;
    client.read_u16().await?;
    client.write_all(&[5, 0, 0, 1, 0, 0, 0, 0, 0, 0]).await?;
    tokio::io::copy_bidirectional(&mut client, &mut TcpStream::connect(server).await?).await.ok();
    Ok(target)
}

#[tokio::test]
async fn the_setting_applies_at_once_and_to_loopback_too() {
    let (w, site) = (behind_http_proxy(), Server::start());
    let address = site.serve("/", Reply::ok("direct"));
    w.server.serve(&address, Reply::ok("proxied"));
    let body = async || w.get(&address).await.unwrap().content.unwrap().into_bytes().unwrap();
    assert_eq!(body().await, b"proxied");
    assert_eq!(
        w.server.requests()[0].header("Proxy-Authorization"),
        Some("Basic YW5uOnNlY3JldA==")
    );
    w.fetcher.set_proxy(None);
    assert_eq!(body().await, b"direct");
}

#[tokio::test]
async fn a_proxy_on_loopback_works_and_does_not_lift_the_guard() {
    let w = behind_http_proxy();
    w.server.serve("http://outside.invalid/image", Reply::ok("a"));
    assert!(w.send(named_by(OUTSIDE, "http://outside.invalid/image")).await.is_ok());
    for host in ["127.0.0.1", "inside.test", "proxy.test"] {
        w.server.serve(OUTSIDE, Reply::redirect(302, &w.at(host, "/")));
        assert_eq!(
            w.get(OUTSIDE).await.unwrap_err(),
            Failure::PrivateAddress { host: host.into() }
        );
    }
    assert_eq!(w.server.requests().len(), 4);
}

#[tokio::test]
async fn socks5_resolves_here_and_socks5h_at_the_proxy() {
    let (w, listener) = (World::new(), TcpListener::bind("127.0.0.1:0").await.unwrap());
    w.server.serve("/", Reply::ok("a"));
    for (scheme, asked) in [("socks5", &[127, 0, 0, 1][..]), ("socks5h", b"site.test")] {
        w.fetcher.set_proxy(Some(url(&format!("{scheme}://{}", listener.local_addr().unwrap()))));
        let (address, proxy) = (w.at("site.test", "/"), socks_once(&listener, w.server.address()));
        let (response, target) = promptly(async { tokio::join!(w.get(&address), proxy) }).await;
        assert_eq!(response.unwrap().content.unwrap().into_bytes().unwrap(), b"a");
        assert_eq!(target.unwrap(), asked);
    }
}

#[tokio::test]
async fn a_proxy_is_blamed_for_its_login_and_not_for_a_dead_site() {
    let w = behind_http_proxy();
    w.server.serve(OUTSIDE, Reply::status(407));
    w.server.serve("outside.invalid:443", Reply::status(502));
    assert!(matches!(w.get(OUTSIDE).await, Err(Failure::Proxy { .. })));
    assert!(matches!(w.get("https://outside.invalid/").await, Err(Failure::Unreachable { .. })));
    assert_eq!(w.server.requests()[1].method, "CONNECT");
}

#[tokio::test]
async fn a_proxy_that_hangs_up_is_blamed_unless_it_has_read_the_request() {
    enum HangUp {
        BeforeReading,
        AfterReading,
    }
    let (w, listener) = (World::new(), TcpListener::bind("127.0.0.1:0").await.unwrap());
    let failure = async |scheme: &str, address: &str, hang_up: HangUp| {
        w.fetcher.set_proxy(Some(url(&format!("{scheme}://{}", listener.local_addr().unwrap()))));
        let proxy = async {
            let (mut client, _) = listener.accept().await.unwrap();
            let mut request = [0; 4096];
            let seen = match hang_up {
                HangUp::BeforeReading => client.peek(&mut request).await,
                HangUp::AfterReading => client.read(&mut request).await,
            };
            assert!(seen.unwrap() > 0);
        };
        promptly(Box::pin(async { tokio::join!(w.get(address), proxy) })).await.0.unwrap_err()
    };
    for scheme in ["http", "socks5h"] {
        for address in [OUTSIDE, "https://outside.invalid/"] {
            let failure = failure(scheme, address, HangUp::BeforeReading).await;
            assert!(matches!(failure, Failure::Proxy { .. }), "{scheme} {address}: {failure:?}");
        }
    }
    assert!(matches!(failure("http", OUTSIDE, HangUp::AfterReading).await, Failure::Broken { .. }));
}

#[tokio::test]
async fn a_silent_proxy_may_mean_being_offline() {
    let w = World::with(Timing { silence: Duration::from_millis(100), ..unspaced() });
    let never_accepts = TcpListener::bind("127.0.0.1:0").await.unwrap();
    w.fetcher.set_proxy(Some(url(&format!("http://{}", never_accepts.local_addr().unwrap()))));
    assert!(promptly(w.get(OUTSIDE)).await.unwrap_err().may_be_offline());
}

#[tokio::test]
async fn a_wrong_proxy_never_means_going_direct() {
    let (w, (_socket, closed)) = (World::new(), closed_port());
    let address = w.server.serve("/", Reply::ok("a"));
    let proxies =
        ["http", "socks5h", "ftp"].map(|scheme| format!("{scheme}://ann:secret@{closed}"));
    let odd = ["http://proxy.invalid", "socks5://a%20b.invalid", "socks5:a", "localhost:3128"];
    for proxy in proxies.iter().map(String::as_str).chain(odd) {
        w.fetcher.set_proxy(Some(url(proxy)));
        let failure = w.get(&address).await.unwrap_err();
        assert!(matches!(failure, Failure::Proxy { .. }), "{proxy}: {failure:?}");
        assert!(!format!("{failure:?}").contains("secret"));
    }
    assert!(w.server.requests().is_empty());
}
