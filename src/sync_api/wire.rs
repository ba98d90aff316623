//! Makes one call to an API, and interprets the parts of its reply that all APIs share.

use serde::de::DeserializeOwned;
use serde_json::Value;
use url::Url;

use super::Result;
use crate::{
    exchange::text,
    fetch::{ApiCall, Fetcher, HttpRequest, Login, RequestKind},
    model::{AccountFault, Failure, Time, normalized_title},
};

/// A server's message is cut off after this many characters.
const MOST_LETTERS_QUOTED: usize = 300;
/// A reply is a web page if it has one of these tags within its first `PAGE_SHOWS_WITHIN`
/// characters.
const PAGE_TAGS: [&str; 5] = ["<!doctype", "<html", "<head", "<body", "<form"];
const PAGE_SHOWS_WITHIN: usize = 1_000;

pub struct ApiReply {
    pub status: u16,
    pub body: String,
    /// The time of the reply, by the server's clock.
    pub at: Time,
}

/// Calls the API. `path` is relative to `base`, and may have a query.
pub async fn call(
    fetcher: &Fetcher,
    base: &Url,
    path: &str,
    call: ApiCall,
    login: Option<Login>,
) -> Result<ApiReply> {
    let url = Url::parse(&format!("{}/{path}", base.as_str().trim_end_matches('/')))
        .map_err(|_| AccountFault::NoApi)?;
    let answer = fetcher
        .get(HttpRequest { call: Some(call), login, ..HttpRequest::new(url, RequestKind::Account) })
        .await;
    let response = answer.result?;
    if let Some(refusal) = answer.refusal {
        let host = base.host_str().unwrap_or_default().to_owned();
        return Err(Failure::HostHeld { host, until: refusal.until }.into());
    }
    let Some(content) = response.content else {
        return Err(AccountFault::Redirected(response.url));
    };
    let bytes = off_thread(|| content.into_bytes()).await??;
    Ok(ApiReply {
        status: response.status,
        body: String::from_utf8_lossy(&bytes).into_owned(),
        at: response.at,
    })
}

async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(|_| Failure::Internal.into())
}

/// Returns a server's message on one line and cut short, so that it is fit to store and show.
pub fn cleaned_message(words: &str) -> String {
    normalized_title(words).unwrap_or_default().chars().take(MOST_LETTERS_QUOTED).collect()
}

impl ApiReply {
    /// Returns the `error_message` of a JSON reply, which only Miniflux sends.
    pub fn error_message(&self) -> Option<String> {
        serde_json::from_str::<Value>(&self.body).ok()?.get("error_message").map(text)
    }

    pub fn refusal(&self) -> AccountFault {
        let is_prose = !self.body.trim_start().starts_with(['<', '{', '[']);
        let message = self.error_message().or_else(|| is_prose.then(|| self.body.clone()));
        AccountFault::Refused {
            status: self.status,
            message: cleaned_message(&message.unwrap_or_default()),
        }
    }

    /// Says whether the reply is a web page, which no API sends.
    pub fn is_page(&self) -> bool {
        let start: String = self.body.chars().take(PAGE_SHOWS_WITHIN).collect();
        let start = start.trim_start_matches('\u{feff}').trim_start().to_ascii_lowercase();
        start.starts_with('<') && PAGE_TAGS.iter().any(|tag| start.contains(tag))
    }

    /// Returns the fault for a reply that a proxy or a login page gave in the API's place.
    pub fn interception(&self) -> AccountFault {
        AccountFault::Intercepted { status: self.status }
    }

    pub fn ok(self) -> Result<Self> {
        match self.status {
            200..=299 if self.is_page() => Err(self.interception()),
            401 | 403 if self.error_message().is_none() => Err(self.interception()),
            200..=299 => Ok(self),
            code @ 502..=504 => Err(Failure::Status { code }.into()),
            _ => Err(self.refusal()),
        }
    }

    /// Parses the body as JSON whatever its `Content-Type`, which FreshRSS gives as HTML.
    pub async fn json<T: DeserializeOwned + Send + 'static>(self) -> Result<T> {
        let body = self.ok()?.body;
        off_thread(move || serde_json::from_str(body.trim_start_matches('\u{feff}')))
            .await?
            .map_err(|_| AccountFault::Garbled)
    }
}
