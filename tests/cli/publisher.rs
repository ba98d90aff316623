//! What sites and farms publish.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    net::{SocketAddr, TcpListener},
    ops::RangeInclusive,
    sync::LazyLock,
};

use chrono::{DateTime, TimeDelta, Utc};
use serde_json::{Map, Value, json};
use tokio::net::TcpSocket;

use crate::test_server::{Reply, Server};

/// A feed called "Tides". `inside` is its hints and items.
pub fn rss(inside: &str) -> String {
    format!(
        r#"<?xml version="1.0"?><rss version="2.0" xmlns:dc="http://purl.org/dc/elements/1.1/"
        xmlns:sy="http://purl.org/rss/1.0/modules/syndication/"><channel><title>Tides</title>
        {inside}</channel></rss>"#
    )
}

/// Its title is its guid too.
pub fn item(title: &str, html: &str, more: &str) -> String {
    format!(
        r#"<item><title>{title}</title><guid isPermaLink="false">{title}</guid>
        <description><![CDATA[{html}]]></description>{more}</item>"#
    )
}

/// A minute apart, within one UTC day, two days ago.
pub fn date_of_post(number: u32) -> DateTime<Utc> {
    static FIRST: LazyLock<DateTime<Utc>> = LazyLock::new(|| {
        (Utc::now() - TimeDelta::days(2)).with_time(chrono::NaiveTime::MIN).unwrap()
    });
    *FIRST + TimeDelta::minutes(number.into())
}

/// "Post 1" and so on, newest first.
pub fn posts(numbers: RangeInclusive<u32>) -> String {
    let post = |number| {
        let date = format!("<pubDate>{}</pubDate>", date_of_post(number).to_rfc2822());
        item(&format!("Post {number}"), &format!("<p>High water {number}.</p>"), &date)
    };
    numbers.rev().map(post).collect()
}

pub fn opml(urls: &[impl AsRef<str>]) -> String {
    let outline = |(number, url)| format!(r#"<outline text="Feed {number}" xmlUrl="{url}"/>"#);
    let outlines: String = (1..).zip(urls.iter().map(AsRef::as_ref)).map(outline).collect();
    format!(r#"<opml version="2.0"><head/><body>{outlines}</body></opml>"#)
}

/// A list as a farm sends it, with the keys `autoblogs/k1` and so on.
pub fn xsaf(urls: &[impl AsRef<str>]) -> String {
    farm_list(urls, "false")
}

/// The list of a farm that also hands out its archives.
pub fn xsaf_with_archives(urls: &[impl AsRef<str>]) -> String {
    farm_list(urls, "true")
}

fn farm_list(urls: &[impl AsRef<str>], db_transfer: &str) -> String {
    let entry = |(number, url): (u32, &str)| {
        let fields = json!({
            "SITE_TYPE": "generic",
            "SITE_TITLE": format!("Blog {number}"),
            "SITE_URL": format!("{url}/site"),
            "FEED_URL": url,
        });
        (format!("autoblogs/k{number}"), fields)
    };
    let entries: Map<String, Value> =
        (1..).zip(urls.iter().map(AsRef::as_ref)).map(entry).collect();
    let meta = json!({
        "xsaf-version": 3,
        "xsaf-db_transfer": db_transfer,
        "xsaf-media_transfer": "false",
    });
    json!({ "meta": meta, "autoblogs": (!entries.is_empty()).then_some(entries) }).to_string()
}

pub fn page(head: &str, body: &str) -> Reply {
    Reply::ok(format!("<!DOCTYPE html><html><head>{head}</head><body>{body}</body></html>"))
        .header("Content-Type", "text/html")
}

/// A page whose main text holds `word`, and whose menu does not.
pub fn article_page(word: &str) -> Reply {
    let paragraph = format!("<p>The {word} stood by the harbour wall, and the tide came in.</p>");
    let menu = r#"<nav><a href="/">Frontpage</a></nav>"#;
    page("<title>Harbour</title>", &format!("{menu}<article>{}</article>", paragraph.repeat(20)))
}

impl Server {
    /// Serves `body` with an ETag, and a 304 to whoever has it.
    pub fn publish(&self, path: &str, body: impl Into<String>) -> String {
        let (body, mut hasher) = (body.into(), DefaultHasher::new());
        body.hash(&mut hasher);
        let etag = format!("\"{:x}\"", hasher.finish());
        self.serve_with(path, move |request| {
            let is_known = request.header("If-None-Match") == Some(&etag);
            if is_known { Reply::status(304) } else { Reply::ok(&*body) }.header("ETag", &etag)
        })
    }

    /// Publishes posts 1 to `count`.
    pub fn feed(&self, path: &str, count: u32) -> String {
        self.publish(path, rss(&posts(1..=count)))
    }

    pub fn paths(&self) -> Vec<String> {
        self.requests().into_iter().map(|request| request.path).collect()
    }
}

/// A port that is ours, and refuses connections until it is opened.
pub struct ClosedPort(TcpSocket);

impl ClosedPort {
    /// On `127.0.0.host`.
    pub fn new(host: u8) -> Self {
        let socket = TcpSocket::new_v4().unwrap();
        socket.bind(SocketAddr::from(([127, 0, 0, host], 0))).unwrap();
        Self(socket)
    }

    pub fn url(&self, path: &str) -> String {
        format!("http://{}{path}", self.0.local_addr().unwrap())
    }

    pub fn open(self) -> Server {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build().unwrap();
        let _inside = runtime.enter();
        let listener: TcpListener = self.0.listen(16).unwrap().into_std().unwrap();
        listener.set_nonblocking(false).unwrap();
        Server::on(listener)
    }
}
