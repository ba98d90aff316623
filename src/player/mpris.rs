//! Offers the player on the session bus through MPRIS, which is how media keys and the desktop's own
//! controls reach it.

#![expect(clippy::unused_self, reason = "zbus makes each property from a method")]

use std::{collections::HashMap, pin::pin, sync::Arc, time::Duration};

use futures::StreamExt;
use zbus::{
    interface,
    object_server::SignalEmitter,
    zvariant::{ObjectPath, Value},
};

use super::{Controls, Phase, Speed, Status};
use crate::model::Episode;

const PATH: &str = "/org/mpris/MediaPlayer2";

/// Serves until the player is closed. Playing does not depend on a bus.
pub async fn serve(episode: Episode, controls: Arc<Controls>) {
    if let Err(error) = try_to_serve(episode, controls).await {
        tracing::info!("no media keys: {error}");
    }
}

async fn try_to_serve(episode: Episode, controls: Arc<Controls>) -> zbus::Result<()> {
    // The name is unique, since another profile or the previous episode may hold one too.
    let name = format!("org.mpris.MediaPlayer2.betimes.instance{}", fastrand::u32(..));
    let mut before = controls.status();
    let connection = zbus::connection::Builder::session()?
        .serve_at(PATH, Application)?
        .serve_at(PATH, Remote { episode, controls: Arc::clone(&controls) })?
        .name(name)?
        .build()
        .await?;
    let interface = connection.object_server().interface::<_, Remote>(PATH).await?;
    let emitter = interface.signal_emitter();
    let mut statuses = pin!(controls.statuses());
    while let Some(status) = statuses.next().await.filter(|status| status.phase != Phase::Closed) {
        let remote = interface.get().await;
        if status.phase != before.phase {
            remote.playback_status_changed(emitter).await?;
        }
        if status.speed != before.speed {
            remote.rate_changed(emitter).await?;
        }
        if whole_length(&status) != whole_length(&before) {
            remote.metadata_changed(emitter).await?;
        }
        // The desktop counts the position on by itself, also through a wait for the network.
        if status.seeks != before.seeks || before.is_waiting && !status.is_waiting {
            Remote::seeked(emitter, micros(status.position)).await?;
        }
        before = status;
    }
    Ok(())
}

fn whole_length(status: &Status) -> Option<u64> {
    status.length.map(|length| length.as_secs())
}

fn micros(time: Duration) -> i64 {
    time.as_micros().try_into().unwrap_or(i64::MAX)
}

struct Application;

#[interface(name = "org.mpris.MediaPlayer2")]
impl Application {
    fn raise(&self) {}

    fn quit(&self) {}

    #[zbus(property)]
    fn can_raise(&self) -> bool {
        false
    }

    #[zbus(property)]
    fn can_quit(&self) -> bool {
        false
    }

    #[zbus(property)]
    fn has_track_list(&self) -> bool {
        false
    }

    #[zbus(property)]
    fn identity(&self) -> &'static str {
        "Betimes"
    }

    #[zbus(property)]
    fn desktop_entry(&self) -> &'static str {
        "betimes"
    }

    #[zbus(property)]
    fn supported_uri_schemes(&self) -> Vec<String> {
        Vec::new()
    }

    #[zbus(property)]
    fn supported_mime_types(&self) -> Vec<String> {
        Vec::new()
    }
}

struct Remote {
    episode: Episode,
    controls: Arc<Controls>,
}

impl Remote {
    fn track(&self) -> ObjectPath<'static> {
        let Episode { article, number, .. } = self.episode;
        let path = format!("/betimes/episode/{}_{number}", article.0.unsigned_abs());
        ObjectPath::try_from(path).unwrap_or_default()
    }
}

#[interface(name = "org.mpris.MediaPlayer2.Player")]
impl Remote {
    fn play(&self) {
        self.controls.play();
    }

    fn pause(&self) {
        self.controls.pause();
    }

    fn play_pause(&self) {
        self.controls.toggle_pause();
    }

    fn stop(&self) {
        self.controls.stop();
    }

    /// There is no next episode, so the keys for tracks step through this one.
    fn next(&self) {
        self.controls.step_forward();
    }

    fn previous(&self) {
        self.controls.step_back();
    }

    fn seek(&self, offset: i64) {
        let status = self.controls.status();
        let target = micros(status.position).saturating_add(offset).max(0);
        let target = Duration::from_micros(target as u64);
        self.controls.seek(target.min(status.length.unwrap_or(target)));
    }

    #[expect(clippy::needless_pass_by_value, reason = "zbus passes arguments by value")]
    fn set_position(&self, track: ObjectPath<'_>, position: i64) {
        let length = self.controls.status().length.map_or(i64::MAX, micros);
        if track == self.track() && (0..=length).contains(&position) {
            self.controls.seek(Duration::from_micros(position as u64));
        }
    }

    #[zbus(signal)]
    async fn seeked(emitter: &SignalEmitter<'_>, position: i64) -> zbus::Result<()>;

    #[zbus(property)]
    fn playback_status(&self) -> &'static str {
        match self.controls.status().phase {
            Phase::Playing => "Playing",
            Phase::Paused | Phase::Failed(_) => "Paused",
            Phase::Stopped | Phase::Ended | Phase::Closed => "Stopped",
        }
    }

    /// The address is left out, since a paid podcast's addresses hold the listener's key.
    #[zbus(property)]
    fn metadata(&self) -> HashMap<&'static str, Value<'static>> {
        let mut metadata = HashMap::from([
            ("mpris:trackid", self.track().into()),
            ("xesam:title", self.episode.title.clone().into()),
            ("xesam:artist", vec![self.episode.feed_title.clone()].into()),
        ]);
        if let Some(length) = self.controls.status().length {
            metadata.insert("mpris:length", micros(length).into());
        }
        metadata
    }

    #[zbus(property(emits_changed_signal = "false"))]
    fn position(&self) -> i64 {
        micros(self.controls.status().position)
    }

    #[zbus(property)]
    fn rate(&self) -> f64 {
        self.controls.status().speed.factor()
    }

    #[zbus(property)]
    fn set_rate(&self, rate: f64) {
        if rate > 0.0 { self.controls.set_speed(rate.into()) } else { self.controls.pause() }
    }

    #[zbus(property)]
    fn minimum_rate(&self) -> f64 {
        Speed::SLOWEST.factor()
    }

    #[zbus(property)]
    fn maximum_rate(&self) -> f64 {
        Speed::FASTEST.factor()
    }

    #[zbus(property)]
    fn volume(&self) -> f64 {
        1.0
    }

    #[zbus(property)]
    fn can_go_next(&self) -> bool {
        true
    }

    #[zbus(property)]
    fn can_go_previous(&self) -> bool {
        true
    }

    #[zbus(property)]
    fn can_play(&self) -> bool {
        true
    }

    #[zbus(property)]
    fn can_pause(&self) -> bool {
        true
    }

    #[zbus(property)]
    fn can_seek(&self) -> bool {
        true
    }

    #[zbus(property)]
    fn can_control(&self) -> bool {
        true
    }
}
