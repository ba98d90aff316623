use std::fs;

use chrono::TimeDelta;
use futures::{FutureExt, StreamExt};

use super::*;
use crate::{
    engine::{Event, ImageRequest},
    model::{Listened, Listening, SoundPlace},
    player::Handover,
};

impl Bench {
    async fn listened(&self) -> Option<Listened> {
        self.world.headlines(Query::default()).await[0].listened
    }

    async fn keep(&self, episode: &Episode, listening: Listening) {
        let media = self.world.engine.media();
        let token = media.stored_episode(episode).await.unwrap().restore_token;
        media.keep_listening(episode, listening, token).await.unwrap();
    }

    async fn kept(&self, episode: &Episode) -> Option<Listening> {
        self.world.engine.media().stored_episode(episode).await.unwrap().listening
    }

    fn cached_files(&self) -> usize {
        fs::read_dir(self.world.engine.profile().episodes()).map_or(0, Iterator::count)
    }
}

/// Returns a place in an episode of ten minutes.
fn left_at(second: f64) -> Listening {
    let place = SoundPlace { time: seconds(second), frame: None };
    Listening { place, length: Some(seconds(600.0)), is_played: false }
}

#[tokio::test]
async fn an_episode_goes_on_where_it_was_left_and_starts_anew_once_played() {
    for file in [CONSTANT_MP3, M4A] {
        let bench = Bench::serving(file).await;
        assert_eq!(bench.listened().await, None);
        let player = bench.play(Some(8.0));
        bench.hear(&player, 1.45).await;
        until_at(&player, 9.45).await;
        player.finish().await;
        assert_eq!(bench.listened().await, Some(Listened::MinutesLeft(1)));
        assert_eq!(bench.cached_files(), 0);

        let player = bench.play(None);
        assert_eq!(bench.hear(&player, 0.5).await, 9);
        assert_eq!(bench.hear_out(&player).await, Phase::Ended);
        player.finish().await;
        assert_eq!(bench.listened().await, Some(Listened::Played));
        assert_eq!(bench.hear(&bench.play(None), 0.7).await, 0);
    }
}

#[tokio::test]
async fn a_pause_loses_none_of_the_sound_that_was_waiting() {
    let bench = Bench::serving(CONSTANT_MP3).await;
    let player = bench.play(None);
    bench.hear(&player, 1.4).await;
    until_at(&player, 1.4).await;
    player.controls().pause();
    until("the output to close", || !bench.recorder.is_open()).await;
    player.controls().play();
    assert_eq!(bench.hear(&player, 0.5).await, 1);
}

#[tokio::test]
async fn the_place_in_a_file_of_variable_rate_is_found_without_what_precedes_it() {
    let file = BARE_VARIABLE_MP3.repeat(100);
    let bench = Bench::serving(&file).await;
    let player = bench.play(Some(1000.0));
    bench.recorder.allow(seconds(0.5));
    until_at(&player, 1000.5).await;
    let part = player.controls().place().frame.unwrap().offset as usize / BARE_VARIABLE_MP3.len();
    player.finish().await;

    bench.answer(move |request| match range_start(request) {
        0 => part_of(&file, "\"1\"", request).stall(20_000),
        _ => part_of(&file, "\"1\"", request),
    });
    let player = bench.play(None);
    bench.recorder.allow(seconds(1.0));
    until_at(&player, 1001.5).await;
    assert_eq!(bench.starts()[2] / BARE_VARIABLE_MP3.len(), part);
}

#[tokio::test]
async fn neither_a_failure_nor_a_time_past_the_end_moves_the_place() {
    let bench = Bench::serving(CONSTANT_MP3).await;
    let player = bench.play(Some(5.0));
    bench.hear(&player, 0.4).await;
    player.finish().await;

    bench.recorder.set_broken(true);
    let player = bench.play(Some(1.0));
    assert_eq!(bench.hear_out(&player).await, Phase::Failed(PlayerError::NoSound));
    player.finish().await;
    bench.recorder.set_broken(false);
    assert_eq!(bench.hear(&bench.play(Some(600.0)), 0.5).await, 5);
}

#[tokio::test]
async fn a_file_that_ends_before_the_place_leaves_the_place_alone() {
    let whole = CONSTANT_MP3.repeat(5);
    let bench = Bench::serving(&whole).await;
    let player = bench.play(Some(40.0));
    bench.hear(&player, 0.4).await;
    player.finish().await;

    bench.world.server.serve(PATH, Reply::ok(CONSTANT_MP3));
    let player = bench.play(None);
    assert_eq!(bench.hear_out(&player).await, Phase::Failed(PlayerError::EndsBeforePlace));
    player.finish().await;

    bench.world.server.serve(PATH, Reply::ok(whole));
    let player = bench.play(None);
    bench.hear(&player, 0.5).await;
    assert!(player.controls().status().position >= seconds(39.5));
}

#[tokio::test]
async fn a_place_follows_its_file_when_an_edit_moves_it_or_changes_its_address() {
    let bench = Bench::new().await;
    let url = |name: &str| bench.episode.url.join(name).unwrap();
    let episode = |number, name, other| Episode {
        number,
        url: url(name),
        other_urls: vec![url(other)],
        ..bench.episode.clone()
    };
    bench.keep(&episode(0, "talk", "song"), left_at(100.0)).await;
    assert_eq!(bench.kept(&episode(0, "song", "talk")).await, None);
    bench.keep(&episode(0, "song", "talk"), left_at(5.0)).await;
    assert_eq!(bench.kept(&episode(1, "talk", "song")).await, Some(left_at(100.0)));

    bench.keep(&episode(1, "talk", "song"), left_at(110.0)).await;
    assert_eq!(bench.kept(&episode(1, "talk-2", "song")).await, Some(left_at(110.0)));
    bench.keep(&episode(1, "talk-2", "song"), left_at(120.0)).await;
    assert_eq!(bench.kept(&episode(1, "talk", "song")).await, Some(left_at(120.0)));
    assert_eq!(bench.kept(&episode(0, "song", "talk")).await, Some(left_at(5.0)));
}

#[tokio::test]
async fn the_same_episode_in_two_feeds_has_one_place() {
    let bench = Bench::new().await;
    let mut episodes = Vec::new();
    for path in ["/show", "/network"] {
        let item = "<item><title>The long night</title><link>https://a.example/night</link></item>";
        let url = bench.world.server.serve(path, Reply::ok(bench.world.rss(item, 2..=2)));
        let feed = bench.world.engine.add(&url).await;
        bench.world.clock.advance(TimeDelta::seconds(1));
        let articles = bench.world.engine.articles();
        let query = Query { feeds: Some(vec![feed]), ..Query::default() };
        let headlines = articles.page(query, 10).await.unwrap().headlines;
        let article = headlines.iter().find(|it| it.title == "The long night").unwrap().id;
        episodes.push(Episode { article, ..bench.episode.clone() });
    }
    bench.keep(&episodes[0], left_at(100.0)).await;
    assert_eq!(bench.kept(&episodes[1]).await, Some(left_at(100.0)));
    bench.keep(&episodes[1], left_at(200.0)).await;
    assert_eq!(bench.kept(&episodes[0]).await, Some(left_at(200.0)));
    assert_eq!(bench.kept(&bench.episode).await, None);
}

#[tokio::test]
async fn the_window_hears_of_a_place_only_when_the_list_would_change() {
    let bench = Bench::new().await;
    let media = bench.world.engine.media();
    let token = media.stored_episode(&bench.episode).await.unwrap().restore_token;
    let mut events = bench.world.engine.events().boxed();
    let mut announced = Vec::new();
    for second in [4.0, 8.0, 56.0, 64.0, 68.0] {
        let place = SoundPlace { time: seconds(second), frame: None };
        let listening = Listening { place, length: Some(seconds(600.0)), is_played: false };
        media.keep_listening(&bench.episode, listening, token).await.unwrap();
        announced.push(matches!(events.next().now_or_never(), Some(Some(Event::Changed(_)))));
    }
    assert_eq!(announced, [true, false, false, true, false]);
    assert_eq!(bench.listened().await, Some(Listened::MinutesLeft(9)));
}

#[tokio::test]
async fn an_episode_is_saved_from_its_download_and_then_played_from_its_file_until_that_changes() {
    let bench = Bench::serving(CONSTANT_MP3).await;
    let player = bench.play(None);
    bench.hear(&player, 0.7).await;
    let download = player.download().unwrap();
    player.finish().await;
    let whole = download.whole_file(|_, _| {}).await.unwrap();
    let Episode { article, url, source, .. } = bench.episode.clone();
    let wanted = ImageRequest { article, url, source, may_fetch: true };
    let path = bench.world.folder.path().join("saved.mp3");
    bench.world.engine.media().save_copy(wanted, path.clone(), whole).await.unwrap();
    assert_eq!(fs::read(&path).unwrap(), CONSTANT_MP3);

    let player = bench.play(Some(3.0));
    assert_eq!(bench.hear(&player, 0.7).await, 3);
    player.finish().await;
    assert_eq!(bench.starts().len(), 1);
    fs::write(&path, "my notes").unwrap();
    assert_eq!(bench.hear(&bench.play(Some(6.0)), 0.7).await, 6);
    assert_eq!(bench.starts().len(), 2);
}

#[tokio::test]
async fn the_next_process_takes_the_download_over_and_removes_what_a_killed_one_left() {
    let bench = Bench::serving(CONSTANT_MP3).await;
    let profile = bench.world.engine.profile();
    let player = bench.play(Some(4.0));
    bench.hear(&player, 1.45).await;
    until_at(&player, 5.45).await;
    player.hand_over().await;
    fs::write(profile.episodes().join("episode-abandoned"), "sound").unwrap();

    let handover = Handover::take(profile.clone()).await.unwrap();
    assert_eq!(bench.cached_files(), 1);
    let engine = bench.world.second_engine();
    let (player, session) = Player::take_over(&engine, handover, bench.sound_system());
    tokio::spawn(session);
    assert_eq!(bench.hear(&player, 0.5).await, 5);
    player.finish().await;
    assert_eq!((bench.starts().len(), bench.cached_files()), (1, 0));
    assert!(Handover::take(profile.clone()).await.is_none());
}

#[test]
fn the_outro_is_the_last_half_minute_or_less_of_a_clip() {
    for (length, second, is_in_outro) in [
        (3600.0, 3571.0, true),
        (3600.0, 3569.0, false),
        (60.0, 58.0, true),
        (60.0, 50.0, false),
        (60.0, 90.0, false),
    ] {
        let listening = Listening { length: Some(seconds(length)), ..left_at(second) };
        assert_eq!(listening.is_in_outro(), is_in_outro, "{second} of {length}");
    }
}

#[tokio::test]
async fn an_episode_left_in_its_outro_is_played_but_goes_on_in_the_next_process() {
    let bench = Bench::serving(&CONSTANT_MP3.repeat(20)).await;
    let player = bench.play(Some(235.0));
    bench.recorder.allow(seconds(0.5));
    until_at(&player, 235.5).await;
    player.hand_over().await;
    assert_eq!(bench.listened().await, Some(Listened::Played));

    let handover = Handover::take(bench.world.engine.profile().clone()).await.unwrap();
    let (player, session) = Player::take_over(&bench.world.engine, handover, bench.sound_system());
    tokio::spawn(session);
    until_at(&player, 235.5).await;
    player.finish().await;
    assert_eq!(bench.hear(&bench.play(None), 0.7).await, 0);
}

#[tokio::test]
async fn a_stopped_episode_plays_on_from_its_place() {
    let bench = Bench::serving(CONSTANT_MP3).await;
    let player = bench.play(Some(4.0));
    bench.hear(&player, 1.4).await;
    until_at(&player, 5.4).await;
    player.controls().stop();
    until("the output to close", || !bench.recorder.is_open()).await;
    assert_eq!(player.controls().status().phase, Phase::Stopped);
    player.controls().play();
    assert_eq!(bench.hear(&player, 0.5).await, 5);
}
