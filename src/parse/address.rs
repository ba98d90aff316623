//! Addresses as the parser hands them out.

use url::Url;

const LONGEST_ADDRESS: usize = 8192;

/// An absolute address with no login, which it would otherwise inherit from a private feed's.
pub(super) fn resolve(base: Option<&Url>, address: &str) -> Option<Url> {
    let url = without_login(Url::options().base_url(base).parse(address).ok()?);
    (url.as_str().len() <= LONGEST_ADDRESS).then_some(url)
}

pub fn without_login(mut url: Url) -> Url {
    // Only an address that can hold no login refuses these.
    let _ = (url.set_password(None), url.set_username(""));
    url
}
