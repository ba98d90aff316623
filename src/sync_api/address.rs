//! Finds a server's API from the address that a person knows the server by.

use url::Url;

use super::{Result, google_reader::GoogleReader, miniflux::Miniflux};
use crate::{
    fetch::{Fetcher, Login},
    model::{AccountApi, AccountFault, AccountKind, LoginHint},
};

const FRESHRSS: &str = "greader.php";
/// A server's own pages and calls begin with these paths. An address that was copied from one is
/// cut off there.
const INNER_PATHS: [&str; 14] = [
    "v1",
    "reader/api",
    "accounts/ClientLogin",
    "api",
    "i",
    "unread",
    "starred",
    "history",
    "feeds",
    "categories",
    "settings",
    "integrations",
    "keys",
    "index.php",
];

/// Tries the login at each likely address, and returns the base and the kind of the API that took
/// it. The login goes to no other host.
pub async fn find(
    fetcher: &Fetcher,
    typed: &Url,
    login: &Login,
    kind: Option<AccountKind>,
) -> Result<(Url, AccountApi)> {
    let could_be_key = login.password.bytes().all(|byte| byte.is_ascii_graphic());
    let mut fault = AccountFault::NoApi;
    for (base, api) in candidates(typed) {
        let is_miniflux = fault == AccountFault::WrongLogin(LoginHint::Miniflux);
        let is_futile = match api {
            AccountApi::MinifluxKey => !is_miniflux || !could_be_key,
            AccountApi::Miniflux | AccountApi::GoogleReader => is_miniflux && is_freshrss(&base),
        };
        if is_futile || kind.is_some_and(|kind| kind != api.kind()) {
            continue;
        }
        let tried = match api {
            AccountApi::GoogleReader => {
                GoogleReader::new(fetcher, &base, login.clone()).verify_login().await
            }
            _ => Miniflux::new(fetcher, &base, login.clone(), api).verify_login().await,
        };
        match tried {
            Ok(()) => return Ok((base, api)),
            Err(other @ AccountFault::WrongLogin(_)) if !is_miniflux => fault = other,
            // A web server may well refuse a path that is only a guess, so the others are tried too.
            Err(refusal @ AccountFault::Intercepted { status: 401 | 403 })
                if fault == AccountFault::NoApi =>
            {
                fault = refusal;
            }
            // FreshRSS sends every stranger to its own login page, so only a redirect to another
            // origin is reported.
            Err(AccountFault::Redirected(to))
                if to.origin() != typed.origin() && fault == AccountFault::NoApi =>
            {
                fault = AccountFault::Redirected(to);
            }
            Err(
                certain @ (AccountFault::Request(_)
                | AccountFault::ApiOff
                | AccountFault::HeaderDropped),
            ) => return Err(certain),
            Err(_) => {}
        }
    }
    Err(fault)
}

pub fn is_freshrss(base: &Url) -> bool {
    base.path().ends_with(FRESHRSS)
}

/// Returns the addresses and APIs to try. Miniflux's own API comes first, since it says when feeds
/// are checked.
fn candidates(typed: &Url) -> Vec<(Url, AccountApi)> {
    let at = |path: &str| {
        let mut url = typed.clone();
        url.set_query(None);
        url.set_path(path);
        url
    };
    let path = typed.path().trim_end_matches('/');
    if let Some(start) = path.find(FRESHRSS) {
        return vec![(at(&path[..start + FRESHRSS.len()]), AccountApi::GoogleReader)];
    }
    let inner =
        INNER_PATHS.iter().filter_map(|inner| format!("{path}/").find(&format!("/{inner}/"))).min();
    let roots = [Some(path), inner.map(|start| &path[..start])];
    let of_root = |root: &str| {
        let freshrss = ["api", "p/api"]
            .map(|api| (at(&format!("{root}/{api}/{FRESHRSS}")), AccountApi::GoogleReader));
        [AccountApi::Miniflux, AccountApi::MinifluxKey, AccountApi::GoogleReader]
            .map(|api| (at(root), api))
            .into_iter()
            .chain(freshrss)
    };
    roots.into_iter().flatten().flat_map(of_root).collect()
}
