//! Recognises the page that a firewall sends in place of what was asked for, to test for a browser.
//!
//! Ordinary pages carry the same firewalls' sensors, put captchas in their forms and write about
//! bot checks. So a sign counts only in the place where a check has it, on a page that has little
//! else.

use super::{document, one_line};
use crate::model::{Failure, FeedFault};

/// A larger page is not a check. The largest checks carry their whole program and their fonts.
const MOST_BYTES: usize = 256 << 10;
/// A check with its own markup may explain itself in up to this many characters.
const MOST_CHARS: usize = 2500;
/// A check that is known only by its words has at most this many characters, and this many links.
const MOST_CHARS_OF_BARE_PAGE: usize = 900;
const MOST_LINKS_OF_BARE_PAGE: usize = 3;

/// Only the checks of these products have these elements.
const ELEMENTS: [&str; 11] = [
    // Anubis
    "#anubis_challenge, script[src*='/.within.website/'], link[href*='/.within.website/']",
    // Cloudflare
    "#challenge-error-text, #cf-challenge-running, .cf-browser-verification, \
     form[action*='__cf_chl'], script[src*='/challenge-platform/'][src*='/orchestrate/']",
    // DataDome
    "script[src*='captcha-delivery.com'], iframe[src*='captcha-delivery.com']",
    // AWS WAF
    "html:has(script[src*='awswaf.com']) #challenge-container",
    // Imperva
    "iframe[src*='_Incapsula_Resource']",
    // HUMAN
    "#px-captcha, script[src*='captcha.px-cdn.net']",
    // SiteGround
    "meta[content*='/.well-known/sgcaptcha']",
    // DDoS-Guard
    "script[src*='/ddos-guard/js-challenge/']",
    // Akamai
    "#sec-if-cpt-container, meta[content*='bm-verify=']",
    // Fastly
    "script[src*='/_fs-ch-'][src*='/errors.js'], link[href*='/_fs-ch-']",
    // go-away
    "script[src*='/go-away/challenge/'], meta[content*='__goaway_challenge']",
];
/// Only the scripts of checks have these names, which come from the products above, from Sucuri and
/// from nginx's cookie test.
const SCRIPT_NAMES: [&str; 5] =
    ["_cf_chl_opt", "captcha-delivery.com", "gokuProps", "sucuri_cloudproxy_js", "slowAES.decrypt"];
/// Checks have these elements, but so have ordinary pages.
const CAPTCHAS: &str = ".g-recaptcha, .h-captcha, .cf-turnstile, script[src*='awswaf.com']";
/// A page with any of these has content of its own.
const OWN_CONTENT: &str = "article, textarea:not([name*=captcha]), input[type=password], \
    link[rel=alternate][type*=xml]";

/// A check has one of these as its whole title or heading.
const TITLES: [&str; 12] = [
    "attention required",
    "bot verification",
    "client challenge",
    "ddos-guard",
    "human verification",
    "just a moment",
    "one moment, please",
    "pardon our interruption",
    "robot challenge screen",
    "security check",
    "sucuri website firewall",
    "vercel security checkpoint",
];
/// A check says one of these things.
const PHRASES: [&str; 12] = [
    "are you a robot",
    "checking if the site connection is secure",
    "checking your browser",
    "confirm you are human",
    "enable javascript and cookies to continue",
    "making sure you are not a bot",
    "making sure you're not a bot",
    "please enable js and disable any ad blocker",
    "verify that you're not a robot",
    "verify you are human",
    "verifying you are human",
    "verifying your browser",
];

/// Returns the failure as `Failure::Challenge` if the page that came with it, with this status, is
/// a bot check.
pub fn as_bot_check(
    failure: &Failure,
    status: u16,
    html: &[u8],
    charset: Option<&str>,
) -> Option<Failure> {
    let may_be_check = match failure {
        // These statuses say something of their own, which Betimes acts on.
        Failure::Status { code: 401 | 404 | 410 | 511 } => false,
        Failure::Status { .. }
        | Failure::NotAFeed { fault: FeedFault::WebPage | FeedFault::UnknownFormat } => true,
        _ => false,
    };
    (may_be_check && is_bot_check(status, html, charset))
        .then_some(Failure::Challenge { code: status })
}

/// Tells whether a page that came with this status is a bot check.
pub fn is_bot_check(status: u16, html: &[u8], charset: Option<&str>) -> bool {
    if html.len() >= MOST_BYTES {
        return false;
    }
    let page = document(html, charset);
    let has = |selector: &str| page.select(selector).exists();
    if has(OWN_CONTENT) {
        return false;
    }
    let scripts = page.select("script").text();
    let has_own_markup =
        ELEMENTS.into_iter().any(has) || SCRIPT_NAMES.iter().any(|name| scripts.contains(name));
    let is_refused = status != 200;
    let has_captcha = has(CAPTCHAS);
    let may_test = is_refused || has_captcha || has("script, form, meta[http-equiv=refresh i]");
    page.select("script, style, template").remove();
    let text = plain(&page.select("body").text());
    let length = text.chars().count();
    if has_own_markup {
        return length <= MOST_CHARS;
    }
    if length > MOST_CHARS_OF_BARE_PAGE || page.select("a[href]").length() > MOST_LINKS_OF_BARE_PAGE
    {
        return false;
    }
    let is_heading_of_check = |heading: String| {
        let title = heading.split(['|', '.', '!', '…']).next().unwrap_or_default();
        let title = title.split(" - ").next().unwrap_or_default().trim();
        may_test && TITLES.contains(&title)
            || PHRASES.iter().any(|phrase| heading.starts_with(phrase))
    };
    let headings = page.select("title, h1, h2");
    let says_so = PHRASES.iter().any(|phrase| text.contains(phrase));
    headings.nodes().iter().map(|heading| plain(&heading.text())).any(is_heading_of_check)
        || says_so && (is_refused || has_captcha)
        || is_refused && has_captcha
}

fn plain(text: &str) -> String {
    one_line(text).to_lowercase().replace('’', "'")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_check(status: u16, html: &str) -> bool {
        let failure = match status {
            ..300 => Failure::NotAFeed { fault: FeedFault::WebPage },
            code => Failure::Status { code },
        };
        as_bot_check(&failure, status, html.as_bytes(), None).is_some()
    }

    #[test]
    fn a_check_is_known_by_its_markup_in_any_language_and_with_any_status() {
        for html in [
            "<title>Moment</title><script id=anubis_challenge type=application/json>{}</script>",
            "<h1>Okamžik</h1><script>window._cf_chl_opt = {}</script>",
            "<script src=/cdn-cgi/challenge-platform/h/b/orchestrate/chl_page/v1></script>",
            "<script>var dd = {host: 'geo.captcha-delivery.com'}</script>",
            "<script>window.gokuProps = {}</script><div id=challenge-container></div>",
            "<script>var sucuri_cloudproxy_js = ''</script>",
            "<iframe src='/_Incapsula_Resource?a=1'></iframe>",
            "<script src=//a.token.awswaf.com/challenge.js></script><div id=challenge-container>",
            "<div id=px-captcha></div>",
            "<meta http-equiv=refresh content='0;/.well-known/sgcaptcha/?r=1'>",
            "<script src=/.well-known/ddos-guard/js-challenge/index.js></script>",
            "<div id=sec-if-cpt-container></div>",
            "<link rel=stylesheet href=/_fs-ch-a1/assets/styles.css>",
            "<script src=/.well-known/x/go-away/challenge/pow/script.mjs></script>",
        ] {
            for status in [200, 202, 403, 429, 503] {
                assert!(is_check(status, html), "{status} {html}");
            }
            assert!(!is_check(401, html) && !is_check(404, html), "{html}");
        }
    }

    #[test]
    fn a_bare_page_is_a_check_if_it_says_so_or_refuses_with_a_captcha() {
        for (status, html) in [
            (200, "<title>Making sure you’re not a bot!</title>"),
            (200, "<title>Just a moment...</title><script>go()</script>"),
            (403, "<title>Attention Required! | Cloudflare</title>"),
            (503, "<p>We are checking your browser.</p>"),
            (200, "<p>Please verify you are human.</p><div class=h-captcha></div>"),
            (202, "<script src=https://a.token.awswaf.com/challenge.js></script>"),
            (429, "<form><div class=g-recaptcha></div></form>"),
        ] {
            assert!(is_check(status, html), "{html}");
        }
    }

    #[test]
    fn a_page_that_mentions_a_check_or_carries_a_sensor_or_a_captcha_is_none() {
        let essay = "<p>The kiln cooled overnight.</p>".repeat(120);
        for (status, html) in [
            (200, "<h1>My server</h1><p>It says “Checking your browser” and sets _cf_chl_opt.</p>"),
            (200, "<pre>&lt;script id=anubis_challenge&gt; sucuri_cloudproxy_js</pre>"),
            (200, &format!("<title>Making sure you're not a bot</title>{essay}")),
            (200, &format!("<div id=px-captcha></div>{essay}")),
            (200, "<title>Just a moment</title><script>a()</script><article>A poem.</article>"),
            (200, "<title>Just a moment of calm</title><script>a()</script>"),
            (200, "<form><textarea></textarea>Verify you are human<div class=g-recaptcha></div>"),
            (200, "<h1>Newsletter</h1><form><input><div class=cf-turnstile></div></form>"),
            (200, "<div id=app></div><script src=https://js.datadome.co/tags.js></script>"),
            (403, "<h1>Forbidden</h1><script src=/cdn-cgi/challenge-platform/scripts/jsd/main.js>"),
            (403, "<form><input type=password><div class=g-recaptcha></div></form>"),
            (503, "<h1>Down for maintenance</h1>"),
        ] {
            assert!(!is_check(status, html), "{html}");
        }
    }
}
