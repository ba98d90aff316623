//! Chooses the route to a host, direct or through a proxy, and keeps an HTTP client for each route.

use std::collections::HashMap;
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

use hyper_util::client::proxy::matcher::Matcher;
use reqwest::Client;
use url::Url;

use super::RequestKind;
use super::address::is_loopback_literal;
use super::certificates::tls_config;
use super::errors::{detail, local};
use super::guard::{Dns, Resolver};
use crate::model::Failure;

const USER_AGENT: &str = concat!("Betimes/", env!("CARGO_PKG_VERSION"));
pub const PROXY_SCHEMES: [&str; 4] = ["http", "https", "socks5", "socks5h"];
/// An HTTP/2 response may have this many bytes of headers, as an HTTP/1 response may. Sites with
/// long security policies exceed the default of 16 kB.
const HEADER_BYTES: u32 = 400_000;
/// An idle connection is closed after this long.
const KEEP_ALIVE: Duration = Duration::from_secs(5);

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) enum Route {
    Direct,
    /// The request goes through the proxy that the environment names.
    Environment(Url),
    /// The request goes through the proxy of the user's setting.
    Setting(Url),
}

impl Route {
    pub fn proxy(&self) -> Option<&Url> {
        match self {
            Self::Direct => None,
            Self::Environment(proxy) | Self::Setting(proxy) => Some(proxy),
        }
    }

    /// Says whether the proxy itself is sent the request, with no tunnel to the site.
    pub fn is_relayed(&self, url: &Url) -> bool {
        url.scheme() == "http"
            && self.proxy().is_some_and(|proxy| matches!(proxy.scheme(), "http" | "https"))
    }

    /// Says whether the user chose a proxy that keeps host names from this computer's DNS.
    pub fn hides_names(&self) -> bool {
        self.proxy().is_some_and(|proxy| matches!(proxy.scheme(), "socks5h" | "socks4a"))
    }
}

/// The proxies that the environment variables and the system's own setting name.
struct Environment {
    matcher: Matcher,
    /// The name of the variable that applies but cannot be used, for `http` and then for `https`.
    unusable: [Option<String>; 2],
    /// This matcher takes every address that `NO_PROXY` does not exempt.
    unless_exempt: Matcher,
}

impl Environment {
    fn of_system() -> Self {
        Self::new(Matcher::from_system(), |name| {
            std::env::var_os(name).map(|value| value.to_string_lossy().into_owned())
        })
    }

    /// Checks the variables itself, because `matcher` passes over one that it cannot read, and
    /// requests would then go out directly.
    fn new(matcher: Matcher, variable: impl Fn(&str) -> Option<String>) -> Self {
        let set = |name: &str| {
            let spellings = [name.to_owned(), name.to_lowercase()].into_iter();
            let mut found = spellings.filter_map(|name| Some((variable(&name)?, name)));
            found.next().filter(|(value, _)| !value.is_empty())
        };
        let unusable = ["HTTP_PROXY", "HTTPS_PROXY"].map(|name| {
            let (value, name) = set(name).or_else(|| set("ALL_PROXY"))?;
            (!is_usable(&value)).then_some(name)
        });
        let exempt = set("NO_PROXY").map(|(value, _)| value).unwrap_or_default();
        Self {
            matcher,
            unusable,
            unless_exempt: Matcher::builder().all("proxy").no(exempt).build(),
        }
    }

    fn route(&self, url: &Url) -> Result<Route, Failure> {
        if is_loopback_literal(url) {
            return Ok(Route::Direct);
        }
        let Ok(uri) = url.as_str().parse() else { return Ok(Route::Direct) };
        if let Some(name) = &self.unusable[usize::from(url.scheme() == "https")]
            && self.unless_exempt.intercept(&uri).is_some()
        {
            return Err(Failure::ProxyVariable { name: name.clone() });
        }
        let proxy = self
            .matcher
            .intercept(&uri)
            .and_then(|proxy| Url::parse(&proxy.uri().to_string()).ok());
        Ok(proxy.map_or(Route::Direct, Route::Environment))
    }
}

/// Says whether reqwest reads the text as the proxy that was meant. A raw `#`, `?` or `/` in a
/// password ends the host early.
fn is_usable(proxy: &str) -> bool {
    let after_scheme = proxy.split_once("://").map_or(proxy, |(_, rest)| rest);
    let login = after_scheme.rsplit_once('@').map_or("", |(login, _)| login);
    let found = "http://host/"
        .parse()
        .ok()
        .and_then(|any| Matcher::builder().all(proxy).build().intercept(&any));
    !login.contains(['#', '?', '/', '@'])
        && found.is_some_and(|found| Url::parse(&found.uri().to_string()).is_ok())
}

/// Everything in which two clients differ.
#[derive(Clone, PartialEq, Eq, Hash)]
struct ClientSpec {
    route: Route,
    /// The client's resolver refuses private addresses.
    guarded: bool,
    /// The client needs the root certificates. Loading them costs more than a whole refresh with
    /// little due.
    needs_roots: bool,

    keep_alive: bool,
}

pub(super) struct Clients {
    pub dns: Dns,
    connect_timeout: Duration,
    setting: Mutex<Option<Url>>,
    environment: OnceLock<Environment>,
    built: tokio::sync::Mutex<HashMap<ClientSpec, Client>>,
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

    /// Returns clients that ignore the proxy variables of the machine.
    #[cfg(test)]
    pub fn isolated(dns: Dns, connect_timeout: Duration) -> Self {
        let environment = Environment::new(Matcher::builder().build(), |_| None);
        Self { environment: environment.into(), ..Self::new(dns, connect_timeout) }
    }

    pub fn set_proxy(&self, proxy: Option<Url>) {
        *self.setting.lock().unwrap_or_else(PoisonError::into_inner) = proxy;
    }

    pub fn route(&self, url: &Url) -> Result<Route, Failure> {
        match self.setting.lock().unwrap_or_else(PoisonError::into_inner).clone() {
            Some(proxy) => Ok(Route::Setting(proxy)),
            None => self.environment.get_or_init(Environment::of_system).route(url),
        }
    }

    pub async fn client(
        &self,
        route: &Route,
        url: &Url,
        kind: RequestKind,
        guarded: bool,
    ) -> Result<Client, Failure> {
        let spec = ClientSpec {
            route: route.clone(),
            guarded,
            needs_roots: route.proxy().into_iter().chain([url]).any(|url| url.scheme() == "https"),
            keep_alive: kind.comes_in_bursts(),
        };
        let mut built = self.built.lock().await;
        if let Some(client) = built.get(&spec) {
            return Ok(client.clone());
        }
        let copy = spec.clone();
        let dns = self.dns;
        let connect_timeout = self.connect_timeout;
        let building = tokio::task::spawn_blocking(move || copy.build(dns, connect_timeout));
        let client = building.await.map_err(local)??;
        built.insert(spec, client.clone());
        Ok(client)
    }
}

impl ClientSpec {
    fn build(&self, dns: Dns, connect_timeout: Duration) -> Result<Client, Failure> {
        #[allow(
            deprecated,
            reason = "ring has no post-quantum key exchange, but is light to build"
        )]
        let provider = rustls::crypto::ring::default_provider();
        // This call fails only when a provider is installed already.
        let _ = provider.clone().install_default();
        let proxy_host = self.route.proxy().and_then(Url::host_str).map(str::to_owned);
        let builder = Client::builder()
            .user_agent(USER_AGENT)
            .redirect(reqwest::redirect::Policy::none())
            // The retry policy stays at its default, which repeats only what an HTTP/2 server says
            // that it has not processed.
            .http2_max_header_list_size(HEADER_BYTES)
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
        let builder = if self.needs_roots {
            let config = tls_config(provider.into())
                .map_err(|error| Failure::Tls { detail: detail(&error) })?;
            builder.tls_backend_preconfigured(config)
        } else {
            builder.tls_certs_only([])
        };
        builder.build().map_err(|error| Failure::Tls { detail: detail(&error) })
    }
}

/// Rejects a proxy that reqwest cannot use, because reqwest would silently go direct.
fn checked_proxy(proxy: &Url) -> Result<reqwest::Proxy, Failure> {
    let is_usable = PROXY_SCHEMES.contains(&proxy.scheme()) && is_usable(proxy.as_str());
    let checked = if is_usable { reqwest::Proxy::all(proxy.as_str()).ok() } else { None };
    checked.ok_or_else(|| Failure::Proxy {
        detail: format!("{}://{}", proxy.scheme(), proxy.host_str().unwrap_or_default()),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_variable_that_cannot_be_read_is_refused_where_it_would_apply() {
        let wrong = [
            "socks://proxy.test:1080",
            "SOCKS5H://proxy.test:1080",
            "http://ann:p#w@proxy.test:3128",
            "http://ann:12#w@proxy.test:3128",
            "ann:p/w@proxy.test:3128",
            "http://proxy.test:port",
            "two words",
        ];
        for value in wrong {
            let variables = HashMap::from([("https_proxy", value), ("no_proxy", "near.test")]);
            let environment = Environment::new(Matcher::builder().build(), |name| {
                variables.get(name).map(ToString::to_string)
            });
            let route = |url| environment.route(&Url::parse(url).unwrap());
            let refusal = Failure::ProxyVariable { name: "https_proxy".into() };
            assert_eq!(route("https://far.test/"), Err(refusal), "{value}");
            for direct in ["http://far.test/", "https://near.test/", "https://localhost/"] {
                assert_eq!(route(direct), Ok(Route::Direct), "{value}");
            }
        }
    }

    #[test]
    fn the_environment_proxy_skips_loopback_and_its_own_exceptions() {
        let environment = Matcher::builder().all("ann:pw@proxy.test:3128").no("near.test").build();
        let environment = Environment::new(environment, |_| None);
        let route = |url| environment.route(&Url::parse(url).unwrap()).unwrap();
        let proxy = Url::parse("http://proxy.test:3128").unwrap();
        assert_eq!(route("https://far.test/"), Route::Environment(proxy));
        for url in ["http://a.near.test", "http://127.0.10.1", "http://localhost", "http://[::1]"] {
            assert_eq!(route(url), Route::Direct, "{url}");
        }
    }
}
