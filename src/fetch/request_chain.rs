//! Carries one request through its redirects, from the first hop to the last.

use std::io::Write;
use std::time::Duration;

use chrono::TimeDelta;
use reqwest::cookie::{CookieStore, Jar};
use reqwest::header;
use reqwest::{Client, RequestBuilder};
use tokio::time::{Instant, timeout};
use url::Url;

use super::address::is_private;
use super::clients::Route;
use super::content::{EncodedBody, check_size};
use super::errors::{classify, host_of, local, no_response_failure, was_never_sent};
use super::gate::GatePermit;
use super::guard::AddressGuard;

use super::{
    Answer, BodyStream, ByteRange, ErrorPage, Fetcher, HttpRequest, Login, RequestKind, Response,
    ResponseBody, Timing, headers, is_private_literal, login_may_follow, quota,
};
use crate::{
    model::{Failure, Validators, is_web},
    schedule::limits::{self, LimitSignals, Refusal},
};

const MAX_REDIRECTS: usize = 10;
/// An error page is read only for its message, so one with more bytes than this is given up.
const ERROR_PAGE_BYTES: u64 = 256_000;
/// An error page that takes longer than this to arrive is given up.
const ERROR_PAGE_TIME: Duration = Duration::from_secs(3);
/// A later hop waits this long for its host's turn. If the redirect itself used up the turn,
/// starting again later would never get further.
const LONGEST_WAIT_AFTER_REDIRECT: TimeDelta = TimeDelta::minutes(2);

/// The state of one request across its redirects.
pub(super) struct RequestChain<'a> {
    fetcher: &'a Fetcher,
    /// The request, whose `url` is that of the current hop and never holds a login.
    request: HttpRequest,
    /// The address whose host and port the login may be sent to.
    login_home: Url,
    guard: AddressGuard,
    on_wire: Duration,
    /// Some servers redirect until they get their cookie back. No cookie outlasts the request.
    cookies: Jar,
    refusal: Option<Refusal>,
    error_page: Option<ErrorPage>,
    /// This part of the file is asked for, and its body is left in `stream` unread.
    range: Option<ByteRange>,
    stream: Option<Box<BodyStream>>,
}

enum Hop {
    Redirect { target: Url, permanent: bool },
    Arrived(Box<Response>),
}

impl<'a> RequestChain<'a> {
    pub fn new(fetcher: &'a Fetcher, mut request: HttpRequest) -> Self {
        let in_url = Login::take_from(&mut request.url);
        request.login = request.login.or(in_url);
        let login_home = request.url.clone();
        let guard = AddressGuard::new(request.named_by.take());
        Self {
            fetcher,
            request,
            login_home,
            guard,
            on_wire: Duration::ZERO,
            cookies: Jar::default(),
            refusal: None,
            error_page: None,
            range: None,
            stream: None,
        }
    }

    pub async fn run(mut self) -> Answer {
        let first = self.request.url.clone();
        let result = self.follow_redirects().await;
        Answer {
            millis: self.on_wire.as_millis().try_into().unwrap_or(u32::MAX),
            result,
            refusal: self.refusal,
            left_host: self.request.url.host() != first.host(),
            error_page: self.error_page,
        }
    }

    pub async fn stream(mut self, range: ByteRange) -> Result<BodyStream, Failure> {
        self.range = Some(range);
        let code = self.follow_redirects().await?.status;
        self.stream.map(|stream| *stream).ok_or(Failure::Status { code })
    }

    async fn follow_redirects(&mut self) -> Result<Response, Failure> {
        let first = self.request.url.clone();
        let mut moved_to = None;
        let mut all_permanent = true;
        for hops in 0..=MAX_REDIRECTS {
            let longest_wait =
                if hops == 0 { limits::MAX_WAIT_FOR_TURN } else { LONGEST_WAIT_AFTER_REDIRECT };
            match self.hop(longest_wait).await? {
                Hop::Arrived(response) => return Ok(Response { moved_to, ..*response }),
                Hop::Redirect { target, .. }
                    if self.request.call.is_some()
                        && !is_same_place(&self.request.url, &target) =>
                {
                    return Ok(Response {
                        status: 302,
                        at: self.fetcher.gate.clock.now(),
                        url: target,
                        moved_to: None,
                        cache: None,
                        validators: Validators::default(),
                        links: Vec::new(),
                        content: None,
                    });
                }
                Hop::Redirect { target, permanent } => {
                    all_permanent &= permanent;
                    if all_permanent {
                        moved_to = (target != first).then(|| target.clone());
                    }
                    if login_may_follow(&self.login_home, &target) {
                        self.login_home = target.clone();
                    }
                    self.request.url = target;
                }
            }
        }
        Err(Failure::TooManyRedirects)
    }

    async fn hop(&mut self, longest_wait: TimeDelta) -> Result<Hop, Failure> {
        if !is_web(&self.request.url) {
            return Err(Failure::BadRedirect);
        }
        if let Some(permission) = self.request.permission.clone() {
            permission(self.request.url.clone()).await?;
        }
        let pass =
            self.fetcher.gate.enter(&self.request.url, self.request.kind, longest_wait).await?;
        if let Some(on_start) = self.request.on_start.take() {
            on_start();
        }
        let time_left = match self.request.kind {
            RequestKind::Archive | RequestKind::Download => Duration::MAX,
            _ => self.fetcher.timing.total.saturating_sub(self.on_wire),
        };
        let started = Instant::now();
        // The future is boxed, so that the thousands of requests that wait at the gate stay small.
        let hop = timeout(time_left, Box::pin(self.exchange(pass))).await;
        self.on_wire += started.elapsed();
        hop.map_err(|_| Failure::Timeout)?
    }

    async fn exchange(&mut self, mut pass: GatePermit) -> Result<Hop, Failure> {
        let route = self.fetcher.clients.route(&self.request.url)?;
        let mut sent = self.send(&route, &mut pass).await;
        if matches!(sent, Err(Failure::PrivateAddress { .. })) && !route.hides_names() {
            self.guard.settle(self.fetcher.clients.dns).await;
            if !self.guard.is_on() {
                sent = self.send(&route, &mut pass).await;
            }
        }
        if matches!(sent, Ok(_) | Err(Failure::Timeout | Failure::Broken { .. })) {
            // The count is not worth failing a request for on a full disk.
            self.fetcher.tally().count(self.request.kind, self.fetcher.gate.clock.now()).ok();
        }
        let mut response = sent?;
        let peer = if route == Route::Direct { response.remote_addr() } else { None };
        self.guard.answered(&self.request.url, peer.map(|peer| peer.ip()));
        if headers::is_challenge(response.headers()) {
            let code = response.status().as_u16();
            // Only with 429 does a challenge also ask for a pause.
            if code == 429 {
                self.learn_limits(&response, &pass)?;
            }
            if code != 429 || self.request.kind == RequestKind::Feed {
                return Err(Failure::Challenge { code });
            }
            return Err(Failure::Status { code });
        }
        self.learn_limits(&response, &pass)?;

        let mut cache =
            headers::cache_lifetime(response.headers(), self.fetcher.gate.clock.exact());
        let status = response.status().as_u16();
        let is_answer = matches!(status, 200..=205)
            || self.request.call.is_some() && !matches!(status, 407 | 511);
        let url = self.request.url.clone();
        let validators = headers::validators(response.headers());
        let links = headers::links(response.headers(), &url);
        let at = headers::servers_time(response.headers(), self.fetcher.gate.clock.now());
        let content = match status {
            code @ (301..=303 | 307 | 308) => {
                let Some(target) = redirect_target(&self.request.url, &response) else {
                    let is_challenge = headers::is_from_sucuri(response.headers());
                    return Err(if is_challenge {
                        Failure::Challenge { code }
                    } else {
                        Failure::BadRedirect
                    });
                };
                let mut cookies = response.headers().get_all(header::SET_COOKIE).iter();
                self.cookies.set_cookies(&mut cookies, &self.request.url);
                return Ok(Hop::Redirect { target, permanent: matches!(code, 301 | 308) });
            }
            304 if self.request.validators != Validators::default() => {
                cache = cache.or(headers::renewed(self.request.cache.take(), response.headers()));
                None
            }
            200 | 206 if self.range.is_some() => {
                let limit = self.request.kind.size_limit();
                let silence = self.fetcher.timing.silence;
                let stream = BodyStream::new(response, route, limit, silence, pass.into_slot())?;
                self.stream = Some(Box::new(stream));
                None
            }
            200..=205 if let Some(mut file) = self.request.save_to.take() => {
                let _slot = pass.into_slot();
                self.receive(&mut response, &route, |chunk| file.write_all(chunk).map_err(local))
                    .await?;
                None
            }
            _ if is_answer => {
                let mut body = EncodedBody::new(response.headers(), self.request.kind.size_limit());
                self.receive(&mut response, &route, |chunk| body.push(chunk)).await?;
                Some(ResponseBody::new(response.headers(), body, pass.into_slot()))
            }
            407 if route != Route::Direct => {
                return Err(Failure::Proxy { detail: response.status().to_string() });
            }
            code => {
                if self.request.kind == RequestKind::Feed && code >= 400 {
                    let reading = timeout(ERROR_PAGE_TIME, read_error_page(response));
                    self.error_page = reading.await.ok().flatten();
                }
                return Err(Failure::Status { code });
            }
        };
        Ok(Hop::Arrived(Box::new(Response {
            status,
            at,
            url,
            moved_to: None,
            cache,
            validators,
            links,
            content,
        })))
    }

    async fn send(
        &mut self,
        route: &Route,
        pass: &mut GatePermit,
    ) -> Result<reqwest::Response, Failure> {
        let clients = &self.fetcher.clients;
        let url = &self.request.url;
        let guarded = self.guard.is_on();
        // A proxy resolves names out of our resolver's sight, so the best possible check is to ask
        // DNS too.
        let ask_dns = route.proxy().is_some() && !route.hides_names();
        if guarded
            && (is_private_literal(url)
                || ask_dns && clients.dns.addresses_of(url).await.into_iter().any(is_private))
        {
            return Err(Failure::PrivateAddress { host: host_of(url).to_owned() });
        }
        let client = clients.client(route, url, self.request.kind, guarded).await?;
        pass.mark_start(self.fetcher.gate.clock.exact()).map_err(local)?;
        let message = self.message(&client);
        let again = self.message(&client);
        let sending = async {
            match message.send().await {
                // The server closed a connection before the request was on it, so sending it again
                // is safe.
                Err(error) if was_never_sent(&error) => again.send().await,
                sent => sent,
            }
        };
        // An API call may take longer to begin, because a sync server may fetch a feed before it
        // answers.
        let Timing { silence, total, .. } = self.fetcher.timing;
        let sent =
            timeout(if self.request.call.is_some() { total } else { silence }, sending).await;
        sent.map_err(|_| no_response_failure(url, route))?
            .map_err(|error| classify(error, url, route))
    }

    fn message(&self, client: &Client) -> RequestBuilder {
        let HttpRequest { url, login, .. } = &self.request;
        let mut message = self.request.message(client);
        if let Some(range) = &self.range {
            message = range.add_to(message);
        }
        if let Some(cookies) = self.cookies.cookies(url) {
            message = message.header(header::COOKIE, cookies);
        }
        match login {
            Some(login) if login_may_follow(&self.login_home, url) => {
                message.basic_auth(&login.user, Some(&login.password))
            }
            _ => message,
        }
    }

    fn learn_limits(
        &mut self,
        response: &reqwest::Response,
        pass: &GatePermit,
    ) -> Result<(), Failure> {
        let url = &self.request.url;
        let now = self.fetcher.gate.clock.exact();
        let signals = LimitSignals {
            status: response.status().as_u16(),
            retry_after: headers::retry_after(response.headers(), now),
            quota: quota::stated(response.headers(), now),
            gap: pass.gap,
            blame: self.request.blame,
        };
        let mut limits = pass.limits.clone();
        self.refusal = limits.hear(host_of(url), &signals, now);
        self.fetcher.gate.hosts().update(url, &pass.limits, &limits).map_err(local)
    }

    async fn receive(
        &mut self,
        response: &mut reqwest::Response,
        route: &Route,
        mut take: impl FnMut(&[u8]) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let limit = self.request.kind.size_limit();
        let total = response.content_length();
        check_size(total.unwrap_or(0), limit)?;
        let mut received = 0;
        while let Some(chunk) = timeout(self.fetcher.timing.silence, response.chunk())
            .await
            .map_err(|_| Failure::Timeout)?
            .map_err(|error| classify(error, &self.request.url, route))?
        {
            take(&chunk)?;
            received += chunk.len() as u64;
            if let Some(on_progress) = &mut self.request.on_progress {
                on_progress(received, total);
            }
        }
        Ok(())
    }
}

async fn read_error_page(mut response: reqwest::Response) -> Option<ErrorPage> {
    let mut body = EncodedBody::new(response.headers(), ERROR_PAGE_BYTES);
    while let Some(chunk) = response.chunk().await.ok()? {
        body.push(&chunk).ok()?;
    }
    let mut bytes = Vec::new();
    body.decode(&mut bytes).ok()?;
    Some(ErrorPage { bytes, charset: headers::charset(response.headers()) })
}

fn is_same_place(from: &Url, to: &Url) -> bool {
    login_may_follow(from, to) && from.path() == to.path()
}

fn redirect_target(from: &Url, response: &reqwest::Response) -> Option<Url> {
    let location = response.headers().get(header::LOCATION).filter(|value| !value.is_empty())?;
    let mut target = from.join(&String::from_utf8_lossy(location.as_bytes())).ok()?;
    Login::take_from(&mut target);
    target.set_fragment(None);
    Some(target)
}
