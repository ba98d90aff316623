//! Reads what the headers of a response say.

use chrono::{DateTime, TimeDelta};
use reqwest::header::{self, HeaderMap, HeaderName};

use url::Url;

use crate::model::{CacheLifetime, Time, Validators};

pub(super) fn validators(headers: &HeaderMap) -> Validators {
    let bytes = |name| Some(headers.get(name)?.as_bytes().to_vec()).filter(|v| !v.is_empty());
    Validators { etag: bytes(header::ETAG), last_modified: bytes(header::LAST_MODIFIED) }
}

/// Returns the type that `Content-Type` names, in lower case and without its parameters.
pub(super) fn media_type(headers: &HeaderMap) -> Option<String> {
    let name = text(headers, &header::CONTENT_TYPE)?.split(';').next()?.trim();
    name.contains('/').then(|| name.to_ascii_lowercase())
}

pub(super) fn charset(headers: &HeaderMap) -> Option<String> {
    let mut parameters = text(headers, &header::CONTENT_TYPE)?.split(';');
    let label = parameters.find_map(|parameter| value_of("charset", parameter))?;
    (!label.is_empty()).then(|| label.to_owned())
}

/// Returns for how long the response stays fresh, according to `Cache-Control` or `Expires`.
pub(super) fn cache_lifetime(headers: &HeaderMap, now: Time) -> Option<CacheLifetime> {
    let directives = || list(headers, &header::CACHE_CONTROL);
    let has = |name: &str| directives().any(|directive| directive.eq_ignore_ascii_case(name));
    if has("no-cache") || has("no-store") {
        return None;
    }
    let age = text(headers, &header::AGE).and_then(seconds).unwrap_or(0);
    let (seconds, header) = if let Some(value) = directives().find_map(|d| value_of("max-age", d)) {
        let max_age = seconds(value)?;
        (max_age.saturating_sub(age).into(), format!("Cache-Control: max-age={max_age}"))
    } else {
        let expires = text(headers, &header::EXPIRES)?;
        // `Age` counts from the server's `Date`, and without that our clock has counted it.
        let aged = if headers.contains_key(header::DATE) { age } else { 0 };
        let left = time_until(expires, headers, now)? - TimeDelta::seconds(aged.into());
        (left.num_seconds().try_into().ok()?, format!("Expires: {expires}"))
    };
    (seconds > 0).then_some(CacheLifetime { seconds, header })
}

/// Returns the known cache lifetime if it still applies after a 304. A `max-age` stands until a 304
/// replaces its header (RFC 9111, 4.3.4), whereas an `Expires` runs out.
pub(super) fn renewed(known: Option<CacheLifetime>, headers: &HeaderMap) -> Option<CacheLifetime> {
    known.filter(|known| {
        known.header.starts_with("Cache-Control") && !headers.contains_key(header::CACHE_CONTROL)
    })
}

/// Returns the wait that `Retry-After` asks for and the header's value, if the wait is more than
/// zero.
pub(super) fn retry_after(headers: &HeaderMap, now: Time) -> Option<(TimeDelta, String)> {
    let value = text(headers, &header::RETRY_AFTER)?;
    let wait = match seconds(value) {
        Some(seconds) => TimeDelta::seconds(seconds.into()),
        None => time_until(value, headers, now)?,
    };
    (wait > TimeDelta::zero()).then(|| (wait, value.to_owned()))
}

/// Says whether a firewall wants proof of a browser.
pub(super) fn is_challenge(headers: &HeaderMap) -> bool {
    ["cf-mitigated", "x-amzn-waf-action", "x-vercel-mitigated", "sg-captcha"].into_iter().any(
        |name| headers.get(name).is_some_and(|value| value == "challenge" || value == "captcha"),
    )
}

/// Says whether Sucuri's firewall answered, whose challenge is a redirect with no target.
pub(super) fn is_from_sucuri(headers: &HeaderMap) -> bool {
    headers.contains_key("x-sucuri-id") && !headers.contains_key("location")
}

/// One link of a `Link` header. A parameter that is not given is empty.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct HeaderLink {
    pub url: Url,
    pub relation: String,
    pub media_type: String,
    pub title: String,
}

pub(super) fn links(headers: &HeaderMap, base: &Url) -> Vec<HeaderLink> {
    let link = |text: &str| {
        let (target, parameters) = text.split_once('>')?;
        let parameter = |name| {
            let mut pairs = parameters.trim_end_matches([',', ' ']).split(';');
            pairs.find_map(|pair| value_of(name, pair)).unwrap_or_default().to_owned()
        };
        let [relation, media_type, title] = ["rel", "type", "title"].map(parameter);
        Some(HeaderLink { url: base.join(target).ok()?, relation, media_type, title })
    };
    let lines = headers.get_all(header::LINK).iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split('<')).filter_map(link).collect()
}

/// Returns the items of a comma-separated header, which may be spread over several lines.
pub(super) fn list<'a>(headers: &'a HeaderMap, name: &HeaderName) -> impl Iterator<Item = &'a str> {
    let lines = headers.get_all(name).iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).map(str::trim)
}

fn text<'a>(headers: &'a HeaderMap, name: &HeaderName) -> Option<&'a str> {
    Some(headers.get(name)?.to_str().ok()?.trim())
}

/// Returns the value from `name=value` or `name="value"`.
pub(super) fn value_of<'a>(name: &str, pair: &'a str) -> Option<&'a str> {
    let (key, value) = pair.split_once('=')?;
    key.trim().eq_ignore_ascii_case(name).then(|| value.trim().trim_matches(['"', '\'']))
}

/// Parses a number of seconds. Too many digits mean the longest time, as RFC 9111 says.
fn seconds(text: &str) -> Option<u32> {
    let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| text.parse().unwrap_or(u32::MAX))
}

fn time_until(moment: &str, headers: &HeaderMap, now: Time) -> Option<TimeDelta> {
    Some(date(moment)? - servers_time(headers, now))
}

/// Returns the time by the server's own clock, since ours may differ, or `now` if the server does
/// not tell it.
pub(super) fn servers_time(headers: &HeaderMap, now: Time) -> Time {
    text(headers, &header::DATE).and_then(date).unwrap_or(now)
}

/// Parses a date in one of HTTP's three forms, or in the e-mail form with an offset that many
/// scripts write.
pub(super) fn date(text: &str) -> Option<Time> {
    let http = httpdate::parse_http_date(text).ok().map(Time::from);
    http.or_else(|| Some(DateTime::parse_from_rfc2822(text).ok()?.to_utc()))
}
