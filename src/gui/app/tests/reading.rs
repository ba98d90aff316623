//! These tests cover reading and finding one's way.

use super::*;

#[test]
fn the_first_start_offers_three_ways_in() {
    let mut window = Window::open(TestRig::new(), None);
    assert!(window.shows("Import a list…") && window.shows("Follow a farm…"));
    window.click("Add a feed…");
    assert!(window.app.overlays.dialog.is_some());
    window.press(Named::Escape, Modifiers::empty());
    assert!(window.app.overlays.dialog.is_none());
}

#[test]
fn an_address_as_the_argument_is_previewed_and_not_subscribed() {
    let rig = TestRig::new();
    let url = rig.server.serve("/feed", Reply::ok(feed_xml("Tides", "", &["Spring tide"])));
    let window = Window::open(rig, Some(format!("feed:{url}")));
    assert!(window.shows("Subscribe"));
    assert_eq!(
        (window.rig.server.requests().len(), window.app.shared.overview.feeds.len()),
        (1, 0)
    );
}

#[test]
fn a_flood_folds_and_unfolds_in_place() {
    let mut window = Window::with_two_feeds();
    assert!(window.shows("Spring tide") && !window.shows("Dredging"));
    window.click("2 more from this source");
    assert!(window.shows("Dredging"));
    window.click("Dredging");
    assert_eq!(window.open_title(), "Dredging");
    assert_eq!(window.unread(), ["New crane", "Spring tide", "Marée"]);
}

#[test]
fn j_passes_over_a_fold_and_n_goes_into_it() {
    let mut window = Window::with_two_feeds();
    window.keys("jj");
    assert_eq!(window.open_title(), "Spring tide");
    window.keys("ns");
    assert_eq!(window.open_title(), "Dredging");
    assert_eq!(window.stored(Query { starred: true, ..Query::default() }), ["Dredging"]);
    window.keys("m");
    assert_eq!(window.unread(), ["Dredging", "Marée"]);
}

#[test]
fn next_unread_crosses_feeds_and_then_says_that_it_is_done() {
    let mut window = Window::with_two_feeds();
    window.click("Harbour");
    window.keys("nnnn");
    assert_eq!(
        (window.open_title(), window.app.title().as_str()),
        ("Spring tide", "Tides – Betimes")
    );
    window.keys("n");
    assert!(window.shows("There are no more unread articles."));
}

#[test]
fn arrivals_are_announced_and_escape_mark_all_read() {
    let mut window = Window::with_two_feeds();
    window.click("Harbour");
    let items = ["Fog signal", "New crane", "Dredging", "Marée"];
    window.harbour_answers(Reply::ok(feed_xml("Harbour", "", &items)));
    assert!(window.shows("1 new article") && !window.shows("Fog signal"));
    window.keys("A");
    assert_eq!(window.unread(), ["Fog signal", "Spring tide"]);
    window.click("Undo");
    assert_eq!(window.unread().len(), 5);
    assert!(window.shows("1 new article"));
}

#[test]
fn marking_that_has_to_wait_says_so_until_it_is_done() {
    let mut window = Window::with_two_feeds();
    let other_writer = window.database();
    other_writer.execute_batch("BEGIN IMMEDIATE").unwrap();
    let mut steps = messages(window.app.mark_all(Some(Query::default())));
    let mut step = |window: &mut Window| {
        let message = window.rig.runtime.block_on(steps.next());
        message.map(|message| window.run(Task::done(message))).is_some()
    };
    assert!(step(&mut window) && window.shows("Marking as read…"));
    assert!(!window.app.panes.list.has_unread());
    drop(other_writer);
    assert!(step(&mut window) && window.shows("4 articles marked as read."));
    assert!(!step(&mut window));
    window.deliver_events();
    assert_eq!(window.app.title(), "Unread – Betimes");
}

#[test]
fn marking_older_leaves_the_newer_unread() {
    let mut window = Window::with_two_feeds();
    window.click("Harbour");
    window.click("Dredging");
    window.keys("O");
    assert_eq!(window.unread(), ["New crane", "Spring tide"]);
}

#[test]
fn unsubscribing_can_be_undone() {
    let mut window = Window::with_two_feeds();
    window.click("Harbour");
    window.keys("e");
    window.click("Unsubscribe");
    assert_eq!(
        (window.unread(), window.app.panes.list.source()),
        (vec!["Spring tide".into()], &Source::Unread)
    );
    window.keys("u");
    assert!(window.shows("New crane"));
    assert_eq!(window.unread().len(), 4);
}

#[test]
fn the_sidebar_says_what_holds_a_feed_back_and_leads_to_why() {
    let mut window = Window::with_two_feeds();
    let decision = window.app.shared.overview.feeds[0].decision.clone();
    assert_eq!(decision.reason.code(), "ttl");
    window.click(&crate::i18n::schedule::brief(&decision, window.app.shared.now));
    assert!(window.app.overlays.dialog.is_none() && window.app.title().contains("Tides"));
    window.click(&char::from(crate::gui::widgets::Icon::CircleQuestionMark).to_string());
    assert!(window.app.overlays.dialog.take().is_some());
    window.ask(Command::CompactSidebar(true));
    window.click("2d");
    window.click("How the time was chosen");
    assert!(window.shows("<ttl>2880</ttl>"));
}

#[test]
fn checking_too_soon_says_why_and_makes_no_request() {
    let mut window = Window::with_two_feeds();
    window.keys("R");
    let said = window.app.overlays.toast.as_ref().unwrap();
    assert_eq!(said.sentence, "Nothing new. Checked just now.");
    assert_eq!(window.rig.server.requests().len(), 2);
}

#[test]
fn folders_nest_sum_up_and_fold() {
    let mut window = Window::with_two_feeds();
    for (feed, folder) in window.rig.overview.feeds.iter().zip(["Sea/Water", "Sea"]) {
        let edit = window
            .rig
            .engine
            .edit(vec![feed.feed.id], vec![FeedEdit::Folder(Folder::from_typed(folder))]);
        window.rig.runtime.block_on(edit).unwrap();
    }
    window.send(Message::MinutePassed);
    window.click("Water");
    assert!(window.shows("Spring tide") && !window.shows("New crane"));
    window.press(Named::ArrowUp, Modifiers::empty());
    window.press(Named::ArrowLeft, Modifiers::empty());
    assert!(window.shows("New crane") && !window.shows("Water"));
}

#[test]
fn shift_and_arrows_select_several_feeds() {
    let mut window = Window::with_two_feeds();
    window.click("Harbour");
    window.press(Named::ArrowDown, Modifiers::SHIFT);
    window.keys("e");
    window.click("Pause");
    assert!(window.app.shared.overview.feeds.iter().all(|status| status.feed.options.paused));
}

#[test]
fn the_palette_runs_a_command() {
    let mut window = Window::with_two_feeds();
    window.press(Key::Character("k".into()), Modifiers::COMMAND);
    let mut view = simulate(window.app.view());
    view.click("Type a command, a feed or a link").unwrap();
    view.typewrite("pause all");
    view.tap_key(Named::Enter);
    for message in view.into_messages().collect::<Vec<_>>() {
        window.send(message);
    }
    assert!(window.shows("All checks are paused") && window.app.overlays.dialog.is_none());
}

#[test]
fn the_place_and_the_layout_survive_a_restart() {
    let mut window = Window::with_two_feeds();
    window.click("Harbour");
    window.click("Dredging");
    window.press(Key::Character("+".into()), Modifiers::COMMAND);
    window.send(Message::LayoutSettled);
    let window = Window::open(window.rig, None);
    assert_eq!((window.open_title(), window.app.layout.current.zoom), ("Dredging", 1));
    assert_eq!(window.app.title(), "(3) Harbour – Betimes");
}

#[test]
fn a_gone_feed_is_brought_to_notice_once() {
    let mut window = Window::with_two_feeds();
    window.harbour_answers(Reply::status(410));
    let notice = "Harbour: The publisher says that this feed is gone for good.";
    assert!(window.shows(notice));
    window.click("Why?");
    assert!(window.shows("Unsubscribe"));
    window.press(Named::Escape, Modifiers::empty());
    assert!(!window.shows(notice));
}

#[test]
fn a_window_with_room_for_one_pane_follows_the_clicks() {
    let mut window = Window::with_two_feeds();
    window.app.shared.size.width = 480.0;
    window.click("Harbour");
    assert!(window.shows("Dredging") && !window.shows("Schedule"));
    window.click("Dredging");
    assert_eq!(window.app.widths().reader as u32, 480);
    window.press(Named::Escape, Modifiers::empty());
    assert!(window.shows("New crane"));
}

#[test]
fn a_right_click_offers_to_copy_only_when_text_is_selected() {
    let mut window = Window::with_two_feeds();
    window.keys("j");
    for (selected, is_offered) in [("", false), ("New crane", true)] {
        let menu = Request::TextMenu {
            at: iced::Point::ORIGIN,
            selected: selected.into(),
            words: selected.into(),
            link: None,
        };
        window.send(Message::Requested(vec![menu]));
        assert_eq!(window.shows("Copy the selection"), is_offered);
        assert_eq!(window.shows("Search all articles for it"), is_offered);
        assert_eq!(window.shows("Star"), !is_offered);
    }
    window.click("Copy the selection");
    assert!(window.shows("Copied.") && window.app.overlays.menu.is_none());
}

#[test]
fn on_a_link_the_menu_copies_that_link() {
    let mut window = Window::with_two_feeds();
    window.keys("j");
    let link: url::Url = "https://b.example/".parse().unwrap();
    let menu = Request::TextMenu {
        at: iced::Point::ORIGIN,
        selected: String::new(),
        words: String::new(),
        link: Some(link.clone()),
    };
    window.send(Message::Requested(vec![menu]));
    let menu = window.app.overlays.menu.as_mut().unwrap();
    menu.step(crate::gui::movement::Direction::Backwards);
    assert_eq!(menu.highlighted(), Some(Command::CopyAddress(link)));
    assert!(window.shows("Open the link") && !window.shows("Star"));
}

#[test]
fn cards_fill_the_window_until_one_is_opened_and_are_remembered_for_their_source() {
    let mut window = Window::with_two_feeds();
    window.keys("4g");
    assert!(window.app.widths().reader < 1.0);
    window.keys("jj");
    let second = window.open_title().to_owned();
    window.keys("jk");
    assert_eq!((window.open_title(), window.app.widths().reader > 1.0), (second.as_str(), true));
    window.press(Named::Escape, Modifiers::empty());
    assert!(window.app.widths().reader < 1.0);
    window.keys("1");
    assert!(!window.app.panes.list.shows_cards());
    window.send(Message::LayoutSettled);
    let mut window = Window::open(window.rig, None);
    window.keys("4");
    assert!(window.app.panes.list.shows_cards());
}

#[test]
fn copying_the_link_of_an_article_without_one_says_so() {
    let mut rig = TestRig::new();
    rig.subscribe("Orchard", "<item><title>Pears</title></item>", &[]);
    let mut window = Window::open(rig, None);
    window.keys("jC");
    assert!(window.shows("This article has no link."));
}
