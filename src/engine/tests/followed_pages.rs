//! Choosing a page's list again leaves the page under the address guard.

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
