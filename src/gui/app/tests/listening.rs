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
        let mut rig = TestRig::new();
        let address = rig.server.serve("/1.mp3", Reply::ok(file));
        let enclosure = format!("<enclosure url='{address}' type='audio/mpeg'/><description>");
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
fn what_cannot_be_played_is_offered_to_the_systems_player() {
    let mut window = Window::with_episode("<html>Members only".into());
    window.keys("p");
    window.wait_until(|window| window.player_status().phase != Phase::Playing);
    assert!(window.shows("Open in the system’s player"));
}
