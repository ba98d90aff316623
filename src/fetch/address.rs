//! Works out what an address says about its host, without DNS.

use std::net::{IpAddr, Ipv4Addr};

use url::{Host, Url};

pub(super) use crate::model::is_private_ip as is_private;

/// Returns the hosting service of an address. That is its registrable domain by the ICANN part of
/// the public suffix list, so that all of `*.blogspot.com` is one service. An IP address is its own
/// service.
pub fn service_of(url: &Url) -> String {
    let Some(name) = url.domain() else {
        return url.host_str().unwrap_or_default().to_owned();
    };
    let name = name.trim_end_matches('.');
    let start = name.rmatch_indices('.').nth(icann_suffix_labels(name)).map_or(0, |(at, _)| at + 1);
    name[start..].to_owned()
}

fn icann_suffix_labels(name: &str) -> usize {
    let Some(suffix) = psl::suffix(name.as_bytes()) else { return 1 };
    let suffix_text = &name[name.len() - suffix.as_bytes().len()..];
    match suffix_text.split_once('.') {
        Some((_, parent)) if suffix.typ() == Some(psl::Type::Private) => {
            icann_suffix_labels(parent)
        }
        _ => suffix_text.split('.').count(),
    }
}

/// Says whether the host, as it is written, is on this computer or a private network.
pub fn is_private_literal(url: &Url) -> bool {
    literal_address(url).is_some_and(is_private)
}

pub(super) fn is_loopback_literal(url: &Url) -> bool {
    literal_address(url).is_some_and(|address| address.to_canonical().is_loopback())
}

fn literal_address(url: &Url) -> Option<IpAddr> {
    match url.host()? {
        Host::Ipv4(address) => Some(address.into()),
        Host::Ipv6(address) => Some(address.into()),
        Host::Domain(name) => {
            let top = name.trim_end_matches('.').rsplit('.').next();
            (top == Some("localhost")).then_some(Ipv4Addr::LOCALHOST.into())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(host: &str) -> Url {
        Url::parse(&format!("http://{host}/feed")).unwrap()
    }

    #[test]
    fn a_service_is_the_registrable_domain_by_the_icann_list() {
        for (host, service) in [
            ("example.com", "example.com"),
            ("A.b.Example.COM.:8080", "example.com"),
            ("ann.blogspot.com", "blogspot.com"),
            ("blogspot.com", "blogspot.com"),
            ("ann.github.io", "github.io"),
            ("a.b.compute.amazonaws.com", "amazonaws.com"),
            ("feeds.example.co.uk", "example.co.uk"),
            ("www.example.sch.uk", "www.example.sch.uk"),
            ("co.uk", "co.uk"),
            ("a.nas.lan", "nas.lan"),
            ("localhost", "localhost"),
            ("a..b", ".b"),
            ("127.0.10.1:81", "127.0.10.1"),
            ("[::1]", "[::1]"),
        ] {
            assert_eq!(service_of(&at(host)), service, "{host}");
        }
    }

    #[test]
    fn private_addresses_are_known_in_every_spelling() {
        let hosts = "localhost LOCALHOST. a.localhost 127.0.0.1 127.9.9.9 127.1 2130706433 0x7f.1 \
            0177.0.0.1 0 0.1.2.3 10.0.0.1 172.16.0.1 172.31.255.255 192.168.1.1 169.254.1.1 \
            100.64.0.1 100.127.0.1 224.0.0.1 255.255.255.255 [::] [::1] [::ffff:10.0.0.1] \
            [::127.0.0.1] [64:ff9b::10.0.0.1] [2002:c0a8:101::] [fd00::1] [fe80::1] [ff02::1]";
        for host in hosts.split(' ') {
            assert!(is_private_literal(&at(host)), "{host}");
        }
    }

    #[test]
    fn their_neighbours_are_public() {
        let hosts = "example.com localhost.example.com notlocalhost 172.15.0.1 172.32.0.1 \
            100.63.0.1 100.128.0.1 192.0.2.1 [2001:db8::1] [::ffff:192.0.2.1] [64:ff9b::192.0.2.1]";
        for host in hosts.split(' ') {
            assert!(!is_private_literal(&at(host)), "{host}");
        }
    }
}
