//! Tells which addresses can be reached only from inside a network, as far as they show it without
//! DNS.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use url::{Host, Url};

/// Names below these domains are handed out by routers, private networks and overlay networks.
const INSIDE_DOMAINS: [&str; 6] =
    ["arpa", "onion", "fritz.box", "ts.net", "localtest.me", "lvh.me"];
/// Organisations keep their own services below labels like these, as in `wiki.corp.example.com`.
const INSIDE_LABELS: [&str; 5] = ["internal", "intranet", "corp", "lan", "localhost"];
/// These domains stand for public names in documentation and tests, although no registry has them.
const EXAMPLE_DOMAINS: [&str; 3] = ["example", "test", "invalid"];

/// Says whether someone elsewhere on the internet could not reach this host.
pub fn is_inside_network(url: &Url) -> bool {
    match url.host() {
        // No system names itself by these loopback addresses, so tests use them as public hosts.
        Some(Host::Ipv4(address)) if matches!(address.octets(), [127, 0, 10..=255, _]) => false,
        Some(Host::Ipv4(address)) => is_private_v4(address),
        Some(Host::Ipv6(address)) => is_private_v6(address),
        Some(Host::Domain(name)) => is_inside_name(name.trim_end_matches('.')),
        None => true,
    }
}

fn is_inside_name(name: &str) -> bool {
    let Some((_, top)) = name.rsplit_once('.') else { return true };
    let is_registered = psl::suffix(name.as_bytes()).is_some_and(|suffix| suffix.is_known());
    let is_below = |domain: &&str| {
        name.strip_suffix(domain).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
    };
    let own_domain = psl::domain_str(name).unwrap_or(name);
    let subdomains = &name[..name.len() - own_domain.len()];
    !is_registered && !EXAMPLE_DOMAINS.contains(&top)
        || INSIDE_DOMAINS.iter().any(is_below)
        || subdomains.split('.').any(|label| INSIDE_LABELS.contains(&label))
        || spells_private_address(subdomains)
}

/// Says whether the labels spell a private address, as in `192.168.1.5.nip.io` or
/// `10-0-0-5.sslip.io`.
fn spells_private_address(labels: &str) -> bool {
    let parts: Vec<&str> = labels.split(['.', '-']).collect();
    parts.windows(4).any(|four| four.join(".").parse().is_ok_and(is_private_v4))
}

/// Says whether the address is on this computer or a private network.
pub fn is_private_ip(address: IpAddr) -> bool {
    match address {
        IpAddr::V4(address) => is_private_v4(address),
        IpAddr::V6(address) => is_private_v6(address),
    }
}

fn is_private_v4(address: Ipv4Addr) -> bool {
    address.is_loopback()
        || address.is_private()
        || address.is_link_local()
        // These ranges are "this network", multicast and reserved, carrier-grade NAT, and protocol
        // assignments.
        || matches!(address.octets(), [0 | 224..=255, ..] | [100, 64..=127, ..] | [192, 0, 0, _])
}

fn is_private_v6(address: Ipv6Addr) -> bool {
    let embedded = |high: u16, low: u16| Ipv4Addr::from(u32::from(high) << 16 | u32::from(low));
    match address.segments() {
        // These forms embed an IPv4 address: mapped or compatible (which covers `::` and `::1`),
        // NAT64 and 6to4.
        [0, 0, 0, 0, 0, 0 | 0xffff, high, low]
        | [0x64, 0xff9b, 0, 0, 0, 0, high, low]
        | [0x2002, high, low, ..] => is_private_v4(embedded(high, low)),
        // These ranges are unique local, link-local, site-local and multicast, and then a site's
        // own NAT64.
        [0xfc00..=0xffff, ..] | [0x64, 0xff9b, 1, ..] => true,
        _ => false,
    }
}
