//! Certificates and HTTP/2. Only on Linux does a variable choose what the system trusts.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};

use rcgen::{
    BasicConstraints, Certificate, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair,
    date_time_ymd,
};
use tokio::{net::TcpListener, runtime::Runtime};
use tokio_rustls::{
    TlsAcceptor,
    rustls::{ServerConfig, crypto::ring, pki_types::PrivatePkcs8KeyDer},
};

use crate::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Habit {
    Plain,
    HugeHeaders,
    /// Refuses the first stream.
    Refusing,
    /// Ends the first connection without having processed its request.
    GoingAway,
}

struct Site {
    _runtime: Runtime,
    port: u16,
}

impl Site {
    fn start(certificate: &Certificate, key: &KeyPair, habit: Habit) -> Self {
        #[allow(deprecated, reason = "the provider that Betimes is built with")]
        let builder = ServerConfig::builder_with_provider(ring::default_provider().into());
        let key = PrivatePkcs8KeyDer::from(key.serialize_der()).into();
        let builder = builder.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
        let mut config = builder.with_single_cert(vec![certificate.der().clone()], key).unwrap();
        config.alpn_protocols = vec![b"h2".to_vec()];
        let (acceptor, runtime) = (TlsAcceptor::from(Arc::new(config)), Runtime::new().unwrap());
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let (port, requests) =
            (listener.local_addr().unwrap().port(), Arc::new(AtomicUsize::new(0)));
        runtime.spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                tokio::spawn(converse(acceptor.accept(stream), habit, Arc::clone(&requests)));
            }
        });
        Self { _runtime: runtime, port }
    }

    fn add(&self, trusted: &Certificate) -> Ran {
        let reader = Reader::new();
        reader.write("trusted.pem", trusted.pem());
        let mut command =
            reader.command(&["add", &format!("https://127.0.0.1:{}/feed", self.port)]);
        Ran::from(
            command
                .env("SSL_CERT_FILE", "trusted.pem")
                .env_remove("SSL_CERT_DIR")
                .output()
                .unwrap(),
        )
    }
}

async fn converse(
    accepting: tokio_rustls::Accept<tokio::net::TcpStream>,
    habit: Habit,
    requests: Arc<AtomicUsize>,
) -> Option<()> {
    use tokio::io::AsyncWriteExt;
    let mut stream = accepting.await.ok()?;
    if habit == Habit::GoingAway && requests.fetch_add(1, Ordering::SeqCst) == 0 {
        // Empty SETTINGS, then GOAWAY with no stream processed and no error.
        let frames = [&[0, 0, 0, 4, 0, 0, 0, 0, 0][..], &[0, 0, 8, 7, 0, 0, 0, 0, 0], &[0; 8]];
        stream.write_all(&frames.concat()).await.ok()?;
        return tokio::io::copy(&mut stream, &mut tokio::io::sink()).await.ok().map(drop);
    }
    let mut connection = h2::server::handshake(stream).await.ok()?;
    loop {
        let (_, mut respond) = connection.accept().await?.ok()?;
        if habit == Habit::Refusing && requests.fetch_add(1, Ordering::SeqCst) == 0 {
            respond.send_reset(h2::Reason::REFUSED_STREAM);
            continue;
        }
        let policy = "a".repeat(if habit == Habit::HugeHeaders { 40_000 } else { 1 });
        let head =
            hyper::Response::builder().header("content-security-policy", policy).body(()).ok()?;
        respond.send_response(head, false).ok()?.send_data(rss(&posts(1..=1)).into(), true).ok()?;
    }
}

fn for_name(name: &str) -> CertificateParams {
    let mut params = CertificateParams::new([name.to_owned()]).unwrap();
    params.distinguished_name.push(DnType::CommonName, name);
    params
}

fn as_authority(mut params: CertificateParams) -> CertificateParams {
    params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    params
}

fn authority(name: &str) -> CertifiedIssuer<'static, KeyPair> {
    CertifiedIssuer::self_signed(as_authority(for_name(name)), KeyPair::generate().unwrap())
        .unwrap()
}

#[test]
fn what_is_wrong_with_a_certificate_is_said_in_words() {
    let (ours, key, right) =
        (authority("ours.test"), KeyPair::generate().unwrap(), for_name("127.0.0.1"));
    let mut expired = right.clone();
    expired.not_after = date_time_ymd(2001, 1, 1);
    for (certificate, words) in [
        (expired.signed_by(&key, &ours), "has expired"),
        (for_name("other.test").signed_by(&key, &ours), "for another name"),
        (right.self_signed(&key), "is self-signed"),
        (as_authority(right.clone()).self_signed(&key), "is self-signed"),
        (right.signed_by(&key, &authority("theirs.test")), "does not trust"),
    ] {
        assert_has(
            &Site::start(&certificate.unwrap(), &key, Habit::Plain).add(ours.as_ref()).err,
            words,
        );
    }
}

#[test]
fn a_self_signed_certificate_that_the_system_trusts_works() {
    let key = KeyPair::generate().unwrap();
    for params in [for_name("127.0.0.1"), as_authority(for_name("127.0.0.1"))] {
        let certificate = params.self_signed(&key).unwrap();
        assert_eq!(Site::start(&certificate, &key, Habit::Plain).add(&certificate).err, "");
    }
}

#[test]
fn huge_headers_a_refused_stream_and_a_goaway_are_no_failures() {
    let (ours, key) = (authority("ours.test"), KeyPair::generate().unwrap());
    let certificate = for_name("127.0.0.1").signed_by(&key, &ours).unwrap();
    for habit in [Habit::HugeHeaders, Habit::Refusing, Habit::GoingAway] {
        let ran = Site::start(&certificate, &key, habit).add(ours.as_ref());
        assert_eq!(ran.code, Some(0), "{}", ran.err);
    }
}
