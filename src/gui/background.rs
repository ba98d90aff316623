//! This module runs Betimes with its window closed. It polls as it does for a user who is away,
//! notifies, plays on, and sits in the tray. It ends as soon as a launch wants the window.

use std::{pin::pin, sync::Arc};

use futures::{
    StreamExt,
    channel::mpsc::{self, UnboundedReceiver},
};

use crate::{
    background,
    desktop::{
        launch,
        tray::{self, TrayAction},
    },
    engine::{self, Engine, Event, Frontend, Presence, Profile},
    i18n::{self, Describe, t},
    player::{Handover, Phase, Player, SoundSystem},
};

/// Runs in the background until the user quits or opens the window. Does nothing if this profile
/// has a window already. The error is a sentence for the user.
pub fn run(profile: Profile) -> Result<(), String> {
    crate::memory::keep_heaps_small();
    let Some(_lock) = engine::lock_for_background(&profile).map_err(|error| error.describe())?
    else {
        return Ok(());
    };
    let (engine, settings) = Engine::open(profile).map_err(|error| error.describe())?;
    i18n::set_language(settings.language);
    tracing::info!("running in the background");
    with_tray(engine).map_err(|error| t!("cli-error-start", detail = error.to_string()))
}

async fn work(engine: Engine, mut tray_requests: UnboundedReceiver<TrayAction>) {
    let mut events = pin!(engine.events());
    let mut news = pin!(background::run(engine.clone(), Frontend::Window));
    engine.set_presence(Presence::Away);
    let mut player = Handover::take(engine.profile().clone()).await.map(|handover| {
        let (player, session) = Player::take_over(&engine, handover, SoundSystem::Desktop);
        tokio::spawn(session);
        player
    });
    loop {
        tokio::select! {
            Some(event) = events.next() => match event {
                Event::Launched(_) => {
                    if let Some(player) = player.take() {
                        player.hand_over().await;
                    }
                    break;
                }
                Event::Trouble(error) => tracing::error!("{error}"),
                _ => {}
            },
            Some(action) = tray_requests.next() => match action {
                TrayAction::Open => launch::show_window(engine.profile(), None),
                TrayAction::Quit => {
                    if let Some(player) = player.take() {
                        player.finish().await;
                    }
                    break super::send_last_marks(&engine).await;
                }
            },
            () = end_of(player.as_ref()) => player = None,
            _ = news.next() => {}
        }
    }
    engine.flush().await;
}

/// Waits until the episode has been heard or stopped, and for ever if none is playing.
async fn end_of(player: Option<&Player>) {
    let Some(player) = player else { return std::future::pending().await };
    let statuses = Arc::clone(player.controls()).statuses();
    statuses.any(async |status| matches!(status.phase, Phase::Ended | Phase::Closed)).await;
}

#[cfg(not(windows))]
fn with_tray(engine: Engine) -> std::io::Result<()> {
    let runtime = tokio::runtime::Runtime::new()?;
    let (sender, tray_requests) = mpsc::unbounded();
    runtime.block_on(async {
        let _tray = tray::show(sender);
        work(engine, tray_requests).await;
    });
    runtime.shutdown_background();
    Ok(())
}

/// The tray needs an event loop, which iced provides without opening a window.
#[cfg(windows)]
fn with_tray(engine: Engine) -> iced::Result {
    type Tray = Box<dyn std::any::Any>;
    fn view(_: &Tray, _: iced::window::Id) -> iced::Element<'_, ()> {
        iced::widget::space().into()
    }
    let boot = move || {
        let (sender, tray_requests) = mpsc::unbounded();
        let tray: Tray = Box::new(tray::show(sender));
        (tray, iced::Task::future(work(engine.clone(), tray_requests)))
    };
    iced::daemon(boot, |_: &mut _, ()| iced::exit(), view).run()
}
