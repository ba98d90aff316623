//! Choosing a page's list again can be undone, and leaves the page under the address guard.

use url::Url;

use super::*;

const PAGE: &str = "<html><body><h2><a href=/pier>The pier reopens on Saturday</a></h2>";

#[tokio::test]
async fn a_page_is_still_judged_by_the_list_that_named_it() {
    let bench = TestEngine::new();
    let address = bench.server.serve("/news", Reply::ok(PAGE));
    let subscriptions = bench.engine.subscriptions();
    let page = subscriptions.fetch_page(&address, None).await.unwrap();
    let list = subscriptions.lists_on(page, Some("h2".into()), None).await.unwrap().remove(0);
    let id = subscriptions.subscribe(list.clone(), SubscribeOptions::default()).await.unwrap().id;
    // This address is only judged, and never requested.
    let public_list = Url::parse("http://192.0.2.1/list.opml").unwrap();
    bench.engine.0.runtime.store().write(|db| db.set_origin(id, None, Some(&public_list))).unwrap();

    let repair = bench.engine.address_repair();
    repair.readdress(id, list).await.unwrap();
    assert_eq!(bench.status(id).await.feed.listed_by, Some(public_list));
    for typed in [None, Some(address.as_str())] {
        let error = repair.fetch_page(id, typed, None).await.unwrap_err();
        let is_guarded =
            matches!(error, Error::Request { failure: Failure::PrivateAddress { .. }, .. });
        assert!(is_guarded, "{error:?}");
    }
}

#[tokio::test]
async fn undoing_a_wrong_list_marks_read_what_it_brought_unless_that_is_kept() {
    let bench = TestEngine::new();
    let junk = "<h3><a href=/shoes>Buy our new shoes today</a></h3>
        <h3><a href=/hats>A hat for every kind of weather</a></h3>";
    let address = bench.server.serve("/news", Reply::ok(format!("{PAGE}{junk}")));
    let subscriptions = bench.engine.subscriptions();
    let page = subscriptions.fetch_page(&address, None).await.unwrap();
    let right =
        subscriptions.lists_on(page.clone(), Some("h2".into()), None).await.unwrap().remove(0);
    let id = subscriptions.subscribe(right, SubscribeOptions::default()).await.unwrap().id;
    let wrong = subscriptions.lists_on(page, Some("h3".into()), Some(id)).await.unwrap().remove(0);
    bench.engine.address_repair().readdress(id, wrong).await.unwrap();
    let headlines = bench.headlines(Query::default()).await;
    let hat = headlines.iter().find(|it| it.title.contains("hat")).unwrap().id;
    let unread_after = async |step| {
        bench.engine.changes().submit(step, None).await.unwrap();
        let headlines = bench.headlines(Query::default()).await;
        let mut titles: Vec<_> =
            headlines.into_iter().filter(|it| !it.read).map(|it| it.title).collect();
        titles.sort();
        titles
    };
    let star = ChangeStep::WithoutUndo(Change::Mark(vec![hat], Mark::Starred(true)));
    let all = unread_after(star).await;
    assert_eq!(all.len(), 3);
    for _ in 0..2 {
        let spared = ["A hat for every kind of weather", "The pier reopens on Saturday"];
        assert_eq!(unread_after(ChangeStep::Undo).await, spared);
        assert_eq!(bench.status(id).await.feed.options.page.unwrap().selector, "h2");
        assert_eq!(unread_after(ChangeStep::Redo).await, all);
    }
}
