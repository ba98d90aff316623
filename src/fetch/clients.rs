//! The way to a host, direct or through a proxy, and an HTTP client for each way.

use std::collections::HashMap;
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

use hyper_util::client::proxy::matcher::Matcher;
use reqwest::Client;
use url::Url;

use super::Kind;
use super::address::is_loopback_literal;
use super::errors::{detail, local};
use super::guard::{Dns, Resolver};
use crate::model::Failure;

const USER_AGENT: &str = concat!("Betimes/", env!("CARGO_PKG_VERSION"));
const PROXY_SCHEMES: [&str; 4] = ["http", "https", "socks5", "socks5h"];
const KEEP_ALIVE: Duration = Duration::from_secs(5);

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) enum Route {
    Direct,
    /// Through the proxy that the environment names.
    Environment(Url),
    /// Through the proxy of the user's setting.
    Setting(Url),
}

impl Route {
    pub fn proxy(&self) -> Option<&Url> {
        match self {
            Self::Direct => None,
            Self::Environment(proxy) | Self::Setting(proxy) => Some(proxy),
        }
    }

    /// Whether the user chose a proxy that keeps host names from this computer's DNS.
    pub fn hides_names(&self) -> bool {
        self.proxy().is_some_and(|proxy| matches!(proxy.scheme(), "socks5h" | "socks4a"))
    }

    fn from_environment(environment: &Matcher, url: &Url) -> Self {
        if is_loopback_literal(url) {
            return Self::Direct;
        }
        let found = url.as_str().parse().ok().and_then(|uri| environment.intercept(&uri));
        let proxy = found.and_then(|proxy| Url::parse(&proxy.uri().to_string()).ok());
        proxy.map_or(Self::Direct, Self::Environment)
    }
}

/// Everything in which two clients differ.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Recipe {
    route: Route,
    guarded: bool,
    /// Loading the root certificates costs more than a whole refresh with little due.
    needs_roots: bool,
    /// Only an article's images come close enough together to share a connection.
    keep_alive: bool,
}

pub(super) struct Clients {
    pub dns: Dns,
    connect_timeout: Duration,
    setting: Mutex<Option<Url>>,
    environment: OnceLock<Matcher>,
    built: tokio::sync::Mutex<HashMap<Recipe, Client>>,
}

impl Clients {
    pub fn new(dns: Dns, connect_timeout: Duration) -> Self {
        Self {
            dns,
            connect_timeout,
            setting: Mutex::default(),
            environment: OnceLock::new(),
            built: tokio::sync::Mutex::default(),
        }
    }

    /// Deaf to the proxy variables of the machine.
    #[cfg(test)]
    pub fn isolated(dns: Dns, connect_timeout: Duration) -> Self {
        Self { environment: Matcher::builder().build().into(), ..Self::new(dns, connect_timeout) }
    }

    pub fn set_proxy(&self, proxy: Option<Url>) {
        *self.setting.lock().unwrap_or_else(PoisonError::into_inner) = proxy;
    }

    pub fn route(&self, url: &Url) -> Route {
        match self.setting.lock().unwrap_or_else(PoisonError::into_inner).clone() {
            Some(proxy) => Route::Setting(proxy),
            None => {
                Route::from_environment(self.environment.get_or_init(Matcher::from_system), url)
            }
        }
    }

    pub async fn client(
        &self,
        route: &Route,
        url: &Url,
        kind: Kind,
        guarded: bool,
    ) -> Result<Client, Failure> {
        let recipe = Recipe {
            route: route.clone(),
            guarded,
            needs_roots: route.proxy().into_iter().chain([url]).any(|url| url.scheme() == "https"),
            keep_alive: kind == Kind::Image,
        };
        let mut built = self.built.lock().await;
        if let Some(client) = built.get(&recipe) {
            return Ok(client.clone());
        }
        let (copy, dns, connect_timeout) = (recipe.clone(), self.dns, self.connect_timeout);
        let building = tokio::task::spawn_blocking(move || copy.build(dns, connect_timeout));
        let client = building.await.map_err(local)??;
        built.insert(recipe, client.clone());
        Ok(client)
    }
}

impl Recipe {
    fn build(&self, dns: Dns, connect_timeout: Duration) -> Result<Client, Failure> {
        // Fails only when a provider is installed already.
        #[allow(
            deprecated,
            reason = "ring has no post-quantum key exchange, but is light to build"
        )]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let proxy_host = self.route.proxy().and_then(Url::host_str).map(str::to_owned);
        let builder = Client::builder()
            .user_agent(USER_AGENT)
            .redirect(reqwest::redirect::Policy::none())
            .retry(reqwest::retry::never())
            .dns_resolver(Resolver { dns, guarded: self.guarded, proxy_host })
            .connect_timeout(connect_timeout)
            .pool_max_idle_per_host(self.keep_alive.into())
            .pool_idle_timeout(KEEP_ALIVE)
            .http1_title_case_headers()
            .http1_allow_obsolete_multiline_headers_in_responses(true)
            .http1_allow_spaces_after_header_name_in_responses(true)
            .http1_ignore_invalid_headers_in_responses(true);
        let builder = match &self.route {
            Route::Direct => builder.no_proxy(),
            Route::Environment(_) => builder,
            Route::Setting(proxy) => builder.proxy(checked_proxy(proxy)?),
        };
        let builder = if self.needs_roots { builder } else { builder.tls_certs_only([]) };
        builder.build().map_err(|error| Failure::Tls { detail: detail(&error) })
    }
}

/// Given a proxy that it cannot use, reqwest would silently go direct.
fn checked_proxy(proxy: &Url) -> Result<reqwest::Proxy, Failure> {
    let parsed = Matcher::builder().all(proxy.as_str()).build();
    let is_usable = PROXY_SCHEMES.contains(&proxy.scheme())
        && "http://host/".parse().is_ok_and(|any| parsed.intercept(&any).is_some());
    let checked = reqwest::Proxy::all(proxy.as_str()).ok().filter(|_| is_usable);
    checked.ok_or_else(|| Failure::Proxy {
        detail: format!("{}://{}", proxy.scheme(), proxy.host_str().unwrap_or_default()),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_environment_proxy_skips_loopback_and_its_own_exceptions() {
        let environment = Matcher::builder().all("ann:pw@proxy.test:3128").no("near.test").build();
        let route = |url| Route::from_environment(&environment, &Url::parse(url).unwrap());
        let proxy = Url::parse("http://proxy.test:3128").unwrap();
        assert_eq!(route("https://far.test/"), Route::Environment(proxy));
        for url in ["http://a.near.test", "http://127.0.10.1", "http://localhost", "http://[::1]"] {
            assert_eq!(route(url), Route::Direct, "{url}");
        }
    }
}
