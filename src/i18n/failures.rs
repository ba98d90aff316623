//! Words why a request failed, as a sentence, as a label, and as advice to the user.

use super::{Describe, format, t};
use crate::model::{CertificateFault, Failure, FeedFault, PageFault};

impl Describe for Failure {
    fn describe(&self) -> String {
        match self {
            Self::Unresolved { host } => t!("failure-unresolved", host = host),
            Self::Unreachable { host, .. } => t!("failure-unreachable", host = host),
            Self::Tls { .. } | Self::NoTls { .. } => t!("failure-tls"),
            Self::Certificate { fault, .. } => certificate(*fault),
            Self::Challenge { .. } => t!("failure-challenge"),
            Self::Proxy { .. } => t!("failure-proxy"),
            Self::ProxyVariable { name } => t!("failure-proxy-variable", name = name),
            Self::Internal => t!("failure-internal"),
            Self::Timeout => t!("failure-timeout"),
            Self::Broken { .. } => t!("failure-broken"),
            Self::Status { code } => status(*code),
            Self::TooLarge { limit } => t!("failure-too-large", limit = format::size(*limit)),
            Self::TooManyRedirects => t!("failure-too-many-redirects"),
            Self::BadRedirect => t!("failure-bad-redirect"),
            Self::PrivateAddress { host } => t!("failure-private-address", host = host),
            Self::HostHeld { host, until } => {
                t!(
                    "failure-host-held",
                    host = host,
                    moment = format::moment(*until, crate::clock::now())
                )
            }
            Self::Local { .. } => t!("failure-local"),
            Self::NotAFeed { fault: FeedFault::Empty } => t!("failure-empty"),
            Self::NotAFeed { fault: FeedFault::WebPage } => t!("failure-web-page"),
            Self::NotAFeed { fault: FeedFault::UnknownFormat } => t!("failure-not-a-feed"),
            Self::NotAFeed { fault: FeedFault::Malformed } => t!("failure-malformed"),
            Self::NotAFeed { fault: FeedFault::TooDeep } => t!("failure-too-deep"),
            Self::Page { fault } => page(*fault),
            Self::NotAList { web_page: true } => t!("failure-farm-web-page"),
            Self::NotAList { web_page: false } => t!("failure-farm-not-a-list"),
            Self::HugeList => t!("failure-farm-huge"),
            Self::EmptyList => t!("failure-farm-empty"),
        }
    }
}

fn status(code: u16) -> String {
    match code {
        401 => t!("failure-status-login"),
        403 => t!("failure-status-forbidden"),
        404 => t!("failure-status-not-found"),
        410 => t!("failure-status-gone"),
        429 => t!("failure-status-too-many"),
        511 => t!("failure-status-portal"),
        500.. => t!("failure-status-server", code = code),
        _ => t!("failure-status-other", code = code),
    }
}

fn page(fault: PageFault) -> String {
    match fault {
        PageFault::NoList => t!("failure-page-no-list"),
        PageFault::NoMatch => t!("failure-page-no-match"),
        PageFault::BadSelector => t!("failure-page-bad-selector"),
        PageFault::NeedsScripts => t!("failure-page-needs-scripts"),
        PageFault::IsFeed => t!("failure-page-is-feed"),
        PageFault::Disallowed => t!("failure-page-disallowed"),
        PageFault::RobotsUnavailable => t!("failure-page-robots-unavailable"),
    }
}

fn certificate(fault: CertificateFault) -> String {
    match fault {
        CertificateFault::Expired => t!("failure-certificate-expired"),
        CertificateFault::NotYetValid => t!("failure-certificate-early"),
        CertificateFault::WrongName => t!("failure-certificate-name"),
        CertificateFault::SelfSigned => t!("failure-certificate-self-signed"),
        CertificateFault::UnknownIssuer => t!("failure-certificate-issuer"),
    }
}

/// Names the failure in two or three words, for a column.
pub fn failure_label(failure: &Failure) -> String {
    match failure {
        Failure::Status { code: 401 } => t!("label-login"),
        Failure::Status { code: 403 } => t!("label-forbidden"),
        Failure::Status { code: 404 } => t!("label-not-found"),
        Failure::Status { code } => t!("label-status", code = *code),
        Failure::Challenge { .. } => t!("label-challenge"),
        Failure::Unresolved { .. } => t!("label-unresolved"),
        Failure::Unreachable { .. } => t!("label-unreachable"),
        Failure::Certificate { .. } | Failure::Tls { .. } | Failure::NoTls { .. } => {
            t!("label-insecure")
        }
        Failure::Timeout => t!("label-timeout"),
        Failure::Broken { .. } => t!("label-broken"),
        Failure::TooLarge { .. } => t!("label-too-large"),
        Failure::TooManyRedirects | Failure::BadRedirect | Failure::PrivateAddress { .. } => {
            t!("label-redirect")
        }
        Failure::NotAFeed { .. } => t!("label-not-a-feed"),
        Failure::Page { fault } if fault.is_about_content() => t!("label-page-changed"),
        Failure::Page { .. } => t!("label-robots"),
        _ => t!("label-error"),
    }
}

/// Returns advice for a failure whose own sentence would leave a person wondering.
pub fn advice(failure: &Failure) -> Option<String> {
    Some(match failure {
        Failure::Status { code: 403 } => t!("advice-forbidden"),
        Failure::Challenge { .. } => t!("advice-challenge"),
        Failure::Certificate {
            fault: CertificateFault::Expired | CertificateFault::NotYetValid,
            ..
        } => t!("advice-certificate-dates"),
        Failure::Certificate {
            fault: CertificateFault::SelfSigned | CertificateFault::UnknownIssuer,
            ..
        } => t!("advice-certificate-trust"),
        Failure::Page { fault: PageFault::NoMatch } => t!("advice-page-no-match"),
        Failure::Page { fault: PageFault::Disallowed } => t!("advice-page-disallowed"),
        _ if failure.may_have_moved() => t!("advice-moved"),
        _ => return None,
    })
}
