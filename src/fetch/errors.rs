//! Turns the errors of the HTTP and TLS libraries into a `Failure`.

use std::error::Error;
use std::{io, iter};

use url::Url;

use super::certificates;
use super::clients::Route;
use super::guard::PrivateAddressError;
use crate::model::Failure;

/// A library's message is cut off after this many characters.
const DETAIL_CHARS: usize = 200;
/// reqwest's message ends in one of these ways when a proxy works but cannot reach the site. It
/// exports no types for these errors.
const BEYOND_THE_PROXY: [&str; 8] = [
    "tunnel error: unsuccessful",
    "error resolving for socks proxy",
    "general server failure",
    "connection not allowed",
    "SOCKS error: host unreachable",
    "SOCKS error: network unreachable",
    "SOCKS error: connection refused",
    "ttl expired",
];

pub(super) fn classify(error: reqwest::Error, url: &Url, route: &Route) -> Failure {
    let error = error.without_url();
    let host = host_of(url).to_owned();
    let detail = detail(&error);
    let closed_early = |cause: &(dyn Error + 'static)| {
        cause
            .downcast_ref::<io::Error>()
            .is_some_and(|io| io.kind() == io::ErrorKind::UnexpectedEof)
    };
    if causes(&error).any(<dyn Error>::is::<PrivateAddressError>) {
        Failure::PrivateAddress { host }
    } else if proxy_hung_up_unread(&error, url, route) {
        Failure::Proxy { detail }
    } else if !error.is_connect() {
        if error.is_timeout() { Failure::Timeout } else { Failure::Broken { detail } }
    } else if let Some(tls) = causes(&error).find_map(|cause| cause.downcast_ref::<rustls::Error>())
    {
        match certificates::fault(tls) {
            Some(fault) => Failure::Certificate { fault, detail },
            None if is_not_tls(tls) => Failure::NoTls { detail },
            None => Failure::Tls { detail },
        }
    } else if route.proxy().is_some() && !is_beyond_the_proxy(&error) {
        Failure::Proxy { detail }
    } else if error.is_dns() && route.proxy().is_none() {
        Failure::Unresolved { host }
    } else if causes(&error).any(closed_early) {
        // While connecting, only the TLS handshake reads, so that is what the server cut short.
        Failure::NoTls { detail }
    } else {
        Failure::Unreachable { host, detail }
    }
}

/// Says whether the proxy closed the connection without reading the request, as a forwarded port
/// does when nothing is behind it. Such a proxy knows nothing of the site. A tunnel does not count,
/// since a reset there may be the site's own.
fn proxy_hung_up_unread(error: &reqwest::Error, url: &Url, route: &Route) -> bool {
    use io::ErrorKind::{BrokenPipe, ConnectionAborted, ConnectionReset};
    let is_reset = |cause: &(dyn Error + 'static)| {
        let kind = cause.downcast_ref::<io::Error>().map(io::Error::kind);
        matches!(kind, Some(BrokenPipe | ConnectionAborted | ConnectionReset))
    };
    route.is_relayed(url)
        && error.is_request()
        && (was_never_sent(error) || causes(error).any(is_reset))
}

/// Returns the failure for a response that did not begin in time. A relaying proxy may be the one
/// that hangs, so the site then counts as unreachable, which other sites can show to be no fault of
/// its own.
pub(super) fn no_response_failure(url: &Url, route: &Route) -> Failure {
    if route.is_relayed(url) {
        let detail = io::ErrorKind::TimedOut.to_string();
        Failure::Unreachable { host: host_of(url).to_owned(), detail }
    } else {
        Failure::Timeout
    }
}

/// Says whether the proxy worked and the failure lies behind it. A time-out counts too, since it
/// could be either's and only other sites can tell.
fn is_beyond_the_proxy(error: &reqwest::Error) -> bool {
    let says_so = |text: String| BEYOND_THE_PROXY.iter().any(|end| text.ends_with(end));
    let is_in_tunnel =
        |cause: &(dyn Error + 'static)| cause.to_string().starts_with("tls handshake");
    error.is_timeout()
        || causes(error).any(|cause| is_in_tunnel(cause) || says_so(cause.to_string()))
}

/// Says whether the port speaks something other than TLS, or has no service for this name.
fn is_not_tls(error: &rustls::Error) -> bool {
    matches!(
        error,
        rustls::Error::InvalidMessage(_)
            | rustls::Error::AlertReceived(rustls::AlertDescription::UnrecognisedName)
    )
}

pub(super) fn was_never_sent(error: &reqwest::Error) -> bool {
    causes(error).any(|cause| {
        cause
            .downcast_ref::<hyper::Error>()
            .is_some_and(|error| error.is_canceled() || error.is_closed())
    })
}

pub(super) fn host_of(url: &Url) -> &str {
    url.host_str().unwrap_or_default()
}

pub(super) fn local(error: impl Error + 'static) -> Failure {
    Failure::Local { detail: detail(&error) }
}

/// Returns the message of the innermost cause, made safe to show, since a certificate can put its
/// own words there.
pub(super) fn detail(error: &(dyn Error + 'static)) -> String {
    let text = causes(error).last().unwrap_or(error).to_string();
    text.chars().map(|c| if c.is_control() { ' ' } else { c }).take(DETAIL_CHARS).collect()
}

fn causes<'a>(error: &'a (dyn Error + 'static)) -> impl Iterator<Item = &'a (dyn Error + 'static)> {
    iter::successors(Some(error), |&error| match error.downcast_ref::<io::Error>() {
        // The `source` of an `io::Error` would skip the error that it wraps.
        Some(io) => io.get_ref().map(|inner| inner as &(dyn Error + 'static)),
        None => error.source(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_detail_is_short_and_has_no_control_characters() {
        let nested = io::Error::other(io::Error::other("a\u{1b}[2J\r\nb"));
        assert_eq!(detail(&nested), "a [2J  b");
        assert_eq!(detail(&io::Error::other("é".repeat(999))).chars().count(), DETAIL_CHARS);
    }
}
