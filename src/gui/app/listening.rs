//! This module carries out the commands that play an episode.

use std::time::Duration;

use iced::Task;
use url::Url;

use super::{App, Message, outside::run_on_desktop};
use crate::{
    desktop,
    engine::LoadedArticle,
    gui::{commands::Command, panes::player_bar::PlayerCommand, screen::Request},
    i18n::t,
    model::Episode,
    player::{Phase, Player},
};

impl App {
    /// Plays the open article's episode or video. If that is the episode in the bar, or the article
    /// has nothing to play, the bar pauses or goes on.
    pub(super) fn play_or_pause(&mut self) -> Task<Message> {
        let is_in_bar = |url| self.episode_at(url).is_some_and(|it| self.player_of(&it).is_some());
        match &self.panes.reader.play() {
            Some(Command::PlayFile(url)) if is_in_bar(url) => {
                self.steer(PlayerCommand::TogglePause)
            }
            Some(command) => self.perform(command.clone()),
            None => self.steer(PlayerCommand::TogglePause),
        }
    }

    /// Plays sound in the bar, and anything else in the system's player.
    pub(super) fn play_file(&mut self, url: Url) -> Task<Message> {
        match self.episode_at(&url) {
            Some(episode) => self.listen(episode, None),
            None => self.play_elsewhere(url),
        }
    }

    /// Plays the open article's episode from a time that its notes name.
    pub(super) fn play_from(&mut self, seconds: u32) -> Task<Message> {
        let Some(episode) = self.open_episodes().into_iter().next() else { return Task::none() };
        let time = Duration::from_secs(seconds.into());
        let length = self.player_of(&episode).and_then(|player| player.controls().status().length);
        if length.is_some_and(|length| time >= length) {
            return self.handle_request(Request::Tell(t!("player-past-the-end")));
        }
        self.listen(episode, Some(time))
    }

    pub(super) fn steer(&mut self, command: PlayerCommand) -> Task<Message> {
        let Some(player) = self.player_bar.player() else { return Task::none() };
        let controls = player.controls();
        match command {
            PlayerCommand::TogglePause => controls.toggle_pause(),
            PlayerCommand::Back => controls.step_back(),
            PlayerCommand::Forward => controls.step_forward(),
            PlayerCommand::Slower => controls.set_speed(controls.status().speed.slower()),
            PlayerCommand::Faster => controls.set_speed(controls.status().speed.faster()),
            PlayerCommand::ShowEpisode => return self.open_article(player.episode().article),
            PlayerCommand::PlayElsewhere => {
                controls.pause();
                return match player.saved_file() {
                    Some(path) => run_on_desktop(move || desktop::open_file(&path)),
                    None => self.play_elsewhere(player.episode().url.clone()),
                };
            }
            PlayerCommand::Close => drop(self.player_bar.take_player()),
        }
        Task::none()
    }

    /// Keeps the speed for the next episode, however it was chosen.
    pub(super) fn remember_speed(&mut self) {
        let speed = self.player_bar.player().map(|player| player.controls().status().speed);
        if let Some(speed) = speed.filter(|speed| *speed != self.layout.current.episode_speed) {
            self.layout.current.episode_speed = speed;
            self.layout.save_soon();
        }
    }

    /// Returns the title of the episode that closing the window would silence.
    pub(super) fn episode_to_be_silenced(&self) -> Option<String> {
        let player = self.player_bar.player()?;
        let is_playing = player.controls().status().phase == Phase::Playing;
        (is_playing && !self.continues_in_background()).then(|| player.episode().title.clone())
    }

    /// Keeps the episode's place before the window ends, and passes the episode on if it is playing
    /// and Betimes keeps running.
    pub(super) fn end_listening(&mut self) -> Task<Message> {
        let Some(player) = self.player_bar.take_player() else { return Task::none() };
        if self.continues_in_background() && player.controls().status().phase == Phase::Playing {
            Task::future(player.hand_over()).discard()
        } else {
            Task::future(player.finish()).discard()
        }
    }

    fn listen(&mut self, episode: Episode, at: Option<Duration>) -> Task<Message> {
        // A failed episode is started anew, since its file or its address may have changed since.
        let has_failed =
            |player: &&Player| matches!(player.controls().status().phase, Phase::Failed(_));
        if let Some(player) = self.player_of(&episode).filter(|player| !has_failed(player)) {
            if let Some(time) = at {
                player.controls().seek(time);
            }
            player.controls().play();
            return Task::none();
        }
        let speed = self.layout.current.episode_speed;
        self.player_bar.start(episode, at, speed, &self.shared.engine).map(Message::PlayerBar)
    }

    fn play_elsewhere(&self, url: Url) -> Task<Message> {
        let playlist = self.shared.engine.profile().folder().join("playing.m3u");
        run_on_desktop(move || desktop::play(&url, &playlist))
    }

    fn open_episodes(&self) -> Vec<Episode> {
        self.panes.reader.loaded_article().map(LoadedArticle::episodes).unwrap_or_default()
    }

    fn episode_at(&self, url: &Url) -> Option<Episode> {
        self.open_episodes().into_iter().find(|episode| episode.url == *url)
    }

    fn player_of(&self, episode: &Episode) -> Option<&Player> {
        self.player_bar.player().filter(|player| {
            player.episode().article == episode.article && player.episode().number == episode.number
        })
    }
}
