//! Plays tones from a loopback server into a recorder, and checks what is heard.

mod formats;
mod network;
mod places;

use std::time::{Duration, Instant};

use super::{
    Controls, Phase, PlayOptions, Player, PlayerError, SoundSystem, Status,
    testing::{CONSTANT_MP3, Recorder},
};
use crate::{
    engine::testing::TestEngine,
    model::{Episode, Query},
    test_server::{ReceivedRequest, Reply},
};

const VARIABLE_MP3: &[u8] = include_bytes!("../../../tests/sound/variable.mp3");
const BARE_VARIABLE_MP3: &[u8] = include_bytes!("../../../tests/sound/variable-bare.mp3");
const M4A: &[u8] = include_bytes!("../../../tests/sound/index-last.m4a");
const AAC: &[u8] = include_bytes!("../../../tests/sound/bare.aac");
const PATH: &str = "/episode";

fn seconds(seconds: f64) -> Duration {
    Duration::from_secs_f64(seconds)
}

async fn until(what: &str, condition: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_mins(1);
    while !condition() {
        assert!(Instant::now() < deadline, "waited in vain for {what}");
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
}

fn range_start(request: &ReceivedRequest) -> usize {
    let range = request.header("Range").unwrap();
    range.trim_start_matches("bytes=").split('-').next().unwrap().parse().unwrap()
}

/// Answers as a server that knows `Range` and `If-Range`.
fn part_of(file: &[u8], etag: &str, request: &ReceivedRequest) -> Reply {
    if request.header("If-Range").is_some_and(|known| known != etag) {
        return Reply::ok(file).header("ETag", etag).header("Accept-Ranges", "bytes");
    }
    let start = range_start(request);
    let last = request.header("Range").unwrap().rsplit('-').next().unwrap().parse();
    let last = last.unwrap_or(file.len() - 1);
    let range = format!("bytes {start}-{last}/{}", file.len());
    Reply::status(206).body(&file[start..=last]).header("Content-Range", range).header("ETag", etag)
}

struct Bench {
    world: TestEngine,
    episode: Episode,
    recorder: Recorder,
}

impl Bench {
    async fn new() -> Self {
        let world = TestEngine::new();
        world.subscribe("/feed", 1..=1).await;
        let episode = Episode {
            article: world.headlines(Query::default()).await[0].id,
            number: 0,
            url: world.server.url(PATH).parse().unwrap(),
            other_urls: Vec::new(),
            source: world.server.url("/feed").parse().unwrap(),
            title: "Post 1".into(),
            feed_title: "Tides".into(),
            seconds: None,
            bytes: None,
        };
        Self { world, episode, recorder: Recorder::default() }
    }

    async fn serving(file: &[u8]) -> Self {
        let bench = Self::new().await;
        bench.world.server.serve(PATH, Reply::ok(file));
        bench
    }

    fn answer(&self, script: impl Fn(&ReceivedRequest) -> Reply + Send + Sync + 'static) {
        self.world.server.serve_with(PATH, script);
    }

    /// Returns the offset that each request for the episode has asked from.
    fn starts(&self) -> Vec<usize> {
        self.world.server.requests_for(PATH).iter().map(range_start).collect()
    }

    fn sound_system(&self) -> SoundSystem {
        SoundSystem::Recorded(self.recorder.clone())
    }

    fn play(&self, at: Option<f64>) -> Player {
        let start = PlayOptions {
            at: at.map(seconds),
            sound_system: self.sound_system(),
            ..PlayOptions::default()
        };
        let (player, session) = Player::new(&self.world.engine, self.episode.clone(), start);
        tokio::spawn(session);
        player
    }

    /// Hears so many seconds more, and returns the second of the tone that was heard last.
    async fn hear(&self, player: &Player, time: f64) -> u32 {
        let controls = player.controls();
        until("the player to follow", || !controls.is_interrupting()).await;
        self.recorder.allow(seconds(time));
        let has_stopped = || controls.status().phase != Phase::Playing;
        until("the sound", || self.recorder.has_heard_all() || has_stopped()).await;
        assert_eq!(controls.status().phase, Phase::Playing);
        self.recorder.last_tone()
    }

    /// Hears everything, and returns how that ended.
    async fn hear_out(&self, player: &Player) -> Phase {
        self.recorder.allow(Duration::from_hours(1));
        until("the end", || player.controls().status().phase != Phase::Playing).await;
        self.recorder.allow(Duration::ZERO);
        player.controls().status().phase
    }
}

async fn until_status(controls: &Controls, what: &str, condition: impl Fn(Status) -> bool) {
    until(what, || condition(controls.status())).await;
}

async fn until_at(player: &Player, time: f64) {
    let is_there = |status: Status| status.position.abs_diff(seconds(time)) < seconds(0.3);
    until_status(player.controls(), &format!("the position {time}"), is_there).await;
}

async fn failure_of(file: &[u8]) -> PlayerError {
    let bench = Bench::serving(file).await;
    match bench.hear_out(&bench.play(None)).await {
        Phase::Failed(error) => error,
        other => panic!("{other:?}"),
    }
}

/// Returns a constant MP3 of 40 minutes, and the length of each of its 200 equal parts.
fn long_mp3() -> (Vec<u8>, f64) {
    (CONSTANT_MP3.repeat(200), CONSTANT_MP3.len() as f64 / 2000.0)
}
