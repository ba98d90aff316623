//! Parses and requests addresses in the forms in which people type and paste them.

use url::Url;

use super::error::{Error, Result};
use crate::{
    fetch::{
        Fetcher, HttpRequest, Login, Permission, RequestKind, Response, is_private_literal,
        login_may_follow,
    },
    model::{Failure, is_web},
    parse::{
        page::{as_bot_check, feed_scheme},
        platform_feeds::{expand_handle, feed_without_request},
        without_view_source,
    },
};

/// An address that the user has typed, with the login that it held.
#[derive(Debug, Clone, PartialEq)]
pub struct TypedAddress {
    /// The address, with any login removed.
    pub url: Url,
    pub login: Option<Login>,
    /// Whether the user gave no scheme, in which case `https` is only the first one to try.
    guessed: bool,
}

/// Returns whether the text starts with a scheme that Betimes handles, and so is not a file's name.
pub fn looks_like_address(text: &str) -> bool {
    Url::parse(without_view_source(text.trim()))
        .is_ok_and(|url| is_web(&url) || feed_scheme(url.as_str()).is_some())
}

/// Returns the address that an account's server is given for this text, without its login.
pub fn typed_url(text: &str) -> Option<Url> {
    TypedAddress::for_server(text).ok().map(|typed| typed.url)
}

/// Returns the address without the brackets, quotation marks or `view-source:` that it was copied
/// with.
fn unwrapped(text: &str) -> &str {
    without_view_source(text.trim().trim_matches(['<', '>', '"']))
}

impl TypedAddress {
    pub fn parse(text: &str) -> Result<Self> {
        let text = unwrapped(text);
        let stated = feed_scheme(text).or_else(|| Url::parse(text).ok().filter(is_web));
        let guessed = stated.is_none();
        let mut url = stated.or_else(|| without_scheme(text)).ok_or(Error::BadAddress)?;
        url.set_fragment(None);
        Ok(Self { login: Login::take_from(&mut url), url, guessed })
    }

    /// Parses the address of something to follow, which may also be a handle such as `@ann@host`.
    pub fn parse_with_handles(text: &str) -> Result<Self> {
        let text = unwrapped(text);
        Self::parse(expand_handle(text).as_deref().unwrap_or(text)).map_err(|error| {
            let is_mail_address =
                expand_handle(&format!("@{text}")).is_some() && text.contains('@');
            if is_mail_address { Error::MailAddress } else { error }
        })
    }

    /// Parses the address of something that an account's server is to follow. A platform's address
    /// becomes that of its feed, where that takes no request.
    pub fn for_server(text: &str) -> Result<Self> {
        let typed = Self::parse_with_handles(text)?;
        Ok(Self { url: feed_without_request(&typed.url).unwrap_or(typed.url), ..typed })
    }
}

fn without_scheme(text: &str) -> Option<Url> {
    let text = text.strip_prefix("//").unwrap_or(text);
    let authority = text.split(['/', '?']).next()?;
    // Text that fails these tests is a path, an address with another scheme, or a mail address.
    let has_bare_user = authority.split_once('@').is_some_and(|(user, _)| !user.contains(':'));
    if authority.is_empty() || authority.ends_with([':', '.']) || has_bare_user {
        return None;
    }
    let secure =
        Url::parse(&format!("https://{text}")).ok().filter(|url| url.username() != "mailto")?;
    if is_private_literal(&secure) {
        Url::parse(&format!("http://{text}")).ok()
    } else {
        Some(secure)
    }
}

impl TypedAddress {
    /// Returns an address that this one links to. It inherits the login only where a redirect
    /// would.
    pub fn leading_to(&self, url: Url) -> Self {
        let own = Self::from(url);
        let may_follow = login_may_follow(&self.url, &own.url);
        let inherited = if may_follow { self.login.clone() } else { None };
        Self { login: inherited, ..own }
    }

    /// Requests the address, and returns the response with the milliseconds that it took.
    ///
    /// If the scheme was left out and the host has no `https` service, the address becomes `http`,
    /// unless that would send a password in the clear. A wrong certificate never causes that
    /// fallback.
    pub async fn get(
        &mut self,
        fetcher: &Fetcher,
        kind: RequestKind,
        named_by: Option<&Url>,
    ) -> Result<(Response, u32)> {
        self.get_if_permitted(fetcher, kind, named_by, None).await
    }

    /// Does what [`Self::get`] does, and asks `permission` before each hop.
    pub async fn get_if_permitted(
        &mut self,
        fetcher: &Fetcher,
        kind: RequestKind,
        named_by: Option<&Url>,
        permission: Option<Permission>,
    ) -> Result<(Response, u32)> {
        loop {
            let request = HttpRequest {
                permission: permission.clone(),
                login: self.login.clone(),
                named_by: named_by.cloned(),
                ..HttpRequest::new(self.url.clone(), kind)
            };
            let answer = fetcher.get(request).await;
            match answer.result {
                Ok(response) => return Ok((response, answer.millis)),
                Err(Failure::Unreachable { .. } | Failure::NoTls { .. })
                    if self.guessed && self.login.is_none() && self.url.scheme() == "https" =>
                {
                    self.url.set_scheme("http").map_err(|()| Error::BadAddress)?;
                }
                Err(failure) => {
                    let check =
                        answer.error_page.zip(failure.status()).and_then(|(page, status)| {
                            as_bot_check(&failure, status, &page.bytes, page.charset.as_deref())
                        });
                    return Err(Error::requesting(&self.url)(check.unwrap_or(failure)));
                }
            }
        }
    }
}

impl From<Url> for TypedAddress {
    fn from(mut url: Url) -> Self {
        Self { login: Login::take_from(&mut url), url, guessed: false }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_are_read_as_typed() {
        for (typed, meant) in [
            (" Tides.example/feed ", "https://tides.example/feed"),
            ("tides.example:8443/feed#top", "https://tides.example:8443/feed"),
            ("<HTTP://tides.example>", "http://tides.example/"),
            ("feed:https://tides.example/a", "https://tides.example/a"),
            ("pcast://tides.example/a", "http://tides.example/a"),
            ("podcast://tides.example/a", "http://tides.example/a"),
            ("ITPC://tides.example/a", "http://tides.example/a"),
            ("View-Source:https://tides.example/a", "https://tides.example/a"),
            ("view-source:tides.example/a", "https://tides.example/a"),
            ("localhost:8080/feed", "http://localhost:8080/feed"),
            ("127.0.0.1:81", "http://127.0.0.1:81/"),
        ] {
            assert_eq!(TypedAddress::parse(typed).unwrap().url.as_str(), meant);
        }
    }

    #[tokio::test]
    async fn only_a_missing_https_service_falls_back_to_http() {
        use tokio::io::{AsyncReadExt, AsyncWriteExt};
        let folder = tempfile::tempdir().unwrap();
        let fetcher = Fetcher::new(folder.path().into(), crate::clock::Clock::system());
        let handshake_failure = &[21, 3, 3, 0, 2, 2, 40][..];
        for (answer, scheme) in [
            (&b"HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n"[..], "http"),
            (handshake_failure, "https"),
        ] {
            let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
            let url = format!("https://{}/", listener.local_addr().unwrap()).parse().unwrap();
            tokio::spawn(async move {
                while let Ok((mut stream, _)) = listener.accept().await {
                    stream.read_buf(&mut Vec::with_capacity(8192)).await.unwrap();
                    stream.write_all(answer).await.unwrap();
                }
            });
            let mut typed = TypedAddress { url, login: None, guessed: true };
            let is_answered = typed.get(&fetcher, RequestKind::Feed, None).await.is_ok();
            assert_eq!((is_answered, typed.url.scheme()), (scheme == "http", scheme));
        }
    }

    #[test]
    fn what_is_no_web_address_is_refused() {
        let wrong = ["", "two words", "ftp://a.example", "file:///a", "/a/b", "./a", "http://"];
        for typed in wrong.into_iter().chain(["mailto:a@a.example", "a@a.example"]) {
            assert_eq!(TypedAddress::parse(typed), Err(Error::BadAddress), "{typed}");
        }
    }

    #[test]
    fn a_handle_is_told_from_a_login_and_from_a_mail_address() {
        for (text, url, user) in [
            (" @ann@tides.example", "https://tides.example/@ann@tides.example", None),
            ("@ann.bsky.social", "https://bsky.app/profile/ann.bsky.social", None),
            ("/r/tides", "https://www.reddit.com/r/tides", None),
            ("git@github.com:ann/tides.git", "https://github.com/ann/tides.git", None),
            ("ann:pw@tides.example", "https://tides.example/", Some("ann")),
            ("https://ann@tides.example/feed", "https://tides.example/feed", Some("ann")),
        ] {
            let typed = TypedAddress::parse_with_handles(text).unwrap();
            assert_eq!(typed.url.as_str(), url);
            assert_eq!(typed.login.map(|login| login.user).as_deref(), user);
        }
        assert_eq!(TypedAddress::parse_with_handles("ann@tides.example"), Err(Error::MailAddress));
        for text in ["@ann", "@ann:pw@tides.example", "@ann@", "@ann@tides.example/feed"] {
            assert_eq!(TypedAddress::parse_with_handles(text), Err(Error::BadAddress), "{text}");
        }
    }

    #[test]
    fn a_login_is_taken_out_of_the_address() {
        let typed = TypedAddress::parse("reader:p%40ss@tides.example/feed").unwrap();
        assert_eq!(typed.url.as_str(), "https://tides.example/feed");
        assert_eq!(typed.login, Some(Login { user: "reader".into(), password: "p@ss".into() }));
    }
}
