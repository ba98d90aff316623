use std::time::{Duration, Instant};

use super::*;
use crate::{
    gui::{
        app::Message,
        body,
        panes::{
            player_bar::{PlayerBar, PlayerCommand},
            reader,
        },
    },
    model::Listened,
    player::{
        Phase, SoundSystem, Speed, Status,
        testing::{CONSTANT_MP3, Recorder},
    },
};

impl Window {
    /// Opens an article whose episode is `file`. The article after it has none.
    fn with_episode(file: Vec<u8>) -> Self {
        Self::with_files([("/1.mp3", file)])
    }

    /// Works like [`Window::with_episode`], with an enclosure for each path.
    fn with_files<const N: usize>(files: [(&str, Vec<u8>); N]) -> Self {
        let mut rig = TestRig::new();
        let enclosures = files.map(|(path, file)| {
            format!("<enclosure url='{}'/>", rig.server.serve(path, Reply::ok(file)))
        });
        let enclosure = enclosures.concat() + "<description>";
        let feed = feed_xml("Waves", "", &["Low tide", "No sound"]).replacen(
            "<description>",
            &enclosure,
            1,
        );
        let url = rig.server.serve("/waves", Reply::ok(feed));
        rig.runtime.block_on(rig.engine.add(&url));
        rig.reload();
        let mut window = Self::open(rig, None);
        window.app.player_bar =
            PlayerBar::with_sound_system(SoundSystem::Recorded(Recorder::default()));
        window.keys("j");
        window
    }

    fn player_status(&self) -> Status {
        self.app.player_bar.player().unwrap().controls().status()
    }

    fn wait_until(&mut self, condition: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + Duration::from_mins(1);
        while !condition(self) {
            assert!(
                Instant::now() < deadline,
                "{:?}",
                self.app.player_bar.player().map(|it| it.controls().status())
            );
            std::thread::sleep(Duration::from_millis(10));
            self.deliver_events();
        }
    }
}

#[test]
fn the_bar_stays_and_obeys_the_keys_while_other_articles_are_read() {
    let mut window = Window::with_episode(CONSTANT_MP3.repeat(20));
    window.keys("p");
    window.wait_until(|window| window.player_status().length.is_some());
    let moment = body::Message::Moment(100);
    window.send(Message::Reader(reader::Message::Body(moment)));
    window.keys("jp][>");
    assert_eq!(window.open_title(), "No sound");
    let Status { phase, position, speed, .. } = window.player_status();
    assert_eq!((phase, position.as_secs(), speed), (Phase::Paused, 115, Speed::NATURAL.faster()));
    assert!(window.shows("1:55"));

    window.ask(Command::Player(PlayerCommand::ShowEpisode));
    assert_eq!(window.open_title(), "Low tide");
    window.wait_until(|window| {
        let listened = window.app.panes.open_headline().and_then(|headline| headline.listened);
        listened == Some(Listened::MinutesLeft(3))
    });
}

#[test]
fn closing_the_window_asks_only_while_an_episode_plays() {
    let mut window = Window::with_episode(CONSTANT_MP3.into());
    window.keys("p");
    window.ask(Command::Quit);
    window.click("Keep listening");
    assert_eq!(window.player_status().phase, Phase::Playing);
    window.keys("P");
    window.ask(Command::Quit);
    assert!(window.app.overlays.dialog.is_none() && window.app.player_bar.player().is_none());
}

#[test]
fn what_cannot_be_played_is_offered_to_the_systems_player_and_fetched_anew_at_the_next_try() {
    let mut window = Window::with_episode("<html>Members only".into());
    window.keys("p");
    window.wait_until(|window| window.player_status().phase != Phase::Playing);
    assert!(window.shows("Open in the system’s player"));

    window.rig.server.serve("/1.mp3", Reply::ok(CONSTANT_MP3));
    window.keys("p");
    window.wait_until(|window| window.player_status().length.is_some());
}

#[test]
fn the_card_of_the_playing_episode_pauses_it() {
    let mut window = Window::with_episode(CONSTANT_MP3.into());
    window.click("Listen");
    assert!(!window.shows("Listen"));
    window.click("Pause");
    assert_eq!(window.player_status().phase, Phase::Paused);
    assert!(window.shows("Listen"));
}

#[test]
fn the_key_prefers_what_can_be_played_and_pauses_whichever_file_plays() {
    let paths = ["/1.opus", "/1.mp3", "/2.mp3"];
    let mut window = Window::with_files(paths.map(|path| (path, CONSTANT_MP3.to_vec())));
    let in_bar = |window: &Window| window.app.player_bar.player().unwrap().episode().url.clone();
    window.keys("p");
    assert_eq!(in_bar(&window).path(), "/1.mp3");
    let second = in_bar(&window).join("/2.mp3").unwrap();
    window.ask(Command::PlayFile(second.clone()));
    window.keys("p");
    assert_eq!((in_bar(&window), window.player_status().phase), (second, Phase::Paused));
}

#[test]
fn an_episode_is_marked_played_and_not_played_by_hand() {
    let mut window = Window::with_episode(CONSTANT_MP3.repeat(20));
    let listened = |window: &Window| window.app.panes.open_headline().unwrap().listened;
    window.keys("pP");
    window.wait_until(|window| window.player_status().phase == Phase::Paused);
    window.ask(Command::MarkPlayed);
    window.wait_until(|window| listened(window) == Some(Listened::Played));
    assert!(window.app.player_bar.player().is_none());
    window.ask(Command::MarkNotPlayed);
    window.wait_until(|window| listened(window).is_none());
}
