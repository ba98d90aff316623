use std::sync::atomic::{AtomicBool, Ordering};

use chrono::TimeDelta;

use super::*;
use crate::{
    engine::{Error, Refresh, testing::login},
    model::Failure,
    player::{Notice, frame_header::FrameHeader},
    test_server::Server,
};

/// Serves parts of the file, but falls silent early in the first.
fn serve_slowly(bench: &Bench, file: Vec<u8>) {
    bench.answer(move |request| match range_start(request) {
        0 => part_of(&file, "\"1\"", request).stall(20_000),
        _ => part_of(&file, "\"1\"", request),
    });
}

/// Gives `first` to the first request, and follows `script` from then on.
fn answer_first(
    bench: &Bench,
    first: Reply,
    script: impl Fn(&ReceivedRequest) -> Reply + Send + Sync + 'static,
) {
    let has_answered = AtomicBool::new(false);
    bench.answer(move |request| {
        if has_answered.swap(true, Ordering::Relaxed) { script(request) } else { first.clone() }
    });
}

#[tokio::test]
async fn a_seek_asks_only_for_what_follows_it_and_leaves_the_host_free() {
    let bench = Bench::new().await;
    let (file, part) = long_mp3();
    serve_slowly(&bench, file);
    let player = bench.play(None);
    assert_eq!(bench.hear(&player, 0.7).await, 0);

    bench.world.clock.advance(TimeDelta::days(2));
    let round = bench.world.engine.refresh(Refresh::All).await.unwrap().round;
    assert_eq!((round.checked.len(), round.failed()), (1, 0));

    player.controls().seek(seconds(150.0 * part + 7.1));
    assert_eq!(bench.hear(&player, 0.6).await, 7);
    let starts = bench.starts();
    assert!(starts.len() == 2 && starts[1] > 150 * CONSTANT_MP3.len(), "{starts:?}");
    assert_eq!(bench.world.server.requests_for(PATH)[1].header("If-Range"), Some("\"1\""));
}

#[tokio::test]
async fn a_seek_at_a_variable_rate_follows_the_xing_table() {
    let header = FrameHeader::parse(VARIABLE_MP3).unwrap();
    let (first_frame, sound) = VARIABLE_MP3.split_at(header.size);
    let mut file = [first_frame, &sound.repeat(50)].concat();
    let length = file.len();
    // The header is made to say that the first five of ten minutes take a quarter of the bytes.
    let frames = seconds(600.0).div_duration_f64(header.duration()) as u32;
    let table = (0..100)
        .map(|at: u32| if at < 50 { at * 64 / 50 } else { 64 + (at - 50) * 192 / 50 } as u8);
    let fields = [frames, length as u32].into_iter().flat_map(u32::to_be_bytes).chain(table);
    let start = memchr::memmem::find(first_frame, b"Xing").unwrap() + 8;
    file.splice(start..start + 108, fields);

    let bench = Bench::new().await;
    serve_slowly(&bench, file);
    let player = bench.play(Some(300.0));
    bench.recorder.allow(seconds(1.0));
    until_at(&player, 301.0).await;
    assert_eq!(bench.starts()[1] * 100 / length, 25);
}

#[tokio::test]
async fn a_seek_is_exact_without_ranges_and_without_a_length() {
    let (file, part) = long_mp3();
    for reply in [Reply::ok(&*file), Reply::ok(&*file).unmeasured()] {
        let bench = Bench::new().await;
        bench.world.server.serve(PATH, reply);
        assert_eq!(bench.hear(&bench.play(Some(150.0 * part + 7.1)), 0.6).await, 7);
        assert_eq!(bench.starts(), [0]);
    }
}

#[tokio::test]
async fn a_large_picture_and_an_index_at_the_end_need_no_wait_for_what_lies_between() {
    let picture =
        [b"ID3\x03\0\0\x02\0\0\0".as_slice(), &vec![0xff; 4 << 20], CONSTANT_MP3].concat();
    let index = memchr::memmem::rfind(M4A, b"moov").unwrap() - 4;
    let padding = [b"\0\x40\0\x08free".as_slice(), &vec![0; 4 << 20]].concat();
    let late_index = [&M4A[..index], &padding, &M4A[index..]].concat();
    for file in [picture, late_index] {
        let bench = Bench::new().await;
        bench.answer(move |request| match range_start(request) {
            0 => part_of(&file, "\"1\"", request).stall(60_000),
            _ => part_of(&file, "\"1\"", request),
        });
        assert_eq!(bench.hear(&bench.play(None), 1.7).await, 1);
        assert!(bench.starts()[1] > 4_000_000);
    }
}

#[tokio::test]
async fn a_cut_connection_says_so_and_resumes_with_or_without_ranges() {
    for has_ranges in [true, false] {
        let bench = Bench::new().await;
        let first = Reply::ok(CONSTANT_MP3).header("ETag", "\"1\"").cut_off(18_000);
        answer_first(&bench, first, move |request| {
            if has_ranges {
                part_of(CONSTANT_MP3, "\"1\"", request)
            } else {
                Reply::ok(CONSTANT_MP3)
            }
        });
        let player = bench.play(Some(8.0));
        let is_retrying =
            |it: Status| matches!(it.notice, Some(Notice::Retrying(Failure::Broken { .. })));
        until_status(player.controls(), "the reason", is_retrying).await;
        assert_eq!(bench.hear(&player, 2.7).await, 10);
        assert_eq!(bench.starts(), [0, 18_000]);
        assert_eq!(player.controls().status().notice, None);
    }
}

#[tokio::test]
async fn a_cut_that_looks_like_the_end_is_found_by_the_size_in_the_feed() {
    let mut bench = Bench::new().await;
    bench.episode.bytes = Some(CONSTANT_MP3.len() as u64);
    let first = Reply::ok(&CONSTANT_MP3[..9000]).unmeasured();
    answer_first(&bench, first, |_| Reply::ok(CONSTANT_MP3).unmeasured());
    assert_eq!(bench.hear(&bench.play(Some(8.0)), 0.7).await, 8);
}

#[tokio::test]
async fn a_file_that_has_changed_is_never_spliced_to_the_old_one() {
    let with_advert = [&CONSTANT_MP3[..6000], CONSTANT_MP3].concat();
    let scripts: [fn(&[u8], &ReceivedRequest) -> Reply; 2] =
        [|file, request| part_of(file, "\"2\"", request), |file, _| Reply::ok(file).unmeasured()];
    for script in scripts {
        let bench = Bench::new().await;
        let file = with_advert.clone();
        let first = Reply::ok(CONSTANT_MP3).header("ETag", "\"1\"").cut_off(10_000);
        answer_first(&bench, first, move |request| script(&file, request));
        let player = bench.play(Some(9.1));
        assert_eq!(bench.hear(&player, 0.6).await, 6);
        assert_eq!(player.controls().status().notice, Some(Notice::FileChanged));
    }
}

#[tokio::test]
async fn a_host_that_asks_for_a_pause_gets_no_request_until_it_is_over() {
    let bench = Bench::new().await;
    answer_first(&bench, Reply::status(429).header("Retry-After", "7200"), |_| {
        Reply::ok(CONSTANT_MP3)
    });
    let player = bench.play(None);
    let phase = bench.hear_out(&player).await;
    let Phase::Failed(PlayerError::Engine(Error::Request { failure, .. })) = phase else {
        panic!("{phase:?}")
    };
    assert!(matches!(failure, Failure::HostHeld { .. }), "{failure:?}");
    assert_eq!(bench.starts().len(), 1);
    bench.world.clock.advance(TimeDelta::hours(3));
    player.controls().play();
    assert_eq!(bench.hear(&player, 0.7).await, 0);
}

#[tokio::test]
async fn a_file_past_the_limit_is_refused_at_once() {
    let bench = Bench::new().await;
    let range = "bytes 0-3/9000000000";
    bench.world.server.serve(PATH, Reply::status(206).body("ID3.").header("Content-Range", range));
    let phase = bench.hear_out(&bench.play(None)).await;
    let Phase::Failed(PlayerError::Engine(Error::Request { failure, .. })) = phase else {
        panic!("{phase:?}")
    };
    assert!(matches!(failure, Failure::TooLarge { .. }), "{failure:?}");
}

#[tokio::test]
async fn the_login_stays_with_the_feeds_host_and_redirects_are_followed_once() {
    let bench = Bench::new().await;
    let feed = bench.world.headlines(Query::default()).await[0].feed_id;
    bench.world.engine.subscriptions().set_login(feed, Some(login())).await.unwrap();
    let elsewhere = Server::start();
    let store = elsewhere.serve_with("/file", |request| match range_start(request) {
        0 => part_of(CONSTANT_MP3, "\"1\"", request).cut_off(9000),
        _ => part_of(CONSTANT_MP3, "\"1\"", request),
    });
    let tracker = elsewhere.serve("/count", Reply::redirect(302, &store));
    bench.world.server.serve(PATH, Reply::redirect(302, &tracker));

    assert_eq!(bench.hear(&bench.play(Some(8.0)), 0.7).await, 8);
    let at_home = bench.world.server.requests_for(PATH);
    assert!(at_home.len() == 1 && at_home[0].header("Authorization").is_some());
    let away = elsewhere.requests();
    assert_eq!(away.iter().map(|it| &*it.path).collect::<Vec<_>>(), ["/count", "/file", "/file"]);
    assert!(away.iter().all(|request| request.header("Authorization").is_none()));
}
