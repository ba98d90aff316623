//! Keeps public content from naming addresses on this computer or its network.

use std::io;
use std::net::{IpAddr, SocketAddr, ToSocketAddrs};

use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use url::Url;

use super::address::{is_private, is_private_literal};

/// The state of the check on whether a request may reach private addresses. That depends on its
/// origin, which is the document that named it or, for an address that the user typed, the first
/// hop.
pub(super) enum AddressGuard {
    /// The user typed the address, and the first hop is still to come.
    Typed,
    /// Private addresses are refused unless DNS puts this origin on one too. DNS is asked only when
    /// that matters.
    UnlessOriginIsPrivate(Url),
    /// Private addresses are refused.
    On,
    /// Private addresses are allowed.
    Off,
}

impl AddressGuard {
    pub fn new(named_by: Option<Url>) -> Self {
        named_by.map_or(Self::Typed, Self::for_origin)
    }

    fn for_origin(origin: Url) -> Self {
        if is_private_literal(&origin) { Self::Off } else { Self::UnlessOriginIsPrivate(origin) }
    }

    pub fn is_on(&self) -> bool {
        matches!(self, Self::UnlessOriginIsPrivate(_) | Self::On)
    }

    /// Settles the guard for a typed address once its first hop has answered. The `peer` that
    /// really answered is better evidence than a second look-up, which the owner of the name could
    /// answer differently. Behind a proxy there is no peer.
    pub fn answered(&mut self, url: &Url, peer: Option<IpAddr>) {
        if matches!(self, Self::Typed) {
            *self = match peer {
                Some(peer) if is_private(peer) => Self::Off,
                Some(_) => Self::On,
                None => Self::for_origin(url.clone()),
            };
        }
    }

    /// Asks DNS about the origin, if that question is still open. A name with any public address
    /// counts as public.
    pub async fn settle(&mut self, dns: Dns) {
        if let Self::UnlessOriginIsPrivate(origin) = self {
            let found = dns.addresses_of(origin).await;
            let private = !found.is_empty() && found.into_iter().all(is_private);
            *self = if private { Self::Off } else { Self::On };
        }
    }
}

/// A blocking look-up of a host name.
#[derive(Clone, Copy)]
pub(super) struct Dns(pub fn(&str) -> io::Result<Vec<IpAddr>>);

impl Dns {
    pub const SYSTEM: Self =
        Self(|name| Ok((name, 0).to_socket_addrs()?.map(|address| address.ip()).collect()));

    async fn look_up(self, name: String) -> io::Result<Vec<IpAddr>> {
        tokio::task::spawn_blocking(move || self.0(&name)).await?
    }

    /// Returns the host's addresses, or none if the host is not a name or is unknown.
    pub async fn addresses_of(self, url: &Url) -> Vec<IpAddr> {
        let Some(name) = url.domain() else { return Vec::new() };
        self.look_up(name.to_owned()).await.unwrap_or_default()
    }
}

/// A resolver that filters addresses as it resolves them, so that the address checked is the
/// address used.
pub(super) struct Resolver {
    pub dns: Dns,
    pub guarded: bool,
    /// The proxy's host is exempt from the guard, because the user chose it.
    pub proxy_host: Option<String>,
}

impl Resolve for Resolver {
    fn resolve(&self, name: Name) -> Resolving {
        let dns = self.dns;
        let name = name.as_str().to_owned();
        let is_proxy =
            self.proxy_host.as_ref().is_some_and(|host| host.eq_ignore_ascii_case(&name));
        let guarded = self.guarded && !is_proxy;
        Box::pin(async move {
            let found = dns.look_up(name).await?;
            let allowed = if guarded { only_public(found)? } else { found };
            Ok(Box::new(allowed.into_iter().map(|address| SocketAddr::new(address, 0))) as Addrs)
        })
    }
}

fn only_public(mut addresses: Vec<IpAddr>) -> Result<Vec<IpAddr>, PrivateAddressError> {
    addresses.retain(|&address| !is_private(address));
    if addresses.is_empty() { Err(PrivateAddressError) } else { Ok(addresses) }
}

#[derive(Debug, PartialEq)]
pub(super) struct PrivateAddressError;

impl std::fmt::Display for PrivateAddressError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("private address")
    }
}

impl std::error::Error for PrivateAddressError {}

#[cfg(test)]
mod tests {
    use super::*;

    const PUBLIC: IpAddr = IpAddr::V4(std::net::Ipv4Addr::new(192, 0, 2, 1));
    const PRIVATE: IpAddr = IpAddr::V4(std::net::Ipv4Addr::new(10, 0, 0, 1));

    fn at(host: &str) -> Url {
        Url::parse(&format!("http://{host}/")).unwrap()
    }

    #[test]
    fn only_the_public_addresses_of_a_name_are_used() {
        assert_eq!(only_public(vec![PRIVATE, PUBLIC]), Ok(vec![PUBLIC]));
        assert_eq!(only_public(vec![PRIVATE]), Err(PrivateAddressError));
    }

    #[tokio::test]
    async fn only_a_wholly_private_origin_lifts_the_guard() {
        let dns = Dns(|name| match name {
            "home.test" => Ok(vec![PRIVATE]),
            "both.test" => Ok(vec![PRIVATE, PUBLIC]),
            _ => Err(io::ErrorKind::NotFound.into()),
        });
        for (origin, on) in [
            ("10.0.0.1", false),
            ("home.test", false),
            ("both.test", true),
            ("unknown.test", true),
            ("192.0.2.1", true),
        ] {
            let mut guard = AddressGuard::new(Some(at(origin)));
            guard.settle(dns).await;
            assert_eq!(guard.is_on(), on, "{origin}");
        }
    }

    #[tokio::test]
    async fn a_typed_address_is_judged_by_who_first_answered() {
        for (peer, on) in [(PUBLIC, true), (PRIVATE, false)] {
            let mut guard = AddressGuard::new(None);
            assert!(!guard.is_on());
            guard.answered(&at("first.test"), Some(peer));
            guard.answered(&at("second.test"), Some(PRIVATE));
            guard.settle(Dns(|_| Ok(vec![PRIVATE]))).await;
            assert_eq!(guard.is_on(), on, "{peer}");
        }
    }
}
