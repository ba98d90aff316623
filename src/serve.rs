//! Being a farm: `/?export` and `/digest.xml` over HTTP, read-only.

use std::net::SocketAddr;

use axum::{
    Router,
    extract::{RawQuery, State},
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
    routing::get,
};
use tokio::net::TcpListener;
use url::Url;

use crate::{
    engine::{DigestGroup, Engine, Error, ExportFormat, Result},
    exchange::{DigestItem, sha1_hex, write_digest},
    i18n::t,
};

pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
}

impl Server {
    pub async fn bind(address: SocketAddr) -> Result<Self> {
        let failed = |error: std::io::Error| Error::Listening {
            address: address.to_string(),
            detail: error.to_string(),
        };
        let listener = TcpListener::bind(address).await.map_err(failed)?;
        Ok(Self { address: listener.local_addr().map_err(failed)?, listener })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Answers until the future is dropped.
    pub async fn run(self, engine: Engine) {
        let routes = Router::new().route("/", get(list)).route("/digest.xml", get(digest_feed));
        // axum retries failed accepts itself, and never returns.
        axum::serve(self.listener, routes.with_state((engine, self.address))).await.ok();
    }
}

/// The digest as RSS. Its link is where `serve` listens.
pub async fn digest(engine: &Engine, address: SocketAddr) -> Result<String> {
    let link =
        Url::parse(&format!("http://{address}/digest.xml")).map_err(|_| Error::BadAddress)?;
    let item = |DigestGroup { feed, newest, others }| {
        let more_label = t!("more-from-source", count = others.len());
        DigestItem { feed, newest, others, more_label }
    };
    let items: Vec<DigestItem> = engine.digest().await?.into_iter().map(item).collect();
    Ok(write_digest(&t!("digest-title"), &t!("digest-description"), &link, &items))
}

type Served = State<(Engine, SocketAddr)>;

async fn list(
    State((engine, _)): Served,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
) -> Response {
    let mut keys = query.as_deref().unwrap_or_default().split('&');
    if !keys.any(|pair| pair.split('=').next() == Some("export")) {
        return axum::response::Redirect::temporary("/?export").into_response();
    }
    let export = engine.export(ExportFormat::Xsaf, None).await;
    answer(export.map(|export| export.text), "application/json", &headers)
}

async fn digest_feed(State((engine, address)): Served, headers: HeaderMap) -> Response {
    answer(digest(&engine, address).await, "application/rss+xml; charset=utf-8", &headers)
}

fn answer(text: Result<String>, media_type: &'static str, request: &HeaderMap) -> Response {
    // The cause is this computer's business, not the visitor's.
    let Ok(text) = text else { return StatusCode::INTERNAL_SERVER_ERROR.into_response() };
    let etag = format!("\"{}\"", sha1_hex(&text));
    let known =
        request.get_all(header::IF_NONE_MATCH).iter().filter_map(|value| value.to_str().ok());
    let is_current = |tag: &str| tag == "*" || tag.trim_start_matches("W/") == etag;
    if known.flat_map(|tags| tags.split(',')).map(str::trim).any(is_current) {
        return (StatusCode::NOT_MODIFIED, [(header::ETAG, etag)]).into_response();
    }
    ([(header::ETAG, etag), (header::CONTENT_TYPE, media_type.into())], text).into_response()
}
