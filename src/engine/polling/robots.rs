//! Obeys `robots.txt` for followed pages, as RFC 9309 asks. Feeds are never subject to it, since a
//! feed is published for programs to read, and some sites forbid their own feeds' addresses.

use std::sync::Arc;

use chrono::TimeDelta;
use futures::FutureExt;
use texting_robots::Robot;
use url::Url;

use crate::{
    engine::{download::Download, runtime::Runtime},
    fetch::{HttpRequest, Permission, RequestKind},
    model::{Failure, PageFault, RobotsFile, Time},
};

/// The name by which a `robots.txt` addresses Betimes, as in its `User-Agent`.
const AGENT: &str = "Betimes";
const FRESH_FOR: TimeDelta = TimeDelta::days(1);
/// An older copy is obeyed for this long while the server fails to give the file.
const USABLE_FOR: TimeDelta = TimeDelta::days(30);
/// After a server's failure, the file is not requested again for this long.
const RETRY_AFTER: TimeDelta = TimeDelta::minutes(10);
/// RFC 9309 asks that at least 500 KiB be read.
const MOST_BYTES: usize = 512 << 10;
/// A longer line is left out, because one pattern that cannot be compiled would void the file.
const LONGEST_LINE: usize = 1000;

/// Returns the callback that makes each hop of a request obey its site's `robots.txt`. The address
/// guard judges the request for that file by `named_by`, which is whatever named the page, or the
/// page itself if the user typed its address.
pub fn robots_permission(runtime: &Runtime, named_by: Url) -> Permission {
    let runtime = runtime.clone();
    Arc::new(move |url| permit(runtime.clone(), url, named_by.clone()).boxed())
}

async fn permit(runtime: Runtime, url: Url, named_by: Url) -> Result<(), Failure> {
    let text = rules(&runtime, &url, named_by).await?;
    if runtime.compute(move |_| allows(&text, &url)).await {
        Ok(())
    } else {
        Err(Failure::Page { fault: PageFault::Disallowed })
    }
}

/// Returns the text of the site's file. A profile that cannot be written to only loses its copy, so
/// the store's errors are ignored.
async fn rules(runtime: &Runtime, url: &Url, named_by: Url) -> Result<String, Failure> {
    let origin = url.origin().ascii_serialization();
    let key = origin.clone();
    let mut file = runtime.read(move |db| Ok(db.robots_file(&key)?)).await.unwrap_or_default();
    let now = runtime.now();
    let is_within = |time: Time, span: TimeDelta| (now - time).abs() < span;
    let is_fresh = file.copy.as_ref().is_some_and(|(_, at)| is_within(*at, FRESH_FOR));
    if !is_fresh && !file.failed_at.is_some_and(|at| is_within(at, RETRY_AFTER)) {
        file = match download(runtime, url, named_by).await? {
            Some(text) => RobotsFile { copy: Some((text, now)), failed_at: None },
            None => RobotsFile { failed_at: Some(now), ..file },
        };
        let stored = file.clone();
        let store = move |own: &Runtime| {
            own.store().write(|db| db.set_robots_file(&origin, &stored, now - USABLE_FOR))
        };
        runtime.blocking(store).await.ok();
    }
    let usable = file.copy.filter(|(_, at)| is_within(*at, USABLE_FOR));
    usable.map(|(text, _)| text).ok_or(Failure::Page { fault: PageFault::RobotsUnavailable })
}

/// Requests the site's file, and returns `None` if its server fails. A failure to reach the server
/// is passed on as it is, because the page would meet it too.
async fn download(runtime: &Runtime, url: &Url, named_by: Url) -> Result<Option<String>, Failure> {
    let address = url.join("/robots.txt").map_err(|_| Failure::BadRedirect)?;
    let request =
        HttpRequest { named_by: Some(named_by), ..HttpRequest::new(address, RequestKind::List) };
    let answer = runtime.fetcher().get(request).await;
    match (answer.result, answer.refusal) {
        (Ok(response), _) => {
            let Download { bytes, .. } =
                runtime.blocking(|_| Download::of(response.content)).await?;
            Ok(Some(readable_text(&bytes)))
        }
        (Err(_), Some(refusal)) => {
            let host = url.host_str().unwrap_or_default().to_owned();
            Err(Failure::HostHeld { host, until: refusal.until })
        }
        (Err(failure), None) if failure.is_proxy_or_portal() => Err(failure),
        (Err(Failure::TooManyRedirects | Failure::BadRedirect), None) => Ok(Some(String::new())),
        (Err(failure), None) => match failure.status() {
            Some(429 | 500..) => Ok(None),
            Some(_) => Ok(Some(String::new())),
            None => Err(failure),
        },
    }
}

/// Keeps the lines that can be rules, which leaves nothing of a page that came in the file's place.
fn readable_text(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(&bytes[..bytes.len().min(MOST_BYTES)]);
    let is_rule = |line: &&str| {
        let name = line.split(':').next().unwrap_or_default().trim().to_ascii_lowercase();
        line.len() <= LONGEST_LINE && matches!(&*name, "user-agent" | "allow" | "disallow")
    };
    let lines = text.trim_start_matches('\u{feff}').split(['\n', '\r']);
    lines.filter(is_rule).flat_map(|line| [line, "\n"]).collect()
}

fn allows(text: &str, url: &Url) -> bool {
    Robot::new(AGENT, text.as_bytes()).map_or(true, |robot| robot.allowed(url.as_str()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn our_own_group_and_the_longest_rule_decide() {
        let long = format!("User-agent: *\nDisallow: /{}\nDisallow: /news", "a*".repeat(9000));
        for (text, is_allowed) in [
            ("", true),
            ("<html><body>Not found</body></html>", true),
            ("User-agent: *\nDisallow:", true),
            ("\u{feff}User-agent: *\r\nDisallow: /ne # comment", false),
            ("User-agent: *\nDisallow: /\nAllow: /news", true),
            ("User-agent: *\nDisallow: /*?page=", false),
            ("User-agent: other\nDisallow: /", true),
            ("User-agent: *\nDisallow: /\n\nUser-agent: betimes\nAllow: /", true),
            ("User-agent: *\nAllow: /\n\nUser-agent: BETIMES\nDisallow: /", false),
            (&long, false),
        ] {
            let url = Url::parse("https://harbour.example/news?page=1").unwrap();
            assert_eq!(allows(&readable_text(text.as_bytes()), &url), is_allowed, "{text:.80}");
        }
    }
}
