//! Tests the syncing of articles, read marks and stars.

use super::*;

#[tokio::test]
async fn marks_go_both_ways_and_back() {
    for setup in every_setup() {
        let pair = Pair::in_step(setup).await;
        pair.mark(&["Tides 1"], Mark::Read(true)).await;
        pair.mark(&["Tides 2"], Mark::Starred(true)).await;
        pair.server.world().change("Garden 1", |item| (item.read, item.starred) = (true, true));
        pair.sync().await;
        pair.expect_on_both(&["Garden 1", "Tides 1"], &["Garden 1", "Tides 2"]).await;

        pair.mark(&["Garden 1"], Mark::Read(false)).await;
        pair.mark(&["Garden 1"], Mark::Starred(false)).await;
        pair.server.world().change("Tides 1", |item| item.read = false);
        pair.server.world().change("Tides 2", |item| item.starred = false);
        pair.sync().await;
        pair.expect_on_both(&[], &[]).await;
    }
}

#[tokio::test]
async fn a_mark_made_on_both_sides_is_not_toggled_off() {
    for setup in every_setup() {
        let pair = Pair::in_step(setup).await;
        pair.mark(&["Tides 1"], Mark::Read(true)).await;
        pair.mark(&["Tides 1"], Mark::Starred(true)).await;
        pair.server.world().change("Tides 1", |item| (item.read, item.starred) = (true, true));
        pair.sync().await;
        pair.expect_on_both(&["Tides 1"], &["Tides 1"]).await;
    }
}

#[tokio::test]
async fn a_write_whose_answer_is_lost_is_not_repeated() {
    for (setup, lost) in every_setup()
        .flat_map(|setup| [(setup, Reply::ok("OK").cut_off(0)), (setup, Reply::status(504))])
    {
        let pair = Pair::in_step(setup).await;
        pair.mark(&["Tides 1"], Mark::Read(true)).await;
        pair.mark(&["Tides 2"], Mark::Starred(true)).await;
        pair.server.hook(move |world, request| {
            is_write(request).then(|| world.answer(request)).map(|answer| {
                if format!("{answer:?}").contains("status: 400") { answer } else { lost.clone() }
            })
        });
        for _ in 0..2 {
            pair.try_sync().await;
        }
        pair.server.unhook();
        pair.sync().await;
        pair.expect_on_both(&["Tides 1"], &["Tides 2"]).await;
    }
}

#[tokio::test]
async fn no_download_undoes_a_mark_that_could_not_be_sent() {
    for setup in every_setup() {
        let pair = Pair::in_step(setup).await;
        pair.mark(&["Tides 1"], Mark::Starred(true)).await;
        // This is Miniflux's answer to a call that it does not have.
        pair.server.hook(|_, request| match request.method.as_str() {
            "PUT" => Some(Reply::status(500)),
            _ => request.path.ends_with("edit-tag").then(|| Reply::ok("[]")),
        });
        pair.server.world().change("Tides 1", |item| item.read = true);
        pair.server.world().deliver(1, posts("Tides", 4..=4));
        let done = pair.sync().await.done;
        assert_eq!((done.new_articles(), done.marks_refused), (1, 1));
        assert_eq!(pair.here().await, [["Tides 1"], ["Tides 1"]]);
        pair.server.unhook();
        pair.sync().await;
        pair.expect_on_both(&["Tides 1"], &["Tides 1"]).await;
    }
}

#[tokio::test]
async fn one_refused_id_holds_up_no_other() {
    let pair = Pair::in_step(GOOGLE_READERS[0]).await;
    pair.bench.engine.changes().make(Change::MarkAllRead(Query::default())).await.unwrap();
    pair.server.hook(|_, request| {
        (request.path.ends_with("edit-tag") && request.body.contains("0000000000000002"))
            .then(|| Reply::status(500))
    });
    assert_eq!(pair.sync().await.done.marks_refused, 1);
    assert_eq!(pair.server.world().titles(|item| !item.read), ["Tides 2"]);
    let status = pair.bench.engine.overviews().load().await.unwrap().accounts.remove(0);
    assert_eq!((status.unsent, status.refused, status.next.wait.code()), (1, 1, "interval"));
}

#[tokio::test]
async fn a_mark_that_is_changed_while_it_is_being_sent_stays_in_the_outbox() {
    let pair = Pair::in_step(GOOGLE_READERS[0]).await;
    pair.mark(&["Tides 1"], Mark::Starred(true)).await;
    let id = pair.bench.headlines(Query { starred: true, ..Query::default() }).await[0].id;
    let mut engine = Some(pair.bench.engine.clone());
    pair.server.hook(move |_, request| {
        let engine = engine.take_if(|_| request.path.ends_with("edit-tag"))?;
        futures::executor::block_on(
            engine.changes().make(Change::Mark(vec![id], Mark::Starred(false))),
        )
        .unwrap();
        None
    });
    pair.sync().await;
    pair.expect_on_both(&[], &[]).await;
}

#[tokio::test]
async fn a_purged_item_keeps_its_star_and_one_that_is_old_enough_to_expire_stays_unread() {
    for setup in every_setup() {
        let pair = Pair::in_step(setup).await;
        pair.mark(&["Tides 1"], Mark::Starred(true)).await;
        pair.sync().await;
        pair.mark(&["Tides 3"], Mark::Read(true)).await;
        pair.bench.clock.advance(TimeDelta::days(181));
        for title in ["Tides 1", "Tides 2", "Tides 3"] {
            pair.server.world().purge(title);
        }
        pair.sync().await;
        assert_eq!(
            (pair.here().await, pair.count().await),
            ([vec!["Tides 3".into()], vec!["Tides 1".into()]], 6)
        );
        assert_eq!(pair.bench.engine.overviews().load().await.unwrap().accounts[0].unsent, 0);
        assert!(pair.requests_of_a_sync().await <= 4);
    }
}

#[tokio::test]
async fn an_id_that_paging_loses_keeps_its_mark() {
    let pair = Pair::in_step(GOOGLE_READERS[1]).await;
    pair.server.world().largest_page = 2;
    let mut is_first = true;
    pair.server.hook(move |world, request| {
        if request.path.contains("&c=2") && std::mem::take(&mut is_first) {
            world.change("Garden 3", |item| item.read = true);
        }
        None
    });
    pair.sync().await;
    assert_eq!(pair.here().await, [NONE, NONE]);
    pair.sync().await;
    pair.expect_on_both(&["Garden 3"], &[]).await;
}

#[tokio::test]
async fn a_list_that_fails_halfway_or_is_not_implemented_changes_nothing() {
    for broken in [Reply::status(500), Reply::ok("[]")] {
        let pair = Pair::in_step(GOOGLE_READERS[1]).await;
        pair.server.world().largest_page = 2;
        pair.server.hook(move |_, request| request.path.contains("&c=2").then(|| broken.clone()));
        assert!(matches!(pair.try_sync().await.outcome, SyncOutcome::Failed(_)));
        assert_eq!(pair.here().await, [NONE, NONE]);
    }
}

#[tokio::test]
async fn backdated_articles_and_those_read_elsewhere_arrive_once() {
    for setup in every_setup() {
        let pair = Pair::in_step(setup).await;
        let mut late = posts("Tides", -900..=-899);
        late[0].read = true;
        pair.server.world().deliver(1, late);
        assert_eq!(pair.sync().await.done.new_articles(), 2);
        assert_eq!(pair.sync().await.done.new_articles(), 0);
        pair.expect_on_both(&["Tides -900"], &[]).await;
    }
}

#[tokio::test]
async fn a_long_first_sync_is_resumed_and_a_thousand_marks_all_arrive() {
    for setup in [FRESHRSS, MINIFLUX] {
        let pair = Pair::apart(setup);
        pair.server.world().deliver(1, posts("Tides", 4..=1_100));
        pair.sign_in(
            "",
            if setup == MINIFLUX { fake::WEB_PASSWORD } else { fake::API_PASSWORD },
            None,
        )
        .await
        .unwrap();
        let is_download =
            |path: &str| path.contains("/contents") || path.contains("/entries?order=id");
        let mut batches = 0;
        pair.server.hook(move |_, request| {
            batches += u32::from(is_download(&request.path));
            (batches > 2).then(|| Reply::status(502))
        });
        assert_eq!(pair.try_sync().await.done.new_articles(), 500);
        pair.server.unhook();
        let before = pair.server.http.requests().len();
        assert_eq!(pair.sync().await.done.new_articles(), 603);
        assert_eq!(
            pair.server.http.requests()[before..]
                .iter()
                .filter(|request| is_download(&request.path))
                .count(),
            4
        );

        pair.bench.engine.changes().make(Change::MarkAllRead(Query::default())).await.unwrap();
        pair.sync().await;
        assert_eq!(pair.server.world().titles(|item| !item.read), NONE);
    }
}

#[tokio::test]
async fn with_nothing_new_a_sync_takes_five_requests_at_most_even_in_a_new_process() {
    for setup in every_setup() {
        let mut pair = Pair::apart(setup);
        pair.bench.engine = pair.bench.second_engine();
        pair.join().await;
        pair.bench.engine = pair.bench.second_engine();
        assert_eq!(
            pair.requests_of_a_sync().await,
            if setup.1 == AccountKind::Miniflux { 4 } else { 5 }
        );
    }
}

#[tokio::test]
async fn titles_and_proxied_pictures_are_put_back_as_they_were() {
    for setup in every_setup() {
        let pair = Pair::apart(setup);
        let html = r#"<img src="http://127.0.0.1/proxy/c2ln/aHR0cDovL3RpZGVzLnRlc3QvYS5wbmc_eD0xJnk9Mg==">"#;
        pair.server.world().change("Tides 3", |item| {
            (item.title, item.html, item.published) =
                ("R&D <b>，好？".into(), html.into(), 1_750_000_000);
        });
        pair.join().await;
        let newest = pair.bench.headlines(Query::default()).await.remove(0);
        assert_eq!(newest.title, "R&D <b>，好？");
        let body = pair.bench.engine.articles().open(newest.id).await.unwrap().article.body.html;
        assert_eq!(body, r#"<img src="http://tides.test/a.png?x=1&amp;y=2">"#);
    }
}

#[tokio::test]
async fn a_proxys_404_is_not_taken_for_a_purge() {
    let pair = Pair::in_step(MINIFLUX).await;
    pair.mark(&["Tides 1"], Mark::Read(true)).await;
    pair.server.hook(|_, request| {
        (request.method == "PUT" || request.path.contains("/entries/"))
            .then(|| Reply::status(404).body("404 page not found"))
    });
    assert_eq!(
        pair.try_sync().await.outcome,
        SyncOutcome::Failed(AccountFault::NoLongerAnswers(None))
    );
    pair.server.unhook();
    pair.sync().await;
    pair.expect_on_both(&["Tides 1"], &[]).await;
}

#[tokio::test]
async fn a_server_that_refuses_every_mark_gets_a_bounded_number_of_requests() {
    for setup in [FRESHRSS, MINIFLUX] {
        let pair = Pair::apart(setup);
        pair.server.world().deliver(1, posts("Tides", 4..=300));
        pair.join().await;
        pair.bench.engine.changes().make(Change::MarkAllRead(Query::default())).await.unwrap();
        pair.server.hook(|_, request| {
            (request.method == "PUT" || request.path.ends_with("edit-tag"))
                .then(|| Reply::status(500))
        });
        assert!(pair.requests_of_a_sync().await < 100);
        assert_eq!(pair.here().await[0].len(), 303);
    }
}

#[tokio::test]
async fn items_that_the_server_cannot_give_hold_up_no_others() {
    let pair = Pair::in_step(GOOGLE_READERS[1]).await;
    pair.server.world().deliver(1, posts("Tides", 4..=6));
    let is_cursed =
        |body: &str| body.contains("0000000000000007") || body.contains("0000000000000008");
    pair.server.hook(move |_, request| is_cursed(&request.body).then(|| Reply::ok("{")));
    assert_eq!(
        [pair.sync().await.done.new_articles(), pair.sync().await.done.new_articles()],
        [1, 0]
    );
    pair.server.unhook();
    assert_eq!(pair.sync().await.done.new_articles(), 2);
}

#[tokio::test]
async fn the_outbox_survives_a_change_from_one_api_to_the_other() {
    let pair = Pair::in_step(MINIFLUX).await;
    let accounts = pair.bench.engine.accounts();
    for (password, on) in [(fake::API_PASSWORD, true), (fake::WEB_PASSWORD, false)] {
        pair.mark(&["Garden 3"], Mark::Starred(on)).await;
        assert_eq!(
            pair.sign_in("", password, None).await.unwrap().id,
            accounts.find("1").await.unwrap().id
        );
        assert_eq!(pair.sync().await.done.reinstalled, None);
        pair.expect_on_both(&[], &["Garden 3"][..usize::from(on)]).await;
    }
}
