//! Adding platforms' addresses. A proxy on loopback imitates the platforms, and forwards nothing.
//! Only on Linux does a variable choose what the system trusts.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    net::{SocketAddr, TcpListener, TcpStream},
    sync::Arc,
    thread,
};

use rcgen::{CertificateParams, KeyPair};
use tokio_rustls::rustls::{
    ServerConfig, ServerConnection, StreamOwned, crypto::ring, pki_types::PrivatePkcs8KeyDer,
};

use crate::prelude::*;

const HOSTS: [&str; 9] = [
    "www.youtube.com",
    "consent.youtube.com",
    "www.reddit.com",
    "github.com",
    "bsky.app",
    "itunes.apple.com",
    "podcasts.apple.com",
    "kiln.example",
    "pots.example",
];
const CHANNEL: &str = "UCkiln-0123456789abcdefg";
const VIDEOS: &str = "www.youtube.com/feeds/videos.xml";

/// A reader whose every request ends at one server, with the host's name in front of the path.
struct Imitation {
    reader: Reader,
    server: Server,
}

impl Imitation {
    fn start() -> Self {
        let key = KeyPair::generate().unwrap();
        let names = CertificateParams::new(HOSTS.map(String::from)).unwrap();
        let certificate = names.self_signed(&key).unwrap();
        #[allow(deprecated, reason = "the provider that Betimes is built with")]
        let builder = ServerConfig::builder_with_provider(ring::default_provider().into());
        let builder = builder.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
        let key = PrivatePkcs8KeyDer::from(key.serialize_der()).into();
        let tls = Arc::new(builder.with_single_cert(vec![certificate.der().clone()], key).unwrap());

        let imitation = Self { reader: Reader::new(), server: Server::start() };
        let proxy = TcpListener::bind("127.0.0.1:0").unwrap();
        // With this scheme Betimes leaves the names to the proxy, and so asks no DNS.
        let address = format!("socks5h://{}", proxy.local_addr().unwrap());
        imitation.reader.run(&["config", "proxy", &address]);
        imitation.reader.write("trusted.pem", certificate.pem());
        let server = imitation.server.address();
        thread::spawn(move || {
            for client in proxy.incoming().flatten() {
                relay(client, Arc::clone(&tls), server).ok();
            }
        });
        imitation
    }

    fn serve(&self, address: &str, reply: Reply) {
        self.server.serve(&format!("/{address}"), reply);
    }

    fn feed(&self, address: &str) {
        self.serve(address, Reply::ok(rss(&posts(1..=1))));
    }

    fn add(&self, address: &str) -> Ran {
        let mut command = self.reader.command(&["add", address]);
        command.env("SSL_CERT_FILE", "trusted.pem").env_remove("SSL_CERT_DIR");
        command.output().unwrap().into()
    }

    #[track_caller]
    fn assert_asked(&self, addresses: &[&str]) {
        let asked = self.server.paths();
        assert_eq!(asked.iter().map(|path| &path[1..]).collect::<Vec<_>>(), addresses);
    }

    /// The only subscription is the last of these addresses, which are all that was requested.
    #[track_caller]
    fn assert_subscribed_after(&self, addresses: &[&str]) {
        self.assert_asked(addresses);
        let feed = format!("https://{}", addresses.last().unwrap());
        assert_eq!(self.reader.column(&["list"], "feed_url"), json!([feed]));
    }
}

/// Speaks SOCKS 5 and then TLS with the client, and hands its one request to the server.
fn relay(mut client: TcpStream, tls: Arc<ServerConfig>, server: SocketAddr) -> io::Result<()> {
    fn take(client: &mut TcpStream, count: u8) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; count.into()];
        client.read_exact(&mut bytes).map(|()| bytes)
    }
    let methods = take(&mut client, 2)?[1];
    take(&mut client, methods)?;
    client.write_all(&[5, 0])?;
    let name_length = take(&mut client, 5)?[4];
    let host = String::from_utf8(take(&mut client, name_length)?).unwrap();
    let _port = take(&mut client, 2)?;
    client.write_all(&[5, 0, 0, 1, 0, 0, 0, 0, 0, 0])?;

    let mut client = StreamOwned::new(ServerConnection::new(tls).unwrap(), client);
    let lines = BufReader::new(&mut client).lines().map_while(Result::ok);
    let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    let mut server = TcpStream::connect(server)?;
    write!(server, "{}\r\n\r\n", head.join("\r\n").replacen(" /", &format!(" /{host}/"), 1))?;
    io::copy(&mut server, &mut client)?;
    client.flush()
}

#[test]
fn a_channel_costs_one_request_and_names_its_feed_without_shorts() {
    let web = Imitation::start();
    let feed = format!("{VIDEOS}?channel_id={CHANNEL}");
    web.feed(&feed);
    let pasted = format!("m.youtube.com/channel/{CHANNEL}/videos?si=Zk3Qx9Vb7Lw2Rt5Y");
    assert_has(
        &web.add(&pasted).out,
        &format!("Videos without Shorts, at https://{VIDEOS}?playlist_id=UULF{}", &CHANNEL[2..]),
    );
    assert_has(&web.add(&pasted).err, "already subscribed");
    web.assert_subscribed_after(&[&feed]);
    assert_eq!(web.reader.column(&["list"], "private"), json!([false]));
}

#[test]
fn a_video_in_a_playlist_with_no_feed_gives_its_channel() {
    let web = Imitation::start();
    let video = "www.youtube.com/watch?v=vid_1&ucbcb=1";
    let feed = format!("{VIDEOS}?channel_id={CHANNEL}");
    web.serve(video, page(&format!("<meta itemprop=channelId content={CHANNEL}>"), ""));
    web.feed(&feed);
    assert_has(&web.add("youtu.be/vid_1?list=PLa").out, "Taken: The video’s channel");
    web.assert_subscribed_after(&[&format!("{VIDEOS}?playlist_id=PLa"), video, &feed]);
}

#[test]
fn a_consent_form_in_place_of_a_handles_page_is_named() {
    let web = Imitation::start();
    web.serve("www.youtube.com/@kiln?ucbcb=1", Reply::redirect(302, "//consent.youtube.com/m"));
    web.serve("consent.youtube.com/m", page("", "Before you go on"));
    assert_has(&web.add("youtube.com/@kiln").err, "consent form");
}

#[test]
fn a_repository_with_no_releases_gives_its_commits() {
    let web = Imitation::start();
    let [releases, commits] = ["releases", "commits"].map(|it| format!("github.com/a/b/{it}.atom"));
    web.serve(&releases, Reply::ok(rss("")));
    web.feed(&commits);
    let out = web.add("https://github.com/a/b.git").out;
    assert_has(&out, &format!("Taken: Commits\nAlso available: Releases, at https://{releases}\n"));
    web.assert_subscribed_after(&[&releases, &commits]);
}

#[test]
fn a_host_that_refuses_is_not_asked_for_its_other_feeds() {
    let web = Imitation::start();
    web.serve("www.reddit.com/r/clay/.rss", Reply::status(403));
    assert_has(&web.add("r/clay").err, "403");
    web.assert_asked(&["www.reddit.com/r/clay/.rss"]);
}

#[test]
fn a_personal_reddit_feed_is_not_shared() {
    let web = Imitation::start();
    let feed = "www.reddit.com/user/ann/saved/.rss?feed=sesame&user=ann";
    web.feed(feed);
    web.add("https://old.reddit.com/user/ann/saved.json?feed=sesame&user=ann");
    web.assert_subscribed_after(&[feed]);
    assert_eq!(web.reader.column(&["list"], "private"), json!([true]));
}

#[test]
fn a_short_link_leads_to_the_platform_and_a_missing_feed_to_the_page() {
    let web = Imitation::start();
    let profile = "bsky.app/profile/ann.example";
    let post = format!("{profile}/post/1");
    web.serve("kiln.example/s", Reply::redirect(302, &format!("https://{post}")));
    web.serve(&post, page("", ""));
    web.serve(
        profile,
        page("<link rel=alternate type=application/rss+xml href=/profile/did:a/rss>", ""),
    );
    let feed = "bsky.app/profile/did:a/rss";
    web.feed(feed);
    web.add("https://kiln.example/s");
    web.assert_subscribed_after(&[
        "kiln.example/s",
        &post,
        &format!("{profile}/rss"),
        profile,
        feed,
    ]);
}

#[test]
fn a_shows_page_stands_in_for_a_directory_that_fails() {
    let web = Imitation::start();
    let lookup = "itunes.apple.com/lookup?id=42";
    let show = "podcasts.apple.com/podcast/kiln/id42";
    web.serve(lookup, Reply::status(503));
    let data =
        r#"<script id=serialized-server-data>{"feedUrl": "https://kiln.example/a"}</script>"#;
    web.serve(show, page(data, ""));
    web.feed("kiln.example/a");
    web.add(show);
    web.assert_subscribed_after(&[lookup, show, "kiln.example/a"]);
}

const FINGER: &str = "kiln.example/.well-known/webfinger?resource=acct%3Aann%40kiln.example";

fn finger_naming(page: &str) -> Reply {
    let link = json!({"rel": "http://webfinger.net/rel/profile-page", "href": page});
    Reply::ok(json!({"links": [link]}).to_string())
}

#[test]
fn a_handle_leads_to_another_host_and_its_login_does_not() {
    let web = Imitation::start();
    web.serve(FINGER, finger_naming("https://pots.example/@ann"));
    let declared = "<link rel=alternate type=application/rss+xml href=/@ann.rss>";
    web.serve("pots.example/@ann", page(declared, ""));
    web.feed("pots.example/@ann.rss");
    web.add("https://ann:pw@kiln.example/@ann@kiln.example");
    web.assert_subscribed_after(&[FINGER, "pots.example/@ann", "pots.example/@ann.rss"]);
    let requests = web.server.requests();
    let logins = requests.iter().map(|request| request.header("Authorization").is_some());
    assert_eq!(logins.collect::<Vec<_>>(), [true, false, false]);
}

#[test]
fn an_answer_cannot_name_an_address_on_this_computer() {
    let web = Imitation::start();
    let local = Server::start();
    let feed = local.feed("/feed", 1);
    let lookup = "itunes.apple.com/lookup?id=42";
    web.serve(lookup, Reply::ok(json!({"results": [{"feedUrl": feed}]}).to_string()));
    web.serve(FINGER, finger_naming(&feed));
    for pasted in ["podcasts.apple.com/podcast/kiln/id42?i=7", "@ann@kiln.example"] {
        assert_has(&web.add(pasted).err, "private");
    }
    web.assert_asked(&[lookup, FINGER]);
    assert!(local.requests().is_empty());
}

#[test]
fn an_import_takes_the_feeds_of_platforms_pages_with_no_request() {
    let web = Imitation::start();
    let channel = format!("https://www.youtube.com/channel/{CHANNEL}");
    let handle = "https://www.youtube.com/@kiln";
    web.reader.import(&[&channel, handle]);
    web.reader.write("list.txt", "view-source:https://old.reddit.com/r/clay\n");
    web.reader.run(&["import", "list.txt"]);
    web.reader.write("subscriptions.csv", format!("ID;URL;Titre\n{CHANNEL};{channel};Kiln\n"));
    web.reader.run(&["import", "subscriptions.csv"]);
    let videos = format!("https://{VIDEOS}?channel_id={CHANNEL}");
    let expected = json!([videos, handle, "https://www.reddit.com/r/clay/.rss"]);
    assert_eq!(web.reader.column(&["list"], "feed_url"), expected);
    web.assert_asked(&[]);
}
