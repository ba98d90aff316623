//! Decides what is answered at which path. Any folder may precede a path, as happens behind a web
//! server.

use std::{convert::Infallible, net::SocketAddr, sync::Arc};

use hyper::{
    HeaderMap, Method, Request, Response, StatusCode,
    body::Incoming,
    header::{self, HeaderName, HeaderValue},
};
use url::Url;

use super::digest::DigestCache;
use crate::{
    engine::{Engine, Error, Result},
    exchange::sha1_hex,
    model::{Folder, is_web},
};

const DIGEST: &str = "digest.xml";

#[derive(Clone)]
pub struct Routes {
    engine: Engine,
    address: SocketAddr,
    folder: Option<Folder>,
    digest: Arc<DigestCache>,
}

impl Routes {
    pub fn new(engine: Engine, address: SocketAddr, folder: Option<Folder>) -> Self {
        Self { engine, address, digest: Arc::new(DigestCache::of(folder.clone())), folder }
    }

    pub async fn answer(
        self,
        request: Request<Incoming>,
    ) -> std::result::Result<Response<String>, Infallible> {
        let headers = request.headers();
        let uri = request.uri();
        let mut keys =
            uri.query().unwrap_or_default().split('&').map(|pair| pair.split('=').next());
        Ok(match uri.path().rsplit('/').next().unwrap_or_default() {
            "" | DIGEST if ![Method::GET, Method::HEAD].contains(request.method()) => {
                empty(StatusCode::METHOD_NOT_ALLOWED, Some((header::ALLOW, "GET,HEAD")))
            }
            DIGEST => document(
                self.digest(uri.path(), headers).await,
                "application/rss+xml; charset=utf-8",
                headers,
            ),
            "" if keys.any(|key| key == Some("export")) => {
                let export = self.engine.sharing().shared_list(self.folder.clone()).await;
                if let Ok(export) = &export {
                    self.engine.sharing().note_published(export).await;
                }
                document(export.map(|export| export.text.into()), "application/json", headers)
            }
            // The redirect is relative, so that it holds under whatever folder the visitor sees.
            "" => empty(StatusCode::TEMPORARY_REDIRECT, Some((header::LOCATION, "./?export"))),
            _ => empty(StatusCode::NOT_FOUND, None),
        })
    }

    async fn digest(&self, path: &str, headers: &HeaderMap) -> Result<Arc<str>> {
        let settings = self.engine.preferences().settings().await?;
        let link = match settings.public_url {
            Some(_) => settings.served_url(DIGEST),
            None => visited_url(path, headers, self.address),
        };
        self.digest.get(&self.engine, &link.ok_or(Error::BadAddress)?).await
    }
}

/// Returns the address that the visitor asked for, as far as a web server in front of us passes it
/// on.
fn visited_url(path: &str, headers: &HeaderMap, own: SocketAddr) -> Option<Url> {
    let first = |name: &str| Some(headers.get(name)?.to_str().ok()?.split(',').next()?.trim());
    let own = own.to_string();
    let scheme = first("x-forwarded-proto").unwrap_or("http");
    let host = first("x-forwarded-host").or_else(|| first("host")).unwrap_or(&own);
    let prefix = first("x-forwarded-prefix").unwrap_or_default().trim_end_matches('/');
    let prefix = if path.starts_with(&format!("{prefix}/")) { "" } else { prefix };
    let told = Url::parse(&format!("{scheme}://{host}{prefix}{path}")).ok().filter(is_web);
    told.or_else(|| Url::parse(&format!("http://{own}/{DIGEST}")).ok())
}

fn empty(status: StatusCode, header: Option<(HeaderName, &'static str)>) -> Response<String> {
    let mut response = Response::new(String::new());
    *response.status_mut() = status;
    response
        .headers_mut()
        .extend(header.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

fn document(
    text: Result<Arc<str>>,
    media_type: &'static str,
    request: &HeaderMap,
) -> Response<String> {
    // The cause of an error is only logged, since it is none of the visitor's business.
    let Ok(text) = text.inspect_err(|error| tracing::error!("cannot serve: {error}")) else {
        return empty(StatusCode::INTERNAL_SERVER_ERROR, None);
    };
    let etag = format!("\"{}\"", sha1_hex(&text));
    let known =
        request.get_all(header::IF_NONE_MATCH).iter().filter_map(|value| value.to_str().ok());
    let is_current = |tag: &str| tag == "*" || tag.trim_start_matches("W/") == etag;
    let mut response = if known.flat_map(|tags| tags.split(',')).map(str::trim).any(is_current) {
        empty(StatusCode::NOT_MODIFIED, None)
    } else {
        empty(StatusCode::OK, Some((header::CONTENT_TYPE, media_type))).map(|_| text.to_string())
    };
    response.headers_mut().extend(etag.parse().ok().map(|etag| (header::ETAG, etag)));
    response
}
