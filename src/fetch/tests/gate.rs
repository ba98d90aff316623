use std::sync::mpsc;
use std::time::Instant;

use futures::future::join_all;

use super::*;
use crate::fetch::gate::BULK_SLOTS;

fn spawn_get(fetcher: &Fetcher, address: &str) -> tokio::task::JoinHandle<Answer> {
    let (fetcher, request) = (fetcher.clone(), feed(address));
    tokio::spawn(async move { fetcher.get(request).await })
}

/// Lets ten seconds pass on Tokio's clock, in no real time. A paused clock moves only when no task
/// can go on, so every request has then come as far as the gate lets it.
async fn let_tasks_settle() {
    tokio::time::pause();
    tokio::time::sleep(Duration::from_secs(10)).await;
    tokio::time::resume();
}

/// Tells whether the gate keeps the request waiting. The request is then dropped.
async fn is_kept_waiting(fetcher: &Fetcher, request: HttpRequest) -> bool {
    let (sender, started) = mpsc::channel();
    let on_start = Box::new(move || sender.send(()).unwrap());
    let request = HttpRequest { on_start: Some(on_start), ..request };
    let fetcher = fetcher.clone();
    let task = tokio::spawn(async move { fetcher.get(request).await });
    let_tasks_settle().await;
    task.abort();
    task.await.is_err_and(|error| error.is_cancelled()) && started.try_recv().is_err()
}

#[tokio::test]
async fn starts_are_spaced_across_fetchers_subdomains_and_hops() {
    let spacing = Duration::from_millis(200);
    let w = World::with(Timing { spacing, ..unspaced() });
    w.server.serve("/old", Reply::redirect(302, "/new"));
    w.server.serve("/new", Reply::ok("a"));
    let began = Instant::now();
    let first = spawn_get(&w.fetcher, &w.at("a.site.test", "/old"));
    let second = spawn_get(&w.second_fetcher(), &w.at("b.site.test", "/old"));
    assert!(first.await.unwrap().result.is_ok() && second.await.unwrap().result.is_ok());
    assert_eq!(w.server.requests().len(), 4);
    for (earlier, request) in (0..).zip(w.server.requests()) {
        assert!(request.started - began >= spacing * earlier, "request {earlier}");
    }
}

#[tokio::test]
async fn a_service_has_one_request_at_a_time_and_dropping_it_frees_the_next() {
    let w = World::with(Timing { silence: NEVER, total: NEVER, ..unspaced() });
    let hanging = spawn_get(&w.fetcher, &w.server.serve("/hang", Reply::hang()));
    w.await_requests(1).await;
    let next = w.server.serve("/next", Reply::ok("a"));
    assert!(is_kept_waiting(&w.fetcher, feed(&next)).await);
    assert!(is_kept_waiting(&w.second_fetcher(), feed(&next)).await);
    assert_eq!(w.server.requests().len(), 1);
    hanging.abort();
    assert!(promptly(w.second_fetcher().get(feed(&next))).await.result.is_ok());
    assert!(promptly(w.get(&next)).await.is_ok());
}

#[tokio::test]
async fn waiters_go_in_order_of_arrival() {
    let w = World::new();
    let paths: Vec<_> = (0..20).map(|n| format!("/{n}")).collect();
    join_all(paths.iter().map(|path| w.send(feed(&w.server.url(path))))).await;
    assert_eq!(w.server.requests().into_iter().map(|r| r.path).collect::<Vec<_>>(), paths);
}

#[tokio::test]
async fn waiting_takes_no_slot_and_only_open_images_skip_the_spacing() {
    let w = World::with(Timing { spacing: NEVER, ..unspaced() });
    w.server.serve("/", Reply::ok("a"));
    let hosts: Vec<_> = (0..BULK_SLOTS + 5).map(|n| w.at(&format!("site{n}.test"), "/")).collect();
    for host in &hosts {
        promptly(w.get(host)).await.unwrap();
        spawn_get(&w.fetcher, host);
        spawn_get(&w.fetcher, host);
    }
    for _ in 0..3 {
        promptly(w.send(HttpRequest::new(url(&hosts[0]), RequestKind::Image))).await.unwrap();
    }
    let prefetch = HttpRequest::new(url(&hosts[0]), RequestKind::Prefetch);
    assert!(is_kept_waiting(&w.second_fetcher(), prefetch).await);
    assert_eq!(w.server.requests().len(), hosts.len() + 3);
}

#[tokio::test]
async fn hanging_servers_delay_no_other() {
    let w = World::with(Timing { silence: NEVER, ..unspaced() });
    w.server.serve("/hang", Reply::hang());
    for n in 0..32 {
        spawn_get(&w.fetcher, &w.at(&format!("site{n}.test"), "/hang"));
    }
    w.await_requests(32).await;
    assert_eq!(promptly(w.read(RequestKind::Feed, Reply::ok("a"))).await.unwrap(), b"a");
}

#[tokio::test]
async fn unread_contents_keep_their_slots_but_leave_room_for_images() {
    let w = World::new();
    let address = w.server.serve("/", Reply::ok("a"));
    let mut unread = Vec::new();
    for _ in 0..BULK_SLOTS {
        unread.push(promptly(w.get(&address)).await.unwrap());
    }
    assert!(is_kept_waiting(&w.fetcher, feed(&address)).await);
    promptly(w.send(HttpRequest::new(url(&address), RequestKind::Image))).await.unwrap();
    unread.pop();
    promptly(w.get(&address)).await.unwrap();
    assert!(!is_kept_waiting(&w.fetcher, feed(&address)).await);
}

#[tokio::test]
async fn the_start_is_announced_once_the_gate_opens() {
    let w = World::with(Timing { spacing: NEVER, ..unspaced() });
    let address = w.server.serve("/", Reply::ok("a"));
    let (sender, started) = mpsc::channel();
    let request = |number| {
        let sender = sender.clone();
        HttpRequest {
            on_start: Some(Box::new(move || sender.send(number).unwrap())),
            ..feed(&address)
        }
    };
    w.send(request(1)).await.unwrap();
    tokio::select! {
        _ = w.send(request(2)) => panic!("the spacing was not kept"),
        () = let_tasks_settle() => {}
    }
    assert_eq!(started.try_iter().collect::<Vec<_>>(), [1]);
}

#[tokio::test]
async fn the_wait_at_the_gate_is_not_time_on_the_wire() {
    let w = World::with(Timing { silence: NEVER, total: NEVER, ..unspaced() });
    let hanging = spawn_get(&w.fetcher, &w.server.serve("/hang", Reply::hang()));
    w.await_requests(1).await;
    let slow = w.server.serve("/", Reply::ok("a").delay(Duration::from_millis(50)));
    let waiting = spawn_get(&w.fetcher, &slow);
    let_tasks_settle().await;
    let freed = Instant::now();
    hanging.abort();
    let millis = waiting.await.unwrap().millis;
    assert!((50..=freed.elapsed().as_millis()).contains(&millis.into()), "{millis}");
}

#[tokio::test]
async fn no_request_is_made_without_a_gate() {
    let w = World::new();
    std::fs::write(w.dir.path().join("gate"), "in the way").unwrap();
    assert!(matches!(w.get(&w.server.url("/")).await, Err(Failure::Local { .. })));
    assert!(w.server.requests().is_empty());
}
