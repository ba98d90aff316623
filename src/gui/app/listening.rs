//! This module carries out the commands that play an episode.

use std::{path::PathBuf, time::Duration};

use iced::Task;
use url::Url;

use super::{App, Message, outside::run_on_desktop};
use crate::{
    desktop,
    engine::LoadedArticle,
    gui::{panes::player_bar::PlayerCommand, screen::Request},
    i18n::t,
    model::{ArticleId, Episode},
    player::{Phase, Player, PlayerError},
};

impl App {
    /// Plays the open article's episode or video. If one of the article's episodes is in the bar, or
    /// the article has nothing to play, the bar pauses or goes on.
    pub(super) fn play_or_pause(&mut self) -> Task<Message> {
        let is_in_bar = self.open_episode_in_bar().is_some()
            && self.player_bar.player().is_some_and(|player| !has_failed(player));
        match self.panes.reader.play().filter(|_| !is_in_bar) {
            Some(command) => self.perform(command),
            None => self.steer(PlayerCommand::TogglePause),
        }
    }

    /// Plays or pauses sound in the bar, and plays anything else in the system's player.
    pub(super) fn play_file(&mut self, url: Url) -> Task<Message> {
        match self.episode_at(&url) {
            Some(episode) if self.player_of(&episode).is_some() => {
                self.steer(PlayerCommand::TogglePause)
            }
            Some(episode) => self.listen(episode, None),
            None => {
                if let Some(player) = self.player_bar.player() {
                    player.controls().pause();
                }
                play_elsewhere(url, self.playlist())
            }
        }
    }

    /// Tells the reader which of its cards is playing, so that the card offers to pause.
    pub(super) fn show_playing_episode(&mut self) {
        let is_playing = |player: &Player| player.controls().status().phase == Phase::Playing;
        let playing = self.player_bar.player().filter(|player| is_playing(player));
        let episode = playing.and_then(|_| self.open_episode_in_bar());
        self.panes.reader.set_playing_episode(episode.map(|episode| episode.url));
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
            PlayerCommand::TogglePause => {
                let episode =
                    self.open_episode_in_bar().unwrap_or_else(|| player.episode().clone());
                if needs_new_download(player, &episode) {
                    return self.listen(episode, None);
                }
                controls.toggle_pause();
            }
            PlayerCommand::Back => controls.step_back(),
            PlayerCommand::Forward => controls.step_forward(),
            PlayerCommand::Slower => controls.set_speed(controls.status().speed.slower()),
            PlayerCommand::Faster => controls.set_speed(controls.status().speed.faster()),
            PlayerCommand::ShowEpisode => return self.open_article(player.episode().article),
            PlayerCommand::PlayElsewhere => {
                controls.pause();
                return self.hand_to_system(player.episode().clone());
            }
            PlayerCommand::Close => drop(self.player_bar.take_player()),
        }
        Task::none()
    }

    pub(super) fn mark_played(&mut self) -> Task<Message> {
        let Some(episode) = self.open_episodes().into_iter().next() else { return Task::none() };
        let closing = self.close_player_of(episode.article);
        let seen = self.shared.overview.restore_token;
        self.run_reporting_errors(async move |engine| {
            closing.await;
            engine.media().mark_played(episode, seen).await
        })
    }

    pub(super) fn mark_not_played(&mut self) -> Task<Message> {
        let Some(article) = self.panes.open_headline().map(|headline| headline.id) else {
            return Task::none();
        };
        let closing = self.close_player_of(article);
        let seen = self.shared.overview.restore_token;
        self.run_reporting_errors(async move |engine| {
            closing.await;
            engine.media().mark_not_played(article, seen).await
        })
    }

    /// Closes the bar if it has an episode of the article, since its place would overwrite a mark.
    /// The result waits until that place has been kept for the last time.
    fn close_player_of(&mut self, article: ArticleId) -> impl Future<Output = ()> + Send + use<> {
        let is_in_bar = self.player_bar.player().is_some_and(|it| it.episode().article == article);
        let player = if is_in_bar { self.player_bar.take_player() } else { None };
        async move {
            if let Some(player) = player {
                player.finish().await;
            }
        }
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

    /// Gives the system's player the episode's saved file if it has one by now, or else its address.
    fn hand_to_system(&self, episode: Episode) -> Task<Message> {
        let engine = self.shared.engine.clone();
        let url = episode.url.clone();
        let playlist = self.playlist();
        let saved = async move { engine.media().stored_episode(&episode).await.ok()?.saved_file };
        Task::future(saved).then(move |saved| match saved {
            Some(path) => run_on_desktop(move || desktop::open_file(&path)),
            None => play_elsewhere(url.clone(), playlist.clone()),
        })
    }

    fn playlist(&self) -> PathBuf {
        self.shared.engine.profile().folder().join("playing.m3u")
    }

    /// Returns the episode in the bar as the open article now has it.
    fn open_episode_in_bar(&self) -> Option<Episode> {
        let in_bar = self.player_bar.player()?.episode();
        let episodes = self.open_episodes();
        episodes.into_iter().find(|episode| episode.is_same_as(in_bar))
    }

    fn open_episodes(&self) -> Vec<Episode> {
        self.panes.reader.loaded_article().map(LoadedArticle::episodes).unwrap_or_default()
    }

    fn episode_at(&self, url: &Url) -> Option<Episode> {
        self.open_episodes().into_iter().find(|episode| episode.url == *url)
    }

    fn player_of(&self, episode: &Episode) -> Option<&Player> {
        self.player_bar.player().filter(|player| episode.is_same_as(player.episode()))
    }
}

fn has_failed(player: &Player) -> bool {
    matches!(player.controls().status().phase, Phase::Failed(_))
}

/// Says whether a failed player cannot go on with what it has downloaded, because the file was at
/// fault or because the publisher has given the `episode` another address since.
fn needs_new_download(player: &Player, episode: &Episode) -> bool {
    match player.controls().status().phase {
        Phase::Failed(
            PlayerError::WebPage | PlayerError::Damaged | PlayerError::EndsBeforePlace,
        ) => true,
        Phase::Failed(_) => episode.url != player.episode().url,
        _ => false,
    }
}

fn play_elsewhere(url: Url, playlist: PathBuf) -> Task<Message> {
    run_on_desktop(move || desktop::play(&url, &playlist))
}
