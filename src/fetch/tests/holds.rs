use chrono::Utc;

use super::*;

fn hold_of(fetcher: &Fetcher, address: &str) -> Option<crate::model::HostHold> {
    fetcher.hosts().all().of(&url(address)).status(Utc::now()).hold
}

async fn hold_after(reply: Reply) -> Option<(i64, Option<String>, bool)> {
    let (w, before) = (World::new(), Utc::now());
    assert!(w.read(RequestKind::Feed, reply).await.unwrap_err().status().is_some());
    let hold = hold_of(&w.second_fetcher(), "http://127.0.0.1/")?;
    Some(((hold.until - before).num_minutes(), hold.header, hold.capped))
}

#[tokio::test]
async fn a_hold_stops_every_kind_and_process_on_that_host_name_only() {
    let w = World::new();
    w.server.serve("/busy", Reply::status(429).header("Retry-After", "3600"));
    w.server.serve("/", Reply::ok("a"));
    let (busy, calm) = (w.at("a.site.test", "/busy"), w.at("a.site.test", "/"));
    let (first, queued) = tokio::join!(biased; w.get(&busy), w.get(&calm));
    let until = hold_of(&w.fetcher, &calm).unwrap().until;
    let held = Failure::HostHeld { host: "a.site.test".into(), until };
    assert_eq!(first.unwrap_err(), Failure::Status { code: 429 });
    assert_eq!(queued.unwrap_err(), held);
    let image = w.second_fetcher().get(HttpRequest::new(url(&calm), RequestKind::Image)).await;
    assert_eq!(image.result.unwrap_err(), held);
    assert_eq!(w.server.requests().len(), 1);

    assert!(w.get(&w.at("b.site.test", "/")).await.is_ok());
    let detour = w.server.serve("/detour", Reply::redirect(302, &calm));
    assert_eq!(w.get(&detour).await.unwrap_err(), held);
}

#[tokio::test]
async fn retry_after_is_seconds_or_a_date_up_to_a_week() {
    for (status, value, minutes, capped) in [
        (429, "120", 2, false),
        (503, "604800", 10_080, false),
        (503, "604801", 10_080, true),
        (429, "99999999999999999999999", 10_080, true),
        (503, "Mon, 02 Mar 2026 12:30:00 GMT", 150, false),
        (429, "Fri, 31 Dec 9999 23:59:59 GMT", 10_080, true),
    ] {
        let reply = Reply::status(status).header("Date", "Mon, 02 Mar 2026 10:00:00 GMT");
        let hold = hold_after(reply.header("Retry-After", value)).await;
        assert_eq!(hold, Some((minutes, Some(value.into()), capped)), "{value}");
    }
}

#[tokio::test]
async fn without_a_usable_value_only_a_429_holds() {
    for value in ["", "0", "-5", "soon", "Thu, 01 Jan 1970 00:00:00 GMT"] {
        let reply = |status| Reply::status(status).header("Retry-After", value);
        assert_eq!(hold_after(reply(429)).await, Some((60, None, false)), "{value}");
        assert_eq!(hold_after(reply(503)).await, None, "{value}");
    }
    assert_eq!(hold_after(Reply::status(500).header("Retry-After", "60")).await, None);
}

#[tokio::test]
async fn a_used_up_quota_stops_the_next_request_before_it_is_made() {
    let w = World::new();
    let spent =
        Reply::ok("a").header("x-ratelimit-remaining", "0.0").header("x-ratelimit-reset", "42");
    let address = w.server.serve("/", spent);
    w.get(&address).await.unwrap();
    let second = promptly(w.second_fetcher().get(feed(&address))).await;
    assert!(matches!(second.result, Err(Failure::HostHeld { .. })));
    assert_eq!(w.server.requests().len(), 1);
}
